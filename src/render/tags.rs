//! Where a line's total goes: just past one of its ends, with a short stroke that ties it to the line.

use super::geometry::{off_path, ring};
use super::layout::Layout;
use super::routes;
use crate::puzzle::{Figure, Marks, Outline, Point};

/// The room that a total takes, in cells.
pub(super) const RADIUS: f64 = 0.36;
/// The length of the stroke from the edge of the last cell.
const STROKE: f64 = 0.2;
/// Cells of a grid that are further apart than this are not next to each other.
const NEXT_DOOR: f64 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub(super) centre: Point,
    pub(super) stroke: [Point; 2],
}

impl Tag {
    /// Beyond a cell, as seen from some point.
    fn beyond(cell: Point, from: Point, outline: Outline) -> Self {
        let (across, down, length) = ((cell.x - from.x).abs(), (cell.y - from.y).abs(), from.distance(cell));
        let edge = match outline {
            Outline::Square => 0.5 * length / across.max(down),
            Outline::Brick => 0.5 * length / (across / Outline::BRICK_WIDTH).max(down),
            Outline::Circle | Outline::Hexagon | Outline::Field => 0.5,
        };
        let out = |distance: f64| from.towards(cell, 1.0 + distance / length);
        Self { centre: out(edge + STROKE + RADIUS * 0.9), stroke: [out(edge), out(edge + STROKE)] }
    }
}

/// The first free place, if the line has any.
pub(super) fn place(figure: &Figure, layout: &Layout, line: usize) -> Option<Tag> {
    let (cells, at) = (&figure.lines[line], &layout.cells);
    let (last, route) = (cells[cells.len() - 1], layout.routes.iter().find(|route| route.line == line));
    let outline = layout.outlines[last];
    let choices: Vec<Tag> = match (&figure.look().marks, route) {
        (Marks::Rings(centres, radius), Some(_)) => {
            let centre = centres[line];
            let up = if centres.iter().any(|other| other.y > centre.y + 0.1) { -1.0 } else { 1.0 };
            vec![Tag::beyond(Point::new(centre.x, centre.y + up * (radius - 0.5)), centre, Outline::Circle)]
        }
        (_, Some(route)) if route.pen.is_some() => {
            ring(at[last], 1.0, 8).map(|from| Tag::beyond(at[last], from, outline)).collect()
        }
        (_, None) if !crosses_the_grid(cells, layout) => Vec::new(),
        _ => {
            let [first, end] = routes::ends(cells, at)?;
            let mut ends = [Tag::beyond(end, first, outline), Tag::beyond(first, end, outline)];
            // In a honeycomb one place is past the ends of two rows, so each direction keeps to its own side.
            if outline == Outline::Hexagon && end.y > first.y && end.x > first.x {
                ends.reverse();
            }
            ends.into()
        }
    };
    choices.into_iter().find(|tag| {
        at.iter().all(|cell| cell.distance(tag.centre) > 0.5 + RADIUS)
            && layout.tags.iter().flatten().all(|other| other.centre.distance(tag.centre) > 2.0 * RADIUS)
            && layout.routes.iter().all(|route| off_path(tag.centre, &route.points) > 0.8 * RADIUS)
    })
}

/// Does a line with no stroke run from one edge to the other? Only then is it plain what a total at its end is of.
fn crosses_the_grid(cells: &[usize], layout: &Layout) -> bool {
    let at = &layout.cells;
    let Some([first, last]) = routes::ends(cells, at) else { return false };
    let steps = (cells.len() - 1) as f64;
    let beyond = [first.towards(last, 1.0 + 1.0 / steps), first.towards(last, -1.0 / steps)];
    first.distance(last) / steps < NEXT_DOOR
        && beyond.iter().all(|&past| at.iter().all(|cell| cell.distance(past) > 0.1))
}
