//! Tables for a spreadsheet, in which people's text stays text.

use std::path::Path;

use crate::encoding::{decoded, printable};
use crate::failure::Failure;

/// The headings are among so many rows, since a title may stand above them.
pub(crate) const HEADING_ROWS: usize = 5;

/// What a field holds, which decides what a spreadsheet might take it for and how it can be marked.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    /// A cell's name, which may be a number and has no `=` or `+`.
    CellName,
    /// A file's path, which `./` marks and leaves the same path.
    Path,
    /// Any other words.
    Words,
}

/// Text on one line, marked where a spreadsheet would take it for a formula, a number or a date.
pub(crate) fn as_text(text: &str, field: Field) -> String {
    let starts_with_letter = text.starts_with(char::is_alphabetic);
    let (is_safe, mark) = match field {
        Field::CellName => (!text.starts_with(['-', '@']), "'"),
        Field::Words => (starts_with_letter || text.is_empty(), "'"),
        Field::Path => {
            let is_anchored = Path::new(text).is_absolute() || text.starts_with("./") || text.starts_with("../");
            let is_no_date = text.contains(['.', '/', '\\']) && !text.ends_with(char::is_numeric);
            (is_anchored || (starts_with_letter && is_no_date), "./")
        }
    };
    format!("{}{}", if is_safe { "" } else { mark }, printable(text))
}

/// Rows as CSV. Excel takes it for UTF-8 only after a byte order mark, so it has one if it needs it.
pub(crate) fn csv(records: impl IntoIterator<Item = Vec<String>>) -> String {
    csv_quoted(csv::QuoteStyle::Necessary, records)
}

/// Rows as CSV, with quotes in this style.
pub(crate) fn csv_quoted(style: csv::QuoteStyle, records: impl IntoIterator<Item = Vec<String>>) -> String {
    const IN_MEMORY: &str = "rows of one length can be written to memory";
    let mut table = csv::WriterBuilder::new().quote_style(style).from_writer(Vec::new());
    for record in records {
        table.write_record(record).expect(IN_MEMORY);
    }
    let text = String::from_utf8_lossy(&table.into_inner().expect(IN_MEMORY)).into_owned();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// The rows of a table that was saved with commas, semicolons or tabs.
pub(crate) fn read(contents: &[u8]) -> Result<Vec<Vec<String>>, Failure> {
    let text = decoded(contents).map_err(|_| Failure::refused("it is not text; save it as CSV"))?;
    let rows_by = |delimiter: u8| {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        reader.into_records().map(|record| Ok(record?.iter().map(str::to_owned).collect::<Vec<_>>()))
    };
    // The true delimiter parts the headings, wherever they are among the first rows. A tie goes to the comma.
    let width = |&delimiter: &u8| rows_by(delimiter).take(HEADING_ROWS).flatten().map(|row| row.len()).max();
    let delimiter = [b'\t', b';', b','].into_iter().max_by_key(width).unwrap_or(b',');
    rows_by(delimiter).collect::<csv::Result<_>>().map_err(Failure::refused)
}

/// A field with no spaces round it, which is empty if its row ends before it.
pub(crate) fn field(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", |field| field.trim())
}

/// The column with this heading, in any case.
pub(crate) fn column(headings: &[String], wanted: &str) -> Option<usize> {
    headings.iter().position(|heading| heading.trim().to_lowercase() == wanted.to_lowercase())
}

/// A number with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
