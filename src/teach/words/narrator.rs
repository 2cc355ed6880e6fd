//! What the words for every kind of step have in common: names, candidates, ways and conclusions.

use super::Telling;
use crate::language::{Argument, Phrase, all_of, any_of, briefly, clauses, phrase};
use crate::puzzle::arithmetic::Arithmetic;
use crate::puzzle::line_name;
use crate::teach::deduce::ways::{Equation, MAX_LISTED, MAX_RULED_OUT};
use crate::teach::deduce::{Effect, Position, Subject};

/// The most candidates that are spelled out, or shown in a cell.
const MAX_REMEMBERED: usize = 12;

/// Puts one step into words. The position is as it was before the step.
pub(super) struct Narrator<'a> {
    pub(super) position: &'a Position<'a>,
    pub(super) effect: &'a Effect,
    /// It stops at the sum that is left to do.
    pub(super) withholds: bool,
    pub(super) telling: &'a mut Telling,
}

/// `say!(narrator, "id", name = value)` adds a sentence.
macro_rules! say {
    ($narrator:expr, $($message:tt)+) => {{
        let sentence = $narrator.position.puzzle.say(&$crate::language::phrase!($($message)+));
        $narrator.telling.say(&sentence)
    }};
}
pub(super) use say;

impl<'a> Narrator<'a> {
    pub(super) fn show(&self, units: impl Into<i128>) -> String {
        self.position.puzzle.scale.show(units)
    }

    pub(super) fn write(&self) -> Arithmetic {
        self.position.puzzle.arithmetic()
    }

    /// The arithmetic that gives what the step finds.
    pub(super) fn finding(&self, terms: &[(i64, i128)]) -> String {
        if self.withholds { self.write().unworked(terms) } else { self.write().worked(terms) }
    }

    /// The division that gives what the step finds.
    pub(super) fn divided(&self, total: i128, by: i64) -> String {
        if self.withholds { self.write().divided(total, by) } else { self.quotient(total, by) }
    }

    /// `70 ÷ 5 = 14`.
    pub(super) fn quotient(&self, total: i128, by: i64) -> String {
        format!("{} = {}", self.write().divided(total, by), self.show(total / i128::from(by)))
    }

