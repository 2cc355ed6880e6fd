//! Where a planned sheet's puzzles come from: a range of numbers, the same with letters, or chosen times tables.

use std::collections::HashMap;

use super::{Planner, Topic};
use crate::failure::{Failure, failure};
use crate::puzzle::{Number, Puzzle, Spec};
use crate::search::Stopped;
use crate::teach::frozen::algebra::Lifter;
use crate::teach::frozen::planned::gaps::has_total_cells;
use crate::teach::frozen::planned::range::Range;
use crate::teach::frozen::planned::traits::Trait;
use crate::teach::frozen::planned::{Sheet, Stock, Tables, Taken, Wanted};

/// So many puzzles in numbers are tried for each in letters.
const LIFTS: usize = 60;
const USUAL_FACTORS: i64 = 12;
/// Past this many cells, a question about products gets only so many steps, so that the dealing ends.
const MAX_UNLIMITED: usize = 16;
const EFFORT: u64 = 20_000_000;

/// The puzzles of one figure.
pub(super) enum Supply<'a> {
    Numbers(Stock<'a>),
    /// With the version in which each puzzle was last dealt.
    Algebra(Stock<'a>, Box<Lifter>, HashMap<String, usize>),
    Tables(Tables<'a>),
}

impl<'a> Planner<'a> {
    /// What the puzzles in numbers are to be, for each part of the sheet.
    pub(super) fn wanted_in_numbers(self, base: &Puzzle) -> Result<Vec<Wanted>, Failure> {
        match &self.planned.topic {
            Some(Topic::Equation(_)) if !self.planned.levels().is_empty() => {
                Ok(vec![Wanted::Level(if has_total_cells(&base.figure) { 1 } else { 2 }); self.planned.parts()])
            }
            _ => self.wanted(base),
        }
    }

    pub(super) fn supply(self, range: &'a Range, wanted: &[Wanted]) -> Result<Supply<'a>, Failure> {
        let stock = || Stock::new(range, wanted.to_vec(), self.shows_sum(), self.plan.seed);
        Ok(match &self.planned.topic {
            None => Supply::Numbers(stock()),
            Some(Topic::Tables(tables)) => {
                Supply::Tables(Tables::new(&range.base, self.facts(range, tables)?, wanted.len(), self.plan.seed))
            }
            Some(_) => {
                let within = self.planned.within.map_or(i64::from(i32::MAX), i64::from);
                Supply::Algebra(
                    stock(),
                    Box::new(Lifter::new(&range.base, within, self.plan.seed, self.control)?),
                    HashMap::new(),
                )
            }
        })
    }

    /// The range of chosen times tables, whose values are the other factors.
    pub(super) fn table_range(self, base: &Puzzle, tables: &[Number]) -> Result<Range, Failure> {
        let mut factors = self.plan.from.clone().unwrap_or_else(|| (1..=USUAL_FACTORS).map(Number::from).collect());
        factors.retain(|&factor| factor != 0.into() && self.planned.demands.allow(factor.numerator()));
        let all = [tables, &factors].concat();
        if tables.contains(&0.into()) {
            return Err(failure!(Invalid, "product-zero"));
        } else if let Some(&number) = all.iter().find(|number| number.powers().is_none()) {
            return Err(failure!(Limit, "limit-factoring", number));
        }
        let base =
            Spec::from(base).build_on(self.on_its_scale(base)?.scale.covering(all.clone())?.for_products(&all, 2)?)?;
        let mut values: Vec<i64> =
            factors.into_iter().map(|factor| base.scale.units(factor)).collect::<Result<_, _>>()?;
        values.sort_unstable();
        values.dedup();
        let most = self.planned.within.map(|most| base.scale.units(i64::from(most).into())).transpose()?;
        Ok(Range { base, values, bounds: most.map(|most| (-most, most)), demands: self.planned.demands.clone() })
    }

    fn facts(self, range: &Range, tables: &[Number]) -> Result<Vec<(i64, Vec<i64>)>, Failure> {
        let mut facts: Vec<(i64, Vec<i64>)> = Vec::new();
        for &number in tables {
            let table = range.base.scale.units(number)?;
            let is_allowed = |&factor: &i64| {
                let product = range.base.units_of(&range.base.product([table, factor]));
                let is_repeat = factor == table || product == Some(table) || product == Some(factor);
                product.is_some_and(|product| {
                    range.holds(product) && range.base.scale.units(range.base.number(product)).is_ok()
                }) && !(is_repeat && range.demands.without.contains(&Trait::Repeat))
            };
            let factors: Vec<i64> = range.values.iter().copied().filter(is_allowed).collect();
            if factors.is_empty() {
                return Err(failure!(Invalid, "plan-no-facts", number));
            } else if facts.iter().all(|fact| fact.0 != table) {
                facts.push((table, factors));
            }
        }
        Ok(facts)
    }

    /// The next puzzle for one part of one version, or `None` if not one was found.
    pub(super) fn take(
        self,
        supply: &mut Supply<'_>,
        (range, wanted): &(Range, Vec<Wanted>),
        (version, part): (usize, usize),
        sheet: &mut Sheet,
    ) -> Result<Option<Taken>, Stopped> {
        let is_limited = range.base.times && range.base.has_shared_sum() && range.base.clues.len() > MAX_UNLIMITED;
        let control = &if is_limited { self.control.with_effort(EFFORT) } else { self.control.clone() };
        let (stock, lifter, dealt) = match supply {
            Supply::Numbers(stock) => return stock.take(part, sheet, control),
            Supply::Tables(tables) => {
                let taken = tables.take(part, &wanted[part], control)?;
                return Ok(taken.map(|(puzzle, solution, is_repeat)| Taken {
                    puzzle,
                    solution,
                    is_on_the_sheet: is_repeat && version == 1,
                    is_on_another: is_repeat,
                }));
            }
            Supply::Algebra(stock, lifter, dealt) => (stock, lifter, dealt),
        };
        for attempt in 0..LIFTS {
            let Some(Taken { puzzle, solution, .. }) = stock.take(part, sheet, control)? else { break };
            let level = self.planned.levels().get(part).copied().unwrap_or(1);
            let lifted = match &self.planned.topic {
                Some(Topic::Equation(letters)) => {
                    lifter.equation(&range.base, &(puzzle, solution), letters[dealt.len() % letters.len()], level)
                }
                Some(Topic::Terms(letters)) => lifter.terms(&range.base, &(puzzle, solution), letters),
                _ => None,
            };
            let Some((puzzle, solution)) = lifted else { continue };
            let key = puzzle.flags().concat();
            let earlier = dealt.get(&key).copied();
            if earlier.is_none() || (earlier != Some(version) && 2 * attempt > LIFTS) {
                dealt.insert(key, version);
                return Ok(Some(Taken { puzzle, solution, is_on_the_sheet: false, is_on_another: earlier.is_some() }));
            }
        }
        Ok(None)
    }
}
