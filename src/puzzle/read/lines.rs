//! A puzzle file's figure: its cells, and its lines with their totals.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::characters::folded;
use super::file::{Reader, Value};
use super::list;
use super::picture::{self, offset_in};
use crate::puzzle::error::mistake;
use crate::puzzle::figure::{Line, checked_name, is_between_names, sort_names};
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, InputError, MAX_CELLS, MAX_LINES, Total, figures};

/// A cell's name, and where it stands in the file.
type Name = (String, Range<usize>);

/// A line as it is written. Its total may be a number or a name.
struct Written {
    cells: Vec<Name>,
    total: Option<Name>,
}

impl Reader<'_> {
    pub(super) fn figure(&self, keys: &HashMap<&str, &Value<'_>>) -> Result<Figure, InputError> {
        let lines = keys.get("lines").map(|lines| self.lines(lines, keys.contains_key("figure"))).transpose()?;
        let mut figure = match (keys.get("figure"), &lines) {
            (Some(name), _) => self.builtin(name, keys)?,
            (None, Some(lines)) => Figure::new(self.cells(keys.get("cells").copied(), lines)?),
            (None, None) => {
                let error = mistake!(Invalid, "a puzzle needs `figure = \"star:6\"` or `lines = [\"A B\", \"B C D\"]`");
                return Err(self.locate(error, 0..0));
            }
        };
        let lines = lines.iter().flatten().map(|line| self.resolved(line, &figure)).collect::<Result<Vec<_>, _>>()?;
        figure.add_lines(lines);
        if let Some(lines) = keys.get("lines").filter(|_| figure.lines.len() > MAX_LINES) {
            return Err(self.locate(mistake!(Limit, "the puzzle is past the limit of 20,000 lines"), lines.span()));
        }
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

    fn builtin(&self, name: &Value<'_>, keys: &HashMap<&str, &Value<'_>>) -> Result<Figure, InputError> {
        if let Some((key, value)) = ["cells", "picture"].iter().find_map(|key| Some((key, keys.get(key)?))) {
            return Err(
                self.locate(mistake!(Invalid, "`{key}` does not go with `figure`, which brings its own"), value.span())
            );
        }
        figures::parse(self.string(name, "a figure in quotes, such as \"star:6\"")?)
            .map_err(|error| self.locate(error, name.span()))
    }

    fn lines(&self, value: &Value<'_>, may_be_none: bool) -> Result<Vec<Written>, InputError> {
        let lines =
            value.get_ref().as_array().ok_or_else(|| self.expected(value, "a list such as [\"A B\", \"B C D\"]"))?;
        match lines.len() {
            0 if !may_be_none => Err(self.locate(mistake!(Invalid, "a puzzle needs at least one line"), value.span())),
            0..=MAX_LINES => lines.iter().map(|line| self.line(line)).collect(),
            _ => Err(self.locate(mistake!(Limit, "the puzzle is past the limit of 20,000 lines"), value.span())),
        }
    }

    /// `"A B C"`, `"A B C = 30"`, `"A = B + C"` or `"B + C = A"`.
    fn line(&self, value: &Value<'_>) -> Result<Written, InputError> {
        let Some((left, right)) = value.get_ref().as_str().and_then(|text| text.split_once('=')) else {
            return Ok(Written { cells: self.names(value, "line")?, total: None });
        };
        let is_one = |side: &str| {
            list::single(side).is_ok() || side.split(is_between_names).filter(|word| !word.is_empty()).count() == 1
        };
        let is_total_first =
            is_one(left) && (!is_one(right) || (list::single(left).is_ok() && list::single(right).is_err()));
        let (cells, total) = if is_total_first { (right, left) } else { (left, right) };
        if right.contains('=') || !is_one(total) {
            let forms = "\"A B C = 30\" or \"A = B + C\"";
            return Err(
                self.locate(mistake!(Invalid, "a line has one total, a number or a cell, as in {forms}"), value.span())
            );
        }
        let mut names = Vec::new();
        self.add_names(value, cells, &mut names)?;
        let total = if list::single(total).is_ok() { total.trim() } else { total.trim_matches(is_between_names) };
        Ok(Written {
            cells: self.checked(names, value, "line")?,
            total: Some((total.nfc().collect(), self.span_of(value, total))),
        })
    }

    fn resolved(&self, Written { cells, total }: &Written, figure: &Figure) -> Result<Line, InputError> {
        let cell = |(name, span): &Name| figure.cell(name).map_err(|error| self.locate(error, span.clone()));
        let cells: Vec<usize> = cells.iter().map(cell).collect::<Result<_, _>>()?;
        let Some(total @ (name, span)) = total else { return Ok((cells, Total::Shared)) };
        let shown = quoted(name);
        let read = match (list::single(name), figure.find(name)) {
            (Ok(_), Some(_)) => Err(mistake!(
                Ambiguous,
                "the total {shown} could be that number or the cell of that name; rename the cell"
            )),
            (Ok(number), None) => Ok(Total::Number(number)),
            (_, Some(cell)) if cells.contains(&cell) => Err(mistake!(Invalid, "{shown} is in this line twice")),
            (Err(error), None) if looks_like_a_number(name) => Err(error),
            _ => cell(total).map(Total::Cell),
        };
        Ok((cells, read.map_err(|error| self.locate(error, span.clone()))?))
    }

    fn cells(&self, listed: Option<&Value<'_>>, lines: &[Written]) -> Result<Vec<String>, InputError> {
        let mut names = listed.map(|cells| self.names(cells, "list of cells")).transpose()?.unwrap_or_default();
        let mut seen = HashSet::new();
        for line in lines.iter().filter(|_| listed.is_none()) {
            let total = line.total.iter().filter(|(name, _)| list::single(name).is_err() && !looks_like_a_number(name));
            for (name, span) in line.cells.iter().chain(total).filter(|(name, _)| seen.insert(folded(name))) {
                names.push((checked_name(name).map_err(|error| self.locate(error, span.clone()))?, span.clone()));
            }
        }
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
        let (mut names, array) = (Vec::new(), value.get_ref().as_array());
        for part in array.map_or(std::slice::from_ref(value), |array| array) {
            let text = match part.get_ref() {
                DeValue::Integer(digits) if array.is_some() => digits.as_str(),
                _ => self.string(part, "cell names in quotes, such as \"A B C\"")?,
            };
            let before = names.len();
            self.add_names(part, text, &mut names)?;
            if let Some((_, span)) = names.get(before + 1).filter(|_| array.is_some()) {
                return Err(self
                    .locate(mistake!(Invalid, "{} is not one name; a name is one word", quoted(text)), span.clone()));
            }
        }
        self.checked(names, value, what)
    }

    /// Adds the names in a part of a string.
    fn add_names(&self, value: &Value<'_>, text: &str, names: &mut Vec<Name>) -> Result<(), InputError> {
        let start = self.span_of(value, text).start;
        let is_placed = self.start_of(value).is_some();
        for word in text.split(is_between_names).filter(|word| !word.is_empty()) {
            let at = start + offset_in(text, word);
            let span = if is_placed { at..at + word.len() } else { value.span() };
            if names.len() == MAX_CELLS {
                return Err(self.locate(mistake!(Limit, "the puzzle is past the limit of 20,000 cells"), span));
            }
            names.push((checked_name(word).map_err(|error| self.locate(error, span.clone()))?, span));
        }
        Ok(())
    }

    fn checked(&self, names: Vec<Name>, value: &Value<'_>, what: &str) -> Result<Vec<Name>, InputError> {
        let mut seen = HashSet::new();
        match names.iter().find(|(name, _)| !seen.insert(folded(name))) {
            Some((name, span)) => {
                Err(self.locate(mistake!(Invalid, "{} is in this {what} twice", quoted(name)), span.clone()))
            }
            None if names.is_empty() => Err(self.locate(mistake!(Invalid, "this {what} is empty"), value.span())),
            None => Ok(names),
        }
    }

    /// Where a part of a string stands in the file, or else where the string does.
    fn span_of(&self, value: &Value<'_>, part: &str) -> Range<usize> {
        let start =
            self.start_of(value).zip(value.get_ref().as_str()).map(|(start, text)| start + offset_in(text, part));
        start.map_or(value.span(), |start| start..start + part.len())
    }
}

/// A total such as `3O` or `1/0` is a slip in a number, and not a new cell.
fn looks_like_a_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || "-−.".contains(c))
}
