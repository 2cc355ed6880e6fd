//! Lines that multiply: their arithmetic, and the limits that keep every product a whole number of units.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::Signed;

use super::number::too_large;
use super::{Figure, Number, Puzzle, Scale, Sum};
use crate::failure::{Failure, failure};

/// What is left after dividing by everything up to this must be below its square, and so a prime.
const MAX_TRIED: i64 = 10_000;
const MAX_LISTED: usize = 1000;
/// With any numbers, the elimination is dense.
const MAX_CELLS_UNLISTED: usize = 400;

/// Each prime of a number with its power, which is below 0 for one of the denominator.
pub(crate) type Powers = BTreeMap<i64, i64>;

impl Number {
    pub(crate) fn exact(self) -> BigRational {
        BigRational::new_raw(self.numerator().into(), self.denominator().into())
    }

    /// The primes of its size, with their powers. `None` if it is 0, or too large to factor quickly.
    pub(crate) fn powers(self) -> Option<Powers> {
        let mut powers = Powers::new();
        for (mut rest, sign) in [(self.numerator().abs(), 1), (self.denominator(), -1)] {
            let mut divisor = 2;
            while divisor * divisor <= rest && divisor <= MAX_TRIED {
                if rest % divisor == 0 {
                    rest /= divisor;
                    *powers.entry(divisor).or_default() += sign;
                } else {
                    divisor += 1;
                }
            }
            if rest == 0 || divisor * divisor <= rest {
                return None;
            }
            if rest > 1 {
                *powers.entry(rest).or_default() += sign;
            }
        }
        Some(powers)
    }
}

pub(crate) fn of_powers(powers: impl IntoIterator<Item = (i64, i64)>) -> BigRational {
    powers.into_iter().map(|(prime, power)| BigRational::from(BigInt::from(prime)).pow(power as i32)).product()
}

impl Scale {
    /// A value in this scale's style, unless no puzzle could hold it.
    pub(crate) fn number_of(self, value: &BigRational) -> Option<Number> {
        let value = Ratio::new_raw(value.numer().try_into().ok()?, value.denom().try_into().ok()?);
        Number::within_limits(value, self.number(0).notation().fit_for(*value.denom()))
    }

    pub(crate) fn show_exact(self, value: &BigRational) -> String {
        match (value.numer().try_into(), value.denom().try_into()) {
            (Ok(top), Ok(bottom)) => self.notation.write(top, bottom),
            _ => value.to_string(),
        }
    }

    /// Fine enough for a product of so many of these numbers.
    pub(crate) fn for_products(self, numbers: &[Number], factors: u32) -> Result<Self, Failure> {
        let common = Self::WHOLE.covering(numbers.iter().copied())?.one();
        let finest =
            common.checked_pow(factors).and_then(|bottom| self.number_of(&BigRational::new(1.into(), bottom.into())));
        self.covering([finest.ok_or_else(|| too_large(&format!("{common}^{factors}")))?])
    }
}

impl Figure {
    /// The most factors in any line's product, counting those of the totals on it.
    pub(crate) fn most_factors(&self) -> u32 {
        let mut factors = vec![1; self.names.len()];
        self.add_upwards(&self.totals_upwards().unwrap_or_default(), &mut factors);
        let in_line = |cells: &Vec<usize>| cells.iter().fold(0, |all: i64, &cell| all.saturating_add(factors[cell]));
        self.lines.iter().map(in_line).max().unwrap_or(1).try_into().unwrap_or(u32::MAX)
    }
}

impl Puzzle {
    /// Do its lines multiply? Whatever is called its sum is then their product.
    pub(crate) fn multiplies(&self) -> bool {
        self.times
    }

    pub(crate) fn exact(&self, units: i64) -> BigRational {
        BigRational::new(units.into(), self.scale.one().into())
    }

    pub(crate) fn product(&self, factors: impl IntoIterator<Item = i64>) -> BigRational {
        factors.into_iter().map(|units| self.exact(units)).product()
    }

    pub(crate) fn units_of(&self, value: &BigRational) -> Option<i64> {
        let units = value * BigInt::from(self.scale.one());
        units.is_integer().then(|| units.to_integer().try_into().ok())?
    }

    /// Its clues, its lines' own numbers and its sum.
    pub(crate) fn given(&self) -> impl Iterator<Item = i64> {
        let totals = self.totals.iter().filter_map(|total| total.number());
        self.clues.iter().flatten().copied().chain(totals).chain(self.given_sum())
    }

