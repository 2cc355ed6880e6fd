//! Which entry of some rows belongs to which cell.

use crate::puzzle::error::mistake;
use crate::puzzle::{Figure, InputError, MAX_CELLS, Number};

pub(crate) type Filling = Vec<Option<Number>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Value(Number),
    /// A mark for an empty cell, such as `_`.
    Empty,
    /// An empty field: an empty cell, or else a margin.
    Blank,
    /// A dash or a star among spaces: an empty cell, or else a stroke between two cells.
    Dash,
}

impl Entry {
    pub(super) fn value(self) -> Option<Number> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

pub(super) type Rows = Vec<Vec<Entry>>;

pub(super) fn fitted(rows: &Rows, figure: &Figure) -> Result<Option<Filling>, InputError> {
    let cells = figure.names.len();
    let drawn = figure.rows().filter(|drawn| drawn.len() > 1);
    let one_row = vec![(0..cells).collect()];
    for shape in drawn.iter().chain([&one_row]) {
        if let Some(values) = within_margins(rows, shape)? {
            return Ok(Some(placed(values, shape)));
        }
    }
    let values = |rows: &Rows| rows.iter().flatten().map(|entry| entry.value()).collect::<Filling>();
    // A spreadsheet draws a triangle or a star with empty fields for spaces.
    let mut unspaced = rows.clone();
    unspaced.iter_mut().for_each(|row| row.retain(|&entry| entry != Entry::Blank));
    unspaced.retain(|row| !row.is_empty());
    let is_ragged = |shape: &&Vec<Vec<usize>>| shape.iter().any(|row| row.len() != shape[0].len());
    if let Some(shape) = drawn.as_ref().filter(is_ragged)
        && shape.iter().map(Vec::len).eq(unspaced.iter().map(Vec::len))
    {
        return Ok(Some(placed(values(&unspaced), shape)));
    }
    let mut without_strays = rows.clone();
    for row in &mut without_strays {
        row.pop_if(|last| *last == Entry::Blank);
    }
    Ok([rows, &without_strays].into_iter().map(values).find(|values| values.len() == cells))
}

fn placed(values: Filling, shape: &[Vec<usize>]) -> Filling {
    let mut placed = vec![None; values.len()];
    for (&cell, value) in shape.iter().flatten().zip(values) {
        placed[cell] = value;
    }
    placed
}

/// The values of rows that have this shape once empty rows and columns round them are left out.
pub(super) fn within_margins(rows: &Rows, shape: &[Vec<usize>]) -> Result<Option<Filling>, InputError> {
    let is_blank = |entries: &[Entry]| entries.iter().all(|&entry| entry == Entry::Blank);
    let Some(spare_rows) = rows.len().checked_sub(shape.len()) else { return Ok(None) };
    let above = rows.iter().take_while(|row| is_blank(row)).count();
    let below = rows.iter().rev().take_while(|row| is_blank(row)).count();
    let indent = |row: &Vec<Entry>| row.iter().position(|&entry| entry != Entry::Blank);
    let widest_margin = rows.iter().filter_map(indent).min().unwrap_or(0);
    let window = |top: usize, left: usize| {
        let mut values = Filling::new();
        for (row, cells) in rows[top..].iter().zip(shape) {
            let (inside, after) = row.get(left..)?.split_at_checked(cells.len())?;
            values.extend(inside.iter().map(|entry| entry.value()));
            is_blank(after).then_some(())?;
        }
        Some(values)
    };
    let has_only_strays = spare_rows == 0 && rows.iter().zip(shape).all(|(row, cells)| row.len() <= cells.len() + 1);
    if let Some(values) = window(0, 0).filter(|_| has_only_strays) {
        return Ok(Some(values));
    }
    // A window that starts further back than the shape is large would miss the first value.
    let longest = shape.iter().map(Vec::len).max().unwrap_or(0);
    let mut found: Option<(Filling, usize, usize)> = None;
    for top in (spare_rows.saturating_sub(below)..=spare_rows.min(above)).take(2) {
        for left in widest_margin.saturating_sub(longest)..=widest_margin {
            match (window(top, left), &found) {
                (Some(values), Some((other, row, column))) if values != *other => {
                    let (one, two) = (corner(*row, *column), corner(top, left));
                    return Err(mistake!(
                        Ambiguous,
                        "the grid could start at {one} or at {two}; write _ in its empty cells"
                    ));
                }
                (Some(values), None) => found = Some((values, top, left)),
                _ => {}
            }
        }
    }
    Ok(found.map(|(values, ..)| values))
}

fn corner(row: usize, column: usize) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

/// The sides that a square in these rows might have, the likeliest first.
pub(super) fn likely_sides(rows: &Rows) -> Vec<usize> {
    let is_written = |entry: &Entry| *entry != Entry::Blank;
    let span = |first: Option<usize>, last: Option<usize>| first.zip(last).map_or(0, |(first, last)| last + 1 - first);
    let has_writing = |row: &Vec<Entry>| row.iter().any(is_written);
    let down = span(rows.iter().position(has_writing), rows.iter().rposition(has_writing));
    let starts = rows.iter().filter_map(|row| row.iter().position(is_written));
    let across = span(starts.min(), rows.iter().filter_map(|row| row.iter().rposition(is_written)).max());
    let sides = match &rows[..] {
        [row] => vec![row.len().isqrt()],
        // What is written spans the whole square, unless that is too small to be one.
        _ if down == across && down > 2 => vec![down],
        _ => vec![rows.len(), down.max(across)],
    };
    sides.into_iter().filter(|&side| (1..=MAX_CELLS.isqrt()).contains(&side)).collect()
}
