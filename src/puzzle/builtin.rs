//! The built-in figures. Each is only cells, lines and positions, and the turns that leave its drawing the same.

use std::f64::consts::TAU;
use std::fmt;

use super::error::mistake;
use super::figure::spreadsheet_name;
use super::read::characters::plain;
use super::words::{near_miss, quoted};
use super::{Figure, InputError, MAX_CELLS, Point};

/// A kind of built-in figure.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Family {
    /// Its name, such as `wheel`.
    pub name: &'static str,
    /// How it is written, such as `wheel:N`.
    pub form: &'static str,
    /// The sizes that it takes.
    pub sizes: &'static str,
    /// What it looks like.
    pub description: &'static str,
    /// A well-known member.
    pub example: &'static str,
}

const fn family([name, form, sizes, description, example]: [&'static str; 5]) -> Family {
    Family { name, form, sizes, description, example }
}

/// Every kind of built-in figure.
pub const FAMILIES: &[Family] = &[
    family(["wheel", "wheel:N", "N odd, from 5", "a rim and a centre, N cells in all", "wheel:11"]),
    family(["polygon", "polygon:SxK", "S and K from 3", "S sides of K cells each", "polygon:5x3"]),
    family(["triangle", "triangle:K", "K from 3", "three sides of K cells each", "triangle:4"]),
    family(["star", "star:N", "N from 5", "N points, four cells to a line", "star:6"]),
    family(["square", "square:N", "N from 1", "rows, columns and both diagonals", "square:3"]),
    family(["hexagon", "hexagon:N", "N from 1", "a honeycomb, N cells to a side", "hexagon:3"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    Wheel(usize),
    Polygon { sides: usize, per_side: usize },
    Star(usize),
    Square(usize),
    Hexagon(usize),
}

impl Builtin {
    pub(super) fn parse(text: &str) -> Result<Self, InputError> {
        let lower = plain(text).trim().to_lowercase();
        let (name, size) = lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
        let family = FAMILIES.iter().find(|family| family.name == name).ok_or_else(|| {
            let mut hint = near_miss(name, FAMILIES.iter().map(|family| family.name));
            if hint.is_empty() {
                hint = format!("; the figures are {}", super::listed(FAMILIES.iter().map(|family| family.form), "and"));
            }
            mistake!(UnknownName, "there is no figure {}{hint}", quoted(text))
        })?;
        let whole = |digits: &str| {
            let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            // Any size that is cut down here is still past the limit, and no longer overflows.
            is_digits.then(|| digits.parse().unwrap_or(usize::MAX).min(MAX_CELLS + 1))
        };
        let sizes: Option<Vec<usize>> =
            size.trim_start_matches([':', ' ']).split(['x', '×']).map(|part| whole(part.trim())).collect();
        let builtin = match (name, sizes.as_deref().unwrap_or_default()) {
            ("wheel", &[cells @ (5..)]) if cells % 2 == 1 => Self::Wheel(cells),
            ("polygon", &[sides @ (3..), per_side @ (3..)]) => Self::Polygon { sides, per_side },
            ("triangle", &[per_side @ (3..)]) => Self::Polygon { sides: 3, per_side },
            ("star", &[points @ (5..)]) => Self::Star(points),
            ("square", &[side @ (1..)]) => Self::Square(side),
            ("square", &[side @ (1..), other]) if side == other => Self::Square(side),
            ("hexagon", &[side @ (1..)]) => Self::Hexagon(side),
            _ => {
                let Family { form, sizes, example, .. } = family;
                return Err(mistake!(
                    Invalid,
                    "{} is not a figure; write {form} with {sizes}, such as {example}",
                    quoted(text)
                ));
            }
        };
        if builtin.cells() > MAX_CELLS {
            return Err(mistake!(Limit, "{} is past the limit of 20,000 cells", quoted(text)));
        }
        Ok(builtin)
    }

    fn cells(self) -> usize {
        match self {
            Self::Wheel(cells) => cells,
            Self::Polygon { sides, per_side } => sides * (per_side - 1),
            Self::Star(points) => 2 * points,
            Self::Square(side) => side * side,
            Self::Hexagon(side) => 3 * side * (side - 1) + 1,
        }
    }

    pub(super) fn figure(self) -> Figure {
        let mut figure = Figure::new((0..self.cells()).map(spreadsheet_name).collect(), self.lines());
        figure.positions = Some(self.positions());
        figure.builtin = Some(self);
        figure
    }

    /// Each line's cells run from one end of it to the other.
    fn lines(self) -> Vec<Vec<usize>> {
        let cells = self.cells();
        match self {
            Self::Wheel(_) => (0..cells / 2).map(|i| vec![i, cells - 1, i + cells / 2]).collect(),
            Self::Polygon { sides, per_side } => {
                (0..sides).map(|side| (0..per_side).map(|i| (side * (per_side - 1) + i) % cells).collect()).collect()
            }
            Self::Star(n) => (0..n).map(|i| vec![i, n + i, n + (i + 1) % n, (i + 2) % n]).collect(),
            Self::Square(n) => {
                let run = |first: usize, step: usize| (0..n).map(|i| first + i * step).collect();
                let (rows, columns) = ((0..n).map(|row| run(row * n, 1)), (0..n).map(|column| run(column, n)));
                rows.chain(columns).chain([run(0, n + 1), run(n - 1, n - 1)]).collect()
            }
            Self::Hexagon(side) => {
                let across = 2 * side - 1;
                let mut lines = vec![Vec::new(); 3 * across];
                for (cell, [q, r, s]) in honeycomb(side).into_iter().enumerate() {
                    for (axis, along) in [r, q, s].into_iter().enumerate() {
                        lines[axis * across + (along + side as i64 - 1) as usize].push(cell);
                    }
                }
                lines
            }
        }
    }

    fn positions(self) -> Vec<Point> {
        let on_circle = |step: f64, steps: usize, radius: f64| {
            let angle = TAU * step / steps as f64;
            Point::new(radius * libm::sin(angle), -radius * libm::cos(angle))
        };
        let ring = |n: usize, offset: f64, radius: f64| (0..n).map(move |i| on_circle(i as f64 + offset, n, radius));
        match self {
            Self::Wheel(cells) => ring(cells - 1, 0.0, 1.0).chain([Point::new(0.0, 0.0)]).collect(),
            Self::Polygon { sides, per_side } => {
                let steps = per_side - 1;
                let side =
                    |(from, to): (Point, Point)| (0..steps).map(move |i| from.towards(to, i as f64 / steps as f64));
                ring(sides, 0.0, 1.0).zip(ring(sides, 1.0, 1.0)).flat_map(side).collect()
            }
            Self::Star(n) => {
                let crossings = libm::cos(TAU / n as f64) / libm::cos(TAU / 2.0 / n as f64);
                ring(n, 0.0, 1.0).chain(ring(n, 0.5, crossings)).collect()
            }
            Self::Square(n) => (0..n * n).map(|cell| Point::new((cell % n) as f64, (cell / n) as f64)).collect(),
            Self::Hexagon(side) => {
                let place = |[q, r, _]: [i64; 3]| Point::new(q as f64 + r as f64 / 2.0, r as f64 * 0.75_f64.sqrt());
                honeycomb(side).into_iter().map(place).collect()
            }
        }
    }

    /// How many of its smallest turn make a full turn.
    pub(crate) fn turns(self) -> usize {
        match self {
            Self::Wheel(cells) => cells - 1,
            Self::Polygon { sides: turns, .. } | Self::Star(turns) => turns,
            Self::Square(_) => 4,
            Self::Hexagon(_) => 6,
        }
    }

    /// The numbers of turns that, after a mirroring if `mirrored`, leave the clues as they are.
    pub(crate) fn turns_keeping(self, clues: &[Option<i64>], mirrored: bool) -> Vec<usize> {
        let clued: Vec<usize> = (0..clues.len()).filter(|&cell| clues[cell].is_some()).collect();
        let keeps = |&turns: &usize| {
            let moved = self.moved(mirrored, turns);
            clued.iter().all(|&cell| clues[moved(cell)] == clues[cell])
        };
        (0..self.turns()).filter(keeps).collect()
    }

    /// Where each cell goes when the drawing is mirrored, if `mirrored`, and then given so many of its smallest turns.
    pub(crate) fn moved(self, mirrored: bool, turns: usize) -> impl Fn(usize) -> usize {
        let comb = if let Self::Hexagon(side) = self { honeycomb(side) } else { Vec::new() };
        let round = move |at: usize, of: usize, by: usize| (if mirrored { of - at } else { at } + by) % of;
        move |cell| match self {
            Self::Wheel(cells) if cell == cells - 1 => cell,
            Self::Wheel(cells) => round(cell, cells - 1, turns),
            Self::Polygon { per_side, .. } => round(cell, self.cells(), turns * (per_side - 1)),
            Self::Star(n) if cell < n => round(cell, n, turns),
            Self::Star(n) => n + round(cell - n, n, turns + if mirrored { n - 1 } else { 0 }),
            Self::Square(n) => {
                let start = (cell / n, if mirrored { n - 1 - cell % n } else { cell % n });
                let (row, column) = (0..turns).fold(start, |(row, column), _| (column, n - 1 - row));
                row * n + column
            }
            Self::Hexagon(_) => {
                let [q, r, s] = comb[cell];
                let [q, r, _] =
                    (0..turns).fold(if mirrored { [s, r, q] } else { [q, r, s] }, |[q, r, s], _| [-r, -s, -q]);
                comb.partition_point(|other| (other[1], other[0]) < (r, q))
            }
        }
    }
}

/// Cube coordinates, row by row.
fn honeycomb(side: usize) -> Vec<[i64; 3]> {
    let side = side as i64;
    let row = move |r: i64| (1 - side..side).map(move |q| [q, r, -q - r]).filter(move |cell| cell[2].abs() < side);
    (1 - side..side).flat_map(row).collect()
}

impl fmt::Display for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wheel(cells) => write!(f, "wheel:{cells}"),
            Self::Polygon { sides: 3, per_side } => write!(f, "triangle:{per_side}"),
            Self::Polygon { sides, per_side } => write!(f, "polygon:{sides}x{per_side}"),
            Self::Star(points) => write!(f, "star:{points}"),
            Self::Square(side) => write!(f, "square:{side}"),
            Self::Hexagon(side) => write!(f, "hexagon:{side}"),
        }
    }
}
