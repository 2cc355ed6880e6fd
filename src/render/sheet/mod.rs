//! A printable worksheet: pages of puzzles, and then the answer key.

mod boxes;
mod cropped;
mod fonts;
mod key;
mod pdf;
mod puzzles;
mod strip;
mod writer;

use super::answers::if_in_time;
use super::layout::Layout;
use super::scene::Mark;
use super::{Exercise, Options, RenderError, svg, words};
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::search::{Control, Solution, SolveError, Stopped, has_another, needs_positives, solve};
pub(crate) use cropped::cropped_pdf;
use fonts::Fonts;
use pdf::Pdf;
use writer::{TakePage, Writer, size_of};

/// The licence notice of DejaVu Sans, the font that the program holds and that worksheets embed.
pub const FONT_LICENCE: &str = include_str!("../../../licenses/DejaVu.txt");

/// What all the pages of a worksheet share.
struct Sheet<'a> {
    /// The sheet is in this puzzle's language.
    first: &'a Puzzle,
    title: String,
    /// The words for "Name", "Date", "Sum" and "Answers".
    labels: [String; 4],
    names: bool,
    /// The sections of each pupil's sheet: a version, or one level of it.
    versions: Vec<Vec<Section<'a>>>,
    options: &'a Options,
    control: &'a Control,
    /// For laying out what has been found.
    untimed: Control,
}

/// Exercises in a row that have one figure.
struct Section<'a> {
    layout: Layout,
    exercises: &'a [Exercise],
    /// The number of the first, which starts from 1 in each version.
    first_number: usize,
}

impl<'a> Sheet<'a> {
    fn new(exercises: &'a [Exercise], options: &'a Options, control: &'a Control) -> Result<Self, RenderError> {
        let is_alike = |a: &Exercise, b: &Exercise| {
            let rule = |puzzle: &Puzzle| (puzzle.takes_any_number(), puzzle.times, needs_positives(puzzle));
            a.puzzle.figure.is_like(&b.puzzle.figure) && rule(&a.puzzle) == rule(&b.puzzle)
        };
        let mut versions = Vec::new();
        for version in exercises.chunk_by(|a, b| a.sheet() == b.sheet()) {
            let mut sections = Vec::new();
            let mut first_number = 1;
            for exercises in version.chunk_by(is_alike) {
                sections.push(Section { layout: Layout::new(&exercises[0].puzzle)?, exercises, first_number });
                first_number += exercises.len();
            }
            versions.push(sections);
        }
        let first = &exercises[0].puzzle;
        let labels = match &options.labels {
            Some(labels) => labels.each_ref().map(|label| words::cleaned(label)),
            None => {
                let usual =
                    [phrase!("label-name"), phrase!("label-date"), phrase!("label-sum"), phrase!("label-answers")];
                usual.map(|label| first.say(&label))
            }
        };
        let title = words::title(exercises.iter().map(|exercise| &exercise.puzzle), options);
        Ok(Self {
            first,
            title,
            labels,
            names: options.names || options.steps,
            versions,
            options,
            control,
            untimed: control.untimed(),
        })
    }
}

/// Fails if [`handout_sheet`] would fail on puzzles like this one, whatever their clues. It does no search.
pub fn check_worksheet(puzzle: &Puzzle, options: &Options) -> Result<(), RenderError> {
    let exercises = [puzzle.for_print().into()];
    let control = Control::default();
    let fonts = Fonts::new()?;
    let sheet = Sheet::new(&exercises, options, &control)?;
    let mut check_page = |marks| fonts.set(marks).map(drop);
    let mut writer = Writer::new(options.paper, &fonts, &mut check_page);
    sheet.write_puzzles(&mut writer, false)?;
    if !options.no_key {
        sheet.write_key_heading(&mut writer)?;
        writer.paragraph(&sheet.labels[2], 0.0, key::TEXT)?;
    }
    writer.end_page()
}

/// A PDF of some puzzles.
#[deprecated = "use `handout_sheet`; a puzzle converts into an `Exercise`"]
pub fn worksheet(puzzles: &[Puzzle], options: &Options, control: &Control) -> Result<Vec<u8>, RenderError> {
    handout_sheet(&Exercise::all(puzzles), options, control)
}

/// A PDF of some puzzles. A lone puzzle with several solutions gets several blank copies. Each version and level starts
/// on a new page, and the keys come after them all.
///
/// Once it has a solution of each, the time limit only leaves out further solutions, their count and the reasoning.
pub fn handout_sheet(exercises: &[Exercise], options: &Options, control: &Control) -> Result<Vec<u8>, RenderError> {
    exercises.first().ok_or(RenderError::MixedFigures)?;
    let fonts = Fonts::new()?;
    let title = words::title(exercises.iter().map(|exercise| &exercise.puzzle), options);
    let description = Some(words::cleaned(&options.small_print)).filter(|text| options.no_key && !text.is_empty());
    let mut pdf = Pdf::new(&title, exercises[0].puzzle.language, description, size_of(options.paper), &fonts);
    write(exercises, options, &fonts, &mut |marks| pdf.add_page(&fonts.set(marks)?), control)?;
    pdf.finish()
}

/// The pages of [`handout_sheet`] as SVG, to show on a screen. They fit only the font DejaVu Sans.
pub fn handout_pictures(
    exercises: &[Exercise],
    options: &Options,
    control: &Control,
) -> Result<Vec<String>, RenderError> {
    exercises.first().ok_or(RenderError::MixedFigures)?;
    let attributes =
        [("xmlns", "http://www.w3.org/2000/svg"), ("font-family", "DejaVu Sans"), ("style", "font-kerning: none")];
    let fonts = Fonts::new()?;
    let mut pictures = Vec::new();
    let mut add_page = |marks: Vec<Mark>| {
        pictures.push(svg::document(size_of(options.paper), &attributes, &[], &fonts.set(marks)?)?);
        Ok(())
    };
    write(exercises, options, &fonts, &mut add_page, control)?;
    Ok(pictures)
}

fn write<'a>(
    exercises: &[Exercise],
    options: &Options,
    fonts: &'a Fonts,
    take_page: TakePage<'a>,
    control: &Control,
) -> Result<(), RenderError> {
    let printed = |exercise: &Exercise| Exercise { puzzle: exercise.puzzle.for_print(), ..*exercise };
    let exercises: Vec<Exercise> = exercises.iter().map(printed).collect();
    let sheet = Sheet::new(&exercises, options, control)?;
    let solved = if options.no_key && exercises.len() > 1 { &[] } else { &exercises[..] };
    let solutions = match solved.iter().map(|exercise| solve(&exercise.puzzle, None, control)).collect() {
        Err(SolveError::NoSolution(_) | SolveError::Undecided(Stopped::TimeLimit)) if options.no_key => Vec::new(),
        solutions => solutions?,
    };
    let is_open = match (&exercises[..], &solutions[..]) {
        ([exercise], [solution]) => may_have_others(&exercise.puzzle, solution, control)?,
        _ => false,
    };
    let mut writer = Writer::new(options.paper, fonts, take_page);
    sheet.write_puzzles(&mut writer, is_open)?;
    if !options.no_key {
        sheet.write_key(&mut writer, &solutions, is_open)?;
    }
    writer.end_page()
}

fn may_have_others(puzzle: &Puzzle, solution: &Solution, control: &Control) -> Result<bool, Stopped> {
    Ok(if_in_time(has_another(&solution.settling(puzzle), &solution.units, control))?.unwrap_or(true))
}
