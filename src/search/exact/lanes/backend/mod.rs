//! The instructions that the lanes need, once for each kind of processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

use super::program::Form;
#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2 as Widest;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon as Widest;
pub(super) use plain::Plain;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
pub(super) use plain::Plain as Widest;
#[cfg(target_feature = "simd128")]
pub(super) use simd128::Simd128 as Widest;

/// The most lanes that any back end has.
pub(super) const MAX_WIDTH: usize = 8;

/// A value of this type shows that the processor has its instructions. A flag is a lane of all ones, or of zeros.
///
/// Every method is inlined, since only code inside [`run`](Self::run) is compiled for those instructions.
pub(crate) trait Backend: Copy {
    /// So many lanes of 32 bits.
    type Vector: Copy;
    const WIDTH: usize;

    fn detect() -> Option<Self>;
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, value: i32) -> Self::Vector;
    /// Reads just `WIDTH` words.
    fn load(self, from: &[u32]) -> Self::Vector;
    /// Writes just `WIDTH` words, with a set of lanes first.
    fn pack(self, vector: Self::Vector, lanes: u8, to: &mut [u32]);
    /// The set of lanes whose flag is not raised.
    fn lanes_without(self, flags: Self::Vector) -> u8;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn is_zero(self, a: Self::Vector) -> Self::Vector;
    fn is_greater(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Shifts away from bit 0. A shift by less than 0 or more than 31 gives 0.
    fn shift_up(self, bits: Self::Vector, by: Self::Vector) -> Self::Vector;
    /// Shifts towards bit 0 by any amount, and so away from it by a negative one.
    fn slide_down(self, bits: Self::Vector, by: Self::Vector) -> Self::Vector;
    fn reverse_bits(self, bits: Self::Vector) -> Self::Vector;
    /// The index of a lone bit, or less than -100 if there is none.
    fn index_of(self, bit: Self::Vector) -> Self::Vector;
    /// Each byte times its weight in a form, added up.
    fn weigh<const B: usize>(self, bytes: &[Self::Vector; B], form: &Form) -> Self::Vector;
    /// The quotient, or -1 where it is not a whole number.
    fn divide(self, total: Self::Vector, divisor: i32) -> Self::Vector;
}

/// For each set of lanes, the shuffle that moves them to the front. It names a lane as `first + step * lane`.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
const fn packings<const WIDTH: usize, const SETS: usize>(first: u32, step: u32) -> [[u32; WIDTH]; SETS] {
    let mut table = [[0; WIDTH]; SETS];
    let mut bit = 0;
    while bit < SETS * WIDTH {
        let (set, lane) = (bit / WIDTH, bit % WIDTH);
        if set >> lane & 1 == 1 {
            table[set][(set & ((1 << lane) - 1)).count_ones() as usize] = first + step * lane as u32;
        }
        bit += 1;
    }
    table
}
