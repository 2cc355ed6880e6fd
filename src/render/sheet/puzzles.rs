//! The pages that pupils write on.

use super::boxes::{Boxes, CAPTION, Fitting, GUTTER};
use super::writer::{MARGIN, Writer};
use super::{Section, Sheet, strip};
use crate::language::phrase;
use crate::puzzle::{Point, Puzzle};
use crate::render::placed::{Placed, figure_size};
use crate::render::scene::{BLACK, GREY, Mark, Pen, Role, Type};
use crate::render::{Exercise, RenderError, words};
use crate::search::solve;

const RULE: Type = Type::plain(3.9);
const UNDER_RULE: f64 = 4.0;
const HEADING: Type = Type::bold(7.0);
const MAX_HEADING_LINES: usize = 20;
const EXAMPLE: f64 = 3.6;
const DOT: f64 = 0.6;

impl Sheet<'_> {
    pub(super) fn write_puzzles(&self, writer: &mut Writer<'_>, is_open: bool) -> Result<(), RenderError> {
        for sections in &self.versions {
            self.heading(writer, &sections[0].exercises[0])?;
            let (top, mut on_page, mut last_rule) = (writer.y, 0, String::new());
            for section in sections {
                let puzzles: Vec<&Puzzle> = section.exercises.iter().map(|exercise| &exercise.puzzle).collect();
                let rule = words::instructions(self.options, || words::shared_rule(&puzzles));
                let room = (writer.width, writer.bottom - top - writer.height_of(&rule, RULE) - UNDER_RULE);
                let fitting = Fitting::new(section, writer.fonts, room);
                let boxes = match sections.len() {
                    1 => fitting.choose(self.options.per_page, if is_open { usize::MAX } else { puzzles.len() })?,
                    _ => fitting.packed(self.options.per_page, puzzles.len())?,
                };
                let copies = if is_open { boxes.per_page.max(2) } else { puzzles.len() };
                self.section(writer, section, (&rule, rule != last_rule), (boxes, copies), &mut on_page)?;
                last_rule = rule;
            }
            writer.end_page()?;
        }
        Ok(())
    }

    /// Its rule stands above it unless the figure before had the same, and again at the top of each page.
    fn section(
        &self,
        writer: &mut Writer<'_>,
        section: &Section<'_>,
        (rule, mut needs_rule): (&str, bool),
        (boxes, copies): (Boxes, usize),
        on_page: &mut usize,
    ) -> Result<(), RenderError> {
        let mut done = 0;
        while done < copies {
            self.untimed.check()?;
            let rule_height = if needs_rule { writer.height_of(rule, RULE) + UNDER_RULE } else { 0.0 };
            if *on_page > 0
                && (*on_page >= boxes.per_page || writer.y + rule_height + boxes.height > writer.bottom + 1e-6)
            {
                writer.end_page()?;
                self.heading(writer, &section.exercises[0])?;
                (*on_page, needs_rule) = (0, true);
            }
            if std::mem::take(&mut needs_rule) {
                writer.paragraph(rule, 0.0, RULE)?;
                writer.y += UNDER_RULE;
            }
            let in_row = boxes.columns.min(copies - done).min(boxes.per_page - *on_page);
            let pitch = boxes.width + GUTTER;
            let left = MARGIN + (boxes.columns - in_row) as f64 * pitch / 2.0;
            for (column, nth) in (done..done + in_row).enumerate() {
                let corner = Point::new(left + column as f64 * pitch, writer.y);
                self.puzzle(writer, section, nth, corner, boxes)?;
            }
            (done, *on_page) = (done + in_row, *on_page + in_row);
            writer.y += boxes.height + GUTTER;
        }
        Ok(())
    }

    fn heading(&self, writer: &mut Writer<'_>, exercise: &Exercise) -> Result<(), RenderError> {
        let (fonts, instructions) = (writer.fonts, words::instructions(self.options, String::new));
        let lines = fonts.wrap(&self.title, HEADING, writer.width).len() * 2
            + fonts.wrap(&instructions, RULE, writer.width).len();
        if lines > MAX_HEADING_LINES || self.labels.iter().any(|label| fonts.width(label, RULE) > 35.0) {
            return Err(RenderError::TooLarge(self.first.say(&phrase!("undrawn-heading"))));
        }
        if let Some(name) = exercise.sheet_name(self.options) {
            writer.corner_label(name);
        }
        writer.paragraph(&self.title, 0.0, HEADING)?;
        writer.y += 8.0;
        writer.start(Role::Paragraph);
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
        writer.start(Role::Heading(2));
        writer.text(number, corner.x, y, Type::bold(size));
        if let Some(sum) = sum {
            writer.text(
                self.first.say(&phrase!("labelled", label = &self.labels[2], text = sum)),
                x,
                y,
                Type::plain(size),
            );
        }
    }

    /// An open puzzle's copies go round to it again.
    fn puzzle(
        &self,
        writer: &mut Writer<'_>,
        section: &Section<'_>,
        nth: usize,
        corner: Point,
        boxes: Boxes,
    ) -> Result<(), RenderError> {
        let exercise = &section.exercises[nth % section.exercises.len()];
        let (puzzle, layout) = (&exercise.puzzle, &section.layout);
        let (across, down) = figure_size(layout, puzzle);
        self.caption(writer, section.first_number + nth, puzzle.sum().map(|sum| sum.to_string()), corner, 4.2);
        writer.start(Role::Furniture);
        writer.marks.extend(grade_dots(exercise, Point::new(corner.x + DOT, corner.y + 6.0)));
        let figure_corner = Point::new(corner.x + (boxes.width - across * boxes.unit) / 2.0, corner.y + CAPTION + 0.5);
        let is_example = exercise.is_example(section.first_number + nth - 1, self.options);
        let solution = if is_example { Some(solve(puzzle, None, &self.untimed)?.units) } else { None };
        if let Some(values) = &solution {
            let text = puzzle.say(&phrase!("sheet-example", sum = first_step(puzzle, values)));
            let size = EXAMPLE.min(boxes.width / writer.fonts.width(&text, Type::plain(1.0)));
            let x = corner.x + boxes.width / 2.0;
            writer.start(Role::Paragraph);
            writer.text(text, x, figure_corner.y + down * boxes.unit + 5.0, Type::plain(size).centred());
        }
        let placed = Placed { layout, corner: figure_corner, unit: boxes.unit };
        writer.start(Role::Figure(words::spoken(puzzle, solution.as_deref())));
        writer.marks.extend(placed.figure(puzzle, solution.as_deref(), self.names));
        if !is_example {
            strip::write(writer, puzzle, Point::new(corner.x, corner.y + CAPTION + down * boxes.unit), boxes.width);
        }
        Ok(())
    }
}

