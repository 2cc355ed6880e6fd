//! A printable worksheet: pages of puzzles, and then the answer key.

mod boxes;
mod contents;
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
use super::layout::{Layout, stretch};
use super::placed::number_size;
use super::scene::Mark;
use super::{BookletPart, Exercise, Options, free_letters, svg, words};
use crate::failure::{Failure, failure};
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::search::{Control, Solution, SolveError, Stopped, has_another, needs_positives, solve};
pub(crate) use cropped::cropped_pdf;
use fonts::Fonts;
use key::Key;
use pdf::{Bookmark, Pdf};
use print::Print;
use writer::{TakePage, Writer};

/// The licence notice of DejaVu Sans, the font that the program holds and that worksheets embed.
pub(crate) const FONT_LICENCE: &str = include_str!("../../../licenses/DejaVu.txt");

/// With its headings, a key that fills this much of a page leaves room for a second.
const SHARE_OF_TWO: f64 = 0.43;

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
    /// The size of the numbers, in cells, which is one for all the sheet's figures like this.
    size: f64,
    /// The number of the first, which starts from 1 in each version.
    first_number: usize,
}

impl<'a> Sheet<'a> {
    fn new(exercises: &'a [Exercise], options: &'a Options, control: &'a Control) -> Result<Self, Failure> {
        let rule = |Exercise { puzzle, .. }: &Exercise| {
            (puzzle.takes_any_number(), puzzle.times, needs_positives(puzzle), free_letters(puzzle).is_some())
        };
        let mut versions = Vec::new();
        for version in exercises.chunk_by(|a, b| a.sheet() == b.sheet()) {
            let mut sections = Vec::new();
            let mut first_number = 1;
            let kinds: Vec<_> = version.iter().map(|exercise| (&exercise.puzzle.figure, rule(exercise))).collect();
            for alike in kinds.chunk_by(|a, b| a.0.is_like(b.0) && a.1 == b.1) {
                let exercises = &version[first_number - 1..][..alike.len()];
                sections.push(Section {
                    layout: Layout::new(&exercises[0].puzzle)?,
                    exercises,
                    size: 0.0,
                    first_number,
                });
                first_number += exercises.len();
            }
            versions.push(sections);
        }
        share_sizes(&mut versions);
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
            ([exercise], [solution]) if free_letters(&exercise.puzzle).is_none() => {
                may_have_others(&exercise.puzzle, solution, control)?
            }
            _ => false,
        };
        Ok(Self { solutions, is_open, ..sheet })
    }

    /// Its title, after its week and group.
    fn full_title(&self) -> String {
        self.options
            .occasion(self.first.language)
            .map_or(self.title.clone(), |occasion| format!("{occasion} · {}", self.title))
    }

    /// Its puzzles, whatever their language and print.
    fn fingerprints(&self) -> Vec<(String, bool)> {
        let exercises = self.versions.iter().flatten().flat_map(|section| section.exercises);
        exercises
            .map(|exercise| {
                (exercise.puzzle.fingerprint() + self.options.unit.as_deref().unwrap_or_default(), self.options.steps)
            })
            .collect()
    }
}

