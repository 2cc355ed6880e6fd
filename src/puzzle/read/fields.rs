//! Cutting a row of text into fields, and deciding what its commas are. Lists and grids both start here.

use super::characters::{is_digits, plain};
use crate::puzzle::InputError;
use crate::puzzle::error::mistake;
use crate::puzzle::words::quoted;

/// The words between two separators. An empty field has none.
pub(super) type Field = Vec<String>;

/// How one text separates its values.
pub(super) struct Separators {
    /// A comma between digits is a decimal mark, as it is only where there are semicolons.
    pub(super) decimal_commas: bool,
    marks: &'static [char],
}

/// What parts words but makes no field.
pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || "[](){}\"'·".contains(c)
}

fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_gap(c) || c == ';' || c == '|').filter(|chunk| !chunk.is_empty())
}

impl Separators {
    pub(super) fn of(text: &str) -> Self {
        // Beside other separators, a tab only lines things up.
        let marks: &[char] = if text.contains([',', ';', '|']) { &[',', ';', '|'] } else { &['\t'] };
        Self { decimal_commas: text.contains(';') && chunks(text).any(could_be_decimal), marks }
    }

    pub(super) fn are_in(&self, text: &str) -> bool {
        text.trim().contains(self.marks)
    }

    pub(super) fn fields(&self, row: &str) -> Result<Vec<Field>, InputError> {
        self.refuse_two_readings(row)?;
        let row = if self.decimal_commas { row.replace(',', ".") } else { row.to_owned() };
        let words = |field: &str| field.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        Ok(row.split(self.marks).map(words).collect())
    }

    fn refuse_two_readings(&self, row: &str) -> Result<(), InputError> {
        let commas_separate = chunks(row).nth(1).is_none() || chunks(row).any(is_comma_list);
        for chunk in chunks(row).filter(|chunk| !(self.decimal_commas && could_be_decimal(chunk))) {
            let bare = chunk.trim_end_matches(',');
            if (self.decimal_commas && chunk.contains(',')) || (!commas_separate && could_be_decimal(bare)) {
                return Err(decimal_or_list(bare));
            }
            if let Some(group) = bare.split(',').skip(1).find(|part| is_padded(part)) {
                return Err(thousands_or_list(bare, group));
            }
        }
        for field in row.split(self.marks) {
            let words: Vec<&str> = field.split_whitespace().collect();
            let is_grouped = |pair: &&[&str]| is_digits(pair[0]) && !pair[0].starts_with('0') && is_padded(pair[1]);
            if let Some(pair) = words.windows(2).find(is_grouped) {
                return Err(thousands_or_list(&pair.join(" "), pair[1]));
            }
        }
        Ok(())
    }
}

/// Has it a comma, and does each number in it have at most one, between digits?
pub(super) fn could_be_decimal(chunk: &str) -> bool {
    let value = chunk.split_once('=').map_or(chunk, |(_, value)| value);
    let mut parts = value.split("..").flat_map(|part| part.split([':', '-', '+', '…']));
    value.contains(',') && parts.all(|part| part.split_once(',').is_none_or(|(a, b)| is_digits(a) && is_digits(b)))
}

fn is_comma_list(chunk: &str) -> bool {
    let bare = chunk.trim_end_matches(',');
    bare.contains(',') && !could_be_decimal(bare)
}

fn is_padded(part: &str) -> bool {
    part.len() == 3 && part.starts_with('0') && is_digits(part)
}

pub(super) fn decimal_or_list(chunk: &str) -> InputError {
    let (shown, decimal, list) = (quoted(chunk), quoted(&chunk.replace(',', ".")), quoted(&chunk.replace(',', ", ")));
    let fix = "write decimals with a point, or put semicolons between all the values";
    mistake!(Ambiguous, "{shown} could be the decimal {decimal} or the list {list}; {fix}").about(chunk)
}

pub(super) fn thousands_or_list(text: &str, group: &str) -> InputError {
    let (shown, group) = (quoted(text), quoted(group));
    let fix = "drop the thousands separators, or write a plain list with commas";
    mistake!(Ambiguous, "in {shown}, {group} could be the end of one long number or a number of its own; {fix}")
        .about(text)
}

pub(super) fn mixed_or_list(whole: &str, fraction: &str) -> InputError {
    let typed = format!("{whole} {fraction}");
    let (shown, list) = (quoted(&typed), quoted(&format!("{whole}, {fraction}")));
    let fix = "put commas between all the values";
    mistake!(Ambiguous, "{shown} could be one mixed number or the list {list}; {fix}").about(&typed)
}

/// A warning, if a comma that was read as a decimal mark looks like one between thousands.
pub(crate) fn thousands_note(text: &str) -> Option<String> {
    let text = plain(text);
    let looks_like_thousands = |number: &&str| {
        number.split_once(',').is_some_and(|(head, tail)| {
            (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3 && is_digits(tail)
        })
    };
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != ',');
    let typed = numbers.find(looks_like_thousands).filter(|_| text.contains(';'))?;
    let decimal = typed.replace(',', ".");
    Some(format!(
        "{} was read as {}, since a comma is a decimal mark where semicolons separate; for thousands, write {}",
        quoted(typed),
        decimal.trim_end_matches('0').trim_end_matches('.'),
        quoted(&typed.replace(',', ""))
    ))
}
