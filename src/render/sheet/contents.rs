//! A booklet's page of contents, for the teacher.

use super::Sheet;
use super::print::Print;
use super::writer::{LEADING, MARGIN, Writer};
use crate::failure::Failure;
use crate::language::phrase;
use crate::render::scene::Type;

const TEXT: Type = Type::plain(3.6);
/// The room for a page's number.
const NUMBERS: f64 = 14.0;

/// The pages are laid out once to no end, to learn where each sheet starts.
pub(super) fn write(writer: &mut Writer<'_>, sheets: &[Sheet<'_>], title: &str) -> Result<(), Failure> {
    let mut discard = |_, _| Ok(());
    let mut trial = Writer::new(writer.fonts, &mut discard);
    let mut rows = Vec::new();
    for sheet in sheets {
        for (start, sections) in sheet.write_puzzles(&mut trial)?.0.iter().zip(&sheet.versions) {
            let mut parts = vec![sheet.full_title()];
            parts.extend(sections[0].exercises[0].sheet_name(sheet.options));
            parts.extend(sheet.options.large.then(|| sheets[0].first.say(&phrase!("sheet-large"))));
            rows.push((parts.join(" · "), start.page + 1));
        }
    }
    let before = trial.pages;
    list(&mut trial, &sheets[0], title, &rows, 0)?;
    list(writer, &sheets[0], title, &rows, trial.pages - before)
}

/// Each page comes so many later.
fn list(
    writer: &mut Writer<'_>,
    first: &Sheet<'_>,
    title: &str,
    rows: &[(String, usize)],
    later: usize,
) -> Result<(), Failure> {
    writer.set_paper(first.options.paper, Print::default());
    writer.paragraph(&first.first.say(&phrase!("sheet-contents", title)), 0.0, Type::bold(6.0))?;
    writer.y += 3.0;
    for (text, page) in rows {
        writer.paragraph(text, NUMBERS, TEXT)?;
        writer.text(
            (page + later).to_string(),
            MARGIN,
            writer.y - (LEADING / 2.0 - 0.375) * TEXT.size,
            Type::bold(TEXT.size),
        );
        writer.y += 1.0;
    }
    writer.end_page()
}
