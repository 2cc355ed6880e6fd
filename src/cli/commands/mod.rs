//! One file for each command: its arguments, and its result as text or JSON.

pub(crate) mod about;
pub(crate) mod check;
pub(crate) mod count;
pub(crate) mod draw;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod mark;
pub(crate) mod odds;
pub(crate) mod solve;

use crate::puzzle::{Mark, Puzzle, Total};
use serde_json::{Map, Value, json};

/// A JSON object with a key for each of some cells.
fn by_cell<T: serde::Serialize>(puzzle: &Puzzle, entries: impl IntoIterator<Item = (usize, T)>) -> Map<String, Value> {
    entries.into_iter().map(|(cell, value)| (puzzle.cells()[cell].clone(), json!(value))).collect()
}

fn clues(puzzle: &Puzzle, shows_letters: bool) -> Map<String, Value> {
    let is_given = |(_, mark): &(usize, Mark)| *mark != Mark::Empty && (mark.value().is_some() || shows_letters);
    by_cell(
        puzzle,
        puzzle.marks().into_iter().enumerate().filter(is_given).map(|(cell, mark)| (cell, mark.to_string())),
    )
}

fn names<'a>(puzzle: &'a Puzzle, cells: &[usize]) -> Vec<&'a str> {
    cells.iter().map(|&cell| puzzle.cells()[cell].as_str()).collect()
}

/// The names of a line's cells, with the one that is its total last.
fn line<'a>(puzzle: &'a Puzzle, totals: &[Total], line: usize) -> Vec<&'a str> {
    let total = if let Total::Cell(cell) = totals[line] { Some(cell) } else { None };
    names(puzzle, &[&puzzle.lines()[line][..], total.as_slice()].concat())
}

/// The list of numbers, or `"any"`, or such as `"1.."`.
fn numbers(puzzle: &Puzzle) -> Value {
    if puzzle.takes_any_number() { json!(puzzle.numbers_in_full()) } else { json!(puzzle.numbers()) }
}
