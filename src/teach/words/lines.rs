//! The words for steps about one line or two, and about where a number can go.

use super::teller::Teller;
use crate::puzzle::{Total, listed};
use crate::teach::deduce::ways as options;
use crate::teach::route::school::{Parity, paired_lines};

fn odd_or_even(is_odd: bool) -> &'static str {
    if is_odd { "odd" } else { "even" }
}

impl Teller<'_> {
    /// What a line adds up to, if that is known.
    fn total(&self, line: usize) -> Option<i64> {
        match self.slate.puzzle.totals[line] {
            Total::Shared => self.slate.sum(),
            Total::Number(total) => Some(total),
            Total::Cell(cell) => self.slate.values[cell],
        }
    }

    fn addends(&self, line: usize) -> Vec<i64> {
        self.filled(&self.slate.figure().lines[line])
    }

    /// `15 − 8 − 1 = 6`.
    fn taken_from(&self, total: i64, addends: &[i64]) -> String {
        self.worked(
            &[(1, total.into())].into_iter().chain(addends.iter().map(|&value| (-1, value.into()))).collect::<Vec<_>>(),
        )
    }

    pub(super) fn full_line(&mut self, line: usize) {
        self.telling.about([line], []);
        self.say(format!("{} is full, and makes {}.", self.opening_line(line), self.sum_of(&self.addends(line))));
        let sentence = match (self.slate.puzzle.totals[line].is_shared(), &self.slate.sums) {
            (false, _) => format!("But its total is {}.", self.show(self.total(line).unwrap_or_default())),
            (true, Some(sums)) if self.effect.fails => format!("But the sum must be {}.", self.any_of(sums)),
            (true, _) => format!("So the sum is {}.", self.show(self.slate.totals[line])),
        };
        self.say(sentence);
    }

    /// Says what a line's empty cells must make.
    fn needed(&mut self, line: usize) {
        let (slate, addends) = (self.slate, self.addends(line));
        let (empty, cells): (Vec<usize>, _) = (slate.empty_in(line).collect(), &slate.figure().lines[line]);
        self.telling.about([line], empty.clone());
        let verb = if empty.len() == 1 { "is" } else { "make" };
        let sentence = match (slate.puzzle.totals[line].cell(), self.total(line)) {
            (Some(cell), None) if empty.len() == 1 => {
                format!("{} is the total of {}: {}.", self.name(cell), self.names(cells), self.sum_of(&addends))
            }
            (Some(cell), None) => {
                let rest = options::line_equation(slate, line).map(|equation| equation.terms).unwrap_or_default();
                let gap = self.in_names(&rest.into_iter().map(|(cell, sign)| (cell, -sign)).collect::<Vec<_>>());
                format!(
                    "{} is the total of {}, so {gap} makes {}.",
                    self.name(cell),
                    self.names(cells),
                    self.sum_of(&addends)
                )
            }
            (total_cell, total) => {
                let total = total.unwrap_or_default();
                let must = match total_cell {
                    Some(cell) => {
                        format!("{} must make the {} in {}", self.names(cells), self.show(total), self.name(cell))
                    }
                    None => format!("{} must make {}", self.opening_line(line), self.show(total)),
                };
                if addends.is_empty() && empty.len() > 1 {
                    format!("{must}.")
                } else {
                    format!("{must}, so {} {verb} {}.", self.names(&empty), self.taken_from(total, &addends))
                }
            }
        };
        self.say(sentence);
    }

    pub(super) fn unfinished_line(&mut self, line: usize) {
        let Some(equation) = options::line_equation(self.slate, line) else { return };
        self.needed(line);
        if let [(cell, sign)] = equation.terms[..] {
            return self.obstacle(cell, sign * equation.total as i64);
        }
        self.ways(&if self.total(line).is_none() { equation.negated() } else { equation });
        self.conclude();
    }

    pub(super) fn odd_and_even(&mut self, line: usize) {
        let Some(parity) = Parity::of(self.slate, line) else { return };
        self.needed(line);
        self.say(format!("That is {}.", odd_or_even(parity.equation.total % 2 != 0)));
        let cells: Vec<usize> = parity.known.iter().map(|known| known.0).collect();
        self.remember(&cells);
        let known = listed(
            parity.known.iter().map(|&(cell, is_odd)| format!("{} is {}", self.name(cell), odd_or_even(is_odd))),
            "and",
        );
        let source = if cells.iter().all(|&cell| self.slate.narrowed[cell].is_none()) {
            "With the numbers left,"
        } else {
            "That means"
        };
        match parity.unknown {
            Some(cell) => self.say(format!(
                "{source} {known}, so {} must be {}.",
                self.name(cell),
                odd_or_even(parity.rest_is_odd())
            )),
            None => self.say(format!(
                "{source} {known}, which makes an {} number instead.",
                odd_or_even(parity.equation.total % 2 == 0)
            )),
        }
        self.remember(parity.unknown.as_slice());
        self.conclude();
    }

    pub(super) fn pairs(&mut self, centre: usize) {
        let (slate, held) = (self.slate, self.filled(&[centre]));
        let sum = slate.sum().unwrap_or_default();
        self.telling.about(slate.figure().lines_at[centre].clone(), [centre]);
        self.say(format!(
            "Every line through {} has its {}, so each pair across it makes {}.",
            self.called(&[centre]),
            self.show(held[0]),
            self.taken_from(sum, &held)
        ));
        for (line, &(cell, _)) in paired_lines(slate, centre).into_iter().zip(&self.effect.place) {
            let partner: Vec<usize> =
                slate.figure().lines[line].iter().copied().filter(|&other| other != centre && other != cell).collect();
            self.telling.about([line], [cell]);
            self.say(format!(
                "{} pairs with {}, so it is {}.",
                self.name(cell),
                self.names(&partner),
                self.taken_from(sum - held[0], &self.filled(&partner))
            ));
        }
    }

    pub(super) fn compare(&mut self, longer: usize, shorter: usize) {
        let figure = self.slate.figure();
        let on = |line: usize| move |cell: &usize| figure.lines_at[*cell].contains(&line);
        let (shared, first): (Vec<usize>, Vec<usize>) = figure.lines[shorter].iter().copied().partition(on(longer));
        let second: Vec<usize> = figure.lines[longer].iter().copied().filter(|cell| !on(shorter)(cell)).collect();
        let gap = second.iter().copied().find(|&cell| self.slate.values[cell].is_none());
        let (one, other, whole, part) =
            (self.opening_line(shorter), self.line(longer), self.filled(&first), self.filled(&second));
        let mut rest: i64 = whole.iter().sum();
        self.telling.about([shorter, longer], gap);
        if figure.totals[shorter].is_shared() && figure.totals[longer].is_shared() {
            self.say(format!(
                "{one} and {other} share {}, so the rest of each makes the same: {}.",
                self.called(&shared),
                self.sum_of(&whole)
            ));
        } else {
            let [total, other_total] = [shorter, longer].map(|line| self.total(line).unwrap_or_default());
            let verb = if shared.len() == 1 { "is" } else { "make" };
            self.say(format!(
                "{one} must make {}, so {} {verb} {}.",
                self.show(total),
                self.names(&shared),
                self.taken_from(total, &whole)
            ));
            self.say(format!("The rest of {other} then makes {}.", self.taken_from(other_total, &[total - rest])));
            rest = other_total - (total - rest);
        }
        let Some(cell) = gap else {
            return self.say(format!("But the rest of the second makes {}.", self.sum_of(&part)));
        };
        self.say(format!("So {} is {}.", self.name(cell), self.taken_from(rest, &part)));
        self.obstacle(cell, rest - part.iter().sum::<i64>());
    }

    pub(super) fn last_number(&mut self) {
        let (cell, value) = (self.slate.empty().next().unwrap_or_default(), self.slate.unused[0]);
        self.telling.about([], [cell]);
        self.say(format!("Only {} is left, so it goes in {}.", self.show(value), self.name(cell)));
        self.obstacle(cell, value);
    }

    pub(super) fn last_candidate(&mut self, cell: usize) {
        self.telling.about([], [cell]);
        let how_many = if self.effect.fails { "none is" } else { "only one is" };
        self.say(format!("Of the numbers that {} could be, {how_many} still unused.", self.name(cell)));
        self.conclude();
    }

    pub(super) fn only_place(&mut self, value: i64) {
        let (shown, places): (_, Vec<usize>) =
            (self.show(value), self.effect.place.iter().map(|place| place.0).collect());
        let others: Vec<usize> = self.slate.empty().filter(|&cell| !self.slate.allows(cell, value)).collect();
        self.telling.about([], self.slate.empty());
        let ruled_out = if others.is_empty() {
            String::new()
        } else {
            format!(
                ", and we saw that it cannot go in {}",
                listed(
                    others.iter().take(12).map(|&cell| self.name(cell)).chain((others.len() > 12).then_some("others")),
                    "or"
                )
            )
        };
        match self.slate.copies_left(value) {
            1 => self.say(format!("The {shown} must go somewhere{ruled_out}.")),
            copies => self.say(format!("The {shown} must be used {copies} more times{ruled_out}.")),
        }
        self.telling.topic.cells = places;
        if self.effect.fails { self.say("That leaves too few cells.") } else { self.conclude() }
    }
}
