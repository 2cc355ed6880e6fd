//! One HTML file to play on. It holds answers and hints as data, and no solver.

mod board;
mod data;
mod figure;

use std::collections::{BTreeMap, HashSet};

use askama::Template;
use rayon::prelude::*;
use serde::Serialize;

use super::layout::{Layout, stretch};
use super::{BookletPart, Exercise, Options, words};
use crate::failure::{Failure, failure};
use crate::puzzle::Puzzle;
use crate::search::Control;
use crate::teach::Rules;
pub(crate) use board::{Board, board};
use data::{PuzzleData, SheetPlace};
use figure::{Drawing, FigureData};

/// `view.js` and all that it imports, as `npm run bundle` writes it. It is committed so that building needs only Rust.
const SCRIPT: &str = include_str!("bundled.js");
/// Hints are worked out along each explanation, and for this many positions in all that pupils' own entries may lead to.
const POSITIONS: usize = 60;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: &'a str,
    small_print: &'a str,
    style: &'a str,
    script: &'a str,
    language: &'static str,
    /// By language, as the app has them.
    words: BTreeMap<&'static str, BTreeMap<&'static str, String>>,
    drawings: &'a [Drawing],
    data: &'a PageData,
}

impl Page<'_> {
    fn say(&self, id: &str) -> &str {
        &self.words[self.language][id]
    }
}

/// What the page's scripts are told. `types.d.ts` describes the same shapes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageData {
    /// It opens on a choice of sheet.
    is_booklet: bool,
    figures: Vec<FigureData>,
    puzzles: Vec<PuzzleData>,
}

/// Fails if [`handout_page`] would fail on puzzles like this one, whatever their clues. It does no search.
pub(crate) fn check_play_page(puzzle: &Puzzle) -> Result<(), Failure> {
    Layout::new(puzzle)?;
    data::buttons(puzzle).map(drop)
}

/// A self-contained page with some puzzles, their grades and their versions. Every puzzle must have a solution.
pub(crate) fn handout_page(exercises: &[Exercise], options: &Options, control: &Control) -> Result<String, Failure> {
    booklet_page(&[BookletPart::new(exercises, options)?], None, control)
}

/// One play page for several parts, in the language of the first.
pub(crate) fn booklet_page(parts: &[BookletPart], title: Option<&str>, control: &Control) -> Result<String, Failure> {
    let first = parts.first().ok_or_else(|| failure!(Refused, "undrawn-nothing"))?;
    let language = first.exercises[0].puzzle.language;
    let mut exercises = Vec::new();
    let mut taken = HashSet::new();
    for (part, number) in parts.iter().zip(1..) {
        let occasion = part.options.occasion(language).map(|occasion| format!("{occasion} · {}", part.title()));
        let heading = occasion.or_else(|| (parts.len() > 1).then(|| format!("{number}. {}", part.title())));
        let places = SheetPlace::all(&part.exercises, heading.as_deref(), &part.options, &mut taken);
        exercises.extend(part.exercises.iter().zip(places).map(|(exercise, place)| (exercise, place, &part.options)));
    }
    let (mut examples, mut figure_of): (Vec<&Puzzle>, Vec<usize>) = Default::default();
    for (Exercise { puzzle, .. }, ..) in &exercises {
        let known = examples.iter().position(|example| {
            example.figure.is_like(&puzzle.figure)
                && example.figure.labels() == puzzle.figure.labels()
                && example.times == puzzle.times
        });
        figure_of.push(known.unwrap_or(examples.len()));
        examples.extend(known.is_none().then_some(puzzle));
    }
    let mut stretches = vec![1.0_f64; examples.len()];
    for ((exercise, ..), &figure) in exercises.iter().zip(&figure_of) {
        stretches[figure] = stretches[figure].max(stretch(&exercise.puzzle));
    }
    let drawn = examples.into_iter().zip(&stretches).map(|(example, &stretch)| FigureData::new(example, stretch));
    let (figures, drawings): (_, Vec<Drawing>) = drawn.collect::<Result<_, _>>()?;
    // Which lines are worth adding up depends on the figure, and on whether every number is used.
    let rules: Vec<[Rules; 2]> = drawings.iter().map(|_| Default::default()).collect();
    let positions = POSITIONS / exercises.len();
    let puzzles = exercises.into_par_iter().zip(figure_of).map(|((exercise, place, options), figure)| {
        let rules = &rules[figure][usize::from(exercise.puzzle.uses_all_numbers())];
        PuzzleData::new(exercise, (figure, place), (positions, rules), options, control)
    });
    let page = Page {
        title: &title.map_or_else(|| first.title(), words::cleaned),
        small_print: &first.options.metadata(),
        style: concat!(include_str!("board.css"), "\n", include_str!("style.css")),
        script: SCRIPT,
        language: language.code(),
        words: [(language.code(), language.templates(&["page"]))].into(),
        drawings: &drawings,
        data: &PageData { is_booklet: parts.len() > 1, figures, puzzles: puzzles.collect::<Result<_, _>>()? },
    };
    page.render().map_err(|error| failure!(Refused, "undrawn-writer", detail = error.to_string()))
}
