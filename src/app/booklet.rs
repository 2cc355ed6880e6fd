//! A booklet's text: its sheets, changes to it, and its files.

use crate::failure::Failure;
use crate::jobs::Booklet;
use crate::jobs::Format;
use crate::language::phrase;
use crate::puzzle::Language;
use crate::render::Options;
use crate::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::handout::Seeded;

const NAME: &str = "booklet.toml";

#[derive(Deserialize)]
pub(crate) struct BookletChange {
    text: String,
    /// A sheet to put at the end.
    added: Option<Seeded>,
    /// The indexes of the sheets to keep, in their new order.
    kept: Option<Vec<usize>>,
}

impl BookletChange {
    /// The new text, and its sheets' titles.
    pub(crate) fn apply(self, language: Language, control: &Control) -> Result<Value, Failure> {
        let booklet = Booklet::read(NAME, self.text.as_bytes(), language)?;
        let text = match (self.added, self.kept) {
            (Some(added), _) => booklet.with_sheet(&added.checked(language, control)?),
            (None, Some(kept)) => booklet.rearranged(&kept),
            (None, None) => self.text,
        };
        Ok(json!({ "titles": Booklet::read(NAME, text.as_bytes(), language)?.titles(), "text": text }))
    }
}

/// The seed serves a booklet that has none. One that falls short is refused, since nobody has seen its pages.
pub(crate) fn file(
    text: &str,
    seed: u64,
    format: Format,
    language: Language,
    control: &Control,
) -> Result<Vec<u8>, Failure> {
    let booklet = Booklet::read(NAME, text.as_bytes(), language)?;
    let open = |name: &str| Err(phrase!("booklet-no-files", name).text(language));
    let bound = booklet.make(booklet.seed.unwrap_or(seed), &Options::default(), Some(format), &open, control)?;
    bound.shortfall.clone().map_or_else(|| bound.file(format, control), Err)
}
