//! Somebody's answer to a puzzle.

use std::collections::BTreeMap;

use super::letters::respelt;
use super::read::{answer, as_people_write, decode, grid};
use super::{Linear, Mark, Number, Puzzle, Variable};
use crate::failure::Failure;
use crate::language::{Language, Phrase};

/// Somebody's full or partial answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    values: Vec<Option<Number>>,
    /// The cells that it fills with expressions, and the numbers that it gives for letters.
    pub(crate) expressions: BTreeMap<Variable, Linear>,
    pub(crate) notes: Vec<Phrase>,
    language: Language,
}

impl Answer {
    /// Reads values in cell order, `A=4` pairs, rows that match the figure's drawing, or the assignment's output.
    /// `_`, `.`, `?`, an empty field and a letter that the puzzle lacks are empty cells, and clues fill themselves in.
    pub fn read(puzzle: &Puzzle, contents: impl AsRef<[u8]>) -> Result<Self, Failure> {
        let text = decode::file_text(contents.as_ref())?;
        let clues = puzzle.clues();
        let read = |text: &str, style| {
            // On one line, the word that a message quotes is place enough.
            answer::values(&puzzle.figure, &clues, text, style)
                .map_err(|error| if text.trim().contains('\n') { error.placed_in(text) } else { error })
        };
        let ((given, notes), _) = as_people_write(&text, puzzle.language.into(), &read)?;
        let mut answer = Self { notes, ..Self::of_marks(puzzle, &given.marks)? };
        answer
            .expressions
            .extend(given.letters.into_iter().map(|(letter, value)| (letter, Linear::number(value.exact()))));
        Ok(answer)
    }

    /// Takes what a person wrote in each cell. What only repeats the puzzle is no entry.
    pub(crate) fn of_marks(puzzle: &Puzzle, marks: &[Mark]) -> Result<Self, Failure> {
        let mut answer = Self::new(puzzle, marks.iter().map(Mark::value).collect())?;
        let letters = puzzle.figure.all_letters();
        // Where blanks are written as the puzzle's one letter, a copy of it says nothing.
        let are_blanks =
            puzzle.figure.expressions().is_empty() && puzzle.marks().iter().all(|mark| *mark != Mark::Empty);
        for (cell, mark) in marks.iter().enumerate() {
            let (variable, mut spelt) = (Variable::Cell(cell), letters.clone());
            let Some(written) = mark.linear().map(|written| respelt(&written, &mut spelt)) else { continue };
            let is_blank = matches!(mark, Mark::Letter(_)) && (are_blanks || spelt != letters);
            if !is_blank && puzzle.figure.expression(variable).as_ref() != Some(&written) {
                answer.expressions.insert(variable, written);
            }
        }
        Ok(answer)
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
        Ok(Self { values, expressions: BTreeMap::new(), notes: Vec::new(), language: puzzle.language })
    }

    /// What is in each cell, in cell order.
    pub fn values(&self) -> &[Option<Number>] {
        &self.values
    }

    /// Sentences about what was skipped.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.notes.iter().map(|note| note.text(self.language)).collect()
    }
}
