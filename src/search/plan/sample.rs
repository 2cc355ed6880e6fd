//! Choosing among plans by trial. The beam search's estimate cannot tell apart orders that differ threefold in work.

use std::sync::Arc;

use super::Plan;
use crate::search::exact::lanes::Lanes;
use crate::search::exact::walker::{Event, Start, Walker};
use crate::search::model::system::System;
use crate::search::{Control, Stopped};

/// The nodes followed at each depth in a first look. Each later round has four times as many, for a third of the plans.
const FIRST_SAMPLE: usize = 64;
/// The most steps spent on the children of one node.
const MAX_STEPS_BELOW: u64 = 2000;
/// The lanes are tried from the first depth at which a node has at most about so many steps below it.
const MAX_STEPS_IN_LANES: f64 = 10_000.0;
/// A step of the walker takes as long as so much of the lanes' work.
const WORK_PER_STEP: f64 = 20.0;

/// Evenly spaced nodes of one depth, each of which stands for `weight`, and the steps from that depth to the next.
struct Layer {
    nodes: Vec<Vec<i64>>,
    weight: f64,
    steps: f64,
}

/// A first estimate of the steps in a whole walk.
pub(crate) fn rough_steps(system: &System, plan: &Arc<Plan>, control: &Control) -> Result<f64, Stopped> {
    Ok(layers(system, plan, FIRST_SAMPLE, control)?.iter().map(|layer| layer.steps).sum())
}

/// The plans that seem to have least to do.
pub(crate) fn lightest(
    system: &System,
    mut plans: Vec<Arc<Plan>>,
    wanted: usize,
    control: &Control,
) -> Result<Vec<Arc<Plan>>, Stopped> {
    let mut sample = FIRST_SAMPLE;
    while plans.len() > wanted {
        let weigh = |plan: Arc<Plan>| Ok((work(system, &plan, sample, control)?, plan));
        let mut weighed = plans.into_iter().map(weigh).collect::<Result<Vec<_>, Stopped>>()?;
        weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
        weighed.truncate(weighed.len().div_ceil(3).max(wanted));
        (plans, sample) = (weighed.into_iter().map(|(_, plan)| plan).collect(), 4 * sample);
    }
    Ok(plans)
}

/// The lanes prune otherwise than the walker, so they are tried themselves. Their work is the same on any processor.
fn work(system: &System, plan: &Arc<Plan>, sample: usize, control: &Control) -> Result<f64, Stopped> {
    let layers = layers(system, plan, sample, control)?;
    let steps_from = |depth: usize| layers[depth..].iter().map(|layer| layer.steps).sum::<f64>();
    let is_light = |&depth: &usize| {
        steps_from(depth) <= MAX_STEPS_IN_LANES * layers[depth].weight * layers[depth].nodes.len() as f64
    };
    let lanes = Lanes::new(system, plan, plan.rungs.len(), control.strategy.vectors);
    let Some((mut lanes, depth)) = lanes.zip((1..layers.len()).find(is_light)) else {
        return Ok(WORK_PER_STEP * steps_from(0));
    };
    for same_sum in layers[depth].nodes.chunk_by(|a, b| a[0] == b[0]) {
        lanes.count(same_sum, &mut |_| Ok(()), control)?;
    }
    Ok(steps_from(0) - steps_from(depth) + layers[depth].weight * lanes.work() as f64)
}

/// Follows, at each depth, a sample of the children of the sample above.
fn layers(system: &System, plan: &Arc<Plan>, sample: usize, control: &Control) -> Result<Vec<Layer>, Stopped> {
    let (mut walker, length) = (Walker::new(system, plan.clone(), Start::Lowest, control), plan.rungs.len());
    let (mut nodes, mut weight, mut layers) = (vec![Vec::new()], 1.0, Vec::new());
    for cut in plan.choices(length).chain([length]) {
        control.check()?;
        let (mut children, before) = (Vec::new(), walker.work);
        for node in &nodes {
            walker.restart(node, cut);
            let until = walker.work + MAX_STEPS_BELOW;
            while walker.advance(until, control)? == Event::Reached {
                children.extend(walker.prefix());
            }
        }
        layers.push(Layer { nodes, weight, steps: weight * (walker.work - before) as f64 });
        let (found, kept) = (children.len() / cut, sample.min(children.len() / cut));
        weight *= found as f64 / kept.max(1) as f64;
        let middle_of = |nth: usize| ((2 * nth as u64 + 1) * found as u64 / (2 * kept as u64)) as usize;
        nodes = (0..kept).map(|nth| children[middle_of(nth) * cut..][..cut].to_vec()).collect();
    }
    Ok(layers)
}
