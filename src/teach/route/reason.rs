//! The kinds of step in an explanation. New ones go here, and change no grade.

use std::sync::Arc;

use super::by_numbers::Clash;
use super::open::Attempt;
use super::school::{Built, Crossing, Middle, Ring};
use super::{every_way, school};
use crate::teach::deduce::{Combination, Effect, Move, Position, Subject};

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    /// One of the rules that define the grades, short of supposing.
    Rule(Move),
    /// The lines through this filled cell leave pairs that make the same.
    Pairs(usize),
    /// What a line's empty cells must make is odd, or is even.
    OddAndEven(usize),
    Ring(Ring),
    Middle(Middle),
    Built(Built),
    Crossing(Crossing),
    /// Some of the subject's few candidates fail.
    Suppose(Subject, Vec<Trial>),
    /// Every way to meet a combination of lines fails, taking symmetric ways as one.
    EveryWay(Arc<Combination>, Vec<Trial>),
    /// The numbers cannot be dealt into lines, wherever they go.
    ByNumbers(Arc<Clash>),
    /// The ways to make the sum show which numbers can be on many lines.
    CountWays,
    /// Numbers that lead to a solution.
    Try(Attempt),
    /// This cell can be any number at all, and is given this one.
    Free(usize, i64),
    /// The search, and no rule, shows this.
    Search(Subject, i64),
}

/// A reason, and which of its findings are worth writing down.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) reason: Reason,
    /// The subjects whose candidates it narrows to no purpose.
    pub(super) ignored: Vec<Subject>,
    /// The cells that it leaves for later, though it could fill them.
    postponed: Vec<usize>,
}

/// An assumption, and the links from it to a failure.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) assumed: Effect,
    pub(crate) links: Vec<Link>,
}

impl From<Reason> for Link {
    fn from(reason: Reason) -> Self {
        Self { reason, ignored: Vec::new(), postponed: Vec::new() }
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
    /// What follows on this position, if anything.
    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let mut effect = self.reason.effect(position)?;
        effect.keep.retain(|(cell, _)| !self.ignored.contains(&Subject::Cell(*cell)));
        effect.sums.take_if(|_| self.ignored.contains(&Subject::Sum));
        effect.place.retain(|(cell, _)| !self.postponed.contains(cell));
        effect.if_any()
    }

    /// Has it fill just its first cell, and any others on one line with that.
    pub(super) fn keep_to_one_line(&mut self, position: &Position<'_>) {
        let cells: Vec<usize> =
            self.effect(position).iter().flat_map(|effect| &effect.place).map(|place| place.0).collect();
        let Some(&first) = cells.first() else { return };
        let figure = position.figure();
        let off = |line: &usize| cells.iter().copied().filter(|&cell| !figure.lines_at[cell].contains(line)).collect();
        self.postponed =
            figure.lines_at[first].iter().map(off).min_by_key(Vec::len).unwrap_or_else(|| cells[1..].to_vec());
    }
}

impl Reason {
    pub(crate) fn is_choice(&self) -> bool {
        matches!(self, Self::Free(..) | Self::Try(Attempt { is_choice: true, .. }))
    }

    fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        match self {
            Self::Rule(rule) => rule.effect(position),
            Self::Pairs(centre) => school::pairs(position, *centre),
            Self::OddAndEven(line) => school::Parity::of(position, *line)?.effect(position),
            Self::Ring(ring) => ring.effect(position),
            Self::Middle(middle) => middle.effect(position),
            Self::Built(built) => built.effect(position),
            Self::Crossing(crossing) => crossing.effect(position),
            Self::Suppose(subject, trials) => {
                let mut kept = subject.candidates(position).to_vec();
                if !(2..=Trial::MAX_CANDIDATES).contains(&kept.len()) {
                    return None;
                }
                for trial in trials {
                    let at = kept.iter().position(|&value| subject.keeping(position, vec![value]) == trial.assumed);
                    if !trial.fails(position) {
                        return None;
                    }
                    kept.remove(at?);
                }
                Some(subject.keeping(position, kept))
            }
            Self::EveryWay(combination, trials) => {
                let is_as_it_was = every_way::assumptions(position, combination, Trial::MAX_CANDIDATES)
                    .is_some_and(|all| all.iter().eq(trials.iter().map(|trial| &trial.assumed)));
                (is_as_it_was && trials.iter().all(|trial| trial.fails(position))).then(Effect::failure)
            }
            Self::ByNumbers(clash) => (position.sum() == Some(clash.sum)).then(Effect::failure),
            Self::CountWays => Some(school::Tally::of(position)?.effect(position)),
            Self::Try(attempt) => Some(attempt.effect.clone()),
            Self::Free(cell, value) => Some(Effect::placing(vec![(*cell, *value)])),
            Self::Search(subject, value) => Some(subject.keeping(position, vec![*value])),
        }
    }
}

impl Trial {
    /// A supposition is about a subject with at most this many candidates.
    pub(super) const MAX_CANDIDATES: usize = 4;

    /// The position with the assumption made, if it can be.
    pub(crate) fn start<'a>(&self, position: &Position<'a>) -> Option<Position<'a>> {
        let mut position = position.clone();
        let is_open = self.assumed.place.iter().all(|&(cell, _)| position.values[cell].is_none());
        is_open.then(|| position.apply(&self.assumed)).map(|()| position)
    }

    fn fails(&self, position: &Position<'_>) -> bool {
        self.start(position).and_then(|mut position| follow(&mut position, &self.links)).is_some_and(|last| last.fails)
    }
}

/// Applies some links, and returns the last one's effect. `None` if one has no effect, or fails before the last.
pub(crate) fn follow(position: &mut Position<'_>, links: &[Link]) -> Option<Effect> {
    let mut last: Option<Effect> = None;
    for link in links {
        if last.is_some_and(|effect| effect.fails) {
            return None;
        }
        let effect = link.effect(position)?;
        position.apply(&effect);
        last = Some(effect);
    }
    last
}

/// It places a number or fails, rather than only narrowing the candidates.
pub(super) fn is_decisive(effect: &Effect) -> bool {
    effect.fails || !effect.place.is_empty()
}
