//! What to say when a range or a demand cannot be met. Each change is tried before it is advised.

use super::{Pile, Planned, Planner};
use crate::failure::{ErrorKind, Failure, failure};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Number, Puzzle, Spec};
use crate::search::{Listing, Solution, SolveError, Stopped, solutions};
use crate::teach::Plan;
use crate::teach::frozen::planned::gaps::has_total_cells;
use crate::teach::frozen::planned::range::Range;
use crate::teach::frozen::planned::traits::{Demands, Trait};

/// The search's steps for one trial, and for a proof.
const EFFORT: u64 = 20_000_000;
const USUAL_RANGES: [u32; 5] = [10, 20, 100, 1000, 10_000];
/// With more solutions or more values than this, they are not all looked at.
const MAX_LOOKED_AT: usize = 200_000;
const MAX_VALUES: usize = 201;

impl Planner<'_> {
    /// Deals one puzzle of each level.
    pub(super) fn trial(self, base: &Puzzle, planned: &Planned, from: Option<Vec<Number>>) -> Result<(), Failure> {
        let plan = &Plan { count: 1, versions: 1, from, ..self.plan.clone() };
        let planner = Planner { plan, planned, control: &self.control.with_effort(EFFORT), advises: false };
        let bases = std::slice::from_ref(base);
        planner.deal_into(&mut Pile::default(), bases, &planner.prepared(bases)?)
    }

    fn trial_within(self, base: &Puzzle, within: u32) -> Result<(), Failure> {
        self.trial(base, &Planned { within: Some(within), ..self.planned.clone() }, self.plan.from.clone())
    }

    fn wider(self, base: &Puzzle, than: u32) -> Option<u32> {
        USUAL_RANGES.into_iter().find(|&within| within > than && self.trial_within(base, within).is_ok())
    }

    /// The figure is known to need at least so much.
    pub(super) fn out_of_range(self, base: &Puzzle, least: String) -> Failure {
        let figure = base.figure_name();
        let within = self.planned.within.unwrap_or_default().to_string();
        let untried = failure!(Invalid, "plan-range-least", figure = &figure, within = &within, least = &least);
        let Some(first) = least.parse().ok().filter(|_| self.advises) else { return untried };
        match self.trial_within(base, first) {
            Ok(()) => failure!(Invalid, "plan-range", figure, within, least),
            Err(never) if never.kind == ErrorKind::NoSolution => never,
            Err(_) => match self.wider(base, first) {
                Some(wider) => failure!(Invalid, "plan-range-wider", figure, within, wider = wider.to_string()),
                None => untried,
            },
        }
    }

    pub(super) fn level_not_found(self, base: &Puzzle, level: u8) -> Failure {
        let wider = self.planned.within.filter(|_| self.advises).and_then(|within| self.wider(base, within));
        let advice = match wider {
            Some(wider) => phrase!("works-within", within = wider.to_string()),
            None => phrase!("works-unknown-level"),
        };
        failure!(NoneFound, "plan-none-found", figure = base.figure_name(), level = i64::from(level), advice)
    }

    /// Nothing was found that meets the demands. It is refused if it is proved that nothing does.
    pub(super) fn unmet_demands(self, base: &Puzzle, range: &Range) -> Failure {
        let figure = base.figure_name();
        let asked = as_flags(&self.planned.demands);
        let advice = self.advises.then(|| self.what_works(base)).flatten().unwrap_or_else(|| phrase!("works-unknown"));
        if is_plainly_impossible(range) || self.no_solution_meets(range) {
            failure!(Invalid, "plan-traits-none", figure, asked, advice)
        } else {
            failure!(NoneFound, "plan-traits-unfound", figure, asked, advice)
        }
    }

    fn what_works(self, base: &Puzzle) -> Option<Phrase> {
        let Planned { within, demands, .. } = self.planned;
        if base.takes_any_number() {
            let end = i64::from(within.unwrap_or(9).min(1000));
            let start =
                [(Trait::Negative, -end), (Trait::Zero, 0)].into_iter().find(|each| demands.with.contains(&each.0));
            if let Some((_, start)) = start
                && self.trial(base, self.planned, Some((start..=end).map(Number::from).collect())).is_ok()
            {
                return Some(phrase!("works-from", from = format!("{start}..{end}")));
            } else if let Some(wider) = self.wider(base, within.unwrap_or(0)) {
                return Some(phrase!("works-within", within = wider.to_string()));
            }
        } else if let Ok(unlisted) = Spec::from(base).with_any_numbers().build()
            && self.trial(&unlisted, self.planned, None).is_ok()
        {
            return Some(phrase!("works-any"));
        }
        demands.all().find_map(|dropped| {
            let kept = |traits: &[Trait]| traits.iter().copied().filter(|&each| each != dropped).collect();
            let demands = Demands { with: kept(&demands.with), without: kept(&demands.without) };
            self.trial(base, &Planned { demands, ..self.planned.clone() }, self.plan.from.clone()).ok()?;
            Some(phrase!("works-without", word = dropped.word()))
        })
    }

    /// Goes through every solution, if there are few.
    fn no_solution_meets(self, range: &Range) -> bool {
        let Some(listed) = with_a_list(range) else { return false };
        let all = match solutions(&listed, Listing::All, None, &self.control.with_effort(EFFORT)) {
            Ok(all) => all,
            Err(error) => return matches!(error, SolveError::NoSolution(_)),
        };
        let is_unfit = |(nth, solution): (usize, Result<_, Stopped>)| {
            nth < MAX_LOOKED_AT && solution.is_ok_and(|solution: Solution| !range.admits(&solution.units))
        };
        all.enumerate().all(is_unfit)
    }
}

fn as_flags(demands: &Demands) -> String {
    let mut flags = Vec::new();
    for (flag, traits) in [("--with", &demands.with), ("--without", &demands.without)] {
        let words: Vec<&str> = traits.iter().map(|each| each.word()).collect();
        flags.extend((!words.is_empty()).then(|| format!("{flag} {}", words.join(","))));
    }
    flags.join(" ")
}

/// Do the numbers alone rule it out?
pub(super) fn is_plainly_impossible(range: &Range) -> bool {
    let Range { base, demands, .. } = range;
    let least = range.numbers().min().unwrap_or(0);
    let is_missing = |wanted: &Trait| match wanted {
        Trait::Negative => least >= 0,
        Trait::Zero => least > 0 || base.times,
        Trait::Repeat => {
            !base.takes_any_number()
                && !base.reuse
                && [&base.numbers, &base.addends].iter().all(|list| list.is_sorted_by(|a, b| a < b))
        }
        Trait::Carry => base.scale.one() == 1 && range.bounds.is_some_and(|(_, most)| most < 10),
    };
    let must_be_used = base.numbers.iter().filter(|_| base.uses_all_numbers());
    demands.with.iter().any(is_missing)
        || !base.clues.iter().flatten().chain(must_be_used).all(|&value| demands.allow(value))
}

/// A puzzle among whose solutions are all that the range could give.
fn with_a_list(range: &Range) -> Option<Puzzle> {
    let base = &range.base;
    if !base.takes_any_number() {
        return Some(base.clone());
    }
    let has_totals = has_total_cells(&base.figure);
    let clues = base.figure.addend_cells().filter_map(|cell| base.clues[cell]);
    let numbers = range.values.iter().copied().chain(clues).map(|units| base.number(units));
    let spec = Spec::from(base).with_numbers(numbers).any_totals(has_totals);
    let listed = spec.reuse(range.may_repeat()).build_on(base.scale).ok()?;
    (range.values.len() <= MAX_VALUES && listed.scale == base.scale).then_some(listed)
}
