//! Lines that were meant to be straight, as a finger draws them, are made so for print. The puzzle keeps its positions.

use super::geometry::closest;
use super::routes::ends;
use crate::puzzle::{Figure, Point};

/// A line is meant to be straight if no cell is further off it than this share of the step from cell to cell.
/// Three cells that turn by 45 degrees are further off.
const NEARLY: f64 = 0.25;
/// Straightening one line bends those that cross it, but less each time.
const ROUNDS: usize = 200;
/// A longer row does not fit on a page.
const MAX_IN_A_ROW: usize = 30;

/// The positions as they are, unless a little moving makes every nearly straight line straight.
pub(super) fn straightened(figure: &Figure, positions: &[Point]) -> Vec<Point> {
    let mut rows: Vec<&[usize]> = Vec::new();
    for (cells, total) in figure.lines.iter().zip(&figure.totals) {
        if total.cell().is_none() && (3..=MAX_IN_A_ROW).contains(&cells.len()) && is_nearly_straight(cells, positions) {
            rows.push(cells);
        }
    }
    let are_straight = |at: &[Point]| rows.iter().all(|cells| ends(cells, at).is_some());
    if are_straight(positions) {
        return positions.to_vec();
    }
    let mut moved = positions.to_vec();
    for _ in 0..ROUNDS {
        for cells in &rows {
            for (&cell, foot) in cells.iter().zip(feet(cells, &moved)) {
                moved[cell] = foot;
            }
        }
    }
    let reach = 0.5 * closest(positions);
    let is_near = moved.iter().zip(positions).all(|(to, &from)| to.distance(from) < reach);
    if is_near && are_straight(&moved) { moved } else { positions.to_vec() }
}

fn is_nearly_straight(cells: &[usize], at: &[Point]) -> bool {
    let feet = feet(cells, at);
    let length = feet.iter().flat_map(|one| feet.iter().map(|&other| one.distance(other))).fold(0.0, f64::max);
    let step = length / (cells.len() - 1) as f64;
    cells.iter().zip(feet).all(|(&cell, foot)| at[cell].distance(foot) <= NEARLY * step)
}

/// For each cell, the nearest point on the straight line that fits them all best, by least squares.
fn feet(cells: &[usize], at: &[Point]) -> Vec<Point> {
    let mean = |of: &dyn Fn(Point) -> f64| cells.iter().map(|&cell| of(at[cell])).sum::<f64>() / cells.len() as f64;
    let middle = Point::new(mean(&|point| point.x), mean(&|point| point.y));
    let slant = mean(&|point| 2.0 * (point.x - middle.x) * (point.y - middle.y));
    let width = mean(&|point| (point.x - middle.x).powi(2) - (point.y - middle.y).powi(2));
    let (down, across) = libm::sincos(libm::atan2(slant, width) / 2.0);
    let foot = |&cell: &usize| {
        let along = (at[cell].x - middle.x) * across + (at[cell].y - middle.y) * down;
        Point::new(middle.x + along * across, middle.y + along * down)
    };
    cells.iter().map(foot).collect()
}

#[cfg(test)]
mod tests {
    use crate::puzzle::{Puzzle, Spec};
    use crate::render::layout::Layout;
    use crate::search::Dice;

    fn drawn(lines: &[Vec<usize>], at: &[(f64, f64)]) -> Puzzle {
        let named = |cells: &Vec<usize>| cells.iter().map(|cell| format!("c{cell}")).collect::<Vec<_>>().join(" ");
        let mut file = format!("lines = {:?}\n[positions]\n", lines.iter().map(named).collect::<Vec<_>>());
        file.extend(at.iter().enumerate().map(|(cell, (x, y))| format!("c{cell} = [{x:?}, {y:?}]\n")));
        Spec::read(file).unwrap().build().unwrap()
    }

    #[test]
    fn a_star_that_is_tapped_out_has_straight_lines() {
        let star: Puzzle = "star:6".parse().unwrap();
        let exact = star.positions().unwrap();
        let reach = exact.iter().map(|&(x, y)| f64::hypot(x - exact[0].0, y - exact[0].1)).fold(0.0, f64::max);
        let mut dice = Dice::new(1, 0);
        for _ in 0..50 {
            // Seven cells across, each tap up to a fifth of a cell out, and then snapped to half a cell.
            let mut tapped = |length: f64| (2.0 * (7.0 * length / reach + dice.below(41) as f64 / 100.0)).round() / 2.0;
            let at: Vec<(f64, f64)> = exact.iter().map(|&(x, y)| (tapped(x), tapped(y))).collect();
            assert_eq!(Layout::new(&drawn(star.lines(), &at)).unwrap().penned().count(), 0, "{at:?}");
        }
    }

    #[test]
    fn a_bend_that_is_meant_stays() {
        let bent = drawn(&[vec![0, 1, 2], vec![0, 3]], &[(0.0, 0.0), (1.0, 0.0), (2.0, 1.0), (0.0, 2.0)]);
        assert_eq!(Layout::new(&bent).unwrap().penned().next(), Some((0, 0)));
    }
}
