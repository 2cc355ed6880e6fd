//! The fast path of a count: eight nodes of the search tree at a time, in AVX2 registers, with no branch on any of them.
//!
//! It counts just what the walker would, and the tests compare the two. It needs the sum first, at most 24 free
//! cells, and values within a span of 128, or of 32 if some are listed more than once (up to 8 times).

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod program;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use absent::Lanes;
#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Lanes;

/// Takes one solution's values.
type Visit<'a> = dyn FnMut(&[i64]) -> Result<(), crate::search::Stopped> + 'a;

#[cfg(not(target_arch = "x86_64"))]
mod absent {
    use crate::search::model::system::System;
    use crate::search::plan::Plan;
    use crate::search::{Control, Stopped};

    /// Cannot be made on this processor, so the walker does all the counting.
    pub(crate) enum Lanes {}

    impl Lanes {
        pub(crate) fn new(_: &System, _: &Plan, _: usize) -> Option<Self> {
            None
        }

        pub(crate) fn count(&mut self, _: &[Vec<i64>], _: &mut super::Visit<'_>, _: &Control) -> Result<u64, Stopped> {
            match *self {}
        }
    }
}
