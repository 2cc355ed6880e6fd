//! Reading a puzzle file. Errors here carry spans in the file, which become places at the end.

use std::collections::HashMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::characters::{folded, is_letter, straightened};
use super::tokens::{Word, is_fence};
use super::{Style, list};
use crate::failure::{ErrorKind, Failure, failure};
use crate::language::{Language, Phrase, all_of, phrase};
use crate::puzzle::words::{nearest, quoted, unknown_name};
use crate::puzzle::{MAX_NUMBERS, Number, Place, Spec, Sum};

const KEYS: [&str; 13] = [
    "title",
    "figure",
    "lines",
    "cells",
    "numbers",
    "reuse",
    "times",
    "any_totals",
    "sum",
    "picture",
    "positions",
    "boxes",
    "clues",
];

const MAX_COMMAS: usize = 3 * MAX_NUMBERS;

pub(super) type TomlValue<'a> = Spanned<DeValue<'a>>;
pub(super) type Keys<'t, 'i> = HashMap<&'static str, &'t TomlValue<'i>>;

/// Does some line set one of a puzzle file's keys, or one that is nearly so? A grid may have a sum too.
pub(crate) fn has_keys(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|key| key.len() > 3 && nearest(key, KEYS).is_some())
}

pub(crate) fn read(text: &str, language: Language) -> Result<Spec, Failure> {
    let style = Style { is_toml: true, ..language.into() };
    with_table(text, &|text, table| Reader { text, style }.spec(table))
}

type FileReader<'a, T> = &'a dyn for<'t> Fn(&'t str, &'t DeTable<'t>) -> Result<T, Failure>;

/// Reads TOML as people save it. The reader gets the text that its spans are in.
pub(crate) fn with_table<T>(text: &str, read: FileReader<'_, T>) -> Result<T, Failure> {
    // The parser needs a hundred bytes for each value, so too many are refused first.
    if text.matches(',').count() > MAX_COMMAS {
        return Err(failure!(Limit, "limit-tokens"));
    }
    match DeTable::parse(text) {
        Ok(table) => read(text, table.get_ref()).map_err(|error| error.placed_in(text)),
        // Only a file that fails as it stands is straightened, so that a title keeps its own quotes and dashes.
        Err(_) if straightened(text) != text => with_table(&straightened(text), read),
        // A file copied from a web page or a chat may bring its Markdown fence along.
        Err(_) if text.lines().any(is_fence) => {
            let lines: Vec<&str> = text.lines().map(|line| if is_fence(line) { "" } else { line }).collect();
            with_table(&lines.join("\n"), read)
        }
        Err(error) => {
            let place = error.span().map(|span| Place::of(span, text));
            Err(failure!(Syntax, "file-not-toml", detail = error.message()).at(place))
        }
    }
}

pub(super) struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) style: Style,
}

