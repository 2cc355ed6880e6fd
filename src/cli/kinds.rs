//! Is a file that is already there of the kind that we are about to write? Only such a file may be replaced.

use std::io::Cursor;

use crate::encoding::decoded;
use crate::jobs::Format;
use crate::marking::marks::is_feedback;
use crate::marking::outputs::Report;
use crate::puzzle::Spec;
use crate::spreadsheet;

fn has(contents: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(contents).contains(text)
}

pub(crate) fn is_format(format: Format, contents: &[u8]) -> bool {
    match format {
        Format::Pdf => contents.starts_with(b"%PDF"),
        Format::Html => has(contents, r#"id="puzzles""#) && !has(contents, r#"id="catalogue""#),
        Format::Svg => has(contents, "<svg"),
        Format::Toml => Spec::read(contents).is_ok(),
    }
}

/// Our table of outputs or of programs.
pub(crate) fn is_table(contents: &[u8]) -> bool {
    let rows = spreadsheet::read(contents).unwrap_or_default();
    rows.first().is_some_and(|headings| headings.iter().take(Report::COLUMNS.len()).eq(Report::COLUMNS))
}

pub(crate) fn is_review(contents: &[u8]) -> bool {
    has(contents, "<title>Number wheel: marks to review</title>")
}

pub(crate) fn is_feedback_text(contents: &[u8]) -> bool {
    decoded(contents).is_ok_and(|text| is_feedback(&text))
}

pub(crate) fn is_feedback_zip(contents: &[u8]) -> bool {
    let Ok(zip) = zip::ZipArchive::new(Cursor::new(contents)) else { return false };
    zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with("feedback.txt")))
}
