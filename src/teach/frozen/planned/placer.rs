//! A solution from a short list: each cell that the list is for gets, in turn, a random number that still leaves one.

use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped, find};

pub(super) fn draw(base: &Puzzle, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let mut placed = base.clone();
    let is_listed = |&cell: &usize| !(base.lists_only_addends() && base.figure.is_total(cell));
    for cell in (0..base.clues.len()).filter(is_listed).filter(|&cell| base.clues[cell].is_none()) {
        let mut numbers = [&base.numbers[..], &base.addends].concat();
        dice.shuffle(&mut numbers);
        loop {
            let Some(number) = numbers.pop() else { return Ok(None) };
            placed.clues[cell] = Some(number);
            if find(&placed, control)?.is_some() {
                break;
            }
        }
    }
    Ok(find(&placed, control)?.map(|only| only.units))
}
