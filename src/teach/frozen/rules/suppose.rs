//! "Suppose …, then …, which fails", within five easier steps and for up to four cases.

use super::{Deduction, Move, Subject, up_to_medium};
use crate::search::{Control, Stopped};
use crate::teach::frozen::board::{Board, Effect};

const MAX_STEPS: usize = 5;
const MAX_CASES: usize = 4;

/// An assumption, and the steps from it to a failure.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) assumed: Effect,
    pub(crate) steps: Vec<Move>,
}

impl Case {
    /// Follows the easiest steps from an assumption, if they soon fail.
    pub(crate) fn refuting(board: &Board<'_>, assumed: Effect, control: &Control) -> Result<Option<Self>, Stopped> {
        let mut case = Self { assumed, steps: Vec::new() };
        let Some(mut board) = case.start(board) else { return Ok(None) };
        while case.steps.len() < MAX_STEPS {
            let Some((step, effect)) = up_to_medium(&board, control)? else { break };
            case.steps.push(step);
            if effect.fails {
                return Ok(Some(case));
            }
            board.apply(&effect);
        }
        Ok(None)
    }

    /// The board with the assumption made, if it can be.
    pub(crate) fn start<'a>(&self, board: &Board<'a>) -> Option<Board<'a>> {
        let mut board = board.clone();
        let is_open = self.assumed.place.iter().all(|&(cell, _)| board.values[cell].is_none());
        is_open.then(|| board.apply(&self.assumed)).map(|()| board)
    }

    pub(crate) fn fails(&self, board: &Board<'_>) -> bool {
        let Some(mut board) = self.start(board) else { return false };
        for step in &self.steps {
            match step.effect(&board) {
                Some(effect) if effect.fails => return true,
                Some(effect) => board.apply(&effect),
                None => {}
            }
        }
        false
    }
}

/// A supposition that settles a cell or the sum, or else the first that rules anything out.
pub(crate) fn find(board: &Board<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let mut subjects: Vec<Subject> = [Subject::Sum].into_iter().chain(board.empty().map(Subject::Cell)).collect();
    subjects.retain(|subject| (2..=MAX_CASES).contains(&subject.candidates(board).len()));
    subjects.sort_by_key(|subject| subject.candidates(board).len());
    let mut partial = None;
    for subject in subjects {
        control.check()?;
        let candidates = subject.candidates(board);
        let mut cases = Vec::new();
        for &value in candidates {
            cases.extend(Case::refuting(board, subject.keeping(board, vec![value]), control)?);
        }
        let settles = cases.len() + 1 >= candidates.len();
        if settles || (partial.is_none() && !cases.is_empty()) {
            partial = Some(Move::Suppose(subject, cases));
        }
        if settles {
            break;
        }
    }
    Ok(partial.and_then(|step| step.effect(board).map(|effect| (step, effect))))
}

pub(super) fn effect(board: &Board<'_>, subject: Subject, cases: &[Case]) -> Option<Effect> {
    let mut kept = subject.candidates(board).to_vec();
    let is_applicable = (2..=MAX_CASES).contains(&kept.len());
    for case in cases {
        let at = kept.iter().position(|&value| subject.keeping(board, vec![value]) == case.assumed);
        kept.remove(at.filter(|_| is_applicable && case.fails(board))?);
    }
    Some(subject.keeping(board, kept))
}
