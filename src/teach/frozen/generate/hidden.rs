//! Drawing a candidate's solution, by a procedure that does not depend on how the search works.

use super::{build_up, mix};
use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped, another, find};
use crate::teach::deduce::{Effect, Position};
use crate::teach::frozen::rules;

/// With more empty cells, the questions half way through are too hard for any exact search.
pub(super) const MAX_CELLS_ASKED: usize = 25;
/// The most empty cells to ask about with any numbers, where the hidden list has numbers to spare.
const MAX_CELLS_ASKED_FOR_ANY: usize = 16;
/// How often swapping starts again for such a puzzle, before the search is asked after all.
const MIXES_FOR_ANY: usize = 8;
/// The most numbers that the search is asked about for one cell.
pub(crate) const MAX_QUESTIONS: usize = 2000;

/// Does building up from the addends find a solution? Where it can, that is far quicker than a search.
pub(super) fn can_be_built(base: &Puzzle, control: &Control) -> Result<bool, Stopped> {
    match Position::new(base) {
        Some(position) if has_total_cells(base) => {
            Ok(build_up::solution(&position, &mut Dice::new(0, 0), control)?.is_some())
        }
        _ => Ok(false),
    }
}

fn has_total_cells(puzzle: &Puzzle) -> bool {
    puzzle.totals.iter().any(|total| total.cell().is_some())
}

/// Fills the cells line by line, each with the first of its shuffled numbers that leaves a solution.
pub(crate) fn solution(
    base: &Puzzle,
    is_for_any: bool,
    mut dice: Dice,
    control: &Control,
) -> Result<Option<Vec<i64>>, Stopped> {
    let (most_asked, mixes) = if is_for_any { (MAX_CELLS_ASKED_FOR_ANY, MIXES_FOR_ANY) } else { (MAX_CELLS_ASKED, 1) };
    let Some(mut position) = Position::new(base) else { return Ok(None) };
    if has_total_cells(base) {
        if let Some(built) = build_up::solution(&position, &mut dice, control)? {
            return Ok(Some(built));
        }
    } else if position.empty_cells > most_asked {
        for _ in 0..mixes {
            if let Some(mixed) = mix::solution(&position, &mut dice, control)? {
                return Ok(Some(mixed));
            }
        }
    }
    // A solution that agrees with the position so far only saves questions; it never changes an answer.
    let Some(mut witness) = find(base, control)?.map(|solution| solution.units) else { return Ok(None) };
    let mut lines = base.figure.lines.clone();
    dice.shuffle(&mut lines);
    loop {
        while let Some((_, effect)) = rules::easy(&position) {
            position.apply(&effect);
        }
        let gaps = |line: &&Vec<usize>| line.iter().filter(|&&cell| position.values[cell].is_none()).count();
        let fullest = lines.iter().filter(|line| gaps(line) > 0).min_by_key(gaps);
        let cells: Vec<usize> = fullest.map_or_else(
            || position.empty().collect(),
            |line| line.iter().copied().filter(|&cell| position.values[cell].is_none()).collect(),
        );
        if cells.is_empty() {
            return Ok(Some(witness));
        }
        let cell = dice.pick(&cells);
        let mut untried = position.unused.clone();
        let (mut questions, mut is_first) = (0, true);
        loop {
            let value = untried.swap_remove(dice.below(untried.len()));
            if value == witness[cell] {
                break;
            }
            if is_within_reach(&position, cell, value) {
                if questions == MAX_QUESTIONS {
                    return Err(Stopped::Effort);
                }
                questions += 1;
                let mut asked = position.remaining();
                asked.clues[cell] = Some(value);
                if let Some(found) = find(&asked, control)? {
                    witness = found.units;
                    break;
                }
            }
            if std::mem::take(&mut is_first) && another(&position.remaining(), &witness, control)?.is_none() {
                return Ok(Some(witness));
            }
        }
        position.apply(&Effect::placing(vec![(cell, witness[cell])]));
    }
}

/// Could each of the cell's lines still make the sum? In a long list of numbers, this spares most of the questions.
fn is_within_reach(position: &Position<'_>, cell: usize, value: i64) -> bool {
    let (Some(sum), Some(least), Some(most)) = (position.sum(), position.unused.first(), position.unused.last()) else {
        return true;
    };
    position.figure().lines_at[cell].iter().filter(|&&line| position.puzzle.totals[line].is_shared()).all(|&line| {
        let others = position.gaps[line] as i64 - 1;
        (others * least..=others * most).contains(&(sum - position.totals[line] - value))
    })
}
