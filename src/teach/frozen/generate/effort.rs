//! How long the search may take over a question, such that a slower search changes no batch.

use super::hidden::MAX_CELLS_ASKED;
use crate::puzzle::Puzzle;
use crate::search::{Control, Stopped, has_another};

/// The steps for a question on a large figure, where it could take for ever. Lowering this could cut a stored batch
/// short. Such a figure's solutions come from `mix`, so a batch waits on an answer only where that fails.
const ON_A_LARGE_FIGURE: u64 = 400_000_000;
/// The steps for a question whose answer only saves work or checks it.
pub(super) const FOR_A_CHECK: u64 = 20_000_000;

/// On a small figure, every question is answered, however long that takes.
pub(crate) fn for_questions(base: &Puzzle, control: &Control) -> Control {
    let empty = base.clues.iter().filter(|clue| clue.is_none()).count();
    if empty > MAX_CELLS_ASKED { control.with_effort(ON_A_LARGE_FIGURE) } else { control.clone() }
}

/// The rules that finish a puzzle prove it unique. The search has a second look, and is not waited for.
pub(super) fn finds_another(puzzle: &Puzzle, solution: &[i64], control: &Control) -> Result<bool, Stopped> {
    match has_another(puzzle, solution, &control.with_effort(FOR_A_CHECK)) {
        Err(Stopped::Effort) => Ok(false),
        other => other,
    }
}
