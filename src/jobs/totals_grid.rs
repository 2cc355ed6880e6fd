//! Advice on a pasted grid that is no magic square, since its last row and column are totals.

use super::command;
use crate::language::{Argument, Voice, phrase};
use crate::puzzle::{Number, as_totals_grid};
use crate::search::{Control, free_cells, solve};

/// How to ask for the file as a `grid`, if as that it has just one solution. A few numbers alone would fit any figure.
pub(super) fn how_to_ask(file: &[u8], voice: Voice) -> Option<Argument> {
    let (puzzle, corner) = as_totals_grid(file)?;
    let control = Control::default();
    if free_cells(&puzzle, &control) != Ok(Some(0)) {
        return None;
    }
    let solution = solve(&puzzle, None, &control).ok()?;
    let columns = puzzle.lines()[0].len();
    let all: Number = solution.scale.number(solution.units.iter().rev().take(columns).sum());
    if corner.is_some_and(|corner| corner != all) {
        return None;
    } else if !voice.has_flags() {
        return Some(phrase!("grid-fits-controls", rows = puzzle.lines().len() - columns, columns).into());
    }
    Some(command::in_full(&[vec!["solve".to_owned(), puzzle.builtin_name()?], puzzle.flags()].concat()).into())
}
