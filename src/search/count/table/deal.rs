//! Deals numbers out one at a time, to some hands or to none, and keeps the ways to reach each state of all the hands.
//!
//! There is one table, changed in place. A state only draws on lower ones, so the highest go first. States that can
//! no longer come right are left as they are, since nothing reads them again.

use std::num::Wrapping;
use std::ops::AddAssign;

use num_bigint::BigUint;

use super::axis::{Axis, Hand, Numbers, Step};
use crate::search::{Control, Stopped};
use crate::vectors::with_vectors;

/// The counts that are added in one go.
const BLOCK: usize = 8;

/// A count. It may wrap round on the way, if the last one fits.
pub(super) trait Ways: Clone + Default + for<'a> AddAssign<&'a Self> {
    fn one() -> Self;
    fn exact(self) -> BigUint;

    #[inline(always)]
    fn add_run(to: &mut [Self], from: &[Self]) {
        add_each(to, from);
    }
}

impl<T: From<u8> + Into<BigUint>> Ways for Wrapping<T>
where
    Self: Copy + Default + for<'a> AddAssign<&'a Self>,
{
    fn one() -> Self {
        Self(1.into())
    }

    fn exact(self) -> BigUint {
        self.0.into()
    }

    /// Runs are short, so odd ends would take most of the time. The last block overlaps the others instead.
    #[inline(always)]
    fn add_run(to: &mut [Self], from: &[Self]) {
        let from = &from[..to.len()];
        let (Some(&to_last), Some(&from_last)) = (to.last_chunk(), from.last_chunk()) else {
            return add_each(to, from);
        };
        for (to, from) in to.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0) {
            *to = added(*to, *from);
        }
        to[from.len() - BLOCK..].copy_from_slice(&added(to_last, from_last));
    }
}

impl Ways for BigUint {
    fn one() -> Self {
        1_u8.into()
    }

    fn exact(self) -> BigUint {
        self
    }
}

pub(super) struct Deal<'a> {
    numbers: Numbers<'a>,
    axes: Vec<Axis>,
    /// How many numbers go to no hand.
    spare: usize,
}

/// One number's steps on one axis, and the size of the table below each of its states.
struct Layer {
    steps: Vec<Step>,
    stride: usize,
}

impl<'a> Deal<'a> {
    /// `None` if some hand cannot be dealt at all.
    pub(super) fn new(numbers: Numbers<'a>, hands: &[Hand]) -> Option<Self> {
        let axes = hands.iter().map(|&hand| Axis::new(hand, &numbers)).collect::<Option<_>>()?;
        let spare = numbers.values.len() - hands.iter().map(|hand| hand.size).sum::<usize>();
        Some(Self { numbers, axes, spare })
    }

    pub(super) fn entries(&self) -> usize {
        self.axes.iter().map(|axis| axis.len).product()
    }

    pub(super) fn count<W: Ways>(&self, control: &Control) -> Result<BigUint, Stopped> {
        let mut table = vec![W::default(); self.entries()];
        table[0] = W::one();
        for dealt in 0..self.numbers.values.len() {
            control.check()?;
            let (mut layers, mut stride) = (Vec::new(), table.len());
            for axis in &self.axes {
                stride /= axis.len;
                layers.push(Layer { steps: axis.steps(&self.numbers, dealt), stride });
            }
            let held = Held { least: dealt as isize - self.spare as isize, most: dealt as isize };
            deal_one(&mut table, &layers, held, control.strategy.vectors);
        }
        Ok(table.pop().map(W::exact).unwrap_or_default())
    }
}

/// How many numbers the remaining axes may hold between them, before this one.
#[derive(Clone, Copy)]
struct Held {
    least: isize,
    most: isize,
}

impl Held {
    fn less(self, count: usize) -> Self {
        Self { least: self.least - count as isize, most: self.most - count as isize }
    }
}

