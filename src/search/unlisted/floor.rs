//! Whole numbers with no upper end. Where the lines bound every cell, a list holds all that a solution can use.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::{Space, all};
use crate::puzzle::{Linear, MAX_CELLS_IN_ALGEBRA, Number, Puzzle, Spec, Sum, Total, Variable, whole};
use crate::search::find::{find_seeded, find_where};
use crate::search::products::divisors;
use crate::search::{Control, Solution, Stopped};

const LONGEST_LIST: i64 = 100_000;
const MAX_DIVISORS: usize = 1000;
/// Bounds pass from line to line so often.
const ROUNDS: usize = 40;
/// With no bound, lists of these lengths are tried, each for so many steps.
const LENGTHS: [i64; 4] = [10, 60, 300, 1000];
const EFFORT: u64 = 20_000_000;

/// The puzzle with a list in place of its floor, and the same solutions. Fails if no bound is found.
pub(crate) fn bounded(puzzle: &Puzzle, control: &Control) -> Result<Puzzle, Stopped> {
    let Some(floor) = puzzle.floor else { return Ok(puzzle.clone()) };
    let open = Puzzle { floor: None, sum: puzzle.given_sum().map_or(Sum::Any, Sum::Given), ..puzzle.clone() };
    let mut numbers: Vec<Number> = match all(&open, control) {
        Ok(few) => few.iter().flat_map(Solution::values).collect(),
        Err(Stopped::Infinite) if puzzle.times => factors(puzzle).ok_or(Stopped::Unbounded)?,
        Err(Stopped::Infinite) => (floor..=ceiling(&open, floor, control)?).map(Number::from).collect(),
        Err(stopped) => return Err(stopped),
    };
    numbers.retain(|&number| puzzle.is_on_the_floor(number));
    numbers.push(floor.into());
    listed(puzzle, numbers).ok_or(Stopped::Unbounded)
}

fn listed(puzzle: &Puzzle, numbers: Vec<Number>) -> Option<Puzzle> {
    Spec::from(puzzle).with_numbers(numbers).reuse(true).build_on(puzzle.scale).ok()
}

/// The puzzle on ever longer lists. They may miss solutions, so they prove nothing by having none.
fn openings(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let floor = puzzle.floor.unwrap_or(1);
    let clues: Vec<Number> =
        puzzle.clues().into_iter().flatten().filter(|&clue| puzzle.is_on_the_floor(clue)).collect();
    LENGTHS.into_iter().filter_map(move |length| {
        listed(puzzle, (floor..floor + length).map(Number::from).chain(clues.clone()).collect())
    })
}

pub(in crate::search) fn solution(
    puzzle: &Puzzle,
    seed: Option<u64>,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    match bounded(puzzle, control) {
        Err(Stopped::Unbounded) if !matches!(puzzle.sum, Sum::Min | Sum::Max) => {}
        listed => return find_seeded(&listed?, seed, control),
    }
    if puzzle.clues().into_iter().flatten().any(|clue| !puzzle.is_on_the_floor(clue)) {
        return Ok(None);
    }
    let natural = find_seeded(&Puzzle { floor: None, ..puzzle.clone() }, seed, control)?;
    if natural.as_ref().is_none_or(|found| found.values().into_iter().all(|value| puzzle.is_on_the_floor(value))) {
        return Ok(natural);
    }
    first_among_openings(puzzle, control, |listed, control| find_seeded(listed, seed, control)).map(Some)
}

pub(in crate::search) fn has_another(puzzle: &Puzzle, known: &[i64], control: &Control) -> Result<bool, Stopped> {
    let another = |listed: &Puzzle, control: &Control| {
        let is_new = |other: &Solution| other.values().into_iter().ne(known.iter().map(|&units| puzzle.number(units)));
        find_where(listed, control, is_new)
    };
    match bounded(puzzle, control) {
        Err(Stopped::Unbounded) => first_among_openings(puzzle, control, another).map(|_| true),
        listed => Ok(another(&listed?, control)?.is_some()),
    }
}

fn first_among_openings(
    puzzle: &Puzzle,
    control: &Control,
    find: impl Fn(&Puzzle, &Control) -> Result<Option<Solution>, Stopped>,
) -> Result<Solution, Stopped> {
    for listed in openings(puzzle) {
        match find(&listed, &control.with_effort(EFFORT)) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) | Err(Stopped::Effort) => {}
            Err(stopped) => return Err(stopped),
        }
    }
    Err(Stopped::Effort)
}

