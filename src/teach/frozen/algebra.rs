//! Turning a planned puzzle in numbers into one in letters.

use std::collections::BTreeMap;

use num_traits::ToPrimitive;

use super::planned::gaps::adding_order;
use crate::puzzle::{Linear, Puzzle, Sum, Variable, whole};
use crate::search::{Control, Dice, Space, Stopped};

const DRAWS: usize = 200;
const MAX_WEIGHT: i64 = 5;

/// A puzzle, and its solution with every free letter taken as 1.
pub(crate) type Lifted = (Puzzle, Vec<i64>);

pub(crate) struct Lifter {
    /// For each cell and then the sum, how it moves with each free cell while every line stays true.
    moves: Vec<Vec<f64>>,
    within: i64,
    dice: Dice,
}

impl Lifter {
    pub(crate) fn new(base: &Puzzle, within: i64, seed: u64, control: &Control) -> Result<Self, Stopped> {
        let fixed: Vec<bool> = base.clues.iter().map(Option::is_some).collect();
        let general =
            Space::new(&base.of_zeros(&fixed, base.sum != Sum::Any), control)?.map(|space| space.general(1, control));
        let general = general.transpose()?.unwrap_or_default();
        let free: Vec<&Variable> = general
            .iter()
            .filter(|(variable, value)| value.as_variable() == Some(variable))
            .map(|each| each.0)
            .collect();
        let row =
            |value: &Linear| free.iter().map(|variable| value.weight(variable).to_f64().unwrap_or(f64::NAN)).collect();
        Ok(Self { moves: general.values().map(row).collect(), within, dice: Dice::new(seed, 7) })
    }

    /// A letter's weight in each cell and in the sum: whole, in range, and if possible not the same everywhere.
    fn weights(&mut self, puzzle: &Puzzle) -> Option<Vec<i64>> {
        for draw in 0..DRAWS {
            let (least, spread) = (self.dice.below(3), 2 + self.dice.below(3));
            let free: Vec<f64> = self.moves.first()?.iter().map(|_| (least + self.dice.below(spread)) as f64).collect();
            let made = |row: &Vec<f64>| {
                row.iter().zip(&free).map(|(weight, value)| weight * value).sum::<f64>().round() as i64
            };
            let weights: Vec<i64> = self.moves.iter().map(made).collect();
            let total = |line: usize| {
                puzzle.totals[line].cell().or(puzzle.totals[line].is_shared().then_some(weights.len() - 1))
            };
            let holds = |line: usize| {
                puzzle.lines()[line].iter().map(|&cell| weights[cell]).sum::<i64>()
                    == total(line).map_or(0, |at| weights[at])
            };
            let zeros = weights[..weights.len() - 1].iter().filter(|&&weight| weight == 0).count();
            let is_varied = free.iter().any(|&value| value != free[0]) && 4 * zeros < weights.len();
            let is_in_range = weights.iter().all(|weight| (0..=self.within).contains(weight))
                && weights.iter().any(|&weight| weight > 0);
            if is_in_range && (is_varied || 2 * draw > DRAWS) && (0..puzzle.lines().len()).all(holds) {
                return Some(weights);
            }
        }
        None
    }

    /// The same cells are given, as expressions. With several letters, the numbers become the first one's weights.
    pub(crate) fn terms(&mut self, base: &Puzzle, (puzzle, solution): &Lifted, letters: &[char]) -> Option<Lifted> {
        let one = puzzle.scale.one();
        let numbers: Vec<i64> = solution.iter().copied().chain([puzzle.sum_in(solution)]).collect();
        let has_no_number = letters.len() > 1 && one == 1 && base.given().next().is_none();
        let mut values: Vec<Linear> =
            numbers.iter().map(|&units| Linear::number(puzzle.exact(if has_no_number { 0 } else { units }))).collect();
        for (nth, &letter) in letters.iter().enumerate() {
            let weights = if has_no_number && nth == 0 { numbers.clone() } else { self.weights(puzzle)? };
            for (value, weight) in values.iter_mut().zip(weights) {
                value.add(&Linear::of(Variable::Letter(letter)), &whole(weight));
            }
        }
        let at_one = |value: &Linear| puzzle.units_of(&value.with(|_| Linear::<Variable>::number(whole(1))).constant);
        let solution = values[..solution.len()].iter().map(at_one).collect::<Option<_>>()?;
        let is_given = puzzle.clues.iter().map(Option::is_some).chain([puzzle.sum != Sum::Any]);
        let given = values.into_iter().zip(is_given).map(|(value, is_given)| is_given.then_some(value)).collect();
        Some((with_given(puzzle, given)?, solution))
    }

