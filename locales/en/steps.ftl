### The steps of an explanation, for a ten-year-old: what was noticed, the arithmetic, and what follows.
### $worked is arithmetic with its result, such as "15 − 8 − 1 = 6".

## One line or two

step-full-line = { CAPITAL($line) } is full, and makes { $worked }.
step-but-total = But its total is { $total }.
step-but-sum = But the sum must be { $sums }.
step-so-sum = So the sum is { $sum }.
step-total-of = { $cell } is the total of { $cells }: { $worked }.
step-same-letter = The same letter is the same number, so this { $letter } is { $value } too.
step-total-of-gap = { $cell } is the total of { $cells }, so { $gap } makes { $worked }.
step-line-must = { CAPITAL($line) } must make { $total }.
step-line-must-so = { CAPITAL($line) } must make { $total }, so { they-make }.
step-cells-must = { $cells } must make the { $total } in { $cell }.
step-cells-must-so = { $cells } must make the { $total } in { $cell }, so { they-make }.
they-make = { $count ->
    [one] { $names } is { $worked }
   *[other] { $names } make { $worked }
}
step-pairs = Each pair across { $centre } makes { $worked }.
step-pair = { $cell } is opposite { $partner }: { $worked }.
step-compare = { CAPITAL($one) } and { $other } share { $shared }, so the rest of each makes the same: { $worked }.
step-rest-of = The rest of { $line } then makes { $worked }.
step-but-rest = But the rest of the second makes { $worked }.
step-so-cell = So { $cell } is { $worked }.

## Odd and even

odd-or-even = { $odd ->
    [yes] odd
   *[no] even
}
step-parity = That is { odd-or-even }.
cell-parity = { $cell } is { odd-or-even }
step-parity-so = { parity-opening } { $known }, so { $cell } must be { odd-or-even }.
step-parity-fails = { parity-opening } { $known }, which makes an { odd-or-even } number instead.
parity-opening = { $recalled ->
    [yes] That means
   *[no] With the numbers left,
}

## Where a number can go

step-last-number = Only { $value } is left, so it goes in { $cell }.
step-last-candidate = Of the numbers that { $cell } could be, only one is still unused.
step-no-candidate = Of the numbers that { $cell } could be, none is still unused.
step-must-go = { $count ->
    [one] The { $value } must go somewhere.
   *[other] The { $value } must be used { $count } more times.
}
step-must-go-elsewhere = { $count ->
    [one] The { $value } must go somewhere, and we saw that it cannot go in { $cells }.
   *[other] The { $value } must be used { $count } more times, and we saw that it cannot go in { $cells }.
}
other-cells = others
step-too-few-cells = That leaves too few cells.
step-ruled-out = But we saw that { $cell } cannot be { $value }.
step-already-used = But { $value } is already in { $cell }.
step-not-a-number = But { $value } is not one of the numbers.

## Findings

cell-is = { $cell } is { $value }
sum-is = the sum is { $sum }
sum-only = the sum can only be { $sums }
# $count is how many cells there are.
cells-only = { $cells } can only be { $values }
# $count is how many cells there are.
cells-not = { $cells } cannot be { $values }
cell-exhausted = every number that { $cell } could be is used
values-run = a number from { $first } to { $last }
values-between = one of { $count } numbers between { $first } and { $last }
step-remember = Remember that { $facts }.
step-know = We know that { $facts }.
step-put-in = Put in the numbers that we know.
step-so = So { $facts }.

## Ways to make a total

ways-opening = { $source ->
    [recalled] Then
    [all] With our numbers,
   *[left] With the numbers left,
}
ways-order = { $ordered ->
    [yes] { " " }for { $cells }
   *[no] { "" }
}
step-no-way = { ways-opening } there is no way to do that.
step-ways = { $count ->
    [one] { ways-opening } the only way{ ways-order } is { $ways }.
   *[other] { ways-opening } the only ways{ ways-order } are { $ways }.
}
step-many-ways = { ways-opening } there are { $count } ways{ ways-order }, such as { $ways }.
step-try-each = { ways-opening } see which ones leave a rest that cannot be made.
step-smallest = But even the smallest numbers left make { $worked }.
step-largest = But the largest numbers left make only { $worked }.

## Adding and subtracting lines

