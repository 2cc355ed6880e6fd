//! From a structure to a plan, by way of what the equations prove on their own.

use std::collections::HashMap;
use std::sync::Arc;

use crate::search::exact::walker::{Start, Walker};
use crate::search::model::greedy;
use crate::search::model::linear::{Echelon, Row};
use crate::search::model::structure::Structure;
use crate::search::model::system::System;
use crate::search::plan::Plan;
use crate::search::plan::beam;
use crate::search::plan::sample;
use crate::search::symmetry::{Chain, Graph};
use crate::search::{Control, Dice, Stopped};

const BEAM_WIDTH: usize = 12;
/// One more plan is worth a look for each so many steps that the first seems to need.
const STEPS_PER_PLAN: f64 = 1e7;
const MAX_PLANS: usize = 32;
const MAX_OPENING: usize = 4;
/// With more open cells, a count is either instant or hopeless in any order.
const MAX_SAMPLED: usize = 64;

pub(crate) struct Planner {
    pub(crate) system: System,
    /// The greedy order with the sum first, and the equations reduced in it.
    greedy: Vec<usize>,
    echelon: Echelon,
}

impl Planner {
    pub(crate) fn new(structure: Structure, control: &Control) -> Result<Self, Stopped> {
        let mut system = System::new(structure);
        let greedy = greedy::greedy(&system);
        let echelon = Echelon::new(&system.rows, &greedy, system.variables(), control)?;
        if let Some(row) = &echelon.pivots[system.sum_variable()] {
            let sum = -row.constant / row.weight(system.sum_variable());
            system.sums = (system.sums.0.max(sum), system.sums.1.min(sum));
        }
        Ok(Self { system, greedy, echelon })
    }

    /// Is it plain from the equations that there is no solution?
    pub(crate) fn is_hopeless(&mut self) -> bool {
        let system = &self.system;
        let is_fraction = |row: &Row| row.constant % row.weight(system.sum_variable()) != 0;
        self.echelon.contradictory
            || system.sums.0 > system.sums.1
            || self.echelon.pivots[system.sum_variable()].as_ref().is_some_and(is_fraction)
            || self.equal_cells().is_some()
    }

    /// Two cells that the equations make equal, though no number may be repeated.
    pub(crate) fn equal_cells(&mut self) -> Option<[usize; 2]> {
        if self.system.structure.has_repeats() {
            return None;
        }
        // Cells that are equal in a random solution of the equations are suspects; exact elimination is the proof.
        let sample = self.echelon.sample(true, &mut Dice::new(0, 0));
        let mut holders = HashMap::new();
        self.system.open.iter().find_map(|&cell| {
            let earlier = holders.insert(sample[cell], cell)?;
            let difference = self.echelon.reduce(&Row::new(vec![(earlier, 1), (cell, -1)], 0))?;
            (difference == Row::default()).then_some([earlier, cell])
        })
    }

    /// A plan that costs next to nothing, for the many puzzles that need no better.
    pub(crate) fn quick(&self, control: &Control) -> Result<Arc<Plan>, Stopped> {
        if self.system.has_few_sums() {
            return Ok(Arc::new(Plan::from_echelon(&self.system, &self.greedy, &self.echelon, None)));
        }
        Plan::new(&self.system, &self.plain_order(), None, control).map(Arc::new)
    }

    /// A plan in a well-chosen order, which visits every solution or, `up_to_symmetry`, few of each kind.
    pub(crate) fn thorough(&self, up_to_symmetry: bool, control: &Control) -> Result<Arc<Plan>, Stopped> {
        let order = self.orders(BEAM_WIDTH, control)?.into_iter().next();
        self.plan(&order.unwrap_or_else(|| self.plain_order()), up_to_symmetry, control)
    }

    /// A plan for walking the whole tree up to symmetry, and about how many steps that takes.
    /// The more they are, the more plans are tried.
    pub(crate) fn for_counting(&self, control: &Control) -> Result<(Arc<Plan>, f64), Stopped> {
        let walker = |plan| Walker::new(&self.system, plan, Start::Lowest, control);
        let first = self.thorough(true, control)?;
        if self.system.open.len() > MAX_SAMPLED {
            return Ok((first, f64::INFINITY));
        }
        let steps = sample::rough_steps(&mut walker(first.clone()), control)?;
        let worth = ((steps / STEPS_PER_PLAN) as usize).min(MAX_PLANS);
        if worth < 2 {
            return Ok((first, steps));
        }
        let lightest = |orders: Vec<Vec<usize>>, known: Arc<Plan>| {
            let plans = orders.iter().map(|order| self.plan(order, true, control)).chain([Ok(known.clone())]);
            let walkers = plans.map(|plan| plan.map(walker)).collect::<Result<_, _>>()?;
            Ok(sample::lightest(walkers, control)?.map_or(known, |walker| walker.plan().clone()))
        };
        let best = lightest(self.orders(worth.max(BEAM_WIDTH), control)?.into_iter().take(worth).collect(), first)?;
        Ok((lightest(other_openings(&best), best)?, steps))
    }

    fn orders(&self, width: usize, control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
        if control.strategy.beam { beam::orders(&self.system, &self.echelon, width, control) } else { Ok(Vec::new()) }
    }

    fn plan(&self, order: &[usize], up_to_symmetry: bool, control: &Control) -> Result<Arc<Plan>, Stopped> {
        let chain = up_to_symmetry.then(|| self.chain(order, control)).transpose()?;
        Plan::new(&self.system, order, chain, control).map(Arc::new)
    }

    fn plain_order(&self) -> Vec<usize> {
        if self.system.has_few_sums() {
            self.greedy.clone()
        } else {
            greedy::with_late_sum(&self.system, self.greedy.clone())
        }
    }

    fn chain(&self, order: &[usize], control: &Control) -> Result<Chain, Stopped> {
        let structure = &self.system.structure;
        let colours: Vec<_> = structure.clues.iter().zip(&structure.copies).collect();
        let base: Vec<usize> =
            order.iter().copied().filter(|&variable| variable != self.system.sum_variable()).collect();
        Chain::new(&Graph::new(colours.len(), &structure.lines), &colours, &base, control)
    }
}

/// A plan's order with its first few cells rearranged. That leaves the equations alike, but decides which cells
/// break the symmetries.
fn other_openings(plan: &Plan) -> Vec<Vec<usize>> {
    let order: Vec<usize> = plan.rungs.iter().map(|step| step.variable).collect();
    let start = plan.choices(order.len()).next().unwrap_or(order.len());
    let free = plan.rungs[start..].iter().take_while(|step| step.pivot.is_none()).count();
    let length = (free + 1).min(MAX_OPENING).min(order.len() - start);
    let rearranged = |(first, second): (usize, usize)| {
        let mut order = order.clone();
        order[start..=start + first].rotate_right(1);
        order[start + 1..=start + second].rotate_right(1);
        order
    };
    (0..length).flat_map(|first| (1..length).map(move |second| (first, second))).skip(1).map(rearranged).collect()
}
