//! New puzzles of a chosen grade, each with exactly one solution. How they are made is frozen, and is not here.

use super::frozen::generate::batch;
use super::frozen::generate::source::small_numbers;
use super::{Difficulty, explain, words};
use crate::puzzle::{InputError, Number, Puzzle, Spec, Sum, mistake};
use crate::search::{Control, Solution, SolveError, Stopped};

const MAX_BATCH: usize = 10_000;
const SAMPLED: usize = 30;
const DOZENS: usize = 24;

/// What to generate. The default is one easy puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The seed.
    pub seed: u64,
    /// The grade, up to hard.
    pub difficulty: Difficulty,
    /// How many puzzles, from 1 to 10,000.
    pub count: usize,
    /// Whether the sum is shown. With `None`, it is shown on easy and medium puzzles and hidden on hard ones,
    /// until those run out.
    pub show_sum: Option<bool>,
    /// Gives each puzzle its own evenly spaced numbers.
    pub vary_numbers: bool,
    /// Where the puzzle takes any number, those that its hidden solution comes from. The default is small whole ones.
    pub from: Option<Vec<Number>>,
}

impl Request {
    /// One easy puzzle from this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, difficulty: Difficulty::Easy, count: 1, show_sum: None, vary_numbers: false, from: None }
    }
}

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
}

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
