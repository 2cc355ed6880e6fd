//! The answer key.

use num_bigint::BigUint;

use super::boxes::{Boxes, CAPTION, CAPTION_TYPE};
use super::pdf::Bookmark;
use super::puzzles::write_dots;
use super::writer::{MARGIN, Writer, leading};
use super::{Section, Sheet};
use crate::failure::Failure;
use crate::language::{all_of, phrase};
use crate::puzzle::{Point, Puzzle};
use crate::render::Exercise;
use crate::render::answers::{Filled, Shapes, counted_by_drawing, if_in_time, visit};
use crate::render::placed::{Placed, Style, figure_size, number_size};
use crate::render::scene::{Role, Type};
use crate::render::words;
use crate::search::{Control, Listing, Solution, SolveError, count};
use crate::teach::explain;

const MAX_SHOWN: usize = 24;
/// With more kinds of solution than this, they are not "quickly counted".
const MAX_COUNTED: usize = 200_000;
const STEP_INDENT: f64 = 9.0;
/// A further key starts on the same page if there is room for it, and at least this much.
const ROOM_FOR_A_KEY: f64 = 75.0;
const KEY_GUTTER: f64 = 6.0;
pub(super) const TEXT: Type = Type::plain(3.4);

/// The least size of an answer, and the room at the top of a page for a key's headings.
const READABLE: f64 = 3.2;
const HEADINGS: f64 = 36.0;
const TITLE_HEIGHT: f64 = 11.5;

/// What a key needs to know of the pupils' pages.
pub(super) struct Key {
    /// For each section.
    pub(super) layouts: Vec<Boxes>,
    /// In a booklet, for each pupil's sheet: where it is, in each of its printings.
    pub(super) serves: Vec<String>,
    /// How much of a page the key of one page may fill.
    pub(super) share: f64,
}

/// How one section's figures stand on a key. Lengths are in millimetres.
struct Sizes {
    style: Style,
    columns: usize,
    unit: f64,
    height: f64,
}

