//! The puzzles of one order with their options. A file has one such part, or as a booklet several.

use super::{Exercise, Options, words};
use crate::failure::{Failure, failure};
use crate::puzzle::{Puzzle, Unit};

pub(crate) struct BookletPart {
    /// There is at least one, and each has the unit of the options.
    pub(super) exercises: Vec<Exercise>,
    pub(super) options: Options,
}

impl BookletPart {
    pub(crate) fn new(exercises: &[Exercise], options: &Options) -> Result<Self, Failure> {
        exercises.first().ok_or_else(|| failure!(Refused, "undrawn-nothing"))?;
        let has_decimals = exercises.iter().any(|exercise| has_decimals(&exercise.puzzle));
        let mut exercises = exercises.to_vec();
        for exercise in &mut exercises {
            exercise.puzzle = with_unit(&exercise.puzzle, options, has_decimals)?;
        }
        Ok(Self { exercises, options: options.clone() })
    }

    pub(crate) fn title(&self) -> String {
        words::title(self.exercises.iter().map(|exercise| &exercise.puzzle), &self.options)
    }
}

pub(super) fn has_decimals(puzzle: &Puzzle) -> bool {
    puzzle.scale.one() > 1 && !puzzle.scale.notation.fractions
}

pub(super) fn with_unit(puzzle: &Puzzle, options: &Options, has_decimals: bool) -> Result<Puzzle, Failure> {
    let Some(text) = &options.unit else { return Ok(puzzle.clone()) };
    if puzzle.times {
        return Err(failure!(Refused, "unit-products"));
    }
    let unit = Unit::new(&words::cleaned(text), puzzle.language, has_decimals && !puzzle.scale.notation.fractions)?;
    Ok(Puzzle { scale: puzzle.scale.with_unit(unit), ..puzzle.clone() })
}
