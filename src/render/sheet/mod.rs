//! A printable worksheet: pages of puzzles, and then the answer key.

mod boxes;
mod cropped;
mod example;
mod fonts;
mod key;
mod pdf;
mod print;
mod puzzles;
mod strip;
mod writer;

use super::answers::if_in_time;
use super::layout::Layout;
use super::scene::Mark;
use super::{BookletPart, Exercise, Options, svg, words};
use crate::failure::{Failure, failure};
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::search::{Control, Solution, SolveError, Stopped, has_another, needs_positives, solve};
pub(crate) use cropped::cropped_pdf;
use fonts::Fonts;
use pdf::{Bookmark, Pdf};
use print::Print;
use writer::{TakePage, Writer};

/// The licence notice of DejaVu Sans, the font that the program holds and that worksheets embed.
pub(crate) const FONT_LICENCE: &str = include_str!("../../../licenses/DejaVu.txt");

/// What all the pages of a worksheet share.
struct Sheet<'a> {
    /// The sheet is in this puzzle's language.
    first: &'a Puzzle,
    title: String,
    /// The words for "Name", "Date", "Sum" and "Answers".
    labels: [String; 4],
    print: Print,
    /// One for each exercise, in order, unless there is no key.
    solutions: Vec<Solution>,
    /// The sheet has just one puzzle, which may have several solutions.
    is_open: bool,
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
    fn new(exercises: &'a [Exercise], options: &'a Options, control: &'a Control) -> Result<Self, Failure> {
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
            print: Print::new(options, exercises.iter().any(|exercise| exercise.puzzle.scale.notation.fractions)),
            solutions: Vec::new(),
            is_open: false,
            versions,
            options,
            control,
            untimed: control.untimed(),
        })
    }

    fn solved(exercises: &'a [Exercise], options: &'a Options, control: &'a Control) -> Result<Self, Failure> {
        let sheet = Self::new(exercises, options, control)?;
        let solved = if options.no_key && exercises.len() > 1 { &[] } else { exercises };
        let solutions = match solved.iter().map(|exercise| solve(&exercise.puzzle, None, control)).collect() {
            Err(SolveError::NoSolution(_) | SolveError::Undecided(Stopped::TimeLimit)) if options.no_key => Vec::new(),
            solutions => solutions?,
        };
        let is_open = match (exercises, &solutions[..]) {
            ([exercise], [solution]) => may_have_others(&exercise.puzzle, solution, control)?,
            _ => false,
        };
        Ok(Self { solutions, is_open, ..sheet })
    }
}

/// Fails if [`handout_sheet`] would fail on puzzles like this one, whatever their clues. It does no search.
pub(crate) fn check_worksheet(puzzle: &Puzzle, options: &Options) -> Result<(), Failure> {
    let exercises = for_print(&BookletPart::new(&[puzzle.clone().into()], options)?);
    let control = Control::default();
    let fonts = Fonts::new()?;
    let sheet = Sheet::new(&exercises, options, &control)?;
    let mut check_page = |_, marks| fonts.set(marks).map(drop);
    let mut writer = Writer::new(&fonts, &mut check_page);
    sheet.write_puzzles(&mut writer)?;
    if !options.no_key {
        writer.set_paper(options.paper, Print::default());
        sheet.write_key_heading(&mut writer)?;
        writer.paragraph(&sheet.labels[2], 0.0, key::TEXT)?;
    }
    writer.end_page()
}

/// A PDF of some puzzles. A lone puzzle with several solutions gets several blank copies. Each version and level starts
/// on a new page, and the keys come after them all.
///
/// Once it has a solution of each, the time limit only leaves out further solutions, their count and the reasoning.
pub(crate) fn handout_sheet(exercises: &[Exercise], options: &Options, control: &Control) -> Result<Vec<u8>, Failure> {
    document(&[BookletPart::new(exercises, options)?], None, false, control)
}