step-same-sum = { CAPITAL($one) } and { $other } have the same sum, so { balance }.
step-sharing = { CAPITAL($one) } and { $other } share { $shared }, so { balance }.
balance = { $left } makes the same as { $right }
step-add = Add up { $added }.
step-add-and-take = Add up { $added }, and take away { $taken }.
lines-of-kind = { $count ->
    [2] both { kind-of-lines }
   *[other] all { $word } { kind-of-lines }
}
lines-through = the { $word } lines through { $cell }
lines-from-to = { $word } lines, from { $first } to { $last }
step-uses = That uses every number { $often }.
uses-once-more = { $before }, and { $cells } once more
uses-more = { $before }, and { $cells } { $word } more times
uses-not = { $before }, but leaves out { $cells }
uses-less = { $before }, but { $cells } only { $often }
uses-negative = { $before }, but takes { $cells } away { $often } instead
step-all-numbers = All the numbers add up to { $total }.
step-drops-out = A cell that is added and taken away drops out.
step-own-totals = Their own totals give { $worked }.
step-so-balance = So { balance }.
step-so-makes = So { $cells } makes { $total }.
step-third = So one sum makes { $product }: { $cell } is a third of the sum.
step-sums-make = { $count ->
    [one] So one sum makes { $made }.
   *[other] So { $word } sums make { $made }.
}
step-must-be = So { $cells } must be { $worked }.
step-must-make = So { $cells } must make { $worked }.
part-and-sum = { $part } { $cells }
step-differ = But { $one } is not the same as { $other }.
step-odd-total = But that is odd, and twice a whole number is even.
step-no-number = But none of the numbers does that.
step-divide = { $cell } is { $worked }.
step-divide-part = { CAPITAL($cell) } is { $worked }.
total-is-sum = the sum
total-is-one-of = { $count ->
    [one] the sum, which is { $sums }
   *[other] { $count } times the sum, which is { $sums }
}
total-is-even = even, to be shared equally
total-is-multiple = a multiple of { $step }, to be shared equally
step-but-not = But { $worked } is not { $condition }.
step-sum-is = So the sum is { $sum }.
step-that-is = The total is { $worked }, so the sum is { $sum }.
step-no-cases = But no numbers in { $cells } make it so.
step-cases = Try each number for { $cells }: it works only for { $cases }.
step-many-cases = Try each number for { $cells }: some work, as in { $cases }.
step-divide-for-sum = Divide to get the sum: { $sums }.
step-extremes = With the smallest numbers, { $cells } add up to { $least }, and with the largest to { $most }.
step-runs = So the total runs from { $low } to { $high }.
step-runs-in-steps = So the total runs from { $low } to { $high }, in steps of { $step }.
step-it-must = The total must be { $condition }.
step-no-total = No total fits.

## Cells that are counted more than once

step-hold = The numbers make { $total }, and { $lines } together use every number { $often }.
step-lines-and-numbers = Together, { $lines } make { $made }. The numbers make { $numbers }.
step-lines-and-rounds = Together, { $lines } make { $made }. Every number counted { $often } makes { $numbers }.
step-numbers-make = The numbers make { $worked }.
step-extra-twice = { $count ->
    [one] Only { $cells } is counted twice, so it is the extra { $worked }.
   *[other] Only { $cells } are counted twice, so they make the extra { $worked }.
}
step-extra = The extra { $worked } comes from counting { $counted }.
counted-more = { $count ->
    [1] { $cells } once more
   *[other] { $cells } { $word } more times
}
counted-so-often = { $cells } { $often }
step-leaves = That leaves { $worked } for { $cells }.
step-built = The { $value } in { $whole } is built up from { $cells }.
step-built-empty = We can build up { $whole } from { $cells }.
step-in-both = { $cell } is in both { $above }, so it counts twice.
step-counting = That counts { $counted }.
step-paths = Each counts once for every path up to { $whole }: { $counted }.
multiple-of = { $count ->
    [2] double { $cell }
   *[other] { $often } { $cell }
}
step-at-least = So even with the smallest numbers, { $cell } is { $worked }. But our largest number is { $largest }.
step-ring-pair = { $names } make { $worked }.
step-ring = Add these totals: { $worked }. That counts each of { $cells } twice, so together they make { $half }.
step-ring-rest = { $others } make { $made }, so { $cell } is { $worked }.
step-middle = The sum is always { $times } times { $cell }.
step-middle-why = Why? Its { $lines } lines hold what { $apart } hold, and { $name } { $word } more times.
step-letter-sum = { CAPITAL($line) } shows that the sum is { $worked }.
step-equation = { CAPITAL($line) } gives the equation { $equation }.
step-crossing = { $cell } is on both lines, and only one number is in the ways of both.

## Finding one of many solutions

step-start-shared = Start with { $cells }, where lines meet.
step-try = Try { $placed }.
step-try-with-sum = Try { $placed }, which makes the sum { $sum }.
step-try-sum = Try { $addends }.
step-each-needs = { $all ->
    [yes] Each line
   *[no] Each unfinished line
} still needs { $needed }.
step-pair-inwards = Pair the smallest number left with the largest, and work inwards: { $pairs }.
step-pair-each = Put one pair on each line.
step-all-ways = There are { $word } ways to make { $sum }: { $ways }.
step-in-many-ways = { $count ->
    [one] { CAPITAL($word) } lines cross in { $cells }. Only { $values } is in that many ways, so it goes there.
   *[other] { CAPITAL($word) } lines cross in each of { $cells }. Of the other numbers, only { $values } are in that many ways.
}

## Cases

