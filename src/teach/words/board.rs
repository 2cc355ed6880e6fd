//! The pieces that sentences are made of: numbers, lists of ways, and conclusions.

use std::collections::BTreeMap;

use crate::puzzle::arithmetic::{expression, operand};
use crate::puzzle::listed;
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::Subject;
use crate::teach::frozen::rules::ways::{Equation, times};

/// The most ways that a step lists.
pub(super) const MAX_LISTED: usize = 8;

impl Board<'_> {
    pub(super) fn show(&self, units: impl Into<i128>) -> String {
        self.puzzle.scale.show(units)
    }

    pub(super) fn name(&self, cell: usize) -> &str {
        &self.figure().names[cell]
    }

    pub(super) fn names(&self, cells: impl IntoIterator<Item = usize>) -> String {
        listed(cells.into_iter().map(|cell| self.name(cell)), "and")
    }

    pub(super) fn subject(&self, subject: Subject) -> &str {
        match subject {
            Subject::Sum => "the sum",
            Subject::Cell(cell) => self.name(cell),
        }
    }

    /// "1, 6 or 11", or "a number from 17 to 23" for a long run.
    pub(super) fn any_of(&self, values: &[i64]) -> String {
        match values {
            [first, _, _, _, .., last]
                if values.windows(2).all(|pair| pair[1] - pair[0] == self.puzzle.scale.one()) =>
            {
                format!("a number from {} to {}", self.show(*first), self.show(*last))
            }
            [first, .., last] if values.len() > 20 => {
                format!("one of {} numbers between {} and {}", values.len(), self.show(*first), self.show(*last))
            }
            _ => listed(values.iter().map(|&value| self.show(value)), "or"),
        }
    }

    /// Why a cell cannot take the value that it needs.
    pub(super) fn obstacle(&self, cell: usize, value: i64) -> String {
        let (shown, holder) = (self.show(value), self.values.iter().position(|&held| held == Some(value)));
        match holder {
            _ if self.copies_left(value) > 0 => {
                format!("But we have already seen that {} cannot be {shown}.", self.name(cell))
            }
            Some(holder) => format!("But {shown} is already used, in {}.", self.name(holder)),
            None => format!("But {shown} is not one of the numbers."),
        }
    }

    /// The ways to meet an equation, and what follows from them.
    pub(super) fn ways_and_conclusion(&self, equation: &Equation, effect: &Effect) -> String {
        let ways = self.ways(equation);
        if effect.fails { ways } else { format!("{ways} {}", self.conclusion(effect)) }
    }

    pub(super) fn ways(&self, equation: &Equation) -> String {
        let counts_alike = equation.terms.iter().all(|term| term.1 == 1);
        let mut ways = equation.ways(self);
        if counts_alike {
            ways.iter_mut().for_each(|way| way.sort_unstable());
            ways.sort_unstable();
            ways.dedup();
        }
        let is_narrowed = equation.terms.iter().any(|&(cell, _)| self.candidates(cell).len() < self.unused.len());
        let source = match () {
            () if is_narrowed => "the numbers that can still go there",
            () if self.empty_cells == self.values.len() || self.puzzle.reuse => "our numbers",
            () => "the numbers that are left",
        };
        let written = |way: &Vec<i64>| {
            expression(equation.terms.iter().zip(way).map(|(term, &value)| (term.1, operand(self.puzzle.scale, value))))
        };
        let reminder = |&(cell, _): &(usize, i64)| {
            let candidates = self.candidates(cell);
            let is_short = (1..self.unused.len().min(7)).contains(&candidates.len());
            is_short.then(|| format!("{} can only be {}", self.name(cell), self.any_of(candidates)))
        };
        let reminders: Vec<String> = equation.terms.iter().filter_map(reminder).collect();
        let opening =
            if reminders.is_empty() { String::new() } else { format!("Remember that {}. ", reminders.join(", and ")) };
        opening
            + &match ways.len() {
                0 => format!("There is no way to do that with {source}."),
                1 => format!("With {source}, the only way is {}.", written(&ways[0])),
                2..=MAX_LISTED => {
                    format!("With {source}, the only ways are {}.", listed(ways.iter().map(written), "and"))
                }
                count => format!("Write out the {count} ways to do that with {source}, such as {}.", written(&ways[0])),
            }
    }

    /// "So A is 4, and B and C can only be 1 or 2."
    pub(super) fn conclusion(&self, effect: &Effect) -> String {
        let mut parts: Vec<String> =
            effect.place.iter().map(|&(cell, value)| format!("{} is {}", self.name(cell), self.show(value))).collect();
        let mut alike: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (cell, kept) in &effect.keep {
            let lost: Vec<i64> =
                self.candidates(*cell).iter().copied().filter(|value| kept.binary_search(value).is_err()).collect();
            let says = if kept.len() <= lost.len().max(4) || lost.len() > MAX_LISTED {
                format!("can only be {}", self.any_of(kept))
            } else {
                format!("cannot be {}", listed(lost.iter().map(|&value| self.show(value)), "or"))
            };
            alike.entry(says).or_default().push(*cell);
        }
        let mut groups: Vec<(String, Vec<usize>)> = alike.into_iter().collect();
        groups.sort_by_key(|group| group.1[0]);
        parts.extend(groups.into_iter().map(|(says, cells)| format!("{} {says}", self.names(cells))));
        parts.extend(effect.sums.as_ref().map(|sums| {
            format!("the sum {} {}", if sums.len() == 1 { "is" } else { "can only be" }, self.any_of(sums))
        }));
        if effect.keep.is_empty() {
            format!("So {}.", listed(parts, "and"))
        } else {
            format!("So {}.", parts.join(", and "))
        }
    }
}

/// What the terms make with these values.
pub(super) fn total(terms: &[(usize, i64)], values: &[i64]) -> i128 {
    terms.iter().zip(values).map(|(term, &value)| times(term.1, value)).sum()
}