/// The working for the first line that has just one gap, such as "3 + 4 = 7".
fn first_step(puzzle: &Puzzle, values: &[i64]) -> String {
    let is_empty = |cell: &usize| puzzle.clues[*cell].is_none();
    let has_one_gap = |&line: &usize| puzzle.figure.members(line).into_iter().filter(is_empty).count() == 1;
    let cells = &puzzle.lines()[(0..puzzle.lines().len()).find(has_one_gap).unwrap_or(0)];
    if puzzle.times {
        let known: Vec<i64> = cells.iter().filter(|cell| !is_empty(cell)).map(|&cell| values[cell]).collect();
        let product = puzzle.product(cells.iter().map(|&cell| values[cell]));
        let write = puzzle.arithmetic();
        return if known.len() < cells.len() {
            write.divided_by(&product, &known, true)
        } else {
            write.multiplied(&known, true)
        };
    }
    let mut terms: Vec<(i64, i128)> =
        cells.iter().filter(|cell| !is_empty(cell)).map(|&cell| (1, values[cell].into())).collect();
    if terms.len() < cells.len() {
        terms.iter_mut().for_each(|term| term.0 = -1);
        terms.push((1, cells.iter().map(|&cell| i128::from(values[cell])).sum()));
    }
    puzzle.arithmetic().worked(&terms)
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
