//! The methods that only ever find solutions. They work in rounds of fixed work, side by side if there are threads,
//! and the first in the list wins a tie. So no result depends on the threads.
//!
//! | Method | Suits |
//! |---|---|
//! | `dive` | short lines, as in small stars |
//! | `local` | long lines, as in squares |
//! | `sets` | many clues |
//! | `sweep` | long figures of short lines |
//! | `ring` | polygons with three cells to a side |
//! | `paired` | many lines through each cell, as in cubes |

mod dive;
mod local;
mod paired;
mod pairing;
mod ring;
mod sets;
mod subsets;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rayon::prelude::*;

use crate::search::model::reduced::Reduced;
use crate::search::model::system::System;
use crate::search::plan::{Plan, choose};
use crate::search::{Control, Stopped};

/// The most sums that are aimed for.
const MAX_SUMS: usize = 64;

/// Each open cell's value, if a method has succeeded.
type Guess = Result<Option<Vec<i64>>, Stopped>;

trait Method: Send + Sync {
    /// Works for about as long as the walker takes for so many steps, or some fixed times as long.
    fn advance(&mut self, system: &System, work: u64, control: &Control) -> Guess;
}

/// What a method is made from.
struct Task<'a> {
    system: &'a System,
    plan: Arc<Plan>,
    /// The middle ones first, where solutions are thickest. There is one at least.
    sums: Vec<i64>,
    seed: u64,
    control: &'a Control,
}

impl<'a> Task<'a> {
    fn new(reduced: &'a Reduced, seed: u64, control: &'a Control) -> Result<Option<Self>, Stopped> {
        let plan = choose::quick(reduced, control)?;
        let middle = plan.sums.0.midpoint(plan.sums.1);
        let near_middle = (0..1 << 16).map(|step| middle + if step % 2 == 0 { -step / 2 } else { step / 2 + 1 });
        let allowed = near_middle.filter(|sum| (plan.sums.0..=plan.sums.1).contains(sum) && plan.allows_sum(*sum));
        let sums: Vec<i64> = allowed.take(MAX_SUMS).collect();
        Ok((!sums.is_empty()).then_some(Self { system: &reduced.system, plan, sums, seed, control }))
    }
}

pub(crate) struct Guessers {
    methods: Vec<Box<dyn Method>>,
    /// A round of the general methods alone is too short to share out.
    has_specialists: bool,
}

impl Guessers {
    pub(crate) fn new(reduced: &Reduced, seed: u64, control: &Control) -> Result<Self, Stopped> {
        let general = |task: Task<'_>| [boxed(Some(dive::Dive::new(&task))), boxed(local::Local::new(&task))];
        let methods = Task::new(reduced, seed, control)?.into_iter().flat_map(general).flatten().collect();
        Ok(Self { methods, has_specialists: false })
    }

    /// Adds the methods that suit only some structures, and cost more to set up.
    pub(crate) fn add_specialists(&mut self, reduced: &Reduced, seed: u64, control: &Control) -> Result<(), Stopped> {
        let Some(task) = Task::new(reduced, seed, control)? else { return Ok(()) };
        let specialists = [
            boxed(ring::Ring::new(&task)),
            boxed(sweep::Sweep::new(&task)?),
            boxed(sets::Sets::new(&task)),
            boxed(paired::Paired::new(&task)?),
        ];
        self.has_specialists = specialists.iter().any(Option::is_some);
        self.methods.extend(specialists.into_iter().flatten());
        Ok(())
    }

    /// One round.
    pub(crate) fn advance(&mut self, system: &System, work: u64, control: &Control) -> Guess {
        let advance = |method: &mut Box<dyn Method>| method.advance(system, work, control);
        if !self.has_specialists {
            return self.methods.iter_mut().find_map(|method| advance(method).transpose()).transpose();
        }
        let guesses: Vec<Guess> = self.methods.par_iter_mut().map(advance).collect();
        guesses.into_iter().find_map(Result::transpose).transpose()
    }
}

fn boxed(method: Option<impl Method + 'static>) -> Option<Box<dyn Method>> {
    Some(Box::new(method?))
}
