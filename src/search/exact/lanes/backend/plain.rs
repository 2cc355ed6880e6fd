//! One lane, in an ordinary register: for any processor.

use super::{Backend, Form};

#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Backend for Plain {
    type Vector = i32;
    const WIDTH: usize = 1;

    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: i32) -> i32 {
        value
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> i32 {
        from[0] as i32
    }

    #[inline(always)]
    fn pack(self, vector: i32, _: u8, to: &mut [u32]) {
        to[0] = vector as u32;
    }

    #[inline(always)]
    fn lanes_without(self, flags: i32) -> u8 {
        u8::from(flags == 0)
    }

    #[inline(always)]
    fn and(self, a: i32, b: i32) -> i32 {
        a & b
    }

    #[inline(always)]
    fn or(self, a: i32, b: i32) -> i32 {
        a | b
    }

    #[inline(always)]
    fn xor(self, a: i32, b: i32) -> i32 {
        a ^ b
    }

    #[inline(always)]
    fn add(self, a: i32, b: i32) -> i32 {
        a.wrapping_add(b)
    }

    #[inline(always)]
    fn sub(self, a: i32, b: i32) -> i32 {
        a.wrapping_sub(b)
    }

    #[inline(always)]
    fn max(self, a: i32, b: i32) -> i32 {
        a.max(b)
    }

    #[inline(always)]
    fn is_zero(self, a: i32) -> i32 {
        -i32::from(a == 0)
    }

    #[inline(always)]
    fn is_greater(self, a: i32, b: i32) -> i32 {
        -i32::from(a > b)
    }

    #[inline(always)]
    fn shift_up(self, bits: i32, by: i32) -> i32 {
        bits.wrapping_shl(by as u32) & -i32::from((by as u32) < 32)
    }

    #[inline(always)]
    fn slide_down(self, bits: i32, by: i32) -> i32 {
        // In 64 bits, one rotation serves both ways.
        let is_near = (by.wrapping_add(31) as u32) < 63;
        u64::from(bits as u32).rotate_right(by as u32) as i32 & -i32::from(is_near)
    }

    #[inline(always)]
    fn reverse_bits(self, bits: i32) -> i32 {
        bits.reverse_bits()
    }

    #[inline(always)]
    fn index_of(self, bit: i32) -> i32 {
        if bit == 0 { -127 } else { bit.trailing_zeros() as i32 }
    }

    #[inline(always)]
    fn weigh<const B: usize>(self, bytes: &[i32; B], form: &Form) -> i32 {
        // With bytes and weights 16 bits apart, in opposite orders, one product has the sum of four in its top bits.
        // Half a unit there keeps the lower bits from borrowing.
        let mut total = 1_i64 << 47;
        for (&bytes, &weights) in bytes.iter().zip(&form.spread_weights) {
            let bytes = i64::from(bytes);
            total = total.wrapping_add(((bytes | bytes << 24) & 0x00ff_00ff_00ff_00ff).wrapping_mul(weights));
        }
        (total >> 48) as i32
    }

    #[inline(always)]
    fn divide(self, total: i32, divisor: i32) -> i32 {
        if total % divisor == 0 { total / divisor } else { -1 }
    }
}
