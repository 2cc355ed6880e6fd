//! The kinds of step in an explanation. New ones go here, and change no grade.

use std::sync::Arc;

use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::suppose::Case;
use crate::teach::frozen::rules::{Move, Subject};

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// One of the rules that define the grades.
    Rule(Move),
    /// Every way to meet a combination of lines fails, taking symmetric ways as one.
    EveryWay(Arc<Combination>, Vec<Case>),
    /// A free choice among so many candidates, of which the search has found that these work.
    Choose { subject: Subject, value: i64, among: usize, workable: Vec<i64> },
    /// The search, and no rule, shows this.
    Search(Subject, i64),
}

impl Reason {
    /// What follows on this board, if anything.
    pub(super) fn effect(&self, board: &Board<'_>) -> Option<Effect> {
        match self {
            Self::Rule(rule) => rule.effect(board),
            Self::EveryWay(_, cases) => cases.iter().all(|case| case.fails(board)).then(Effect::failure),
            Self::Choose { subject, value, among, workable } => {
                // Earlier narrowing is worth its words only if it leaves just the numbers that work.
                let candidates = subject.candidates(board);
                (candidates.len() == *among || (workable.len() < *among && candidates.contains(value)))
                    .then(|| subject.keeping(board, vec![*value]))
            }
            Self::Search(subject, value) => Some(subject.keeping(board, vec![*value])),
        }
    }
}
