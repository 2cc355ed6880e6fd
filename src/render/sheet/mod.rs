//! A printable worksheet: pages of puzzles, and then the answer key.

mod fonts;
mod key;
mod pdf;
mod puzzles;
mod writer;

use super::answers::if_in_time;
use super::layout::Layout;
use super::{Options, RenderError, words};
use crate::puzzle::Puzzle;
use crate::search::{Control, Solution, SolveError, Stopped, another, solve};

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
    /// For laying out what has been found.
    untimed: Control,
}

impl<'a> Sheet<'a> {
    fn new(puzzles: &[Puzzle], options: &'a Options, control: &'a Control) -> Result<Self, RenderError> {
        let layout = Layout::shared(puzzles)?;
        let labels = match &options.labels {
            Some(labels) => labels.each_ref().map(|label| words::cleaned(label)),
            None => ["Name", "Date", "Sum", "Answers"].map(str::to_owned),
        };
        let (title, names) = (words::title(&puzzles[0], options), options.names || options.steps);
        Ok(Self { layout, title, labels, names, options, control, untimed: control.untimed() })
    }
}

/// Fails if [`worksheet`] would fail on puzzles like this one, whatever their clues. It does no search.
pub fn check_worksheet(puzzle: &Puzzle, options: &Options) -> Result<(), RenderError> {
    let (puzzles, control, fonts) = (std::slice::from_ref(puzzle), Control::default(), fonts::Fonts::new()?);
    let sheet = Sheet::new(puzzles, options, &control)?;
    let mut writer = writer::Writer::new(&sheet.title, options, &fonts);
    sheet.write_puzzles(&mut writer, puzzles, false)?;
    if !options.no_key {
        sheet.write_key_heading(&mut writer)?;
        writer.paragraph(&sheet.labels[2], 0.0, key::TEXT)?;
    }
    writer.end_page()
}

/// A PDF of some puzzles of one figure. A lone puzzle with several solutions gets several blank copies.
///
/// Once it has a solution of each, the time limit only leaves out further solutions, their count and the reasoning.
pub fn worksheet(puzzles: &[Puzzle], options: &Options, control: &Control) -> Result<Vec<u8>, RenderError> {
    let (sheet, fonts) = (Sheet::new(puzzles, options, control)?, fonts::Fonts::new()?);
    let solved = if options.no_key && puzzles.len() > 1 { &[] } else { puzzles };
    let solutions = match solved.iter().map(|puzzle| solve(puzzle, None, control)).collect() {
        Err(SolveError::NoSolution(_) | SolveError::Undecided(Stopped::TimeLimit)) if options.no_key => Vec::new(),
        solutions => solutions?,
    };
    let is_open = match (puzzles, &solutions[..]) {
        ([puzzle], [solution]) => may_have_others(puzzle, solution, control)?,
        _ => false,
    };
    let mut writer = writer::Writer::new(&sheet.title, options, &fonts);
    sheet.write_puzzles(&mut writer, puzzles, is_open)?;
    if !options.no_key {
        sheet.write_key(&mut writer, puzzles.iter().zip(solutions).collect(), is_open)?;
    }
    writer.finish()
}

fn may_have_others(puzzle: &Puzzle, solution: &Solution, control: &Control) -> Result<bool, Stopped> {
    let other = if_in_time(another(&solution.settling(puzzle), &solution.units, control))?;
    Ok(other != Some(None))
}