/// Gives all the sections of one figure the cells and the type that the widest of their puzzles needs.
fn share_sizes(versions: &mut [Vec<Section<'_>>]) {
    let mut kinds: Vec<Vec<&mut Section<'_>>> = Vec::new();
    for section in versions.iter_mut().flatten() {
        match kinds
            .iter_mut()
            .find(|kind| kind[0].exercises[0].puzzle.figure.is_like(&section.exercises[0].puzzle.figure))
        {
            Some(kind) => kind.push(section),
            None => kinds.push(vec![section]),
        }
    }
    for kind in kinds {
        let puzzles: Vec<&Puzzle> =
            kind.iter().flat_map(|section| section.exercises).map(|exercise| &exercise.puzzle).collect();
        let widest = puzzles.iter().map(|puzzle| stretch(puzzle)).fold(1.0, f64::max);
        let size = puzzles.iter().map(|puzzle| number_size(puzzle, widest, &[])).fold(1.0, f64::min);
        kind.into_iter().for_each(|section| (section.layout.stretch, section.size) = (widest, size));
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
        sheet.write_key_heading(&mut writer, 0.0)?;
        writer.paragraph(&sheet.labels[2], 0.0, key::TEXT)?;
    }
    writer.end_page()
}

/// A PDF of some puzzles. A lone puzzle with several solutions gets several blank copies. Each version and level starts
/// on a new page, and the keys come after them all.
///
/// Once it has a solution of each, the time limit only leaves out further solutions, their count and the reasoning.
pub(crate) fn handout_sheet(exercises: &[Exercise], options: &Options, control: &Control) -> Result<Vec<u8>, Failure> {
    document(&[BookletPart::new(exercises, options)?], None, Binding::Handout, control)
}

/// One PDF of several parts, with bookmarks. All their keys come last, and a whole booklet with keys starts with its contents.
pub(crate) fn booklet_sheet(
    parts: &[BookletPart],
    title: Option<&str>,
    is_whole: bool,
    control: &Control,
) -> Result<Vec<u8>, Failure> {
    let has_contents = is_whole && parts.len() > 1 && parts.iter().any(|part| !part.options.no_key);
    document(parts, title, if has_contents { Binding::WithContents } else { Binding::Booklet }, control)
}

#[derive(Clone, Copy, PartialEq)]
enum Binding {
    Handout,
    Booklet,
    WithContents,
}

fn document(
    parts: &[BookletPart],
    title: Option<&str>,
    binding: Binding,
    control: &Control,
) -> Result<Vec<u8>, Failure> {
    let first = parts.first().ok_or_else(|| failure!(Refused, "undrawn-nothing"))?;
    let fonts = Fonts::new()?;
    let title = title.map_or_else(|| first.title(), words::cleaned);
    let has_no_key = parts.iter().all(|part| part.options.no_key);
    let description = (has_no_key && parts.iter().all(|part| !part.options.discreet)).then(|| first.options.metadata());
    let mut pdf = Pdf::new(&title, first.exercises[0].puzzle.language, description, &fonts);
    let bookmarks = write(parts, (binding, &title), &fonts, &mut |size, marks| pdf.add_page(size, marks), control)?;
    if binding != Binding::Handout {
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
    write(&[BookletPart::new(exercises, options)?], (Binding::Handout, ""), &fonts, &mut add_page, control)?;
    Ok(pictures)
}

fn for_print(part: &BookletPart) -> Vec<Exercise> {
    part.exercises.iter().map(|exercise| Exercise { puzzle: exercise.puzzle.for_print(), ..*exercise }).collect()
}

/// Returns a bookmark for each pupil's sheet, and one that holds those of the keys.
fn write<'a>(
    parts: &[BookletPart],
    (binding, title): (Binding, &str),
    fonts: &'a Fonts,
    take_page: TakePage<'a>,
    control: &Control,
) -> Result<Vec<Bookmark>, Failure> {
    let printed: Vec<Vec<Exercise>> = parts.iter().map(for_print).collect();
    let sheets = parts.iter().zip(&printed).map(|(part, exercises)| Sheet::solved(exercises, &part.options, control));
    let sheets: Vec<Sheet<'_>> = sheets.collect::<Result<_, _>>()?;
    let mut writer = Writer::new(fonts, take_page);
    if binding == Binding::WithContents {
        contents::write(&mut writer, &sheets, title)?;
    }
    let share = if sheets.iter().map(|sheet| sheet.versions.len()).sum::<usize>() > 1 { SHARE_OF_TWO } else { 1.0 };
    let mut bookmarks = Vec::new();
    let mut keyed: Vec<(&Sheet<'_>, Key, _)> = Vec::new();
    for sheet in &sheets {
        let (starts, layouts) = sheet.write_puzzles(&mut writer)?;
        let pages: Vec<usize> =
            starts.iter().filter(|_| binding != Binding::Handout).map(|start| start.page + 1).collect();
        let puzzles = if binding == Binding::Handout { Vec::new() } else { sheet.fingerprints() };
        bookmarks.extend(starts);
        match keyed.iter_mut().find(|other| other.2 == puzzles) {
            Some((first, key, _)) => {
                for (served, page) in key.serves.iter_mut().zip(pages) {
                    *served = first.first.say(&phrase!(
                        "key-also",
                        served = &*served,
                        page,
                        title = sheet.full_title(),
                        large = sheet.options.large
                    ));
                }
            }
            None if sheet.options.no_key => {}
            None => {
                let serves = pages.into_iter().map(|page| sheet.first.say(&phrase!("key-page", page))).collect();
                keyed.push((sheet, Key { layouts, serves, share }, puzzles));
            }
        }
    }
    let Some((first, ..)) = keyed.first() else { return Ok(bookmarks) };
    writer.set_paper(first.options.paper, Print::default());
    writer.add_small_print(&first.options.small_print);
    let mut keys = writer.bookmark(first.labels[3].clone());
    for (sheet, key, _) in &keyed {
        let height = sheet.key_height(&writer, key)?;
        keys.children.push(sheet.write_key_heading(&mut writer, height)?);
        sheet.write_key(&mut writer, key)?;
    }
    writer.end_page()?;
    bookmarks.push(keys);
    Ok(bookmarks)
}

fn may_have_others(puzzle: &Puzzle, solution: &Solution, control: &Control) -> Result<bool, Stopped> {
    Ok(if_in_time(has_another(&solution.settling(puzzle), &solution.units, control))?.unwrap_or(true))
}
