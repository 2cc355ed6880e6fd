//! Lines that multiply, on the one search. Products are equal just when each prime's powers add up alike.
//!
//! With a list, that makes one puzzle of sums, in `logs`. With any numbers it is elimination, in `lattice`.
//! Nothing else in the search knows of products, and nothing outside it sees a logarithm.

mod lattice;
mod logs;
mod reasons;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use num_rational::BigRational;

use super::find::{find_seeded, find_where};
use super::{Control, Reach, Solution, Stopped};
use crate::puzzle::product::of_powers;
use crate::puzzle::{Number, Puzzle, Sum};
pub(super) use lattice::Lattice;
pub(super) use logs::Logs;
pub(super) use reasons::reason;

/// The steps spent on each list of divisors, in the hope of a solution that looks like a textbook's.
const EFFORT: u64 = 100_000;
/// The lists that are tried are the divisors of what is given, times each of these.
const MULTIPLES: [i64; 4] = [1, 6, 360, 5040];
const MAX_DIVISORS: usize = 200;

pub(super) fn solution(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    if !puzzle.takes_any_number() {
        let any_product = puzzle.with(puzzle.clues.clone(), puzzle.given_sum().map_or(Sum::Any, Sum::Given));
        let Some(logs) = Logs::new(&any_product) else { return Ok(None) };
        let Some(found) = find_seeded(&logs.sums, seed, control)? else { return Ok(None) };
        let found = logs.solution(puzzle, &found);
        return if puzzle.sum == any_product.sum {
            Ok(Some(found))
        } else {
            extreme(puzzle, found, seed, control).map(Some)
        };
    }
    let Ok(lattice) = Lattice::new(puzzle, control)? else { return Ok(None) };
    if lattice.freedom() > 0
        && let Some(natural) = natural(puzzle, seed, control)?
    {
        return Ok(Some(natural));
    }
    lattice.solution(puzzle, seed.unwrap_or(0)).map(Some)
}

/// Every solution of a puzzle that takes any number. They differ only in signs, or there is no end to them.
pub(super) fn all(puzzle: &Puzzle, control: &Control) -> Result<Vec<Solution>, Stopped> {
    let Ok(lattice) = Lattice::new(puzzle, control)? else { return Ok(Vec::new()) };
    (0..lattice.count()?).map(|nth| lattice.solution(puzzle, nth)).collect()
}

