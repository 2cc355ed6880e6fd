//! What `--with` and `--without` ask of a solution.

use crate::failure::Failure;
use crate::puzzle::{Puzzle, Scale, named_among};

/// Something that a solution has or has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trait {
    Carry,
    Zero,
    Negative,
    Repeat,
}

impl Trait {
    const ALL: [Self; 4] = [Self::Carry, Self::Zero, Self::Negative, Self::Repeat];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Carry => "carry",
            Self::Zero => "zero",
            Self::Negative => "negative",
            Self::Repeat => "repeat",
        }
    }

    pub(crate) fn named(word: &str) -> Result<Self, Failure> {
        Ok(Self::ALL[named_among(word, &Self::ALL.map(Self::word))?])
    }

    /// Does any solution with this value in a cell have it?
    pub(crate) fn comes_with(self, value: i64) -> bool {
        (self == Self::Zero && value == 0) || (self == Self::Negative && value < 0)
    }

    fn is_in(self, base: &Puzzle, solution: &[i64]) -> bool {
        match self {
            Self::Zero | Self::Negative => solution.iter().any(|&value| self.comes_with(value)),
            Self::Repeat => {
                let mut addends: Vec<i64> = base.figure.addend_cells().map(|cell| solution[cell]).collect();
                addends.sort_unstable();
                addends.windows(2).any(|pair| pair[0] == pair[1])
            }
            Self::Carry => {
                let finer = i128::from(to_decimals(base.scale).unwrap_or(1));
                let in_digits = |line: &[usize]| line.iter().map(|&cell| finer * i128::from(solution[cell])).collect();
                base.lines().iter().any(|line| carries(in_digits(line)))
            }
        }
    }
}

fn carries(mut addends: Vec<i128>) -> bool {
    while addends.iter().any(|&addend| addend > 0) {
        if addends.iter().map(|addend| addend % 10).sum::<i128>() >= 10 {
            return true;
        }
        addends.iter_mut().for_each(|addend| *addend /= 10);
    }
    false
}

/// What turns a scale's units into those of its last decimal place. `None` if it has fractions.
pub(crate) fn to_decimals(scale: Scale) -> Option<i64> {
    let last_place = (0..=MAX_PLACES).map(|places| 10_i64.pow(places)).find(|place| place % scale.one() == 0)?;
    (scale.one() == 1 || !scale.notation.fractions).then(|| last_place / scale.one())
}

/// With more, the digits of the largest number would not fit in 64 bits.
const MAX_PLACES: u32 = 4;

/// Each list is in order, and no trait is in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Demands {
    pub(crate) with: Vec<Trait>,
    pub(crate) without: Vec<Trait>,
}

impl Demands {
    pub(crate) fn all(&self) -> impl Iterator<Item = Trait> {
        self.with.iter().chain(&self.without).copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    pub(crate) fn allow(&self, value: i64) -> bool {
        !self.without.iter().any(|unwanted| unwanted.comes_with(value))
    }

    pub(crate) fn are_met_by(&self, base: &Puzzle, solution: &[i64]) -> bool {
        let has = |each: &Trait| each.is_in(base, solution);
        self.with.iter().all(has) && !self.without.iter().any(has)
    }
}
