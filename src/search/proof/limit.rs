//! What keeps lines from making a sum.

use num_integer::Integer;

use crate::search::model::apart::Apart;
use crate::search::model::bounds::{Bounds, Side};
use crate::search::model::parity::Parity;
use crate::search::model::structure::Structure;

#[derive(Clone, Debug)]
pub(crate) enum Limit {
    /// Every number is a multiple of this.
    Multiples(i64),
    /// The line's one empty cell would need this value, which is not to be had.
    Gap {
        line: usize,
        cell: usize,
        needed: i64,
    },
    Bound(Bound),
    /// Whatever the line holds, it makes `least` and some whole number of steps.
    LineSteps {
        line: usize,
        least: i64,
        step: i64,
    },
    /// All the lines added together make `least` and some whole number of steps.
    TotalSteps {
        least: i128,
        step: i128,
    },
    Parity(Parity),
}

/// The least or the most that the sum can be.
#[derive(Clone, Debug)]
pub(crate) struct Bound {
    pub(super) side: Side,
    pub(super) sum: i64,
    pub(super) basis: Basis,
}

#[derive(Clone, Debug)]
pub(super) enum Basis {
    /// A line, and what it holds at that extreme.
    Line(usize, Vec<i64>),
    /// The first of these numbers must be on some line, which can do no better than to hold the others with it.
    Outlier(Vec<i64>),
    /// What all the lines make together.
    Total(i128),
    /// Lines that do not cross, and what they make together.
    Apart(Vec<usize>, i128),
}

impl Bound {
    /// The bounds on one side, the plainest first.
    pub(super) fn all(bounds: &Bounds<'_>, side: Side) -> Vec<Self> {
        if bounds.sharing() == 0 || bounds.puzzle.is_unlisted() {
            return Vec::new();
        }
        let mut all = vec![Self::of_line(bounds.tightest_line(side).0, side, bounds)];
        if let Some(addends) = bounds.line_with_outlier(side) {
            all.push(Self { side, sum: addends.iter().sum(), basis: Basis::Outlier(addends) });
        }
        let total = bounds.extreme_total(side);
        all.push(Self { side, sum: side.share(total, bounds.sharing()), basis: Basis::Total(total) });
        if let Some(apart) = Apart::find(bounds) {
            let (sum, total) = (apart.sum(side, bounds), apart.total(side, bounds));
            all.push(Self { side, sum, basis: Basis::Apart(apart.lines, total) });
        }
        all
    }

    fn of_line(line: usize, side: Side, bounds: &Bounds<'_>) -> Self {
        let addends: Vec<i64> = bounds.extreme_line(line, side).collect();
        Self { side, sum: addends.iter().sum(), basis: Basis::Line(line, addends) }
    }

    fn excludes(&self, sum: i128) -> bool {
        if self.side == Side::Least { sum < self.sum.into() } else { sum > self.sum.into() }
    }
}

impl Limit {
    /// Why no numbers at all add up to `total / sums`.
    pub(super) fn of_all_numbers((total, sums): (i128, i128), bounds: &Bounds<'_>) -> Option<Self> {
        let one = bounds.puzzle.scale.one();
        let shared = bounds.puzzle.numbers.iter().fold(0, |shared, number| shared.gcd(number));
        // "Whole numbers" is the plainer reason, where it is one.
        let steps = [one, shared].into_iter().filter(|&step| shared > 0 && shared % step == 0);
        steps.into_iter().find(|&step| total % sums != 0 || total / sums % i128::from(step) != 0).map(Self::Multiples)
    }

    /// Why some line cannot make it.
    pub(super) fn of_lines((total, sums): (i128, i128), bounds: &Bounds<'_>) -> Option<Self> {
        if total % sums != 0 || bounds.puzzle.is_unlisted() {
            return None;
        }
        let sum = total / sums;
        let mut all_bounds = Side::BOTH.into_iter().flat_map(|side| Bound::all(bounds, side));
        let bound = all_bounds.find(|bound| bound.excludes(sum)).map(Self::Bound);
        let Some(sum) = i64::try_from(sum).ok().filter(|sum| sum.unsigned_abs() < 1 << 62) else { return bound };
        let mut lines = bounds.puzzle.figure.sharing();
        let step = bounds.step_of_numbers();
        (lines.clone().find_map(|line| Self::gap(line, sum, bounds)))
            .or(bound)
            .or_else(|| lines.find_map(|line| Self::line_steps(line, sum, step, bounds)))
            .or_else(|| Self::total_steps(sum, bounds))
    }

    /// Why some lines together cannot make it, by odd and even.
    pub(super) fn of_parity((total, sums): (i128, i128), bounds: &Bounds<'_>) -> Option<Self> {
        let sum = i64::try_from(total / sums).ok().filter(|_| total % sums == 0 && !bounds.puzzle.is_unlisted())?;
        // The reason must hold for all the numbers, and not only for those that the search kept.
        let structure = Structure { unused: bounds.unused.clone(), ..Structure::new(bounds.puzzle)? };
        Parity::against(&structure, sum).map(Self::Parity)
    }

    /// Why one line cannot make a total.
    pub(super) fn of_one_line(line: usize, total: i64, bounds: &Bounds<'_>) -> Option<Self> {
        if bounds.puzzle.is_unlisted() && bounds.gaps_in(line) > 0 {
            return None;
        }
        let bound = || {
            Side::BOTH
                .into_iter()
                .map(|side| Bound::of_line(line, side, bounds))
                .find(|bound| bound.excludes(total.into()))
        };
        Self::gap(line, total, bounds)
            .or_else(|| bound().map(Self::Bound))
            .or_else(|| Self::line_steps(line, total, bounds.step_of_numbers(), bounds))
    }

    fn gap(line: usize, sum: i64, bounds: &Bounds<'_>) -> Option<Self> {
        let puzzle = bounds.puzzle;
        let cell = *puzzle.lines()[line].iter().find(|&&cell| puzzle.clues[cell].is_none())?;
        let needed = sum - bounds.clues_in(line).sum::<i64>();
        let is_lacking = bounds.gaps_in(line) == 1 && bounds.unused.binary_search(&needed).is_err();
        is_lacking.then_some(Self::Gap { line, cell, needed })
    }

    fn line_steps(line: usize, sum: i64, step: i64, bounds: &Bounds<'_>) -> Option<Self> {
        let least: i64 = bounds.extreme_line(line, Side::Least).sum();
        (step > 0 && (sum - least) % step != 0).then_some(Self::LineSteps { line, least, step })
    }

    fn total_steps(sum: i64, bounds: &Bounds<'_>) -> Option<Self> {
        let (least, step) = (bounds.extreme_total(Side::Least), bounds.step_of_total()?);
        let needed = bounds.sharing() * i128::from(sum);
        ((needed - least) % step != 0).then_some(Self::TotalSteps { least, step })
    }
}
