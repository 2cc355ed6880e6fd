//! The part of an order that makes it a planned sheet.

use super::{Failure, Front, Order};
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::search::{Control, Stopped};
use crate::teach::{Dealt, Plan, Unplanned};

/// A handout's puzzles, clauses about them, and why there are too few.
pub(super) type Deal = (Vec<Dealt>, Vec<String>, Option<Failure>);

impl Order {
    /// Does any field make it a planned sheet?
    pub fn is_planned(&self) -> bool {
        !self.level.is_empty() || self.within.is_some() || self.give.is_some() || self.denominator.is_some()
    }

    pub(super) fn levels(&self) -> Vec<u8> {
        let mut levels = if self.level.is_empty() && self.give.is_none() { vec![2] } else { self.level.clone() };
        levels.sort_unstable();
        levels.dedup();
        levels
    }

    pub(super) fn check_clashes(&self, front: Front) -> Result<(), Failure> {
        let clash = if self.give.is_some() && !self.level.is_empty() {
            phrase!("plan-clash", flag = "--give", other = "--level")
        } else if self.is_planned() && self.vary_numbers {
            phrase!("plan-clash", flag = "--vary-numbers", other = "--level")
        } else if self.options.example && !self.level.contains(&1) {
            phrase!("plan-example", flags = front.has_flags())
        } else if self.mix && !self.is_planned() {
            phrase!("plan-mix")
        } else {
            return Ok(());
        };
        Err(Failure::Refused(clash.to_string()))
    }

    fn plan(&self, front: Front) -> Result<Plan, Failure> {
        Ok(Plan {
            seed: self.seed,
            levels: self.levels(),
            within: self.within,
            from: self.listed_from()?,
            give: self.give.clone(),
            denominator: self.denominator,
            count: self.count,
            versions: self.versions.unwrap_or(1),
            mix: self.mix,
            shows_sum: self.show_sum != Some(false),
            flags: front.has_flags(),
        })
    }

    pub(super) fn check_plan(&self, bases: &[Puzzle], front: Front, control: &Control) -> Result<(), Failure> {
        self.plan(front)?.check(bases, control).map_err(|why| failure(why, &bases[0]))
    }

    pub(super) fn deal_planned(&self, bases: &[Puzzle], front: Front, control: &Control) -> Result<Deal, Failure> {
        let first = &bases[0];
        let planned = self.plan(front)?.deal(bases, control).map_err(|why| failure(why, first))?;
        let mut notes = Vec::new();
        for (id, count) in [("plan-repeated", planned.repeated), ("plan-shared", planned.shared)] {
            if count > 0 {
                notes.push(first.say(&phrase!(id, count)));
            }
        }
        let cut_short = |stopped: Stopped| {
            let reason = first.say(&phrase!("plan-stopped", why = stopped.phrase(), count = planned.puzzles.len()));
            too_few(Some(stopped), reason, first)
        };
        let shortfall = planned.stopped.map(cut_short);
        Ok((planned.puzzles, notes, shortfall))
    }
}

pub(super) fn too_few(stopped: Option<Stopped>, reason: String, puzzle: &Puzzle) -> Failure {
    Failure::Unmet { stopped, text: puzzle.say(&phrase!("order-too-few", reason = &reason)), reason }
}

fn failure(why: Unplanned, puzzle: &Puzzle) -> Failure {
    let (id, stopped, reason) = match why {
        Unplanned::Mistake(error) => return error.into(),
        Unplanned::Unsolved(error) => return error.into(),
        Unplanned::NoSuchLevel(reason) => ("order-no-level", None, puzzle.say(&reason)),
        Unplanned::NoneFound(reason) => ("undecided", Some(Stopped::Effort), puzzle.say(&reason)),
    };
    Failure::Unmet { stopped, text: puzzle.say(&phrase!(id, reason = &reason)), reason }
}
