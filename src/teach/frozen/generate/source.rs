//! The numbers that hidden solutions come from, where the puzzle takes any number and none are asked for.

use crate::puzzle::{Number, Puzzle};

/// The list runs at least this far, and an addend of a total is at least allowed this much.
const SHORTEST: i64 = 20;
const ADDEND: i64 = 9;
const LONGEST: i64 = 100_000;
/// No dealing fits totals that tend to this size into the longest list. A pyramid gets here at 15 rows.
const HOPELESS: i64 = 3 * LONGEST;

/// Whole numbers from 1, far enough for the puzzle's totals, and its clues among them.
pub(crate) fn small_numbers(puzzle: &Puzzle) -> Vec<Number> {
    let given = puzzle.clues.iter().flatten().copied().chain(puzzle.given_sum());
    let largest =
        given.chain(puzzle.totals.iter().filter_map(|total| total.number())).max().unwrap_or(0) / puzzle.scale.one();
    // Counting twice as far as there are cells varies the sum. On a large figure it only slows the drawing.
    let cells = puzzle.clues.len() as i64;
    let spread = if cells <= 16 { 2 * cells } else { cells + cells / 4 };
    let last = [SHORTEST, spread, largest, largest_total(puzzle)].into_iter().max().unwrap_or(0).min(LONGEST - cells);
    let mut numbers: Vec<Number> = puzzle.clues().into_iter().flatten().collect();
    let clues = numbers.clone();
    numbers.extend((1..=last).map(Number::from).filter(|number| !clues.contains(number)));
    numbers
}

pub(crate) fn outgrows_the_list(puzzle: &Puzzle) -> bool {
    puzzle.takes_any_number() && puzzle.clues.iter().all(Option::is_none) && largest_total(puzzle) == HOPELESS
}

/// How large a cell that is a total gets, when the cells at the bottom are small.
fn largest_total(puzzle: &Puzzle) -> i64 {
    let with_cells: Vec<(&Vec<usize>, usize)> = puzzle
        .lines()
        .iter()
        .zip(puzzle.totals.iter())
        .filter_map(|(line, total)| Some((line, total.cell()?)))
        .collect();
    let addends = puzzle.clues.len().saturating_sub(with_cells.len()) as i64;
    let mut sizes = vec![ADDEND.max(2 * addends); puzzle.clues.len()];
    // Totals that rest on each other are usually written from the top down, or else from the bottom up.
    for &(line, total) in with_cells.iter().rev().chain(&with_cells) {
        sizes[total] = line.iter().map(|&cell| sizes[cell]).sum::<i64>().min(HOPELESS);
    }
    with_cells.iter().map(|&(_, total)| sizes[total]).max().unwrap_or(0)
}