/// The most that any cell can be. In each relation, the bounds of all other terms bound one.
fn ceiling(puzzle: &Puzzle, floor: i64, control: &Control) -> Result<i64, Stopped> {
    let cells = puzzle.clues.len();
    let space = Space::new(puzzle, control)?.filter(|_| cells <= MAX_CELLS_IN_ALGEBRA).ok_or(Stopped::Unbounded)?;
    let general = space.general(puzzle.scale.one(), control)?;
    let mut relations: Vec<Linear> =
        general.iter().map(|(&variable, value)| Linear::of(variable).minus(value)).collect();
    relations
        .extend((0..puzzle.lines().len()).map(|line| puzzle.line_sides(line)).map(|[made, total]| made.minus(&total)));
    relations.extend(puzzle.figure.relations());
    // By variable, and by whether it is the upper one.
    let mut bounds: BTreeMap<(Variable, bool), BigRational> =
        (0..cells).map(|cell| ((Variable::Cell(cell), false), whole(floor))).collect();
    for _ in 0..ROUNDS {
        control.check()?;
        let before = bounds.clone();
        for relation in relations.iter().flat_map(|relation| [relation.clone(), relation.times(&whole(-1))]) {
            for (&variable, weight) in relation.terms() {
                let others = relation.terms().filter(|term| *term.0 != variable);
                let least: Option<BigRational> =
                    others.map(|(&other, weight)| Some(bounds.get(&(other, weight.is_negative()))? * weight)).sum();
                let Some(bound) = least.map(|least| -(least + &relation.constant) / weight) else { continue };
                let known = bounds.entry((variable, weight.is_positive())).or_insert(bound.clone());
                *known = if weight.is_positive() { bound.min(known.clone()) } else { bound.max(known.clone()) };
            }
        }
        if (0..cells).any(|cell| bounds.get(&(Variable::Cell(cell), true)).is_some_and(|most| *most < whole(floor))) {
            return Ok(floor);
        } else if bounds == before {
            break;
        }
    }
    let most: Option<Vec<i64>> =
        (0..cells).map(|cell| bounds.get(&(Variable::Cell(cell), true))?.floor().to_i64()).collect();
    most.and_then(|most| most.into_iter().max()).filter(|&most| most - floor < LONGEST_LIST).ok_or(Stopped::Unbounded)
}

/// All that the cells can be where lines multiply. A cell divides whatever its line's total does.
fn factors(puzzle: &Puzzle) -> Option<Vec<Number>> {
    let size = |units: i64| puzzle.number(units).numerator().abs();
    let mut multiples: BTreeMap<Variable, i64> =
        puzzle.given_sum().map(|sum| (Variable::Sum, size(sum))).into_iter().collect();
    multiples.extend(
        puzzle.clues.iter().enumerate().filter_map(|(cell, clue)| Some((Variable::Cell(cell), size((*clue)?)))),
    );
    for line in (0..ROUNDS).flat_map(|_| 0..puzzle.lines().len()) {
        let cells: Vec<Variable> = puzzle.lines()[line].iter().map(|&cell| Variable::Cell(cell)).collect();
        let holder = puzzle.totals[line].cell().map_or(Variable::Sum, Variable::Cell);
        let made = cells.iter().try_fold(1_i64, |made, cell| made.checked_mul(*multiples.get(cell)?));
        let total = match puzzle.totals[line] {
            Total::Number(total) => Some(size(total)),
            _ => {
                narrow(&mut multiples, holder, made);
                multiples.get(&holder).copied()
            }
        };
        cells.into_iter().for_each(|cell| narrow(&mut multiples, cell, total));
    }
    let mut all = BTreeSet::new();
    for cell in 0..puzzle.clues.len() {
        all.extend(divisors((*multiples.get(&Variable::Cell(cell))?).into(), MAX_DIVISORS)?);
    }
    Some(all.into_iter().collect())
}

fn narrow(multiples: &mut BTreeMap<Variable, i64>, variable: Variable, multiple: Option<i64>) {
    if let Some(multiple) = multiple {
        multiples.entry(variable).and_modify(|known| *known = known.gcd(&multiple)).or_insert(multiple);
    }
}
