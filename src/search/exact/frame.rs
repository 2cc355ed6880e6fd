//! The candidates of one rung, which are looked at 64 at a time.

use super::pool::Pool;
use crate::search::plan::{Filter, MAX_FILTERS};

/// The first and the last of some slots, both included.
pub(super) type Stretch = (i64, i64);

const NOTHING: Stretch = (0, -1);
const WINDOW: i64 = u64::BITS as i64;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    /// A bit for each candidate not yet tried, from the slot `window_start` on.
    window: u64,
    window_start: i64,
    /// The slots to scan after the window, and those to scan after wrapping round.
    ahead: Stretch,
    wrapped: Stretch,
    descending: bool,
    /// What each filtered cell would be if this one were 0.
    pub(super) rests: [i64; MAX_FILTERS],
    /// The candidate that is being tried.
    pub(super) slot: usize,
}

impl Frame {
    /// One candidate or none, as on a rung with a pivot. There is nothing to scan or to filter.
    #[inline]
    pub(super) fn forced((low, high): Stretch) -> Self {
        debug_assert!(low >= high);
        Self { window: (low == high).into(), window_start: low, ahead: NOTHING, wrapped: NOTHING, ..Self::default() }
    }

    /// All of a stretch, from `first` round to the slot before it.
    #[inline]
    pub(super) fn scanning((low, high): Stretch, first: i64, descending: bool) -> Self {
        debug_assert!((low..=high).contains(&first));
        Self { ahead: (first, high), wrapped: (low, first - 1), descending, ..Self::default() }
    }

    /// The next slot that is free and passes the filters. The sum draws on no pool.
    #[inline]
    pub(super) fn next(&mut self, pool: Option<&Pool>, filters: &[Filter]) -> Option<i64> {
        while self.window == 0 {
            let start = self.next_window()?;
            let Some(pool) = pool else { break };
            self.window &= pool.window(start, 1);
            if pool.is_dense() {
                for (filter, rest) in filters.iter().zip(self.rests) {
                    self.window &= pool.window(rest + filter.slope * start, filter.slope);
                }
            }
        }
        let bit = if self.descending { self.window.ilog2() } else { self.window.trailing_zeros() };
        self.window ^= 1 << bit;
        Some(self.window_start + i64::from(bit))
    }

    /// Takes up to 64 more slots into the window, and returns the first.
    #[inline]
    fn next_window(&mut self) -> Option<i64> {
        if self.ahead.0 > self.ahead.1 {
            self.ahead = std::mem::replace(&mut self.wrapped, NOTHING);
        }
        let (first, last) = self.ahead;
        if first > last {
            return None;
        }
        let start = if self.descending { first.max(last - WINDOW + 1) } else { first };
        self.ahead = if self.descending { (first, start - 1) } else { (start + WINDOW, last) };
        (self.window_start, self.window) = (start, u64::MAX >> (WINDOW - (last - start + 1).min(WINDOW)));
        Some(start)
    }
}
