//! The assignment on many seeds side by side, in loops that the compiler turns into vector instructions.
//!
//! One run waits on each swap before the next, so even with a free generator `wheel.rs` is too slow for `odds`.
//! The tests hold the two to the same attempts for each seed.

use super::rand::{CLibrary, Generators, Glibc, Macos, Msvc};
use super::wheel::{MAX_CIRCLES, OPPOSITE_SIDE_FACTOR};
use crate::vectors::with_vectors;

const LANES: usize = 32;

/// For each circle, its number in every lane.
type Wheels = [[u8; LANES]; MAX_CIRCLES];

/// A program like the course's. Marking uses the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variant {
    pub(crate) filled: [u8; MAX_CIRCLES],
    /// The wheel is filled again before each shuffle.
    pub(crate) refills: bool,
    /// The shuffle's first index, and the one past its last.
    pub(crate) shuffled: [usize; 2],
    /// It swaps with `rand() % 10`.
    pub(crate) spares_centre: bool,
    /// The first line that is compared with line 0, and the one past the last.
    pub(crate) compared: [usize; 2],
}

impl Variant {
    pub(crate) const REQUIRED: Self = Self {
        filled: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        refills: false,
        shuffled: [0, MAX_CIRCLES],
        spares_centre: false,
        compared: [1, OPPOSITE_SIDE_FACTOR],
    };
}

/// How a seed's run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub(crate) seed: u32,
    pub(crate) attempts: usize,
    pub(crate) wheel: [u8; MAX_CIRCLES],
}

/// Each seed's run, in the order in which they end. Those that take more than `most` attempts are left out.
pub(crate) fn runs(
    library: CLibrary,
    variant: &Variant,
    mut seeds: impl Iterator<Item = u32>,
    most: usize,
) -> Vec<Finish> {
    let seeds = &mut seeds;
    match library {
        CLibrary::Glibc => run_all(Glibc::new(), variant, seeds, most),
        CLibrary::Msvc => run_all(Msvc([0; LANES]), variant, seeds, most),
        CLibrary::Macos => run_all(Macos([0; LANES]), variant, seeds, most),
    }
}

fn run_all(
    mut generators: impl Generators<LANES>,
    variant: &Variant,
    seeds: &mut dyn Iterator<Item = u32>,
    most: usize,
) -> Vec<Finish> {
    let filled: Wheels = variant.filled.map(|number| [number; LANES]);
    // A freshly filled wheel is never a solution, so each lane shuffles before its first check.
    debug_assert!(!matching(&filled, variant)[0] && most > 0);
    let (mut wheels, mut solved, mut finishes) = (filled, [false; LANES], Vec::new());
    // Each lane's seed, and how many shuffles had been made when it started.
    let mut running: [Option<(u32, usize)>; LANES] = [None; LANES];
    let mut shuffles: usize = 0;
    loop {
        for lane in 0..LANES {
            match running[lane] {
                Some((seed, start)) if solved[lane] => {
                    finishes.push(Finish {
                        seed,
                        attempts: shuffles - start,
                        wheel: wheels.map(|circle| circle[lane]),
                    });
                }
                Some((_, start)) if shuffles - start < most => continue,
                _ => {}
            }
            running[lane] = seeds.next().map(|seed| (seed, shuffles));
            if let Some((seed, _)) = running[lane] {
                generators.seed(lane, seed);
                for (circle, number) in wheels.iter_mut().zip(variant.filled) {
                    circle[lane] = number;
                }
            }
        }
        let Some(oldest) = running.iter().flatten().map(|&(_, start)| start).min() else { return finishes };
        solved = [false; LANES];
        with_vectors(
            #[inline(always)]
            || {
                while solved == [false; LANES] && shuffles - oldest < most {
                    if variant.refills {
                        wheels = filled;
                    }
                    shuffle(&mut wheels, &mut generators, variant);
                    shuffles += 1;
                    solved = matching(&wheels, variant);
                }
            },
        );
    }
}

#[inline(always)]
fn shuffle(wheels: &mut Wheels, generators: &mut impl Generators<LANES>, variant: &Variant) {
    for a in variant.shuffled[0]..variant.shuffled[1].min(MAX_CIRCLES) {
        let random = generators.step();
        let b = if variant.spares_centre { random.map(|value| (value % 10) as u8) } else { modulo_11(&random) };
        let held = wheels[a];
        let mut taken = held;
        for (circle, index) in wheels.iter_mut().zip(0..) {
            for lane in 0..LANES {
                let change = (circle[lane] ^ held[lane]) & u8::from(b[lane] == index).wrapping_neg();
                circle[lane] ^= change;
                taken[lane] ^= change;
            }
        }
        wheels[a] = taken;
    }
}

/// 2^10 leaves 1 when divided by 11, so the high bits fold down and the remainder is taken in 16 bits.
#[inline(always)]
fn modulo_11(random: &[u32; LANES]) -> [u8; LANES] {
    // Plain loops, since `from_fn` is not always inlined, which costs a third of the speed.
    let mut folded = [0_i16; LANES];
    for (folded, &value) in folded.iter_mut().zip(random) {
        *folded = ((value & 1023) + ((value >> 10) & 1023) + (value >> 20)) as i16;
    }
    let mut remainders = [0; LANES];
    for (remainder, &folded) in remainders.iter_mut().zip(&folded) {
        *remainder = (folded as u16 % MAX_CIRCLES as u16) as u8;
    }
    remainders
}

#[inline(always)]
fn matching(wheels: &Wheels, variant: &Variant) -> [bool; LANES] {
    let mut alike = [true; LANES];
    for line in variant.compared[0]..variant.compared[1].min(OPPOSITE_SIDE_FACTOR) {
        for (lane, alike) in alike.iter_mut().enumerate() {
            let ends = |line: usize| wheels[line][lane].wrapping_add(wheels[line + OPPOSITE_SIDE_FACTOR][lane]);
            *alike &= ends(line) == ends(0);
        }
    }
    alike
}
