//! A grid that is pasted into a form.

use std::collections::HashSet;

use super::{Front, Source, Task};
use crate::failure::Failure;
use crate::puzzle::{Language, Mark, Number, Puzzle, Spec, one_mark};

/// What a form takes from a grid.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pasted {
    /// A grid that does not have the figure's shape brings its own.
    figure: Option<String>,
    /// Each cell's number or letter.
    known: Vec<String>,
    /// They are not for the whole figure, and go where the person is.
    is_row: bool,
    sum: Option<Number>,
    /// Only a square says which numbers it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    takes_any: Option<bool>,
    notes: Vec<String>,
}

/// Reads it on the source's figure, or else as one value or one row. Where `others` are given, it may also be a square of
/// its own, or one of those figures.
pub(crate) fn pasted(source: &Source, text: &str, others: Option<&[String]>) -> Result<Pasted, Failure> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    if is_one_line && let Some(value) = one_value(text, source.lang) {
        return Ok(Pasted { known: vec![value], is_row: true, ..Pasted::default() });
    }
    let on = |source: &Source| {
        let numbers = Some("any".to_owned());
        Source { numbers, clues: Some(text.to_owned()), ..source.clone() }.load_as_base(Front::Controls)
    };
    let own = on(source);
    if own.is_err()
        && is_one_line
        && let Some(known) = row(text, source)
    {
        return Ok(Pasted { known, is_row: true, ..Pasted::default() });
    }
    let Some(others) = others else { return Ok(of(&own?, None, None)) };
    let square = Spec::pasted(text, source.lang)
        .ok()
        .flatten()
        .and_then(|spec| source.built(spec.language(source.lang), Front::Controls).ok());
    let Some(square) = square else {
        let resized = |figure: &String| on(&Source { figure: figure.clone(), ..source.clone() }).ok();
        return match own {
            Ok(own) => Ok(of(&own, None, None)),
            Err(why) => {
                others.iter().find_map(resized).map(|task| of(&task, task.puzzle.builtin_name(), None)).ok_or(why)
            }
        };
    };
    let takes_any = Some(square.puzzle.takes_any_number());
    let has_its_size = |own: &Task| own.puzzle.cells().len() == square.puzzle.cells().len();
    Ok(match own {
        Ok(own) if has_its_size(&own) && is_square(&own.puzzle) => of(&square, None, takes_any),
        // A pyramid in a spreadsheet fills part of a square of fields.
        Ok(own) if !has_its_size(&own) && !is_square(&own.puzzle) => of(&own, None, None),
        _ => of(&square, square.puzzle.builtin_name(), takes_any),
    })
}

/// A number in brackets is left out, since only a spreadsheet means a negative by it.
pub(crate) fn one_value(text: &str, language: Language) -> Option<String> {
    let mark = one_mark(text.trim(), language).ok()?;
    (mark.value().is_none() || !text.contains('(')).then(|| text_of(mark))
}

/// The values of a text that is just a row, and no longer than one of the figure's.
fn row(text: &str, source: &Source) -> Option<Vec<String>> {
    let rows = source.load_as_base(Front::Controls).ok()?.puzzle.figure.rows()?;
    let has_rows = text.contains(" / ") || text.contains('=');
    let longest = rows.iter().map(Vec::len).max().filter(|_| !has_rows)?;
    (2..=longest).find_map(|length| {
        let names: Vec<String> = (0..length).map(|cell| format!("c{cell}")).collect();
        let line = Spec::of_lines(&names, &[Vec::from_iter(0..length)]).ok()?.language(source.lang).with_any_numbers();
        Some(line.clues(text).and_then(Spec::build).ok()?.marks().into_iter().map(text_of).collect())
    })
}

fn text_of(mark: Mark) -> String {
    if mark == Mark::Empty { String::new() } else { mark.to_string() }
}

fn of(task: &Task, figure: Option<String>, takes_any: Option<bool>) -> Pasted {
    let known = task.puzzle.marks().into_iter().map(text_of).collect();
    Pasted { figure, known, is_row: false, sum: task.puzzle.sum(), takes_any, notes: task.notes.clone() }
}

fn is_square(puzzle: &Puzzle) -> bool {
    let (across, down): (HashSet<u64>, HashSet<u64>) =
        puzzle.positions().unwrap_or_default().iter().map(|(x, y)| (x.to_bits(), y.to_bits())).unzip();
    across.len() == down.len() && across.len() * down.len() == puzzle.cells().len()
}
