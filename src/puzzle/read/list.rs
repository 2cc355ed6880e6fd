//! A list of numbers as people type it: single ones, ranges such as `2..22:2`, and progressions such as `2, 4, ..., 18`.

use super::characters::plain;
use super::fields::{self, Separators, could_be_decimal, decimal_or_list};
use super::number::{is_proper_fraction, is_whole};
use super::tokens::{Source, Token, Word};
use super::{Noted, Style};
use crate::failure::{Failure, failure};
use crate::language::{Language, all_of};
use crate::puzzle::words::quoted;
use crate::puzzle::{MAX_NUMBERS, Number, Scale, Sum};

/// "And so on". Two dots make a plain range, unless they stand alone.
const ELLIPSIS: &str = "...";

/// The numbers in a list, in the order given.
pub(crate) fn numbers(text: &str, style: Style) -> Result<Noted<Vec<Number>>, Failure> {
    let source = Source::new(text, style)?;
    refuse_decimal_range(plain(text).trim(), style.language)?;
    let rows: Vec<&[Token]> = source.lines().collect();
    let separators = Separators::of(&source, &rows, false, false);
    let is_and = |word: &Word| ["&", "and", "und", "y", "et"].contains(&&*word.text.to_lowercase());
    let mut items = Vec::new();
    for row in rows {
        for field in separators.fields(&source, row)? {
            field.words.iter().filter(|word| is_and(word)).for_each(|word| source.take(&word.span));
            for words in field.words.split(is_and) {
                items.extend(items_in(words, separators.are_used || words.len() < field.words.len())?);
            }
        }
    }
    items.iter().for_each(|item| source.take(&item.span));
    let numbers = expanded(items)?.into_iter().map(|number| number.with_comma(separators.decimal_commas));
    Ok((numbers.collect(), source.skipped().into_iter().collect()))
}

/// The first number of a range with no end, such as `1..`.
pub(crate) fn floor(text: &str) -> Option<i64> {
    let text = plain(text).replace('…', ELLIPSIS);
    text.trim().strip_suffix("..")?.trim_end_matches(['.', ' ']).parse::<i32>().ok().map(i64::from)
}

/// `2,4..18` is a number and a range, unless as a progression it would just fill the cells.
pub(crate) fn refuse_two_readings(text: &str, cells: usize) -> Result<(), Failure> {
    let Some((start, last)) = text.split_once("..").filter(|(_, last)| is_whole(last.trim())) else { return Ok(()) };
    let read = |text: &str| numbers(text, Language::default().into()).ok().map(|read| read.0);
    let progression = format!("{start}{ELLIPSIS}{last}");
    if read(&progression)
        .is_some_and(|numbers| numbers.len() == cells && read(text).is_some_and(|other| other != numbers))
    {
        let range = quoted(&format!("{text}:1"));
        return Err(failure!(
            Ambiguous,
            "progression-or-range",
            word = quoted(text),
            progression = quoted(&progression),
            range
        ));
    }
    Ok(())
}

/// `0,5..9,5` may be one range. It is surely a list only if it rises as one, in a language with a decimal point.
fn refuse_decimal_range(text: &str, language: Language) -> Result<(), Failure> {
    let numbers = text.split([',', '.']).filter_map(|part| part.parse::<i64>().ok());
    let is_range = text.matches("..").count() == 1 && could_be_decimal(text) && !text.contains([';', ' ']);
    let is_doubtful = language.has_decimal_comma() || (text.matches(',').count() > 1 && !numbers.is_sorted());
    if is_range && is_doubtful { Err(decimal_or_list(text)) } else { Ok(()) }
}

/// The numbers that some items stand for, each a number, a range or the dots of a progression.
pub(super) fn expanded(mut items: Vec<Word>) -> Result<Vec<Number>, Failure> {
    for item in items.iter_mut().filter(|item| item.text == "..") {
        item.text = ELLIPSIS.to_owned();
    }
    let mut list = List::default();
    for item in joined(items) {
        list.push(&item.text).map_err(|error| item.blame(error))?;
    }
    Ok(list.numbers)
}

