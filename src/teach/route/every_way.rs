//! The cases of a proof that there is no solution: the few ways to meet some combination of lines.

use crate::search::{Control, Kinds};
use crate::teach::deduce::combination::{Reading, read};
use crate::teach::deduce::{Combination, Effect, Position};

/// The most ways that are sorted by symmetry in the hope of few cases.
const MAX_WAYS: usize = 200;

/// One way of each kind, if there are at most so many. Ways that a symmetry of the position maps onto each other stand or fall together.
pub(super) fn assumptions(position: &Position<'_>, combination: &Combination, most: usize) -> Option<Vec<Effect>> {
    let Reading::Total(equation) = read(position, combination)? else { return None };
    let ways = equation.ways(position);
    if equation.terms.is_empty() || !(1..=MAX_WAYS).contains(&ways.len()) {
        return None;
    }
    let (mut kinds, mut assumptions) = (Kinds::new(position.figure()), Vec::new());
    for way in ways {
        let assumed = Effect::placing(equation.terms.iter().map(|term| term.0).zip(way).collect());
        let mut filling = position.values.clone();
        assumed.place.iter().for_each(|&(cell, value)| filling[cell] = Some(value));
        if kinds.is_new(filling, &Control::default()).ok()? {
            assumptions.push(assumed);
        }
        if assumptions.len() > most {
            return None;
        }
    }
    Some(assumptions)
}
