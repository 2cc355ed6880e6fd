//! A plain order in which to fill the cells, for any size of figure.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::search::model::equations::Model;

/// The sum, and then always the line with the fewest empty cells. Cheap at any size.
pub(crate) fn greedy(model: &Model) -> Vec<usize> {
    let lines_at = lines_at(model);
    let mut empty: Vec<usize> = model.line_rows().iter().map(|row| row.terms.len() - 1).collect();
    let mut waiting: BTreeSet<(usize, usize)> = empty.iter().copied().zip(0..).collect();
    let mut placed = vec![false; model.sum + 1];
    let mut order = vec![model.sum];
    placed[model.sum] = true;
    while let Some((_, line)) = waiting.pop_first() {
        let mut cells: Vec<usize> =
            model.rows[line].terms.iter().map(|term| term.0).filter(|&cell| !placed[cell]).collect();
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
    order.extend(model.open.iter().filter(|&&cell| !placed[cell]));
    order
}

/// Moves the sum from the front of a greedy order to just after the first full line.
pub(crate) fn with_late_sum(model: &Model, mut order: Vec<usize>) -> Vec<usize> {
    let shortest = model.line_rows().iter().map(|row| row.terms.len()).min().unwrap_or(1);
    order[..shortest].rotate_left(1);
    order
}

pub(crate) fn lines_at(model: &Model) -> Vec<Vec<usize>> {
    let mut lines_at = vec![Vec::new(); model.sum + 1];
    for (line, row) in model.line_rows().iter().enumerate() {
        for &(cell, _) in &row.terms {
            lines_at[cell].push(line);
        }
    }
    lines_at
}
