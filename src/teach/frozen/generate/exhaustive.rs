//! Every puzzle of a small figure, which is the only proof that there are no more.

use rayon::prelude::*;

use super::candidate::Draft;
use crate::puzzle::{Puzzle, Sum};
use crate::search::{Kinds, Listing, Solution, SolveError, Stopped, count, solutions};
use crate::teach::frozen::grader::{Grade, Grader};

const MAX_OPEN_CELLS: usize = 13;
const MAX_PLACEMENTS: usize = 200_000;
/// The most sets of clues, over all the solutions that must be looked at.
const MAX_CLUE_SETS: usize = 200_000;

/// Offers every puzzle of the grader's level, until `offer` returns `false`. Returns whether it got to the end.
pub(super) fn visit(
    base: &Puzzle,
    modes: &[bool],
    grader: &Grader<'_>,
    mut offer: impl FnMut(Draft) -> Result<bool, Stopped>,
) -> Result<bool, SolveError> {
    let control = grader.control;
    let open: Vec<usize> = (0..base.clues.len()).filter(|&cell| base.clues[cell].is_none()).collect();
    if open.len() > MAX_OPEN_CELLS {
        return Ok(false);
    }
    let mut all: Vec<Solution> =
        solutions(base, Listing::All, None, control)?.take(MAX_PLACEMENTS + 1).collect::<Result<_, _>>()?;
    if all.len() > MAX_PLACEMENTS || count(base, control)?.essentially_different << open.len() > MAX_CLUE_SETS.into() {
        return Ok(false);
    }
    all.sort_unstable_by(|a, b| a.units.cmp(&b.units));

    let mut kinds = Kinds::new(&base.figure);
    // One solution stands for its kind, unless its grades came to trial.
    let mut is_settled: Vec<bool> = Vec::new();
    let mut budget = MAX_CLUE_SETS >> open.len();
    for solution in &all {
        let kind = kinds.kind_of(base.filling(&solution.units), control)?;
        if is_settled.get(kind) == Some(&true) {
            continue;
        }
        let Some(left) = budget.checked_sub(1) else { return Ok(false) };
        budget = left;
        let mut needed_trial = false;
        for &shows_sum in modes {
            let sets = ClueSets { base, open: &open, solution, shows_sum };
            let grades = sets.grades(&all, grader)?;
            needed_trial |= grades.iter().any(|grade| grade.needed_trial);
            let is_minimal =
                |set: usize| (0..open.len()).all(|bit| set >> bit & 1 == 0 || grades[set ^ 1 << bit].level.is_none());
            for set in (0..grades.len()).filter(|&set| grades[set].level == Some(grader.level) && is_minimal(set)) {
                if !offer(Draft { puzzle: grader.posed(sets.puzzle(set)), solution: solution.units.clone() })? {
                    return Ok(false);
                }
            }
        }
        if kind == is_settled.len() {
            is_settled.push(!needed_trial);
        }
    }
    Ok(true)
}

/// The sets of clues for one solution, each a bit mask over the open cells.
struct ClueSets<'a> {
    base: &'a Puzzle,
    open: &'a [usize],
    solution: &'a Solution,
    shows_sum: bool,
}

impl ClueSets<'_> {
    fn puzzle(&self, set: usize) -> Puzzle {
        let mut clues = self.base.clues.clone();
        for (_, &cell) in self.open.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1) {
            clues[cell] = Some(self.solution.units[cell]);
        }
        self.base.with(clues, if self.shows_sum { Sum::Given(self.solution.sum_units) } else { Sum::Any })
    }

    fn grades(&self, all: &[Solution], grader: &Grader<'_>) -> Result<Vec<Grade>, Stopped> {
        let mut is_ambiguous = vec![false; 1 << self.open.len()];
        for other in all
            .iter()
            .filter(|&other| other != self.solution && (!self.shows_sum || other.sum_units == self.solution.sum_units))
        {
            let agreeing =
                self.open.iter().enumerate().filter(|&(_, &cell)| other.units[cell] == self.solution.units[cell]);
            is_ambiguous[agreeing.map(|(bit, _)| 1 << bit).sum::<usize>()] = true;
        }
        for set in (0..is_ambiguous.len()).rev() {
            is_ambiguous[set] |= (0..self.open.len()).any(|bit| is_ambiguous[set | 1 << bit]);
        }
        let grade = |(set, is_ambiguous)| {
            if is_ambiguous {
                Ok(Grade::default())
            } else {
                grader.grade(&grader.posed(self.puzzle(set)), &self.solution.units)
            }
        };
        is_ambiguous.into_par_iter().enumerate().map(grade).collect()
    }
}
