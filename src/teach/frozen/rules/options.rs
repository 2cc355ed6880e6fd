//! The rules about which numbers can still go where.

use std::collections::BTreeMap;

use crate::teach::deduce::ways::line_equation;
use crate::teach::deduce::{Effect, Slate};

/// A cell with one candidate takes it.
pub(super) fn last_candidate(slate: &Slate<'_>, cell: usize) -> Option<Effect> {
    match slate.candidates(cell) {
        _ if slate.values[cell].is_some() || slate.puzzle.is_unlisted() => None,
        [] => Some(Effect::failure()),
        [value] => Some(Effect::placing(vec![(cell, *value)])),
        _ => None,
    }
}

/// A number that must be used, and fits in only as many places as it has copies, goes there.
pub(super) fn only_place(slate: &Slate<'_>, value: i64) -> Option<Effect> {
    let copies = Some(slate.copies_left(value)).filter(|&copies| copies > 0 && slate.puzzle.uses_all_numbers())?;
    let places: Vec<(usize, i64)> =
        slate.empty().filter(|&cell| slate.allows(cell, value)).map(|cell| (cell, value)).take(copies + 1).collect();
    match places.len().cmp(&copies) {
        std::cmp::Ordering::Less => Some(Effect::failure()),
        std::cmp::Ordering::Equal => Some(Effect::placing(places)),
        std::cmp::Ordering::Greater => None,
    }
}

/// The numbers that might have few enough places.
pub(crate) fn scarce_numbers(slate: &Slate<'_>) -> Vec<i64> {
    let open_to_all = slate.empty().filter(|&cell| slate.narrowed[cell].is_none()).count();
    let scarce = slate
        .unused
        .iter()
        .zip(&slate.copies)
        .filter(|&(_, &copies)| slate.puzzle.uses_all_numbers() && open_to_all <= copies);
    scarce.map(|(&value, _)| value).collect()
}

/// A line's empty cells keep only the numbers that are part of some way to complete it.
pub(super) fn line_options(slate: &Slate<'_>, line: usize) -> Option<Effect> {
    line_equation(slate, line).filter(|equation| equation.terms.len() > 1)?.effect(slate)
}

/// The unfinished lines, in groups from the fewest empty cells up.
pub(super) fn lines_by_gaps(slate: &Slate<'_>) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (line, &gaps) in
        slate.gaps.iter().enumerate().filter(|&(line, &gaps)| gaps > 1 && slate.shortfall(line).is_some())
    {
        groups.entry(gaps).or_default().push(line);
    }
    groups.into_values().collect()
}
