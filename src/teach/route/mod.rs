//! Which steps lead from a puzzle's clues to its end, as values. Nothing here knows their words.

pub(super) mod by_numbers;
mod choice;
mod cost;
mod every_way;
mod first;
pub(super) mod open;
pub(super) mod products;
pub(super) mod reason;
pub(super) mod school;
mod shortest;
mod trim;
mod walk;

pub(super) use walk::{Walk, links_to_failure};
