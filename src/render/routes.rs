//! How each line is drawn, so that it is plain which cells share it.

use super::geometry::{arc, hull, is_inside, off_line, off_path, ring};
use crate::puzzle::{Figure, Point};

/// How near to a cell's centre a line may pass without seeming to go through it.
pub(super) const CLEARANCE: f64 = 0.62;

/// A line as drawn.
pub(super) struct Route {
    pub(super) line: usize,
    pub(super) points: Vec<Point>,
    /// Which of the pens it has. A plain straight line has none.
    pub(super) pen: Option<usize>,
}

/// The two end cells of a line, if its cells are in a row.
pub(super) fn ends(cells: &[usize], at: &[Point]) -> Option<[Point; 2]> {
    let farthest =
        |from: Point| cells.iter().map(|&cell| at[cell]).max_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
    let last = farthest(at[cells[0]])?;
    let first = farthest(last)?;
    let slack = at[cells[0]].distance(last) / (12 * cells.len()) as f64;
    (cells.len() > 1 && cells.iter().all(|&cell| off_line(at[cell], first, last) <= slack)).then_some([first, last])
}

/// How near a path comes to the cells that are not among these.
pub(super) fn gap(path: &[Point], cells: &[usize], at: &[Point]) -> f64 {
    (0..at.len())
        .filter(|cell| !cells.contains(cell))
        .map(|cell| off_path(at[cell], path))
        .fold(f64::INFINITY, f64::min)
}

/// A line's ends, if a straight stroke shows it truly: it passes no other cell, and runs on into no other line.
pub(super) fn straight(figure: &Figure, line: usize, at: &[Point], clearance: f64) -> Option<[Point; 2]> {
    // A stroke would not show which cell is the total, unless the figure marks that in a way of its own.
    let cells =
        &Some(figure.members(line)).filter(|_| figure.totals[line].cell().is_none() || line < figure.builtin_lines)?;
    let [first, last] = ends(cells, at)?;
    let runs_on = |&other: &usize| {
        other != line && figure.members(other).iter().all(|&cell| off_line(at[cell], first, last) < clearance / 4.0)
    };
    let is_alone = !cells.iter().flat_map(|&cell| &figure.lines_at[cell]).any(runs_on);
    (is_alone && gap(&[first, last], cells, at) >= clearance).then_some([first, last])
}

/// A line that needs no pen of its own: a straight stroke, or arrows from the addends into the cell that is their total.
pub(super) fn plain(figure: &Figure, line: usize, at: &[Point]) -> Option<Vec<Point>> {
    let clearance = CLEARANCE - 0.01;
    straight(figure, line, at, clearance).map(Vec::from).or_else(|| {
        let total = figure.totals[line].cell()?;
        let is_its_only_line =
            figure.lines_at[total].iter().filter(|&&other| figure.sign(other, total) < 0).count() == 1;
        let is_clear = |&cell: &usize| gap(&[at[cell], at[total]], &[cell, total], at) >= clearance;
        (is_its_only_line && figure.lines[line].iter().all(is_clear))
            .then(|| figure.lines[line].iter().flat_map(|&cell| arrow(at[cell], at[total])).collect())
    })
}

/// Out from a cell's centre and back again, with a head at its rim, so that several join into one path.
fn arrow(from: Point, to: Point) -> [Point; 8] {
    let along = |distance: f64| to.towards(from, distance / to.distance(from));
    let (tip, base) = (along(0.53), along(0.75));
    let [left, right] =
        [-0.5, 0.5].map(|side| Point::new(base.x + side * (tip.y - base.y), base.y - side * (tip.x - base.x)));
    [to, from, tip, left, tip, right, tip, to]
}

/// A loop round each line's cells, as in a Venn diagram, if those can be told apart.
pub(super) fn loops(figure: &Figure, at: &[Point]) -> Option<Vec<Route>> {
    let mut sizes: Vec<usize> = Vec::new();
    let mut routes = Vec::new();
    for line in 0..figure.lines.len() {
        let cells = &figure.members(line);
        let crossed = |size: usize| {
            cells.iter().flat_map(|&cell| &figure.lines_at[cell]).any(|&other| sizes.get(other) == Some(&size))
        };
        let size = (0..2).find(|&size| !crossed(size))?;
        sizes.push(size);
        let points = loop_round(cells, at, size);
        let holds_other = (0..at.len()).any(|cell| !cells.contains(&cell) && is_inside(at[cell], &points));
        if holds_other || gap(&points, cells, at) < CLEARANCE {
            return None;
        }
        routes.push(Route { line, points, pen: Some(line) });
    }
    Some(routes)
}

fn loop_round(cells: &[usize], at: &[Point], size: usize) -> Vec<Point> {
    hull(cells.iter().flat_map(|&cell| ring(at[cell], 0.66 + 0.16 * size as f64, 48)).collect())
}

/// Straight strokes where they are true, and otherwise curves from cell to cell, each line with a pen of its own.
pub(super) fn strokes(figure: &Figure, at: &[Point]) -> Vec<Route> {
    let plain: Vec<Option<Vec<Point>>> = (0..figure.lines.len()).map(|line| plain(figure, line, at)).collect();
    let mut drawn: Vec<Vec<Point>> = plain.iter().flatten().cloned().collect();
    let (mut routes, mut pens) = (Vec::new(), 0..);
    for (line, plain) in plain.into_iter().enumerate() {
        if let Some(points) = plain {
            routes.push(Route { line, points, pen: None });
            continue;
        }
        let cells = figure.members(line);
        let mut points = if cells.len() == 1 { loop_round(&cells, at, 0) } else { Vec::new() };
        for pair in cells.windows(2) {
            let curve = curve(pair, at, &drawn);
            points.extend(&curve);
            drawn.push(curve);
        }
        routes.push(Route { line, points, pen: pens.next() });
    }
    routes
}

/// The flattest curve between two cells that keeps clear of other cells and does not lie on an earlier line.
fn curve(pair: &[usize], at: &[Point], drawn: &[Vec<Point>]) -> Vec<Point> {
    let bulges = (0..17).map(|step| f64::from((step + 1) / 2) * if step % 2 == 0 { -0.2 } else { 0.2 });
    let faults = |curve: &Vec<Point>| {
        let lies_on = |path: &&Vec<Point>| [8, 10, 12].iter().all(|&step| off_path(curve[step], path) < 0.12);
        2 * usize::from(gap(curve, pair, at) < CLEARANCE) + usize::from(drawn.iter().any(|path| lies_on(&path)))
    };
    bulges.map(|bulge| arc(at[pair[0]], at[pair[1]], bulge)).min_by_key(faults).unwrap_or_default()
}
