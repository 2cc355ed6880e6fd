//! What the words for every kind of step have in common: names, candidates, ways and conclusions.

use std::collections::BTreeMap;

use super::Telling;
use crate::puzzle::arithmetic::{expression, operand, sum_of, worked};
use crate::puzzle::{capitalised, line_name, listed, listed_briefly};
use crate::teach::deduce::Subject;
use crate::teach::deduce::ways::Equation;
use crate::teach::deduce::{Effect, Slate};

/// The most ways that a step lists.
pub(super) const MAX_LISTED: usize = 10;
/// The most candidates that are spelled out, or shown in a cell.
const MAX_REMEMBERED: usize = 12;

/// Puts one step into words. The slate is as it was before the step.
pub(super) struct Teller<'a> {
    pub(super) slate: &'a Slate<'a>,
    pub(super) effect: &'a Effect,
    pub(super) telling: &'a mut Telling,
}

impl<'a> Teller<'a> {
    pub(super) fn say(&mut self, sentence: impl AsRef<str>) {
        self.telling.say(sentence.as_ref());
    }

    pub(super) fn show(&self, units: impl Into<i128>) -> String {
        self.slate.puzzle.scale.show(units)
    }

    pub(super) fn worked(&self, terms: &[(i64, i128)]) -> String {
        worked(self.slate.puzzle.scale, terms)
    }

    pub(super) fn sum_of(&self, addends: &[i64]) -> String {
        sum_of(self.slate.puzzle.scale, addends)
    }

