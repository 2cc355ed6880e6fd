//! Choosing among plans by trial. The beam search's estimate cannot tell apart orders that differ threefold in work.

use crate::search::exact::walker::{Event, Walker};
use crate::search::{Control, Stopped};

/// The nodes followed at each depth in a first look. Each later round has four times as many, for a quarter of the plans.
const FIRST_SAMPLE: usize = 64;
/// The most steps spent below one node.
const MAX_STEPS_BELOW: u64 = 2000;

/// A first estimate of the steps in a whole walk.
pub(crate) fn rough_steps(walker: &mut Walker, control: &Control) -> Result<f64, Stopped> {
    steps(walker, FIRST_SAMPLE, control)
}

/// The walker that seems to have least to do.
pub(crate) fn lightest(mut walkers: Vec<Walker>, control: &Control) -> Result<Option<Walker>, Stopped> {
    let mut sample = FIRST_SAMPLE;
    while walkers.len() > 1 {
        let weigh = |mut walker: Walker| Ok((steps(&mut walker, sample, control)?, walker));
        let mut weighed = walkers.into_iter().map(weigh).collect::<Result<Vec<_>, Stopped>>()?;
        weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
        weighed.truncate(weighed.len().div_ceil(4));
        (walkers, sample) = (weighed.into_iter().map(|(_, walker)| walker).collect(), 4 * sample);
    }
    Ok(walkers.pop())
}

/// Estimates the steps of a whole walk by following, at each depth, evenly spaced nodes that stand for the rest.
fn steps(walker: &mut Walker, sample: usize, control: &Control) -> Result<f64, Stopped> {
    let length = walker.plan().rungs.len();
    let cuts: Vec<usize> = walker.plan().choices(length).chain([length]).collect();
    let (mut nodes, mut weight, mut steps) = (vec![Vec::new()], 1.0, 0.0);
    for cut in cuts {
        control.check()?;
        let mut children = Vec::new();
        for node in &nodes {
            walker.restart(node, cut);
            let start = walker.work;
            while walker.advance(start + MAX_STEPS_BELOW, control)? == Event::Reached {
                children.extend(walker.prefix());
            }
            steps += weight * (walker.work - start) as f64;
        }
        let (found, kept) = (children.len() / cut, sample.min(children.len() / cut));
        weight *= found as f64 / kept.max(1) as f64;
        nodes = (0..kept).map(|nth| children[(2 * nth + 1) * found / (2 * kept) * cut..][..cut].to_vec()).collect();
    }
    Ok(steps)
}
