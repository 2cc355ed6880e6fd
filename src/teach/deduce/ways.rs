//! The ways to fill a few empty cells so that they make a total.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Effect, Position};

/// The most tries that a list of ways may take. Past it, the rule does not apply.
pub(super) const MAX_TRIES: usize = 5000;

/// The most ways that a step lists. Of more, it asks only which numbers are in none.
pub(crate) const MAX_LISTED: usize = 8;
/// The most numbers that a cell is said not to be. Past that, it is said what it can be.
pub(crate) const MAX_RULED_OUT: usize = 10;

/// Empty cells, each with how many times it counts, and what they must make.
pub(crate) struct Equation {
    pub(crate) terms: Vec<(usize, i64)>,
    pub(crate) total: i128,
}

type TakeWay<'a> = dyn FnMut(&[i64]) -> ControlFlow<()> + 'a;

impl Equation {
    /// The equation with the signs of both sides changed.
    pub(crate) fn negated(&self) -> Self {
        Self { terms: self.terms.iter().map(|&(cell, weight)| (cell, -weight)).collect(), total: -self.total }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> {
        self.terms.iter().map(|term| term.0)
    }

    pub(crate) fn is_plain_sum(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    /// The ways, and whether they are in one order only, as they are if the cells can trade numbers.
    pub(crate) fn different_ways(&self, position: &Position<'_>) -> (Vec<Vec<i64>>, bool) {
        let (mut ways, is_unordered) = (self.ways(position), self.is_plain_sum() && can_trade(position, &self.terms));
        ways.retain(|way| !is_unordered || way.is_sorted());
        (ways, is_unordered)
    }

    /// Are there few enough ways to try? The cell with the most candidates could be worked out from the rest.
    pub(crate) fn is_small(&self, position: &Position<'_>) -> bool {
        let sizes = || self.terms.iter().map(|&(cell, _)| position.candidates(cell).len().max(1));
        let tries = sizes().fold(1_usize, usize::saturating_mul) / sizes().max().unwrap_or(1);
        self.terms.len() <= 12 && tries <= MAX_TRIES
    }

    /// Every way, as values in the order of the terms.
    pub(crate) fn ways(&self, position: &Position<'_>) -> Vec<Vec<i64>> {
        let mut ways = Vec::new();
        let _ = self.extend(position, &mut Vec::new(), self.total, &mut |way| {
            ways.push(way.to_vec());
            Continue(())
        });
        ways
    }

    /// Leaves each cell the candidates that are in some way.
    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        if position.puzzle.is_unlisted() {
            return self.solved();
        } else if !self.is_small(position) {
            return None;
        }
        let mut seen: Vec<Vec<bool>> =
            self.terms.iter().map(|&(cell, _)| vec![false; position.candidates(cell).len()]).collect();
        let (mut unseen, mut is_possible) = (seen.iter().map(Vec::len).sum::<usize>(), false);
        let _ = self.extend(position, &mut Vec::new(), self.total, &mut |way| {
            is_possible = true;
            for ((&(cell, _), value), seen) in self.terms.iter().zip(way).zip(&mut seen) {
                let at = position.candidates(cell).partition_point(|candidate| candidate < value);
                unseen -= usize::from(!std::mem::replace(&mut seen[at], true));
            }
            if unseen == 0 { Break(()) } else { Continue(()) }
        });
        if !is_possible {
            return Some(Effect::failure());
        }
        let mut effect = Effect::default();
        for (&(cell, _), seen) in self.terms.iter().zip(seen).filter(|(_, seen)| seen.contains(&false)) {
            effect.narrow(
                position,
                cell,
                position.candidates(cell).iter().zip(seen).filter(|entry| entry.1).map(|entry| *entry.0).collect(),
            );
        }
        effect.if_any()
    }

    /// With no list to try, only a lone cell can be worked out.
    fn solved(&self) -> Option<Effect> {
        match self.terms[..] {
            [] => (self.total != 0).then(Effect::failure),
            [(cell, weight)] if self.total % i128::from(weight) == 0 => {
                Some(Effect::placing(vec![(cell, (self.total / i128::from(weight)).try_into().ok()?)]))
            }
            _ => None,
        }
    }

    fn extend(
        &self,
        position: &Position<'_>,
        way: &mut Vec<i64>,
        left: i128,
        visit: &mut TakeWay<'_>,
    ) -> ControlFlow<()> {
        let [(cell, weight), later @ ..] = &self.terms[way.len()..] else {
            return if left == 0 { visit(way) } else { Continue(()) };
        };
        // Only a stretch of the candidates leaves the later cells a total that they can reach.
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in later {
            let ends = position.candidates(cell).first().zip(position.candidates(cell).last());
            let Some((low, high)) = ends.map(|(&low, &high)| (times(weight, low), times(weight, high))) else {
                return Continue(());
            };
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        let candidates = position.candidates(*cell);
        let (low, high) = if *weight > 0 { (left - most, left - least) } else { (least - left, most - left) };
        let start = candidates.partition_point(|&value| times(weight.abs(), value) < low);
        for &value in candidates[start..].iter().take_while(|&&value| times(weight.abs(), value) <= high) {
            if has_copy(position, way, value) {
                way.push(value);
                self.extend(position, way, left - times(*weight, value), visit)?;
                way.pop();
            }
        }
        Continue(())
    }
}

/// Do some cells count alike, and have the same candidates?
pub(super) fn can_trade(position: &Position<'_>, terms: &[(usize, i64)]) -> bool {
    terms
        .windows(2)
        .all(|pair| pair[0].1 == pair[1].1 && position.candidates(pair[0].0) == position.candidates(pair[1].0))
}

/// What a line's empty cells must make.
pub(crate) fn line_equation(position: &Position<'_>, line: usize) -> Option<Equation> {
    let total = i128::from(position.shortfall(line)?);
    Some(Equation {
        terms: position.empty_in(line).map(|cell| (cell, position.figure().sign(line, cell))).collect(),
        total,
    })
}

/// Every way to fill some cells, whatever they make.
pub(super) fn fillings(position: &Position<'_>, cells: &[usize]) -> Vec<Vec<i64>> {
    cells.iter().fold(vec![Vec::new()], |ways, &cell| {
        let extended = |way: &Vec<i64>| {
            let values = position.candidates(cell).iter().filter(|&&value| has_copy(position, way, value));
            values.map(|&value| [&way[..], &[value]].concat()).collect::<Vec<_>>()
        };
        ways.iter().flat_map(extended).collect()
    })
}

fn has_copy(position: &Position<'_>, way: &[i64], value: i64) -> bool {
    let taken = way.iter().filter(|&&other| other == value).count();
    taken == 0 || taken < position.copies_left(value)
}

pub(crate) fn times(weight: i64, value: i64) -> i128 {
    i128::from(weight) * i128::from(value)
}
