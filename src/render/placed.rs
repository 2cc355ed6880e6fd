//! A figure as marks, at some place and size on a surface.

use super::geometry::ring;
use super::layout::Layout;
use super::scene::{BLACK, CLUE_FILL, FAINT, GREY, Mark, Pen, Type, WHITE, text_width};
use super::{Options, fractions, part, tags};
use crate::failure::{Failure, failure};
use crate::language::phrase;
use crate::puzzle::{FRACTION_BAR, Outline, Point, Puzzle, Total};
use crate::search::Solution;

/// The height of a row of the legend, and the size of its text, in cells.
const LEGEND_ROW: f64 = 0.4;
const LEGEND_TEXT: f64 = 0.24;
/// Between the strokes that hatch a hole, in cells.
const HATCH: f64 = 0.125;
/// How much smaller each further mark inside a cell is.
const INSET: f64 = 0.13;

/// The margin round a figure that stands alone, in cells. Its outlines need that much.
pub(super) const CROPPED: f64 = 0.05;

/// The least size of large print, in points, with a little to spare for rounding.
pub(super) const LARGE_PRINT: f64 = 18.05;

/// How a figure's cells look.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) names: bool,
    /// Clues have no grey ground.
    pub(super) is_large: bool,
}

impl From<&Options> for Style {
    fn from(options: &Options) -> Self {
        Self { names: options.names, is_large: options.large }
    }
}

/// A puzzle in a textbook's notation, and a solution's values in its units.
pub(super) fn for_print(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    options: &Options,
) -> Result<(Puzzle, Option<Vec<i64>>), Failure> {
    let fitted = solution
        .map(|solution| solution.fitted_to(puzzle).ok_or_else(|| failure!(Refused, "undrawn-foreign")))
        .transpose()?;
    let (puzzle, values) = fitted.map_or((puzzle.clone(), None), |(puzzle, values)| (puzzle, Some(values)));
    Ok((part::with_unit(&puzzle, options, part::has_decimals(&puzzle))?.for_print(), values))
}

/// The size, in cells, at which every number of a puzzle, and each of some more, fits in one.
pub(super) fn number_size(puzzle: &Puzzle, more: &[i64]) -> f64 {
    let room = if puzzle.figure.look().outline == Outline::Brick { 0.85 * Outline::BRICK_WIDTH } else { 0.8 };
    let values = puzzle.numbers.iter().chain(puzzle.clues.iter().flatten()).chain(more);
    (room / values.map(|&units| text_width(&puzzle.scale.show(units))).fold(0.0, f64::max)).min(0.44)
}

pub(super) struct Placed<'a> {
    pub(super) layout: &'a Layout,
    pub(super) corner: Point,
    /// The width of a cell.
    pub(super) unit: f64,
}

