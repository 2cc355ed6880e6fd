//! Leaving out of a chain of links whatever its end does not need.

use super::cost::cost;
use super::reason::{Link, Reason, follow, is_decisive};
use crate::search::{Control, Stopped};
use crate::teach::deduce::{Effect, Position, Subject};

/// A list of sums this short is kept, since it answers "which sums are there?".
const FEW_SUMS: usize = 3;

/// Drops each link, and each finding of a link, without which the chain ends alike.
/// If `weighs`, only where that makes it no longer: a later step may have more ways to list.
pub(super) fn trimmed(
    position: &Position<'_>,
    mut links: Vec<Link>,
    weighs: bool,
    control: &Control,
) -> Result<Vec<Link>, Stopped> {
    let measure = |links: &[Link]| {
        if weighs { cost(position, links) } else { follow(&mut position.clone(), links).map(|end| (0, end)) }
    };
    let Some((mut least, end)) = measure(&links) else { return Ok(links) };
    let mut improves = |links: &[Link]| {
        let ends_alike = |(cost, other): &(usize, Effect)| {
            *cost <= least
                && other.fails == end.fails
                && other.place == end.place
                && (is_decisive(other) || other.sums == end.sums)
        };
        measure(links).filter(ends_alike).map(|(cost, _)| least = cost).is_some()
    };
    for at in (0..links.len().saturating_sub(1)).rev() {
        control.check()?;
        let link = links.remove(at);
        if !improves(&links) {
            links.insert(at, link);
        }
    }
    let mut before = position.clone();
    for at in 0..links.len() {
        control.check()?;
        let Some(effect) = links[at].effect(&before) else { break };
        let sums = effect.sums.iter().filter(|sums| sums.len() > FEW_SUMS).map(|_| Subject::Sum);
        for subject in effect.keep.iter().map(|&(cell, _)| Subject::Cell(cell)).chain(sums) {
            links[at].ignored.push(subject);
            if !improves(&links) {
                links[at].ignored.pop();
            }
        }
        if let Reason::Suppose(_, trials) | Reason::EveryWay(_, trials) = &mut links[at].reason {
            for trial in trials {
                let Some(start) = trial.start(&before) else { continue };
                trial.links = trimmed(&start, std::mem::take(&mut trial.links), weighs, control)?;
            }
        }
        follow(&mut before, &links[at..=at]);
    }
    Ok(links)
}
