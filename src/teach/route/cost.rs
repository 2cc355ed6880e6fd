//! How much work a step is for a pupil, whatever language it is told in.
//!
//! The unit is one thing to take in: a number, a name or a sign. An idea, such as "compare two lines", costs several.

use super::reason::{Link, Reason, Trial};
use super::school::{Parity, paired_lines};
use crate::puzzle::{LineName, kind_of_lines};
use crate::teach::deduce::combination::{Reading, empty_terms, read};
use crate::teach::deduce::ways::{Equation, MAX_LISTED, MAX_RULED_OUT, line_equation};
use crate::teach::deduce::{Combination, Effect, Move, Position};

/// Taking in one plain idea.
const IDEA: usize = 4;
/// Finding one way to make a total, and writing it down.
const WAY_TO_FIND: usize = 10;

/// What it takes to follow some links, and the last one's effect. `None` if one has no effect, or follows a failure.
pub(super) fn cost(position: &Position<'_>, links: &[Link]) -> Option<(usize, Effect)> {
    let (mut position, mut total, mut last) = (position.clone(), 0, None::<Effect>);
    for link in links {
        if last.is_some_and(|last| last.fails) {
            return None;
        }
        let effect = link.effect(&position)?;
        total += Weigher { position: &position, effect: &effect }.reason(&link.reason);
        position.apply(&effect);
        last = Some(effect);
    }
    Some((total, last?))
}

/// So many things with signs between them.
fn chain(things: usize) -> usize {
    (2 * things).saturating_sub(1)
}

/// The cost of so many numbers with signs between them, and their result.
fn calculation(numbers: usize) -> usize {
    if numbers > 1 { chain(numbers) + 2 } else { 1 }
}

fn list(things: usize) -> usize {
    things + usize::from(things > 1)
}

/// A term that counts several times is a product.
fn things_in(terms: &[(usize, i64)]) -> usize {
    terms.len() + terms.iter().filter(|term| term.1.abs() > 1).count()
}

/// The position is as it was before the step.
struct Weigher<'a> {
    position: &'a Position<'a>,
    effect: &'a Effect,
}

