//! Arithmetic and small counts, as they are written in sentences.

use num_integer::Integer;

use super::Scale;

/// Longer arithmetic is not written out.
const MAX_TERMS: usize = 16;

pub(crate) fn in_words(count: i64) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    usize::try_from(count)
        .ok()
        .and_then(|count| words.get(count))
        .map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

pub(crate) fn how_often(count: i64) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", in_words(count)),
    }
}

/// A number inside arithmetic, where a minus sign needs brackets.
pub(crate) fn operand(scale: Scale, units: impl Into<i128>) -> String {
    bracketed(scale.show(units))
}

fn bracketed(shown: String) -> String {
    if shown.starts_with(['-', '−']) { format!("({shown})") } else { shown }
}

/// `A + 4 × K − B` from weights and operands, with what is added first.
pub(crate) fn expression(terms: impl IntoIterator<Item = (i64, String)>) -> String {
    let mut terms: Vec<(i64, String)> = terms.into_iter().filter(|term| term.0 != 0).collect();
    terms.sort_by_key(|term| term.0 < 0);
    let mut text = String::from(if terms.first().is_none_or(|first| first.0 < 0) { "0" } else { "" });
    for (weight, operand) in terms {
        let sign = if weight < 0 {
            " − "
        } else if text.is_empty() {
            ""
        } else {
            " + "
        };
        text += &if weight.abs() == 1 {
            format!("{sign}{operand}")
        } else {
            format!("{sign}{} × {operand}", weight.abs())
        };
    }
    text
}

/// `15 − 9 = 6`, or just the number if there is nothing to work out. Fractions are first given one denominator.
pub(crate) fn worked(scale: Scale, terms: &[(i64, i128)]) -> String {
    let total: i128 = terms.iter().map(|&(weight, units)| i128::from(weight) * units).sum();
    if matches!(terms, [] | [(1, _)]) || terms.len() > MAX_TERMS {
        return scale.show(total);
    }
    let written = |show: &dyn Fn(i128) -> String| {
        expression(terms.iter().map(|&(weight, units)| (weight, bracketed(show(units)))))
    };
    let one = i128::from(scale.one());
    let step = terms.iter().fold(one, |step, term| step.gcd(&term.1));
    let over_one = |units: i128| scale.notation.over(units / step, one / step);
    let (plain, result) = (written(&|units| scale.show(units)), scale.show(total));
    if !scale.notation.fractions || step == one || plain == written(&over_one) {
        return format!("{plain} = {result}");
    }
    let unreduced = if over_one(total) == result { String::new() } else { format!("{} = ", over_one(total)) };
    format!("{plain}, which is {} = {unreduced}{result}", written(&over_one))
}

/// `8 + 1 + 6 = 15`.
pub(crate) fn sum_of(scale: Scale, addends: &[i64]) -> String {
    worked(scale, &addends.iter().map(|&units| (1, units.into())).collect::<Vec<_>>())
}
