//! Leaving out the steps that a result does not need.

use super::reason::Reason;
use crate::search::{Control, Stopped};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::Move;
use crate::teach::frozen::rules::suppose::Case;

/// Drops each step without which the later ones still place the same numbers, or still end in a failure.
pub(super) fn pruned(
    mut board: Board<'_>,
    steps: &[(Reason, Effect)],
    control: &Control,
) -> Result<Vec<(Reason, Effect)>, Stopped> {
    let fails = steps.last().is_some_and(|last| last.1.fails);
    let mut kept = Vec::new();
    for (at, (step, first_effect)) in steps.iter().enumerate() {
        control.check()?;
        let is_needed = if fails {
            !end_in_failure(board.clone(), &steps[at + 1..])
        } else {
            is_landmark(step, first_effect) || !place_the_same(board.clone(), &steps[at + 1..])
        };
        if let Some(effect) = step.effect(&board).filter(|_| is_needed) {
            let mut step = step.clone();
            if let Reason::Rule(Move::Suppose(_, cases)) | Reason::EveryWay(_, cases) = &mut step {
                cases.iter_mut().for_each(|case| prune_case(&board, case));
            }
            board.apply(&effect);
            kept.push((step, effect));
        }
    }
    Ok(kept)
}

fn is_landmark(step: &Reason, effect: &Effect) -> bool {
    !effect.place.is_empty() || matches!(step, Reason::Choose { .. } | Reason::Search(..))
}

fn end_in_failure(mut board: Board<'_>, steps: &[(Reason, Effect)]) -> bool {
    steps
        .iter()
        .any(|(step, _)| step.effect(&board).inspect(|effect| board.apply(effect)).is_some_and(|effect| effect.fails))
}

fn place_the_same(mut board: Board<'_>, steps: &[(Reason, Effect)]) -> bool {
    steps.iter().all(|(step, first_effect)| match step.effect(&board) {
        Some(effect) => {
            board.apply(&effect);
            effect.place == first_effect.place
        }
        None => !is_landmark(step, first_effect),
    })
}

fn prune_case(board: &Board<'_>, case: &mut Case) {
    let mut at = 0;
    while at < case.steps.len() {
        let step = case.steps.remove(at);
        if !case.fails(board) {
            case.steps.insert(at, step);
            at += 1;
        }
    }
}