/// One PDF of several parts, with bookmarks. All their keys come last.
pub(crate) fn booklet_sheet(parts: &[BookletPart], title: Option<&str>, control: &Control) -> Result<Vec<u8>, Failure> {
    document(parts, title, true, control)
}

fn document(
    parts: &[BookletPart],
    title: Option<&str>,
    is_booklet: bool,
    control: &Control,
) -> Result<Vec<u8>, Failure> {
    let first = parts.first().ok_or_else(|| failure!(Refused, "undrawn-nothing"))?;
    let fonts = Fonts::new()?;
    let title = title.map_or_else(|| first.title(), words::cleaned);
    let has_no_key = parts.iter().all(|part| part.options.no_key);
    let description = Some(words::cleaned(&first.options.small_print)).filter(|text| has_no_key && !text.is_empty());
    let mut pdf = Pdf::new(&title, first.exercises[0].puzzle.language, description, &fonts);
    let bookmarks =
        write(parts, is_booklet, &fonts, &mut |size, marks| pdf.add_page(size, &fonts.set(marks)?), control)?;
    if is_booklet {
        pdf.set_bookmarks(bookmarks);
    }
    pdf.finish()
}

/// The pages of [`handout_sheet`] as SVG, to show on a screen. They fit only the font DejaVu Sans.
pub(crate) fn handout_pictures(
    exercises: &[Exercise],
    options: &Options,
    control: &Control,
) -> Result<Vec<String>, Failure> {
    let attributes =
        [("xmlns", "http://www.w3.org/2000/svg"), ("font-family", "DejaVu Sans"), ("style", "font-kerning: none")];
    let fonts = Fonts::new()?;
    let mut pictures = Vec::new();
    let mut add_page = |size, marks: Vec<Mark>| {
        pictures.push(svg::document(size, &attributes, &[], &fonts.set(marks)?)?);
        Ok(())
    };
    write(&[BookletPart::new(exercises, options)?], false, &fonts, &mut add_page, control)?;
    Ok(pictures)
}

fn for_print(part: &BookletPart) -> Vec<Exercise> {
    part.exercises.iter().map(|exercise| Exercise { puzzle: exercise.puzzle.for_print(), ..*exercise }).collect()
}

/// Returns a bookmark for each pupil's sheet, and one that holds those of the keys.
fn write<'a>(
    parts: &[BookletPart],
    is_booklet: bool,
    fonts: &'a Fonts,
    take_page: TakePage<'a>,
    control: &Control,
) -> Result<Vec<Bookmark>, Failure> {
    let printed: Vec<Vec<Exercise>> = parts.iter().map(for_print).collect();
    let mut writer = Writer::new(fonts, take_page);
    let mut bookmarks = Vec::new();
    let mut keyed = Vec::new();
    for (part, exercises) in parts.iter().zip(&printed) {
        let sheet = Sheet::solved(exercises, &part.options, control)?;
        let starts = sheet.write_puzzles(&mut writer)?;
        let pages: Vec<usize> = starts.iter().filter(|_| is_booklet).map(|start| start.page + 1).collect();
        bookmarks.extend(starts);
        keyed.extend((!part.options.no_key).then_some((sheet, pages)));
    }
    let Some((first, _)) = keyed.first() else { return Ok(bookmarks) };
    writer.set_paper(first.options.paper, Print::default());
    writer.add_small_print(&first.options.small_print);
    let mut keys = writer.bookmark(first.labels[3].clone());
    for (sheet, pages) in &keyed {
        keys.children.push(sheet.write_key_heading(&mut writer)?);
        sheet.write_key(&mut writer, pages)?;
    }
    writer.end_page()?;
    bookmarks.push(keys);
    Ok(bookmarks)
}

fn may_have_others(puzzle: &Puzzle, solution: &Solution, control: &Control) -> Result<bool, Stopped> {
    Ok(if_in_time(has_another(&solution.settling(puzzle), &solution.units, control))?.unwrap_or(true))
}
