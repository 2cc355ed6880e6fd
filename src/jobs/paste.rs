//! A grid that is pasted into a form.

use std::collections::HashSet;

use super::{Front, Source, Task};
use crate::failure::Failure;
use crate::puzzle::{Mark, Number, Puzzle, Spec};

/// What a form takes from a grid.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pasted {
    /// A square grid that does not have the figure's shape brings its own.
    figure: Option<String>,
    /// Each cell's number or letter.
    known: Vec<String>,
    sum: Option<Number>,
    /// Only a square says which numbers it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    takes_any: Option<bool>,
    notes: Vec<String>,
}

/// Reads it on the source's figure, or else as a square of its own.
pub(crate) fn pasted(source: &Source, text: &str) -> Result<Pasted, Failure> {
    let voice = source.voice(Front::Controls);
    let own =
        Source { numbers: Some("any".to_owned()), clues: Some(text.to_owned()), ..source.clone() }.load(voice.front);
    let square = Spec::pasted(text, voice.language)
        .ok()
        .flatten()
        .and_then(|spec| source.built(spec.language(voice.language), voice.front).ok());
    let Some(square) = square else { return Ok(of(&own?, None, None)) };
    let takes_any = Some(square.puzzle.takes_any_number());
    let has_its_size = |own: &Task| own.puzzle.cells().len() == square.puzzle.cells().len();
    Ok(match own {
        Ok(own) if has_its_size(&own) && is_square(&own.puzzle) => of(&square, None, takes_any),
        // A pyramid in a spreadsheet fills part of a square of fields.
        Ok(own) if !has_its_size(&own) && !is_square(&own.puzzle) => of(&own, None, None),
        _ => of(&square, square.puzzle.builtin_name(), takes_any),
    })
}

fn of(task: &Task, figure: Option<String>, takes_any: Option<bool>) -> Pasted {
    let text = |mark: Mark| if mark == Mark::Empty { String::new() } else { mark.to_string() };
    let known = task.puzzle.marks().into_iter().map(text).collect();
    Pasted { figure, known, sum: task.puzzle.sum(), takes_any, notes: task.notes.clone() }
}

fn is_square(puzzle: &Puzzle) -> bool {
    let (across, down): (HashSet<u64>, HashSet<u64>) =
        puzzle.positions().unwrap_or_default().iter().map(|(x, y)| (x.to_bits(), y.to_bits())).unzip();
    across.len() == down.len() && across.len() * down.len() == puzzle.cells().len()
}
