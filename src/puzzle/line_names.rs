//! Natural names for lines, from where they lie in the drawing.

use crate::puzzle::{Figure, Point};

const CLOSE: f64 = 1e-6;

/// "the top row (A, B, C)", or "the line A-K-F" where the drawing suggests nothing better.
pub(crate) fn line_name(figure: &Figure, line: usize) -> String {
    let cells = figure.line_cells(line);
    let noun = figure.builtin.as_ref().and_then(|builtin| builtin.terms.line).filter(|_| line < figure.builtin_lines);
    match (figure.totals[line].cell(), noun) {
        (Some(total), _) => format!("the line {} = {}", cells.join(" + "), figure.names[total]),
        (None, Some(noun)) => format!("the {noun} {}", cells.join("-")),
        (None, None) => match natural_name(figure, line) {
            Some(name) => format!("the {name} ({})", cells.join(", ")),
            None => format!("the line {}", cells.join("-")),
        },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Across,
    Down,
    Falling,
    Rising,
}

/// A straight line's direction, and its middle.
fn course(at: &[Point], cells: &[usize]) -> Option<(Direction, Point)> {
    let (first, last) = (at[cells[0]], at[cells[cells.len() - 1]]);
    let (dx, dy) = (last.x - first.x, last.y - first.y);
    let is_straight =
        cells.iter().all(|&cell| ((at[cell].x - first.x) * dy - (at[cell].y - first.y) * dx).abs() < CLOSE);
    let direction = match (dx.abs() < CLOSE, dy.abs() < CLOSE) {
        (true, true) => return None,
        (false, true) => Direction::Across,
        (true, false) => Direction::Down,
        _ if dx * dy > 0.0 => Direction::Falling,
        _ => Direction::Rising,
    };
    is_straight.then(|| (direction, first.towards(last, 0.5)))
}

/// Where a line may be only part of a row, or share it with others, "the top row" would mislead.
fn has_natural_names(figure: &Figure) -> bool {
    let has_own_noun = figure.builtin.as_ref().is_some_and(|builtin| builtin.terms.line.is_some());
    let has_added_lines = figure.builtin.is_some() && figure.lines.len() > figure.builtin_lines;
    !has_own_noun && !has_added_lines && figure.totals.iter().all(|total| total.cell().is_none())
}

fn natural_name(figure: &Figure, line: usize) -> Option<String> {
    let at = figure.positions.as_ref().filter(|_| figure.lines.len() <= 64 && has_natural_names(figure))?;
    let (direction, middle) = course(at, &figure.lines[line])?;
    let courses: Vec<(Direction, Point)> = figure.lines.iter().filter_map(|cells| course(at, cells)).collect();
    let going =
        |direction: Direction| courses.iter().filter(move |course| course.0 == direction).map(|course| course.1);
    let ranked = |along: fn(Point) -> f64, words: [&str; 3]| {
        let before = going(direction).filter(|&other| along(other) < along(middle) - CLOSE).count();
        let after = going(direction).filter(|&other| along(other) > along(middle) + CLOSE).count();
        let [first, last, noun] = words;
        match (before, after) {
            _ if before + after + 1 < going(direction).count() => None,
            (0, 0) if at.iter().all(|&cell| along(cell) < along(middle) + CLOSE) => Some(format!("{last} {noun}")),
            (0, 0) => None,
            (0, _) => Some(format!("{first} {noun}")),
            (_, 0) => Some(format!("{last} {noun}")),
            _ if before == after => Some(format!("middle {noun}")),
            _ => ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
                .get(before - 1)
                .map(|nth| format!("{nth} {noun}")),
        }
    };
    match direction {
        Direction::Across => ranked(|point| point.y, ["top", "bottom", "row"]),
        Direction::Down => ranked(|point| point.x, ["left", "right", "column"]),
        _ => {
            let mut slanted = going(Direction::Falling).chain(going(Direction::Rising));
            let (one, other) = slanted
                .next()
                .zip(slanted.next())
                .filter(|_| slanted.next().is_none() && going(direction).count() == 1)?;
            if one.distance(other) < CLOSE {
                let corner = if direction == Direction::Falling { "left" } else { "right" };
                going(Direction::Across).nth(1).map(|_| format!("diagonal from the top {corner}"))
            } else {
                ((one.x - other.x).abs() > CLOSE)
                    .then(|| format!("{} side", if middle.x < one.x.midpoint(other.x) { "left" } else { "right" }))
            }
        }
    }
}

/// "rows", "columns" or "diagonals", if these lines are just those of the drawing.
pub(crate) fn name_of_lines(figure: &Figure, lines: &[usize]) -> Option<&'static str> {
    let at = figure.positions.as_ref().filter(|_| has_natural_names(figure))?;
    let is_just = |direction: Direction| {
        let goes = |&line: &usize| course(at, &figure.lines[line]).is_some_and(|course| course.0 == direction);
        (0..figure.lines.len()).filter(goes).eq(lines.iter().copied())
    };
    let is_slanted = |line: &usize| natural_name(figure, *line).is_some_and(|name| name.starts_with("diagonal"));
    if lines.len() == 2 && lines[0] != lines[1] && lines.iter().all(is_slanted) {
        return Some("diagonals");
    }
    [(Direction::Across, "rows"), (Direction::Down, "columns")]
        .into_iter()
        .find(|kind| is_just(kind.0))
        .map(|kind| kind.1)
}
