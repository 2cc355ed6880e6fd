//! A puzzle's title and its rule.

use unicode_normalization::UnicodeNormalization;

use super::Options;
use super::layout::Layout;
use crate::language::{Argument, Phrase, all_of, clauses, phrase};
use crate::puzzle::{Linear, Puzzle, Run, Total, Variable, printable};
use crate::search::{General, Solution, needs_positives};

/// A longer list of numbers is given as ranges.
const MAX_LISTED: usize = 40;

/// The rule in a sentence or two, with the puzzle's numbers and sum.
pub(crate) fn rule(puzzle: &Puzzle) -> String {
    let sum =
        puzzle.sum().map(|sum| puzzle.scale.argument(sum)).or_else(|| puzzle.given_text(Variable::Sum).map(Into::into));
    sentence(puzzle, phrase!("the-numbers", numbers = numbers(puzzle)), sum)
}

/// What to say under a solution that has this sum.
pub(crate) fn solved(puzzle: &Puzzle, sum: Option<Argument>) -> String {
    let lines = match sum {
        Some(sum) => phrase!(if has_own_totals(puzzle) { "solved-both" } else { "solved-shared" }, sum),
        None if puzzle.figure.own_lines() == 0 => return puzzle.say(&phrase!("solved-equations")),
        None => phrase!("solved-own"),
    };
    let equations = (!puzzle.figure.equations.is_empty()).then(|| phrase!("solved-equations"));
    [lines].iter().chain(&equations).map(|sentence| puzzle.say(sentence)).collect::<Vec<_>>().join(" ")
}

/// What to say under a solution, and then what each letter that is one number stands for.
pub(crate) fn solved_with_letters(puzzle: &Puzzle, solution: &Solution, general: Option<&General>) -> String {
    let sum = solution.shared_sum().map(|sum| match general {
        Some(general) => puzzle.show_linear(&general.value(Variable::Sum)).into(),
        None => puzzle.scale.argument(sum),
    });
    let solved = solved(puzzle, sum);
    letters_found(puzzle, solution, general)
        .map_or(solved.clone(), |letters| puzzle.say(&phrase!("solved-letters", solved, letters)))
}

/// "a = 2 and b = 3".
pub(super) fn letters_found(puzzle: &Puzzle, solution: &Solution, general: Option<&General>) -> Option<Argument> {
    let found = general.map_or_else(|| solution.letters(puzzle), |general| general.fixed(puzzle));
    let each = found.iter().map(|(letter, value)| {
        phrase!(
            "letter-is",
            letter = puzzle.label(Variable::Letter(*letter)),
            value = puzzle.show_linear(&Linear::number(value.exact()))
        )
    });
    (!found.is_empty()).then(|| all_of(each))
}

/// The rule for puzzles of one figure that each show their own numbers and sum.
#[cfg(feature = "pdf")]
pub(super) fn shared_rule(puzzles: &[&Puzzle]) -> String {
    let is_shown = puzzles.iter().all(|puzzle| puzzle.given_text(Variable::Sum).is_some());
    sentence(puzzles[0], phrase!("the-numbers-below"), is_shown.then(|| phrase!("the-sum-shown").into()))
}

