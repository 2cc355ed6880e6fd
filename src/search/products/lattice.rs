//! Products with any numbers. The lines are equations for each prime's powers, and modulo 2 for the signs.
//!
//! Powers must be whole, or the number would be a root. So the elimination only adds whole multiples of one column to
//! another, which keeps the whole solutions as they are.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::Zero;

use super::exactly;
use crate::puzzle::product::of_powers;
use crate::puzzle::{Puzzle, Total};
use crate::search::{Control, Solution, Stopped};

/// With more free signs than this, the solutions are not gone through one by one.
const MAX_FREE_SIGNS: usize = 12;
/// No number with a higher power is within the limits.
const MAX_POWER: i64 = 200;

/// Why there is no solution.
pub(in crate::search) enum Obstacle {
    /// The sizes that the lines ask for contradict each other.
    Sizes,
    Signs,
    /// Only roots would do. Perhaps some cell, so many times itself, must make this.
    Root(Option<(usize, i64, BigRational)>),
}

/// The unknowns are the cells and then the product, and the equations are the lines and what is given.
struct Echelon {
    equations: usize,
    /// Each has its weight in each equation, and then in each unknown. Those with pivots come first.
    columns: Vec<Vec<BigInt>>,
    /// The equation of each pivot, in rising order.
    pivots: Vec<usize>,
    is_modulo_two: bool,
}

/// Each equation's unknowns with their weights, and the units of the number that they make.
fn equations(puzzle: &Puzzle) -> Vec<(Vec<(usize, i64)>, i64)> {
    let (one, product) = (puzzle.scale.one(), puzzle.clues.len());
    let known_product = if puzzle.has_shared_sum() { puzzle.given_sum() } else { Some(one) };
    let given = puzzle.clues.iter().copied().chain([known_product]).enumerate();
    let mut equations: Vec<_> = given.filter_map(|(unknown, units)| Some((vec![(unknown, 1)], units?))).collect();
    for (line, total) in puzzle.totals.iter().enumerate() {
        let terms = puzzle.figure.terms(line).chain((*total == Total::Shared).then_some((product, -1)));
        equations.push((terms.collect(), total.number().unwrap_or(one)));
    }
    equations
}

impl Echelon {
    fn new(puzzle: &Puzzle, is_modulo_two: bool, control: &Control) -> Result<Self, Stopped> {
        let rows = equations(puzzle);
        let unknowns = puzzle.clues.len() + 1;
        let mut columns = vec![vec![BigInt::ZERO; rows.len() + unknowns]; unknowns];
        for (row, (terms, _)) in rows.iter().enumerate() {
            terms.iter().for_each(|&(unknown, weight)| columns[unknown][row] = weight.into());
        }
        columns.iter_mut().enumerate().for_each(|(unknown, column)| column[rows.len() + unknown] = 1.into());
        let mut echelon = Self { equations: rows.len(), columns, pivots: Vec::new(), is_modulo_two };
        for row in 0..rows.len() {
            control.check()?;
            echelon.clear(row);
        }
        Ok(echelon)
    }

    /// Euclid's algorithm on the columns with no pivot, until at most one has a weight in this equation.
    fn clear(&mut self, row: usize) {
        let first = self.pivots.len();
        for other in first + 1..self.columns.len() {
            while !self.columns[other][row].is_zero() {
                let (head, tail) = self.columns.split_at_mut(other);
                let times = &head[first][row] / &tail[0][row];
                for (own, taken) in head[first].iter_mut().zip(&tail[0]).filter(|(_, taken)| !taken.is_zero()) {
                    *own -= &times * taken;
                    if self.is_modulo_two {
                        *own %= 2;
                    }
                }
                self.columns.swap(first, other);
            }
        }
        self.pivots.extend(self.columns.get(first).filter(|column| !column[row].is_zero()).map(|_| row));
    }

    /// What may be added to a solution, as a weight for each unknown.
    fn free(&self) -> impl Iterator<Item = &[BigInt]> {
        self.columns[self.pivots.len()..].iter().map(|column| &column[self.equations..])
    }

    /// The unknowns for what the equations must make. They are whole if any are.
    fn solve(&self, wanted: &[i64]) -> Option<Vec<BigRational>> {
        let mut made = vec![BigRational::zero(); self.columns[0].len()];
        for (row, &wanted) in wanted.iter().enumerate() {
            let missing = BigRational::from(BigInt::from(wanted)) - &made[row];
            if let Ok(pivot) = self.pivots.binary_search(&row) {
                let times = missing / &self.columns[pivot][row];
                let weights = made.iter_mut().zip(&self.columns[pivot]).filter(|(_, weight)| !weight.is_zero());
                weights.for_each(|(made, weight)| *made += &times * weight);
            } else if !(missing.is_zero() || (self.is_modulo_two && missing.numer().is_even())) {
                return None;
            }
        }
        Some(made.split_off(self.equations))
    }

    fn fixes(&self, unknown: usize) -> bool {
        self.free().all(|weights| weights[unknown].is_zero())
    }
}

pub(in crate::search) struct Lattice {
    sizes: Echelon,
    /// One solution's powers of each prime, for each unknown.
    powers: BTreeMap<i64, Vec<BigRational>>,
    /// Which of its unknowns are negative, and the sets whose signs can change together.
    negative: Vec<bool>,
    flips: Vec<Vec<bool>>,
}

