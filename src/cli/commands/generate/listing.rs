//! The puzzles that were made, as JSON or as text.

use std::io;

use crate::jobs::{Made, Order};
use crate::language::phrase;
use crate::puzzle::Variable;
use crate::render::{command_line, free_letters, plain_answers, rule, values_as_text};
use crate::teach::Dealt;
use serde_json::{Value, json};

use crate::cli::commands::{clues, numbers};
use crate::cli::output::{self, STRONG};

pub(crate) fn as_json(order: &Order, made: &Made, dealt: &Dealt) -> Value {
    let puzzle = &dealt.puzzle;
    let general = free_letters(puzzle);
    let sum =
        puzzle.sum().map(|sum| sum.to_string()).or_else(|| Some(puzzle.figure.expression(Variable::Sum)?.plain()));
    let solution = plain_answers(&dealt.solution, general.as_ref());
    let mut value = json!({ "seed": order.seed, "clues": clues(puzzle, true), "sum": sum, "difficulty": dealt.grade, "solution": solution });
    if !puzzle.figure.lettering().is_empty() {
        value["letters"] =
            json!(general.map_or_else(|| dealt.solution.letters(puzzle), |general| general.fixed(puzzle)));
    }
    if order.vary_numbers || puzzle.takes_any_number() {
        value["numbers"] = numbers(puzzle);
    }
    (value["args"], value["figure"]) = (json!(made.arguments(dealt)), json!(made.tasks[dealt.base].name()));
    value["times"] = puzzle.multiplies().into();
    if order.is_planned() || puzzle.multiplies() {
        value["level"] = json!(dealt.level);
    }
    if order.versions.is_some() {
        value["version"] = dealt.version.into();
    }
    value
}

pub(crate) fn print(made: &Made, is_drawn: bool) -> io::Result<()> {
    for (name, sheet) in made.sheets() {
        if let Some(name) = name {
            output::text(&format!("\n{STRONG}{name}{STRONG:#}\n"))?;
        }
        for (dealt, number) in sheet.iter().zip(1_usize..) {
            let (puzzle, arguments) = (&dealt.puzzle, command_line(&made.arguments(dealt)));
            if is_drawn {
                let name = output::say(phrase!("terminal-puzzle", number));
                let grade = match dealt.level {
                    Some(level) => output::say(phrase!("terminal-level", level = usize::from(level))),
                    None => output::say(phrase!("grade", grade = dealt.grade.to_string())),
                };
                let drawing = values_as_text(puzzle, &puzzle.clues(), output::width());
                let rule = output::paragraph("", &rule(puzzle));
                output::text(&format!("\n{STRONG}{name}{STRONG:#} ({grade}): {arguments}\n{rule}\n{drawing}"))?;
            } else {
                output::text(&format!("{number:2}. {arguments}\n"))?;
            }
        }
    }
    Ok(())
}
