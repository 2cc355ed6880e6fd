//! The steps that a teacher takes first, which are not weighed against others.

use std::sync::Arc;

use super::reason::{Link, Reason, is_decisive};
use super::school::{self, Built, Lettered, Middle, Ring};
use crate::teach::deduce::combination::empty_terms;
use crate::teach::deduce::ways::line_equation;
use crate::teach::deduce::{Combination, Effect, Move, Slate};
use crate::teach::frozen::rules;

/// With more cells, the first way that is found will do.
pub(super) const MAX_CELLS_WEIGHED: usize = 36;

/// The step that a teacher would take first, before any look at the numbers that are left: the sum from the total of
/// all the numbers, or the centre from the sum.
pub(super) fn opening(slate: &Slate<'_>, catalogue: &[Arc<Combination>]) -> Option<Link> {
    let is_named = |cell: usize| slate.puzzle.parts().iter().any(|(_, cells)| cells == &[cell]);
    let is_classic = |combination: &&Arc<Combination>| match combination.terms[..] {
        [] => combination.is_natural,
        [(cell, _)] => is_named(cell) && (combination.is_natural || slate.puzzle.is_unlisted()),
        _ => false,
    };
    let mut classic: Vec<&Arc<Combination>> = catalogue.iter().filter(is_classic).collect();
    classic.sort_by_key(|combination| empty_terms(slate, combination).len());
    let settles = |effect: Effect| is_decisive(&effect) || effect.sums.is_some_and(|sums| sums.len() == 1);
    let mut links = classic.into_iter().map(|combination| Link::from(Move::Combine(combination.clone())));
    links.find(|link| link.effect(slate).is_some_and(settles))
}

pub(super) fn working(slate: &Slate<'_>, reason: Reason) -> Option<Link> {
    Some(Link::from(reason)).filter(|link| link.effect(slate).is_some())
}

/// The method that a school has for such a figure. With a list, a ring is weighed against trying the numbers.
pub(super) fn school_step(slate: &Slate<'_>) -> Option<Link> {
    if slate.values.len() > MAX_CELLS_WEIGHED || slate.empty_cells == 0 {
        return None;
    }
    let ring = || Ring::find(slate).filter(|_| slate.puzzle.is_unlisted()).map(Reason::Ring);
    let methods: [&dyn Fn() -> Option<Reason>; 4] = [
        &|| Lettered::find(slate).map(Reason::Lettered),
        &|| Middle::find(slate.figure()).map(Reason::Middle),
        &|| Built::find(slate).map(Reason::Built),
        &ring,
    ];
    methods.into_iter().find_map(|method| working(slate, method()?))
}

pub(super) fn takes_a_line_away(slate: &Slate<'_>, link: &Link) -> bool {
    matches!(&link.reason, Reason::Rule(Move::Combine(combination)) if combination.takes_a_line_away(slate.puzzle))
}

/// Does a way take no line away and suppose nothing, and start from a ring or a line with only one way?
pub(super) fn is_from_school(slate: &Slate<'_>, way: &[Link]) -> bool {
    let starts_well = match &way[0].reason {
        Reason::Ring(_) => true,
        Reason::Rule(Move::LineOptions(line)) => {
            line_equation(slate, *line).is_some_and(|equation| equation.different_ways(slate).0.len() == 1)
        }
        _ => false,
    };
    starts_well && !way.iter().any(|link| takes_a_line_away(slate, link) || matches!(link.reason, Reason::Suppose(..)))
}

/// A step about one line or the last number, or all the pairs across a centre at once. A letter gets its equation.
pub(super) fn easy_step(slate: &Slate<'_>) -> Option<Link> {
    let (rule, effect) = rules::easy(slate)?;
    if effect.place.iter().any(|(cell, _)| slate.figure().letters().contains_key(cell))
        && let Some(lettered) = Lettered::find(slate).filter(Lettered::is_in_one_line)
        && let Some(link) = working(slate, Reason::Lettered(lettered))
    {
        return Some(link);
    }
    if slate.values.len() > MAX_CELLS_WEIGHED || effect.fails || !matches!(rule, Move::LastCell(_)) {
        return Some(rule.into());
    }
    let hubs = (0..slate.values.len()).filter(|&cell| !school::paired_lines(slate, cell).is_empty());
    let pairs = hubs.map(|centre| Link::from(Reason::Pairs(centre))).find(|link| link.effect(slate).is_some());
    pairs.or(Some(rule.into()))
}
