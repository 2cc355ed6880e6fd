//! Somebody's answer to a puzzle.

use super::read::{answer, decode, grid};
use super::{Number, Puzzle};
use crate::failure::Failure;
use crate::language::{Language, Phrase};

/// Somebody's full or partial answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    values: Vec<Option<Number>>,
    pub(crate) notes: Vec<Phrase>,
    language: Language,
}

impl Answer {
    /// Reads values in cell order, `A=4` pairs, rows that match the figure's drawing, or the assignment's output.
    /// `_`, `.`, `?`, a letter and an empty field are empty cells, and clues fill themselves in.
    pub fn read(puzzle: &Puzzle, contents: impl AsRef<[u8]>) -> Result<Self, Failure> {
        let text = decode::file_text(contents.as_ref())?;
        let read = answer::values(&puzzle.figure, &puzzle.clues(), &text);
        // On one line, the word that a message quotes is place enough.
        let (values, notes) =
            read.map_err(|error| if text.trim().contains('\n') { error.placed_in(&text) } else { error })?;
        Ok(Self { notes, ..Self::new(puzzle, values)? })
    }

    /// Takes a value or nothing for each cell, in cell order. Clues fill themselves in.
    pub fn new(puzzle: &Puzzle, given: Vec<Option<Number>>) -> Result<Self, Failure> {
        if given.len() != puzzle.clues.len() {
            return Err(grid::miscounted(given.len(), &puzzle.figure));
        }
        let mut values: Vec<_> = given.into_iter().zip(puzzle.clues()).map(|(value, clue)| value.or(clue)).collect();
        let scale = puzzle.scale.covering(values.iter().flatten().copied())?;
        puzzle.fits_on(scale)?;
        for value in values.iter_mut().flatten() {
            *value = scale.number(scale.units(*value)?);
        }
        Ok(Self { values, notes: Vec::new(), language: puzzle.language })
    }

    /// What is in each cell, in cell order.
    pub fn values(&self) -> &[Option<Number>] {
        &self.values
    }

    /// Sentences about text that was read in a way that its writer may not have meant.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.notes.iter().map(|note| note.text(self.language)).collect()
    }
}
