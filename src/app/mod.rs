//! The browser app's front end. A job comes in as JSON, with the bytes of any files beside it.
//! Its result goes out as JSON or as a file's bytes.
//! `web/page/types.d.ts` describes the same shapes.

mod assignment;
mod booklet;
mod catalogue;
mod handout;
mod sketch;
mod solver;

use crate::failure::{Failure, failure};
use crate::jobs::{Format, Front, Source, one_value, pasted};
use crate::puzzle::{Language, file_text};
use crate::render::{Options, rule};
use crate::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Job {
    /// What the page is built with: its words in every language, and the figures to pick from.
    Catalogue,
    Font {
        bold: bool,
    },
    /// Each puzzle's arguments alone, which is what a seed promises.
    Puzzles(handout::Seeded),
    Choices {
        orders: Vec<handout::Seeded>,
    },
    Preview(handout::Seeded),
    File {
        order: handout::Seeded,
        format: Format,
        /// Just this pupil's sheet, counted from 1.
        sheet: Option<usize>,
    },
    Picture {
        order: handout::Seeded,
        index: usize,
        solved: bool,
    },
    Booklet(booklet::BookletJob),
    /// A booklet's PDF or play page.
    Bound {
        booklet: booklet::BookletJob,
        format: Format,
    },
    /// The preview of one of a booklet's sheets.
    Leaf(booklet::BookletJob),
    Code {
        link: String,
    },
    Solve(solver::Solving),
    Paste {
        source: Source,
        text: String,
        /// The other sizes that it may be of. With none, it must fit the figure as it is.
        others: Option<Vec<String>>,
    },
    /// What is typed into one cell, written plainly, or nothing if it cannot be read.
    Cell {
        text: String,
    },
    Draw(Source),
    Sketch(Source),
    /// The cells and the board of a figure, whatever is typed beside it.
    Figure(Source),
    /// The text of the attached file.
    Text,
    Run(assignment::Seeding),
    Mark(assignment::Files),
}

/// Does one job, and answers in the language that has this code. The error is JSON too.
///
/// `progress` hears how much is done of how much, and `pulse` that the work is still going on.
pub fn work(
    job: &str,
    language: &str,
    attached: &[u8],
    progress: fn(u64, u64),
    pulse: fn(),
) -> Result<Vec<u8>, String> {
    let control = &Control::default().on_progress(progress).on_check(pulse);
    let job = serde_json::from_str(job).map_err(|error| Failure::refused(format!("this job cannot be read: {error}")));
    job.and_then(|job| run(job, language.parse().unwrap_or_default(), attached, control)).map_err(|failure| {
        let place = failure.place().filter(|_| failure.input.is_none());
        let place = place.map(|at| json!({ "line": at.line, "column": at.column, "length": at.length }));
        json!({ "message": failure.to_string(), "place": place }).to_string()
    })
}

fn run(job: Job, language: Language, attached: &[u8], control: &Control) -> Result<Vec<u8>, Failure> {
    let result = match job {
        Job::Catalogue => catalogue::all()?,
        Job::Font { bold } => return Ok(if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }.to_vec()),
        Job::File { order, format, sheet } => {
            return handout::file(order.make(language, control)?, format, sheet, control);
        }
        Job::Picture { order, index, solved } => return order.picture(index, solved, language, control),
        Job::Puzzles(order) => {
            let made = order.make(language, control)?;
            made.puzzles.iter().map(|dealt| made.arguments(dealt)).collect()
        }
        Job::Choices { orders } => orders.into_iter().map(|order| order.can_work(control)).collect(),
        Job::Preview(order) => handout::preview(&order.make(language, control)?, control)?,
        Job::Booklet(booklet) => booklet.outline(language, control)?,
        Job::Bound { booklet, format } => return booklet.file(format, language, control),
        Job::Leaf(booklet) => booklet.preview(language, control)?,
        Job::Code { link } => handout::code(&link).into(),
        Job::Solve(solving) => solving.answer(language, control)?,
        Job::Paste { source, text, others } => json!(pasted(&spoken(source, language), &text, others.as_deref())?),
        Job::Cell { text } => json!(one_value(&text, language)),
        Job::Draw(source) => draw(&spoken(source, language), control)?,
        Job::Sketch(source) => sketch::of(&spoken(source, language).load(Front::Controls)?),
        Job::Figure(source) => {
            let task = spoken(source, language).load(Front::Controls)?;
            json!({ "cells": sketch::of(&task)["cells"], "board": task.board()? })
        }
        Job::Text => file_text(attached).map_err(|error| error.in_language(language))?.into(),
        Job::Run(run) => run.output(language)?,
        Job::Mark(files) => files.marks(attached, language, control)?,
    };
    Ok(result.to_string().into_bytes())
}

fn spoken(mut source: Source, language: Language) -> Source {
    source.lang = language;
    source
}

fn draw(source: &Source, control: &Control) -> Result<Value, Failure> {
    let task = source.load(Front::Controls)?;
    let picture = task.draw(Format::Svg, &Options::default(), None, control)?;
    Ok(json!({ "picture": String::from_utf8_lossy(&picture), "rule": rule(task.puzzle()), "notes": task.notes() }))
}

/// A seed comes as text, since JavaScript's numbers have 53 bits.
fn seed<T: std::str::FromStr + ToString>(text: &str, most: T, language: Language) -> Result<T, Failure> {
    text.trim().parse().map_err(|_| failure!(Refused, "told-seed", most = most.to_string()).in_language(language))
}
