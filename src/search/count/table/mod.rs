//! Counting by a table of partial results, for figures with few lines and many twins, such as triangles.
//!
//! The walker fills the sum and the cells that are not twins. That fixes the total of each set of twins, and the
//! table counts the ways to deal the other numbers out to them without visiting any.

mod axis;
mod deal;
#[cfg(test)]
mod tests;
mod twins;

use std::num::Wrapping;
use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::binomial;

use crate::search::model::reduced::Reduced;
use crate::search::model::system::System;
use crate::search::plan::{Plan, choose};
use crate::search::{Control, Stopped};
use axis::{Hand, Numbers};
use deal::{Deal, Ways};
use twins::Twins;

/// The table adds up about so many entries while the search finds one solution.
const ENTRIES_PER_SOLUTION: f64 = 256.0;
/// Each set of twins multiplies the table's size by 3 at least, so more never fit.
const MAX_AXES: usize = 16;

pub(super) struct Table<'a> {
    system: &'a System,
    /// The sum, the other cells, the twins, and the cells on no line.
    pub(super) plan: Arc<Plan>,
    /// The first twin's rung.
    pub(super) goal: usize,
    /// How many tables fit under the cap at once.
    pub(super) copies: usize,
    sets: Vec<Twins>,
    /// One for each set, but for a last set that takes all the numbers left.
    axes: usize,
    /// No count of deals has more bits.
    bits: u64,
}

impl<'a> Table<'a> {
    /// `None` if no table suits, fits under the cap, and promises to be faster than the search.
    pub(super) fn new(reduced: &'a Reduced, control: &Control) -> Result<Option<Self>, Stopped> {
        let system = &reduced.system;
        if system.structure.has_repeats() || !system.has_few_sums() {
            return Ok(None);
        }
        let (sets, loose) = Twins::all(system);
        if sets.is_empty() || sets.len() > MAX_AXES {
            return Ok(None);
        }
        let twins: Vec<usize> = sets.iter().flat_map(|set| set.cells.iter().copied()).collect();
        let mut is_late = vec![false; system.variables()];
        twins.iter().chain(&loose).for_each(|&cell| is_late[cell] = true);
        let mut order: Vec<usize> = reduced.greedy.iter().copied().filter(|&variable| !is_late[variable]).collect();
        let goal = order.len();

        let dealt = system.values.len() - (goal - 1);
        let axes = sets.len() - usize::from(dealt == twins.len());
        let size = Size::of(&sets[..axes], dealt, system);
        let is_faster = size.deals * ENTRIES_PER_SOLUTION > size.entries * dealt as f64;
        let fitting = |entry_bytes: u64| (control.strategy.table_bytes as f64 / size.entries) as u64 / entry_bytes;
        if !(is_faster || control.strategy.prefers_table) || fitting(8) == 0 {
            return Ok(None);
        }
        let bits = most_deals(&sets[..axes], dealt).bits();
        let copies = fitting(entry_bytes(bits)) as usize;
        if copies == 0 {
            return Ok(None);
        }
        order.extend(twins.into_iter().chain(loose));
        let plan = choose::in_order(system, &order, true, control)?;
        Ok(Some(Self { system, plan, goal, copies, sets, axes, bits }))
    }

    /// The ways to arrange one deal within its sets, and the orbits that the search would divide those by.
    pub(super) fn weight(&self) -> (BigUint, Vec<u32>) {
        let factors: Vec<usize> = self.sets.iter().flat_map(|set| 1..=set.cells.len()).collect();
        let orbits = self.plan.rungs[self.goal..][..factors.len()].iter().map(|rung| rung.room as u32).collect();
        (factors.into_iter().product(), orbits)
    }

    /// The deals that complete the values on the rungs before the goal.
    pub(super) fn deals(&self, values: &[i64], control: &Control) -> Result<BigUint, Stopped> {
        let hand = |set: &Twins| Some(Hand { size: set.cells.len(), total: set.total(self.system, values)? });
        let Some(hands) = self.sets.iter().map(hand).collect::<Option<Vec<_>>>() else { return Ok(BigUint::ZERO) };
        let taken: Vec<i64> = self.plan.rungs[1..self.goal].iter().map(|rung| values[rung.variable]).collect();
        let left: Vec<i64> = self.system.values.iter().copied().filter(|value| !taken.contains(value)).collect();
        if self.axes < hands.len() && hands.iter().map(|hand| hand.total).sum::<i64>() != left.iter().sum::<i64>() {
            return Ok(BigUint::ZERO);
        }
        let hands = &hands[..self.axes];
        match self.bits {
            ..=64 => count::<Wrapping<u64>>(&left, hands, control),
            65..=128 => count::<Wrapping<u128>>(&left, hands, control),
            _ => count::<BigUint>(&left, hands, control),
        }
    }
}

fn count<W: Ways>(values: &[i64], hands: &[Hand], control: &Control) -> Result<BigUint, Stopped> {
    Deal::new(Numbers::new(values), hands).map_or(Ok(BigUint::ZERO), |deal| deal.count::<W>(control))
}

/// A large number also has a header, and room to grow into.
fn entry_bytes(bits: u64) -> u64 {
    match bits {
        ..=64 => 8,
        65..=128 => 16,
        _ => 64 + bits / 4,
    }
}

/// All but one number of a set decide the last, so that bounds the ways to fill it.
fn most_deals(sets: &[Twins], mut numbers: usize) -> BigUint {
    let mut most = BigUint::from(1_u8);
    for size in sets.iter().map(|set| set.cells.len()) {
        most *= binomial(BigUint::from(numbers), BigUint::from(size - 1)) / size + 1_u8;
        numbers -= size;
    }
    most
}

/// What one table comes to. It uses only arithmetic that rounds alike everywhere, since shards must agree on it.
struct Size {
    /// At most.
    entries: f64,
    /// Roughly, where the totals are middling.
    deals: f64,
}

impl Size {
    fn of(sets: &[Twins], mut numbers: usize, system: &System) -> Self {
        let (mut entries, mut deals, all) = (1.0, 1.0, Numbers::new(&system.values));
        for size in sets.iter().map(|set| set.cells.len()) {
            entries *= all.most_states(size);
            for nth in 0..size {
                deals *= (numbers - nth) as f64 / (size - nth) as f64;
            }
            // A set's total is spread about like a bell of this width.
            let width = 0.7 * system.top() as f64 * ((size * (numbers - size)) as f64 / numbers as f64).sqrt();
            deals /= width.max(1.0);
            numbers -= size;
        }
        Self { entries, deals }
    }
}
