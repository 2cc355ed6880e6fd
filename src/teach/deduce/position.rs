//! A position, as in chess: what a person knows part of the way through a puzzle, and how one step changes it.

use crate::puzzle::{Figure, Puzzle, Sum};

#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) values: Vec<Option<i64>>,
    pub(crate) empty_cells: usize,
    /// The different numbers still to be had, in rising order, and the copies of each.
    pub(crate) unused: Vec<i64>,
    pub(crate) copies: Vec<usize>,
    /// The candidates of the cells that have had some ruled out.
    pub(crate) narrowed: Vec<Option<Vec<i64>>>,
    /// The sums still possible, once anything is known of them.
    pub(crate) sums: Option<Vec<i64>>,
    /// What each line makes so far, less its own total as far as that is known, and how many of its cells are empty.
    pub(crate) totals: Vec<i64>,
    pub(crate) gaps: Vec<usize>,
}

/// What follows from one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) place: Vec<(usize, i64)>,
    /// Cells with all the candidates that they keep.
    pub(crate) keep: Vec<(usize, Vec<i64>)>,
    pub(crate) sums: Option<Vec<i64>>,
    /// No solution agrees with the position.
    pub(crate) fails: bool,
}

impl Effect {
    pub(crate) fn failure() -> Self {
        Self { fails: true, ..Self::default() }
    }

    pub(crate) fn placing(place: Vec<(usize, i64)>) -> Self {
        Self { place, ..Self::default() }
    }

    pub(crate) fn of_sums(sums: Vec<i64>) -> Self {
        if sums.is_empty() { Self::failure() } else { Self { sums: Some(sums), ..Self::default() } }
    }

    /// Leaves a cell with some of its candidates.
    pub(crate) fn narrow(&mut self, position: &Position<'_>, cell: usize, kept: Vec<i64>) {
        match kept[..] {
            [] => *self = Self::failure(),
            [value] => self.place.push((cell, value)),
            _ if kept.len() < position.candidates(cell).len() => self.keep.push((cell, kept)),
            _ => {}
        }
    }

    pub(crate) fn if_any(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

impl<'a> Position<'a> {
    /// `None` if the clues are not all among the numbers.
    pub(crate) fn new(puzzle: &'a Puzzle) -> Option<Self> {
        let mut clues: Vec<i64> = puzzle.clues.iter().flatten().copied().collect();
        clues.sort_unstable();
        let (mut unused, mut copies, mut clues_left) = (Vec::new(), Vec::new(), &clues[..]);
        for same in puzzle.numbers.chunk_by(|a, b| a == b) {
            let taken = clues_left.iter().take_while(|&&clue| clue == same[0]).count();
            clues_left = &clues_left[taken..];
            let left = if puzzle.reuse { usize::MAX } else { same.len().checked_sub(taken)? };
            if left > 0 {
                unused.push(same[0]);
                copies.push(left);
            }
        }
        let (figure, lines) = (&puzzle.figure, 0..puzzle.totals.len());
        let so_far = |line: usize| {
            let clues = figure.terms(line).filter_map(|(cell, sign)| Some(sign * puzzle.clues[cell]?));
            clues.sum::<i64>() - puzzle.totals[line].number().unwrap_or(0)
        };
        (clues_left.is_empty() || puzzle.is_unlisted()).then(|| Self {
            puzzle,
            values: puzzle.clues.clone(),
            empty_cells: puzzle.clues.len() - clues.len(),
            unused,
            copies,
            narrowed: vec![None; puzzle.clues.len()],
            sums: puzzle.given_sum().map(|sum| vec![sum]),
            totals: lines.clone().map(so_far).collect(),
            gaps: lines
                .map(|line| figure.terms(line).filter(|&(cell, _)| puzzle.clues[cell].is_none()).count())
                .collect(),
        })
    }

    pub(crate) fn figure(&self) -> &'a Figure {
        &self.puzzle.figure
    }

    /// The sum, once it is known.
    pub(crate) fn sum(&self) -> Option<i64> {
        self.sums.as_ref().filter(|sums| sums.len() == 1).map(|sums| sums[0])
    }

    /// What a line's empty cells must still make, once that is known. A cell that is its total counts against it.
    pub(crate) fn shortfall(&self, line: usize) -> Option<i64> {
        Some(if self.puzzle.totals[line].is_shared() { self.sum()? } else { 0 } - self.totals[line])
    }

    pub(crate) fn candidates(&self, cell: usize) -> &[i64] {
        self.narrowed[cell].as_deref().unwrap_or(&self.unused)
    }

    pub(crate) fn allows(&self, cell: usize, value: i64) -> bool {
        self.puzzle.is_unlisted() || self.candidates(cell).binary_search(&value).is_ok()
    }

    pub(crate) fn copies_left(&self, value: i64) -> usize {
        self.unused.binary_search(&value).map_or(0, |at| self.copies[at])
    }

    /// Each number that is left, as often as it is, in rising order.
    pub(crate) fn numbers_left(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.unused.iter().zip(&self.copies).flat_map(|(&value, &copies)| std::iter::repeat_n(value, copies))
    }

    pub(crate) fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&cell| self.values[cell].is_none())
    }

    pub(crate) fn empty_in(&self, line: usize) -> impl Iterator<Item = usize> {
        self.figure().terms(line).map(|(cell, _)| cell).filter(|&cell| self.values[cell].is_none())
    }

    /// Places the value if the cell can still take it, and otherwise fails.
    pub(crate) fn forcing(&self, cell: usize, value: i64) -> Effect {
        if self.allows(cell, value) { Effect::placing(vec![(cell, value)]) } else { Effect::failure() }
    }

    /// The puzzle that is left, for the search.
    pub(crate) fn remaining(&self) -> Puzzle {
        self.puzzle.with(self.values.clone(), self.sum().map_or(Sum::Any, Sum::Given))
    }

    pub(crate) fn apply(&mut self, effect: &Effect) {
        for (cell, kept) in &effect.keep {
            self.narrowed[*cell] = Some(kept.clone());
        }
        for &(cell, value) in &effect.place {
            self.place(cell, value);
        }
        if effect.sums.is_some() {
            self.sums.clone_from(&effect.sums);
        }
    }

    fn place(&mut self, cell: usize, value: i64) {
        (self.values[cell], self.narrowed[cell]) = (Some(value), None);
        self.empty_cells -= 1;
        for &line in &self.puzzle.figure.lines_at[cell] {
            self.totals[line] += self.puzzle.figure.sign(line, cell) * value;
            self.gaps[line] -= 1;
        }
        let Ok(at) = self.unused.binary_search(&value) else { return };
        self.copies[at] -= 1;
        if self.copies[at] == 0 {
            self.unused.remove(at);
            self.copies.remove(at);
            self.narrowed
                .iter_mut()
                .flatten()
                .for_each(|candidates| candidates.retain(|&candidate| candidate != value));
        }
    }
}
