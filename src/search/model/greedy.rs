//! A plain order in which to fill the cells, for any size of figure.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::linear::Row;
use crate::search::model::system::System;

/// The least goes next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    empty: usize,
    touched: Reverse<usize>,
    line: usize,
}

/// The sum, and then always the line with the fewest empty cells. Cheap at any size.
pub(crate) fn greedy(system: &System) -> Vec<usize> {
    by_fewest_empty(system, false)
}

/// The greedy order, where a tie goes to the line that was touched last. So it goes one way round any ring.
pub(crate) fn onward(system: &System) -> Vec<usize> {
    by_fewest_empty(system, true)
}

fn by_fewest_empty(system: &System, goes_onward: bool) -> Vec<usize> {
    let lines_at = lines_at(system);
    let open_cells = |row: &Row| row.terms.iter().filter(|term| term.0 != system.sum_variable()).count();
    let waiting_line = |(line, row)| Waiting { empty: open_cells(row), touched: Reverse(0), line };
    let mut lines: Vec<Waiting> = system.line_rows().iter().enumerate().map(waiting_line).collect();
    let mut waiting: BTreeSet<Waiting> = lines.iter().copied().collect();
    let mut placed = vec![false; system.variables()];
    let mut order = vec![system.sum_variable()];
    placed[system.sum_variable()] = true;
    while let Some(Waiting { line, .. }) = waiting.pop_first() {
        let mut cells: Vec<usize> =
            system.rows[line].terms.iter().map(|term| term.0).filter(|&cell| !placed[cell]).collect();
        cells.sort_by_key(|&cell| Reverse(lines_at[cell].len()));
        for cell in cells {
            placed[cell] = true;
            order.push(cell);
            for &other in &lines_at[cell] {
                if waiting.remove(&lines[other]) {
                    lines[other].empty -= 1;
                    lines[other].touched = Reverse(if goes_onward { order.len() } else { 0 });
                    waiting.insert(lines[other]);
                }
            }
        }
    }
    order.extend(system.open.iter().filter(|&&cell| !placed[cell]));
    order
}

/// Moves the sum from the front of a greedy order to just after the first full line that has it.
pub(crate) fn with_late_sum(system: &System, mut order: Vec<usize>) -> Vec<usize> {
    let mut depth_of = vec![0; system.variables()];
    order.iter().enumerate().for_each(|(depth, &variable)| depth_of[variable] = depth);
    let sharing = system.line_rows().iter().filter(|row| row.weight(system.sum_variable()) != 0);
    let first_full = sharing.filter_map(|row| row.terms.iter().map(|term| depth_of[term.0]).max()).min().unwrap_or(0);
    order[..=first_full].rotate_left(1);
    order
}

pub(crate) fn lines_at(system: &System) -> Vec<Vec<usize>> {
    let mut lines_at = vec![Vec::new(); system.variables()];
    for (line, row) in system.line_rows().iter().enumerate() {
        for &(cell, _) in &row.terms {
            lines_at[cell].push(line);
        }
    }
    lines_at
}
