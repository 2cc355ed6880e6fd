//! The step to take where the rules stop: a free choice, or what only a search shows.

use std::cmp::Reverse;

use super::reason::Reason;
use crate::search::{Control, Solution, Space, Stopped, another, find};
use crate::teach::deduce::{Slate, Subject};

/// The search steps spent on whether one candidate works. The explanation is true whatever comes of it.
const TRIAL_EFFORT: u64 = 200_000;
/// With no more candidates than this, each is tried.
const MAX_CANDIDATES: usize = 16;

/// The cells, and the sum if it is open, with the most natural to choose first.
fn subjects(slate: &Slate<'_>) -> Vec<Subject> {
    let mut cells: Vec<usize> = slate.empty().collect();
    cells.sort_by_cached_key(|&cell| {
        let lines = &slate.figure().lines_at[cell];
        (
            slate.candidates(cell).len(),
            lines.iter().map(|&line| slate.gaps[line]).min().unwrap_or(usize::MAX),
            Reverse(lines.len()),
        )
    });
    let mut subjects: Vec<Subject> = cells.into_iter().map(Subject::Cell).collect();
    if let Some(sums) = slate.sums.as_ref().filter(|sums| sums.len() > 1) {
        let fewer = subjects.first().is_some_and(|best| best.candidates(slate).len() <= sums.len());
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
    slate: &Slate<'_>,
    solution: &Solution,
    space: &mut Space,
    control: &Control,
) -> Result<Option<Reason>, Stopped> {
    // Totals are left to follow from their addends.
    let is_total =
        |cell: &usize| slate.figure().lines_at[*cell].iter().any(|&line| slate.figure().sign(line, *cell) < 0);
    let fewest_gaps = |cell: &usize| slate.figure().lines_at[*cell].iter().map(|&line| slate.gaps[line]).min();
    let Some(cell) = slate.empty().min_by_key(|cell| (is_total(cell), fewest_gaps(cell))) else { return Ok(None) };
    let (subject, value) = (Subject::Cell(cell), solution.units[cell]);
    let is_free = space.choose(cell, value, control)?;
    Ok(Some(if is_free {
        Reason::Choose { subject, value, among: 0, workable: Vec::new() }
    } else {
        Reason::Search(subject, value)
    }))
}

/// What a search shows of the next cell, on a slate that has one solution.
pub(super) fn searched(slate: &Slate<'_>, solution: &Solution) -> Option<Reason> {
    subjects(slate).first().map(|&subject| Reason::Search(subject, value_in(solution, subject)))
}

/// A free choice, or `None` if it is proved that the slate has only this solution.
/// The solution is replaced by one that agrees with the choice.
pub(super) fn choose(slate: &Slate<'_>, solution: &mut Solution, control: &Control) -> Result<Option<Reason>, Stopped> {
    let bounded = control.with_effort(TRIAL_EFFORT);
    let other = match another(&slate.remaining(), &solution.units, &bounded) {
        Ok(None) => return Ok(None),
        Ok(Some(other)) => Some(Solution::new(slate.puzzle, other)),
        Err(Stopped::Effort) => None,
        Err(stopped) => return Err(stopped),
    };
    for subject in subjects(slate) {
        let candidates = subject.candidates(slate);
        let mut workable: Vec<Solution> = [solution.clone()].into_iter().chain(other.clone()).collect();
        for &value in candidates.iter().filter(|_| candidates.len() <= MAX_CANDIDATES) {
            if workable.iter().all(|known| value_in(known, subject) != value) {
                let mut trial = slate.clone();
                trial.apply(&subject.keeping(slate, vec![value]));
                match find(&trial.remaining(), &bounded) {
                    Err(Stopped::Effort) => {}
                    found => workable.extend(found?),
                }
            }
        }
        workable.sort_by_key(|known| value_in(known, subject));
        workable.dedup_by_key(|known| value_in(known, subject));
        if workable.len() > 1 || other.is_none() {
            let values: Vec<i64> = workable.iter().map(|known| value_in(known, subject)).collect();
            *solution = workable.swap_remove(0);
            return Ok(Some(Reason::Choose { subject, value: values[0], among: candidates.len(), workable: values }));
        }
    }
    Ok(None)
}
