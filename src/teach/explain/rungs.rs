//! A hint in three rungs, so that a child can stop at the first that is enough.

use super::Step;
use crate::teach::words::{Part, Rung};

/// What a hint says, from the least help to the most.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Rungs {
    /// Where to look, and one question.
    pub(crate) nudge: Part,
    /// The reasoning, up to the sum that is left to do.
    pub(crate) method: Vec<Part>,
    /// What it finds.
    pub(crate) number: Vec<Part>,
}

impl Rungs {
    /// The rungs of one step, from its words at each. A step that fills no cell has nothing to hold back.
    pub(super) fn of_step(step: &Step, tell: impl Fn(Rung) -> Vec<Part>) -> Self {
        let nudge = tell(Rung::Nudge).swap_remove(0);
        if step.place.is_empty() && (step.write.is_empty() || step.rule == "unknown") {
            return Self { nudge, method: step.parts.clone(), number: Vec::new() };
        }
        Self { nudge, method: tell(Rung::Method), number: tell(Rung::Number) }
    }

    /// The rungs of several steps as one hint. Just the last one's finding is held back.
    pub(super) fn of_steps(told: &[(Step, Self)]) -> Self {
        let Some(((_, last), earlier)) = told.split_last() else { return Self::default() };
        let mut method: Vec<Part> = earlier.iter().flat_map(|(step, _)| step.parts.clone()).collect();
        method.extend(last.method.clone());
        Self { nudge: told[0].1.nudge.clone(), method, number: last.number.clone() }
    }
}
