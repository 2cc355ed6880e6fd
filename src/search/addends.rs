//! Puzzles whose numbers go in just the cells that are no line's total. There are few, so every order is tried.

use super::symmetry::{Chain, Graph};
use super::{Control, Dice, Kinds, Solution, Stopped};
use crate::puzzle::{Puzzle, Sum, Total};

/// Every solution's values. A sum of `min` or `max` is taken as `any`.
pub(super) struct Orders {
    puzzle: Puzzle,
    control: Control,
    upwards: Vec<(usize, usize)>,
    empty: Vec<usize>,
    first: Vec<i64>,
    /// `None` once it has come round to the first again.
    next: Option<Vec<i64>>,
    sieve: Option<Sieve>,
}

impl Orders {
    pub(super) fn new(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Self {
        let (mut first, mut empty) = (puzzle.addends.to_vec(), Vec::new());
        for cell in puzzle.figure.addend_cells() {
            match first.iter().position(|&addend| Some(addend) == puzzle.clues[cell]) {
                Some(at) => _ = first.remove(at),
                // A clue that is not among the numbers then fails in every order.
                None => empty.push(cell),
            }
        }
        if let Some(seed) = seed {
            Dice::new(seed, 0).shuffle(&mut first);
        }
        let upwards = puzzle.figure.totals_upwards().unwrap_or_default();
        Self {
            puzzle: puzzle.clone(),
            control: control.clone(),
            upwards,
            empty,
            next: Some(first.clone()),
            first,
            sieve: None,
        }
    }

    /// Only one of each essentially different kind.
    pub(super) fn distinct(self) -> Result<Self, Stopped> {
        Ok(Self { sieve: Some(Sieve::new(&self.puzzle, &self.control)?), ..self })
    }

    pub(super) fn next(&mut self) -> Result<Option<Vec<i64>>, Stopped> {
        let mut values: Vec<i64> = self.puzzle.clues.iter().map(|clue| clue.unwrap_or(0)).collect();
        while let Some(order) = &mut self.next {
            if order.iter().rev().take(6).is_sorted() {
                self.control.check()?;
            }
            self.empty.iter().zip(order.iter()).for_each(|(&cell, &addend)| values[cell] = addend);
            advance(order);
            self.next.take_if(|order| *order == self.first);
            self.puzzle.figure.add_upwards(&self.upwards, &mut values);
            if self.fits(&values)
                && self.sieve.as_mut().map_or(Ok(true), |sieve| sieve.passes(&self.puzzle, &values, &self.control))?
            {
                return Ok(Some(values));
            }
        }
        Ok(None)
    }

    fn fits(&self, values: &[i64]) -> bool {
        let puzzle = &self.puzzle;
        let keeps_clues = puzzle.clues.iter().zip(values).all(|(clue, value)| clue.is_none_or(|clue| clue == *value));
        let sum = puzzle.given_sum().unwrap_or_else(|| puzzle.sum_in(values));
        let is_right = |(line, total): (usize, &Total<i64>)| {
            puzzle.line_makes(line, values) == total.cell().map(|cell| values[cell]).or(total.number()).unwrap_or(sum)
        };
        keeps_clues && puzzle.totals.iter().enumerate().all(is_right)
    }
}

/// To the next order in the dictionary, and from the last round to the first.
fn advance(order: &mut [i64]) {
    let falling_from = (1..order.len()).rfind(|&at| order[at - 1] < order[at]).unwrap_or(0);
    order[falling_from..].reverse();
    if let Some(before) = falling_from.checked_sub(1) {
        let larger = falling_from + order[falling_from..].partition_point(|&value| value <= order[before]);
        order.swap(before, larger);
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
