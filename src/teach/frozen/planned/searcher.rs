//! A solution where numbers may not repeat: a sum in range, and then the cells as for a graded puzzle.

use super::range::Range;
use super::spread;
use crate::puzzle::{Puzzle, Sum};
use crate::search::{Control, Dice, Stopped, find};
use crate::teach::frozen::generate::{effort, hidden};

/// The steps for a first look at a sum.
const GLANCE: u64 = 1000;
/// With more values than this, spreading is quicker. Sheets without demands had their seeds before it was there.
const WIDE: usize = 150;

pub(super) struct Searcher<'a> {
    range: &'a Range,
    listed: Puzzle,
    /// The sums that are not known to have no solution, if one is to be drawn.
    sums: Option<Vec<i64>>,
    /// Whether to try spreading first.
    is_wide: bool,
}

impl Range {
    /// The base with a list of numbers: its own, or else the values and its clues.
    pub(crate) fn listed(&self) -> Puzzle {
        if !self.base.takes_any_number() {
            return self.base.clone();
        }
        let mut numbers: Vec<i64> = self.base.clues.iter().flatten().copied().collect();
        let others: Vec<i64> = self.values.iter().copied().filter(|value| !numbers.contains(value)).collect();
        numbers.extend(others);
        numbers.sort_unstable();
        let reuse = self.may_repeat();
        if reuse {
            numbers.dedup();
        }
        Puzzle { numbers: numbers.into(), reuse, ..self.base.clone() }
    }
}

impl<'a> Searcher<'a> {
    pub(super) fn new(range: &'a Range) -> Self {
        let listed = range.listed();
        let line = listed.figure.sharing().next().filter(|_| listed.sum == Sum::Any);
        let sums = line.zip(range.bounds).map(|(line, (least, most))| {
            let (length, numbers) = (listed.lines()[line].len(), &listed.numbers);
            let apart = if listed.reuse { 1 } else { length };
            let low: i64 = numbers[..apart].iter().cycle().take(length).sum();
            let high: i64 = numbers[numbers.len() - apart..].iter().cycle().take(length).sum();
            (low.max(least)..=high.min(most)).collect()
        });
        Self { range, listed, sums, is_wide: !range.demands.is_empty() && range.values.len() > WIDE }
    }

    pub(super) fn draw(&mut self, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        let is_too_wide = self.range.values.len() > hidden::MAX_QUESTIONS;
        if self.is_wide {
            let spread = spread::draw(self.range, dice, control)?;
            if spread.is_some() || is_too_wide {
                return Ok(spread);
            }
        }
        match self.search(dice, control) {
            Err(Stopped::Effort) if !self.is_wide && self.range.values.len() > WIDE => {
                self.is_wide = true;
                Ok(None)
            }
            found => found,
        }
    }

    fn search(&mut self, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        let control = &effort::for_questions(&self.listed, control);
        let own_dice = |dice: &mut Dice| Dice::new(dice.bits().into(), 0);
        let is_for_any = self.range.base.takes_any_number();
        let Some(sums) = &mut self.sums else {
            return hidden::solution(&self.listed, is_for_any, own_dice(dice), control);
        };
        while !sums.is_empty() {
            // Larger sums have more solutions, so they are drawn more often.
            let nth = dice.below(sums.len()).max(dice.below(sums.len()));
            let mut puzzle = self.listed.with(self.listed.clues.clone(), Sum::Given(sums[nth]));
            if is_for_any {
                puzzle.numbers = near_their_share(&puzzle, sums[nth]).into();
            }
            // Swapping would take long to give up on a sum that the search rules out at once. The result is the same.
            let (dice, is_ruled_out) = (own_dice(dice), find(&puzzle, &control.with_effort(GLANCE)) == Ok(None));
            if !is_ruled_out && let Some(solution) = hidden::solution(&puzzle, is_for_any, dice, control)? {
                return Ok(Some(solution));
            }
            sums.remove(nth);
        }
        Ok(None)
    }
}

/// The numbers without those so large that they would leave the rest of a line tiny.
fn near_their_share(puzzle: &Puzzle, sum: i64) -> Vec<i64> {
    let shortest = puzzle.figure.sharing().map(|line| puzzle.lines()[line].len()).min().unwrap_or(1);
    let is_kept = |&(nth, number): &(usize, i64)| {
        puzzle.numbers[0] < 0
            || nth < 2 * puzzle.clues.len()
            || number <= 2 * sum / shortest as i64
            || puzzle.clues.contains(&Some(number))
    };
    puzzle.numbers.iter().copied().enumerate().filter(is_kept).map(|(_, number)| number).collect()
}
