//! A puzzle of products with a list, as the puzzle of sums that its logarithms make.

use crate::puzzle::product::Packing;
use crate::puzzle::{Number, Puzzle, Scale, Sum, Total};
use crate::search::Solution;

pub(in crate::search) struct Logs {
    /// The puzzle of sums, which has the same figure and the same solutions.
    pub(in crate::search) sums: Puzzle,
    packing: Packing,
}

impl Logs {
    /// `None` if something is given that no line can make. A product of `min` or `max` is taken as `any`.
    pub(in crate::search) fn new(puzzle: &Puzzle) -> Option<Self> {
        let packing = Packing::new(puzzle).unwrap_or_else(|| unreachable!("the list was checked when it was built"));
        let log = |units: i64| packing.log(puzzle.number(units));
        let sorted = |numbers: &[i64]| {
            let mut logs: Vec<i64> = numbers.iter().copied().map(log).collect::<Option<_>>()?;
            logs.sort_unstable();
            Some(logs.into())
        };
        let total = |total: &Total<i64>| total.number().map_or(Some(*total), |units| log(units).map(Total::Number));
        let sums = Puzzle {
            times: false,
            scale: Scale::WHOLE,
            numbers: sorted(&puzzle.numbers)?,
            addends: sorted(&puzzle.addends)?,
            totals: puzzle.totals.iter().map(total).collect::<Option<_>>()?,
            sum: puzzle.given_sum().map_or(Some(Sum::Any), |units| log(units).map(Sum::Given))?,
            clues: puzzle
                .clues
                .iter()
                .map(|clue| clue.map_or(Some(None), |units| log(units).map(Some)))
                .collect::<Option<_>>()?,
            ..puzzle.clone()
        };
        Some(Self { sums, packing })
    }

    fn units(&self, puzzle: &Puzzle, log: i64) -> i64 {
        puzzle.units_of(&self.packing.number(log)).unwrap_or_else(|| unreachable!("the scale covers every product"))
    }

    pub(in crate::search) fn number(&self, puzzle: &Puzzle, log: Number) -> Number {
        puzzle.number(self.units(puzzle, log.numerator()))
    }

    pub(in crate::search) fn solution(&self, puzzle: &Puzzle, of_sums: &Solution) -> Solution {
        Solution::new(puzzle, of_sums.units.iter().map(|&log| self.units(puzzle, log)).collect())
    }
}
