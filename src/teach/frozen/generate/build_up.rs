//! A hidden solution where some totals are cells, as in a pyramid: choose the addends, and let the totals follow.

use crate::search::{Control, Dice, Stopped};
use crate::teach::deduce::{Effect, Position};
use crate::teach::frozen::rules;

/// How many times it starts again, and how many numbers it tries in one cell before it does.
const STARTS: usize = 400;
const DRAWS_PER_CELL: usize = 30;
/// Totals outgrow their addends, so each new start draws from half as many numbers, those nearest to 0, for so many
/// starts in a row.
const HALVINGS: usize = 16;

pub(super) fn solution(start: &Position<'_>, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let mut numbers = start.unused.clone();
    numbers.sort_by_key(|number| number.abs());
    let is_total = |cell: usize| start.puzzle.totals.iter().any(|total| total.cell() == Some(cell));
    let (totals, addends): (Vec<usize>, Vec<usize>) = start.empty().partition(|&cell| is_total(cell));
    for attempt in 0..STARTS {
        control.check()?;
        let pool = &numbers[..(numbers.len() >> (attempt % HALVINGS)).max(2 * addends.len() + 1).min(numbers.len())];
        let mut position = followed(start.clone());
        for &cell in addends.iter().chain(&totals) {
            position = position.and_then(|position| {
                if position.values[cell].is_some() { Some(position) } else { filled(&position, cell, pool, dice) }
            });
        }
        if let Some(position) = position {
            return Ok(position.values.into_iter().collect());
        }
    }
    Ok(None)
}

fn filled<'a>(position: &Position<'a>, cell: usize, pool: &[i64], dice: &mut Dice) -> Option<Position<'a>> {
    (0..DRAWS_PER_CELL).map(|_| dice.pick(pool)).filter(|&value| position.allows(cell, value)).find_map(|value| {
        let mut position = position.clone();
        position.apply(&Effect::placing(vec![(cell, value)]));
        followed(position)
    })
}

/// The position after every easy step, unless one fails.
fn followed(mut position: Position<'_>) -> Option<Position<'_>> {
    while let Some((_, effect)) = rules::easy(&position) {
        if effect.fails {
            return None;
        }
        position.apply(&effect);
    }
    Some(position)
}
