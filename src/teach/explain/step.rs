//! A step as the caller sees it.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::Number;
use crate::teach::words::{Part, Telling};

/// One step. Unless it is a choice, what it says holds in every solution that agrees with the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The rule's name, such as `last_cell`.
    pub(crate) rule: &'static str,
    /// What was noticed, the arithmetic, and what follows. Each case of a supposition is on a line of its own.
    pub text: String,
    /// The cells that it fills, by index.
    pub place: Vec<(usize, Number)>,
    /// The cells that it writes in terms of unknowns.
    pub(crate) write: Vec<(usize, String)>,
    /// The numbers that it rules out of cells.
    pub(crate) exclude: Vec<(usize, Vec<Number>)>,
    /// The sums still possible after it, once anything is known of them.
    pub(crate) sums: Option<Vec<Number>>,
    /// It picks one of several ways on.
    pub(crate) choice: bool,
    /// The lines that it reasons about, by index.
    pub(crate) lines: Vec<usize>,
    /// Its text, cut into pieces to be read one at a time.
    pub(crate) parts: Vec<Part>,
    /// The longest list of ways that it rests on and does not show.
    pub(crate) unlisted_ways: usize,
}

impl Step {
    pub(super) fn told(rule: &'static str, telling: Telling) -> Self {
        let (text, unlisted_ways, parts) = (telling.text(), telling.unlisted_ways, telling.parts);
        let mut lines: Vec<usize> = parts.iter().flat_map(|part| part.lines.clone()).collect();
        lines.sort_unstable();
        lines.dedup();
        Self {
            rule,
            text,
            place: Vec::new(),
            write: Vec::new(),
            exclude: Vec::new(),
            sums: None,
            choice: false,
            lines,
            parts,
            unlisted_ways,
        }
    }

    pub(super) fn remark(rule: &'static str, text: &str) -> Self {
        let mut telling = Telling::default();
        telling.say(text);
        Self::told(rule, telling)
    }

    /// This step and the next as one, which has the later one's rule.
    pub(super) fn then(self, next: Self) -> Self {
        let mut exclude: BTreeMap<usize, Vec<Number>> = BTreeMap::new();
        for (cell, numbers) in self.exclude.into_iter().chain(next.exclude) {
            let all = exclude.entry(cell).or_default();
            all.extend(numbers);
            all.sort_unstable();
        }
        Self {
            rule: next.rule,
            text: format!("{}\n{}", self.text, next.text),
            place: [self.place, next.place].concat(),
            write: [self.write, next.write].concat(),
            exclude: exclude.into_iter().collect(),
            sums: next.sums,
            choice: self.choice || next.choice,
            lines: self.lines.into_iter().chain(next.lines).collect::<BTreeSet<_>>().into_iter().collect(),
            parts: [self.parts, next.parts].concat(),
            unlisted_ways: self.unlisted_ways.max(next.unlisted_ways),
        }
    }
}
