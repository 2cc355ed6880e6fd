//! Linear equations over the integers, and their elimination.

use num_integer::Integer;

use crate::search::{Control, Dice, Stopped};

/// The prime for arithmetic that only guides the search. Nothing is proved by it.
pub(crate) const PRIME: u64 = 2_147_483_647;

/// Says that its terms, each a variable and its weight, and its constant add up to zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) terms: Vec<(usize, i64)>,
    pub(crate) constant: i64,
}

impl Row {
    /// Gathers the terms of each variable.
    pub(crate) fn new(mut terms: Vec<(usize, i64)>, constant: i64) -> Self {
        terms.sort_unstable();
        let gathered = terms.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        Self { terms: gathered.filter(|&(_, weight)| weight != 0).collect(), constant }
    }

    pub(crate) fn weight(&self, variable: usize) -> i64 {
        self.terms.binary_search_by_key(&variable, |term| term.0).map_or(0, |at| self.terms[at].1)
    }

    /// This row with a variable replaced through another row, or `None` if the weights grow large.
    pub(crate) fn without(&self, variable: usize, other: &Self) -> Option<Self> {
        let (mine, theirs) = (self.weight(variable), other.weight(variable));
        if mine == 0 {
            return Some(self.clone());
        }
        let times = |weight: i64, by: i64| weight.checked_mul(by).filter(|product| product.unsigned_abs() < 1 << 61);
        let terms = self.terms.iter().map(|&(at, weight)| Some((at, times(weight, theirs)?)));
        let terms = terms.chain(other.terms.iter().map(|&(at, weight)| Some((at, times(weight, -mine)?))));
        let constant = times(self.constant, theirs)? - times(other.constant, mine)?;
        Some(Self::new(terms.collect::<Option<_>>()?, constant).in_lowest_terms())
    }

    fn in_lowest_terms(mut self) -> Self {
        let divisor = self.terms.iter().fold(self.constant, |divisor, term| divisor.gcd(&term.1)).max(1);
        self.terms.iter_mut().for_each(|term| term.1 /= divisor);
        self.constant /= divisor;
        self
    }
}

/// Rows reduced so that each ends, in a given order of the variables, with a variable of its own.
///
/// Rows that would overflow or take too long are left out. The search checks every line itself, so that costs only speed.
pub(crate) struct Echelon {
    order: Vec<usize>,
    rank: Vec<usize>,
    /// For each variable, the row that gives it from earlier ones.
    pub(crate) pivots: Vec<Option<Row>>,
    /// Some rows add up to "0 is not 0".
    pub(crate) contradictory: bool,
    /// No row was left out.
    pub(crate) is_complete: bool,
    work_left: u64,
}

impl Echelon {
    pub(crate) fn new(rows: &[Row], order: &[usize], variables: usize, control: &Control) -> Result<Self, Stopped> {
        let mut rank = vec![0; variables];
        for (at, &variable) in order.iter().enumerate() {
            rank[variable] = at;
        }
        let work_left = control.strategy.elimination;
        let mut echelon = Self {
            order: order.to_vec(),
            rank,
            pivots: vec![None; variables],
            contradictory: false,
            is_complete: true,
            work_left,
        };
        // Short rows go first, so that they stay as they are.
        let mut rows: Vec<&Row> = rows.iter().collect();
        rows.sort_by_cached_key(|row| (echelon.last_variable(row).map(|last| echelon.rank[last]), row.terms.len()));
        for (index, row) in rows.into_iter().enumerate() {
            if index % 32 == 31 {
                control.check()?;
            }
            let Some(row) = echelon.reduce(row) else {
                echelon.is_complete = false;
                continue;
            };
            match echelon.last_variable(&row) {
                Some(last) => echelon.pivots[last] = Some(row),
                None => echelon.contradictory |= row.constant != 0,
            }
        }
        Ok(echelon)
    }

    fn last_variable(&self, row: &Row) -> Option<usize> {
        row.terms.iter().map(|term| term.0).max_by_key(|&variable| self.rank[variable])
    }

    /// Takes pivots from a row until its last variable has none.
    pub(crate) fn reduce(&mut self, row: &Row) -> Option<Row> {
        let Some(last) = self.last_variable(row).filter(|&last| self.pivots[last].is_some()) else {
            return Some(row.clone());
        };
        let end = self.rank[last] + 1;
        self.work_left = self.work_left.checked_sub(end as u64)?;
        let mut weights = vec![0_i64; end];
        let mut constant = i128::from(row.constant);
        for &(variable, weight) in &row.terms {
            weights[self.rank[variable]] = weight;
        }
        for at in (0..end).rev() {
            if weights[at] == 0 {
                continue;
            }
            let Some(pivot) = &self.pivots[self.order[at]] else { break };
            let lead = pivot.weight(self.order[at]);
            let divisor = weights[at].gcd(&lead) * lead.signum();
            let (mine, theirs) = (lead / divisor, weights[at] / divisor);
            self.work_left = self.work_left.checked_sub((pivot.terms.len() + if mine == 1 { 0 } else { at }) as u64)?;
            let small = |weight: Option<i64>| weight.filter(|weight| weight.unsigned_abs() < 1 << 40);
            if mine != 1 {
                for weight in &mut weights[..=at] {
                    *weight = small(weight.checked_mul(mine))?;
                }
            }
            for &(variable, weight) in &pivot.terms {
                let target = &mut weights[self.rank[variable]];
                *target = small(target.checked_sub(weight.checked_mul(theirs)?))?;
            }
            constant =
                constant.checked_mul(mine.into())?.checked_sub(i128::from(pivot.constant) * i128::from(theirs))?;
        }
        let terms = self.order.iter().copied().zip(weights).filter(|&(_, weight)| weight != 0).collect();
        Some(Row::new(terms, i64::try_from(constant).ok().filter(|&constant| constant != i64::MIN)?).in_lowest_terms())
    }

    /// How many variables have no row.
    pub(crate) fn freedom(&self) -> usize {
        self.order.iter().filter(|&&variable| self.pivots[variable].is_none()).count()
    }

    /// A random solution modulo [`PRIME`], with the rows' constants or with zeros for them.
    pub(crate) fn sample(&self, with_constants: bool, dice: &mut Dice) -> Vec<u64> {
        let residue = |number: i64| number.rem_euclid(PRIME as i64) as u64;
        let mut values = vec![0; self.pivots.len()];
        for &variable in &self.order {
            values[variable] = match &self.pivots[variable] {
                None => u64::from(dice.bits()) % PRIME,
                Some(row) => {
                    let start = if with_constants { residue(row.constant) } else { 0 };
                    let rest = row
                        .terms
                        .iter()
                        .fold(start, |rest, &(at, weight)| (rest + residue(weight) * values[at]) % PRIME);
                    rest * residue((-row.weight(variable)).extended_gcd(&(PRIME as i64)).x) % PRIME
                }
            };
        }
        values
    }
}
