//! What a puzzle's solutions are: one, all, or how many.
//!
//! The stages are `model`, `plan`, `exact`, and then `find` or `count`; `docs/search.md` follows a puzzle through them.
//! Parallel work runs on rayon's current thread pool, and no result depends on its size.

mod addends;
mod ask;
mod bits;
mod control;
mod count;
mod dice;
mod exact;
mod find;
mod model;
mod outcome;
mod plan;
mod products;
mod proof;
mod symmetry;
mod unlisted;

#[cfg(test)]
mod tests;

pub use crate::failure::Stopped;
pub(crate) use ask::{Reach, ask};
pub use control::Control;
pub(crate) use count::shard::{Shard, count_shard, merge};
pub use count::{Counts, count};
pub(crate) use dice::Dice;
pub use find::{Listing, Solutions, solutions, solve};
pub(crate) use find::{another, find, find_where, has_another, with_extreme_sum};
pub use outcome::{NoSolution, Solution, SolveError};
pub(crate) use products::{is_forced, needs_positives};
pub(crate) use proof::telling_lines;
pub(crate) use proof::why_extreme;
pub(crate) use symmetry::Kinds;
pub(crate) use unlisted::free_cells;
pub(crate) use unlisted::{General, Space, in_letters};
