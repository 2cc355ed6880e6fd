//! The dealer of planned sheets: puzzles by level, in a teacher's range.

mod advice;
mod factors;
mod numbers;
mod possible;
mod supply;
#[cfg(test)]
mod tests;

use super::{Dealt, Difficulty, Handout, Plan};
use crate::failure::{ErrorKind, Failure, failure};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Number, Puzzle};
use crate::search::{Control, Solution};
use crate::teach::frozen::grader::Grader;
use crate::teach::frozen::planned::range::Range;
use crate::teach::frozen::planned::traits::{Demands, Trait, to_decimals};
use crate::teach::frozen::planned::{Sheet, Wanted};
use crate::teach::route::products;

const MAX_CELLS: usize = 400;

/// Each field means what the flag with its name does.
#[derive(Clone, Debug)]
pub(crate) struct Planned {
    pub(crate) aim: Aim,
    pub(crate) within: Option<u32>,
    pub(crate) denominator: Option<u32>,
    pub(crate) mix: bool,
    pub(crate) demands: Demands,
    pub(crate) topic: Option<Topic>,
}

/// What a sheet is about, if not just its numbers. Each has at least one letter or table.
#[derive(Clone, Debug)]
pub(crate) enum Topic {
    Terms(Vec<char>),
    Equation(Vec<char>),
    Tables(Vec<Number>),
}

/// What decides which cells are given.
#[derive(Clone, Debug)]
pub(crate) enum Aim {
    /// In rising order, and at least one.
    Levels(Vec<u8>),
    /// The cells' names, as they were typed.
    Given(String),
}

/// The dealer at work on one plan.
#[derive(Clone, Copy)]
struct Planner<'a> {
    plan: &'a Plan,
    planned: &'a Planned,
    control: &'a Control,
    /// Whether a failure is worth trying other plans for.
    advises: bool,
}

/// What is dealt so far.
#[derive(Default)]
struct Pile {
    /// By version, and then by level and by figure.
    puzzles: Vec<Dealt>,
    /// How many stand earlier on their own sheet.
    repeated: usize,
    /// How many others are in an earlier version.
    shared: usize,
}

impl Planned {
    /// In the figure's own numbers, with nothing more asked.
    pub(crate) fn at(aim: Aim) -> Self {
        Self { aim, within: None, denominator: None, mix: false, demands: Demands::default(), topic: None }
    }

    pub(crate) fn levels(&self) -> &[u8] {
        match &self.aim {
            Aim::Levels(levels) => levels,
            Aim::Given(_) => &[],
        }
    }

    pub(super) fn parts(&self) -> usize {
        self.levels().len().max(1)
    }

    pub(super) fn validate(&self, plan: &Plan, base: &Puzzle) -> Result<(), Failure> {
        let hides_sum = plan.show_sum == Some(false) && base.has_shared_sum();
        if base.clues.len() > MAX_CELLS {
            Err(failure!(Limit, "plan-large", most = MAX_CELLS))
        } else if self.levels().iter().any(|level| !(1..=3).contains(level)) {
            Err(failure!(Invalid, "plan-levels"))
        } else if hides_sum && self.levels().iter().any(|&level| level < 3) {
            Err(failure!(Invalid, "plan-sum-shown"))
        } else {
            self.validate_topic(base, hides_sum)
        }
    }

    fn validate_topic(&self, base: &Puzzle, hides_sum: bool) -> Result<(), Failure> {
        let name = base.builtin_name().filter(|_| base.lines().len() == base.figure.builtin_lines).unwrap_or_default();
        let is_bare = base.takes_any_number() && base.given().next().is_none() && self.demands.with.is_empty();
        match &self.topic {
            Some(Topic::Tables(_)) if !(is_bare && base.times && (name == "bond:2" || name.starts_with("table:"))) => {
                Err(failure!(Invalid, "plan-tables"))
            }
            None | Some(Topic::Tables(_)) => Ok(()),
            Some(_) if base.times => Err(failure!(Invalid, "product-expression")),
            Some(_) if !base.takes_any_number() => {
                Err(failure!(Invalid, "plan-clash", flag = "--algebra", other = "--numbers"))
            }
            Some(Topic::Equation(_)) if hides_sum => {
                Err(failure!(Invalid, "plan-clash", flag = "--algebra equation", other = "--show-sum no"))
            }
            Some(_) => Ok(()),
        }
    }

    pub(super) fn check(&self, plan: &Plan, bases: &[Puzzle], control: &Control) -> Result<(), Failure> {
        let planner = Planner { plan, planned: self, control, advises: false };
        planner.prepared(bases)?;
        // The numbers alone do not tell whether these can be had, nor whether a range has the right factors.
        let is_demanding = self.demands.all().any(|each| matches!(each, Trait::Carry | Trait::Repeat));
        for base in
            bases.iter().filter(|base| is_demanding || self.topic.is_some() || (base.times && self.within.is_some()))
        {
            planner.trial(base, self, plan.from.clone())?;
        }
        Ok(())
    }

