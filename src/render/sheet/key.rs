//! The answer key.

use num_bigint::BigUint;

use super::Sheet;
use super::puzzles::CAPTION;
use super::writer::{LEADING, MARGIN, Writer};
use crate::puzzle::{Point, Puzzle};
use crate::render::answers::{Shapes, counted_by_drawing, if_in_time, visit};
use crate::render::scene::{Placed, Type, figure_size, number_size};
use crate::render::{RenderError, words};
use crate::search::{Control, Listing, Solution, SolveError, count};
use crate::teach::explain;

const MAX_SHOWN: usize = 24;
/// With more kinds of solution than this, they are not "quickly counted".
const MAX_COUNTED: usize = 200_000;
const KEY_GUTTER: f64 = 6.0;
pub(super) const TEXT: Type = Type::plain(3.4);

impl Sheet<'_> {
    pub(super) fn write_key_heading(&self, writer: &mut Writer<'_>) -> Result<(), RenderError> {
        writer.paragraph(&format!("{}: {}", self.title, self.labels[3]), 0.0, Type::bold(6.0))?;
        writer.y += 3.0;
        Ok(())
    }

    pub(super) fn write_key(
        &self,
        writer: &mut Writer<'_>,
        solved: Vec<(&Puzzle, Solution)>,
        is_open: bool,
    ) -> Result<(), RenderError> {
        self.write_key_heading(writer)?;
        if let Some((puzzle, first)) = solved.first().filter(|_| is_open) {
            let shown = different_solutions(puzzle, first, self.control)?;
            let all = quick_count(puzzle, self.control)?;
            writer.paragraph(&words::how_many(puzzle, shown.len(), all, self.options), 0.0, TEXT)?;
            writer.y += 3.0;
            self.solutions(writer, 1, &shown.into_iter().map(|solution| (*puzzle, solution)).collect::<Vec<_>>())?;
            return if self.options.steps { self.steps(writer, puzzle) } else { Ok(()) };
        }
        if !self.options.steps {
            return self.solutions(writer, 1, &solved);
        }
        for (index, entry) in solved.chunks(1).enumerate() {
            self.solutions(writer, index + 1, entry)?;
            self.steps(writer, entry[0].0)?;
        }
        Ok(())
    }

    /// Solved figures in rows, numbered from `first`.
    fn solutions(
        &self,
        writer: &mut Writer<'_>,
        first: usize,
        solved: &[(&Puzzle, Solution)],
    ) -> Result<(), RenderError> {
        let (across, down) = figure_size(&self.layout, solved[0].0);
        let has_names = self.names || self.layout.penned().next().is_some();
        let readable = (2.4 / number_size(solved[0].0)).max(if has_names { 9.5 } else { 7.0 });
        let columns = (((writer.width + KEY_GUTTER) / ((across * readable).max(36.0) + KEY_GUTTER)) as usize).max(1);
        let pitch = (writer.width + KEY_GUTTER) / columns as f64;
        let unit = ((pitch - KEY_GUTTER) / across).min(readable.max(10.0)).min((writer.bottom - 60.0) / down);
        for (row, entries) in solved.chunks(columns).enumerate() {
            self.untimed.check()?;
            writer.make_room(CAPTION + down * unit + if self.options.steps { 16.0 } else { 0.0 })?;
            for (column, (puzzle, solution)) in entries.iter().enumerate() {
                let x = MARGIN + column as f64 * pitch;
                self.caption(
                    writer,
                    first + row * columns + column,
                    Some(solution.sum().to_string()),
                    Point::new(x, writer.y),
                    TEXT.size,
                );
                let placed = Placed { layout: &self.layout, corner: Point::new(x, writer.y + CAPTION - 1.0), unit };
                writer.marks.extend(placed.figure(puzzle, Some(&solution.units), self.names));
            }
            writer.y += CAPTION + down * unit + 3.0;
        }
        Ok(())
    }

    fn steps(&self, writer: &mut Writer<'_>, puzzle: &Puzzle) -> Result<(), RenderError> {
        let Some(explanation) = if_in_time(explain(puzzle, self.control))? else {
            return writer.paragraph(words::NO_TIME_FOR_STEPS, 0.0, TEXT);
        };
        for (step, number) in explanation.steps.iter().zip(1..) {
            writer.make_room(LEADING * TEXT.size)?;
            writer.text(format!("{number})"), MARGIN, writer.y + (LEADING - 0.3) * TEXT.size, TEXT);
            step.text.lines().try_for_each(|part| writer.paragraph(part, 9.0, TEXT))?;
            writer.y += 1.0;
        }
        writer.y += KEY_GUTTER;
        Ok(())
    }
}

fn different_solutions(puzzle: &Puzzle, known: &Solution, control: &Control) -> Result<Vec<Solution>, SolveError> {
    let (mut shapes, mut shown) = (Shapes::new(puzzle), Vec::new());
    let listing = if counted_by_drawing(puzzle).is_some() { Listing::All } else { Listing::Distinct };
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
        Some(_) if is_quick => {
            if_in_time(count(puzzle, control))?.and_then(|counts| counts.up_to_rotation_and_reflection)
        }
        _ => is_quick.then(|| kinds.into()),
    })
}
