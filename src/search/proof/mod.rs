//! Short proofs that a puzzle has no solution. Each is a value that holds its evidence, and its sentence is made from that.
//!
//! The search decides whether there is a solution. A proof is looked for only afterwards, and only to give the reason.

mod limit;
mod reckoning;
#[cfg(test)]
mod tests;
mod words;

use super::model::bounds::{Bounds, Side};
use super::model::reduced::Reduced;
use super::model::structure::Structure;
use super::{Control, Solution};
use crate::puzzle::{Puzzle, Sum, Total};
use limit::{Bound, Limit};
use reckoning::{Elimination, Reckoning};

#[derive(Clone, Debug)]
pub(super) enum Proof {
    /// These clues hold one value, of which there are fewer copies, or none.
    Clues { cells: Vec<usize>, value: i64, copies: usize },
    /// A line cannot make its own total, which is known.
    OwnTotal { total: i64, limit: Limit },
    /// The sum is known in two ways, which differ.
    TwoSums(KnownSum, KnownSum),
    /// The sum is known, and some line cannot make it.
    Misfit(KnownSum, Limit),
    /// The least that the sum can be is above the most.
    Crossed([Bound; 2]),
    /// The sums cancel out, and what is left is not 0.
    Contradiction(Reckoning),
    /// All cancels out but the difference of two cells, which may not hold the same number.
    Equal([usize; 2], Reckoning),
}

#[derive(Clone, Debug)]
pub(super) enum KnownSum {
    Given(i64),
    Combined(Reckoning),
}

impl KnownSum {
    /// A total, and how many sums make it.
    fn ratio(&self) -> (i128, i128) {
        match self {
            Self::Given(sum) => ((*sum).into(), 1),
            Self::Combined(reckoning) => (reckoning.total, reckoning.sums),
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        let ((a, b), (c, d)) = (self.ratio(), other.ratio());
        a.checked_mul(d).zip(c.checked_mul(b)).is_some_and(|(mine, theirs)| mine != theirs)
    }
}

impl Proof {
    /// The plainest proof there is, if any is short.
    pub(super) fn find(puzzle: &Puzzle, control: &Control) -> Option<Self> {
        let bounds = match Bounds::new(puzzle) {
            Ok(bounds) => bounds,
            Err(value) => {
                let copies = puzzle.copies_of(value);
                let holders = (0..puzzle.clues.len()).filter(|&cell| puzzle.clues[cell] == Some(value));
                return Some(Self::Clues { cells: holders.take(copies + 1).collect(), value, copies });
            }
        };
        let given = puzzle.given_sum().map(KnownSum::Given);
        let (plain, sumless): (Vec<_>, Vec<_>) =
            Reckoning::full_lines(&bounds).chain(Reckoning::cover(&bounds)).partition(|plain| plain.sums > 0);
        let plain = plain.into_iter().map(KnownSum::Combined);
        let known: Vec<KnownSum> = given.into_iter().chain(plain).collect();
        (0..puzzle.lines().len())
            .find_map(|line| Self::from_own_total(line, &bounds))
            .or_else(|| sumless.into_iter().find(|cover| cover.total != 0).map(Self::Contradiction))
            .or_else(|| Self::from_known_sums(&known, &bounds))
            .or_else(|| Self::from_bounds(&bounds))
            .or_else(|| Self::by_elimination(known.first(), &bounds, control))
    }

    fn from_own_total(line: usize, bounds: &Bounds<'_>) -> Option<Self> {
        let total = match bounds.puzzle.totals[line] {
            Total::Shared => return None,
            Total::Number(total) => total,
            Total::Cell(cell) => bounds.puzzle.clues[cell]?,
        };
        Limit::of_one_line(line, total, bounds).map(|limit| Self::OwnTotal { total, limit })
    }

    fn from_known_sums(known: &[KnownSum], bounds: &Bounds<'_>) -> Option<Self> {
        let first = known.first()?;
        let misfit = |limit| Self::Misfit(first.clone(), limit);
        let clash = known.iter().find(|other| other.differs_from(first));
        Limit::of_all_numbers(first.ratio(), bounds)
            .map(misfit)
            .or_else(|| clash.map(|other| Self::TwoSums(first.clone(), other.clone())))
            .or_else(|| Limit::of_lines(first.ratio(), bounds).map(misfit))
    }

    fn from_bounds(bounds: &Bounds<'_>) -> Option<Self> {
        let [floors, ceilings] = Side::BOTH.map(|side| Bound::all(bounds, side));
        for floor in &floors {
            if let Some(ceiling) = ceilings.iter().find(|ceiling| ceiling.sum < floor.sum) {
                return Some(Self::Crossed([floor.clone(), ceiling.clone()]));
            }
        }
        None
    }

    fn by_elimination(known: Option<&KnownSum>, bounds: &Bounds<'_>, control: &Control) -> Option<Self> {
        let mut elimination = Elimination::new(bounds, control)?;
        if let Some(reckoning) = elimination.contradiction() {
            return Some(Self::Contradiction(reckoning));
        }
        let sums: Vec<KnownSum> = known.cloned().into_iter().chain(elimination.sum().map(KnownSum::Combined)).collect();
        let by_parity = || Some(Self::Misfit(sums.first()?.clone(), Limit::of_parity(sums[0].ratio(), bounds)?));
        let equal_cells = || {
            let listed = Some(bounds.puzzle).filter(|puzzle| !puzzle.is_unlisted())?;
            let cells = Reduced::new(Structure::new(listed)?, control).ok()?.equal_cells()?;
            let (cells, reckoning) =
                Reckoning::near_twins(bounds).or_else(|| Some((cells, elimination.difference(cells)?)))?;
            Some(Self::Equal(cells, reckoning))
        };
        Self::from_known_sums(&sums, bounds).or_else(equal_cells).or_else(by_parity)
    }
}

/// Why no sum is beyond a solution's, if the puzzle asks for the least or the greatest and there is a short reason.
pub(crate) fn why_extreme(puzzle: &Puzzle, solution: &Solution) -> Option<String> {
    let side = match puzzle.sum {
        _ if puzzle.times || puzzle.is_algebra() => return None,
        Sum::Min => Side::Least,
        Sum::Max => Side::Most,
        _ => return None,
    };
    let bounds = Bound::all(&Bounds::new(puzzle).ok()?, side);
    bounds.into_iter().find(|bound| puzzle.number(bound.sum) == solution.sum()).map(|bound| bound.as_reason(puzzle))
}

/// Sets of lines, each with how often it counts, that leave no empty cell or only one. The first gives the sum, if any does.
pub(crate) fn telling_lines(puzzle: &Puzzle, control: &Control) -> Vec<Vec<(usize, i64)>> {
    let Ok(bounds) = Bounds::new(puzzle) else { return Vec::new() };
    let Some(mut elimination) = Elimination::new(&bounds, control) else { return Vec::new() };
    let sum = elimination.sum();
    sum.into_iter()
        .chain(bounds.empty_cells().filter_map(|cell| elimination.cell(cell)))
        .map(|reckoning| reckoning.lines)
        .collect()
}
