//! The numbers not yet placed, as bit masks.

use crate::search::model::system::System;

/// Each different value has a slot. Values that lie close together are their own slots, gaps included, so that one
/// shift of the mask filters many candidates. Widely spread ones are looked up.
#[derive(Clone)]
pub(crate) struct Pool {
    spread: Option<Vec<i64>>,
    stock: Vec<u32>,
    free: Bits,
    /// `free` from its last slot to its first.
    reversed: Bits,
    has_repeats: bool,
}

impl Pool {
    pub(crate) fn new(system: &System, allow_dense: bool) -> Self {
        let dense = allow_dense && system.top() < (64 * system.values.len() as i64).min(1 << 20);
        let spread = (!dense).then(|| system.values.chunk_by(|a, b| a == b).map(|same| same[0]).collect::<Vec<_>>());
        let slots = spread.as_ref().map_or(system.top() as usize + 1, Vec::len);
        let has_repeats = system.structure.has_repeats();
        let mut pool =
            Self { spread, stock: vec![0; slots], free: Bits::new(slots), reversed: Bits::new(slots), has_repeats };
        for &value in &system.values {
            pool.put(pool.slots(value, value).0 as usize, 1);
        }
        pool
    }

    pub(crate) fn is_dense(&self) -> bool {
        self.spread.is_none()
    }

    /// The first and last slots of the values in a range.
    #[inline]
    pub(crate) fn slots(&self, low: i64, high: i64) -> (i64, i64) {
        match &self.spread {
            None => (low, high),
            Some(values) => {
                (values.partition_point(|&v| v < low) as i64, values.partition_point(|&v| v <= high) as i64 - 1)
            }
        }
    }

    #[inline]
    pub(crate) fn value(&self, slot: usize) -> i64 {
        self.spread.as_ref().map_or(slot as i64, |values| values[slot])
    }

    /// Takes so many copies, if they are there.
    #[inline]
    pub(crate) fn take(&mut self, slot: usize, copies: u32) -> bool {
        let stock = self.stock[slot];
        if stock < copies.max(1) {
            return false;
        }
        self.stock[slot] = stock - copies;
        if stock == copies {
            self.flip(slot);
        }
        true
    }

    #[inline]
    pub(crate) fn put(&mut self, slot: usize, copies: u32) {
        if self.stock[slot] == 0 {
            self.flip(slot);
        }
        self.stock[slot] += copies;
    }

    #[inline]
    fn flip(&mut self, slot: usize) {
        self.free.flip(slot);
        self.reversed.flip(self.stock.len() - 1 - slot);
    }

    /// Bit `i` says whether slot `start + slope * i` is free, for a slope of 1 or -1.
    #[inline]
    pub(crate) fn window(&self, start: i64, slope: i64) -> u64 {
        if slope > 0 { self.free.window(start) } else { self.reversed.window(self.stock.len() as i64 - 1 - start) }
    }

    /// The last slot that has so many free numbers at or above it, or -1.
    pub(crate) fn last_with_room(&self, mut room: usize) -> i64 {
        for (index, mut word) in self.free.0.iter().copied().enumerate().rev() {
            if !self.has_repeats && (word.count_ones() as usize) < room {
                room -= word.count_ones() as usize;
                continue;
            }
            while word != 0 {
                let slot = (index - 1) * 64 + word.ilog2() as usize;
                if self.stock[slot] as usize >= room {
                    return slot as i64;
                }
                room -= self.stock[slot] as usize;
                word ^= 1 << word.ilog2();
            }
        }
        -1
    }
}

/// A row of bits with an empty word at each end.
#[derive(Clone)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(length: usize) -> Self {
        Self(vec![0; length.div_ceil(64) + 2])
    }

    #[inline]
    fn flip(&mut self, bit: usize) {
        self.0[bit / 64 + 1] ^= 1 << (bit % 64);
    }

    #[inline]
    fn window(&self, start: i64) -> u64 {
        match usize::try_from((start >> 6) + 1).ok().and_then(|word| self.0.get(word..)) {
            Some(&[low, high, ..]) => ((u128::from(high) << 64 | u128::from(low)) >> (start & 63)) as u64,
            _ => 0,
        }
    }
}
