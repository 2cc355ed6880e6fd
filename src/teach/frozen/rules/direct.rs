//! The rules that need only a subtraction.

use crate::puzzle::Total;
use crate::teach::deduce::{Effect, Move, Slate};

/// A full line gives the sum.
pub(super) fn full_line(slate: &Slate<'_>, line: usize) -> Option<Effect> {
    let total = slate.totals[line];
    match &slate.sums {
        _ if slate.gaps[line] > 0 || slate.shortfall(line) == Some(0) => None,
        _ if !slate.puzzle.totals[line].is_shared() => Some(Effect::failure()),
        Some(sums) if !sums.contains(&total) => Some(Effect::failure()),
        _ => Some(Effect::of_sums(vec![total])),
    }
}

/// A line with one empty cell gives that cell.
pub(super) fn last_cell(slate: &Slate<'_>, line: usize) -> Option<Effect> {
    if slate.gaps[line] != 1 {
        return None;
    }
    let shortfall = slate.shortfall(line)?;
    let cell = slate.empty_in(line).next()?;
    Some(slate.forcing(cell, slate.figure().sign(line, cell) * shortfall))
}

/// The last number goes in the last cell.
pub(super) fn last_number(slate: &Slate<'_>) -> Option<Effect> {
    let &[value] = &slate.unused[..] else { return None };
    if slate.empty_cells != 1 {
        return None;
    }
    let cell = slate.empty().next()?;
    Some(slate.forcing(cell, value))
}

/// Two lines that, shared cells aside, have one empty cell between them give that cell. With none, they must agree.
pub(super) fn compare(slate: &Slate<'_>, longer: usize, shorter: usize) -> Option<Effect> {
    let is_on = |cell: usize, line: usize| slate.figure().lines_at[cell].binary_search(&line).is_ok();
    if slate.gaps[longer] > slate.gaps[shorter] + 1 || !slate.empty_in(shorter).all(|cell| is_on(cell, longer)) {
        return None;
    }
    let difference = match [longer, shorter].map(|line| slate.puzzle.totals[line]) {
        [Total::Shared, Total::Shared] => slate.totals[shorter] - slate.totals[longer],
        [Total::Cell(_), _] | [_, Total::Cell(_)] => return None,
        _ => slate.shortfall(longer)? - slate.shortfall(shorter)?,
    };
    match slate.empty_in(longer).find(|&cell| !is_on(cell, shorter)) {
        Some(cell) => Some(slate.forcing(cell, difference)),
        None => (difference != 0).then(Effect::failure),
    }
}

/// The pairs of lines that share an empty cell and might be compared.
pub(crate) fn comparable_lines(slate: &Slate<'_>) -> impl Iterator<Item = Move> {
    let lines_at = &slate.figure().lines_at;
    (0..slate.gaps.len()).flat_map(move |shorter| {
        let rarest = slate.empty_in(shorter).min_by_key(|&cell| lines_at[cell].len());
        let others = rarest.into_iter().flat_map(|cell| &lines_at[cell]);
        others.filter(move |&&longer| longer != shorter).map(move |&longer| Move::Compare(longer, shorter))
    })
}
