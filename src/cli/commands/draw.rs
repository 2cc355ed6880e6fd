//! `draw`: one given puzzle, in the terminal or in a file.

use crate::jobs::Format;
use crate::language::phrase;
use crate::puzzle::{Puzzle, Sum, Total};
use crate::render::{names_as_text, rule};
use crate::search::Stopped;
use serde_json::{Map, Value, json};

use crate::cli::args::{Common, Speech};
use crate::cli::ending::Ending;
use crate::cli::files::FileArgs;
use crate::cli::output;
use crate::cli::progress::Pace;
use crate::cli::work::Work;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Fill in a solution
    #[arg(long, conflicts_with = "no_key")]
    solved: bool,
    /// Give the figure alone, as a .pdf or .svg for a document
    #[arg(long, requires = "output")]
    crop: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    speech: Speech,
    #[command(flatten)]
    file: FileArgs,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Drawing", Pace::Unknown, &args.common.limits)?;
    let task = args.common.puzzle.load(&work.control)?;
    let mut options = args.file.options();
    options.crop = args.crop;
    let (puzzle, target) = (task.puzzle(), args.file.target(&options)?);
    let format = target.as_ref().map(|target| target.format);
    if args.solved && matches!(format, Some(Format::Html | Format::Toml)) {
        return Err(Ending::Bad(output::say(phrase!("terminal-solved-format"))));
    }
    let drawn = work.run(|control| {
        let solution = if args.solved { Some(task.solve(None, control)?.solution) } else { None };
        let contents = format.map(|format| task.draw(format, &options, solution.as_ref(), control));
        Ok((solution, contents.transpose()?))
    });
    let (solution, contents) = drawn.map_err(|failure| Ending::of(failure, args.common.format))?;
    if let Some((target, contents)) = target.as_ref().zip(contents) {
        let is_cut_short = work.control.check().is_err() && matches!(target.format, Format::Pdf | Format::Html);
        let path = target.path.display().to_string();
        if !target.write(&contents, is_cut_short)? {
            output::note(&output::say(phrase!("terminal-left", path)));
            return Err(Ending::Undecided(work.control.check().err().unwrap_or(Stopped::TimeLimit)));
        }
        output::note(&output::say(phrase!("terminal-wrote", path)));
        if is_cut_short {
            output::note(&output::say(phrase!("terminal-cut-short")));
        }
    }
    if args.common.format.json {
        let mut value = as_json(puzzle);
        if let Some(solution) = solution {
            (value["sum"], value["values"]) = (json!(solution.shared_sum()), json!(solution.values()));
        }
        output::json(&value)?;
    } else if target.is_none() {
        let end = solution
            .map_or_else(|| output::paragraph("", &rule(puzzle)), |solution| output::solution(puzzle, &solution, None));
        output::text(&format!("{}{}\n{end}", output::heading(puzzle), names_as_text(puzzle, output::width())))?;
    }
    Ok(())
}

fn as_json(puzzle: &Puzzle) -> Value {
    let lines: Vec<_> = puzzle.lines().iter().map(|line| super::names(puzzle, line)).collect();
    let parts: Map<_, _> =
        puzzle.parts().iter().map(|(name, cells)| (name.to_string(), json!(super::names(puzzle, cells)))).collect();
    let total = |total| match total {
        Total::Number(number) => json!({ "number": number }),
        Total::Cell(cell) => json!({ "cell": puzzle.cells()[cell] }),
        _ => Value::Null,
    };
    let sum_rule = match puzzle.sum_rule() {
        Sum::Min => "min",
        Sum::Max => "max",
        Sum::Given(_) => "given",
        Sum::Any => "any",
    };
    json!({
        "cells": puzzle.cells(),
        "lines": lines,
        "numbers": super::numbers(puzzle),
        "sum": puzzle.sum(),
        "clues": super::clues(puzzle, puzzle.figure.has_equations()),
        "totals": puzzle.totals().into_iter().map(total).collect::<Vec<_>>(),
        "equations": puzzle.equation_lines(),
        "sum_rule": sum_rule,
        "reuse": puzzle.reuse(),
        "times": puzzle.multiplies(),
        "figure": puzzle.builtin_name(),
        "title": puzzle.title(),
        "parts": parts,
        "positions": puzzle.positions(),
    })
}
