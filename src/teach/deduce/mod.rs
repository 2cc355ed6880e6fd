//! The terms in which a person reasons: what is known so far, a rule's use, and what follows from it.
//!
//! Grades and explanations share them. The frozen rules compute with them, so they may grow but must keep their results.

pub(super) mod combination;
mod moves;
mod position;
pub(super) mod ways;

pub(crate) use combination::Combination;
pub(crate) use moves::{Case, Move, Subject};
pub(crate) use position::{Effect, Position};
