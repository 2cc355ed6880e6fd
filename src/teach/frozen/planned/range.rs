//! The numbers that a planned sheet's solutions are drawn from.

use crate::puzzle::Puzzle;

/// A figure with the teacher's numbers, all in its units.
pub(crate) struct Range {
    /// As the puzzles are set, but for the cells that are given and a sum that is drawn.
    pub(crate) base: Puzzle,
    /// The values of the cells that are no line's total, in rising order, where the base takes any number.
    pub(crate) values: Vec<i64>,
    /// The least and the most that any number, total or sum may be.
    pub(crate) bounds: Option<(i64, i64)>,
}

impl Range {
    /// The last of the values where the teacher names neither them nor a bound. They count up from 0 in steps.
    pub(crate) fn usual_end(base: &Puzzle, step: i64) -> i64 {
        let totals = base.totals.iter().filter_map(|total| total.number()).chain(base.given_sum());
        let largest = base.clues.iter().flatten().copied().chain(totals).max().unwrap_or(0);
        // Addends have one digit, or are proper fractions. Numbers that may not repeat need more room.
        let steps = match (super::gaps::has_total_cells(&base.figure), base.scale.one() / step) {
            (true, 1) => 9,
            (true, in_one) => (in_one - 1).max(7),
            (false, _) => (2 * base.clues.len() as i64).max(20),
        };
        largest.max(steps.saturating_mul(step))
    }

    pub(super) fn holds(&self, value: i64) -> bool {
        self.bounds.is_none_or(|(least, most)| (least..=most).contains(&value))
    }
}
