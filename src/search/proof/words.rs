//! A proof as a sentence, with no capital and no full stop.

use super::limit::{Basis, Bound, Limit};
use super::reckoning::Reckoning;
use super::{KnownSum, Proof};
use crate::puzzle::arithmetic::{how_often, operand, sum_of, worked};
use crate::puzzle::{Puzzle, line_name, listed, listed_briefly, name_of_lines};
use crate::search::model::bounds::Side;
use crate::search::model::parity::Parity;

/// More lines than this are counted, and only the first and the last are named.
const MAX_NAMED: usize = 5;

impl Proof {
    pub(crate) const FULL_SEARCH: &str = "a full search found none";

    pub(crate) fn sentence(&self, puzzle: &Puzzle) -> String {
        let words = Words(puzzle);
        match self {
            Self::Clues { cells, value, copies } => {
                let (cells, value) = (words.cells(cells), words.show(*value));
                match copies {
                    0 => format!("the clue {cells} = {value} is not one of the numbers"),
                    1 => format!("the clues use {value} twice, in {cells}"),
                    _ => format!("the clues put {value} in {cells}, but it may be used only {copies} times"),
                }
            }
            Self::OwnTotal { total, limit: Limit::Bound(Bound { basis: Basis::Line(line, addends), .. }) }
                if puzzle.lines()[*line].iter().all(|&cell| puzzle.clues[cell].is_some()) =>
            {
                format!("{} makes {}, and not {}", words.line(*line), sum_of(puzzle.scale, addends), words.show(*total))
            }
            Self::OwnTotal { total, limit: Limit::Bound(bound) } => {
                format!("{}, but its total is {}", words.bound(bound), words.show(*total))
            }
            Self::OwnTotal { total, limit } => words.limit(limit, &KnownSum::Given(*total)),
            Self::TwoSums(KnownSum::Given(sum), other) => format!("{}, not {}", words.known(other), words.show(*sum)),
            Self::TwoSums(one, other) => format!("{}, but {}", words.known(one), words.known(other)),
            Self::Misfit(KnownSum::Given(sum), Limit::Bound(bound)) => {
                format!("a sum of {} is out of reach, since {}", words.show(*sum), words.bound(bound))
            }
            Self::Misfit(known @ KnownSum::Given(_), limit) => words.limit(limit, known),
            Self::Misfit(known, limit) => format!("{}, but {}", words.known(known), words.limit(limit, known)),
            Self::Crossed([floor, ceiling]) => format!("{}, but {}", words.bound(floor), words.bound(ceiling)),
            Self::Contradiction(reckoning) => {
                format!("{}, which should make 0 but makes {}", words.leaves(reckoning), words.show(reckoning.total))
            }
            Self::Equal(cells, reckoning) => {
                format!("{} shows that {} must hold the same number", words.adding(reckoning), words.cells(cells))
            }
        }
    }
}

impl Bound {
    /// Why a sum that meets this bound is the least or the greatest.
    pub(super) fn as_reason(&self, puzzle: &Puzzle) -> String {
        let beyond = if self.side == Side::Least { "smaller" } else { "larger" };
        format!("No sum can be {beyond}, since {}.", Words(puzzle).bound(self))
    }
}

struct Words<'a>(&'a Puzzle);

