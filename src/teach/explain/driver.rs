//! The one loop that turns reasoning into steps or a hint. The arithmetic is its parameter.

use super::{Rungs, Step};
use crate::search::Stopped;

/// A way through one puzzle, whose lines add or multiply.
pub(super) trait Reasoning {
    fn empty_cells(&self) -> usize;

    /// Takes one or more steps. Only for a hint does each come with its rungs.
    fn advance(&mut self, is_hint: bool) -> Result<Vec<(Step, Rungs)>, Stopped>;
}

/// The steps up to the end, or for a hint up to the first cell that is filled, with its rungs.
pub(super) fn steps(reasoning: &mut impl Reasoning, is_hint: bool) -> Result<(Vec<Step>, Rungs), Stopped> {
    let empty_at_first = reasoning.empty_cells();
    let mut told = Vec::new();
    while reasoning.empty_cells() > 0 && (!is_hint || reasoning.empty_cells() == empty_at_first) {
        told.extend(reasoning.advance(is_hint)?);
    }
    let rungs = if is_hint { Rungs::of_steps(&told) } else { Rungs::default() };
    Ok((told.into_iter().map(|(step, _)| step).collect(), rungs))
}
