//! Small sets, held as the bits of a number.

use num_traits::{PrimInt, WrappingSub};

/// From the lowest up.
pub(super) fn members<Set: PrimInt + WrappingSub>(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (!set.is_zero()).then(|| set.trailing_zeros() as usize);
        set = set & set.wrapping_sub(&Set::one());
        lowest
    })
}
