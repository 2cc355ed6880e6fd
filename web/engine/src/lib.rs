//! The library, for the app's worker. A job comes in as JSON, and its result goes out as JSON or as a file's bytes.
//! `web/page/types.d.ts` describes the same shapes.

mod catalogue;
mod course;
mod failure;
mod handout;
mod solver;
mod source;

use number_wheel::render::{Options, rule, svg};
use number_wheel::search::Control;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use failure::Failure;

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
    /// Each puzzle's flags alone, which is what a seed promises.
    Puzzles(handout::Order),
    Preview(handout::Order),
    Pdf(handout::Order),
    Page(handout::Order),
    Picture {
        order: handout::Order,
        number: usize,
        solved: bool,
    },
    Solve(solver::Task),
    Paste {
        source: source::Source,
        text: String,
    },
    Draw(source::Source),
    Run(course::Run),
    Mark(course::Class),
}

/// Does one job. The error is a [`Failure`] as JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<Vec<u8>, String> {
    let job = serde_json::from_str(job).map_err(|error| Failure::new(format!("this job cannot be read: {error}")));
    job.and_then(run).map_err(|failure| json!(failure).to_string())
}

fn run(job: Job) -> Result<Vec<u8>, Failure> {
    let control = Control::default().on_progress(|done, total| report_progress(done as f64, total as f64));
    let result = match job {
        Job::Font { bold } => return Ok(if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }.to_vec()),
        Job::Pdf(order) => return order.pdf(&control),
        Job::Page(order) => return order.page(&control),
        Job::Picture { order, number, solved } => return order.picture(number, solved, &control),
        Job::Catalogue => catalogue::all()?,
        Job::Puzzles(order) => order.puzzles(&control)?,
        Job::Preview(order) => order.preview(&control)?,
        Job::Solve(task) => task.answer(&control)?,
        Job::Paste { source, text } => solver::pasted(&source, &text)?,
        Job::Draw(source) => draw(&source)?,
        Job::Run(run) => run.output()?,
        Job::Mark(class) => class.marks(&control)?,
    };
    Ok(result.to_string().into_bytes())
}

fn draw(source: &source::Source) -> Result<serde_json::Value, Failure> {
    let spec = source.spec()?;
    let (notes, puzzle) = (spec.notes(), spec.build()?);
    let picture = svg(&puzzle, None, &Options::default())?;
    Ok(json!({ "picture": picture, "rule": rule(&puzzle), "notes": notes, "clues": puzzle.clues() }))
}
