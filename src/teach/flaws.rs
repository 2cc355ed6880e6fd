//! What is plainly wrong with an answer, as values.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::language::{Phrase, Voice};
use crate::puzzle::{Answer, Number, Puzzle, Scale};

/// One thing that is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The cells at fault, by index.
    pub cells: Vec<usize>,
    /// What is wrong with them.
    pub text: String,
}

/// A [`Fault`] before it has words.
pub(crate) struct Finding {
    pub(super) cells: Vec<usize>,
    pub(crate) sentences: Vec<Phrase>,
    /// What to ask the child, if this is the only fault.
    pub(super) question: Phrase,
}

impl Finding {
    pub(super) fn new(cells: Vec<usize>, sentences: Vec<Phrase>, question: Phrase) -> Self {
        Self { cells, sentences, question }
    }

    pub(super) fn worded(self, voice: Voice) -> Fault {
        Fault { cells: self.cells, text: voice.sentences(&self.sentences).join(" ") }
    }
}

/// An answer beside its puzzle, on a scale that covers both.
pub(super) struct Entries<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) scale: Scale,
    pub(super) values: Vec<Option<i64>>,
}

/// The sum that the lines are held to.
#[derive(Clone)]
pub(super) struct Yardstick {
    pub(super) sum: i64,
    /// The full lines that it comes from. With none, it is the puzzle's own.
    pub(super) lines: Vec<usize>,
}

pub(super) enum Flaw {
    LineIsOff {
        line: usize,
        yardstick: Yardstick,
    },
    /// A full line misses a total of its own.
    OwnTotalIsOff {
        line: usize,
        total: i64,
    },
    ChangedClue {
        cell: usize,
    },
    /// A value is in more cells than there are copies of it, which may be none.
    TooOften {
        value: i64,
        cells: Vec<usize>,
        copies: usize,
    },
    /// The lines and the clues are right, but these cells do not keep to the usual numbers.
    OtherNumbers {
        cells: Vec<usize>,
        /// The usual numbers that are used too often.
        repeated: Vec<i64>,
        sum: Option<i64>,
    },
}

impl Flaw {
    fn repeated_value(&self) -> Option<i64> {
        match self {
            Self::TooOften { value, copies: 1.., .. } => Some(*value),
            _ => None,
        }
    }
}

impl<'a> Entries<'a> {
    /// `None` if the answer is for other cells, or for numbers of quite another size.
    pub(super) fn new(puzzle: &'a Puzzle, answer: &Answer) -> Option<Self> {
        if answer.values().len() != puzzle.clues.len() {
            return None;
        }
        let scale = puzzle.scale.covering(answer.values().iter().flatten().copied()).ok()?;
        puzzle.fits_on(scale).ok()?;
        let entry = |(value, clue): (&Option<Number>, Option<Number>)| value.or(clue).map(|value| scale.units(value));
        let values = answer.values().iter().zip(puzzle.clues()).map(entry).map(Option::transpose);
        Some(Self { puzzle, scale, values: values.collect::<Result<_, _>>().ok()? })
    }

