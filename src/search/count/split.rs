//! The one split of a count that threads and shards share: the prefixes of the search tree at some depth, in order.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::search::exact::walker::Walker;
use crate::search::{Control, Dice, Stopped};

/// The most free steps in a prefix. A tree that is still narrow there is a chain, and not worth splitting.
const MAX_CHOICES: usize = 48;
/// A count gets a prefix for each so many of its estimated steps, up to a limit.
const STEPS_PER_PREFIX: f64 = 50_000.0;
const MAX_WANTED: u64 = 2048;
/// Each of several parts gets about this many prefixes at least, so that the parts take equally long.
const PREFIXES_PER_PART: u64 = 64;
/// Threads take prefixes in helpings of about this many steps, and there are so many helpings at least and at most.
const STEPS_PER_HELPING: f64 = 2e6;
const HELPINGS: [u64; 2] = [256, 8192];
/// The most values of prefixes that are held at a time.
const MAX_HELD: usize = 1 << 20;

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
    helping_size: usize,
    queue: Mutex<Queue>,
    /// How many prefixes this part has, if they are all held at once and progress can so be told.
    total: Option<u64>,
    done: AtomicU64,
}

/// The prefixes that wait for a thread.
struct Queue {
    walker: Walker,
    /// How many prefixes the walker has found.
    found: u64,
    /// The values of some of them, one prefix after another.
    held: Vec<i64>,
    /// Stretches of the held prefixes, shuffled. The tree is far heavier at one end, and in this order the work
    /// done so far is a fair sample of the rest.
    helpings: Vec<Range<usize>>,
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
        let wanted = ((steps / STEPS_PER_PREFIX) as u64).clamp(control.strategy.prefixes, MAX_WANTED);
        let enough = wanted.max(PREFIXES_PER_PART * (part.of - 1));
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
        let own = prefixes.saturating_sub(part.index).div_ceil(part.of);
        let helpings = ((steps / STEPS_PER_HELPING) as u64).clamp(HELPINGS[0], HELPINGS[1]);
        Ok(Self {
            depth,
            prefixes,
            part,
            helping_size: own.div_ceil(helpings).clamp(1, 4096) as usize,
            queue: Mutex::new(Queue { walker, found: 0, held: Vec::new(), helpings: Vec::new() }),
            total: (own * depth as u64 <= MAX_HELD as u64).then_some(own),
            done: AtomicU64::new(0),
        })
    }

    /// The next few prefixes of this part. None are left when it is empty.
    pub(crate) fn helping(&self, control: &Control) -> Result<Vec<Vec<i64>>, Stopped> {
        let queue = &mut *self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        if queue.helpings.is_empty() {
            self.refill(queue, control)?;
        }
        let helping = queue.helpings.pop().unwrap_or_default();
        Ok(helping.map(|nth| queue.held[nth * self.depth..][..self.depth].to_vec()).collect())
    }

    fn refill(&self, queue: &mut Queue, control: &Control) -> Result<(), Stopped> {
        let mut count = 0;
        queue.held.clear();
        while queue.held.len() < MAX_HELD && queue.walker.next(control)? {
            if queue.found % self.part.of == self.part.index {
                queue.held.extend(queue.walker.prefix());
                count += 1;
            }
            queue.found += 1;
        }
        let starts = (0..count).step_by(self.helping_size);
        queue.helpings = starts.map(|start| start..count.min(start + self.helping_size)).collect();
        Dice::new(0, 0).shuffle(&mut queue.helpings);
        Ok(())
    }

    /// Reports that so many more prefixes have been counted.
    pub(crate) fn finish(&self, prefixes: usize, control: &Control) {
        let done = self.done.fetch_add(prefixes as u64, Ordering::Relaxed) + prefixes as u64;
        if let Some(total) = self.total {
            control.report(done, total);
        }
    }
}
