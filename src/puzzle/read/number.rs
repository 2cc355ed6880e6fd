//! One number, read from its digits and never through a float.

use std::str::FromStr;

use num_rational::Ratio;
use unicode_normalization::UnicodeNormalization;

use super::characters::{is_digits, is_letter, plain};
use super::linear;
use super::tokens::Word;
use crate::failure::{Failure, failure};
use crate::puzzle::number::too_large;
use crate::puzzle::words::quoted;
use crate::puzzle::{Notation, Number};

/// A numerator and a denominator.
type NumberParts = (i128, i128);

enum Unreadable {
    NotANumber,
    ZeroDenominator,
    TooLarge,
}

impl FromStr for Number {
    type Err = Failure;

    /// Reads `7`, `-0.5`, `1/3`, `1 1/2` or `1½`.
    fn from_str(text: &str) -> Result<Self, Failure> {
        let typed = plain(text);
        let typed = typed.trim();
        let written = spelled_out(typed);
        let fractions = written.contains('/');
        let notation = Notation { fractions, mixed: fractions && as_mixed(&written).is_some(), ..Notation::DECIMALS };
        let number = parts(&written).and_then(|(top, bottom)| {
            Self::within_limits(Ratio::new(top, bottom), notation).ok_or(Unreadable::TooLarge)
        });
        number.map_err(|why| match why {
            Unreadable::NotANumber => failure!(Syntax, "number-unreadable", word = quoted(typed)),
            Unreadable::ZeroDenominator => failure!(Invalid, "number-over-zero", word = quoted(typed)),
            Unreadable::TooLarge => too_large(&quoted(typed)),
        })
    }
}

/// A quick test that every number passes, to spare most other words their message.
pub(super) fn looks_like_a_number(word: &str) -> bool {
    word.contains(char::is_numeric)
}

/// Why a word in a cell is no number.
pub(super) fn not_a_number(word: &Word) -> Failure {
    // As in `02-Jan`, `Jan-02` or `1/2/2025`.
    let parts: Vec<&str> = word.text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let is_month = |part: &str| part.chars().count() == 3 && part.chars().all(char::is_alphabetic);
    let is_date = match parts[..] {
        [one, other] => (is_digits(one) && is_month(other)) || (is_month(one) && is_digits(other)),
        [day, month, year] => is_digits(day) && (is_digits(month) || is_month(month)) && is_digits(year),
        _ => false,
    };
    let is_algebra = word.text.contains(is_letter) || word.text.contains(['^', '²', '³']);
    word.blame(match (word.number(), linear::in_letters(&word.text)) {
        _ if is_date => failure!(Syntax, "number-date", word = word.quoted()),
        _ if !word.text.contains(char::is_alphanumeric) && !is_algebra => {
            failure!(Invalid, "grid-sign", word = word.quoted())
        }
        (_, Err(error)) if is_algebra => error,
        (Err(error), _) => error,
        _ => failure!(Syntax, "number-unreadable", word = word.quoted()),
    })
}

/// `1½` and `1¹/₂` as `1 1/2`. A raised digit with no fraction, as in `2²`, stays as it is.
fn spelled_out(text: &str) -> String {
    let starts_fraction = |c: char| matches!(c, '¼'..='¾' | '⅐'..='⅞' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹');
    let Some(start) = text.find(starts_fraction) else { return text.to_owned() };
    let (whole, fraction) = (&text[..start], plain(&text[start..].nfkd().collect::<String>()));
    let gap = if whole.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
    if fraction.contains('/') { format!("{whole}{gap}{fraction}") } else { text.to_owned() }
}

/// Is it a fraction between 0 and 1, such as may follow a whole number?
pub(super) fn is_proper_fraction(text: &str) -> bool {
    let written = spelled_out(text);
    let Some((top, bottom)) = written.split_once('/').filter(|(top, bottom)| is_digits(top) && is_digits(bottom))
    else {
        return false;
    };
    matches!((top.parse::<u64>(), bottom.parse::<u64>()), (Ok(top), Ok(bottom)) if 0 < top && top < bottom)
}

pub(super) fn is_whole(text: &str) -> bool {
    is_digits(text.strip_prefix(['-', '+']).unwrap_or(text))
}

/// A mixed number's whole part and its fraction.
fn as_mixed(text: &str) -> Option<(&str, &str)> {
    text.split_once(' ').filter(|(whole, rest)| is_whole(whole) && is_proper_fraction(rest.trim()))
}

fn parts(text: &str) -> Result<NumberParts, Unreadable> {
    let Some((whole, rest)) = as_mixed(text) else { return fraction(text) };
    let ((units, _), (top, bottom)) = (decimal(whole)?, fraction(rest)?);
    let sign = if whole.starts_with('-') { -1 } else { 1 };
    let top = units.checked_mul(bottom).and_then(|units| units.checked_add(sign * top));
    Ok((top.ok_or(Unreadable::TooLarge)?, bottom))
}

fn fraction(text: &str) -> Result<NumberParts, Unreadable> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let ((a, b), (c, d)) = (decimal(top.trim())?, decimal(bottom.trim())?);
    if c == 0 {
        return Err(Unreadable::ZeroDenominator);
    }
    a.checked_mul(d).zip(b.checked_mul(c)).ok_or(Unreadable::TooLarge)
}

fn decimal(text: &str) -> Result<NumberParts, Unreadable> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, part) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if !is_digits(&format!("{whole}{part}")) {
        return Err(Unreadable::NotANumber);
    }
    let part = part.trim_end_matches('0');
    let shift = i64::from(exponent.parse::<i32>().map_err(|_| Unreadable::NotANumber)?) - part.len() as i64;
    let sign = if mantissa.starts_with('-') { -1 } else { 1 };
    let scaled = || {
        let digits: i128 = format!("0{whole}{part}").parse().ok()?;
        let power = 10_i128.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
        Some(if shift < 0 { (sign * digits, power) } else { ((sign * digits).checked_mul(power)?, 1) })
    };
    scaled().ok_or(Unreadable::TooLarge)
}
