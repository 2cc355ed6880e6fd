//! Nodes of the search tree: side by side in registers, and by column on a stack.

use bytemuck::cast;

use super::backend::{Backend, MAX_WIDTH};
use super::program::{BYTE_WORDS, Form, Level, MASK_WORDS, Node, SPARE_BITS};

/// The nodes in one pass.
pub(super) const BATCH: usize = 256;

type Column = [u32; 2 * BATCH + 2 * MAX_WIDTH];

#[derive(Clone)]
pub(super) struct Stack {
    pub(super) candidates: [Column; MASK_WORDS],
    unused: [Column; MASK_WORDS],
    spares: [Column; SPARE_BITS],
    bytes: [Column; BYTE_WORDS],
    pub(super) len: usize,
}

impl Stack {
    pub(super) const EMPTY: Self =
        Self { candidates: [[0; _]; _], unused: [[0; _]; _], spares: [[0; _]; _], bytes: [[0; _]; _], len: 0 };

    pub(super) fn bytes_at(&self, at: usize) -> [[u8; 4]; BYTE_WORDS] {
        self.bytes.each_ref().map(|column| column[at].to_le_bytes())
    }
}

/// A node in each lane, with `M` words to a mask, `S` bits to count spare copies, and `B` words of bytes.
pub(super) struct Nodes<C: Backend, const M: usize, const S: usize, const B: usize> {
    cpu: C,
    candidates: [C::Vector; M],
    unused: [C::Vector; M],
    spares: [C::Vector; S],
    bytes: [C::Vector; B],
}

/// A value for each node's free cell, and the same as a mask.
pub(super) struct Choice<V, const M: usize> {
    value: V,
    bit: [V; M],
}

impl<C: Backend, const M: usize, const S: usize, const B: usize> Nodes<C, M, S, B> {
    #[inline(always)]
    fn zero(cpu: C) -> Self {
        let zero = cpu.splat(0);
        Self { cpu, candidates: [zero; M], unused: [zero; M], spares: [zero; S], bytes: [zero; B] }
    }

    /// One node in every lane, before its filter.
    #[inline(always)]
    pub(super) fn splat(cpu: C, node: &Node) -> Self {
        let mut nodes = Self::zero(cpu);
        for word in 0..M {
            nodes.unused[word] = cpu.splat((node.unused >> (32 * word)) as i32);
        }
        for bit in 0..S {
            nodes.spares[bit] = cpu.splat(node.spares[bit] as i32);
        }
        for word in 0..B {
            nodes.bytes[word] = cpu.splat(cast(node.bytes[word]));
        }
        nodes
    }

    #[inline(always)]
    pub(super) fn load(cpu: C, stack: &Stack, at: usize) -> Self {
        let (mut nodes, end) = (Self::zero(cpu), at + C::WIDTH);
        for word in 0..M {
            nodes.candidates[word] = cpu.load(&stack.candidates[word][at..end]);
            nodes.unused[word] = cpu.load(&stack.unused[word][at..end]);
        }
        for bit in 0..S {
            nodes.spares[bit] = cpu.load(&stack.spares[bit][at..end]);
        }
        for word in 0..B {
            nodes.bytes[word] = cpu.load(&stack.bytes[word][at..end]);
        }
        nodes
    }

    /// Writes the nodes of a set of lanes side by side, and returns how many they are.
    #[inline(always)]
    pub(super) fn store(&self, stack: &mut Stack, at: usize, lanes: u8) -> usize {
        let (cpu, end) = (self.cpu, at + C::WIDTH);
        for word in 0..M {
            cpu.pack(self.candidates[word], lanes, &mut stack.candidates[word][at..end]);
            cpu.pack(self.unused[word], lanes, &mut stack.unused[word][at..end]);
        }
        for bit in 0..S {
            cpu.pack(self.spares[bit], lanes, &mut stack.spares[bit][at..end]);
        }
        for word in 0..B {
            cpu.pack(self.bytes[word], lanes, &mut stack.bytes[word][at..end]);
        }
        lanes.count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn with_candidates(&self) -> u8 {
        self.cpu.lanes_without(self.is_empty(self.candidates))
    }

    /// Removes each node's lowest candidate.
    #[inline(always)]
    pub(super) fn pop_candidate(&mut self) -> Choice<C::Vector, M> {
        let (cpu, bit) = (self.cpu, self.lowest(self.candidates));
        let mut value = cpu.splat(0);
        for (word, &bit) in bit.iter().enumerate() {
            self.candidates[word] = cpu.xor(self.candidates[word], bit);
            value = cpu.max(value, cpu.add(cpu.index_of(bit), cpu.splat(32 * word as i32)));
        }
        Choice { value, bit }
    }

    /// Fills the free cell at a depth and the cells that it determines, and returns the lanes where that works.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        choice: Choice<C::Vector, M>,
        depth: usize,
        level: &Level,
        consumed: C::Vector,
    ) -> u8 {
        let (cpu, mut dead) = (self.cpu, self.is_empty(choice.bit));
        self.spend(choice.bit, consumed);
        for (word, bytes) in self.bytes.iter_mut().enumerate() {
            *bytes = cpu.or(*bytes, cpu.shift_up(choice.value, cpu.splat(8 * (depth as i32 - 4 * word as i32))));
        }
        for forced in &level.forced {
            let value = self.value(&forced.value);
            let bit = self.unused_bit(value);
            self.spend(bit, consumed);
            dead = cpu.or(dead, self.is_empty(bit));
            if let Some(above) = &forced.above_late {
                dead = cpu.or(dead, cpu.is_greater(self.value(above), value));
            }
        }
        cpu.lanes_without(dead)
    }