step-only = { $subject } can only be { $values }.
step-only-part = { CAPITAL($subject) } can only be { $values }.
step-suppose = Suppose { $facts }.
step-fails = That fails.
step-all-fail = Every case fails.
step-symmetric = Ways that only swap matching parts of the figure behave alike, so we try one of each.
step-alike = Look at the figure: every number is on { $word } lines, and any two lines share exactly one number.
step-no-line = But no line that holds { $number } can make { $sum }.
step-lines-with = A line that holds { $number } and makes { $sum } can only be { $sets }.
step-disjoint = The { $word } lines through { $number } must have no other number in common.
step-no-choice = But no choice of these manages that.
step-case-count = That leaves { $count } { $count ->
    [one] case
   *[other] cases
}.
step-no-further = No line that holds { $stuck } and not { $number } makes { $sum }.
step-further = A line that holds { $stuck } and not { $number } can only be { $sets }.
step-suppose-lines = Suppose the lines through { $number } are { $sets }. Then { $stuck } needs another line.
step-shares = { $set } shares { $count ->
    [0] nothing
   *[other] { $shared }
} with the { $nth ->
    [1] first
    [2] second
    [3] third
   *[other] last
}.

## Choices, and endings

step-choice-any = This is a free choice: { $subject } can be any number. Let us pick { $value }.
step-searched = We have no short reason for the next step. A full search shows that { $subject } must be { $value }.
step-eliminated = We have no short reason for the next step. Adding and subtracting many lines shows that { $subject } must be { $value }.
step-least-sum = { $multiplies ->
    [yes] A full search shows that the smallest product that works is { $sum }.
   *[no] A full search shows that the smallest sum that works is { $sum }.
}
step-greatest-sum = { $multiplies ->
    [yes] A full search shows that the largest product that works is { $sum }.
   *[no] A full search shows that the largest sum that works is { $sum }.
}
step-extreme-sum = The { $least ->
    [yes] smallest
   *[no] largest
} sum is { $sum }. { $reason }
step-no-solution = So there is no solution.
step-impossible = { CAPITAL($reason) }. So there is no solution.
step-search-failed = We have no short reason for this one. A full search of every way to fill it in found no solution.
step-numbered = Step { $number } of { $count }. { $text }
outcome-graded = This puzzle has exactly one solution. Its grade is { grade }.
outcome-beyond = This puzzle has exactly one solution. It is beyond hard: the rules alone do not finish it.
outcome-none = This puzzle has no solution.
outcome-several = This puzzle has several solutions, and the steps find one. Each number tried here works; another might get stuck.

## A hint's rungs. A nudge has at most 25 words, and a method stops before the number.

nudge = Look at { $place }. { CAPITAL($question) }
nudge-extreme = { $multiplies ->
    [yes] Look at the numbers. Which of them share enough factors to make equal products{ extreme-nudge }?
   *[no] Look at the cells where lines meet. Which numbers should go there to make the sum { $least ->
        [yes] small
       *[no] large
    }?
}
nudge-full = Every cell is filled. Can you check each line?
the-lines = the lines { $lines }
several-lines = { $first } and the lines around it
the-numbers-left = the numbers that are left
what = what
ask-and-what = { $addends } make { $total }?
ask-missing = What is missing to make { $total }?
ask-together = What do { $addends } make together?
ask-total = What do its numbers make together?
ask-same-letter = What does the same letter tell you?
ask-gaps = Which numbers could fill its gaps?
ask-unused = Which number has not been used yet?
ask-candidates = Which numbers can still go there?
ask-shared = What is left if you cover the cells that they share?
ask-one-place = Which of them has only one place to go?
ask-try-each = Only a few numbers fit: what happens when you try each?
ask-try = Which number could you try first?
ask-free = Any number works here, so which would you like?
ask-parity = Which gaps must be odd, and which even?
ask-pairs = What must each pair across it make?
ask-ways = In how many ways can they make the sum?
ask-how-often = If you add them up, how often is each cell counted?
ask-all-numbers = They hold all the numbers, so what must each make?
ask-middle = How many times does it go into the sum?
ask-built = How many times does it count on the way up to { $whole }?
ask-made-of = Which cells is { $whole } built from?
ask-write = How can you write what is missing, using { $letter }?
ask-equation = Which equation does that give for { $letter }?
ask-crossing = Which number could be on both?
ask-pairing = How can you put them in pairs that make the same?
method-ways = { ways-opening } find the ways to do that, and see what they have in common.
method-cases = Try each number for { $cells }.
method-try = Pick numbers for { $cells }, and see whether you can go on.
method-free = This is a free choice: { $subject } can be any number.
method-same-letter = The same letter is the same number.
method-last-number = Cross off the numbers that are used. The one that is left goes in { $cell }.
method-pairing = Pair the smallest number left with the largest.
method-many-ways = { CAPITAL($word) } lines cross in { $cells }, so look for a number that is in that many ways.
step-put = Put { $placed }.
