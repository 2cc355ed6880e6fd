//! The pages that pupils write on.

use super::Sheet;
use super::fonts::Fonts;
use super::writer::{LEADING, MARGIN, Writer};
use crate::puzzle::{Point, Puzzle};
use crate::render::scene::{BLACK, Mark, Pen, Placed, Type, figure_size};
use crate::render::{RenderError, words};

/// The widths of a cell: the least that can be read, enough to write in, and the most that looks right.
const SMALLEST: f64 = 5.0;
const ROOMY: f64 = 12.0;
const LARGEST: f64 = 24.0;
const MOST_PER_PAGE: usize = 24;
const GUTTER: f64 = 7.0;
pub(super) const CAPTION: f64 = 7.0;
const STRIP: Type = Type::plain(3.8);
const STRIP_GAP: f64 = 2.2;
/// More numbers than this are described, not listed for crossing off.
const MAX_IN_STRIP: usize = 120;

/// Equal boxes that fill what the heading leaves of a page.
#[derive(Clone, Copy)]
struct Boxes {
    per_page: usize,
    columns: usize,
    width: f64,
    height: f64,
    unit: f64,
}

impl Sheet<'_> {
    pub(super) fn write_puzzles(
        &self,
        writer: &mut Writer<'_>,
        puzzles: &[Puzzle],
        is_open: bool,
    ) -> Result<(), RenderError> {
        let rule = words::instructions(self.options, || words::shared_rule(puzzles));
        self.heading(writer, &rule)?;
        let boxes = self.choose_boxes(writer, puzzles, if is_open { usize::MAX } else { puzzles.len() })?;
        let copies = if is_open { boxes.per_page.max(2) } else { puzzles.len() };
        for (index, puzzle) in puzzles.iter().cycle().take(copies).enumerate() {
            self.untimed.check()?;
            let slot = index % boxes.per_page;
            if index > 0 && slot == 0 {
                writer.end_page()?;
                self.heading(writer, &rule)?;
            }
            let x = MARGIN + (slot % boxes.columns) as f64 * (boxes.width + GUTTER);
            let y = writer.y + (slot / boxes.columns) as f64 * (boxes.height + GUTTER);
            self.puzzle(writer, puzzle, index + 1, Point::new(x, y), boxes);
        }
        writer.end_page()
    }

    fn heading(&self, writer: &mut Writer<'_>, rule: &str) -> Result<(), RenderError> {
        let (fonts, style, title) = (writer.fonts, Type::plain(3.9), Type::bold(7.0));
        let date_x = MARGIN + 0.65 * writer.width;
        let lines =
            fonts.wrap(&self.title, title, writer.width).len() * 2 + fonts.wrap(rule, style, writer.width).len();
        if lines > 20 || self.labels.iter().any(|label| fonts.width(label, style) > 35.0) {
            return Err(RenderError::TooLarge(
                "the title, instructions or labels are too long: the limit is 20 lines, and a word or two for a label"
                    .into(),
            ));
        }
        writer.paragraph(&self.title, 0.0, title)?;
        writer.y += 8.0;
        for (label, from, to) in
            [(&self.labels[0], MARGIN, date_x - 6.0), (&self.labels[1], date_x, MARGIN + writer.width)]
        {
            writer.text(label, from, writer.y, style);
            let points = [from + fonts.width(label, style) + 2.0, to].map(|x| Point::new(x, writer.y + 0.5)).to_vec();
            writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.2), fill: None });
        }
        writer.y += 4.0;
        writer.paragraph(rule, 0.0, style)?;
        writer.y += 4.0;
        Ok(())
    }

    fn choose_boxes(&self, writer: &Writer<'_>, puzzles: &[Puzzle], wanted: usize) -> Result<Boxes, RenderError> {
        let (across, down) = figure_size(&self.layout, &puzzles[0]);
        let longest = puzzles
            .iter()
            .max_by_key(|puzzle| puzzle.numbers().iter().map(|number| number.to_string().len()).sum::<usize>());
        let boxes = |per_page: usize, columns: usize| {
            let rows = per_page.div_ceil(columns);
            let width = (writer.width + GUTTER) / columns as f64 - GUTTER;
            let height = (writer.bottom - writer.y + GUTTER) / rows as f64 - GUTTER;
            let strip =
                longest.map_or(0, |puzzle| strip(writer.fonts, puzzle, width).len()) as f64 * LEADING * STRIP.size
                    + 2.0;
            Boxes {
                per_page,
                columns,
                width,
                height,
                unit: ((width - if columns > 1 { GUTTER } else { 0.0 }) / across)
                    .min((height - CAPTION - strip) / down),
            }
        };
        let best = |per_page: usize| {
            let layouts = (1..=per_page.min(4)).map(|columns| boxes(per_page, columns));
            layouts.reduce(|best, next| if next.unit > best.unit { next } else { best })
        };
        let chosen = match self.options.per_page {
            Some(per_page) => best(per_page).filter(|_| per_page <= MOST_PER_PAGE),
            None => [6, 4, 2]
                .into_iter()
                .filter_map(|most| best(most.min(wanted)))
                .find(|boxes| boxes.unit >= ROOMY)
                .or_else(|| best(1)),
        };
        chosen
            .filter(|boxes| boxes.unit >= SMALLEST)
            .map(|boxes| Boxes { unit: boxes.unit.min(LARGEST), ..boxes })
            .ok_or_else(|| {
                RenderError::TooLarge(
                    match (1..=MOST_PER_PAGE).rev().filter_map(best).find(|boxes| boxes.unit >= SMALLEST) {
                        Some(boxes) => format!(
                            "this figure fits 1 to {} times on a page, at the limit of {SMALLEST} mm for a cell",
                            boxes.per_page
                        ),
                        None => format!("this puzzle is too large for a page: the limit is {SMALLEST} mm for a cell"),
                    },
                )
            })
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

    fn puzzle(&self, writer: &mut Writer<'_>, puzzle: &Puzzle, number: usize, corner: Point, boxes: Boxes) {
        let (across, down) = figure_size(&self.layout, puzzle);
        self.caption(writer, number, puzzle.sum().map(|sum| sum.to_string()), corner, 4.2);
        let placed = Placed {
            layout: &self.layout,
            corner: Point::new(corner.x + (boxes.width - across * boxes.unit) / 2.0, corner.y + CAPTION),
            unit: boxes.unit,
        };
        writer.marks.extend(placed.figure(puzzle, None, self.names));

        // The numbers that the clues use are crossed off already.
        let mut used: Vec<String> =
            puzzle.clues().iter().flatten().filter(|_| !puzzle.reuse).map(ToString::to_string).collect();
        let mut y = corner.y + CAPTION + down * boxes.unit + 2.0;
        for row in strip(writer.fonts, puzzle, boxes.width) {
            y += LEADING * STRIP.size;
            let widths: Vec<f64> = row.iter().map(|item| writer.fonts.width(item, STRIP)).collect();
            let mut x =
                corner.x + (boxes.width - widths.iter().map(|width| width + STRIP_GAP).sum::<f64>() + STRIP_GAP) / 2.0;
            for (item, width) in row.into_iter().zip(widths) {
                if let Some(at) = used.iter().position(|clue| *clue == item) {
                    used.swap_remove(at);
                    let points = vec![Point::new(x - 0.5, y + 0.2), Point::new(x + width + 0.5, y - 0.8 * STRIP.size)];
                    writer.marks.push(Mark::Path { points, pen: Pen::solid(BLACK, 0.3), fill: None });
                }
                writer.text(item, x, y, STRIP);
                x += width + STRIP_GAP;
            }
        }
    }
}

/// The numbers to cross off, in rows of about equal length.
fn strip(fonts: &Fonts, puzzle: &Puzzle, width: f64) -> Vec<Vec<String>> {
    if puzzle.numbers.len() > MAX_IN_STRIP {
        return fonts.wrap(&words::numbers(puzzle), STRIP, width).into_iter().map(|line| vec![line]).collect();
    }
    let items: Vec<String> = puzzle.numbers().iter().map(ToString::to_string).collect();
    let fits =
        |row: &[String]| row.iter().map(|item| fonts.width(item, STRIP) + STRIP_GAP).sum::<f64>() - STRIP_GAP <= width;
    let length =
        (1..=items.len()).map(|rows| items.len().div_ceil(rows)).find(|&length| items.chunks(length).all(fits));
    items.chunks(length.unwrap_or(1)).map(<[_]>::to_vec).collect()
}
