//! The words for cells that are counted more than once: where lines overlap, and where totals are built on totals.

use std::collections::BTreeMap;

use super::narrator::{Narrator, say};
use crate::language::{Argument, all_of, phrase};
use crate::puzzle::arithmetic::how_often;
use crate::teach::deduce::Combination;
use crate::teach::deduce::combination::total_of_numbers;
use crate::teach::deduce::ways::{Equation, times};

/// What a cell's weight tells: how often it is counted beyond the others, or in all.
enum Counting {
    Extra,
    InAll,
}

impl Narrator<'_> {
    /// "The lines make 60, and the numbers 45. The corners are counted twice, so they make the extra 15."
    pub(super) fn overlap(&mut self, combination: &Combination) {
        let (Combination { added, rounds, terms, .. }, write) = (combination, self.write());
        self.telling.about(added.iter().copied(), terms.iter().map(|term| term.0));
        let mut made: Vec<(i64, i128)> = self.sums_term(combination).into_iter().collect();
        made.extend(added.iter().filter_map(|&line| Some((1, self.position.puzzle.totals[line].number()?.into()))));
        let lines = made.iter().map(|term| i128::from(term.0) * term.1).sum();
        let numbers = total_of_numbers(self.position);
        let id = if *rounds == 1 { "step-lines-and-numbers" } else { "step-lines-and-rounds" };
        let made = write.worked(&made);
        let all = write.worked(&[(*rounds, numbers)]);
        say!(self, id, lines = self.lines(added), count = added.len(), made, numbers = all, often = how_often(*rounds));
        self.extra(terms, *rounds == 1 && terms.iter().all(|term| term.1 == 1), lines, i128::from(*rounds) * numbers);
    }

    /// Where the difference comes from, if these cells are counted so often more than the rest: perhaps just twice.
    pub(super) fn extra(&mut self, terms: &[(usize, i64)], are_twice: bool, total: i128, numbers: i128) {
        let cells: Vec<usize> = terms.iter().map(|term| term.0).collect();
        let difference = [(1, total), (-1, numbers)];
        let worked =
            if matches!(terms, [(_, 1)]) { self.finding(&difference) } else { self.write().worked(&difference) };
        if are_twice {
            say!(self, "step-extra-twice", worked, cells = self.called(&cells), count = cells.len());
        } else {
            say!(self, "step-extra", worked, counted = self.counted(terms, Counting::Extra));
        }
        if cells.iter().any(|&cell| self.position.values[cell].is_some()) {
            self.leaves(total - numbers, terms);
        }
    }

    /// "the centre (E) three more times", for each group of cells that count alike.
    fn counted(&self, terms: &[(usize, i64)], counting: Counting) -> Argument {
        let id = match counting {
            Counting::Extra => "counted-more",
            Counting::InAll => "counted-so-often",
        };
        let mut by_weight: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        terms.iter().for_each(|&(cell, weight)| by_weight.entry(weight).or_default().push(cell));
        all_of(by_weight.into_iter().rev().map(|(weight, cells)| {
            let word = crate::puzzle::arithmetic::in_words(weight);
            phrase!(id, cells = self.called(&cells), count = weight, often = how_often(weight), word)
        }))
    }

    /// Takes the filled cells from a total, and returns what that leaves the others.
    pub(super) fn leaves(&mut self, total: i128, terms: &[(usize, i64)]) -> Equation {
        let mut taken = vec![(1, total)];
        let mut rest = Equation { terms: Vec::new(), total };
        for &(cell, weight) in terms {
            match self.position.values[cell] {
                Some(value) => {
                    taken.push((-weight, value.into()));
                    rest.total -= times(weight, value);
                }
                None => rest.terms.push((cell, weight)),
            }
        }
        let cells: Vec<usize> = rest.cells().collect();
        let worked =
            if matches!(rest.terms[..], [(_, 1)]) { self.finding(&taken) } else { self.write().worked(&taken) };
        let cells = match rest.terms[..] {
            _ if rest.is_plain_sum() => self.names(&cells),
            [(cell, weight)] => {
                phrase!("multiple-of", cell = self.name(cell), count = weight, often = how_often(weight)).into()
            }
            _ => self.in_names(&rest.terms).into(),
        };
        say!(self, "step-leaves", worked, cells);
        rest
    }

    /// "The top brick is built up from D, E and F. E is in both B and C, so it counts twice."
    ///
    /// The lines are those that lead up from the parts. Without them, it does not say why.
    pub(super) fn built_up(&mut self, whole: usize, parts: &[(usize, i64)], lines: &[usize]) {
        let figure = self.position.figure();
        let cells: Vec<usize> = parts.iter().map(|term| term.0).collect();
        let (called, names) = (self.called(&[whole]), self.names(&cells));
        match self.position.values[whole] {
            Some(value) => say!(self, "step-built", value = self.show(value), whole = called, cells = names),
            None => say!(self, "step-built-empty", whole = called, cells = names),
        }
        let repeated: Vec<(usize, i64)> = parts.iter().copied().filter(|term| term.1 > 1).collect();
        let Some(&(first, often)) = repeated.first() else { return };
        let holding = lines.iter().filter(|&&line| figure.lines[line].contains(&first));
        let mut above: Vec<usize> = holding.filter_map(|&line| figure.totals[line].cell()).collect();
        above.sort_unstable();
        let counted = self.counted(&repeated, Counting::InAll);
        match (repeated.len(), often, above.len()) {
            (1, 2, 2) => say!(self, "step-in-both", cell = self.name(first), above = self.names(&above)),
            _ if lines.is_empty() => say!(self, "step-counting", counted),
            _ => say!(self, "step-paths", whole = self.name(whole), counted),
        }
    }

    /// Tells how a total is built up, and what that leaves the empty cells. `None`, with nothing said, if the whole is not known.
    pub(super) fn built(
        &mut self,
        combination: &Combination,
        whole: usize,
        parts: &[(usize, i64)],
    ) -> Option<Equation> {
        let total = self.position.values[whole]?;
        let lines = combination.added.iter().chain(&combination.subtracted).copied();
        self.telling.about(lines, combination.terms.iter().map(|term| term.0));
        self.built_up(whole, parts, &[]);
        Some(self.leaves(total.into(), parts))
    }
}
