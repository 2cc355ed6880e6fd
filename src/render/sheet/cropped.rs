//! A figure alone on a page of its own size, to put in a document.

use super::fonts::Fonts;
use super::pdf::Pdf;
use crate::puzzle::{Point, Puzzle};
use crate::render::layout::Layout;
use crate::render::placed::{CROPPED, Placed, figure_size, for_print};
use crate::render::scene::{Mark, Role};
use crate::render::{Options, RenderError, words};
use crate::search::Solution;

/// The width of a cell, in millimetres.
const UNIT: f64 = 12.0;

pub(crate) fn cropped_pdf(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    options: &Options,
) -> Result<Vec<u8>, RenderError> {
    let (layout, fonts) = (Layout::new(puzzle)?, Fonts::new()?);
    let (puzzle, values) = &for_print(puzzle, solution)?;
    let ((across, down), margin) = (figure_size(&layout, puzzle), CROPPED * UNIT);
    let placed = Placed { layout: &layout, corner: Point::new(margin, margin), unit: UNIT };
    let size = (across * UNIT + 2.0 * margin, down * UNIT + 2.0 * margin);
    let mut pdf = Pdf::new(
        &words::title([puzzle], options),
        puzzle.language,
        Some(words::cleaned(&options.small_print)),
        size,
        &fonts,
    );
    let mut marks = vec![Mark::Start(Role::Figure(words::spoken(puzzle, values.as_deref())))];
    marks.extend(placed.figure(puzzle, values.as_deref(), options.names));
    pdf.add_page(&fonts.set(marks)?)?;
    pdf.finish()
}