    /// Works out the candidates for a level's free cell, and returns the lanes that have any.
    #[inline(always)]
    pub(super) fn filter(&mut self, level: &Level) -> u8 {
        let (cpu, mut candidates) = (self.cpu, self.unused_above(level.above.as_ref()));
        if level.takes_smallest {
            candidates = self.both(candidates, self.lowest(self.unused));
        }
        for forced in level.forced.iter().filter(|forced| forced.slope != 0) {
            let allowed = self.unused_above(forced.above_early.as_ref());
            let offset = self.value(&forced.value);
            let reachable = if forced.slope > 0 {
                self.slid_down(allowed, offset)
            } else {
                self.slid_down(self.reversed(allowed), cpu.sub(cpu.splat(32 * M as i32 - 1), offset))
            };
            candidates = self.both(candidates, reachable);
        }
        self.candidates = candidates;
        self.with_candidates()
    }

    /// A value as a mask, which is empty if it is not to be had.
    #[inline(always)]
    fn unused_bit(&self, value: C::Vector) -> [C::Vector; M] {
        let (cpu, mut mask) = (self.cpu, self.unused);
        for (word, bits) in mask.iter_mut().enumerate() {
            *bits = cpu.and(*bits, cpu.shift_up(cpu.splat(1), cpu.sub(value, cpu.splat(32 * word as i32))));
        }
        mask
    }

    /// Takes a copy of a value: a spare one if there is any, by subtracting with a borrow from bit to bit.
    #[inline(always)]
    fn spend(&mut self, mut bit: [C::Vector; M], consumed: C::Vector) {
        let (cpu, mut borrow) = (self.cpu, self.cpu.splat(0));
        for spare in self.spares {
            borrow = cpu.or(borrow, cpu.and(spare, bit[0]));
        }
        bit[0] = cpu.xor(bit[0], borrow);
        for spare in &mut self.spares {
            *spare = cpu.xor(*spare, borrow);
            borrow = cpu.and(borrow, *spare);
        }
        for (unused, bit) in self.unused.iter_mut().zip(bit) {
            *unused = cpu.xor(*unused, cpu.and(bit, consumed));
        }
    }

    /// A form's value, or -1 where it is not a whole number.
    #[inline(always)]
    fn value(&self, form: &Form) -> C::Vector {
        let cpu = self.cpu;
        let total = cpu.add(cpu.weigh(&self.bytes, form), cpu.splat(form.offset));
        if form.divisor == 1 { total } else { cpu.divide(total, form.divisor) }
    }

    /// The unused values, or those of them that are above a form's.
    #[inline(always)]
    fn unused_above(&self, form: Option<&Form>) -> [C::Vector; M] {
        let (cpu, mut mask) = (self.cpu, self.unused);
        if let Some(form) = form {
            let floor = self.value(form);
            for (word, bits) in mask.iter_mut().enumerate() {
                let in_word = cpu.sub(floor, cpu.splat(32 * word as i32));
                let shift = if word == 0 { floor } else { cpu.max(in_word, cpu.splat(0)) };
                *bits = cpu.and(*bits, cpu.shift_up(cpu.splat(-1), shift));
            }
        }
        mask
    }

    #[inline(always)]
    fn is_empty(&self, mask: [C::Vector; M]) -> C::Vector {
        let mut any = mask[0];
        for &bits in &mask[1..] {
            any = self.cpu.or(any, bits);
        }
        self.cpu.is_zero(any)
    }

    #[inline(always)]
    fn both(&self, mut mask: [C::Vector; M], other: [C::Vector; M]) -> [C::Vector; M] {
        for word in 0..M {
            mask[word] = self.cpu.and(mask[word], other[word]);
        }
        mask
    }

    #[inline(always)]
    fn lowest(&self, mut mask: [C::Vector; M]) -> [C::Vector; M] {
        let (cpu, mut none_yet) = (self.cpu, self.cpu.splat(-1));
        for bits in &mut mask {
            let word = cpu.and(*bits, none_yet);
            none_yet = cpu.and(none_yet, cpu.is_zero(word));
            *bits = cpu.and(word, cpu.sub(cpu.splat(0), word));
        }
        mask
    }

    #[inline(always)]
    fn slid_down(&self, mask: [C::Vector; M], by: C::Vector) -> [C::Vector; M] {
        let (cpu, mut slid) = (self.cpu, [self.cpu.splat(0); M]);
        for (to, target) in slid.iter_mut().enumerate() {
            for (from, &bits) in mask.iter().enumerate() {
                let down = cpu.add(by, cpu.splat(32 * (to as i32 - from as i32)));
                *target = cpu.or(*target, cpu.slide_down(bits, down));
            }
        }
        slid
    }

    #[inline(always)]
    fn reversed(&self, mask: [C::Vector; M]) -> [C::Vector; M] {
        let mut turned = mask;
        for (word, bits) in mask.into_iter().enumerate() {
            turned[M - 1 - word] = self.cpu.reverse_bits(bits);
        }
        turned
    }
}
