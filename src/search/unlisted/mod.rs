//! Puzzles whose numbers are not listed. They have no solution, one or infinitely many, and elimination decides which.

pub(super) mod floor;
mod letters;
mod space;

use num_bigint::BigInt;
use num_rational::{BigRational, Ratio};

use super::find::find_seeded;
use super::{Control, Dice, Solution, Stopped, products};
use crate::puzzle::{Number, Puzzle, Sum};
pub(crate) use letters::{General, in_letters};
pub(crate) use space::Space;

/// The steps spent on each list of numbers, and more for each cell, in the hope of a solution that looks like a textbook's.
const EFFORT_PER_LIST: u64 = 100_000;
const EFFORT_PER_CELL: u64 = 500;
/// The lists that are tried run from 1 to the number of cells, and then to these multiples of what the clues suggest.
const LIST_SIZES: [i64; 3] = [1, 3, 20];
const LONGEST_LIST: i64 = 50_000;
/// Failing that, this many cells' worth of random solutions are tried.
const CELLS_DRAWN: usize = 4000;

/// How many cells of a puzzle that takes any number can be chosen freely, or `None` if it has no solution.
///
/// With 0 it has exactly one, or where lines multiply perhaps a few that differ in signs. A list of numbers, if the puzzle has one, is left out of account.
pub(crate) fn free_cells(puzzle: &Puzzle, control: &Control) -> Result<Option<usize>, Stopped> {
    if puzzle.times {
        return Ok(products::Lattice::new(puzzle, control)?.ok().map(|lattice| lattice.freedom()));
    }
    Ok(Space::new(puzzle, control)?.map(|space| space.freedom()))
}

/// All its solutions. It fails if it has infinitely many.
pub(super) fn all(puzzle: &Puzzle, control: &Control) -> Result<Vec<Solution>, Stopped> {
    match free_cells(puzzle, control)? {
        Some(1..) => Err(Stopped::Infinite),
        _ if puzzle.times => products::all(puzzle, control),
        _ => Ok(solution(puzzle, None, control)?.into_iter().collect()),
    }
}

/// The one solution, or of infinitely many one whose numbers are whole, positive and different, as far as may be.
pub(super) fn solution(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    let Some(space) = Space::new(puzzle, control)? else { return Ok(None) };
    if space.freedom() == 0 {
        return exactly(puzzle, &space.point(|| 0, control)?).ok_or(Stopped::PastLimit).map(Some);
    } else if matches!(puzzle.sum, Sum::Min | Sum::Max) {
        return Err(Stopped::Infinite);
    }
    // The wish for a natural solution must not cost the answer.
    let plain = exactly(puzzle, &space.point(|| 0, control)?);
    if plain.is_some() && General::of(puzzle, control)?.is_some_and(|general| general.has_free_letters()) {
        // It is answered in letters, so nobody sees these numbers.
        return Ok(plain);
    }
    match natural(puzzle, &space, seed, control) {
        Ok(natural) => natural.into_iter().chain(plain).min_by_key(blemishes).ok_or(Stopped::PastLimit).map(Some),
        Err(Stopped::TimeLimit) => plain.ok_or(Stopped::TimeLimit).map(Some),
        Err(stopped) => Err(stopped),
    }
}

fn natural(puzzle: &Puzzle, space: &Space, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    let bounded = control.with_effort(EFFORT_PER_LIST + EFFORT_PER_CELL * puzzle.clues.len() as u64);
    for listed in lists(puzzle).filter(|_| !puzzle.figure.has_equations()) {
        match find_seeded(&listed, seed, &bounded) {
            Ok(None) | Err(Stopped::Effort) => {}
            found => return found,
        }
    }
    drawn(puzzle, space, seed.unwrap_or(0), control)
}

/// About how large the numbers of a natural solution are, in units.
fn natural_size(puzzle: &Puzzle) -> i64 {
    let totals = puzzle.totals.iter().filter_map(|total| total.number()).chain(puzzle.given_sum());
    let largest = puzzle.clues.iter().flatten().copied().chain(totals).map(i64::abs).max().unwrap_or(0);
    largest.max(puzzle.scale.one().saturating_mul(puzzle.clues.len() as i64))
}

/// The puzzle on ever longer lists of whole numbers, and then of its own units, each with the clues added.
fn lists(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let (one, cells, size) = (puzzle.scale.one(), puzzle.clues.len() as i64, natural_size(puzzle));
    let steps = [one].into_iter().chain((one > 1).then_some(1));
    let lengths =
        move |step: i64| [cells].into_iter().chain(LIST_SIZES.map(|times| (size / step).saturating_mul(times) + cells));
    let kinds = steps.flat_map(move |step| lengths(step).map(move |length| (step, length)));
    kinds.filter(|&(step, length)| length <= LONGEST_LIST && step < i64::from(i32::MAX)).map(|(step, length)| {
        let mut numbers: Vec<i64> = puzzle.clues.iter().flatten().copied().collect();
        numbers.sort_unstable();
        let others: Vec<i64> =
            (1..=length).map(|nth| nth * step).filter(|number| numbers.binary_search(number).is_err()).collect();
        numbers.extend(others);
        numbers.sort_unstable();
        Puzzle { numbers: numbers.into(), ..puzzle.clone() }
    })
}

/// The best of some solutions whose free cells are drawn at random.
fn drawn(puzzle: &Puzzle, space: &Space, seed: u64, control: &Control) -> Result<Option<Solution>, Stopped> {
    let (mut dice, one) = (Dice::new(seed, 4), puzzle.scale.one());
    let widest = (natural_size(puzzle) / one).clamp(1, 1 << 20) as usize;
    let mut found = Vec::new();
    for attempt in 0..CELLS_DRAWN.div_ceil(puzzle.clues.len()) {
        let range = ((4 * widest) >> (attempt % 6)).max(1);
        found.extend(exactly(puzzle, &space.point(|| one.saturating_mul(1 + dice.below(range) as i64), control)?));
    }
    Ok(found.into_iter().min_by_key(blemishes))
}

/// How many values are not whole, how many are not positive, and how many are repeats.
fn blemishes(solution: &Solution) -> [usize; 3] {
    let (mut units, one) = (solution.units.clone(), solution.scale.one());
    units.sort_unstable();
    let repeats = units.windows(2).filter(|pair| pair[0] == pair[1]).count();
    [units.iter().filter(|&value| value % one != 0).count(), units.partition_point(|&value| value <= 0), repeats]
}

/// Values in the puzzle's units as a solution, unless they are past the limits.
fn exactly(puzzle: &Puzzle, values: &[BigRational]) -> Option<Solution> {
    let mut numbers = Vec::new();
    for value in values {
        let value = value / BigInt::from(puzzle.scale.one());
        let value = Ratio::new_raw(value.numer().try_into().ok()?, value.denom().try_into().ok()?);
        numbers.push(Number::within_limits(value, puzzle.scale.notation.fit_for(*value.denom()))?);
    }
    let puzzle = puzzle.rescaled(puzzle.scale.covering(numbers.iter().copied()).ok()?)?;
    let units = numbers.into_iter().map(|number| puzzle.scale.exact_units(number)).collect::<Option<_>>()?;
    Some(Solution::new(&puzzle, units))
}
