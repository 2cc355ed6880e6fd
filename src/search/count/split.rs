//! The one split of a count that threads and shards share: the prefixes of the search tree at some depth, in order.

use std::sync::{Mutex, PoisonError};

use crate::search::exact::walker::Walker;
use crate::search::{Control, Stopped};

/// The most free steps in a prefix. A tree that is still narrow there is a chain, and not worth splitting.
const MAX_CHOICES: usize = 48;
/// Threads take prefixes in about this many helpings.
const HELPINGS: u64 = 256;
/// A count gets a prefix for each so many of its estimated steps, up to a limit.
const STEPS_PER_PREFIX: f64 = 50_000.0;
const MAX_WANTED: u64 = 2048;

/// One of several equal parts: it takes each prefix whose number leaves `index` when divided by `of`.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) index: u64,
    pub(crate) of: u64,
}

impl Part {
    pub(crate) const WHOLE: Self = Self { index: 0, of: 1 };
}

pub(crate) struct Split {
    pub(crate) depth: usize,
    pub(crate) prefixes: u64,
    part: Part,
    /// The walker that finds the prefixes, and how many it has found.
    source: Mutex<(Walker, u64)>,
}

impl Split {
    /// Cuts just before a free step, at the first depth with enough prefixes. Nothing about the machine comes into it.
    pub(crate) fn new(
        mut walker: Walker,
        goal: usize,
        steps: f64,
        part: Part,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let enough =
            ((steps / STEPS_PER_PREFIX) as u64).clamp(control.strategy.prefixes, MAX_WANTED).max(64 * (part.of - 1));

        let cuts: Vec<usize> = walker.plan().choices(goal).take(MAX_CHOICES).collect();
        let (mut depth, mut prefixes) = (0, 1);
        for cut in cuts {
            (depth, prefixes) = (cut, 0);
            walker.restart(&[], cut);
            while walker.next(control)? {
                prefixes += 1;
            }
            if prefixes >= enough || prefixes == 0 {
                break;
            }
        }
        walker.restart(&[], depth);
        Ok(Self { depth, prefixes, part, source: Mutex::new((walker, 0)) })
    }

    /// The next few prefixes of this part. None are left when it is empty.
    pub(crate) fn helping(&self, control: &Control) -> Result<Vec<Vec<i64>>, Stopped> {
        let size = (self.prefixes / self.part.of).div_ceil(HELPINGS).clamp(1, 4096) as usize;
        let (walker, seen) = &mut *self.source.lock().unwrap_or_else(PoisonError::into_inner);
        control.report(*seen, self.prefixes);
        let mut helping = Vec::new();
        while helping.len() < size && walker.next(control)? {
            if *seen % self.part.of == self.part.index {
                helping.push(walker.prefix().collect());
            }
            *seen += 1;
        }
        Ok(helping)
    }
}
