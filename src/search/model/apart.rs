//! Lines that do not cross hold different numbers, which bounds the sum where there are numbers to spare.

use super::bounds::{Bounds, Side, Sums};

/// How many first lines are tried.
const MAX_STARTS: usize = 8;

/// Two or more lines that have the shared sum, and no cell in common.
#[derive(Clone, Debug)]
pub(crate) struct Apart {
    pub(crate) lines: Vec<usize>,
    gaps: usize,
    clues: i128,
}

impl Apart {
    /// The set with most empty cells, of those that are quick to find.
    pub(crate) fn find(bounds: &Bounds<'_>) -> Option<Self> {
        let puzzle = bounds.puzzle;
        if puzzle.reuse || puzzle.uses_all_numbers() {
            return None;
        }
        let from = |first: usize| {
            let mut lines = puzzle.figure.lines_apart_from(first);
            lines.retain(|&line| puzzle.totals[line].is_shared());
            let gaps = lines.iter().map(|&line| bounds.gaps_in(line)).sum();
            let clues = lines.iter().flat_map(|&line| bounds.clues_in(line)).map(i128::from).sum();
            Self { lines, gaps, clues }
        };
        let sets = (0..puzzle.lines().len().min(MAX_STARTS)).rev().map(from);
        sets.filter(|set| set.lines.len() > 1).max_by_key(|set| set.gaps)
    }

    /// The least or the most that the lines make together.
    pub(crate) fn total(&self, side: Side, bounds: &Bounds<'_>) -> i128 {
        self.clues + bounds.extremes(side, self.gaps).map(i128::from).sum::<i128>()
    }

    pub(crate) fn sum(&self, side: Side, bounds: &Bounds<'_>) -> i64 {
        side.share(self.total(side, bounds), self.lines.len() as i128)
    }

    /// The unused numbers that a solution with one of these sums can hold, if every empty cell is on these lines.
    /// At the least sum, those are just the smallest.
    pub(crate) fn usable(&self, (low, high): Sums, bounds: &Bounds<'_>) -> Option<Vec<i64>> {
        if self.gaps != bounds.empty_cells().count() {
            return None;
        }
        let others = self.gaps.checked_sub(1)?;
        let left_for_one = |sum: i64, side: Side| {
            self.lines.len() as i128 * i128::from(sum)
                - self.clues
                - bounds.extremes(side, others).map(i128::from).sum::<i128>()
        };
        let range = left_for_one(low, Side::Most)..=left_for_one(high, Side::Least);
        Some(bounds.unused.iter().copied().filter(|&number| range.contains(&number.into())).collect())
    }
}
