//! What a puzzle's solutions are: one, all, or how many.
//!
//! Parallel work runs on rayon's current thread pool, and no result depends on its size.

mod beam;
mod bounds;
mod control;
mod count;
mod dice;
mod guess;
mod lanes;
mod linear;
mod local;
mod model;
mod order;
mod outcome;
mod plan;
mod planner;
mod pool;
mod problem;
mod sample;
mod shard;
mod solve;
mod split;
mod stream;
mod symmetry;
mod tally;
mod walk;

#[cfg(test)]
mod tests;

pub use control::{Control, Stopped};
pub use count::{Counts, count};
pub(crate) use dice::Dice;
pub use outcome::{NoSolution, Solution, SolveError};
pub use shard::{Shard, ShardError, count_shard, merge};
pub use solve::{Listing, Solutions, solutions, solve};
pub(crate) use solve::{another, find, with_extreme_sum};
pub(crate) use symmetry::Kinds;
