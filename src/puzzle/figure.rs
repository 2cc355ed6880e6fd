//! Cells, the lines through them, and where they are drawn.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::letters::Lettering;
use super::read::characters::{folded, plain_char};
use super::words::{nearest, quoted, unknown_name};
use super::{Builtin, Look, Number, Scale, Sides, Symmetries, Symmetry};
use crate::encoding::is_unprintable;
use crate::failure::{Failure, failure};
use crate::language::{all_of, phrase};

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

/// What one line adds up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Total<T = Number> {
    /// The sum, which all such lines share.
    Shared,
    /// A number of its own.
    Number(T),
    /// Whatever the cell with this index holds.
    Cell(usize),
}

impl<T> Total<T> {
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Shared)
    }

    pub(crate) fn cell(&self) -> Option<usize> {
        if let Self::Cell(cell) = *self { Some(cell) } else { None }
    }

    pub(crate) fn number(self) -> Option<T> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// The total once the cells have moved.
    pub(crate) fn moved(self, to: impl Fn(usize) -> usize) -> Self {
        self.cell().map_or(self, |cell| Self::Cell(to(cell)))
    }

    pub(super) fn try_map<U, E>(self, convert: impl FnOnce(T) -> Result<U, E>) -> Result<Total<U>, E> {
        Ok(match self {
            Self::Shared => Total::Shared,
            Self::Number(number) => Total::Number(convert(number)?),
            Self::Cell(cell) => Total::Cell(cell),
        })
    }
}

impl Total {
    /// The total on a scale that covers it.
    pub(crate) fn in_units(self, scale: Scale) -> Total<i64> {
        self.try_map(|number| scale.sum_units(number)).unwrap_or(Total::Number(0))
    }
}

/// The cells that a line adds up, and what they make.
pub(super) type Line = (Vec<usize>, Total);

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) names: Vec<String>,
    /// The cells that each line adds up. A cell that is its total is not among them.
    pub(crate) lines: Vec<Vec<usize>>,
    pub(crate) totals: Vec<Total>,
    /// The lines of its file that are more than cells with a total, such as `2a + 3b = 13`.
    pub(crate) equations: Vec<Sides>,
    /// For each cell, the lines that it is on or is the total of.
    pub(crate) lines_at: Vec<Vec<usize>>,
    pub(crate) positions: Option<Vec<Point>>,
    pub(crate) builtin: Option<Arc<Builtin>>,
    /// How many of the first lines the built-in brought. Any others were added to it.
    pub(crate) builtin_lines: usize,
    /// The file's picture, kept so that the puzzle can be saved again.
    pub(super) picture: Option<String>,
    /// How it is drawn, unless it is a built-in.
    pub(super) own_look: Look,
    pub(super) lettering: Lettering,
    /// By each name and label, folded.
    pub(super) by_name: HashMap<String, usize>,
}

impl Figure {
    pub(super) fn new(names: Vec<String>) -> Self {
        Self {
            by_name: names.iter().map(|name| folded(name)).zip(0..).collect(),
            lines_at: vec![Vec::new(); names.len()],
            names,
            lines: Vec::new(),
            totals: Vec::new(),
            equations: Vec::new(),
            positions: None,
            builtin: None,
            builtin_lines: 0,
            picture: None,
            own_look: Look::PLAIN,
            lettering: Lettering::default(),
        }
    }

    /// A line given twice counts once.
    pub(super) fn add_lines(&mut self, lines: impl IntoIterator<Item = Line>) {
        let mut seen: HashSet<Line> = (0..self.lines.len()).map(|line| self.moved_line(line, |cell| cell)).collect();
        for (cells, total) in lines {
            let mut sorted = cells.clone();
            sorted.sort_unstable();
            if seen.insert((sorted, total)) {
                cells.iter().copied().chain(total.cell()).for_each(|cell| self.lines_at[cell].push(self.lines.len()));
                self.lines.push(cells);
                self.totals.push(total);
            }
        }
    }

