//! Marks on a surface: the one small language that SVG and PDF both draw.

use unicode_width::UnicodeWidthChar;

use super::layout::Layout;
use crate::puzzle::{Point, Puzzle};

pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0, 0, 0];
pub(super) const WHITE: Colour = [255, 255, 255];
pub(super) const GREY: Colour = [85, 85, 85];
const FAINT: Colour = [200, 200, 200];
const CLUE_FILL: Colour = [222, 222, 222];

/// Colours help, but the dashes alone tell neighbouring pens apart in black and white.
const PEN_COLOURS: [Colour; 5] = [[0, 90, 170], [190, 70, 0], [0, 120, 80], [150, 50, 140], [70, 70, 70]];
const PEN_DASHES: [&[f64]; 6] =
    [&[6.0, 3.0], &[0.1, 2.2], &[6.0, 2.5, 0.1, 2.5], &[2.0, 2.5], &[12.0, 3.0], &[5.0, 2.2, 0.1, 2.2, 0.1, 2.2]];

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f64,
    /// Lengths on and off, in widths of the pen.
    pub(super) dashes: &'static [f64],
}

impl Pen {
    pub(super) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: &[] }
    }

    fn numbered(pen: usize, width: f64) -> Self {
        Self { colour: PEN_COLOURS[pen % PEN_COLOURS.len()], width, dashes: PEN_DASHES[pen % PEN_DASHES.len()] }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) size: f64,
    pub(super) bold: bool,
    pub(super) colour: Colour,
    pub(super) anchor: Anchor,
}

impl Type {
    pub(super) const fn plain(size: f64) -> Self {
        Self { size, bold: false, colour: BLACK, anchor: Anchor::Start }
    }

    pub(super) const fn bold(size: f64) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub(super) const fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }
}

pub(super) enum Mark {
    /// A path with a fill is closed.
    Path {
        points: Vec<Point>,
        pen: Pen,
        fill: Option<Colour>,
    },
    Circle {
        centre: Point,
        radius: f64,
        pen: Pen,
        fill: Option<Colour>,
    },
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        style: Type,
    },
}

/// A generous width of some text in bold, in units of its size, for where the font is the viewer's.
pub(super) fn text_width(text: &str) -> f64 {
    let width = |c: char| match c {
        '.' | ',' | '/' | '-' | ' ' | 'i' | 'l' | 'I' => 0.42,
        '0'..='9' => 0.7,
        'm' | 'w' | 'M' | 'W' => 1.1,
        'a'..='z' => 0.68,
        _ => [0.0, 0.85, 1.1][c.width().unwrap_or(0).min(2)],
    };
    text.chars().map(width).sum()
}

/// Breaks text into lines of a width, between words where it can.
pub(super) fn wrapped(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_whitespace() {
        let joined = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
        if measure(&joined) <= width {
            line = joined;
            continue;
        }
        lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.is_empty()));
        for c in word.chars() {
            if !line.is_empty() && measure(&format!("{line}{c}")) > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
    }
    lines.extend(Some(line).filter(|line| !line.is_empty()));
    lines
}

/// The size, in cells, at which every number of a puzzle fits in one.
pub(super) fn number_size(puzzle: &Puzzle) -> f64 {
    let values = puzzle.numbers.iter().chain(puzzle.clues.iter().flatten());
    (0.8 / values.map(|&units| text_width(&puzzle.scale.show(units))).fold(0.0, f64::max)).min(0.44)
}

/// A layout at some place and size on a surface.
pub(super) struct Placed<'a> {
    pub(super) layout: &'a Layout,
    pub(super) corner: Point,
    /// The width of a cell.
    pub(super) unit: f64,
}

/// The height of a row of the legend, and the size of its text, in cells.
const LEGEND_ROW: f64 = 0.4;
const LEGEND_TEXT: f64 = 0.24;

impl Placed<'_> {
    fn at(&self, point: Point) -> Point {
        let origin = self.layout.extent.0;
        Point::new(self.corner.x + (point.x - origin.x) * self.unit, self.corner.y + (point.y - origin.y) * self.unit)
    }

    /// The rim and the lines.
    pub(super) fn lines(&self) -> Vec<Mark> {
        let width = 0.04 * self.unit;
        let rim = self.layout.rim.map(|(centre, radius)| Mark::Circle {
            centre: self.at(centre),
            radius: radius * self.unit,
            pen: Pen::solid(FAINT, width / 2.0),
            fill: None,
        });
        let routes = self.layout.routes.iter().map(|route| Mark::Path {
            points: route.points.iter().map(|&point| self.at(point)).collect(),
            pen: route.pen.map_or(Pen::solid(BLACK, width), |pen| Pen::numbered(pen, width)),
            fill: None,
        });
        rim.into_iter().chain(routes).collect()
    }

    /// The whole figure. Clues are bold on grey, and a solution's other numbers plain on white.
    pub(super) fn figure(&self, puzzle: &Puzzle, solution: Option<&[i64]>, names: bool) -> Vec<Mark> {
        let (layout, unit) = (self.layout, self.unit);
        let names = names || layout.penned().next().is_some();
        let size = number_size(puzzle) * unit * if names { 0.9 } else { 1.0 };
        let mut marks = self.lines();
        for (cell, &position) in layout.cells.iter().enumerate() {
            let (centre, clue) = (self.at(position), puzzle.clues[cell]);
            let (pen, fill) = (Pen::solid(BLACK, 0.03 * unit), Some(if clue.is_some() { CLUE_FILL } else { WHITE }));
            marks.push(match layout.shape.corners(position) {
                Some(outline) => {
                    Mark::Path { points: outline.into_iter().map(|point| self.at(point)).collect(), pen, fill }
                }
                None => Mark::Circle { centre, radius: unit / 2.0, pen, fill },
            });
            if names {
                let name = &puzzle.figure.names[cell];
                let style = Type { colour: GREY, ..Type::plain(unit * (0.66 / text_width(name)).min(0.2)).centred() };
                marks.push(Mark::Text { text: name.clone(), at: Point::new(centre.x, centre.y - 0.23 * unit), style });
            }
            if let Some(value) = clue.or_else(|| solution?.get(cell).copied()) {
                let at = Point::new(centre.x, centre.y + 0.36 * size + if names { 0.07 * unit } else { 0.0 });
                marks.push(Mark::Text {
                    text: puzzle.scale.show(value),
                    at,
                    style: Type { bold: clue.is_some(), ..Type::plain(size).centred() },
                });
            }
        }
        marks.extend(self.legend(puzzle));
        marks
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

fn legend_text(puzzle: &Puzzle, line: usize) -> String {
    puzzle.lines()[line].iter().map(|&cell| puzzle.cells()[cell].as_str()).collect::<Vec<_>>().join(" + ")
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
