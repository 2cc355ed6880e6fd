//! Reading a puzzle file.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::characters::{folded, straightened};
use super::fields::thousands_note;
use super::list;
use super::picture::{self, offset_in};
use super::title::is_fence;
use crate::puzzle::error::mistake;
use crate::puzzle::figure::{checked_name, is_between_names, sort_names};
use crate::puzzle::words::{listed, near_miss, quoted};
use crate::puzzle::{Figure, InputError, MAX_CELLS, MAX_LINES, Number, Place, Spec, Sum, figures};

const KEYS: [&str; 9] = ["title", "figure", "lines", "cells", "numbers", "reuse", "sum", "picture", "clues"];

type Value<'a> = Spanned<DeValue<'a>>;
/// A cell's name, and where it stands in the file.
type Name = (String, Range<usize>);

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

struct Reader<'a> {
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

    fn figure(&self, keys: &HashMap<&str, &Value<'_>>) -> Result<Figure, InputError> {
        if let Some(name) = keys.get("figure") {
            if let Some((key, value)) = ["lines", "cells", "picture"].iter().find_map(|key| Some((key, keys.get(key)?)))
            {
                let error = mistake!(Invalid, "`{key}` does not go with `figure`, which brings its own");
                return Err(self.locate(error, value.span()));
            }
            let builtin = figures::parse(self.string(name, "a figure in quotes, such as \"star:6\"")?);
            return builtin.map_err(|error| self.locate(error, name.span()));
        }
        let lines = keys.get("lines").ok_or_else(|| {
            let error = mistake!(Invalid, "a puzzle needs `figure = \"star:6\"` or `lines = [\"A B\", \"B C D\"]`");
            self.locate(error, 0..0)
        })?;
        let lines = self.lines(lines)?;
        let cells = self.cells(keys.get("cells").copied(), &lines)?;
        let named = Figure::new(cells, Vec::new());
        let cell = |(name, span): &Name| named.cell(name).map_err(|error| self.locate(error, span.clone()));
        let lines = lines.iter().map(|line| line.iter().map(cell).collect()).collect::<Result<_, _>>()?;
        let mut figure = Figure::new(named.names, lines);
        if let Some(value) = keys.get("picture") {
            let drawn: String = self.string(value, "a picture in triple quotes")?.nfc().collect();
            let positions = picture::positions(&drawn, &figure).map_err(|(error, offset)| {
                let start = self.start_of(value).filter(|_| error.word.is_some());
                self.locate(error, start.map_or(value.span(), |start| start + offset..value.span().end))
            })?;
            (figure.positions, figure.picture) = (Some(positions), Some(drawn));
        }
        Ok(figure)
    }

    fn lines(&self, value: &Value<'_>) -> Result<Vec<Vec<Name>>, InputError> {
        let lines =
            value.get_ref().as_array().ok_or_else(|| self.expected(value, "a list such as [\"A B\", \"B C D\"]"))?;
        match lines.len() {
            0 => Err(self.locate(mistake!(Invalid, "a puzzle needs at least one line"), value.span())),
            1..=MAX_LINES => lines.iter().map(|line| self.names(line, "line")).collect(),
            _ => Err(self.locate(mistake!(Limit, "the puzzle is past the limit of 20,000 lines"), value.span())),
        }
    }

    fn cells(&self, listed: Option<&Value<'_>>, lines: &[Vec<Name>]) -> Result<Vec<String>, InputError> {
        let mut seen = HashSet::new();
        let names: Vec<Name> = match listed {
            Some(cells) => self.names(cells, "list of cells")?,
            None => lines.iter().flatten().filter(|(name, _)| seen.insert(folded(name))).cloned().collect(),
        };
        if let Some((_, span)) = names.get(MAX_CELLS) {
            return Err(self.locate(mistake!(Limit, "the puzzle is past the limit of 20,000 cells"), span.clone()));
        }
        let mut names: Vec<String> = names.into_iter().map(|(name, _)| name).collect();
        if listed.is_none() {
            sort_names(&mut names);
        }
        Ok(names)
    }

    /// The names in `"A B C"` or in `["A", "B", "C"]`.
    fn names(&self, value: &Value<'_>, what: &str) -> Result<Vec<Name>, InputError> {
        let (mut names, mut seen) = (Vec::new(), HashSet::new());
        let array = value.get_ref().as_array();
        for part in array.map_or(std::slice::from_ref(value), |array| array) {
            let text = match part.get_ref() {
                DeValue::Integer(digits) if array.is_some() => digits.as_str(),
                _ => self.string(part, "cell names in quotes, such as \"A B C\"")?,
            };
            let start = self.start_of(part);
            let words = text.split(is_between_names).filter(|word| !word.is_empty());
            for (index, word) in words.enumerate() {
                let span =
                    start.map(|start| start + offset_in(text, word)).map_or(part.span(), |at| at..at + word.len());
                let name = checked_name(word).map_err(|error| self.locate(error, span.clone()))?;
                let fault = if index > 0 && array.is_some() {
                    Some(mistake!(Invalid, "{} is not one name; a name is one word", quoted(text)))
                } else if names.len() == MAX_CELLS {
                    Some(mistake!(Limit, "the puzzle is past the limit of 20,000 cells"))
                } else {
                    (!seen.insert(folded(&name)))
                        .then(|| mistake!(Invalid, "{} is in this {what} twice", quoted(&name)))
                };
                if let Some(fault) = fault {
                    return Err(self.locate(fault, span));
                }
                names.push((name, span));
            }
        }
        if names.is_empty() {
            return Err(self.locate(mistake!(Invalid, "this {what} is empty"), value.span()));
        }
        Ok(names)
    }

    fn numbers(&self, value: &Value<'_>) -> Result<Vec<Number>, InputError> {
        let Some(items) = value.get_ref().as_array() else {
            let text = self.string(value, "numbers such as \"1..9\" or [1, 2, 3]")?;
            return list::numbers(text).map_err(|error| self.locate(error, value.span()));
        };
        let item = |item: &Value<'_>| match item.get_ref().as_str() {
            Some(text) => list::array_item(text).map_err(|error| self.locate(error, item.span())),
            None => self.number(item).map(|number| number.to_string()),
        };
        let items = items.iter().map(item).collect::<Result<_, _>>()?;
        list::expanded(items).map_err(|error| self.locate(error, value.span()))
    }

    fn with_clues(&self, mut spec: Spec, value: &Value<'_>) -> Result<Spec, InputError> {
        let Some(clues) = value.get_ref().as_table() else {
            let text = self.string(value, "a [clues] table, or text such as \"A=4,K=11\"")?;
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

    fn string<'v>(&self, value: &'v Value<'_>, wanted: &str) -> Result<&'v str, InputError> {
        value.get_ref().as_str().ok_or_else(|| self.expected(value, wanted))
    }

    fn expected(&self, value: &Value<'_>, wanted: &str) -> InputError {
        self.locate(mistake!(Syntax, "expected {wanted}"), value.span())
    }

    /// Where a string's contents start in the file, unless escapes make the two differ.
    fn start_of(&self, value: &Value<'_>) -> Option<usize> {
        Some(value.span().start + self.text.get(value.span())?.find(value.get_ref().as_str()?)?)
    }

    /// Places an error at its word within the span, or else at the span.
    fn locate(&self, error: InputError, span: Range<usize>) -> InputError {
        let word = error.word.as_deref().and_then(|word| {
            let start = span.start + self.text.get(span.clone())?.find(word)?;
            Some(start..start + word.len())
        });
        error.at(Some(Place::of(word.unwrap_or(span), self.text)))
    }
}
