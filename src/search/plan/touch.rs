//! Bounds from rows that are not yet finished: a rung may take only values that leave each of its rows within reach of 0.

use super::Rung;
use crate::search::model::linear::Row;
use crate::search::model::system::System;

/// A rung's part in one row. Each touch has a running total of its own, so going back undoes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    /// Where the row's running total is before this rung, and after it.
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) weight: i64,
    /// The running total must end within these, for the row's later terms to bring it to zero.
    pub(crate) least: i64,
    pub(crate) most: i64,
}

/// Gives the rungs their touches, and returns the running totals to start from.
pub(super) fn add_all(system: &System, rows: Vec<Row>, depth_of: &[usize], rungs: &mut [Rung]) -> Vec<i64> {
    let mut totals: Vec<i64> = rows.iter().map(|row| row.constant).collect();
    for (constant_at, Row { mut terms, .. }) in rows.into_iter().enumerate() {
        terms.sort_unstable_by_key(|&(variable, _)| depth_of[variable]);
        let first_total = totals.len();
        totals.resize(first_total + terms.len(), 0);
        let mut later = LaterTerms::default();
        for (nth, &(variable, weight)) in terms.iter().enumerate().rev() {
            let to = first_total + nth;
            let from = if nth == 0 { constant_at } else { to - 1 };
            rungs[depth_of[variable]].touches.push(Touch { from, to, weight, least: -later.most, most: -later.least });
            later.add(system, variable, weight);
        }
    }
    totals
}

/// The least and the most that the terms at the end of a row can make.
#[derive(Default)]
struct LaterTerms {
    least: i64,
    most: i64,
    /// How many cells are added, and how many taken away. They hold different numbers, so only the first of each
    /// kind can be the smallest or the largest, and each further one has a narrower range.
    added: usize,
    taken_away: usize,
}

impl LaterTerms {
    fn add(&mut self, system: &System, variable: usize, weight: i64) {
        let (low, high) = if variable == system.sum_variable() {
            (weight.abs() * system.sums.0, weight.abs() * system.sums.1)
        } else {
            let rank = if weight > 0 { &mut self.added } else { &mut self.taken_away };
            let (smallest, largest) = (system.values[*rank], system.values[system.values.len() - 1 - *rank]);
            *rank += usize::from(!system.structure.reuse);
            // The narrower range holds for the cell counted once. Each further count is between 0 and the top.
            (smallest, largest + (weight.abs() - 1) * system.top())
        };
        if weight > 0 {
            (self.least, self.most) = (self.least + low, self.most + high);
        } else {
            (self.least, self.most) = (self.least - high, self.most - low);
        }
    }
}
