//! For a figure with many clues: give each line a set of numbers, and leave their order to the lines that cross it.
//!
//! That is far fewer choices than one for each cell. Every line keeps a list of the sets that it could still have,
//! and the shortest list goes next. The search starts again from time to time, in runs that grow as Luby's sequence
//! does, since it could spend minutes below one bad early choice.

use std::ops::Range;

use super::subsets::{Bits, Subsets};
use super::{Guess, Method, Task};
use crate::search::bits::members;
use crate::search::model::system::System;
use crate::search::{Control, Dice};

/// A line is listed once its cells have at most so many sets, whatever those make.
const MAX_LISTED_CHOICES: f64 = 3e6;
/// The work in the shortest run.
const RUN: u64 = 20_000_000;
/// A unit of work here is far shorter than a step of the walker. And where this method applies, it is the best.
const WORK_PER_STEP: u64 = 64;
/// Past this many, it is not listed even if no other line is.
const MAX_CHOICES: f64 = 1e7;

pub(super) struct Sets {
    subsets: Subsets,
    /// The open cells of each line, by their places in the system's list.
    cells_on: Vec<Bits>,
    /// What each line's open cells must make, for each sum that is tried.
    needs: Vec<Vec<i64>>,
    /// The first `depth` are the path from the top.
    levels: Vec<Level>,
    depth: usize,
    /// The lists of all the levels.
    sets: Vec<Bits>,
    dice: Dice,
    runs: usize,
    work: u64,
    restart_at: u64,
    /// How often each line has been left with no set. Lines that fail go earlier.
    failures: Vec<u64>,
    /// The runs that came to their end, one after another. With one for each sum, there is nothing to find.
    exhausted: usize,
}

#[derive(Clone, Default)]
struct Level {
    /// The numbers that each cell may have. Those of two cells are the same, or have none in common.
    numbers: Vec<Bits>,
    /// Lines and their sets, the shortest list first. The first line's are those not yet tried.
    listed: Vec<(usize, Range<usize>)>,
    /// The lines that still have too many sets to list.
    unlisted: Vec<usize>,
    /// Where this level's sets end.
    end: usize,
}

impl Sets {
    /// `None` unless cells and numbers fit their masks, and no two lines share two open cells.
    pub(super) fn new(&Task { system, ref sums, seed, .. }: &Task<'_>) -> Option<Self> {
        let (subsets, rows) = (Subsets::new(system)?, system.line_rows());
        let mut cells_on: Vec<Bits> = Vec::new();
        for row in rows {
            let cells = row.terms.iter().filter_map(|term| system.open.binary_search(&term.0).ok());
            let cells = cells.fold(0, |cells, cell| cells | 1 << cell);
            if cells_on.iter().any(|other| (other & cells).count_ones() > 1) {
                return None;
            }
            cells_on.push(cells);
        }
        let need = |sum: &i64| rows.iter().map(|row| -row.constant - row.weight(system.sum_variable()) * sum).collect();
        let top = Level { numbers: vec![subsets.all(); system.open.len()], ..Level::default() };
        // A line that is full of clues is never looked at again, so it picks the sums here.
        let is_met = |needs: &Vec<i64>| needs.iter().zip(&cells_on).all(|(&need, &cells)| cells != 0 || need == 0);
        let needs: Vec<Vec<i64>> = sums.iter().map(need).filter(is_met).collect();
        let can_start = !needs.is_empty()
            && !system.structure.has_total_cells()
            && cells_on.iter().any(|&cells| cells != 0 && subsets.choices(cells, &top.numbers) < MAX_CHOICES);
        can_start.then(|| Self {
            subsets,
            cells_on,
            needs,
            levels: vec![top; rows.len() + 1],
            depth: 0,
            sets: Vec::new(),
            dice: Dice::new(seed, 4),
            runs: 0,
            work: 0,
            restart_at: 0,
            failures: vec![1; rows.len()],
            exhausted: 0,
        })
    }

    fn restart(&mut self) {
        self.exhausted = if self.depth == 0 && self.runs > 0 { self.exhausted + 1 } else { 0 };
        self.runs += 1;
        (self.depth, self.restart_at) = (0, self.work + RUN * luby(self.runs as u64));
        self.sets.clear();
        self.levels[0].listed.clear();
        self.levels[0].unlisted = (0..self.cells_on.len()).filter(|&line| self.cells_on[line] != 0).collect();
    }

