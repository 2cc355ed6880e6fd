//! Four lanes, in a browser. WebAssembly cannot shift each lane by its own amount, so shifts are products.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{Backend, Form, packings};

/// These shuffle bytes, so they name each lane's four.
static PACKINGS: [[u32; 4]; 16] = packings(0x0302_0100, 0x0404_0404);

#[derive(Clone, Copy)]
pub(crate) struct Simd128;

/// Two to each power from 0 to 31, and 0 for any other.
#[inline(always)]
fn two_to(power: v128) -> v128 {
    let power = u32x4_min(power, u32x4_splat(32));
    let in_each_byte = i8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(power, power);
    i8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), i8x16_sub(in_each_byte, u32x4_splat(0x1810_0800)))
}

impl Backend for Simd128 {
    type Vector = v128;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: i32) -> v128 {
        i32x4_splat(value)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> v128 {
        pod_read_unaligned(cast_slice(from))
    }

    #[inline(always)]
    fn pack(self, vector: v128, lanes: u8, to: &mut [u32]) {
        let packed = i8x16_swizzle(vector, cast(PACKINGS[usize::from(lanes & 15)]));
        if let Some(to) = to.first_chunk_mut::<4>() {
            *to = cast(packed);
        }
    }

    #[inline(always)]
    fn lanes_without(self, flags: v128) -> u8 {
        i32x4_bitmask(flags) ^ 15
    }

    #[inline(always)]
    fn and(self, a: v128, b: v128) -> v128 {
        v128_and(a, b)
    }

    #[inline(always)]
    fn or(self, a: v128, b: v128) -> v128 {
        v128_or(a, b)
    }

    #[inline(always)]
    fn xor(self, a: v128, b: v128) -> v128 {
        v128_xor(a, b)
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        i32x4_add(a, b)
    }

    #[inline(always)]
    fn sub(self, a: v128, b: v128) -> v128 {
        i32x4_sub(a, b)
    }

    #[inline(always)]
    fn max(self, a: v128, b: v128) -> v128 {
        i32x4_max(a, b)
    }

    #[inline(always)]
    fn is_greater(self, a: v128, b: v128) -> v128 {
        i32x4_gt(a, b)
    }

    #[inline(always)]
    fn is_zero(self, a: v128) -> v128 {
        i32x4_eq(a, self.splat(0))
    }

    #[inline(always)]
    fn shift_up(self, bits: v128, by: v128) -> v128 {
        i32x4_mul(bits, two_to(by))
    }

    #[inline(always)]
    fn slide_down(self, bits: v128, by: v128) -> v128 {
        // What a shift up by the rest of a word pushes out is the shift down.
        let factor = two_to(self.sub(self.splat(32), by));
        let down =
            i32x4_shuffle::<1, 3, 5, 7>(u64x2_extmul_low_u32x4(bits, factor), u64x2_extmul_high_u32x4(bits, factor));
        self.or(down, self.shift_up(bits, i32x4_neg(by)))
    }

    #[inline(always)]
    fn reverse_bits(self, bits: v128) -> v128 {
        let nibbles = u8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
        let bits = i8x16_shuffle::<3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12>(bits, bits);
        let from_low = i8x16_swizzle(u8x16_shl(nibbles, 4), self.and(bits, u8x16_splat(15)));
        self.or(from_low, i8x16_swizzle(nibbles, u8x16_shr(bits, 4)))
    }

    #[inline(always)]
    fn index_of(self, bit: v128) -> v128 {
        // A power of two's exponent, as a float, is the index of its bit. Doubling drops the sign.
        let float = f32x4_convert_i32x4(bit);
        self.sub(u32x4_shr(self.add(float, float), 24), self.splat(127))
    }

    #[inline(always)]
    fn weigh<const B: usize>(self, bytes: &[v128; B], form: &Form) -> v128 {
        let mut total = self.splat(0);
        for (&bytes, &weights) in bytes.iter().zip(&form.weights) {
            let weights = self.splat(cast(weights));
            let even = i32x4_dot_i16x8(self.and(bytes, u16x8_splat(255)), i16x8_shr(i16x8_shl(weights, 8), 8));
            total = self.add(total, self.add(even, i32x4_dot_i16x8(u16x8_shr(bytes, 8), i16x8_shr(weights, 8))));
        }
        total
    }

    #[inline(always)]
    fn divide(self, total: v128, divisor: i32) -> v128 {
        let divisor = self.splat(divisor);
        let quotient = f32x4_div(f32x4_convert_i32x4(total), f32x4_convert_i32x4(divisor));
        let quotient = i32x4_trunc_sat_f32x4(f32x4_nearest(quotient));
        v128_bitselect(quotient, self.splat(-1), i32x4_eq(i32x4_mul(quotient, divisor), total))
    }
}
