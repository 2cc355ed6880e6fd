//! A figure alone on a page of its own size, to put in a document.

use super::fonts::Fonts;
use super::pdf::Pdf;
use super::print::LARGE;
use crate::failure::Failure;
use crate::puzzle::{Point, Puzzle};
use crate::render::layout::Layout;
use crate::render::placed::{CROPPED, Placed, figure_size, for_print};
use crate::render::scene::{Mark, Role};
use crate::render::{Options, words};
use crate::search::Solution;

/// The width of a cell, in millimetres.
const UNIT: f64 = 12.0;

pub(crate) fn cropped_pdf(puzzle: &Puzzle, solution: Option<&Solution>, options: &Options) -> Result<Vec<u8>, Failure> {
    let (layout, fonts) = (Layout::new(puzzle)?, Fonts::new()?);
    let (puzzle, filled) = &for_print(puzzle, solution, options)?;
    let values = filled.as_ref().map(|filled| &filled.cells[..]);
    let usual = Placed { layout: &layout, corner: Point::new(0.0, 0.0), unit: UNIT };
    let unit = usual.unit_for(LARGE, puzzle, values, options.into());
    let (across, down) = figure_size(&layout, puzzle);
    let margin = CROPPED * unit;
    let placed = Placed { layout: &layout, corner: Point::new(margin, margin), unit };
    let size = (across * unit + 2.0 * margin, down * unit + 2.0 * margin);
    let mut pdf = Pdf::new(&words::title([puzzle], options), puzzle.language, Some(options.metadata()), &fonts);
    let mut marks = vec![Mark::Start(Role::Figure(words::spoken(puzzle, values)))];
    marks.extend(placed.figure(puzzle, values, options.into()));
    pdf.add_page(size, marks)?;
    pdf.finish()
}
