//! Tables for a spreadsheet, in which people's text stays text.

use std::path::Path;

use crate::encoding::printable;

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
    const IN_MEMORY: &str = "rows of one length can be written to memory";
    let mut table = csv::Writer::from_writer(Vec::new());
    for record in records {
        table.write_record(record).expect(IN_MEMORY);
    }
    let text = String::from_utf8_lossy(&table.into_inner().expect(IN_MEMORY)).into_owned();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
