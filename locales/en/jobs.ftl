### Verdicts, counts and advice. $flags is "yes" on the command line, and "no" in the app.

no-solution = No solution: { $reason }.
undecided = Undecided: { $reason }.
verdict-solved = Solved.
verdict-completable = Right so far.
verdict-completable-detail = It can still be completed.
verdict-wrong = Wrong.
verdict-undecided = Undecided.
verdict-undecided-detail = No fault showed before the search was stopped.
endless-more = There are infinitely many more, since { cells } can be chosen freely.
endless-refused = with any numbers there are infinitely many solutions, since { cells } { $count ->
    [one] is
   *[other] are
} free; list the numbers{ $flags ->
    [yes] , as in --numbers 1..
   *[no] {" "}under “My own”
}

## Numbers that nobody gave

numbers-assumed = { $flags ->
    [yes] The numbers are 1 to { $count } unless you give others with --numbers, such as --numbers any.
   *[no] The numbers are assumed to be 1 to { $count }. If your puzzle allows others, choose “Any numbers”.
}
numbers-assumed-sum = With any numbers there is a solution, and its sum is { $sum }.
numbers-assumed-solved = With any numbers there is a solution.
totals-listed = The list was held to cover the totals too. If it is just for the other cells, there is a solution: { $flags ->
    [yes] add --any-totals.
   *[no] tick “Not for the totals”.
}
grid-fits = It was read as a magic square, but it fits a grid whose last row and column are totals: { $how }
grid-fits-shape = { $message }; it fits a grid whose last row and column are totals: { $how }
grid-fits-controls = choose the figure Grid, of { $rows } by { $columns }.
advised-reason = { $advice } As it is, { $reason }
allow-yours = Add --numbers any, or --numbers { $list }, to allow yours.
allow-others = To allow others, add --numbers any, or list them there.
allow-by-control = To allow others, choose “Any numbers”.

## Where a mistake is

in-input = { $input }: { $message }
standard-input = standard input
field = { $field ->
    [numbers] the numbers
    [from] the numbers
    [sum] the sum
    [ask] the question
   *[clues] the clues
}

## Counts. Each follows its number.

count-placements = { $one ->
    [yes] placement
   *[no] placements
} (every way to fill the cells)
count-turned = up to rotation (turning the figure changes nothing)
count-flipped = up to rotation and reflection (nor does flipping it; most books count so)
count-different = essentially different (no rearranging that keeps the lines counts)
count-own-figure = Counts up to rotation and reflection are only for built-in figures.

## Questions

asked-one = { $question } is { $least } in every solution.
asked-values = Over all solutions, { $question } can be { $values }.
asked-many = Over all solutions, { $question } has more than 100 values, from { $least } to { $greatest }.
asked-anything = { $multiplies ->
    [yes] Here { $question } has infinitely many values.
   *[no] Here { $question } can be any number at all.
}
asked-least = The least is { $least }:
asked-greatest = The greatest is { $greatest }:
asked-example = One solution:

## Handouts. Only the first two are whole sentences.

order-too-few = Too few puzzles: { $reason }.
order-no-level = No puzzles: { $reason }.
order-no-figure = pick at least one figure
order-no-grade = pick at least one grade
order-one-puzzle = a .svg or .toml file holds one puzzle; use .pdf or .html for more
order-no-sum = { $flags ->
    [yes] --show-sum does nothing here
   *[no] there is no sum to show or hide
}, since every line has a total of its own
order-long-lists = with this many numbers, a pupil must go through dozens of ways to complete a line{ $flags ->
    [yes] . With `--numbers any --from LIST`, the puzzles need only adding and taking away
   *[no] {""}
}
order-repeats = { $count ->
    [one] 1 puzzle has
   *[other] { $count } puzzles have
} the same solution as one of another grade on the sheet, so a pupil can copy; to avoid that, make each grade on its own, { $flags ->
    [yes] with its own --seed
   *[no] and press “New puzzles” between them
}

## The terminal

terminal-error = error:
terminal-unreadable = cannot read { $path }: { $why }
terminal-unwritable = cannot write { $path }: { $why }
terminal-extension = its name must end in .pdf, .html, .svg or .toml
terminal-own-file = it is one of the files to read; choose another name
terminal-other-kind = it holds something of another kind, which would be lost; choose another name, or delete it first
terminal-left = This run was cut short, so { $path } was left as it was.
terminal-folder = it is a folder
terminal-protected = it is write-protected
terminal-no-folder = there is no such folder
terminal-both-piped = the puzzle and the answer cannot both come from standard input
terminal-note = Note: { $note }.
terminal-hint = Hint:
terminal-answer = The answer, as read:
terminal-solution = Solution { $number }
terminal-all = That is all: { $number } { $kind ->
    [distinct] essentially different{" "}
   *[other] {""}
}{ $count ->
    [one] solution
   *[other] solutions
}{ $kind ->
    [rotation] {" "}up to rotation
    [reflection] {" "}up to rotation and reflection
   *[other] {""}
}.
terminal-by-sum = { $times ->
    [yes] Placements by product:
   *[no] Placements by sum:
}
terminal-sum = { $times ->
    [yes] product { $sum }
   *[no] sum { $sum }
}
terminal-seed = Seed { $seed }
terminal-puzzle = Puzzle { $number }
terminal-level = level { $level }
terminal-wrote = Wrote { $path }.
terminal-wrote-puzzles = Wrote { $number } { $count ->
    [one] puzzle
   *[other] puzzles
} to { $path }.
terminal-cut-short = Time ran out, so it may lack further solutions, their count or the reasoning.
terminal-idle = Warning: { $flag } does nothing for a .{ $extension } file.
terminal-idle-here = Warning: { $flag } does nothing for the terminal.
terminal-solved-format = --solved goes with the terminal, .svg, or .pdf, where the key shows the solution
terminal-up-to = --up-to needs the drawing of a built-in figure; for your own, use --distinct
terminal-no-file = { $message } (nor is there a file of that name)

## The app's solver

told-only = This is the only solution.
told-others = There are other solutions too.
told-sums = Placements: { $sums }.
told-sum = { $times ->
    [yes] { $count } with product { $sum }
   *[no] { $count } with sum { $sum }
}
told-cell = cell { $name }
told-own-numbers = The file's
told-seed = the seed must be a whole number from 0 to { $most }
told-no-puzzle = there is no puzzle { $number }
advice-times = If the lines multiply, there is a solution: { $flags ->
    [yes] { $command }
   *[no] choose multiplying.
}
verdict-find-letters = Now find what each letter stands for.
booklet-no-week = no sheet of this booklet is for week { $week }; a sheet says its own with `week = 3`
booklet-no-group = no such sheet is for the group { $group }{ $count ->
    [0] { "" }
   *[other] ; there are sheets for { $groups }
}
order-own-puzzle = puzzle { $number }
order-own-figure = your own puzzles need just one figure
