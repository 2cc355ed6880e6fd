//! The range of a sheet whose lines multiply: `--within` bounds every product, and `--from` gives the factors.

use super::{Dealt, Planner};
use crate::failure::{Failure, failure};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Number, Puzzle, Spec};
use crate::search::{SolveError, Stopped, needs_positives, solve, with_extreme_sum};
use crate::teach::frozen::planned::range::Range;

/// The search's steps for telling at once that there is no solution.
const EFFORT: u64 = 5_000_000;
/// Where lines share the product, its candidates are sieved up to this.
const MAX_SHARED: i64 = 100_000;

impl Planner<'_> {
    /// What a teacher might not expect of the factors that were asked for.
    pub(super) fn on_signs(self, bases: &[Puzzle], dealt: &[Dealt]) -> Vec<Phrase> {
        let from = self.plan.from.as_deref().filter(|_| bases.iter().any(Puzzle::multiplies)).unwrap_or_default();
        let mut notes = Vec::new();
        if from.contains(&0.into()) {
            notes.push(phrase!("plan-no-zero"));
        }
        if from.iter().any(|&factor| factor < 0.into()) && dealt.iter().any(|dealt| needs_positives(&dealt.puzzle)) {
            notes.push(phrase!("plan-positive"));
        }
        notes
    }

    pub(super) fn factor_range(self, asked: &Puzzle) -> Result<Range, Failure> {
        let base = with_extreme_sum(asked, self.control)?;
        let figure = base.figure_name();
        let (within, denominator) = (self.planned.within.map(i64::from), self.planned.denominator);
        let is_sieved = base.has_shared_sum() && !base.lists_only_addends();
        let within = within.or_else(|| Range::usual_product(&base).filter(|_| is_sieved && self.plan.from.is_none()));
        if is_sieved && within > Some(MAX_SHARED) {
            return Err(failure!(Limit, "plan-wide", figure, most = MAX_SHARED));
        }
        let mut factors = match &self.plan.from {
            Some(from) => from.clone(),
            None if base.takes_any_number() => Range::usual_factors(&base, within, denominator),
            None => Vec::new(),
        };
        factors.retain(|&factor| factor != 0.into() && self.planned.demands.allow(factor.numerator()));
        if let Some(&number) = factors.iter().find(|factor| factor.powers().is_none()) {
            return Err(failure!(Limit, "limit-factoring", number));
        } else if base.has_shared_sum() && factors.iter().any(|&factor| factor < 0.into()) {
            return Err(failure!(Invalid, "plan-negative-factors", figure));
        }
        let scale = self.on_its_scale(&base)?.scale;
        let all: Vec<Number> = factors.iter().copied().chain(base.clues().into_iter().flatten()).collect();
        let scale = if factors.is_empty() { scale } else { scale.for_products(&all, base.figure.most_factors())? };
        let base = Spec::from(&base).build_on(scale)?;
        let mut values: Vec<i64> =
            factors.into_iter().map(|factor| base.scale.units(factor)).collect::<Result<_, _>>()?;
        values.sort_unstable();
        values.dedup();
        let most = within.map(|most| base.scale.units(most.into())).transpose()?;
        if let Some(most) = most {
            let least = least_needed(&base, &values);
            if least > base.exact(most) {
                return Err(self.out_of_range(asked, least.ceil().to_string()));
            }
            values.retain(|value| value.abs() <= most);
        }
        if base.takes_any_number() && values.is_empty() {
            return Err(failure!(Invalid, "plan-few", figure, count = base.clues.len()));
        }
        match solve(&base, None, &self.control.with_effort(EFFORT)) {
            Ok(_) | Err(SolveError::Undecided(Stopped::Effort)) => Ok(Range {
                base,
                values,
                bounds: most.map(|most| (-most, most)),
                demands: self.planned.demands.clone(),
            }),
            Err(error) => Err(error.into()),
        }
    }
}

/// How far the range must reach: for what is given, and for the products when no factor is 1.
fn least_needed(base: &Puzzle, factors: &[i64]) -> num_rational::BigRational {
    let one = base.scale.one();
    let smallest = factors.iter().map(|factor| factor.abs()).filter(|&size| size != one).min().unwrap_or(one);
    let size = |clue: &Option<i64>| base.exact(clue.unwrap_or(smallest).abs());
    let mut sizes: Vec<_> = base.clues.iter().map(size).collect();
    for (total, line) in base.figure.totals_upwards().unwrap_or_default() {
        if base.clues[total].is_none() {
            sizes[total] = base.lines()[line].iter().map(|&cell| &sizes[cell]).product();
        }
    }
    let given = base.given().chain(base.numbers.iter().chain(base.addends.iter()).copied());
    sizes.into_iter().chain(given.map(|units| base.exact(units.abs()))).max().unwrap_or_default()
}
