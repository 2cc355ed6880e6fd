//! Which cells of a solution to give, so that it is the only one and the puzzle is of its level.

use super::gaps::{addends, filled, has_total_cells, level};
use crate::puzzle::{Puzzle, Sum};
use crate::search::{Control, Dice, Space, Stopped, has_another};
use crate::teach::Difficulty;
use crate::teach::frozen::grader::Grader;

/// How often the cells are emptied in another order before a solution is given up.
const ORDERS: usize = 6;

/// What makes a solution a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Level(u8),
    /// For each cell, whether it is given.
    Given(Vec<bool>),
}

pub(super) struct Chooser<'a> {
    pub(super) base: &'a Puzzle,
    pub(super) solution: &'a [i64],
    pub(super) shows_sum: bool,
    pub(super) control: &'a Control,
}

impl Chooser<'_> {
    pub(super) fn puzzle(&self, given: &[bool]) -> Puzzle {
        let clues = given.iter().zip(self.solution).map(|(&is_given, &value)| is_given.then_some(value)).collect();
        let shows_sum = self.shows_sum && self.base.has_shared_sum();
        self.base.with(clues, if shows_sum { Sum::Given(self.base.sum_in(self.solution)) } else { Sum::Any })
    }

    pub(super) fn choose(&self, wanted: &Wanted, dice: &mut Dice) -> Result<Option<Vec<bool>>, Stopped> {
        let wanted = match wanted {
            Wanted::Level(wanted) => *wanted,
            Wanted::Given(given) => {
                return Ok((!has_another(&self.puzzle(given), self.solution, self.control)?).then(|| given.clone()));
            }
        };
        for attempt in 0..ORDERS {
            let given = match wanted {
                1 => self.first_level(dice)?,
                2 => self.emptied(dice, |given| Ok(self.level(given) < 3))?,
                _ if self.base.takes_any_number() => self.with_a_knot(dice)?,
                _ if self.base.lists_only_addends() => self.with_every_total(dice)?,
                _ if self.base.times => {
                    self.emptied(dice, |given| Ok(!has_another(&self.puzzle(given), self.solution, self.control)?))?
                }
                _ => {
                    self.by_the_rules(if attempt < ORDERS / 2 { Difficulty::Medium } else { Difficulty::Hard }, dice)?
                }
            };
            if given.contains(&false) && self.level(&given) == wanted {
                return Ok(Some(given));
            }
        }
        Ok(None)
    }

    fn level(&self, given: &[bool]) -> u8 {
        level(&self.base.figure, given, self.shows_sum)
    }

    fn unfixed_cells(&self, dice: &mut Dice) -> Vec<usize> {
        let mut cells: Vec<usize> = (0..self.solution.len()).filter(|&cell| self.base.clues[cell].is_none()).collect();
        dice.shuffle(&mut cells);
        cells
    }

    /// Empties the cells in a random order, each unless that spoils the puzzle.
    fn emptied(
        &self,
        dice: &mut Dice,
        is_fine: impl Fn(&[bool]) -> Result<bool, Stopped>,
    ) -> Result<Vec<bool>, Stopped> {
        let mut given = vec![true; self.solution.len()];
        for cell in self.unfixed_cells(dice) {
            given[cell] = false;
            given[cell] = !is_fine(&given)?;
        }
        Ok(given)
    }

    fn first_level(&self, dice: &mut Dice) -> Result<Vec<bool>, Stopped> {
        if has_total_cells(&self.base.figure) {
            let addends = addends(&self.base.figure);
            return Ok(addends
                .iter()
                .zip(&self.base.clues)
                .map(|(&is_addend, clue)| is_addend || clue.is_some())
                .collect());
        }
        // A cell on every line, if it goes first, would be the only one to fill.
        let mut draw = || self.emptied(dice, |given| Ok(self.level(given) == 1));
        Ok(std::cmp::min_by_key(draw()?, draw()?, |given| given.iter().filter(|&&is_given| is_given).count()))
    }

    /// All the totals, and just enough addends that the list fits in one way.
    fn with_every_total(&self, dice: &mut Dice) -> Result<Vec<bool>, Stopped> {
        let has_totals = |given: &[bool]| (0..given.len()).all(|cell| given[cell] || !self.base.figure.is_total(cell));
        self.emptied(dice, |given| {
            Ok(has_totals(given) && !has_another(&self.puzzle(given), self.solution, self.control)?)
        })
    }

    fn by_the_rules(&self, grade: Difficulty, dice: &mut Dice) -> Result<Vec<bool>, Stopped> {
        let grader = Grader::new(grade, self.control);
        self.emptied(dice, |given| {
            Ok(self.level(given) < 3 || grader.grade(&self.puzzle(given), self.solution)?.level.is_some())
        })
    }

    /// A puzzle of level 2 with one clue moved, so that a few cells must be found together. One unknown unties them.
    fn with_a_knot(&self, dice: &mut Dice) -> Result<Vec<bool>, Stopped> {
        let plain = self.emptied(dice, |given| Ok(self.level(given) < 3))?;
        let cells = self.unfixed_cells(dice);
        for &taken in cells.iter().filter(|&&cell| plain[cell]) {
            let mut given = plain.clone();
            given[taken] = false;
            let with = |cell: usize| -> Vec<bool> { (0..given.len()).map(|at| given[at] || at == cell).collect() };
            let unfilled = |given: &[bool]| {
                filled(&self.base.figure, given, self.shows_sum).into_iter().filter(|&is_known| !is_known).count()
            };
            let mut knots: Vec<(usize, usize)> =
                cells.iter().filter(|&&cell| !plain[cell]).map(|&cell| (unfilled(&with(cell)), cell)).collect();
            knots.retain(|&(size, _)| size > 0);
            knots.sort_by_key(|&(size, _)| size);
            // Which cells are free rests on the lines alone, whether they add or multiply.
            let zeros = self.base.of_zeros(&given, self.shows_sum && self.base.has_shared_sum());
            let Some(space) = Space::new(&zeros, self.control)? else { continue };
            if space.freedom() == 0 {
                return Ok(given);
            }
            for (_, cell) in knots {
                if space.clone().choose(cell, 0, self.control)? {
                    return Ok(with(cell));
                }
            }
        }
        Ok(plain)
    }
}
