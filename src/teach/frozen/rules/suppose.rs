//! "Suppose …, then …, which fails", within five easier steps and for up to four cases.

use std::sync::Arc;

use super::catalogue::Combination;
use super::combine::{self, Reading};
use super::{Deduction, Move, Subject, up_to_medium};
use crate::search::{Control, Kinds, Stopped};
use crate::teach::frozen::board::{Board, Effect};

const MAX_STEPS: usize = 5;
const MAX_CASES: usize = 4;
/// The most ways that are sorted by symmetry in the hope of few cases.
const MAX_WAYS: usize = 200;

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

    pub(super) fn fails(&self, board: &Board<'_>) -> bool {
        self.start(board).is_some_and(|board| ends_in_failure(board, &self.steps))
    }
}

pub(crate) fn ends_in_failure(mut board: Board<'_>, steps: &[Move]) -> bool {
    steps
        .iter()
        .any(|step| step.effect(&board).inspect(|effect| board.apply(effect)).is_some_and(|effect| effect.fails))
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

/// Shows that there is no solution, by the few ways to meet some combination of lines.
///
/// Ways that a symmetry of the board maps onto each other stand or fall together, so one of each is enough.
pub(crate) fn every_way(
    board: &Board<'_>,
    catalogue: &[Arc<Combination>],
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    for combination in catalogue.iter().filter(|combination| combination.is_natural) {
        control.check()?;
        let Some(Reading::Total(equation)) = combine::read(board, combination) else { continue };
        let ways = equation.ways(board);
        if equation.terms.is_empty() || ways.len() > MAX_WAYS {
            continue;
        }
        let (mut kinds, mut assumptions) = (Kinds::new(board.figure()), Vec::new());
        for way in ways {
            let assumed = Effect::placing(equation.terms.iter().map(|term| term.0).zip(way).collect());
            let mut filling = board.values.clone();
            assumed.place.iter().for_each(|&(cell, value)| filling[cell] = Some(value));
            if assumptions.len() <= MAX_CASES && kinds.is_new(filling, control)? {
                assumptions.push(assumed);
            }
        }
        if assumptions.len() <= MAX_CASES
            && let Some(cases) = assumptions
                .into_iter()
                .map(|assumed| Case::refuting(board, assumed, control))
                .collect::<Result<_, _>>()?
        {
            return Ok(Some((Move::EveryWay(combination.clone(), cases), Effect::failure())));
        }
    }
    Ok(None)
}
