//! The words for adding and subtracting whole lines.

use std::collections::BTreeMap;

use super::teller::{MAX_LISTED, Teller};
use crate::puzzle::arithmetic::{expression, how_often, in_words, operand};
use crate::puzzle::{capitalised, listed, name_of_lines};
use crate::teach::deduce::Combination;
use crate::teach::deduce::combination::{self as combine, Reading};
use crate::teach::deduce::ways::{Equation, times};

/// With more filled cells than this, their numbers are not each recalled.
const MAX_RECALLED: usize = 8;

impl Teller<'_> {
    pub(super) fn combination(&mut self, combination: &Combination) {
        self.adding_up(combination);
        match combine::read(self.slate, combination) {
            Some(Reading::Total(equation)) => self.solving(combination, equation),
            Some(Reading::Cases(cases)) => self.cases(combination, &cases),
            Some(Reading::Range(least, most)) => self.range(combination, least, most),
            None => {}
        }
    }

    /// The same as far as the ways, for a step that goes on to try each.
    pub(super) fn ways_of(&mut self, combination: &Combination) {
        self.adding_up(combination);
        if let Some(Reading::Total(equation)) = combine::read(self.slate, combination) {
            let equation = self.must_make(combination, equation);
            self.ways(&equation);
        }
    }

    /// Which lines, what they hold together, and the equation that this gives.
    fn adding_up(&mut self, combination: &Combination) {
        let (puzzle, Combination { added, subtracted, rounds, terms, sums, .. }) = (self.slate.puzzle, combination);
        self.telling.about(added.iter().chain(subtracted).copied(), terms.iter().map(|term| term.0));
        let side = |sign: i64| {
            self.in_names(&terms.iter().map(|&(cell, weight)| (cell, (sign * weight).max(0))).collect::<Vec<_>>())
        };
        let balance = format!("{} makes the same as {}", side(1), side(-1));
        if let ([one], [other], 0) = (&added[..], &subtracted[..], rounds)
            && [one, other].iter().all(|&&line| puzzle.totals[line].is_shared())
        {
            let shared: Vec<usize> =
                puzzle.lines()[*one].iter().copied().filter(|cell| puzzle.lines()[*other].contains(cell)).collect();
            let link = if shared.is_empty() {
                "have the same sum".to_owned()
            } else {
                format!("share {}", self.called(&shared))
            };
            return self.say(format!("{} and {} {link}, so {balance}.", self.opening_line(*one), self.line(*other)));
        }
        match (&added[..], &subtracted[..]) {
            (added, []) | ([], added) => self.say(format!("Add up {}.", self.lines(added))),
            _ => self.say(format!("Add up {}, and take away {}.", self.lines(added), self.lines(subtracted))),
        }
        let (all, own) = (combine::total_of_numbers(self.slate), combination.own_totals(puzzle));
        let mut made: Vec<(i64, String)> =
            terms.iter().map(|&(cell, weight)| (weight, self.name(cell).to_owned())).collect();
        if *rounds > 0 {
            self.say(format!("That uses every number {}{}.", how_often(*rounds), self.exceptions(combination)));
            self.say(format!("All the numbers add up to {}.", self.show(all)));
            made.insert(0, (*rounds, operand(puzzle.scale, all)));
        } else if !subtracted.is_empty() && !added.is_empty() {
            self.say("A cell that is added and taken away drops out.");
        }
        let numbers = |lines: &[usize], sign: i64| {
            lines.iter().filter_map(|&line| Some((sign, puzzle.totals[line].number()?.into()))).collect::<Vec<_>>()
        };
        let own_terms = [numbers(added, 1), numbers(subtracted, -1)].concat();
        if !own_terms.is_empty() {
            self.say(format!("Their own totals give {}.", self.worked(&own_terms)));
        }
        let sums_make = if *sums == 1 { "one sum makes".to_owned() } else { format!("{} sums make", in_words(*sums)) };
        match (sums, &terms[..]) {
            (0, _) if *rounds == 0 && own_terms.is_empty() => self.say(format!("So {balance}.")),
            (0, _) => self.say(format!("So {} makes {}.", expression(made), self.show(own))),
            (1, &[(cell, 3)]) if *rounds == 0 && own == 0 => self.say(format!(
                "So one sum makes 3 × {}: {} is a third of the sum.",
                self.name(cell),
                self.called(&[cell])
            )),
            _ => self.say(format!(
                "So {sums_make} {}.",
                expression(made.into_iter().chain((own != 0).then(|| (-1, operand(puzzle.scale, own)))))
            )),
        }
    }

    /// Some lines, of which any may come several times.
    fn lines(&self, lines: &[usize]) -> String {
        let (figure, count) = (self.slate.figure(), in_words(lines.len() as i64));
        let repeats: Vec<&[usize]> = lines.chunk_by(|a, b| a == b).collect();
        let all = (repeats.len() == lines.len() && lines.len() == figure.lines.len()).then_some("lines");
        match (name_of_lines(figure, lines).or(all), figure.lines_at.iter().position(|through| through == lines)) {
            (Some(name), _) if lines.len() == 2 => format!("both {name}"),
            (Some(name), _) if lines.len() > 2 => format!("all {count} {name}"),
            (_, Some(cell)) if lines.len() > 2 => format!("the {count} lines through {}", self.called(&[cell])),
            _ if repeats.len() == lines.len() && lines.len() > 12 => {
                format!("{count} lines, from {} to {}", self.line(lines[0]), self.line(lines[lines.len() - 1]))
            }
            _ => listed(
                repeats.iter().map(|same| {
                    self.line(same[0])
                        + &if same.len() > 1 { format!(" {}", how_often(same.len() as i64)) } else { String::new() }
                }),
                "and",
            ),
        }
    }

    /// ", and the centre (K) four more times", or ", but leaves out A and B".
    fn exceptions(&self, combination: &Combination) -> String {
        let mut by_weight: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        combination.terms.iter().for_each(|&(cell, weight)| by_weight.entry(weight).or_default().push(cell));
        let phrase = |(weight, cells): (i64, Vec<usize>)| {
            let (names, used) = (self.called(&cells), combination.rounds + weight);
            match (weight, used) {
                (1, _) => format!(", and {names} once more"),
                (2.., _) => format!(", and {names} {} more times", in_words(weight)),
                (_, 0) => format!(", but leaves out {names}"),
                (_, 1..) => format!(", but {names} only {}", how_often(used)),
                _ => format!(", but takes {names} away {} instead", how_often(-used)),
            }
        };
        by_weight.into_iter().rev().map(phrase).collect()
    }

    /// What the combination makes without its empty cells, term by term.
    fn known(&self, combination: &Combination) -> Vec<(i64, i128)> {
        let rounds = (combination.rounds > 0).then(|| (combination.rounds, combine::total_of_numbers(self.slate)));
        let filled =
            combination.terms.iter().filter_map(|&(cell, weight)| Some((weight, self.slate.values[cell]?.into())));
        let own = Some((-1, combination.own_totals(self.slate.puzzle))).filter(|own| own.1 != 0);
        rounds.into_iter().chain(filled).chain(own).collect()
    }

    /// Starts the part that puts in what is known.
    fn recall(&mut self, combination: &Combination) {
        let slate = self.slate;
        let sum = slate.sum().filter(|_| combination.sums != 0).map(|sum| format!("the sum is {}", self.show(sum)));
        let filled = combination
            .terms
            .iter()
            .filter_map(|&(cell, _)| Some(format!("{} is {}", self.name(cell), self.show(slate.values[cell]?))));
        let facts: Vec<String> = sum.into_iter().chain(filled).collect();
        if !combination.terms.is_empty() {
            self.telling.pause();
        }
        match facts.len() {
            0 => {}
            1..=MAX_RECALLED => self.say(format!("We know that {}.", listed(facts, "and"))),
            _ => self.say("Put in the numbers that we know."),
        }
    }

    fn sums_term(&self, combination: &Combination) -> Option<(i64, i128)> {
        self.slate.sum().map(|sum| (combination.sums, sum.into())).filter(|term| term.0 != 0)
    }

    /// Says what the empty cells must make, and returns their equation the way up that was said.
    fn must_make(&mut self, combination: &Combination, equation: Equation) -> Equation {
        let taken_away = equation.terms.iter().filter(|term| term.1 < 0).count();
        let is_upside_down = taken_away == equation.terms.len() || (taken_away > 0 && equation.total < 0);
        let (sign, equation) = if is_upside_down { (-1, equation.negated()) } else { (1, equation) };
        let parts = self
            .sums_term(combination)
            .into_iter()
            .chain(self.known(combination).into_iter().map(|(weight, units)| (-weight, units)));
        let made = self.worked(&parts.map(|(weight, units)| (sign * weight, units)).collect::<Vec<_>>());
        let cells: Vec<usize> = equation.terms.iter().map(|term| term.0).collect();
        let is_plain = equation.terms.iter().all(|term| term.1 == 1);
        let part = self.part_name(&cells).filter(|_| is_plain).map(|name| name + " ").unwrap_or_default();
        self.recall(combination);
        self.say(format!(
            "So {part}{} must {} {made}.",
            self.in_names(&equation.terms),
            if is_plain && cells.len() == 1 { "be" } else { "make" }
        ));
        equation
    }

    fn solving(&mut self, combination: &Combination, equation: Equation) {
        if equation.terms.is_empty() {
            self.recall(combination);
            let sums = self.worked(self.sums_term(combination).as_slice());
            return self.say(format!("But {sums} is not the same as {}.", self.worked(&self.known(combination))));
        }
        let equation = self.must_make(combination, equation);
        let &[(cell, weight)] = &equation.terms[..] else {
            self.ways(&equation);
            return self.conclude();
        };
        let (total, scale) = (equation.total, self.slate.puzzle.scale);
        let Some(value) = i64::try_from(total / i128::from(weight)).ok().filter(|_| total % i128::from(weight) == 0)
        else {
            let why = if weight == 2 && scale.one() == 1 {
                "that is odd, and twice a whole number is even"
            } else {
                "none of the numbers does that"
            };
            return self.say(format!("But {why}."));
        };
        if weight != 1 {
            let centre = self
                .part_name(&[cell])
                .map_or_else(|| self.name(cell).to_owned(), |_| capitalised(&self.called(&[cell])));
            self.say(format!("{centre} is {} ÷ {weight} = {}.", operand(scale, total), self.show(value)));
        }
        self.obstacle(cell, value);
    }

    /// What the combination's total must be, for the sum to come out.
    fn condition(&self, combination: &Combination) -> String {
        let times = if combination.sums == 1 { String::new() } else { format!("{} times ", combination.sums) };
        match &self.slate.sums {
            Some(sums) => format!("{times}the sum, which is {}", self.any_of(sums)),
            None if combination.sums == 1 => "the sum".to_owned(),
            None if combination.sums == 2 && self.slate.puzzle.scale.one() == 1 => "even".to_owned(),
            None => format!("a multiple of {}", self.show(combination.sums)),
        }
    }

    /// The sum is not known, and each way to fill the empty cells gives its own.
    fn cases(&mut self, combination: &Combination, cases: &[(Vec<i64>, i64)]) {
        let (empty, known, condition) =
            (combine::empty_terms(self.slate, combination), self.known(combination), self.condition(combination));
        let (cells, scale): (Vec<usize>, _) = (empty.iter().map(|term| term.0).collect(), self.slate.puzzle.scale);
        let with = |way: &[i64]| {
            [known.clone(), empty.iter().zip(way).map(|(term, &value)| (term.1, value.into())).collect()].concat()
        };
        let divided = |sum: i64| {
            format!("{} ÷ {} = {}", operand(scale, times(combination.sums, sum)), combination.sums, scale.show(sum))
        };
        if cells.is_empty() {
            self.recall(combination);
            let made = self.worked(&known);
            return match cases.first() {
                None => self.say(format!("But {made} is not {condition}.")),
                Some(_) if combination.sums == 1 => self.say(format!("So the sum is {made}.")),
                Some(&(_, sum)) if matches!(known[..], [(1, _)]) => self.say(format!("The sum is {}.", divided(sum))),
                Some(&(_, sum)) => self.say(format!("That is {made}, so the sum is {}.", divided(sum))),
            };
        }
        self.say(format!("That must be {condition}."));
        self.recall(combination);
        self.remember(&cells);
        let is_unordered = empty
            .windows(2)
            .all(|pair| pair[0].1 == pair[1].1 && self.slate.candidates(pair[0].0) == self.slate.candidates(pair[1].0));
        let shown: Vec<_> = cases.iter().filter(|(way, _)| !is_unordered || way.is_sorted()).collect();
        let names = self.names(&cells);
        match shown.len() {
            0 => self.say(format!("But no numbers in {names} make it so.")),
            1..=MAX_LISTED => {
                let tries = listed(shown.iter().map(|(way, _)| self.worked(&with(way))), "and");
                self.say(format!("Try each number for {names}: it works only for {tries}."));
                if let Some(sums) = self.effect.sums.as_ref().filter(|_| combination.sums > 1) {
                    self.say(format!("Divide to get the sum: {}.", listed(sums.iter().map(|&sum| divided(sum)), "or")));
                }
            }
            count => {
                self.telling.unlisted_ways = self.telling.unlisted_ways.max(count);
                self.say(format!(
                    "Try each number for {names}, and write out the {count} ways that work, such as {}.",
                    self.worked(&with(&shown[0].0))
                ));
            }
        }
        self.conclude();
    }

    fn range(&mut self, combination: &Combination, least: i128, most: i128) {
        let (empty, known) = (combine::empty_terms(self.slate, combination), self.known(combination));
        let (cells, weight): (Vec<usize>, _) = (empty.iter().map(|term| term.0).collect(), empty[0].1);
        let [low, high] = if weight > 0 { [least, most] } else { [most, least] }
            .map(|part| self.worked(&[&known[..], &[(weight, part)]].concat()));
        let steps = if weight.abs() > 1 { format!(", in steps of {}", self.show(weight.abs())) } else { String::new() };
        self.recall(combination);
        self.say(format!(
            "With the smallest numbers, {} add up to {}, and with the largest to {}.",
            self.called(&cells),
            self.show(least),
            self.show(most)
        ));
        self.say(format!("So the total runs from {low} to {high}{steps}."));
        self.say(format!("It must be {}.", self.condition(combination)));
        if self.effect.fails { self.say("No total fits.") } else { self.conclude() }
    }
}
