### Lines that multiply. Other messages choose their words by $multiplies.

operator = { $multiplies ->
    [yes] ×
   *[no] +
}
operated = { $others } { operator } { $last }
product-title = { $family ->
    [pyramid] Multiplication pyramid
    [bond] Factors and products
    [grid] Multiplication grid
    [table] Multiplication table
    [equal] Equal products
   *[other] { $usual }: multiplying
}
product-demand = { $family ->
    [pyramid] each brick is the two below it multiplied together
    [arithmagon] each box is the two circles beside it multiplied together
    [fields] each box is the two fields next to it multiplied together
    [bond] the parts multiply to the whole above them
    [grid] each row and each column multiplies to the number after it
    [table] each one is the head of its row times the head of its column
    [square] every row, every column and both diagonals multiply to { $sum }
    [semimagic] every row and every column multiplies to { $sum }
    [pandiagonal] every row, column and diagonal, even one that wraps round the edge, multiplies to { $sum }
    [cube] every row, column, pillar and long diagonal multiplies to { $sum }
    [rings] the numbers inside each ring multiply to { $sum }
    [venn] the four numbers inside each circle multiply to { $sum }
    [wheel] every straight line through the centre multiplies to { $sum }
   *[other] every straight line multiplies to { $sum }
}
extreme-product = { $rule ->
    [min] , as small as it can be
    [max] , as large as it can be
   *[any] { "" }
}
extreme-nudge = { $least ->
    [yes] , as small as can be
   *[no] , as large as can be
}
rule-positive = { $rule } Use positive numbers.
product-zero = 0 is refused where lines multiply, since it hides every other cell of its lines
product-negative = a list for lines that multiply takes positive numbers, and not { $number }; with any numbers, a clue may be negative
product-extreme = a least or greatest product needs a list of numbers
product-mixed = a puzzle cannot both add and multiply; write every line with + or every line with ×, or with no signs and `times = true`
product-cell-and-number = a line's product is one number or one cell, and not both; give the number a cell of its own, with a clue
product-question = where lines multiply, a question is about one cell
limit-products = where lines multiply, the limit is { $numbers } listed numbers, or { $cells } cells with any numbers
limit-factoring = { $number } is too large to factor quickly: the limit is 100,000,000 for what is left without its primes up to 10,000
limit-primes = these numbers have too many different prime factors, which is past the limit for lines that multiply; list fewer, such as 1 to 60
plan-products = puzzles whose lines multiply have levels, and no grades; { $flags ->
    [yes] use --level in place of --difficulty
   *[no] set the difficulty by level and range
}
plan-negative-factors = { $figure } is dealt from positive factors; negative ones need a figure whose cells are products, such as a pyramid
plan-no-zero = 0 was left out of the factors, since it hides every other cell of its lines
plan-positive = some puzzles would have two solutions with negative numbers, since a root has two signs; those have positive numbers, and their rule says so
product-gap = in { $line }, { $cell } would be { $worked }, which is not one of the numbers
product-lone-prime = only { $number } has the factor { $prime }, so the lines through it would have that factor and the others would not
product-sizes = multiplying some lines and dividing by others leaves two different numbers that would have to be equal
product-signs = no choice of signs suits all the lines, though the sizes would
product-roots = only roots such as √2 would do, and those are no whole numbers or fractions
product-root = { $power } would have to be { $made }, so { $cell } would be a root, and no whole number or fraction
product-fault-line = { CAPITAL($line) } makes { $worked }, and not { $total }, { $source }.
product-source-line = the product of { $line }
product-source-given = the product that is asked for
product-full = { CAPITAL($line) } is full, so the product is { $worked }.
product-of = { $cell } is the product of { $cells }: { $worked }.
product-line-must = { CAPITAL($line) } must multiply to { $total }.
product-cells-must = { $cells } must multiply to the { $total } in { $cell }.
product-factor = The { $value } must go somewhere, and only { $lines } still { $count ->
    [one] has a { $value } in its product.
   *[other] have a { $value } in their product.
}
product-middle = The product is always { $power }. Why? The { $lines } lines through { $cell } hold what { $apart } lines side by side hold, and { $power } more.
product-is = So the product is { $worked }.
product-root-is = Since { $worked }, { $cell } is { $value }.
product-built = The { $value } in { $whole } is { $factors }: { $cell } is a factor { $often }, once for every path up to { $whole }.
product-ring = Multiply these products: { $worked }. That has each of { $cells } twice. Since { $squared }, they multiply to { $root }.
product-ring-rest = { $others } is { $made }, so { $cell } is { $worked }.
product-either-sign = The other sign would do too, so this is a choice.
product-this-sign = The other sign does not suit the rest of the lines.
ask-times-what = { $factors } times what makes { $total }?
ask-factor = Which factor is missing to make { $total }?
ask-product = What do you get if you multiply the numbers?
ask-divides = Which of them goes into only a few of the products?
ask-factors = Which factors could make the products of its lines?
ask-power = How can you make a line's product from this cell alone?
ask-ring = If you multiply the products round them, how often is each a factor?
product-expression = expressions and equations do not go with lines that multiply
product-fault-zero = { CAPITAL($cell) } is 0, which lines that multiply do not take.
product-common = { $cell } is a factor of both { $one } and { $other }, so try { $factors }, until the other two make { $third }.
product-common-works = { $value } works: { $first } and { $second }, and { $worked }.
plan-tables = times tables need a list such as 2,5,10 and the figure bond:2 or table:RxC, with no clues, numbers or `with`
plan-no-facts = the { $number } times table has no fact in this range
