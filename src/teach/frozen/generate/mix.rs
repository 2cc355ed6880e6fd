//! A hidden solution for a figure too large for yes-or-no questions: shuffle, then swap until the lines agree.
//!
//! This is not the search's local search, which stays free to improve. Every detail here is part of what a seed means.

use crate::search::{Control, Dice, Stopped};
use crate::teach::deduce::Position;

/// The swaps considered for each number before giving up, and in all.
const SWAPS_PER_NUMBER: usize = 40_000;
const MAX_SWAPS: usize = 40_000_000;

pub(super) fn solution(
    position: &Position<'_>,
    dice: &mut Dice,
    control: &Control,
) -> Result<Option<Vec<i64>>, Stopped> {
    let (figure, cells) = (position.figure(), position.empty().collect::<Vec<_>>());
    let copies =
        |copies: usize| if position.puzzle.reuse { cells.len().div_ceil(position.unused.len()) + 1 } else { copies };
    let numbers: Vec<i64> =
        position.unused.iter().zip(&position.copies).flat_map(|(&value, &count)| vec![value; copies(count)]).collect();
    let mut holders: Vec<Option<usize>> = (0..numbers.len()).map(|at| cells.get(at).copied()).collect();
    dice.shuffle(&mut holders);
    let lines_at = |holder: Option<usize>| holder.map_or(&[][..], |cell| &figure.lines_at[cell]);

    // Aim for what a line makes on average.
    let all: i128 = position.puzzle.numbers.iter().map(|&number| i128::from(number)).sum();
    let places: usize = figure.sharing().map(|line| figure.lines[line].len()).sum();
    let mean = all * places as i128 / (position.puzzle.numbers.len() * figure.sharing().count().max(1)) as i128;
    let error =
        |line: usize| position.shortfall(line).map_or(position.totals[line] - mean as i64, |shortfall| -shortfall);
    let mut errors: Vec<i64> = (0..figure.lines.len()).map(error).collect();
    let mut held = vec![0; position.values.len()];
    for (at, &holder) in holders.iter().enumerate() {
        holder.into_iter().for_each(|cell| held[cell] = at);
        lines_at(holder).iter().for_each(|&line| errors[line] += numbers[at]);
    }
    let mut weights = vec![4_i128; errors.len()];
    let mut faulty = errors.iter().filter(|&&error| error != 0).count();
    for tried in 0..(SWAPS_PER_NUMBER * cells.len()).min(MAX_SWAPS) {
        if faulty == 0 {
            return Ok(Some(position.values.iter().zip(held).map(|(clue, at)| clue.unwrap_or(numbers[at])).collect()));
        }
        // Lines that stay off grow heavy, so that their errors move on to others.
        if tried % (2 * cells.len()) == 0 {
            control.check()?;
            for (weight, &error) in weights.iter_mut().zip(&errors) {
                *weight += if error != 0 { 2 } else { -i128::from(*weight > 4 && dice.below(4) == 0) };
            }
        }
        let cell = dice.pick(&cells);
        let error = if figure.lines_at[cell].is_empty() { 0 } else { errors[dice.pick(&figure.lines_at[cell])] };
        let from = held[cell];
        let to = match dice.below(3) {
            0 => dice.below(numbers.len()),
            1 if error != 0 => numbers.partition_point(|&number| number < numbers[from] - error).min(numbers.len() - 1),
            _ => (from + numbers.len() - 2 + dice.below(5)) % numbers.len(),
        };
        let (mine, theirs, by) = (lines_at(Some(cell)), lines_at(holders[to]), numbers[to] - numbers[from]);
        let shifts = || {
            let only = |lines: &'_ [usize], line: &usize| lines.binary_search(line).is_err();
            let up = mine.iter().filter(move |line| only(theirs, line)).map(|&line| (line, by));
            up.chain(theirs.iter().filter(move |line| only(mine, line)).map(|&line| (line, -by)))
        };
        if shifts()
            .map(|(line, by)| weights[line] * i128::from((errors[line] + by).abs() - errors[line].abs()))
            .sum::<i128>()
            <= 0
        {
            for (line, by) in shifts() {
                faulty = faulty + usize::from(errors[line] + by != 0) - usize::from(errors[line] != 0);
                errors[line] += by;
            }
            holders[to].into_iter().for_each(|other| held[other] = from);
            held[cell] = to;
            holders.swap(from, to);
        }
    }
    Ok(None)
}