fn sentence(puzzle: &Puzzle, numbers: Phrase, sum: Option<Argument>) -> String {
    let usage = if puzzle.reuse {
        "reuse"
    } else if puzzle.numbers.windows(2).any(|pair| pair[0] == pair[1]) {
        "listed"
    } else if puzzle.uses_all_numbers() {
        "all"
    } else {
        "some"
    };
    let sum = sum.unwrap_or_else(|| phrase!("the-same-sum", rule = puzzle.sum.key()).into());
    let id = if puzzle.is_unlisted() { "rule-any" } else { "rule-listed" };
    let has_own_boxes = puzzle.figure.builtin.is_none() && !puzzle.boxes().is_empty();
    let mut demands = demands(puzzle, &sum);
    demands.extend(
        (puzzle.figure.has_alike_cells() && puzzle.figure.expressions().is_empty()).then(|| phrase!("demand-alike")),
    );
    demands.extend((!puzzle.figure.equations.is_empty()).then(|| phrase!("demand-equations")));
    let rule = phrase!(
        id,
        family = if has_own_boxes { "boxed" } else { family(puzzle) },
        numbers = numbers.clone(),
        usage,
        demands = clauses(demands)
    );
    let rule = with_task(puzzle, rule);
    if let Some(floor) = puzzle.floor {
        return puzzle.say(&phrase!("rule-floor", rule, floor));
    } else if needs_positives(puzzle) {
        return puzzle.say(&phrase!("rule-positive", rule));
    } else if !puzzle.lists_only_addends() {
        return puzzle.say(&rule);
    }
    let rule = match (puzzle.uses_all_addends(), puzzle.reuse) {
        (true, _) => rule,
        (false, reuse) => phrase!("rule-spare", reuse, rule),
    };
    puzzle.say(&phrase!("rule-addends", family = family(puzzle), numbers, rule))
}

/// Where cells hold expressions, the rule goes on to say what to do with the letters.
fn with_task(puzzle: &Puzzle, rule: Phrase) -> Phrase {
    if puzzle.figure.expressions().is_empty() {
        return rule;
    }
    phrase!(if super::free_letters(puzzle).is_some() { "rule-terms" } else { "rule-equation" }, rule)
}

fn has_own_totals(puzzle: &Puzzle) -> bool {
    !puzzle.figure.totals[..puzzle.figure.own_lines()].iter().all(Total::is_shared)
}

/// The key of its figure's words.
fn family(puzzle: &Puzzle) -> &str {
    match &puzzle.figure.builtin {
        Some(builtin) => builtin.family(),
        None if has_own_totals(puzzle) || puzzle.figure.has_equations() => "mixed",
        None => "equal",
    }
}

/// What each kind of line in the figure must do.
fn demands(puzzle: &Puzzle, sum: &Argument) -> Vec<Phrase> {
    let (figure, mut demands) = (&puzzle.figure, Vec::new());
    if let Some(builtin) = &figure.builtin {
        demands.push(phrase!(
            if puzzle.times { "product-demand" } else { "demand-family" },
            family = builtin.family(),
            sum = sum.clone()
        ));
    }
    let own = &figure.totals[figure.builtin_lines..figure.own_lines()];
    if own.is_empty() {
        return demands;
    }
    let layout = Layout::new(puzzle).ok();
    let marked = layout.as_ref().is_some_and(|layout| layout.penned().next().is_some());
    if own.iter().any(|total| total.number().is_some()) {
        demands.push(phrase!("demand-own-total", marked));
    }
    if own.iter().any(|total| total.cell().is_some()) {
        let boxes = puzzle.boxes();
        let shape = |cell: usize| if boxes.contains(&cell) { "box" } else { "circle" };
        let totals = shared_shape(own.iter().filter_map(Total::cell).map(shape));
        let has_arrows = layout.is_some() && !marked;
        demands.push(if has_arrows { phrase!("demand-arrows", totals) } else { phrase!("demand-cell-total") });
    }
    if own.iter().any(Total::is_shared) {
        let is_first_of_its_kind = demands.is_empty() || (figure.builtin.is_some() && marked && demands.len() == 1);
        demands.push(phrase!(
            if is_first_of_its_kind { "demand-shared" } else { "demand-others-shared" },
            marked,
            sum = sum.clone()
        ));
    }
    demands
}

