//! A figure's drawing, turned so that other cells stand in rows.

use std::f64::consts::PI;

use crate::puzzle::figure::rows_of;
use crate::puzzle::{Figure, Point};

/// Each turn sets two of the first so many cells level.
const CELLS_PAIRED: usize = 32;
/// Nobody types a larger figure in its shape.
const MAX_CELLS_TURNED: usize = 400;

/// Each turn in degrees clockwise, the smallest first, with the cells of its rows.
pub(super) fn turned_drawings(figure: &Figure) -> Vec<(i64, Vec<Vec<usize>>)> {
    let Some(cells) = figure.positions.as_ref().filter(|cells| cells.len() <= MAX_CELLS_TURNED) else {
        return Vec::new();
    };
    let paired = &cells[..cells.len().min(CELLS_PAIRED)];
    let mut angles = Vec::new();
    for from in paired {
        angles.extend(paired.iter().filter(|&to| to != from).map(|to| libm::atan2(from.y - to.y, to.x - from.x)));
    }
    let fine = |angle: f64| (angle * 1e6).round() as i64;
    angles.sort_by_key(|&angle| (fine(angle).abs(), -fine(angle)));
    angles.dedup_by_key(|angle| fine(*angle));
    let turned = |angle: f64| {
        let (sin, cos) = libm::sincos(angle);
        let moved: Vec<Point> =
            cells.iter().map(|at| Point::new(at.x * cos - at.y * sin, at.x * sin + at.y * cos)).collect();
        ((angle * 180.0 / PI).round() as i64, rows_of(&moved))
    };
    angles.into_iter().map(turned).collect()
}
