//! Where a figure's cells and lines go. The unit is the width of one cell.

use super::answers::free_letters;
use super::geometry::{closest, extent, ring};
use super::routes::{self, CLEARANCE, Route};
use super::scene::text_width;
use super::straighten::straightened;
use super::tags::{self, Tag};
use crate::failure::{ErrorKind, Failure, failure};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Figure, Marks, Outline, Point, Puzzle};

/// At this many cells across, each is 6 mm wide on paper.
const MAX_ACROSS: f64 = 30.0;
pub(super) const MAX_CELLS_DRAWN: usize = 2500;
const MAX_LINES_DRAWN: usize = 200;
/// The most lines that need a pen of their own, and the most cells in them.
const MAX_BENT: usize = 24;
const MAX_BENT_CELLS: usize = 200;

/// Between the centres of the nearest circles: usually, and where curves or arrows need room.
const SPACING: f64 = 1.4;
const WIDE_SPACING: f64 = 1.8;

/// The width of a cell for expressions: the least, and that for each em of the longest.
const LEAST_FOR_EXPRESSIONS: f64 = 2.1;
const WIDTH_PER_EM: f64 = 0.41;

impl Outline {
    /// The corners of a cell that is not a circle.
    pub(super) fn corners(self, centre: Point) -> Option<Vec<Point>> {
        let corner = |(x, y): (f64, f64)| Point::new(centre.x + x, centre.y + y);
        match self {
            Self::Circle | Self::Field => None,
            Self::Square => Some([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(corner).to_vec()),
            Self::Brick => Some(
                [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                    .map(|(x, y)| corner((x * Self::BRICK_WIDTH, y)))
                    .to_vec(),
            ),
            Self::Hexagon => Some(ring(centre, 1.0 / 3.0_f64.sqrt(), 6).collect()),
        }
    }
}

pub(super) struct Layout {
    pub(super) cells: Vec<Point>,
    pub(super) outlines: Vec<Outline>,
    /// The lines that are drawn. The rows of a grid need no drawing.
    pub(super) routes: Vec<Route>,
    /// Lines added to a grid, each with a pen that marks the inside of its cells.
    pub(super) insets: Vec<(usize, usize)>,
    /// A wheel's rim: its centre and radius.
    pub(super) rim: Option<(Point, f64)>,
    /// The top left corner and the side of a frame's hole.
    pub(super) hole: Option<(Point, f64)>,
    /// For each line, the place for its total, if it shows one.
    pub(super) tags: Vec<Option<Tag>>,
    /// Where it shows that its lines multiply, or that they add.
    pub(super) signs: Vec<Point>,
    /// The top left and bottom right corners.
    pub(super) extent: (Point, Point),
    /// How many times wider it is drawn, so that a cell holds an expression.
    pub(super) stretch: f64,
}

fn check_width(cells: &[Point]) -> Result<(), Phrase> {
    let (low, high) = extent(cells.iter().copied());
    let fits = cells.len() <= MAX_CELLS_DRAWN && (high.x - low.x).max(high.y - low.y) < MAX_ACROSS - 0.999;
    if fits { Ok(()) } else { Err(phrase!("undrawn-wide", most = MAX_ACROSS.to_string())) }
}

impl Layout {
    /// With a tag for each line whose total is a number.
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self, Failure> {
        let Some(positions) = &puzzle.figure.positions else {
            return Err(failure!(Refused, "undrawn-no-picture", example = example_picture(puzzle)));
        };
        // The letters themselves show which cells are alike, so those lines are not drawn.
        let drawn = Self::within_limits(&puzzle.figure.without_letters(), positions);
        let mut layout = drawn.map_err(|limit| Failure::new(ErrorKind::Refused, limit))?;
        layout.tags.resize(puzzle.lines().len(), None);
        layout.stretch = stretch(puzzle);
        layout.signs = super::signs::places(puzzle, &layout);
        let round_signs = layout.signs.iter().flat_map(|&at| ring(at, 0.2, 4));
        layout.extent = extent(round_signs.chain([layout.extent.0, layout.extent.1]));
        Ok(layout)
    }

    fn within_limits(figure: &Figure, positions: &[Point]) -> Result<Self, Phrase> {
        let look = figure.look();
        if positions.len() > MAX_CELLS_DRAWN || look.marks != Marks::Strokes {
            check_width(positions)?;
        }
        if figure.lines.len() > MAX_LINES_DRAWN {
            return Err(phrase!("undrawn-lines", most = MAX_LINES_DRAWN));
        }
        let (cells, routes) = match &look.marks {
            Marks::Strokes if figure.builtin.is_some() => with_strokes(figure, positions)?,
            Marks::Strokes => with_strokes(figure, &straightened(figure, positions))?,
            Marks::Unmarked => (positions.to_vec(), Vec::new()),
            Marks::Paths(paths) => {
                let route = |(line, points): (usize, &Vec<Point>)| Route { line, points: points.clone(), pen: None };
                (positions.to_vec(), paths.iter().enumerate().map(route).collect())
            }
            Marks::Rings(centres, radius) => {
                let route = |(line, &centre)| Route {
                    line,
                    points: ring(centre, *radius, 96).chain(ring(centre, *radius, 1)).collect(),
                    pen: None,
                };
                (positions.to_vec(), centres.iter().enumerate().map(route).collect())
            }
        };
        let outlines: Vec<Outline> = (0..cells.len()).map(|cell| look.outline_of(cell)).collect();
        let corners = cells
            .iter()
            .zip(&outlines)
            .flat_map(|(&centre, outline)| outline.corners(centre).unwrap_or_else(|| ring(centre, 0.5, 4).collect()));
        let extent = extent(corners.chain(routes.iter().flat_map(|route| route.points.iter().copied())));
        let rim = look.rim_round.map(|centre| (cells[centre], cells[0].distance(cells[centre])));
        let hole =
            look.is_hollow.then(|| (Point::new(extent.0.x + 1.0, extent.0.y + 1.0), extent.1.x - extent.0.x - 2.0));
        let mut layout = Self {
            cells,
            outlines,
            routes,
            insets: Vec::new(),
            rim,
            hole,
            tags: vec![None; figure.lines.len()],
            signs: Vec::new(),
            extent,
            stretch: 1.0,
        };
        layout.add_tags(figure, |line| figure.totals[line].number().is_some());
        if look.marks != Marks::Strokes {
            let added = (figure.builtin_lines..figure.lines.len()).filter(|&line| layout.tags[line].is_none());
            layout.insets = added.zip(0..).collect();
        }
        check_pens(&layout.penned().map(|(line, _)| line).collect::<Vec<_>>(), figure)?;
        // A total with no room at the end of its line goes in the legend.
        let mut pens = layout.penned().count()..;
        for route in &mut layout.routes {
            if route.pen.is_none() && figure.totals[route.line].number().is_some() && layout.tags[route.line].is_none()
            {
                route.pen = pens.next();
            }
        }
        Ok(layout)
    }

    /// Finds a place for the totals of some more lines, where there is one.
    pub(super) fn add_tags(&mut self, figure: &Figure, is_wanted: impl Fn(usize) -> bool) {
        for line in (0..figure.lines.len()).filter(|&line| is_wanted(line)) {
            self.tags[line] = self.tags[line].or_else(|| tags::place(figure, self, line));
        }
        let round_tags = self.tags.iter().flatten().flat_map(|tag| ring(tag.centre, tags::RADIUS, 4));
        self.extent = extent(round_tags.chain([self.extent.0, self.extent.1]));
    }

    pub(super) fn size(&self) -> (f64, f64) {
        (self.stretch * (self.extent.1.x - self.extent.0.x), self.extent.1.y - self.extent.0.y)
    }

    /// The lines that have a pen of their own, each with that pen.
    pub(super) fn penned(&self) -> impl Iterator<Item = (usize, usize)> {
        self.routes.iter().filter_map(|route| Some((route.line, route.pen?))).chain(self.insets.iter().copied())
    }
}

/// How many times wider a puzzle's cells must be, for the longest expression that is given or is to be written.
pub(super) fn stretch(puzzle: &Puzzle) -> f64 {
    let general = free_letters(puzzle);
    if general.is_none() && puzzle.figure.expressions().is_empty() {
        return 1.0;
    }
    let all = puzzle.figure.expressions().values().chain(general.iter().flat_map(|general| general.all().values()));
    let widest = all.map(|written| text_width(&puzzle.show_linear(written))).fold(0.0, f64::max);
    (WIDTH_PER_EM * widest).max(LEAST_FOR_EXPRESSIONS) / cell_width(puzzle)
}

/// Before any stretching.
pub(super) fn cell_width(puzzle: &Puzzle) -> f64 {
    if puzzle.figure.look().outline == Outline::Brick { Outline::BRICK_WIDTH } else { 1.0 }
}

fn check_pens(lines: &[usize], figure: &Figure) -> Result<(), Phrase> {
    if lines.len() > MAX_BENT || lines.iter().map(|&line| figure.lines[line].len()).sum::<usize>() > MAX_BENT_CELLS {
        return Err(phrase!("undrawn-bent", most = MAX_BENT, cells = MAX_BENT_CELLS));
    }
    Ok(())
}

/// Circles spread out far enough for the lines between them, and those lines.
fn with_strokes(figure: &Figure, positions: &[Point]) -> Result<(Vec<Point>, Vec<Route>), Phrase> {
    let nearest = closest(positions);
    let spaced = |spacing: f64| {
        positions.iter().map(|at| Point::new(at.x * spacing / nearest, at.y * spacing / nearest)).collect::<Vec<_>>()
    };
    let mut spacing = SPACING;
    check_width(&spaced(spacing))?;
    if figure.builtin.is_some() {
        let cells = spaced(spacing);
        let gap = |line: usize| {
            routes::ends(&figure.members(line), &cells).map(|ends| routes::gap(&ends, &figure.members(line), &cells))
        };
        spacing *= CLEARANCE / (0..figure.builtin_lines).filter_map(gap).fold(CLEARANCE, f64::min);
    }
    if figure.totals.iter().any(|total| total.cell().is_some()) {
        spacing = spacing.max(WIDE_SPACING);
    }
    let mut cells = spaced(spacing);
    let bent: Vec<usize> =
        (0..figure.lines.len()).filter(|&line| routes::plain(figure, line, &cells).is_none()).collect();
    check_pens(&bent, figure)?;
    if !bent.is_empty() {
        cells = spaced(spacing.max(WIDE_SPACING));
    }
    check_width(&cells)?;
    let may_loop = !bent.is_empty() && figure.lines.len() <= MAX_BENT && figure.builtin.is_none();
    let routes =
        may_loop.then(|| routes::loops(figure, &cells)).flatten().unwrap_or_else(|| routes::strokes(figure, &cells));
    Ok((cells, routes))
}

fn example_picture(puzzle: &Puzzle) -> String {
    let shown = &puzzle.cells()[..puzzle.cells().len().min(36)];
    let mut rows: Vec<String> = shown.chunks((shown.len() - 1).isqrt() + 1).map(|row| row.join("   ")).collect();
    if shown.len() < puzzle.cells().len() {
        rows.push(puzzle.say(&phrase!("picture-and-more")));
    }
    rows.join("\n")
}
