//! Puzzles whose numbers go in just the cells that are no line's total. Those cells are filled in turn, and a choice is
//! given up as soon as some total is out of reach.

use super::symmetry::{Chain, Graph};
use super::{Control, Dice, Kinds, Solution, Stopped};
use crate::puzzle::{Puzzle, Sum};

/// The choices between two looks at the clock.
const STEPS_UNTIMED: u64 = 1024;
/// So few numbers are soon tried in every order, so no limit on effort cuts their search short.
const ALWAYS_TRIED: usize = 10;

/// Every solution's values. A sum of `min` or `max` is taken as `any`.
pub(super) struct Orders {
    puzzle: Puzzle,
    control: Control,
    upwards: Vec<(usize, usize)>,
    /// The addends that have no clue.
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
    steps: u64,
    sieve: Option<Sieve>,
}

impl Orders {
    pub(super) fn new(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Self {
        let figure = &puzzle.figure;
        let (given, empty): (Vec<usize>, Vec<usize>) =
            figure.addend_cells().partition(|&cell| puzzle.clues[cell].is_some());
        let mut stock: Vec<(i64, usize)> = Vec::new();
        let mut listed_clues = 0;
        for copies in puzzle.addends.chunk_by(|a, b| a == b) {
            let listed = if puzzle.reuse { puzzle.clues.len() } else { copies.len() };
            let used = given.iter().filter(|&&cell| puzzle.clues[cell] == Some(copies[0])).take(listed).count();
            listed_clues += used;
            stock.push((copies[0], listed - used));
        }
        if let Some(seed) = seed {
            Dice::new(seed, 0).shuffle(&mut stock);
        }
        let upwards = figure.totals_upwards().unwrap_or_default();
        let values: Vec<i64> = puzzle.clues.iter().map(|clue| clue.unwrap_or(0)).collect();
        Self {
            has_demands: upwards.len() < figure.lines.len()
                || upwards.iter().any(|&(total, _)| puzzle.clues[total].is_some()),
            puzzle: puzzle.clone(),
            control: control.clone(),
            upwards,
            empty,
            stock,
            chosen: Vec::new(),
            next: (listed_clues == given.len()).then_some(0),
            reach: [values.clone(), values],
            steps: 0,
            sieve: None,
        }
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
            if self.puzzle.addends.len() > ALWAYS_TRIED && self.control.effort.is_some_and(|effort| self.steps > effort)
            {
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
        for (values, end) in reach.iter_mut().zip([left().min(), left().max()]) {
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
        sums.0 <= sums.1
    }
}

pub(super) fn solution(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    let mut orders = Orders::new(puzzle, seed, control);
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
        let (graph, base) =
            (Graph::new(puzzle.clues.len(), puzzle.lines(), &puzzle.totals), puzzle.figure.addend_cells());
        let chain = Chain::new(&graph, &puzzle.clues, &base.collect::<Vec<_>>(), control)?;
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
