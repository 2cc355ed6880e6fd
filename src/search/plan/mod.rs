//! A plan: the variables in order, each with all that bounds or determines it when its turn comes.

mod beam;
pub(super) mod choose;
mod sample;

use num_integer::Integer;

use crate::search::model::bounds::Sums;
use crate::search::model::linear::{Echelon, Row};
use crate::search::model::system::System;
use crate::search::symmetry::Chain;
use crate::search::{Control, Stopped};

/// How many of the cells that a choice determines filter its candidates.
pub(crate) const MAX_FILTERS: usize = 3;

pub(crate) struct Plan {
    pub(crate) rungs: Vec<Rung>,
    pub(crate) touches: usize,
    /// The rows' constants, which are the first running totals.
    pub(crate) constants: Vec<i64>,
    /// Each says that `weight * sum + constant` is a multiple of a modulus: `(weight, constant, modulus)`.
    congruences: Vec<(i64, i64, i64)>,
    pub(crate) sums: Sums,
    /// The steps' pivots imply every line.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(crate) is_complete: bool,
    /// The symmetries that this plan breaks, if any.
    pub(crate) chain: Option<Chain>,
}

#[derive(Default)]
pub(crate) struct Rung {
    pub(crate) variable: usize,
    /// The row that determines it, if it is not a free choice.
    pub(crate) pivot: Option<Row>,
    pub(crate) touches: Vec<Touch>,
    pub(crate) filters: Vec<Filter>,
    /// The copies of a number that it takes, or 0 if numbers are never used up.
    pub(crate) copies: u32,
    /// The earlier cell that it may not be below.
    pub(crate) above: Option<usize>,
    /// How many numbers it and the later cells that may not be below it take.
    pub(crate) room: usize,
}

/// A step's part in one row. Each touch has a running total of its own, so going back undoes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) weight: i64,
    /// The running total must end within these, for the row's later terms to bring it to zero.
    pub(crate) least: i64,
    pub(crate) most: i64,
}

/// A later cell will be `rest + slope * x`, where `x` is this step's value and the slope is 1 or -1.
pub(crate) struct Filter {
    pub(crate) rest: Row,
    pub(crate) slope: i64,
}

impl Plan {
    pub(crate) fn new(
        system: &System,
        order: &[usize],
        chain: Option<Chain>,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let echelon = Echelon::new(&system.rows, order, system.variables(), control)?;
        Ok(Self::from_echelon(system, order, &echelon, chain))
    }

    pub(crate) fn from_echelon(system: &System, order: &[usize], echelon: &Echelon, chain: Option<Chain>) -> Self {
        let mut rank = vec![0; system.variables()];
        let mut steps = Vec::new();
        for (at, &variable) in order.iter().enumerate() {
            rank[variable] = at;
            steps.push(Rung {
                variable,
                pivot: echelon.pivots[variable].clone().filter(|row| fits(system, row)),
                copies: if variable == system.sum_variable() || system.structure.reuse {
                    0
                } else {
                    system.structure.copies[variable]
                },
                above: chain.as_ref().and_then(|chain| *chain.parents.get(variable)?),
                ..Rung::default()
            });
        }
        for at in (0..steps.len()).rev() {
            steps[at].room += steps[at].copies as usize;
            if let Some(parent) = steps[at].above {
                steps[rank[parent]].room += steps[at].room;
            }
        }
        for at in 0..steps.len() {
            steps[at].filters = filters(system, &steps[at..]);
        }

        let mut rows: Vec<Row> = steps.iter().filter_map(|step| step.pivot.clone()).collect();
        let is_pivot = |row: &&Row| row.terms.iter().any(|term| steps[rank[term.0]].pivot.as_ref() == Some(row));
        rows.extend(system.line_rows().iter().filter(|row| !is_pivot(row)).cloned());
        let mut plan = Self {
            is_complete: echelon.is_complete
                && !echelon.contradictory
                && steps.iter().all(|step| step.pivot.is_some() == echelon.pivots[step.variable].is_some()),
            rungs: steps,
            touches: rows.len(),
            constants: rows.iter().map(|row| row.constant).collect(),
            congruences: rows.iter().filter_map(|row| congruence(system, row)).collect(),
            sums: system.sums,
            chain,
        };
        for (index, row) in rows.into_iter().enumerate() {
            plan.add_touches(system, index, row, &rank);
        }
        plan
    }