    /// A line once the cells have moved, in a form that can be compared.
    fn moved_line(&self, line: usize, to: impl Fn(usize) -> usize) -> Line {
        let mut cells: Vec<usize> = self.lines[line].iter().map(|&cell| to(cell)).collect();
        cells.sort_unstable();
        (cells, self.totals[line].moved(to))
    }

    /// Does moving each cell to its partner keep the lines?
    pub(super) fn is_symmetry(&self, to: HashMap<usize, usize>) -> bool {
        let lines: HashSet<Line> = (0..self.lines.len()).map(|line| self.moved_line(line, |cell| cell)).collect();
        (0..self.lines.len()).all(|line| lines.contains(&self.moved_line(line, |cell| to[&cell])))
            && self.moved_relations(|cell| to[&cell]) == self.moved_relations(|cell| cell)
    }

    /// A line's cells, each with 1, and the cell that is its total with -1.
    pub(crate) fn terms(&self, line: usize) -> impl Iterator<Item = (usize, i64)> {
        self.lines[line].iter().map(|&cell| (cell, 1)).chain(self.totals[line].cell().map(|cell| (cell, -1)))
    }

    /// A line's cells, with the one that is its total.
    pub(crate) fn members(&self, line: usize) -> Vec<usize> {
        self.terms(line).map(|(cell, _)| cell).collect()
    }

