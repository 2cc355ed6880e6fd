//! Puzzles whose numbers go in just the cells that are no line's total, or that have equations. The cells are filled in
//! turn, and a choice is given up as soon as some total or equation is out of reach.

mod equations;

use super::symmetry::{Chain, Graph};
use super::{Control, Dice, Kinds, Solution, Stopped};
use crate::puzzle::{Puzzle, Sum};
use equations::Equations;

/// The choices between two looks at the clock.
const STEPS_UNTIMED: u64 = 1024;
/// So few numbers are soon tried in every order, so no limit on effort cuts their search short.
const ALWAYS_TRIED: usize = 10;

/// Is this the only search that can take a listed puzzle?
pub(super) fn is_needed(puzzle: &Puzzle) -> bool {
    puzzle.lists_only_addends() || puzzle.figure.has_equations()
}

/// The cells that draw on the list.
fn listed_cells(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.clues.len()).filter(|&cell| !(puzzle.lists_only_addends() && puzzle.figure.is_total(cell))).collect()
}

/// Every solution's values. A sum of `min` or `max` is taken as `any`.
pub(super) struct Orders {
    puzzle: Puzzle,
    control: Control,
    upwards: Vec<(usize, usize)>,
    equations: Equations,
    /// The cells that draw on the list, and have no clue.
    empty: Vec<usize>,
    /// The different numbers, in the order in which they are tried, each with how many copies are left.
    stock: Vec<(i64, usize)>,
    /// For each of the first empty cells, the place of its number in the stock.
    chosen: Vec<usize>,
    /// Where the next cell's choices go on from. `None` at the end.
    next: Option<usize>,
    /// Is there any clue, total or sum for a choice to miss?
    has_demands: bool,
    /// The least and the most that each cell can still be.
    reach: [Vec<i64>; 2],
    /// The least and the greatest number left, which with reuse never change.
    ends: Option<[Option<i64>; 2]>,
    steps: u64,
    sieve: Option<Sieve>,
}

