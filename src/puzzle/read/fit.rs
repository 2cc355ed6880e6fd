//! Which entry of some rows belongs to which cell.

use super::entries::{Entry, Rows};
use super::turns::turned_drawings;
use crate::puzzle::error::mistake;
use crate::puzzle::{Figure, InputError, MAX_CELLS, Number};

/// How rows fit a figure, the surest way first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    /// As the figure is drawn, in one row, or in rows that are its own lines.
    Plain,
    /// As the drawing, turned clockwise by so many degrees.
    Turned(i64),
    CellOrder,
}

/// An entry for each cell, in cell order. Of several turns, one that keeps the clues is taken.
pub(super) fn fitted(
    rows: &Rows,
    figure: &Figure,
    clues: &[Option<Number>],
) -> Result<Option<(Way, Vec<Entry>)>, InputError> {
    let cells = figure.names.len();
    let drawn = figure.rows().filter(|drawn| drawn.len() > 1);
    let one_row = vec![(0..cells).collect()];
    for shape in drawn.iter().chain([&one_row]) {
        if let Some(entries) = within_margins(rows, shape)? {
            return Ok(Some((Way::Plain, placed(entries, shape))));
        }
    }
    // A spreadsheet draws a triangle or a star with empty fields for spaces.
    let unspaced = without(rows, Entry::is_blank);
    if let Some(shape) = drawn.filter(|shape| is_ragged(shape) && have_shape(&unspaced, shape)) {
        return Ok(Some((Way::Plain, placed(unspaced.concat(), &shape))));
    }
    let mut without_strays = rows.clone();
    for row in &mut without_strays {
        row.pop_if(|last| last.is_blank());
    }
    let is_complete = |rows: &&Rows| rows.iter().map(Vec::len).sum::<usize>() == cells;
    let in_order = [rows, &without_strays].into_iter().find(is_complete);
    if let Some(rows) = in_order.filter(|rows| are_lines(rows, figure)) {
        return Ok(Some((Way::Plain, rows.concat())));
    }
    for rows in in_order.into_iter().chain([&unspaced]).filter(is_complete) {
        let mut turns = turned_drawings(figure);
        turns.retain(|(_, shape)| have_shape(rows, shape));
        let turned = turns.iter().map(|(degrees, shape)| (Way::Turned(*degrees), placed(rows.concat(), shape)));
        if let Some(best) = turned.min_by_key(|(_, entries)| changed_clues(entries, clues)) {
            return Ok(Some(best));
        }
    }
    Ok(in_order.map(|rows| (Way::CellOrder, rows.concat())))
}

/// The rows without some entries, and without any row that this leaves empty.
pub(super) fn without(rows: &Rows, is_dropped: impl Fn(&Entry) -> bool) -> Rows {
    let kept = |row: &Vec<Entry>| row.iter().filter(|entry| !is_dropped(entry)).cloned().collect::<Vec<_>>();
    rows.iter().map(kept).filter(|row| !row.is_empty()).collect()
}

fn is_ragged(shape: &[Vec<usize>]) -> bool {
    shape.iter().any(|row| row.len() != shape[0].len())
}

fn have_shape(rows: &Rows, shape: &[Vec<usize>]) -> bool {
    rows.iter().map(Vec::len).eq(shape.iter().map(Vec::len))
}

/// Taken in cell order, is each row one of the figure's lines, as when a cube's layers stand one under another?
fn are_lines(rows: &Rows, figure: &Figure) -> bool {
    let mut first = 0;
    rows.iter().filter(|row| !row.is_empty()).all(|row| {
        let cells = first..first + row.len();
        first = cells.end;
        figure.lines_at[cells.start].iter().any(|&line| figure.lines[line].iter().copied().eq(cells.clone()))
    })
}

fn changed_clues(entries: &[Entry], clues: &[Option<Number>]) -> usize {
    entries.iter().zip(clues).filter(|(entry, clue)| clue.is_some() && entry.holds.value() != **clue).count()
}

fn placed(entries: Vec<Entry>, shape: &[Vec<usize>]) -> Vec<Entry> {
    let mut by_cell: Vec<(&usize, Entry)> = shape.iter().flatten().zip(entries).collect();
    by_cell.sort_by_key(|(cell, _)| **cell);
    by_cell.into_iter().map(|(_, entry)| entry).collect()
}

