//! Linear expressions with exact numbers, such as `3a − b + 17`.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::Scale;

/// Something that has a value in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Variable {
    Letter(char),
    Cell(usize),
    Sum,
}

impl Variable {
    pub(crate) fn letter(self) -> Option<char> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }

    pub(crate) fn cell(self) -> Option<usize> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}

/// Like terms are always collected, so equal expressions compare equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Linear<V = Variable> {
    /// No weight is 0.
    terms: BTreeMap<V, BigRational>,
    pub(crate) constant: BigRational,
}

pub(crate) fn whole(number: i64) -> BigRational {
    BigRational::from_integer(number.into())
}

/// Nearly all numbers are whole, and cancelling fractions would take most of the time.
fn add_product(total: &mut BigRational, one: &BigRational, other: &BigRational) {
    if total.is_integer() && one.is_integer() && other.is_integer() {
        *total = BigRational::from_integer(total.numer() + one.numer() * other.numer());
    } else {
        *total += one * other;
    }
}

impl<V: Ord + Clone> Linear<V> {
    pub(crate) fn number(constant: BigRational) -> Self {
        Self { terms: BTreeMap::new(), constant }
    }

    pub(crate) fn zero() -> Self {
        Self::number(whole(0))
    }

    pub(crate) fn of(variable: V) -> Self {
        Self { terms: [(variable, whole(1))].into(), constant: whole(0) }
    }

    pub(crate) fn terms(&self) -> impl DoubleEndedIterator<Item = (&V, &BigRational)> {
        self.terms.iter()
    }

    pub(crate) fn variables(&self) -> Vec<V> {
        self.terms.keys().cloned().collect()
    }

    pub(crate) fn weight(&self, variable: &V) -> BigRational {
        self.terms.get(variable).cloned().unwrap_or_default()
    }

    pub(crate) fn as_number(&self) -> Option<&BigRational> {
        self.terms.is_empty().then_some(&self.constant)
    }

    pub(crate) fn as_variable(&self) -> Option<&V> {
        self.terms.keys().next().filter(|&variable| *self == Self::of(variable.clone()))
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.as_number().is_some_and(Zero::is_zero)
    }

    /// Each term as an expression of its own, with the number last.
    pub(crate) fn pieces(&self) -> Vec<Self> {
        let terms = self.terms().map(|(variable, weight)| Self::of(variable.clone()).times(weight));
        terms.chain([Self::number(self.constant.clone())]).filter(|piece| !piece.is_zero()).collect()
    }

    /// Adds another, so many times.
    pub(crate) fn add(&mut self, other: &Self, factor: &BigRational) {
        add_product(&mut self.constant, &other.constant, factor);
        for (variable, weight) in other.terms() {
            let own = self.terms.entry(variable.clone()).or_default();
            add_product(own, weight, factor);
            if own.is_zero() {
                self.terms.remove(variable);
            }
        }
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.add(other, &whole(1));
        self
    }

    pub(crate) fn minus(mut self, other: &Self) -> Self {
        self.add(other, &whole(-1));
        self
    }

    pub(crate) fn times(&self, factor: &BigRational) -> Self {
        let mut product = Self::zero();
        product.add(self, factor);
        product
    }

    /// The expression with something put in for each variable.
    pub(crate) fn with<W: Ord + Clone>(&self, value: impl Fn(&V) -> Linear<W>) -> Linear<W> {
        let mut result = Linear::number(self.constant.clone());
        self.terms().for_each(|(variable, weight)| result.add(&value(variable), weight));
        result
    }

    /// `3a - b + 17` in a scale's notation. `term` joins a weight, which is empty for 1, to its variable.
    pub(crate) fn written(&self, scale: Scale, term: impl Fn(&str, &V) -> String) -> String {
        let minus = if scale.notation.is_textbook { '−' } else { '-' };
        let has_fractions = self.terms.values().any(|weight| !weight.is_integer());
        let scale = if has_fractions { scale.with_fractions() } else { scale };
        let mut pieces: Vec<(bool, String)> = Vec::new();
        for (variable, weight) in self.terms() {
            let size = match weight.abs() {
                size if size.is_one() => String::new(),
                size if size.is_integer() || scale.notation.is_textbook => scale.show_exact(&size),
                size => format!("({size})"),
            };
            pieces.push((weight.is_negative(), term(&size, variable)));
        }
        if pieces.is_empty() || !self.constant.is_zero() {
            pieces.push((self.constant.is_negative(), scale.show_exact(&self.constant.abs())));
        }
        let mut text = String::new();
        for (is_taken, piece) in pieces {
            text += &match (text.is_empty(), is_taken) {
                (true, false) => piece,
                (true, true) => format!("{minus}{piece}"),
                (false, false) => format!(" + {piece}"),
                (false, true) => format!(" {minus} {piece}"),
            };
        }
        text
    }
}

impl Linear {
    /// An expression in letters alone, as programs read it.
    pub(crate) fn plain(&self) -> String {
        self.written(Scale::WHOLE, |weight, variable| format!("{weight}{}", variable.letter().unwrap_or('?')))
    }
}
