//! The numbers that a planned sheet's solutions are drawn from.

use super::gaps::has_total_cells;
use super::traits::{Demands, Trait};
use crate::puzzle::{Number, Puzzle};
use crate::search::Dice;

/// A figure with the teacher's numbers, all in its units.
#[derive(Clone)]
pub(crate) struct Range {
    /// As the puzzles are set, but for the cells that are given and a sum that is drawn.
    pub(crate) base: Puzzle,
    /// The values of the cells that are no line's total, in rising order, where the base takes any number.
    pub(crate) values: Vec<i64>,
    /// The least and the most that any number, total or sum may be.
    pub(crate) bounds: Option<(i64, i64)>,
    pub(crate) demands: Demands,
}

impl Range {
    /// The last of the values where the teacher names neither them nor a bound. They count up from 0 in steps.
    pub(crate) fn usual_end(base: &Puzzle, step: i64) -> i64 {
        let totals = base.totals.iter().filter_map(|total| total.number()).chain(base.given_sum());
        let largest = base.clues.iter().flatten().copied().chain(totals).max().unwrap_or(0);
        // Addends have one digit, or are proper fractions. Numbers that may not repeat need more room.
        let steps = match (has_total_cells(&base.figure), base.scale.one() / step) {
            (true, 1) => 9,
            (true, in_one) => (in_one - 1).max(7),
            (false, _) => (2 * base.clues.len() as i64).max(20),
        };
        largest.max(steps.saturating_mul(step))
    }

    /// Where lines share a product and the teacher names no bound: one that leaves a choice of products.
    pub(crate) fn usual_product(base: &Puzzle) -> Option<i64> {
        let given = base.sum().map(Number::numerator);
        base.takes_any_number().then(|| given.unwrap_or(if base.clues.len() < 9 { 144 } else { 10_000 }))
    }

    /// Where lines multiply and the teacher names no factors: the times tables, or further if the range allows that.
    pub(crate) fn usual_factors(base: &Puzzle, within: Option<i64>, denominator: Option<u32>) -> Vec<Number> {
        if let Some(bottom) = denominator.map(i64::from) {
            return (1..2 * bottom).filter_map(|top| Number::fraction(top, bottom).ok()).collect();
        }
        let fixed = base.given().map(|units| units.abs() / base.scale.one());
        let last = match (within, base.figure.most_factors()) {
            (Some(within), _) if base.has_shared_sum() => within,
            (Some(within), _) => within.isqrt().max(12).min(within),
            (None, ..=2) => 12,
            (None, ..=4) => 9,
            (None, _) => 4,
        };
        // A product that is given may have larger divisors.
        let divisors = fixed
            .filter(|&fixed| fixed <= 10_000)
            .flat_map(|fixed| (last + 1..=fixed).filter(move |factor| fixed % factor == 0));
        (1..=last).chain(divisors).map(Number::from).collect()
    }

    pub(crate) fn holds(&self, value: i64) -> bool {
        self.bounds.is_none_or(|(least, most)| (least..=most).contains(&value))
    }

    /// All that is given, listed or drawn from.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        let listed = self.base.numbers.iter().chain(self.base.addends.iter());
        listed.chain(&self.values).copied().chain(self.base.given())
    }

    /// Is a solution within the bounds, with all that is demanded?
    pub(crate) fn admits(&self, solution: &[i64]) -> bool {
        let is_in_bounds = solution.iter().chain([&self.base.sum_in(solution)]).all(|&value| self.holds(value));
        is_in_bounds && self.demands.are_met_by(&self.base, solution)
    }

    /// Where lines share a sum, a sheet wants different numbers unless it asks for a repeat.
    pub(crate) fn may_repeat(&self) -> bool {
        has_total_cells(&self.base.figure) || self.demands.with.contains(&Trait::Repeat)
    }

    /// Is a solution admitted, with its drawn cells among the values, and all different if they must be?
    pub(super) fn offers(&self, solution: &[i64]) -> bool {
        let may_repeat = self.may_repeat();
        let is_offered = |cell: usize| {
            let copies = || solution.iter().filter(|&&value| value == solution[cell]).count();
            self.values.binary_search(&solution[cell]).is_ok() && (may_repeat || copies() == 1)
        };
        self.base.figure.addend_cells().all(|cell| self.base.clues[cell].is_some() || is_offered(cell))
            && self.admits(solution)
    }

    /// One of some choices. Where repeats are unwanted, it is the next that is not taken.
    pub(super) fn pick(&self, choices: &[i64], is_taken: impl Fn(i64) -> bool, dice: &mut Dice) -> Option<i64> {
        choices.first()?;
        let (before, after) = choices.split_at(dice.below(choices.len()));
        let may_repeat = !self.demands.without.contains(&Trait::Repeat);
        after.iter().chain(before).copied().find(|&choice| may_repeat || !is_taken(choice))
    }
}
