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
limit-letter = one letter is past the limit of { $most } cells; write _ in the cells that are just empty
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
line-only-adds = { $word } is refused, since a line holds only cells, numbers and the signs between them; write one as "A + B = C" or "A × B = C"
line-brackets = { $word } has a bracket, and lines take none; write one as "A + B = C"
line-tight-minus = { $word } could be a name, or take something away; put a space on each side of a minus, or list the name in `cells`
line-minus-without-total = a minus or a number needs a total, as in "A = B - C"; cells that share the sum are written "A B C"
line-two-in-one = a second equation seems to start at { $word }; give each a line of its own, as in ["A + B = C", "D + E = 9"]
line-label = { $word } looks like a label, and a line takes none; leave it out, or list the name in `cells`
line-number-and-name = { $word } has a number beside a name, but a line takes no factors or units; if it is one name, list it in `cells`
line-sign-missing = it is not clear how { $word } counts; put + or - before it, and write a number in one piece, such as 1.5 or 3/2
line-one-total = a line has one total, a number or a cell, as in "A B C = 30" or "A = B + C"
line-no-cells = this line has no cell
line-total-is-name = the total { $total } could be that number or the cell of that name; rename the cell
line-cell-and-number = this line comes to `{ $whole } = { $parts } + { $number }`, but a total is a cell or a number, and not both; give the number a cell of its own, as in `{ $whole } = { $parts } + n` with the clue `n = { $number }`
line-second-sum = the sides of this line would share the sum, but other lines do already, and a puzzle has one sum; give the sides a cell as their total, as in "A + B = t" and "C + D = t"
line-note-number = { $count ->
    [one] { $words } was read as a number, and not as a cell's name
   *[other] { $words } were read as numbers, and not as cells' names
}
line-note-shared = the sides of { $line } were read as lines that share the sum
line-note-factor = { $word } was read as a cell's name, and not as { $factor } times { $name }; if it is a name, list it in `cells`
line-note-hyphen = { $word } was read as one cell's name; put spaces between cells, and round a minus, or list the name in `cells`
line-note-odd = { $word } was read as a cell's name; if it is one, list it in `cells`
line-note-more = further names that are not plain letters and digits: { $count }

## Numbers and lists

number-unreadable = { $word } is not a number; write one like 7, -0.5 or 1/3
number-date = { $word } is not a number; a spreadsheet may have made a date of a fraction, so type 1/2 there as 0 1/2
number-expression = { $word } is an expression, and a cell holds a number or one letter
decimal-or-thousands = the comma in { $word } could be a decimal mark, or stand between thousands; write decimals with a point, and thousands with no mark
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
note-thousands-comma = { $word } was read as { $value }, since a comma is a decimal mark where semicolons separate; for thousands, write { $whole }
note-thousands-point = { $word } was read as { $value }, since a point is a decimal mark; for thousands, write { $whole }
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
note-letters = { $count ->
    [one] the letter { $letters } was read as an empty cell
   *[other] the letters { $letters } were read as empty cells
}
note-unknowns = { $count ->
    [one] the letter { $letters } was read as an unknown
   *[other] the letters { $letters } were read as unknowns
}{ $alike ->
    [yes] , and cells with the same letter hold the same number
   *[no] { "" }
}
note-letter-blank = { $letter } stands in every empty cell, so it was read as a blank, and its two cells may differ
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
}{ $numbers ->
    [any] , and any numbers, since a clue is not among 1 to { $count }
    [usual] , and the numbers 1 to { $count }
   *[given] { "" }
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
request-letters = new puzzles cannot be made from one with the same letter in several cells; write _ in them
