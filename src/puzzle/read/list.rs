//! A list of numbers as people type it: single ones, ranges such as `2..22:2`, and progressions such as `2, 4, ..., 18`.

use super::characters::{is_digits, plain};
use super::fields::{self, Field, Separators, could_be_decimal, decimal_or_list};
use super::number::{is_proper_fraction, is_whole};
use crate::puzzle::error::mistake;
use crate::puzzle::words::{listed, quoted};
use crate::puzzle::{InputError, MAX_NUMBERS, Number, Scale, Sum};

/// "And so on". Two dots make a plain range, unless they stand alone.
const ELLIPSIS: &str = "...";

/// The numbers in a list, in the order given.
pub(crate) fn numbers(text: &str) -> Result<Vec<Number>, InputError> {
    let mut text = plain(text).replace('…', ELLIPSIS).replace(". . .", ELLIPSIS);
    while text.contains("....") {
        text = text.replace("....", ELLIPSIS);
    }
    let separators = Separators::of(&text);
    let is_separated = separators.are_in(&text);
    let mut items = Vec::new();
    for row in text.lines() {
        for field in separators.fields(row)? {
            let is_and = |word: &String| word == "&" || word.eq_ignore_ascii_case("and");
            for words in field.split(is_and) {
                items.extend(items_in(words, is_separated || words.len() < field.len())?);
            }
        }
    }
    Ok(expanded(items)?.into_iter().map(|number| number.with_comma(separators.decimal_commas)).collect())
}

/// The numbers that some items stand for, each a number, a range or the dots of a progression.
pub(super) fn expanded(items: Vec<String>) -> Result<Vec<Number>, InputError> {
    let mut list = List::default();
    let items = items.into_iter().map(|item| if item == ".." { ELLIPSIS.to_owned() } else { item });
    for item in joined(items) {
        list.push(&item)?;
    }
    Ok(list.numbers)
}

/// The items in one field. A mixed number is one only where separators set it apart.
fn items_in(words: &[String], is_separated: bool) -> Result<Vec<String>, InputError> {
    if let [head, tail] = words
        && is_separated
        && (head.len() < 3 && is_digits(head))
        && (tail.len() == 3 && is_digits(tail))
    {
        return Err(fields::thousands_or_list(&words.join(" "), tail));
    }
    let joint = |word: &String| match word.to_lowercase().as_str() {
        "to" | "-" => "..".to_owned(),
        "step" | "by" => ":".to_owned(),
        _ => word.clone(),
    };
    let apart: Field = joined(words.iter().map(joint));
    let Some(at) = apart.windows(2).position(|pair| could_be_mixed(&pair[0], &pair[1])) else { return Ok(apart) };
    let is_one_item = apart.windows(2).all(|pair| could_be_mixed(&pair[0], &pair[1]));
    let is_range = apart.iter().any(|item| item.contains(".."));
    if is_one_item && (is_separated || (is_range && expanded(apart.clone()).is_err())) {
        Ok(vec![apart.join(" ")])
    } else if is_separated || (is_one_item && is_range) {
        Err(fields::mixed_or_list(&apart[at], &apart[at + 1]))
    } else {
        Ok(apart)
    }
}

/// Does one item end in a whole number, and the next start with a fraction?
fn could_be_mixed(before: &str, after: &str) -> bool {
    let last = before.rsplit("..").next().and_then(|end| end.rsplit(':').next());
    let first = after.split("..").next().and_then(|start| start.split(':').next());
    last.is_some_and(is_whole) && first.is_some_and(is_proper_fraction)
}

/// Rejoins items that were typed with spaces round a joint, as in `1 .. 11` or `1 / 2`.
fn joined(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    for item in items {
        match whole.last_mut() {
            Some(last) if ["..", ":", "/"].iter().any(|joint| last.ends_with(joint) || item.starts_with(joint)) => {
                last.push_str(&item);
            }
            _ => whole.push(item),
        }
    }
    whole
}

#[derive(Default)]
struct List {
    numbers: Vec<Number>,
    /// How many of the last numbers were given one by one. They set a progression's step.
    singles: usize,
}

impl List {
    fn push(&mut self, item: &str) -> Result<(), InputError> {
        let (ends, step) = item.split_once(':').map_or((item, None), |(ends, step)| (ends, Some(step)));
        let Some((first, last)) = range_ends(ends) else {
            let single = item.parse()?;
            self.singles += 1;
            return self.push_range(item, [single, single, 1.into()]);
        };
        if first.is_empty() || last.is_empty() {
            return Err(mistake!(Syntax, "the range {} needs both ends, as in 1..11", quoted(item)).about(item));
        }
        let (first, last) = (first.parse()?, last.parse()?);
        let singles = std::mem::take(&mut self.singles);
        match step {
            None if ends.contains(ELLIPSIS) => self.push_progression(item, singles, [first, last]),
            _ => self.push_range(item, [first, last, step.unwrap_or("1").parse()?]),
        }
    }

