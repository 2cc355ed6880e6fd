//! Reading an answer: in cell order, as pairs, as the figure looks, or as the assignment prints it.

use super::error::mistake;
use super::read::{decode, list};
use super::words::{counted, listed};
use super::{InputError, Number, Puzzle, Scale};

/// Somebody's full or partial answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    values: Vec<Option<Number>>,
    /// Covers the puzzle's numbers and the answer's, which may be any.
    pub(crate) scale: Scale,
}

impl Answer {
    /// Reads values in cell order, `A=4` pairs, rows that match the figure's drawing, or the assignment's output.
    /// `_`, `.` and `?` are empty cells, and clues fill themselves in.
    pub fn read(puzzle: &Puzzle, contents: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let text = decode::decode(contents.as_ref())?;
        let given = if let Some(values) = assignment_output(&text, puzzle.clues.len())? {
            in_cell_order(puzzle, values)?
        } else if text.contains(['=', ':']) {
            by_name(puzzle, &text)?
        } else {
            by_rows(puzzle, &text)?
        };
        let values: Vec<_> = given.into_iter().zip(puzzle.clues()).map(|(value, clue)| value.or(clue)).collect();
        let scale = puzzle.scale.covering(values.iter().flatten().copied())?;
        let values = values
            .iter()
            .map(|value| value.map(|value| scale.units(value).map(|units| scale.number(units))).transpose());
        Ok(Self { values: values.collect::<Result<_, _>>()?, scale })
    }

    /// What is in each cell, in cell order.
    pub fn values(&self) -> &[Option<Number>] {
        &self.values
    }
}

type Values = Vec<Option<Number>>;

fn value(item: &str) -> Result<Option<Number>, InputError> {
    if item.chars().all(|c| "_.?".contains(c)) { Ok(None) } else { item.parse().map(Some) }
}

fn in_cell_order(puzzle: &Puzzle, values: Values) -> Result<Values, InputError> {
    if values.len() == puzzle.clues.len() {
        return Ok(values);
    }
    let (have, cells) = (counted(values.len(), "value"), counted(puzzle.clues.len(), "cell"));
    let rows = puzzle.figure.rows().filter(|rows| (2..=20).contains(&rows.len()));
    let shape = rows.map(|rows| format!(", in cell order or in rows of {}", listed(rows.iter().map(Vec::len), "and")));
    Err(mistake!(
        Invalid,
        "the answer has {have} for {cells}; give one for each cell{}, with _ for an empty one",
        shape.unwrap_or_default()
    ))
}

fn by_name(puzzle: &Puzzle, text: &str) -> Result<Values, InputError> {
    let mut values = vec![None; puzzle.clues.len()];
    for (name, item) in list::pairs(text)? {
        let (cell, new) = (puzzle.figure.cell(&name)?, value(item.trim_matches(['"', '\'']))?);
        if values[cell].is_some() && values[cell] != new {
            return Err(mistake!(Invalid, "the answer gives cell {} two values", puzzle.figure.names[cell]));
        }
        values[cell] = new;
    }
    Ok(values)
}

fn by_rows(puzzle: &Puzzle, text: &str) -> Result<Values, InputError> {
    let is_stroke = |item: &str| item.chars().all(|c| "-/\\+*".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c));
    let mut rows = list::rows_of_items(text)?;
    rows.iter_mut().for_each(|row| row.retain(|item| !is_stroke(item)));
    rows.retain(|row| !row.is_empty());
    let values = rows.iter().flatten().map(|item| value(item)).collect::<Result<Values, _>>()?;
    let Some(drawn) =
        puzzle.figure.rows().filter(|drawn| rows.len() > 1 && drawn.iter().map(Vec::len).eq(rows.iter().map(Vec::len)))
    else {
        return in_cell_order(puzzle, values);
    };
    let mut placed = vec![None; values.len()];
    for (cell, value) in drawn.into_iter().flatten().zip(values) {
        placed[cell] = value;
    }
    Ok(placed)
}

/// The rim and the centre from a student's program, or `None` if the text is not such output.
fn assignment_output(text: &str, cells: usize) -> Result<Option<Values>, InputError> {
    let lower = text.to_lowercase();
    let Some((_, rest)) = lower.split_once("outside circle") else { return Ok(None) };
    let numbers = |part: &str| -> Result<Values, InputError> {
        let words = part.split(|c: char| !c.is_ascii_digit() && c != '-');
        words.filter(|word| word.contains(|c: char| c.is_ascii_digit())).map(value).collect()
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
