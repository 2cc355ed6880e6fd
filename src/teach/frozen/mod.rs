//! **Frozen.** A seed gives the same puzzles in every release, and this folder is what a seed means: the rules that
//! define the grades, their order and their limits, and the dealing of graded and of planned sheets.
//!
//! Change nothing that alters a result: `tests/data/seeds*.txt` will catch most such changes, but not all.
//!
//! - A new way to explain goes in `route/`, which may use these rules but picks no puzzle. One thing there is reported
//!   with a puzzle: the grade of a product, from `route/products.rs`.
//! - The search is asked only questions that have one right answer, such as "is there a solution?", so which solution
//!   it finds decides nothing. Its steps are limited only on large figures, as `generate/effort.rs` says: there a
//!   slower search could cut a batch short.
//! - Outside this folder, seeds also rest on `deduce/`, on `search::Dice`, on which cells `search::Space` leaves free, on the order of a built-in's cells and
//!   lines, and on `Figure::lines_apart_from`.

pub(super) mod algebra;
pub(super) mod generate;
pub(super) mod grader;
pub(super) mod planned;
pub(super) mod rules;
