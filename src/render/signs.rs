//! Where a figure shows its sign, so that multiplying cannot be taken for adding.

use super::geometry::extent;
use super::layout::Layout;
use crate::puzzle::{Marks, Point, Puzzle};

/// A sign keeps this far from every cell's centre, and two signs from each other.
const CLEAR: f64 = 0.49;
/// Cells that touch are at most this far apart.
const TOUCHING: f64 = 1.65;

/// Between neighbours on each line. Where there is no room for any, the figure has one, in its middle or its corner.
pub(super) fn places(puzzle: &Puzzle, layout: &Layout) -> Vec<Point> {
    let look = puzzle.figure.look();
    if look.sign_at.is_some() || !puzzle.times {
        return look.sign_at.into_iter().collect();
    }
    let is_clear = |at: Point| layout.cells.iter().all(|cell| cell.distance(at) >= CLEAR);
    let is_penned = |line: usize| layout.penned().any(|penned| penned.0 == line);
    let mut places: Vec<Point> = Vec::new();
    for line in (0..puzzle.figure.own_lines()).filter(|&line| !is_penned(line)) {
        for pair in puzzle.lines()[line].windows(2) {
            let (one, other) = (layout.cells[pair[0]], layout.cells[pair[1]]);
            let at = one.towards(other, 0.5);
            let is_aslant = (one.x - other.x).abs() > 0.01 && (one.y - other.y).abs() > 0.01;
            let is_between = look.marks != Marks::Unmarked || (one.distance(other) < TOUCHING && !is_aslant);
            if is_between && is_clear(at) && places.iter().all(|other| other.distance(at) >= CLEAR) {
                places.push(at);
            }
        }
    }
    if places.is_empty() {
        let count = layout.cells.len() as f64;
        let middle = Point::new(
            layout.cells.iter().map(|at| at.x).sum::<f64>() / count,
            layout.cells.iter().map(|at| at.y).sum::<f64>() / count,
        );
        let (corner, _) = extent(layout.cells.iter().copied());
        places.push(if is_clear(middle) { middle } else { Point::new(corner.x - 0.6, corner.y - 0.6) });
    }
    places
}
