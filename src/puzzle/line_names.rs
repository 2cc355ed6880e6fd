//! Natural names for lines, from where they lie in the drawing.

use crate::language::{Argument, Phrase, phrase};
use crate::puzzle::{Figure, Point};

const CLOSE: f64 = 1e-6;
/// With more lines, or a line further in than this, counting along is no help.
const MAX_LINES_NAMED: usize = 64;
const MAX_NTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineName {
    /// Its cells, and the cell that is its total.
    WithTotal(usize),
    /// Its cells, where the drawing suggests nothing better.
    ByCells(Noun),
    Row(Rank),
    Column(Rank),
    /// By the top corner that it starts from.
    Diagonal(Hand),
    Side(Hand),
    /// The row that joins two such sides.
    Base,
}

/// What a line is called where its place does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noun {
    Line,
    Ring,
    Circle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    First,
    Middle,
    Last,
    /// From 2.
    Nth(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hand {
    Left,
    Right,
}

impl LineName {
    pub(crate) fn of(figure: &Figure, line: usize) -> Self {
        let own_noun = figure.builtin.as_ref().and_then(|builtin| builtin.terms.line);
        match (figure.totals[line].cell(), own_noun) {
            (Some(total), _) => Self::WithTotal(total),
            (None, Some(noun)) if line < figure.builtin_lines => Self::ByCells(noun),
            _ => by_place(figure, line).unwrap_or(Self::ByCells(Noun::Line)),
        }
    }
}

/// `A + B`, or `A × B` where lines multiply.
fn operated(names: Vec<&str>) -> Argument {
    Argument::Chain("operated", names.into_iter().map(Into::into).collect())
}

/// "the top row (A, B, C)", or "the line A-K-F".
pub(crate) fn line_name(figure: &Figure, line: usize) -> Phrase {
    let cells = figure.line_cells(line);
    let place = |rank: Rank| match rank {
        Rank::First => "first".to_owned(),
        Rank::Middle => "middle".to_owned(),
        Rank::Last => "last".to_owned(),
        Rank::Nth(nth) => format!("n{nth}"),
    };
    match LineName::of(figure, line) {
        LineName::WithTotal(total) if line >= figure.own_lines() => {
            phrase!("the-alike", letter = &figure.labels()[total])
        }
        LineName::WithTotal(total) => {
            phrase!("the-total-line", cells = operated(cells), total = &figure.labels()[total])
        }
        LineName::ByCells(Noun::Line) => phrase!("the-line", cells = cells.join("-")),
        LineName::ByCells(Noun::Ring) => phrase!("the-ring", cells = cells.join("-")),
        LineName::ByCells(Noun::Circle) => phrase!("the-circle", cells = cells.join("-")),
        LineName::Row(rank) => phrase!("the-row", place = place(rank), cells = cells.join(", ")),
        LineName::Column(rank) => phrase!("the-column", place = place(rank), cells = cells.join(", ")),
        LineName::Diagonal(hand) => phrase!("the-diagonal", left = hand == Hand::Left, cells = cells.join(", ")),
        LineName::Base => phrase!("the-base", cells = cells.join(", ")),
        LineName::Side(hand) => phrase!("the-side", left = hand == Hand::Left, cells = cells.join(", ")),
    }
}

/// "the left cell of the bottom row", for somebody who sees no names. A figure of one's own keeps to its names.
pub(crate) fn cell_by_place(figure: &Figure, cell: usize) -> Argument {
    let Some(rows) = figure.rows().filter(|_| figure.builtin.is_some()) else {
        return figure.names[cell].clone().into();
    };
    let row = rows.iter().position(|row| row.contains(&cell)).unwrap_or(0);
    let column = rows[row].iter().position(|&other| other == cell).unwrap_or(0);
    let rank = |nth: usize, count: usize| match nth {
        _ if count == 1 => "only",
        0 => "first",
        _ if nth + 1 == count => "last",
        _ if 2 * nth + 1 == count => "middle",
        _ => "nth",
    };
    let the_row = phrase!("of-row", rank = rank(row, rows.len()), nth = row + 1);
    match (row, rows[row].len()) {
        (0, 1) => phrase!("the-top-cell"),
        (_, count) => phrase!("the-cell-of", rank = rank(column, count), nth = column + 1, row = the_row),
    }
    .into()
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
    let first = at[cells[0]];
    let last = at[cells[cells.len() - 1]];
    let dx = last.x - first.x;
    let dy = last.y - first.y;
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

/// The cells' positions, unless a line may be only part of a row, or share it, so that "the top row" would mislead.
fn telling_positions(figure: &Figure) -> Option<&[Point]> {
    let has_own_noun = figure.builtin.as_ref().is_some_and(|builtin| builtin.terms.line.is_some());
    let has_added_lines = figure.builtin.is_some() && figure.lines.len() > figure.builtin_lines;
    if has_own_noun || has_added_lines || figure.totals.iter().any(|total| total.cell().is_some()) {
        return None;
    }
    figure.positions.as_deref()
}

fn by_place(figure: &Figure, line: usize) -> Option<LineName> {
    if figure.lines.len() > MAX_LINES_NAMED {
        return None;
    }
    let at = telling_positions(figure)?;
    let (direction, middle) = course(at, &figure.lines[line])?;
    let going = |direction: Direction| -> Vec<Point> {
        let courses = figure.lines.iter().filter_map(|cells| course(at, cells));
        courses.filter(|course| course.0 == direction).map(|course| course.1).collect()
    };
    let sides = [Direction::Across, Direction::Falling, Direction::Rising];
    let is_triangle = figure.lines.len() == 3 && sides.into_iter().all(|side| going(side).len() == 1);
    match direction {
        Direction::Across if is_triangle && at.iter().all(|cell| cell.y < middle.y + CLOSE) => Some(LineName::Base),
        Direction::Across => rank(middle, &going(direction), at, |point| point.y).map(LineName::Row),
        Direction::Down => rank(middle, &going(direction), at, |point| point.x).map(LineName::Column),
        Direction::Falling | Direction::Rising => {
            let ([falling], [rising]) = (&going(Direction::Falling)[..], &going(Direction::Rising)[..]) else {
                return None;
            };
            let hand = |is_left: bool| if is_left { Hand::Left } else { Hand::Right };
            if falling.distance(*rising) < CLOSE {
                (going(Direction::Across).len() > 1).then(|| LineName::Diagonal(hand(direction == Direction::Falling)))
            } else {
                let is_left = middle.x < falling.x.midpoint(rising.x);
                ((falling.x - rising.x).abs() > CLOSE).then(|| LineName::Side(hand(is_left)))
            }
        }
    }
}

/// Where a line's middle comes among those of all the lines that run its way.
fn rank(middle: Point, all: &[Point], cells: &[Point], along: fn(Point) -> f64) -> Option<Rank> {
    let before = all.iter().filter(|&&other| along(other) < along(middle) - CLOSE).count();
    let after = all.iter().filter(|&&other| along(other) > along(middle) + CLOSE).count();
    match (before, after) {
        _ if before + after + 1 < all.len() => None,
        (0, 0) => cells.iter().all(|&cell| along(cell) < along(middle) + CLOSE).then_some(Rank::Last),
        (0, _) => Some(Rank::First),
        (_, 0) => Some(Rank::Last),
        _ if before == after => Some(Rank::Middle),
        _ => (before < MAX_NTH).then_some(Rank::Nth(before + 1)),
    }
}

/// The key of a name for these lines, which are all different, if they are just the drawing's rows, its columns or its
/// diagonals, or all its lines.
pub(crate) fn kind_of_lines(figure: &Figure, lines: &[usize]) -> Option<&'static str> {
    let are_just = |direction: Direction| {
        telling_positions(figure).is_some_and(|at| {
            let goes = |&line: &usize| course(at, &figure.lines[line]).is_some_and(|course| course.0 == direction);
            (0..figure.lines.len()).filter(goes).eq(lines.iter().copied())
        })
    };
    match lines {
        [] | [_] => None,
        [_, _] if lines.iter().all(|&line| matches!(LineName::of(figure, line), LineName::Diagonal(_))) => {
            Some("diagonals")
        }
        _ if are_just(Direction::Across) => Some("rows"),
        _ if are_just(Direction::Down) => Some("columns"),
        _ => (lines.len() == figure.lines.len()).then_some("lines"),
    }
}
