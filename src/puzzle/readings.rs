//! The conditions that we may add to what a person wrote. An answer that meets one is right without it too.

use super::{Linear, Spec, Variable};
use crate::language::phrase;

impl Spec {
    /// The puzzle with and without each such condition, the strictest first.
    pub(crate) fn readings(self) -> Vec<Self> {
        let is_square = self.figure.builtin.as_ref().is_some_and(|builtin| builtin.family() == "square");
        let has_clues = self.real_clues().iter().any(Option::is_some) || self.figure.has_alike_cells();
        let mut lists = vec![self.clone()];
        if is_square && has_clues && self.assumes_numbers && self.numbers.is_some() {
            let mut any = Self { clues: self.real_clues(), grid: None, ..self.clone() }.with_any_numbers();
            any.notes.lines.extend(self.grid.iter().map(|grid| grid.note(&any.clues)));
            any.notes.numbers.push(phrase!("note-not-usual", count = self.clues.len()));
            lists.push(Self { assumes_numbers: true, ..any });
        }
        lists.into_iter().flat_map(Self::with_and_without_its_letter).collect()
    }

    fn with_and_without_its_letter(mut self) -> Vec<Self> {
        let Some(letter) = self.blank_letter.take() else { return vec![self] };
        let mut written = self.figure.lettering();
        let empty = (0..self.clues.len()).filter(|&cell| self.clues[cell].is_none());
        written.extend(empty.map(|cell| (Variable::Cell(cell), Linear::of(Variable::Letter(letter)))));
        let equal = Self { figure: self.figure.lettered(&written).into(), ..self.clone() };
        self.notes.clues.push(phrase!("note-letter-blank", letter = format!("`{letter}`")));
        vec![equal, self]
    }
}