    /// Where lines multiply, the numbers are positive unless one that is given is not.
    pub(crate) fn allows_negatives(&self) -> bool {
        self.takes_any_number() && self.given().any(|units| units < 0)
    }

    /// `factors` is the most in any product that a solution holds and the list need not.
    pub(super) fn check_products(&self, factors: u32) -> Result<(), Failure> {
        let listed = self.numbers();
        if listed.len() > MAX_LISTED || (self.takes_any_number() && self.clues.len() > MAX_CELLS_UNLISTED) {
            return Err(failure!(Limit, "limit-products", numbers = MAX_LISTED, cells = MAX_CELLS_UNLISTED));
        } else if self.takes_any_number() && matches!(self.sum, Sum::Min | Sum::Max) {
            return Err(failure!(Invalid, "product-extreme"));
        }
        for number in listed.iter().copied().chain(self.given().map(|units| self.number(units))) {
            if number == 0.into() {
                return Err(failure!(Invalid, "product-zero"));
            } else if number.powers().is_none() {
                return Err(failure!(Limit, "limit-factoring", number));
            }
        }
        let Some(largest) = listed.last() else { return Ok(()) };
        if listed[0].exact().is_negative() {
            return Err(failure!(Invalid, "product-negative", number = listed[0]));
        }
        let most: BigRational = if self.reuse || self.lists_only_addends() {
            largest.exact().pow(factors.min(64) as i32)
        } else {
            listed
                .iter()
                .rev()
                .take(factors as usize)
                .map(|number| number.exact().max(BigInt::from(1).into()))
                .product()
        };
        let most = self.scale.number_of(&most).ok_or_else(|| too_large(&most.to_string()))?;
        if self.lists_only_addends() { self.scale.units(most) } else { self.scale.sum_units(most) }?;
        Packing::new(self).map(drop).ok_or_else(|| failure!(Limit, "limit-primes"))
    }
}

/// Exact logarithms for a list: each number's powers are the digits of one integer, with room for any line's total.
pub(crate) struct Packing {
    /// Each prime, with the least power that a line can have, and how many powers there are.
    digits: Vec<(i64, i64, i64)>,
}

impl Packing {
    /// `None` if the logarithms would be past the limit on a puzzle's numbers.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let mut by_prime: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for number in puzzle.numbers() {
            number.powers()?.into_iter().for_each(|(prime, power)| by_prime.entry(prime).or_default().push(power));
        }
        let longest = puzzle.lines().iter().map(Vec::len).max()?;
        let factors = if puzzle.lists_only_addends() { puzzle.figure.most_factors() as usize } else { longest };
        let may_repeat = puzzle.reuse || puzzle.lists_only_addends();
        let mut digits = Vec::new();
        let mut size: i64 = 1;
        for (prime, powers) in by_prime {
            let furthest = |sign: i64| {
                let mut sizes: Vec<i64> = powers.iter().map(|power| (sign * power).max(0)).collect();
                sizes.sort_unstable_by(|a, b| b.cmp(a));
                if may_repeat { sizes[0].checked_mul(factors as i64) } else { Some(sizes.iter().take(factors).sum()) }
            };
            let least = -furthest(-1)?;
            let count = furthest(1)? - least + 1;
            size = size.checked_mul(count)?;
            digits.push((prime, least, count));
        }
        Scale::WHOLE.units(size.into()).ok().map(|_| Self { digits })
    }

    /// `None` if no line of the listed numbers can make it.
    pub(crate) fn log(&self, number: Number) -> Option<i64> {
        let mut powers = number.powers().filter(|_| number > 0.into())?;
        let mut log = 0;
        for &(prime, least, count) in self.digits.iter().rev() {
            let power = powers.remove(&prime).unwrap_or(0);
            log = log * count + (least..least + count).contains(&power).then_some(power)?;
        }
        powers.is_empty().then_some(log)
    }

    pub(crate) fn number(&self, mut log: i64) -> BigRational {
        let mut powers = Vec::new();
        for &(prime, least, count) in &self.digits {
            let (rest, digit) = (log - least).div_mod_floor(&count);
            powers.push((prime, digit + least));
            log = rest;
        }
        of_powers(powers)
    }
}
