### Français. On tutoie l’élève et on vouvoie l’enseignant. Un nom de ligne ou de case ne suit jamais « de » ni « à », car « le » se contracterait.

language-unknown = les langues sont { $codes }
thousands-mark = { "\u00A0" }
labelled = { $label } : { $text }
as-it-is = { $message }
list-and = { $others } et { $last }
list-more = { $count } de plus
cells = { $count } { $count ->
    [one] case
   *[other] cases
}
values = { $count } { $count ->
    [one] valeur
   *[other] valeurs
}
list-or = { $others } ou { $last }
clauses = { $others }, et { $last }
times = { $times } × { $operand }
divided = { $operand } ÷ { $by }
one-denominator = { $plain }, c’est-à-dire { $alike }
in-words = { $count ->
    [0] zéro
    [1] une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
   *[other] { $count }
}
how-often = { $count ->
    [1] une fois
   *[other] { $word } fois
}
grade = { $grade ->
    [easy] facile
    [medium] moyen
    [beyond] très difficile
   *[hard] difficile
}
