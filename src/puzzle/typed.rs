//! Putting a puzzle together from values, with no text to format.

use std::collections::HashSet;
use std::sync::Arc;

use super::read::characters::folded;
use super::read::picture;
use super::words::quoted;
use super::{Figure, MAX_CELLS, MAX_LINES, Number, Spec, Sum, Total, figure, figures};
use crate::failure::{Failure, failure};

impl Spec {
    /// Starts from a member of one of the [`FAMILIES`](super::FAMILIES), such as `"polygon"` with `&[5, 3]`.
    pub(crate) fn of_family(family: &str, sizes: &[usize]) -> Result<Self, Failure> {
        let size: Vec<String> = sizes.iter().map(usize::to_string).collect();
        Ok(Self::new(figures::build(family, sizes, &format!("{family}:{}", size.join("x")))?))
    }

    /// Starts from a figure of your own: the cells' names, and each line with the shared sum as indexes into them.
    pub fn of_lines(cells: &[impl AsRef<str>], lines: &[impl AsRef<[usize]>]) -> Result<Self, Failure> {
        if cells.len() > MAX_CELLS {
            return Err(failure!(Limit, "limit-cells"));
        }
        let mut seen = HashSet::new();
        let names = cells.iter().map(|name| figure::checked_name(name.as_ref())).collect::<Result<Vec<_>, _>>()?;
        if let Some(name) = names.iter().find(|name| !seen.insert(folded(name))) {
            return Err(failure!(Invalid, "cells-twice", name = quoted(name)));
        }
        Self::new(Figure::new(names)).with_more_lines(lines.iter().map(|line| (line.as_ref().to_vec(), Total::Shared)))
    }

    /// Adds lines, each as indexes into the cells with what they add up to.
    pub(crate) fn with_more_lines(
        mut self,
        lines: impl IntoIterator<Item = (Vec<usize>, Total)>,
    ) -> Result<Self, Failure> {
        let (lines, cells): (Vec<_>, _) = (lines.into_iter().collect(), self.clues.len());
        for (index, (line, total)) in lines.iter().enumerate() {
            let different: HashSet<usize> =
                line.iter().copied().chain(total.cell()).filter(|&cell| cell < cells).collect();
            if line.is_empty() || different.len() < line.len() + total.cell().iter().len() {
                return Err(failure!(Invalid, "line-indexes", index, cells));
            }
        }
        let mut figure = self.figure.without_letters();
        figure.add_lines(lines);
        self.figure = Arc::new(figure.lettered(&self.figure.lettering()));
        if self.figure.lines.len() > MAX_LINES {
            return Err(failure!(Limit, "limit-lines"));
        }
        Ok(self)
    }

    /// Gives a figure of your own a picture: each cell's column and row on squared paper, in cell order.
    pub fn with_positions(self, positions: &[(u8, u8)]) -> Result<Self, Failure> {
        let different = positions.iter().collect::<HashSet<_>>().len();
        if self.figure.builtin.is_some() {
            return Err(failure!(Invalid, "picture-built-in"));
        } else if [different, positions.len()] != [self.clues.len(); 2] {
            return Err(failure!(Invalid, "picture-positions", count = self.clues.len()));
        }
        let mut figure = Figure::clone(&self.figure);
        let drawn = picture::of_positions(&figure.names, positions);
        figure.positions = Some(picture::positions(&drawn, &figure)?);
        figure.picture = Some(drawn);
        Ok(Self { figure: Arc::new(figure), ..self })
    }

    /// Sets the numbers, from values.
    #[must_use]
    pub fn with_numbers(self, numbers: impl IntoIterator<Item = impl Into<Number>>) -> Self {
        self.replacing_numbers(Some(numbers.into_iter().map(Into::into).collect()))
    }

    /// Lets a cell hold any exact number, with repeats.
    pub(crate) fn with_any_numbers(self) -> Self {
        self.replacing_numbers(None)
    }

    /// Sets what is asked of the sum.
    #[must_use]
    pub fn with_sum(mut self, sum: Sum) -> Self {
        self.notes.sum.clear();
        Self { sum, ..self }
    }

    /// Sets the clues, each an index into the cells with its value. Any letters stay.
    pub fn with_clues(mut self, clues: impl IntoIterator<Item = (usize, impl Into<Number>)>) -> Result<Self, Failure> {
        self.notes.clues.clear();
        (self.grid, self.blank_letter) = (None, None);
        self.clues.fill(None);
        for (cell, value) in clues {
            if cell >= self.clues.len() {
                return Err(failure!(UnknownName, "cell-index", index = cell));
            }
            self.add_clue(cell, value.into())?;
        }
        Ok(self)
    }
}
