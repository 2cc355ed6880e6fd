//! A solution, or why there is none.

use std::fmt;

use super::proof::Proof;
use super::{Control, Stopped, find, free_cells};
use crate::failure::{Failure, failure};
use crate::language::phrase;
use crate::puzzle::{Number, Puzzle, Scale, Sum};

/// The steps spent on finding out whether the lines alone have a solution.
const EFFORT: u64 = 2_000_000;

/// A number for every cell, with every line adding up as it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) units: Vec<i64>,
    pub(crate) sum_units: i64,
    has_sum: bool,
    /// Finer than the puzzle's, if that takes any number and its solution needs it.
    pub(crate) scale: Scale,
}

impl Solution {
    pub(crate) fn new(puzzle: &Puzzle, units: Vec<i64>) -> Self {
        let sum_units = puzzle.sum_in(&units);
        Self { units, sum_units, has_sum: puzzle.has_shared_sum(), scale: puzzle.scale }
    }

    /// Its puzzle, with a sum of `min` or `max` replaced by its own.
    pub(crate) fn settling(&self, puzzle: &Puzzle) -> Puzzle {
        // With any numbers, a least or greatest sum is found only where there is just one solution.
        let is_open = puzzle.sum == Sum::Any
            || (puzzle.takes_any_number() && puzzle.floor.is_none() && puzzle.given_sum().is_none());
        let sum = puzzle.given_sum().unwrap_or(self.sum_units);
        puzzle.with(puzzle.clues.clone(), if is_open { Sum::Any } else { Sum::Given(sum) })
    }

    /// Some puzzle on a scale that covers this solution too, and its values there, if it solves that puzzle.
    pub(crate) fn fitted_to(&self, puzzle: &Puzzle) -> Option<(Puzzle, Vec<i64>)> {
        let is_finer = puzzle.is_unlisted() && self.scale != puzzle.scale;
        let puzzle = if is_finer {
            puzzle.rescaled(puzzle.scale.covering(self.values().into_iter().chain(self.shared_sum())).ok()?)?
        } else {
            puzzle.clone()
        };
        let units: Vec<i64> =
            self.values().into_iter().map(|value| puzzle.scale.exact_units(value)).collect::<Option<_>>()?;
        (units.len() == puzzle.clues.len() && puzzle.is_solved_by(&units)).then_some((puzzle, units))
    }

    /// The sum, if any line has it and not a total of its own.
    pub(crate) fn shared_sum(&self) -> Option<Number> {
        self.has_sum.then(|| self.sum())
    }

    /// What the lines that share the sum add up to, or 0 if there are none.
    pub fn sum(&self) -> Number {
        self.scale.number(self.sum_units)
    }

    /// Each cell's number, in cell order.
    pub fn values(&self) -> Vec<Number> {
        self.units.iter().map(|&units| self.scale.number(units)).collect()
    }
}

/// The proof that a puzzle has no solution. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSolution {
    reason: String,
    is_short: bool,
    /// The reason is that lines added and taken away do not come to 0, which is no help to a child.
    pub(crate) is_abstract: bool,
}

impl NoSolution {
    /// The shortest reason to be found, for a puzzle that is known to have no solution.
    pub(super) fn of(puzzle: &Puzzle, control: &Control) -> Self {
        if puzzle.is_algebra() {
            return Self::of_algebra(puzzle, control);
        }
        let proof = (!puzzle.times).then(|| Proof::find(puzzle, control)).flatten();
        let short = match puzzle.times {
            true => super::products::reason(puzzle, control).map(|reason| puzzle.say(&reason)),
            false => proof.as_ref().map(|proof| proof.sentence(puzzle)),
        };
        Self {
            is_abstract: matches!(proof, Some(Proof::Contradiction(_))),
            is_short: short.is_some(),
            reason: short.unwrap_or_else(|| puzzle.say(&phrase!("proof-search"))),
        }
    }

    /// The short proofs know only lines, so they serve only where those alone have no solution.
    fn of_algebra(puzzle: &Puzzle, control: &Control) -> Self {
        let lines = puzzle.lines_only();
        if !lines.lines().is_empty() && matches!(find(&lines, &control.with_effort(EFFORT)), Ok(None)) {
            return Self::of(&lines, control);
        }
        let reason = match (free_cells(puzzle, control), puzzle.floor) {
            (Ok(None), _) => phrase!("proof-letters", equations = !puzzle.figure.equations.is_empty()),
            (_, Some(floor)) => phrase!("proof-floor", floor),
            _ => phrase!("proof-search"),
        };
        Self { is_abstract: false, is_short: reason != phrase!("proof-search"), reason: puzzle.say(&reason) }
    }

    /// The reason, if there is a shorter one than a full search.
    pub(crate) fn short_reason(&self) -> Option<&str> {
        self.is_short.then_some(&self.reason)
    }
}

impl fmt::Display for NoSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for NoSolution {}

/// Why no solution was returned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// It is proved that there is none.
    #[error("no solution: {0}")]
    NoSolution(#[from] NoSolution),
    /// The search stopped before it knew.
    #[error("undecided: {0}")]
    Undecided(#[from] Stopped),
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::NoSolution(proof) => failure!(NoSolution, "as-it-is", message = proof.reason),
            SolveError::Undecided(stopped) => stopped.into(),
        }
    }
}

/// Turns a proof that there is none into `None`, for callers that do not need the reason.
pub(super) fn optional<T>(result: Result<T, SolveError>) -> Result<Option<T>, Stopped> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(SolveError::NoSolution(_)) => Ok(None),
        Err(SolveError::Undecided(stopped)) => Err(stopped),
    }
}
