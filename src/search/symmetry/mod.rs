//! The rearrangements of cells that map lines to lines, found by partition refinement.

mod chain;
mod kinds;
mod matching;
mod partition;

pub(crate) use chain::Chain;
pub(crate) use kinds::Kinds;
pub(crate) use partition::Graph;
