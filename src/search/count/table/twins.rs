//! Twins are open cells that are on just the same lines, so only the set of their numbers matters.

use std::collections::BTreeMap;

use crate::search::model::system::System;

pub(super) struct Twins {
    pub(super) cells: Vec<usize>,
    /// Each line, and the weight of these cells in it.
    lines: Vec<(usize, i64)>,
}

impl Twins {
    /// The sets for the table, the largest last, and the cells that are on no line.
    ///
    /// A set is taken if it is larger than every other on its lines. Then no line has two, and every symmetry maps
    /// taken sets to taken sets.
    pub(super) fn all(system: &System) -> (Vec<Self>, Vec<usize>) {
        let mut lines_at = vec![Vec::new(); system.variables()];
        for (line, row) in system.line_rows().iter().enumerate() {
            row.terms.iter().for_each(|&(variable, weight)| lines_at[variable].push((line, weight)));
        }
        let mut by_lines: BTreeMap<&[(usize, i64)], Vec<usize>> = BTreeMap::new();
        for &cell in &system.open {
            by_lines.entry(&lines_at[cell]).or_default().push(cell);
        }
        let loose = by_lines.remove(&[][..]).unwrap_or_default();
        let mut sizes_on = vec![Vec::new(); system.line_rows().len()];
        for (lines, cells) in &by_lines {
            lines.iter().for_each(|&(line, _)| sizes_on[line].push(cells.len()));
        }
        let mut sets = Vec::new();
        for (lines, cells) in by_lines {
            let rivals = |line: usize| sizes_on[line].iter().filter(|&&size| size >= cells.len()).count() - 1;
            if cells.len() > 1 && lines.iter().all(|&(line, weight)| weight == 1 && rivals(line) == 0) {
                sets.push(Self { cells, lines: lines.to_vec() });
            }
        }
        sets.sort_by_key(|set| set.cells.len());
        (sets, loose)
    }

    /// What these cells must make together, given all the others, if their lines agree on it.
    pub(super) fn total(&self, system: &System, values: &[i64]) -> Option<i64> {
        let needed = |&(line, _): &(usize, i64)| {
            let row = &system.rows[line];
            let others = row.terms.iter().filter(|term| self.cells.binary_search(&term.0).is_err());
            -row.constant - others.map(|&(variable, weight)| weight * values[variable]).sum::<i64>()
        };
        let mut totals = self.lines.iter().map(needed);
        totals.next().filter(|&first| totals.all(|other| other == first))
    }
}
