//! Whole lines added and taken away, and what that says of the empty cells.

use super::Position;
use super::ways::{self, Equation, times};
use crate::puzzle::{Figure, Puzzle};

pub(crate) type Weights = Vec<(usize, i64)>;

/// The added lines less the subtracted ones hold every number `rounds` times, and each term's cell so many more times.
#[derive(Debug)]
pub(crate) struct Combination {
    pub(crate) added: Vec<usize>,
    pub(crate) subtracted: Vec<usize>,
    pub(crate) rounds: i64,
    pub(crate) terms: Weights,
    /// How many sums it makes.
    pub(crate) sums: i64,
    /// A person would think of it unprompted: all lines, those through a cell, or some that do not cross.
    pub(crate) is_natural: bool,
}

impl Combination {
    /// Of lines that each count so many times, with no rounds.
    pub(crate) fn of(figure: &Figure, lines: &[(usize, i64)]) -> Self {
        let (sums, way_up, cover) = covering(figure, lines);
        let terms = cover.into_iter().enumerate().filter(|term| term.1 != 0).collect();
        let [added, subtracted] = [way_up, -way_up].map(|sign| with_sign(lines, sign));
        Self { added, subtracted, rounds: 0, terms, sums, is_natural: false }
    }

    /// Of lines that between them hold every number, if these do and none has a cell for its total.
    pub(crate) fn of_every_number(puzzle: &Puzzle, lines: &[usize]) -> Option<Self> {
        let (sums, _, cover) = covering(&puzzle.figure, &lines.iter().map(|&line| (line, 1)).collect::<Vec<_>>());
        let rounds = cover.iter().copied().min()?;
        let terms = cover.iter().map(|times| times - rounds).enumerate().filter(|term| term.1 != 0).collect();
        let all = Self { added: lines.to_vec(), subtracted: Vec::new(), rounds, terms, sums, is_natural: true };
        (puzzle.uses_all_numbers() && lines.len() > 1 && all.is_overlap(puzzle)).then_some(all)
    }

    /// It only adds lines, which hold every number, and perhaps some cells more often than the rest.
    pub(crate) fn is_overlap(&self, puzzle: &Puzzle) -> bool {
        let has_plain_lines = self.added.iter().all(|&line| puzzle.totals[line].cell().is_none());
        self.rounds > 0 && self.subtracted.is_empty() && has_plain_lines && self.terms.iter().all(|term| term.1 > 0)
    }

    /// The cell that it builds up from totals alone, as a pyramid's top, and how often that counts each other cell.
    pub(crate) fn built_cell(&self, puzzle: &Puzzle) -> Option<(usize, Weights)> {
        let mut lines = self.added.iter().chain(&self.subtracted);
        if self.rounds != 0 || lines.any(|&line| puzzle.totals[line].cell().is_none()) {
            return None;
        }
        let sign = if self.added.len() >= self.subtracted.len() { 1 } else { -1 };
        let (whole, parts): (Weights, Weights) =
            self.terms.iter().map(|&(cell, weight)| (cell, sign * weight)).partition(|term| term.1 < 0);
        match whole[..] {
            [(whole, -1)] if puzzle.figure.is_total(whole) && parts.len() > 1 => Some((whole, parts)),
            _ => None,
        }
    }

    /// Does it subtract a line, other than to build one total from others?
    pub(crate) fn takes_a_line_away(&self, puzzle: &Puzzle) -> bool {
        !self.added.is_empty() && !self.subtracted.is_empty() && self.built_cell(puzzle).is_none()
    }

    /// Does it take one line from another that has the same sum?
    pub(crate) fn compares_two_lines(&self, puzzle: &Puzzle) -> bool {
        let (&[one], &[other], 0) = (&self.added[..], &self.subtracted[..], self.rounds) else { return false };
        puzzle.totals[one].is_shared() && puzzle.totals[other].is_shared()
    }

    /// The ways among some of its cases, in one order only if its empty cells can trade numbers.
    pub(crate) fn different_cases<'c>(&self, position: &Position<'_>, cases: &'c [(Vec<i64>, i64)]) -> Vec<&'c [i64]> {
        let is_unordered = ways::can_trade(position, &empty_terms(position, self));
        cases.iter().map(|case| &case.0[..]).filter(|way| !is_unordered || way.is_sorted()).collect()
    }

