### Pieces that many sentences hold. CAPITAL() gives its argument a capital letter.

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
