//! A puzzle's title and its rule.

use unicode_normalization::UnicodeNormalization;

use super::Options;
use super::layout::Layout;
use crate::puzzle::{Number, Puzzle, Sum, Total, listed, printable};

const MIXED: &str = "Number puzzles";

/// The rule in a sentence or two, with the puzzle's numbers and sum.
pub fn rule(puzzle: &Puzzle) -> String {
    let sum = puzzle.sum().map(|sum| sum.to_string());
    sentence(puzzle, &format!("the numbers {}", numbers(puzzle)), sum.as_deref())
}

/// What to say under a solution that has this sum.
pub fn solved(puzzle: &Puzzle, sum: Option<Number>) -> String {
    match sum {
        Some(sum) if puzzle.figure.has_own_totals() => format!("Every line makes its own total, or else {sum}."),
        Some(sum) => format!("Every line adds up to {sum}."),
        None => "Every line makes its total.".to_owned(),
    }
}

/// The rule for puzzles of one figure that each show their own numbers and sum.
#[cfg(feature = "pdf")]
pub(super) fn shared_rule(puzzles: &[&Puzzle]) -> String {
    sentence(
        puzzles[0],
        "the numbers below",
        puzzles.iter().all(|puzzle| puzzle.sum().is_some()).then_some("the sum shown"),
    )
}

fn sentence(puzzle: &Puzzle, numbers: &str, sum: Option<&str>) -> String {
    let cells = puzzle.figure.builtin.as_ref().map_or("circles", |builtin| builtin.terms.cells);
    let usage = match () {
        () if puzzle.reuse => "as often as you like",
        () if puzzle.numbers.windows(2).any(|pair| pair[0] == pair[1]) => "each only as often as it is listed",
        () if puzzle.uses_all_numbers() => "once each",
        () => "each at most once",
    };
    let sum = sum.unwrap_or(match puzzle.sum {
        Sum::Min => "the same sum, as small as it can be",
        Sum::Max => "the same sum, as large as it can be",
        _ => "the same sum",
    });
    let filling = if puzzle.takes_any_number() {
        format!("Fill in the {cells}")
    } else {
        format!("Fill the {cells} with {numbers}, {usage},")
    };
    format!("{filling} so that {}.", demands(puzzle, sum).join(", and "))
}

/// What each kind of line in the figure must do.
fn demands(puzzle: &Puzzle, sum: &str) -> Vec<String> {
    let (figure, mut demands) = (&puzzle.figure, Vec::new());
    if let Some(builtin) = &figure.builtin {
        let ending = if figure.totals[0].is_shared() { format!(" up to {sum}") } else { String::new() };
        demands.push(format!("{}{ending}", builtin.terms.lines_add));
    }
    let (own, layout) = (&figure.totals[figure.builtin_lines..], || Layout::new(figure).ok());
    let Some(layout) = (!own.is_empty()).then(layout) else { return demands };
    let is_marked = layout.as_ref().is_some_and(|layout| layout.penned().next().is_some());
    let line = if is_marked { "marked group" } else { "line" };
    if own.iter().any(|total| total.number().is_some()) {
        demands.push(format!("each {line} with a total adds up to it"));
    }
    if own.iter().any(|total| total.cell().is_some()) {
        let has_arrows = layout.is_some() && !is_marked;
        demands.push(
            if has_arrows {
                "a circle with arrows into it is the total of those they come from"
            } else {
                "each sum that ends in a cell is true"
            }
            .to_owned(),
        );
    }
    if own.iter().any(Total::is_shared) {
        let other = if demands.is_empty() || (figure.builtin.is_some() && is_marked && demands.len() == 1) {
            ""
        } else {
            "other "
        };
        demands.push(format!("every {other}{line} adds up to {sum}"));
    }
    demands
}

/// "1 to 11", or "2, 3, 5 and 7".
pub(super) fn numbers(puzzle: &Puzzle) -> String {
    let (numbers, scale) = (&puzzle.numbers[..], puzzle.scale);
    match numbers {
        [first, second, _, .., last]
            if first < second && numbers.windows(2).all(|pair| pair[1] - pair[0] == second - first) =>
        {
            let steps = if second - first == scale.one() {
                String::new()
            } else {
                format!(" in steps of {}", scale.show(second - first))
            };
            format!("{} to {}{steps}", scale.show(*first), scale.show(*last))
        }
        _ if numbers.len() <= 40 => listed(puzzle.numbers(), "and"),
        _ => listed(
            puzzle.number_ranges().iter().map(|range| range.replace("..", " to ").replace(':', " in steps of ")),
            "and",
        ),
    }
}

pub(super) fn title<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>, options: &Options) -> String {
    let of = |puzzle: &'a Puzzle| {
        let usual = puzzle.figure.builtin.as_ref().map_or("Equal sums", |builtin| builtin.terms.title);
        let usual = if puzzle.figure.builtin.is_none() && puzzle.figure.has_own_totals() { MIXED } else { usual };
        puzzle.title().filter(|title| !cleaned(title).is_empty()).unwrap_or(usual)
    };
    let common = puzzles.into_iter().map(of).reduce(|one, other| if one == other { one } else { MIXED });
    cleaned(options.title.as_deref().filter(|title| !cleaned(title).is_empty()).or(common).unwrap_or(MIXED))
}

/// With labels in another language, it keeps to figures.
pub(super) fn version(version: usize, options: &Options) -> String {
    if options.labels.is_some() { format!("#{version}") } else { format!("Version {version}") }
}

pub(super) fn instructions(options: &Options, usual: impl FnOnce() -> String) -> String {
    options.instructions.as_deref().map_or_else(usual, cleaned)
}

/// A user's text with composed accents and no control characters.
pub(super) fn cleaned(text: &str) -> String {
    printable(text).trim().nfc().collect()
}

/// What a key says of an open puzzle's solutions. With labels in another language, it keeps to figures.
#[cfg(feature = "pdf")]
pub(super) fn how_many(puzzle: &Puzzle, shown: usize, all: Option<num_bigint::BigUint>, options: &Options) -> String {
    if options.labels.is_some() {
        return all.map(|all| format!("{shown} / {all}")).unwrap_or_default();
    }
    if puzzle.takes_any_number() {
        return "With any numbers there is no end to the solutions. Here is one.".to_owned();
    }
    let sameness = match super::answers::counted_by_drawing(puzzle) {
        true => "Turning a solution or flipping it over does not make it a different one.",
        false => "Rearranging a solution so that each line keeps its numbers does not make it a different one.",
    };
    let count = match all {
        Some(all) if all == 1_u8.into() => "There is only 1 different solution.".to_owned(),
        Some(all) if all == shown.into() => {
            format!("There are {all} different solutions, and here are all of them.")
        }
        Some(all) => format!("There are {all} different solutions, and here are {shown} of them."),
        None => format!("Different solutions shown: {shown}. There may be many more."),
    };
    format!("{count} {sameness}")
}

/// In place of reasoning that there was no time for.
#[cfg(feature = "pdf")]
pub(super) const NO_TIME_FOR_STEPS: &str = "The time limit came before the reasoning was worked out.";

/// Arguments as they would be typed in a shell, as for the small print.
pub fn command_line(arguments: &[String]) -> String {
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
