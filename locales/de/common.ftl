### Deutsch. Kinder werden geduzt, Lehrkräfte gesiezt. Namen von Linien und Feldern stehen immer im Nominativ.

language-unknown = die Sprachen sind { $codes }
thousands-mark = .
labelled = { $label }: { $text }
as-it-is = { $message }
list-and = { $others } und { $last }
list-more = { $count } weitere
cells = { $count } { $count ->
    [one] Feld
   *[other] Felder
}
values = { $count } { $count ->
    [one] Wert
   *[other] Werte
}
list-or = { $others } oder { $last }
clauses = { $others }, und { $last }
times = { $times } · { $operand }
divided = { $operand } : { $by }
one-denominator = { $plain }, das ist { $alike }
in-words = { $count ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
   *[other] { $count }
}
how-often = { $count ->
    [1] einmal
    [2] zweimal
    [3] dreimal
    [4] viermal
    [5] fünfmal
   *[other] { $word } Mal
}
grade = { $grade ->
    [easy] leicht
    [medium] mittel
    [beyond] sehr schwer
   *[hard] schwer
}
