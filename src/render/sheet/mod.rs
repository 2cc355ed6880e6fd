//! A printable worksheet: pages of puzzles, and then the answer key.

mod fonts;
mod key;
mod pdf;
mod puzzles;
mod writer;

use super::layout::Layout;
use super::{Options, RenderError, words};
use crate::puzzle::Puzzle;
use crate::search::{Control, SolveError, another, solve, with_extreme_sum};

/// The licence notice of DejaVu Sans, the font that the program holds and that worksheets embed.
pub const FONT_LICENCE: &str = include_str!("../../../licenses/DejaVu.txt");

/// What all the pages of a worksheet share.
struct Sheet<'a> {
    layout: Layout,
    title: String,
    /// The words for "Name", "Date", "Sum" and "Answers".
    labels: [String; 4],
    names: bool,
    options: &'a Options,
    control: &'a Control,
}

/// A PDF of some puzzles of one figure. A lone puzzle with several solutions gets several blank copies.
pub fn worksheet(puzzles: &[Puzzle], options: &Options, control: &Control) -> Result<Vec<u8>, RenderError> {
    let layout = Layout::shared(puzzles)?;
    let labels = match &options.labels {
        Some(labels) => labels.each_ref().map(|label| words::cleaned(label)),
        None => ["Name", "Date", "Sum", "Answers"].map(str::to_owned),
    };
    let sheet = Sheet {
        layout,
        title: words::title(&puzzles[0], options),
        labels,
        names: options.names || options.steps,
        options,
        control,
    };
    let is_open = puzzles.len() == 1
        && match is_open(&puzzles[0], control) {
            Err(SolveError::NoSolution(_)) if options.no_key => false,
            is_open => is_open?,
        };
    let fonts = fonts::Fonts::new()?;
    let mut writer = writer::Writer::new(&sheet.title, options, &fonts);
    sheet.write_puzzles(&mut writer, puzzles, is_open)?;
    if !options.no_key {
        sheet.write_key(&mut writer, puzzles, is_open)?;
    }
    writer.finish()
}

fn is_open(puzzle: &Puzzle, control: &Control) -> Result<bool, SolveError> {
    let puzzle = with_extreme_sum(puzzle, control)?;
    Ok(another(&puzzle, &solve(&puzzle, None, control)?.units, control)?.is_some())
}
