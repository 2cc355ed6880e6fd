//! Which variables determine which, once some are placed, without an elimination for every order.
//!
//! The solutions of the equations, with their constants left out, form a space. It is held as random points of it,
//! modulo a prime. Placing a variable cuts the space down to where that variable is zero. An unlucky draw costs only
//! speed, since the plan does its own exact elimination.

use crate::search::Dice;
use crate::search::model::linear::{Echelon, PRIME};

/// A set of up to 128 variables.
pub(super) type Set = u128;

/// Each variable's value in random solutions: one more of them than there are free choices left.
#[derive(Clone)]
pub(super) struct Freedom(Vec<Vec<u64>>);

impl Freedom {
    pub(super) fn new(echelon: &Echelon, variables: &[usize]) -> Self {
        let (mut dice, mut points) = (Dice::new(0, 0), Vec::new());
        for _ in 0..=echelon.freedom() {
            let values = echelon.sample(false, &mut dice);
            points.push(variables.iter().map(|&variable| values[variable]).collect());
        }
        Self(points)
    }

    /// The variables that have no freedom at all.
    pub(super) fn fixed(&self) -> Set {
        (0..self.0[0].len()).filter(|&variable| self.0[0][variable] == 0).map(|variable| 1 << variable).sum()
    }

    /// A variable and those that it would determine: the ones whose values are in proportion to its own.
    pub(super) fn determined_by(&self, chosen: usize, placed: Set) -> Set {
        let (first, second) = (&self.0[0], self.0.get(1).unwrap_or(&self.0[0]));
        let mut group = 0;
        for other in (0..first.len()).filter(|other| placed >> other & 1 == 0) {
            if first[other] * second[chosen] % PRIME == first[chosen] * second[other] % PRIME {
                group |= 1 << other;
            }
        }
        group
    }

    /// Of variables that determine each other, two have the same pace if they move step for step, either way.
    pub(super) fn pace(&self, variable: usize) -> u64 {
        self.0[0][variable].min(PRIME - self.0[0][variable])
    }

    /// What is left once a variable is placed. The last point is spent on making it zero in the others.
    pub(super) fn after(&self, chosen: usize) -> Self {
        let (kept, spent) = (self.0.len().max(2) - 1, &self.0[self.0.len() - 1]);
        let mut points = self.0[..kept].to_vec();
        for point in &mut points {
            let at_chosen = point[chosen];
            for (own, other) in point.iter_mut().zip(spent) {
                *own = (*own * spent[chosen] + (PRIME - other) * at_chosen) % PRIME;
            }
        }
        Self(points)
    }
}
