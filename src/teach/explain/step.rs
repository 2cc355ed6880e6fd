//! A step as the caller sees it.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::Number;
use crate::teach::deduce::{Effect, Move, Position};
use crate::teach::route::open::{Aim, Attempt};
use crate::teach::route::reason::{Link, Reason};
use crate::teach::words::{Part, Rung, Telling, tell_as};

/// One step. Unless it is a choice, what it says holds in every solution that agrees with the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The rule's name, such as `last_cell`.
    pub rule: &'static str,
    /// What was noticed, the arithmetic, and what follows. Each case of a supposition is on a line of its own.
    pub text: String,
    /// The cells that it fills, by index.
    pub place: Vec<(usize, Number)>,
    /// The numbers that it rules out of cells.
    pub exclude: Vec<(usize, Vec<Number>)>,
    /// The sums still possible after it, once anything is known of them.
    pub sums: Option<Vec<Number>>,
    /// It picks one of several ways on.
    pub choice: bool,
    /// The lines that it reasons about, by index.
    pub lines: Vec<usize>,
    /// Its text, cut into pieces to be read one at a time.
    pub parts: Vec<Part>,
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
            exclude: exclude.into_iter().collect(),
            sums: next.sums,
            choice: self.choice || next.choice,
            lines: self.lines.into_iter().chain(next.lines).collect::<BTreeSet<_>>().into_iter().collect(),
            parts: [self.parts, next.parts].concat(),
            unlisted_ways: self.unlisted_ways.max(next.unlisted_ways),
        }
    }

    /// The steps of some links, from the position before the first.
    pub(super) fn all(mut position: Position<'_>, links: &[Link]) -> Vec<Self> {
        let mut steps = Vec::new();
        for link in links {
            let Some(effect) = link.effect(&position) else {
                unreachable!("the links have been followed from this position")
            };
            steps.push(Self::new(&position, &link.reason, &effect));
            position.apply(&effect);
        }
        steps
    }

    fn new(position: &Position<'_>, reason: &Reason, effect: &Effect) -> Self {
        let number = |&units: &i64| position.puzzle.number(units);
        let excluded = |(cell, kept): &(usize, Vec<i64>)| {
            (
                *cell,
                position
                    .candidates(*cell)
                    .iter()
                    .filter(|value| kept.binary_search(value).is_err())
                    .map(number)
                    .collect(),
            )
        };
        let sums = if effect.fails { None } else { effect.sums.as_ref().or(position.sums.as_ref()) };
        Self {
            place: effect.place.iter().map(|(cell, value)| (*cell, number(value))).collect(),
            exclude: effect.keep.iter().map(excluded).collect(),
            sums: sums.map(|sums| sums.iter().map(number).collect()),
            choice: reason.is_choice(),
            ..Self::told(rule_name(reason), tell_as(Rung::Whole, position, reason, effect))
        }
    }
}

fn rule_name(step: &Reason) -> &'static str {
    match step {
        Reason::Rule(Move::FullLine(_)) => "full_line",
        Reason::Rule(Move::LastCell(_)) => "last_cell",
        Reason::Rule(Move::LastNumber) => "last_number",
        Reason::Rule(Move::LastCandidate(_)) => "last_candidate",
        Reason::Rule(Move::Compare(..)) => "compare_lines",
        Reason::Rule(Move::OnlyPlace(_)) => "only_place",
        Reason::Rule(Move::LineOptions(_)) => "line_options",
        Reason::Rule(Move::Combine(_)) => "combine_lines",
        Reason::Pairs(_) => "pairs",
        Reason::OddAndEven(_) => "odd_and_even",
        Reason::Ring(_) => "counted_twice",
        Reason::Middle(_) => "middle",
        Reason::Built(_) => "built_up",
        Reason::Lettered(_) => "equation",
        Reason::Crossing(_) => "few_ways",
        Reason::Rule(Move::Suppose(..)) | Reason::Suppose(..) | Reason::EveryWay(..) | Reason::ByNumbers(_) => {
            "suppose"
        }
        Reason::CountWays => "count_ways",
        Reason::Try(Attempt { aim: Aim::Pairs, .. }) => "pairs",
        Reason::Try(Attempt { is_choice: true, .. }) | Reason::Free(..) => "choice",
        Reason::Try(_) | Reason::Search(..) => "search",
    }
}
