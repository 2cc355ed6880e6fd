//! Rows of values, as they are typed, pasted or saved from a spreadsheet.

use super::characters::{is_box_drawing, plain};
use super::fields::{Field, Separators, mixed_or_list};
use super::fit::{Entry, Filling, Rows, fitted, likely_sides, within_margins};
use super::number::{is_proper_fraction, is_whole};
use super::title;
use crate::puzzle::error::mistake;
use crate::puzzle::words::{counted, listed, listed_briefly, quoted};
use crate::puzzle::{ErrorKind, Figure, InputError, Number};

pub(crate) struct Grid {
    /// The words of the last line above the values.
    header: Vec<String>,
    /// The first line above them, if that is a title and no header.
    pub(super) title: Option<String>,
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
            for entry in &mut entries {
                *entry =
                    entry.value().map_or(*entry, |value| Entry::Value(value.with_comma(separators.decimal_commas)));
            }
            let is_spacing = !row.contains([',', ';', '|', '\t']) && entries == [Entry::Blank];
            if !entries.is_empty() && !is_spacing {
                rows.push(entries);
            }
        }
        let header = titles.last().map(|line| title::words(line).map(str::to_owned).collect());
        Ok(Self {
            header: header.unwrap_or_default(),
            title: titles.iter().find_map(|line| title::as_title(line)),
            rows,
        })
    }

    /// The side of the square that the rows make, and its values.
    pub(super) fn as_square(&self) -> Result<(usize, Filling), InputError> {
        // With no figure to say how many cells there are, a dash is first taken as one of them.
        for rows in self.readings().into_iter().cycle().skip(1).take(3) {
            for side in likely_sides(&rows) {
                let cells: Vec<usize> = (0..side * side).collect();
                let shape: Vec<Vec<usize>> =
                    cells.chunks(if rows.len() == 1 { cells.len() } else { side }).map(<[_]>::to_vec).collect();
                if let Some(values) = within_margins(&rows, &shape)? {
                    return Ok((side, values));
                }
            }
        }
        let lengths = listed_briefly(self.rows.iter().map(Vec::len));
        let rows = counted(self.rows.len(), "row");
        Err(self.with_slip(mistake!(
            Invalid,
            "this grid is not square: it has {rows}, of {lengths}; write _ in each empty cell"
        )))
    }

    /// Dashes are strokes if that gives the right count, or else empty cells, but perhaps for whole rows of them.
    fn readings(&self) -> [Rows; 3] {
        let mut readings = [self.rows.clone(), self.rows.clone(), self.rows.clone()];
        readings[0].iter_mut().for_each(|row| row.retain(|&entry| entry != Entry::Dash));
        readings[0].retain(|row| !row.is_empty());
        readings[2].retain(|row| row.iter().any(|&entry| entry != Entry::Dash));
        readings
    }

    /// A first row with a slip in it looks like a title, so a wrong count may come from that.
    fn with_slip(&self, error: InputError) -> InputError {
        let has_values = self.header.iter().any(|word| may_stand_in_a_grid(word));
        let Some(slip) = self.header.iter().find(|word| has_values && !may_stand_in_a_grid(word)) else { return error };
        mistake!(Invalid, "{} is not a number, so its row was taken as a title; then {error}", quoted(slip)).about(slip)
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
        for rows in &self.readings() {
            if let Some(values) = fitted(rows, figure)? {
                return Ok(values);
            }
        }
        Err(self.with_slip(miscounted(self.rows.iter().map(Vec::len).sum(), figure)))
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
