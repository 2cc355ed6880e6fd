//! Lists as people type them: of numbers, of ranges, and of `A=4` pairs.

use crate::puzzle::error::mistake;
use crate::puzzle::words::{quoted, straightened};
use crate::puzzle::{InputError, MAX_NUMBERS, Number, Scale, Sum};

/// Splits text into rows of items. Spaces, commas, semicolons and brackets all separate, except that a comma between
/// digits is a decimal mark where there are semicolons.
pub(crate) fn rows_of_items(text: &str) -> Result<Vec<Vec<String>>, InputError> {
    let text = straightened(text).replace('…', "..");
    let is_gap = |c: char| c.is_whitespace() || ";[](){}\"'|·".contains(c);
    let decimal_commas = text.contains(';') && text.split(is_gap).any(could_be_decimal);
    let mut rows = Vec::new();
    for row in text.lines() {
        let chunks: Vec<&str> = row.split(is_gap).filter(|chunk| !chunk.is_empty()).collect();
        let mut items = Vec::new();
        let is_plain_list = chunks.len() == 1 || chunks.iter().any(|chunk| is_comma_list(chunk));
        for &chunk in &chunks {
            if decimal_commas && could_be_decimal(chunk) {
                items.push(chunk.replace(',', "."));
                continue;
            }
            let bare = chunk.trim_end_matches(',');
            if (decimal_commas && chunk.contains(',')) || (!is_plain_list && could_be_decimal(bare)) {
                return Err(two_readings(bare));
            }
            if let Some(group) = bare.split(',').skip(1).find(|part| is_padded(part)) {
                let (shown, group) = (quoted(bare), quoted(group));
                let fix = "drop the thousands separators, or the leading zero";
                return Err(mistake!(
                    Ambiguous,
                    "in {shown}, {group} could be the end of one long number or a number of its own; {fix}"
                )
                .about(bare));
            }
            items.extend(chunk.split(',').filter(|item| !item.is_empty()).map(str::to_owned));
        }
        if !items.is_empty() {
            rows.push(items);
        }
    }
    Ok(rows)
}

/// Has it a comma, and does each number in it have at most one, between digits?
fn could_be_decimal(chunk: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let value = chunk.split_once('=').map_or(chunk, |(_, value)| value);
    let mut parts = value.split("..").flat_map(|part| part.split([':', '-', '+']));
    value.contains(',') && parts.all(|part| part.split_once(',').is_none_or(|(a, b)| is_digits(a) && is_digits(b)))
}

fn is_comma_list(chunk: &str) -> bool {
    let bare = chunk.trim_end_matches(',');
    bare.contains(',') && !could_be_decimal(bare)
}

fn is_padded(part: &str) -> bool {
    part.len() == 3 && part.starts_with('0') && part.bytes().all(|byte| byte.is_ascii_digit())
}

fn two_readings(chunk: &str) -> InputError {
    let (shown, decimal, list) = (quoted(chunk), quoted(&chunk.replace(',', ".")), quoted(&chunk.replace(',', ", ")));
    let fix = "write decimals with a point, or put semicolons between all the values";
    mistake!(Ambiguous, "{shown} could be the decimal {decimal} or the list {list}; {fix}").about(chunk)
}

/// Rejoins items that were typed with spaces round a joint, as in `1 to 11` or `a = 4`.
fn joined(items: impl IntoIterator<Item = String>, joints: &[&str]) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    for item in items {
        match whole.last_mut() {
            Some(last) if joints.iter().any(|joint| last.ends_with(joint) || item.starts_with(joint)) => {
                last.push_str(&item)
            }
            _ => whole.push(item),
        }
    }
    whole
}

/// The numbers in a list of numbers and ranges, in the order given.
pub(crate) fn numbers(text: &str) -> Result<Vec<Number>, InputError> {
    let items = rows_of_items(text)?.into_iter().flatten().map(|item| match item.to_lowercase().as_str() {
        "to" | "-" => "..".to_owned(),
        "step" | "by" => ":".to_owned(),
        _ => item,
    });
    let mut numbers = Vec::new();
    for item in joined(items, &["..", ":", "/"]) {
        push_range(&item, &mut numbers)?;
    }
    Ok(numbers)
}

