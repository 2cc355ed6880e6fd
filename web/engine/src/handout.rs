//! A handout's preview, and one of its puzzles as a picture.

use number_wheel::jobs::{Failure, Format, Front, Made, Order};
use number_wheel::language::phrase;
use number_wheel::render::{Options, svg};
use number_wheel::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};

/// The preview shows this many pages at the start, and as many at the end, where the key is.
const END_PAGES: usize = 6;

#[derive(Deserialize)]
pub struct Seeded {
    seed: String,
    #[serde(flatten)]
    order: Order,
}

impl Seeded {
    pub fn make(mut self, control: &Control) -> Result<Made, Failure> {
        self.order.seed = crate::seed(&self.seed, u64::MAX)?;
        let made = self.order.make(Front::Controls, None, control)?;
        match made.shortfall {
            Some(shortfall) if made.puzzles.is_empty() => Err(shortfall),
            _ => Ok(made),
        }
    }
}

pub fn preview(made: Made, control: &Control) -> Result<Value, Failure> {
    let mut pages = made.pages(control)?;
    let page_count = pages.len();
    if page_count > 2 * END_PAGES {
        pages.drain(END_PAGES..page_count - END_PAGES);
    }
    let notes: Vec<String> = made.shortfall.iter().map(Failure::to_string).chain(made.notes.clone()).collect();
    Ok(json!({ "pages": pages, "pageCount": page_count, "puzzles": made.puzzles.len(), "notes": notes,
        "command": made.command(Format::Pdf) }))
}

/// The puzzles are numbered from 1.
pub fn picture(made: &Made, number: usize, is_solved: bool) -> Result<Vec<u8>, Failure> {
    let Some(dealt) = made.puzzles.get(number.wrapping_sub(1)) else {
        return Err(Failure::Refused(phrase!("told-no-puzzle", number).to_string()));
    };
    Ok(svg(&dealt.puzzle, is_solved.then_some(&dealt.solution), &Options::default())?.into_bytes())
}
