//! Local search over swaps, for one solution of a large figure. It can find a solution, but never prove that there is none.
//!
//! Each step takes a line that is off and makes the best of a few swaps that help it. Where none is a gain, the line
//! grows heavier, until pushing its error onto other lines is. All arithmetic is on integers, so a seed gives the same
//! walk on every machine.

use super::{Guess, Method, Task};
use crate::puzzle::Total;
use crate::search::model::greedy;
use crate::search::model::linear::Row;
use crate::search::model::system::System;
use crate::search::{Control, Dice};

/// The holder of a number that is in no cell.
const SPARE: usize = usize::MAX;
/// A line's weight at rest. Heavier lines lose an eighth of the difference from time to time.
const REST_WEIGHT: i128 = 4;
/// The most cells of a line that one step tries.
const CELLS_TRIED: usize = 16;

pub(super) struct Local {
    /// The open cells of each line, and the lines of each cell.
    lines: Vec<Vec<usize>>,
    lines_at: Vec<Vec<usize>>,
    open: Vec<usize>,
    /// Each line's total, less the sum, when its open cells hold nothing.
    constants: Vec<i64>,
    shares_sum: Vec<bool>,
    values: Vec<i64>,
    reuse: bool,
    /// The sums to aim for, one for each start.
    sums: Vec<i64>,
    /// Each cell's index into `values`, and the cell at each such index.
    held: Vec<usize>,
    holder: Vec<usize>,
    errors: Vec<i64>,
    weights: Vec<i128>,
    /// The lines that are off, and where each stands in that list.
    faulty: Vec<usize>,
    fault_index: Vec<usize>,
    dice: Dice,
    work: u64,
    restart_at: u64,
    starts: u64,
    bumps: usize,
}

impl Local {
    pub(super) fn new(&Task { system, ref sums, seed, .. }: &Task<'_>) -> Option<Self> {
        // Every move here takes a cell to add to its lines, so a figure whose totals are cells is left to the dives.
        if system.structure.has_total_cells() {
            return None;
        }
        let cells =
            |row: &Row| row.terms.iter().map(|term| term.0).filter(|&cell| cell != system.sum_variable()).collect();
        let lines = system.line_rows().len();
        Some(Self {
            lines: system.line_rows().iter().map(cells).collect(),
            lines_at: greedy::lines_at(system),
            open: system.open.clone(),
            constants: system.line_rows().iter().map(|row| row.constant).collect(),
            shares_sum: system.structure.totals.iter().map(Total::is_shared).collect(),
            values: system.values.clone(),
            reuse: system.structure.reuse,
            sums: sums.clone(),
            held: vec![0; system.cells()],
            holder: vec![SPARE; system.values.len()],
            errors: vec![0; lines],
            weights: vec![1; lines],
            faulty: Vec::new(),
            fault_index: vec![0; lines],
            dice: Dice::new(seed, 2),
            work: 0,
            restart_at: 0,
            starts: 0,
            bumps: 0,
        })
    }

    fn restart(&mut self) {
        let sum = self.sums[self.starts as usize % self.sums.len()];
        self.starts += 1;
        self.restart_at = self.work + 1 + self.starts * 4000 * (self.open.len() as u64).pow(2);
        let mut indexes: Vec<usize> = (0..self.values.len()).collect();
        self.dice.shuffle(&mut indexes);
        self.holder.fill(SPARE);
        for (&cell, &index) in self.open.iter().zip(indexes.iter().cycle()) {
            self.held[cell] = index;
            self.holder[index] = if self.reuse { SPARE } else { cell };
        }
        self.weights.fill(REST_WEIGHT);
        for line in 0..self.lines.len() {
            let total: i64 = self.lines[line].iter().map(|&cell| self.values[self.held[cell]]).sum();
            self.set_error(line, total + self.constants[line] - if self.shares_sum[line] { sum } else { 0 });
        }
    }

