//! Adding and subtracting many whole lines, with remainders.

use std::collections::BTreeSet;
use std::sync::Arc;

use num_integer::Integer;

use super::Deduction;
use crate::search::{Control, Stopped};
use crate::teach::deduce::combination::{Reading, count_alike, empty_terms, known_part, read};
use crate::teach::deduce::{Combination, Effect, Move, Position};

/// The most empty cells in a combination, unless it is a natural one in which they all count alike.
const MAX_EMPTY: usize = 2;
const MAX_CLASSIC: usize = 4;
/// A longer list of possible sums is no help.
const MAX_SUMS: i128 = 100;

/// The step from the combination with the fewest empty cells.
pub(super) fn find(
    position: &Position<'_>,
    catalogue: &[Arc<Combination>],
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut usable: Vec<_> = usable(position, catalogue).collect();
    // Adding up all the lines is the classic step, so it does not wait for its few cells to be filled.
    let is_classic = |combination: &Combination| {
        combination.added.len() == position.gaps.len() && combination.terms.len() <= MAX_CLASSIC
    };
    usable.sort_by_key(|&(empty, combination)| if is_classic(combination) { empty.min(1) } else { empty });
    for (_, combination) in usable {
        control.check()?;
        if let Some(effect) = effect(position, combination) {
            return Ok(Some((Move::Combine(combination.clone()), effect)));
        }
    }
    Ok(None)
}

/// The combinations that are worth a look on this position, each with how many of its cells are empty.
pub(crate) fn usable<'a>(
    position: &Position<'_>,
    catalogue: &'a [Arc<Combination>],
) -> impl Iterator<Item = (usize, &'a Arc<Combination>)> {
    let empty =
        |combination: &Combination| combination.terms.iter().filter(|term| position.values[term.0].is_none()).count();
    catalogue.iter().map(move |combination| (empty(combination), combination)).filter(|(empty, combination)| {
        *empty <= MAX_EMPTY || (combination.is_natural && count_alike(&empty_terms(position, combination)))
    })
}

pub(super) fn effect(position: &Position<'_>, combination: &Combination) -> Option<Effect> {
    let (mut effect, sums): (Effect, Vec<i64>) = match read(position, combination)? {
        Reading::Total(equation) => return equation.effect(position),
        Reading::Cases(cases) => {
            let mut effect = Effect::default();
            for (at, (cell, _)) in empty_terms(position, combination).into_iter().enumerate() {
                effect.narrow(
                    position,
                    cell,
                    cases.iter().map(|case| case.0[at]).collect::<BTreeSet<_>>().into_iter().collect(),
                );
            }
            (effect, cases.iter().map(|case| case.1).collect::<BTreeSet<_>>().into_iter().collect())
        }
        Reading::Range(least, most) => (Effect::default(), sums_in_range(position, combination, least, most)?),
    };
    if sums.is_empty() {
        return Some(Effect::failure());
    }
    if sums.len() as i128 <= MAX_SUMS && position.sums.as_ref() != Some(&sums) {
        effect.sums = Some(sums);
    }
    effect.if_any()
}

fn sums_in_range(position: &Position<'_>, combination: &Combination, least: i128, most: i128) -> Option<Vec<i64>> {
    let weight = i128::from(empty_terms(position, combination).first()?.1);
    let (known, sums) = (known_part(position, combination), i128::from(combination.sums));
    let (a, b) = (known + weight * least, known + weight * most);
    let (low, high) = (Integer::div_ceil(&a.min(b), &sums), Integer::div_floor(&a.max(b), &sums));
    let before = match &position.sums {
        Some(sums) => sums.clone(),
        None if high - low < MAX_SUMS => (low..=high).filter_map(|sum| sum.try_into().ok()).collect(),
        None => return None,
    };
    let is_possible = |&sum: &i64| (low..=high).contains(&sum.into()) && (sums * i128::from(sum) - known) % weight == 0;
    Some(before.into_iter().filter(is_possible).collect())
}
