//! Whether the rules of a level finish a puzzle.

use crate::puzzle::Puzzle;
use crate::search::{Control, Stopped, another, free_cells};
use crate::teach::Difficulty;
use crate::teach::deduce::Position;
use crate::teach::frozen::rules::{Rules, suppose};

/// The search steps spent on sparing the hard rules a puzzle with two solutions. The result is the same without.
const SHORTCUT_EFFORT: u64 = 20_000;

pub(crate) struct Grader<'a> {
    pub(crate) level: Difficulty,
    pub(crate) control: &'a Control,
    /// Puzzles are set with any number allowed, whatever list their solutions come from.
    pub(crate) hides_the_list: bool,
    rules: Rules,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Grade {
    /// The lowest level that finishes it, if that is not above the grader's.
    pub(crate) level: Option<Difficulty>,
    /// It came to suppositions. They take the easiest steps in cell order, so a mirror image may grade otherwise.
    pub(crate) needed_trial: bool,
}

impl<'a> Grader<'a> {
    pub(crate) fn new(level: Difficulty, control: &'a Control) -> Self {
        Self { level, control, hides_the_list: false, rules: Rules::default() }
    }

    /// A puzzle as it is set.
    pub(crate) fn posed(&self, puzzle: Puzzle) -> Puzzle {
        if self.hides_the_list { Puzzle { numbers: [].into(), reuse: false, ..puzzle } } else { puzzle }
    }

    pub(crate) fn grade(&self, puzzle: &Puzzle, solution: &[i64]) -> Result<Grade, Stopped> {
        self.control.check()?;
        let mut grade = Grade::default();
        let Some(mut position) = Position::new(puzzle) else { return Ok(grade) };
        for level in [Difficulty::Easy, Difficulty::Medium].into_iter().filter(|&level| level <= self.level) {
            if self.rules.advance(&mut position, level, self.control)? {
                return Ok(Grade { level: Some(level), ..grade });
            }
        }
        if puzzle.is_unlisted() {
            // Adding and subtracting whole lines finds every cell that has just one value.
            let is_hard = self.level == Difficulty::Hard && free_cells(puzzle, self.control)? == Some(0);
            return Ok(Grade { level: is_hard.then_some(Difficulty::Hard), ..grade });
        }
        if self.level < Difficulty::Hard
            || matches!(
                another(&position.remaining(), solution, &self.control.with_effort(SHORTCUT_EFFORT)),
                Ok(Some(_))
            )
        {
            return Ok(grade);
        }
        while !self.rules.advance(&mut position, Difficulty::Hard, self.control)? {
            grade.needed_trial = true;
            let Some((_, effect)) = suppose::find(&position, self.control)? else { return Ok(grade) };
            position.apply(&effect);
        }
        Ok(Grade { level: Some(Difficulty::Hard), ..grade })
    }
}
