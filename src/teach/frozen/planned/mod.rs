//! Dealing a planned sheet: a solution in the teacher's range, then the cells that make it a puzzle of its level.
//!
//! It runs on one thread, and its effort is counted in draws.

mod builder;
mod columns;
mod drawer;
pub(crate) mod gaps;
mod givens;
mod multiplier;
mod placer;
pub(crate) mod range;
mod searcher;
mod spread;
mod stock;
mod tables;
pub(crate) mod traits;

pub(crate) use builder::least_total;
pub(crate) use givens::Wanted;
pub(crate) use stock::{Sheet, Stock, Taken};
pub(crate) use tables::Tables;
