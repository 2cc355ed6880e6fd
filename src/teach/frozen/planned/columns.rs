//! A solution that never carries. Each column of its digits is a solution of its own, with totals below 10.

use super::builder::Builder;
use super::range::Range;
use super::traits::{Demands, to_decimals};
use crate::puzzle::{Puzzle, Sum, Total};
use crate::search::{Control, Dice, Stopped, find};

/// A column has little room, so the first digits drawn would leave mostly zeros. The fullest of so many is kept.
const BEST_OF: usize = 4;

pub(super) struct Columns<'a> {
    range: &'a Range,
    /// From units to the last decimal place, in which the next two are.
    finer: i64,
    most: i64,
    /// Each place's value from the highest, with the digits that the range's values have there.
    places: Vec<(i64, Vec<i64>)>,
}

impl<'a> Columns<'a> {
    pub(super) fn new(range: &'a Range) -> Option<Self> {
        let finer = to_decimals(range.base.scale)?;
        let largest = finer.checked_mul(range.base.given().chain(range.values.last().copied()).max()?)?;
        let all_nines = 10_i64.checked_pow(largest.max(1).ilog10() + 1)? - 1;
        let most = range.bounds.map_or(all_nines, |(_, most)| (finer * most).max(1));
        let mut places = Vec::new();
        for place in (0..=most.ilog10()).rev().map(|power| 10_i64.pow(power)) {
            let occurs = |&digit: &i64| range.values.iter().any(|value| finer * value / place % 10 == digit);
            places.push((place, (0..=9).filter(occurs).collect()));
        }
        Some(Self { range, finer, most, places })
    }

    /// A tidy solution has no zero that was not given.
    pub(super) fn draw(&self, is_tidy: bool, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        let base = &self.range.base;
        // The first digits of the totals follow a random ceiling, so that they are spread over the whole range.
        let ceiling = self.most - (i128::from(self.most) * dice.below(750) as i128 / 1000) as i64;
        let mut values = vec![0; base.clues.len()];
        for (place, digits) in &self.places {
            let above = ceiling / place / 10;
            let follows_ceiling = above == 0 || above == self.most / place / 10;
            let most = if follows_ceiling { ceiling / place % 10 } else { 6 + dice.below(4) as i64 };
            let column = self.column(*place, digits, most);
            let drawn = match Builder::new(&column) {
                Some(builder) if !column.values.is_empty() => {
                    let filled = |digits: &Vec<i64>| digits.iter().filter(|&&digit| digit > 0).count();
                    (0..BEST_OF).filter_map(|_| builder.draw(false, 0, dice)).max_by_key(filled)
                }
                _ => placed(&column, &values, dice, control)?,
            };
            let Some(drawn) = drawn else { return Ok(None) };
            values.iter_mut().zip(drawn).for_each(|(value, digit)| *value += digit * place);
        }
        let is_untidy = values.iter().zip(&base.clues).any(|(&value, clue)| value == 0 && clue.is_none());
        let in_units = |value: i64| (value % self.finer == 0).then_some(value / self.finer);
        let solution: Option<Vec<i64>> = values.into_iter().map(in_units).collect();
        Ok(solution.filter(|solution| !(is_tidy && is_untidy) && self.range.offers(solution)))
    }

    /// The puzzle of one place's digits.
    fn column(&self, place: i64, digits: &[i64], most: i64) -> Range {
        let whole = &self.range.base;
        let digit = |units: i64| self.finer * units / place % 10;
        let total = |total: &Total<i64>| total.number().map_or(*total, |units| Total::Number(digit(units)));
        let clues = whole.clues.iter().map(|clue| clue.map(digit)).collect();
        let sum = whole.given_sum().map_or(Sum::Any, |sum| Sum::Given(digit(sum)));
        let base = Puzzle { totals: whole.totals.iter().map(total).collect(), ..whole.with(clues, sum) };
        let most = base.given().fold(most, i64::max);
        let values = digits.iter().copied().filter(|&digit| digit <= most).collect();
        Range { base, values, bounds: Some((0, most)), demands: Demands::default() }
    }
}

/// A column whose lines share a sum. Each cell gets the digit that best tells it from those that are so far its equal.
fn placed(column: &Range, so_far: &[i64], dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
    let mut digits: Vec<i64> = column.base.clues.iter().flatten().chain(&column.values).copied().collect();
    digits.sort_unstable();
    digits.dedup();
    if digits.is_empty() {
        return Ok(None);
    }
    let mut puzzle = Puzzle { numbers: digits.into(), reuse: true, ..column.base.clone() };
    if puzzle.has_shared_sum() && puzzle.sum == Sum::Any {
        for sum in (0..=column.bounds.map_or(9, |(_, most)| most)).rev() {
            puzzle.sum = Sum::Given(sum);
            if find(&puzzle, control)?.is_some() {
                break;
            }
        }
    }
    let mut cells: Vec<usize> = (0..so_far.len()).filter(|&cell| puzzle.clues[cell].is_none()).collect();
    dice.shuffle(&mut cells);
    for cell in cells {
        let is_twin = |other: usize, digit: i64| so_far[other] == so_far[cell] && puzzle.clues[other] == Some(digit);
        let mut untried = column.values.clone();
        dice.shuffle(&mut untried);
        untried.sort_by_key(|&digit| (0..so_far.len()).filter(|&other| is_twin(other, digit)).count());
        let mut untried = untried.into_iter();
        loop {
            let Some(digit) = untried.next() else { return Ok(None) };
            puzzle.clues[cell] = Some(digit);
            if find(&puzzle, control)?.is_some() {
                break;
            }
        }
    }
    Ok(puzzle.clues.into_iter().collect())
}
