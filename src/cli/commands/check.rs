//! `check`: marks an answer.

use std::ffi::OsString;
use std::path::Path;

use crate::jobs::Checked;
use crate::language::phrase;
use crate::puzzle::{Answer, Linear, MAX_FILE_BYTES, Number, Puzzle, Variable};
use crate::render::entries_as_text;
use crate::search::Stopped;
use crate::teach::Verdict;
use serde_json::json;

use crate::cli::args::{Common, Speech};
use crate::cli::ending::Ending;
use crate::cli::input::{self, is_stdin};
use crate::cli::output::{self, FAULT, GOOD, STRONG};
use crate::cli::progress::Pace;
use crate::cli::work::Work;

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1).required(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    speech: Speech,
    /// Values in cell order or as A=4 pairs, with _ for an empty cell; or a file of them; or - for standard input
    #[arg(index = 2, value_name = "VALUE", required = true)]
    values: Vec<OsString>,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Checking", Pace::Unknown, &args.common.limits)?;
    let (source, file) = (&args.common.puzzle, answer_file(&args.values));
    if file.is_some_and(is_stdin) && is_stdin(source.path()) {
        return Err(Ending::Bad(output::say(phrase!("terminal-both-piped"))));
    }
    let task = source.load(&work.control)?;
    let puzzle = task.puzzle();
    let (label, text) = match file {
        Some(path) => (input::label(path), input::read(path, MAX_FILE_BYTES)?),
        None => ("VALUE".to_owned(), as_one_text(&args.values, puzzle).into_bytes()),
    };
    let answer = Answer::read(puzzle, text).map_err(|error| error.in_input(Some(label)))?;
    output::notes(&answer.notes());
    let checked =
        work.run(|control| task.check(&answer, control)).map_err(|failure| Ending::of(failure, args.common.format))?;
    let marking = &checked.marking;
    if args.common.format.json {
        let faults: Vec<_> = marking
            .faults
            .iter()
            .map(|fault| json!({ "cells": super::names(puzzle, &fault.cells), "text": fault.text }))
            .collect();
        let entry = |(cell, value): (usize, &Option<Number>)| {
            let written = || {
                answer.expressions.get(&Variable::Cell(cell)).or(puzzle.figure.expressions().get(&Variable::Cell(cell)))
            };
            value.map(|value| value.to_string()).or_else(|| written().map(Linear::plain))
        };
        let values: Vec<Option<String>> = answer.values().iter().enumerate().map(entry).collect();
        output::json(
            &json!({ "verdict": marking.verdict, "faults": faults, "sum": marking.sum, "cells": puzzle.cells(), "values": values }),
        )?;
    } else {
        output::text(&as_text(puzzle, &answer, &checked))?;
    }
    match marking.verdict {
        Verdict::Solved | Verdict::Completable => Ok(()),
        Verdict::Wrong => Err(Ending::No),
        Verdict::Undecided => Err(Ending::Undecided(work.control.check().err().unwrap_or(Stopped::TimeLimit))),
    }
}

/// A lone value that is no number, and names a file or looks as if it meant to.
fn answer_file(values: &[OsString]) -> Option<&Path> {
    let [lone] = values else { return None };
    let (path, text) = (Path::new(lone), lone.to_string_lossy());
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_named_like_one = ["csv", "tsv", "txt", "md", "json"].iter().any(|known| extension == *known);
    let is_file = path.exists() && !path.is_dir() && text.parse::<Number>().is_err();
    (is_stdin(path) || is_file || is_named_like_one).then_some(path)
}

/// With an argument for each cell, one such as "1 1/2" is one number.
fn as_one_text(values: &[OsString], puzzle: &Puzzle) -> String {
    let word = |value: &OsString| {
        let text = value.to_string_lossy();
        match text.parse::<Number>() {
            Ok(mixed) if text.contains(' ') && values.len() == puzzle.cells().len() => mixed.to_string(),
            _ => text.into_owned(),
        }
    };
    values.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn as_text(puzzle: &Puzzle, answer: &Answer, Checked { marking, headline, detail, .. }: &Checked) -> String {
    let style = match marking.verdict {
        Verdict::Solved | Verdict::Completable => GOOD,
        Verdict::Wrong => FAULT,
        Verdict::Undecided => STRONG,
    };
    let verdict = format!("{style}{headline}{style:#} {detail}");
    let faults: String = marking.faults.iter().map(|fault| output::paragraph("- ", &fault.text)).collect();
    let drawing = entries_as_text(puzzle, answer.values(), &answer.expressions, output::width());
    format!("{}\n\n{drawing}\n{}\n{faults}", output::say(phrase!("terminal-answer")), verdict.trim_end())
}
