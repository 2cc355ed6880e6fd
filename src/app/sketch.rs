//! A puzzle as the drawing needs it.

use crate::jobs::Form;
use crate::jobs::Task;
use crate::puzzle::{Mark, Total};
use serde_json::{Value, json};

pub(crate) fn of(task: &Task) -> Value {
    let puzzle = task.puzzle();
    let names = puzzle.cells();
    let positions = puzzle.positions();
    let boxes = puzzle.boxes();
    let given = |mark: Mark| (!matches!(mark, Mark::Empty | Mark::Letter(_))).then(|| mark.to_string());
    let clues: Vec<Option<String>> = puzzle.marks().into_iter().map(given).collect();
    let letters = puzzle.letters();
    let cell = |cell: usize| {
        json!({ "name": names[cell], "at": positions.as_ref().map(|positions| positions[cell]),
            "isBox": boxes.contains(&cell), "clue": clues[cell], "letter": letters.iter().find(|(_, own)| *own == cell).map(|(letter, _)| letter) })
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
    let lines: Vec<Value> =
        puzzle.lines().iter().zip(puzzle.totals()).take(puzzle.figure.own_lines()).map(line).collect();
    let rules = json!({ "title": puzzle.title(), "numbers": Form::numbers_text(task), "sum": Form::sum_text(task),
        "times": puzzle.multiplies().then_some(true), "reuse": puzzle.reuse().then_some(true), "any_totals": puzzle.lists_only_addends().then_some(true) });
    json!({ "cells": cells, "lines": lines, "equations": puzzle.equation_lines(), "rules": rules })
}
