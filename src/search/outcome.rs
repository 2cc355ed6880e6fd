//! A solution, or why there is none.

use std::fmt;

use super::proof::Proof;
use super::{Control, Stopped};
use crate::puzzle::{Number, Puzzle, Scale, Sum};

/// A number for every cell, with all lines adding up alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) units: Vec<i64>,
    pub(crate) sum_units: i64,
    scale: Scale,
}

impl Solution {
    pub(crate) fn new(puzzle: &Puzzle, units: Vec<i64>) -> Self {
        let sum_units = puzzle.figure.lines[0].iter().map(|&cell| units[cell]).sum();
        Self { units, sum_units, scale: puzzle.scale }
    }

    /// Its puzzle, with a sum of `min` or `max` replaced by its own.
    pub(crate) fn settling(&self, puzzle: &Puzzle) -> Puzzle {
        puzzle.with(puzzle.clues.clone(), if puzzle.sum == Sum::Any { Sum::Any } else { Sum::Given(self.sum_units) })
    }

    /// Its values in the units of some puzzle, if it solves that one.
    pub(crate) fn units_in(&self, puzzle: &Puzzle) -> Option<Vec<i64>> {
        let units: Option<Vec<i64>> = self.values().into_iter().map(|value| puzzle.scale.exact_units(value)).collect();
        units.filter(|units| units.len() == puzzle.clues.len() && puzzle.is_solved_by(units))
    }

    /// What every line adds up to.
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
pub struct NoSolution(Option<String>);

impl NoSolution {
    /// The shortest reason to be found, for a puzzle that is known to have no solution.
    pub(super) fn of(puzzle: &Puzzle, control: &Control) -> Self {
        Self(Proof::find(puzzle, control).map(|proof| proof.sentence(puzzle)))
    }

    /// The reason, if there is a shorter one than a full search.
    pub fn short_reason(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

impl fmt::Display for NoSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.short_reason().unwrap_or(Proof::FULL_SEARCH))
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

/// Turns a proof that there is none into `None`, for callers that do not need the reason.
pub(super) fn optional<T>(result: Result<T, SolveError>) -> Result<Option<T>, Stopped> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(SolveError::NoSolution(_)) => Ok(None),
        Err(SolveError::Undecided(stopped)) => Err(stopped),
    }
}
