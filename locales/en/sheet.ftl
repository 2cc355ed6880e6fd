### Sheets, keys and pictures, and why one cannot be made.

label-name = Name
label-date = Date
label-sum = { $multiplies ->
    [yes] Product
   *[no] Sum
}
label-answers = Answers
sheet-version = Version { $version }
sheet-level = Level { $level }
sheet-level-version = Level { $level }, version { $version }
sheet-example = Example: { $sum }
key-page = Page { $page }
key-others = { $count ->
    [one] Puzzle { $numbers } has
   *[other] Puzzles { $numbers } have
} other solutions too.
spoken-figure = A figure with the lines { $lines }. In it, { $held }.
spoken-empty = { $cell } is empty
listed-makes = makes { $total }
listed-loose = on no line:

## The key to an open puzzle

open-endless = With any numbers there is no end to the solutions. Here is one.
open-all = { $count ->
    [one] There is only 1 different solution.
   *[other] There are { $count } different solutions, and here are all of them.
} { open-sameness }
open-some = There are { $all } different solutions, and here are { $count } of them. { open-sameness }
open-uncounted = Different solutions shown: { $count }. There may be many more. { open-sameness }
open-sameness = { $drawing ->
    [yes] Turning a solution or flipping it over does not make it a different one.
   *[no] Rearranging a solution so that each line keeps its numbers does not make it a different one.
}
steps-out-of-time = The time limit came before the reasoning was worked out.

## What cannot be drawn. None has a capital or a full stop.

undrawn-no-picture = { $flags ->
    [yes]
        this figure has no picture; show where its cells go by adding one to the file, above any [clues]:

        picture = """
        { $example }
        """
   *[no] this figure does not say where its cells go; move one of them in the drawing under “Use my own figure”
}
picture-and-more = (and the other cells)
undrawn-wide = this figure is too large to read: the limit is { $most } cell widths across or down
undrawn-lines = this figure is too large to read: the limit is { $most } lines
undrawn-bent = this figure is too large to read: the limit is { $most } lines that are not straight, with { $cells } cells in all
undrawn-crowded = this figure fits 1 to { $most } times on a page, at the limit of { $width } mm for a cell
undrawn-page = this puzzle is too large for a page: the limit is { $width } mm for a cell
undrawn-heading = the title, instructions or labels are too long: the limit is 20 lines, and a word or two for a label
undrawn-buttons = a page has a button for each number, and the limit is 1,000 different numbers
undrawn-character = { $flags ->
    [yes] a worksheet cannot print `{ $character }` (U+{ $code }); it has Latin, Greek and Cyrillic, and an .html page takes any script
   *[no] a sheet cannot print { $character }; take it out of the title or the instructions
}
undrawn-nothing = a worksheet or page needs one or more puzzles
undrawn-foreign = the solution does not solve this puzzle
undrawn-writer = the file could not be put together: { $detail }

## Too few puzzles. $flags is "yes" on the command line, and "no" in the app.

graded-puzzles = { $count } { grade } { $count ->
    [one] puzzle
   *[other] puzzles
}
short-no-more = { $count ->
    [0] there are no { grade } puzzles here
    [one] there is only { graded-puzzles } here
   *[other] there are only { graded-puzzles } here
}; try { $changes }
short-no-start = there is no solution to start from, since { $reason }; try other numbers, clues or another sum
short-list = no solution takes its { $count } numbers from that list with none used twice, since { $reason }; try { change-list }
short-different = a graded puzzle has small whole numbers that all differ, and no solution of this one does; { $flags ->
    [yes] try --level 1, or give the numbers with --from
   *[no] try levels, or other numbers
}
short-gave-up = gave up after finding { graded-puzzles }, though there may be more; try { $changes }
short-stopped = { $why }, after { graded-puzzles }
short-part = for { $puzzle }, { $reason }
short-and = { $others }; and { $last }
own-figure = a figure of { cells }
change-figure = a larger figure
change-grade = { $flags ->
    [yes] another --difficulty
   *[no] another grade
}
change-fixed = { $flags ->
    [yes] no --sum or --clues
   *[no] no sum or clues in the file
}
change-shown = { $flags ->
    [yes] no --show-sum
   *[no] the sum shown as suits the grade
}
change-vary = { $flags ->
    [yes] --vary-numbers
   *[no] different numbers in each
}
change-list = { $flags ->
    [yes] a longer --from
   *[no] other numbers
}

## Planned sheets. None has a capital or a full stop.

