//! The rules about which numbers can still go where.

use std::collections::BTreeMap;

use crate::teach::deduce::ways::line_equation;
use crate::teach::deduce::{Effect, Position};

/// A cell with one candidate takes it.
pub(super) fn last_candidate(position: &Position<'_>, cell: usize) -> Option<Effect> {
    match position.candidates(cell) {
        _ if position.values[cell].is_some() || position.puzzle.is_unlisted() => None,
        [] => Some(Effect::failure()),
        [value] => Some(Effect::placing(vec![(cell, *value)])),
        _ => None,
    }
}

/// A number that must be used, and fits in only as many places as it has copies, goes there.
pub(super) fn only_place(position: &Position<'_>, value: i64) -> Option<Effect> {
    let copies =
        Some(position.copies_left(value)).filter(|&copies| copies > 0 && position.puzzle.uses_all_numbers())?;
    let places: Vec<(usize, i64)> = position
        .empty()
        .filter(|&cell| position.allows(cell, value))
        .map(|cell| (cell, value))
        .take(copies + 1)
        .collect();
    match places.len().cmp(&copies) {
        std::cmp::Ordering::Less => Some(Effect::failure()),
        std::cmp::Ordering::Equal => Some(Effect::placing(places)),
        std::cmp::Ordering::Greater => None,
    }
}

/// The numbers that might have few enough places.
pub(crate) fn scarce_numbers(position: &Position<'_>) -> Vec<i64> {
    let open_to_all = position.empty().filter(|&cell| position.narrowed[cell].is_none()).count();
    let scarce = position
        .unused
        .iter()
        .zip(&position.copies)
        .filter(|&(_, &copies)| position.puzzle.uses_all_numbers() && open_to_all <= copies);
    scarce.map(|(&value, _)| value).collect()
}

/// A line's empty cells keep only the numbers that are part of some way to complete it.
pub(super) fn line_options(position: &Position<'_>, line: usize) -> Option<Effect> {
    line_equation(position, line).filter(|equation| equation.terms.len() > 1)?.effect(position)
}

/// The unfinished lines, in groups from the fewest empty cells up.
pub(super) fn lines_by_gaps(position: &Position<'_>) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (line, &gaps) in
        position.gaps.iter().enumerate().filter(|&(line, &gaps)| gaps > 1 && position.shortfall(line).is_some())
    {
        groups.entry(gaps).or_default().push(line);
    }
    groups.into_values().collect()
}
