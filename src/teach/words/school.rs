//! The words for the school's own methods.

use super::narrator::{Narrator, say};
use crate::language::{all_of, phrase};
use crate::puzzle::arithmetic::in_words;
use crate::teach::route::school::{Built, Crossing, Middle, Ring, few_ways};

impl Narrator<'_> {
    pub(super) fn ring(&mut self, ring: &Ring) {
        let Some(totals) = ring.totals(self.position) else { return };
        let write = self.write();
        self.telling.about(ring.lines.clone(), ring.cells.clone());
        let are_plain = ring.lines.iter().all(|&line| self.addends(line).is_empty());
        if !are_plain {
            let pair = |&line: &usize| {
                let worked = self.taken_from(self.total(line).unwrap_or_default(), &self.addends(line));
                phrase!("step-ring-pair", names = self.names(&self.position.empty_in(line).collect::<Vec<_>>()), worked)
            };
            for sentence in ring.lines.iter().map(pair).collect::<Vec<_>>() {
                self.telling.say(&self.position.puzzle.say(&sentence));
            }
            self.telling.pause();
        }
        let twice: i128 = totals.iter().copied().map(i128::from).sum();
        let mut cells = ring.cells.clone();
        cells.sort_unstable();
        say!(
            self,
            "step-ring",
            worked = write.sum_of(&totals),
            cells = self.names(&cells),
            half = self.quotient(twice, 2)
        );
        let others: Vec<i64> = totals.iter().copied().skip(1).step_by(2).collect();
        let rest: i128 = others.iter().copied().map(i128::from).sum();
        let cell = ring.cells[0];
        cells.retain(|&other| other != cell);
        let worked = self.finding(&[(1, twice / 2), (-1, rest)]);
        say!(
            self,
            "step-ring-rest",
            others = self.names(&cells),
            made = write.sum_of(&others),
            cell = self.name(cell),
            worked
        );
        self.obstacle(cell, (twice / 2 - rest) as i64);
    }

    pub(super) fn middle(&mut self, middle: &Middle) {
        let (cell, times) = (middle.cell, middle.times());
        let lines = self.position.figure().lines_at[cell].clone();
        self.telling.about(lines.clone(), [cell]);
        let (name, apart) = (self.name(cell), self.lines(&middle.apart));
        say!(self, "step-middle", times, cell = self.called(&[cell]));
        say!(self, "step-middle-why", lines = in_words(lines.len()), apart, name, word = in_words(times));
        match (self.position.values[cell], self.position.sum()) {
            (Some(value), _) => say!(self, "step-so-sum", sum = self.finding(&[(times, value.into())])),
            (None, sum) => {
                let sum = sum.unwrap_or_default();
                say!(self, "step-so-cell", cell = name, worked = self.divided(sum.into(), times));
                self.obstacle(cell, sum / times);
            }
        }
    }

    pub(super) fn built_on_totals(&mut self, built: &Built) {
        let Built { whole, parts, lines } = built;
        self.telling.about(lines.clone(), parts.iter().map(|part| part.0).chain([*whole]));
        self.built_up(*whole, parts, lines);
        self.telling.pause();
        let Some(total) = self.position.values[*whole] else {
            let least: Vec<(i64, i128)> =
                built.least(self.position).into_iter().map(|(often, value)| (often, value.into())).collect();
            let largest = self.show(self.position.unused.last().copied().unwrap_or_default());
            return say!(
                self,
                "step-at-least",
                cell = self.name(*whole),
                worked = self.write().worked(&least),
                largest
            );
        };
        let rest = self.leaves(total.into(), parts);
        let (cell, often) = rest.terms[0];
        if often > 1 {
            say!(self, "step-so-cell", cell = self.name(cell), worked = self.divided(rest.total, often));
        }
        self.obstacle(cell, (rest.total / i128::from(often)) as i64);
    }

    /// What a line's gaps must make, and the few ways to do that.
    pub(super) fn list_ways(&mut self, line: usize) {
        let ways = few_ways(self.position, line).unwrap_or_default();
        self.needed(line);
        let is_untouched = self.position.figure().addend_cells().all(|cell| self.position.values[cell].is_none());
        let source = if is_untouched { "all" } else { "left" };
        let listed = all_of(ways.iter().map(|way| self.added(way.iter().copied())));
        say!(self, "step-ways", source, count = ways.len(), ordered = false, cells = "", ways = listed);
    }

    pub(super) fn crossing(&mut self, crossing: &Crossing) {
        crossing.lines.iter().for_each(|&line| self.list_ways(line));
        self.telling.about(crossing.lines, [crossing.cell]);
        say!(self, "step-crossing", cell = self.name(crossing.cell));
        self.conclude();
    }
}
