//! A puzzle as the drawing needs it.

use number_wheel::jobs::Task;
use number_wheel::puzzle::{Puzzle, Total};
use serde_json::{Value, json};

pub fn of(task: &Task) -> Value {
    let puzzle = task.puzzle();
    let (names, positions, boxes, clues) = (puzzle.cells(), puzzle.positions(), puzzle.boxes(), puzzle.clues());
    let cell = |cell: usize| {
        json!({ "name": names[cell], "at": positions.as_ref().map(|positions| positions[cell]),
            "isBox": boxes.contains(&cell), "clue": clues[cell] })
    };
    let line = |(cells, total): (&Vec<usize>, Total)| {
        let total = match total {
            Total::Number(number) => number.to_string(),
            Total::Cell(cell) => names[cell].clone(),
            _ => String::new(),
        };
        json!({ "cells": cells.iter().map(|&cell| &names[cell]).collect::<Vec<_>>(), "total": total })
    };
    let cells: Vec<Value> = (0..names.len()).map(cell).collect();
    let lines: Vec<Value> = puzzle.lines().iter().zip(puzzle.totals()).map(line).collect();
    let rules = json!({ "title": puzzle.title(), "numbers": numbers(task), "sum": flag(puzzle, "--sum"),
        "reuse": puzzle.reuse().then_some(true) });
    json!({ "cells": cells, "lines": lines, "rules": rules })
}

/// Numbers that nobody gave go on following the count of cells.
fn numbers(task: &Task) -> Option<String> {
    let puzzle = task.puzzle();
    if puzzle.takes_any_number() {
        return Some("any".to_owned());
    }
    let usual = || format!("1..{}", puzzle.cells().len());
    (!task.assumes_numbers()).then(|| flag(puzzle, "--numbers").unwrap_or_else(usual))
}

fn flag(puzzle: &Puzzle, name: &str) -> Option<String> {
    puzzle.flags().into_iter().skip_while(|flag| flag != name).nth(1)
}
