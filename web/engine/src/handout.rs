//! A handout's preview, its files, and the code for a pupils' link.

use number_wheel::internal::handout_title;
use number_wheel::jobs::{Failure, Format, Front, Made, Order};
use number_wheel::language::phrase;
use number_wheel::puzzle::{Language, Spec};
use number_wheel::render::{Options, svg};
use number_wheel::search::Control;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

/// The preview shows this many pages at the start, and as many at the end, where the key is.
const END_PAGES: usize = 6;
/// A longer link has a code too fine for a camera across a classroom.
const MAX_CODED: usize = 1000;

#[derive(Deserialize)]
pub struct Seeded {
    seed: String,
    #[serde(flatten)]
    order: Order,
}

impl Seeded {
    pub fn make(mut self, language: Language, control: &Control) -> Result<Made, Failure> {
        self.order.seed = crate::seed(&self.seed, u64::MAX, language)?;
        self.order.sources.iter_mut().for_each(|source| source.lang = language);
        let made = self.order.make(Front::Controls, None, control)?;
        match made.shortfall {
            Some(shortfall) if made.puzzles.is_empty() => Err(shortfall),
            _ => Ok(made),
        }
    }

    pub fn can_work(self, control: &Control) -> bool {
        self.order.check(Front::Controls, control).is_ok()
    }

    /// One of all its puzzles, as SVG.
    pub fn picture(
        self,
        index: usize,
        is_solved: bool,
        language: Language,
        control: &Control,
    ) -> Result<Vec<u8>, Failure> {
        let sheet_language = self.order.sheet_lang.unwrap_or(language);
        let made = self.make(language, control)?;
        let dealt = made.puzzles.get(index).ok_or_else(|| no_such_puzzle(index + 1, language))?;
        let puzzle = Spec::from(&dealt.puzzle).language(sheet_language).build()?;
        let picture = svg(&puzzle, is_solved.then_some(&dealt.solution), &Options::default());
        Ok(picture.map_err(|error| Failure::Refused(error.to_string()))?.into_bytes())
    }
}

fn no_such_puzzle(number: usize, language: Language) -> Failure {
    Failure::Refused(phrase!("told-no-puzzle", number).text(language))
}

pub fn preview(made: &Made, control: &Control) -> Result<Value, Failure> {
    let mut pages = made.pages(control)?;
    let page_count = pages.len();
    if page_count > 2 * END_PAGES {
        pages.drain(END_PAGES..page_count - END_PAGES);
    }
    let notes: Vec<String> = made.shortfall.iter().map(Failure::to_string).chain(made.notes.clone()).collect();
    let sheets: Vec<Value> =
        made.sheets().into_iter().map(|(name, puzzles)| json!({ "name": name, "puzzles": puzzles.len() })).collect();
    Ok(json!({ "pages": pages, "pageCount": page_count, "title": handout_title(made), "sheets": sheets, "notes": notes,
        "command": made.command(Format::Pdf) }))
}

pub fn file(mut made: Made, format: Format, sheet: Option<usize>, control: &Control) -> Result<Vec<u8>, Failure> {
    if let Some(number) = sheet {
        let puzzles = made.sheets().get(number.wrapping_sub(1)).map(|(_, puzzles)| puzzles.to_vec());
        made.puzzles = puzzles.ok_or_else(|| no_such_puzzle(number, made.tasks[0].puzzle().language()))?;
    }
    made.file(format, control)
}

/// A link's QR code as SVG, unless it is too long.
pub fn code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok().filter(|_| link.len() <= MAX_CODED)?;
    Some(code.render::<qrcode::render::svg::Color<'_>>().build())
}
