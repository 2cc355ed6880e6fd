//! Rows of values, as they are typed, pasted or saved from a spreadsheet, and how they fit a figure.

use super::characters::{is_box_drawing, plain};
use super::fields::{Field, Separators, mixed_or_list};
use super::number::{is_proper_fraction, is_whole};
use super::title;
use crate::puzzle::error::mistake;
use crate::puzzle::words::{counted, listed, quoted};
use crate::puzzle::{ErrorKind, Figure, InputError, Number};

pub(crate) type Filling = Vec<Option<Number>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Value(Number),
    /// A mark for an empty cell, such as `_`.
    Empty,
    /// An empty field: an empty cell, or else a margin.
    Blank,
    /// A dash or a star among spaces: an empty cell, or else a stroke between two cells.
    Dash,
}

impl Entry {
    fn value(self) -> Option<Number> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

type Rows = Vec<Vec<Entry>>;

pub(crate) struct Grid {
    /// The words of the last line above the values.
    header: Vec<String>,
    rows: Rows,
}

/// One value, or nothing for a mark of an empty cell.
pub(super) fn value(word: &str) -> Result<Option<Number>, InputError> {
    if is_empty_mark(word) || is_dash(word) { Ok(None) } else { word.parse().map(Some) }
}

fn is_empty_mark(word: &str) -> bool {
    word.chars().all(|c| "_.?…□".contains(c)) || ["x", "×", "null", "none", "nan"].contains(&&*word.to_lowercase())
}

fn is_dash(word: &str) -> bool {
    word == "-" || word == "*"
}

fn is_stroke(word: &str) -> bool {
    word.chars().all(|c| "-/\\+*=:".contains(c) || is_box_drawing(c))
}

fn may_stand_in_a_grid(word: &str) -> bool {
    is_stroke(word) || value(word).err().is_none_or(|error| error.kind() != ErrorKind::Syntax)
}

impl Grid {
    pub(crate) fn read(text: &str) -> Result<Self, InputError> {
        let text = plain(text).replace(['│', '┃', '║'], "|");
        let (mut titles, mut lines) = title::split(&text, may_stand_in_a_grid);
        if lines.iter().all(|line| line.trim().is_empty()) {
            // Nothing but titles: read as values, they show which word is at fault.
            lines = std::mem::take(&mut titles);
        }
        let texts = row_texts(&lines);
        let is_declared = titles.iter().any(|line| line.to_lowercase().contains("sep=;"));
        let separators = Separators::of(&(texts.join("\n") + if is_declared { ";" } else { "" }));
        let is_separated = texts.iter().any(|row| separators.are_in(row));
        let mut rows = Vec::new();
        for row in &texts {
            let mut entries = Vec::new();
            for field in separators.fields(row)? {
                entries.extend(field_entries(&field, is_separated)?);
            }
            let is_spacing = !row.contains([',', ';', '|', '\t']) && entries == [Entry::Blank];
            if !entries.is_empty() && !is_spacing {
                rows.push(entries);
            }
        }
        let header = titles.last().map(|line| title::words(line).map(str::to_owned).collect());
        Ok(Self { header: header.unwrap_or_default(), rows })
    }

    /// How many numbers it holds.
    pub(super) fn numbers(&self) -> usize {
        self.rows.iter().flatten().filter_map(|entry| entry.value()).count()
    }

