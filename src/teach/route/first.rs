//! The steps that a teacher takes first, which are not weighed against others.

use std::sync::Arc;

use super::reason::{Link, Reason, is_decisive};
use super::school::{self, Built, Middle, Ring};
use crate::teach::deduce::combination::empty_terms;
use crate::teach::deduce::ways::line_equation;
use crate::teach::deduce::{Combination, Effect, Move, Position};
use crate::teach::frozen::rules;

/// With more cells, the first way that is found will do.
pub(super) const MAX_CELLS_WEIGHED: usize = 36;

/// The step that a teacher would take first, before any look at the numbers that are left: the sum from the total of
/// all the numbers, or the centre from the sum.
pub(super) fn opening(position: &Position<'_>, catalogue: &[Arc<Combination>]) -> Option<Link> {
    let is_named = |cell: usize| position.puzzle.parts().iter().any(|(_, cells)| cells == &[cell]);
    let is_classic = |combination: &&Arc<Combination>| match combination.terms[..] {
        [] => combination.is_natural,
        [(cell, _)] => is_named(cell) && (combination.is_natural || position.puzzle.is_unlisted()),
        _ => false,
    };
    let mut classic: Vec<&Arc<Combination>> = catalogue.iter().filter(is_classic).collect();
    classic.sort_by_key(|combination| empty_terms(position, combination).len());
    let settles = |effect: Effect| is_decisive(&effect) || effect.sums.is_some_and(|sums| sums.len() == 1);
    let mut links = classic.into_iter().map(|combination| Link::from(Move::Combine(combination.clone())));
    links.find(|link| link.effect(position).is_some_and(settles))
}

pub(super) fn working(position: &Position<'_>, reason: Reason) -> Option<Link> {
    Some(Link::from(reason)).filter(|link| link.effect(position).is_some())
}

/// The method that a school has for such a figure. With a list, a ring is weighed against trying the numbers.
pub(super) fn school_step(position: &Position<'_>) -> Option<Link> {
    if position.values.len() > MAX_CELLS_WEIGHED || position.empty_cells == 0 {
        return None;
    }
    let ring = || Ring::find(position).filter(|_| position.puzzle.is_unlisted()).map(Reason::Ring);
    let methods: [&dyn Fn() -> Option<Reason>; 3] =
        [&|| Middle::find(position.figure()).map(Reason::Middle), &|| Built::find(position).map(Reason::Built), &ring];
    methods.into_iter().find_map(|method| working(position, method()?))
}

pub(super) fn takes_a_line_away(position: &Position<'_>, link: &Link) -> bool {
    matches!(&link.reason, Reason::Rule(Move::Combine(combination)) if combination.takes_a_line_away(position.puzzle))
}

/// Does a way take no line away and suppose nothing, and start from a ring or a line with only one way?
pub(super) fn is_from_school(position: &Position<'_>, way: &[Link]) -> bool {
    let starts_well = match &way[0].reason {
        Reason::Ring(_) => true,
        Reason::Rule(Move::LineOptions(line)) => {
            line_equation(position, *line).is_some_and(|equation| equation.different_ways(position).0.len() == 1)
        }
        _ => false,
    };
    starts_well
        && !way.iter().any(|link| takes_a_line_away(position, link) || matches!(link.reason, Reason::Suppose(..)))
}

/// A step about one line or the last number, or all the pairs across a centre at once.
pub(super) fn easy_step(position: &Position<'_>) -> Option<Link> {
    let (rule, effect) = rules::easy(position)?;
    if position.values.len() > MAX_CELLS_WEIGHED || effect.fails || !matches!(rule, Move::LastCell(_)) {
        return Some(rule.into());
    }
    let hubs = (0..position.values.len()).filter(|&cell| !school::paired_lines(position, cell).is_empty());
    let pairs = hubs.map(|centre| Link::from(Reason::Pairs(centre))).find(|link| link.effect(position).is_some());
    pairs.or(Some(rule.into()))
}
