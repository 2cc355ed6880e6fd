### What is wrong with some input, and notes on how it was read. None has a capital or a full stop.
### A user's own words come in backticks.

at-place = line { $line }, column { $column }: { $message }
near-miss = { $message }; did you mean { $nearest }?

## Limits

limit-bytes = the input is past the limit of 4 MiB
limit-cells = the puzzle is past the limit of 20,000 cells
limit-lines = the puzzle is past the limit of 20,000 lines
limit-numbers = the puzzle is past the limit of 100,000 numbers
limit-addends = a list for just the cells that are no line's total is past the limit of { $most } such cells; list a number for every cell, or use any
limit-terms = a question is past the limit of { $most } terms
limit-tokens = this holds far too many values: the limit is 20,000 cells, or 100,000 numbers in a list
limit-figure = { $figure } is past the limit of 20,000 cells
limit-range = { $range } takes the puzzle past the limit of 100,000 numbers
limit-size = { $number } is past the limit of 10^14 for a number's size, once all are brought to one denominator

## Files

file-damaged = the input starts as { $encoding } but is damaged or cut off
file-not-text = this is not a text file; if it is a spreadsheet's own file, save it as CSV and give that
file-not-toml = this is not valid TOML: { $detail }
key-unknown = unknown key { $key }
key-unknown-among = unknown key { $key }; the keys are { $keys }
key-twice = the key `{ $key }` is given twice
key-under-clues = { $key } is read as a clue here; move it above [clues]
key-with-figure = `{ $key }` does not go with `figure`, which brings its own
expected-title = expected a title in quotes
expected-switch = expected true or false, without quotes
expected-numbers = expected numbers such as "1..9" or [1, 2, 3]
expected-number = expected a number
expected-clues = expected a [clues] table, a grid, or text such as "A=4,K=11"
expected-picture = expected a picture in triple quotes
expected-positions = expected two numbers for each cell, across and down, such as A = [0, 1.5], up to 1,000,000
expected-figure = expected a figure in quotes, such as "star:6"
expected-lines = expected a list such as ["A B", "B C D"]
expected-names = expected cell names in quotes, such as "A B C"

## Figures, cells and pictures

figure-missing = a puzzle needs `figure = "star:6"` or `lines = ["A B", "B C D"]`
figure-unknown = there is no figure { $figure }
figure-unknown-among = there is no figure { $figure }; the figures are { $figures }
figure-size = { $figure } is not a figure; write { $form } with { family-sizes }, such as { $example }
figure-no-lines = a puzzle needs at least one line
cell-unknown = there is no cell { $name }
cell-unknown-among = there is no cell { $name }; the cells are { $names }
cell-unknown-between = there is no cell { $name }; the cells run from { $first } to { $last }
cell-index = there is no cell at index { $index }
cell-two-clues = cell { $name } has two clues, { $one } and { $other }
cell-two-values = cell { $name } is given two values
cells-empty = this list of cells is empty
cells-twice = { $name } is in the list of cells twice
name-characters = the name { $name } holds `=` or a control character
name-words = { $name } is not one name; a name is one word
picture-twice = the picture shows { $name } twice
picture-lacks = the picture lacks { $names }
positions-and-picture = `positions` and `picture` both say where the cells go; keep one of them
positions-twice = `positions` has { $name } twice
positions-lacks = `positions` lacks { $names }
picture-built-in = a built-in figure brings its own picture
picture-positions = give a different position to each of the { cells }

## Lines

line-empty = this line is empty
line-indexes = the line at index { $index } must hold one or more different indexes below { $cells }
line-twice = { $name } is in this line twice
line-side-missing = a side of this line is missing; write one as "A B C = 30" or "A = B + C"
line-sign-alone = { $sign } needs a cell or a number after it
line-only-adds = { $word } is refused, since a line either adds or multiplies its cells; write one as "2A + B = C" or "A × B = C"
line-brackets = { $word } has a bracket that cannot be read; write one as "2(A + B) = C"
line-tight-minus = { $word } could be a name, or take something away; put a space on each side of a minus, or list the name in `cells`
line-minus-without-total = a minus or a number needs a total, as in "A = B - C"; cells that share the sum are written "A B C"
line-two-in-one = a second equation seems to start at { $word }; give each a line of its own, as in ["A + B = C", "D + E = 9"]
line-label = { $word } looks like a label, and a line takes none; leave it out, or list the name in `cells`
line-number-and-name = { $word } seems to have a unit, and a line takes none; leave it out, or list the cell in `cells`
line-sign-missing = it is not clear how { $word } counts; put + or - before it, and write a number in one piece, such as 1.5 or 3/2
line-no-cells = this line has no cell
line-total-is-name = the total { $total } could be that number or the cell of that name; rename the cell
line-second-sum = the sides of this line would share the sum, but other lines do already, and a puzzle has one sum; give the sides a cell as their total, as in "A + B = t" and "C + D = t"

## Numbers and lists

