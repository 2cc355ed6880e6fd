//! Lines added and taken away so that the empty cells drop out, or all count alike.

use crate::puzzle::Puzzle;
use crate::search::Control;
use crate::search::model::bounds::Bounds;
use crate::search::model::linear::{Echelon, Row};

/// With more lines than this, a combination that elimination finds is no short reason.
const MAX_ELIMINATED: usize = 500;
/// How many first lines are tried in the search for lines that do not cross and leave no cell out.
const MAX_STARTS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Reckoning {
    /// Each line, and how often it is added. One that is taken away counts below 0.
    pub(super) lines: Vec<(usize, i64)>,
    /// How often that counts each empty cell. Unless it is 0, every number must be used.
    pub(super) rounds: i64,
    /// What the clues and those rounds of the unused numbers make, less the lines' own totals.
    pub(super) total: i128,
    /// How many sums it makes.
    pub(super) sums: i128,
}

impl Reckoning {
    fn new(lines: Vec<(usize, i64)>, rounds: i64, bounds: &Bounds<'_>) -> Self {
        let mut total = i128::from(rounds) * bounds.unused.iter().map(|&number| i128::from(number)).sum::<i128>();
        for &(line, times) in &lines {
            total += i128::from(times) * i128::from(bounds.known_excess(line));
        }
        let sums =
            lines.iter().filter(|line| bounds.puzzle.totals[line.0].is_shared()).map(|line| i128::from(line.1)).sum();
        Self { lines, rounds, total, sums }
    }

    /// How often it counts each cell.
    pub(super) fn weights(&self, puzzle: &Puzzle) -> Vec<i64> {
        let mut weights = vec![0; puzzle.clues.len()];
        for &(line, times) in &self.lines {
            puzzle.figure.terms(line).for_each(|(cell, sign)| weights[cell] += sign * times);
        }
        weights
    }

    pub(super) fn full_lines(bounds: &Bounds<'_>) -> impl Iterator<Item = Self> {
        let full = bounds.puzzle.figure.sharing().filter(|&line| bounds.gaps_in(line) == 0);
        full.map(|line| Self { lines: vec![(line, 1)], rounds: 0, total: bounds.known_excess(line).into(), sums: 1 })
    }

    /// Two lines that are alike but for one empty cell each, and those two cells.
    pub(super) fn near_twins(bounds: &Bounds<'_>) -> Option<([usize; 2], Self)> {
        let (puzzle, lines) = (bounds.puzzle, bounds.puzzle.lines().len().min(MAX_STARTS));
        let lone_gap = |line: usize, other: usize| {
            let is_own =
                |cell: &&usize| puzzle.clues[**cell].is_none() && !puzzle.figure.lines_at[**cell].contains(&other);
            let mut own = puzzle.lines()[line].iter().filter(is_own);
            match (own.next(), own.next()) {
                (Some(&only), None) => Some(only),
                _ => None,
            }
        };
        let pairs = (0..lines).flat_map(|one| (one + 1..lines).map(move |other| (one, other)));
        let pairs = pairs.filter(|&(one, other)| puzzle.totals[one].is_shared() && puzzle.totals[other].is_shared());
        let twins = pairs.filter_map(|(one, other)| {
            let cells = [lone_gap(one, other)?, lone_gap(other, one)?];
            Some((cells, Self::new(vec![(one, 1), (other, -1)], 0, bounds)))
        });
        twins.into_iter().find(|(_, difference)| difference.total == 0)
    }

    /// Lines that hold every empty cell equally often: some that do not cross, or else all of them.
    pub(super) fn cover(bounds: &Bounds<'_>) -> Option<Self> {
        let (puzzle, lines) = (bounds.puzzle, bounds.puzzle.lines().len());
        if !puzzle.uses_all_numbers() {
            return None;
        }
        let first_empty = bounds.empty_cells().next()?;
        let apart = (0..lines.min(MAX_STARTS)).map(|first| puzzle.figure.lines_apart_from(first));
        for set in apart.chain([(0..lines).collect()]) {
            let added = Self { lines: set.into_iter().map(|line| (line, 1)).collect(), rounds: 0, total: 0, sums: 0 };
            let weights = added.weights(puzzle);
            let rounds = weights[first_empty];
            if rounds > 0 && bounds.empty_cells().all(|cell| weights[cell] == rounds) {
                return Some(Self::new(added.lines, rounds, bounds));
            }
        }
        None
    }
}

