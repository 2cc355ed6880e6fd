//! Steps for lines that add.

use super::driver::Reasoning;
use super::{Rungs, Step};
use crate::search::Stopped;
use crate::teach::deduce::{Effect, Move, Position};
use crate::teach::route::Walk;
use crate::teach::route::open::{Aim, Attempt};
use crate::teach::route::reason::{Link, Reason};
use crate::teach::words::{Rung, tell_as};

impl Reasoning for Walk<'_> {
    fn empty_cells(&self) -> usize {
        self.position.empty_cells
    }

    fn advance(&mut self, is_hint: bool) -> Result<Vec<(Step, Rungs)>, Stopped> {
        let before = self.position.clone();
        Ok(told(before, &Walk::advance(self)?, is_hint))
    }
}

/// The steps of some links, from the position before the first. Only for a hint does each come with its rungs.
pub(super) fn told(mut position: Position<'_>, links: &[Link], is_hint: bool) -> Vec<(Step, Rungs)> {
    let mut told = Vec::new();
    for link in links {
        let Some(effect) = link.effect(&position) else {
            unreachable!("the links have been followed from this position")
        };
        let step = Step::of_sums(&position, &link.reason, &effect);
        let tell = |rung: Rung| tell_as(rung, &position, &link.reason, &effect).parts;
        let rungs = if is_hint { Rungs::of_step(&step, tell) } else { Rungs::default() };
        told.push((step, rungs));
        position.apply(&effect);
    }
    told
}

impl Step {
    fn of_sums(position: &Position<'_>, reason: &Reason, effect: &Effect) -> Self {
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
