//! Arithmetic and small counts, as they are written in sentences.

use num_integer::Integer;
use num_rational::BigRational;

use super::Scale;
use crate::language::{Language, Phrase, phrase};

/// Longer arithmetic is not written out.
const MAX_TERMS: usize = 16;

pub(crate) fn in_words(count: impl TryInto<i64>) -> Phrase {
    phrase!("in-words", count = count.try_into().unwrap_or(i64::MAX))
}

pub(crate) fn how_often(count: i64) -> Phrase {
    phrase!("how-often", count, word = in_words(count))
}

/// Writes numbers of one scale, with the signs of one language.
#[derive(Clone, Copy)]
pub(crate) struct Arithmetic {
    pub(crate) scale: Scale,
    pub(crate) language: Language,
}

impl Arithmetic {
    /// A number inside arithmetic, where a minus sign needs brackets.
    pub(crate) fn operand(self, units: impl Into<i128>) -> String {
        bracketed(self.scale.show(units))
    }

    /// `A + 4 × K − B` from weights and operands, with what is added first.
    pub(crate) fn expression(self, terms: impl IntoIterator<Item = (i64, String)>) -> String {
        let mut terms: Vec<(i64, String)> = terms.into_iter().filter(|term| term.0 != 0).collect();
        terms.sort_by_key(|term| term.0 < 0);
        let mut text = String::from(if terms.first().is_none_or(|first| first.0 < 0) { "0" } else { "" });
        for (weight, operand) in terms {
            if !text.is_empty() {
                text += if weight < 0 { " − " } else { " + " };
            }
            text += &match weight.abs() {
                1 => operand,
                times => phrase!("times", times, operand).text(self.language),
            };
        }
        text
    }

    /// `70 ÷ 5`.
    pub(crate) fn divided(self, units: i128, by: impl ToString) -> String {
        phrase!("divided", operand = self.operand(units), by = by.to_string()).text(self.language)
    }

    /// `15 − 9`.
    pub(crate) fn unworked(self, terms: &[(i64, i128)]) -> String {
        self.expression(terms.iter().map(|&(weight, units)| (weight, self.operand(units))))
    }

    /// `15 − 9 = 6`, or just the number if there is nothing to work out. Fractions are first given one denominator.
    pub(crate) fn worked(self, terms: &[(i64, i128)]) -> String {
        let scale = self.scale;
        let total: i128 = terms.iter().map(|&(weight, units)| i128::from(weight) * units).sum();
        if matches!(terms, [] | [(1, _)]) || terms.len() > MAX_TERMS {
            return scale.show(total);
        }
        let written = |show: &dyn Fn(i128) -> String| {
            self.expression(terms.iter().map(|&(weight, units)| (weight, bracketed(show(units)))))
        };
        let one = i128::from(scale.one());
        let step = terms.iter().fold(one, |step, term| step.gcd(&term.1));
        let over_one = |units: i128| scale.with_its_unit(scale.notation.over(units / step, one / step));
        let (plain, result) = (written(&|units| scale.show(units)), scale.show(total));
        if !scale.notation.fractions || step == one || plain == written(&over_one) {
            return format!("{plain} = {result}");
        }
        let unreduced = if over_one(total) == result { String::new() } else { format!("{} = ", over_one(total)) };
        let alike = format!("{} = {unreduced}{result}", written(&over_one));
        phrase!("one-denominator", plain, alike).text(self.language)
    }

    /// `8 + 1 + 6 = 15`.
    pub(crate) fn sum_of(self, addends: &[i64]) -> String {
        self.worked(&addends.iter().map(|&units| (1, units.into())).collect::<Vec<_>>())
    }
}

/// For lines that multiply. Each gives its result too if that is `worked`, and there is something to work out.
impl Arithmetic {
    /// `A × B`.
    pub(crate) fn joined(self, operands: impl IntoIterator<Item = String>) -> String {
        let times = |times: String, operand: String| phrase!("times", times, operand).text(self.language);
        operands.into_iter().reduce(times).unwrap_or_default()
    }

    /// `E × E`.
    pub(crate) fn power(self, operand: &str, often: i64) -> String {
        self.joined(std::iter::repeat_n(operand.to_owned(), often as usize))
    }

    fn with_result(self, text: String, result: &BigRational, worked: bool) -> String {
        if worked { format!("{text} = {}", self.scale.show_exact(result)) } else { text }
    }

    pub(crate) fn multiplied_exact(self, factors: &[BigRational], worked: bool) -> String {
        let product = factors.iter().product();
        if factors.len() < 2 || factors.len() > MAX_TERMS {
            return self.scale.show_exact(&product);
        }
        self.with_result(
            self.joined(factors.iter().map(|factor| bracketed(self.scale.show_exact(factor)))),
            &product,
            worked,
        )
    }

    pub(crate) fn divided_exact(self, total: &BigRational, factors: &[BigRational], worked: bool) -> String {
        let operand = |value: &BigRational| bracketed(self.scale.show_exact(value));
        let divided =
            |text: String, by: &BigRational| phrase!("divided", operand = text, by = operand(by)).text(self.language);
        let quotient = total / factors.iter().product::<BigRational>();
        if factors.is_empty() || factors.len() > MAX_TERMS {
            return self.scale.show_exact(&quotient);
        }
        self.with_result(factors.iter().fold(operand(total), divided), &quotient, worked)
    }

    fn exact(self, units: &[i64]) -> Vec<BigRational> {
        units.iter().map(|&units| self.scale.number(units).exact()).collect()
    }

    pub(crate) fn multiplied(self, factors: &[i64], worked: bool) -> String {
        self.multiplied_exact(&self.exact(factors), worked)
    }

    pub(crate) fn divided_by(self, total: &BigRational, factors: &[i64], worked: bool) -> String {
        self.divided_exact(total, &self.exact(factors), worked)
    }
}

fn bracketed(shown: String) -> String {
    if shown.starts_with(['-', '−']) { format!("({shown})") } else { shown }
}
