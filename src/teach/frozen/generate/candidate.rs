//! One candidate: a hidden solution, from which clues are dropped while the rules still finish it.

use super::{effort, hidden};
use crate::puzzle::{Puzzle, Scale, Sum};
use crate::search::{Dice, Solution, SolveError, Stopped, find, solve};
use crate::teach::frozen::grader::Grader;
use crate::teach::{Difficulty, Request};

/// Varied numbers start at 1 to 20, and go up in steps of 1 to 3.
pub(super) const NUMBER_SETS: usize = 60;
/// How many orders of dropping clues are tried on one hidden solution.
const ORDERS: usize = 4;

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Vec<i64>,
}

pub(super) struct Candidates<'a> {
    /// The base puzzle, or one for each set of varied numbers that has a solution.
    bases: Vec<Puzzle>,
    request: &'a Request,
    grader: &'a Grader<'a>,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(base: &Puzzle, request: &'a Request, grader: &'a Grader<'a>) -> Result<Self, SolveError> {
        let mut bases = vec![base.clone()];
        if request.vary_numbers {
            let varied = |set: i64| {
                let numbers = (0..base.numbers.len() as i64).map(|nth| 1 + set % 20 + nth * (1 + set / 20)).collect();
                Puzzle { numbers, scale: Scale::WHOLE, ..base.clone() }
            };
            let mut all: Vec<Puzzle> = (0..NUMBER_SETS as i64).map(varied).collect();
            Dice::new(request.seed, u64::MAX).shuffle(&mut all);
            // With lines of one length, every set is solved just as the first is.
            let is_even = base.figure.lines.windows(2).all(|pair| pair[0].len() == pair[1].len())
                && !base.figure.has_own_totals();
            bases = vec![];
            for puzzle in &all {
                if is_even || find(puzzle, grader.control)?.is_some() {
                    bases.push(puzzle.clone());
                }
            }
            if bases.is_empty() {
                bases = all;
            }
        }
        // A proof that there is no solution makes a better ending than many fruitless candidates.
        if !hidden::can_be_built(&bases[0], grader.control)? {
            match solve(&bases[0], None, &grader.control.with_effort(effort::FOR_A_CHECK)) {
                Ok(_) | Err(SolveError::Undecided(Stopped::Effort)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Self { bases, request, grader })
    }

    /// How many candidates in a row may add nothing.
    pub(super) fn patience(&self) -> usize {
        let usual = (2000 / self.bases[0].clues.len()).clamp(4, 100);
        if self.request.vary_numbers { usual.max(self.bases.len()) * 2 } else { usual }
    }

    /// Which of the varied sets of numbers a candidate has.
    pub(super) fn number_set(&self, index: u64) -> Option<usize> {
        self.request.vary_numbers.then(|| self.base_index(index))
    }

    fn base_index(&self, index: u64) -> usize {
        (index % self.bases.len() as u64) as usize
    }

    /// The candidate's puzzle, if some order of dropping clues gives the right grade. It has two streams of its own.
    pub(super) fn draw(&self, index: u64, shows_sum: bool) -> Result<Option<Draft>, Stopped> {
        let base = &self.bases[self.base_index(index)];
        let Some(solution) = hidden::solution(
            base,
            self.grader.hides_the_list,
            Dice::new(self.request.seed, 2 * index),
            self.grader.control,
        )?
        else {
            return Ok(None);
        };
        let sum = if shows_sum { Sum::Given(Solution::new(base, solution.clone()).sum_units) } else { Sum::Any };
        let mut dice = Dice::new(self.request.seed, 2 * index + 1);
        for _ in 0..ORDERS {
            let mut droppable: Vec<usize> = (0..solution.len()).filter(|&cell| base.clues[cell].is_none()).collect();
            dice.shuffle(&mut droppable);
            let mut puzzle = self.grader.posed(base.with(solution.iter().copied().map(Some).collect(), sum));
            if self.drop_clues(&mut puzzle, &solution, droppable)? == self.grader.level {
                return Ok(Some(Draft { puzzle, solution }));
            }
        }
        Ok(None)
    }

    /// Drops every clue that can go, and returns the grade of what is left.
    fn drop_clues(
        &self,
        puzzle: &mut Puzzle,
        solution: &[i64],
        mut droppable: Vec<usize>,
    ) -> Result<Difficulty, Stopped> {
        let mut level = Difficulty::Easy;
        loop {
            let mut kept = Vec::new();
            let mut needed_trial = false;
            for &cell in &droppable {
                puzzle.clues[cell] = None;
                let grade = self.grader.grade(puzzle, solution)?;
                needed_trial |= grade.needed_trial;
                match grade.level {
                    Some(lower) => level = lower,
                    None => {
                        puzzle.clues[cell] = Some(solution[cell]);
                        kept.push(cell);
                    }
                }
            }
            // Only suppositions can succeed with fewer clues where they failed with more.
            if kept.len() == droppable.len() || !needed_trial {
                return Ok(level);
            }
            droppable = kept;
        }
    }
}