/// Gives the number to the first axis, or to one of the others.
fn deal_one<W: Ways>(table: &mut [W], layers: &[Layer], held: Held, has_vectors: bool) {
    match layers {
        [] => {}
        [last] => arrive(table, arrivals(last, held)),
        [first, last] if has_vectors => with_vectors(
            #[inline(always)]
            || deal_to_two(table, first, last, held),
        ),
        [first, last] => deal_to_two(table, first, last, held),
        [Layer { steps, stride }, inner @ ..] => {
            for step in steps {
                for state in step.stay.states.clone() {
                    deal_one(&mut table[state * stride..][..*stride], inner, held.less(step.stay.held), has_vectors);
                }
                for (to, from) in moves(table, step, *stride) {
                    add_staying(to, from, inner, held.less(step.stay.held - 1));
                }
            }
        }
    }
}

/// Nearly all the time goes here, so the last axis's runs are worked out once for all the states that share them.
#[inline(always)]
fn deal_to_two<W: Ways>(table: &mut [W], first: &Layer, last: &Layer, held: Held) {
    for step in &first.steps {
        let arrivals = arrivals(last, held.less(step.stay.held));
        for state in step.stay.states.clone() {
            arrive(&mut table[state * first.stride..][..first.stride], arrivals);
        }
        let staying = staying(last, held.less(step.stay.held.saturating_sub(1)));
        for (to, from) in moves(table, step, first.stride) {
            for Step { stay, .. } in staying {
                W::add_run(&mut to[stay.states.clone()], &from[stay.states.clone()]);
            }
        }
    }
}

/// For each state that a step leads to, the part of the table below it, and below the state that it comes from.
#[inline(always)]
fn moves<'t, W>(table: &'t mut [W], step: &Step, stride: usize) -> impl Iterator<Item = (&'t mut [W], &'t [W])> {
    let (lower, upper) = table.split_at_mut(step.arrive.start * stride);
    upper[..step.arrive.len() * stride].chunks_exact_mut(stride).zip(lower[step.from * stride..].chunks_exact(stride))
}

/// The last axis's steps whose hands may hold so many numbers. They lie together, since the fullest come first.
fn staying(last: &Layer, held: Held) -> &[Step] {
    let start = last.steps.partition_point(|step| step.stay.held as isize > held.most);
    let end = last.steps.partition_point(|step| step.stay.held as isize >= held.least);
    &last.steps[start..end]
}

/// The steps that take such a hand to one more number.
fn arrivals(last: &Layer, held: Held) -> &[Step] {
    staying(last, Held { least: held.least + 1, most: held.most + 1 })
}

#[inline(always)]
fn arrive<W: Ways>(row: &mut [W], arrivals: &[Step]) {
    for Step { arrive, from, .. } in arrivals {
        let (lower, upper) = row.split_at_mut(arrive.start);
        W::add_run(&mut upper[..arrive.len()], &lower[*from..]);
    }
}

/// Adds one part of the table to another, over the states that are as good without the number.
fn add_staying<W: Ways>(to: &mut [W], from: &[W], layers: &[Layer], held: Held) {
    match layers {
        [] => {}
        [last] => {
            for Step { stay, .. } in staying(last, held) {
                W::add_run(&mut to[stay.states.clone()], &from[stay.states.clone()]);
            }
        }
        [Layer { steps, stride }, inner @ ..] => {
            for Step { stay, .. } in steps {
                for start in stay.states.clone().map(|state| state * stride) {
                    add_staying(&mut to[start..][..*stride], &from[start..][..*stride], inner, held.less(stay.held));
                }
            }
        }
    }
}

#[inline(always)]
fn add_each<W: Ways>(to: &mut [W], from: &[W]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from;
    }
}

#[inline(always)]
fn added<W: Ways>(mut to: [W; BLOCK], from: [W; BLOCK]) -> [W; BLOCK] {
    for at in 0..BLOCK {
        to[at] += &from[at];
    }
    to
}
