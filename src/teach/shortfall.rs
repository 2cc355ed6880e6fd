//! Why a batch has too few puzzles, and what to change.

use super::{Difficulty, Request};
use crate::language::{Argument, Phrase, any_of, in_turn, phrase};
use crate::puzzle::{Puzzle, Sum};
use crate::search::{SolveError, Stopped};

/// Why a batch has fewer puzzles than were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// What stopped it, or `None` if it is proved that there are no more.
    pub stopped: Option<Stopped>,
    /// What happened, and what to change, with the program's flags.
    pub reason: String,
    /// The same as values, for each part of a handout that fell short.
    pub(crate) lacks: Vec<Lack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lack {
    /// Which puzzle it is about, where there are several.
    pub(super) of: Option<Argument>,
    grade: Difficulty,
    found: usize,
    ended: Result<(), SolveError>,
    /// How many cells the list for the hidden solution must fill, if there is such a list.
    hidden_cells: Option<usize>,
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    Grade,
    LargerFigure,
    NoSumOrClues,
    NoShowSum,
    VaryNumbers,
    LongerList,
}

impl Lack {
    pub(super) fn new(base: &Puzzle, request: &Request, found: usize, ended: Result<(), SolveError>) -> Self {
        let is_fixed = base.sum != Sum::Any || base.clues.iter().any(Option::is_some);
        let mut changes = vec![Change::Grade, Change::LargerFigure];
        if is_fixed {
            changes.push(Change::NoSumOrClues);
        }
        if request.show_sum.is_some() {
            changes.push(Change::NoShowSum);
        }
        if base.takes_any_number() {
            changes.push(Change::LongerList);
        } else if !request.vary_numbers && !is_fixed {
            changes.push(Change::VaryNumbers);
        }
        let hidden_cells = base.takes_any_number().then_some(base.clues.len());
        Self { of: None, grade: request.difficulty, found, ended, hidden_cells, changes }
    }

    pub(super) fn stopped(&self) -> Option<Stopped> {
        if let Err(SolveError::Undecided(stopped)) = self.ended { Some(stopped) } else { None }
    }

    fn phrase(&self) -> Phrase {
        let change = |change: &Change| match change {
            Change::Grade => phrase!("change-grade"),
            Change::LargerFigure => phrase!("change-figure"),
            Change::NoSumOrClues => phrase!("change-fixed"),
            Change::NoShowSum => phrase!("change-shown"),
            Change::VaryNumbers => phrase!("change-vary"),
            Change::LongerList => phrase!("change-list"),
        };
        let (count, grade, changes) = (self.found, self.grade.to_string(), any_of(self.changes.iter().map(change)));
        let reason = match (&self.ended, self.hidden_cells) {
            (Ok(()), _) => phrase!("short-no-more", count, grade, changes),
            (Err(SolveError::NoSolution(proof)), None) => phrase!("short-no-start", reason = proof.to_string()),
            (Err(SolveError::NoSolution(proof)), Some(count)) => {
                phrase!("short-list", count, reason = proof.to_string())
            }
            (Err(SolveError::Undecided(Stopped::Effort)), _) => phrase!("short-gave-up", count, grade, changes),
            (Err(SolveError::Undecided(stopped)), _) => phrase!("short-stopped", why = stopped.phrase(), count, grade),
        };
        match self.of.clone() {
            Some(puzzle) => phrase!("short-part", puzzle, reason),
            None => reason,
        }
    }
}

impl Shortfall {
    pub(super) fn new(stopped: Option<Stopped>, lacks: Vec<Lack>, base: &Puzzle) -> Self {
        let unworded = Self { stopped, reason: String::new(), lacks };
        Self { reason: unworded.words().text(base.language), ..unworded }
    }

    /// The reason, before it has words.
    pub(crate) fn words(&self) -> Argument {
        let mut reasons: Vec<Phrase> = self.lacks.iter().map(Lack::phrase).collect();
        // A figure's grades often fail for one reason.
        reasons.dedup();
        in_turn(reasons)
    }
}
