//! Looking ahead: a choice is worth trying only if the cells that it determines would find their numbers unused.
//!
//! Where such a cell moves step for step with the choice, one shift of the mask of unused numbers tests 64 at once.

use super::Rung;
use crate::search::model::linear::Row;
use crate::search::model::system::System;

/// How many of the cells that a choice determines filter its candidates.
pub(crate) const MAX_FILTERS: usize = 3;

/// A later cell will be `rest + slope * x`, where `x` is the choice and the slope is 1 or -1.
pub(crate) struct Filter {
    pub(crate) rest: Row,
    pub(crate) slope: i64,
}

/// The filters of the first of some rungs, from the determined ones that follow it.
pub(super) fn of_first(system: &System, rungs: &[Rung]) -> Vec<Filter> {
    let chosen = rungs[0].variable;
    if rungs[0].pivot.is_some() || chosen == system.sum_variable() {
        return Vec::new();
    }
    let (mut filters, mut between) = (Vec::new(), Vec::new());
    for rung in rungs[1..].iter().take(MAX_FILTERS) {
        let Some(pivot) = &rung.pivot else { break };
        if rung.variable != system.sum_variable() {
            let direct = without_all(pivot, &between).filter(|row| system.fits(row));
            filters.extend(direct.and_then(|row| Filter::new(&row, chosen, rung.variable)));
        }
        between.push((rung.variable, pivot));
    }
    filters
}

/// A row in which some variables are replaced through their pivots, the last first.
fn without_all(row: &Row, pivots: &[(usize, &Row)]) -> Option<Row> {
    let mut row = row.clone();
    for (variable, pivot) in pivots.iter().rev() {
        row = row.without(*variable, pivot)?;
    }
    Some(row)
}

impl Filter {
    /// Solves a row for a cell, if that moves step for step with the choice.
    fn new(row: &Row, chosen: usize, cell: usize) -> Option<Self> {
        if row.weight(cell).abs() != 1 || row.weight(chosen).abs() != 1 {
            return None;
        }
        let sign = -row.weight(cell);
        let others = row.terms.iter().filter(|&&(variable, _)| variable != cell && variable != chosen);
        let terms = others.map(|&(variable, weight)| (variable, sign * weight)).collect();
        Some(Self { rest: Row::new(terms, sign * row.constant), slope: sign * row.weight(chosen) })
    }
}
