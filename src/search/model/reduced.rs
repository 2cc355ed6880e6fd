//! A system after one elimination, which may already show that it has no solution.

use std::collections::HashMap;

use super::greedy;
use super::linear::{Echelon, Row};
use super::parity::Parity;
use super::structure::Structure;
use super::system::System;
use crate::search::{Control, Dice, Stopped};

pub(crate) struct Reduced {
    pub(crate) system: System,
    /// The greedy order with the sum first, and the equations reduced in it.
    pub(crate) greedy: Vec<usize>,
    pub(crate) echelon: Echelon,
}

impl Reduced {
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
            || (system.sums.0 == system.sums.1
                && Parity::against(&system.structure, system.real_sum(system.sums.0)).is_some())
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
}