fn shared_shape(mut shapes: impl Iterator<Item = &'static str>) -> &'static str {
    let first = shapes.next();
    first.filter(|&first| shapes.all(|shape| shape == first)).unwrap_or("cell")
}

/// "1 to 11", or "2, 3, 5 and 7".
pub(super) fn numbers(puzzle: &Puzzle) -> Argument {
    let show = |units: i64| puzzle.scale.show(units);
    let run = |&Run { first, last, step }: &Run| -> Argument {
        if first == last {
            return show(first).into();
        }
        let id = if step == puzzle.scale.one() { "numbers-run" } else { "numbers-stepped" };
        phrase!(id, first = show(first), last = show(last), step = show(step)).into()
    };
    let count = puzzle.numbers.len() + puzzle.addends.len();
    match &puzzle.runs()[..] {
        [only] if count > 3 => run(only),
        _ if count <= MAX_LISTED => all_of(puzzle.numbers().into_iter().map(|number| puzzle.scale.argument(number))),
        runs => all_of(runs.iter().map(run)),
    }
}

/// There must be at least one puzzle.
pub(crate) fn title<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>, options: &Options) -> String {
    let given = |title: Option<&str>| title.map(cleaned).filter(|title| !title.is_empty());
    let of = |puzzle: &Puzzle| {
        let usual = phrase!("family-title", family = family(puzzle), cells = puzzle.cells().len());
        let usual = if puzzle.times { phrase!("product-title", family = family(puzzle), usual) } else { usual };
        given(puzzle.title()).unwrap_or_else(|| puzzle.say(&usual))
    };
    let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
    let common = of(puzzles[0]);
    match given(options.title.as_deref()) {
        Some(title) => title,
        None if puzzles.iter().all(|puzzle| of(puzzle) == common) => common,
        None => phrase!("family-title", family = "mixed", cells = 0_usize).text(puzzles[0].language),
    }
}

pub(super) fn instructions(options: &Options, usual: impl FnOnce() -> String) -> String {
    options.instructions.as_deref().map_or_else(usual, cleaned)
}

/// A user's text with composed accents and no control characters.
pub(super) fn cleaned(text: &str) -> String {
    printable(text).trim().nfc().collect()
}

/// A figure for a screen reader: its lines, and what its cells hold.
#[cfg(feature = "pdf")]
pub(super) fn spoken(puzzle: &Puzzle, answers: Option<&[String]>) -> String {
    let held = |(cell, name): (usize, &String)| match answers
        .map(|answers| answers[cell].clone())
        .or_else(|| puzzle.given_text(Variable::Cell(cell)))
    {
        Some(value) => phrase!("cell-is", cell = name, value = super::fractions::without_italics(&value)),
        None => phrase!("spoken-empty", cell = name),
    };
    let lines = all_of(
        (0..puzzle.figure.own_lines())
            .map(|line| super::placed::legend_text(puzzle, line))
            .chain(puzzle.equation_texts()),
    );
    puzzle.say(&phrase!("spoken-figure", lines, held = all_of(puzzle.figure.labels().iter().enumerate().map(held))))
}

/// What a key says of an open puzzle's solutions. With labels of the teacher's own, it keeps to figures.
#[cfg(feature = "pdf")]
pub(super) fn how_many(puzzle: &Puzzle, count: usize, all: Option<num_bigint::BigUint>, options: &Options) -> String {
    if options.labels.is_some() {
        return all.map(|all| format!("{count} / {all}")).unwrap_or_default();
    }
    let drawing = super::answers::counted_by_drawing(puzzle);
    puzzle.say(&match all {
        _ if puzzle.takes_any_number() && puzzle.floor.is_none() => phrase!("open-endless"),
        Some(all) if all == count.into() => phrase!("open-all", count, drawing),
        Some(all) => phrase!("open-some", all = all.to_string(), count, drawing),
        None => phrase!("open-uncounted", count, drawing),
    })
}

/// Arguments as they would be typed in a shell, as for the small print.
pub(crate) fn command_line(arguments: &[String]) -> String {
    let quoted = |argument: &String| {
        // shlex would also quote `A=4,C=1` and accented letters, which no shell needs in an argument.
        let is_plain = !argument.is_empty() && argument.chars().all(|c| c.is_alphanumeric() || "-_.,:=/+".contains(c));
        if is_plain {
            argument.clone()
        } else {
            shlex::try_quote(&printable(argument)).unwrap_or_default().into_owned()
        }
    };
    arguments.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
