//! Drawing a candidate's solution, by a procedure that does not depend on how the search works.

use super::mix;
use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped, another, find};
use crate::teach::board::{Board, Effect};
use crate::teach::rules;

/// With more empty cells, the questions half way through are too hard for any exact search.
const MAX_CELLS_ASKED: usize = 25;
/// The most numbers that are tried in one cell.
const MAX_QUESTIONS: usize = 2000;

/// Fills the cells line by line, each with the first of its shuffled numbers that leaves a solution.
pub(super) fn solution(base: &Puzzle, mut dice: Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let Some(mut board) = Board::new(base) else { return Ok(None) };
    if board.empty_cells > MAX_CELLS_ASKED
        && let Some(mixed) = mix::solution(&board, &mut dice, control)?
    {
        return Ok(Some(mixed));
    }
    // A solution that agrees with the board so far only saves questions; it never changes an answer.
    let Some(mut witness) = find(base, control)?.map(|solution| solution.units) else { return Ok(None) };
    let mut lines = base.figure.lines.clone();
    dice.shuffle(&mut lines);
    loop {
        while let Some((_, effect)) = rules::easy(&board) {
            board.apply(&effect);
        }
        let gaps = |line: &&Vec<usize>| line.iter().filter(|&&cell| board.values[cell].is_none()).count();
        let fullest = lines.iter().filter(|line| gaps(line) > 0).min_by_key(gaps);
        let cells: Vec<usize> = fullest.map_or_else(
            || board.empty().collect(),
            |line| line.iter().copied().filter(|&cell| board.values[cell].is_none()).collect(),
        );
        if cells.is_empty() {
            return Ok(Some(witness));
        }
        let cell = dice.pick(&cells);
        let mut untried = board.unused.clone();
        for question in 0.. {
            if question == MAX_QUESTIONS {
                return Err(Stopped::Effort);
            }
            let value = untried.swap_remove(dice.below(untried.len()));
            let mut asked = board.remaining();
            asked.clues[cell] = Some(value);
            if value == witness[cell] {
                break;
            } else if let Some(found) = find(&asked, control)? {
                witness = found.units;
                break;
            } else if question == 0 && another(&board.remaining(), &witness, control)?.is_none() {
                return Ok(Some(witness));
            }
        }
        board.apply(&Effect::placing(vec![(cell, witness[cell])]));
    }
}