/// Adds one number, or one range of them.
pub(crate) fn push_range(item: &str, numbers: &mut Vec<Number>) -> Result<(), InputError> {
    let (ends, step) = item.split_once(':').map_or((item, None), |(ends, step)| (ends, Some(step)));
    let dash =
        || ends.match_indices('-').map(|(at, _)| at).find(|&at| ends[..at].ends_with(|c: char| c.is_ascii_digit()));
    let range = ["...", "..=", ".."]
        .iter()
        .find_map(|dots| ends.split_once(dots))
        .or_else(|| dash().map(|at| (&ends[..at], &ends[at + 1..])));
    let (first, last, step): (Number, Number, Number) = match range {
        Some(("", _) | (_, "")) => {
            return Err(mistake!(Syntax, "the range {} needs both ends, as in 1..11", quoted(item)).about(item));
        }
        Some((first, last)) => (first.parse()?, last.parse()?, step.unwrap_or("1").parse()?),
        None => item.parse().map(|single| (single, single, 1.into()))?,
    };
    let scale = Scale::WHOLE.covering([first, last, step])?;
    let (first, last) = (scale.units(first)?, scale.units(last)?);
    let step = scale.sum_units(step)?;
    if step <= 0 {
        return Err(mistake!(Invalid, "the step in {} must be more than 0", quoted(item)).about(item));
    }
    if first > last {
        let (low, high) = (scale.show(last), scale.show(first));
        return Err(mistake!(Invalid, "the range {} runs backwards; write {low}..{high}", quoted(item)).about(item));
    }
    let steps = (last - first) / step;
    if steps >= (MAX_NUMBERS - numbers.len()) as i64 {
        return Err(mistake!(Limit, "{} takes the puzzle past the limit of 100,000 numbers", quoted(item)).about(item));
    }
    numbers.extend((0..=steps).map(|taken| scale.number(first + taken * step)));
    Ok(())
}

/// One number, where a list would be a mistake.
pub(crate) fn single(text: &str) -> Result<Number, InputError> {
    let text = text.trim();
    match text.strip_suffix(';') {
        Some(number) => number.replace(',', ".").parse(),
        None if could_be_decimal(&straightened(text)) => Err(two_readings(text)),
        None => text.parse(),
    }
}

pub(crate) fn sum(text: &str) -> Result<Sum<Number>, InputError> {
    match text.trim().to_lowercase().as_str() {
        "any" => Ok(Sum::Any),
        "min" => Ok(Sum::Min),
        "max" => Ok(Sum::Max),
        word if word.is_empty() || word.starts_with(char::is_alphabetic) => {
            Err(mistake!(Syntax, "{} is not a sum; give a number, `any`, `min` or `max`", quoted(word)))
        }
        _ => single(text).map(Sum::Given),
    }
}

/// The names and values in `A=4,K=11`. Names may hold brackets and quotes, so only the values are cleaned.
pub(crate) fn pairs(text: &str) -> Result<Vec<(String, String)>, InputError> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let text = text.trim();
    let text = ["[]", "{}", "()"]
        .iter()
        .find_map(|ends| text.strip_prefix(&ends[..1])?.strip_suffix(&ends[1..]))
        .unwrap_or(text);
    let malformed = |part: &str| mistake!(Syntax, "{} is not of the form A=4", quoted(part.trim())).about(part.trim());
    let parts: Vec<&str> = text.split(if text.contains('=') { '=' } else { ':' }).collect();
    let decimal_commas = text.contains(';');
    let mut name = parts[0].trim_matches(is_gap);
    let mut pairs = Vec::new();
    for (index, part) in parts.iter().enumerate().skip(1) {
        // Between two equals signs stand one value and the next name.
        let part = part.trim();
        let (value, next) = if index + 1 == parts.len() {
            (part, "")
        } else {
            part.rsplit_once(is_gap).ok_or_else(|| malformed(text))?
        };
        let value = value.trim_matches(is_gap);
        if name.is_empty() || value.is_empty() {
            return Err(malformed(&format!("{name}={value}")));
        }
        if could_be_decimal(&straightened(value)) && !decimal_commas {
            return Err(two_readings(value));
        }
        pairs.push((name.to_owned(), if decimal_commas { value.replace(',', ".") } else { value.to_owned() }));
        name = next;
    }
    if name.is_empty() { Ok(pairs) } else { Err(malformed(name)) }
}
