//! The pages that pupils write on.

use super::boxes::{Boxes, CAPTION, Fitting, GUTTER};
use super::writer::{MARGIN, Writer};
use super::{Section, Sheet, strip};
use crate::language::phrase;
use crate::puzzle::{Point, Puzzle};
use crate::render::placed::{Placed, figure_size};
use crate::render::scene::{BLACK, GREY, Mark, Pen, Type};
use crate::render::{Exercise, RenderError, words};

const RULE: Type = Type::plain(3.9);
const UNDER_RULE: f64 = 4.0;
const HEADING: Type = Type::bold(7.0);
const MAX_HEADING_LINES: usize = 20;
const DOT: f64 = 0.6;

impl Sheet<'_> {
    pub(super) fn write_puzzles(&self, writer: &mut Writer<'_>, is_open: bool) -> Result<(), RenderError> {
        for sections in &self.versions {
            self.heading(writer, sections[0].exercises[0].version)?;
            let (top, mut on_page) = (writer.y, 0);
            for section in sections {
                let puzzles: Vec<&Puzzle> = section.exercises.iter().map(|exercise| &exercise.puzzle).collect();
                let rule = words::instructions(self.options, || words::shared_rule(&puzzles));
                let room = (writer.width, writer.bottom - top - writer.height_of(&rule, RULE) - UNDER_RULE);
                let fitting = Fitting::new(section, writer.fonts, room);
                let boxes = match sections.len() {
                    1 => fitting.choose(self.options.per_page, if is_open { usize::MAX } else { puzzles.len() })?,
                    _ => fitting.packed(self.options.per_page)?,
                };
                let copies = if is_open { boxes.per_page.max(2) } else { puzzles.len() };
                self.section(writer, section, &rule, (boxes, copies), &mut on_page)?;
            }
            writer.end_page()?;
        }
        Ok(())
    }

    /// Its rule stands above it, and again at the top of each page. The teacher's own words stand only at the top.
    fn section(
        &self,
        writer: &mut Writer<'_>,
        section: &Section<'_>,
        rule: &str,
        (boxes, copies): (Boxes, usize),
        on_page: &mut usize,
    ) -> Result<(), RenderError> {
        let mut needs_rule = *on_page == 0 || self.options.instructions.is_none();
        let mut done = 0;
        while done < copies {
            self.untimed.check()?;
            let rule_height = if needs_rule { writer.height_of(rule, RULE) + UNDER_RULE } else { 0.0 };
            if *on_page > 0
                && (*on_page >= boxes.per_page || writer.y + rule_height + boxes.height > writer.bottom + 1e-6)
            {
                writer.end_page()?;
                self.heading(writer, section.exercises[0].version)?;
                (*on_page, needs_rule) = (0, true);
            }
            if std::mem::take(&mut needs_rule) {
                writer.paragraph(rule, 0.0, RULE)?;
                writer.y += UNDER_RULE;
            }
            let in_row = boxes.columns.min(copies - done).min(boxes.per_page - *on_page);
            for (column, nth) in (done..done + in_row).enumerate() {
                let corner = Point::new(MARGIN + column as f64 * (boxes.width + GUTTER), writer.y);
                self.puzzle(writer, section, nth, corner, boxes);
            }
            (done, *on_page) = (done + in_row, *on_page + in_row);
            writer.y += boxes.height + GUTTER;
        }
        Ok(())
    }

    fn heading(&self, writer: &mut Writer<'_>, version: Option<usize>) -> Result<(), RenderError> {
        let (fonts, instructions) = (writer.fonts, words::instructions(self.options, String::new));
        let lines = fonts.wrap(&self.title, HEADING, writer.width).len() * 2
            + fonts.wrap(&instructions, RULE, writer.width).len();
        if lines > MAX_HEADING_LINES || self.labels.iter().any(|label| fonts.width(label, RULE) > 35.0) {
            return Err(RenderError::TooLarge(self.first.say(&phrase!("undrawn-heading"))));
        }
        if let Some(label) = version.map(|version| words::version(self.first, version, self.options)) {
            writer.text(
                &label,
                MARGIN + writer.width - fonts.width(&label, RULE),
                MARGIN - 1.0,
                Type { colour: GREY, ..RULE },
            );
        }
        writer.paragraph(&self.title, 0.0, HEADING)?;
        writer.y += 8.0;
        let date_x = MARGIN + 0.65 * writer.width;
        for (label, from, to) in
            [(&self.labels[0], MARGIN, date_x - 6.0), (&self.labels[1], date_x, MARGIN + writer.width)]
        {
            writer.text(label, from, writer.y, RULE);
            let points = [from + fonts.width(label, RULE) + 2.0, to].map(|x| Point::new(x, writer.y + 0.5)).to_vec();
            writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.2), fill: None });
        }
        writer.y += 4.0;
        Ok(())
    }

    /// "3." and then the sum, if there is one to show.
    pub(super) fn caption(
        &self,
        writer: &mut Writer<'_>,
        number: usize,
        sum: Option<String>,
        corner: Point,
        size: f64,
    ) {
        let (number, y) = (format!("{number}."), corner.y + size);
        let x = corner.x + writer.fonts.width(&number, Type::bold(size)) + 0.7 * size;
        writer.text(number, corner.x, y, Type::bold(size));
        if let Some(sum) = sum {
            writer.text(format!("{}: {sum}", self.labels[2]), x, y, Type::plain(size));
        }
    }

    /// An open puzzle's copies go round to it again.
    fn puzzle(&self, writer: &mut Writer<'_>, section: &Section<'_>, nth: usize, corner: Point, boxes: Boxes) {
        let exercise = &section.exercises[nth % section.exercises.len()];
        let (puzzle, layout) = (&exercise.puzzle, &section.layout);
        let (across, down) = figure_size(layout, puzzle);
        self.caption(writer, section.first_number + nth, puzzle.sum().map(|sum| sum.to_string()), corner, 4.2);
        writer.marks.extend(grade_dots(exercise, Point::new(corner.x + DOT, corner.y + 6.0)));
        let figure_corner = Point::new(corner.x + (boxes.width - across * boxes.unit) / 2.0, corner.y + CAPTION + 0.5);
        writer
            .marks
            .extend(Placed { layout, corner: figure_corner, unit: boxes.unit }.figure(puzzle, None, self.names));
        strip::write(writer, puzzle, Point::new(corner.x, corner.y + CAPTION + down * boxes.unit), boxes.width);
    }
}

/// Three dots, of which the grade fills one, two or all. A teacher can tell them apart, and a pupil need not.
fn grade_dots(exercise: &Exercise, first: Point) -> impl Iterator<Item = Mark> {
    let dot = move |nth: usize, filled: usize| Mark::Circle {
        centre: Point::new(first.x + 3.0 * DOT * nth as f64, first.y),
        radius: DOT,
        pen: Pen::solid(GREY, 0.15),
        fill: (nth < filled).then_some(GREY),
    };
    exercise.dots().into_iter().flat_map(move |filled| (0..3).map(move |nth| dot(nth, filled)))
}
