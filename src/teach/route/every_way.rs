//! A proof by cases that there is no solution, from the few ways to meet some combination of lines.

use std::sync::Arc;

use super::reason::{Reason, Trial};
use super::route::Scout;
use crate::search::{Control, Kinds, Stopped};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::combine::{self, Reading};

/// The most ways that are sorted by symmetry in the hope of few cases.
const MAX_WAYS: usize = 200;

pub(super) fn find(
    scout: &Scout<'_>,
    board: &Board<'_>,
    catalogue: &[Arc<Combination>],
) -> Result<Option<Reason>, Stopped> {
    for combination in catalogue.iter().filter(|combination| combination.is_natural) {
        scout.control.check()?;
        let Some(assumptions) = assumptions(board, combination) else { continue };
        let trials = assumptions.into_iter().map(|assumed| scout.refuting(board, assumed));
        if let Some(trials) = trials.collect::<Result<_, _>>()? {
            return Ok(Some(Reason::EveryWay(combination.clone(), trials)));
        }
    }
    Ok(None)
}

/// One way of each kind, if there are few kinds. Ways that a symmetry of the board maps onto each other stand or fall together.
pub(super) fn assumptions(board: &Board<'_>, combination: &Combination) -> Option<Vec<Effect>> {
    let Reading::Total(equation) = combine::read(board, combination)? else { return None };
    let ways = equation.ways(board);
    if equation.terms.is_empty() || !(1..=MAX_WAYS).contains(&ways.len()) {
        return None;
    }
    let (mut kinds, mut assumptions) = (Kinds::new(board.figure()), Vec::new());
    for way in ways {
        let assumed = Effect::placing(equation.terms.iter().map(|term| term.0).zip(way).collect());
        let mut filling = board.values.clone();
        assumed.place.iter().for_each(|&(cell, value)| filling[cell] = Some(value));
        if kinds.is_new(filling, &Control::default()).ok()? {
            assumptions.push(assumed);
        }
        if assumptions.len() > Trial::MAX_CANDIDATES {
            return None;
        }
    }
    Some(assumptions)
}
