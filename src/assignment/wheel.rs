//! The course's program: shuffle 1 to 11 until every line of the wheel has the same sum.
#![allow(clippy::needless_range_loop, reason = "arrays and `for` loops are the lesson")]

use std::io::{self, Write};

use super::rand::Rand;

/// Ten circles round the rim and one in the centre.
pub const MAX_CIRCLES: usize = 11;
/// The centre comes after the rim, which runs clockwise from the top.
pub const CENTER_CIRCLE_INDEX: usize = 10;
/// The circles on the rim.
pub const MAX_OUTER_CIRCLES: usize = MAX_CIRCLES - 1;
/// The circle at the top.
pub const STARTING_INDEX: usize = 0;
/// How far round the rim the opposite circle is.
pub const OPPOSITE_SIDE_FACTOR: usize = 5;

/// The course's `main`. The generator has been seeded, as by `srand`. Fails only if `out` does.
pub fn run(generator: &mut impl Rand, out: &mut impl Write) -> io::Result<()> {
    let mut wheel = [0; MAX_CIRCLES];
    let mut attempts: u64 = 0;
    fill_the_wheel(&mut wheel);
    while !matching_sums(&wheel) {
        attempts += 1;
        randomize_the_contents(&mut wheel, generator);
    }
    writeln!(out, "After {attempts} unsuccessful attempts, the following solution was found:")?;
    display_wheel_contents(&wheel, out)
}

/// Puts 1 to 11 in the circles, in order.
pub fn fill_the_wheel(wheel: &mut [i32; MAX_CIRCLES]) {
    // The course misprints the last value as MAX_CIRCLES - 1, but eleven circles need eleven numbers.
    for i in 0..MAX_CIRCLES {
        wheel[i] = i as i32 + 1;
    }
}

/// Prints the rim and then the centre. Fails only if `out` does.
pub fn display_wheel_contents(wheel: &[i32; MAX_CIRCLES], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "* Outside circles (clockwise from the top):\n")?;
    // The course misprints the last index as MAX_CIRCLES - 1, which is the centre and no outside circle.
    for i in 0..MAX_OUTER_CIRCLES {
        write!(out, "{:4}", wheel[i])?;
    }
    writeln!(out, "\n\n\n* Center circle: {}", wheel[CENTER_CIRCLE_INDEX])
}

/// Swaps each item with a random one. This shuffle is slightly biased, as the course requires.
#[inline]
pub fn randomize_the_contents<T: Clone>(table: &mut [T], generator: &mut impl Rand) {
    let nbr_of_items = table.len();
    for index_a in 0..nbr_of_items {
        let index_b = generator.rand() as usize % nbr_of_items;
        let temp = table[index_a].clone();
        table[index_a] = table[index_b].clone();
        table[index_b] = temp;
    }
}

/// Do all five lines have the same sum?
pub fn matching_sums(wheel: &[i32; MAX_CIRCLES]) -> bool {
    let first_sum = wheel[STARTING_INDEX] + wheel[CENTER_CIRCLE_INDEX] + wheel[STARTING_INDEX + OPPOSITE_SIDE_FACTOR];
    for i in 1..MAX_OUTER_CIRCLES / 2 {
        let next_sum = wheel[i] + wheel[CENTER_CIRCLE_INDEX] + wheel[i + OPPOSITE_SIDE_FACTOR];
        if first_sum != next_sum {
            return false;
        }
    }
    true
}
