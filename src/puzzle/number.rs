//! Exact numbers, and the one denominator that turns a puzzle's numbers into integers.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use num_integer::Integer;
use num_rational::Ratio;
use serde::{Serialize, Serializer};

use super::{Notation, Unit};
use crate::failure::{Failure, failure};
use crate::language::{Argument, Language};

const MAX_UNITS: i64 = 100_000_000_000_000;
const MAX_SUM_UNITS: i64 = MAX_UNITS * super::MAX_CELLS as i64;

/// An exact number: `7`, `-0.5` or `1/3`. It prints, and serializes as a string, in the style of its puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    value: Ratio<i64>,
    notation: Notation,
}

impl Number {
    /// A fraction, which prints as one unless it is whole. Fails if the denominator is 0, or past the limits.
    pub fn fraction(numerator: i64, denominator: i64) -> Result<Self, Failure> {
        if denominator == 0 {
            return Err(failure!(Invalid, "number-over-zero", word = format!("{numerator}/0")));
        }
        let value = Ratio::new(numerator.into(), denominator.into());
        Self::within_limits(value, Notation::FRACTIONS).ok_or_else(|| too_large(&value.to_string()))
    }

    /// `None` if no puzzle could hold it, even as a sum.
    pub(crate) fn within_limits(value: Ratio<i128>, notation: Notation) -> Option<Self> {
        let narrow = |part: i128| i64::try_from(part).ok().filter(|part| part.unsigned_abs() <= MAX_SUM_UNITS as u64);
        Some(Self { value: Ratio::new_raw(narrow(*value.numer())?, narrow(*value.denom())?), notation })
    }

    /// Reads a list such as `1..5,8..13`, as [`Spec::numbers`](super::Spec::numbers) does.
    pub(crate) fn list_in(text: &str, language: Language) -> Result<Vec<Self>, Failure> {
        Ok(super::read::list::numbers(text, language.into())?.0)
    }

    /// The number, noting whether it was typed with a decimal comma.
    pub(super) fn with_comma(self, comma: bool) -> Self {
        Self { notation: Notation { comma, ..self.notation }, ..self }
    }

    pub(super) fn notation(self) -> Notation {
        self.notation
    }

    pub(super) fn negated(self) -> Self {
        Self { value: -self.value, ..self }
    }

    /// The numerator, in lowest terms.
    pub fn numerator(self) -> i64 {
        *self.value.numer()
    }

    /// The denominator, in lowest terms and above 0.
    pub fn denominator(self) -> i64 {
        *self.value.denom()
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self { value: whole.into(), notation: Notation::DECIMALS }
    }
}

impl From<Number> for Argument {
    fn from(number: Number) -> Self {
        Self::Decimal(number.to_string())
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.numerator(), self.denominator()).hash(state);
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.notation.write(self.numerator().into(), self.denominator().into()))
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(super) fn too_large(shown: &str) -> Failure {
    failure!(Limit, "limit-size", number = shown)
}

/// One denominator for many numbers, and the style in which they print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    denominator: i64,
    pub(crate) notation: Notation,
    /// It shows only in a textbook's notation.
    pub(crate) unit: Option<Unit>,
}

impl Scale {
    pub(crate) const WHOLE: Self = Self { denominator: 1, notation: Notation::DECIMALS, unit: None };

    /// The coarsest scale that covers this one and these numbers.
    pub(crate) fn covering(self, numbers: impl IntoIterator<Item = Number>) -> Result<Self, Failure> {
        numbers.into_iter().try_fold(self, |scale, number| {
            let factor = number.denominator() / number.denominator().gcd(&scale.denominator);
            let denominator = scale.denominator.checked_mul(factor).ok_or_else(|| too_large(&number.to_string()))?;
            Ok(Self { denominator, notation: scale.notation.with(number.notation), ..scale })
        })
    }

    /// The units in a number that this scale covers.
    pub(crate) fn units(self, number: Number) -> Result<i64, Failure> {
        self.units_up_to(number, MAX_UNITS)
    }

    /// The units in any number, if it is a whole number of them.
    pub(crate) fn exact_units(self, number: Number) -> Option<i64> {
        if self.denominator % number.denominator() == 0 { self.units(number).ok() } else { None }
    }

    /// The units in a sum, which may be as large as a whole line.
    pub(crate) fn sum_units(self, number: Number) -> Result<i64, Failure> {
        self.units_up_to(number, MAX_SUM_UNITS)
    }

    fn units_up_to(self, number: Number, most: i64) -> Result<i64, Failure> {
        let units = number.numerator().checked_mul(self.denominator / number.denominator());
        units.filter(|units| (-most..=most).contains(units)).ok_or_else(|| too_large(&number.to_string()))
    }

    pub(crate) fn number(self, units: i64) -> Number {
        Number {
            value: Ratio::new(units, self.denominator),
            notation: Notation { is_local_comma: false, ..self.notation },
        }
    }

    /// The units in 1.
    pub(crate) fn one(self) -> i64 {
        self.denominator
    }

    /// The scale, with its numbers written as a textbook does.
    pub(crate) fn for_print(self) -> Self {
        Self {
            notation: Notation {
                is_textbook: true,
                comma: self.notation.comma || self.notation.is_local_comma,
                ..self.notation
            },
            ..self
        }
    }

    /// The scale, shown with a language's decimal mark. Its numbers stay as programs read them.
    pub(super) fn in_language(self, language: Language) -> Self {
        Self { notation: Notation { is_local_comma: language.has_decimal_comma(), ..self.notation }, ..self }
    }

    /// The scale, with mixed numbers on a sheet, and perhaps with every fraction over one denominator.
    pub(crate) fn for_school(self, over: Option<u32>) -> Self {
        let notation = Notation { mixed: self.notation.fractions, over, is_planned: true, ..self.notation };
        Self { notation, ..self }
    }

    pub(super) fn with_fractions(self) -> Self {
        Self { notation: Notation { fractions: true, ..self.notation }, ..self }
    }

    pub(crate) fn with_unit(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    pub(crate) fn show(self, units: impl Into<i128>) -> String {
        self.with_its_unit(self.notation.write(units.into(), self.denominator.into()))
    }

    pub(super) fn with_its_unit(self, number: String) -> String {
        match self.unit.filter(|_| self.notation.is_textbook) {
            Some(unit) => unit.with_number(&number, if self.notation.comma { ',' } else { '.' }),
            None => number,
        }
    }

    /// Any number, for a sentence.
    pub(crate) fn argument(self, number: Number) -> Argument {
        if self.unit.is_some() { self.with_its_unit(number.to_string()).into() } else { number.into() }
    }
}
