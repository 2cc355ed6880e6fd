### Español, con tuteo. Los nombres de líneas y casillas nunca siguen a «de» ni a «a», pues «el» se contraería.

language-unknown = los idiomas son { $codes }
thousands-mark = { "\u00A0" }
labelled = { $label }: { $text }
as-it-is = { $message }
list-and = { $others } { $last ->
    [I] e
   *[other] y
} { $last }
list-more = { $count } más
cells = { $count } { $count ->
    [one] casilla
   *[other] casillas
}
values = { $count } { $count ->
    [one] valor
   *[other] valores
}
list-or = { $others } { STARTS($last, with: "8|11 |11,|11/|O |o") ->
    [yes] u
   *[no] o
} { $last }
clauses = { $others }, y { $last }
times = { $times } × { $operand }
divided = { $operand } : { $by }
one-denominator = { $plain }, es decir, { $alike }
in-words = { $count ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
   *[other] { $count }
}
how-often = { $count ->
    [1] una vez
   *[other] { $word } veces
}
grade = { $grade ->
    [easy] fácil
    [medium] media
    [beyond] muy difícil
   *[hard] difícil
}
