//! A handout's preview, its files, and the code for a pupils' link.

use crate::failure::{Failure, failure};
use crate::jobs::{Format, Front, Made, Order};
use crate::jobs::{handout_picture, handout_title, pupils_names};
use crate::puzzle::Language;
use crate::search::Control;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

/// The preview shows this many pages at the start, and as many at the end, where the key is.
const END_PAGES: usize = 6;
/// A longer link has a code too fine for a camera across a classroom.
const MAX_CODED: usize = 1000;

#[derive(Deserialize)]
pub(crate) struct Seeded {
    seed: String,
    /// A teacher's own, in place of any that would be dealt.
    #[serde(default)]
    puzzles: Vec<String>,
    #[serde(flatten)]
    order: Order,
}

impl Seeded {
    fn order(&self, language: Language) -> Result<Order, Failure> {
        let mut order = Order { seed: crate::app::seed(&self.seed, u64::MAX, language)?, ..self.order.clone() };
        order.sources.iter_mut().for_each(|source| source.lang = language);
        Ok(order)
    }

    fn made(&self, language: Language, control: &Control) -> Result<Made, Failure> {
        let order = self.order(language)?;
        if self.puzzles.is_empty() {
            order.make(Front::Controls, None, control)
        } else {
            order.make_own(&self.puzzles, Front::Controls, control)
        }
    }

    /// The order and its own puzzles, if they give a whole worksheet.
    pub(crate) fn checked(self, language: Language, control: &Control) -> Result<(Order, Vec<String>), Failure> {
        let made = self.made(language, control)?;
        made.shortfall.clone().map_or_else(|| made.pages(control), Err)?;
        Ok((self.order(language)?, self.puzzles))
    }

    pub(crate) fn make(self, language: Language, control: &Control) -> Result<Made, Failure> {
        let made = self.made(language, control)?;
        match made.shortfall {
            Some(shortfall) if made.puzzles.is_empty() => Err(shortfall),
            _ => Ok(made),
        }
    }

    pub(crate) fn can_work(self, control: &Control) -> bool {
        self.order.check(Front::Controls, control).is_ok()
    }

    /// One of all its puzzles, as SVG.
    pub(crate) fn picture(
        self,
        index: usize,
        is_solved: bool,
        language: Language,
        control: &Control,
    ) -> Result<Vec<u8>, Failure> {
        let made = self.make(language, control)?;
        let dealt = made.puzzles.get(index).ok_or_else(|| no_such_puzzle(index + 1, language))?;
        Ok(handout_picture(&made, dealt, is_solved)?.into_bytes())
    }
}

fn no_such_puzzle(number: usize, language: Language) -> Failure {
    failure!(Refused, "told-no-puzzle", number).in_language(language)
}

pub(crate) fn preview(made: &Made, control: &Control) -> Result<Value, Failure> {
    let mut pages = made.pages(control)?;
    let page_count = pages.len();
    if page_count > 2 * END_PAGES {
        pages.drain(END_PAGES..page_count - END_PAGES);
    }
    let notes: Vec<String> = made.shortfall.iter().map(Failure::to_string).chain(made.notes.clone()).collect();
    let mut sheets = Vec::new();
    for ((name, puzzles), pupils_name) in made.sheets().into_iter().zip(pupils_names(made)) {
        sheets.push(json!({ "name": name, "pupilsName": pupils_name, "puzzles": puzzles.len() }));
    }
    Ok(json!({ "pages": pages, "pageCount": page_count, "title": handout_title(made), "sheets": sheets, "notes": notes,
        "command": made.command(Format::Pdf) }))
}

pub(crate) fn file(
    mut made: Made,
    format: Format,
    sheet: Option<usize>,
    control: &Control,
) -> Result<Vec<u8>, Failure> {
    if let Some(number) = sheet {
        let puzzles = made.sheets().get(number.wrapping_sub(1)).map(|(_, puzzles)| puzzles.to_vec());
        made.puzzles = puzzles.ok_or_else(|| no_such_puzzle(number, made.tasks[0].puzzle().language()))?;
    }
    made.file(format, control)
}

/// A link's QR code as SVG, unless it is too long.
pub(crate) fn code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok().filter(|_| link.len() <= MAX_CODED)?;
    Some(code.render::<qrcode::render::svg::Color<'_>>().build())
}
