//! One puzzle of a handout.

use crate::puzzle::Puzzle;
use crate::teach::{Dealt, Difficulty};

/// A puzzle, and where it stands in a handout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its grade, which shows as one to three small dots.
    pub grade: Option<Difficulty>,
    /// Its version of the handout, from 1. Those of one version stand together.
    pub version: Option<usize>,
}

impl From<Puzzle> for Exercise {
    /// With no grade and no version.
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, grade: None, version: None }
    }
}

impl Exercise {
    /// A puzzle of a handout, with its grade, and with its version if the handout is to show versions.
    pub fn dealt(dealt: &Dealt, has_versions: bool) -> Self {
        Self { puzzle: dealt.puzzle.clone(), grade: Some(dealt.grade), version: has_versions.then_some(dealt.version) }
    }

    pub(super) fn all(puzzles: &[Puzzle]) -> Vec<Self> {
        puzzles.iter().cloned().map(Self::from).collect()
    }

    /// How many of three dots are filled.
    pub(super) fn dots(&self) -> Option<usize> {
        self.grade.map(|grade| (grade as usize + 1).min(3))
    }
}
