//! Which plan to follow. The more work lies ahead, the more is spent on choosing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Plan, beam, sample};
use crate::search::model::greedy;
use crate::search::model::reduced::Reduced;
use crate::search::model::system::System;
use crate::search::symmetry::Chain;
use crate::search::{Control, Stopped};

const BEAM_WIDTH: usize = 12;
/// One more plan is worth a look for each so many steps that the first seems to need.
const STEPS_PER_PLAN: f64 = 1e7;
const MAX_PLANS: usize = 32;
/// How many orders are tried with each opening.
const FINALISTS: usize = 2;
/// How many of a plan's first cells are rearranged in the hope of a better one.
const MAX_OPENING: usize = 4;
/// With more open cells, a count is either instant or hopeless in any order.
const MAX_SAMPLED: usize = 64;

/// A plan that costs next to nothing, for the many puzzles that need no better.
pub(crate) fn quick(reduced: &Reduced, control: &Control) -> Result<Arc<Plan>, Stopped> {
    if reduced.system.has_few_sums() {
        return Ok(Arc::new(Plan::from_echelon(&reduced.system, &reduced.greedy, &reduced.echelon, None)));
    }
    in_order(&reduced.system, &plain_order(reduced), false, control)
}

/// A plan in a well-chosen order, which visits every solution or, `up_to_symmetry`, few of each kind.
pub(crate) fn thorough(reduced: &Reduced, up_to_symmetry: bool, control: &Control) -> Result<Arc<Plan>, Stopped> {
    let best = good_orders(reduced, BEAM_WIDTH, control)?.into_iter().next();
    in_order(&reduced.system, &best.unwrap_or_else(|| plain_order(reduced)), up_to_symmetry, control)
}

/// A plan for walking the whole tree up to symmetry, and about how many steps that takes.
pub(crate) fn for_counting(reduced: &Reduced, control: &Control) -> Result<(Arc<Plan>, f64), Stopped> {
    let (system, first) = (&reduced.system, thorough(reduced, true, control)?);
    if system.open.len() > MAX_SAMPLED {
        return Ok((first, f64::INFINITY));
    }
    let steps = sample::rough_steps(system, &first, control)?;
    let worth = ((steps / STEPS_PER_PLAN) as usize).min(MAX_PLANS);
    if worth < 2 {
        return Ok((first, steps));
    }
    let others = good_orders(reduced, worth.max(BEAM_WIDTH), control)?;
    let orders = others.into_iter().take(worth).chain([first.order()]).collect();
    // How well an order breaks the symmetries depends on its opening, so the orders are first compared without them.
    let mut best = lightest(system, orders, false, FINALISTS, control)?;
    for place in [0, 1] {
        let orders = best.iter().flat_map(|plan| openings(plan, place)).collect();
        best = lightest(system, orders, true, 1, control)?;
    }
    Ok((best.pop().unwrap_or(first), steps))
}

/// The plans with least to do, of those in some orders.
fn lightest(
    system: &System,
    orders: BTreeSet<Vec<usize>>,
    up_to_symmetry: bool,
    wanted: usize,
    control: &Control,
) -> Result<Vec<Arc<Plan>>, Stopped> {
    let plans = orders.iter().map(|order| in_order(system, order, up_to_symmetry, control));
    sample::lightest(system, plans.collect::<Result<_, _>>()?, wanted, control)
}

fn good_orders(reduced: &Reduced, width: usize, control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
    if control.strategy.beam { beam::orders(&reduced.system, &reduced.echelon, width, control) } else { Ok(Vec::new()) }
}

fn plain_order(Reduced { system, greedy, .. }: &Reduced) -> Vec<usize> {
    if system.has_few_sums() { greedy.clone() } else { greedy::with_late_sum(system, greedy.clone()) }
}

pub(crate) fn in_order(
    system: &System,
    order: &[usize],
    up_to_symmetry: bool,
    control: &Control,
) -> Result<Arc<Plan>, Stopped> {
    let chain = up_to_symmetry.then(|| chain(system, order, control)).transpose()?;
    Plan::new(system, order, chain, control).map(Arc::new)
}

fn chain(system: &System, order: &[usize], control: &Control) -> Result<Chain, Stopped> {
    let structure = &system.structure;
    let colours: Vec<_> = structure.clues.iter().zip(&structure.copies).collect();
    let base: Vec<usize> = order.iter().copied().filter(|&variable| variable != system.sum_variable()).collect();
    Chain::new(&structure.graph(), &colours, &base, control)
}

/// A plan's order, and the same with each of its first few cells brought to one of those places. That leaves the
/// equations alike, but decides which cells break the symmetries.
fn openings(plan: &Plan, place: usize) -> Vec<Vec<usize>> {
    let order = plan.order();
    let start = plan.choices(order.len()).next().unwrap_or(order.len());
    let free = plan.rungs[start..].iter().take_while(|rung| rung.pivot.is_none()).count();
    let length = (free + 1).min(MAX_OPENING).min(order.len() - start);
    let mut openings = vec![order.clone()];
    for cell in place + 1..length {
        let mut opening = order.clone();
        opening[start + place..=start + cell].rotate_right(1);
        openings.push(opening);
    }
    openings
}
