//! The ways to fill a few empty cells so that they make a total.

use std::ops::Range;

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

/// For each term, which of its cell's candidates are in some way, and how many are not.
struct Seen {
    flags: Vec<Vec<bool>>,
    unseen: Vec<usize>,
}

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
        self.list(position, &mut Vec::new(), self.total, &mut ways);
        ways
    }

    /// Leaves each cell the candidates that are in some way.
    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        if position.puzzle.is_unlisted() {
            return self.solved();
        } else if !self.is_small(position) {
            return None;
        }
        let flags: Vec<Vec<bool>> = self.cells().map(|cell| vec![false; position.candidates(cell).len()]).collect();
        let mut seen = Seen { unseen: flags.iter().map(Vec::len).collect(), flags };
        if !self.mark(position, &mut Vec::with_capacity(self.terms.len()), self.total, &mut seen) {
            return Some(Effect::failure());
        }
        let mut effect = Effect::default();
        for (&(cell, _), seen) in self.terms.iter().zip(seen.flags).filter(|(_, seen)| seen.contains(&false)) {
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

    /// Adds every way that starts so.
    fn list(&self, position: &Position<'_>, way: &mut Vec<i64>, left: i128, ways: &mut Vec<Vec<i64>>) {
        let Some(&(cell, weight)) = self.terms.get(way.len()) else {
            return ways.extend((left == 0).then(|| way.clone()));
        };
        for &value in &position.candidates(cell)[self.stretch(position, way.len(), left)] {
            if has_copy(position, way, value) {
                way.push(value);
                self.list(position, way, left - times(weight, value), ways);
                way.pop();
            }
        }
    }

    /// Marks the later cells' candidates in the ways that start so, and says whether there is one.
    fn mark(&self, position: &Position<'_>, way: &mut Vec<i64>, left: i128, seen: &mut Seen) -> bool {
        let (nth, mut is_possible) = (way.len(), false);
        let Some(&(cell, weight)) = self.terms.get(nth) else { return left == 0 };
        for at in self.stretch(position, nth, left) {
            let value = position.candidates(cell)[at];
            if !has_copy(position, way, value) {
                continue;
            }
            way.push(value);
            if nth + 1 == self.terms.len() || self.mark(position, way, left - times(weight, value), seen) {
                is_possible = true;
                seen.unseen[nth] -= usize::from(!std::mem::replace(&mut seen.flags[nth][at], true));
            }
            way.pop();
            if is_possible && seen.unseen[nth..].iter().all(|&unseen| unseen == 0) {
                break;
            }
        }
        is_possible
    }

    /// Which of a term's candidates leave the later cells a total that they can reach.
    fn stretch(&self, position: &Position<'_>, nth: usize, left: i128) -> Range<usize> {
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in &self.terms[nth + 1..] {
            let ends = position.candidates(cell).first().zip(position.candidates(cell).last());
            let Some((low, high)) = ends.map(|(&low, &high)| (times(weight, low), times(weight, high))) else {
                return 0..0;
            };
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        let (cell, weight) = self.terms[nth];
        let (low, high) = if weight > 0 { (left - most, left - least) } else { (least - left, most - left) };
        let candidates = position.candidates(cell);
        let start = candidates.partition_point(|&value| times(weight.abs(), value) < low);
        start..candidates.partition_point(|&value| times(weight.abs(), value) <= high)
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
