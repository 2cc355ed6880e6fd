//! A file's `picture`: cell names laid out as text.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::characters::is_box_drawing;
use crate::failure::{Failure, failure};
use crate::language::briefly;
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, Point};

const TAB_STOP: usize = 8;
/// A terminal's character is about twice as tall as it is wide.
const ROW_HEIGHT: f64 = 2.0;

/// Strokes that people draw between the names.
fn is_decoration(c: char) -> bool {
    "-–—_|/\\.·*+,=:()[]<>".contains(c) || is_box_drawing(c)
}

/// Whatever may be a name in a picture, with the strokes in it and without.
pub(super) fn words(picture: &str) -> impl Iterator<Item = &str> {
    let whole = picture.split_whitespace().filter(|word| !word.chars().all(is_decoration));
    whole.flat_map(|word| word.split(is_decoration).chain([word]))
}

/// Each cell's position.
pub(crate) fn positions(picture: &str, figure: &Figure) -> Result<Vec<Point>, Failure> {
    let mut found = vec![None; figure.names.len()];
    for (row, text) in picture.lines().enumerate() {
        let (mut column, mut measured) = (0, 0);
        for name in names_in(text, figure) {
            let start = offset_in(text, name);
            column = column_after(column, &text[measured..start]);
            measured = start;
            let at = offset_in(picture, name);
            let cell = figure.cell(name).map_err(|error| error.about(at..at + name.len()))?;
            if found[cell].replace((row, column, name.width())).is_some() {
                return Err(failure!(Invalid, "picture-twice", name = quoted(name)).about(at..at + name.len()));
            }
        }
    }
    let missing: Vec<&String> =
        figure.names.iter().zip(&found).filter(|(_, at)| at.is_none()).map(|(name, _)| name).collect();
    if !missing.is_empty() {
        return Err(failure!(Invalid, "picture-lacks", names = briefly(missing.into_iter().map(|name| quoted(name)))));
    }
    // Names of unequal length may be lined up by their middles or by their first letters: take what lines up more.
    let found: Vec<(usize, usize, usize)> = found.into_iter().flatten().collect();
    let doubled_x =
        |centred: bool| found.iter().map(move |&(_, column, width)| 2 * column + if centred { width } else { 0 });
    let centred = doubled_x(true).collect::<HashSet<_>>().len() <= doubled_x(false).collect::<HashSet<_>>().len();
    // Names of odd and even length cannot share a middle, so half a column counts for nothing.
    let columns: HashSet<usize> = doubled_x(centred).collect();
    let snapped = doubled_x(centred).map(|x| {
        if x % 2 == 1 { [x - 1, x + 1].into_iter().find(|near| columns.contains(near)).unwrap_or(x) } else { x }
    });
    Ok(snapped.zip(&found).map(|(x, &(row, ..))| Point::new(x as f64 / 2.0, row as f64 * ROW_HEIGHT)).collect())
}

fn names_in<'a>(row: &'a str, figure: &Figure) -> impl Iterator<Item = &'a str> {
    row.split_whitespace().flat_map(|word| {
        let is_whole = figure.find(word).is_some();
        word.split(move |c| !is_whole && is_decoration(c)).filter(|name| !name.is_empty())
    })
}

fn column_after(column: usize, text: &str) -> usize {
    let mut parts = text.split('\t');
    let first = column + parts.next().unwrap_or_default().width();
    parts.fold(first, |column, part| (column / TAB_STOP + 1) * TAB_STOP + part.width())
}

/// Where a slice of some text starts within it.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// The picture with each name centred in a square of a grid. Being text, it can be saved in a puzzle file.
pub(crate) fn of_positions(names: &[String], positions: &[(u8, u8)]) -> String {
    let pitch = (names.iter().map(|name| name.width()).max().unwrap_or(0) + 1).next_multiple_of(ROW_HEIGHT as usize);
    let mut cells: Vec<(&(u8, u8), &String)> = positions.iter().zip(names).collect();
    cells.sort_unstable();
    let mut rows: Vec<String> = Vec::new();
    for (&(column, row), name) in cells {
        let row = usize::from(row) * pitch / ROW_HEIGHT as usize;
        rows.resize(rows.len().max(row + 1), String::new());
        let gap = usize::from(column) * pitch + (pitch - name.width()) / 2 - rows[row].width();
        rows[row] += &(" ".repeat(gap) + name);
    }
    rows.join("\n") + "\n"
}