/// Elimination that remembers how each row came about.
///
/// Each line's row gets a variable of its own, a tag, and so does the row that adds up all the empty cells. Tags are
/// eliminated last, so the tags left in a row say which rows it was made from.
pub(super) struct Elimination<'a> {
    bounds: &'a Bounds<'a>,
    echelon: Echelon,
    /// The variables are the lines' tags, the tag of the empty cells, the sum, and then the cells.
    lines: usize,
}

impl<'a> Elimination<'a> {
    pub(super) fn new(bounds: &'a Bounds<'a>, control: &Control) -> Option<Self> {
        let (puzzle, lines) = (bounds.puzzle, bounds.puzzle.lines().len());
        if lines > MAX_ELIMINATED {
            return None;
        }
        let (all_cells_tag, sum, first_cell) = (lines, lines + 1, lines + 2);
        let mut rows = Vec::new();
        for line in 0..lines {
            let empty = puzzle.figure.terms(line).filter(|&(cell, _)| puzzle.clues[cell].is_none());
            let terms = empty.map(|(cell, sign)| (first_cell + cell, sign)).chain([(line, 1)]);
            rows.push(Row::new(terms.chain(puzzle.totals[line].is_shared().then_some((sum, -1))).collect(), 0));
        }
        if puzzle.uses_all_numbers() {
            let empty = bounds.empty_cells().map(|cell| (first_cell + cell, 1));
            rows.push(Row::new(empty.chain([(all_cells_tag, 1)]).collect(), 0));
        }
        let order: Vec<usize> = (0..first_cell + puzzle.clues.len()).collect();
        Some(Self { bounds, echelon: Echelon::new(&rows, &order, order.len(), control).ok()?, lines })
    }

    /// The lines that a row's tags name, turned so that no more sums are taken away than added.
    fn reckoning(&self, row: &Row) -> Reckoning {
        let tagged = || row.terms.iter().filter(|term| term.0 < self.lines);
        let sharing = tagged().filter(|term| self.bounds.puzzle.totals[term.0].is_shared());
        let (sums, rounds) = (sharing.map(|term| term.1).sum::<i64>(), -row.weight(self.lines));
        let sign = if sums < 0 || (sums == 0 && rounds < 0) { -1 } else { 1 };
        Reckoning::new(tagged().map(|&(line, times)| (line, sign * times)).collect(), sign * rounds, self.bounds)
    }

    /// The combination of the fewest lines in which all the sums and empty cells cancel, but the numbers do not.
    pub(super) fn contradiction(&self) -> Option<Reckoning> {
        let only_tags = self.echelon.pivots[..=self.lines].iter().flatten().map(|row| self.reckoning(row));
        only_tags.filter(|reckoning| reckoning.total != 0).min_by_key(|reckoning| reckoning.lines.len())
    }

    /// A combination that gives the sum.
    pub(super) fn sum(&self) -> Option<Reckoning> {
        self.echelon.pivots[self.lines + 1].as_ref().map(|row| self.reckoning(row))
    }

    /// A combination that leaves one cell, and perhaps some sums.
    pub(super) fn cell(&mut self, cell: usize) -> Option<Reckoning> {
        let row = self.echelon.reduce(&Row::new(vec![(self.lines + 2 + cell, 1)], 0))?;
        row.terms.iter().all(|term| term.0 <= self.lines + 1).then(|| self.reckoning(&row))
    }

    /// A combination that leaves just one of two cells less the other.
    pub(super) fn difference(&mut self, [one, other]: [usize; 2]) -> Option<Reckoning> {
        let first_cell = self.lines + 2;
        let row = self.echelon.reduce(&Row::new(vec![(first_cell + one, 1), (first_cell + other, -1)], 0))?;
        let has_only_tags = row.terms.iter().all(|term| term.0 <= self.lines);
        Some(self.reckoning(&row)).filter(|reckoning| has_only_tags && reckoning.total == 0)
    }
}
