//! A figure's drawing as a person might hold it: upside down, or turned so that it stands upright on other cells.

use std::f64::consts::PI;

use super::fit::Shape;
use crate::language::{Phrase, phrase};
use crate::puzzle::figure::rows_of;
use crate::puzzle::{Figure, Point};

/// Each turn sets two of the first so many cells level.
const CELLS_PAIRED: usize = 32;
/// Nobody types a larger figure in its shape.
const MAX_CELLS_TURNED: usize = 400;

/// Each with a note that tells of it, the smallest turn first.
pub(super) fn turned_drawings(figure: &Figure) -> Vec<(Phrase, Shape)> {
    let Some(cells) = figure.positions.as_ref().filter(|cells| cells.len() <= MAX_CELLS_TURNED) else {
        return Vec::new();
    };
    let paired = &cells[..cells.len().min(CELLS_PAIRED)];
    let mut angles = Vec::new();
    for from in paired {
        angles.extend(paired.iter().filter(|&to| to != from).map(|to| libm::atan2(from.y - to.y, to.x - from.x)));
    }
    let fine = |angle: f64| (angle * 1e6).round() as i64;
    angles.retain(|&angle| (1..fine(PI)).contains(&fine(angle).abs()));
    angles.sort_by_key(|&angle| (fine(angle).abs(), -fine(angle)));
    angles.dedup_by_key(|angle| fine(*angle));
    let moved = |to: &dyn Fn(&Point) -> Point| cells.iter().map(to).collect::<Vec<Point>>();
    let mut drawings = Vec::new();
    for angle in angles {
        let (sin, cos) = libm::sincos(angle);
        let turned = moved(&|at| Point::new(at.x * cos - at.y * sin, at.x * sin + at.y * cos));
        let shape = rows_of(&turned);
        if is_upright(&turned, &shape) {
            let degrees = (angle * 180.0 / PI).round() as i64;
            drawings.push((phrase!("note-turned", degrees = degrees.abs(), clockwise = degrees > 0), shape));
        }
    }
    drawings.push((phrase!("note-upside-down"), rows_of(&moved(&|at| Point::new(at.x, -at.y)))));
    drawings.push((
        phrase!("note-turned", degrees = 180_i64, clockwise = true),
        rows_of(&moved(&|at| Point::new(-at.x, -at.y))),
    ));
    drawings
}

/// Is its left half the mirror image of its right?
fn is_upright(cells: &[Point], shape: &Shape) -> bool {
    let mut middles =
        shape.iter().flat_map(|row| row.iter().zip(row.iter().rev())).map(|(&a, &b)| cells[a].x + cells[b].x);
    let first = middles.next().unwrap_or_default();
    middles.all(|middle| (middle - first).abs() < 1e-6)
}
