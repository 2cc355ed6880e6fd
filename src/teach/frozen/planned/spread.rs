//! A solution in a range too wide to search: the free cells are drawn round their share of a sum, and the rest follow.

use num_rational::BigRational;

use super::range::Range;
use crate::search::{Control, Dice, Space, Stopped};

/// After so many tries the cells are drawn half as far from their share, and so on for so many rounds.
const TRIES: usize = 40;
const ROUNDS: u32 = 5;

pub(super) fn draw(range: &Range, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let Range { base, values, .. } = range;
    let Some(space) = Space::new(base, control)? else { return Ok(None) };
    let length = base.lines().iter().map(Vec::len).max().unwrap_or(1) as i64;
    let shares: Vec<i64> = values.iter().copied().filter(|&value| range.holds(length * value)).collect();
    let share = match base.given_sum() {
        Some(sum) => sum / length,
        None if shares.is_empty() => return Ok(None),
        None => std::cmp::max_by_key(dice.pick(&shares), dice.pick(&shares), |share| share.abs()),
    };
    let middle = values.partition_point(|&value| value < share).min(values.len() - 1);
    let room = middle.min(values.len() - 1 - middle);
    let whole = |value: BigRational| value.is_integer().then(|| i64::try_from(value.to_integer()).ok())?;
    for round in 0..ROUNDS {
        let near = &values[middle - (room >> round)..=middle + (room >> round)];
        for _ in 0..TRIES {
            let point = space.point(|| dice.pick(near), control)?;
            let solution: Option<Vec<i64>> = point.into_iter().map(whole).collect();
            if solution.as_ref().is_some_and(|solution| range.offers(solution)) {
                return Ok(solution);
            }
        }
    }
    Ok(None)
}
