//! Text in: numbers, lists and the puzzle file.

pub(super) mod decode;
pub(super) mod file;
pub(super) mod list;
mod picture;
