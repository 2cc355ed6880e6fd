//! Where a figure's cells and lines go. The unit is the width of one cell.

use super::RenderError;
use super::geometry::{closest, extent, ring};
use super::routes::{self, CLEARANCE, Route};
use crate::puzzle::{Figure, Outline, Point, Puzzle};

/// At this many cells across, each is 6 mm wide on paper.
const MAX_ACROSS: f64 = 30.0;
pub(super) const MAX_CELLS_DRAWN: usize = 2500;
const MAX_LINES_DRAWN: usize = 200;
/// The most lines that need a pen of their own, and the most cells in them.
const MAX_BENT: usize = 24;
const MAX_BENT_CELLS: usize = 200;

impl Outline {
    /// The corners of a cell that is not a circle.
    pub(super) fn corners(self, centre: Point) -> Option<Vec<Point>> {
        let corner = |(x, y): (f64, f64)| Point::new(centre.x + x, centre.y + y);
        match self {
            Self::Circle => None,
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
    pub(super) shape: Outline,
    pub(super) cells: Vec<Point>,
    /// One for each line, or none in a grid, whose rows need no drawing.
    pub(super) routes: Vec<Route>,
    /// A wheel's rim: its centre and radius.
    pub(super) rim: Option<(Point, f64)>,
    /// The top left and bottom right corners.
    pub(super) extent: (Point, Point),
}

impl Layout {
    /// The layout that some puzzles of one figure share.
    pub(super) fn shared(puzzles: &[Puzzle]) -> Result<Self, RenderError> {
        let is_alike = |pair: &[Puzzle]| pair[0].lines() == pair[1].lines() && pair[0].cells() == pair[1].cells();
        Self::new(
            &puzzles.first().filter(|_| puzzles.windows(2).all(is_alike)).ok_or(RenderError::MixedFigures)?.figure,
        )
    }

    pub(super) fn new(figure: &Figure) -> Result<Self, RenderError> {
        let too_large =
            |limit: &str| Err(RenderError::TooLarge(format!("this figure is too large to read: the limit is {limit}")));
        let too_wide = || too_large(&format!("{MAX_ACROSS} cell widths across or down"));
        let positions =
            figure.positions.as_ref().ok_or_else(|| RenderError::NoPicture { example: example_picture(figure) })?;
        if positions.len() > MAX_CELLS_DRAWN {
            return too_wide();
        }
        let (shape, nearest) = (figure.look().outline, closest(positions));
        let spaced = |spacing: f64| {
            positions
                .iter()
                .map(|at| Point::new(at.x * spacing / nearest, at.y * spacing / nearest))
                .collect::<Vec<_>>()
        };
        let fits = |cells: &[Point]| {
            let (low, high) = extent(cells.iter().copied());
            (high.x - low.x).max(high.y - low.y) < MAX_ACROSS - 0.999
        };
        let mut cells = spaced(if shape == Outline::Circle { 1.4 } else { 1.0 });
        if !fits(&cells) {
            return too_wide();
        } else if figure.lines.len() > MAX_LINES_DRAWN {
            return too_large(&format!("{MAX_LINES_DRAWN} lines"));
        }
        let mut routes = Vec::new();
        if shape == Outline::Circle {
            if figure.builtin.is_some() {
                let gap = |line: &Vec<usize>| routes::ends(line, &cells).map(|ends| routes::gap(&ends, line, &cells));
                cells = spaced(1.4 * CLEARANCE / figure.lines.iter().filter_map(gap).fold(CLEARANCE, f64::min));
            }
            let bent = (0..figure.lines.len())
                .filter(|&line| routes::straight(figure, line, &cells, CLEARANCE - 0.01).is_none());
            let bent: Vec<usize> = bent.map(|line| figure.lines[line].len()).collect();
            if bent.len() > MAX_BENT || bent.iter().sum::<usize>() > MAX_BENT_CELLS {
                return too_large(&format!(
                    "{MAX_BENT} lines that are not straight, with {MAX_BENT_CELLS} cells in all"
                ));
            } else if !bent.is_empty() {
                cells = spaced(1.8);
            }
            let loops =
                (!bent.is_empty() && figure.lines.len() <= MAX_BENT).then(|| routes::loops(figure, &cells)).flatten();
            routes = loops.unwrap_or_else(|| routes::strokes(figure, &cells));
        }
        if !fits(&cells) {
            return too_wide();
        }
        let rim = figure.look().rim_round.map(|centre| (cells[centre], cells[0].distance(cells[centre])));
        let outlines =
            cells.iter().flat_map(|&centre| shape.corners(centre).unwrap_or_else(|| ring(centre, 0.5, 4).collect()));
        let extent = extent(outlines.chain(routes.iter().flat_map(|route| route.points.iter().copied())));
        Ok(Self { shape, cells, routes, rim, extent })
    }

    pub(super) fn size(&self) -> (f64, f64) {
        (self.extent.1.x - self.extent.0.x, self.extent.1.y - self.extent.0.y)
    }

    /// The lines that have a pen of their own, each with that pen.
    pub(super) fn penned(&self) -> impl Iterator<Item = (usize, usize)> {
        self.routes.iter().enumerate().filter_map(|(line, route)| Some((line, route.pen?)))
    }
}

fn example_picture(figure: &Figure) -> String {
    let shown = &figure.names[..figure.names.len().min(36)];
    let rows: Vec<String> = shown.chunks((shown.len() - 1).isqrt() + 1).map(|row| row.join("   ")).collect();
    rows.join("\n") + if shown.len() < figure.names.len() { "\n(and the other cells)" } else { "" }
}
