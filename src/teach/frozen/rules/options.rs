//! The rules about which numbers can still go where.

use std::collections::BTreeMap;

use super::ways::Equation;
use crate::teach::frozen::board::{Board, Effect};

/// A cell with one candidate takes it.
pub(super) fn last_candidate(board: &Board<'_>, cell: usize) -> Option<Effect> {
    match board.candidates(cell) {
        _ if board.values[cell].is_some() || board.puzzle.takes_any_number() => None,
        [] => Some(Effect::failure()),
        [value] => Some(Effect::placing(vec![(cell, *value)])),
        _ => None,
    }
}

/// A number that must be used, and fits in only as many places as it has copies, goes there.
pub(super) fn only_place(board: &Board<'_>, value: i64) -> Option<Effect> {
    let copies = Some(board.copies_left(value)).filter(|&copies| copies > 0 && board.puzzle.uses_all_numbers())?;
    let places: Vec<(usize, i64)> =
        board.empty().filter(|&cell| board.allows(cell, value)).map(|cell| (cell, value)).take(copies + 1).collect();
    match places.len().cmp(&copies) {
        std::cmp::Ordering::Less => Some(Effect::failure()),
        std::cmp::Ordering::Equal => Some(Effect::placing(places)),
        std::cmp::Ordering::Greater => None,
    }
}

/// The numbers that might have few enough places.
pub(crate) fn scarce_numbers(board: &Board<'_>) -> Vec<i64> {
    let open_to_all = board.empty().filter(|&cell| board.narrowed[cell].is_none()).count();
    let scarce = board
        .unused
        .iter()
        .zip(&board.copies)
        .filter(|&(_, &copies)| board.puzzle.uses_all_numbers() && open_to_all <= copies);
    scarce.map(|(&value, _)| value).collect()
}

/// What a line's empty cells must make.
pub(crate) fn line_equation(board: &Board<'_>, line: usize) -> Option<Equation> {
    let total = i128::from(board.shortfall(line)?);
    Some(Equation { terms: board.empty_in(line).map(|cell| (cell, board.figure().sign(line, cell))).collect(), total })
}

/// A line's empty cells keep only the numbers that are part of some way to complete it.
pub(super) fn line_options(board: &Board<'_>, line: usize) -> Option<Effect> {
    line_equation(board, line).filter(|equation| equation.terms.len() > 1)?.effect(board)
}

/// The unfinished lines, in groups from the fewest empty cells up.
pub(super) fn lines_by_gaps(board: &Board<'_>) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (line, &gaps) in
        board.gaps.iter().enumerate().filter(|&(line, &gaps)| gaps > 1 && board.shortfall(line).is_some())
    {
        groups.entry(gaps).or_default().push(line);
    }
    groups.into_values().collect()
}
