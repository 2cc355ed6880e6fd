//! Solutions one at a time, by whichever method suits the puzzle's numbers.

use super::stream::{Stream, Want};
use crate::puzzle::Puzzle;
use crate::search::addends::Orders;
use crate::search::model::structure::Structure;
use crate::search::{Control, Solution, Stopped};

pub(super) enum Source {
    Ended,
    /// The one solution of a puzzle that takes any number.
    Only(Solution),
    Stream(Box<Stream>),
    Orders(Box<Orders>),
}

impl Source {
    /// The puzzle must list its numbers.
    pub(super) fn new(puzzle: &Puzzle, want: Want, seed: Option<u64>, control: &Control) -> Result<Self, Stopped> {
        if puzzle.lists_only_addends() {
            let orders = Orders::new(puzzle, seed, control);
            return Ok(Self::Orders(if want == Want::Distinct { orders.distinct()? } else { orders }.into()));
        }
        let Some(structure) = Structure::new(puzzle) else { return Ok(Self::Ended) };
        Ok(Stream::new(puzzle, structure, want, seed, control)?
            .map_or(Self::Ended, |stream| Self::Stream(stream.into())))
    }

    pub(super) fn next(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>, Stopped> {
        let values = match self {
            Self::Ended => None,
            Self::Only(solution) => {
                let only = solution.clone();
                *self = Self::Ended;
                return Ok(Some(only));
            }
            Self::Stream(stream) => stream.next()?,
            Self::Orders(orders) => orders.next()?,
        };
        Ok(values.map(|values| Solution::new(puzzle, values)))
    }
}
