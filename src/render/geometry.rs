//! Plane geometry on points.

use crate::puzzle::Point;

/// Twice the signed area of a triangle: zero if its corners are in a row.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// How far a point is from the endless line through two others.
pub(super) fn off_line(point: Point, a: Point, b: Point) -> f64 {
    turn(a, b, point).abs() / a.distance(b)
}

/// How far a point is from a path of straight pieces.
pub(super) fn off_path(point: Point, path: &[Point]) -> f64 {
    let off_piece = |piece: &[Point]| {
        let (a, b) = (piece[0], piece[1]);
        let along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y))
            / (a.distance(b) * a.distance(b)).max(1e-12);
        point.distance(a.towards(b, along.clamp(0.0, 1.0)))
    };
    path.windows(2).map(off_piece).fold(f64::INFINITY, f64::min)
}

/// The least distance between two of the points, or 1 if there is only one.
pub(super) fn closest(points: &[Point]) -> f64 {
    let distances = points.iter().enumerate().flat_map(|(at, a)| points[..at].iter().map(|&b| a.distance(b)));
    distances.reduce(f64::min).unwrap_or(1.0)
}

/// The top left and bottom right corners of the box round some points.
pub(super) fn extent(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
    let nothing = (Point::new(f64::INFINITY, f64::INFINITY), Point::new(f64::NEG_INFINITY, f64::NEG_INFINITY));
    points.into_iter().fold(nothing, |(low, high), at| {
        (Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y)))
    })
}

/// The corners of a regular polygon, from the top.
pub(super) fn ring(centre: Point, radius: f64, corners: usize) -> impl Iterator<Item = Point> {
    let angles = (0..corners).map(move |corner| std::f64::consts::TAU * corner as f64 / corners as f64);
    angles.map(move |angle| Point::new(centre.x + radius * libm::sin(angle), centre.y - radius * libm::cos(angle)))
}

/// The tightest loop round some points, ending where it starts.
pub(super) fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut half: Vec<Point> = Vec::new();
        for &point in points {
            while matches!(half[..], [.., a, b] if turn(a, b, point) <= 1e-12) {
                half.pop();
            }
            half.push(point);
        }
        half
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

pub(super) fn is_inside(point: Point, hull: &[Point]) -> bool {
    hull.windows(2).all(|piece| turn(piece[0], piece[1], point) >= 0.0)
}

/// A curve between two points whose middle is `bulge` to one side of the straight way.
pub(super) fn arc(from: Point, to: Point, bulge: f64) -> Vec<Point> {
    let (middle, reach) = (from.towards(to, 0.5), 2.0 * bulge / from.distance(to));
    let pull = Point::new(middle.x + (to.y - from.y) * reach, middle.y - (to.x - from.x) * reach);
    (0..=20)
        .map(|step| f64::from(step) / 20.0)
        .map(|share| from.towards(pull, share).towards(pull.towards(to, share), share))
        .collect()
}