impl Lattice {
    pub(in crate::search) fn new(puzzle: &Puzzle, control: &Control) -> Result<Result<Self, Obstacle>, Stopped> {
        let made: Vec<i64> = equations(puzzle).into_iter().map(|equation| equation.1).collect();
        let factored: Vec<_> =
            made.iter().map(|&units| puzzle.number(units).powers()).collect::<Option<_>>().ok_or(Stopped::PastLimit)?;
        let sizes = Echelon::new(puzzle, false, control)?;
        let mut powers = BTreeMap::new();
        for &prime in factored.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
            control.check()?;
            let wanted: Vec<i64> = factored.iter().map(|powers| powers.get(&prime).copied().unwrap_or(0)).collect();
            let Some(found) = sizes.solve(&wanted) else { return Ok(Err(Obstacle::Sizes)) };
            powers.insert(prime, found);
        }
        let mut lattice = Self { sizes, powers, negative: vec![false; puzzle.clues.len() + 1], flips: Vec::new() };
        if !lattice.powers.values().flatten().all(BigRational::is_integer) {
            return Ok(Err(Obstacle::Root(puzzle.figure.addend_cells().find_map(|cell| lattice.root_in(cell)))));
        }
        if puzzle.allows_negatives() {
            let signs = Echelon::new(puzzle, true, control)?;
            let wanted: Vec<i64> = made.iter().map(|&units| i64::from(units < 0)).collect();
            let Some(found) = signs.solve(&wanted) else { return Ok(Err(Obstacle::Signs)) };
            lattice.negative = found.iter().map(|sign| sign.numer().is_odd()).collect();
            lattice.flips = signs.free().map(|weights| weights.iter().map(Integer::is_odd).collect()).collect();
        }
        Ok(Ok(lattice))
    }

    pub(super) fn has_free_signs(puzzle: &Puzzle) -> bool {
        Echelon::new(puzzle, true, &Control::default()).is_ok_and(|signs| signs.free().next().is_some())
    }

    /// A cell's size, to this power, unless that is past all limits.
    fn size(&self, cell: usize, times: &BigInt) -> Option<BigRational> {
        let power = |(&prime, powers): (&i64, &Vec<BigRational>)| {
            let power = i64::try_from((&powers[cell] * times).to_integer()).ok()?;
            (power.abs() <= MAX_POWER).then_some((prime, power))
        };
        self.powers.iter().map(power).collect::<Option<Vec<_>>>().map(of_powers)
    }

    fn root_in(&self, cell: usize) -> Option<(usize, i64, BigRational)> {
        let times = self.powers.values().fold(BigInt::from(1), |times, powers| times.lcm(powers[cell].denom()));
        let often = i64::try_from(&times).ok().filter(|&often| often > 1 && self.fixes_size(cell))?;
        Some((cell, often, self.size(cell, &times)?))
    }

    /// How many cells can be chosen freely. With 0, the solutions differ at most in signs.
    pub(in crate::search) fn freedom(&self) -> usize {
        self.sizes.free().count()
    }

    pub(in crate::search) fn is_unique(&self) -> bool {
        self.freedom() == 0 && self.flips.is_empty()
    }

    pub(super) fn fixes_size(&self, cell: usize) -> bool {
        self.sizes.fixes(cell)
    }

    pub(super) fn fixes_sign(&self, cell: usize) -> bool {
        self.flips.iter().all(|flip| !flip[cell])
    }

    pub(super) fn count(&self) -> Result<u64, Stopped> {
        match self.freedom() {
            0 if self.flips.len() <= MAX_FREE_SIGNS => Ok(1 << self.flips.len()),
            0 => Err(Stopped::Effort),
            _ => Err(Stopped::Infinite),
        }
    }

    /// Each bit of `nth` changes one set of signs.
    pub(super) fn solution(&self, puzzle: &Puzzle, nth: u64) -> Result<Solution, Stopped> {
        let flips: Vec<&Vec<bool>> =
            self.flips.iter().zip(0..64).filter(|(_, bit)| nth >> bit & 1 == 1).map(|(flip, _)| flip).collect();
        self.flipped(puzzle, &flips)
    }

    pub(super) fn with_each_sign(&self, puzzle: &Puzzle, cell: usize) -> Result<[Solution; 2], Stopped> {
        let flip = self.flips.iter().find(|flip| flip[cell]);
        Ok([self.flipped(puzzle, &[])?, self.flipped(puzzle, flip.as_slice())?])
    }

    fn flipped(&self, puzzle: &Puzzle, flips: &[&Vec<bool>]) -> Result<Solution, Stopped> {
        let value = |cell: usize| {
            let size = self.size(cell, &1.into())?;
            let is_negative = flips.iter().fold(self.negative[cell], |is_negative, flip| is_negative != flip[cell]);
            Some(if is_negative { -size } else { size })
        };
        let values: Option<Vec<BigRational>> = (0..puzzle.clues.len()).map(value).collect();
        values.and_then(|values| exactly(puzzle, &values)).ok_or(Stopped::PastLimit)
    }
}
