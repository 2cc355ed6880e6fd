//! The kinds of step in an explanation. New ones go here, and change no grade.

use std::sync::Arc;

use super::by_numbers::Clash;
use super::school;
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::{Move, Subject};

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// One of the rules that define the grades, short of supposing.
    Rule(Move),
    /// The lines through this filled cell leave pairs that make the same.
    Pairs(usize),
    /// What a line's empty cells must make is odd, or is even.
    OddAndEven(usize),
    /// Some of the subject's few candidates fail.
    Suppose(Subject, Vec<Trial>),
    /// Every way to meet a combination of lines fails, taking symmetric ways as one.
    EveryWay(Arc<Combination>, Vec<Trial>),
    /// The numbers cannot be dealt into lines, wherever they go.
    ByNumbers(Arc<Clash>),
    /// A free choice among so many candidates, of which the search has found that these work.
    Choose { subject: Subject, value: i64, among: usize, workable: Vec<i64> },
    /// The search, and no rule, shows this.
    Search(Subject, i64),
}

/// A reason, and which of its findings are worth writing down.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) reason: Reason,
    /// The subjects whose candidates it narrows to no purpose.
    pub(super) ignored: Vec<Subject>,
}

/// An assumption, and the links from it to a failure.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) assumed: Effect,
    pub(crate) links: Vec<Link>,
}

impl From<Reason> for Link {
    fn from(reason: Reason) -> Self {
        Self { reason, ignored: Vec::new() }
    }
}

impl From<Move> for Link {
    fn from(rule: Move) -> Self {
        let Move::Suppose(subject, cases) = rule else { return Reason::Rule(rule).into() };
        let trials = cases
            .into_iter()
            .map(|case| Trial { assumed: case.assumed, links: case.steps.into_iter().map(Self::from).collect() });
        Reason::Suppose(subject, trials.collect()).into()
    }
}

impl Link {
    /// What follows on this board, if anything.
    pub(crate) fn effect(&self, board: &Board<'_>) -> Option<Effect> {
        let mut effect = self.reason.effect(board)?;
        effect.keep.retain(|(cell, _)| !self.ignored.contains(&Subject::Cell(*cell)));
        effect.sums.take_if(|_| self.ignored.contains(&Subject::Sum));
        effect.if_any()
    }
}

impl Reason {
    fn effect(&self, board: &Board<'_>) -> Option<Effect> {
        match self {
            Self::Rule(rule) => rule.effect(board),
            Self::Pairs(centre) => school::pairs(board, *centre),
            Self::OddAndEven(line) => school::Parity::of(board, *line)?.effect(board),
            Self::Suppose(subject, trials) => {
                let mut kept = subject.candidates(board).to_vec();
                if !(2..=Trial::MAX_CANDIDATES).contains(&kept.len()) {
                    return None;
                }
                for trial in trials {
                    let at = kept.iter().position(|&value| subject.keeping(board, vec![value]) == trial.assumed);
                    kept.remove(at.filter(|_| trial.fails(board))?);
                }
                Some(subject.keeping(board, kept))
            }
            Self::EveryWay(combination, trials) => {
                let is_as_it_was = super::every_way::assumptions(board, combination)
                    .is_some_and(|all| all.iter().eq(trials.iter().map(|trial| &trial.assumed)));
                (is_as_it_was && trials.iter().all(|trial| trial.fails(board))).then(Effect::failure)
            }
            Self::ByNumbers(clash) => (board.sum() == Some(clash.sum)).then(Effect::failure),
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

impl Trial {
    /// A supposition is about a subject with at most this many candidates.
    pub(super) const MAX_CANDIDATES: usize = 4;

    /// The board with the assumption made, if it can be.
    pub(crate) fn start<'a>(&self, board: &Board<'a>) -> Option<Board<'a>> {
        let mut board = board.clone();
        let is_open = self.assumed.place.iter().all(|&(cell, _)| board.values[cell].is_none());
        is_open.then(|| board.apply(&self.assumed)).map(|()| board)
    }

    fn fails(&self, board: &Board<'_>) -> bool {
        self.start(board).and_then(|mut board| follow(&mut board, &self.links)).is_some_and(|last| last.fails)
    }
}

/// Applies some links, and returns the last one's effect. `None` if one has no effect, or fails before the last.
pub(crate) fn follow(board: &mut Board<'_>, links: &[Link]) -> Option<Effect> {
    let mut last: Option<Effect> = None;
    for link in links {
        if last.is_some_and(|effect| effect.fails) {
            return None;
        }
        let effect = link.effect(board)?;
        board.apply(&effect);
        last = Some(effect);
    }
    last
}

/// It places a number or fails, rather than only narrowing the candidates.
pub(super) fn is_decisive(effect: &Effect) -> bool {
    effect.fails || !effect.place.is_empty()
}
