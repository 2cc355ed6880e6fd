//! The steps for lines that multiply. The solution is known, so a step has only to say why.

use num_rational::BigRational;

use super::by_numbers::choices;
use super::school::{Built, Middle, Ring};
use crate::puzzle::{Puzzle, Total};
use crate::search::{Control, Stopped, is_forced};
use crate::teach::Difficulty;
use crate::teach::deduce::Position;
use crate::teach::deduce::ways::MAX_LISTED;

/// A line's ways are listed where it has at most so many gaps, and so many of the numbers divide what it needs.
const MAX_GAPS: usize = 4;
const MAX_DIVISORS: usize = 16;
/// With more cells, only single lines are looked at.
const MAX_CELLS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum Why {
    FullLine(usize),
    LastGap(usize),
    LastNumber,
    /// Of all the lines, just these have the cell's number as a factor.
    Factor(Vec<usize>),
    /// Just one number is in the ways of both these lines.
    Crossing([usize; 2]),
    Middle(Middle),
    Built(Built),
    Ring(Ring),
    Search,
}

#[derive(Clone, Debug)]
pub(crate) struct ProductStep {
    pub(crate) why: Why,
    /// With none, it finds the shared product.
    pub(crate) cell: Option<usize>,
    pub(crate) is_choice: bool,
}

/// How much of a solution is known.
#[derive(Clone)]
pub(crate) struct ProductPosition<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) solution: &'a [i64],
    pub(crate) known: Vec<bool>,
    pub(crate) knows_product: bool,
}

impl Why {
    pub(crate) fn grade(&self) -> Difficulty {
        match self {
            Self::FullLine(_) | Self::LastGap(_) | Self::LastNumber => Difficulty::Easy,
            Self::Factor(_) | Self::Crossing(_) => Difficulty::Medium,
            Self::Middle(_) | Self::Built(_) | Self::Ring(_) => Difficulty::Hard,
            Self::Search => Difficulty::Beyond,
        }
    }

    /// Does the step take a root that a negative number would give as well?
    pub(crate) fn leaves_the_sign(&self, progress: &ProductPosition<'_>) -> bool {
        let power = match self {
            Self::Ring(_) => 2,
            Self::Middle(middle) if progress.knows_product => middle.times(),
            Self::Built(built) => built.parts.iter().find(|part| !progress.known[part.0]).map_or(1, |part| part.1),
            _ => 1,
        };
        power % 2 == 0 && progress.puzzle.allows_negatives()
    }
}

