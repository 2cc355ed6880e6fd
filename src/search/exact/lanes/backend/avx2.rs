//! Eight lanes, on x86 processors since 2013.

use std::arch::x86_64::__m256i;

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use pulp::x86::V3;

use super::{Backend, Form, packings};

static PACKINGS: [[u32; 8]; 256] = packings(0, 1);

#[derive(Clone, Copy)]
pub(crate) struct Avx2(V3);

impl Backend for Avx2 {
    type Vector = __m256i;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn detect() -> Option<Self> {
        V3::try_new().map(Self)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: i32) -> __m256i {
        self.0.avx._mm256_set1_epi32(value)
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> __m256i {
        pod_read_unaligned(cast_slice(from))
    }

    #[inline(always)]
    fn pack(self, vector: __m256i, lanes: u8, to: &mut [u32]) {
        let packed = self.0.avx2._mm256_permutevar8x32_epi32(vector, cast(PACKINGS[usize::from(lanes)]));
        to.copy_from_slice(&cast::<_, [u32; 8]>(packed));
    }

    #[inline(always)]
    fn lanes_without(self, flags: __m256i) -> u8 {
        !(self.0.avx._mm256_movemask_ps(cast(flags)) as u8)
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_and_si256(a, b)
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_or_si256(a, b)
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_xor_si256(a, b)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_add_epi32(a, b)
    }

    #[inline(always)]
    fn sub(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_sub_epi32(a, b)
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_max_epi32(a, b)
    }

    #[inline(always)]
    fn is_zero(self, a: __m256i) -> __m256i {
        self.0.avx2._mm256_cmpeq_epi32(a, self.splat(0))
    }

    #[inline(always)]
    fn is_greater(self, a: __m256i, b: __m256i) -> __m256i {
        self.0.avx2._mm256_cmpgt_epi32(a, b)
    }

    #[inline(always)]
    fn shift_up(self, bits: __m256i, by: __m256i) -> __m256i {
        self.0.avx2._mm256_sllv_epi32(bits, by)
    }

    #[inline(always)]
    fn slide_down(self, bits: __m256i, by: __m256i) -> __m256i {
        self.or(self.0.avx2._mm256_srlv_epi32(bits, by), self.shift_up(bits, self.sub(self.splat(0), by)))
    }

    #[inline(always)]
    fn reverse_bits(self, bits: __m256i) -> __m256i {
        const NIBBLES: [[u8; 16]; 2] = [[0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15]; 2];
        const BYTES: [[u8; 16]; 2] = [[3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12]; 2];
        let (avx2, nibbles, low) = (self.0.avx2, cast(NIBBLES), self.splat(0x0f0f_0f0f));
        let bits = avx2._mm256_shuffle_epi8(bits, cast(BYTES));
        let from_low = avx2._mm256_shuffle_epi8(avx2._mm256_slli_epi32::<4>(nibbles), self.and(bits, low));
        let from_high = avx2._mm256_shuffle_epi8(nibbles, self.and(avx2._mm256_srli_epi32::<4>(bits), low));
        self.or(from_low, from_high)
    }

    #[inline(always)]
    fn index_of(self, bit: __m256i) -> __m256i {
        // A power of two's exponent, as a float, is the index of its bit. Doubling drops the sign.
        let float = cast(self.0.avx._mm256_cvtepi32_ps(bit));
        self.sub(self.0.avx2._mm256_srli_epi32::<24>(self.add(float, float)), self.splat(127))
    }

    #[inline(always)]
    fn weigh<const B: usize>(self, bytes: &[__m256i; B], form: &Form) -> __m256i {
        let (avx2, mut pairs) = (self.0.avx2, self.splat(0));
        for (&bytes, &weights) in bytes.iter().zip(&form.weights) {
            pairs = avx2._mm256_add_epi16(pairs, avx2._mm256_maddubs_epi16(bytes, self.splat(cast(weights))));
        }
        avx2._mm256_madd_epi16(pairs, self.0.avx._mm256_set1_epi16(1))
    }

    #[inline(always)]
    fn divide(self, total: __m256i, divisor: i32) -> __m256i {
        let (avx, avx2, divisor) = (self.0.avx, self.0.avx2, self.splat(divisor));
        let quotient = avx._mm256_div_ps(avx._mm256_cvtepi32_ps(total), avx._mm256_cvtepi32_ps(divisor));
        let quotient = avx._mm256_cvtps_epi32(quotient);
        let is_exact = avx2._mm256_cmpeq_epi32(avx2._mm256_mullo_epi32(quotient, divisor), total);
        avx2._mm256_blendv_epi8(self.splat(-1), quotient, is_exact)
    }
}
