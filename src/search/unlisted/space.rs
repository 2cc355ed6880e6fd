//! All the solutions of a puzzle that takes any number, by elimination over integers of any size.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Stopped};

/// Weights by rank, whose terms add up to zero. Rank 0 is the constant, as if a variable that is always 1.
type Relation = BTreeMap<usize, BigInt>;
const ONE: usize = 0;

/// The variables are the cells and then the sum, in the puzzle's units.
#[derive(Clone)]
pub(crate) struct Space {
    ranks: Vec<usize>,
    /// For each rank, the relation that gives it from lower ones, unless it is free.
    pivots: Vec<Option<Relation>>,
}

impl Space {
    /// `None` if there is no solution.
    pub(crate) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Self>, Stopped> {
        let (figure, sum) = (&puzzle.figure, puzzle.clues.len());
        let mut space = Self { ranks: ranks(puzzle), pivots: vec![None; sum + 2] };
        let known_sum = if puzzle.has_shared_sum() { puzzle.given_sum() } else { Some(0) };
        for (variable, value) in puzzle.clues.iter().copied().chain([known_sum]).enumerate() {
            if let Some(value) = value {
                space.add(space.relation([(variable, 1)], -value), control)?;
            }
        }
        for line in 0..figure.lines.len() {
            let terms = figure.terms(line).chain(puzzle.totals[line].is_shared().then_some((sum, -1)));
            let rest = space.add(space.relation(terms, -puzzle.totals[line].number().unwrap_or(0)), control)?;
            if rest == Some(ONE) {
                return Ok(None);
            }
        }
        Ok(Some(space))
    }

    fn relation(&self, terms: impl IntoIterator<Item = (usize, i64)>, constant: i64) -> Relation {
        let ranked = terms.into_iter().map(|(variable, weight)| (self.ranks[variable], weight));
        ranked.chain([(ONE, constant)]).filter(|term| term.1 != 0).map(|(rank, weight)| (rank, weight.into())).collect()
    }

    /// Takes pivots from a relation until its top rank has none, and keeps it as that rank's. Returns the rank.
    fn add(&mut self, mut relation: Relation, control: &Control) -> Result<Option<usize>, Stopped> {
        while let Some((&top, weight)) = relation.last_key_value() {
            control.check()?;
            let Some(pivot) = &self.pivots[top] else {
                let divisor = relation.values().fold(BigInt::ZERO, |divisor, weight| divisor.gcd(weight));
                relation.values_mut().for_each(|weight| *weight /= &divisor);
                self.pivots[top] = (top != ONE).then_some(relation);
                return Ok(Some(top));
            };
            let common = BigRational::new(weight.clone(), pivot[&top].clone());
            if !common.is_integer() {
                relation.values_mut().for_each(|weight| *weight *= common.denom());
            }
            for (&rank, weight) in pivot {
                let own = relation.entry(rank).or_default();
                *own -= weight * common.numer();
                if *own == BigInt::ZERO {
                    relation.remove(&rank);
                }
            }
        }
        Ok(None)
    }

    /// Gives a cell its value in some solution. Returns whether it could have had any other.
    pub(crate) fn choose(&mut self, cell: usize, value: i64, control: &Control) -> Result<bool, Stopped> {
        Ok(self.add(self.relation([(cell, 1)], -value), control)?.is_some())
    }

    /// Do these variables, each counted so often, come to the same in every solution?
    pub(crate) fn fixes(&self, terms: &[(usize, i64)], control: &Control) -> Result<bool, Stopped> {
        Ok(matches!(self.clone().add(self.relation(terms.iter().copied(), 0), control)?, None | Some(ONE)))
    }

    /// Might one of these variables have just one value? It has not if two solutions differ in it.
    pub(crate) fn may_fix(
        &self,
        mut variables: impl Iterator<Item = usize>,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let mut dice = Dice::new(0, 5);
        let (one, other) = (self.by_rank(|| 0, control)?, self.by_rank(|| 1 + dice.below(1 << 20) as i64, control)?);
        Ok(variables.any(|variable| one[self.ranks[variable]] == other[self.ranks[variable]]))
    }

    /// How many cells can be chosen freely before the rest follow.
    pub(crate) fn freedom(&self) -> usize {
        self.pivots[ONE + 1..].iter().filter(|pivot| pivot.is_none()).count()
    }

    /// Each cell's value, when the free variables take these.
    pub(crate) fn point(&self, free: impl FnMut() -> i64, control: &Control) -> Result<Vec<BigRational>, Stopped> {
        let by_rank = self.by_rank(free, control)?;
        Ok(self.ranks[..self.ranks.len() - 1].iter().map(|&rank| by_rank[rank].clone()).collect())
    }

    fn by_rank(&self, mut free: impl FnMut() -> i64, control: &Control) -> Result<Vec<BigRational>, Stopped> {
        let mut by_rank = vec![BigRational::from(BigInt::from(1))];
        for (rank, pivot) in self.pivots.iter().enumerate().skip(ONE + 1) {
            control.check()?;
            by_rank.push(match pivot {
                None => BigInt::from(free()).into(),
                Some(pivot) => {
                    -pivot.range(..rank).map(|(&lower, weight)| &by_rank[lower] * weight).sum::<BigRational>()
                        / &pivot[&rank]
                }
            });
        }
        Ok(by_rank)
    }
}

/// The sum and the cells that are totals rank highest, so that they are worked out and the addends are left free.
fn ranks(puzzle: &Puzzle) -> Vec<usize> {
    let mut is_total = vec![false; puzzle.clues.len() + 1];
    puzzle.totals.iter().filter_map(|total| total.cell()).for_each(|cell| is_total[cell] = true);
    let mut variables: Vec<usize> = (0..puzzle.clues.len()).rev().collect();
    variables.sort_by_key(|&cell| is_total[cell]);
    variables.push(puzzle.clues.len());
    let mut ranks = vec![0; variables.len()];
    for (rank, variable) in (ONE + 1..).zip(variables) {
        ranks[variable] = rank;
    }
    ranks
}
