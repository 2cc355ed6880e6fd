//! A solution where the list is for just the addends: each in turn gets a random number that still leaves one.

use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped, find};

pub(super) fn draw(base: &Puzzle, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let mut placed = base.clone();
    for cell in base.figure.addend_cells().filter(|&cell| base.clues[cell].is_none()) {
        let mut numbers = base.addends.to_vec();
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
