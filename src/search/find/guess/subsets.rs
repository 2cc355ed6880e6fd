//! The sets of numbers that some cells can hold to make a total.

use crate::search::bits::members;
use crate::search::model::system::System;

/// A bit for each open cell, or for each unused number, in order.
pub(super) type Bits = u64;

/// Numbers are looked up by value, in a table of at most this length.
const MAX_SPAN: i64 = 1 << 16;

pub(super) struct Subsets {
    values: Vec<i64>,
    bit_of: Vec<Bits>,
}

/// One cell's numbers, and the least and the most that the later cells can make.
#[derive(Clone, Copy)]
struct Slot {
    numbers: Bits,
    rest: (i64, i64),
}

impl Subsets {
    /// `None` unless the numbers all differ, and fit a mask and the table.
    pub(super) fn new(system: &System) -> Option<Self> {
        let values = &system.values;
        if values.is_empty()
            || values.len() > Bits::BITS as usize
            || system.top() >= MAX_SPAN
            || system.structure.has_repeats()
        {
            return None;
        }
        let mut bit_of = vec![0; system.top() as usize + 1];
        values.iter().enumerate().for_each(|(rank, &value)| bit_of[value as usize] = 1 << rank);
        Some(Self { values: values.clone(), bit_of })
    }

    pub(super) fn all(&self) -> Bits {
        Bits::MAX >> (Bits::BITS as usize - self.values.len())
    }

    pub(super) fn span(&self) -> usize {
        self.bit_of.len()
    }

    /// How far a set's numbers are from the middle one.
    pub(super) fn spread(&self, set: Bits) -> i64 {
        let middle = self.values[self.values.len() / 2];
        members(set).map(|rank| (self.values[rank] - middle).abs()).sum()
    }

    /// How many sets some cells can hold, whatever they make.
    pub(super) fn choices(&self, cells: Bits, numbers: &[Bits]) -> f64 {
        let (mut ways, mut orders) = (1.0, 1.0);
        for cell in members(cells) {
            let alike =
                members(cells & ((1 << cell) - 1)).filter(|&earlier| numbers[earlier] == numbers[cell]).count() as u32;
            ways *= f64::from(numbers[cell].count_ones() - alike);
            orders *= f64::from(alike + 1);
        }
        ways / orders
    }

    /// Adds the sets that make a total to a list, and returns the work that it took.
    pub(super) fn list(&self, cells: Bits, numbers: &[Bits], total: i64, sets: &mut Vec<Bits>) -> u64 {
        let mut slots: Vec<Slot> = members(cells).map(|cell| Slot { numbers: numbers[cell], rest: (0, 0) }).collect();
        // The last cell is looked up and not tried, so it should be the one with most numbers.
        slots.sort_unstable_by_key(|slot| (slot.numbers.count_ones(), slot.numbers));
        let (mut least, mut most) = (0, 0);
        for slot in slots.iter_mut().rev() {
            slot.rest = (least, most);
            least += self.values[slot.numbers.trailing_zeros() as usize];
            most += self.values[slot.numbers.ilog2() as usize];
        }
        self.extend(&slots, 0, total, sets)
    }

    fn extend(&self, slots: &[Slot], held: Bits, need: i64, sets: &mut Vec<Bits>) -> u64 {
        let Slot { numbers, rest: (least, most) } = slots[0];
        // Cells that are alike take their numbers in rising order.
        let numbers = numbers & Bits::MAX.unbounded_shl(Bits::BITS - (held & numbers).leading_zeros());
        if slots.len() == 1 {
            let bit = usize::try_from(need).ok().and_then(|need| self.bit_of.get(need)).map_or(0, |bit| bit & numbers);
            sets.extend((bit != 0).then_some(held | bit));
            return 1;
        }
        let mut work = 1;
        for rank in members(numbers) {
            let left = need - self.values[rank];
            if left < least || (slots[1].numbers == slots[0].numbers && left <= self.values[rank]) {
                break;
            } else if left <= most {
                work += self.extend(&slots[1..], held | 1 << rank, left, sets);
            }
        }
        work
    }
}
