//! "Suppose …, then …, which fails", within five easier steps and for up to four cases.

use super::{Deduction, up_to_medium};
use crate::search::{Control, Stopped};
use crate::teach::deduce::{Case, Effect, Move, Slate, Subject};

const MAX_STEPS: usize = 5;
const MAX_CASES: usize = 4;

impl Case {
    /// Follows the easiest steps from an assumption, if they soon fail.
    pub(crate) fn refuting(slate: &Slate<'_>, assumed: Effect, control: &Control) -> Result<Option<Self>, Stopped> {
        let mut case = Self { assumed, steps: Vec::new() };
        let Some(mut slate) = case.start(slate) else { return Ok(None) };
        while case.steps.len() < MAX_STEPS {
            let Some((step, effect)) = up_to_medium(&slate, control)? else { break };
            case.steps.push(step);
            if effect.fails {
                return Ok(Some(case));
            }
            slate.apply(&effect);
        }
        Ok(None)
    }

    /// The slate with the assumption made, if it can be.
    pub(crate) fn start<'a>(&self, slate: &Slate<'a>) -> Option<Slate<'a>> {
        let mut slate = slate.clone();
        let is_open = self.assumed.place.iter().all(|&(cell, _)| slate.values[cell].is_none());
        is_open.then(|| slate.apply(&self.assumed)).map(|()| slate)
    }

    pub(crate) fn fails(&self, slate: &Slate<'_>) -> bool {
        let Some(mut slate) = self.start(slate) else { return false };
        for step in &self.steps {
            match step.effect(&slate) {
                Some(effect) if effect.fails => return true,
                Some(effect) => slate.apply(&effect),
                None => {}
            }
        }
        false
    }
}

/// A supposition that settles a cell or the sum, or else the first that rules anything out.
pub(crate) fn find(slate: &Slate<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let mut subjects: Vec<Subject> = [Subject::Sum].into_iter().chain(slate.empty().map(Subject::Cell)).collect();
    subjects.retain(|subject| (2..=MAX_CASES).contains(&subject.candidates(slate).len()));
    subjects.sort_by_key(|subject| subject.candidates(slate).len());
    let mut partial = None;
    for subject in subjects {
        control.check()?;
        let candidates = subject.candidates(slate);
        let mut cases = Vec::new();
        for &value in candidates {
            cases.extend(Case::refuting(slate, subject.keeping(slate, vec![value]), control)?);
        }
        let settles = cases.len() + 1 >= candidates.len();
        if settles || (partial.is_none() && !cases.is_empty()) {
            partial = Some(Move::Suppose(subject, cases));
        }
        if settles {
            break;
        }
    }
    Ok(partial.and_then(|step| step.effect(slate).map(|effect| (step, effect))))
}

pub(super) fn effect(slate: &Slate<'_>, subject: Subject, cases: &[Case]) -> Option<Effect> {
    let mut kept = subject.candidates(slate).to_vec();
    let is_applicable = (2..=MAX_CASES).contains(&kept.len());
    for case in cases {
        let at = kept.iter().position(|&value| subject.keeping(slate, vec![value]) == case.assumed);
        kept.remove(at.filter(|_| is_applicable && case.fails(slate))?);
    }
    Some(subject.keeping(slate, kept))
}