    pub(super) fn name(&self, cell: usize) -> &'a str {
        &self.position.figure().labels()[cell]
    }

    pub(super) fn names(&self, cells: &[usize]) -> Argument {
        briefly(cells.iter().map(|&cell| self.name(cell)))
    }

    /// "the corners" or "the centre", if these cells are just those.
    pub(super) fn part_name(&self, cells: &[usize]) -> Option<Phrase> {
        let (name, _) = self.position.puzzle.parts().iter().find(|(_, part)| part == cells)?;
        Some(phrase!("the-part", part = name.replace(' ', "-"), count = cells.len()))
    }

    /// "the centre (E)", or else the cells' names.
    pub(super) fn called(&self, cells: &[usize]) -> Argument {
        match self.part_name(cells) {
            Some(part) => phrase!("the-part-with-names", part, names = self.names(cells)).into(),
            None => self.names(cells),
        }
    }

    pub(super) fn subject(&self, subject: Subject) -> Argument {
        if let Subject::Cell(cell) = subject { self.called(&[cell]) } else { phrase!("the-sum").into() }
    }

    pub(super) fn line(&self, line: usize) -> Phrase {
        line_name(self.position.figure(), line)
    }

    pub(super) fn filled(&self, cells: &[usize]) -> Vec<i64> {
        cells.iter().filter_map(|&cell| self.position.values[cell]).collect()
    }

    /// `A + 2 × B`.
    pub(super) fn in_names(&self, terms: &[(usize, i64)]) -> String {
        self.write().expression(terms.iter().map(|&(cell, weight)| (weight, self.name(cell).to_owned())))
    }

    /// "1, 6 or 11", or "a number from 17 to 23" for a long run.
    pub(super) fn one_of(&self, values: &[i64]) -> Argument {
        let is_run = values.windows(2).all(|pair| pair[1] - pair[0] == self.position.puzzle.scale.one());
        match *values {
            [first, _, _, _, .., last] if is_run => {
                phrase!("values-run", first = self.show(first), last = self.show(last)).into()
            }
            [first, .., last] if values.len() > 2 * MAX_REMEMBERED => {
                phrase!("values-between", count = values.len(), first = self.show(first), last = self.show(last)).into()
            }
            _ => any_of(values.iter().map(|&value| self.show(value))),
        }
    }

    /// Says why a cell cannot take the value that it needs, if the step fails.
    pub(super) fn obstacle(&mut self, cell: usize, units: i64) {
        let value = self.show(units);
        match self.position.values.iter().position(|&held| held == Some(units)) {
            _ if !self.effect.fails => {}
            _ if self.position.copies_left(units) > 0 => say!(self, "step-ruled-out", cell = self.name(cell), value),
            Some(holder) => say!(self, "step-already-used", value, cell = self.name(holder)),
            None => say!(self, "step-not-a-number", value),
        }
    }

    /// "A can only be 1 or 2" for each group of cells that have the same candidates, which are marked on the figure too.
    fn limits(&mut self, kept: &[(usize, &[i64])], before: impl Fn(usize) -> &'a [i64]) -> Vec<Phrase> {
        let mut groups: Vec<((bool, Argument), Vec<usize>)> = Vec::new();
        for &(cell, kept) in kept {
            let lost: Vec<i64> =
                before(cell).iter().copied().filter(|value| kept.binary_search(value).is_err()).collect();
            let limit = if kept.len() <= lost.len().max(4) || lost.len() > MAX_RULED_OUT {
                (true, self.one_of(kept))
            } else {
                (false, any_of(lost.iter().map(|&value| self.show(value))))
            };
            match groups.iter_mut().find(|group| group.0 == limit) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((limit, vec![cell])),
            }
            self.mark_candidates(cell, kept);
        }
        groups.sort_by_key(|(_, cells)| cells[0]);
        let limit = |((are_kept, values), cells): ((bool, Argument), Vec<usize>)| {
            let id = if are_kept { "cells-only" } else { "cells-not" };
            phrase!(id, cells = self.called(&cells), count = cells.len(), values)
        };
        groups.into_iter().map(limit).collect()
    }

    pub(super) fn mark_candidates(&mut self, cell: usize, candidates: &[i64]) {
        let marked = &mut self.telling.topic.candidates;
        marked.retain(|(other, _)| *other != cell);
        if candidates.len() <= MAX_REMEMBERED {
            marked.push((cell, candidates.iter().map(|&value| self.position.puzzle.number(value)).collect()));
        }
    }

    /// Recalls what earlier steps found of some cells. Returns whether there was anything.
    pub(super) fn remember(&mut self, cells: &[usize]) -> bool {
        let position = self.position;
        let narrowed = cells
            .iter()
            .map(|&cell| (cell, position.candidates(cell)))
            .filter(|(_, kept)| kept.len() < position.unused.len());
        let (empty, others): (Vec<_>, Vec<_>) = narrowed.partition(|(_, kept)| kept.is_empty());
        let mut facts = self.limits(&others, |_| &position.unused);
        facts.extend(empty.iter().map(|&(cell, _)| phrase!("cell-exhausted", cell = self.name(cell))));
        let has_facts = !facts.is_empty();
        if has_facts {
            say!(self, "step-remember", facts = clauses(facts));
        }
        has_facts
    }

    /// The ways to meet an equation.
    pub(super) fn ways(&mut self, equation: &Equation) {
        let position = self.position;
        let write = self.write();
        let source = if self.remember(&equation.cells().collect::<Vec<_>>()) {
            "recalled"
        } else if position.empty_cells == position.values.len() || position.puzzle.reuse {
            "all"
        } else {
            "left"
        };
        if self.withholds {
            return say!(self, "method-ways", source);
        }
        let (ways, is_unordered) = equation.different_ways(position);
        let count = ways.len();
        let ordered = !is_unordered && equation.is_plain_sum();
        let cells = self.in_names(&equation.terms);
        let written = |way: &Vec<i64>| {
            write.expression(equation.terms.iter().zip(way).map(|(term, &value)| (term.1, write.operand(value))))
        };
        match count {
            0 if equation.is_plain_sum() && self.out_of_reach(equation) => {}
            0 => say!(self, "step-no-way", source),
            1..=MAX_LISTED => {
                say!(self, "step-ways", source, count, ordered, cells, ways = all_of(ways.iter().map(written)))
            }
            _ => {
                self.telling.unlisted_ways = self.telling.unlisted_ways.max(count);
                if self.effect.fails {
                    say!(self, "step-many-ways", source, count, ordered, cells, ways = written(&ways[0]));
                } else {
                    say!(self, "step-try-each", source);
                }
            }
        }
    }

    /// Says that even the smallest numbers make too much, or the largest too little. Returns whether they do.
    fn out_of_reach(&mut self, equation: &Equation) -> bool {
        let cells = equation.terms.len();
        let smallest: Vec<i64> = self.position.numbers_left().take(cells).collect();
        let largest: Vec<i64> = self.position.numbers_left().rev().take(cells).collect();
        let total = |addends: &[i64]| i128::from(addends.iter().sum::<i64>());
        if total(&smallest) > equation.total {
            say!(self, "step-smallest", worked = self.write().sum_of(&smallest));
        } else if total(&largest) < equation.total {
            say!(self, "step-largest", worked = self.write().sum_of(&largest));
        }
        !(total(&smallest)..=total(&largest)).contains(&equation.total)
    }

    /// "1 in A and 5 in the centre (E)".
    pub(super) fn placed(&self) -> Argument {
        let held = |&(cell, value): &(usize, i64)| {
            let place = match self.position.puzzle.parts().iter().find(|(_, part)| part == &[cell]) {
                Some((name, _)) => {
                    phrase!("in-part", part = name.replace(' ', "-"), count = 1_usize, names = self.name(cell))
                }
                None => phrase!("in-cell", cell = self.name(cell)),
            };
            phrase!("value-in-place", value = self.show(value), place)
        };
        all_of(self.effect.place.iter().map(held))
    }

    /// A hint's last rung.
    pub(super) fn number(&mut self, is_choice: bool) {
        self.telling.about([], self.effect.place.iter().map(|place| place.0));
        say!(self, if is_choice { "step-try" } else { "step-put" }, placed = self.placed());
    }

    /// "So A is 4, and B and C can only be 1 or 2."
    pub(super) fn conclude(&mut self) {
        let position = self.position;
        let effect = self.effect;
        if effect.fails || self.withholds {
            return;
        }
        let placed =
            |&(cell, value): &(usize, i64)| phrase!("cell-is", cell = self.called(&[cell]), value = self.show(value));
        let mut facts: Vec<Phrase> = effect.place.iter().map(placed).collect();
        let kept: Vec<(usize, &[i64])> = effect.keep.iter().map(|(cell, kept)| (*cell, &kept[..])).collect();
        facts.extend(self.limits(&kept, |cell| position.candidates(cell)));
        match effect.sums.as_deref() {
            Some(&[sum]) => facts.push(phrase!("sum-is", sum = self.show(sum))),
            Some(sums) => facts.push(phrase!("sum-only", sums = self.one_of(sums))),
            None => {}
        }
        say!(self, "step-so", facts = if kept.is_empty() { all_of(facts) } else { clauses(facts) });
    }
}