impl<'a> ProductPosition<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, solution: &'a [i64]) -> Self {
        let known = puzzle.clues.iter().map(Option::is_some).collect();
        Self { puzzle, solution, known, knows_product: puzzle.given_sum().is_some() }
    }

    pub(crate) fn apply(&mut self, found: &ProductStep) {
        match found.cell {
            Some(cell) => self.known[cell] = true,
            None => self.knows_product = true,
        }
    }

    pub(crate) fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&cell| !self.known[cell])
    }

    pub(crate) fn gaps(&self, line: usize) -> Vec<usize> {
        self.puzzle.figure.members(line).into_iter().filter(|&cell| !self.known[cell]).collect()
    }

    pub(crate) fn factors(&self, line: usize) -> Vec<i64> {
        self.puzzle.lines()[line].iter().filter(|&&cell| self.known[cell]).map(|&cell| self.solution[cell]).collect()
    }

    /// What a line must make, if that is known.
    pub(crate) fn total(&self, line: usize) -> Option<i64> {
        match self.puzzle.totals[line] {
            Total::Shared => self.knows_product.then(|| self.puzzle.sum_in(self.solution)),
            Total::Number(total) => Some(total),
            Total::Cell(cell) => self.known[cell].then_some(self.solution[cell]),
        }
    }

    /// What a line's gaps must make, if that is known.
    pub(crate) fn rest(&self, line: usize) -> Option<BigRational> {
        Some(self.puzzle.exact(self.total(line)?) / self.puzzle.product(self.factors(line)))
    }

    fn takes_listed(&self, cell: usize) -> bool {
        !(self.puzzle.lists_only_addends() && self.puzzle.figure.is_total(cell))
    }

    /// The listed numbers that are left, if they are whole and each serves once.
    fn left(&self) -> Option<Vec<i64>> {
        let puzzle = self.puzzle;
        let mut left = [&puzzle.numbers[..], &puzzle.addends].concat();
        for cell in (0..self.known.len()).filter(|&cell| self.known[cell] && self.takes_listed(cell)) {
            left.remove(left.iter().position(|&number| number == self.solution[cell])?);
        }
        (!puzzle.takes_any_number() && !puzzle.reuse && puzzle.scale.one() == 1).then_some(left)
    }

    pub(crate) fn ways(&self, line: usize) -> Option<Vec<Vec<i64>>> {
        let gaps = self.gaps(line);
        let rest = self.puzzle.units_of(&self.rest(line)?)?;
        let mut divisors = self.left()?;
        divisors.retain(|number| rest % number == 0);
        if gaps.len() > MAX_GAPS || divisors.len() > MAX_DIVISORS || !gaps.iter().all(|&cell| self.takes_listed(cell)) {
            return None;
        }
        let mut ways = choices(&divisors, gaps.len());
        ways.retain(|way| way.iter().try_fold(1_i64, |product, &factor| product.checked_mul(factor)) == Some(rest));
        ways.sort_unstable();
        ways.dedup();
        (ways.len() <= MAX_LISTED).then_some(ways)
    }

    /// The next step. There must be an empty cell.
    pub(crate) fn next(&self, is_unique: bool, control: &Control) -> Result<ProductStep, Stopped> {
        control.check()?;
        let by_rule = || self.by_factor().or_else(|| self.by_structure()).or_else(|| self.by_crossing());
        let tightest = || self.empty().min_by_key(|&cell| self.puzzle.figure.is_total(cell));
        let found = self.by_one_line().or_else(|| (self.known.len() <= MAX_CELLS).then(by_rule)?);
        let (why, cell) = found.unwrap_or_else(|| (Why::Search, tightest()));
        let mut is_choice = false;
        if let Some(cell) = cell.filter(|_| !is_unique && (matches!(why, Why::Search) || why.leaves_the_sign(self))) {
            let clues = self.solution.iter().zip(&self.known).map(|(&value, &is_known)| is_known.then_some(value));
            is_choice =
                !is_forced(&self.puzzle.with(clues.collect(), self.puzzle.sum), cell, self.solution[cell], control)?;
        }
        Ok(ProductStep { why, cell, is_choice })
    }

    fn by_one_line(&self) -> Option<(Why, Option<usize>)> {
        let is_full = |&line: &usize| !self.knows_product && self.gaps(line).is_empty();
        if let Some(line) = self.puzzle.figure.sharing().find(is_full) {
            return Some((Why::FullLine(line), None));
        }
        for line in
            (0..self.puzzle.lines().len()).filter(|&line| self.knows_product || !self.puzzle.totals[line].is_shared())
        {
            if let [cell] = self.gaps(line)[..] {
                return Some((Why::LastGap(line), Some(cell)));
            }
        }
        let cell = self.empty().find(|&cell| self.takes_listed(cell))?;
        (self.left()?.len() == 1).then_some((Why::LastNumber, Some(cell)))
    }

    fn by_factor(&self) -> Option<(Why, Option<usize>)> {
        let figure = &self.puzzle.figure;
        let open: Vec<usize> = self.empty().filter(|&cell| self.takes_listed(cell)).collect();
        let left = self.left().filter(|left| left.len() == open.len() && self.empty().count() == open.len())?;
        let rests: Vec<i64> =
            (0..figure.lines.len()).map(|line| self.puzzle.units_of(&self.rest(line)?)).collect::<Option<_>>()?;
        left.into_iter().rev().find_map(|number| {
            let lines: Vec<usize> =
                (0..rests.len()).filter(|&line| rests[line] % number == 0 && !self.gaps(line).is_empty()).collect();
            let places: Vec<&usize> =
                open.iter().filter(|&&cell| figure.lines_at[cell].iter().all(|line| lines.contains(line))).collect();
            let [&cell] = places[..] else { return None };
            (lines.len() <= MAX_GAPS && !lines.is_empty()).then_some((Why::Factor(lines), Some(cell)))
        })
    }

    /// The methods for sums that rest on the lines alone hold for products too.
    fn by_structure(&self) -> Option<(Why, Option<usize>)> {
        if let Some(middle) =
            Middle::find(&self.puzzle.figure).filter(|middle| self.known[middle.cell] != self.knows_product)
        {
            let cell = self.knows_product.then_some(middle.cell);
            return Some((Why::Middle(middle), cell));
        }
        let zeros = self.puzzle.of_zeros(&self.known, self.knows_product);
        let position = Position::new(&zeros)?;
        if let Some(built) = Built::find(&position) {
            let cell = built.empty(&position)[0].0;
            return Some((Why::Built(built), Some(cell)));
        }
        Ring::find(&position).map(|ring| (Why::Ring(ring.clone()), Some(ring.cells[0])))
    }

    fn by_crossing(&self) -> Option<(Why, Option<usize>)> {
        let mut found = Vec::new();
        let ways: Vec<_> = (0..self.puzzle.lines().len()).map(|line| self.ways(line)).collect();
        for cell in self.empty() {
            for pair in choices(&self.puzzle.figure.lines_at[cell], 2) {
                let (Some(one), Some(other)) = (&ways[pair[0]], &ways[pair[1]]) else { continue };
                let mut common = one.concat().into_iter().filter(|number| other.iter().any(|way| way.contains(number)));
                if common.all(|number| number == self.solution[cell]) {
                    found.push((one.len() + other.len(), [pair[0], pair[1]], cell));
                }
            }
        }
        found.into_iter().min().map(|(_, lines, cell)| (Why::Crossing(lines), Some(cell)))
    }
}

/// The grade of the hardest step to a puzzle's one solution.
pub(crate) fn grade(puzzle: &Puzzle, solution: &[i64], control: &Control) -> Result<Difficulty, Stopped> {
    let mut progress = ProductPosition::new(puzzle, solution);
    let mut grade = Difficulty::Easy;
    while progress.known.contains(&false) && grade != Difficulty::Beyond {
        let found = progress.next(true, control)?;
        grade = grade.max(found.why.grade());
        progress.apply(&found);
    }
    Ok(grade)
}