    fn add_touches(&mut self, system: &System, index: usize, mut row: Row, rank: &[usize]) {
        row.terms.sort_unstable_by_key(|term| rank[term.0]);
        let first = self.touches;
        self.touches += row.terms.len();
        let (mut least, mut most) = (0, 0);
        // Later cells take different numbers, so each further one of a sign has a narrower range.
        let mut taken = [0, 0];
        for (at, &(variable, weight)) in row.terms.iter().enumerate().rev() {
            let from = if at == 0 { index } else { first + at - 1 };
            self.rungs[rank[variable]].touches.push(Touch { from, to: first + at, weight, least, most });
            let (low, high) = if variable == system.sum_variable() {
                (weight.abs() * system.sums.0, weight.abs() * system.sums.1)
            } else {
                let nth = &mut taken[usize::from(weight > 0)];
                let (low, high) = (system.values[*nth], system.values[system.values.len() - 1 - *nth]);
                *nth += usize::from(!system.structure.reuse);
                (low, high + (weight.abs() - 1) * system.top())
            };
            (least, most) = if weight > 0 { (least - high, most - low) } else { (least + low, most + high) };
        }
    }

    /// The free steps after the first and before `goal`: the places where the tree can be cut.
    pub(crate) fn choices(&self, goal: usize) -> impl Iterator<Item = usize> {
        (1..goal).filter(|&depth| self.rungs[depth].pivot.is_none())
    }

    pub(crate) fn allows_sum(&self, sum: i64) -> bool {
        self.congruences.iter().all(|&(weight, constant, modulus)| (weight * sum + constant) % modulus == 0)
    }
}

/// Does every running total of this row stay within 64 bits? A line's always does, by the limits on a puzzle.
fn fits(system: &System, row: &Row) -> bool {
    let size = |&(variable, weight): &(usize, i64)| {
        let most =
            if variable == system.sum_variable() { system.sums.0.abs().max(system.sums.1.abs()) } else { system.top() };
        i128::from(weight).abs() * i128::from(most)
    };
    row.terms.iter().map(size).sum::<i128>() + i128::from(row.constant).abs() < 1 << 62
}

fn congruence(system: &System, row: &Row) -> Option<(i64, i64, i64)> {
    let modulus =
        row.terms.iter().filter(|term| term.0 != system.sum_variable()).fold(0, |modulus, term| modulus.gcd(&term.1));
    (modulus > 1).then(|| (row.weight(system.sum_variable()), row.constant, modulus))
}

/// The filters of the first step, from the steps that it determines.
fn filters(system: &System, steps: &[Rung]) -> Vec<Filter> {
    let (chosen, mut filters) = (steps[0].variable, Vec::new());
    if steps[0].pivot.is_some() || chosen == system.sum_variable() {
        return filters;
    }
    let determined: Vec<(usize, &Row)> =
        steps[1..].iter().take(MAX_FILTERS).map_while(|step| Some((step.variable, step.pivot.as_ref()?))).collect();
    for (at, &(cell, row)) in determined.iter().enumerate().filter(|(_, step)| step.0 != system.sum_variable()) {
        let direct = determined[..at]
            .iter()
            .rev()
            .try_fold(row.clone(), |row, (earlier, its_row)| row.without(*earlier, its_row));
        let Some(row) =
            direct.filter(|row| row.weight(cell).abs() == 1 && row.weight(chosen).abs() == 1 && fits(system, row))
        else {
            continue;
        };
        let sign = -row.weight(cell);
        let rest =
            row.terms.iter().filter(|term| term.0 != cell && term.0 != chosen).map(|term| (term.0, sign * term.1));
        filters.push(Filter { rest: Row::new(rest.collect(), sign * row.constant), slope: sign * row.weight(chosen) });
    }
    filters
}
