//! From a teacher's words for the numbers to a range, or to why the figure does not fit in it.

use super::Planner;
use crate::failure::{Failure, failure};
use crate::puzzle::{Number, Puzzle, Spec, Sum};
use crate::search::{SolveError, Stopped, find, free_cells, solve, with_extreme_sum};
use crate::teach::frozen::planned::gaps::has_total_cells;
use crate::teach::frozen::planned::least_total;
use crate::teach::frozen::planned::range::Range;

/// The most values to build from, and the most to search among.
const MAX_BUILT: i64 = 1_000_000;
const MAX_SEARCHED: i64 = 10_000;
/// The search's steps for telling at once that a range is too small.
const EFFORT: u64 = 5_000_000;

impl Planner<'_> {
    pub(super) fn range(self, asked: &Puzzle) -> Result<Range, Failure> {
        let base = self.on_its_scale(&with_extreme_sum(asked, self.control)?)?;
        let one = base.scale.one();
        let step = one / i64::from(self.planned.denominator.unwrap_or(1).max(1));
        let most = self.planned.within.map(|most| base.scale.units(i64::from(most).into())).transpose()?;
        let mut values: Vec<i64> = match &self.plan.from {
            Some(from) => from.iter().map(|&number| base.scale.units(number)).collect::<Result<_, _>>()?,
            None if base.takes_any_number() => self.counted(&base, most, step)?,
            None => Vec::new(),
        };
        values.sort_unstable();
        values.dedup();
        values.retain(|&value| self.planned.demands.allow(value));
        let given = base
            .clues
            .iter()
            .flatten()
            .copied()
            .chain(base.given_sum())
            .chain(base.numbers.iter().chain(base.addends.iter()).copied());
        let given: Vec<i64> = given.chain(base.totals.iter().filter_map(|total| total.number())).collect();
        let has_negatives = values.iter().chain(&given).any(|&value| value < 0);
        let bounds = most.map(|most| (if has_negatives { -most } else { 0 }, most));
        let mut range = Range { base, values, bounds, demands: self.planned.demands.clone() };
        let Some(most) = most else {
            self.check_solvable(&range)?;
            return Ok(range);
        };
        let needed = given.iter().map(|value| i128::from(value.abs())).chain(self.least_needed(&range, step)?).max();
        if let Some(needed) = needed.filter(|&needed| needed > i128::from(most)) {
            return Err(self.out_of_range(asked, (needed as u128).div_ceil(one as u128).to_string()));
        }
        range.values.retain(|value| value.abs() <= most);
        self.check_solvable(&range)?;
        Ok(range)
    }

    /// The base, with units that cover all the plan's numbers, and with fractions as a school writes them.
    pub(super) fn on_its_scale(self, base: &Puzzle) -> Result<Puzzle, Failure> {
        let part = self.planned.denominator.map(|denominator| Number::fraction(1, denominator.into())).transpose()?;
        let scale = base.scale.covering(self.plan.from.iter().flatten().copied().chain(part))?;
        if let Some(denominator) = self.planned.denominator.filter(|&denominator| scale.one() != i64::from(denominator))
        {
            let denominator = i64::from(denominator);
            let needed = scale.one().to_string();
            return Err(failure!(Invalid, "plan-denominator", denominator, needed));
        }
        Spec::from(base).build_on(scale.for_school(self.planned.denominator))
    }

    fn counted(self, base: &Puzzle, most: Option<i64>, step: i64) -> Result<Vec<i64>, Failure> {
        let steps = most.unwrap_or_else(|| Range::usual_end(base, step)) / step;
        let limit = if has_total_cells(&base.figure) { MAX_BUILT } else { MAX_SEARCHED };
        if steps > limit {
            return Err(failure!(Limit, "plan-wide", figure = base.figure_name(), most = limit));
        }
        Ok((0..=steps).map(|nth| nth * step).collect())
    }

    /// How far the range must reach, if that is known: for addends that are not 0, or else for different numbers.
    fn least_needed(self, range: &Range, step: i64) -> Result<Option<i128>, Stopped> {
        let nearest = range.values.iter().map(|value| value.abs()).filter(|&size| size > 0).min().unwrap_or(step);
        let has_both_signs = range.values.first() < Some(&0) && range.values.last() > Some(&0);
        if range.base.takes_any_number() && has_total_cells(&range.base.figure) {
            return Ok(if has_both_signs { Some(nearest.into()) } else { least_total(range, nearest) });
        } else if range.base.sum != Sum::Any
            || !range.base.has_shared_sum()
            || range.base.lists_only_addends()
            || has_both_signs
        {
            return Ok(None);
        }
        // Counted values stop at the bound, so the least sum is looked for among more of them.
        let cells = range.base.clues.len() as i64;
        let values = if self.plan.from.is_some() {
            range.values.clone()
        } else {
            (0..=4 * cells).map(|nth| nth * step).filter(|&value| range.demands.allow(value)).collect()
        };
        let listed = Range { values, bounds: None, ..range.clone() }.listed();
        if listed.numbers.len() < listed.clues.len() && !listed.reuse {
            return Ok(None);
        }
        let nearest_zero = if listed.numbers.last() <= Some(&0) { Sum::Max } else { Sum::Min };
        match find(&listed.with(listed.clues.clone(), nearest_zero), &self.control.with_effort(EFFORT)) {
            Ok(least) => {
                Ok(least.map(|least| i128::from(least.sum_units) * if nearest_zero == Sum::Max { -1 } else { 1 }))
            }
            Err(Stopped::Effort) => Ok(None),
            Err(stopped) => Err(stopped),
        }
    }

    fn check_solvable(self, range: &Range) -> Result<(), Failure> {
        let base = &range.base;
        if base.takes_any_number() && free_cells(base, self.control)?.is_none() {
            solve(base, None, self.control)?;
        }
        let may_repeat = has_total_cells(&base.figure);
        if base.takes_any_number() && range.listed().numbers.len() < if may_repeat { 1 } else { base.clues.len() } {
            let figure = base.figure_name();
            let count = base.clues.len();
            return Err(failure!(Invalid, "plan-few", figure, count));
        }
        if base.takes_any_number() && may_repeat {
            let largest = range.values.iter().map(|value| value.abs()).max().unwrap_or(0);
            if let (None, Some(total)) = (range.bounds, least_total(range, largest)) {
                base.scale.units(base.number(total.try_into().unwrap_or(i64::MAX)))?;
            }
            return Ok(());
        }
        match solve(&range.listed(), None, &self.control.with_effort(EFFORT)) {
            Ok(_) | Err(SolveError::Undecided(Stopped::Effort)) => Ok(()),
            Err(SolveError::NoSolution(proof)) if base.takes_any_number() && !may_repeat => {
                let reason = proof.to_string();
                Err(failure!(NoSuchLevel, "plan-different", figure = base.figure_name(), reason))
            }
            Err(error) => Err(error.into()),
        }
    }
}
