//! A part of a count. It may be a fraction, since one kind of solution can fall into several parts.

use std::fmt;
use std::ops::AddAssign;
use std::str::FromStr;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::{ParseRatioError, Ratio};

/// A ratio in lowest terms. `Ratio`'s own arithmetic takes seconds to reduce a count of 40,000 digits over 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Share(Ratio<BigUint>);

impl Share {
    pub(super) fn new(top: BigUint, bottom: BigUint) -> Self {
        let divisor = (&top % &bottom).gcd(&bottom);
        Self(Ratio::new_raw(top / &divisor, bottom / divisor))
    }

    pub(super) fn times(&self, factor: &BigUint) -> Self {
        Self::new(self.0.numer() * factor, self.0.denom().clone())
    }

    pub(super) fn over(&self, divisor: usize) -> Self {
        Self::new(self.0.numer().clone(), self.0.denom() * divisor)
    }

    pub(super) fn total<'a>(shares: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        shares.into_iter().for_each(|share| total += share);
        total
    }

    pub(super) fn is_zero(&self) -> bool {
        *self.0.numer() == BigUint::ZERO
    }

    pub(super) fn whole(&self) -> Option<BigUint> {
        self.0.is_integer().then(|| self.0.numer().clone())
    }
}

impl AddAssign<&Self> for Share {
    fn add_assign(&mut self, Self(other): &Self) {
        *self =
            Self::new(self.0.numer() * other.denom() + other.numer() * self.0.denom(), self.0.denom() * other.denom());
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Share {
    type Err = ParseRatioError;

    fn from_str(text: &str) -> Result<Self, ParseRatioError> {
        text.parse().map(Self)
    }
}
