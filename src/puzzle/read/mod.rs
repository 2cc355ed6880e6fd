//! Text in: numbers, lists, grids, answers and the puzzle file.

pub(super) mod answer;
pub(super) mod characters;
pub(super) mod decode;
pub(super) mod fields;
pub(super) mod file;
mod fit;
pub(super) mod grid;
mod lines;
pub(super) mod list;
mod number;
mod pairs;
pub(super) mod picture;
pub(super) mod square_grid;
mod title;
