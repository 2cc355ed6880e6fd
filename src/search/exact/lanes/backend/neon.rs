//! Four lanes, on 64-bit Arm.

use std::arch::aarch64::int32x4_t;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{Backend, Form, packings};

/// These shuffle bytes, so they name each lane's four.
static PACKINGS: [[u32; 4]; 16] = packings(0x0302_0100, 0x0404_0404);

#[derive(Clone, Copy)]
pub(crate) struct Neon(pulp::aarch64::Neon);

impl Backend for Neon {
    type Vector = int32x4_t;
    const WIDTH: usize = 4;

    #[inline(always)]
    fn detect() -> Option<Self> {
        pulp::aarch64::Neon::try_new().map(Self)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: i32) -> int32x4_t {
        self.0.neon.vdupq_n_s32(value)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> int32x4_t {
        pod_read_unaligned(cast_slice(from))
    }

    #[inline(always)]
    fn pack(self, vector: int32x4_t, lanes: u8, to: &mut [u32]) {
        let packed = self.0.neon.vqtbl1q_u8(cast(vector), cast(PACKINGS[usize::from(lanes & 15)]));
        to.copy_from_slice(&cast::<_, [u32; 4]>(packed));
    }

    #[inline(always)]
    fn lanes_without(self, flags: int32x4_t) -> u8 {
        self.0.neon.vaddvq_s32(self.0.neon.vbicq_s32(cast([1, 2, 4, 8]), flags)) as u8
    }

    #[inline(always)]
    fn and(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.vandq_s32(a, b)
    }

    #[inline(always)]
    fn or(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.vorrq_s32(a, b)
    }

    #[inline(always)]
    fn xor(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.veorq_s32(a, b)
    }

    #[inline(always)]
    fn add(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.vaddq_s32(a, b)
    }

    #[inline(always)]
    fn sub(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.vsubq_s32(a, b)
    }

    #[inline(always)]
    fn max(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        self.0.neon.vmaxq_s32(a, b)
    }

    #[inline(always)]
    fn is_zero(self, a: int32x4_t) -> int32x4_t {
        cast(self.0.neon.vceqzq_s32(a))
    }

    #[inline(always)]
    fn is_greater(self, a: int32x4_t, b: int32x4_t) -> int32x4_t {
        cast(self.0.neon.vcgtq_s32(a, b))
    }

    #[inline(always)]
    fn shift_up(self, bits: int32x4_t, by: int32x4_t) -> int32x4_t {
        // Arm reads only the low byte of an amount, with its sign. Without a sign, a negative amount is a large one.
        let by = self.0.neon.vminq_u32(cast(by), cast(self.splat(32)));
        cast(self.0.neon.vshlq_u32(cast(bits), cast(by)))
    }

    #[inline(always)]
    fn slide_down(self, bits: int32x4_t, by: int32x4_t) -> int32x4_t {
        let up = self.max(self.sub(self.splat(0), by), self.splat(-32));
        cast(self.0.neon.vshlq_u32(cast(bits), self.0.neon.vminq_s32(up, self.splat(32))))
    }

    #[inline(always)]
    fn reverse_bits(self, bits: int32x4_t) -> int32x4_t {
        cast(self.0.neon.vrbitq_u8(self.0.neon.vrev32q_u8(cast(bits))))
    }

    #[inline(always)]
    fn index_of(self, bit: int32x4_t) -> int32x4_t {
        let index = self.sub(self.splat(31), self.0.neon.vclzq_s32(bit));
        self.sub(index, self.and(self.is_zero(bit), self.splat(127)))
    }

    #[inline(always)]
    fn weigh<const B: usize>(self, bytes: &[int32x4_t; B], form: &Form) -> int32x4_t {
        // No byte is above 127, so they may be taken as signed.
        let neon = self.0.neon;
        let (mut low, mut high) = (neon.vdupq_n_s16(0), neon.vdupq_n_s16(0));
        for (&bytes, &weights) in bytes.iter().zip(&form.weights) {
            let (bytes, weights) = (cast(bytes), cast(self.splat(cast(weights))));
            low = neon.vmlal_s8(low, neon.vget_low_s8(bytes), neon.vget_low_s8(weights));
            high = neon.vmlal_high_s8(high, bytes, weights);
        }
        neon.vpaddlq_s16(neon.vpaddq_s16(low, high))
    }

    #[inline(always)]
    fn divide(self, total: int32x4_t, divisor: i32) -> int32x4_t {
        let (neon, divisor) = (self.0.neon, self.splat(divisor));
        let quotient = neon.vcvtnq_s32_f32(neon.vdivq_f32(neon.vcvtq_f32_s32(total), neon.vcvtq_f32_s32(divisor)));
        neon.vbslq_s32(neon.vceqq_s32(neon.vmulq_s32(quotient, divisor), total), quotient, self.splat(-1))
    }
}
