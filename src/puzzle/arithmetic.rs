//! Arithmetic and small counts, as they are written in sentences.

use super::Scale;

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
    let shown = scale.show(units);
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

/// `15 − 9 = 6`, or just the number if there is nothing to work out.
pub(crate) fn worked(scale: Scale, terms: &[(i64, i128)]) -> String {
    let result = scale.show(terms.iter().map(|&(weight, units)| i128::from(weight) * units).sum::<i128>());
    match terms {
        [] | [(1, _)] => result,
        _ if terms.len() > 16 => result,
        _ => format!("{} = {result}", expression(terms.iter().map(|&(weight, units)| (weight, operand(scale, units))))),
    }
}

/// `8 + 1 + 6 = 15`.
pub(crate) fn sum_of(scale: Scale, addends: &[i64]) -> String {
    worked(scale, &addends.iter().map(|&units| (1, units.into())).collect::<Vec<_>>())
}
