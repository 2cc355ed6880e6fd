//! New puzzles of a chosen grade, each with exactly one solution. How they are made is frozen, and is not here.

use super::frozen::generate::batch;
use super::frozen::generate::source::small_numbers;
use super::{Difficulty, Generated, Request, explain, words};
use crate::puzzle::{InputError, Puzzle, Spec, Sum, mistake};
use crate::search::{Control, SolveError, Stopped};

const MAX_BATCH: usize = 10_000;
const SAMPLED: usize = 30;
const DOZENS: usize = 24;

/// Why a batch has fewer puzzles than were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// What stopped it, or `None` if it is proved that there are no more.
    pub stopped: Option<Stopped>,
    /// What happened, and what to change.
    pub reason: String,
}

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
    let listed = validate(base, request)?;
    let (puzzles, ended) = batch(&listed, request, base.takes_any_number(), control);
    let stopped = if let Err(SolveError::Undecided(stopped)) = ended { Some(stopped) } else { None };
    let shortfall = || Shortfall { stopped, reason: words::shortfall::reason(base, request, puzzles.len(), &ended) };
    Ok(Batch {
        shortfall: (puzzles.len() < request.count).then(shortfall),
        needs_long_lists: needs_long_lists(&puzzles, control),
        puzzles,
    })
}

fn with_list(base: &Puzzle, request: &Request) -> Result<Puzzle, InputError> {
    if !base.takes_any_number() {
        return Ok(base.clone());
    }
    Spec::from(base).with_numbers(request.from.clone().unwrap_or_else(|| small_numbers(base))).build()
}

/// A class's worth of puzzles tells. Only spare numbers make a list that long.
fn needs_long_lists(puzzles: &[Generated], control: &Control) -> bool {
    let has_spares = |made: &&Generated| made.puzzle.numbers.len() > made.puzzle.clues.len();
    let steps = puzzles
        .iter()
        .take(SAMPLED)
        .filter(has_spares)
        .flat_map(|made| explain(&made.puzzle, control))
        .flat_map(|explanation| explanation.steps);
    steps.into_iter().any(|step| step.unlisted_ways >= DOZENS)
}

/// Checks the request, and gives the puzzle with the numbers that its hidden solutions come from.
pub(super) fn validate(base: &Puzzle, request: &Request) -> Result<Puzzle, InputError> {
    let invalid = |id| Err(mistake!(Invalid, id));
    if request.count > MAX_BATCH {
        Err(mistake!(Limit, "limit-batch"))
    } else if request.count == 0 {
        invalid("request-count")
    } else if request.difficulty == Difficulty::Beyond {
        invalid("request-grade")
    } else if base.sum != Sum::Any && request.show_sum == Some(false) {
        invalid("request-sum-hidden")
    } else if request.vary_numbers && (base.sum != Sum::Any || base.clues.iter().any(Option::is_some)) {
        invalid("request-varied-fixed")
    } else if request.vary_numbers
        && (base.takes_any_number() || base.totals.iter().any(|total| total.number().is_some()))
    {
        invalid("request-varied-any")
    } else if request.from.is_some() && !base.takes_any_number() {
        invalid("request-from")
    } else {
        with_list(base, request)
    }
}