impl Weigher<'_> {
    fn reason(&self, reason: &Reason) -> usize {
        let (position, length) = (self.position, |line: &usize| self.position.figure().lines[*line].len());
        let obstacle = if self.effect.fails { 6 } else { 0 };
        match reason {
            Reason::Rule(Move::FullLine(line)) => self.line(*line) + 2 * IDEA + 1 + calculation(length(line)),
            Reason::Rule(Move::LastCell(line)) => self.needed(*line) + obstacle,
            Reason::Rule(Move::LineOptions(line)) => {
                let ways = line_equation(position, *line).map_or(0, |equation| self.ways(&equation));
                self.needed(*line) + ways + self.findings()
            }
            Reason::Rule(Move::LastNumber) => 2 * IDEA + 1 + obstacle,
            Reason::Rule(Move::LastCandidate(_)) => 3 * IDEA + self.findings(),
            Reason::Rule(Move::Compare(longer, shorter)) => {
                let shared = position.empty_in(*shorter).count();
                let sums = calculation(length(shorter) - shared.min(length(shorter))) + calculation(length(longer) - 1);
                self.line(*longer) + self.line(*shorter) + 3 * IDEA + list(shared) + sums + obstacle
            }
            Reason::Rule(Move::OnlyPlace(_)) => 5 * IDEA + position.empty_cells.min(13) + self.findings(),
            Reason::Rule(Move::Combine(combination)) => self.adding_up(combination) + self.reading(combination),
            Reason::Rule(Move::Suppose(..)) => unreachable!("a link turns a graded supposition into one of its own"),
            Reason::Pairs(centre) => 5 * IDEA + paired_lines(position, *centre).len() * 3 * IDEA,
            Reason::OddAndEven(line) => {
                let known = Parity::of(position, *line).map_or(0, |parity| parity.known.len());
                self.needed(*line) + 3 * IDEA + 3 * known + self.recalling(position.empty_in(*line)) + self.findings()
            }
            Reason::Suppose(subject, trials) => {
                IDEA + list(subject.candidates(position).len()) + self.trials(trials) + self.findings()
            }
            Reason::EveryWay(combination, trials) => {
                self.adding_up(combination) + self.reading(combination) + 5 * IDEA + self.trials(trials)
            }
            Reason::Ring(ring) => {
                ring.lines.iter().map(|&line| self.needed(line)).sum::<usize>()
                    + calculation(ring.lines.len())
                    + 5 * IDEA
            }
            Reason::Middle(_) | Reason::Built(_) | Reason::Crossing(_) => 8 * IDEA,
            // These come where there is no other way to weigh them against.
            Reason::Search(..) | Reason::ByNumbers(_) | Reason::CountWays | Reason::Try(_) | Reason::Free(..) => {
                5 * IDEA
            }
        }
    }

    /// Finding a line in the figure.
    fn line(&self, line: usize) -> usize {
        let cells = self.position.figure().lines[line].len();
        match LineName::of(self.position.figure(), line) {
            LineName::ByCells(_) => 3,
            LineName::WithTotal(_) => 2 + calculation(cells),
            LineName::Diagonal(_) => 6 + cells,
            _ => 3 + cells,
        }
    }

    /// Lines that are a group, such as the diagonals or those through one cell, are found at once.
    fn lines(&self, lines: &[usize]) -> usize {
        let figure = self.position.figure();
        let different: Vec<usize> = lines.chunk_by(|a, b| a == b).map(|same| same[0]).collect();
        if different == lines && kind_of_lines(figure, lines).is_some() {
            2
        } else if lines.len() > 2 && figure.lines_at.iter().any(|through| through == lines) {
            IDEA + 1
        } else {
            different.iter().map(|&line| self.line(line)).sum::<usize>() + lines.len() - different.len()
        }
    }

    /// What a line's empty cells must make.
    fn needed(&self, line: usize) -> usize {
        let (cells, gaps) = (self.position.figure().lines[line].len(), self.position.gaps[line]);
        let has_total_cell = self.position.puzzle.totals[line].cell().is_some();
        let goal = if has_total_cell { IDEA + 2 + list(cells) } else { 3 + self.line(line) };
        goal + if gaps >= cells { 0 } else { 2 + list(gaps) + calculation(1 + cells - gaps) }
    }

    /// What some cells can and cannot be. Those with the same candidates are taken in together.
    fn limits(&self, limits: impl Iterator<Item = (usize, usize, Vec<i64>)>) -> usize {
        let (mut seen, mut total): (Vec<Vec<i64>>, _) = (Vec::new(), 0);
        for (cell, before, kept) in limits {
            if seen.contains(&kept) {
                total += 1;
            } else {
                let lost = before - kept.len();
                let named = if kept.len() <= lost.max(4) || lost > MAX_RULED_OUT { kept.len() } else { lost };
                total += IDEA + self.cell(cell) + list(named);
                seen.push(kept);
            }
        }
        total
    }

    fn cell(&self, cell: usize) -> usize {
        if self.position.puzzle.parts().iter().any(|(_, cells)| cells == &[cell]) { 3 } else { 1 }
    }

    /// What earlier steps found of some cells.
    fn recalling(&self, cells: impl Iterator<Item = usize>) -> usize {
        let (position, all) = (self.position, self.position.unused.len());
        let narrowed = cells.filter(|&cell| position.candidates(cell).len() < all);
        self.limits(narrowed.map(|cell| (cell, all, position.candidates(cell).to_vec())))
    }

    fn findings(&self) -> usize {
        if self.effect.fails {
            return 0;
        }
        let placed: usize = self.effect.place.iter().map(|&(cell, _)| 2 + self.cell(cell)).sum();
        let kept =
            self.effect.keep.iter().map(|(cell, kept)| (*cell, self.position.candidates(*cell).len(), kept.clone()));
        let sums = self.effect.sums.as_ref().map_or(0, |sums| IDEA + 1 + list(sums.len()).min(8));
        1 + placed + self.limits(kept) + sums
    }

    fn ways(&self, equation: &Equation) -> usize {
        let (ways, is_unordered) = equation.different_ways(self.position);
        let (one_way, recalled) = (chain(things_in(&equation.terms)), self.recalling(equation.cells()));
        let opening = if recalled > 0 { recalled + 2 } else { IDEA };
        let order = if is_unordered { 0 } else { 1 + one_way };
        opening + IDEA + if ways.is_empty() { 3 + one_way } else { order + listing(ways.len(), one_way) }
    }

    /// Which lines, and what they hold together.
    fn adding_up(&self, combination: &Combination) -> usize {
        let Combination { added, subtracted, rounds, terms, .. } = combination;
        let named = self.lines(added) + self.lines(subtracted);
        let balance = chain(things_in(terms));
        if combination.compares_two_lines(self.position.puzzle) {
            return named + 2 * IDEA + 1 + balance;
        }
        let is_one_group = combination.is_natural && (added.len() > 2 || *rounds > 0);
        let lines = if is_one_group { IDEA + 2 } else { named + if subtracted.is_empty() { 3 } else { 6 } };
        let cover = match rounds {
            0 if subtracted.is_empty() => 0,
            0 => 2 * IDEA + 2,
            _ => 4 * IDEA + 2 + list(terms.len()),
        };
        lines + cover + IDEA + balance
    }

    /// Putting in what is known, and what follows.
    fn reading(&self, combination: &Combination) -> usize {
        let (position, empty) = (self.position, empty_terms(self.position, combination));
        let filled = combination.terms.len() - empty.len();
        let has_sum = combination.sums > 0 && position.sum().is_some();
        let recalled = if filled > 0 || has_sum { 3 + 3 * filled.min(8) + if has_sum { IDEA } else { 0 } } else { 0 };
        let of_sums = if has_sum { 1 + usize::from(combination.sums > 1) } else { 0 };
        let known = things_in(&combination.terms) - things_in(&empty) + usize::from(combination.rounds > 0) + of_sums;
        let worked = match read(position, combination) {
            Some(Reading::Total(equation)) => {
                let solving = match empty[..] {
                    [] | [(_, 1 | -1)] if !self.effect.fails => 0,
                    [] | [_] => 7,
                    _ => self.ways(&equation) + self.findings(),
                };
                3 + chain(things_in(&empty)) + calculation(known) + solving
            }
            Some(Reading::Cases(_)) if empty.is_empty() => 2 * IDEA + calculation(known),
            Some(Reading::Cases(cases)) => {
                let count = combination.different_cases(position, &cases).len();
                let sums = match &self.effect.sums {
                    Some(sums) if combination.sums > 1 => 5 + 5 * sums.len(),
                    _ => 0,
                };
                let tries = listing(count, calculation(known + things_in(&empty)));
                4 * IDEA + self.recalling(empty.iter().map(|term| term.0)) + tries + sums + self.findings()
            }
            Some(Reading::Range(..)) => 7 * IDEA + list(empty.len()) + 2 * calculation(known + 1) + self.findings(),
            None => 0,
        };
        recalled + worked
    }

    fn trials(&self, trials: &[Trial]) -> usize {
        let of_trial = |trial: &Trial| {
            let followed = trial.start(self.position).and_then(|start| cost(&start, &trial.links));
            3 + 3 * trial.assumed.place.len().max(1) + followed.map_or(0, |(cost, _)| cost)
        };
        trials.iter().map(of_trial).sum()
    }
}

/// A few ways are given. Of more, the pupil sees one and finds the rest.
fn listing(ways: usize, one_way: usize) -> usize {
    if ways <= MAX_LISTED { ways * one_way + usize::from(ways > 1) } else { IDEA + one_way + WAY_TO_FIND * ways }
}
