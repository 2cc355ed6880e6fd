//! The pages that pupils write on.

use super::boxes::{Boxes, CAPTION_TYPE, Fitting, GUTTER, caption_height};
use super::example::{EXAMPLE, Example};
use super::pdf::Bookmark;
use super::print::Print;
use super::writer::{MARGIN, Writer};
use super::{Section, Sheet, strip};
use crate::failure::{Failure, failure};
use crate::language::phrase;
use crate::puzzle::{Point, Puzzle, Variable};
use crate::render::placed::{Placed, Style, figure_size, number_size};
use crate::render::scene::{BLACK, GREY, Mark, Pen, Role, Type};
use crate::render::{Exercise, words};

const RULE: Type = Type::plain(3.9);
const UNDER_RULE: f64 = 4.0;
const HEADING: Type = Type::bold(7.0);
const MAX_HEADING_LINES: usize = 20;
/// Under a question: how many lines there are to write on, and how far apart, in sizes of its type.
const ANSWER_LINES: usize = 3;
const ANSWER_PITCH: f64 = 2.6;
const DOT: f64 = 0.6;

impl Sheet<'_> {
    /// Returns where each pupil's sheet starts, and how each section was laid out.
    pub(super) fn write_puzzles(&self, writer: &mut Writer<'_>) -> Result<(Vec<Bookmark>, Vec<Boxes>), Failure> {
        writer.set_paper(self.options.paper, self.print);
        let (mut starts, mut layouts) = (Vec::new(), Vec::new());
        for sections in &self.versions {
            let first = &sections[0].exercises[0];
            let name = self.pupils_label(first);
            starts.push(writer.bookmark(name.map_or(self.title.clone(), |name| format!("{} · {name}", self.title))));
            self.heading(writer, first)?;
            let height = writer.bottom - writer.y - self.question_height(writer);
            let mut on_page = 0;
            let mut last_rule = String::new();
            for section in sections {
                let puzzles: Vec<&Puzzle> = section.exercises.iter().map(|exercise| &exercise.puzzle).collect();
                let rule = words::instructions(self.options, || words::shared_rule(&puzzles));
                let has_example = section.exercises[0].is_example(section.first_number - 1, self.options);
                let example = has_example
                    .then(|| Example::new(puzzles[0], self.print.numbers(EXAMPLE), &self.untimed))
                    .transpose()?;
                let room = (writer.width, height - self.opening_height(writer, &rule, example.as_ref()));
                let boxes = self.boxes(writer, (section, example.as_ref()), room, sections.len() > 1)?;
                let copies = if self.is_open { boxes.per_page.max(2) } else { puzzles.len() };
                self.section(
                    writer,
                    (section, example.as_ref()),
                    (&rule, rule != last_rule),
                    (boxes, copies),
                    &mut on_page,
                )?;
                layouts.push(boxes);
                last_rule = rule;
            }
            self.question(writer)?;
            writer.end_page()?;
        }
        Ok((starts, layouts))
    }

    fn boxes(
        &self,
        writer: &Writer<'_>,
        (section, example): (&Section<'_>, Option<&Example>),
        room: (f64, f64),
        is_shared: bool,
    ) -> Result<Boxes, Failure> {
        let count = if self.is_open { usize::MAX } else { section.exercises.len() };
        let fitting =
            |print: Print| Fitting::new(section, example, (print, self.style(section, example)), writer.fonts, room);
        let chosen = |fitting: Fitting<'_>| match is_shared {
            true => fitting.packed(self.options.per_page, section.exercises.len()),
            false => fitting.choose(self.options.per_page, count),
        };
        match chosen(fitting(Print::default())) {
            Ok(ordinary) if self.print.is_large && self.options.per_page.is_none() => {
                chosen(fitting(self.print).beyond(ordinary))
            }
            _ => chosen(fitting(self.print)),
        }
    }

    /// An example in words names the cells, so its figure shows the names.
    fn style(&self, section: &Section<'_>, example: Option<&Example>) -> Style {
        let names = self.options.names || example.is_some_and(|example| example.steps.is_some());
        let first = &section.exercises[0].puzzle;
        let answers =
            example.map_or(section.size, |example| number_size(first, section.layout.stretch, &example.answers));
        Style { names, size: Some(section.size.min(answers)), ..self.options.into() }
    }

    /// Its week, its group, its level and its version, as far as it has them and pupils may see them.
    fn pupils_label(&self, exercise: &Exercise) -> Option<String> {
        let parts = self.options.occasion(self.first.language).into_iter().chain(exercise.pupils_name(self.options));
        parts.reduce(|occasion, name| format!("{occasion} · {name}"))
    }

    /// The room for a rule, and for an example in words.
    fn opening_height(&self, writer: &Writer<'_>, rule: &str, example: Option<&Example>) -> f64 {
        let texts = [rule].into_iter().chain(example.and_then(|example| example.steps.as_deref()));
        texts.map(|text| writer.height_of(text, self.rule_type()) + UNDER_RULE).sum()
    }

    fn rule_type(&self) -> Type {
        self.print.words(RULE)
    }

    fn question_height(&self, writer: &Writer<'_>) -> f64 {
        let Some(question) = &self.options.question else { return 0.0 };
        let style = self.rule_type();
        GUTTER + writer.height_of(&words::cleaned(question), style) + ANSWER_LINES as f64 * ANSWER_PITCH * style.size
    }

    fn question(&self, writer: &mut Writer<'_>) -> Result<(), Failure> {
        let Some(question) = &self.options.question else { return Ok(()) };
        writer.make_room(self.question_height(writer) - GUTTER)?;
        writer.paragraph(&words::cleaned(question), 0.0, self.rule_type())?;
        writer.start(Role::Furniture);
        for _ in 0..ANSWER_LINES {
            writer.y += ANSWER_PITCH * self.rule_type().size;
            let points = [MARGIN, MARGIN + writer.width].map(|x| Point::new(x, writer.y)).to_vec();
            writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.2), fill: None });
        }
        Ok(())
    }

    /// Its rule stands above it unless the figure before had the same, and again at the top of each page.
    fn section(
        &self,
        writer: &mut Writer<'_>,
        (section, example): (&Section<'_>, Option<&Example>),
        (rule, mut needs_rule): (&str, bool),
        (boxes, copies): (Boxes, usize),
        on_page: &mut usize,
    ) -> Result<(), Failure> {
        let style = self.style(section, example);
        let mut done = 0;
        let mut room_on_page = self.share(boxes, copies);
        while done < copies {
            self.untimed.check()?;
            let in_words = example.filter(|_| done == 0);
            let rule_height = if needs_rule { self.opening_height(writer, rule, in_words) } else { 0.0 };
            // The last puzzle takes a row along, so as not to stand alone on a page.
            let is_before_stray = done > 0 && copies - done == boxes.columns + 1 && boxes.per_page == usize::MAX;
            let height = if is_before_stray { 2.0 * boxes.height + GUTTER } else { boxes.height };
            if *on_page > 0 && (*on_page >= room_on_page || writer.y + rule_height + height > writer.bottom + 1e-6) {
                writer.end_page()?;
                self.heading(writer, &section.exercises[0])?;
                (*on_page, needs_rule, room_on_page) = (0, true, self.share(boxes, copies - done));
            }
            if std::mem::take(&mut needs_rule) {
                for text in [rule].into_iter().chain(in_words.and_then(|example| example.steps.as_deref())) {
                    writer.paragraph(text, 0.0, self.rule_type())?;
                    writer.y += UNDER_RULE;
                }
            }
            let in_row = boxes.columns.min(copies - done).min(room_on_page - *on_page);
            let pitch = boxes.width + GUTTER;
            let left = MARGIN + (boxes.columns - in_row) as f64 * pitch / 2.0;
            for (column, nth) in (done..done + in_row).enumerate() {
                let corner = Point::new(left + column as f64 * pitch, writer.y);
                self.puzzle(writer, (section, example.filter(|_| nth == 0)), nth, corner, (boxes, style));
            }
            (done, *on_page) = (done + in_row, *on_page + in_row);
            writer.y += boxes.height + GUTTER;
        }
        Ok(())
    }

    /// How many of the puzzles that are left go on the next page, so that the pages are evenly filled.
    fn share(&self, boxes: Boxes, left: usize) -> usize {
        let is_free = self.options.per_page.is_none() && boxes.per_page < usize::MAX && !self.is_open;
        if is_free { left.div_ceil(left.div_ceil(boxes.per_page)) } else { boxes.per_page }
    }

    fn heading(&self, writer: &mut Writer<'_>, exercise: &Exercise) -> Result<(), Failure> {
        let (fonts, instructions) = (writer.fonts, words::instructions(self.options, String::new));
        let lines = fonts.wrap(&self.title, HEADING, writer.width).len() * 2
            + fonts.wrap(&instructions, RULE, writer.width).len();
        if lines > MAX_HEADING_LINES || self.labels.iter().any(|label| fonts.width(label, RULE) > 35.0) {
            return Err(failure!(Refused, "undrawn-heading"));
        }
        if let Some(name) = self.pupils_label(exercise) {
            writer.corner_label(name);
        }
        writer.paragraph(&self.title, 0.0, HEADING)?;
        let style = self.rule_type();
        writer.y += 4.1 + style.size;
        writer.start(Role::Paragraph);
        let date_x = MARGIN + 0.65 * writer.width;
        for (label, from, to) in
            [(&self.labels[0], MARGIN, date_x - 6.0), (&self.labels[1], date_x, MARGIN + writer.width)]
        {
            writer.text(label, from, writer.y, style);
            let points = [from + fonts.width(label, style) + 2.0, to].map(|x| Point::new(x, writer.y + 0.5)).to_vec();
            writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.2), fill: None });
        }
        writer.y += 4.0;
        Ok(())
    }

    pub(super) fn sum_caption(&self, sum: Option<String>) -> Option<String> {
        sum.map(|sum| self.first.say(&phrase!("labelled", label = &self.labels[2], text = sum)))
    }

    /// "3." and then any words, such as the sum.
    pub(super) fn caption(
        &self,
        writer: &mut Writer<'_>,
        number: usize,
        words: Option<String>,
        corner: Point,
        size: f64,
    ) {
        let (number, y) = (format!("{number}."), corner.y + size);
        let x = corner.x + writer.fonts.width(&number, Type::bold(size)) + 0.7 * size;
        writer.start(Role::Heading(2));
        writer.text(number, corner.x, y, Type::bold(size));
        if let Some(words) = words {
            writer.text(words, x, y, Type::plain(size));
        }
    }

    /// An open puzzle's copies go round to it again.
    fn puzzle(
        &self,
        writer: &mut Writer<'_>,
        (section, example): (&Section<'_>, Option<&Example>),
        nth: usize,
        corner: Point,
        (boxes, style): (Boxes, Style),
    ) {
        let exercise = &section.exercises[nth % section.exercises.len()];
        let puzzle = &exercise.puzzle;
        let (across, down) = figure_size(&section.layout, puzzle);
        let size = self.print.numbers(CAPTION_TYPE).size;
        self.caption(
            writer,
            section.first_number + nth,
            self.sum_caption(puzzle.given_text(Variable::Sum)),
            corner,
            size,
        );
        if !self.options.discreet {
            write_dots(writer, exercise, Point::new(corner.x, corner.y + size + 1.8));
        }
        let top = corner.y + caption_height(self.print);
        let figure_corner = Point::new(corner.x + (boxes.width - across * boxes.unit) / 2.0, top + 0.5);
        let placed = Placed { layout: &section.layout, corner: figure_corner, unit: boxes.unit };
        let solution = example.map(|example| &example.answers[..]);
        writer.start(Role::Figure(words::spoken(puzzle, solution)));
        writer.marks.extend(placed.figure(
            puzzle,
            solution,
            Style { names: self.options.names || (style.names && example.is_some()), ..style },
        ));
        let below = Point::new(corner.x, top + down * boxes.unit);
        match example {
            Some(example) => example.write(writer, below, boxes.width),
            None => strip::write(writer, puzzle, below, boxes.width, self.print.numbers(strip::STRIP)),
        }
    }
}

/// Three dots, of which the grade fills one, two or all. A teacher can tell them apart, and a pupil need not.
pub(super) fn write_dots(writer: &mut Writer<'_>, exercise: &Exercise, start: Point) {
    let dot = move |nth: usize, filled: usize| Mark::Circle {
        centre: Point::new(start.x + DOT + 3.0 * DOT * nth as f64, start.y),
        radius: DOT,
        pen: Pen::solid(GREY, 0.15),
        fill: (nth < filled).then_some(GREY),
    };
    writer.start(Role::Furniture);
    writer.marks.extend(exercise.dots().into_iter().flat_map(|filled| (0..3).map(move |nth| dot(nth, filled))));
}
