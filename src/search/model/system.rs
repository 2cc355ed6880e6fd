//! A structure as equations over small integers.
//!
//! The variables are the open cells, under their own indexes, and the sum. A cell's number is `base + unit * value`,
//! so values start at 0 and evenly spaced numbers have no gaps. Where no line has the shared sum, that is held at 0.

use num_integer::Integer;

use crate::search::model::bounds::Sums;
use crate::search::model::linear::Row;
use crate::search::model::structure::Structure;

#[derive(Clone)]
pub(crate) struct System {
    pub(crate) structure: Structure,
    pub(crate) open: Vec<usize>,
    pub(crate) sums: Sums,
    /// The unused numbers as values, in rising order, with their repeats.
    pub(crate) values: Vec<i64>,
    /// A row for each line, then one for the total if every number is used.
    pub(crate) rows: Vec<Row>,
    pub(crate) uses_all: bool,
    base: i64,
    sum_base: i64,
    unit: i64,
}

impl System {
    pub(crate) fn new(structure: Structure) -> Self {
        let base = structure.unused.first().copied().unwrap_or(0);
        // How far each line is above its own total, or above 0, when every open cell holds the least number.
        let floor = |line: usize| {
            let made: i64 =
                structure.terms(line).map(|(cell, sign)| sign * structure.clues[cell].unwrap_or(base)).sum();
            made - structure.totals[line].number().unwrap_or(0)
        };
        let (lines, is_shared) = (0..structure.lines.len(), |line: usize| structure.totals[line].is_shared());
        let sum_base = lines.clone().filter(|&line| is_shared(line)).map(floor).max().unwrap_or(0);
        let constants: Vec<i64> = lines.map(|line| floor(line) - if is_shared(line) { sum_base } else { 0 }).collect();
        let gaps = structure.unused.iter().map(|number| number - base).chain(constants.iter().copied());
        let unit = gaps.fold(0, |unit, gap| unit.gcd(&gap)).max(1);
        let values: Vec<i64> = structure.unused.iter().map(|number| (number - base) / unit).collect();
        let open: Vec<usize> = structure.open_cells().collect();
        let sum_variable = structure.clues.len();

        let mut rows = Vec::new();
        for (line, constant) in constants.into_iter().enumerate() {
            let cells = structure.terms(line).filter(|&(cell, _)| structure.clues[cell].is_none());
            rows.push(Row::new(cells.chain(is_shared(line).then_some((sum_variable, -1))).collect(), constant / unit));
        }
        let uses_all =
            !structure.reuse && open.iter().map(|&cell| structure.copies[cell] as usize).sum::<usize>() == values.len();
        if uses_all {
            let cells = open.iter().map(|&cell| (cell, structure.copies[cell].into()));
            rows.push(Row::new(cells.collect(), -values.iter().sum::<i64>()));
        }
        let sums = (
            Integer::div_ceil(&(structure.sums.0 - sum_base), &unit),
            Integer::div_floor(&(structure.sums.1 - sum_base), &unit),
        );
        Self { structure, open, sums, values, rows, uses_all, base, sum_base, unit }
    }

    /// How many cells there are, clues included.
    pub(crate) fn cells(&self) -> usize {
        self.structure.clues.len()
    }

    /// The sum's variable comes after the cells'.
    pub(crate) fn sum_variable(&self) -> usize {
        self.cells()
    }

    pub(crate) fn variables(&self) -> usize {
        self.cells() + 1
    }

    pub(crate) fn line_rows(&self) -> &[Row] {
        &self.rows[..self.structure.lines.len()]
    }

    /// The greatest value.
    pub(crate) fn top(&self) -> i64 {
        self.values.last().copied().unwrap_or(0)
    }

    /// Does every running total of this row stay within 64 bits? A line's always does, by the limits on a puzzle.
    pub(crate) fn fits(&self, row: &Row) -> bool {
        let mut size = i128::from(row.constant).abs();
        for &(variable, weight) in &row.terms {
            let most =
                if variable == self.sum_variable() { self.sums.0.abs().max(self.sums.1.abs()) } else { self.top() };
            size += i128::from(weight).abs() * i128::from(most);
        }
        size < 1 << 62
    }

    /// Are there few enough sums to try each? Otherwise the first full line gives the sum.
    pub(crate) fn has_few_sums(&self) -> bool {
        let longest = self.structure.lines.iter().map(Vec::len).max().unwrap_or(0);
        self.sums.1 - self.sums.0 <= (4 * self.values.len() * longest).min(1 << 30) as i64
    }

    /// The total of each pair of sums that turning the values upside down swaps, if that maps solutions to solutions.
    pub(crate) fn mirror(&self) -> Option<i64> {
        let top = self.top();
        let total = |row: &Row| {
            let cells: i64 = row.terms.iter().filter(|term| term.0 != self.sum_variable()).map(|term| term.1).sum();
            i128::from(cells) * i128::from(top) + 2 * i128::from(row.constant)
        };
        let ends = self.sums.0 + self.sums.1;
        let symmetric = self.values.iter().zip(self.values.iter().rev()).all(|(low, high)| low + high == top);
        (symmetric && self.line_rows().iter().all(|row| total(row) == (-row.weight(self.sum_variable()) * ends).into()))
            .then_some(ends)
    }

    /// The puzzle's sum for a value of the sum's variable.
    pub(crate) fn real_sum(&self, value: i64) -> i64 {
        self.sum_base + self.unit * value
    }

    /// Every cell's number, clues included.
    pub(crate) fn real_numbers(&self, values: &[i64]) -> Vec<i64> {
        self.structure
            .clues
            .iter()
            .zip(values)
            .map(|(clue, value)| clue.unwrap_or(self.base + self.unit * value))
            .collect()
    }
}
