//! For a ring of lines, each with two corners and one cell of its own, where a swap mends one line and breaks another.
//!
//! The corners' numbers are chosen first, so that the sum comes out. They stand round the ring, and a side is right if
//! the number that it needs is free. A side that is wrong is given a free number by turning a stretch of the ring
//! round, which changes only one other side (Pósa's rotation). So no move makes more sides wrong.

use super::{Guess, Method, Task};
use crate::search::model::greedy;
use crate::search::model::system::System;
use crate::search::{Control, Dice};

/// The moves for each side, before other numbers are chosen for the corners.
const MOVES_PER_SIDE: usize = 400;
/// The random trades for each side that may bring the corners to their total.
const TRADES_PER_SIDE: usize = 64;
/// Corners chosen at random suit only the middle sums.
const SUMS_TRIED: usize = 4;

pub(super) struct Ring {
    /// Each corner's cell, and the cell between it and the next.
    cells: Vec<[usize; 2]>,
    sums: Vec<i64>,
    dice: Dice,
    state: State,
    moves_left: usize,
}

#[derive(Default)]
struct State {
    sum: i64,
    corners: Vec<usize>,
    /// Where each value stands among the corners.
    place: Vec<Option<usize>>,
    /// The side after each corner: its value, if it is right.
    sides: Vec<Option<usize>>,
    /// The values that are not in the ring.
    free: Vec<usize>,
}

impl Ring {
    /// `None` unless the figure is one such ring, with no clues, and with as many evenly spaced numbers as cells.
    pub(super) fn new(&Task { system, ref sums, seed, .. }: &Task<'_>) -> Option<Self> {
        let (lines, lines_at) = (&system.structure.lines, greedy::lines_at(system));
        let is_plain = system.open.len() == 2 * lines.len()
            && system.values.iter().copied().eq(0..system.cells() as i64)
            && system.uses_all
            && system.structure.totals.iter().all(|total| total.is_shared())
            && lines.iter().all(|line| line.len() == 3);
        if !is_plain {
            return None;
        }
        let on = |line: usize, count: usize, but: Option<usize>| {
            lines[line].iter().copied().find(|&cell| lines_at[cell].len() == count && Some(cell) != but)
        };
        let (mut cells, mut line, mut corner) = (Vec::new(), 0, on(0, 2, None)?);
        while cells.is_empty() || line != 0 {
            cells.push([corner, on(line, 1, None)?]);
            corner = on(line, 2, Some(corner))?;
            line = lines_at[corner].iter().copied().find(|&other| other != line)?;
        }
        let (sums, dice) = (sums.to_vec(), Dice::new(seed, 5));
        (cells.len() == lines.len()).then(|| Self { cells, sums, dice, state: State::default(), moves_left: 0 })
    }
}

impl Method for Ring {
    fn advance(&mut self, _: &System, work: u64, _: &Control) -> Guess {
        let (sides, mut done) = (self.cells.len(), 0);
        while done < work {
            if self.moves_left == 0 {
                done += (TRADES_PER_SIDE * sides) as u64;
                let sum = self.dice.pick(&self.sums[..self.sums.len().min(SUMS_TRIED)]);
                let Some(state) = State::new(sides, sum, &mut self.dice) else { continue };
                (self.state, self.moves_left) = (state, MOVES_PER_SIDE * sides);
            }
            self.moves_left -= 1;
            done += 1 + sides as u64 / 32;
            self.state.step(&mut self.dice);
            if self.state.free.is_empty() {
                self.moves_left = 0;
                let mut values = vec![0; 2 * sides];
                for (at, &[corner, side]) in self.cells.iter().enumerate() {
                    (values[corner], values[side]) =
                        (self.state.corners[at] as i64, self.state.sides[at].unwrap_or(0) as i64);
                }
                return Ok(Some(values));
            }
        }
        Ok(None)
    }
}

impl State {
    /// The sides together count every value once and the corners again, which gives the corners' total.
    fn new(sides: usize, sum: i64, dice: &mut Dice) -> Option<Self> {
        let mut values: Vec<usize> = (0..2 * sides).collect();
        dice.shuffle(&mut values);
        let total = |values: &[usize]| values.iter().map(|&value| value as i64).sum::<i64>();
        let mut excess = total(&values) + total(&values[..sides]) - sides as i64 * sum;
        for _ in 0..TRADES_PER_SIDE * sides {
            let (corner, other) = (dice.below(sides), sides + dice.below(sides));
            let after = excess + values[other] as i64 - values[corner] as i64;
            if after.abs() < excess.abs() {
                values.swap(corner, other);
                excess = after;
            }
        }
        let (free, mut place) = (values.split_off(sides), vec![None; 2 * sides]);
        values.iter().enumerate().for_each(|(at, &value)| place[value] = Some(at));
        (excess == 0).then_some(Self { sum, corners: values, place, sides: vec![None; sides], free })
    }

    /// Joins a corner beside a wrong side to the corner that makes the sum with it and some free value.
    fn step(&mut self, dice: &mut Dice) {
        let len = self.corners.len();
        let start = dice.below(len);
        let Some(wrong) = (start..len).chain(0..start).find(|&side| self.sides[side].is_none()) else { return };
        let (nth, is_forward) = (dice.below(self.free.len()), dice.below(2) == 0);
        let end = if is_forward { wrong } else { (wrong + 1) % len };
        let wanted = self.sum - self.corners[end] as i64 - self.free[nth] as i64;
        let Some(&Some(partner)) = usize::try_from(wanted).ok().and_then(|wanted| self.place.get(wanted)) else {
            return;
        };
        if partner == end {
            return;
        }
        let other = if is_forward { partner } else { (partner + len - 1) % len };
        self.free.extend(self.sides[other].take());
        let (first, last) = (wrong.min(other), wrong.max(other));
        if first < last {
            self.corners[first + 1..=last].reverse();
            self.sides[first + 1..last].reverse();
            (first + 1..=last).for_each(|at| self.place[self.corners[at]] = Some(at));
        }
        [first, last].into_iter().for_each(|side| self.mend(side));
    }

    /// Gives a wrong side the value that it needs, if that is free.
    fn mend(&mut self, side: usize) {
        let ends = self.corners[side] + self.corners[(side + 1) % self.corners.len()];
        if let Some(nth) = self.free.iter().position(|&value| (value + ends) as i64 == self.sum) {
            self.sides[side] = Some(self.free.swap_remove(nth));
        }
    }
}
