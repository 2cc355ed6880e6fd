//! The words for adding and subtracting whole lines.

use std::collections::BTreeMap;

use super::narrator::{Narrator, say};
use crate::language::{Argument, Phrase, all_of, any_of, phrase};
use crate::puzzle::arithmetic::{how_often, in_words};
use crate::puzzle::kind_of_lines;
use crate::teach::deduce::Combination;
use crate::teach::deduce::combination::{Reading, empty_terms, read, total_of_numbers};
use crate::teach::deduce::ways::{Equation, MAX_LISTED, times};

/// With more filled cells than this, their numbers are not each recalled.
const MAX_RECALLED: usize = 8;
/// Of more lines than this, only the first and the last are named.
const MAX_NAMED: usize = 12;

impl Narrator<'_> {
    pub(super) fn combination(&mut self, combination: &Combination) {
        match read(self.position, combination) {
            Some(Reading::Total(equation)) => self.solving(combination, equation),
            Some(Reading::Cases(cases)) => self.cases(combination, &cases),
            Some(Reading::Range(least, most)) => self.range(combination, least, most),
            None => {}
        }
    }

    /// Tells a combination as far as its ways, for a step that goes on to try each.
    pub(super) fn ways_of(&mut self, combination: &Combination) {
        if let Some(Reading::Total(equation)) = read(self.position, combination) {
            let equation = self.must_make(combination, equation);
            self.ways(&equation);
        }
    }

    /// Which lines, what they hold together, and the equation that this gives.
    fn adding_up(&mut self, combination: &Combination) {
        let (puzzle, write) = (self.position.puzzle, self.write());
        let Combination { added, subtracted, rounds, terms, sums, .. } = combination;
        self.telling.about(added.iter().chain(subtracted).copied(), terms.iter().map(|term| term.0));
        let side = |sign: i64| terms.iter().map(|&(cell, weight)| (cell, (sign * weight).max(0))).collect::<Vec<_>>();
        let (left, right) = (self.in_names(&side(1)), self.in_names(&side(-1)));
        if combination.compares_two_lines(puzzle) {
            let mut shared = puzzle.lines()[added[0]].clone();
            shared.retain(|cell| puzzle.lines()[subtracted[0]].contains(cell));
            let id = if shared.is_empty() { "step-same-sum" } else { "step-sharing" };
            let (one, other) = (self.line(added[0]), self.line(subtracted[0]));
            return say!(self, id, one, other, shared = self.called(&shared), left, right);
        }
        let (all, own) = (total_of_numbers(self.position), combination.own_totals(puzzle));
        if combination.is_overlap(puzzle) && self.position.sum().is_none() && *sums == added.len() as i64 {
            let (lines, often) = (self.lines(added), self.how_often_used(combination));
            return say!(self, "step-hold", total = self.show(all), lines, often);
        }
        match (&added[..], &subtracted[..]) {
            (added, []) | ([], added) => say!(self, "step-add", added = self.lines(added)),
            _ => say!(self, "step-add-and-take", added = self.lines(added), taken = self.lines(subtracted)),
        }
        let mut made: Vec<(i64, String)> =
            terms.iter().map(|&(cell, weight)| (weight, self.name(cell).to_owned())).collect();
        if *rounds > 0 {
            say!(self, "step-uses", often = self.how_often_used(combination));
            say!(self, "step-all-numbers", total = self.show(all));
            made.insert(0, (*rounds, write.operand(all)));
        } else if !subtracted.is_empty() && !added.is_empty() {
            say!(self, "step-drops-out");
        }
        let mut own_terms = Vec::new();
        for (lines, sign) in [(added, 1), (subtracted, -1)] {
            own_terms.extend(lines.iter().filter_map(|&line| Some((sign, puzzle.totals[line].number()?.into()))));
        }
        if !own_terms.is_empty() {
            say!(self, "step-own-totals", worked = write.worked(&own_terms));
        }
        match (sums, &terms[..]) {
            (0, _) if *rounds == 0 && own_terms.is_empty() => say!(self, "step-so-balance", left, right),
            (0, _) => say!(self, "step-so-makes", cells = write.expression(made), total = self.show(own)),
            (1, &[(cell, 3)]) if *rounds == 0 && own == 0 => {
                say!(self, "step-third", product = left, cell = self.called(&[cell]))
            }
            _ => {
                made.extend((own != 0).then(|| (-1, write.operand(own))));
                say!(self, "step-sums-make", count = *sums, word = in_words(*sums), made = write.expression(made));
            }
        }
    }

    /// Some lines, of which any may come several times.
    pub(super) fn lines(&self, lines: &[usize]) -> Argument {
        let (figure, count, word) = (self.position.figure(), lines.len(), in_words(lines.len()));
        let repeats: Vec<&[usize]> = lines.chunk_by(|a, b| a == b).collect();
        let kind = if repeats.len() == count { kind_of_lines(figure, lines) } else { None };
        match (kind, figure.lines_at.iter().position(|through| through == lines)) {
            (Some(kind), _) => phrase!("lines-of-kind", kind, count, word).into(),
            (_, Some(cell)) if count > 2 => phrase!("lines-through", word, cell = self.called(&[cell])).into(),
            _ if repeats.len() == count && count > MAX_NAMED => {
                phrase!("lines-from-to", word, first = self.line(lines[0]), last = self.line(lines[count - 1])).into()
            }
            _ => all_of(repeats.iter().map(|same| match same.len() {
                1 => self.line(same[0]),
                times => phrase!("repeated-line", line = self.line(same[0]), often = how_often(times as i64)),
            })),
        }
    }

    /// "once, and the centre (K) four more times", or "twice, but leaves out A and B".
    fn how_often_used(&self, combination: &Combination) -> Phrase {
        let mut by_weight: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        combination.terms.iter().for_each(|&(cell, weight)| by_weight.entry(weight).or_default().push(cell));
        let mut before = how_often(combination.rounds);
        for (weight, cells) in by_weight.into_iter().rev() {
            let (cells, used) = (self.called(&cells), combination.rounds + weight);
            before = match (weight, used) {
                (1, _) => phrase!("uses-once-more", before, cells),
                (2.., _) => phrase!("uses-more", before, cells, word = in_words(weight)),
                (_, 0) => phrase!("uses-not", before, cells),
                (_, 1..) => phrase!("uses-less", before, cells, often = how_often(used)),
                _ => phrase!("uses-negative", before, cells, often = how_often(-used)),
            };
        }
        before
    }

    /// What the combination makes without its empty cells, term by term.
    fn known(&self, combination: &Combination) -> Vec<(i64, i128)> {
        let rounds = (combination.rounds > 0).then(|| (combination.rounds, total_of_numbers(self.position)));
        let filled =
            combination.terms.iter().filter_map(|&(cell, weight)| Some((weight, self.position.values[cell]?.into())));
        let own = Some((-1, combination.own_totals(self.position.puzzle))).filter(|own| own.1 != 0);
        rounds.into_iter().chain(filled).chain(own).collect()
    }

    /// Starts the part that puts in what is known.
    fn recall(&mut self, combination: &Combination) {
        let mut facts: Vec<Phrase> =
            self.sums_term(combination).iter().map(|term| phrase!("sum-is", sum = self.show(term.1))).collect();
        for &(cell, _) in &combination.terms {
            facts.extend(
                self.position.values[cell]
                    .map(|value| phrase!("cell-is", cell = self.name(cell), value = self.show(value))),
            );
        }
        if !combination.terms.is_empty() {
            self.telling.pause();
        }
        match facts.len() {
            0 => {}
            1..=MAX_RECALLED => say!(self, "step-know", facts = all_of(facts)),
            _ => say!(self, "step-put-in"),
        }
    }

    pub(super) fn sums_term(&self, combination: &Combination) -> Option<(i64, i128)> {
        self.position.sum().map(|sum| (combination.sums, sum.into())).filter(|term| term.0 != 0)
    }

    /// Says what the empty cells must make, and returns their equation the way up that was said.
    fn must_make(&mut self, combination: &Combination, equation: Equation) -> Equation {
        let puzzle = self.position.puzzle;
        if combination.is_overlap(puzzle) {
            self.overlap(combination);
            return equation;
        } else if let Some(equation) =
            combination.built_cell(puzzle).and_then(|(whole, parts)| self.built(combination, whole, &parts))
        {
            return equation;
        }
        self.adding_up(combination);
        let taken_away = equation.terms.iter().filter(|term| term.1 < 0).count();
        let is_upside_down = taken_away == equation.terms.len() || (taken_away > 0 && equation.total < 0);
        let (sign, equation) = if is_upside_down { (-1, equation.negated()) } else { (1, equation) };
        let mut terms: Vec<(i64, i128)> =
            self.sums_term(combination).iter().map(|&(sums, sum)| (sign * sums, sum)).collect();
        terms.extend(self.known(combination).into_iter().map(|(weight, units)| (-sign * weight, units)));
        let cells = self.in_names(&equation.terms);
        let cells: Argument = match self.part_name(&equation.cells().collect::<Vec<_>>()) {
            Some(part) if equation.is_plain_sum() => phrase!("part-and-sum", part, cells).into(),
            _ => cells.into(),
        };
        self.recall(combination);
        if matches!(equation.terms[..], [(_, 1)]) {
            say!(self, "step-must-be", cells, worked = self.finding(&terms));
        } else {
            say!(self, "step-must-make", cells, worked = self.write().worked(&terms));
        }
        equation
    }

    fn solving(&mut self, combination: &Combination, equation: Equation) {
        let write = self.write();
        if equation.terms.is_empty() {
            self.adding_up(combination);
            self.recall(combination);
            let one = write.worked(self.sums_term(combination).as_slice());
            return say!(self, "step-differ", one, other = write.worked(&self.known(combination)));
        }
        let equation = self.must_make(combination, equation);
        let &[(cell, weight)] = &equation.terms[..] else {
            self.ways(&equation);
            return self.conclude();
        };
        let (value, remainder) = (equation.total / i128::from(weight), equation.total % i128::from(weight));
        let (Ok(value), 0) = (i64::try_from(value), remainder) else {
            return say!(self, if weight == 2 && write.scale.one() == 1 { "step-odd-total" } else { "step-no-number" });
        };
        if weight != 1 {
            // A cell's name keeps its case at the start of a sentence.
            let id = if self.part_name(&[cell]).is_some() { "step-divide-part" } else { "step-divide" };
            say!(self, id, cell = self.called(&[cell]), worked = self.divided(equation.total, weight));
        }
        self.obstacle(cell, value);
    }

    /// What the combination's total must be, for the sum to come out.
    fn condition(&self, combination: &Combination) -> Phrase {
        match (&self.position.sums, combination.sums) {
            (Some(sums), count) => phrase!("total-is-one-of", count, sums = self.one_of(sums)),
            (None, 1) => phrase!("total-is-sum"),
            (None, 2) if self.position.puzzle.scale.one() == 1 => phrase!("total-is-even"),
            (None, sums) => phrase!("total-is-multiple", step = self.show(sums)),
        }
    }

    /// The sum is not known, and each way to fill the empty cells gives its own.
    fn cases(&mut self, combination: &Combination, cases: &[(Vec<i64>, i64)]) {
        self.adding_up(combination);
        let (empty, known, write) = (empty_terms(self.position, combination), self.known(combination), self.write());
        let (condition, sums) = (self.condition(combination), combination.sums);
        if empty.is_empty() {
            self.recall(combination);
            let worked = write.worked(&known);
            return match cases.first().map(|case| self.quotient(times(sums, case.1), sums)) {
                None => say!(self, "step-but-not", worked, condition),
                Some(_) if sums == 1 => say!(self, "step-so-sum", sum = worked),
                Some(sum) if matches!(known[..], [(1, _)]) => say!(self, "step-sum-is", sum),
                Some(sum) => say!(self, "step-that-is", worked, sum),
            };
        }
        let cells: Vec<usize> = empty.iter().map(|term| term.0).collect();
        say!(self, "step-it-must", condition);
        self.recall(combination);
        self.remember(&cells);
        let worked = |way: &&[i64]| {
            let tried = empty.iter().zip(*way).map(|(term, &value)| (term.1, value.into()));
            write.worked(&known.iter().copied().chain(tried).collect::<Vec<_>>())
        };
        let (shown, cells) = (combination.different_cases(self.position, cases), self.names(&cells));
        match shown.len() {
            _ if self.withholds => say!(self, "method-cases", cells),
            0 => say!(self, "step-no-cases", cells),
            1..=MAX_LISTED => {
                say!(self, "step-cases", cells, cases = all_of(shown.iter().map(worked)));
                if let (Some(found), 2..) = (&self.effect.sums, sums) {
                    say!(
                        self,
                        "step-divide-for-sum",
                        sums = any_of(found.iter().map(|&sum| self.quotient(times(sums, sum), sums)))
                    );
                }
            }
            count => {
                self.telling.unlisted_ways = self.telling.unlisted_ways.max(count);
                say!(self, "step-many-cases", cells, count, cases = worked(&shown[0]));
            }
        }
        self.conclude();
    }

    fn range(&mut self, combination: &Combination, least: i128, most: i128) {
        self.adding_up(combination);
        let (empty, known) = (empty_terms(self.position, combination), self.known(combination));
        let (cells, weight): (Vec<usize>, _) = (empty.iter().map(|term| term.0).collect(), empty[0].1);
        let ends = if weight > 0 { [least, most] } else { [most, least] };
        let [low, high] = ends.map(|part| self.write().worked(&[&known[..], &[(weight, part)]].concat()));
        self.recall(combination);
        say!(self, "step-extremes", cells = self.called(&cells), least = self.show(least), most = self.show(most));
        say!(
            self,
            if weight.abs() > 1 { "step-runs-in-steps" } else { "step-runs" },
            low,
            high,
            step = self.show(weight.abs())
        );
        say!(self, "step-it-must", condition = self.condition(combination));
        if self.effect.fails { say!(self, "step-no-total") } else { self.conclude() }
    }
}
