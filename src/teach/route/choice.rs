//! The step to take where the rules stop: a free choice, or what only a search shows.

use std::cmp::Reverse;

use super::reason::Reason;
use crate::search::{Control, Solution, Space, Stopped};
use crate::teach::deduce::{Position, Subject};

/// The cells, and the sum if it is open, with the most natural to choose first.
fn subjects(position: &Position<'_>) -> Vec<Subject> {
    let mut cells: Vec<usize> = position.empty().collect();
    cells.sort_by_cached_key(|&cell| {
        let lines = &position.figure().lines_at[cell];
        (
            position.candidates(cell).len(),
            lines.iter().map(|&line| position.gaps[line]).min().unwrap_or(usize::MAX),
            Reverse(lines.len()),
        )
    });
    let mut subjects: Vec<Subject> = cells.into_iter().map(Subject::Cell).collect();
    if let Some(sums) = position.sums.as_ref().filter(|sums| sums.len() > 1) {
        let fewer = subjects.first().is_some_and(|best| best.candidates(position).len() <= sums.len());
        subjects.insert(usize::from(fewer), Subject::Sum);
    }
    subjects
}

fn value_in(solution: &Solution, subject: Subject) -> i64 {
    match subject {
        Subject::Sum => solution.sum_units,
        Subject::Cell(cell) => solution.units[cell],
    }
}

/// With any numbers: the next cell takes its value in the solution, as a choice if it could have had another.
pub(super) fn of_any(
    position: &Position<'_>,
    solution: &Solution,
    space: &mut Space,
    control: &Control,
) -> Result<Option<Reason>, Stopped> {
    // Totals are left to follow from their addends.
    let fewest_gaps = |cell: &usize| position.figure().lines_at[*cell].iter().map(|&line| position.gaps[line]).min();
    let Some(cell) = position.empty().min_by_key(|cell| (position.figure().is_total(*cell), fewest_gaps(cell))) else {
        return Ok(None);
    };
    let value = solution.units[cell];
    Ok(Some(if space.choose(cell, value, control)? {
        Reason::Free(cell, value)
    } else {
        Reason::Search(Subject::Cell(cell), value)
    }))
}

/// What a search shows of the next cell, on a position that has one solution.
pub(super) fn searched(position: &Position<'_>, solution: &Solution) -> Option<Reason> {
    subjects(position).first().map(|&subject| Reason::Search(subject, value_in(solution, subject)))
}