number-unreadable = { $word } is not a number; write one like 7, -0.5 or 1/3
number-date = { $word } is not a number; a spreadsheet may have made a date of a fraction, so type 1/2 there as 0 1/2
decimal-or-thousands = { $word } could be the whole number { $whole } or the decimal { $decimal }; write one of those
number-over-zero = { $word } divides by zero
numbers-too-few = { $flags ->
    [yes] too few numbers: { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    } for { cells }; { $numbers ->
        [0] list some, as in 1..9
       *[other] add more, or allow reuse
    }
   *[no] there are too few numbers: { $numbers } for { cells }; add more
}
decimal-or-list = { $word } could be the decimal { $decimal } or the list { $list }; write decimals with a point, or put semicolons between all the values
thousands-or-list = in { $word }, { $group } could be the end of one long number or a number of its own; drop the thousands separators, or write a plain list with commas
mixed-or-list = { $word } could be one mixed number or the list { $list }; put commas between all the values
mixed-or-range = { $word } could be the mixed number { $mixed } or the range { $range }; write one of those
range-ends = the range { $range } needs both ends, as in 1..11
range-step = the step in { $range } must be more than 0
range-backwards = the range { $range } runs backwards; write { $low }..{ $high }
progression-uneven = { $numbers } are not evenly spaced, so the dots could mean anything; list every number, or write { $first }..{ $last } for steps of 1
progression-end = { $last } is not on the progression from { $first } in steps of { $step }; end on { $before } or { $after }, or change the step
sum-unreadable = { $word } is not a sum; give a number, `any`, `min` or `max`
sum-twice = the grid gives the sum { $sum }, but another is given too
sum-unshared = every line here has a total of its own, so there is no sum to set
note-clues-added = the numbers are just enough for the empty cells, so the clues are added to them
note-addends = the numbers are just enough for the cells that are no line's total, so they go there
note-any-totals = freeing the totals changes nothing here, since it needs a list of numbers, and cells that are totals
totals-in-a-ring = these totals rest on each other in a ring, so they do not follow from the other cells; list a number for every cell
question-form = { $text } is not cells with + or - between them, such as A + B - C
note-reuse = reuse changes nothing here, since any number may be repeated

## Grids and answers

pair-form = { $word } is not of the form A=4
grid-not-square = this grid is not square: it has { $count } { $count ->
    [one] row
   *[other] rows
}, of { $lengths }; write _ in each empty cell
grid-miscounted = this has { $values } for { cells }; give one for each cell, with _ for an empty one
grid-miscounted-rows = this has { $values } for { cells }; give one for each cell, in cell order or in rows of { $lengths }, with _ for an empty one
grid-after-title = { $message } ({ $title } was skipped as a title)
grid-two-readings = this can be read as { $one } or as { $other }; write _ in each empty cell, and leave out any header and any empty rows and columns round the grid
centre-twice = the centre could be { $last }, which ends the outside circles, or { $centre }, which is named as the centre
note-skipped = { $count ->
    [one] { $words } was skipped, and fills no cell
   *[other] { $words } were skipped, and fill no cell
}
note-unknowns = { $count ->
    [one] the letter { $letters } was read as an unknown
   *[other] the letters { $letters } were read as unknowns
}{ $alike ->
    [yes] , and cells with the same letter hold the same number
   *[no] { "" }
}
note-letter-blank = there is no solution with one number for { $letter }, so it was read as a blank
note-brackets = { $word } was read as { $value }, since a spreadsheet puts a negative number in brackets
note-turned = the rows fit the figure turned { $degrees } degrees { $clockwise ->
    [yes] clockwise
   *[no] anticlockwise
}, so they were read that way
note-upside-down = the rows fit the figure upside down, so the first was read as its bottom row
note-margins = empty rows round the grid were left out
note-cell-order = the rows do not have the figure's shape, so the values were read in cell order
note-loose = { $cells } { $count ->
    [one] is on no line, so no sum says what goes in it
   *[other] are on no line, so no sum says what goes in them
}
note-grid = the grid was read as square:{ $side } with { $clues } { $clues ->
    [one] clue
   *[other] clues
}{ $zeros ->
    [yes] ; 0 was taken as an empty cell
   *[no] { "" }
}
note-grid-sum = { $word } gives the sum

## What to generate

limit-totals = this figure's totals would pass the limit of 100,000 for a new puzzle; take a smaller one, such as a pyramid of up to 14 rows
limit-batch = the count is past the limit of 10,000 puzzles in a batch
request-count = the count must be from 1 to 10,000
request-grade = the difficulty must be easy, medium or hard
request-sum-hidden = a sum that is given is always shown; leave out the sum, or do not hide it
request-varied-fixed = varied numbers do not go with a given sum or with clues
request-varied-any = varied numbers do not go with any numbers, or with a line that has a number for its total
request-from = a list for the hidden solution goes only with a puzzle that takes any number
request-addends = puzzles whose numbers are for just the cells that are no line's total have levels, and no grades; { $flags ->
    [yes] add --level 1, 2 or 3
   *[no] choose levels
}
request-letters = new puzzles cannot be made from one that has an equation, an expression or the same letter in several cells; leave those out
progression-or-range = { $word } could be the progression { $progression }, or end in the range of { $range }; write one of those
expression-product = { $word } multiplies or divides by a letter, and only a number may; if it is a word, write one letter for it
expression-power = { $word } has a power or a root, and those are not allowed; write an expression like 2x + 3
expression-bars = { $word } has a bar, and absolute values are not allowed
expression-word = { $word } is not a number, nor an expression in single letters; write one like 7, -0.5, 1/3 or 2x + 3
grid-sign = { $word } is a sign, and signs are no cells; give just the cells, in their order, and put a minus right before its number
line-one-cell = every line has just one cell, such as { $word }; put spaces or signs between the cells, or list the name in `cells`
line-bare-total = `{ $word }` could be this line's total or a cell's name; write `= { $word }`, or list the name in `cells`
limit-equations = with equations or expressions, the limit is { $listed } cells that take a list, or { $most } with any numbers
note-not-usual = there is no solution with 1 to { $count }, so any numbers are allowed
request-endless = new puzzles need numbers that have an end, such as 1..20
