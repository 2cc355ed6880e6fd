### Pieces that many sentences hold. CAPITAL() gives its argument a capital letter.
### STARTS(text, with: "a|b") is `yes` or `no`, for a word that changes with the sound of the next.

language-unknown = the languages are { $codes }
thousands-mark = ,
labelled = { $label }: { $text }
as-it-is = { $message }
list-and = { $others } and { $last }
list-more = { $count } more
cells = { $count } { $count ->
    [one] cell
   *[other] cells
}
values = { $count } { $count ->
    [one] value
   *[other] values
}
list-or = { $others } or { $last }
clauses = { $others }, and { $last }

## Arithmetic

times = { $times } × { $operand }
divided = { $operand } ÷ { $by }
one-denominator = { $plain }, which is { $alike }
in-words = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $count }
}
how-often = { $count ->
    [1] once
    [2] twice
   *[other] { $word } times
}
grade = { $grade ->
    [easy] easy
    [medium] medium
    [beyond] beyond hard
   *[hard] hard
}
