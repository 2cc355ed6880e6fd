//! The values on the rungs so far, and what they leave for the next.

use num_integer::Integer;

use super::frame::{Frame, Stretch};
use super::pool::Pool;
use crate::search::Dice;
use crate::search::model::system::System;
use crate::search::plan::{Plan, Rung, Touch};

/// A dive strays by up to this much from where it would start, so that no two dives are alike.
const JITTER: i64 = 4;
/// The dice choose among at most this many slots.
const MAX_RANDOM: i64 = 1 << 30;

/// Where each rung starts among its candidates, before it wraps round to the rest.
#[derive(Clone)]
pub(crate) enum Start {
    Lowest,
    /// The sum starts in the middle of its range, where solutions are thickest.
    MiddleSum,
    Random(Box<Dice>),
    /// From the lowest or the highest, at random. Spending the awkward numbers first leaves easy ones for the end.
    EitherEnd(Box<Dice>),
}

#[derive(Clone)]
pub(super) struct State {
    pub(super) values: Vec<i64>,
    pool: Pool,
    totals: Vec<i64>,
    frames: Vec<Frame>,
    sum_variable: usize,
    top: i64,
    start: Start,
}

impl State {
    pub(super) fn new(system: &System, plan: &Plan, start: Start, allow_dense: bool) -> Self {
        Self {
            values: vec![0; system.variables()],
            pool: Pool::new(system, allow_dense),
            totals: plan.totals.clone(),
            frames: vec![Frame::default(); plan.rungs.len()],
            sum_variable: system.sum_variable(),
            top: system.top(),
            start,
        }
    }

    /// Sets out a rung's candidates.
    #[inline]
    pub(super) fn open(&mut self, plan: &Plan, rung: &Rung, depth: usize) {
        let (low, high) = self.candidates(plan, rung);
        if low >= high {
            self.frames[depth] = Frame::forced((low, high));
            return;
        }
        let mut frame = self.frame_over((low, high), &plan.rungs[depth..]);
        for (rest, filter) in frame.rests.iter_mut().zip(&rung.filters) {
            *rest = filter.rest.constant;
            for &(variable, weight) in &filter.rest.terms {
                *rest += weight * self.values[variable];
            }
        }
        self.frames[depth] = frame;
    }

    /// The slots that keep every row within reach, break the symmetries, and leave room for the cells above.
    #[inline]
    fn candidates(&self, plan: &Plan, rung: &Rung) -> Stretch {
        let is_sum = rung.variable == self.sum_variable;
        let (mut low, mut high) =
            if is_sum { plan.sums } else { (rung.above.map_or(0, |parent| self.values[parent]), self.top) };
        for touch in &rung.touches {
            let (least, most) = self.values_allowed_by(touch);
            (low, high) = (low.max(least), high.min(most));
        }
        if !is_sum {
            (low, high) = self.pool.slots(low, high);
            // Room for one or two rules out so little that it is not worth the look.
            if rung.room > 2 && low < high {
                high = high.min(self.pool.last_with_room(rung.room));
            }
        }
        (low, high)
    }

    #[inline]
    fn values_allowed_by(&self, touch: &Touch) -> (i64, i64) {
        let total = self.totals[touch.from];
        let (least, most) = (touch.least.saturating_sub(total), touch.most.saturating_sub(total));
        match touch.weight {
            1 => (least, most),
            weight @ 2.. => (Integer::div_ceil(&least, &weight), Integer::div_floor(&most, &weight)),
            weight => (Integer::div_ceil(&most, &weight), Integer::div_floor(&least, &weight)),
        }
    }

    /// Where the first of some rungs starts among its candidates, and which way it goes.
    #[inline]
    fn frame_over(&mut self, (low, high): Stretch, rungs: &[Rung]) -> Frame {
        let rung = &rungs[0];
        let lean = if matches!(self.start, Start::EitherEnd(_)) { self.lean(rungs) } else { 0 };
        let jitter = |dice: &mut Dice| dice.below(2 * JITTER as usize + 1) as i64 - JITTER;
        // A cell that others must stay above starts low, or they would soon run out of numbers.
        let has_others_above = rung.room > rung.copies as usize;
        let (first, descending) = match &mut self.start {
            Start::MiddleSum | Start::EitherEnd(_) if rung.variable == self.sum_variable => (low.midpoint(high), false),
            Start::Random(dice) if !has_others_above => {
                (low + dice.below((high - low + 1).min(MAX_RANDOM) as usize) as i64, false)
            }
            Start::EitherEnd(dice) if rung.filters.is_empty() => {
                ((self.top / 2 + jitter(dice)).clamp(low, high), false)
            }
            Start::EitherEnd(dice) => (low, lean + i128::from(jitter(dice)) > 0),
            _ => (low, false),
        };
        Frame::scanning((low, high), first, descending)
    }

    /// How much the rows that stay unfinished would like the first rung to be high, with the second following from it.
    fn lean(&self, rungs: &[Rung]) -> i128 {
        let ([chosen, forced, ..], Some(filter)) = (rungs, rungs[0].filters.first()) else { return 0 };
        // A row would like its total halfway between its bounds. This is how far above the middle value that takes.
        let wish = |touch: &Touch| {
            let [least, most, total, weight] =
                [touch.least, touch.most, self.totals[touch.from], touch.weight].map(i128::from);
            ((least + most - weight * i128::from(self.top)) / 2 - total) * weight.signum()
        };
        let is_same_row = |first: &Touch, second: &Touch| second.from == first.to;
        let own = chosen.touches.iter().filter(|mine| !forced.touches.iter().any(|theirs| is_same_row(mine, theirs)));
        let its = forced.touches.iter().filter(|theirs| !chosen.touches.iter().any(|mine| is_same_row(mine, theirs)));
        own.map(wish).sum::<i128>() + i128::from(filter.slope) * its.map(wish).sum::<i128>()
    }

    #[inline]
    pub(super) fn next_candidate(&mut self, rung: &Rung, depth: usize) -> Option<i64> {
        self.frames[depth].next((rung.variable != self.sum_variable).then_some(&self.pool), &rung.filters)
    }

    /// The slot of a value that a rung has had before.
    pub(super) fn slot_of(&self, rung: &Rung, value: i64) -> i64 {
        if rung.variable == self.sum_variable { value } else { self.pool.slots(value, value).0 }
    }

    /// Gives a rung a candidate, if that is still to be had.
    #[inline]
    pub(super) fn enter(&mut self, plan: &Plan, rung: &Rung, depth: usize, slot: i64) -> bool {
        let is_sum = rung.variable == self.sum_variable;
        if !(if is_sum { plan.allows_sum(slot) } else { self.pool.take(slot as usize, rung.copies) }) {
            return false;
        }
        let value = if is_sum { slot } else { self.pool.value(slot as usize) };
        self.frames[depth].slot = slot as usize;
        self.values[rung.variable] = value;
        for touch in &rung.touches {
            self.totals[touch.to] = self.totals[touch.from] + touch.weight * value;
        }
        true
    }

    #[inline]
    pub(super) fn leave(&mut self, rung: &Rung, depth: usize) {
        if rung.copies > 0 {
            self.pool.put(self.frames[depth].slot, rung.copies);
        }
    }
}
