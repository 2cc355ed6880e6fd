//! Text in: numbers, lists, grids, answers and the puzzle file.
//!
//! Text becomes [`tokens`] with places. A reader takes those that it uses, and the rest are reported as skipped.

pub(super) mod answer;
pub(super) mod characters;
mod course_output;
pub(super) mod decode;
mod entries;
mod equation;
mod fields;
pub(super) mod file;
mod fit;
pub(super) mod grid;
pub(super) mod linear;
mod lines;
pub(super) mod list;
mod names;
mod number;
mod pairs;
pub(super) mod picture;
mod positions;
mod resolve;
mod signs;
pub(super) mod square_grid;
mod style;
mod tables;
mod title;
mod tokens;
mod turns;

use crate::language::Phrase;
pub(crate) use pairs::one_mark;
pub(super) use style::{Style, as_people_write};

/// What was read, and notes on what was skipped or added.
pub(crate) type Noted<T> = (T, Vec<Phrase>);

#[cfg(test)]
mod tests;