impl Sheet<'_> {
    fn key_title(&self) -> String {
        self.first.say(&phrase!("labelled", label = self.full_title(), text = &self.labels[3]))
    }

    pub(super) fn write_key_heading(&self, writer: &mut Writer<'_>, height: f64) -> Result<Bookmark, Failure> {
        writer.running_head = None;
        writer.make_room(ROOM_FOR_A_KEY.max(height + TITLE_HEIGHT))?;
        let bookmark = writer.bookmark(self.full_title());
        writer.running_head = Some(self.key_title());
        writer.paragraph(&self.key_title(), 0.0, Type::bold(6.0))?;
        writer.y += 3.0;
        Ok(bookmark)
    }

    pub(super) fn write_key(&self, writer: &mut Writer<'_>, key: &Key) -> Result<(), Failure> {
        let mut solutions = &self.solutions[..];
        let mut serves = key.serves.iter();
        if self.is_open {
            serves.try_for_each(|served| writer.paragraph(served, 0.0, Type::bold(4.4)))?;
            return self.open_key(writer, &self.versions[0][0], &solutions[0]);
        }
        for (section, &boxes) in self.versions.iter().flatten().zip(&key.layouts) {
            let (own, later) = solutions.split_at(section.exercises.len());
            solutions = later;
            let solved: Vec<(&Puzzle, &Solution)> =
                section.exercises.iter().map(|exercise| &exercise.puzzle).zip(own).collect();
            let name = section.exercises[0].sheet_name(self.options);
            if let Some(name) = &name {
                writer.running_head = Some(format!("{} · {name}", self.key_title()));
            }
            let mut heading = None;
            if section.first_number == 1 {
                heading =
                    name.into_iter().chain(serves.next().cloned()).reduce(|name, served| format!("{name} · {served}"));
            }
            let pupils = (!self.options.steps).then_some((boxes, key.share));
            for (index, entries) in solved.chunks(if self.options.steps { 1 } else { solved.len() }).enumerate() {
                self.solutions(writer, (section, pupils), heading.take(), section.first_number + index, entries)?;
                if self.options.steps {
                    self.steps(writer, entries[0].0)?;
                }
            }
            let numbered = section.exercises.iter().zip(section.first_number..);
            let open: Vec<usize> =
                numbered.filter(|(exercise, _)| exercise.has_others).map(|(_, number)| number).collect();
            if !open.is_empty() {
                writer.paragraph(
                    &self.first.say(&phrase!("key-others", count = open.len(), numbers = all_of(open))),
                    0.0,
                    TEXT,
                )?;
                writer.y += 3.0;
            }
        }
        Ok(())
    }

    fn open_key(&self, writer: &mut Writer<'_>, section: &Section<'_>, first: &Solution) -> Result<(), Failure> {
        let puzzle = &section.exercises[0].puzzle;
        let shown = different_solutions(puzzle, first, self.control)?;
        writer.paragraph(
            &words::how_many(puzzle, shown.len(), quick_count(puzzle, self.control)?, self.options),
            0.0,
            TEXT,
        )?;
        writer.y += 3.0;
        self.solutions(
            writer,
            (section, None),
            None,
            1,
            &shown.iter().map(|solution| (puzzle, solution)).collect::<Vec<_>>(),
        )?;
        if self.options.steps { self.steps(writer, puzzle) } else { Ok(()) }
    }

    fn sizes(
        &self,
        writer: &Writer<'_>,
        (section, pupils): (&Section<'_>, Option<(Boxes, f64)>),
        solved: &[(&Puzzle, Filled)],
    ) -> Sizes {
        let (across, down) = figure_size(&section.layout, solved[0].0);
        let size = solved
            .iter()
            .map(|(puzzle, filled)| number_size(puzzle, section.layout.stretch, &filled.cells))
            .fold(1.0, f64::min);
        let style =
            Style { names: self.options.names || self.options.steps, is_large: false, is_key: true, size: Some(size) };
        let has_names = style.names || section.layout.penned().next().is_some();
        let readable =
            (READABLE / size).max(if has_names || solved[0].0.scale.notation.fractions { 10.5 } else { 0.0 });
        let most = (((writer.width + KEY_GUTTER) / ((across * readable).max(36.0) + KEY_GUTTER)) as usize).max(1);
        let columns = pupils.map_or(most, |(boxes, _)| boxes.columns);
        let pitch = (writer.width + KEY_GUTTER) / columns as f64;
        let height = |count: usize, unit: f64| count.div_ceil(columns) as f64 * (CAPTION + down * unit + 3.0) + 8.0;
        let filling = pupils.map_or(0.0, |(boxes, share)| {
            let count = solved.len().min(boxes.per_page);
            // One that cannot share its page may as well use it.
            let share = if 2.0 * height(count, readable) > writer.bottom - HEADINGS { 1.0 } else { share };
            ((share * (writer.bottom - HEADINGS) / count.div_ceil(columns) as f64 - CAPTION - 3.0) / down)
                .min(boxes.unit)
        });
        let unit = ((pitch - KEY_GUTTER) / across).min(readable.max(filling)).min((writer.bottom - 60.0) / down);
        Sizes { style, columns, unit, height: height(solved.len(), unit) }
    }

    /// What its first figures need below the title, so that the title is not left alone at the foot of a page.
    pub(super) fn key_height(&self, writer: &Writer<'_>, key: &Key) -> Result<f64, Failure> {
        if self.is_open || self.options.steps {
            return Ok(0.0);
        }
        let section = &self.versions[0][0];
        let mut solved = Vec::new();
        for (Exercise { puzzle, .. }, solution) in section.exercises.iter().zip(&self.solutions) {
            solved.push((puzzle, Filled::new(puzzle, solution)?));
        }
        Ok(self.sizes(writer, (section, Some((key.layouts[0], key.share))), &solved).height)
    }

    /// Solved figures in rows, numbered from `first`, perhaps under the heading of their version. They stand as on the
    /// pupil's page, if that is given with the share of a page that they may fill.
    fn solutions(
        &self,
        writer: &mut Writer<'_>,
        (section, pupils): (&Section<'_>, Option<(Boxes, f64)>),
        mut version: Option<String>,
        first: usize,
        solved: &[(&Puzzle, &Solution)],
    ) -> Result<(), Failure> {
        let filled = solved.iter().map(|&(puzzle, solution)| Ok((puzzle, Filled::new(puzzle, solution)?)));
        let (solved, layout) = (filled.collect::<Result<Vec<_>, Failure>>()?, &section.layout);
        let Sizes { style, columns, unit, height } = self.sizes(writer, (section, pupils), &solved);
        let (across, down) = figure_size(layout, solved[0].0);
        let pitch = (writer.width + KEY_GUTTER) / columns as f64;
        // A key that fits on one page is not split over two.
        if version.is_some() && pupils.is_some() && height < writer.bottom - HEADINGS && writer.y > HEADINGS {
            writer.make_room(height)?;
        }
        for (row, entries) in solved.chunks(columns).enumerate() {
            self.untimed.check()?;
            writer
                .make_room(CAPTION + down * unit + if self.options.steps || version.is_some() { 16.0 } else { 0.0 })?;
            if let Some(version) = version.take() {
                writer.paragraph(&version, 0.0, Type::bold(4.4))?;
            }
            for (column, (puzzle, filled)) in entries.iter().enumerate() {
                let x = MARGIN + column as f64 * pitch;
                let words = filled.letters.clone().into_iter().chain(self.sum_caption(filled.sum.clone()));
                let words = words.reduce(|letters, sum| format!("{letters} · {sum}"));
                self.caption(writer, first + row * columns + column, words, Point::new(x, writer.y), CAPTION_TYPE.size);
                let exercise = section.exercises.get(first - section.first_number + row * columns + column);
                if let Some(exercise) =
                    exercise.filter(|exercise| self.options.discreet && exercise.sheet().1.is_none())
                {
                    write_dots(writer, exercise, Point::new(x, writer.y + CAPTION_TYPE.size + 1.4));
                }
                let placed = Placed {
                    layout,
                    corner: Point::new(
                        x + if pupils.is_some() { (pitch - KEY_GUTTER - across * unit) / 2.0 } else { 0.0 },
                        writer.y + CAPTION - 1.0,
                    ),
                    unit,
                };
                writer.start(Role::Figure(words::spoken(puzzle, Some(&filled.cells))));
                writer.marks.extend(placed.figure(puzzle, Some(&filled.cells), style));
            }
            writer.y += CAPTION + down * unit + 3.0;
        }
        Ok(())
    }

    fn steps(&self, writer: &mut Writer<'_>, puzzle: &Puzzle) -> Result<(), Failure> {
        let Some(explanation) = if_in_time(explain(puzzle, self.control))? else {
            return writer.paragraph(&puzzle.say(&phrase!("steps-out-of-time")), 0.0, TEXT);
        };
        for (step, number) in explanation.steps.iter().zip(1..) {
            let first_line = writer.fonts.wrap(&step.parts[0].text, TEXT, writer.width - STEP_INDENT).swap_remove(0);
            writer.make_room(leading(&first_line) * TEXT.size)?;
            writer.start(Role::Paragraph);
            writer.text(
                format!("{number})"),
                MARGIN,
                writer.y + (leading(&first_line) / 2.0 + 0.375) * TEXT.size,
                TEXT,
            );
            step.parts.iter().try_for_each(|part| writer.go_on(&part.text, STEP_INDENT, TEXT))?;
            writer.y += 1.0;
        }
        writer.y += KEY_GUTTER;
        Ok(())
    }
}

fn different_solutions(puzzle: &Puzzle, known: &Solution, control: &Control) -> Result<Vec<Solution>, SolveError> {
    let (mut shapes, mut shown) = (Shapes::new(puzzle), Vec::new());
    let listing = if counted_by_drawing(puzzle) { Listing::All } else { Listing::Distinct };
    visit(puzzle, listing, control, |solution| {
        if shapes.number_of(&solution, control)? == shown.len() {
            shown.push(solution);
        }
        Ok(shown.len() < MAX_SHOWN)
    })?;
    if shown.is_empty() {
        shown.push(known.clone());
    }
    Ok(shown)
}

/// A count is quick if its kinds can be listed within the effort.
fn quick_count(puzzle: &Puzzle, control: &Control) -> Result<Option<BigUint>, SolveError> {
    let mut kinds = 0;
    let is_quick = visit(puzzle, Listing::Distinct, control, |_| {
        kinds += 1;
        Ok(kinds <= MAX_COUNTED)
    })?;
    Ok(match counted_by_drawing(puzzle) {
        true if is_quick => if_in_time(count(puzzle, control))?.and_then(|counts| counts.up_to_rotation_and_reflection),
        _ => is_quick.then(|| kinds.into()),
    })
}
