//! Looks only for solutions in which paired cells hold opposite numbers, which halves both choices and conditions.
//!
//! Numbers are measured from their middle, so a pair holds x and -x, and every line must make 0. Each step makes the
//! move that leaves the least sum of squared errors, but not with pairs that have just moved (tabu search).

use super::{Guess, Method, Task, pairing};
use crate::search::model::system::System;
use crate::search::{Control, Dice, Stopped};

/// Past this, a sum of squares could overflow.
const MAX_TOP: i64 = 1 << 16;
/// The moves that are weighed for each step of the walker.
const MOVES_PER_STEP: u64 = 48;
/// A pair is offered trades with at least so many of the next larger, and one more for each so much error.
const MIN_REACH: usize = 2;
const ERROR_PER_REACH: usize = 10;
/// The steps until a pair may move again are one of these.
const RESTS: [u64; 6] = [2, 3, 4, 5, 6, 7];
/// The steps from one start to the next.
const RUN: u64 = 1500;

pub(super) struct Paired {
    pairs: Vec<(usize, usize)>,
    /// Twice the distance from the middle, for each pair's first cell. Numbers in no cell come after those.
    held: Vec<i64>,
    /// The pairs, from the one nearest the middle outwards.
    by_size: Vec<usize>,
    /// For each two pairs, the product of their weights, added up over the lines.
    overlaps: Vec<Vec<i64>>,
    /// For each pair, its weight times the error, added up over the lines.
    pulls: Vec<i64>,
    /// The step from which each pair may move again.
    rests_until: Vec<u64>,
    steps: u64,
    dice: Dice,
}

/// Two pairs, or one twice over, and what they are to hold.
type Move = [(usize, i64); 2];

impl Paired {
    pub(super) fn new(task: &Task<'_>) -> Result<Option<Self>, Stopped> {
        let system = task.system;
        if system.top() >= MAX_TOP {
            return Ok(None);
        }
        let Some(pairs) = pairing::best(system, task.control)? else { return Ok(None) };
        let held: Vec<i64> =
            system.values.iter().map(|value| 2 * value - system.top()).filter(|&far| far > 0).collect();
        let has_middle = 2 * held.len() < system.values.len();
        if 2 * pairs.len() < system.open.len() && !has_middle {
            return Ok(None);
        }
        let mut overlaps = vec![vec![0; held.len()]; held.len()];
        for row in system.line_rows() {
            let weights: Vec<i64> =
                pairs.iter().map(|&(first, second)| row.weight(first) - row.weight(second)).collect();
            for (overlaps, mine) in overlaps.iter_mut().zip(&weights) {
                overlaps.iter_mut().zip(&weights).for_each(|(overlap, theirs)| *overlap += mine * theirs);
            }
        }
        let (pulls, rests_until, dice) = (vec![0; held.len()], vec![0; held.len()], Dice::new(task.seed, 7));
        Ok(Some(Self { by_size: (0..held.len()).collect(), pairs, held, overlaps, pulls, rests_until, steps: 0, dice }))
    }

    fn restart(&mut self) {
        self.dice.shuffle(&mut self.held);
        for held in &mut self.held {
            *held *= self.dice.pick(&[1, -1]);
        }
        self.by_size.sort_unstable_by_key(|&pair| self.held[pair].abs());
        for (pull, overlaps) in self.pulls.iter_mut().zip(&self.overlaps) {
            *pull = overlaps.iter().zip(&self.held).map(|(overlap, held)| overlap * held).sum();
        }
    }

    fn squared_errors(&self) -> i64 {
        self.pulls.iter().zip(&self.held).map(|(pull, held)| pull * held).sum()
    }

    /// A move turns one pair round, or trades the numbers of two. One that ends the search is never barred.
    fn best_move(&self, reach: usize) -> Option<Move> {
        let (mut best, mut least, errors) = (None, i64::MAX, self.squared_errors());
        let alone = |pair: usize, by: i64| by * (2 * self.pulls[pair] + by * self.overlaps[pair][pair]);
        for (rank, &one) in self.by_size.iter().enumerate() {
            let mine = self.held[one];
            let mut offer = |change: i64, other: usize, values: [i64; 2]| {
                if change < least
                    && (self.rests_until[one].max(self.rests_until[other]) <= self.steps || change == -errors)
                {
                    (least, best) = (change, Some([(one, values[0]), (other, values[1])]));
                }
            };
            if one < self.pairs.len() {
                offer(alone(one, -2 * mine), one, [-mine; 2]);
            }
            for &other in
                self.by_size[rank + 1..].iter().take(reach).filter(|&&other| one.min(other) < self.pairs.len())
            {
                let theirs = self.held[other];
                for values in [[theirs, mine], [-theirs, -mine]] {
                    let (by, other_by) = (values[0] - mine, values[1] - theirs);
                    let together = 2 * by * other_by * self.overlaps[one][other];
                    offer(alone(one, by) + alone(other, other_by) + together, other, values);
                }
            }
        }
        best
    }

    /// Returns how many moves it weighed. Once the errors are small, only trades of like sizes can help.
    fn step(&mut self) -> u64 {
        let reach = (MIN_REACH + self.squared_errors().isqrt() as usize / ERROR_PER_REACH).min(self.held.len());
        let best = self.best_move(reach);
        if let Some([(one, _), (other, _)]) = best {
            let ranks = [one, other].map(|pair| self.by_size.iter().position(|&at| at == pair).unwrap_or(0));
            self.by_size.swap(ranks[0], ranks[1]);
        }
        for (pair, value) in best.into_iter().flatten() {
            let by = value - std::mem::replace(&mut self.held[pair], value);
            self.pulls.iter_mut().zip(&self.overlaps[pair]).for_each(|(pull, overlap)| *pull += by * overlap);
            self.rests_until[pair] = self.steps + self.dice.pick(&RESTS);
        }
        self.steps += 1;
        (2 * reach * self.held.len()) as u64
    }
}

impl Method for Paired {
    fn advance(&mut self, system: &System, work: u64, _: &Control) -> Guess {
        let mut weighed = 0;
        while weighed < MOVES_PER_STEP * work {
            if self.steps.is_multiple_of(RUN) {
                self.restart();
            }
            weighed += self.step();
            if self.squared_errors() == 0 {
                let mut values = vec![system.top() / 2; system.cells()];
                for (&(first, second), far) in self.pairs.iter().zip(&self.held) {
                    (values[first], values[second]) = ((system.top() + far) / 2, (system.top() - far) / 2);
                }
                return Ok(Some(values));
            }
        }
        Ok(None)
    }
}