    fn step(&mut self) {
        let line = self.dice.pick(&self.faulty);
        let length = self.lines[line].len();
        let first = self.dice.below(length.max(1));
        let (mut least, mut best) = (1, None);
        self.work += 1;
        for offset in 0..length.min(CELLS_TRIED) {
            let cell = self.lines[line][(first + offset) % length];
            for index in self.offers(cell, self.errors[line]) {
                if self.values.get(index).is_some_and(|&value| value != self.values[self.held[cell]]) {
                    let change = self.change(cell, index);
                    if change < least {
                        (least, best) = (change, Some((cell, index)));
                    }
                }
            }
        }
        if let Some((cell, index)) = best {
            self.swap(cell, index);
        }
        if least >= 0 {
            self.make_heavier(line);
        }
    }

    /// Numbers worth trying in a cell of a line that is off: the one that mends it, the next two in the right
    /// direction, one from a line of its own, and one from a line that is off.
    fn offers(&mut self, cell: usize, error: i64) -> [usize; 5] {
        let held = self.held[cell];
        let wanted = self.values[held] - error;
        let mending = self.values.partition_point(|&value| value < wanted).min(self.values.len() - 1);
        let [near, next] = [1, 2].map(|steps| held.wrapping_add_signed(-steps * error.signum() as isize));
        let [own, faulty] =
            [&self.lines_at[cell], &self.faulty].map(|lines| match &self.lines[self.dice.pick(lines)][..] {
                [] => held,
                cells => self.held[self.dice.pick(cells)],
            });
        [mending, near, next, own, faulty]
    }

    fn make_heavier(&mut self, line: usize) {
        self.weights[line] += 1;
        self.bumps += 1;
        if self.bumps.is_multiple_of(self.lines.len()) {
            self.weights.iter_mut().for_each(|weight| *weight = REST_WEIGHT + (*weight - REST_WEIGHT) * 7 / 8);
        }
    }

    /// How the weighted errors would change if a cell took the number at an index.
    fn change(&mut self, cell: usize, index: usize) -> i128 {
        let by = self.values[index] - self.values[self.held[cell]];
        let (mine, theirs) =
            (&self.lines_at[cell][..], self.lines_at.get(self.holder[index]).map_or(&[][..], Vec::as_slice));
        self.work += 1 + (mine.len() + theirs.len()) as u64 / 8;
        let side = |lines: &[usize], shared: &[usize], by: i64| {
            let change = |&line: &usize| {
                self.weights[line] * i128::from((self.errors[line] + by).abs() - self.errors[line].abs())
            };
            lines.iter().filter(|line| shared.binary_search(line).is_err()).map(change).sum::<i128>()
        };
        side(mine, theirs, by) + side(theirs, mine, -by)
    }

    fn swap(&mut self, cell: usize, index: usize) {
        let (held, other) = (self.held[cell], self.holder[index]);
        let by = self.values[index] - self.values[held];
        self.held[cell] = index;
        self.shift(cell, by);
        if !self.reuse {
            (self.holder[index], self.holder[held]) = (cell, other);
        }
        if other != SPARE {
            self.held[other] = held;
            self.shift(other, -by);
        }
    }

    fn shift(&mut self, cell: usize, by: i64) {
        for at in 0..self.lines_at[cell].len() {
            let line = self.lines_at[cell][at];
            self.set_error(line, self.errors[line] + by);
        }
    }

    fn set_error(&mut self, line: usize, error: i64) {
        match (std::mem::replace(&mut self.errors[line], error), error) {
            (0, 0) => {}
            (0, _) => {
                self.fault_index[line] = self.faulty.len();
                self.faulty.push(line);
            }
            (_, 0) => {
                let at = self.fault_index[line];
                self.faulty.swap_remove(at);
                if let Some(&moved) = self.faulty.get(at) {
                    self.fault_index[moved] = at;
                }
            }
            _ => {}
        }
    }
}

impl Method for Local {
    fn advance(&mut self, _: &System, work: u64, _: &Control) -> Guess {
        let until = self.work + work;
        while self.work < until {
            if self.work >= self.restart_at {
                self.restart();
            }
            if self.faulty.is_empty() {
                self.restart_at = 0;
                let value = |&index: &usize| self.values.get(index).copied().unwrap_or_default();
                return Ok(Some(self.held.iter().map(value).collect()));
            }
            self.step();
        }
        Ok(None)
    }
}