/// The items in one field. A mixed number is one only where separators set it apart.
fn items_in(words: &[Word], is_separated: bool) -> Result<Vec<Word>, Failure> {
    let apart = joined(words.iter().map(with_plain_joints));
    let is_mixed = |pair: &[Word]| could_be_mixed(&pair[0].text, &pair[1].text);
    let Some(at) = apart.windows(2).position(is_mixed) else { return Ok(apart) };
    let is_one_item = apart.windows(2).all(is_mixed);
    let is_range = apart.iter().any(|item| item.text.contains(".."));
    if is_one_item && (is_separated || (is_range && expanded(apart.clone()).is_err())) {
        Ok(apart.into_iter().reduce(|whole, next| whole.joined(" ", &next)).into_iter().collect())
    } else if is_separated || is_range || apart[at].text != "0" {
        Err(fields::mixed_or_list(&apart[at], &apart[at + 1]))
    } else {
        Ok(apart)
    }
}

fn with_plain_joints(word: &Word) -> Word {
    let text = match word.text.to_lowercase().as_str() {
        "to" | "bis" | "a" | "al" | "hasta" | "à" | "-" => "..".to_owned(),
        "step" | "by" => ":".to_owned(),
        _ => word.text.replace('…', ELLIPSIS).replace(['~', '〜'], ".."),
    };
    Word { text, span: word.span.clone() }
}

/// Does one item end in a whole number, and the next start with a fraction?
fn could_be_mixed(before: &str, after: &str) -> bool {
    let last = before.rsplit("..").next().and_then(|end| end.rsplit(':').next());
    let first = after.split("..").next().and_then(|start| start.split(':').next());
    last.is_some_and(is_whole) && first.is_some_and(is_proper_fraction)
}

