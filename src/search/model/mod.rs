//! Stage 1: a puzzle as equations over small integers, with the bounds that show without any search.

pub(super) mod apart;
pub(super) mod bounds;
pub(super) mod greedy;
pub(super) mod linear;
pub(super) mod parity;
pub(super) mod reduced;
pub(super) mod structure;
pub(super) mod system;
