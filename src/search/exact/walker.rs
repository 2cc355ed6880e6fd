//! The exact search: a depth-first walk over a plan, which can pause, resume, and start from any prefix.

use std::sync::Arc;

pub(crate) use super::state::Start;
use super::state::State;
use crate::search::model::system::System;
use crate::search::plan::{Plan, Rung};
use crate::search::{Control, Stopped};

/// The steps between two looks at the clock.
const STRIDE: u64 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Every rung down to the goal has a value.
    Reached,
    Exhausted,
    Paused,
}

#[derive(Clone)]
pub(crate) struct Walker {
    plan: Arc<Plan>,
    state: State,
    /// The rungs that have values. The walk never goes back above `floor`.
    depth: usize,
    floor: usize,
    goal: usize,
    /// The rung at `depth` has not been opened yet.
    arriving: bool,
    pub(crate) work: u64,
}

impl Walker {
    pub(crate) fn new(system: &System, plan: Arc<Plan>, start: Start, control: &Control) -> Self {
        let state = State::new(system, &plan, start, control.strategy.dense);
        Self { goal: plan.rungs.len(), plan, state, depth: 0, floor: 0, arriving: true, work: 0 }
    }

    pub(crate) fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// Each variable's value, after [`Event::Reached`].
    pub(crate) fn values(&self) -> &[i64] {
        &self.state.values
    }

    /// The values of the rungs taken.
    pub(crate) fn prefix(&self) -> impl Iterator<Item = i64> {
        self.prefix_from(0)
    }

    pub(crate) fn prefix_from(&self, depth: usize) -> impl Iterator<Item = i64> {
        self.plan.rungs[depth..self.depth].iter().map(|rung| self.state.values[rung.variable])
    }

    /// Starts again, to walk down to `goal` below a prefix that a walk of the same plan has reached.
    pub(crate) fn restart(&mut self, prefix: &[i64], goal: usize) {
        let is_kept = |&(rung, &value): &(&Rung, &i64)| self.state.values[rung.variable] == value;
        let kept = self.plan.rungs[..self.depth].iter().zip(prefix).take_while(is_kept).count();
        for depth in kept..self.depth {
            self.state.leave(&self.plan.rungs[depth], depth);
        }
        for (depth, (rung, &value)) in self.plan.rungs.iter().zip(prefix).enumerate().skip(kept) {
            let is_entered = self.state.enter(&self.plan, rung, depth, self.state.slot_of(rung, value));
            debug_assert!(is_entered, "a walk of this plan has reached the prefix");
        }
        (self.depth, self.floor, self.goal, self.arriving) = (prefix.len(), prefix.len(), goal, true);
    }

    /// Walks to the next goal. `false` means that there are no more.
    pub(crate) fn next(&mut self, control: &Control) -> Result<bool, Stopped> {
        Ok(self.advance(u64::MAX, control)? == Event::Reached)
    }

    /// Walks to the next goal, but pauses when its work reaches `until`.
    pub(crate) fn advance(&mut self, until: u64, control: &Control) -> Result<Event, Stopped> {
        let (plan, state) = (&*self.plan, &mut self.state);
        loop {
            if self.work >= until {
                return Ok(Event::Paused);
            }
            self.work += 1;
            if self.work.is_multiple_of(STRIDE) {
                control.check()?;
            }
            if self.depth < self.goal {
                let rung = &plan.rungs[self.depth];
                if self.arriving {
                    state.open(plan, rung, self.depth);
                }
                self.arriving = false;
                if let Some(slot) = state.next_candidate(rung, self.depth) {
                    self.arriving = state.enter(plan, rung, self.depth, slot);
                    self.depth += usize::from(self.arriving);
                    continue;
                }
            } else if std::mem::take(&mut self.arriving) {
                return Ok(Event::Reached);
            }
            if self.depth == self.floor {
                return Ok(Event::Exhausted);
            }
            self.depth -= 1;
            state.leave(&plan.rungs[self.depth], self.depth);
        }
    }
}
