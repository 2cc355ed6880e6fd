//! Rows of values, as they are typed, pasted or saved from a spreadsheet.
//!
//! Every reading is listed: each of the [`tables`] that the rows may be, in each place where it [fits](super::fit) the
//! figure. If they agree, that is the grid. If not, it is refused. Whether one has a solution is never asked.

use super::Noted;
use super::entries::{self, Entry, Holds, Rows};
use super::fit::{SMALLEST_SQUARE, Shape, as_drawn, exactly, in_cell_order, squares, with_gaps};
use super::number::not_a_number;
use super::tables::{is_labelled, tables, without};
use super::title::{self, Parts};
use super::tokens::{Kind, Source, Word};
use super::turns::turned_drawings;
use crate::failure::{Failure, failure};
use crate::language::{Phrase, all_of, briefly, phrase};
use crate::puzzle::words::shortened;
use crate::puzzle::{Figure, MAX_CELLS, Mark, Number};

/// So many lines above the rows are tried as rows, to find the word at fault.
const MAX_TITLES: usize = 8;

pub(super) struct Grid<'s> {
    source: &'s Source<'s>,
    parts: Parts<'s>,
    /// The text is just the fields that were selected, so none is a margin.
    is_pasted: bool,
}

/// An entry for each cell, in cell order.
struct Reading {
    entries: Vec<Entry>,
    /// How it was found, unless it is plain to see.
    note: Option<Phrase>,
}

/// Lists the readings of some tables, which may or may not have margins.
type Fit<'a> = &'a dyn Fn(&[Rows], bool) -> Vec<Reading>;

impl<'s> Grid<'s> {
    pub(super) fn new(source: &'s Source<'s>, is_pasted: bool) -> Self {
        Self { source, parts: title::parts(source), is_pasted }
    }

    /// The sum that stands above the rows, and a note of it. A reader that does not ask leaves it skipped.
    pub(super) fn take_sum(&self) -> Option<(Number, Phrase)> {
        let (sum, words) = self.parts.sum.as_ref()?;
        self.source.take(&words.span);
        Some((*sum, phrase!("note-grid-sum", word = words.quoted())))
    }

    /// The first line that was skipped, if that can be a heading.
    pub(super) fn title(&self) -> Option<String> {
        self.parts.lines[..self.parts.start].iter().find_map(|line| title::as_title(self.source, line))
    }

    pub(super) fn rows(&self) -> Result<Rows, Failure> {
        self.parts.sum.iter().try_for_each(|(_, words)| self.source.style.refuse_thousands(words))?;
        let rows = entries::rows(self.source, &self.parts.lines[self.parts.start..], self.parts.says_semicolons)?;
        // A header and an index may come on top of the cells.
        if rows.iter().flatten().filter(|entry| entry.holds.value().is_some()).count() > 2 * MAX_CELLS {
            return Err(failure!(Limit, "limit-cells"));
        }
        Ok(rows)
    }

    /// The square that the rows make.
    pub(super) fn square(&self) -> Result<Noted<Vec<Mark>>, Failure> {
        let rows = self.rows()?;
        let fit = |tables: &[Rows], margins: bool| {
            let mut readings = Vec::new();
            for table in tables {
                readings.extend(squares(table, margins).iter().flat_map(|shape| drawn(table, shape, margins)));
            }
            let is_a_puzzle = |reading: &Reading| reading.entries.len() >= SMALLEST_SQUARE.pow(2);
            if readings.iter().any(is_a_puzzle) {
                readings.retain(is_a_puzzle);
            }
            readings
        };
        let misfit =
            failure!(Invalid, "grid-not-square", count = rows.len(), lengths = briefly(rows.iter().map(Vec::len)));
        self.only_reading(rows, &fit, misfit, None)
    }

    /// The rows on a figure. Of turns that make the same puzzle, one that keeps the clues is taken.
    pub(super) fn fit(&self, figure: &Figure, clues: &[Option<Number>]) -> Result<Noted<Vec<Mark>>, Failure> {
        let rows = self.rows()?;
        let drawn = figure.rows().zip(figure.positions.as_ref()).and_then(|(shape, at)| with_gaps(&rows, &shape, at));
        if let Some(entries) = self.by_header(&rows, figure).or(drawn) {
            return self.taken(Reading { entries, note: None });
        }
        let misfit = miscounted(rows.iter().map(Vec::len).sum(), figure);
        self.only_reading(rows, &|tables, margins| on_figure(tables, margins, figure, clues), misfit, figure.rows())
    }

