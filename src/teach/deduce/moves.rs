//! A rule, and where it is used.

use std::sync::Arc;

use super::{Combination, Effect, Position};

/// What a supposition or a choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Sum,
    Cell(usize),
}

impl Subject {
    pub(crate) fn candidates<'a>(self, position: &'a Position<'_>) -> &'a [i64] {
        match self {
            Self::Sum => position.sums.as_deref().unwrap_or_default(),
            Self::Cell(cell) if position.values[cell].is_none() => position.candidates(cell),
            Self::Cell(_) => &[],
        }
    }

    /// The effect of leaving it with only these.
    pub(crate) fn keeping(self, position: &Position<'_>, kept: Vec<i64>) -> Effect {
        let Self::Cell(cell) = self else { return Effect::of_sums(kept) };
        let mut effect = Effect::default();
        effect.narrow(position, cell, kept);
        effect
    }
}

/// A rule and where it is used. With the position before it, that is all the evidence that its words need.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    FullLine(usize),
    LastCell(usize),
    LastNumber,
    LastCandidate(usize),
    /// The first line has the one more empty cell, if either has.
    Compare(usize, usize),
    OnlyPlace(i64),
    LineOptions(usize),
    Combine(Arc<Combination>),
    Suppose(Subject, Vec<Case>),
}

/// An assumption, and the steps from it to a failure.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) assumed: Effect,
    pub(crate) steps: Vec<Move>,
}
