//! A puzzle as the search sees it: integers and structure, with no names and no drawing.

use std::collections::BTreeSet;

use crate::puzzle::{Puzzle, Total};
use crate::search::model::apart::Apart;
use crate::search::model::bounds::{Bounds, Side, Sums};
use crate::search::symmetry::Graph;

#[derive(Clone)]
pub(crate) struct Structure {
    /// A cell stands in a line more than once only in a [`folded`](Self::folded) structure.
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) totals: Vec<Total<i64>>,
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
        Self::within(puzzle, (i64::MIN, i64::MAX))
    }

    /// A puzzle's structure, with only some of the sums.
    pub(crate) fn within(puzzle: &Puzzle, limits: Sums) -> Option<Self> {
        let bounds = Bounds::new(puzzle).ok()?;
        let both =
            |one: Sums, other: Sums| Some((one.0.max(other.0), one.1.min(other.1))).filter(|sums| sums.0 <= sums.1);
        let (mut sums, mut usable) = (both(bounds.sums()?, limits)?, None);
        if let Some(apart) = Apart::find(&bounds) {
            sums = both(sums, (apart.sum(Side::Least, &bounds), apart.sum(Side::Most, &bounds)))?;
            usable = apart.usable(sums, &bounds);
        }
        let (unused, open) =
            (usable.unwrap_or(bounds.unused), puzzle.clues.iter().filter(|clue| clue.is_none()).count());
        // So few numbers may be small enough for the sum that they cannot fill the cells.
        if unused.len() < if puzzle.reuse { open.min(1) } else { open } {
            return None;
        }
        Some(Self {
            lines: puzzle.figure.lines.clone(),
            totals: puzzle.totals.to_vec(),
            clues: puzzle.clues.clone(),
            copies: vec![1; puzzle.clues.len()],
            sums,
            unused,
            reuse: puzzle.reuse,
        })
    }

    /// A line's cells, each with 1, and the cell that is its total with -1.
    pub(crate) fn terms(&self, line: usize) -> impl Iterator<Item = (usize, i64)> {
        self.lines[line].iter().map(|&cell| (cell, 1)).chain(self.totals[line].cell().map(|cell| (cell, -1)))
    }

    pub(crate) fn graph(&self) -> Graph {
        Graph::new(self.clues.len(), &self.lines, &self.totals)
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.clues.len()).filter(|&cell| self.clues[cell].is_none())
    }

    pub(crate) fn has_total_cells(&self) -> bool {
        self.totals.iter().any(|total| total.cell().is_some())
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
        let cycle_of: Vec<usize> = cycle_of.into_iter().flatten().collect();
        let mut folded = BTreeSet::new();
        for (line, total) in self.lines.iter().zip(&self.totals) {
            let mut cells: Vec<usize> = line.iter().map(|&cell| cycle_of[cell]).collect();
            cells.sort_unstable();
            folded.insert((cells, total.moved(|cell| cycle_of[cell])));
        }
        let (lines, totals) = folded.into_iter().unzip();
        Self { lines, totals, clues, copies, unused: self.unused.clone(), reuse: self.reuse, sums: self.sums }
    }
}
