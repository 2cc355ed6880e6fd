//! The assignment on many seeds side by side, in loops that the compiler turns into vector instructions.
//!
//! One run waits on each swap before the next, so even with a free generator `wheel.rs` is too slow for `odds`.
//! The tests hold the two to the same attempts for each seed.

use std::array::from_fn;

use super::rand::{CLibrary, Generators, Glibc, Macos, Msvc};
use super::wheel::{MAX_CIRCLES, OPPOSITE_SIDE_FACTOR};

const LANES: usize = 32;

/// For each circle, its number in every lane.
type Wheels = [[u8; LANES]; MAX_CIRCLES];

/// The attempts of each seed's run, in the order in which they end.
pub(super) fn attempts(library: CLibrary, seeds: impl Iterator<Item = u32>) -> Vec<usize> {
    match library {
        CLibrary::Glibc => run_all(Glibc::new(), seeds),
        CLibrary::Msvc => run_all(Msvc([0; LANES]), seeds),
        CLibrary::Macos => run_all(Macos([0; LANES]), seeds),
    }
}

fn run_all(mut generators: impl Generators<LANES>, mut seeds: impl Iterator<Item = u32>) -> Vec<usize> {
    let mut wheels: Wheels = [[0; LANES]; MAX_CIRCLES];
    let mut started: [Option<usize>; LANES] = [None; LANES];
    let mut solved = [true; LANES];
    let mut attempts = Vec::new();
    let mut shuffles: usize = 0;
    loop {
        for lane in (0..LANES).filter(|&lane| solved[lane]) {
            attempts.extend(started[lane].map(|start| shuffles - start));
            started[lane] = seeds.next().map(|seed| {
                generators.seed(lane, seed);
                shuffles
            });
            for (circle, number) in wheels.iter_mut().zip(1..) {
                circle[lane] = number;
            }
        }
        if started == [None; LANES] {
            return attempts;
        }
        // A freshly filled wheel is never a solution, so each lane shuffles before its first check.
        solved = [false; LANES];
        while solved == [false; LANES] {
            shuffle(&mut wheels, &mut generators);
            shuffles += 1;
            solved = matching(&wheels);
        }
    }
}

fn shuffle(wheels: &mut Wheels, generators: &mut impl Generators<LANES>) {
    for a in 0..MAX_CIRCLES {
        let random = generators.step();
        // 2^10 leaves 1 when divided by 11, so the high bits fold down and the remainder is taken in 16 bits.
        let folded: [i16; LANES] = from_fn(|lane| {
            let value = random[lane];
            ((value & 1023) + ((value >> 10) & 1023) + (value >> 20)) as i16
        });
        let b: [u8; LANES] = from_fn(|lane| (folded[lane] as u16 % MAX_CIRCLES as u16) as u8);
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

fn matching(wheels: &Wheels) -> [bool; LANES] {
    let mut alike = [true; LANES];
    for line in 1..OPPOSITE_SIDE_FACTOR {
        for (lane, alike) in alike.iter_mut().enumerate() {
            let ends = |line: usize| wheels[line][lane].wrapping_add(wheels[line + OPPOSITE_SIDE_FACTOR][lane]);
            *alike &= ends(line) == ends(0);
        }
    }
    alike
}
