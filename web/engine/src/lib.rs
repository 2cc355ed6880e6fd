//! The library, for the app's worker. A job comes in as JSON, with the bytes of any files beside it.
//! Its result goes out as JSON or as a file's bytes.
//! `web/page/types.d.ts` describes the same shapes.

mod catalogue;
mod course;
mod handout;
mod solver;

use number_wheel::jobs::{Failure, Format, Front, Source};
use number_wheel::language::phrase;
use number_wheel::puzzle::file_text;
use number_wheel::render::{Options, rule, svg};
use number_wheel::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Job {
    Catalogue,
    Font {
        bold: bool,
    },
    /// Each puzzle's arguments alone, which is what a seed promises.
    Puzzles(handout::Seeded),
    Preview(handout::Seeded),
    File {
        order: handout::Seeded,
        format: Format,
    },
    Picture {
        order: handout::Seeded,
        number: usize,
        solved: bool,
    },
    Solve(solver::Question),
    Paste {
        source: Source,
        text: String,
    },
    Draw(Source),
    /// The text of the attached file.
    Text,
    Run(course::Run),
    Mark(course::Files),
}

/// Does one job. The error is JSON too.
#[wasm_bindgen]
pub fn work(job: &str, attached: &[u8]) -> Result<Vec<u8>, String> {
    let job = serde_json::from_str(job).map_err(|error| Failure::Refused(format!("this job cannot be read: {error}")));
    job.and_then(|job| run(job, attached)).map_err(|failure| {
        let place = match &failure {
            Failure::Mistake { input: None, error, .. } => error.place(),
            _ => None,
        };
        let place = place.map(|at| json!({ "line": at.line, "column": at.column, "length": at.length }));
        json!({ "message": failure.to_string(), "place": place }).to_string()
    })
}

fn run(job: Job, attached: &[u8]) -> Result<Vec<u8>, Failure> {
    let control = Control::default().on_progress(|done, total| report_progress(done as f64, total as f64));
    let result = match job {
        Job::Font { bold } => return Ok(if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }.to_vec()),
        Job::File { order, format } => return order.make(&control)?.file(format, &control),
        Job::Picture { order, number, solved } => return handout::picture(&order.make(&control)?, number, solved),
        Job::Catalogue => catalogue::all()?,
        Job::Puzzles(order) => {
            let made = order.make(&control)?;
            made.puzzles.iter().map(|dealt| made.arguments(dealt)).collect()
        }
        Job::Preview(order) => handout::preview(order.make(&control)?, &control)?,
        Job::Solve(question) => question.answer(&control)?,
        Job::Paste { source, text } => solver::pasted(&source, &text)?,
        Job::Draw(source) => draw(&source)?,
        Job::Text => file_text(attached)?.into(),
        Job::Run(run) => run.output()?,
        Job::Mark(files) => files.marks(attached, &control)?,
    };
    Ok(result.to_string().into_bytes())
}

fn draw(source: &Source) -> Result<Value, Failure> {
    let task = source.load(Front::Controls)?;
    let (puzzle, picture) = (task.puzzle(), svg(task.puzzle(), None, &Options::default())?);
    Ok(json!({ "picture": picture, "rule": rule(puzzle), "notes": task.notes(), "clues": puzzle.clues() }))
}

/// A seed comes as text, since JavaScript's numbers have 53 bits.
fn seed<T: std::str::FromStr + ToString>(text: &str, most: T) -> Result<T, Failure> {
    text.trim().parse().map_err(|_| Failure::Refused(phrase!("told-seed", most = most.to_string()).to_string()))
}
