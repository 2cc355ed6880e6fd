//! The known numbers in a pasted grid.

use std::collections::HashSet;

use number_wheel::jobs::{Failure, Front, Source, Task};
use number_wheel::puzzle::Puzzle;
use serde_json::{Value, json};

/// A square grid that does not have the figure's shape brings its own figure.
pub fn pasted(source: &Source, text: &str) -> Result<Value, Failure> {
    let text = with_gaps_marked(text).unwrap_or_else(|| text.to_owned());
    let mut on_figure = source.clone();
    (on_figure.numbers, on_figure.clues) = (Some("any".to_owned()), Some(text.clone()));
    let mut alone = crate::spoken(Source::new("-"), source.lang);
    alone.file = Some(text.into_bytes());
    let square = alone.load(Front::Controls).ok().filter(|task| task.puzzle().builtin_name().is_some());
    Ok(match (on_figure.load(Front::Controls), square) {
        (Ok(own), Some(square)) if own.puzzle().cells().len() == square.puzzle().cells().len() => {
            // Only a square grid's reader knows that zeros may stand for empty cells.
            of_square(&square, !is_square(own.puzzle()))
        }
        (Ok(own), _) => json!({ "known": own.puzzle().clues(), "notes": own.notes() }),
        (_, Some(square)) => of_square(&square, true),
        (Err(failure), None) => return Err(failure),
    })
}

fn of_square(task: &Task, is_new_figure: bool) -> Value {
    let puzzle = task.puzzle();
    json!({ "figure": puzzle.builtin_name().filter(|_| is_new_figure), "known": puzzle.clues(), "sum": puzzle.sum(),
        "takesAny": puzzle.takes_any_number(), "notes": task.notes() })
}

fn is_square(puzzle: &Puzzle) -> bool {
    let (across, down): (HashSet<u64>, HashSet<u64>) =
        puzzle.positions().unwrap_or_default().iter().map(|(x, y)| (x.to_bits(), y.to_bits())).unzip();
    across.len() == down.len() && across.len() * down.len() == puzzle.cells().len()
}

/// What is copied from a spreadsheet is just the cells that were selected, so in a square of fields none is a margin.
fn with_gaps_marked(text: &str) -> Option<String> {
    let separator = ["\t", ";", ","].into_iter().find(|separator| text.contains(separator))?;
    let marked = |field| if str::trim(field).is_empty() { "_" } else { field };
    let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(separator).map(marked).collect()).collect();
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    is_square.then(|| rows.iter().map(|row| row.join(separator) + "\n").collect())
}
