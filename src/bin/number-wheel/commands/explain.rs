//! `explain`: the reasoning, step by step.

use number_wheel::puzzle::Puzzle;
use number_wheel::render::{names_as_text, rule};
use number_wheel::search::Stopped;
use number_wheel::teach::{Explanation, Outcome, Part, Step, explain, hint};
use serde_json::{Value, json};

use crate::args::Common;
use crate::ending::Ending;
use crate::output;
use crate::progress::Pace;
use crate::work::Work;

#[derive(clap::Args)]
pub struct Args {
    /// Give just the next step
    #[arg(long)]
    hint: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Reasoning", Pace::Unknown, &args.common.limits)?;
    let puzzle = args.common.puzzle.load()?;
    let explanation =
        match work.run(|control| if args.hint { hint(&puzzle, control) } else { explain(&puzzle, control) }) {
            Ok(explanation) => explanation,
            Err(stopped @ (Stopped::TimeLimit | Stopped::Cancelled)) if args.common.format.json => {
                output::json(
                    &json!({ "outcome": "undecided", "reason": stopped.to_string(), "difficulty": null, "steps": [] }),
                )?;
                return Err(Ending::Undecided(stopped));
            }
            Err(stopped) => return Err(Ending::of_puzzle(stopped, &puzzle, args.common.format)),
        };
    let advice = args.common.puzzle.numbers_advice(&puzzle);
    if args.common.format.json {
        output::json(&as_json(&puzzle, &explanation, advice))?;
    } else {
        output::text(&advice.map(|advice| advice + "\n\n").unwrap_or_default())?;
        output::text(&as_text(&puzzle, &explanation, args.hint))?;
    }
    if explanation.outcome == Outcome::None { Err(Ending::No) } else { Ok(()) }
}

fn as_json(puzzle: &Puzzle, explanation: &Explanation, advice: Option<String>) -> Value {
    let totals = puzzle.totals();
    let lines = |lines: &[usize]| lines.iter().map(|&line| super::line(puzzle, &totals, line)).collect::<Vec<_>>();
    let part = |part: &Part| json!({ "text": part.text, "lines": lines(&part.lines), "cells": super::names(puzzle, &part.cells) });
    let step = |step: &Step| {
        let (place, exclude) =
            (super::by_cell(puzzle, step.place.clone()), super::by_cell(puzzle, step.exclude.clone()));
        json!({ "rule": step.rule, "text": step.text, "place": place, "exclude": exclude, "sums": step.sums, "choice": step.choice,
            "lines": lines(&step.lines), "parts": step.parts.iter().map(part).collect::<Vec<_>>() })
    };
    let mut value = json!({ "outcome": explanation.outcome, "difficulty": explanation.difficulty, "steps": explanation.steps.iter().map(step).collect::<Vec<_>>() });
    if let Some(reason) = &explanation.reason {
        value["reason"] = (advice.map(|advice| advice + " ").unwrap_or_default() + reason).into();
    }
    value
}

fn as_text(puzzle: &Puzzle, explanation: &Explanation, is_hint: bool) -> String {
    let outcome = explanation.summary();
    let (heading, names) = (output::heading(puzzle), names_as_text(puzzle, output::width()));
    let mut text = format!("{heading}{names}\n{}{outcome}\n", output::paragraph("", &rule(puzzle)));
    for (step, number) in explanation.steps.iter().zip(1..) {
        let label = if is_hint { "Hint: ".to_owned() } else { format!("{number:2}. ") };
        for (index, part) in step.parts.iter().enumerate() {
            let label = if index == 0 { label.clone() } else { " ".repeat(label.len()) };
            text += &format!("{}{}", if index == 0 { "\n" } else { "" }, output::paragraph(&label, &part.text));
        }
    }
    text.extend(
        explanation
            .solution
            .as_ref()
            .filter(|_| !is_hint)
            .map(|solution| format!("\n{}", output::solution(puzzle, solution))),
    );
    text
}
