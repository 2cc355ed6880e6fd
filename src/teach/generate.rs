//! New puzzles of a chosen grade, each with exactly one solution. How they are made is frozen, and is not here.

use super::frozen::generate::batch;
use super::frozen::generate::source::{outgrows_the_list, small_numbers};
use super::shortfall::{Lack, Shortfall};
use super::{Difficulty, Generated, Request, explain};
use crate::puzzle::{InputError, Puzzle, Spec, Sum, mistake};
use crate::search::Control;

const MAX_BATCH: usize = 10_000;
const SAMPLED: usize = 30;
const DOZENS: usize = 24;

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
    let mut shortfall = None;
    if puzzles.len() < request.count {
        let lack = Lack::new(base, request, puzzles.len(), ended);
        shortfall = Some(Shortfall::new(lack.stopped(), vec![lack], base));
    }
    Ok(Batch { shortfall, needs_long_lists: needs_long_lists(&puzzles, control), puzzles })
}

fn with_list(base: &Puzzle, request: &Request) -> Result<Puzzle, InputError> {
    if !base.takes_any_number() {
        return Ok(base.clone());
    }
    Spec::from(base).with_numbers(request.from.clone().unwrap_or_else(|| small_numbers(base))).build()
}

/// A class's worth of puzzles tells. Only spare numbers make a list that long.
fn needs_long_lists(puzzles: &[Generated], control: &Control) -> bool {
    let has_long_list = |made: &Generated| {
        let has_spares = made.puzzle.numbers.len() > made.puzzle.clues.len();
        has_spares
            && explain(&made.puzzle, control)
                .is_ok_and(|told| told.steps.iter().any(|step| step.unlisted_ways >= DOZENS))
    };
    puzzles.iter().take(SAMPLED).any(has_long_list)
}

/// Checks the request, and gives the puzzle with the numbers that its hidden solutions come from.
pub(super) fn validate(base: &Puzzle, request: &Request) -> Result<Puzzle, InputError> {
    if request.count > MAX_BATCH {
        Err(mistake!(Limit, "limit-batch"))
    } else if base.lists_only_addends() {
        Err(mistake!(Invalid, "request-addends"))
    } else if request.count == 0 {
        Err(mistake!(Invalid, "request-count"))
    } else if request.difficulty == Difficulty::Beyond {
        Err(mistake!(Invalid, "request-grade"))
    } else if base.sum != Sum::Any && request.show_sum == Some(false) {
        Err(mistake!(Invalid, "request-sum-hidden"))
    } else if request.vary_numbers && (base.sum != Sum::Any || base.clues.iter().any(Option::is_some)) {
        Err(mistake!(Invalid, "request-varied-fixed"))
    } else if request.vary_numbers
        && (base.takes_any_number() || base.totals.iter().any(|total| total.number().is_some()))
    {
        Err(mistake!(Invalid, "request-varied-any"))
    } else if request.from.is_some() && !base.takes_any_number() {
        Err(mistake!(Invalid, "request-from"))
    } else if request.from.is_none() && outgrows_the_list(base) {
        Err(mistake!(Limit, "limit-totals"))
    } else {
        with_list(base, request)
    }
}
