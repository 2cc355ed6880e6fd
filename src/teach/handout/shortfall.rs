//! Why a batch has too few puzzles, and what to change.

use super::{Difficulty, Request};
use crate::failure::{ErrorKind, Failure};
use crate::language::{Phrase, any_of, in_turn, phrase};
use crate::puzzle::{Puzzle, Sum};
use crate::search::{Control, SolveError, Stopped};

/// One batch of a graded handout that fell short.
pub(super) struct Lack {
    /// Which puzzle it is about, where there are several batches.
    of: Option<String>,
    grade: Difficulty,
    found: usize,
    ended: Result<(), SolveError>,
    /// How many cells the list for the hidden solution must fill, if there is such a list.
    hidden_cells: Option<usize>,
    /// Nobody gave that list.
    is_our_list: bool,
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
    pub(super) fn new(
        base: &Puzzle,
        is_named: bool,
        request: &Request,
        found: usize,
        ended: Result<(), SolveError>,
    ) -> Self {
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
        Self {
            of: is_named.then(|| base.short_name()),
            grade: request.difficulty,
            found,
            ended,
            hidden_cells,
            is_our_list: request.from.is_none(),
            changes,
        }
    }

    fn stopped(&self) -> Option<Stopped> {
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
        let count = self.found;
        let grade = self.grade.to_string();
        let changes = any_of(self.changes.iter().map(change));
        let reason = match (&self.ended, self.hidden_cells) {
            (Ok(()), _) => phrase!("short-no-more", count, grade, changes),
            (Err(SolveError::NoSolution(proof)), None) => phrase!("short-no-start", reason = proof.to_string()),
            (Err(SolveError::NoSolution(_)), Some(_)) if self.is_our_list => phrase!("short-different"),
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

/// Why some batches fell short. The time limit or Ctrl-C weighs most, and otherwise a part that is proved to be short.
pub(super) fn shortfall(lacks: &[Lack], control: &Control) -> Option<Failure> {
    let weightiest = match control.check() {
        Err(stopped) => lacks.iter().find(|lack| lack.stopped() == Some(stopped)),
        Ok(()) => lacks.iter().find(|lack| lack.stopped().is_none()),
    };
    let stopped = weightiest.or(lacks.first())?.stopped();
    let mut reasons: Vec<Phrase> = lacks.iter().map(Lack::phrase).collect();
    // A figure's grades often fail for one reason.
    reasons.dedup();
    Some(Failure::new(ErrorKind::TooFew(stopped), phrase!("as-it-is", message = in_turn(reasons))))
}
