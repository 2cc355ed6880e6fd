//! A step in words that a ten-year-old can follow: what was noticed, the arithmetic, and what follows.

mod cases;
mod combined;
pub(super) mod flaws;
mod lines;
pub(super) mod shortfall;
mod teller;
mod telling;

use super::deduce::Move;
use super::deduce::{Effect, Slate};
use super::route::reason::Reason;
use super::{Difficulty, Explanation, Outcome};
use crate::puzzle::{Number, Puzzle, Sum, capitalised};
use teller::Teller;
pub(super) use telling::Telling;

pub(super) fn rule_name(step: &Reason) -> &'static str {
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
        Reason::Rule(Move::Suppose(..)) | Reason::Suppose(..) | Reason::EveryWay(..) | Reason::ByNumbers(_) => {
            "suppose"
        }
        Reason::Choose { .. } => "choice",
        Reason::Search(..) => "search",
    }
}

pub(super) fn extreme_sum(puzzle: &Puzzle, sum: Number) -> String {
    let end = if puzzle.sum == Sum::Min { "smallest" } else { "largest" };
    format!("A full search shows that the {end} sum that works is {sum}.")
}

pub(super) fn impossible(reason: Option<&str>) -> String {
    match reason {
        Some(reason) => format!("{}. So there is no solution.", capitalised(reason)),
        None => {
            "We have no short reason for this one. A full search of every way to fill it in found no solution.".into()
        }
    }
}

/// `slate` is as it was before the step.
pub(super) fn tell(slate: &Slate<'_>, reason: &Reason, effect: &Effect) -> Telling {
    let mut telling = Telling::default();
    Teller { slate, effect, telling: &mut telling }.reason(reason);
    if effect.fails {
        telling.say("So there is no solution.");
    }
    telling
}

impl Teller<'_> {
    fn reason(&mut self, reason: &Reason) {
        match reason {
            Reason::Rule(Move::FullLine(line)) => self.full_line(*line),
            Reason::Rule(Move::LastCell(line) | Move::LineOptions(line)) => self.unfinished_line(*line),
            Reason::Rule(Move::LastNumber) => self.last_number(),
            Reason::Rule(Move::LastCandidate(cell)) => self.last_candidate(*cell),
            Reason::Rule(Move::Compare(longer, shorter)) => self.compare(*longer, *shorter),
            Reason::Rule(Move::OnlyPlace(value)) => self.only_place(*value),
            Reason::Rule(Move::Combine(combination)) => self.combination(combination),
            Reason::Rule(Move::Suppose(..)) => unreachable!("a link turns a graded supposition into one of its own"),
            Reason::Pairs(centre) => self.pairs(*centre),
            Reason::OddAndEven(line) => self.odd_and_even(*line),
            Reason::Suppose(subject, trials) => self.suppose(*subject, trials),
            Reason::EveryWay(combination, trials) => self.every_way(combination, trials),
            Reason::ByNumbers(clash) => self.by_numbers(clash),
            Reason::Choose { subject, value, among, workable } => self.choice(*subject, *value, *among, workable),
            Reason::Search(subject, value) => self.searched(*subject, *value),
        }
    }
}

impl Explanation {
    /// A sentence or two on how many solutions there are, and on the grade.
    pub fn summary(&self) -> String {
        match self.difficulty {
            Some(Difficulty::Beyond) => {
                "This puzzle has exactly one solution. It is beyond hard: the rules alone do not finish it.".to_owned()
            }
            Some(grade) => format!("This puzzle has exactly one solution. Its grade is {grade}."),
            None if self.outcome == Outcome::None => "This puzzle has no solution.".to_owned(),
            None => "This puzzle has several solutions, so some steps are choices.".to_owned(),
        }
    }
}
