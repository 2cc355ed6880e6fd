//! Runs a [`Program`]. Each level keeps a stack of nodes, stored by column. A pass takes one candidate from each of
//! the top nodes, packs the nodes that have more back in place, and packs the children that live onto the next level.
//!
//! The crate's only `unsafe` is here: one call into code compiled for AVX2, which `docs/performance.md` shows to be
//! worth it. Its safe twin is the walker.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Visit;
use super::program::{BYTE_WORDS, Form, Level, MASK_WORDS, Node, Program, SPARE_BITS};
use crate::search::model::system::System;
use crate::search::plan::Plan;
use crate::search::{Control, Stopped};

type Vector = __m256i;

const WIDTH: usize = 8;
/// The nodes in one pass.
const BATCH: usize = 256;
const CAPACITY: usize = 2 * BATCH + 2 * WIDTH;

/// For each set of lanes, the shuffle that moves them to the front.
static PACK: [[u32; WIDTH]; 256] = {
    let mut table = [[0; WIDTH]; 256];
    let mut bit = 0;
    while bit < 256 * WIDTH {
        let (set, lane) = (bit / WIDTH, bit % WIDTH);
        if set >> lane & 1 == 1 {
            table[set][(set & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        bit += 1;
    }
    table
};

type Column = [u32; CAPACITY];

struct Stack {
    candidates: [Column; MASK_WORDS],
    unused: [Column; MASK_WORDS],
    spares: [Column; SPARE_BITS],
    bytes: [Column; BYTE_WORDS],
    len: usize,
}

/// Eight nodes, with `M` words to a mask, `S` bits to count spare copies, and `B` words of bytes.
#[derive(Clone, Copy)]
struct Nodes<const M: usize, const S: usize, const B: usize> {
    candidates: [Vector; M],
    unused: [Vector; M],
    spares: [Vector; S],
    bytes: [Vector; B],
}

pub(crate) struct Lanes {
    program: Program,
    stacks: Vec<Stack>,
    sum: i32,
    found: u64,
    passes: u64,
    /// Room for a solution, where numbers repeat and each must be looked at.
    values: Option<Vec<i64>>,
}

impl Lanes {
    /// `None` if the processor or the plan does not suit.
    pub(crate) fn new(system: &System, plan: &Plan, goal: usize) -> Option<Self> {
        if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")) {
            return None;
        }
        let program = Program::new(system, plan, goal)?;
        let empty =
            |_| Stack { candidates: [[0; _]; _], unused: [[0; _]; _], spares: [[0; _]; _], bytes: [[0; _]; _], len: 0 };
        let values = system.structure.has_repeats().then(|| vec![0; system.variables()]);
        Some(Self {
            values,
            stacks: (0..=program.levels.len()).map(empty).collect(),
            program,
            sum: 0,
            found: 0,
            passes: 0,
        })
    }

    /// Counts below some prefixes that have one sum, and all end just before the same free cell.
    /// Where numbers repeat, the solutions go to `visit` instead.
    #[allow(unsafe_code)]
    pub(crate) fn count(
        &mut self,
        prefixes: &[Vec<i64>],
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<u64, Stopped> {
        // SAFETY: only `new` makes a `Lanes`, and it has checked that the processor has these features.
        unsafe {
            match self.program.mask_words {
                1 if self.program.has_spares => self.count_with::<1, SPARE_BITS>(prefixes, visit, control),
                1 => self.count_with::<1, 0>(prefixes, visit, control),
                2 => self.count_with::<2, 0>(prefixes, visit, control),
                _ => self.count_with::<MASK_WORDS, 0>(prefixes, visit, control),
            }
        }
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn count_with<const M: usize, const S: usize>(
        &mut self,
        prefixes: &[Vec<i64>],
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<u64, Stopped> {
        let mut first = 0;
        for prefix in prefixes {
            let Node { level, unused, spares, bytes } = self.program.node(prefix);
            (first, self.sum) = (level, prefix[0] as i32);
            let unused = std::array::from_fn(|word| splat((unused >> (32 * word)) as i32));
            let mut node = Nodes::<M, S, BYTE_WORDS> {
                candidates: unused,
                unused,
                spares: std::array::from_fn(|bit| splat(spares[bit] as i32)),
                bytes: bytes.map(|word| splat(cast(word))),
            };
            let alive = node.filter(&self.program.levels[level], self.sum);
            let stack = &mut self.stacks[level];
            stack.len += node.store(stack, stack.len, alive & 1);
            self.drain::<M, S>(level, BATCH, visit, control)?;
        }
        for level in first..self.program.levels.len() {
            self.drain::<M, S>(level, 1, visit, control)?;
        }
        Ok(std::mem::take(&mut self.found))
    }

    /// Works on a level while it has at least so many nodes, and on the levels below whenever they have a batch.
    #[target_feature(enable = "avx2,popcnt")]
    fn drain<const M: usize, const S: usize>(
        &mut self,
        level: usize,
        at_least: usize,
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<(), Stopped> {
        while self.stacks[level].len >= at_least {
            // The children's filter may read the next level's byte, but it is still zero.
            match level / 4 {
                0 | 1 => self.pass::<M, S, 2>(level),
                2 => self.pass::<M, S, 3>(level),
                3 => self.pass::<M, S, 4>(level),
                _ => self.pass::<M, S, BYTE_WORDS>(level),
            }
            self.passes += 1;
            if self.passes.is_multiple_of(1 << 12) {
                control.check()?;
            }
            if level + 1 < self.program.levels.len() {
                self.drain::<M, S>(level + 1, BATCH, visit, control)?;
            } else {
                self.hand_over(visit)?;
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, visit: &mut Visit<'_>) -> Result<(), Stopped> {
        let (Some(values), Some(solutions)) = (&mut self.values, self.stacks.last_mut()) else { return Ok(()) };
        for at in 0..std::mem::take(&mut solutions.len) {
            let bytes = solutions.bytes.each_ref().map(|column| column[at].to_le_bytes());
            self.program.fill(bytes.as_flattened(), self.sum, values);
            visit(values)?;
        }
        Ok(())
    }

    #[target_feature(enable = "avx2,popcnt")]
    #[inline(never)]
    fn pass<const M: usize, const S: usize, const B: usize>(&mut self, level: usize) {
        let [stack, children, ..] = &mut self.stacks[level..] else { return };
        let (this, next, sum) = (&self.program.levels[level], self.program.levels.get(level + 1), self.sum);
        let (start, end) = (stack.len.saturating_sub(BATCH), stack.len);
        for column in &mut stack.candidates[..M] {
            column[end..end + WIDTH].fill(0);
        }
        let byte_shifts: [Vector; B] = std::array::from_fn(|word| splat(8 * (level as i32 - 4 * word as i32)));
        let consumed = splat(if self.program.reuse { 0 } else { -1 });
        let (mut kept, mut born, mut found) = (start, children.len, 0);
        for at in (start..end).step_by(WIDTH) {
            let mut nodes = Nodes::<M, S, B>::load(stack, at);
            let (chosen, bits) = nodes.pop_candidate();
            kept += nodes.store(stack, kept, !lanes_of(is_empty(nodes.candidates)));

            let mut dead = is_empty(bits);
            nodes.spend(bits, consumed);
            for (bytes, shift) in nodes.bytes.iter_mut().zip(byte_shifts) {
                *bytes = _mm256_or_si256(*bytes, _mm256_sllv_epi32(chosen, shift));
            }
            for forced in &this.forced {
                let value = nodes.value(&forced.value, sum);
                let bits = nodes.unused_bit(value);
                nodes.spend(bits, consumed);
                dead = _mm256_or_si256(dead, is_empty(bits));
                if let Some(above) = &forced.above_late {
                    dead = _mm256_or_si256(dead, _mm256_cmpgt_epi32(nodes.value(above, sum), value));
                }
            }
            let alive = !lanes_of(dead);
            match next {
                Some(next) => {
                    let alive = alive & nodes.filter(next, sum);
                    born += nodes.store(children, born, alive);
                }
                None if self.values.is_some() => born += nodes.store(children, born, alive),
                None => found += alive.count_ones(),
            }
        }
        (stack.len, children.len) = (kept, born);
        self.found += u64::from(found);
    }
}

impl<const M: usize, const S: usize, const B: usize> Nodes<M, S, B> {
    #[target_feature(enable = "avx2")]
    #[inline]
    fn load(stack: &Stack, at: usize) -> Self {
        let read = |column: &Column| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&column[at..at + WIDTH]));
        let mut nodes =
            Self { candidates: [splat(0); M], unused: [splat(0); M], spares: [splat(0); S], bytes: [splat(0); B] };
        for bit in 0..S {
            nodes.spares[bit] = read(&stack.spares[bit]);
        }
        for word in 0..M {
            (nodes.candidates[word], nodes.unused[word]) = (read(&stack.candidates[word]), read(&stack.unused[word]));
        }
        for word in 0..B {
            nodes.bytes[word] = read(&stack.bytes[word]);
        }
        nodes
    }

    /// Writes the nodes of a set of lanes side by side, and returns how many they are.
    #[target_feature(enable = "avx2,popcnt")]
    #[inline]
    fn store(&self, stack: &mut Stack, at: usize, lanes: u8) -> usize {
        let shuffle = cast(PACK[usize::from(lanes)]);
        let write = |column: &mut Column, vector| {
            column[at..at + WIDTH]
                .copy_from_slice(&cast::<_, [u32; WIDTH]>(_mm256_permutevar8x32_epi32(vector, shuffle)));
        };
        for word in 0..M {
            write(&mut stack.candidates[word], self.candidates[word]);
            write(&mut stack.unused[word], self.unused[word]);
        }
        for bit in 0..S {
            write(&mut stack.spares[bit], self.spares[bit]);
        }
        for word in 0..B {
            write(&mut stack.bytes[word], self.bytes[word]);
        }
        lanes.count_ones() as usize
    }

    /// Removes each node's lowest candidate, and returns it as a value and as a mask.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn pop_candidate(&mut self) -> (Vector, [Vector; M]) {
        let bits = lowest(self.candidates);
        let mut value = splat(0);
        for (word, &bit) in bits.iter().enumerate() {
            self.candidates[word] = _mm256_xor_si256(self.candidates[word], bit);
            // A power of two's exponent, as a float, is the index of its bit.
            let float = _mm256_castps_si256(_mm256_cvtepi32_ps(bit));
            let exponent = _mm256_srli_epi32::<24>(_mm256_add_epi32(float, float));
            value = _mm256_max_epi32(value, _mm256_add_epi32(exponent, splat(32 * word as i32 - 127)));
        }
        (value, bits)
    }

    /// A value as a mask, which is empty if it is not to be had.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn unused_bit(&self, value: Vector) -> [Vector; M] {
        let mut bits = self.unused;
        for (word, bit) in bits.iter_mut().enumerate() {
            *bit =
                _mm256_and_si256(*bit, _mm256_sllv_epi32(splat(1), _mm256_sub_epi32(value, splat(32 * word as i32))));
        }
        bits
    }

    /// Takes a copy of a value: a spare one if there is any, by subtracting with a borrow from bit to bit.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn spend(&mut self, mut bits: [Vector; M], consumed: Vector) {
        let mut borrow = splat(0);
        for spare in self.spares {
            borrow = _mm256_or_si256(borrow, _mm256_and_si256(spare, bits[0]));
        }
        bits[0] = _mm256_xor_si256(bits[0], borrow);
        for spare in &mut self.spares {
            *spare = _mm256_xor_si256(*spare, borrow);
            borrow = _mm256_and_si256(borrow, *spare);
        }
        for (unused, bit) in self.unused.iter_mut().zip(bits) {
            *unused = _mm256_xor_si256(*unused, _mm256_and_si256(bit, consumed));
        }
    }

    /// A form's value, or -1 where it is not a whole number.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn value(&self, form: &Form, sum: i32) -> Vector {
        let mut pairs = splat(0);
        for word in 0..B {
            pairs = _mm256_add_epi16(pairs, _mm256_maddubs_epi16(self.bytes[word], splat(cast(form.weights[word]))));
        }
        let total =
            _mm256_add_epi32(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)), splat(form.constant + form.per_sum * sum));
        if form.divisor == 1 {
            return total;
        }
        let quotient =
            _mm256_cvtps_epi32(_mm256_div_ps(_mm256_cvtepi32_ps(total), _mm256_cvtepi32_ps(splat(form.divisor))));
        let is_exact = _mm256_cmpeq_epi32(_mm256_mullo_epi32(quotient, splat(form.divisor)), total);
        _mm256_blendv_epi8(splat(-1), quotient, is_exact)
    }

    /// The unused values, or those of them that are above a form's.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn unused_above(&self, form: Option<&Form>, sum: i32) -> [Vector; M] {
        let mut mask = self.unused;
        if let Some(form) = form {
            let floor = self.value(form, sum);
            for (word, bits) in mask.iter_mut().enumerate() {
                let shift = if word == 0 {
                    floor
                } else {
                    _mm256_max_epi32(_mm256_sub_epi32(floor, splat(32 * word as i32)), splat(0))
                };
                *bits = _mm256_and_si256(*bits, _mm256_sllv_epi32(splat(-1), shift));
            }
        }
        mask
    }

    /// Works out the candidates for a level's free cell, and returns the lanes that have any.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn filter(&mut self, level: &Level, sum: i32) -> u8 {
        let mut candidates = self.unused_above(level.above.as_ref(), sum);
        if level.takes_smallest {
            candidates = both(candidates, lowest(self.unused));
        }
        for forced in level.forced.iter().filter(|forced| forced.slope != 0) {
            let (allowed, offset) =
                (self.unused_above(forced.above_early.as_ref(), sum), self.value(&forced.value, sum));
            let reachable = if forced.slope > 0 {
                shifted_down(allowed, offset)
            } else {
                shifted_down(reversed(allowed), _mm256_sub_epi32(splat(32 * M as i32 - 1), offset))
            };
            candidates = both(candidates, reachable);
        }
        self.candidates = candidates;
        !lanes_of(is_empty(candidates))
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn splat(value: i32) -> Vector {
    _mm256_set1_epi32(value)
}