plan-large = a sheet by levels takes figures of up to { $most } cells
plan-levels = the levels are 1, 2 and 3
plan-range = { $figure } does not fit within { $within }; the least that works is { $flags ->
    [yes] --within { $least }
   *[no] { $least }
}
plan-range-least = { $figure } does not fit within { $within }; it needs at least { $least }
plan-range-wider = { $figure } does not fit within { $within }; it works within { $wider }
plan-both = `{ $word }` is both asked for and ruled out; leave out one of them
plan-carry = carrying is only for adding whole numbers, or decimals of up to four places, that are not negative; leave it out
plan-traits-none = with these numbers, { $figure } has no puzzle for { $flags ->
    [yes] { $asked }
   *[no] what you chose to have or avoid
}; { $advice }
plan-traits-unfound = no puzzle of { $figure } was found for { $flags ->
    [yes] { $asked }
   *[no] what you chose to have or avoid
}, though there may be some; { $advice }
works-from = it works with { $flags ->
    [yes] --from={ $from }
   *[no] the numbers { $from }
}
works-within = it works { $flags ->
    [yes] with --within
   *[no] within
} { $within }
works-any = it works with { $flags ->
    [yes] --numbers any
   *[no] any numbers
}
works-without = it works if you drop the choice about `{ $word }`
works-unknown = ask for less, or try other numbers
works-unknown-level = try other numbers, or another { $flags ->
    [yes] --level
   *[no] level
}
order-twins = { $count ->
    [one] 1 puzzle has
   *[other] { $count } puzzles have
} the same numbers as one of another figure, so a pupil can copy; to avoid that, make each figure on its own, with its own seed
order-version-run = { $versions ->
    [one] version { $first } has
   *[other] versions { $first } to { $last } have
} { $count ->
    [0] none
   *[other] { $count }
}
order-versions-short = some versions are short of puzzles: { $runs }
order-versions-even = a sheet by levels has versions of equal length{ $flags ->
    [yes] , as in `{ $command }`
   *[no] {""}
}
unit-unfit = a unit has 1 to { $most } characters, and does not start like a number
unit-products = a unit does not go with lines that multiply, since a product has another unit than its factors
word-unknown = { $word } is not known here
word-unknown-among = { $word } is not known here; write { $words }
booklet-line = { $input }, line { $line }: { $message }
booklet-empty = this booklet has no sheet; start each with a line [[sheet]]
booklet-header = start each sheet with a line [[sheet]], with two brackets on each side
booklet-long = a booklet has at most { $most } sheets
booklet-figures = this sheet needs its figures, as in figures = ["pyramid:3"]; with `puzzles`, just one
booklet-text = this must be a number, or text in quotes
booklet-whole = give a whole number from { $least } to { $most }
booklet-labels = give four words, for Name, Date, Sum and Answers
booklet-open = puzzle { $number } has several solutions, and the key says so
booklet-no-files = the app cannot open { $name }; put its text in this sheet's key `file`
plan-wide = { $figure } can be drawn from at most { $most } different numbers; choose a smaller { $flags ->
    [yes] --within or --denominator
   *[no] range
}
plan-few = { $figure } has { cells }, and too few numbers are in range; { $flags ->
    [yes] give a longer --from or a larger --within
   *[no] choose a larger range
}
plan-denominator = some of the numbers cannot be written over { $denominator }; the least that works is { $flags ->
    [yes] --denominator { $needed }
   *[no] { $needed }
}
plan-sum-shown = levels 1 and 2 always show the sum; { $flags ->
    [yes] leave out --show-sum no, or choose --level 3
   *[no] show it, or choose level 3
}
plan-give-all = --give leaves nothing to fill in { $figure }; name fewer cells
plan-give-free = the cells of --give cannot fix one solution of { $figure }; give at least { $count } more
plan-give-open = the cells of --give never fix one solution of { $figure }; give more cells, or others
plan-no-level = { $figure } has no puzzle of level { $level }, since { $level ->
    [1] its clues leave no cell to find in that way
    [2] no cell that can be left empty needs more than level 1
   *[3] with these numbers one gap at a time solves every puzzle that has one solution
}; choose another { $flags ->
    [yes] --level
   *[no] level
} or figure
plan-none-found = no puzzle of level { $level } was found for { $figure }, though there may be some; { $advice }
plan-none-given = no puzzle with one solution was found for { $figure }, though there may be some; try other numbers, or more cells in --give
plan-different = a sheet wants different numbers in all the cells, and { $figure } cannot have them in this range: { $reason }
plan-stopped = { $why }, after { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}
plan-shared = too few different puzzles were found, so { $count ->
    [one] 1 is
   *[other] { $count } are
} also in an earlier version; larger numbers or a larger figure give more
plan-repeated = too few different puzzles were found, so { $count ->
    [one] 1 repeats
   *[other] { $count } repeat
} an earlier one on the same sheet; larger numbers or a larger figure give more
plan-clash = { $flag } does not go with { $other }; leave out one of them
plan-mix = --mix puts several levels on one sheet; add them, as in --level 1,2
sheet-example-steps = Example (1): { $sum }
sheet-week = Week { $week }
sheet-large = large print
sheet-contents = { $title }: Contents
key-also = { $served }; also page { $page } ({ $title }{ $large ->
    [yes] , { sheet-large }
   *[no] { "" }
})
