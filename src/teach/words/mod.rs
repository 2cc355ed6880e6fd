//! A step in words that a ten-year-old can follow: what was noticed, the arithmetic, and what follows.

mod board;
mod combined;
pub(super) mod flaws;
pub(super) mod shortfall;

use super::explain::reason::Reason;
use crate::puzzle::arithmetic::{sum_of, worked};
use crate::puzzle::{Number, Puzzle, Sum, capitalised, line_name, listed};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::suppose::Case;
use crate::teach::frozen::rules::{Move, Subject, options};
use combined::Telling;

pub(super) fn rule_name(step: &Reason) -> &'static str {
    match step {
        Reason::Rule(Move::FullLine(_)) => "full_line",
        Reason::Rule(Move::LastCell(_)) => "last_cell",
        Reason::Rule(Move::LastNumber) => "last_number",
        Reason::Rule(Move::LastCandidate(_)) => "last_candidate",
        Reason::Rule(Move::Compare(..)) => "compare_lines",
        Reason::Rule(Move::OnlyPlace(_)) => "only_place",
        Reason::Rule(Move::LineOptions(_)) => "line_options",
        Reason::Rule(Move::Combine(_)) => "combine_lines",
        Reason::Rule(Move::Suppose(..)) | Reason::EveryWay(..) => "suppose",
        Reason::Choose { .. } => "choice",
        Reason::Search(..) => "search",
    }
}

pub(super) fn extreme_sum(puzzle: &Puzzle, sum: Number) -> String {
    let end = if puzzle.sum == Sum::Min { "smallest" } else { "largest" };
    format!("A full search shows that the {end} sum that works is {sum}.")
}

pub(super) fn impossible(reason: Option<&str>) -> String {
    match reason {
        Some(reason) => format!("{}. So there is no solution.", capitalised(reason)),
        None => {
            "We have no short reason for this one. A full search of every way to fill it in found no solution.".into()
        }
    }
}

/// `board` is as it was before the step.
pub(super) fn describe(board: &Board<'_>, step: &Reason, effect: &Effect) -> String {
    let text = match step {
        Reason::Rule(rule) => describe_rule(board, rule, effect),
        Reason::EveryWay(combination, cases) => {
            let ways = Telling::new(board, combination).ways();
            format!(
                "{ways} Ways that only swap matching parts of the figure behave alike, so we try one of each.\n{}\nEvery case fails.",
                refuted(board, cases)
            )
        }
        Reason::Choose { subject, value, among, workable } => choice(board, *subject, *value, *among, workable),
        Reason::Search(subject, value) => {
            format!(
                "We have no short reason for the next step. A full search shows that {} must be {}.",
                board.subject(*subject),
                board.show(*value)
            )
        }
    };
    if effect.fails { text + " So there is no solution." } else { text }
}

fn describe_rule(board: &Board<'_>, step: &Move, effect: &Effect) -> String {
    match step {
        Move::FullLine(line) => full_line(board, *line, effect),
        Move::LastCell(line) | Move::LineOptions(line) => unfinished_line(board, *line, effect),
        Move::LastNumber => {
            let (cell, value) = (board.empty().next().unwrap_or_default(), board.unused[0]);
            let text = format!(
                "The only number left is {}, so it goes in the last empty cell, {}.",
                board.show(value),
                board.name(cell)
            );
            forced(board, text, cell, value, effect)
        }
        Move::LastCandidate(cell) if effect.fails => {
            format!("Every number that could go in {} is now used.", board.name(*cell))
        }
        Move::LastCandidate(cell) => {
            format!("Only one number is left that can go in {}. {}", board.name(*cell), board.conclusion(effect))
        }
        Move::Compare(longer, shorter) => compare(board, *longer, *shorter, effect),
        Move::OnlyPlace(value) => {
            let (shown, places) = (board.show(*value), board.names(effect.place.iter().map(|place| place.0)));
            match (effect.fails, board.copies_left(*value)) {
                (true, 1) => format!("The number {shown} must go somewhere, but it no longer fits in any empty cell."),
                (true, copies) => format!(
                    "The number {shown} must be used {copies} more times, but it does not fit in that many cells."
                ),
                (false, _) => format!(
                    "The number {shown} must go somewhere, and it now fits only in {places}. {}",
                    board.conclusion(effect)
                ),
            }
        }
        Move::Combine(combination) => Telling::new(board, combination).describe(effect),
        Move::Suppose(subject, cases) => {
            let opening = format!(
                "{} can only be {}.",
                opening_subject(board, *subject),
                board.any_of(subject.candidates(board))
            );
            let end = if effect.fails { "Every case fails.".to_owned() } else { board.conclusion(effect) };
            format!("{opening}\n{}\n{end}", refuted(board, cases))
        }
    }
}

/// A cell's name keeps its case at the start of a sentence.
fn opening_subject<'a>(board: &'a Board<'_>, subject: Subject) -> &'a str {
    if subject == Subject::Sum { "The sum" } else { board.subject(subject) }
}

