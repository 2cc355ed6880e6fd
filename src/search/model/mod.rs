//! Stage 1: a puzzle as equations over small integers, with the bounds that show without any search.

pub(super) mod bounds;
pub(super) mod equations;
pub(super) mod linear;
pub(super) mod problem;
