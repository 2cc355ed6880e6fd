//! A proof by cases that there is no solution.

use std::sync::Arc;

use super::reason::Reason;
use crate::search::{Control, Kinds, Stopped};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::combine::{self, Reading};
use crate::teach::frozen::rules::suppose::Case;

/// The most ways that are sorted by symmetry in the hope of few cases, and how many are few.
const MAX_WAYS: usize = 200;
const MAX_KINDS: usize = 4;

/// Shows that there is no solution, by the few ways to meet some combination of lines.
///
/// Ways that a symmetry of the board maps onto each other stand or fall together, so one of each is enough.
pub(super) fn find(
    board: &Board<'_>,
    catalogue: &[Arc<Combination>],
    control: &Control,
) -> Result<Option<Reason>, Stopped> {
    for combination in catalogue.iter().filter(|combination| combination.is_natural) {
        control.check()?;
        let Some(Reading::Total(equation)) = combine::read(board, combination) else { continue };
        let ways = equation.ways(board);
        if equation.terms.is_empty() || ways.len() > MAX_WAYS {
            continue;
        }
        let (mut kinds, mut assumptions) = (Kinds::new(board.figure()), Vec::new());
        for way in ways {
            let assumed = Effect::placing(equation.terms.iter().map(|term| term.0).zip(way).collect());
            let mut filling = board.values.clone();
            assumed.place.iter().for_each(|&(cell, value)| filling[cell] = Some(value));
            if assumptions.len() <= MAX_KINDS && kinds.is_new(filling, control)? {
                assumptions.push(assumed);
            }
        }
        if assumptions.len() <= MAX_KINDS
            && let Some(cases) = assumptions
                .into_iter()
                .map(|assumed| Case::refuting(board, assumed, control))
                .collect::<Result<_, _>>()?
        {
            return Ok(Some(Reason::EveryWay(combination.clone(), cases)));
        }
    }
    Ok(None)
}
