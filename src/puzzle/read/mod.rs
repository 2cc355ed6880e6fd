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
mod tables;
mod title;
mod tokens;
mod turns;

use crate::language::Phrase;

/// What was read, and notes on any part of the text whose writer may have meant something else.
pub(crate) type Noted<T> = (T, Vec<Phrase>);

#[cfg(test)]
mod tests;
