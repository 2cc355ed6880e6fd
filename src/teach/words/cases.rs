//! The words for suppositions, proofs by cases and choices.

use super::narrator::{Narrator, say};
use crate::language::{all_of, any_of, phrase};
use crate::puzzle::arithmetic::in_words;
use crate::teach::deduce::{Combination, Subject};
use crate::teach::route::by_numbers::{Clash, shared};
use crate::teach::route::reason::Trial;

impl Narrator<'_> {
    fn about_subject(&mut self, subject: Subject) {
        self.telling.about([], if let Subject::Cell(cell) = subject { Some(cell) } else { None });
    }

    pub(super) fn suppose(&mut self, subject: Subject, trials: &[Trial]) {
        let candidates = subject.candidates(self.position);
        self.about_subject(subject);
        let mut is_bare_name = false;
        if let Subject::Cell(cell) = subject {
            self.mark_candidates(cell, candidates);
            is_bare_name = self.part_name(&[cell]).is_none();
        }
        // A cell's name keeps its case at the start of a sentence.
        let id = if is_bare_name { "step-only" } else { "step-only-part" };
        say!(self, id, subject = self.subject(subject), values = self.one_of(candidates));
        self.trials(trials);
        self.about_subject(subject);
        if self.effect.fails { say!(self, "step-all-fail") } else { self.conclude() }
    }

    pub(super) fn every_way(&mut self, combination: &Combination, trials: &[Trial]) {
        self.ways_of(combination);
        say!(self, "step-symmetric");
        self.trials(trials);
        say!(self, "step-all-fail");
    }

    fn trials(&mut self, trials: &[Trial]) {
        let puzzle = self.position.puzzle;
        let supposed = |placed: &[(usize, i64)]| {
            placed.iter().map(|&(cell, value)| (cell, puzzle.number(value))).collect::<Vec<_>>()
        };
        for trial in trials {
            let Some(mut position) = trial.start(self.position) else { continue };
            self.telling.paragraph();
            self.telling.about([], trial.assumed.place.iter().map(|place| place.0));
            self.telling.topic.supposed = supposed(&trial.assumed.place);
            let placed = trial
                .assumed
                .place
                .iter()
                .map(|&(cell, value)| phrase!("cell-is", cell = self.name(cell), value = self.show(value)));
            let sum = trial.assumed.sums.as_ref().map(|sums| phrase!("sum-is", sum = self.one_of(sums)));
            say!(self, "step-suppose", facts = all_of(placed.chain(sum)));
            for link in &trial.links {
                let Some(effect) = link.effect(&position) else { continue };
                Narrator { position: &position, effect: &effect, withholds: false, telling: self.telling }
                    .reason(&link.reason);
                self.telling.topic.supposed.extend(supposed(&effect.place));
                position.apply(&effect);
            }
            say!(self, "step-fails");
        }
        self.telling.topic.supposed.clear();
        self.telling.paragraph();
    }

    pub(super) fn by_numbers(&mut self, clash: &Clash) {
        let write = self.write();
        let added = |set: &Vec<i64>| write.expression(set.iter().map(|&value| (1, write.operand(value))));
        let (number, sum) = (&self.show(clash.number), &self.show(clash.sum));
        self.telling.about(0..self.position.gaps.len(), []);
        say!(self, "step-alike", word = in_words(clash.lines_each));
        self.telling.about([], []);
        if clash.sets.is_empty() {
            return say!(self, "step-no-line", number, sum);
        }
        say!(self, "step-lines-with", number, sum, sets = any_of(clash.sets.iter().map(added)));
        self.telling.pause();
        say!(self, "step-disjoint", word = in_words(clash.lines_each), number);
        if clash.cases.is_empty() {
            return say!(self, "step-no-choice");
        }
        say!(self, "step-case-count", count = clash.cases.len());
        for (stuck, sets) in &clash.further {
            self.telling.pause();
            let id = if sets.is_empty() { "step-no-further" } else { "step-further" };
            say!(self, id, stuck = self.show(*stuck), number, sum, sets = any_of(sets.iter().map(added)));
        }
        for (chosen, stuck) in &clash.cases {
            self.telling.paragraph();
            say!(
                self,
                "step-suppose-lines",
                number,
                sets = all_of(chosen.iter().map(added)),
                stuck = self.show(*stuck)
            );
            for set in clash.further.iter().filter(|further| further.0 == *stuck).flat_map(|further| &further.1) {
                let Some(at) = chosen.iter().position(|line| shared(line, set).len() != 1) else { continue };
                let common = shared(&chosen[at], set);
                let shown = all_of(common.iter().map(|&value| self.show(value)));
                say!(self, "step-shares", set = added(set), count = common.len(), shared = shown, nth = at + 1);
            }
            say!(self, "step-fails");
        }
        self.telling.paragraph();
        say!(self, "step-all-fail");
    }

    pub(super) fn free(&mut self, cell: usize, value: i64) {
        self.telling.about([], [cell]);
        if self.withholds {
            return say!(self, "method-free", subject = self.called(&[cell]));
        }
        say!(self, "step-choice-any", subject = self.called(&[cell]), value = self.show(value));
    }

    pub(super) fn searched(&mut self, subject: Subject, value: i64) {
        self.about_subject(subject);
        if self.withholds {
            return say!(self, "method-try", cells = self.subject(subject));
        }
        let id = if self.position.puzzle.is_unlisted() { "step-eliminated" } else { "step-searched" };
        say!(self, id, subject = self.subject(subject), value = self.show(value));
    }
}