impl Placed<'_> {
    fn at(&self, point: Point) -> Point {
        let origin = self.layout.extent.0;
        Point::new(self.corner.x + (point.x - origin.x) * self.unit, self.corner.y + (point.y - origin.y) * self.unit)
    }

    fn path(&self, points: impl IntoIterator<Item = Point>, pen: Pen) -> Mark {
        Mark::Path { points: points.into_iter().map(|point| self.at(point)).collect(), pen, fill: None }
    }

    /// What lies under the cells: the rim, the lines, and the strokes to their totals.
    pub(super) fn lines(&self) -> Vec<Mark> {
        let (layout, width) = (self.layout, 0.04 * self.unit);
        let rim = layout.rim.map(|(centre, radius)| Mark::Circle {
            centre: self.at(centre),
            radius: radius * self.unit,
            pen: Pen::solid(FAINT, width / 2.0),
            fill: None,
        });
        let pen = |pen: Option<usize>| pen.map_or(Pen::solid(BLACK, width), |pen| Pen::numbered(pen, width));
        let routes = layout.routes.iter().map(|route| self.path(route.points.clone(), pen(route.pen)));
        let strokes = layout.tags.iter().enumerate().filter_map(|(line, tag)| {
            let own = layout.penned().find(|penned| penned.0 == line).map(|penned| penned.1);
            Some(self.path(tag.as_ref()?.stroke, Pen::solid(pen(own).colour, width)))
        });
        rim.into_iter().chain(self.hatching()).chain(routes).chain(strokes).collect()
    }

    fn hatching(&self) -> Vec<Mark> {
        let Some((corner, side)) = self.layout.hole else { return Vec::new() };
        let stroke = |nth: usize| {
            let along = nth as f64 * HATCH;
            let (far, near) = (along.min(side), (along - side).max(0.0));
            let ends = [(far, near), (near, far)].map(|(x, y)| Point::new(corner.x + x, corner.y + y));
            self.path(ends, Pen::solid(FAINT, 0.03 * self.unit))
        };
        (1..(2.0 * side / HATCH) as usize).map(stroke).collect()
    }

    /// What lies over them: the signs, and a dashed outline inside each cell of a line that was added to a grid.
    pub(super) fn insets(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let (mut depths, mut marks) = (vec![0.0; self.layout.cells.len()], Vec::new());
        for &(line, pen) in &self.layout.insets {
            for cell in puzzle.figure.members(line) {
                let centre = self.layout.cells[cell];
                depths[cell] = f64::min(depths[cell] + INSET, 0.6);
                let outline =
                    self.layout.outlines[cell].corners(centre).unwrap_or_else(|| ring(centre, 0.5, 48).collect());
                let closed = outline.iter().chain(outline.first()).map(|corner| corner.towards(centre, depths[cell]));
                marks.push(self.path(closed, Pen::numbered(pen, 0.03 * self.unit)));
            }
        }
        marks.extend(self.layout.signs.iter().flat_map(|&at| self.sign(puzzle, at)));
        marks
    }

    /// The plus or times sign, which is drawn and not written, so that it looks the same in every font.
    fn sign(&self, puzzle: &Puzzle, at: Point) -> Vec<Mark> {
        let reach = if self.layout.signs.len() == 1 { 0.15 } else { 0.07 };
        let disc = |radius: f64, fill| Mark::Circle {
            centre: self.at(at),
            radius: radius * self.unit,
            pen: Pen::solid(fill, 0.0),
            fill: Some(fill),
        };
        let stroke = |(x, y): (f64, f64)| {
            let ends = [-reach, reach].map(|along| Point::new(at.x + along * x, at.y + along * y));
            self.path(ends, Pen::solid(BLACK, 0.45 * reach.min(0.1) * self.unit))
        };
        let mut marks = vec![disc(reach + 0.06, WHITE)];
        match puzzle.say(&phrase!("operator")).as_str() {
            "+" => marks.extend([(1.2, 0.0), (0.0, 1.2)].map(stroke)),
            "×" => marks.extend([(1.0, 1.0), (1.0, -1.0)].map(stroke)),
            _ => marks.push(disc(0.03 + 0.35 * reach, BLACK)),
        }
        marks
    }

    /// The whole figure. Clues are bold on grey, and a solution's other numbers plain on white.
    pub(super) fn figure(&self, puzzle: &Puzzle, solution: Option<&[i64]>, style: Style) -> Vec<Mark> {
        let Self { layout, unit, .. } = *self;
        let names = style.names || layout.penned().next().is_some();
        let size = number_size(puzzle, solution.unwrap_or_default()) * unit * if names { 0.9 } else { 1.0 };
        let (mut marks, mut texts) = (self.lines(), Vec::new());
        for (cell, &position) in layout.cells.iter().enumerate() {
            let (centre, clue) = (self.at(position), puzzle.clues[cell]);
            let pen = Pen::solid(BLACK, 0.03 * unit);
            let fill = Some(if clue.is_some() && !style.is_large { CLUE_FILL } else { WHITE });
            if let Some(corners) = layout.outlines[cell].corners(position) {
                marks.push(Mark::Path { points: corners.into_iter().map(|point| self.at(point)).collect(), pen, fill });
            } else if layout.outlines[cell] != Outline::Field {
                marks.push(Mark::Circle { centre, radius: unit / 2.0, pen, fill });
            }
            let text = clue.or_else(|| solution?.get(cell).copied()).map(|value| puzzle.scale.show(value));
            let text = text.or_else(|| puzzle.figure.letters().get(&cell).filter(|_| !names).map(char::to_string));
            // A stacked fraction is tall, so it makes more room for the name above it.
            let is_tight = names && text.as_ref().is_some_and(|text| text.contains(FRACTION_BAR));
            if names {
                let name = &puzzle.figure.labels()[cell];
                let style = Type { colour: GREY, ..Type::plain(unit * (0.66 / text_width(name)).min(0.2)).centred() };
                texts.push(Mark::Text { text: name.clone(), at: Point::new(centre.x, centre.y - 0.23 * unit), style });
            }
            if let Some(text) = text {
                let (size, drop) =
                    if is_tight { (size.min(0.34 * unit), 0.12) } else { (size, if names { 0.07 } else { 0.0 }) };
                let at = Point::new(centre.x, centre.y + 0.36 * size + drop * unit);
                texts.push(Mark::Text {
                    text,
                    at,
                    style: Type { bold: clue.is_some(), ..Type::plain(size).centred() },
                });
            }
        }
        marks.extend(
            self.insets(puzzle).into_iter().chain(texts).chain(self.own_totals(puzzle)).chain(self.legend(puzzle)),
        );
        marks
    }

    /// The size of the smallest letter or digit in the whole figure.
    pub(super) fn smallest_type(&self, puzzle: &Puzzle, solution: Option<&[i64]>, style: Style) -> f64 {
        let size = |mark: Mark| match mark {
            Mark::Text { text, style, .. } if text.contains(FRACTION_BAR) => fractions::DIGITS * style.size,
            Mark::Text { style, .. } => style.size,
            _ => f64::INFINITY,
        };
        self.figure(puzzle, solution, style).into_iter().map(size).fold(f64::INFINITY, f64::min)
    }

    /// The width of a cell that keeps the print this large if that is asked for, and is no less than this one's.
    pub(super) fn unit_for(&self, least: f64, puzzle: &Puzzle, solution: Option<&[i64]>, style: Style) -> f64 {
        self.unit * if style.is_large { (least / self.smallest_type(puzzle, solution, style)).max(1.0) } else { 1.0 }
    }

    fn own_totals(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let tagged = self
            .layout
            .tags
            .iter()
            .zip(puzzle.totals.iter())
            .filter_map(|(tag, total)| Some((tag.as_ref()?, total.number()?)));
        let mark = |(tag, total): (&tags::Tag, i64)| {
            let (text, centre) = (puzzle.scale.show(total), self.at(tag.centre));
            let size = self.unit * (1.7 * tags::RADIUS / text_width(&text)).min(0.4);
            Mark::Text { text, at: Point::new(centre.x, centre.y + 0.36 * size), style: Type::bold(size).centred() }
        };
        tagged.map(mark).collect()
    }

    /// Under the figure, each pen beside the cells of its line.
    fn legend(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let (columns, (width, height)) = (legend_columns(self.layout, puzzle), self.layout.size());
        let entry = |(index, (line, pen)): (usize, (usize, usize))| {
            let (text, column_width) = (legend_text(puzzle, line), width / columns as f64);
            let x = self.corner.x + (index % columns) as f64 * column_width * self.unit;
            let y = self.corner.y + (height + LEGEND_ROW * (1 + index / columns) as f64) * self.unit;
            let sample = vec![Point::new(x, y), Point::new(x + 0.85 * self.unit, y)];
            let size = LEGEND_TEXT.min((column_width - 1.0).max(0.3) / text_width(&text)) * self.unit;
            [
                Mark::Path { points: sample, pen: Pen::numbered(pen, 0.04 * self.unit), fill: None },
                Mark::Text { text, at: Point::new(x + self.unit, y + 0.36 * size), style: Type::plain(size) },
            ]
        };
        self.layout.penned().enumerate().flat_map(entry).collect()
    }
}

