//! One HTML file to play on. It holds answers and hints as data, and no solver.

mod board;
mod data;
mod figure;

use askama::Template;
use rayon::prelude::*;
use serde::Serialize;

use super::layout::Layout;
use super::{Exercise, Options, RenderError, words};
use crate::puzzle::Puzzle;
use crate::search::Control;
pub use board::{Board, board};
use data::PuzzleData;
use figure::{Drawing, FigureData};

/// Plain scripts, each after those that it uses. A page on a disk cannot import modules, and these need no bundling.
const SCRIPTS: [&str; 10] = [
    include_str!("numbers.js"),
    include_str!("game.js"),
    include_str!("coach.js"),
    include_str!("storage.js"),
    include_str!("elements.js"),
    include_str!("typing.js"),
    include_str!("board.js"),
    include_str!("pad.js"),
    include_str!("message.js"),
    include_str!("view.js"),
];
/// Hints are worked out for this many slates that a pupil's own entries may lead to: for one puzzle, and in all.
const SLATES_EACH: usize = 60;
const SLATES_IN_ALL: usize = 600;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: &'a str,
    small_print: &'a str,
    style: &'a str,
    scripts: &'a [&'a str],
    drawings: &'a [Drawing],
    data: &'a PageData,
}

/// What the page's scripts are told. `types.d.ts` describes the same shapes.
#[derive(Serialize)]
struct PageData {
    figures: Vec<FigureData>,
    puzzles: Vec<PuzzleData>,
}

/// Fails if [`play_page`] would fail on puzzles like this one, whatever their clues. It does no search.
pub fn check_play_page(puzzle: &Puzzle) -> Result<(), RenderError> {
    Layout::new(puzzle)?;
    data::buttons(puzzle).map(drop)
}

/// A self-contained page with some puzzles. Every puzzle must have a solution.
pub fn play_page(puzzles: &[Puzzle], options: &Options, control: &Control) -> Result<String, RenderError> {
    handout_page(&Exercise::all(puzzles), options, control)
}

/// The same with grades and versions.
pub fn handout_page(exercises: &[Exercise], options: &Options, control: &Control) -> Result<String, RenderError> {
    exercises.first().ok_or(RenderError::MixedFigures)?;
    let (mut examples, mut figure_of): (Vec<&Puzzle>, Vec<usize>) = Default::default();
    for Exercise { puzzle, .. } in exercises {
        let known = examples.iter().position(|example| example.figure.is_like(&puzzle.figure));
        figure_of.push(known.unwrap_or(examples.len()));
        examples.extend(known.is_none().then_some(puzzle));
    }
    let (figures, drawings): (_, Vec<Drawing>) = examples.into_iter().map(FigureData::new).collect::<Result<_, _>>()?;
    let slates = SLATES_EACH.min(SLATES_IN_ALL / exercises.len());
    let puzzles = exercises
        .par_iter()
        .zip(figure_of)
        .map(|(exercise, figure)| PuzzleData::new(exercise, figure, slates, options, control));
    let page = Page {
        title: &words::title(exercises.iter().map(|exercise| &exercise.puzzle), options),
        small_print: &words::cleaned(&options.small_print),
        style: concat!(include_str!("board.css"), "\n", include_str!("style.css")),
        scripts: &SCRIPTS,
        drawings: &drawings,
        data: &PageData { figures, puzzles: puzzles.collect::<Result<_, _>>()? },
    };
    page.render().map_err(|error| RenderError::Writer(error.to_string()))
}