    /// Has another figure the same cells and lines, whatever its letters?
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let name = |figure: &Self| figure.builtin.as_ref().map(|builtin| builtin.name.clone());
        std::ptr::eq(self, other)
            || (self.names == other.names
                && self.lines[..self.own_lines()] == other.lines[..other.own_lines()]
                && self.totals[..self.own_lines()] == other.totals[..other.own_lines()]
                && self.positions == other.positions
                && self.own_look == other.own_look
                && self.equations == other.equations
                && name(self) == name(other))
    }

    /// How a cell counts in one of its lines.
    pub(crate) fn sign(&self, line: usize, cell: usize) -> i64 {
        if self.totals[line] == Total::Cell(cell) { -1 } else { 1 }
    }

    /// The lines that have the shared sum.
    pub(crate) fn sharing(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.lines.len()).filter(|&line| self.totals[line].is_shared())
    }

    pub(crate) fn is_total(&self, cell: usize) -> bool {
        self.lines_at[cell].iter().any(|&line| line < self.own_lines() && self.sign(line, cell) < 0)
    }

    /// The cells that are no line's total.
    pub(crate) fn addend_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&cell| !self.is_total(cell))
    }

    /// The other cells, each with a line that gives it from cells before it. `None` if the totals go round in a ring.
    pub(crate) fn totals_upwards(&self) -> Option<Vec<(usize, usize)>> {
        let mut gaps: Vec<usize> = self.lines.iter().map(Vec::len).collect();
        let (mut waiting, mut order): (Vec<usize>, _) = (self.addend_cells().collect(), Vec::new());
        let mut is_known: Vec<bool> = (0..self.names.len()).map(|cell| !self.is_total(cell)).collect();
        while let Some(cell) = waiting.pop() {
            for &line in
                self.lines_at[cell].iter().filter(|&&line| line < self.own_lines() && self.sign(line, cell) > 0)
            {
                gaps[line] -= 1;
                if let Some(total) = self.totals[line].cell().filter(|&total| gaps[line] == 0 && !is_known[total]) {
                    is_known[total] = true;
                    waiting.push(total);
                    order.push((total, line));
                }
            }
        }
        (!is_known.contains(&false)).then_some(order)
    }

    /// Works out the totals of such an order.
    pub(crate) fn add_upwards(&self, order: &[(usize, usize)], values: &mut [i64]) {
        for &(total, line) in order {
            values[total] = self.lines[line].iter().fold(0, |sum: i64, &cell| sum.saturating_add(values[cell]));
        }
    }

    pub(crate) fn has_own_totals(&self) -> bool {
        !self.totals.iter().all(Total::is_shared)
    }

    /// A built-in's symmetries, and those of them that keep the clues and any added lines.
    pub(crate) fn drawing_symmetries(&self, clues: &[Option<i64>]) -> Option<(&Symmetries, Vec<Symmetry>)> {
        let (all, added) = (&self.builtin.as_ref()?.symmetries, self.builtin_lines..self.lines.len());
        let lines: HashSet<Line> = added.clone().map(|line| self.moved_line(line, |cell| cell)).collect();
        let mut kept = all.keeping(clues);
        let relations = self.moved_relations(|cell| cell);
        kept.retain(|&symmetry| {
            let to = |cell: usize| all.moved(symmetry, cell);
            added.clone().all(|line| lines.contains(&self.moved_line(line, to)))
                && self.moved_relations(to) == relations
        });
        Some((all, kept))
    }

    /// A built-in whose totals are cells would have no solution in the numbers from 1, and nor would most expressions.
    pub(super) fn takes_any_by_default(&self) -> bool {
        (self.builtin.is_some() && self.totals[0].cell().is_some()) || !self.expressions().is_empty()
    }

    pub(crate) fn look(&self) -> &Look {
        self.builtin.as_ref().map_or(&self.own_look, |builtin| &builtin.look)
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(&folded(name)).copied()
    }

    pub(crate) fn cell(&self, name: &str) -> Result<usize, Failure> {
        if let Some(cell) = self.find(name).or_else(|| self.find(name.trim_matches(['"', '\'', '“', '”']))) {
            return Ok(cell);
        }
        let (nearest, name) = (nearest(name, self.names.iter().map(String::as_str)), &quoted(name));
        let among = match self.names.as_slice() {
            [first, _, _, _, .., last] => phrase!("cell-unknown-between", name, first, last),
            few => phrase!("cell-unknown-among", name, names = all_of(few)),
        };
        Err(unknown_name(phrase!("cell-unknown", name), nearest, among))
    }

    /// The names of a line's cells, with the middle of a long line left out.
    pub(crate) fn line_cells(&self, line: usize) -> Vec<&str> {
        let mut names: Vec<&str> = self.lines[line].iter().map(|&cell| self.labels()[cell].as_str()).collect();
        if names.len() > 12 {
            names.splice(3..names.len() - 1, ["…"]);
        }
        names
    }

    /// Lines that do not cross, taken greedily from one of them round to the one before it. Grades depend on this.
    pub(crate) fn lines_apart_from(&self, first: usize) -> Vec<usize> {
        let (mut covered, mut apart) = (vec![false; self.names.len()], Vec::new());
        for line in (first..self.lines.len()).chain(0..first) {
            if self.terms(line).all(|(cell, _)| !covered[cell]) {
                self.terms(line).for_each(|(cell, _)| covered[cell] = true);
                apart.push(line);
            }
        }
        apart.sort_unstable();
        apart
    }

    /// The cells of the drawing, row by row and from left to right.
    pub(crate) fn rows(&self) -> Option<Vec<Vec<usize>>> {
        self.positions.as_deref().map(rows_of)
    }
}

pub(super) fn rows_of(at: &[Point]) -> Vec<Vec<usize>> {
    let mut cells: Vec<usize> = (0..at.len()).collect();
    cells.sort_by(|&a, &b| at[a].y.total_cmp(&at[b].y));
    let mut rows: Vec<Vec<usize>> = cells.chunk_by(|&a, &b| at[b].y - at[a].y < 1e-9).map(<[_]>::to_vec).collect();
    for row in &mut rows {
        row.sort_by(|&a, &b| at[a].x.total_cmp(&at[b].x));
    }
    rows
}

/// A name with its accents composed, if it is one that a puzzle file can hold.
pub(super) fn checked_name(word: &str) -> Result<String, Failure> {
    if word.contains(|c| plain_char(c) == '=' || is_unprintable(c)) {
        Err(failure!(Invalid, "name-characters", name = quoted(word)))
    } else if word.is_empty() || word.contains(|c| plain_char(c).is_whitespace() || ",+;".contains(plain_char(c))) {
        Err(failure!(Invalid, "name-words", name = quoted(word)))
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