    /// If it is cut short, it keeps only whole versions, unless the first is unfinished.
    pub(super) fn deal(&self, plan: &Plan, bases: &[Puzzle], control: &Control) -> Result<Handout, Failure> {
        let planner = Planner { plan, planned: self, control, advises: true };
        let prepared = planner.prepared(bases)?;
        let mut pile = Pile::default();
        let mut shortfall = None;
        match planner.deal_into(&mut pile, bases, &prepared) {
            Err(Failure { kind: ErrorKind::Undecided(stopped), .. }) if !pile.puzzles.is_empty() => {
                let dealt = pile.puzzles.len();
                let each = plan.count * self.parts() * bases.len();
                pile.puzzles.truncate(if dealt < each { dealt } else { dealt - dealt % each });
                let why = phrase!("plan-stopped", why = stopped.phrase(), count = pile.puzzles.len());
                shortfall = Some(Failure::new(ErrorKind::TooFew(Some(stopped)), why));
            }
            dealt => dealt?,
        }
        if self.mix {
            pile.puzzles.sort_by_key(|dealt| (dealt.version, dealt.base));
        }
        let mut notes = pile.notes();
        notes.extend(planner.on_signs(bases, &pile.puzzles));
        Ok(Handout { notes, puzzles: pile.puzzles, shortfall })
    }
}

impl Pile {
    fn notes(&self) -> Vec<Phrase> {
        let mut notes = Vec::new();
        if self.repeated > 0 {
            notes.push(phrase!("plan-repeated", count = self.repeated));
        }
        if self.shared > 0 {
            notes.push(phrase!("plan-shared", count = self.shared));
        }
        notes
    }
}

impl Planner<'_> {
    fn shows_sum(self) -> bool {
        self.plan.show_sum != Some(false)
    }

    fn prepared(self, bases: &[Puzzle]) -> Result<Vec<(Range, Vec<Wanted>)>, Failure> {
        let mut prepared = Vec::new();
        for base in bases {
            let range = match &self.planned.topic {
                Some(Topic::Tables(tables)) => self.table_range(base, tables)?,
                _ if base.times => self.factor_range(base)?,
                _ => self.range(base)?,
            };
            let has_columns =
                !base.times && to_decimals(range.base.scale).is_some() && range.numbers().all(|value| value >= 0);
            if !has_columns && range.demands.all().any(|each| each == Trait::Carry) {
                return Err(failure!(Invalid, "plan-carry"));
            } else if advice::is_plainly_impossible(&range) {
                return Err(self.unmet_demands(base, &range));
            }
            let wanted = self.wanted_in_numbers(&range.base)?;
            prepared.push((range, wanted));
        }
        Ok(prepared)
    }

    fn deal_into(self, pile: &mut Pile, bases: &[Puzzle], prepared: &[(Range, Vec<Wanted>)]) -> Result<(), Failure> {
        let Self { plan, planned, control, .. } = self;
        let mut stocks = Vec::new();
        for (range, wanted) in prepared {
            stocks.push(self.supply(range, wanted)?);
        }
        let all = plan.size(stocks.len());
        let mut sheets: Vec<Sheet> = Vec::new();
        for version in 1..=plan.versions {
            for part in 0..planned.parts() {
                if part == 0 || !planned.mix {
                    sheets = stocks.iter().map(|_| Sheet::default()).collect();
                }
                let level = planned.levels().get(part).copied();
                for base in (0..stocks.len()).flat_map(|base| std::iter::repeat_n(base, plan.count)) {
                    let Some(taken) =
                        self.take(&mut stocks[base], &prepared[base], (version, part), &mut sheets[base])?
                    else {
                        if planned.topic.is_some() {
                            return Err(failure!(NoneFound, "plan-none-of-topic", figure = bases[base].figure_name()));
                        }
                        return Err(self.none_found(&bases[base], &prepared[base].0, &prepared[base].1[part]));
                    };
                    pile.repeated += usize::from(taken.is_on_the_sheet);
                    pile.shared += usize::from(taken.is_on_another && !taken.is_on_the_sheet);
                    let grade = match taken.puzzle.times {
                        _ if !taken.puzzle.figure.lettering().is_empty() => {
                            [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                                [usize::from(level.unwrap_or(2)) - 1]
                        }
                        true => products::grade(&taken.puzzle, &taken.solution, control)?,
                        false => {
                            let graded =
                                Grader::new(Difficulty::Hard, control).grade(&taken.puzzle, &taken.solution)?;
                            graded.level.unwrap_or(Difficulty::Beyond)
                        }
                    };
                    let solution = Solution::new(&taken.puzzle, taken.solution);
                    pile.puzzles.push(Dealt { puzzle: taken.puzzle, solution, base, grade, level, version });
                    control.report(pile.puzzles.len() as u64, all as u64);
                }
            }
        }
        Ok(())
    }

    fn none_found(self, base: &Puzzle, range: &Range, wanted: &Wanted) -> Failure {
        let undemanding = Planned { demands: Demands::default(), ..self.planned.clone() };
        if self.advises && !range.demands.is_empty() && self.trial(base, &undemanding, self.plan.from.clone()).is_ok() {
            return self.unmet_demands(base, range);
        }
        let figure = range.base.figure_name();
        match wanted {
            Wanted::Level(level) => self.level_not_found(base, *level),
            Wanted::Given(given) if self.never_fixes(&range.base, given) => {
                failure!(Invalid, "plan-give-open", figure)
            }
            Wanted::Given(_) => failure!(NoneFound, "plan-none-given", figure),
        }
    }
}