    /// One more cell is given than is needed, and some of those that it follows from become expressions.
    pub(crate) fn equation(
        &mut self,
        base: &Puzzle,
        (puzzle, solution): &Lifted,
        letter: char,
        level: u8,
    ) -> Option<Lifted> {
        let (closing, other_side, parts) = redundancy(puzzle, &mut self.dice)?;
        let numbers: Vec<i64> = solution.iter().copied().chain([puzzle.sum_in(solution)]).collect();
        let (one, within) = (puzzle.scale.one(), self.within);
        let open: Vec<(usize, i64)> = parts.into_iter().filter(|&(cell, _)| base.clues[cell].is_none()).collect();
        let largest = open.iter().map(|&(cell, _)| numbers[cell] / one).max()?.clamp(2, 12);
        for draw in 0..DRAWS {
            let least = if 2 * draw < DRAWS { 2 } else { 1 };
            let value = least + self.dice.below((largest - least + 1) as usize) as i64;
            let mut weights: BTreeMap<usize, i64> = BTreeMap::new();
            let mut draw_weight = |units: i64| {
                let most = units / one / value + i64::from(level > 1);
                if most < 1 { 0 } else { 1 + self.dice.below(most.min(MAX_WEIGHT) as usize) as i64 }
            };
            weights.extend(open.iter().map(|&(cell, _)| (cell, draw_weight(numbers[cell]))));
            let made: i64 = open.iter().map(|&(cell, often)| often * weights[&cell]).sum();
            let opposite = if level == 3 { draw_weight(numbers[other_side?]) } else { 0 };
            weights.extend(other_side.map(|at| (at, opposite)));
            let rests: Vec<i64> = weights.iter().map(|(&at, weight)| numbers[at] - weight * value * one).collect();
            let takes_away = rests.iter().any(|&rest| rest < 0);
            let is_of_level = match level {
                1 => !takes_away,
                2 => takes_away,
                _ => opposite > 0,
            };
            let is_rich = weights.values().filter(|&&weight| weight > 0).count() > 1 || 2 * draw > DRAWS;
            if !is_of_level
                || !is_rich
                || made == opposite
                || !(1..=within).contains(&made)
                || rests.iter().any(|rest| rest.abs() > within * one)
            {
                continue;
            }
            let is_given =
                |at: usize| at == closing || puzzle.clues.get(at).map_or(puzzle.sum != Sum::Any, Option::is_some);
            let written = |at: usize| {
                let weight = weights.get(&at).copied().unwrap_or(0);
                let rest = Linear::number(puzzle.exact(numbers[at] - weight * value * one));
                is_given(at).then(|| Linear::of(Variable::Letter(letter)).times(&whole(weight)).plus(&rest))
            };
            return Some((with_given(puzzle, (0..numbers.len()).map(written).collect())?, solution.clone()));
        }
        None
    }
}

/// A cell that follows from the given ones, where their total stands, and the cells that make that total, each so often.
type Redundancy = (usize, Option<usize>, Vec<(usize, i64)>);

fn redundancy(puzzle: &Puzzle, dice: &mut Dice) -> Option<Redundancy> {
    let figure = &puzzle.figure;
    let given: Vec<bool> = puzzle.clues.iter().map(Option::is_some).collect();
    let mut built: Vec<Linear<usize>> = (0..given.len()).map(Linear::of).collect();
    let mut top = None;
    for line in adding_order(figure, &given) {
        let total = figure.totals[line].cell()?;
        built[total] = figure.lines[line].iter().fold(Linear::zero(), |made, &cell| made.plus(&built[cell]));
        top = top.filter(|&top: &usize| built[top].terms().count() > built[total].terms().count()).or(Some(total));
    }
    if let Some(top) = top {
        let parts = built[top].terms().map(|(&cell, often)| Some((cell, often.to_i64()?))).collect::<Option<_>>()?;
        return Some((top, Some(top), parts));
    }
    let gaps = |line: usize| figure.members(line).into_iter().filter(|&cell| !given[cell]).collect::<Vec<_>>();
    let lines: Vec<usize> = (0..figure.lines.len()).filter(|&line| gaps(line).len() == 1).collect();
    let line = (!lines.is_empty()).then(|| dice.pick(&lines))?;
    let total = figure.totals[line].cell().or(figure.totals[line].is_shared().then_some(given.len()));
    Some((gaps(line)[0], total, figure.lines[line].iter().map(|&cell| (cell, 1)).collect()))
}

/// The puzzle with these given in its cells, and then for its sum.
fn with_given(puzzle: &Puzzle, given: Vec<Option<Linear>>) -> Option<Puzzle> {
    let variables = (0..puzzle.clues.len()).map(Variable::Cell).chain([Variable::Sum]);
    let (mut clues, mut written) = (Vec::new(), BTreeMap::new());
    for (variable, value) in variables.zip(given) {
        clues.push(value.as_ref().and_then(Linear::as_number).and_then(|number| puzzle.units_of(number)));
        written.extend(value.filter(|value| value.as_number().is_none()).map(|value| (variable, value)));
    }
    let sum = clues.pop()?.map_or(Sum::Any, Sum::Given);
    (!written.is_empty()).then(|| puzzle.with(clues, sum).lettered(&written))
}