    fn push_range(&mut self, item: &str, [first, last, step]: [Number; 3]) -> Result<(), InputError> {
        let scale = Scale::WHOLE.covering([first, last, step])?;
        let (first, last, step) = (scale.units(first)?, scale.units(last)?, scale.sum_units(step)?);
        if step <= 0 {
            return Err(mistake!(Invalid, "the step in {} must be more than 0", quoted(item)).about(item));
        }
        if first > last {
            let (shown, low, high) = (quoted(item), scale.show(last), scale.show(first));
            return Err(mistake!(Invalid, "the range {shown} runs backwards; write {low}..{high}").about(item));
        }
        self.push_steps(item, scale, first, step, (last - first) / step)
    }

    /// Carries on from the numbers before the dots, which must be evenly spaced, to just the number after them.
    fn push_progression(&mut self, item: &str, singles: usize, [first, last]: [Number; 2]) -> Result<(), InputError> {
        let opening = [&self.numbers[self.numbers.len() - singles..], &[first]].concat();
        let scale = Scale::WHOLE.covering(opening.iter().copied().chain([last]))?;
        let terms = opening.iter().map(|&term| scale.units(term)).collect::<Result<Vec<i64>, _>>()?;
        let (from, to) = (terms[singles], scale.units(last)?);
        let step = match terms[..] {
            [a, b, ..] => b - a,
            _ if from > to => -scale.one(),
            _ => scale.one(),
        };
        let shown = || listed(opening.iter().rev().take(6).rev(), "and");
        if step == 0 || terms.windows(2).any(|pair| pair[1] - pair[0] != step) {
            let fix = format!("list every number, or write {first}..{last} for steps of 1");
            let message = format!("{} are not evenly spaced, so the dots could mean anything; {fix}", shown());
            return Err(mistake!(Ambiguous, "{message}").about(ELLIPSIS));
        }
        let steps = (to - from) / step;
        if steps < 0 || from + steps * step != to {
            let (by, near) = (scale.show(step.abs()), from + steps.max(0) * step);
            let (before, after) = (scale.show(near), scale.show(i128::from(near) + i128::from(step)));
            let fix = format!("end on {before} or {after}, or change the step");
            let message = format!("{last} is not on the progression from {} in steps of {by}; {fix}", opening[0]);
            return Err(mistake!(Invalid, "{message}").about(ELLIPSIS));
        }
        self.push_steps(item, scale, from, step, steps)
    }

    fn push_steps(&mut self, item: &str, scale: Scale, first: i64, step: i64, steps: i64) -> Result<(), InputError> {
        if steps >= (MAX_NUMBERS - self.numbers.len()) as i64 {
            let shown = quoted(item);
            return Err(mistake!(Limit, "{shown} takes the puzzle past the limit of 100,000 numbers").about(item));
        }
        self.numbers.extend((0..=steps).map(|taken| scale.number(first + taken * step)));
        Ok(())
    }
}

/// The two sides of a range's dots, or of a dash that follows a digit.
fn range_ends(text: &str) -> Option<(&str, &str)> {
    let dotted = [ELLIPSIS, "..=", ".."].iter().find_map(|dots| text.split_once(dots));
    dotted.or_else(|| {
        let mut dashes = text.match_indices('-').map(|(at, _)| at);
        dashes.find(|&at| text[..at].ends_with(char::is_numeric)).map(|at| (&text[..at], &text[at + 1..]))
    })
}

/// One string in a file's array of numbers, as an item. Spaces may stand round a joint, or between thousands.
pub(super) fn array_item(text: &str) -> Result<String, InputError> {
    let text = plain(text).replace('…', ELLIPSIS);
    if text.contains(',') {
        return Ok(single(&text)?.to_string());
    }
    let words = joined(text.split_whitespace().map(str::to_owned));
    let is_grouped = words.iter().skip(1).all(|word| word.split('.').next().is_some_and(|group| group.len() == 3));
    Ok(words.join(if is_grouped && !text.contains('/') { "" } else { " " }))
}

/// One number, where a list would be a mistake.
pub(super) fn single(text: &str) -> Result<Number, InputError> {
    let text = plain(text);
    match text.trim().strip_suffix(';') {
        Some(number) => Ok(number.replace(',', ".").parse::<Number>()?.with_comma(number.contains(','))),
        None if could_be_decimal(text.trim()) => Err(decimal_or_list(text.trim())),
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
