//! Every way in which a table has a figure's shape.

use std::collections::BTreeSet;

use super::entries::{Entry, Rows};
use super::tables::without;
use crate::puzzle::{MAX_CELLS, Point};

/// The cells in each row of a drawing.
pub(super) type Shape = Vec<Vec<usize>>;

/// A square that is smaller is no puzzle, so no margin is left out to make one.
pub(super) const SMALLEST_SQUARE: usize = 3;

/// A table's entries in cell order, for each place where the shape fits it. A margin is empty fields round the shape.
pub(super) fn as_drawn(rows: &Rows, shape: &Shape, may_have_margins: bool) -> Vec<Vec<Entry>> {
    let mut fits = Vec::new();
    let has_strays = |(row, cells): (&Vec<Entry>, &Vec<usize>)| row.len() <= cells.len() + 1;
    if may_have_margins {
        fits = within_margins(rows, shape);
    } else if rows.len() == shape.len() && rows.iter().zip(shape).all(has_strays) {
        fits.extend(window(rows, shape, 0));
    }
    if shape.iter().any(|row| row.len() != shape[0].len()) {
        // A spreadsheet draws a triangle or a star with empty fields for spaces.
        fits.extend(exactly(&without(rows, Entry::is_blank), shape));
    }
    fits
}

/// A table's entries in cell order, if it has a field for each row and column of a drawing that has gaps. A gap is
/// empty, but for the top left corner, which may hold a sign.
pub(super) fn with_gaps(rows: &Rows, shape: &Shape, at: &[Point]) -> Option<Vec<Entry>> {
    let across = |cell: usize| (at[cell].x * 1e6).round() as i64;
    let columns: Vec<i64> = (0..at.len()).map(across).collect::<BTreeSet<_>>().into_iter().collect();
    if rows.len() != shape.len()
        || rows.iter().any(|row| row.len() != columns.len())
        || rows.len() * columns.len() == at.len()
    {
        return None;
    }
    let mut cells_only = Vec::new();
    for (row, cells) in rows.iter().zip(shape) {
        let mut kept = Vec::new();
        for (entry, &column) in row.iter().zip(&columns) {
            let is_corner = cells_only.is_empty() && column == columns[0];
            if cells.iter().any(|&cell| across(cell) == column) {
                kept.push(entry.clone());
            } else if !(entry.is_blank() || (is_corner && entry.holds.value().is_none())) {
                return None;
            }
        }
        cells_only.push(kept);
    }
    exactly(&cells_only, shape)
}

pub(super) fn exactly(rows: &Rows, shape: &Shape) -> Option<Vec<Entry>> {
    rows.iter().map(Vec::len).eq(shape.iter().map(Vec::len)).then(|| window(rows, shape, 0))?
}

fn is_blank(entries: &[Entry]) -> bool {
    entries.iter().all(Entry::is_blank)
}

/// The shape, laid on the first rows from this column, if that leaves nothing written to its right.
fn window(rows: &[Vec<Entry>], shape: &Shape, left: usize) -> Option<Vec<Entry>> {
    let mut by_cell = Vec::new();
    for (row, cells) in rows.iter().zip(shape) {
        let (inside, _) = row.get(left..)?.split_at_checked(cells.len()).filter(|(_, after)| is_blank(after))?;
        by_cell.extend(cells.iter().zip(inside));
    }
    by_cell.sort_unstable_by_key(|(cell, _)| **cell);
    Some(by_cell.into_iter().map(|(_, entry)| entry.clone()).collect())
}

/// Two places each way are enough to show that there are several.
fn within_margins(rows: &Rows, shape: &Shape) -> Vec<Vec<Entry>> {
    let Some(spare_rows) = rows.len().checked_sub(shape.len()) else { return Vec::new() };
    let above = rows.iter().take_while(|row| is_blank(row)).count();
    let below = rows.iter().rev().take_while(|row| is_blank(row)).count();
    let indent = rows.iter().filter_map(|row| row.iter().position(|entry| !entry.is_blank())).min().unwrap_or(0);
    let longest = shape.iter().map(Vec::len).max().unwrap_or(0);
    let mut fits = Vec::new();
    for top in (spare_rows.saturating_sub(below)..=spare_rows.min(above)).take(2) {
        fits.extend(
            (indent.saturating_sub(longest)..=indent).filter_map(|left| window(&rows[top..], shape, left)).take(2),
        );
    }
    fits
}

/// The values just as they come, if there is one for each cell. Every line but the last may end in a separator.
pub(super) fn in_cell_order(rows: &Rows, cells: usize) -> Option<Rows> {
    let mut continued = rows.clone();
    let ends: Vec<bool> = continued.iter_mut().map(|row| row.pop_if(|last| last.is_blank()).is_some()).collect();
    let is_continued = ends.iter().rev().skip(1).all(|&has_separator| has_separator);
    let is_complete = |rows: &Rows| rows.iter().map(Vec::len).sum::<usize>() == cells;
    [rows.clone()].into_iter().chain(is_continued.then_some(continued)).find(is_complete)
}

/// The shapes of the squares that a table may be.
pub(super) fn squares(rows: &Rows, may_have_margins: bool) -> Vec<Shape> {
    let is_written = |entry: &Entry| !entry.is_blank();
    let top = rows.iter().position(|row| !is_blank(row)).unwrap_or(0);
    let down = rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1 - top);
    let left = rows.iter().filter_map(|row| row.iter().position(is_written)).min().unwrap_or(0);
    let across = rows.iter().filter_map(|row| row.iter().rposition(is_written)).max().map_or(0, |last| last + 1 - left);
    let whole = rows.len();
    let is_whole = rows.iter().all(|row| row.len() == whole || (row.len() == whole + 1 && row[whole].is_blank()));
    let mut sides = match &rows[..] {
        [row] => vec![row.len().isqrt()],
        _ if !may_have_margins => vec![whole],
        // A spreadsheet saves from its first row and column, so a grid further in has those round it.
        _ if is_whole && top > 0 && left > 0 => vec![whole, whole - 1],
        _ if is_whole && down == across => vec![whole, down],
        _ if is_whole => vec![whole],
        _ => vec![down.max(across).max(SMALLEST_SQUARE), whole.min(rows.iter().map(Vec::len).max().unwrap_or(0))],
    };
    sides
        .retain(|&side| (1..=MAX_CELLS.isqrt()).contains(&side) && (side >= SMALLEST_SQUARE || is_whole || whole == 1));
    let shape = |side: usize| {
        let cells: Vec<usize> = (0..side * side).collect();
        cells.chunks(if whole == 1 { cells.len() } else { side }).map(<[_]>::to_vec).collect()
    };
    sides.into_iter().map(shape).collect()
}
