//! The fast path of a count: several nodes of the search tree at a time, with no branch on any of them.
//!
//! It counts just what the walker would, and the tests compare the two. It needs the sum first, at most 24 free
//! cells, and values within a span of 128, or of 32 if some are listed more than once (up to 8 times).
//!
//! `program` compiles a plan, `schedule` decides which nodes come next, `nodes` works on them, and a `backend` has
//! one processor's instructions.

mod backend;
mod nodes;
mod program;
mod schedule;
#[cfg(test)]
mod tests;

use crate::search::model::system::System;
use crate::search::plan::Plan;
use crate::search::{Control, Stopped};
use backend::{Backend, Plain, Widest};
use program::Program;
use schedule::Schedule;

/// Takes one solution's values.
type Visit<'a> = dyn FnMut(&[i64]) -> Result<(), Stopped> + 'a;

pub(crate) struct Lanes {
    schedule: Schedule,
    vectors: Option<Widest>,
}

impl Lanes {
    /// `None` if the plan does not suit.
    pub(crate) fn new(system: &System, plan: &Plan, goal: usize, with_vectors: bool) -> Option<Self> {
        let schedule = Schedule::new(system, Program::new(system, plan, goal)?);
        Some(Self { schedule, vectors: if with_vectors { Widest::detect() } else { None } })
    }

    /// A measure of the time taken so far, which is the same for every back end.
    pub(crate) fn work(&self) -> u64 {
        self.schedule.work
    }

    /// Counts below some prefixes that have one sum, and all end just before the same free cell.
    /// Where numbers repeat, the solutions go to `visit` instead.
    pub(crate) fn count(
        &mut self,
        prefixes: &[Vec<i64>],
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<u64, Stopped> {
        match self.vectors {
            Some(cpu) => self.schedule.count(cpu, prefixes, visit, control),
            None => self.schedule.count(Plain, prefixes, visit, control),
        }
    }
}

#[cfg(test)]
const NO_VECTORS: &str =
    "this processor has no AVX2, so the test would prove nothing; leave it out with `--skip vector`";

#[cfg(test)]
pub(in crate::search) fn assert_vectors() {
    assert!(Widest::detect().is_some(), "{NO_VECTORS}");
}
