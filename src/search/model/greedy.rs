//! A plain order in which to fill the cells, for any size of figure.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::search::model::system::System;

/// The sum, and then always the line with the fewest empty cells. Cheap at any size.
pub(crate) fn greedy(system: &System) -> Vec<usize> {
    let lines_at = lines_at(system);
    let mut empty: Vec<usize> = system.line_rows().iter().map(|row| row.terms.len() - 1).collect();
    let mut waiting: BTreeSet<(usize, usize)> = empty.iter().copied().zip(0..).collect();
    let mut placed = vec![false; system.variables()];
    let mut order = vec![system.sum_variable()];
    placed[system.sum_variable()] = true;
    while let Some((_, line)) = waiting.pop_first() {
        let mut cells: Vec<usize> =
            system.rows[line].terms.iter().map(|term| term.0).filter(|&cell| !placed[cell]).collect();
        cells.sort_by_key(|&cell| Reverse(lines_at[cell].len()));
        for cell in cells {
            placed[cell] = true;
            order.push(cell);
            for &other in &lines_at[cell] {
                if waiting.remove(&(empty[other], other)) {
                    empty[other] -= 1;
                    waiting.insert((empty[other], other));
                }
            }
        }
    }
    order.extend(system.open.iter().filter(|&&cell| !placed[cell]));
    order
}

/// Moves the sum from the front of a greedy order to just after the first full line.
pub(crate) fn with_late_sum(system: &System, mut order: Vec<usize>) -> Vec<usize> {
    let shortest = system.line_rows().iter().map(|row| row.terms.len()).min().unwrap_or(1);
    order[..shortest].rotate_left(1);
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
