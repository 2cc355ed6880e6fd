//! Stage 2: a plan is a ladder with one rung for each variable, holding all that bounds or determines it by then.
//!
//! A rung is a free choice, or has a pivot: a row in which every other variable is on an earlier rung.

mod beam;
pub(super) mod choose;
mod filter;
mod freedom;
mod sample;
mod touch;

use num_integer::Integer;

use super::model::bounds::Sums;
use super::model::linear::{Echelon, Row};
use super::model::system::System;
use super::symmetry::Chain;
use super::{Control, Stopped};
pub(crate) use filter::{Filter, MAX_FILTERS};
pub(crate) use touch::Touch;

pub(crate) struct Plan {
    pub(crate) rungs: Vec<Rung>,
    /// The running totals before any rung has a value: the rows' constants, and then a zero for each touch.
    pub(crate) totals: Vec<i64>,
    congruences: Vec<Congruence>,
    pub(crate) sums: Sums,
    /// The pivots alone imply every line.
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
    /// The earlier cell that it may not be below, which breaks a symmetry.
    pub(crate) above: Option<usize>,
    /// How many numbers it and the later cells that may not be below it take.
    pub(crate) room: usize,
}

/// A row whose cells' weights share a divisor rules out sums: the rest of it must be a multiple of that too.
struct Congruence {
    sum_weight: i64,
    constant: i64,
    divisor: i64,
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

    /// The echelon must have been reduced in this order.
    pub(crate) fn from_echelon(system: &System, order: &[usize], echelon: &Echelon, chain: Option<Chain>) -> Self {
        debug_assert_eq!(order.len(), system.open.len() + 1, "the open cells and the sum, once each");
        let mut depth_of = vec![0; system.variables()];
        let mut rungs = Vec::new();
        for (depth, &variable) in order.iter().enumerate() {
            depth_of[variable] = depth;
            rungs.push(Rung::new(system, variable, echelon, chain.as_ref()));
        }
        add_up_room(&mut rungs, &depth_of);
        for depth in 0..rungs.len() {
            rungs[depth].filters = filter::of_first(system, &rungs[depth..]);
        }
        let rows = rows_to_watch(system, &rungs, &depth_of);
        let kept_every_pivot = rungs.iter().all(|rung| rung.pivot.is_some() == echelon.pivots[rung.variable].is_some());
        let congruences = rows.iter().filter_map(|row| Congruence::new(system, row)).collect();
        let totals = touch::add_all(system, rows, &depth_of, &mut rungs);
        let is_complete = echelon.is_complete && !echelon.contradictory && kept_every_pivot;
        Self { rungs, totals, congruences, sums: system.sums, is_complete, chain }
    }

    pub(crate) fn order(&self) -> Vec<usize> {
        self.rungs.iter().map(|rung| rung.variable).collect()
    }

    /// The free rungs after the first and before `goal`: the places where the tree can be cut.
    pub(crate) fn choices(&self, goal: usize) -> impl Iterator<Item = usize> {
        (1..goal).filter(|&depth| self.rungs[depth].pivot.is_none())
    }

    pub(crate) fn allows_sum(&self, sum: i64) -> bool {
        self.congruences.iter().all(|row| (row.sum_weight * sum + row.constant) % row.divisor == 0)
    }
}

impl Rung {
    fn new(system: &System, variable: usize, echelon: &Echelon, chain: Option<&Chain>) -> Self {
        let pivot = echelon.pivots[variable].clone().filter(|row| system.fits(row));
        if variable == system.sum_variable() {
            return Self { variable, pivot, ..Self::default() };
        }
        let copies = if system.structure.reuse { 0 } else { system.structure.copies[variable] };
        Self { variable, pivot, copies, above: chain.and_then(|chain| chain.parents[variable]), ..Self::default() }
    }
}

/// From the last rung up, each passes its room on to the one that it must stay above.
fn add_up_room(rungs: &mut [Rung], depth_of: &[usize]) {
    for depth in (0..rungs.len()).rev() {
        rungs[depth].room += rungs[depth].copies as usize;
        if let Some(parent) = rungs[depth].above {
            debug_assert!(depth_of[parent] < depth, "the chain follows the plan's order");
            rungs[depth_of[parent]].room += rungs[depth].room;
        }
    }
}

/// The pivots, and the lines that are not among them. Lines bound cells early, and cover for any pivot left out.
fn rows_to_watch(system: &System, rungs: &[Rung], depth_of: &[usize]) -> Vec<Row> {
    let mut rows: Vec<Row> = rungs.iter().filter_map(|rung| rung.pivot.clone()).collect();
    for line in system.line_rows() {
        let is_pivot = line.terms.iter().any(|&(variable, _)| rungs[depth_of[variable]].pivot.as_ref() == Some(line));
        if !is_pivot {
            rows.push(line.clone());
        }
    }
    rows
}

impl Congruence {
    fn new(system: &System, row: &Row) -> Option<Self> {
        let cells = row.terms.iter().filter(|&&(variable, _)| variable != system.sum_variable());
        let divisor = cells.fold(0, |divisor, (_, weight)| divisor.gcd(weight));
        (divisor > 1).then(|| Self { sum_weight: row.weight(system.sum_variable()), constant: row.constant, divisor })
    }
}