    pub(super) fn is_full(&self) -> bool {
        self.values.iter().all(Option::is_some)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&cell| self.values[cell].is_some())
    }

    /// A value in the puzzle's own units, if it has any.
    fn in_puzzle(&self, value: i64) -> Option<i64> {
        self.puzzle.scale.exact_units(self.scale.number(value))
    }

    /// The puzzle with every entry as a clue, if there is no flaw.
    pub(super) fn as_puzzle(&self, settled: &Puzzle) -> Puzzle {
        let finer = if settled.is_unlisted() { settled.rescaled(self.scale) } else { None };
        finer.map_or_else(
            || settled.with(self.as_clues(), settled.sum),
            |finer| finer.with(self.values.clone(), finer.sum),
        )
    }

    fn as_clues(&self) -> Vec<Option<i64>> {
        self.values.iter().map(|&value| self.in_puzzle(value?)).collect()
    }

    /// A full line's values.
    pub(super) fn addends(&self, line: usize) -> Option<Vec<i64>> {
        self.puzzle.lines()[line].iter().map(|&cell| self.values[cell]).collect()
    }

    /// What each full line that has the shared sum makes.
    fn totals(&self) -> impl Iterator<Item = (usize, i64)> {
        self.puzzle
            .figure
            .sharing()
            .filter(|_| !self.puzzle.times)
            .filter_map(|line| Some((line, self.addends(line)?.iter().sum())))
    }

    /// With no sum given, the lines are held to the total that most of them have.
    pub(super) fn yardstick(&self, given: Option<Number>) -> Option<Yardstick> {
        if let Some(sum) = given.and_then(|sum| self.scale.sum_units(sum).ok()) {
            return Some(Yardstick { sum, lines: Vec::new() });
        }
        let mut votes: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        for (line, total) in self.totals() {
            votes.entry(total).or_default().push(line);
        }
        let (sum, lines) = votes.into_iter().max_by_key(|(_, lines)| (lines.len(), Reverse(lines[0])))?;
        Some(Yardstick { sum, lines })
    }

    pub(super) fn flaws(&self, yardstick: Option<&Yardstick>) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (line, total) in self.totals() {
            if let Some(yardstick) = yardstick.filter(|yardstick| yardstick.sum != total) {
                flaws.push(Flaw::LineIsOff { line, yardstick: yardstick.clone() });
            }
        }
        for (line, total) in self
            .puzzle
            .totals()
            .into_iter()
            .take(self.puzzle.figure.own_lines())
            .enumerate()
            .filter(|_| !self.puzzle.times)
        {
            let total = total
                .number()
                .and_then(|total| self.scale.sum_units(total).ok())
                .or_else(|| self.values[total.cell()?]);
            if let Some((total, _)) =
                total.zip(self.addends(line)).filter(|(total, addends)| *total != addends.iter().sum::<i64>())
            {
                flaws.push(Flaw::OwnTotalIsOff { line, total });
            }
        }
        for (cell, (clue, held)) in self.puzzle.clues.iter().zip(self.as_clues()).enumerate() {
            if clue.is_some() && *clue != held {
                flaws.push(Flaw::ChangedClue { cell });
            }
        }
        let overused =
            if self.puzzle.takes_any_number() && self.puzzle.floor.is_none() { Vec::new() } else { self.overused() };
        let is_foreign = |flaw: &Flaw| matches!(flaw, Flaw::TooOften { copies: 0, .. });
        let is_other_set = overused.iter().any(is_foreign) || (self.is_full() && !overused.is_empty());
        if flaws.is_empty() && is_other_set && self.puzzle.has_usual_numbers() && !self.puzzle.times {
            let mut cells: Vec<usize> = overused.iter().flat_map(|flaw| self.cells_of(flaw)).collect();
            cells.sort_unstable();
            let repeated = overused.iter().filter_map(Flaw::repeated_value).collect();
            return vec![Flaw::OtherNumbers { cells, repeated, sum: yardstick.map(|yardstick| yardstick.sum) }];
        }
        flaws.extend(overused);
        flaws
    }

    fn overused(&self) -> Vec<Flaw> {
        let mut holders: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        for (cell, value) in self.values.iter().enumerate() {
            let is_free = self.puzzle.lists_only_addends() && self.puzzle.figure.is_total(cell);
            if let (Some(value), false) = (value, is_free) {
                holders.entry(*value).or_default().push(cell);
            }
        }
        let mut flaws = Vec::new();
        for (value, cells) in holders {
            let copies = self.in_puzzle(value).map_or(0, |units| self.puzzle.copies_listed(units));
            if cells.len() > copies {
                flaws.push(Flaw::TooOften { value, cells, copies });
            }
        }
        flaws
    }

    pub(super) fn cells_of(&self, flaw: &Flaw) -> Vec<usize> {
        match flaw {
            Flaw::LineIsOff { line, .. } | Flaw::OwnTotalIsOff { line, .. } => {
                self.puzzle.figure.terms(*line).map(|(cell, _)| cell).collect()
            }
            Flaw::ChangedClue { cell } => vec![*cell],
            Flaw::TooOften { cells, .. } | Flaw::OtherNumbers { cells, .. } => cells.clone(),
        }
    }

    /// The numbers that a full answer must hold and does not, in the puzzle's units.
    pub(super) fn missing(&self) -> Vec<i64> {
        if !(self.is_full() && self.puzzle.uses_all_numbers()) {
            return Vec::new();
        }
        let mut held: BTreeMap<i64, usize> = BTreeMap::new();
        for value in self.as_clues().into_iter().flatten() {
            *held.entry(value).or_default() += 1;
        }
        let mut missing = Vec::new();
        for &number in self.puzzle.numbers.iter() {
            match held.get_mut(&number) {
                Some(copies @ 1..) => *copies -= 1,
                _ => missing.push(number),
            }
        }
        missing
    }
}
