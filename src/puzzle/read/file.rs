//! Reading a puzzle file.

use std::collections::HashMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::characters::{folded, straightened};
use super::fields::thousands_note;
use super::list;
use super::title::is_fence;
use crate::puzzle::error::mistake;
use crate::puzzle::words::{listed, near_miss, quoted};
use crate::puzzle::{InputError, Number, Place, Spec, Sum};

const KEYS: [&str; 9] = ["title", "figure", "lines", "cells", "numbers", "reuse", "sum", "picture", "clues"];

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// Does some line set one of a puzzle file's keys, or one that is nearly so?
pub(crate) fn has_keys(text: &str) -> bool {
    let keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.into_iter().any(|key| key.len() > 3 && !near_miss(key, KEYS).is_empty())
}

pub(crate) fn read(text: &str) -> Result<Spec, InputError> {
    match DeTable::parse(text) {
        Ok(table) => Reader { text }.spec(table.get_ref()),
        // Only a file that fails as it stands is straightened, so that a title keeps its own quotes and dashes.
        Err(_) if straightened(text) != text => read(&straightened(text)),
        // A file copied from a web page or a chat may bring its Markdown fence along.
        Err(_) if text.lines().any(is_fence) => {
            read(&text.lines().map(|line| if is_fence(line) { "" } else { line }).collect::<Vec<_>>().join("\n"))
        }
        Err(error) => {
            let place = error.span().map(|span| Place::of(span, text));
            Err(mistake!(Syntax, "this is not valid TOML: {}", error.message()).at(place))
        }
    }
}

pub(super) struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn spec(&self, table: &DeTable<'_>) -> Result<Spec, InputError> {
        let keys = self.keys(table)?;
        let mut spec = Spec::new(self.figure(&keys)?);
        if let Some(title) = keys.get("title") {
            spec.title = Some(self.string(title, "a title in quotes")?.to_owned());
        }
        if let Some(numbers) = keys.get("numbers") {
            spec.numbers = self.numbers(numbers)?;
            spec.numbers_place = Some(Place::of(numbers.span(), self.text));
            spec.notes.numbers = self.text.get(numbers.span()).and_then(thousands_note);
        }
        if let Some(reuse) = keys.get("reuse") {
            spec.reuse =
                reuse.get_ref().as_bool().ok_or_else(|| self.expected(reuse, "true or false, without quotes"))?;
        }
        if let Some(sum) = keys.get("sum") {
            match sum.get_ref().as_str() {
                Some(text) => spec = spec.sum(text).map_err(|error| self.locate(error, sum.span()))?,
                None => spec.sum = Sum::Given(self.number(sum)?),
            }
        }
        match keys.get("clues") {
            Some(clues) => self.with_clues(spec, clues),
            None => Ok(spec),
        }
    }

    fn keys<'t, 'i>(&self, table: &'t DeTable<'i>) -> Result<HashMap<&'static str, &'t Value<'i>>, InputError> {
        let mut keys = HashMap::new();
        for (key, value) in table {
            let name = key.get_ref();
            let Some(known) = KEYS.into_iter().find(|known| *known == folded(name)) else {
                let mut hint = near_miss(name, KEYS);
                if hint.is_empty() {
                    hint = format!("; the keys are {}", listed(KEYS, "and"));
                }
                return Err(self.locate(mistake!(UnknownName, "unknown key {}{hint}", quoted(name)), key.span()));
            };
            if keys.insert(known, value).is_some() {
                return Err(self.locate(mistake!(Invalid, "the key `{known}` is given twice"), key.span()));
            }
        }
        Ok(keys)
    }

    fn numbers(&self, value: &Value<'_>) -> Result<Option<Vec<Number>>, InputError> {
        let Some(items) = value.get_ref().as_array() else {
            let text = self.string(value, "numbers such as \"1..9\" or [1, 2, 3]")?;
            let is_listed = !text.trim().eq_ignore_ascii_case("any");
            return is_listed
                .then(|| list::numbers(text))
                .transpose()
                .map_err(|error| self.locate(error, value.span()));
        };
        let item = |item: &Value<'_>| match item.get_ref().as_str() {
            Some(text) => list::array_item(text).map_err(|error| self.locate(error, item.span())),
            None => self.number(item).map(|number| number.to_string()),
        };
        let items = items.iter().map(item).collect::<Result<_, _>>()?;
        list::expanded(items).map(Some).map_err(|error| self.locate(error, value.span()))
    }

    fn with_clues(&self, mut spec: Spec, value: &Value<'_>) -> Result<Spec, InputError> {
        let Some(clues) = value.get_ref().as_table() else {
            // Rows in nested brackets are a grid just as they are written.
            let rows = self.text.get(value.span()).filter(|_| value.get_ref().is_array());
            let text =
                rows.map_or_else(|| self.string(value, "a [clues] table, a grid, or text such as \"A=4,K=11\""), Ok)?;
            return spec.clues(text).map_err(|error| self.locate(error, value.span()));
        };
        for (key, clue) in clues {
            let name = key.get_ref();
            if spec.figure.find(name).is_none() && KEYS.contains(&folded(name).as_str()) {
                let error = mistake!(UnknownName, "{} is read as a clue here; move it above [clues]", quoted(name));
                return Err(self.locate(error, key.span()));
            }
            spec.add_clue(name, self.number(clue)?).map_err(|error| self.locate(error, key.span()))?;
        }
        Ok(spec)
    }

    fn number(&self, value: &Value<'_>) -> Result<Number, InputError> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => match i128::from_str_radix(whole.as_str(), whole.radix()) {
                Ok(whole) => whole.to_string().parse(),
                Err(_) => whole.to_string().parse(),
            },
            DeValue::Float(decimal) => decimal.as_str().parse(),
            DeValue::String(text) => list::single(text),
            _ => return Err(self.expected(value, "a number")),
        };
        number.map_err(|error| self.locate(error, value.span()))
    }

    pub(super) fn string<'v>(&self, value: &'v Value<'_>, wanted: &str) -> Result<&'v str, InputError> {
        value.get_ref().as_str().ok_or_else(|| self.expected(value, wanted))
    }

    pub(super) fn expected(&self, value: &Value<'_>, wanted: &str) -> InputError {
        self.locate(mistake!(Syntax, "expected {wanted}"), value.span())
    }

    /// Where a string's contents start in the file, unless escapes make the two differ.
    pub(super) fn start_of(&self, value: &Value<'_>) -> Option<usize> {
        Some(value.span().start + self.text.get(value.span())?.find(value.get_ref().as_str()?)?)
    }

    /// Places an error at its word within the span, or else at the span.
    pub(super) fn locate(&self, error: InputError, span: Range<usize>) -> InputError {
        let word = error.word.as_deref().and_then(|word| {
            let start = span.start + self.text.get(span.clone())?.find(word)?;
            Some(start..start + word.len())
        });
        error.at(Some(Place::of(word.unwrap_or(span), self.text)))
    }
}
