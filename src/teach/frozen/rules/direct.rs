//! The rules that need only a subtraction.

use super::Move;
use crate::puzzle::Total;
use crate::teach::frozen::board::{Board, Effect};

/// A full line gives the sum.
pub(super) fn full_line(board: &Board<'_>, line: usize) -> Option<Effect> {
    let total = board.totals[line];
    match &board.sums {
        _ if board.gaps[line] > 0 || board.shortfall(line) == Some(0) => None,
        _ if !board.puzzle.totals[line].is_shared() => Some(Effect::failure()),
        Some(sums) if !sums.contains(&total) => Some(Effect::failure()),
        _ => Some(Effect::of_sums(vec![total])),
    }
}

/// A line with one empty cell gives that cell.
pub(super) fn last_cell(board: &Board<'_>, line: usize) -> Option<Effect> {
    let shortfall = board.shortfall(line).filter(|_| board.gaps[line] == 1)?;
    let cell = board.empty_in(line).next()?;
    Some(board.forcing(cell, board.figure().sign(line, cell) * shortfall))
}

/// The last number goes in the last cell.
pub(super) fn last_number(board: &Board<'_>) -> Option<Effect> {
    let &[value] = &board.unused[..] else { return None };
    let cell = board.empty().next().filter(|_| board.empty_cells == 1)?;
    Some(board.forcing(cell, value))
}

/// Two lines that, shared cells aside, have one empty cell between them give that cell. With none, they must agree.
pub(super) fn compare(board: &Board<'_>, longer: usize, shorter: usize) -> Option<Effect> {
    let is_on = |cell: usize, line: usize| board.figure().lines_at[cell].binary_search(&line).is_ok();
    if board.gaps[longer] > board.gaps[shorter] + 1 || !board.empty_in(shorter).all(|cell| is_on(cell, longer)) {
        return None;
    }
    let difference = match [longer, shorter].map(|line| board.puzzle.totals[line]) {
        [Total::Shared, Total::Shared] => board.totals[shorter] - board.totals[longer],
        [Total::Cell(_), _] | [_, Total::Cell(_)] => return None,
        _ => board.shortfall(longer)? - board.shortfall(shorter)?,
    };
    match board.empty_in(longer).find(|&cell| !is_on(cell, shorter)) {
        Some(cell) => Some(board.forcing(cell, difference)),
        None => (difference != 0).then(Effect::failure),
    }
}

/// The pairs of lines that share an empty cell and might be compared.
pub(crate) fn comparable_lines(board: &Board<'_>) -> impl Iterator<Item = Move> {
    let lines_at = &board.figure().lines_at;
    (0..board.gaps.len()).flat_map(move |shorter| {
        let rarest = board.empty_in(shorter).min_by_key(|&cell| lines_at[cell].len());
        let others = rarest.into_iter().flat_map(|cell| &lines_at[cell]);
        others.filter(move |&&longer| longer != shorter).map(move |&longer| Move::Compare(longer, shorter))
    })
}
