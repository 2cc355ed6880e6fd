//! Solutions one at a time, by whichever method suits the puzzle's numbers.

use super::stream::{Stream, Want};
use crate::puzzle::Puzzle;
use crate::search::addends::{self, Orders};
use crate::search::model::structure::Structure;
use crate::search::products::Logs;
use crate::search::{Control, Kinds, Solution, Stopped, unlisted};

pub(super) enum Source {
    Ended,
    /// The few solutions of a puzzle that takes any number.
    Few(std::vec::IntoIter<Solution>),
    /// The solutions of a puzzle's logarithms.
    Logs(Box<(Logs, Source)>),
    Stream(Box<Stream>),
    Orders(Box<Orders>),
}

impl Source {
    pub(super) fn new(puzzle: &Puzzle, want: Want, seed: Option<u64>, control: &Control) -> Result<Self, Stopped> {
        if puzzle.takes_any_number() {
            let mut kinds = Kinds::new(&puzzle.figure);
            let mut few = Vec::new();
            for solution in unlisted::all(puzzle, control)? {
                if want != Want::Distinct || kinds.is_new(puzzle.filling(&solution.units), control)? {
                    few.push(solution);
                }
            }
            return Ok(Self::Few(few.into_iter()));
        } else if puzzle.times {
            let Some(logs) = Logs::new(puzzle) else { return Ok(Self::Ended) };
            let source = Self::new(&logs.sums, want, seed, control)?;
            return Ok(Self::Logs((logs, source).into()));
        } else if addends::is_needed(puzzle) {
            let orders = Orders::new(puzzle, seed, control)?;
            return Ok(Self::Orders(if want == Want::Distinct { orders.distinct()? } else { orders }.into()));
        }
        let Some(structure) = Structure::new(puzzle) else { return Ok(Self::Ended) };
        Ok(Stream::new(puzzle, structure, want, seed, control)?
            .map_or(Self::Ended, |stream| Self::Stream(stream.into())))
    }

    pub(super) fn next(&mut self, puzzle: &Puzzle) -> Result<Option<Solution>, Stopped> {
        let values = match self {
            Self::Ended => None,
            Self::Few(few) => return Ok(few.next()),
            Self::Logs(inner) => {
                let (logs, source) = &mut **inner;
                return Ok(source.next(&logs.sums)?.map(|found| logs.solution(puzzle, &found)));
            }
            Self::Stream(stream) => stream.next()?,
            Self::Orders(orders) => orders.next()?,
        };
        Ok(values.map(|values| Solution::new(puzzle, values)))
    }
}