impl Reader<'_> {
    fn spec(&self, table: &DeTable<'_>) -> Result<Spec, Failure> {
        let keys = keys(table)?;
        let times = keys.get("times").map(|value| switch(value)).transpose()?;
        let ((figure, signs_multiply), notes) = self.figure(&keys, times == Some(true))?;
        let mut spec = Spec::new(figure).language(self.style.language).times(times.or(signs_multiply).unwrap_or(false));
        spec.signs_multiply = signs_multiply;
        spec.notes.lines = notes;
        if let Some(title) = keys.get("title") {
            spec.title = Some(self.string(title, phrase!("expected-title"))?.to_owned());
        }
        if let Some(numbers) = keys.get("numbers") {
            spec = self.with_numbers(spec, numbers)?;
            spec.numbers_place = Some(Place::of(numbers.span(), self.text));
        }
        for (key, setting) in [("reuse", &mut spec.reuse), ("any_totals", &mut spec.any_totals)] {
            if let Some(value) = keys.get(key) {
                *setting = switch(value)?;
            }
        }
        if let Some(sum) = keys.get("sum") {
            spec = match sum.get_ref().as_str() {
                Some(text) => spec.sum_in(text, self.style).map_err(|error| self.within(error, sum))?,
                None => spec.with_sum(Sum::Given(number(sum)?)),
            };
        }
        match keys.get("clues") {
            Some(clues) => self.with_clues(spec, clues),
            None => Ok(spec),
        }
    }

    fn with_numbers(&self, spec: Spec, value: &TomlValue<'_>) -> Result<Spec, Failure> {
        let Some(array) = value.get_ref().as_array() else {
            return spec
                .numbers_in(self.string(value, phrase!("expected-numbers"))?, self.style)
                .map_err(|error| self.within(error, value));
        };
        let mut items = Vec::new();
        for item in array {
            let text = match item.get_ref().as_str() {
                Some(text) => list::array_item(text).map_err(|error| error.about(item.span()))?,
                None => number(item)?.to_string(),
            };
            items.push(Word { text, span: item.span() });
        }
        Ok(spec.with_numbers(list::expanded(items)?))
    }

    fn with_clues(&self, mut spec: Spec, value: &TomlValue<'_>) -> Result<Spec, Failure> {
        if value.get_ref().is_array() {
            // Rows in nested brackets are a grid just as they are written.
            let rows = spec.clues_in(&self.text[value.span()], self.style);
            return rows.map_err(|error| error.moved_by(value.span().start).or_about(value.span()));
        }
        let Some(clues) = value.get_ref().as_table() else {
            return spec
                .clues_in(self.string(value, phrase!("expected-clues"))?, self.style)
                .map_err(|error| self.within(error, value));
        };
        if clues.values().any(|clue| {
            clue.get_ref().as_str().is_some_and(|text| text.contains(is_letter) && list::single(text).is_err())
        }) {
            let typed = |clue: &TomlValue<'_>| clue.get_ref().as_str().unwrap_or(&self.text[clue.span()]).to_owned();
            let pairs: Vec<String> =
                clues.iter().map(|(key, clue)| format!("{}={};", key.get_ref(), typed(clue))).collect();
            return spec.clues_in(&pairs.join(" "), self.style).map_err(|error| error.about(value.span()));
        }
        for (key, clue) in clues {
            let name = key.get_ref();
            if spec.figure.find(name).is_none() && KEYS.contains(&folded(name).as_str()) {
                return Err(failure!(UnknownName, "key-under-clues", key = quoted(name)).about(key.span()));
            }
            let value = number(clue)?;
            spec.figure
                .cell(name)
                .and_then(|cell| spec.add_clue(cell, value))
                .map_err(|error| error.about(key.span()))?;
        }
        Ok(spec)
    }

    /// `expected` is the message for anything but a string.
    pub(super) fn string<'v>(&self, value: &'v TomlValue<'_>, expected: Phrase) -> Result<&'v str, Failure> {
        value.get_ref().as_str().ok_or_else(|| Failure::new(ErrorKind::Syntax, expected).about(value.span()))
    }

    /// Turns a span in a string into one in the file. Where escapes make the two differ, that is the whole string.
    pub(super) fn locator(&self, value: &TomlValue<'_>) -> impl Fn(Range<usize>) -> Range<usize> {
        let whole = value.span();
        let start = value.get_ref().as_str().and_then(|text| self.text.get(whole.clone())?.find(text));
        move |span| match start.map(|start| whole.start + start) {
            Some(start) if !span.is_empty() => start + span.start..start + span.end,
            _ => whole.clone(),
        }
    }

    /// An error in a string's contents, as one in the file.
    pub(super) fn within(&self, error: Failure, value: &TomlValue<'_>) -> Failure {
        let span = self.locator(value)(error.span.clone().unwrap_or_default());
        error.about(span)
    }
}

fn keys<'t, 'i>(table: &'t DeTable<'i>) -> Result<Keys<'t, 'i>, Failure> {
    let mut keys = HashMap::new();
    for (key, value) in table {
        let name = key.get_ref();
        let Some(known) = KEYS.into_iter().find(|known| *known == folded(name)) else {
            let among = phrase!("key-unknown-among", key = quoted(name), keys = all_of(KEYS));
            let error = unknown_name(phrase!("key-unknown", key = quoted(name)), nearest(name, KEYS), among);
            return Err(error.about(key.span()));
        };
        if keys.insert(known, value).is_some() {
            return Err(failure!(Invalid, "key-twice", key = known).about(key.span()));
        }
    }
    Ok(keys)
}

fn switch(value: &TomlValue<'_>) -> Result<bool, Failure> {
    value.get_ref().as_bool().ok_or_else(|| failure!(Syntax, "expected-switch").about(value.span()))
}

fn number(value: &TomlValue<'_>) -> Result<Number, Failure> {
    let number = match value.get_ref() {
        DeValue::Integer(whole) => match i128::from_str_radix(whole.as_str(), whole.radix()) {
            Ok(whole) => whole.to_string().parse(),
            Err(_) => whole.to_string().parse(),
        },
        DeValue::Float(decimal) => decimal.as_str().parse(),
        DeValue::String(text) => list::single(text),
        _ => Err(failure!(Syntax, "expected-number")),
    };
    number.map_err(|error| error.about(value.span()))
}
