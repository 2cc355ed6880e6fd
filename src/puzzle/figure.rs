//! Cells, the lines through them, and where they are drawn.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::error::mistake;
use super::read::characters::folded;
use super::words::{listed, near_miss, quoted};
use super::{Builtin, InputError, Look};
use crate::encoding::is_unprintable;

/// A position in a drawing, with `y` running down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }

    /// The point that is this share of the way to another.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }
}

#[derive(Debug)]
pub(crate) struct Figure {
    pub(crate) names: Vec<String>,
    pub(crate) lines: Vec<Vec<usize>>,
    /// For each cell, the lines that it is on.
    pub(crate) lines_at: Vec<Vec<usize>>,
    pub(crate) positions: Option<Vec<Point>>,
    pub(crate) builtin: Option<Builtin>,
    /// The file's picture, kept so that the puzzle can be saved again.
    pub(super) picture: Option<String>,
    by_name: HashMap<String, usize>,
}

impl Figure {
    /// A line given twice counts once.
    pub(super) fn new(names: Vec<String>, mut lines: Vec<Vec<usize>>) -> Self {
        let mut seen = HashSet::new();
        lines.retain(|line| {
            let mut cells = line.clone();
            cells.sort_unstable();
            seen.insert(cells)
        });
        let mut lines_at = vec![Vec::new(); names.len()];
        for (index, line) in lines.iter().enumerate() {
            for &cell in line {
                lines_at[cell].push(index);
            }
        }
        let by_name = names.iter().map(|name| folded(name)).zip(0..).collect();
        Self { names, lines, lines_at, positions: None, builtin: None, picture: None, by_name }
    }

    pub(crate) fn look(&self) -> Look {
        self.builtin.as_ref().map(|builtin| builtin.look).unwrap_or_default()
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(&folded(name)).copied()
    }

    pub(super) fn cell(&self, name: &str) -> Result<usize, InputError> {
        self.find(name).or_else(|| self.find(name.trim_matches(['"', '\'', '“', '”']))).ok_or_else(|| {
            let mut hint = near_miss(name, self.names.iter().map(String::as_str));
            if hint.is_empty() {
                hint = match self.names.as_slice() {
                    [first, _, _, _, .., last] => format!("; the cells run from {first} to {last}"),
                    few => format!("; the cells are {}", listed(few, "and")),
                };
            }
            mistake!(UnknownName, "there is no cell {}{hint}", quoted(name)).about(name)
        })
    }

    /// The names of a line's cells, with the middle of a long line left out.
    pub(crate) fn line_cells(&self, line: usize) -> Vec<&str> {
        let mut names: Vec<&str> = self.lines[line].iter().map(|&cell| self.names[cell].as_str()).collect();
        if names.len() > 12 {
            names.splice(3..names.len() - 1, ["…"]);
        }
        names
    }

    /// Lines that do not cross, taken greedily from one of them round to the one before it. Grades depend on this.
    pub(crate) fn lines_apart_from(&self, first: usize) -> Vec<usize> {
        let (mut covered, mut apart) = (vec![false; self.names.len()], Vec::new());
        for line in (first..self.lines.len()).chain(0..first) {
            if self.lines[line].iter().all(|&cell| !covered[cell]) {
                self.lines[line].iter().for_each(|&cell| covered[cell] = true);
                apart.push(line);
            }
        }
        apart.sort_unstable();
        apart
    }

    /// The cells of the drawing, row by row and from left to right.
    pub(crate) fn rows(&self) -> Option<Vec<Vec<usize>>> {
        let at = self.positions.as_ref()?;
        let mut cells: Vec<usize> = (0..at.len()).collect();
        cells.sort_by(|&a, &b| at[a].y.total_cmp(&at[b].y));
        let mut rows: Vec<Vec<usize>> = cells.chunk_by(|&a, &b| at[b].y - at[a].y < 1e-9).map(<[_]>::to_vec).collect();
        for row in &mut rows {
            row.sort_by(|&a, &b| at[a].x.total_cmp(&at[b].x));
        }
        Some(rows)
    }
}

/// What parts one name from the next.
pub(super) fn is_between_names(c: char) -> bool {
    c.is_whitespace() || ",+;\u{200b}".contains(c)
}

/// A name with its accents composed, if it is one that a puzzle file can hold.
pub(super) fn checked_name(word: &str) -> Result<String, InputError> {
    if word.contains(|c| c == '=' || is_unprintable(c)) {
        Err(mistake!(Invalid, "the name {} holds `=` or a control character", quoted(word)))
    } else if word.is_empty() || word.contains(is_between_names) {
        Err(mistake!(Invalid, "{} is not one name; a name is one word", quoted(word)))
    } else {
        Ok(word.nfc().collect())
    }
}

/// `A` to `Z`, then `AA`, as in a spreadsheet.
pub(super) fn spreadsheet_name(index: usize) -> String {
    let head = if index < 26 { String::new() } else { spreadsheet_name(index / 26 - 1) };
    format!("{head}{}", char::from(b'A' + (index % 26) as u8))
}

/// Spreadsheet order if every name is one or two letters, and otherwise natural order: `x2` before `x10`.
pub(super) fn sort_names(names: &mut [String]) {
    if names.iter().all(|name| name.len() <= 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        return names.sort_by_cached_key(|name| (name.len(), name.to_ascii_uppercase()));
    }
    names.sort_by_cached_key(|name| {
        let name: Vec<char> = folded(name).chars().collect();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
            let digits: String = run.iter().skip_while(|&&c| c == '0').collect();
            if run[0].is_ascii_digit() { ('0', digits.len(), digits) } else { (run[0], 0, String::new()) }
        });
        (runs.collect::<Vec<_>>(), name.clone())
    });
}
