//! Adding and subtracting many whole lines, with remainders.

use std::collections::BTreeSet;
use std::sync::Arc;

use num_integer::Integer;

use super::catalogue::Combination;
use super::ways::{self, Equation, times};
use super::{Deduction, Move};
use crate::search::{Control, Stopped};
use crate::teach::frozen::board::{Board, Effect};

/// The most empty cells in a combination, unless it is a natural one in which they all count alike.
const MAX_EMPTY: usize = 2;
const MAX_CLASSIC: usize = 4;
/// A longer list of possible sums is no help.
const MAX_SUMS: i128 = 100;

/// What a combination says on a board.
pub(crate) enum Reading {
    /// The sum is known or cancels out, so its empty cells must make a total.
    Total(Equation),
    /// The ways to fill its empty cells that give a possible sum, each with that sum.
    Cases(Vec<(Vec<i64>, i64)>),
    /// Its empty cells count alike and are too many to try, but make between these two totals.
    Range(i128, i128),
}

/// The step from the combination with the fewest empty cells.
pub(super) fn find(
    board: &Board<'_>,
    catalogue: &[Arc<Combination>],
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut usable: Vec<_> = usable(board, catalogue).collect();
    // Adding up all the lines is the classic step, so it does not wait for its few cells to be filled.
    let is_classic = |combination: &Combination| {
        combination.added.len() == board.gaps.len() && combination.terms.len() <= MAX_CLASSIC
    };
    usable.sort_by_key(|&(empty, combination)| if is_classic(combination) { empty.min(1) } else { empty });
    for (_, combination) in usable {
        control.check()?;
        if let Some(effect) = effect(board, combination) {
            return Ok(Some((Move::Combine(combination.clone()), effect)));
        }
    }
    Ok(None)
}

/// The combinations that are worth a look on this board, each with how many of its cells are empty.
pub(crate) fn usable<'a>(
    board: &Board<'_>,
    catalogue: &'a [Arc<Combination>],
) -> impl Iterator<Item = (usize, &'a Arc<Combination>)> {
    let empty =
        |combination: &Combination| combination.terms.iter().filter(|term| board.values[term.0].is_none()).count();
    catalogue.iter().map(move |combination| (empty(combination), combination)).filter(|(empty, combination)| {
        *empty <= MAX_EMPTY || (combination.is_natural && count_alike(&empty_terms(board, combination)))
    })
}

pub(crate) fn empty_terms(board: &Board<'_>, combination: &Combination) -> Vec<(usize, i64)> {
    combination.terms.iter().copied().filter(|term| board.values[term.0].is_none()).collect()
}

fn count_alike(terms: &[(usize, i64)]) -> bool {
    terms.windows(2).all(|pair| pair[0].1 == pair[1].1)
}

pub(crate) fn total_of_numbers(board: &Board<'_>) -> i128 {
    board.puzzle.numbers.iter().map(|&number| i128::from(number)).sum()
}

/// What the combination makes without its empty cells.
pub(crate) fn known_part(board: &Board<'_>, combination: &Combination) -> i128 {
    let rounds = if combination.rounds == 0 { 0 } else { i128::from(combination.rounds) * total_of_numbers(board) };
    rounds - combination.own_totals(board.puzzle)
        + combination.terms.iter().filter_map(|&(cell, weight)| Some(times(weight, board.values[cell]?))).sum::<i128>()
}

pub(crate) fn read(board: &Board<'_>, combination: &Combination) -> Option<Reading> {
    let (terms, known, sums) = (empty_terms(board, combination), known_part(board, combination), combination.sums);
    let counts_alike = count_alike(&terms);
    let cells: Vec<usize> = terms.iter().map(|term| term.0).collect();
    let tries = cells.iter().map(|&cell| board.candidates(cell).len().max(2)).fold(1, usize::saturating_mul);
    if let Some(sum) = board.sum().or((sums == 0).then_some(0)) {
        let equation = Equation { terms, total: times(sums, sum) - known };
        if equation.is_small(board) {
            return Some(Reading::Total(equation));
        }
    } else if board.puzzle.takes_any_number() && (!cells.is_empty() || known % i128::from(sums) != 0) {
        return None;
    } else if tries <= ways::MAX_TRIES || cells.len() == 1 {
        let with_sum = |way: Vec<i64>| {
            let total = known + terms.iter().zip(&way).map(|(term, &value)| times(term.1, value)).sum::<i128>();
            let sum = i64::try_from(total / i128::from(sums)).ok().filter(|_| total % i128::from(sums) == 0)?;
            board.sums.as_ref().is_none_or(|sums| sums.contains(&sum)).then_some((way, sum))
        };
        return Some(Reading::Cases(ways::fillings(board, &cells).into_iter().filter_map(with_sum).collect()));
    }
    let numbers = || {
        board
            .unused
            .iter()
            .zip(&board.copies)
            .flat_map(|(&value, &copies)| std::iter::repeat_n(i128::from(value), copies))
    };
    // With no list, there is no smallest number and no largest.
    (counts_alike && sums > 0 && !board.puzzle.takes_any_number())
        .then(|| Reading::Range(numbers().take(cells.len()).sum(), numbers().rev().take(cells.len()).sum()))
}

pub(super) fn effect(board: &Board<'_>, combination: &Combination) -> Option<Effect> {
    let (mut effect, sums): (Effect, Vec<i64>) = match read(board, combination)? {
        Reading::Total(equation) => return equation.effect(board),
        Reading::Cases(cases) => {
            let mut effect = Effect::default();
            for (at, (cell, _)) in empty_terms(board, combination).into_iter().enumerate() {
                effect.narrow(
                    board,
                    cell,
                    cases.iter().map(|case| case.0[at]).collect::<BTreeSet<_>>().into_iter().collect(),
                );
            }
            (effect, cases.iter().map(|case| case.1).collect::<BTreeSet<_>>().into_iter().collect())
        }
        Reading::Range(least, most) => (Effect::default(), sums_in_range(board, combination, least, most)?),
    };
    if sums.is_empty() {
        return Some(Effect::failure());
    }
    if sums.len() as i128 <= MAX_SUMS && board.sums.as_ref() != Some(&sums) {
        effect.sums = Some(sums);
    }
    effect.if_any()
}

fn sums_in_range(board: &Board<'_>, combination: &Combination, least: i128, most: i128) -> Option<Vec<i64>> {
    let weight = i128::from(empty_terms(board, combination).first()?.1);
    let (known, sums) = (known_part(board, combination), i128::from(combination.sums));
    let (a, b) = (known + weight * least, known + weight * most);
    let (low, high) = (Integer::div_ceil(&a.min(b), &sums), Integer::div_floor(&a.max(b), &sums));
    let before = match &board.sums {
        Some(sums) => sums.clone(),
        None if high - low < MAX_SUMS => (low..=high).filter_map(|sum| sum.try_into().ok()).collect(),
        None => return None,
    };
    let is_possible = |&sum: &i64| (low..=high).contains(&sum.into()) && (sums * i128::from(sum) - known) % weight == 0;
    Some(before.into_iter().filter(is_possible).collect())
}
