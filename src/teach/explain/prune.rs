//! Leaving out the steps that a result does not need.

use crate::search::{Control, Stopped};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::suppose::ends_in_failure;
use crate::teach::frozen::rules::{Deduction, Move};

/// Drops each step without which the later ones still place the same numbers, or still end in a failure.
pub(super) fn pruned(mut board: Board<'_>, steps: &[Deduction], control: &Control) -> Result<Vec<Deduction>, Stopped> {
    let moves: Vec<Move> = steps.iter().map(|step| step.0.clone()).collect();
    let fails = steps.last().is_some_and(|last| last.1.fails);
    let mut kept = Vec::new();
    for (at, (step, first_effect)) in steps.iter().enumerate() {
        control.check()?;
        let is_needed = if fails {
            !ends_in_failure(board.clone(), &moves[at + 1..])
        } else {
            is_landmark(step, first_effect) || !place_the_same(board.clone(), &steps[at + 1..])
        };
        if let Some(effect) = step.effect(&board).filter(|_| is_needed) {
            let step = with_pruned_cases(&board, step.clone(), control)?;
            board.apply(&effect);
            kept.push((step, effect));
        }
    }
    Ok(kept)
}

fn is_landmark(step: &Move, effect: &Effect) -> bool {
    !effect.place.is_empty() || matches!(step, Move::Choose { .. } | Move::Search(..))
}

fn place_the_same(mut board: Board<'_>, steps: &[Deduction]) -> bool {
    steps.iter().all(|(step, first_effect)| match step.effect(&board) {
        Some(effect) => {
            board.apply(&effect);
            effect.place == first_effect.place
        }
        None => !is_landmark(step, first_effect),
    })
}

fn with_pruned_cases(board: &Board<'_>, mut step: Move, control: &Control) -> Result<Move, Stopped> {
    if let Move::Suppose(_, cases) | Move::EveryWay(_, cases) = &mut step {
        for case in cases {
            let Some(start) = case.start(board) else { continue };
            let steps: Vec<Deduction> = case.steps.iter().map(|step| (step.clone(), Effect::failure())).collect();
            case.steps = pruned(start, &steps, control)?.into_iter().map(|(step, _)| step).collect();
        }
    }
    Ok(step)
}
