//! A figure as marks, at some place and size on a surface.

use super::answers::{Filled, free_letters};
use super::geometry::ring;
use super::layout::{Layout, cell_width};
use super::scene::{BLACK, CLUE_FILL, Colour, FAINT, GREY, Mark, Pen, Type, WHITE, text_width};
use super::{Options, fractions, part, tags};
use crate::failure::Failure;
use crate::language::phrase;
use crate::puzzle::{FRACTION_BAR, Outline, Point, Puzzle, Total, Variable};
use crate::search::Solution;

/// The height of a row of the legend, and the size of its text, in cells.
const LEGEND_ROW: f64 = 0.4;
const LEGEND_TEXT: f64 = 0.24;
const EQUATION_ROW: f64 = 0.55;
/// Between the strokes that hatch a hole, in cells.
const HATCH: f64 = 0.125;
/// How much smaller each further mark inside a cell is.
const INSET: f64 = 0.13;

/// The margin round a figure that stands alone, in cells. Its outlines need that much.
pub(super) const CROPPED: f64 = 0.05;

/// The least size of large print, in points, with a little to spare for rounding.
pub(super) const LARGE_PRINT: f64 = 18.05;

/// How a figure's cells look.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) names: bool,
    /// Clues have no grey ground.
    pub(super) is_large: bool,
    /// The answers stand out, and the clues do not.
    pub(super) is_key: bool,
    /// The size of the numbers, in cells, where several figures are to share one.
    pub(super) size: Option<f64>,
}

impl From<&Options> for Style {
    fn from(options: &Options) -> Self {
        Self { names: options.names, is_large: options.large, ..Self::default() }
    }
}

/// A puzzle in a textbook's notation, and a solution in that too.
pub(super) fn for_print(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    options: &Options,
) -> Result<(Puzzle, Option<Filled>), Failure> {
    let fitted = solution.and_then(|solution| solution.fitted_to(puzzle)).map_or(puzzle.clone(), |fitted| fitted.0);
    let printed = part::with_unit(&fitted, options, part::has_decimals(&fitted))?.for_print();
    let filled = solution.map(|solution| Filled::new(&printed, solution)).transpose()?;
    Ok((printed, filled))
}

