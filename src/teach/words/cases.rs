//! The words for suppositions, proofs by cases and choices.

use super::teller::Teller;
use crate::puzzle::arithmetic::{expression, in_words, operand};
use crate::puzzle::{capitalised, listed};
use crate::teach::deduce::Combination;
use crate::teach::deduce::Subject;
use crate::teach::route::by_numbers::{Clash, shared};
use crate::teach::route::reason::Trial;

impl Teller<'_> {
    fn about_subject(&mut self, subject: Subject) {
        self.telling.about([], if let Subject::Cell(cell) = subject { Some(cell) } else { None });
    }

    /// A cell's name keeps its case at the start of a sentence.
    fn opening_subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Cell(cell) if self.part_name(&[cell]).is_none() => self.name(cell).to_owned(),
            _ => capitalised(&self.subject(subject)),
        }
    }

    pub(super) fn suppose(&mut self, subject: Subject, trials: &[Trial]) {
        let candidates = subject.candidates(self.slate);
        self.about_subject(subject);
        if let Subject::Cell(cell) = subject {
            self.telling.topic.candidates =
                vec![(cell, candidates.iter().map(|&value| self.slate.puzzle.number(value)).collect())];
        }
        self.say(format!("{} can only be {}.", self.opening_subject(subject), self.any_of(candidates)));
        self.trials(trials);
        self.about_subject(subject);
        if self.effect.fails { self.say("Every case fails.") } else { self.conclude() }
    }

    pub(super) fn every_way(&mut self, combination: &Combination, trials: &[Trial]) {
        self.ways_of(combination);
        self.say("Ways that only swap matching parts of the figure behave alike, so we try one of each.");
        self.trials(trials);
        self.say("Every case fails.");
    }

    fn trials(&mut self, trials: &[Trial]) {
        for trial in trials {
            let Some(mut slate) = trial.start(self.slate) else { continue };
            let placed =
                trial.assumed.place.iter().map(|&(cell, value)| format!("{} is {}", self.name(cell), self.show(value)));
            let sum = trial.assumed.sums.as_ref().map(|sums| format!("the sum is {}", self.any_of(sums)));
            let assumed = listed(placed.chain(sum), "and");
            let supposed = |placed: &[(usize, i64)]| {
                placed.iter().map(|&(cell, value)| (cell, self.slate.puzzle.number(value))).collect::<Vec<_>>()
            };
            self.telling.paragraph();
            self.telling.about([], trial.assumed.place.iter().map(|place| place.0));
            self.telling.topic.supposed = supposed(&trial.assumed.place);
            self.telling.say(&format!("Suppose {assumed}."));
            for link in &trial.links {
                let Some(effect) = link.effect(&slate) else { continue };
                Teller { slate: &slate, effect: &effect, telling: self.telling }.reason(&link.reason);
                self.telling.topic.supposed.extend(supposed(&effect.place));
                slate.apply(&effect);
            }
            self.say("That fails.");
        }
        self.telling.topic.supposed.clear();
        self.telling.paragraph();
    }

    pub(super) fn by_numbers(&mut self, clash: &Clash) {
        let scale = self.slate.puzzle.scale;
        let added = |set: &Vec<i64>| expression(set.iter().map(|&value| (1, operand(scale, value))));
        let (number, sum, lines) = (self.show(clash.number), self.show(clash.sum), in_words(clash.lines_each as i64));
        self.telling.about(0..self.slate.gaps.len(), []);
        self.say(format!(
            "Look at the figure: every number is on {lines} lines, and any two lines share exactly one number."
        ));
        self.telling.about([], []);
        if clash.sets.is_empty() {
            return self.say(format!("But no line that holds {number} can make {sum}."));
        }
        self.say(format!(
            "A line that holds {number} and makes {sum} can only be {}.",
            listed(clash.sets.iter().map(added), "or")
        ));
        self.telling.pause();
        self.say(format!("The {lines} lines through {number} must have no other number in common."));
        if clash.cases.is_empty() {
            return self.say("But no choice of these manages that.");
        }
        self.say(format!("That leaves {}.", crate::puzzle::counted(clash.cases.len(), "case")));
        for (stuck, sets) in &clash.further {
            let (stuck, sets) = (self.show(*stuck), listed(sets.iter().map(added), "or"));
            self.telling.pause();
            self.say(if sets.is_empty() {
                format!("No line that holds {stuck} and not {number} makes {sum}.")
            } else {
                format!("A line that holds {stuck} and not {number} can only be {sets}.")
            });
        }
        for (chosen, stuck) in &clash.cases {
            self.telling.paragraph();
            self.say(format!("Suppose the lines through {number} are {}.", listed(chosen.iter().map(added), "and")));
            self.say(format!("Then {} needs another line.", self.show(*stuck)));
            for set in clash.further.iter().filter(|further| further.0 == *stuck).flat_map(|further| &further.1) {
                let misfit = chosen
                    .iter()
                    .enumerate()
                    .map(|(nth, line)| (nth, shared(line, set)))
                    .find(|(_, shared)| shared.len() != 1);
                let Some((nth, shared)) = misfit else { continue };
                let what = if shared.is_empty() {
                    "nothing".to_owned()
                } else {
                    listed(shared.iter().map(|&value| self.show(value)), "and")
                };
                let which = ["first", "second", "third"].get(nth).unwrap_or(&"last");
                self.say(format!("{} shares {what} with the {which}.", added(set)));
            }
            self.say("That fails.");
        }
        self.telling.paragraph();
        self.say("Every case fails.");
    }

    pub(super) fn choice(&mut self, subject: Subject, value: i64, among: usize, workable: &[i64]) {
        let (name, value, options) = (self.subject(subject), self.show(value), self.any_of(workable));
        self.about_subject(subject);
        self.say(match workable.len() {
            0 => format!("This is a free choice: {name} can be any number. Let us pick {value}."),
            1 => format!("The rules show no way on, so we make a choice: let {name} be {value}, which a search shows will work."),
            count if count == among => format!("This is a free choice: {name} can be {options}, and they all work. Let us pick {value}."),
            _ => format!("This is a choice. A search finds solutions where {name} is {options}, and any of those will do. Let us pick {value}."),
        });
    }

    pub(super) fn searched(&mut self, subject: Subject, value: i64) {
        let method =
            if self.slate.puzzle.takes_any_number() { "Adding and subtracting many lines" } else { "A full search" };
        self.about_subject(subject);
        self.say(format!(
            "We have no short reason for the next step. {method} shows that {} must be {}.",
            self.subject(subject),
            self.show(value)
        ));
    }
}