/// `A + B + C`, with its total if that is its own.
pub(super) fn legend_text(puzzle: &Puzzle, line: usize) -> String {
    let names: Vec<&str> = puzzle.lines()[line].iter().map(|&cell| puzzle.figure.labels()[cell].as_str()).collect();
    let cells = names.join(&format!(" {} ", puzzle.say(&phrase!("operator"))));
    match puzzle.totals[line] {
        Total::Shared => cells,
        Total::Number(total) => format!("{cells} = {}", puzzle.scale.show(total)),
        Total::Cell(cell) => format!("{cells} = {}", puzzle.figure.labels()[cell]),
    }
}

fn legend_columns(layout: &Layout, puzzle: &Puzzle) -> usize {
    let widest = layout.penned().map(|(line, _)| text_width(&legend_text(puzzle, line))).fold(0.0, f64::max);
    ((layout.size().0 / (1.1 + LEGEND_TEXT * widest)) as usize).max(1)
}

/// The width and height, in cells, of a figure with its legend.
pub(super) fn figure_size(layout: &Layout, puzzle: &Puzzle) -> (f64, f64) {
    let rows = layout.penned().count().div_ceil(legend_columns(layout, puzzle));
    (layout.size().0, layout.size().1 + if rows == 0 { 0.0 } else { LEGEND_ROW * (rows as f64 + 0.5) })
}
