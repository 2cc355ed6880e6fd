//! One HTML file to play on. It holds answers and steps as data, and no solver.

mod data;

use askama::Template;
use rayon::prelude::*;

use super::layout::Layout;
use super::routes;
use super::scene::Placed;
use super::{Options, RenderError, geometry, svg, words};
use crate::puzzle::{Figure, Outline, Point, Puzzle, line_name};
use crate::search::Control;
use data::{CellData, LineData, PageData, PuzzleData};

/// Plain scripts, each after those that it uses. A page on a disk cannot import modules, and these need no bundling.
const SCRIPTS: [&str; 5] = [
    include_str!("numbers.js"),
    include_str!("game.js"),
    include_str!("coach.js"),
    include_str!("storage.js"),
    include_str!("view.js"),
];
/// How far a running total is from the end of its line, in cells.
const BADGE_REACH: f64 = 0.98;
const BADGE_RADIUS: f64 = 0.42;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: &'a str,
    small_print: &'a str,
    style: &'a str,
    scripts: &'a [&'a str],
    drawing: &'a str,
    data: &'a PageData,
}

/// Fails if [`play_page`] would fail on puzzles like this one, whatever their clues. It does no search.
pub fn check_play_page(puzzle: &Puzzle) -> Result<(), RenderError> {
    Layout::new(&puzzle.figure)?;
    data::buttons(puzzle).map(drop)
}

/// A self-contained page with some puzzles of one figure. Every puzzle must have a solution.
pub fn play_page(puzzles: &[Puzzle], options: &Options, control: &Control) -> Result<String, RenderError> {
    let mut layout = Layout::shared(puzzles)?;
    let figure = &puzzles[0].figure;
    let badges = badges(figure, &layout);
    let round_badges = badges.iter().flatten().flat_map(|&badge| geometry::ring(badge, BADGE_RADIUS, 4));
    let (low, high) = geometry::extent(round_badges.chain([layout.extent.0, layout.extent.1]));
    layout.extent = (Point::new(low.x - 0.1, low.y - 0.1), Point::new(high.x + 0.1, high.y + 0.1));
    let spot = |at: Point| {
        [at.x - layout.extent.0.x, at.y - layout.extent.0.y].map(|length| (length * 1000.0).round() / 1000.0)
    };

    let (width, height) = layout.size();
    let marks = Placed { layout: &layout, corner: Point::new(0.0, 0.0), unit: 100.0 }.lines();
    let line = |(index, cells): (usize, &Vec<usize>)| LineData {
        name: line_name(figure, index),
        cells: cells.clone(),
        badge: badges[index].map(spot),
    };
    let data = PageData {
        shape: layout.shape,
        size: spot(layout.extent.1),
        cells: figure
            .names
            .iter()
            .zip(&layout.cells)
            .map(|(name, &at)| CellData { name: name.clone(), at: spot(at) })
            .collect(),
        lines: figure.lines.iter().enumerate().map(line).collect(),
        puzzles: puzzles
            .par_iter()
            .map(|puzzle| PuzzleData::new(puzzle, options, control))
            .collect::<Result<_, _>>()?,
    };
    let page = Page {
        title: &words::title(&puzzles[0], options),
        small_print: &words::cleaned(&options.small_print),
        style: include_str!("style.css"),
        scripts: &SCRIPTS,
        drawing: &svg::document((100.0 * width, 100.0 * height), &[("aria-hidden", "true")], None, &marks)?,
        data: &data,
    };
    page.render().map_err(|error| RenderError::Writer(error.to_string()))
}

/// For each straight line, a free place past one of its ends for its running total.
fn badges(figure: &Figure, layout: &Layout) -> Vec<Option<Point>> {
    let mut badges: Vec<Option<Point>> = Vec::new();
    for (line, cells) in figure.lines.iter().enumerate() {
        let ends = routes::ends(cells, &layout.cells)
            .filter(|_| layout.routes.get(line).is_none_or(|route| route.pen.is_none()));
        let past = |[from, to]: [Point; 2]| {
            let is_slanted = layout.shape == Outline::Square && from.x != to.x && from.y != to.y;
            from.towards(to, 1.0 + BADGE_REACH * if is_slanted { 1.4 } else { 1.0 } / from.distance(to))
        };
        let is_free = |place: &Point| {
            layout.cells.iter().all(|cell| cell.distance(*place) > 0.5 + BADGE_RADIUS)
                && badges.iter().flatten().all(|badge| badge.distance(*place) > 2.0 * BADGE_RADIUS)
        };
        // In a honeycomb one place is past the ends of two rows, so each direction keeps to its own side.
        let is_turned =
            layout.shape == Outline::Hexagon && ends.is_some_and(|[first, last]| last.y > first.y && last.x > first.x);
        let choices = ends.into_iter().flat_map(|[first, last]| {
            if is_turned { [[last, first], [first, last]] } else { [[first, last], [last, first]] }
        });
        badges.push(choices.map(past).find(is_free));
    }
    badges
}
