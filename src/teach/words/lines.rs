//! The words for steps about one line or two, and about where a number can go.

use super::narrator::{Narrator, say};
use crate::language::{Argument, all_of, any_of, phrase};
use crate::puzzle::Total;
use crate::teach::deduce::ways::line_equation;
use crate::teach::route::school::{Parity, paired_lines};

/// The most cells that a number is said not to fit.
const MAX_NAMED: usize = 12;

fn difference(total: i64, addends: &[i64]) -> Vec<(i64, i128)> {
    let mut terms = vec![(1, total.into())];
    terms.extend(addends.iter().map(|&value| (-1, value.into())));
    terms
}

impl Narrator<'_> {
    /// What a line adds up to, if that is known.
    pub(super) fn total(&self, line: usize) -> Option<i64> {
        match self.position.puzzle.totals[line] {
            Total::Shared => self.position.sum(),
            Total::Number(total) => Some(total),
            Total::Cell(cell) => self.position.values[cell],
        }
    }

    pub(super) fn addends(&self, line: usize) -> Vec<i64> {
        self.filled(&self.position.figure().lines[line])
    }

    /// `15 − 8 − 1 = 6`.
    pub(super) fn taken_from(&self, total: i64, addends: &[i64]) -> String {
        self.write().worked(&difference(total, addends))
    }

    pub(super) fn full_line(&mut self, line: usize) {
        self.telling.about([line], []);
        say!(self, "step-full-line", line = self.line(line), worked = self.write().sum_of(&self.addends(line)));
        match (self.position.puzzle.totals[line].is_shared(), &self.position.sums) {
            (false, _) => say!(self, "step-but-total", total = self.show(self.total(line).unwrap_or_default())),
            (true, Some(sums)) if self.effect.fails => say!(self, "step-but-sum", sums = self.one_of(sums)),
            (true, _) => say!(self, "step-so-sum", sum = self.show(self.position.totals[line])),
        }
    }

    /// Says what a line's empty cells must make.
    pub(super) fn needed(&mut self, line: usize) {
        let (position, addends) = (self.position, self.addends(line));
        let empty: Vec<usize> = position.empty_in(line).collect();
        self.telling.about([line], empty.clone());
        let (cells, names, count) = (self.names(&position.figure().lines[line]), self.names(&empty), empty.len());
        let total_cell = position.puzzle.totals[line].cell().map(|cell| self.name(cell));
        let Some(units) = self.total(line) else {
            let (cell, worked) = (total_cell.unwrap_or_default(), self.write().sum_of(&addends));
            return match line_equation(position, line) {
                Some(rest) if count > 1 => {
                    say!(self, "step-total-of-gap", cell, cells, gap = self.in_names(&rest.negated().terms), worked)
                }
                _ => {
                    let terms: Vec<(i64, i128)> = addends.iter().map(|&value| (1, value.into())).collect();
                    say!(self, "step-total-of", cell, cells, worked = self.finding(&terms))
                }
            };
        };
        let total = self.show(units);
        let worked =
            if count == 1 { self.finding(&difference(units, &addends)) } else { self.taken_from(units, &addends) };
        match (total_cell, addends.is_empty() && count > 1) {
            (Some(cell), true) => say!(self, "step-cells-must", cells, total, cell),
            (Some(cell), false) => say!(self, "step-cells-must-so", cells, total, cell, names, count, worked),
            (None, true) => say!(self, "step-line-must", line = self.line(line), total),
            (None, false) => say!(self, "step-line-must-so", line = self.line(line), total, names, count, worked),
        }
    }

    pub(super) fn unfinished_line(&mut self, line: usize) {
        let Some(equation) = line_equation(self.position, line) else { return };
        self.needed(line);
        if let [(cell, sign)] = equation.terms[..] {
            return self.obstacle(cell, sign * equation.total as i64);
        }
        self.ways(&if self.total(line).is_none() { equation.negated() } else { equation });
        self.conclude();
    }

    pub(super) fn odd_and_even(&mut self, line: usize) {
        let Some(parity) = Parity::of(self.position, line) else { return };
        self.needed(line);
        say!(self, "step-parity", odd = parity.equation.total % 2 != 0);
        let cells: Vec<usize> = parity.known.iter().map(|known| known.0).collect();
        self.remember(&cells);
        let known = all_of(parity.known.iter().map(|&(cell, odd)| phrase!("cell-parity", cell = self.name(cell), odd)));
        let recalled = cells.iter().any(|&cell| self.position.narrowed[cell].is_some());
        match parity.unknown {
            Some(cell) => {
                say!(self, "step-parity-so", recalled, known, cell = self.name(cell), odd = parity.rest_is_odd())
            }
            None => say!(self, "step-parity-fails", recalled, known, odd = parity.equation.total % 2 == 0),
        }
        self.remember(parity.unknown.as_slice());
        self.conclude();
    }

    pub(super) fn pairs(&mut self, centre: usize) {
        let (position, held) = (self.position, self.filled(&[centre]));
        let sum = position.sum().unwrap_or_default();
        self.telling.about(position.figure().lines_at[centre].clone(), [centre]);
        say!(self, "step-pairs", centre = self.called(&[centre]), worked = self.taken_from(sum, &held));
        for (line, &(cell, _)) in paired_lines(position, centre).into_iter().zip(&self.effect.place) {
            let mut partner = position.figure().lines[line].clone();
            partner.retain(|&other| other != centre && other != cell);
            self.telling.about([line], [cell]);
            let worked = self.finding(&difference(sum - held[0], &self.filled(&partner)));
            say!(self, "step-pair", cell = self.name(cell), partner = self.names(&partner), worked);
        }
    }

    pub(super) fn compare(&mut self, longer: usize, shorter: usize) {
        let figure = self.position.figure();
        let on = |line: usize| move |cell: &usize| figure.lines_at[*cell].contains(&line);
        let (shared, first): (Vec<usize>, Vec<usize>) = figure.lines[shorter].iter().copied().partition(on(longer));
        let second: Vec<usize> = figure.lines[longer].iter().copied().filter(|cell| !on(shorter)(cell)).collect();
        let gap = second.iter().copied().find(|&cell| self.position.values[cell].is_none());
        let (one, other, whole, part) =
            (self.line(shorter), self.line(longer), self.filled(&first), self.filled(&second));
        let mut rest: i64 = whole.iter().sum();
        self.telling.about([shorter, longer], gap);
        if figure.totals[shorter].is_shared() && figure.totals[longer].is_shared() {
            say!(self, "step-compare", one, other, shared = self.called(&shared), worked = self.write().sum_of(&whole));
        } else {
            let [total, other_total] = [shorter, longer].map(|line| self.total(line).unwrap_or_default());
            let (names, count, worked) = (self.names(&shared), shared.len(), self.taken_from(total, &whole));
            say!(self, "step-line-must-so", line = one, total = self.show(total), names, count, worked);
            say!(self, "step-rest-of", line = other, worked = self.taken_from(other_total, &[total - rest]));
            rest = other_total - (total - rest);
        }
        let Some(cell) = gap else { return say!(self, "step-but-rest", worked = self.write().sum_of(&part)) };
        say!(self, "step-so-cell", cell = self.name(cell), worked = self.finding(&difference(rest, &part)));
        self.obstacle(cell, rest - part.iter().sum::<i64>());
    }

    pub(super) fn last_number(&mut self) {
        let (cell, value) = (self.position.empty().next().unwrap_or_default(), self.position.unused[0]);
        self.telling.about([], [cell]);
        if self.withholds {
            return say!(self, "method-last-number", cell = self.name(cell));
        }
        say!(self, "step-last-number", value = self.show(value), cell = self.name(cell));
        self.obstacle(cell, value);
    }

    pub(super) fn last_candidate(&mut self, cell: usize) {
        self.telling.about([], [cell]);
        say!(self, if self.effect.fails { "step-no-candidate" } else { "step-last-candidate" }, cell = self.name(cell));
        self.conclude();
    }

    pub(super) fn only_place(&mut self, units: i64) {
        let position = self.position;
        let mut others: Vec<Argument> =
            position.empty().filter(|&cell| !position.allows(cell, units)).map(|cell| self.name(cell).into()).collect();
        if others.len() > MAX_NAMED {
            others.splice(MAX_NAMED.., [phrase!("other-cells").into()]);
        }
        self.telling.about([], position.empty());
        let id = if others.is_empty() { "step-must-go" } else { "step-must-go-elsewhere" };
        say!(self, id, value = self.show(units), count = position.copies_left(units), cells = any_of(others));
        self.telling.topic.cells = self.effect.place.iter().map(|place| place.0).collect();
        if self.effect.fails { say!(self, "step-too-few-cells") } else { self.conclude() }
    }
}