    /// The values in cell order: under a header of the cells' names, as the figure is drawn, or just as they come.
    pub(crate) fn fit(&self, figure: &Figure) -> Result<Filling, InputError> {
        if let Some(values) = self.by_header(figure) {
            return Ok(values);
        }
        let is_rule = |row: &[Entry]| row.iter().all(|&entry| entry == Entry::Dash);
        let mut readings = [self.rows.clone(), self.rows.clone(), self.rows.clone()];
        // Dashes are strokes if that gives the right count, or else empty cells, but perhaps for whole rows of them.
        readings[0].iter_mut().for_each(|row| row.retain(|&entry| entry != Entry::Dash));
        readings[0].retain(|row| !row.is_empty());
        readings[2].retain(|row| !is_rule(row));
        for rows in &readings {
            if let Some(values) = fitted(rows, figure)? {
                return Ok(values);
            }
        }
        let error = miscounted(self.rows.iter().map(Vec::len).sum(), figure);
        // A first row with a slip in it looks like a title.
        let has_values = self.header.iter().any(|word| may_stand_in_a_grid(word));
        let Some(slip) = self.header.iter().find(|word| has_values && !may_stand_in_a_grid(word)) else {
            return Err(error);
        };
        Err(mistake!(Invalid, "{} is not a number, so its row was taken as a title; then {error}", quoted(slip))
            .about(slip))
    }

    fn by_header(&self, figure: &Figure) -> Option<Filling> {
        let [row] = &self.rows[..] else { return None };
        let mut values = vec![None; figure.names.len()];
        for (name, entry) in self.header.iter().zip(row).filter(|_| row.len() == self.header.len()) {
            if let Some(cell) = figure.find(name) {
                values[cell] = Some(entry.value());
            }
        }
        values.into_iter().collect()
    }
}

pub(crate) fn miscounted(values: usize, figure: &Figure) -> InputError {
    let (have, cells) = (counted(values, "value"), counted(figure.names.len(), "cell"));
    let rows = figure.rows().filter(|rows| (2..=20).contains(&rows.len()));
    let shape = rows.map(|rows| format!(", in cell order or in rows of {}", listed(rows.iter().map(Vec::len), "and")));
    let shape = shape.unwrap_or_default();
    mistake!(Invalid, "this has {have} for {cells}; give one for each cell{shape}, with _ for an empty one")
}

/// Each row's text. On a lone line, `|`, ` / ` and brackets part the rows; on several, `|` parts a table's fields.
fn row_texts(lines: &[&str]) -> Vec<String> {
    let is_lone = lines.iter().filter(|line| !line.trim().is_empty()).count() == 1;
    let mut rows = Vec::new();
    for line in lines {
        if is_lone {
            let parted = after_brackets(line, '\n').replace('|', "\n").replace(" / ", "\n");
            rows.extend(parted.lines().map(str::to_owned));
        } else {
            let row = after_brackets(line, ' ');
            let inner = row.trim().strip_prefix('|').map(|inner| inner.strip_suffix('|').unwrap_or(inner));
            rows.push(inner.unwrap_or(&row).to_owned());
        }
    }
    rows
}

/// The line with a mark in place of each closing bracket, and without the comma or semicolon that follows one.
fn after_brackets(line: &str, mark: char) -> String {
    let mut pieces = line.split([']', ')', '}']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text.push(mark);
        text.push_str(piece.trim_start().strip_prefix([',', ';']).unwrap_or(piece));
    }
    text
}

fn field_entries(field: &Field, is_separated: bool) -> Result<Vec<Entry>, InputError> {
    let mixed = field.windows(2).find(|pair| is_separated && is_whole(&pair[0]) && is_proper_fraction(&pair[1]));
    match (&field[..], mixed) {
        ([], _) => return Ok(vec![Entry::Blank]),
        ([_, _], Some(_)) => return Ok(vec![Entry::Value(field.join(" ").parse()?)]),
        (_, Some(pair)) => return Err(mixed_or_list(&pair[0], &pair[1])),
        _ => {}
    }
    let mut entries = Vec::new();
    for word in field {
        if is_dash(word) {
            entries.push(Entry::Dash);
        } else if !is_stroke(word) {
            entries.push(value(word)?.map_or(Entry::Empty, Entry::Value));
        }
    }
    Ok(entries)
}

fn fitted(rows: &Rows, figure: &Figure) -> Result<Option<Filling>, InputError> {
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
fn within_margins(rows: &Rows, shape: &[Vec<usize>]) -> Result<Option<Filling>, InputError> {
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
