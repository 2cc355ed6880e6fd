//! What to generate, and one result of that.

use std::fmt;

use crate::puzzle::{Number, Puzzle};
use crate::search::Solution;

/// The lowest level whose rules finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    /// Full lines, lines with one gap, and the last number.
    Easy,
    /// Also the ways to complete a line, numbers with one place, and comparing two lines.
    Medium,
    /// Also adding and subtracting many lines, and short suppositions.
    Hard,
    /// Needs deeper trial than that.
    Beyond,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "beyond"][*self as usize])
    }
}

/// One batch to generate: puzzles of one figure and one grade.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) seed: u64,
    /// The grade, up to hard.
    pub(crate) difficulty: Difficulty,
    /// How many puzzles, from 1 to 10,000.
    pub(crate) count: usize,
    /// Whether the sum is shown. With `None`, it is shown on easy and medium puzzles and hidden on hard ones,
    /// until those run out.
    pub(crate) show_sum: Option<bool>,
    /// Gives each puzzle its own evenly spaced numbers.
    pub(crate) vary_numbers: bool,
    /// Where the puzzle takes any number, those that its hidden solution comes from. The default is small whole ones.
    pub(crate) from: Option<Vec<Number>>,
}

/// A new puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Generated {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub(crate) puzzle: Puzzle,
    /// Its one solution.
    pub(crate) solution: Solution,
}
