//! Rows of values, as they are typed, pasted or saved from a spreadsheet.

use std::collections::HashSet;

use super::Noted;
use super::characters::folded;
use super::entries::{self, Entry, Holds, Rows, has_text};
use super::fields::thousands_note;
use super::fit::{Way, as_square, fitted, spanned_side, without};
use super::number::not_a_number;
use super::title::{self, Parts};
use super::tokens::Source;
use crate::language::{Phrase, all_of, briefly, phrase};
use crate::puzzle::error::mistake;
use crate::puzzle::{Figure, InputError, MAX_CELLS, Number};

/// So many lines that look like titles are tried as rows. With a letter for each unknown, no more can be.
const MAX_DOUBTED: usize = 26;

/// A value or nothing for each cell, in cell order.
pub(crate) type Filling = Vec<Option<Number>>;

pub(super) struct Grid<'s> {
    source: &'s Source<'s>,
    parts: Parts<'s>,
    /// The line at which the rows are taken to start.
    start: usize,
}

impl<'s> Grid<'s> {
    pub(super) fn new(source: &'s Source<'s>) -> Self {
        let mut parts = title::parts(source);
        if parts.lines[parts.latest..].iter().all(|line| source.words(line).is_empty()) {
            // Nothing but titles: read as values, they show which word is at fault.
            parts.latest = parts.earliest;
        }
        Self { source, start: parts.latest, parts }
    }

    /// The sum that stands above the rows, and a note of it. A reader that does not ask leaves it skipped.
    pub(super) fn take_sum(&self) -> Option<(Number, Phrase)> {
        let (sum, words) = self.parts.sum.as_ref()?;
        self.source.take(&words.span);
        Some((*sum, phrase!("note-grid-sum", word = words.quoted())))
    }

    /// The first line that was skipped, if that can be a heading.
    pub(super) fn title(&self) -> Option<String> {
        self.parts.lines[..self.start].iter().find_map(|line| title::as_title(self.source, line))
    }

    fn rows_from(&self, start: usize) -> Result<Rows, InputError> {
        let rows = entries::rows(self.source, &self.parts.lines[start..], self.parts.says_semicolons)?;
        // A header and an index may come on top of the cells.
        if rows.iter().flatten().filter(|entry| entry.holds.value().is_some()).count() > 2 * MAX_CELLS {
            return Err(mistake!(Limit, "limit-cells"));
        }
        Ok(rows)
    }

    /// The rows from each line that looks like a title but may be a row, the most rows first.
    fn doubted(&self) -> impl Iterator<Item = (usize, Rows)> {
        let first = self.parts.earliest.max(self.parts.latest.saturating_sub(MAX_DOUBTED));
        (first..self.parts.latest).filter_map(|start| Some((start, self.rows_from(start).ok()?)))
    }

    /// The values of the square that the rows make.
    pub(super) fn square(&mut self) -> Result<Noted<Filling>, InputError> {
        let sure = self.rows_from(self.parts.latest)?;
        let starts: Vec<(usize, Rows)> = self.doubted().chain([(self.parts.latest, sure.clone())]).collect();
        for (start, rows) in starts {
            let rows = without_index(rows);
            if start < self.parts.latest && is_titled_square(&rows, &sure) {
                continue;
            }
            // With no figure to say how many cells there are, a dash is first taken as one of them.
            let [as_strokes, as_cells, as_rules] = readings_of_dashes(&rows);
            for rows in [as_cells, as_rules, as_strokes] {
                if let Some(entries) = as_square(&rows)? {
                    self.start = start;
                    let (values, mut notes) = self.filling(&entries, Way::Plain)?;
                    if values.len() < rows.len().pow(2)
                        && rows.len() > 1
                        && rows.iter().all(|row| row.len() == rows.len())
                    {
                        notes.push(phrase!("note-margins", side = rows.len()));
                    }
                    return Ok((values, notes));
                }
            }
        }
        let lengths = briefly(sure.iter().map(Vec::len));
        Err(self.misfit(&sure, mistake!(Invalid, "grid-not-square", count = sure.len(), lengths)))
    }

    /// Each row's values, whatever their shape.
    pub(super) fn rows(&self) -> Option<Vec<Filling>> {
        let rows = self.rows_from(self.parts.latest).ok().filter(|rows| !has_text(&rows.concat()))?;
        Some(rows.iter().map(|row| row.iter().map(|entry| entry.holds.value()).collect()).collect())
    }

    /// The values under a header of the cells' names, as the figure is drawn, or just as they come.
    pub(super) fn fit(&mut self, figure: &Figure, clues: &[Option<Number>]) -> Result<Noted<Filling>, InputError> {
        let sure = self.rows_from(self.parts.latest)?;
        if let Some(entries) = self.by_header(&sure, figure) {
            return self.filling(&entries, Way::Plain);
        }
        let mut fits = Vec::new();
        for (start, rows) in self.doubted().chain([(self.parts.latest, sure.clone())]) {
            for rows in readings_of_dashes(&rows).into_iter().chain([without_index(rows.clone())]) {
                match fitted(&rows, figure, clues) {
                    Ok(Some((way, entries))) => fits.push((has_text(&entries), way, start, entries)),
                    Err(error) if !has_text(&rows.concat()) => return Err(error),
                    _ => continue,
                }
                break;
            }
        }
        let Some((_, way, start, entries)) = fits.into_iter().min_by_key(|(has_text, way, ..)| (*has_text, *way))
        else {
            return Err(self.misfit(&sure, miscounted(sure.iter().map(Vec::len).sum(), figure)));
        };
        self.start = start;
        self.filling(&entries, way)
    }

