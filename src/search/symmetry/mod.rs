//! The rearrangements of cells that map lines to lines, found by partition refinement.

mod chain;
mod kinds;
mod matching;
mod partition;

pub(super) use chain::Chain;
pub(crate) use kinds::Kinds;
pub(super) use partition::Graph;
