//! `explain`: the reasoning, step by step.

use crate::jobs::Explained;
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::render::{names_as_text, rule};
use crate::search::Stopped;
use crate::teach::{Explanation, Outcome, Part, Step};
use serde_json::{Value, json};

use crate::cli::args::{Common, Speech};
use crate::cli::ending::{self, Ending};
use crate::cli::output;
use crate::cli::progress::Pace;
use crate::cli::work::Work;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Give just the next step
    #[arg(long)]
    hint: bool,
    /// Say just where to look, and ask a question
    #[arg(long, conflicts_with = "hint")]
    nudge: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    speech: Speech,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    output::speak(args.speech.lang);
    let work = Work::start("Reasoning", Pace::Unknown, &args.common.limits)?;
    let task = args.common.puzzle.load(&work.control)?;
    let puzzle = task.puzzle();
    let explained =
        work.run(|control| if args.hint || args.nudge { task.hint(control) } else { task.explain(control) });
    let Explained { advice, explanation, .. } = explained.map_err(|failure| {
        if !args.common.format.json || !matches!(failure.stopped(), Some(Stopped::TimeLimit | Stopped::Cancelled)) {
            return Ending::of(failure, args.common.format);
        }
        let mut last = ending::outcome(&failure);
        (last["difficulty"], last["steps"]) = (Value::Null, json!([]));
        Ending::unmet(failure.stopped(), output::json(&last))
    })?;
    if args.common.format.json && args.nudge {
        output::json(&nudge_as_json(puzzle, &explanation.rungs.nudge))?;
    } else if args.common.format.json {
        output::json(&as_json(puzzle, &explanation, advice))?;
    } else {
        if !advice.is_empty() {
            output::text(&(advice.join("\n") + "\n\n"))?;
        }
        output::text(&as_text(puzzle, &explanation, args))?;
    }
    if explanation.outcome == Outcome::None { Err(Ending::No) } else { Ok(()) }
}

fn as_json(puzzle: &Puzzle, explanation: &Explanation, advice: Vec<String>) -> Value {
    let totals = puzzle.totals();
    let lines = |lines: &[usize]| lines.iter().map(|&line| super::line(puzzle, &totals, line)).collect::<Vec<_>>();
    let part = |part: &Part| json!({ "text": part.text, "lines": lines(&part.lines), "cells": super::names(puzzle, &part.cells) });
    let step = |step: &Step| {
        let (place, exclude) =
            (super::by_cell(puzzle, step.place.clone()), super::by_cell(puzzle, step.exclude.clone()));
        json!({ "rule": step.rule, "text": step.text, "place": place, "write": super::by_cell(puzzle, step.write.clone()), "exclude": exclude, "sums": step.sums, "choice": step.choice,
            "lines": lines(&step.lines), "parts": step.parts.iter().map(part).collect::<Vec<_>>() })
    };
    let mut value = json!({ "outcome": explanation.outcome, "difficulty": explanation.difficulty, "steps": explanation.steps.iter().map(step).collect::<Vec<_>>() });
    if let Some(reason) = &explanation.reason {
        value["reason"] = [advice, vec![reason.clone()]].concat().join(" ").into();
    }
    value
}

fn nudge_as_json(puzzle: &Puzzle, nudge: &Part) -> Value {
    let totals = puzzle.totals();
    let lines: Vec<_> = nudge.lines.iter().map(|&line| super::line(puzzle, &totals, line)).collect();
    json!({ "nudge": nudge.text, "cells": super::names(puzzle, &nudge.cells), "lines": lines })
}

fn as_text(puzzle: &Puzzle, explanation: &Explanation, args: &Args) -> String {
    let is_hint = args.hint;
    let names = names_as_text(puzzle, output::width());
    let mut text = format!("{}{names}\n{}", output::heading(puzzle), output::paragraph("", &rule(puzzle)));
    if args.nudge {
        return format!("{text}\n{}", output::paragraph("", &explanation.rungs.nudge.text));
    }
    text += &output::paragraph("", &explanation.summary());
    for (step, number) in explanation.steps.iter().zip(1..) {
        let label =
            if is_hint { format!("{} ", output::say(phrase!("terminal-hint"))) } else { format!("{number:2}. ") };
        for (index, part) in step.parts.iter().enumerate() {
            let label = if index == 0 { label.clone() } else { " ".repeat(label.len()) };
            text += &format!("{}{}", if index == 0 { "\n" } else { "" }, output::paragraph(&label, &part.text));
        }
    }
    if let Some(solution) = &explanation.solution
        && !is_hint
    {
        text += &format!("\n{}", output::solution(puzzle, solution, explanation.general.as_ref()));
    }
    text
}
