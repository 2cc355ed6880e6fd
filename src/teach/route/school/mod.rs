//! Methods from school that no grade depends on. Here are pairs, odd and even, and counting the ways to make the sum.

mod built;
mod few_ways;
mod middle;
mod ring;

use std::collections::BTreeSet;

use super::by_numbers::choices;
use crate::teach::deduce::ways::{Equation, MAX_LISTED, line_equation};
use crate::teach::deduce::{Effect, Move, Position, Subject};
pub(crate) use built::Built;
pub(crate) use few_ways::{Crossing, few_ways};
pub(crate) use middle::Middle;
pub(crate) use ring::Ring;

/// With more numbers, there are too many sets of them to look through.
const MAX_TALLIED: usize = 12;

/// The lines of three through a filled cell that each have one gap, if there are several.
pub(crate) fn paired_lines(position: &Position<'_>, centre: usize) -> Vec<usize> {
    let figure = position.figure();
    let is_pair = |line: &usize| figure.lines[*line].len() == 3 && figure.totals[*line].is_shared();
    let is_hub = position.values[centre].is_some()
        && figure.lines_at[centre].len() > 3
        && figure.lines_at[centre].iter().all(is_pair);
    let lines: Vec<usize> =
        figure.lines_at[centre].iter().copied().filter(|&line| is_hub && position.gaps[line] == 1).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

/// Fills those gaps all at once, unless one of them fails.
pub(super) fn pairs(position: &Position<'_>, centre: usize) -> Option<Effect> {
    let (mut after, mut placed) = (position.clone(), Vec::new());
    for line in paired_lines(position, centre) {
        let effect = Move::LastCell(line).effect(&after).filter(|effect| !effect.fails)?;
        after.apply(&effect);
        placed.extend(effect.place);
    }
    Effect::placing(placed).if_any()
}

/// The rest of a solution, if every unfinished line needs two numbers of its own that make the same.
pub(super) fn smallest_with_largest(position: &Position<'_>) -> Option<Vec<(usize, i64)>> {
    let lines: Vec<usize> = (0..position.gaps.len()).filter(|&line| position.gaps[line] > 0).collect();
    let needed = position.shortfall(*lines.first()?)?;
    let needs_pair = |&line: &usize| position.gaps[line] == 2 && position.shortfall(line) == Some(needed);
    let is_on_one_line = |cell: usize| position.figure().lines_at[cell].len() == 1 && !position.figure().is_total(cell);
    if lines.len() < 2
        || !position.puzzle.uses_all_numbers()
        || !lines.iter().all(needs_pair)
        || !position.empty().all(is_on_one_line)
    {
        return None;
    }
    let pairs = position.numbers_left().zip(position.numbers_left().rev()).flat_map(<[i64; 2]>::from);
    Some(lines.into_iter().flat_map(|line| position.empty_in(line)).zip(pairs).collect())
}

/// The few ways to make the sum. A cell on many lines needs a number that is in as many of them.
pub(crate) struct Tally {
    pub(crate) ways: Vec<Vec<i64>>,
    /// From the most lines down: how many, the cells that are on so many, and the numbers that they can hold.
    pub(crate) groups: Vec<(usize, Vec<usize>, Vec<i64>)>,
}

impl Tally {
    /// `None` unless the figure is empty, its lines are alike, and this fills a cell.
    pub(crate) fn of(position: &Position<'_>) -> Option<Self> {
        let (figure, numbers, sum) = (position.figure(), &position.puzzle.numbers, position.sum()?);
        let length = figure.lines[0].len();
        let are_different = !position.puzzle.reuse && numbers.is_sorted_by(|a, b| a < b);
        let are_alike = !figure.has_own_totals() && figure.lines.iter().all(|line| line.len() == length);
        if position.empty_cells < position.values.len() || numbers.len() > MAX_TALLIED || !are_different || !are_alike {
            return None;
        }
        let mut ways = choices(numbers, length);
        ways.retain(|way| way.iter().sum::<i64>() == sum);
        let (mut left, mut groups) = (numbers.to_vec(), Vec::new());
        for lines in figure.lines_at.iter().map(Vec::len).collect::<BTreeSet<_>>().into_iter().rev() {
            let cells: Vec<usize> = position.empty().filter(|&cell| figure.lines_at[cell].len() == lines).collect();
            let (often, seldom): (Vec<i64>, Vec<i64>) =
                left.iter().partition(|number| ways.iter().filter(|way| way.contains(number)).count() >= lines);
            if often.len() != cells.len() || seldom.is_empty() {
                break;
            }
            groups.push((lines, cells, often));
            left = seldom;
        }
        (ways.len() <= MAX_LISTED && groups.first()?.1.len() == 1).then_some(Self { ways, groups })
    }

    pub(super) fn effect(&self, position: &Position<'_>) -> Effect {
        let mut effect = Effect::default();
        for (_, cells, numbers) in &self.groups {
            cells.iter().for_each(|&cell| effect.narrow(position, cell, numbers.clone()));
        }
        effect
    }
}

/// A line in which all empty cells, or all but one, are known to be odd or even.
pub(crate) struct Parity {
    pub(crate) equation: Equation,
    /// The cells that are known to be odd or even, each with whether it is odd.
    pub(crate) known: Vec<(usize, bool)>,
    pub(crate) unknown: Option<usize>,
}

impl Parity {
    pub(crate) fn of(position: &Position<'_>, line: usize) -> Option<Self> {
        let is_whole = position.puzzle.scale.one() == 1 && !position.puzzle.is_unlisted();
        let equation = line_equation(position, line).filter(|equation| is_whole && equation.terms.len() > 1)?;
        let (mut known, mut unknown) = (Vec::new(), None);
        for &(cell, _) in &equation.terms {
            let is_odd = position.candidates(cell).first()? % 2 != 0;
            if position.candidates(cell).iter().all(|value| (value % 2 != 0) == is_odd) {
                known.push((cell, is_odd));
            } else if unknown.replace(cell).is_some() {
                return None;
            }
        }
        Some(Self { equation, known, unknown })
    }

    /// Is what the known cells leave to make odd?
    pub(crate) fn rest_is_odd(&self) -> bool {
        (self.equation.total + self.known.iter().filter(|known| known.1).count() as i128) % 2 != 0
    }

    pub(super) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        let Some(cell) = self.unknown else { return self.rest_is_odd().then(Effect::failure) };
        let kept = position.candidates(cell).iter().copied().filter(|value| (value % 2 != 0) == self.rest_is_odd());
        Some(Subject::Cell(cell).keeping(position, kept.collect()))
    }
}

#[cfg(test)]
fn puzzle(file: &str) -> crate::puzzle::Puzzle {
    crate::puzzle::Spec::read(file).unwrap().build().unwrap()
}
