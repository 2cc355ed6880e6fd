//! A figure as the page needs it. Lengths are in cells, from the top left corner.

use serde::Serialize;

use crate::failure::Failure;
use crate::language::capitalised;
use crate::puzzle::{Outline, Point, Puzzle, line_name};
use crate::render::geometry::hull;
use crate::render::layout::Layout;
use crate::render::placed::{Placed, legend_text};
use crate::render::scene::{Mark, Pen};
use crate::render::svg;

/// Room round the figure for the ring of the chosen cell.
const BORDER: f64 = 0.1;
/// The width of a cell in a drawing's own units.
const UNIT: f64 = 100.0;

#[derive(Serialize)]
pub(super) struct FigureData {
    size: [f64; 2],
    /// How many times wider its cells are.
    stretch: f64,
    /// What no line can show.
    equations: Vec<String>,
    cells: Vec<CellData>,
    lines: Vec<LineData>,
}

#[derive(Serialize)]
struct CellData {
    name: String,
    /// It shows in the cell while that is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    at: [f64; 2],
    outline: Outline,
    /// The corners of a field, which is larger than the place for its number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    area: Vec<[f64; 2]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LineData {
    name: String,
    cells: Vec<usize>,
    total_cell: Option<usize>,
    /// Where its running total goes.
    badge: Option<[f64; 2]>,
    /// The way that it is drawn, to light it by.
    path: Vec<[f64; 2]>,
    /// What the legend calls it, if it has a pen of its own.
    legend: Option<String>,
}

/// SVG for what lies under the cells and over them, and a sample of each pen in the order of the lines.
#[derive(Serialize)]
pub(super) struct Drawing {
    pub(super) under: String,
    pub(super) over: String,
    pub(super) pens: Vec<String>,
}

impl FigureData {
    pub(super) fn new(puzzle: &Puzzle, stretch: f64) -> Result<(Self, Drawing), Failure> {
        let (figure, mut layout) = (&puzzle.figure, Layout::new(puzzle)?);
        layout.stretch = stretch;
        let mut penned: Vec<(usize, usize)> = layout.penned().collect();
        penned.sort_unstable();
        let has_pen = |line: usize| penned.iter().any(|&(other, _)| other == line);
        layout.add_tags(figure, |line| figure.totals[line].is_shared() && !has_pen(line));
        let (low, high) = layout.extent;
        layout.extent = (Point::new(low.x - BORDER, low.y - BORDER), Point::new(high.x + BORDER, high.y + BORDER));
        let spot = |at: Point| {
            [stretch * (at.x - layout.extent.0.x), at.y - layout.extent.0.y]
                .map(|length| (length * 1000.0).round() / 1000.0)
        };
        let cell = |cell: usize| CellData {
            name: figure.labels()[cell].clone(),
            letter: figure.letters().get(&cell).copied(),
            at: spot(layout.cells[cell]),
            outline: layout.outlines[cell],
            area: area(&layout, cell).into_iter().map(spot).collect(),
        };
        let line = |line: usize| LineData {
            name: capitalised(&puzzle.say(&line_name(figure, line))),
            cells: figure.lines[line].clone(),
            total_cell: figure.totals[line].cell(),
            badge: layout.tags[line].map(|tag| spot(tag.centre)),
            path: layout
                .routes
                .iter()
                .filter(|route| route.line == line)
                .flat_map(|route| &route.points)
                .map(|&at| spot(at))
                .collect(),
            legend: has_pen(line).then(|| legend_text(&puzzle.for_print(), line)),
        };
        let data = Self {
            size: spot(layout.extent.1),
            stretch,
            equations: puzzle.for_print().equation_texts(),
            cells: (0..figure.names.len()).map(cell).collect(),
            lines: (0..figure.lines.len()).map(line).collect(),
        };

        let placed = Placed { layout: &layout, corner: Point::new(0.0, 0.0), unit: UNIT };
        let picture = |size: (f64, f64), marks: &[Mark]| svg::document(size, &[("aria-hidden", "true")], &[], marks);
        let sample = |&(_, pen): &(usize, usize)| {
            let points = vec![Point::new(2.0, 10.0), Point::new(UNIT - 2.0, 10.0)];
            picture((UNIT, 20.0), &[Mark::Path { points, pen: Pen::numbered(pen, 5.0), fill: None }])
        };
        let size = (UNIT * data.size[0], UNIT * data.size[1]);
        let pens = penned.iter().map(sample).collect::<Result<_, _>>()?;
        Ok((
            data,
            Drawing { under: picture(size, &placed.lines())?, over: picture(size, &placed.insets(puzzle))?, pens },
        ))
    }
}

/// A field's corners are those of the drawing that no other field is nearer to.
fn area(layout: &Layout, cell: usize) -> Vec<Point> {
    if layout.outlines[cell] != Outline::Field {
        return Vec::new();
    }
    let fields = (0..layout.cells.len()).filter(|&other| layout.outlines[other] == Outline::Field);
    let is_its_own = |corner: &Point| {
        let own = corner.distance(layout.cells[cell]);
        fields.clone().all(|other| own < corner.distance(layout.cells[other]) + 1e-6)
    };
    let built_in = layout.routes.iter().filter(|route| route.pen.is_none());
    hull(built_in.flat_map(|route| route.points.iter().copied()).filter(is_its_own).collect())
}
