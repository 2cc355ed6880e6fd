//! How a caller stops long work and hears how far it is.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::failure::Stopped;

type Listener = dyn Fn(u64, u64) + Send + Sync;

/// Limits on a piece of work. The default has none.
#[derive(Clone, Default)]
pub struct Control {
    deadline: Option<Instant>,
    cancel: Option<Arc<AtomicBool>>,
    progress: Option<Arc<Listener>>,
    pulse: Option<fn()>,
    /// The most steps in one search for a solution. Unlike time, it is the same on every machine.
    pub(super) effort: Option<u64>,
    pub(super) strategy: Strategy,
}

/// Which of the search's methods are on. None changes a count; the tests switch each in turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strategy {
    pub(super) lanes: bool,
    pub(super) vectors: bool,
    pub(super) dense: bool,
    pub(super) beam: bool,
    pub(super) mirror: bool,
    /// The most memory in a count's tables, on all threads together.
    pub(super) table_bytes: usize,
    /// A table is used wherever it fits, even if the search would be faster.
    pub(super) prefers_table: bool,
    /// The most work that elimination may do.
    pub(super) elimination: u64,
    /// The largest group whose elements are listed.
    pub(super) listed_group: usize,
    /// The fewest prefixes into which a count is split.
    pub(super) prefixes: u64,
    /// The steps in a turn of the exact search, before the other methods get theirs.
    pub(super) turn: u64,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            lanes: true,
            vectors: true,
            dense: true,
            beam: true,
            mirror: true,
            table_bytes: 512 << 20,
            prefers_table: false,
            elimination: 200_000_000,
            listed_group: 2048,
            prefixes: 8,
            turn: 50_000,
        }
    }
}

impl Control {
    /// Stops the work this long from now.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Stops the work when this flag is set.
    pub(crate) fn cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Reports the parts done and the parts in all, where those are known.
    pub(crate) fn on_progress(self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Calls this whenever the work could be stopped. WebKit ends a worker only once its wasm calls out.
    #[doc(hidden)]
    pub(crate) fn on_check(self, pulse: fn()) -> Self {
        Self { pulse: Some(pulse), ..self }
    }

    /// Leaves out vector instructions, even where the processor has them.
    pub(crate) fn portable(mut self) -> Self {
        self.strategy.vectors = false;
        self
    }

    /// Fails once the work should stop.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if let Some(pulse) = self.pulse {
            pulse();
        }
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::TimeLimit)
        } else {
            Ok(())
        }
    }

    pub(crate) fn with_effort(&self, steps: u64) -> Self {
        Self { effort: Some(self.effort.map_or(steps, |less| less.min(steps))), ..self.clone() }
    }

    /// For a short piece of a longer work, whose progress would only confuse.
    pub(super) fn quiet(&self) -> Self {
        Self { progress: None, ..self.clone() }
    }

    /// For putting finished work on paper, which the time limit should not undo.
    pub(crate) fn untimed(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// Tells the listener for progress, if there is one.
    pub(crate) fn report(&self, done: u64, total: u64) {
        if let Some(report) = &self.progress {
            report(done, total);
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("deadline", &self.deadline)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
