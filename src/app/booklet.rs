//! A booklet's text: its sheets, changes to it, and its files.

use crate::failure::Failure;
use crate::jobs::{Booklet, Bound, Format, Order};
use crate::language::phrase;
use crate::puzzle::Language;
use crate::render::Options;
use crate::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::handout::{self, Seeded};

const NAME: &str = "booklet.toml";

#[derive(Deserialize)]
pub(crate) struct BookletJob {
    text: String,
    /// For a booklet that has none.
    seed: String,
    change: Option<Change>,
    /// Just this week is printed, or just the sheet with this index is shown.
    week: Option<String>,
    sheet: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    /// A sheet to put at the end.
    Added {
        order: Box<Seeded>,
        week: Option<u32>,
        group: Option<String>,
    },
    /// The indexes of the sheets to keep, in their new order.
    Kept(Vec<usize>),
    Title(String),
}

fn read(text: &str, language: Language) -> Result<Booklet, Failure> {
    Booklet::read(NAME, text.as_bytes(), language)
}

/// A page cannot open the puzzle files that a booklet names.
fn no_files(language: Language) -> impl Fn(&str) -> Result<Vec<u8>, String> {
    move |name| Err(phrase!("booklet-no-files", name).text(language))
}

impl BookletJob {
    /// The text with its change and a seed, and what it then holds. A sheet that could not be printed is not added.
    pub(crate) fn outline(self, language: Language, control: &Control) -> Result<Value, Failure> {
        let seeded = read(&self.text, language)?.with_seed(crate::app::seed(&self.seed, u64::MAX, language)?);
        let booklet = read(&seeded, language)?;
        let text = match self.change {
            Some(Change::Added { order, week, group }) => {
                let (mut order, puzzles) = order.checked(language, control)?;
                (order.options.week, order.options.group) = (week, group);
                let text = booklet.with_sheet(&order, &puzzles);
                read(&text, language)?.check(Format::Pdf, &no_files(language))?;
                text
            }
            Some(Change::Kept(kept)) => booklet.rearranged(&kept),
            Some(Change::Title(title)) => booklet.with_title(&title),
            None => seeded,
        };
        let booklet = read(&text, language)?;
        let sheets: Vec<Value> = booklet.outline().map(|(order, own)| described(&order, own)).collect();
        Ok(json!({ "text": text, "title": booklet.title, "sheets": sheets }))
    }

    /// One that falls short is refused, since nobody has seen its pages.
    fn bound(&self, format: Format, language: Language, control: &Control) -> Result<Bound, Failure> {
        let mut booklet = read(&self.text, language)?.only(self.week.as_deref(), &[])?;
        if let Some(index) = self.sheet {
            booklet = booklet.only_sheet(index);
        }
        let seed = booklet.seed.map_or_else(|| crate::app::seed(&self.seed, u64::MAX, language), Ok)?;
        let bound = booklet.make(seed, &Options::default(), Some(format), &no_files(language), control)?;
        bound.shortfall.clone().map_or(Ok(bound), Err)
    }

    pub(crate) fn file(&self, format: Format, language: Language, control: &Control) -> Result<Vec<u8>, Failure> {
        self.bound(format, language, control)?.file(format, control)
    }

    pub(crate) fn preview(&self, language: Language, control: &Control) -> Result<Value, Failure> {
        handout::preview(&self.bound(Format::Pdf, language, control)?.sheets[0].1, control)
    }
}

/// What tells a sheet from the others in a list.
fn described(order: &Order, own_puzzles: usize) -> Value {
    let (options, source) = (&order.options, &order.sources[0]);
    let figures: Vec<&str> = order.sources.iter().map(|source| source.figure.as_str()).collect();
    json!({ "week": options.week, "group": options.group, "title": options.title, "figures": figures, "order": order,
        "isPlanned": order.is_planned(), "ownPuzzles": own_puzzles, "times": source.times, "numbers": source.numbers,
        "clues": source.clues, "lang": source.lang.code(), "unit": options.unit, "large": options.large })
}
