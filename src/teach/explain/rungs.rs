//! A hint in three rungs, so that a child can stop at the first that is enough.

use crate::teach::deduce::Position;
use crate::teach::route::reason::Link;
use crate::teach::words::{Part, Rung, tell_as};

/// What a hint says, from the least help to the most.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Rungs {
    /// Where to look, and one question.
    pub nudge: Part,
    /// The reasoning, up to the sum that is left to do.
    pub method: Vec<Part>,
    /// What it finds.
    pub number: Vec<Part>,
}

impl Rungs {
    /// Of some links, from the position before the first. Just the last one's finding is held back.
    pub(super) fn new(mut position: Position<'_>, links: &[Link]) -> Self {
        let mut rungs = Self::default();
        for (at, link) in links.iter().enumerate() {
            let Some(effect) = link.effect(&position) else {
                unreachable!("the links have been followed from this position")
            };
            let told = |rung: Rung| tell_as(rung, &position, &link.reason, &effect).parts;
            if at == 0 {
                rungs.nudge = told(Rung::Nudge).swap_remove(0);
            }
            if at + 1 == links.len() && !effect.place.is_empty() {
                rungs.method.extend(told(Rung::Method));
                rungs.number = told(Rung::Number);
            } else {
                rungs.method.extend(told(Rung::Whole));
            }
            position.apply(&effect);
        }
        rungs
    }
}
