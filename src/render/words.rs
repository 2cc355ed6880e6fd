//! A puzzle's title and its rule.

use unicode_normalization::UnicodeNormalization;

use super::Options;
use super::layout::Layout;
use crate::puzzle::{Puzzle, Sum, listed, printable};

/// The rule in one sentence, with the puzzle's numbers and sum.
pub fn rule(puzzle: &Puzzle) -> String {
    let sum = puzzle.sum().map(|sum| sum.to_string());
    sentence(puzzle, &format!("the numbers {}", numbers(puzzle)), sum.as_deref())
}

/// The rule for puzzles that each show their own numbers and sum.
#[cfg(feature = "pdf")]
pub(super) fn shared_rule(puzzles: &[Puzzle]) -> String {
    sentence(
        &puzzles[0],
        "the numbers below",
        puzzles.iter().all(|puzzle| puzzle.sum().is_some()).then_some("the sum shown"),
    )
}

fn sentence(puzzle: &Puzzle, numbers: &str, sum: Option<&str>) -> String {
    let (cells, lines) = match &puzzle.figure.builtin {
        Some(builtin) => (builtin.terms.cells, builtin.terms.lines_add),
        None if Layout::new(&puzzle.figure).is_ok_and(|layout| layout.penned().next().is_some()) => {
            ("circles", "every marked group adds")
        }
        None => ("circles", "every line adds"),
    };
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
    format!("Fill the {cells} with {numbers}, {usage}, so that {lines} up to {sum}.")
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
        _ => puzzle.numbers_text().replace("..", " to ").replace(':', " in steps of ").replace(',', ", "),
    }
}

pub(super) fn title(puzzle: &Puzzle, options: &Options) -> String {
    let usual = puzzle.figure.builtin.as_ref().map_or("Equal sums", |builtin| builtin.terms.title);
    cleaned(options.title.as_deref().or(puzzle.title()).filter(|title| !cleaned(title).is_empty()).unwrap_or(usual))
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
    let sameness = match super::answers::counted_by_drawing(puzzle) {
        Some(_) => "Turning a solution or flipping it over does not make it a different one.",
        None => "Rearranging a solution so that each line keeps its numbers does not make it a different one.",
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
