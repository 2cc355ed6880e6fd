//! Which sentences of `locales/` tell a step or a fault.

mod cases;
mod combined;
pub(super) mod flaws;
mod lines;
mod narrator;
mod nudge;
mod open;
mod overlap;
pub(super) mod products;
mod school;
mod telling;

use super::deduce::{Effect, Move, Position};
use super::route::reason::Reason;
use narrator::{Narrator, say};
pub(crate) use telling::Part;
pub(crate) use telling::Telling;

/// How much of a step to tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rung {
    Nudge,
    /// All but what it finds.
    Method,
    /// Just what it finds.
    Number,
    Whole,
}

/// `position` is as it was before the step.
pub(super) fn tell_as(rung: Rung, position: &Position<'_>, reason: &Reason, effect: &Effect) -> Telling {
    let mut telling = Telling::default();
    let mut narrator = Narrator { position, effect, withholds: rung == Rung::Method, telling: &mut telling };
    match rung {
        Rung::Nudge => narrator.nudge(reason),
        Rung::Number => narrator.number(reason.is_choice()),
        Rung::Method | Rung::Whole => narrator.reason(reason),
    }
    if effect.fails && rung == Rung::Whole {
        say!(narrator, "step-no-solution");
    }
    telling
}

impl Narrator<'_> {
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
            Reason::Ring(ring) => self.ring(ring),
            Reason::Middle(middle) => self.middle(middle),
            Reason::Built(built) => self.built_on_totals(built),
            Reason::Crossing(crossing) => self.crossing(crossing),
            Reason::Suppose(subject, trials) => self.suppose(*subject, trials),
            Reason::EveryWay(combination, trials) => self.every_way(combination, trials),
            Reason::ByNumbers(clash) => self.by_numbers(clash),
            Reason::CountWays => self.count_ways(),
            Reason::Try(attempt) => self.attempt(&attempt.aim),
            Reason::Free(cell, value) => self.free(*cell, *value),
            Reason::Search(subject, value) => self.searched(*subject, *value),
        }
    }
}
