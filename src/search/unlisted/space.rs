//! All the solutions of a puzzle that takes any number, by elimination over integers of any size.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use crate::puzzle::{Linear, Puzzle, Variable, whole};
use crate::search::{Control, Dice, Stopped};

/// Weights by rank, whose terms add up to zero. Rank 0 is the constant, as if a variable that is always 1.
type Relation = BTreeMap<usize, BigInt>;
const ONE: usize = 0;

/// The variables are the cells, then the sum, and then the letters, in the puzzle's units.
#[derive(Clone)]
pub(crate) struct Space {
    variables: Vec<Variable>,
    ranks: Vec<usize>,
    /// For each rank, the relation that gives it from lower ones, unless it is free.
    pivots: Vec<Option<Relation>>,
}

impl Space {
    /// `None` if there is no solution.
    pub(crate) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Self>, Stopped> {
        Self::ranked(puzzle, &usual_order(puzzle), control)
    }

    /// Each variable is worked out from those before it in this order, if it can be.
    pub(crate) fn ranked(puzzle: &Puzzle, order: &[Variable], control: &Control) -> Result<Option<Self>, Stopped> {
        let (figure, sum) = (&puzzle.figure, puzzle.clues.len());
        let letters = figure.all_letters().into_iter().map(Variable::Letter);
        let variables: Vec<Variable> = (0..sum).map(Variable::Cell).chain([Variable::Sum]).chain(letters).collect();
        let rank_of: BTreeMap<Variable, usize> = order.iter().copied().zip(ONE + 1..).collect();
        let ranks = variables.iter().map(|variable| rank_of[variable]).collect();
        let mut space = Self { variables, ranks, pivots: vec![None; order.len() + 1] };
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
        for linear in figure.relations() {
            let constant = (ONE, &linear.constant * BigInt::from(puzzle.scale.one()));
            let terms: Vec<_> = linear
                .terms()
                .map(|(variable, weight)| (rank_of[variable], weight.clone()))
                .chain([constant])
                .collect();
            let common = terms.iter().fold(BigInt::from(1), |common, term| common.lcm(term.1.denom()));
            let cleared = terms.into_iter().map(|(rank, weight)| (rank, (weight * &common).to_integer()));
            if space.add(cleared.filter(|term| term.1 != BigInt::ZERO).collect(), control)? == Some(ONE) {
                return Ok(None);
            }
        }
        Ok(Some(space))
    }

    /// Demands that all the cells together make this. Returns whether they can.
    pub(crate) fn with_total(&mut self, cells: usize, total: i64, control: &Control) -> Result<bool, Stopped> {
        Ok(self.add(self.relation((0..cells).map(|cell| (cell, 1)), -total), control)? != Some(ONE))
    }

    fn by_ranks(&self) -> BTreeMap<usize, Variable> {
        self.ranks.iter().copied().zip(self.variables.iter().copied()).collect()
    }

    /// The relations that elimination left, each of which comes to 0 in the puzzle's units.
    pub(crate) fn relations(&self) -> Vec<Linear> {
        let variables = self.by_ranks();
        let as_linear = |relation: &Relation| {
            let mut linear = Linear::zero();
            for (rank, weight) in relation {
                let term = variables.get(rank).map_or(Linear::number(whole(1)), |&variable| Linear::of(variable));
                linear.add(&term, &weight.clone().into());
            }
            linear
        };
        self.pivots.iter().flatten().map(as_linear).collect()
    }

    /// Every variable in terms of the free ones. `one` is the units in 1.
    pub(crate) fn general(&self, one: i64, control: &Control) -> Result<BTreeMap<Variable, Linear>, Stopped> {
        let mut by_rank = vec![Linear::number(whole(one).recip())];
        let mut general = BTreeMap::new();
        for (rank, variable) in self.by_ranks() {
            control.check()?;
            let mut value = Linear::of(variable);
            if let Some(pivot) = &self.pivots[rank] {
                value = Linear::zero();
                for (&lower, weight) in pivot.range(..rank) {
                    value.add(&by_rank[lower], &BigRational::new(-weight, pivot[&rank].clone()));
                }
            }
            general.insert(variable, value.clone());
            by_rank.push(value);
        }
        Ok(general)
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
        let cells = self.variables.iter().take_while(|variable| variable.cell().is_some());
        Ok(cells.zip(&self.ranks).map(|(_, &rank)| by_rank[rank].clone()).collect())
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

/// The letters come first, so that they stay free. Then come the addends, and the totals and the sum are worked out.
fn usual_order(puzzle: &Puzzle) -> Vec<Variable> {
    let mut is_total = vec![false; puzzle.clues.len()];
    puzzle.totals.iter().filter_map(|total| total.cell()).for_each(|cell| is_total[cell] = true);
    let mut cells: Vec<usize> = (0..puzzle.clues.len()).rev().collect();
    cells.sort_by_key(|&cell| is_total[cell]);
    let letters = puzzle.figure.all_letters().into_iter().map(Variable::Letter);
    letters.chain(cells.into_iter().map(Variable::Cell)).chain([Variable::Sum]).collect()
}