    /// What the lines' own numbers make.
    pub(crate) fn own_totals(&self, puzzle: &Puzzle) -> i128 {
        let of = |lines: &[usize]| {
            lines.iter().filter_map(|&line| puzzle.totals[line].number()).map(i128::from).sum::<i128>()
        };
        of(&self.added) - of(&self.subtracted)
    }
}

/// How many sums some lines make, the sign that keeps that from being below 0, and how often they then count each cell.
pub(crate) fn covering(figure: &Figure, lines: &[(usize, i64)]) -> (i64, i64, Vec<i64>) {
    let sums: i64 = lines.iter().filter(|line| figure.totals[line.0].is_shared()).map(|line| line.1).sum();
    let way_up = if sums < 0 { -1 } else { 1 };
    let mut cover = vec![0; figure.names.len()];
    for &(line, times) in lines {
        figure.terms(line).for_each(|(cell, sign)| cover[cell] += sign * times * way_up);
    }
    (sums.abs(), way_up, cover)
}

/// The lines that count with this sign, each as often as it does.
pub(crate) fn with_sign(lines: &[(usize, i64)], sign: i64) -> Vec<usize> {
    lines.iter().flat_map(|&(line, times)| std::iter::repeat_n(line, (times * sign).max(0) as usize)).collect()
}

/// What a combination says on a position.
pub(crate) enum Reading {
    /// The sum is known or cancels out, so its empty cells must make a total.
    Total(Equation),
    /// The ways to fill its empty cells that give a possible sum, each with that sum.
    Cases(Vec<(Vec<i64>, i64)>),
    /// Its empty cells count alike and are too many to try, but make between these two totals.
    Range(i128, i128),
}

pub(crate) fn empty_terms(position: &Position<'_>, combination: &Combination) -> Vec<(usize, i64)> {
    combination.terms.iter().copied().filter(|term| position.values[term.0].is_none()).collect()
}

pub(crate) fn count_alike(terms: &[(usize, i64)]) -> bool {
    terms.windows(2).all(|pair| pair[0].1 == pair[1].1)
}

pub(crate) fn total_of_numbers(position: &Position<'_>) -> i128 {
    position.puzzle.numbers.iter().map(|&number| i128::from(number)).sum()
}

/// What the combination makes without its empty cells.
pub(crate) fn known_part(position: &Position<'_>, combination: &Combination) -> i128 {
    let rounds = if combination.rounds == 0 { 0 } else { i128::from(combination.rounds) * total_of_numbers(position) };
    rounds - combination.own_totals(position.puzzle)
        + combination
            .terms
            .iter()
            .filter_map(|&(cell, weight)| Some(times(weight, position.values[cell]?)))
            .sum::<i128>()
}

pub(crate) fn read(position: &Position<'_>, combination: &Combination) -> Option<Reading> {
    let (terms, known, sums) =
        (empty_terms(position, combination), known_part(position, combination), combination.sums);
    let counts_alike = count_alike(&terms);
    let cells: Vec<usize> = terms.iter().map(|term| term.0).collect();
    let tries = cells.iter().map(|&cell| position.candidates(cell).len().max(2)).fold(1, usize::saturating_mul);
    if let Some(sum) = position.sum().or((sums == 0).then_some(0)) {
        let equation = Equation { terms, total: times(sums, sum) - known };
        if equation.is_small(position) {
            return Some(Reading::Total(equation));
        }
    } else if position.puzzle.is_unlisted() && (!cells.is_empty() || known % i128::from(sums) != 0) {
        return None;
    } else if tries <= ways::MAX_TRIES || cells.len() == 1 {
        let with_sum = |way: Vec<i64>| {
            let total = known + terms.iter().zip(&way).map(|(term, &value)| times(term.1, value)).sum::<i128>();
            if total % i128::from(sums) != 0 {
                return None;
            }
            let sum = i64::try_from(total / i128::from(sums)).ok()?;
            position.sums.as_ref().is_none_or(|sums| sums.contains(&sum)).then_some((way, sum))
        };
        return Some(Reading::Cases(ways::fillings(position, &cells).into_iter().filter_map(with_sum).collect()));
    }
    let numbers = || position.numbers_left().map(i128::from);
    // With no list, there is no smallest number and no largest.
    (counts_alike && sums > 0 && !position.puzzle.is_unlisted())
        .then(|| Reading::Range(numbers().take(cells.len()).sum(), numbers().rev().take(cells.len()).sum()))
}
