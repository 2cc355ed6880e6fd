//! The exact search: a depth-first walk over a plan, which can pause, resume, and start from any prefix.

use std::sync::Arc;

use num_integer::Integer;

use crate::search::exact::pool::Pool;
use crate::search::model::system::System;
use crate::search::plan::{MAX_FILTERS, Plan, Rung, Touch};
use crate::search::{Control, Dice, Stopped};

/// The steps between two looks at the clock.
const STRIDE: u64 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Every rung down to the goal has a value.
    Reached,
    Exhausted,
    Paused,
}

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

/// One rung's candidates: a window of 64, the slots still to scan after it, and those to scan after wrapping round.
#[derive(Clone, Copy, Default)]
struct Frame {
    window: u64,
    window_start: i64,
    ahead: (i64, i64),
    wrapped: (i64, i64),
    descending: bool,
    /// What each filtered cell would be if this one were 0.
    rests: [i64; MAX_FILTERS],
    slot: usize,
}

const NOTHING: (i64, i64) = (0, -1);

#[derive(Clone)]
pub(crate) struct Walker {
    plan: Arc<Plan>,
    state: State,
    /// The rungs that have values. The walk never goes back above `floor`.
    depth: usize,
    floor: usize,
    goal: usize,
    /// The rung at `depth` has not been opened yet.
    arriving: bool,
    pub(crate) work: u64,
}

#[derive(Clone)]
struct State {
    pool: Pool,
    values: Vec<i64>,
    totals: Vec<i64>,
    frames: Vec<Frame>,
    sum_variable: usize,
    top: i64,
    start: Start,
}

impl Walker {
    pub(crate) fn new(system: &System, plan: Arc<Plan>, start: Start, control: &Control) -> Self {
        let state = State {
            pool: Pool::new(system, control.strategy.dense),
            values: vec![0; system.variables()],
            totals: plan.totals.clone(),
            frames: vec![Frame::default(); plan.rungs.len()],
            sum_variable: system.sum_variable(),
            top: system.top(),
            start,
        };
        Self { goal: plan.rungs.len(), plan, state, depth: 0, floor: 0, arriving: true, work: 0 }
    }

    pub(crate) fn plan(&self) -> &Arc<Plan> {
        &self.plan
    }

    /// Each variable's value, after [`Event::Reached`].
    pub(crate) fn values(&self) -> &[i64] {
        &self.state.values
    }

    /// The values of the rungs taken.
    pub(crate) fn prefix(&self) -> impl Iterator<Item = i64> {
        self.plan.rungs[..self.depth].iter().map(|rung| self.state.values[rung.variable])
    }

    /// Starts again, to walk down to `goal` below a prefix that a walk of the same plan has reached.
    pub(crate) fn restart(&mut self, prefix: &[i64], goal: usize) {
        let is_kept = |&(rung, &value): &(&Rung, &i64)| self.state.values[rung.variable] == value;
        let kept = self.plan.rungs[..self.depth].iter().zip(prefix).take_while(is_kept).count();
        for depth in kept..self.depth {
            self.state.leave(&self.plan.rungs[depth], depth);
        }
        for (depth, (rung, &value)) in self.plan.rungs.iter().zip(prefix).enumerate().skip(kept) {
            let slot =
                if rung.variable == self.state.sum_variable { value } else { self.state.pool.slots(value, value).0 };
            self.state.enter(&self.plan, rung, depth, slot);
        }
        (self.depth, self.floor, self.goal, self.arriving) = (prefix.len(), prefix.len(), goal, true);
    }

    /// Walks to the next goal. `false` means that there are no more.
    pub(crate) fn next(&mut self, control: &Control) -> Result<bool, Stopped> {
        Ok(self.advance(u64::MAX, control)? == Event::Reached)
    }

    /// Walks to the next goal, but pauses when its work reaches `until`.
    pub(crate) fn advance(&mut self, until: u64, control: &Control) -> Result<Event, Stopped> {
        let (plan, state) = (&*self.plan, &mut self.state);
        loop {
            if self.work >= until {
                return Ok(Event::Paused);
            }
            self.work += 1;
            if self.work.is_multiple_of(STRIDE) {
                control.check()?;
            }
            if self.depth < self.goal {
                let rung = &plan.rungs[self.depth];
                if self.arriving {
                    state.open(plan, rung, self.depth);
                }
                self.arriving = false;
                if let Some(slot) = state.next_candidate(rung, self.depth) {
                    self.arriving = state.enter(plan, rung, self.depth, slot);
                    self.depth += usize::from(self.arriving);
                    continue;
                }
            } else if std::mem::take(&mut self.arriving) {
                return Ok(Event::Reached);
            }
            if self.depth == self.floor {
                return Ok(Event::Exhausted);
            }
            self.depth -= 1;
            state.leave(&plan.rungs[self.depth], self.depth);
        }
    }
}

