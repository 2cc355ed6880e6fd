//! Deals numbers out one at a time, to some hands or to none, and keeps the ways to reach each state of all the hands.
//!
//! There is one table, changed in place. A state only draws on lower ones, so the highest go first. States that can
//! no longer come right are left as they are, since nothing reads them again.

use std::num::Wrapping;
use std::ops::AddAssign;

use num_bigint::BigUint;

use super::axis::{Axis, Hand, Numbers, Step};
use crate::search::{Control, Stopped};

/// A count. It may wrap round on the way, if the last one fits.
pub(super) trait Ways: Clone + Default + for<'a> AddAssign<&'a Self> {
    fn one() -> Self;
    fn exact(self) -> BigUint;
}

impl<T: From<u8> + Into<BigUint>> Ways for Wrapping<T>
where
    Self: Clone + Default + for<'a> AddAssign<&'a Self>,
{
    fn one() -> Self {
        Self(1.into())
    }

    fn exact(self) -> BigUint {
        self.0.into()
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
            deal_one(&mut table, &layers, held);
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

    fn allows(self, count: usize) -> bool {
        (self.least..=self.most).contains(&(count as isize))
    }
}

/// Gives the number to the first axis, or to one of the others.
fn deal_one<W: Ways>(table: &mut [W], layers: &[Layer], held: Held) {
    let Some((&Layer { ref steps, stride }, inner)) = layers.split_first() else { return };
    for Step { stay, arrive, from } in steps {
        if !inner.is_empty() {
            for state in stay.states.clone() {
                deal_one(&mut table[state * stride..][..stride], inner, held.less(stay.held));
            }
        }
        if arrive.is_empty() {
            continue;
        }
        let (lower, upper) = table.split_at_mut(arrive.start * stride);
        let (to, from) = (&mut upper[..arrive.len() * stride], &lower[from * stride..]);
        if !inner.is_empty() {
            for (to, from) in to.chunks_exact_mut(stride).zip(from.chunks_exact(stride)) {
                add_staying(to, from, inner, held.less(stay.held - 1));
            }
        } else if held.allows(stay.held - 1) {
            add(to, from);
        }
    }
}

/// Adds one part of the table to another, over the states that are as good without the number.
fn add_staying<W: Ways>(to: &mut [W], from: &[W], layers: &[Layer], held: Held) {
    let Some((&Layer { ref steps, stride }, inner)) = layers.split_first() else { return };
    for Step { stay, .. } in steps {
        if !inner.is_empty() {
            for start in stay.states.clone().map(|state| state * stride) {
                add_staying(&mut to[start..][..stride], &from[start..][..stride], inner, held.less(stay.held));
            }
        } else if held.allows(stay.held) {
            add(&mut to[stay.states.clone()], &from[stay.states.clone()]);
        }
    }
}

#[inline]
fn add<W: Ways>(to: &mut [W], from: &[W]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from;
    }
}
