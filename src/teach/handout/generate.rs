//! New puzzles of one figure and one grade, each with exactly one solution.

use super::{Generated, Request, Shortfall, handout};
use crate::puzzle::{InputError, Puzzle};
use crate::search::Control;

/// The result of [`generate`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The puzzles. No symmetry of the lines maps one's clues onto another's.
    pub puzzles: Vec<Generated>,
    /// Why there are too few, if there are.
    pub shortfall: Option<Shortfall>,
    /// A pupil would have to write out dozens of ways to complete a line. A puzzle that takes any number needs none.
    pub needs_long_lists: bool,
}

/// Makes puzzles that keep this one's figure, numbers, sum and clues. Fails only if the request makes no sense.
pub fn generate(base: &Puzzle, request: &Request, control: &Control) -> Result<Batch, InputError> {
    let made = handout(std::slice::from_ref(base), &[request.difficulty], 1, request, control)?;
    let puzzles = made.puzzles.into_iter().map(|dealt| Generated { puzzle: dealt.puzzle, solution: dealt.solution });
    Ok(Batch { puzzles: puzzles.collect(), shortfall: made.shortfall, needs_long_lists: made.needs_long_lists })
}
