### Why there is no solution, and what is wrong with an answer.

## Proofs. Each follows "No solution:", so it has no capital and no full stop.

proof-search = a full search found none
proof-clues = { $copies ->
    [0] the clue { $cells } = { $value } is not one of the numbers
    [1] the clues use { $value } twice, in { $cells }
   *[other] the clues put { $value } in { $cells }, but it may be used only { $copies } times
}
proof-full-line = { $line } makes { $worked }, and not { $total }
proof-own-total = { $bound }, but its total is { $total }
proof-other-sum = { $known }, not { $sum }
proof-but = { $one }, but { $other }
proof-out-of-reach = a sum of { $sum } is out of reach, since { $bound }
proof-not-zero = { $leaves }, which should make 0 but makes { $total }
proof-equal = { $adding } shows that { $cells } must hold the same number
proof-equal-by-total = all the numbers add up to { $total }, and with that, { $adding } shows that { $cells } must hold the same number
proof-least = No sum can be smaller, since { $bound }.
proof-greatest = No sum can be larger, since { $bound }.

lines-sharing = { $count ->
    [one] the lines that share the sum, of which there is one,
   *[other] { $others ->
        [yes] the { $count } lines that share the sum together
       *[no] the { $count } lines together
    }
}
lines-counted = the { $count } { kind-of-lines }
lines-between = { $count } lines from { $first } to { $last }
adding-up = adding up { $added }
adding-and-taking = taking { $taken } from { $added }
leaves = { $adding } leaves { $what ->
    [clues] only clues
    [added] every unused number { $often }{ and-clues }
   *[taken] every unused number taken away { $often }{ and-clues }
}{ $totals ->
    [yes] , less the lines' own totals
   *[no] { "" }
}
and-clues = { $clues ->
    [yes] { " " }and some clues
   *[no] { "" }
}
known-full = { $line } is full and makes { $sum }
known-cover = { $count ->
    [one] { $lines } holds every number { $often }, so the sum is { $sum }
   *[other] { $lines } hold every number { $often }, so the sum is { $sum }
}
known-leaves = { $leaves }, so the sum is { $sum }
the-multiples = { $whole ->
    [yes] whole numbers
   *[no] multiples of { $step }
}
cannot-make = { the-multiples } cannot make { $sum }
cannot-make-that = { the-multiples } cannot make that
cannot-divide = { $total } does not divide by { $by }
gap-foreign = { $line } would need { $needed } in { $cell }, and that is not one of the numbers
gap-used = { $line } would need { $needed } in { $cell }, and that is already in { $holder }
misses-line = what { $line } can make goes up from { $least } in steps of { $step }, which misses { $sum }
misses-total = { $lines } would make { $needed }, but their total goes up from { $least } in steps of { $step }, and { $gap } does not divide by { $step }
misses-parity = adding up { $lines } counts each empty cell an even number of times, so it makes { $kind ->
    [even] an even number
    [odd] an odd number
    [multiple] a multiple of { $modulus }
   *[other] { $remainder } more than a multiple of { $modulus }
} and not { $needed }
at-extreme = { $least ->
    [yes] at least
   *[no] at most
}
bound-line = { $line } makes { at-extreme } { $worked }
bound-outlier = the line that holds { $value } makes { at-extreme } { $worked }
bound-apart = { $lines } hold { $count } of the numbers, which make { at-extreme } { $total }, so the sum is { at-extreme } { $sum }
bound-total = { $lines } make { at-extreme } { $total }, so the sum is { at-extreme } { $sum }

## Why work stopped

stopped-time = the time limit came first
stopped-cancelled = the work was stopped
stopped-effort = the search needed more effort than it is allowed
stopped-infinite = there are infinitely many solutions
stopped-size = a value of the solution is past the limit of 10^14 for a number's size, once all are brought to one denominator

## Faults in an answer

fault-line = { CAPITAL($line) } makes { $worked }, which is { $by } { $more ->
    [yes] more
   *[no] less
} than { $total }, { $source }.
source-own = its total
source-given = { $rule ->
    [min] the smallest sum that works
    [max] the largest sum that works
   *[any] the puzzle's sum
}
source-line = the sum of { $line }
source-lines = the sum of { $count } other lines
fault-clue = { $cell } is { $value }, but its clue is { $clue }.
fault-zero = 0, in { $cells }, is not one of the numbers; an empty cell is written _.
fault-too-often = { $copies ->
    [0] { $value }, in { $cells }, is not one of the numbers.
    [1] { $value } is repeated, in { $cells }; it may be used only once.
   *[other] { $value } is repeated too often, in { $cells }; it may be used only { $copies } times.
}
fault-other-numbers = { $full ->
    [yes] Every line makes { $sum }
   *[no] No full line is off
}, but the numbers are not 1 to { $count }{ $reuse ->
    [yes] { "" }
   *[no] , once each
}: it has { $held }.{ $zero ->
    [yes] { " " }An empty cell is written _.
   *[no] { "" }
}
value-in-cell = { $value } in { $cell }
fault-repeated = { $count ->
    [one] { $values } is repeated.
   *[other] { $values } are repeated.
}
fault-missing = { $count ->
    [one] { $values } is missing.
   *[other] { $values } are missing.
}
fault-dead-end = This cannot be completed: { $reason }.
fault-dead-end-searched = This cannot be completed: a full search found no way.
fault-other-size = This answer is for another puzzle: its numbers and this one's are too far apart to compare.
fault-other-puzzle = This answer is for another puzzle: it has { $values } for { cells }.
proof-letters = { $equations ->
    [yes] no numbers make all its lines and equations true at once
   *[no] no numbers for its letters make every line work
}
proof-floor = no whole numbers from { $floor } up make every line work
stopped-unbounded = the numbers have no upper end, and we found no bound on the cells, so we cannot go through every solution; give a clue or a sum that bounds them
fault-total-cell = { CAPITAL($cell) } is { $total }, but { $worked }.
fault-dead-end-lines = This cannot be completed: whatever goes in the empty cells, some line is off.
follow-cell = With your numbers, { $cell } is { $worked }.
follow-letter = { CAPITAL($cell) } says that { $letter } is { $value }.
follow-equation = The equation { $equation } then says that { $cell } is { $value }.
follow-holds = So { $written } is { $worked }, but { $cell } has { $total } for it.
follow-line = { CAPITAL($line) } makes { $worked }, and not { $total }.
follow-sides = In { $equation }, your numbers make { $worked } on the left, but { $total } on the right.
ask-change = Which of your numbers would you change?
ask-first = Which of these would you put right first?
ask-clue = Can you put the given number back?
ask-allowed = Which numbers may you still use?
ask-one-number = Which one number could { $letter } be everywhere?
ask-again = Can you look at the puzzle again?
the-top-cell = the top cell
the-cell-of = { $rank ->
    [only] the cell
    [first] the left cell
    [last] the right cell
    [middle] the middle cell
   *[nth] cell { $nth }
} { $row }
of-row = { $rank ->
    [first] of the top row
    [last] of the bottom row
    [middle] of the middle row
   *[nth] of row { $nth }
}
the-alike = the letter { $letter }
follow-letter-again = But { $cell } says that { $written } is { $total }, and not { $worked }.
