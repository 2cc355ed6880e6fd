//! Which sentence of `locales/` tells a proof.

use super::limit::{Basis, Bound, Limit};
use super::reckoning::Reckoning;
use super::{KnownSum, Proof};
use crate::language::{Argument, Phrase, all_of, briefly, phrase};
use crate::puzzle::arithmetic::how_often;
use crate::puzzle::{Puzzle, kind_of_lines, line_name};
use crate::search::model::bounds::Side;
use crate::search::model::parity::Parity;

/// More lines than this are counted, and only the first and the last are named.
const MAX_NAMED: usize = 5;

impl Proof {
    pub(crate) fn sentence(&self, puzzle: &Puzzle) -> String {
        puzzle.say(&Words(puzzle).proof(self))
    }
}

impl Bound {
    /// Why a sum that meets this bound is the least or the greatest.
    pub(super) fn as_reason(&self, puzzle: &Puzzle) -> String {
        let id = if self.side == Side::Least { "proof-least" } else { "proof-greatest" };
        puzzle.say(&phrase!(id, bound = Words(puzzle).bound(self)))
    }
}

struct Words<'a>(&'a Puzzle);

impl Words<'_> {
    fn proof(&self, proof: &Proof) -> Phrase {
        let puzzle = self.0;
        match proof {
            Proof::Clues { cells, value, copies } => {
                phrase!("proof-clues", cells = self.cells(cells), value = self.show(*value), copies = *copies)
            }
            Proof::OwnTotal { total, limit: Limit::Bound(Bound { basis: Basis::Line(line, addends), .. }) }
                if puzzle.lines()[*line].iter().all(|&cell| puzzle.clues[cell].is_some()) =>
            {
                let worked = puzzle.arithmetic().sum_of(addends);
                phrase!("proof-full-line", line = self.line(*line), worked, total = self.show(*total))
            }
            Proof::OwnTotal { total, limit: Limit::Bound(bound) } => {
                phrase!("proof-own-total", bound = self.bound(bound), total = self.show(*total))
            }
            Proof::OwnTotal { total, limit } => self.limit(limit, &KnownSum::Given(*total)),
            Proof::TwoSums(KnownSum::Given(sum), other) => {
                phrase!("proof-other-sum", known = self.known(other), sum = self.show(*sum))
            }
            Proof::TwoSums(one, other) => phrase!("proof-but", one = self.known(one), other = self.known(other)),
            Proof::Misfit(KnownSum::Given(sum), Limit::Bound(bound)) => {
                phrase!("proof-out-of-reach", sum = self.show(*sum), bound = self.bound(bound))
            }
            Proof::Misfit(known @ KnownSum::Given(_), limit) => self.limit(limit, known),
            Proof::Misfit(known, limit) => {
                phrase!("proof-but", one = self.known(known), other = self.limit(limit, known))
            }
            Proof::Crossed([floor, ceiling]) => {
                phrase!("proof-but", one = self.bound(floor), other = self.bound(ceiling))
            }
            Proof::Contradiction(reckoning) => {
                phrase!("proof-not-zero", leaves = self.leaves(reckoning), total = self.show(reckoning.total))
            }
            Proof::Equal(cells, reckoning) => {
                let id = if reckoning.rounds == 0 { "proof-equal" } else { "proof-equal-by-total" };
                let total = self.show(puzzle.numbers.iter().map(|&number| i128::from(number)).sum::<i128>());
                phrase!(id, adding = self.adding(reckoning), cells = self.cells(cells), total)
            }
        }
    }

    fn show(&self, units: impl Into<i128>) -> String {
        self.0.scale.show(units)
    }

    fn cells(&self, cells: &[usize]) -> Argument {
        all_of(cells.iter().map(|&cell| &self.0.figure.labels()[cell]))
    }

    fn line(&self, line: usize) -> Phrase {
        line_name(&self.0.figure, line)
    }

    fn all_lines(&self) -> Phrase {
        phrase!("lines-sharing", count = self.0.figure.sharing().count(), others = self.0.figure.has_own_totals())
    }

    /// Some lines, each with how often it counts.
    fn lines(&self, lines: &[(usize, i64)]) -> Argument {
        let named = |&(line, times): &(usize, i64)| match times {
            1 => self.line(line),
            _ => phrase!("repeated-line", line = self.line(line), often = how_often(times)),
        };
        let once: Vec<usize> = lines.iter().filter(|line| line.1 == 1).map(|line| line.0).collect();
        match (lines, kind_of_lines(&self.0.figure, &once)) {
            (_, Some(kind)) if once.len() == lines.len() => phrase!("lines-counted", count = lines.len(), kind).into(),
            ([first, .., last], _) if lines.len() > MAX_NAMED => {
                phrase!("lines-between", count = lines.len(), first = self.line(first.0), last = self.line(last.0))
                    .into()
            }
            _ => all_of(lines.iter().map(named)),
        }
    }

    fn adding(&self, reckoning: &Reckoning) -> Phrase {
        let with_sign = |sign: i64| -> Vec<(usize, i64)> {
            reckoning.lines.iter().map(|&(line, times)| (line, sign * times)).filter(|line| line.1 > 0).collect()
        };
        match (with_sign(1), with_sign(-1)) {
            (lines, none) | (none, lines) if none.is_empty() => phrase!("adding-up", added = self.lines(&lines)),
            (added, taken) => phrase!("adding-and-taking", added = self.lines(&added), taken = self.lines(&taken)),
        }
    }

    /// What is left when the lines are combined.
    fn leaves(&self, reckoning: &Reckoning) -> Phrase {
        let clues =
            reckoning.weights(self.0).iter().zip(&self.0.clues).any(|(&weight, clue)| weight != 0 && clue.is_some());
        let totals = reckoning.lines.iter().any(|line| self.0.totals[line.0].number().is_some());
        let what = match reckoning.rounds {
            0 => "clues",
            1.. => "added",
            _ => "taken",
        };
        phrase!(
            "leaves",
            adding = self.adding(reckoning),
            what,
            often = how_often(reckoning.rounds.abs()),
            clues,
            totals
        )
    }

    fn known(&self, known: &KnownSum) -> Phrase {
        let reckoning = match known {
            KnownSum::Given(sum) => return phrase!("sum-is", sum = self.show(*sum)),
            KnownSum::Combined(reckoning) => reckoning,
        };
        let (total, sums) = known.ratio();
        let divided = self.0.arithmetic().divided(total, sums);
        let sum = match sums {
            1 => self.show(total),
            _ if total % sums == 0 => format!("{divided} = {}", self.show(total / sums)),
            _ => divided,
        };
        let is_cover = reckoning.lines.iter().all(|line| line.1 == 1 && self.0.totals[line.0].is_shared())
            && reckoning.weights(self.0).iter().all(|&weight| weight == reckoning.rounds);
        match &reckoning.lines[..] {
            &[(line, 1)] if reckoning.rounds == 0 => phrase!("known-full", line = self.line(line), sum),
            lines if is_cover => {
                phrase!(
                    "known-cover",
                    lines = self.lines(lines),
                    count = lines.len(),
                    often = how_often(reckoning.rounds),
                    sum
                )
            }
            _ => phrase!("known-leaves", leaves = self.leaves(reckoning), sum),
        }
    }

    fn limit(&self, limit: &Limit, known: &KnownSum) -> Phrase {
        let (write, (total, sums)) = (self.0.arithmetic(), known.ratio());
        let (sum, one) = (total / sums, write.scale.one());
        match *limit {
            Limit::Multiples(step) if total % sums == 0 => {
                phrase!("cannot-make", whole = step == one, step = self.show(step), sum = self.show(sum))
            }
            Limit::Multiples(step) if step == one => {
                phrase!("cannot-divide", total = self.show(total), by = sums.to_string())
            }
            Limit::Multiples(step) => phrase!("cannot-make-that", whole = false, step = self.show(step)),
            Limit::Gap { line, cell, needed } => {
                let holder = self.0.clues.iter().position(|&clue| clue == Some(needed));
                let so_far = sum - i128::from(needed);
                let needed = if so_far == 0 { self.show(needed) } else { write.worked(&[(1, sum), (-1, so_far)]) };
                let id = if holder.is_some() { "gap-used" } else { "gap-foreign" };
                phrase!(
                    id,
                    line = self.line(line),
                    needed,
                    cell = self.cells(&[cell]),
                    holder = self.cells(holder.as_slice())
                )
            }
            Limit::Bound(ref bound) => self.bound(bound),
            Limit::LineSteps { line, least, step } => {
                phrase!(
                    "misses-line",
                    line = self.line(line),
                    least = self.show(least),
                    step = self.show(step),
                    sum = self.show(sum)
                )
            }
            Limit::Parity(Parity { ref lines, remainder, modulus }) => {
                let kind = match (remainder, modulus == 2 * i128::from(one)) {
                    (0, true) => "even",
                    (_, true) if remainder == modulus / 2 => "odd",
                    (0, false) => "multiple",
                    _ => "other",
                };
                let needed = write.worked(&[(lines.len() as i64, sum)]);
                let lines = briefly(lines.iter().map(|&line| self.line(line)));
                phrase!(
                    "misses-parity",
                    lines,
                    kind,
                    modulus = self.show(modulus),
                    remainder = self.show(remainder),
                    needed
                )
            }
            Limit::TotalSteps { least, step } => {
                let needed = self.0.figure.sharing().count() as i128 * sum;
                let [needed, least, step, gap] = [needed, least, step, needed - least].map(|units| self.show(units));
                phrase!("misses-total", lines = self.all_lines(), needed, least, step, gap)
            }
        }
    }

    fn bound(&self, bound: &Bound) -> Phrase {
        let (write, least, sum) = (self.0.arithmetic(), bound.side == Side::Least, self.show(bound.sum));
        match &bound.basis {
            Basis::Line(line, addends) => {
                phrase!("bound-line", line = self.line(*line), least, worked = write.sum_of(addends))
            }
            Basis::Outlier(addends) => {
                phrase!("bound-outlier", value = self.show(addends[0]), least, worked = write.sum_of(addends))
            }
            Basis::Apart(lines, total) => {
                let count: usize = lines.iter().map(|&line| self.0.lines()[line].len()).sum();
                let lines = self.lines(&lines.iter().map(|&line| (line, 1)).collect::<Vec<_>>());
                phrase!("bound-apart", lines, count, least, total = self.show(*total), sum)
            }
            Basis::Total(total) => {
                phrase!("bound-total", lines = self.all_lines(), least, total = self.show(*total), sum)
            }
        }
    }
}
