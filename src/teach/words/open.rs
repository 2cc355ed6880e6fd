//! The words for finding one of many solutions.

use super::narrator::{Narrator, say};
use crate::language::all_of;
use crate::puzzle::arithmetic::in_words;
use crate::teach::route::open::Aim;
use crate::teach::route::school::Tally;

/// Of more pairs than this, the first few show the pattern.
const MAX_PAIRS: usize = 6;

impl Narrator<'_> {
    /// `2 + 9`.
    pub(super) fn added(&self, values: impl IntoIterator<Item = i64>) -> String {
        self.write().expression(values.into_iter().map(|value| (1, self.write().operand(value))))
    }

    pub(super) fn attempt(&mut self, aim: &Aim) {
        let (position, place) = (self.position, &self.effect.place);
        let cells: Vec<usize> = place.iter().map(|place| place.0).collect();
        match aim {
            Aim::Pairs => return self.smallest_with_largest(),
            Aim::Ways(line) => self.list_ways(*line),
            Aim::Line(line) if self.withholds => self.needed(*line),
            Aim::Line(line) => {
                self.needed(*line);
                return say!(self, "step-try-sum", addends = self.added(place.iter().map(|place| place.1)));
            }
            Aim::Shared(all) if position.sum().is_some() || all.sums == 0 => self.overlap(all),
            Aim::Shared(_) if self.effect.sums.is_none() => {
                self.telling.about([], cells.clone());
                say!(self, "step-start-shared", cells = self.called(&cells), count = cells.len());
            }
            Aim::Built(whole, parts) => {
                self.telling.about([], parts.iter().map(|part| part.0).chain([*whole]));
                self.built_up(*whole, parts, &(0..position.figure().own_lines()).collect::<Vec<_>>());
                say!(self, "step-numbers-make", worked = self.write().sum_of(&position.puzzle.addends));
                let again: Vec<(usize, i64)> =
                    parts.iter().filter(|part| part.1 > 1).map(|part| (part.0, part.1 - 1)).collect();
                let numbers = position.puzzle.addends.iter().sum::<i64>();
                self.extra(&again, false, position.values[*whole].unwrap_or_default().into(), numbers.into());
            }
            Aim::Shared(_) | Aim::Start => {}
        }
        self.telling.about([], cells.clone());
        let placed = self.placed();
        match &self.effect.sums {
            _ if self.withholds => say!(self, "method-try", cells = self.names(&cells)),
            Some(sums) => say!(self, "step-try-with-sum", placed, sum = self.one_of(sums)),
            None => say!(self, "step-try", placed),
        }
    }

    fn smallest_with_largest(&mut self) {
        let (position, place) = (self.position, &self.effect.place);
        let lines: Vec<usize> = (0..position.gaps.len()).filter(|&line| position.gaps[line] > 0).collect();
        let (total, filled) = (self.total(lines[0]).unwrap_or_default(), self.addends(lines[0]));
        let are_alike = lines.iter().all(|&line| self.addends(line) == filled);
        let needed = if are_alike { self.taken_from(total, &filled) } else { self.show(place[0].1 + place[1].1) };
        self.telling.about(lines.clone(), position.empty());
        say!(self, "step-each-needs", all = lines.len() == position.gaps.len(), needed);
        if self.withholds {
            return say!(self, "method-pairing");
        }
        let mut pairs: Vec<String> = place.chunks(2).map(|pair| self.added([pair[0].1, pair[1].1])).collect();
        if pairs.len() > MAX_PAIRS {
            pairs.splice(3..pairs.len() - 1, ["…".to_owned()]);
        }
        say!(self, "step-pair-inwards", pairs = all_of(pairs));
        say!(self, "step-pair-each");
    }

    pub(super) fn count_ways(&mut self) {
        let Some(Tally { ways, groups }) = Tally::of(self.position) else { return };
        let (sum, listed) =
            (self.show(self.position.sum().unwrap_or_default()), ways.iter().map(|way| self.added(way.clone())));
        let listed = all_of(listed);
        self.telling.about([], []);
        say!(self, "step-all-ways", word = in_words(ways.len()), sum, ways = listed);
        for (lines, cells, numbers) in groups {
            if self.withholds {
                return say!(self, "method-many-ways", word = in_words(lines), cells = self.called(&cells));
            }
            self.telling.about(self.position.figure().lines_at[cells[0]].clone(), cells.clone());
            let values = all_of(numbers.iter().map(|&number| self.show(number)));
            say!(
                self,
                "step-in-many-ways",
                word = in_words(lines),
                cells = self.called(&cells),
                count = cells.len(),
                values
            );
        }
    }
}