/// The size, in cells, at which all that is listed or given in a puzzle, and each of some answers, fits in one.
pub(super) fn number_size(puzzle: &Puzzle, stretch: f64, answers: &[String]) -> f64 {
    let room = stretch * cell_width(puzzle) * if cell_width(puzzle) > 1.0 { 0.85 } else { 0.8 };
    let given = (0..puzzle.clues.len()).filter_map(|cell| puzzle.given_text(Variable::Cell(cell)));
    let texts =
        puzzle.numbers.iter().map(|&units| puzzle.scale.show(units)).chain(given).chain(answers.iter().cloned());
    (room / texts.map(|text| text_width(&text)).fold(0.0, f64::max)).min(if stretch > 1.0 { 0.36 } else { 0.44 })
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
        Point::new(
            self.corner.x + (point.x - origin.x) * self.unit * self.layout.stretch,
            self.corner.y + (point.y - origin.y) * self.unit,
        )
    }

    fn path(&self, points: impl IntoIterator<Item = Point>, pen: Pen) -> Mark {
        Mark::Path { points: points.into_iter().map(|point| self.at(point)).collect(), pen, fill: None }
    }

    /// What lies under the cells: the rim, the lines, and the strokes to their totals.
    pub(super) fn lines(&self) -> Vec<Mark> {
        let (layout, width) = (self.layout, 0.04 * self.unit);
        let rim = layout.rim.map(|(centre, radius)| self.round(centre, radius, Pen::solid(FAINT, width / 2.0), None));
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
            let ends =
                [-reach, reach].map(|along| Point::new(at.x + along * x / self.layout.stretch, at.y + along * y));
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

    fn outline(&self, cell: usize, fill: Colour) -> Option<Mark> {
        let (position, outline) = (self.layout.cells[cell], self.layout.outlines[cell]);
        let (pen, fill) = (Pen::solid(BLACK, 0.03 * self.unit), Some(fill));
        match outline.corners(position) {
            Some(corners) => {
                Some(Mark::Path { points: corners.into_iter().map(|point| self.at(point)).collect(), pen, fill })
            }
            None => (outline != Outline::Field).then(|| self.round(position, 0.5, pen, fill)),
        }
    }

    /// A circle, which is an oval if the figure is stretched.
    fn round(&self, centre: Point, radius: f64, pen: Pen, fill: Option<Colour>) -> Mark {
        if self.layout.stretch == 1.0 {
            return Mark::Circle { centre: self.at(centre), radius: radius * self.unit, pen, fill };
        }
        Mark::Path {
            points: ring(centre, radius, 64).chain(ring(centre, radius, 1)).map(|point| self.at(point)).collect(),
            pen,
            fill,
        }
    }

    /// The whole figure. For a pupil the clues are bold on grey, and on a key the answers are.
    pub(super) fn figure(&self, puzzle: &Puzzle, answers: Option<&[String]>, style: Style) -> Vec<Mark> {
        let Self { layout, unit, .. } = *self;
        let names = style.names || layout.penned().next().is_some() || !puzzle.figure.equations.is_empty();
        let size = style.size.unwrap_or_else(|| number_size(puzzle, layout.stretch, answers.unwrap_or_default()));
        let size = size * unit * if names { 0.9 } else { 1.0 };
        let keeps_letters = free_letters(puzzle).is_some();
        let (mut marks, mut texts) = (self.lines(), Vec::new());
        for (cell, &position) in layout.cells.iter().enumerate() {
            let centre = self.at(position);
            let written = puzzle.figure.expression(Variable::Cell(cell)).map(|written| puzzle.show_linear(&written));
            // An expression whose number is to be found stands above that, as a name does.
            let (given, above) = match puzzle.clues[cell] {
                Some(clue) => (Some(puzzle.scale.show(clue)), None),
                None if keeps_letters => (written, None),
                None => (None, written),
            };
            let stands_out = given.is_some() != style.is_key;
            marks.extend(self.outline(cell, if stands_out && !style.is_large { CLUE_FILL } else { WHITE }));
            let text = given.or_else(|| answers?.get(cell).cloned());
            // A stacked fraction is tall, so it makes more room for the name above it.
            let is_tight = names && text.as_ref().is_some_and(|text| text.contains(FRACTION_BAR));
            let (size, drop) = match &above {
                Some(_) => (size.min(0.36 * unit), 0.2),
                None if is_tight => (size.min(0.34 * unit), 0.12),
                None => (size, if names { 0.07 } else { 0.0 }),
            };
            if let Some(above) = above {
                let is_named = names && !puzzle.figure.letters().contains_key(&cell);
                let text = if is_named { format!("{}: {above}", puzzle.figure.labels()[cell]) } else { above };
                let size =
                    size.min(unit * 0.72 * layout.stretch * cell_width(puzzle) / text_width(&text)).min(0.31 * unit);
                let style = Type { bold: !style.is_key, ..Type::plain(size).centred() };
                texts.push(Mark::Text { text, at: Point::new(centre.x, centre.y - 0.1 * unit), style });
            } else if names {
                let name = &puzzle.figure.labels()[cell];
                let style = Type { colour: GREY, ..Type::plain(unit * (0.66 / text_width(name)).min(0.2)).centred() };
                texts.push(Mark::Text { text: name.clone(), at: Point::new(centre.x, centre.y - 0.23 * unit), style });
            }
            if let Some(text) = text {
                let colour = if style.is_key && !stands_out { GREY } else { BLACK };
                let at = Point::new(centre.x, centre.y + 0.36 * size + drop * unit);
                texts.push(Mark::Text {
                    text,
                    at,
                    style: Type { bold: stands_out, colour, ..Type::plain(size).centred() },
                });
            }
        }
        marks.extend(self.equations(puzzle));
        marks.extend(
            self.insets(puzzle).into_iter().chain(texts).chain(self.own_totals(puzzle)).chain(self.legend(puzzle)),
        );
        marks
    }

    /// The size of the smallest letter or digit in the whole figure.
    pub(super) fn smallest_type(&self, puzzle: &Puzzle, solution: Option<&[String]>, style: Style) -> f64 {
        let size = |mark: Mark| match mark {
            Mark::Text { text, style, .. } if text.contains(FRACTION_BAR) => fractions::DIGITS * style.size,
            Mark::Text { style, .. } => style.size,
            _ => f64::INFINITY,
        };
        self.figure(puzzle, solution, style).into_iter().map(size).fold(f64::INFINITY, f64::min)
    }

    /// The width of a cell that keeps the print this large if that is asked for, and is no less than this one's.
    pub(super) fn unit_for(&self, least: f64, puzzle: &Puzzle, solution: Option<&[String]>, style: Style) -> f64 {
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

    /// What no line can show, under the figure and its legend.
    fn equations(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let (width, height) = figure_size(self.layout, puzzle);
        let row = |(from_last, text): (usize, String)| {
            let at = Point::new(
                self.corner.x + width * self.unit / 2.0,
                self.corner.y + (height - EQUATION_ROW * (from_last as f64 + 0.25)) * self.unit,
            );
            Mark::Text { at, style: Type::plain(self.unit * (width / text_width(&text)).min(0.32)).centred(), text }
        };
        puzzle.equation_texts().into_iter().rev().enumerate().map(row).rev().collect()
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
    let equations = EQUATION_ROW * puzzle.figure.equations.len() as f64;
    (layout.size().0, layout.size().1 + equations + if rows == 0 { 0.0 } else { LEGEND_ROW * (rows as f64 + 0.5) })
}
