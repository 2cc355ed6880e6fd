//! **Frozen.** A seed gives the same puzzles in every release, and this folder is what a seed means.
//!
//! Every rule, constant and order of choices here decides grades or puzzles. Change nothing that alters a result:
//! `tests/data/seeds.txt` will catch most such changes, but not all. A new kind of puzzle may get new code here.
//!
//! - A new way to explain goes in `explain/`, which may use these rules but grades nothing.
//! - The search is asked only questions that have one right answer, such as "is there a solution?". Which solution it
//!   finds, and how many steps it takes, decide nothing.
//! - Outside this folder, seeds also rest on `search::Dice`, on the order of a built-in's cells and lines, and on
//!   `Figure::lines_apart_from`.

pub(super) mod board;
pub(super) mod generate;
pub(super) mod grader;
pub(super) mod rules;