impl Orders {
    pub(super) fn new(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Self, Stopped> {
        let figure = &puzzle.figure;
        let (given, mut empty): (Vec<usize>, Vec<usize>) =
            listed_cells(puzzle).into_iter().partition(|&cell| puzzle.clues[cell].is_some());
        let equations = Equations::new(puzzle, &mut empty, control)?;
        let list = if puzzle.lists_only_addends() { &puzzle.addends } else { &puzzle.numbers };
        let mut stock: Vec<(i64, usize)> = Vec::new();
        let mut listed_clues = 0;
        for copies in list.chunk_by(|a, b| a == b) {
            let listed = if puzzle.reuse { puzzle.clues.len() } else { copies.len() };
            let used = given.iter().filter(|&&cell| puzzle.clues[cell] == Some(copies[0])).take(listed).count();
            listed_clues += used;
            stock.push((copies[0], listed - used));
        }
        if let Some(seed) = seed {
            Dice::new(seed, 0).shuffle(&mut stock);
        }
        let upwards = figure.totals_upwards().filter(|_| puzzle.lists_only_addends()).unwrap_or_default();
        let values: Vec<i64> = puzzle.clues.iter().map(|clue| clue.unwrap_or(0)).collect();
        Ok(Self {
            next: (listed_clues == given.len() && equations.may_hold).then_some(0),
            ends: None,
            equations,
            has_demands: figure.has_equations()
                || upwards.len() < figure.lines.len()
                || upwards.iter().any(|&(total, _)| puzzle.clues[total].is_some()),
            puzzle: puzzle.clone(),
            control: control.clone(),
            upwards,
            empty,
            stock,
            chosen: Vec::new(),
            reach: [values.clone(), values],
            steps: 0,
            sieve: None,
        })
    }

    /// Only one of each essentially different kind.
    pub(super) fn distinct(self) -> Result<Self, Stopped> {
        Ok(Self { sieve: Some(Sieve::new(&self.puzzle, &self.control)?), ..self })
    }

    pub(super) fn next(&mut self) -> Result<Option<Vec<i64>>, Stopped> {
        while let Some(from) = self.next {
            if self.steps.is_multiple_of(STEPS_UNTIMED) {
                self.control.check()?;
            }
            self.steps += 1;
            let is_long = self.puzzle.addends.len() + self.puzzle.numbers.len() > ALWAYS_TRIED;
            if is_long && self.control.effort.is_some_and(|effort| self.steps > effort) {
                return Err(Stopped::Effort);
            }
            if self.chosen.len() == self.empty.len() {
                let values = self.is_within_reach().then(|| self.reach[0].clone());
                self.step_back();
                let Some(values) = values else { continue };
                if self.sieve.as_mut().map_or(Ok(true), |sieve| sieve.passes(&self.puzzle, &values, &self.control))? {
                    return Ok(Some(values));
                }
            } else if let Some(choice) = (from..self.stock.len()).find(|&choice| self.stock[choice].1 > 0) {
                self.stock[choice].1 -= 1;
                self.chosen.push(choice);
                self.next = Some(0);
                if self.has_demands && self.chosen.len() < self.empty.len() && !self.is_within_reach() {
                    self.step_back();
                }
            } else {
                self.step_back();
            }
        }
        Ok(None)
    }

    fn step_back(&mut self) {
        let last = self.chosen.pop();
        last.into_iter().for_each(|choice| self.stock[choice].1 += 1);
        self.next = last.map(|choice| choice + 1);
    }

    /// Can every line still make its total? Once every addend is chosen, that is whether it does.
    fn is_within_reach(&mut self) -> bool {
        let Self { puzzle, reach, .. } = self;
        let left = || self.stock.iter().filter(|(_, copies)| *copies > 0).map(|(number, _)| *number);
        let ends = self.ends.filter(|_| puzzle.reuse).unwrap_or_else(|| [left().min(), left().max()]);
        self.ends = Some(ends);
        for (values, end) in reach.iter_mut().zip(ends) {
            for (nth, &cell) in self.empty.iter().enumerate() {
                values[cell] = self.chosen.get(nth).map_or(end.unwrap_or(0), |&choice| self.stock[choice].0);
            }
            puzzle.figure.add_upwards(&self.upwards, values);
        }
        let [least, most] = &*reach;
        let mut sums = puzzle.given_sum().map_or((i64::MIN, i64::MAX), |sum| (sum, sum));
        for (line, total) in puzzle.totals.iter().enumerate() {
            let low = puzzle.line_makes(line, least);
            let high = puzzle.line_makes(line, most);
            let fixed = total.number().or_else(|| puzzle.clues[total.cell()?]);
            let misses_cell = total.cell().is_some_and(|cell| high < least[cell] || most[cell] < low);
            if misses_cell || fixed.is_some_and(|fixed| !(low..=high).contains(&fixed)) {
                return false;
            } else if total.is_shared() {
                sums = (sums.0.max(low), sums.1.min(high));
            }
        }
        sums.0 <= sums.1 && self.equations.are_within_reach(least, most)
    }
}

pub(super) fn solution(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    let mut orders = Orders::new(puzzle, seed, control)?;
    let Some(mut best) = orders.next()? else { return Ok(None) };
    if let Sum::Min | Sum::Max = puzzle.sum {
        let sign = if puzzle.sum == Sum::Min { 1 } else { -1 };
        while let Some(values) = orders.next()? {
            if sign * puzzle.sum_in(&values) < sign * puzzle.sum_in(&best) {
                best = values;
            }
        }
    }
    Ok(Some(Solution::new(puzzle, best)))
}

/// Lets through one solution of each essentially different kind.
struct Sieve {
    chain: Chain,
    kinds: Kinds<(bool, i64)>,
}

impl Sieve {
    fn new(puzzle: &Puzzle, control: &Control) -> Result<Self, Stopped> {
        let chain = Chain::new(&Graph::of(&puzzle.figure), &puzzle.clues, &listed_cells(puzzle), control)?;
        Ok(Self { chain, kinds: Kinds::new(&puzzle.figure) })
    }

    fn passes(&mut self, puzzle: &Puzzle, values: &[i64], control: &Control) -> Result<bool, Stopped> {
        let mut parents = self.chain.parents.iter().zip(values);
        if parents.any(|(parent, &value)| parent.is_some_and(|parent| value < values[parent])) {
            return Ok(false);
        }
        let is_tied = !self.chain.ties(values, &mut vec![0; values.len()]).is_empty();
        Ok(!is_tied || self.kinds.is_new(puzzle.filling(values), control)?)
    }
}

#[cfg(test)]
mod tests;
