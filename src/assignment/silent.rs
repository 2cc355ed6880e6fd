//! The course's search with nothing printed, for those who want the wheel and the count as values.

use super::rand::Rand;
use super::wheel::{MAX_CIRCLES, fill_the_wheel, matching_sums, randomize_the_contents};

/// Fills the wheel and shuffles it until the sums match. Returns the number of unsuccessful attempts.
pub fn solve_the_wheel(wheel: &mut [i32; MAX_CIRCLES], generator: &mut impl Rand) -> u64 {
    let mut attempts = 0;
    fill_the_wheel(wheel);
    while !matching_sums(wheel) {
        attempts += 1;
        randomize_the_contents(wheel, generator);
    }
    attempts
}