fn is_blank(entries: &[Entry]) -> bool {
    entries.iter().all(Entry::is_blank)
}

/// The entries of rows that have this shape once empty rows and columns round them are left out.
pub(super) fn within_margins(rows: &Rows, shape: &[Vec<usize>]) -> Result<Option<Vec<Entry>>, InputError> {
    let Some(spare_rows) = rows.len().checked_sub(shape.len()) else { return Ok(None) };
    let above = rows.iter().take_while(|row| is_blank(row)).count();
    let below = rows.iter().rev().take_while(|row| is_blank(row)).count();
    let indent = |row: &Vec<Entry>| row.iter().position(|entry| !entry.is_blank());
    let widest_margin = rows.iter().filter_map(indent).min().unwrap_or(0);
    let window = |top: usize, left: usize| {
        let mut entries = Vec::new();
        for (row, cells) in rows[top..].iter().zip(shape) {
            let (inside, after) = row.get(left..)?.split_at_checked(cells.len())?;
            if !is_blank(after) {
                return None;
            }
            entries.extend_from_slice(inside);
        }
        Some(entries)
    };
    let has_only_strays = spare_rows == 0 && rows.iter().zip(shape).all(|(row, cells)| row.len() <= cells.len() + 1);
    if has_only_strays && let Some(entries) = window(0, 0) {
        return Ok(Some(entries));
    }
    // A window that starts further back than the shape is large would miss the first value.
    let longest = shape.iter().map(Vec::len).max().unwrap_or(0);
    let values = |entries: &[Entry]| entries.iter().map(|entry| entry.holds.value()).collect::<Vec<_>>();
    let mut found: Option<(Vec<Entry>, usize, usize)> = None;
    for top in (spare_rows.saturating_sub(below)..=spare_rows.min(above)).take(2) {
        for left in widest_margin.saturating_sub(longest)..=widest_margin {
            match (window(top, left), &found) {
                (Some(entries), Some((other, row, column))) if values(&entries) != values(other) => {
                    let (row, column, other_row, other_column) = (row + 1, column + 1, top + 1, left + 1);
                    return Err(mistake!(Ambiguous, "grid-two-corners", row, column, other_row, other_column));
                }
                (Some(entries), None) => found = Some((entries, top, left)),
                _ => {}
            }
        }
    }
    Ok(found.map(|(entries, ..)| entries))
}

/// The side of the square that what is written spans, unless that is too small to be sure of.
pub(super) fn spanned_side(rows: &Rows) -> Option<usize> {
    let (down, across) = written_size(rows);
    (down == across && down > 2).then_some(down)
}

fn written_size(rows: &Rows) -> (usize, usize) {
    let is_written = |entry: &Entry| !entry.is_blank();
    let span = |first: Option<usize>, last: Option<usize>| first.zip(last).map_or(0, |(first, last)| last + 1 - first);
    let down = span(rows.iter().position(|row| !is_blank(row)), rows.iter().rposition(|row| !is_blank(row)));
    let starts = rows.iter().filter_map(|row| row.iter().position(is_written));
    let ends = rows.iter().filter_map(|row| row.iter().rposition(is_written));
    (down, span(starts.min(), ends.max()))
}

/// The entries of the square that some rows make, if they make one.
pub(super) fn as_square(rows: &Rows) -> Result<Option<Vec<Entry>>, InputError> {
    let (down, across) = written_size(rows);
    let sides = match (&rows[..], spanned_side(rows)) {
        ([row], _) => vec![row.len().isqrt()],
        (_, Some(side)) => vec![side],
        _ => vec![rows.len(), down.max(across)],
    };
    for side in sides.into_iter().filter(|side| (1..=MAX_CELLS.isqrt()).contains(side)) {
        let cells: Vec<usize> = (0..side * side).collect();
        let shape: Vec<Vec<usize>> =
            cells.chunks(if rows.len() == 1 { cells.len() } else { side }).map(<[_]>::to_vec).collect();
        if let Some(entries) = within_margins(rows, &shape)? {
            return Ok(Some(entries));
        }
    }
    Ok(None)
}