#[target_feature(enable = "avx2")]
#[inline]
fn lanes_of(flags: Vector) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(flags)) as u8
}

#[target_feature(enable = "avx2")]
#[inline]
fn is_empty<const M: usize>(mask: [Vector; M]) -> Vector {
    let mut any = splat(0);
    for bits in mask {
        any = _mm256_or_si256(any, bits);
    }
    _mm256_cmpeq_epi32(any, splat(0))
}

#[target_feature(enable = "avx2")]
#[inline]
fn both<const M: usize>(mut mask: [Vector; M], other: [Vector; M]) -> [Vector; M] {
    for word in 0..M {
        mask[word] = _mm256_and_si256(mask[word], other[word]);
    }
    mask
}

#[target_feature(enable = "avx2")]
#[inline]
fn lowest<const M: usize>(mut mask: [Vector; M]) -> [Vector; M] {
    let mut none_yet = splat(-1);
    for bits in &mut mask {
        let word = _mm256_and_si256(*bits, none_yet);
        none_yet = _mm256_and_si256(none_yet, is_empty([word]));
        *bits = _mm256_and_si256(word, _mm256_sub_epi32(splat(0), word));
    }
    mask
}

/// Shifts towards bit 0 by any amount. A shift by less than 0 or more than 31 gives 0, so each word goes both ways.
#[target_feature(enable = "avx2")]
#[inline]
fn shifted_down<const M: usize>(mask: [Vector; M], by: Vector) -> [Vector; M] {
    let mut shifted = [splat(0); M];
    for (to, target) in shifted.iter_mut().enumerate() {
        for (from, &bits) in mask.iter().enumerate() {
            let down = _mm256_add_epi32(by, splat(32 * (to as i32 - from as i32)));
            let moved = _mm256_or_si256(
                _mm256_srlv_epi32(bits, down),
                _mm256_sllv_epi32(bits, _mm256_sub_epi32(splat(0), down)),
            );
            *target = _mm256_or_si256(*target, moved);
        }
    }
    shifted
}

#[target_feature(enable = "avx2")]
#[inline]
fn reversed<const M: usize>(mask: [Vector; M]) -> [Vector; M] {
    const NIBBLES: [[u8; 16]; 2] = [[0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15]; 2];
    const BYTES: [[u8; 16]; 2] = [[3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12]; 2];
    let (nibbles, low) = (cast(NIBBLES), _mm256_set1_epi8(15));
    let mut turned = mask;
    for (word, bits) in mask.into_iter().enumerate() {
        let bits = _mm256_shuffle_epi8(bits, cast(BYTES));
        let from_low = _mm256_shuffle_epi8(_mm256_slli_epi32::<4>(nibbles), _mm256_and_si256(bits, low));
        let from_high = _mm256_shuffle_epi8(nibbles, _mm256_and_si256(_mm256_srli_epi32::<4>(bits), low));
        turned[M - 1 - word] = _mm256_or_si256(from_low, from_high);
    }
    turned
}
