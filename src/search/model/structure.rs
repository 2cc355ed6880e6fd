//! A puzzle as the search sees it: integers and structure, with no names and no drawing.

use crate::puzzle::Puzzle;
use crate::search::model::bounds::{Bounds, Sums};

#[derive(Clone)]
pub(crate) struct Structure {
    /// A cell stands in a line more than once only in a [`folded`](Self::folded) structure.
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) clues: Vec<Option<i64>>,
    /// How many copies of its number each cell takes.
    pub(crate) copies: Vec<u32>,
    /// The numbers that the clues leave, in rising order.
    pub(crate) unused: Vec<i64>,
    pub(crate) reuse: bool,
    pub(crate) sums: Sums,
}

impl Structure {
    /// `None` if the bounds leave no solution. A sum of `min` or `max` is taken as `any`.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let bounds = Bounds::new(puzzle).ok()?;
        Some(Self {
            lines: puzzle.figure.lines.clone(),
            clues: puzzle.clues.clone(),
            copies: vec![1; puzzle.clues.len()],
            sums: bounds.sums()?,
            unused: bounds.unused,
            reuse: puzzle.reuse,
        })
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.clues.len()).filter(|&cell| self.clues[cell].is_none())
    }

    /// Can two open cells hold the same number?
    pub(crate) fn has_repeats(&self) -> bool {
        self.reuse || self.unused.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// The structure whose solutions are those of this one that a symmetry leaves as they are:
    /// each of the symmetry's cycles becomes one cell.
    pub(crate) fn folded(&self, symmetry: impl Fn(usize) -> usize) -> Self {
        let mut cycle_of = vec![None; self.clues.len()];
        let (mut clues, mut copies) = (Vec::new(), Vec::new());
        for first in 0..self.clues.len() {
            let (mut cell, mut length) = (first, 0);
            while cycle_of[cell].is_none() {
                cycle_of[cell] = Some(clues.len());
                (cell, length) = (symmetry(cell), length + 1);
            }
            if length > 0 {
                clues.push(self.clues[first]);
                copies.push(length);
            }
        }
        let mut lines: Vec<Vec<usize>> =
            self.lines.iter().map(|line| line.iter().filter_map(|&cell| cycle_of[cell]).collect()).collect();
        lines.iter_mut().for_each(|line| line.sort_unstable());
        lines.sort_unstable();
        lines.dedup();
        Self { lines, clues, copies, unused: self.unused.clone(), reuse: self.reuse, sums: self.sums }
    }
}
