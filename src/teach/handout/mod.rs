//! Handouts: several figures at several grades or levels, in as many versions as there are pupils.
//!
//! A [`Plan`] is dealt by one of two dealers, `graded` or `planned`. Which puzzles a seed gives is frozen, and is not here.

mod graded;
mod plan;
mod planned;
mod request;
mod shortfall;

pub(crate) use graded::Graded;
pub(crate) use plan::{Dealer, Plan};
pub(crate) use planned::{Aim, Planned, Topic};
pub(crate) use request::{Difficulty, Generated, Request};

use crate::failure::Failure;
use crate::language::Phrase;
use crate::puzzle::Puzzle;
use crate::search::Solution;

/// A puzzle of a handout.
#[derive(Clone, Debug)]
pub(crate) struct Dealt {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub(crate) puzzle: Puzzle,
    /// Its one solution.
    pub(crate) solution: Solution,
    /// The index of the puzzle that it was made from.
    pub(crate) base: usize,
    pub(crate) grade: Difficulty,
    /// Its level, from 1 to 3, on a planned sheet.
    pub(crate) level: Option<u8>,
    /// Its version, from 1.
    pub(crate) version: usize,
}

/// The puzzles that a plan gave.
#[derive(Clone, Debug)]
pub(crate) struct Handout {
    /// By version, then by base, and then by grade.
    pub(crate) puzzles: Vec<Dealt>,
    /// Why there are too few, if there are. Unless the work was stopped, it counts as proved if any part's shortfall is.
    pub(crate) shortfall: Option<Failure>,
    /// What a teacher might not expect of it.
    pub(crate) notes: Vec<Phrase>,
}
