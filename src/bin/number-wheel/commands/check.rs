//! `check`: marks an answer.

use number_wheel::puzzle::{Answer, MAX_FILE_BYTES, Puzzle};
use number_wheel::render::values_as_text;
use number_wheel::search::Stopped;
use number_wheel::teach::{Marking, Verdict, check};
use serde_json::json;

use crate::args::Common;
use crate::ending::Ending;
use crate::input::{self, STDIN};
use crate::output::{self, FAULT, GOOD, STRONG};
use crate::work::Work;

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1).required(true).default_value(None)))]
pub struct Args {
    #[command(flatten)]
    common: Common,
    /// Values in cell order or as A=4 pairs, with _ for an empty cell; or - to read them from standard input
    #[arg(index = 2, value_name = "VALUE", required = true)]
    values: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Checking", &args.common.limits)?;
    let is_piped = args.values == [STDIN];
    if is_piped && args.common.puzzle.puzzle == STDIN {
        return Err(Ending::Bad("the puzzle and the answer cannot both come from standard input".to_owned()));
    }
    let puzzle = args.common.puzzle.load()?;
    let text = if is_piped { input::read(STDIN, MAX_FILE_BYTES)? } else { args.values.join(" ").into_bytes() };
    let answer = Answer::read(&puzzle, text)
        .map_err(|error| Ending::Input(if is_piped { input::label(STDIN) } else { "VALUE".to_owned() }, error))?;
    let marking = work.run(|control| check(&puzzle, &answer, control));
    if args.common.format.json {
        let faults: Vec<_> = marking
            .faults
            .iter()
            .map(|fault| json!({ "cells": super::names(&puzzle, &fault.cells), "text": fault.text }))
            .collect();
        output::json(
            &json!({ "verdict": marking.verdict, "faults": faults, "sum": marking.sum, "cells": puzzle.cells(), "values": answer.values() }),
        )?;
    } else {
        output::text(&as_text(&puzzle, &answer, &marking))?;
    }
    match marking.verdict {
        Verdict::Solved | Verdict::Completable => Ok(()),
        Verdict::Wrong => Err(Ending::No),
        Verdict::Undecided => Err(Ending::Undecided(work.control.check().err().unwrap_or(Stopped::TimeLimit))),
    }
}

fn as_text(puzzle: &Puzzle, answer: &Answer, marking: &Marking) -> String {
    let verdict = match (marking.verdict, marking.sum) {
        (Verdict::Solved, Some(sum)) => format!("{GOOD}Solved.{GOOD:#} Every line adds up to {sum}."),
        (Verdict::Solved | Verdict::Completable, _) => {
            format!("{GOOD}Right so far.{GOOD:#} It can still be completed.")
        }
        (Verdict::Wrong, _) => format!("{FAULT}Wrong.{FAULT:#}"),
        (Verdict::Undecided, _) => {
            format!("{STRONG}Undecided.{STRONG:#} No fault showed before the search was stopped.")
        }
    };
    let faults: String = marking.faults.iter().map(|fault| output::paragraph("- ", &fault.text)).collect();
    format!("The answer, as read:\n\n{}\n{verdict}\n{faults}", values_as_text(puzzle, answer.values(), output::width()))
}
