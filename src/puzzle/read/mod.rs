//! Text in: numbers, lists, grids, answers and the puzzle file.

pub(super) mod answer;
pub(super) mod characters;
pub(super) mod decode;
pub(super) mod fields;
pub(super) mod file;
pub(super) mod grid;
pub(super) mod list;
mod number;
pub(super) mod pairs;
pub(super) mod picture;
mod title;
