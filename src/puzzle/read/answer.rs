//! A value for each cell: as pairs, as rows, or as the assignment prints them.

use super::fit::Filling;
use super::grid::{self, Grid};
use super::{pairs, title};
use crate::puzzle::error::mistake;
use crate::puzzle::{Figure, InputError, Place};

pub(crate) fn values(figure: &Figure, text: &str) -> Result<Filling, InputError> {
    let read = match assignment_output(text, figure.names.len())? {
        Some(values) if values.len() == figure.names.len() => Ok(values),
        Some(values) => Err(grid::miscounted(values.len(), figure)),
        None => by_name_or_by_rows(figure, text),
    };
    read.map_err(|error| {
        let place = error.word.as_deref().and_then(|word| Place::of_word(word, text));
        error.at(place.filter(|_| text.trim().contains('\n')))
    })
}

pub(crate) fn clues(figure: &Figure, text: &str) -> Result<Filling, InputError> {
    if title::words(text).next().is_none() {
        return Ok(vec![None; figure.names.len()]);
    }
    by_name_or_by_rows(figure, text).map_err(|error| match pairs::pairs(text) {
        // A slip such as `A4` is more likely a pair than a grid.
        Err(not_pairs) if text.trim().starts_with(char::is_alphabetic) && Grid::read(text).is_err() => not_pairs,
        _ => error,
    })
}

/// An equals sign or a colon may belong to a title, so rows get their turn where pairs fail.
fn by_name_or_by_rows(figure: &Figure, text: &str) -> Result<Filling, InputError> {
    if !pairs::are_in(text) {
        return Grid::read(text)?.fit(figure);
    }
    by_name(figure, text).or_else(|error| match Grid::read(text) {
        Ok(grid) if grid.numbers() > 1 => grid.fit(figure),
        Ok(grid) => grid.fit(figure).map_err(|_| error),
        Err(other) if !text.trim().lines().next_back().is_some_and(pairs::are_in) => Err(other),
        Err(_) => Err(error),
    })
}

fn by_name(figure: &Figure, text: &str) -> Result<Filling, InputError> {
    let is_title =
        |line: &&str| line.contains(char::is_alphabetic) && !pairs::are_in(line.trim().trim_end_matches(':'));
    let lines: Vec<&str> = text.lines().filter(|line| !title::is_fence(line)).skip_while(is_title).collect();
    let pairs =
        pairs::pairs(&lines.join("\n")).and_then(|found| if found.is_empty() { pairs::pairs(text) } else { Ok(found) });
    let mut values = vec![None; figure.names.len()];
    for (name, word) in pairs? {
        let (cell, new) = (figure.cell(&name)?, grid::value(word.trim_matches(['"', '\'']))?);
        if values[cell].is_some() && values[cell] != new {
            return Err(mistake!(Invalid, "cell {} is given two values", figure.names[cell]).about(&name));
        }
        values[cell] = new.map(|value| {
            value.with_comma(text.contains(';') && text.contains(&word.replace('.', ",")) && word.contains('.'))
        });
    }
    Ok(values)
}

/// The rim and the centre from a student's program, or `None` if the text is not such output.
fn assignment_output(text: &str, cells: usize) -> Result<Option<Filling>, InputError> {
    let lower = text.to_lowercase();
    let Some((_, rest)) = lower.split_once("outside circle") else { return Ok(None) };
    let numbers = |part: &str| -> Result<Filling, InputError> {
        let words = part.split(|c: char| !c.is_ascii_digit() && c != '-');
        words.filter(|word| word.contains(|c: char| c.is_ascii_digit())).map(grid::value).collect()
    };
    let (outside, centre) = rest.split_once("center").or_else(|| rest.split_once("centre")).unwrap_or((rest, ""));
    let centre = centre.lines().find(|line| line.contains(|c: char| c.is_ascii_digit())).unwrap_or_default();
    let (mut values, centre) = (numbers(outside)?, numbers(centre)?);
    match (values.get(cells - 1), centre.first()) {
        (Some(&Some(last)), Some(&Some(centre))) if last != centre => Err(mistake!(
            Ambiguous,
            "the centre could be {last}, which ends the outside circles, or {centre}, which is named as the centre"
        )),
        (None, Some(&centre)) => {
            values.push(centre);
            Ok(Some(values))
        }
        _ => Ok(Some(values)),
    }
}