fn filled(board: &Board<'_>, cells: impl IntoIterator<Item = usize>) -> Vec<i64> {
    cells.into_iter().filter_map(|cell| board.values[cell]).collect()
}

fn forced(board: &Board<'_>, text: String, cell: usize, value: i64, effect: &Effect) -> String {
    if effect.fails { format!("{text} {}", board.obstacle(cell, value)) } else { text }
}

fn full_line(board: &Board<'_>, line: usize, effect: &Effect) -> String {
    let made = sum_of(board.puzzle.scale, &filled(board, board.figure().lines[line].clone()));
    let end = match board.sums.as_ref().filter(|_| effect.fails) {
        Some(sums) => format!("But the sum must be {}.", board.any_of(sums)),
        None => format!("So every line must make {}.", board.show(board.totals[line])),
    };
    format!("{} is full, and makes {made}. {end}", capitalised(&line_name(board.figure(), line)))
}

fn unfinished_line(board: &Board<'_>, line: usize, effect: &Effect) -> String {
    let (Some(sum), Some(equation)) = (board.sum(), options::line_equation(board, line)) else { return String::new() };
    let (scale, so_far) = (board.puzzle.scale, filled(board, board.figure().lines[line].clone()));
    let mut text = format!("{} must make {}.", capitalised(&line_name(board.figure(), line)), board.show(sum));
    let cells: Vec<usize> = board.empty_in(line).collect();
    if !so_far.is_empty() {
        let verb = if cells.len() == 1 { "be" } else { "make" };
        let needed = worked(scale, &[(1, sum.into()), (-1, board.totals[line].into())]);
        text += &format!(
            " It has {} so far, so {} must {verb} {needed}.",
            sum_of(scale, &so_far),
            board.names(cells.clone())
        );
    } else if let [cell] = cells[..] {
        text += &format!(" So {} must be {}.", board.name(cell), board.show(sum));
    }
    match cells[..] {
        [cell] => forced(board, text, cell, sum - board.totals[line], effect),
        _ => format!("{text} {}", board.ways_and_conclusion(&equation, effect)),
    }
}

fn compare(board: &Board<'_>, longer: usize, shorter: usize, effect: &Effect) -> String {
    let (figure, scale) = (board.figure(), board.puzzle.scale);
    let on = |line: usize| move |cell: &usize| figure.lines_at[*cell].contains(&line);
    let (shared, first): (Vec<usize>, Vec<usize>) = figure.lines[shorter].iter().copied().partition(on(longer));
    let second: Vec<usize> = figure.lines[longer].iter().copied().filter(|cell| !on(shorter)(cell)).collect();
    let (whole, part) = (filled(board, first), filled(board, second.clone()));
    let (one, other) = (capitalised(&line_name(figure, shorter)), line_name(figure, longer));
    let text = format!(
        "{one} and {other} make the same sum, and they share {}. The rest of the first makes {}",
        board.names(shared),
        sum_of(scale, &whole)
    );
    let Some(cell) = second.into_iter().find(|&cell| board.values[cell].is_none()) else {
        return format!("{text}, but the rest of the second makes {}.", sum_of(scale, &part));
    };
    let (name, whole_total, part_total) = (board.name(cell), whole.iter().sum::<i64>(), part.iter().sum::<i64>());
    let text = if part.is_empty() {
        format!("{text}, so {name} must be {} too.", board.show(whole_total))
    } else {
        let needed = worked(scale, &[(1, whole_total.into()), (-1, part_total.into())]);
        format!(
            "{text}, so the rest of the second must too. It has {} so far, so {name} must be {needed}.",
            sum_of(scale, &part)
        )
    };
    forced(board, text, cell, whole_total - part_total, effect)
}

fn refuted(board: &Board<'_>, cases: &[Case]) -> String {
    let mut paragraphs = Vec::new();
    for case in cases {
        let Some(mut board) = case.start(board) else { continue };
        let placed =
            case.assumed.place.iter().map(|&(cell, value)| format!("{} is {}", board.name(cell), board.show(value)));
        let sum = case.assumed.sums.as_ref().map(|sums| format!("the sum is {}", board.any_of(sums)));
        let mut sentences = vec![format!("Suppose {}.", listed(placed.chain(sum), "and"))];
        for step in &case.steps {
            if let Some(effect) = step.effect(&board) {
                sentences.push(describe_rule(&board, step, &effect));
                board.apply(&effect);
            }
        }
        paragraphs.push(sentences.join(" ") + " That fails.");
    }
    paragraphs.join("\n")
}

fn choice(board: &Board<'_>, subject: Subject, value: i64, among: usize, workable: &[i64]) -> String {
    let (name, value, options) = (board.subject(subject), board.show(value), board.any_of(workable));
    match workable.len() {
        1 => format!(
            "The rules show no way on, so we make a choice: let {name} be {value}, which a search shows will work."
        ),
        count if count == among => {
            format!("This is a free choice: {name} can be {options}, and they all work. Let us pick {value}.")
        }
        _ => format!(
            "This is a choice. A search finds solutions where {name} is {options}, and any of those will do. Let us pick {value}."
        ),
    }
}
