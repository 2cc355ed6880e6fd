//! The rules that need only a subtraction.

use crate::puzzle::Total;
use crate::teach::deduce::{Effect, Move, Position};

/// A full line gives the sum.
pub(super) fn full_line(position: &Position<'_>, line: usize) -> Option<Effect> {
    let total = position.totals[line];
    match &position.sums {
        _ if position.gaps[line] > 0 || position.shortfall(line) == Some(0) => None,
        _ if !position.puzzle.totals[line].is_shared() => Some(Effect::failure()),
        Some(sums) if !sums.contains(&total) => Some(Effect::failure()),
        _ => Some(Effect::of_sums(vec![total])),
    }
}

/// A line with one empty cell gives that cell.
pub(super) fn last_cell(position: &Position<'_>, line: usize) -> Option<Effect> {
    if position.gaps[line] != 1 {
        return None;
    }
    let shortfall = position.shortfall(line)?;
    let cell = position.empty_in(line).next()?;
    Some(position.forcing(cell, position.figure().sign(line, cell) * shortfall))
}

/// The last number goes in the last cell.
pub(super) fn last_number(position: &Position<'_>) -> Option<Effect> {
    let &[value] = &position.unused[..] else { return None };
    if position.empty_cells != 1 {
        return None;
    }
    let cell = position.empty().next()?;
    Some(position.forcing(cell, value))
}

/// Two lines that, shared cells aside, have one empty cell between them give that cell. With none, they must agree.
pub(super) fn compare(position: &Position<'_>, longer: usize, shorter: usize) -> Option<Effect> {
    let is_on = |cell: usize, line: usize| position.figure().lines_at[cell].binary_search(&line).is_ok();
    if position.gaps[longer] > position.gaps[shorter] + 1 || !position.empty_in(shorter).all(|cell| is_on(cell, longer))
    {
        return None;
    }
    let difference = match [longer, shorter].map(|line| position.puzzle.totals[line]) {
        [Total::Shared, Total::Shared] => position.totals[shorter] - position.totals[longer],
        [Total::Cell(_), _] | [_, Total::Cell(_)] => return None,
        _ => position.shortfall(longer)? - position.shortfall(shorter)?,
    };
    match position.empty_in(longer).find(|&cell| !is_on(cell, shorter)) {
        Some(cell) => Some(position.forcing(cell, difference)),
        None => (difference != 0).then(Effect::failure),
    }
}

/// The pairs of lines that share an empty cell and might be compared.
pub(crate) fn comparable_lines(position: &Position<'_>) -> impl Iterator<Item = Move> {
    let lines_at = &position.figure().lines_at;
    (0..position.gaps.len()).flat_map(move |shorter| {
        let rarest = position.empty_in(shorter).min_by_key(|&cell| lines_at[cell].len());
        let others = rarest.into_iter().flat_map(|cell| &lines_at[cell]);
        others.filter(move |&&longer| longer != shorter).map(move |&longer| Move::Compare(longer, shorter))
    })
}