impl Words<'_> {
    fn show(&self, units: impl Into<i128>) -> String {
        self.0.scale.show(units)
    }

    fn cells(&self, cells: &[usize]) -> String {
        listed(cells.iter().map(|&cell| &self.0.cells()[cell]), "and")
    }

    fn line(&self, line: usize) -> String {
        line_name(&self.0.figure, line)
    }

    fn all_lines(&self) -> String {
        let which = if self.0.figure.has_own_totals() { " that share the sum" } else { "" };
        match self.0.figure.sharing().count() {
            1 => "the lines that share the sum, of which there is one,".to_owned(),
            count => format!("the {count} lines{which} together"),
        }
    }

    /// Some lines, each with how often it counts.
    fn lines(&self, lines: &[(usize, i64)]) -> String {
        let named = |&(line, times): &(usize, i64)| match times {
            1 => self.line(line),
            _ => format!("{} {}", self.line(line), how_often(times)),
        };
        let once: Vec<usize> = lines.iter().filter(|line| line.1 == 1).map(|line| line.0).collect();
        if lines.len() > 1 && once.len() == lines.len() {
            let all = (lines.len() == self.0.lines().len()).then_some("lines");
            if let Some(name) = name_of_lines(&self.0.figure, &once).or(all) {
                return format!("the {} {name}", lines.len());
            }
        }
        match lines {
            [first, .., last] if lines.len() > MAX_NAMED => {
                format!("{} lines from {} to {}", lines.len(), self.line(first.0), self.line(last.0))
            }
            _ => listed(lines.iter().map(named), "and"),
        }
    }

    fn adding(&self, reckoning: &Reckoning) -> String {
        let with_sign = |sign: i64| -> Vec<(usize, i64)> {
            reckoning.lines.iter().map(|&(line, times)| (line, sign * times)).filter(|line| line.1 > 0).collect()
        };
        match (self.lines(&with_sign(1)), with_sign(-1)) {
            (added, taken) if taken.is_empty() => format!("adding up {added}"),
            (added, taken) => format!("taking {} from {added}", self.lines(&taken)),
        }
    }

    /// What is left when the lines are combined.
    fn leaves(&self, reckoning: &Reckoning) -> String {
        let has_clues =
            reckoning.weights(self.0).iter().zip(&self.0.clues).any(|(&weight, clue)| weight != 0 && clue.is_some());
        let (times, clues) = (how_often(reckoning.rounds.abs()), if has_clues { " and some clues" } else { "" });
        let has_numbers = reckoning.lines.iter().any(|line| self.0.totals[line.0].number().is_some());
        let totals = if has_numbers { ", less the lines' own totals" } else { "" };
        let left = match reckoning.rounds {
            0 => format!("{} leaves only clues", self.adding(reckoning)),
            1.. => format!("{} leaves every unused number {times}{clues}", self.adding(reckoning)),
            _ => format!("{} leaves every unused number taken away {times}{clues}", self.adding(reckoning)),
        };
        left + totals
    }

    fn known(&self, known: &KnownSum) -> String {
        let reckoning = match known {
            KnownSum::Given(sum) => return format!("the sum is {}", self.show(*sum)),
            KnownSum::Combined(reckoning) => reckoning,
        };
        let (total, sums) = known.ratio();
        let divided = format!("{} ÷ {sums}", operand(self.0.scale, total));
        let sum = match sums {
            1 => self.show(total),
            _ if total % sums == 0 => format!("{divided} = {}", self.show(total / sums)),
            _ => divided,
        };
        let is_cover = reckoning.lines.iter().all(|line| line.1 == 1 && self.0.totals[line.0].is_shared())
            && reckoning.weights(self.0).iter().all(|&weight| weight == reckoning.rounds);
        match reckoning.lines[..] {
            [(line, 1)] if reckoning.rounds == 0 => format!("{} is full and makes {sum}", self.line(line)),
            _ if is_cover => {
                let (lines, times) = (self.lines(&reckoning.lines), how_often(reckoning.rounds));
                let hold = if reckoning.lines.len() == 1 { "holds" } else { "hold" };
                format!("{lines} {hold} every number {times}, so the sum is {sum}")
            }
            _ => format!("{}, so the sum is {sum}", self.leaves(reckoning)),
        }
    }

    fn limit(&self, limit: &Limit, known: &KnownSum) -> String {
        let (scale, (total, sums)) = (self.0.scale, known.ratio());
        let sum = total / sums;
        match *limit {
            Limit::Multiples(step) => {
                let numbers = match step == scale.one() {
                    true => "whole numbers".to_owned(),
                    false => format!("multiples of {}", self.show(step)),
                };
                match total % sums {
                    0 => format!("{numbers} cannot make {}", self.show(sum)),
                    _ if step == scale.one() => format!("{} does not divide by {sums}", self.show(total)),
                    _ => format!("{numbers} cannot make that"),
                }
            }
            Limit::Gap { line, cell, needed } => {
                let holder = self.0.clues.iter().position(|&clue| clue == Some(needed));
                let why = holder.map_or("not one of the numbers".to_owned(), |holder| {
                    format!("already in {}", self.cells(&[holder]))
                });
                let so_far = sum - i128::from(needed);
                let needed = if so_far == 0 { self.show(needed) } else { worked(scale, &[(1, sum), (-1, so_far)]) };
                format!("{} would need {needed} in {}, and that is {why}", self.line(line), self.cells(&[cell]))
            }
            Limit::Bound(ref bound) => self.bound(bound),
            Limit::LineSteps { line, least, step } => {
                let (line, [least, step, sum]) =
                    (self.line(line), [least.into(), step.into(), sum].map(|units| self.show(units)));
                format!("what {line} can make goes up from {least} in steps of {step}, which misses {sum}")
            }
            Limit::Parity(Parity { ref lines, remainder, modulus }) => {
                let made = match (remainder, modulus == 2 * i128::from(scale.one())) {
                    (0, true) => "an even number".to_owned(),
                    (_, true) if remainder == modulus / 2 => "an odd number".to_owned(),
                    (0, false) => format!("a multiple of {}", self.show(modulus)),
                    _ => format!("{} more than a multiple of {}", self.show(remainder), self.show(modulus)),
                };
                let named = listed_briefly(lines.iter().map(|&line| self.line(line)));
                let needed = worked(scale, &[(lines.len() as i64, sum)]);
                format!(
                    "adding up {named} counts each empty cell an even number of times, so it makes {made} and not {needed}"
                )
            }
            Limit::TotalSteps { least, step } => {
                let needed = self.0.figure.sharing().count() as i128 * sum;
                let [needed, least, step, gap] = [needed, least, step, needed - least].map(|units| self.show(units));
                let climb = format!("their total goes up from {least} in steps of {step}");
                format!("{} would make {needed}, but {climb}, and {gap} does not divide by {step}", self.all_lines())
            }
        }
    }

    fn bound(&self, bound: &Bound) -> String {
        let (scale, side) = (self.0.scale, if bound.side == Side::Least { "at least" } else { "at most" });
        match &bound.basis {
            Basis::Line(line, addends) => format!("{} makes {side} {}", self.line(*line), sum_of(scale, addends)),
            Basis::Outlier(addends) => {
                format!("the line that holds {} makes {side} {}", self.show(addends[0]), sum_of(scale, addends))
            }
            Basis::Apart(lines, total) => {
                let cells: usize = lines.iter().map(|&line| self.0.lines()[line].len()).sum();
                let lines = self.lines(&lines.iter().map(|&line| (line, 1)).collect::<Vec<_>>());
                let (total, sum) = (self.show(*total), self.show(bound.sum));
                format!("{lines} hold {cells} of the numbers, which make {side} {total}, so the sum is {side} {sum}")
            }
            Basis::Total(total) => {
                let (total, sum) = (self.show(*total), self.show(bound.sum));
                format!("{} make {side} {total}, so the sum is {side} {sum}", self.all_lines())
            }
        }
    }
}
