//! "Suppose …, then …, which fails", within five easier steps and for up to four cases.

use super::{Deduction, up_to_medium};
use crate::search::{Control, Stopped};
use crate::teach::deduce::{Case, Effect, Move, Position, Subject};

const MAX_STEPS: usize = 5;
const MAX_CASES: usize = 4;

impl Case {
    /// Follows the easiest steps from an assumption, if they soon fail.
    pub(crate) fn refuting(
        position: &Position<'_>,
        assumed: Effect,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let mut case = Self { assumed, steps: Vec::new() };
        let Some(mut position) = case.start(position) else { return Ok(None) };
        while case.steps.len() < MAX_STEPS {
            let Some((step, effect)) = up_to_medium(&position, control)? else { break };
            case.steps.push(step);
            if effect.fails {
                return Ok(Some(case));
            }
            position.apply(&effect);
        }
        Ok(None)
    }

    /// The position with the assumption made, if it can be.
    pub(crate) fn start<'a>(&self, position: &Position<'a>) -> Option<Position<'a>> {
        let mut position = position.clone();
        let is_open = self.assumed.place.iter().all(|&(cell, _)| position.values[cell].is_none());
        is_open.then(|| position.apply(&self.assumed)).map(|()| position)
    }

    pub(crate) fn fails(&self, position: &Position<'_>) -> bool {
        let Some(mut position) = self.start(position) else { return false };
        for step in &self.steps {
            match step.effect(&position) {
                Some(effect) if effect.fails => return true,
                Some(effect) => position.apply(&effect),
                None => {}
            }
        }
        false
    }
}

/// A supposition that settles a cell or the sum, or else the first that rules anything out.
pub(crate) fn find(position: &Position<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let mut subjects: Vec<Subject> = [Subject::Sum].into_iter().chain(position.empty().map(Subject::Cell)).collect();
    subjects.retain(|subject| (2..=MAX_CASES).contains(&subject.candidates(position).len()));
    subjects.sort_by_key(|subject| subject.candidates(position).len());
    let mut partial = None;
    for subject in subjects {
        control.check()?;
        let candidates = subject.candidates(position);
        let mut cases = Vec::new();
        for &value in candidates {
            cases.extend(Case::refuting(position, subject.keeping(position, vec![value]), control)?);
        }
        let settles = cases.len() + 1 >= candidates.len();
        if settles || (partial.is_none() && !cases.is_empty()) {
            partial = Some(Move::Suppose(subject, cases));
        }
        if settles {
            break;
        }
    }
    Ok(partial.and_then(|step| step.effect(position).map(|effect| (step, effect))))
}

pub(super) fn effect(position: &Position<'_>, subject: Subject, cases: &[Case]) -> Option<Effect> {
    let mut kept = subject.candidates(position).to_vec();
    let is_applicable = (2..=MAX_CASES).contains(&kept.len());
    for case in cases {
        let at = kept.iter().position(|&value| subject.keeping(position, vec![value]) == case.assumed);
        kept.remove(at.filter(|_| is_applicable && case.fails(position))?);
    }
    Some(subject.keeping(position, kept))
}