    /// Gives the deepest level's line its next set, unless that leaves some other line none.
    fn descend(&mut self) -> bool {
        let [parent, child, ..] = &mut self.levels[self.depth - 1..] else { return false };
        let (line, untried) = &mut parent.listed[0];
        let Some(chosen) = untried.next() else {
            self.depth -= 1;
            return false;
        };
        let (cells, chosen) = (self.cells_on[*line], self.sets[chosen]);
        self.sets.truncate(parent.end);
        child.listed.clear();
        for (other, sets) in &parent.listed[1..] {
            // A line that crosses this one shares one number with it, which must suit the cell. Others share none.
            let crossing = members(cells & self.cells_on[*other]).next();
            let shared = crossing.map_or(0, |cell| parent.numbers[cell]);
            let start = self.sets.len();
            self.sets.extend_from_within(sets.clone());
            let mut end = start;
            for at in start..self.sets.len() {
                let (set, common) = (self.sets[at], self.sets[at] & chosen);
                let is_one_shared = (common & !shared) | (common & common.wrapping_sub(1)) == 0;
                self.sets[end] = set;
                end += usize::from(is_one_shared & ((common == 0) == (shared == 0)));
            }
            self.sets.truncate(end);
            self.work += 4 + sets.len() as u64 / 4;
            if end == start {
                self.failures[*other] += 1;
                return false;
            }
            child.listed.push((*other, start..end));
        }
        for (cell, (numbers, before)) in child.numbers.iter_mut().zip(&parent.numbers).enumerate() {
            *numbers = before & if cells >> cell & 1 == 1 { chosen } else { !chosen };
        }
        child.unlisted.clone_from(&parent.unlisted);
        true
    }

    /// Lists the lines that have become easy to list, and goes down to the one with the fewest sets, if it has any.
    fn branch(&mut self) {
        let (level, needs) = (&mut self.levels[self.depth], &self.needs[(self.runs - 1) % self.needs.len()]);
        while !level.unlisted.is_empty() {
            let choices = level.unlisted.iter().map(|&line| self.subsets.choices(self.cells_on[line], &level.numbers));
            let Some((nth, fewest)) = choices.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            self.work += 4 * level.unlisted.len() as u64;
            if fewest > MAX_LISTED_CHOICES && !level.listed.is_empty() {
                break;
            } else if fewest > MAX_CHOICES {
                return;
            }
            let (line, start) = (level.unlisted.swap_remove(nth), self.sets.len());
            self.work += self.subsets.list(self.cells_on[line], &level.numbers, needs[line], &mut self.sets);
            if self.sets.len() == start {
                return;
            }
            level.listed.push((line, start..self.sets.len()));
        }
        level
            .listed
            .sort_unstable_by_key(|(line, sets)| (((sets.len() as u64).pow(2) << 16) / self.failures[*line], *line));
        level.end = self.sets.len();
        // Spending the extreme numbers first leaves easy ones. A little luck makes each run another.
        let sets = &mut self.sets[level.listed[0].1.clone()];
        if sets.len() > 4 {
            let luck = self.subsets.span() / 2 + 1;
            sets.sort_by_cached_key(|&set| self.dice.below(luck) as i64 - self.subsets.spread(set));
        }
        self.depth += 1;
    }

    /// Once every line has its set, cells that may have the same numbers can have them in any order.
    fn values(&self, system: &System) -> Vec<i64> {
        let (mut values, mut taken) = (vec![0; system.cells()], 0);
        for (&cell, numbers) in system.open.iter().zip(&self.levels[self.depth].numbers) {
            let rank = (numbers & !taken).trailing_zeros();
            taken |= 1 << rank;
            values[cell] = system.values[rank as usize];
        }
        values
    }
}

impl Method for Sets {
    fn advance(&mut self, system: &System, work: u64, control: &Control) -> Guess {
        let until = self.work + WORK_PER_STEP * work;
        while self.work < until && self.exhausted < self.needs.len() {
            self.work += 8;
            if self.depth == 0 || self.work >= self.restart_at {
                control.check()?;
                self.restart();
            } else if !self.descend() {
                continue;
            }
            let level = &self.levels[self.depth];
            if level.listed.is_empty() && level.unlisted.is_empty() {
                return Ok(Some(self.values(system)));
            }
            self.branch();
        }
        Ok(None)
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, and so on, for runs from 1.
fn luby(mut run: u64) -> u64 {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