/// One in whole numbers that all differ, or else in whole numbers, if that is quickly found.
fn natural(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> Result<Option<Solution>, Stopped> {
    for (reuse, multiple) in [false, true].into_iter().flat_map(|reuse| MULTIPLES.map(|multiple| (reuse, multiple))) {
        let Some(listed) = with_divisors(puzzle, multiple, reuse) else { continue };
        match solution(&listed, seed, &control.with_effort(EFFORT)) {
            Ok(None) | Err(Stopped::Effort) => {}
            Err(Stopped::TimeLimit) => break,
            found => return found,
        }
    }
    Ok(None)
}

fn with_divisors(puzzle: &Puzzle, multiple: i64, reuse: bool) -> Option<Puzzle> {
    let mut most = Number::from(1).powers()?;
    for units in puzzle.given() {
        for (prime, power) in puzzle.number(units).powers()? {
            most.insert(prime, power.max(most.get(&prime).copied().unwrap_or(0)));
        }
    }
    let whole = puzzle.units_of(&(of_powers(most) * Number::from(multiple).exact()))?;
    let mut numbers = divisors(puzzle.number(whole), MAX_DIVISORS)?;
    let clues: Vec<Number> = puzzle.clues().into_iter().flatten().collect();
    numbers.retain(|number| !clues.contains(number));
    numbers.extend(clues);
    let listed = crate::puzzle::Spec::from(puzzle).with_numbers(numbers).reuse(reuse).build().ok()?;
    (listed.numbers.len() >= listed.clues.len() || reuse).then_some(listed).filter(|listed| !listed.is_unlisted())
}

/// The divisors of a whole number, unless there are more than so many.
pub(super) fn divisors(whole: Number, most: usize) -> Option<Vec<Number>> {
    let mut all = vec![1_i64];
    for (prime, power) in whole.powers()? {
        all = all.iter().flat_map(|divisor| (0..=power as u32).map(move |power| divisor * prime.pow(power))).collect();
        (all.len() <= most).then_some(())?;
    }
    Some(all.into_iter().map(Number::from).collect())
}

/// Logarithms keep no order, so the products that a line can have are tried from the wanted end.
fn extreme(puzzle: &Puzzle, known: Solution, seed: Option<u64>, control: &Control) -> Result<Solution, Stopped> {
    let sign = if puzzle.sum == Sum::Min { 1 } else { -1 };
    let mut best = known;
    if puzzle.lists_only_addends() {
        find_where(&puzzle.with(puzzle.clues.clone(), Sum::Any), control, |other| {
            if sign * other.sum_units < sign * best.sum_units {
                best = other.clone();
            }
            false
        })?;
        return Ok(best);
    }
    let mut numbers = puzzle.numbers.to_vec();
    numbers.sort_by_key(|number| sign * number);
    let length = puzzle.figure.sharing().map(|line| puzzle.lines()[line].len()).min().unwrap_or(1);
    let apart = usize::from(!puzzle.reuse);
    let ranked = |places: Vec<usize>| {
        let product = puzzle.units_of(&puzzle.product(places.iter().map(|&place| numbers[place])));
        Reverse((sign * product.unwrap_or_else(|| unreachable!("the scale covers every product")), places))
    };
    let mut waiting = BinaryHeap::from([ranked((0..length).map(|nth| nth * apart).collect())]);
    let mut last = None;
    while let Some(Reverse((rank, places))) = waiting.pop().filter(|next| next.0.0 < sign * best.sum_units) {
        control.check()?;
        if last.replace(rank) != Some(rank)
            && let Some(found) = solution(&puzzle.with(puzzle.clues.clone(), Sum::Given(sign * rank)), seed, control)?
        {
            return Ok(found);
        }
        // Each set comes from just one other: that with its first moved number one place back.
        let moved = (0..length).find(|&nth| places[nth] > nth * apart).unwrap_or(length - 1);
        for nth in 0..=moved {
            let mut next = places.clone();
            next[nth] += 1;
            if next[nth] < places.get(nth + 1).map_or(numbers.len(), |later| later + 1 - apart) {
                waiting.push(ranked(next));
            }
        }
    }
    Ok(best)
}

/// What one cell can be. `None` if it has infinitely many values.
pub(super) fn reach(
    puzzle: &Puzzle,
    known: &Solution,
    cell: usize,
    control: &Control,
) -> Result<Option<Reach>, Stopped> {
    let mut examples = vec![known.clone()];
    let value = |solution: &Solution| solution.values()[cell];
    if puzzle.takes_any_number() {
        let Ok(lattice) = Lattice::new(puzzle, control)? else { return Ok(None) };
        if !lattice.fixes_size(cell) {
            return Ok(None);
        }
        examples.extend(lattice.with_each_sign(puzzle, cell)?);
    } else if puzzle.lists_only_addends() && puzzle.figure.is_total(cell) {
        let mut seen = BTreeSet::new();
        find_where(puzzle, control, |solution| {
            examples.extend(seen.insert(solution.units[cell]).then(|| solution.clone()));
            false
        })?;
    } else if puzzle.clues[cell].is_none() {
        let mut tried = puzzle.clone();
        for &number in puzzle.numbers.iter().chain(puzzle.addends.iter()) {
            tried.clues[cell] = Some(number);
            examples.extend(solution(&tried, None, control)?);
        }
    }
    examples.sort_by_key(value);
    examples.dedup_by_key(|solution| value(solution));
    let [least, greatest] = [0, examples.len() - 1].map(|at| (value(&examples[at]), examples[at].clone()));
    let values = (examples.len() <= Reach::MAX_VALUES).then(|| examples.iter().map(value).collect());
    Ok(Some(Reach { least, greatest, values }))
}

/// Is it proved that every solution has this value in this cell?
pub(crate) fn is_forced(puzzle: &Puzzle, cell: usize, value: i64, control: &Control) -> Result<bool, Stopped> {
    if puzzle.takes_any_number() {
        let lattice = Lattice::new(puzzle, control)?;
        return Ok(lattice.is_ok_and(|lattice| lattice.fixes_size(cell) && lattice.fixes_sign(cell)));
    }
    match find_where(puzzle, &control.with_effort(EFFORT), |other| other.units[cell] != value) {
        Err(Stopped::Effort) => Ok(false),
        other => Ok(other?.is_none()),
    }
}

/// Would it have further solutions if negative numbers were allowed, as they are not? Its rule must then say so.
pub(crate) fn needs_positives(puzzle: &Puzzle) -> bool {
    puzzle.times && puzzle.takes_any_number() && !puzzle.allows_negatives() && Lattice::has_free_signs(puzzle)
}

/// Exact values as a solution, on a scale that covers them and their product.
fn exactly(puzzle: &Puzzle, values: &[BigRational]) -> Option<Solution> {
    let product =
        puzzle.figure.sharing().next().map(|line| puzzle.lines()[line].iter().map(|&cell| &values[cell]).product());
    let numbers: Vec<Number> =
        values.iter().chain(&product).map(|value| puzzle.scale.number_of(value)).collect::<Option<_>>()?;
    let puzzle = puzzle.rescaled(puzzle.scale.covering(numbers.iter().copied()).ok()?)?;
    puzzle.scale.sum_units(numbers[numbers.len() - 1]).ok()?;
    let units =
        numbers[..values.len()].iter().map(|&number| puzzle.scale.exact_units(number)).collect::<Option<_>>()?;
    Some(Solution::new(&puzzle, units))
}
