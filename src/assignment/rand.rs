//! The `rand()` of three C libraries, written from their definitions.

use std::array::from_fn;
use std::time::{SystemTime, UNIX_EPOCH};

/// A seeded source of numbers, like C's `rand()`.
pub trait Rand {
    /// The next number.
    fn rand(&mut self) -> u32;
}

/// Whose `rand()` to imitate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CLibrary {
    /// The GNU C library, as on Linux.
    #[default]
    Glibc,
    /// Microsoft's C runtime.
    Msvc,
    /// Apple's C library.
    Macos,
}

impl CLibrary {
    /// This library's generator after `srand(seed)`.
    pub fn srand(self, seed: u32) -> impl Rand {
        match self {
            Self::Glibc => Single::new(Glibc::new(), seed),
            Self::Msvc => Single::new(Msvc([0]), seed),
            Self::Macos => Single::new(Macos([0]), seed),
        }
    }
}

/// A seed from the clock, fine enough that two runs in one second differ.
pub fn seed_from_clock() -> u32 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    now.as_micros() as u32
}

/// `N` generators of one kind that step together, so that the compiler can use vector instructions.
pub(super) trait Generators<const N: usize> {
    fn seed(&mut self, lane: usize, seed: u32);
    fn step(&mut self) -> [u32; N];
}

struct Single(Box<dyn Generators<1> + Send>);

impl Single {
    fn new(mut generator: impl Generators<1> + Send + 'static, seed: u32) -> Self {
        generator.seed(0, seed);
        Self(Box::new(generator))
    }
}

impl Rand for Single {
    fn rand(&mut self) -> u32 {
        self.0.step()[0]
    }
}

const MODULUS: u32 = 2_147_483_647;
const MULTIPLIER: u32 = 16_807;
const RING: usize = 32;

/// `r[i] = r[i - 31] + r[i - 3]`, on a ring of the latest values.
pub(super) struct Glibc<const N: usize> {
    ring: [[u32; N]; RING],
    next: usize,
}

impl<const N: usize> Glibc<N> {
    pub(super) fn new() -> Self {
        Self { ring: [[0; N]; RING], next: 0 }
    }
}

impl<const N: usize> Generators<N> for Glibc<N> {
    fn seed(&mut self, lane: usize, seed: u32) {
        let mut r = [seed.max(1); 344];
        for i in 1..r.len() {
            r[i] = match i {
                ..31 => (i64::from(MULTIPLIER) * i64::from(r[i - 1] as i32)).rem_euclid(MODULUS.into()) as u32,
                31..34 => r[i - 31],
                _ => r[i - 31].wrapping_add(r[i - 3]),
            };
        }
        for (i, &value) in r[r.len() - RING..].iter().enumerate() {
            self.ring[(self.next + i) % RING][lane] = value;
        }
    }

    #[inline(always)]
    fn step(&mut self) -> [u32; N] {
        let back = |steps: usize| &self.ring[(self.next + RING - steps) % RING];
        let (older, newer) = (back(31), back(3));
        let mut values = *older;
        for (value, &newer) in values.iter_mut().zip(newer) {
            *value = value.wrapping_add(newer);
        }
        self.ring[self.next % RING] = values;
        self.next = (self.next + 1) % RING;
        for value in &mut values {
            *value >>= 1;
        }
        values
    }
}

pub(super) struct Msvc<const N: usize>(pub(super) [u32; N]);

impl<const N: usize> Generators<N> for Msvc<N> {
    fn seed(&mut self, lane: usize, seed: u32) {
        self.0[lane] = seed;
    }

    #[inline(always)]
    fn step(&mut self) -> [u32; N] {
        for state in &mut self.0 {
            *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        }
        from_fn(|lane| (self.0[lane] >> 16) & 0x7fff)
    }
}

pub(super) struct Macos<const N: usize>(pub(super) [u32; N]);

impl<const N: usize> Generators<N> for Macos<N> {
    fn seed(&mut self, lane: usize, seed: u32) {
        self.0[lane] = seed;
    }

    #[inline(always)]
    fn step(&mut self) -> [u32; N] {
        for state in &mut self.0 {
            let product = u64::from(if *state == 0 { 123_459_876 } else { *state }) * u64::from(MULTIPLIER);
            // 2^31 leaves 1, so folding the high bits down replaces a division.
            let folded = (product as u32 & MODULUS) + (product >> 31) as u32;
            *state = if folded >= MODULUS { folded - MODULUS } else { folded };
        }
        self.0
    }
}