    pub(super) fn name(&self, cell: usize) -> &'a str {
        &self.slate.figure().names[cell]
    }

    pub(super) fn names(&self, cells: &[usize]) -> String {
        listed_briefly(cells.iter().map(|&cell| self.name(cell)))
    }

    /// "the corners" or "the centre", if these cells are just those.
    pub(super) fn part_name(&self, cells: &[usize]) -> Option<String> {
        let (name, _) = self.slate.puzzle.parts().iter().find(|(_, part)| part == cells)?;
        Some(format!("the {name}{}", if cells.len() > 1 { "s" } else { "" }))
    }

    /// "the centre (E)", or else the cells' names.
    pub(super) fn called(&self, cells: &[usize]) -> String {
        self.part_name(cells).map_or_else(|| self.names(cells), |name| format!("{name} ({})", self.names(cells)))
    }

    pub(super) fn subject(&self, subject: Subject) -> String {
        if let Subject::Cell(cell) = subject { self.called(&[cell]) } else { "the sum".to_owned() }
    }

    pub(super) fn line(&self, line: usize) -> String {
        line_name(self.slate.figure(), line)
    }

    pub(super) fn opening_line(&self, line: usize) -> String {
        capitalised(&self.line(line))
    }

    pub(super) fn filled(&self, cells: &[usize]) -> Vec<i64> {
        cells.iter().filter_map(|&cell| self.slate.values[cell]).collect()
    }

    /// `A + 2 × B`.
    pub(super) fn in_names(&self, terms: &[(usize, i64)]) -> String {
        expression(terms.iter().map(|&(cell, weight)| (weight, self.name(cell).to_owned())))
    }

    /// "1, 6 or 11", or "a number from 17 to 23" for a long run.
    pub(super) fn any_of(&self, values: &[i64]) -> String {
        let is_run = values.windows(2).all(|pair| pair[1] - pair[0] == self.slate.puzzle.scale.one());
        match *values {
            [first, _, _, _, .., last] if is_run => {
                format!("a number from {} to {}", self.show(first), self.show(last))
            }
            [first, .., last] if values.len() > 2 * MAX_REMEMBERED => {
                format!("one of {} numbers between {} and {}", values.len(), self.show(first), self.show(last))
            }
            _ => listed(values.iter().map(|&value| self.show(value)), "or"),
        }
    }

    /// Says why a cell cannot take the value that it needs, if the step fails.
    pub(super) fn obstacle(&mut self, cell: usize, value: i64) {
        let (shown, holder) = (self.show(value), self.slate.values.iter().position(|&held| held == Some(value)));
        let sentence = match holder {
            _ if !self.effect.fails => return,
            _ if self.slate.copies_left(value) > 0 => format!("But we saw that {} cannot be {shown}.", self.name(cell)),
            Some(holder) => format!("But {shown} is already in {}.", self.name(holder)),
            None => format!("But {shown} is not one of the numbers."),
        };
        self.say(sentence);
    }

    /// "A can only be 1 or 2" for each group of cells that have the same candidates, which are marked on the figure too.
    fn limits(&mut self, kept: &[(usize, &[i64])], before: impl Fn(usize) -> &'a [i64]) -> Vec<String> {
        let mut alike: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for &(cell, kept) in kept {
            let lost: Vec<i64> =
                before(cell).iter().copied().filter(|value| kept.binary_search(value).is_err()).collect();
            let is_brief = kept.len() <= lost.len().max(4) || lost.len() > MAX_LISTED;
            let says = if is_brief {
                format!("can only be {}", self.any_of(kept))
            } else {
                format!("cannot be {}", listed(lost.iter().map(|&value| self.show(value)), "or"))
            };
            alike.entry(says).or_default().push(cell);
            self.telling.topic.candidates.retain(|(other, _)| *other != cell);
            if kept.len() <= MAX_REMEMBERED {
                self.telling
                    .topic
                    .candidates
                    .push((cell, kept.iter().map(|&value| self.slate.puzzle.number(value)).collect()));
            }
        }
        let mut groups: Vec<(String, Vec<usize>)> = alike.into_iter().collect();
        groups.sort_by_key(|(_, cells)| cells[0]);
        groups.into_iter().map(|(says, cells)| format!("{} {says}", self.called(&cells))).collect()
    }

    /// Recalls what earlier steps found of some cells. Returns whether there was anything.
    pub(super) fn remember(&mut self, cells: &[usize]) -> bool {
        let slate = self.slate;
        let narrowed = cells
            .iter()
            .map(|&cell| (cell, slate.candidates(cell)))
            .filter(|(_, kept)| kept.len() < slate.unused.len());
        let (empty, others): (Vec<_>, Vec<_>) = narrowed.partition(|(_, kept)| kept.is_empty());
        let mut limits = self.limits(&others, |_| &slate.unused);
        limits.extend(empty.iter().map(|&(cell, _)| format!("every number that {} could be is used", self.name(cell))));
        if !limits.is_empty() {
            self.say(format!("Remember that {}.", limits.join(", and ")));
        }
        !limits.is_empty()
    }

    /// The ways to meet an equation.
    pub(super) fn ways(&mut self, equation: &Equation) {
        let (slate, cells) = (self.slate, equation.terms.iter().map(|term| term.0).collect::<Vec<_>>());
        let is_narrowed = self.remember(&cells);
        let is_plain_sum = equation.terms.iter().all(|term| term.1 == 1);
        let mut ways = equation.ways(slate);
        // Cells with the same candidates can trade numbers, so their ways are listed in one order only.
        let is_unordered =
            is_plain_sum && cells.windows(2).all(|pair| slate.candidates(pair[0]) == slate.candidates(pair[1]));
        ways.retain(|way| !is_unordered || way.is_sorted());
        let source = match () {
            () if is_narrowed => "Then",
            () if slate.empty_cells == slate.values.len() || slate.puzzle.reuse => "With our numbers,",
            () => "With the numbers left,",
        };
        let order = if is_unordered || !is_plain_sum {
            String::new()
        } else {
            format!(" for {}", self.in_names(&equation.terms))
        };
        let written = |way: &Vec<i64>| {
            expression(
                equation.terms.iter().zip(way).map(|(term, &value)| (term.1, operand(slate.puzzle.scale, value))),
            )
        };
        let sentence = match ways.len() {
            0 => self
                .out_of_reach(equation)
                .filter(|_| is_plain_sum)
                .unwrap_or(format!("{source} there is no way to do that.")),
            1 => format!("{source} the only way{order} is {}.", written(&ways[0])),
            2..=MAX_LISTED => format!("{source} the only ways{order} are {}.", listed(ways.iter().map(written), "and")),
            count => {
                self.telling.unlisted_ways = self.telling.unlisted_ways.max(count);
                format!("{source} there are {count} ways{order}, such as {}. Write them out.", written(&ways[0]))
            }
        };
        self.say(sentence);
    }

    /// Says that even the smallest numbers make too much, or the largest too little, if they do.
    fn out_of_reach(&self, equation: &Equation) -> Option<String> {
        let numbers = || {
            self.slate
                .unused
                .iter()
                .zip(&self.slate.copies)
                .flat_map(|(&value, &copies)| std::iter::repeat_n(value, copies))
        };
        let cells = equation.terms.len();
        let (smallest, largest): (Vec<i64>, Vec<i64>) =
            (numbers().take(cells).collect(), numbers().rev().take(cells).collect());
        let total = |addends: &[i64]| i128::from(addends.iter().sum::<i64>());
        if total(&smallest) > equation.total {
            return Some(format!("But even the smallest numbers left make {}.", self.sum_of(&smallest)));
        }
        (total(&largest) < equation.total)
            .then(|| format!("But the largest numbers left make only {}.", self.sum_of(&largest)))
    }

    /// "So A is 4, and B and C can only be 1 or 2."
    pub(super) fn conclude(&mut self) {
        let (slate, effect) = (self.slate, self.effect);
        if effect.fails {
            return;
        }
        let mut findings: Vec<String> = effect
            .place
            .iter()
            .map(|&(cell, value)| format!("{} is {}", self.called(&[cell]), self.show(value)))
            .collect();
        let kept: Vec<(usize, &[i64])> = effect.keep.iter().map(|(cell, kept)| (*cell, &kept[..])).collect();
        findings.extend(self.limits(&kept, |cell| slate.candidates(cell)));
        let verb = |sums: &[i64]| if sums.len() == 1 { "is" } else { "can only be" };
        findings.extend(effect.sums.as_ref().map(|sums| format!("the sum {} {}", verb(sums), self.any_of(sums))));
        let findings = if kept.is_empty() { listed(findings, "and") } else { findings.join(", and ") };
        self.say(format!("So {findings}."));
    }
}
