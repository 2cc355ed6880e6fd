//! What shows without any search: the numbers that the clues leave, and the range of the sum.

use num_integer::Integer;

use crate::puzzle::Puzzle;

/// The least and the greatest sum, both included.
pub(crate) type Sums = (i64, i64);

/// Which end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Least,
    Most,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Least, Self::Most];

    pub(crate) fn other(self) -> Self {
        if self == Self::Least { Self::Most } else { Self::Least }
    }

    /// The bound on each of so many sums, from one on their total.
    pub(crate) fn share(self, total: i128, sums: i128) -> i64 {
        (if self == Self::Least { Integer::div_ceil(&total, &sums) } else { Integer::div_floor(&total, &sums) }) as i64
    }

    /// A key by which the values furthest towards this side come first.
    pub(crate) fn key(self, value: i64) -> i64 {
        if self == Self::Least { value } else { -value }
    }
}

/// A puzzle with the numbers that its clues leave.
pub(crate) struct Bounds<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// In rising order.
    pub(crate) unused: Vec<i64>,
}

impl<'a> Bounds<'a> {
    /// Fails with a value that the clues use more often than they may.
    pub(crate) fn new(puzzle: &'a Puzzle) -> Result<Self, i64> {
        let mut clues: Vec<i64> = puzzle.clues.iter().flatten().copied().collect();
        clues.sort_unstable();
        if let Some(same) = clues.chunk_by(|a, b| a == b).find(|same| same.len() > puzzle.copies_of(same[0])) {
            return Err(same[0]);
        }
        let mut taken = clues.into_iter().peekable();
        let unused = puzzle.numbers.iter().copied().filter(|number| puzzle.reuse || taken.next_if_eq(number).is_none());
        Ok(Self { puzzle, unused: unused.collect() })
    }

    /// The smallest or the largest numbers that so many cells can hold, the most extreme first.
    pub(crate) fn extremes(&self, side: Side, cells: usize) -> impl Iterator<Item = i64> {
        (0..cells).map(move |rank| {
            let rank = if self.puzzle.reuse { 0 } else { rank };
            self.unused[if side == Side::Least { rank } else { self.unused.len() - 1 - rank }]
        })
    }

    pub(crate) fn clues_in(&self, line: usize) -> impl Iterator<Item = i64> {
        self.puzzle.lines()[line].iter().filter_map(|&cell| self.puzzle.clues[cell])
    }

    pub(crate) fn gaps_in(&self, line: usize) -> usize {
        self.puzzle.lines()[line].len() - self.clues_in(line).count()
    }

    /// What a line holds when it makes as little, or as much, as it can.
    pub(crate) fn extreme_line(&self, line: usize, side: Side) -> impl Iterator<Item = i64> {
        self.clues_in(line).chain(self.extremes(side, self.gaps_in(line)))
    }

    /// The line that bounds the sum most tightly on one side, and that bound.
    pub(crate) fn tightest_line(&self, side: Side) -> (usize, i64) {
        let bounds = self.puzzle.figure.sharing().map(|line| (line, self.extreme_line(line, side).sum()));
        bounds.min_by_key(|&(_, bound)| side.other().key(bound)).unwrap_or_default()
    }

    /// The largest number must go on some line, which then cannot make little, and likewise the smallest.
    /// This is that number and the rest of the line that suits it best.
    pub(crate) fn line_with_outlier(&self, side: Side) -> Option<Vec<i64>> {
        let is_placed = self.puzzle.uses_all_numbers() && self.empty_cells().all(|cell| self.weight(cell) > 0);
        let rest = |line: usize| self.clues_in(line).chain(self.extremes(side, self.gaps_in(line) - 1));
        let open_lines = self.puzzle.figure.sharing().filter(|&line| is_placed && self.gaps_in(line) > 0);
        let best = open_lines.min_by_key(|&line| side.key(rest(line).sum()))?;
        Some(self.extremes(side.other(), 1).chain(rest(best)).collect())
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.clues.len()).filter(|&cell| self.puzzle.clues[cell].is_none())
    }

    /// How often a cell counts when all the lines that have the shared sum are added up.
    fn weight(&self, cell: usize) -> i128 {
        self.puzzle.figure.lines_at[cell].iter().filter(|&&line| self.puzzle.totals[line].is_shared()).count() as i128
    }

    /// What all the lines make together, with the smallest or the largest numbers on the most lines.
    pub(crate) fn extreme_total(&self, side: Side) -> i128 {
        let mut weights: Vec<i128> = self.empty_cells().map(|cell| self.weight(cell)).collect();
        weights.sort_unstable_by(|a, b| b.cmp(a));
        let mut total = 0;
        for (weight, number) in weights.iter().zip(self.extremes(side, weights.len())) {
            total += weight * i128::from(number);
        }
        for (cell, clue) in self.puzzle.clues.iter().enumerate() {
            total += self.weight(cell) * i128::from(clue.unwrap_or(0));
        }
        total
    }

    /// When every number is placed, trading two changes that total by a difference of weights, times one of numbers.
    pub(crate) fn step_of_total(&self) -> Option<i128> {
        if !self.puzzle.uses_all_numbers() {
            return None;
        }
        let first = self.weight(self.empty_cells().next()?);
        let step = self.empty_cells().fold(0, |step, cell| step.gcd(&(self.weight(cell) - first)));
        Some(step * i128::from(self.step_of_numbers())).filter(|&step| step > 1)
    }

    /// The greatest step by which the unused numbers are spaced, or 0 if they are all the same.
    pub(crate) fn step_of_numbers(&self) -> i64 {
        let mut step = 0;
        for pair in self.unused.windows(2) {
            step = step.gcd(&(pair[1] - pair[0]));
            if step == 1 {
                break;
            }
        }
        step
    }

    /// How many lines have the shared sum. All the bounds here are from those.
    pub(crate) fn sharing(&self) -> i128 {
        self.puzzle.figure.sharing().count() as i128
    }

    /// How far a line's clues are above its own number, with a clue that is its total taken away.
    pub(crate) fn known_excess(&self, line: usize) -> i64 {
        let clues = self.puzzle.figure.terms(line).filter_map(|(cell, sign)| Some(sign * self.puzzle.clues[cell]?));
        clues.sum::<i64>() - self.puzzle.totals[line].number().unwrap_or(0)
    }

    /// The sums that these bounds leave, if any.
    pub(crate) fn sums(&self) -> Option<Sums> {
        let lines = self.sharing();
        if lines == 0 {
            return Some((0, 0));
        }
        let [least, most] = Side::BOTH.map(|side| self.extreme_total(side));
        let mut low = self.tightest_line(Side::Least).1.max(Side::Least.share(least, lines));
        let mut high = self.tightest_line(Side::Most).1.min(Side::Most.share(most, lines));
        if let [Some(with_largest), Some(with_smallest)] = Side::BOTH.map(|side| self.line_with_outlier(side)) {
            (low, high) = (low.max(with_largest.iter().sum()), high.min(with_smallest.iter().sum()));
        }
        let Some(sum) = self.puzzle.given_sum() else { return (low <= high).then_some((low, high)) };
        let is_in_step = self.step_of_total().is_none_or(|step| (lines * i128::from(sum) - least) % step == 0);
        ((low..=high).contains(&sum) && is_in_step).then_some((sum, sum))
    }
}
