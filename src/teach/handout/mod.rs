//! Handouts: several figures at several grades or levels, in as many versions as there are pupils.
//!
//! A [`Plan`] is dealt by one of two dealers, `graded` or `planned`. Which puzzles a seed gives is frozen, and is not here.

mod generate;
mod graded;
mod plan;
mod planned;
mod request;
mod shortfall;

pub use generate::{Batch, generate};
pub(crate) use graded::Graded;
pub(crate) use plan::{Dealer, NoHandout, Plan};
pub(crate) use planned::{Aim, Planned};
pub use request::{Difficulty, Generated, Request};
pub use shortfall::Shortfall;

use crate::language::Phrase;
use crate::puzzle::{InputError, Puzzle};
use crate::search::{Control, Solution};

/// A puzzle of a handout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
    /// The index of the puzzle that it was made from.
    pub base: usize,
    /// Its grade.
    pub grade: Difficulty,
    /// Its level, from 1 to 3, on a planned sheet.
    pub level: Option<u8>,
    /// Its version, from 1.
    pub version: usize,
}

/// The result of [`handout`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Handout {
    /// The puzzles, by version, then by base, and then by grade.
    pub puzzles: Vec<Dealt>,
    /// Why there are too few, if there are. Unless the work was stopped, it counts as proved if any part's shortfall is.
    pub shortfall: Option<Shortfall>,
    /// As for a [`Batch`], of any part.
    pub needs_long_lists: bool,
    /// What a teacher might not expect of it.
    pub(crate) notes: Vec<Phrase>,
}

/// Makes the request's count of puzzles from each base at each grade, in each of some versions.
///
/// Each part is what [`generate`] gives with the same seed, dealt out in order, so no two versions share a puzzle.
pub fn handout(
    bases: &[Puzzle],
    grades: &[Difficulty],
    versions: usize,
    request: &Request,
    control: &Control,
) -> Result<Handout, InputError> {
    let graded = Graded::asked_by(request, grades);
    let plan = Plan::graded(request, versions, graded.clone());
    plan.validate(bases)?;
    graded.deal(&plan, bases, control)
}
