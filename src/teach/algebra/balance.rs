//! Solving one equation by doing the same to both sides.

use num_rational::BigRational;
use num_traits::{One, Zero};

use crate::puzzle::{Linear, Sides, Variable};

pub(super) enum Operation {
    Take(Linear),
    Divide(BigRational),
}

/// Each operation, with the equation that it leaves. The last has the unknown alone on the left.
pub(super) fn operations(sides: &Sides, unknown: Variable) -> Vec<(Operation, Sides)> {
    let mut sides = sides.clone();
    if sides[0].weight(&unknown) < sides[1].weight(&unknown) {
        sides.reverse();
    }
    let term = |side: &Linear| Linear::of(unknown).times(&side.weight(&unknown));
    let mut done = Vec::new();
    for taken in [term(&sides[1]), sides[0].clone().minus(&term(&sides[0]))] {
        if !taken.is_zero() {
            sides = sides.map(|side| side.minus(&taken));
            done.push((Operation::Take(taken), sides.clone()));
        }
    }
    let weight = sides[0].weight(&unknown);
    if !weight.is_one() && !weight.is_zero() {
        done.push((Operation::Divide(weight.clone()), sides.map(|side| side.times(&weight.recip()))));
    }
    done
}
