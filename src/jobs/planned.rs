//! The part of an order that makes it a planned sheet.

use super::failure::Unmet;
use super::{Failure, Front, Order};
use crate::language::{Voice, phrase};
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
            phrase!("plan-example")
        } else if self.mix && !self.is_planned() {
            phrase!("plan-mix")
        } else {
            return Ok(());
        };
        Err(self.voice(front).refusal(&clash))
    }

    fn plan(&self, front: Front) -> Result<Plan, Failure> {
        Ok(Plan {
            seed: self.seed,
            levels: self.levels(),
            within: self.within,
            from: self.listed_from(front)?,
            give: self.give.clone(),
            denominator: self.denominator,
            count: self.count,
            versions: self.versions.unwrap_or(1),
            mix: self.mix,
            shows_sum: self.show_sum != Some(false),
        })
    }

    pub(super) fn check_plan(&self, bases: &[Puzzle], front: Front, control: &Control) -> Result<(), Failure> {
        self.plan(front)?.check(bases, control).map_err(|why| failure(why, self.voice(front)))
    }

    pub(super) fn deal_planned(&self, bases: &[Puzzle], front: Front, control: &Control) -> Result<Deal, Failure> {
        let first = &bases[0];
        let planned = self.plan(front)?.deal(bases, control).map_err(|why| failure(why, self.voice(front)))?;
        let mut notes = Vec::new();
        if planned.repeated > 0 {
            notes.push(first.say(&phrase!("plan-repeated", count = planned.repeated)));
        }
        if planned.shared > 0 {
            notes.push(first.say(&phrase!("plan-shared", count = planned.shared)));
        }
        let cut_short = |stopped: Stopped| {
            let reason = phrase!("plan-stopped", why = stopped.phrase(), count = planned.puzzles.len());
            self.voice(front).unmet(Unmet::TooFew(Some(stopped)), reason.into(), &[])
        };
        let shortfall = planned.stopped.map(cut_short);
        Ok((planned.puzzles, notes, shortfall))
    }
}

fn failure(why: Unplanned, voice: Voice) -> Failure {
    match why {
        Unplanned::Mistake(error) => voice.invalid(error),
        Unplanned::Unsolved(error) => voice.unsolved(error),
        Unplanned::NoSuchLevel(reason) => voice.unmet(Unmet::NoSuchLevel, reason.into(), &[]),
        Unplanned::NoneFound(reason) => voice.unmet(Unmet::Undecided(Stopped::Effort), reason.into(), &[]),
    }
}