/// Rejoins items that were typed with spaces round a joint, as in `1 .. 11`, `1 / 2` or `. . .`.
fn joined(items: impl IntoIterator<Item = Word>) -> Vec<Word> {
    let mut whole: Vec<Word> = Vec::new();
    for item in items {
        let joins = |last: &Word| {
            let has_joint =
                ["..", ":", "/"].iter().any(|joint| last.text.ends_with(joint) || item.text.starts_with(joint));
            has_joint || item.text == "."
        };
        match whole.last_mut() {
            Some(last) if joins(last) => {
                last.text += &item.text;
                last.span.end = item.span.end;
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
    fn push(&mut self, item: &str) -> Result<(), Failure> {
        let (ends, step) = item.split_once(':').map_or((item, None), |(ends, step)| (ends, Some(step)));
        let mixed = hyphenated_mixed_number(item)?;
        let (None, Some((first, last))) = (mixed, range_ends(ends)) else {
            let single = mixed.map_or_else(|| item.parse(), Ok)?;
            self.singles += 1;
            return self.push_range(item, [single, single, 1.into()]);
        };
        if first.is_empty() || last.is_empty() {
            return Err(failure!(Syntax, "range-ends", range = quoted(item)));
        }
        let (first, last) = (first.parse()?, last.parse()?);
        let singles = std::mem::take(&mut self.singles);
        match step {
            None if ends.contains(ELLIPSIS) => self.push_progression(item, singles, [first, last]),
            _ => self.push_range(item, [first, last, step.unwrap_or("1").parse()?]),
        }
    }

    fn push_range(&mut self, item: &str, [first, last, step]: [Number; 3]) -> Result<(), Failure> {
        let scale = Scale::WHOLE.covering([first, last, step])?;
        let (first, last, step) = (scale.units(first)?, scale.units(last)?, scale.sum_units(step)?);
        if step <= 0 {
            return Err(failure!(Invalid, "range-step", range = quoted(item)));
        } else if first > last {
            let (low, high) = (scale.show(last), scale.show(first));
            return Err(failure!(Invalid, "range-backwards", range = quoted(item), low, high));
        }
        self.push_steps(item, scale, first, step, (last - first) / step)
    }

    /// Carries on from the numbers before the dots, which must be evenly spaced, to just the number after them.
    fn push_progression(&mut self, item: &str, singles: usize, [first, last]: [Number; 2]) -> Result<(), Failure> {
        let opening = [&self.numbers[self.numbers.len() - singles..], &[first]].concat();
        let scale = Scale::WHOLE.covering(opening.iter().copied().chain([last]))?;
        let terms = opening.iter().map(|&term| scale.units(term)).collect::<Result<Vec<i64>, _>>()?;
        let (from, to) = (terms[singles], scale.units(last)?);
        let step = match terms[..] {
            [a, b, ..] => b - a,
            _ if from > to => -scale.one(),
            _ => scale.one(),
        };
        if step == 0 || terms.windows(2).any(|pair| pair[1] - pair[0] != step) {
            let numbers = all_of(opening.iter().rev().take(6).rev().copied());
            return Err(failure!(Ambiguous, "progression-uneven", numbers, first, last));
        }
        let steps = (to - from) / step;
        if steps < 0 || from + steps * step != to {
            let near = from + steps.max(0) * step;
            let (before, after) = (scale.show(near), scale.show(i128::from(near) + i128::from(step)));
            let step = scale.show(step.abs());
            return Err(failure!(Invalid, "progression-end", last, first = opening[0], step, before, after));
        }
        self.push_steps(item, scale, from, step, steps)
    }

    fn push_steps(&mut self, item: &str, scale: Scale, first: i64, step: i64, steps: i64) -> Result<(), Failure> {
        if steps >= (MAX_NUMBERS - self.numbers.len()) as i64 {
            return Err(failure!(Limit, "limit-range", range = quoted(item)));
        }
        self.numbers.extend((0..=steps).map(|taken| scale.number(first + taken * step)));
        Ok(())
    }
}

/// `1-1/2`, which as a range would run backwards. `-1-1/2` would not.
fn hyphenated_mixed_number(item: &str) -> Result<Option<Number>, Failure> {
    let parts = item.rsplit_once('-').filter(|(whole, fraction)| is_whole(whole) && is_proper_fraction(fraction));
    let Some((whole, fraction)) = parts else { return Ok(None) };
    let mixed = format!("{whole} {fraction}");
    if whole.parse::<Number>()? > 0.into() {
        return mixed.parse().map(Some);
    }
    let (mixed, range) = (quoted(&mixed), quoted(&format!("{whole}..{fraction}")));
    Err(failure!(Ambiguous, "mixed-or-range", word = quoted(item), mixed, range))
}

/// The two sides of a range's dots, or of a dash that follows a digit.
fn range_ends(text: &str) -> Option<(&str, &str)> {
    if let Some((first, rest)) = text.split_once(ELLIPSIS) {
        return Some((first, rest.trim_start_matches('.')));
    }
    let mut dashes = text.match_indices('-').map(|(at, _)| at);
    let dash = dashes.find(|&at| text[..at].ends_with(char::is_numeric));
    text.split_once("..=").or(text.split_once("..")).or(dash.map(|at| (&text[..at], &text[at + 1..])))
}

/// One string in a file's array of numbers, as an item. Spaces may stand round a joint, or between thousands.
pub(super) fn array_item(text: &str) -> Result<String, Failure> {
    let text = plain(text).replace('…', ELLIPSIS).replace('~', "..");
    if text.contains(',') {
        return Ok(single(&text)?.to_string());
    }
    let words = joined(text.split_whitespace().map(|word| Word { text: word.to_owned(), span: 0..0 }));
    let words: Vec<String> = words.into_iter().map(|word| word.text).collect();
    let is_grouped = words.iter().skip(1).all(|word| word.split('.').next().is_some_and(|group| group.len() == 3));
    Ok(words.join(if is_grouped && !text.contains('/') { "" } else { " " }))
}

/// One number, where a list would be a mistake.
pub(super) fn single(text: &str) -> Result<Number, Failure> {
    let text = plain(text);
    match text.trim().strip_suffix(';') {
        Some(number) => Ok(number.replace(',', ".").parse::<Number>()?.with_comma(number.contains(','))),
        None if could_be_decimal(text.trim()) => Err(decimal_or_list(text.trim())),
        None => text.parse(),
    }
}

pub(crate) fn sum(text: &str, style: Style) -> Result<Sum<Number>, Failure> {
    style.refuse_thousands(&Word { text: plain(text), span: 0..text.len() })?;
    Ok(match text.trim().to_lowercase().as_str() {
        "any" => Sum::Any,
        "min" => Sum::Min,
        "max" => Sum::Max,
        word if word.is_empty() || word.starts_with(char::is_alphabetic) => {
            return Err(failure!(Syntax, "sum-unreadable", word = quoted(word)));
        }
        _ if style.has_decimal_commas => Sum::Given(single(&format!("{text};"))?),
        _ => Sum::Given(single(text)?),
    })
}