    /// One row under a header of the cells' names.
    fn by_header(&self, rows: &Rows, figure: &Figure) -> Option<Vec<Entry>> {
        let mut written = self.parts.lines.iter().map(|line| self.source.words(line)).filter(|words| !words.is_empty());
        let header = written.nth_back(1).filter(|header| header.iter().all(|name| Holds::of(&name.text).is_wordy()))?;
        let row = rows.last().filter(|row| rows.len() <= 2 && row.len() == header.len())?;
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

    /// `shape` is for showing two readings in, and is a square's if there is none.
    fn only_reading(
        &self,
        rows: Rows,
        fit: Fit<'_>,
        misfit: Failure,
        shape: Option<Shape>,
    ) -> Result<Noted<Vec<Mark>>, Failure> {
        let is_framed = entries::is_framed(&self.parts.lines[self.parts.start..]);
        let above = self.parts.line_above();
        let with_above = above.map(|line| self.rows_from(line, &rows)).unwrap_or_default();
        let slip_in = |rows: Rows, margins: bool| {
            let fits = fit(&tables(self.source, rows, false, is_framed), margins);
            fits.into_iter().flat_map(|fit| fit.entries).find(Entry::is_slip)
        };
        let blame = |slip: Entry| not_a_number(&self.source.word_at(slip.span));
        // Words above the rows may be a row with a slip in it. Then they are, if the grid is whole with that row.
        let may_be_a_row = match &with_above[..] {
            [row, next, ..] => {
                let has_value = row.iter().any(|entry| entry.holds.value().is_some());
                row.len() > 1 && row.len() == next.len() && has_value && !is_labelled(&with_above)
            }
            _ => false,
        };
        if may_be_a_row && let Some(slip) = slip_in(with_above.clone(), false) {
            return Err(blame(slip));
        }
        let margins = !is_framed && !self.is_pasted && !may_be_a_row;
        let mut readings = fit(&tables(self.source, rows.clone(), above.is_some(), is_framed), margins).into_iter();
        let Some(first) = readings.next() else {
            let slip = rows.concat().into_iter().find(Entry::is_slip);
            let mut with_titles = (self.parts.earliest..self.parts.start).rev().take(MAX_TITLES);
            let slip = slip.or_else(|| with_titles.find_map(|line| slip_in(self.rows_from(line, &rows), margins)));
            return Err(match (slip, above) {
                (Some(slip), _) => blame(slip),
                (None, None) => misfit,
                (None, Some(line)) => {
                    let title = self.source.word(self.parts.lines[line]).quoted();
                    misfit.reworded(|message| phrase!("grid-after-title", message, title))
                }
            });
        };
        let marks = first.marks(self.source);
        match readings.map(|other| other.marks(self.source)).find(|other| *other != marks) {
            Some(other) => Err(failure!(
                Ambiguous,
                "grid-two-readings",
                one = shown(&marks, &shape),
                other = shown(&other, &shape)
            )),
            None => self.taken(first),
        }
    }

    /// The rows with the line of words above them. One that is no row as it stands is just cut at its commas.
    fn rows_from(&self, line: usize, below: &Rows) -> Rows {
        let lines = &self.parts.lines[line..];
        entries::rows(self.source, lines, self.parts.says_semicolons).unwrap_or_else(|_| {
            let fields = lines[0].split(|token| token.kind == Kind::Comma).map(|field| self.source.word(field));
            let entry = |word: Word| Entry { holds: Holds::of(word.text.trim()), span: word.span, may_be_drawn: false };
            [vec![fields.map(entry).collect()], below.clone()].concat()
        })
    }

    fn taken(&self, reading: Reading) -> Result<Noted<Vec<Mark>>, Failure> {
        let mut bracketed = None;
        for entry in &reading.entries {
            let word = || self.source.word_at(entry.span.clone());
            match entry.holds {
                Holds::Text | Holds::Sign => return Err(not_a_number(&word())),
                Holds::Bracketed(value) if bracketed.is_none() => {
                    bracketed = Some(phrase!("note-brackets", word = word().quoted(), value))
                }
                _ => {}
            }
            self.source.take(&entry.span);
        }
        Ok((reading.marks(self.source), [bracketed, reading.note].into_iter().flatten().collect()))
    }
}

impl Reading {
    fn marks(&self, source: &Source<'_>) -> Vec<Mark> {
        self.entries.iter().map(|entry| entry.mark(source)).collect()
    }
}

fn shown(marks: &[Mark], shape: &Option<Shape>) -> String {
    let marks: Vec<String> = marks.iter().map(Mark::to_string).collect();
    let rows: Vec<String> = match shape {
        Some(shape) => {
            shape.iter().map(|row| row.iter().map(|&cell| &*marks[cell]).collect::<Vec<_>>().join(" ")).collect()
        }
        None => marks.chunks(marks.len().isqrt()).map(|row| row.join(" ")).collect(),
    };
    format!("`{}`", shortened(&rows.join(" / "), 120))
}

fn drawn(table: &Rows, shape: &Shape, margins: bool) -> Vec<Reading> {
    let note = (table.len() > shape.len()).then(|| phrase!("note-margins"));
    as_drawn(table, shape, margins).into_iter().map(|entries| Reading { entries, note: note.clone() }).collect()
}

/// Rows that have the drawing's own shape are that. Only others may be the drawing turned, or else values in cell order.
fn on_figure(tables: &[Rows], margins: bool, figure: &Figure, clues: &[Option<Number>]) -> Vec<Reading> {
    let cells = figure.names.len();
    let shapes: Vec<Shape> =
        figure.rows().into_iter().filter(|rows| rows.len() > 1).chain([vec![(0..cells).collect()]]).collect();
    let mut readings = Vec::new();
    let mut in_order = Vec::new();
    for table in tables {
        readings.extend(shapes.iter().flat_map(|shape| drawn(table, shape, margins)));
        match in_cell_order(table, cells) {
            Some(rows) if are_lines(&rows, figure) => readings.push(Reading { entries: rows.concat(), note: None }),
            Some(rows) => in_order.push(Reading { entries: rows.concat(), note: Some(phrase!("note-cell-order")) }),
            None => {}
        }
    }
    if readings.is_empty() {
        let turns = turned_drawings(figure);
        for table in tables
            .iter()
            .flat_map(|table| [in_cell_order(table, cells).unwrap_or_default(), without(table, Entry::is_blank)])
        {
            readings.extend(turned(&table, &turns, figure, clues));
        }
    }
    if readings.is_empty() { in_order } else { readings }
}

/// One reading for each puzzle that the turns make. Those that a symmetry of the lines joins make the same.
fn turned(table: &Rows, turns: &[(Phrase, Shape)], figure: &Figure, clues: &[Option<Number>]) -> Vec<Reading> {
    let fit = |(note, shape): &(Phrase, Shape)| {
        Some((Reading { entries: exactly(table, shape)?, note: Some(note.clone()) }, shape.concat()))
    };
    let mut fits: Vec<(Reading, Vec<usize>)> = turns.iter().filter_map(fit).collect();
    let changes = |(entry, clue): &(&Entry, &Option<Number>)| clue.is_some() && entry.holds.value() != **clue;
    fits.sort_by_cached_key(|(reading, _)| reading.entries.iter().zip(clues).filter(changes).count());
    let best = fits.first().map(|(_, order)| order.clone()).unwrap_or_default();
    let is_another = |order: &Vec<usize>| {
        *order == best || !figure.is_symmetry(best.iter().copied().zip(order.iter().copied()).collect())
    };
    fits.into_iter().filter(|(_, order)| is_another(order)).map(|(reading, _)| reading).collect()
}

/// Taken in cell order, is each row one of the figure's lines, as when a cube's layers stand one under another?
fn are_lines(rows: &Rows, figure: &Figure) -> bool {
    let mut first = 0;
    rows.iter().filter(|row| !row.is_empty()).all(|row| {
        let cells = first..first + row.len();
        first = cells.end;
        figure.lines_at[cells.start].iter().any(|&line| figure.lines[line].iter().copied().eq(cells.clone()))
    })
}

pub(crate) fn miscounted(values: usize, figure: &Figure) -> Failure {
    let (values, count) = (phrase!("values", count = values), figure.names.len());
    match figure.rows().filter(|rows| (2..=20).contains(&rows.len())) {
        Some(rows) => {
            failure!(Invalid, "grid-miscounted-rows", values, count, lengths = all_of(rows.iter().map(Vec::len)))
        }
        None => failure!(Invalid, "grid-miscounted", values, count),
    }
}