    fn by_header(&self, rows: &Rows, figure: &Figure) -> Option<Vec<Entry>> {
        let header = self.source.words(self.parts.lines[..self.parts.latest].last()?);
        let [row] = &rows[..] else { return None };
        if row.len() != header.len() {
            return None;
        }
        let mut columns = vec![None; figure.names.len()];
        for (column, name) in header.iter().enumerate() {
            if let Some(cell) = figure.find(self.source.typed(&name.span)) {
                columns[cell] = Some(column);
            }
        }
        let columns: Vec<usize> = columns.into_iter().collect::<Option<_>>()?;
        columns.iter().for_each(|&column| self.source.take(&header[column].span));
        Some(columns.into_iter().map(|column| row[column].clone()).collect())
    }

    /// Why rows do not fit: a word among them, or else their shape, which a line that was skipped may have spoilt.
    fn misfit(&self, rows: &Rows, error: InputError) -> InputError {
        if let Some(entry) = rows.iter().flatten().find(|entry| entry.holds == Holds::Text) {
            return not_a_number(&self.source.word_at(entry.span.clone()));
        }
        let above = self.parts.lines[self.parts.earliest..self.parts.latest].last();
        match above.map(|line| self.source.word(line)) {
            Some(title) => error.reworded(|message| phrase!("grid-after-title", message, title = title.quoted())),
            None => error,
        }
    }

    /// Takes the entries that have found their cells.
    fn filling(&self, entries: &[Entry], way: Way) -> Result<Noted<Filling>, InputError> {
        let (mut letters, mut seen, mut bracketed) = (Vec::new(), HashSet::new(), None);
        for entry in entries {
            let word = self.source.word_at(entry.span.clone());
            match entry.holds {
                Holds::Text => return Err(not_a_number(&word)),
                Holds::Letter if !seen.insert(folded(&word.text)) => {
                    return Err(word.blame(mistake!(Invalid, "grid-letter-twice", letter = word.quoted())));
                }
                Holds::Letter => letters.push(word.quoted()),
                Holds::Bracketed(value) => {
                    bracketed = bracketed.or(Some(phrase!("note-brackets", word = word.quoted(), value)))
                }
                _ => {}
            }
            self.source.take(&entry.span);
        }
        let mut notes: Vec<Phrase> = bracketed.into_iter().chain(thousands_note(self.source)).collect();
        if !letters.is_empty() {
            notes.push(phrase!("note-letters", count = letters.len(), letters = briefly(letters.into_iter())));
        }
        match way {
            Way::Plain => {}
            Way::Turned(degrees) => {
                notes.push(phrase!("note-turned", degrees = degrees.abs(), clockwise = degrees > 0))
            }
            Way::CellOrder => notes.push(phrase!("note-cell-order")),
        }
        Ok((entries.iter().map(|entry| entry.holds.value()).collect(), notes))
    }
}

/// Words above some rows are a title, unless their lines have the rows' shape and the square lacks those rows.
fn is_titled_square(rows: &Rows, sure: &Rows) -> bool {
    let doubted = rows[..rows.len().saturating_sub(sure.len())].concat();
    let has_shape = rows.iter().all(|row| row.len() == rows.len()) || spanned_side(rows) == Some(rows.len());
    let is_whole_without = spanned_side(sure).is_some() && doubted.iter().all(|entry| entry.holds.value().is_none());
    has_text(&doubted) && (!has_shape || is_whole_without)
}

/// Dashes as strokes, as empty cells, and as empty cells but for whole rows of them.
fn readings_of_dashes(rows: &Rows) -> [Rows; 3] {
    let is_dash = |entry: &Entry| entry.holds == Holds::Dash;
    let without_rules = rows.iter().filter(|row| !row.iter().all(is_dash)).cloned().collect();
    [without(rows, is_dash), rows.clone(), without_rules]
}

/// Without the header and the column of row numbers that pandas and R save, if the rows have those.
fn without_index(rows: Rows) -> Rows {
    let counts = |entries: &[&Entry]| {
        let counts_from =
            |first: i64| entries.iter().zip(first..).all(|(entry, nth)| entry.holds.value() == Some(nth.into()));
        counts_from(0) || counts_from(1)
    };
    let Some((header, body)) = rows.split_first().filter(|(header, body)| header.len() > 2 && body.len() > 1) else {
        return rows;
    };
    let headings: Vec<&Entry> = header[1..].iter().collect();
    let index: Vec<&Entry> = body.iter().map(|row| &row[0]).collect();
    let is_header = header[0].is_blank() && (counts(&headings) || headings.iter().all(|entry| entry.holds.is_wordy()));
    if is_header && counts(&index) { body.iter().map(|row| row[1..].to_vec()).collect() } else { rows }
}

pub(crate) fn miscounted(values: usize, figure: &Figure) -> InputError {
    let (values, count) = (phrase!("values", count = values), figure.names.len());
    match figure.rows().filter(|rows| (2..=20).contains(&rows.len())) {
        Some(rows) => {
            mistake!(Invalid, "grid-miscounted-rows", values, count, lengths = all_of(rows.iter().map(Vec::len)))
        }
        None => mistake!(Invalid, "grid-miscounted", values, count),
    }
}