impl State {
    /// Finds the range of a rung's candidates.
    #[inline]
    fn open(&mut self, plan: &Plan, rung: &Rung, depth: usize) {
        let is_sum = rung.variable == self.sum_variable;
        let (mut low, mut high) =
            if is_sum { plan.sums } else { (rung.above.map_or(0, |parent| self.values[parent]), self.top) };
        for touch in &rung.touches {
            let total = self.totals[touch.from];
            let (least, most) = (touch.least.saturating_sub(total), touch.most.saturating_sub(total));
            let (least, most) = match touch.weight {
                1 => (least, most),
                weight @ 2.. => (Integer::div_ceil(&least, &weight), Integer::div_floor(&most, &weight)),
                weight => (Integer::div_ceil(&most, &weight), Integer::div_floor(&least, &weight)),
            };
            (low, high) = (low.max(least), high.min(most));
        }
        if !is_sum {
            (low, high) = self.pool.slots(low, high);
            if rung.room > 2 && low < high {
                high = high.min(self.pool.last_with_room(rung.room));
            }
        }
        let lean =
            if low < high && matches!(self.start, Start::EitherEnd(_)) { self.lean(&plan.rungs[depth..]) } else { 0 };
        let frame = &mut self.frames[depth];
        if low >= high {
            *frame = Frame {
                window: (low == high).into(),
                window_start: low,
                ahead: NOTHING,
                wrapped: NOTHING,
                ..Frame::default()
            };
            return;
        }
        // A cell that others must stay above starts low, or they would soon run out of numbers.
        let is_lowest = rung.room > rung.copies as usize;
        let (first, descending) = match &mut self.start {
            Start::MiddleSum | Start::EitherEnd(_) if is_sum => (low.midpoint(high), false),
            Start::Random(dice) if !is_lowest => {
                (low + dice.below((high - low + 1).min(1 << 30) as usize) as i64, false)
            }
            Start::EitherEnd(dice) if rung.filters.is_empty() => {
                ((self.top / 2 + dice.below(9) as i64 - 4).clamp(low, high), false)
            }
            Start::EitherEnd(dice) => (low, lean + dice.below(9) as i128 > 4),
            _ => (low, false),
        };
        *frame = Frame { ahead: (first, high), wrapped: (low, first - 1), descending, ..Frame::default() };
        for (rest, filter) in frame.rests.iter_mut().zip(&rung.filters) {
            *rest = filter
                .rest
                .terms
                .iter()
                .fold(filter.rest.constant, |rest, &(variable, weight)| rest + weight * self.values[variable]);
        }
    }

    /// How much the rows that stay unfinished would like the first rung to be high, with the second following from it.
    fn lean(&self, rungs: &[Rung]) -> i128 {
        let ([chosen, forced, ..], Some(filter)) = (rungs, rungs[0].filters.first()) else { return 0 };
        let wish = |touch: &Touch| {
            let [least, most, total, weight] =
                [touch.least, touch.most, self.totals[touch.from], touch.weight].map(i128::from);
            ((least + most - weight * i128::from(self.top)) / 2 - total) * weight.signum()
        };
        let own = chosen.touches.iter().filter(|mine| forced.touches.iter().all(|theirs| theirs.from != mine.to));
        let its = forced.touches.iter().filter(|theirs| chosen.touches.iter().all(|mine| theirs.from != mine.to));
        own.map(wish).sum::<i128>() + i128::from(filter.slope) * its.map(wish).sum::<i128>()
    }

    #[inline]
    fn next_candidate(&mut self, rung: &Rung, depth: usize) -> Option<i64> {
        let frame = &mut self.frames[depth];
        while frame.window == 0 {
            if frame.ahead.0 > frame.ahead.1 {
                frame.ahead = std::mem::replace(&mut frame.wrapped, NOTHING);
            }
            let (first, end) = frame.ahead;
            if first > end {
                return None;
            }
            let start = if frame.descending { first.max(end - 63) } else { first };
            frame.ahead = if frame.descending { (first, start - 1) } else { (start + 64, end) };
            frame.window_start = start;
            frame.window = u64::MAX >> (63 - (end - start).min(63));
            if rung.variable != self.sum_variable {
                frame.window &= self.pool.window(start, 1);
            }
            if self.pool.is_dense() {
                for (filter, rest) in rung.filters.iter().zip(frame.rests) {
                    frame.window &= self.pool.window(rest + filter.slope * start, filter.slope);
                }
            }
        }
        let bit = if frame.descending { frame.window.ilog2() } else { frame.window.trailing_zeros() };
        frame.window ^= 1 << bit;
        Some(frame.window_start + i64::from(bit))
    }

    /// Gives a rung a candidate, if that is still to be had.
    #[inline]
    fn enter(&mut self, plan: &Plan, rung: &Rung, depth: usize, slot: i64) -> bool {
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
    fn leave(&mut self, rung: &Rung, depth: usize) {
        if rung.copies > 0 {
            self.pool.put(self.frames[depth].slot, rung.copies);
        }
    }
}
