//! The words for adding and subtracting whole lines.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{MAX_LISTED, total};
use crate::puzzle::arithmetic::{expression, how_often, in_words, operand, worked};
use crate::puzzle::{line_name, listed};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::combine::{self, Reading};
use crate::teach::frozen::rules::ways::Equation;

/// A combination on a board, ready to be put into words.
pub(super) struct Telling<'a> {
    board: &'a Board<'a>,
    combination: &'a Combination,
    empty: Vec<(usize, i64)>,
    /// What it makes without its empty cells, term by term.
    known: Vec<(i64, i128)>,
}

impl<'a> Telling<'a> {
    pub(super) fn new(board: &'a Board<'a>, combination: &'a Combination) -> Self {
        let rounds = (combination.rounds > 0).then(|| (combination.rounds, combine::total_of_numbers(board)));
        let filled = combination.terms.iter().filter_map(|&(cell, weight)| Some((weight, board.values[cell]?.into())));
        Self {
            board,
            combination,
            empty: combine::empty_terms(board, combination),
            known: rounds.into_iter().chain(filled).collect(),
        }
    }

    pub(super) fn describe(&self, effect: &Effect) -> String {
        let working = match combine::read(self.board, self.combination) {
            Some(Reading::Total(equation)) => self.solving(equation, effect),
            Some(Reading::Cases(cases)) => self.cases(&cases, effect),
            Some(Reading::Range(least, most)) => self.range(least, most, effect),
            None => String::new(),
        };
        format!("{} {working}", self.opening())
    }

    /// The opening and the ways, for a step that goes on to try each.
    pub(super) fn ways(&self) -> String {
        let Some(Reading::Total(equation)) = combine::read(self.board, self.combination) else { return self.opening() };
        let (needed, equation) = self.needed(equation);
        format!("{} {needed}. {}", self.opening(), self.board.ways(&equation))
    }

    fn cells(&self, terms: &[(usize, i64)]) -> Vec<(i64, String)> {
        terms.iter().map(|&(cell, weight)| (weight, self.board.name(cell).to_owned())).collect()
    }

    fn sums(&self) -> String {
        let sums = self.combination.sums;
        if sums == 1 { "one sum makes".to_owned() } else { format!("{} sums make", in_words(sums)) }
    }

    /// Which lines, what they hold together, and the equation that this gives.
    fn opening(&self) -> String {
        let (board, Combination { added, subtracted, rounds, terms, .. }) = (self.board, self.combination);
        if let ([one], [other], 0) = (&added[..], &subtracted[..], rounds) {
            let (one, other) = (super::capitalised(&self.lines(&[*one])), self.lines(&[*other]));
            let shared =
                board.figure().lines[added[0]].iter().copied().filter(|&cell| terms.iter().all(|term| term.0 != cell));
            let shared = Some(board.names(shared)).filter(|names| !names.is_empty());
            let leaving = shared.map_or("So".to_owned(), |names| format!("They share {names}, so"));
            return format!("{one} and {other} make the same sum. {leaving} {}.", self.balance());
        }
        let mut text = format!("Add up {}", self.lines(added));
        if !subtracted.is_empty() {
            text += &format!(", then take away {}", self.lines(subtracted));
        }
        let mut right = self.cells(terms);
        if *rounds > 0 {
            let all = board.show(combine::total_of_numbers(board));
            text += &format!(
                ". That uses every number {}{}. All the numbers add up to {all}",
                how_often(*rounds),
                self.exceptions()
            );
            right.insert(0, (*rounds, operand(board.puzzle.scale, combine::total_of_numbers(board))));
        } else if !subtracted.is_empty() {
            text += ". A cell that is added and taken away drops out";
        }
        match self.combination.sums {
            0 if *rounds == 0 => format!("{text}, and so do the sums. So {}.", self.balance()),
            0 => format!("{text}, and the sums drop out. So {} must make 0.", expression(right)),
            _ => format!("{text}. So {} {}.", self.sums(), expression(right)),
        }
    }

    fn balance(&self) -> String {
        let side = |sign: i64| {
            expression(
                self.cells(&self.combination.terms).into_iter().map(|(weight, name)| ((sign * weight).max(0), name)),
            )
        };
        format!("{} must equal {}", side(1), side(-1))
    }

    fn lines(&self, lines: &[usize]) -> String {
        let figure = self.board.figure();
        let count = in_words(lines.len() as i64);
        match figure.lines_at.iter().position(|through| through == lines) {
            _ if lines.len() == figure.lines.len() => {
                if lines.len() == 2 {
                    "both lines".to_owned()
                } else {
                    format!("all {count} lines")
                }
            }
            Some(cell) if lines.len() > 2 => format!("the {count} lines through {}", self.board.name(cell)),
            _ if lines.len() > 8 => format!(
                "the {count} lines from {} to {}",
                line_name(figure, lines[0]),
                line_name(figure, lines[lines.len() - 1])
            ),
            _ => listed(lines.iter().map(|&line| line_name(figure, line)), "and"),
        }
    }

    /// ", and K four more times", or ", but leaves out A and B".
    fn exceptions(&self) -> String {
        let mut by_weight: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        self.combination.terms.iter().for_each(|&(cell, weight)| by_weight.entry(weight).or_default().push(cell));
        let phrase = |(weight, cells): (i64, Vec<usize>)| {
            let (names, used) = (self.board.names(cells), self.combination.rounds + weight);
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

    /// "We know that the sum is 15 and A is 4." with a space after it, or nothing.
    fn facts(&self) -> String {
        let board = self.board;
        let sum =
            board.sum().filter(|_| self.combination.sums != 0).map(|sum| format!("the sum is {}", board.show(sum)));
        let filled = self
            .combination
            .terms
            .iter()
            .filter_map(|&(cell, _)| Some(format!("{} is {}", board.name(cell), board.show(board.values[cell]?))));
        let facts: Vec<String> = sum.into_iter().chain(filled).collect();
        match facts.len() {
            0 => String::new(),
            1..=8 => format!("We know that {}. ", listed(facts, "and")),
            _ => "Put in the numbers that we know. ".to_owned(),
        }
    }

    fn sum_term(&self) -> Option<(i64, i128)> {
        self.board.sum().map(|sum| (self.combination.sums, sum.into())).filter(|term| term.0 != 0)
    }

    /// What the empty cells must make, and their equation the right way up for saying so.
    fn needed(&self, mut equation: Equation) -> (String, Equation) {
        let is_upside_down = equation.terms.iter().all(|term| term.1 < 0)
            || (equation.terms.iter().any(|term| term.1 < 0) && equation.total < 0);
        let sign = if is_upside_down { -1 } else { 1 };
        equation.terms.iter_mut().for_each(|term| term.1 *= sign);
        equation.total *= i128::from(sign);
        let parts = self.sum_term().into_iter().chain(self.known.iter().map(|&(weight, units)| (-weight, units)));
        let parts: Vec<(i64, i128)> = parts.map(|(weight, units)| (sign * weight, units)).collect();
        let verb = if matches!(equation.terms[..], [(_, 1)]) { "be" } else { "make" };
        let (cells, made) = (expression(self.cells(&equation.terms)), worked(self.board.puzzle.scale, &parts));
        (format!("{}That means {cells} must {verb} {made}", self.facts()), equation)
    }

    fn solving(&self, equation: Equation, effect: &Effect) -> String {
        let (board, scale) = (self.board, self.board.puzzle.scale);
        if equation.terms.is_empty() {
            let left: Vec<(i64, i128)> = self.sum_term().into_iter().collect();
            return format!(
                "{}But {} is not the same as {}.",
                self.facts(),
                worked(scale, &left),
                worked(scale, &self.known)
            );
        }
        let (needed, equation) = self.needed(equation);
        let &[(cell, weight)] = &equation.terms[..] else {
            return format!("{needed}. {}", board.ways_and_conclusion(&equation, effect));
        };
        let (name, total) = (board.name(cell), operand(scale, equation.total));
        let Some(value) = i64::try_from(equation.total / i128::from(weight))
            .ok()
            .filter(|_| equation.total % i128::from(weight) == 0)
        else {
            return format!(
                "{needed}. But none of the numbers makes {} when it is multiplied by {weight}.",
                board.show(equation.total)
            );
        };
        let divided = if weight == 1 {
            String::new()
        } else {
            format!(" So {name} is {total} ÷ {weight} = {}.", board.show(value))
        };
        format!(
            "{needed}.{divided}{}",
            if effect.fails { format!(" {}", board.obstacle(cell, value)) } else { String::new() }
        )
    }

    /// What the combination's total must be, for the sum to come out.
    fn condition(&self) -> String {
        let (board, sums) = (self.board, self.combination.sums);
        match &board.sums {
            Some(possible) => format!(
                "{}the sum (the sum is {})",
                if sums == 1 { String::new() } else { format!("{sums} times ") },
                board.any_of(possible)
            ),
            None => format!("a multiple of {}", board.show(sums)),
        }
    }

    fn cases(&self, cases: &[(Vec<i64>, i64)], effect: &Effect) -> String {
        let (board, scale, facts) = (self.board, self.board.puzzle.scale, self.facts());
        let with = |way: &[i64]| {
            let filled = self.empty.iter().zip(way).map(|(term, &value)| (term.1, value.into()));
            worked(scale, &self.known.iter().copied().chain(filled).collect::<Vec<_>>())
        };
        let divided = |(way, sum): &(Vec<i64>, i64)| {
            let made = combine::known_part(board, self.combination) + total(&self.empty, way);
            format!("{} ÷ {} = {}", operand(scale, made), self.combination.sums, board.show(*sum))
        };
        let condition = self.condition();
        match (&self.empty[..], cases) {
            ([], []) => format!("{facts}But {} is not {condition}.", with(&[])),
            ([], [_, ..]) if self.combination.sums == 1 => format!("{facts}So the sum is {}.", with(&[])),
            ([], [case, ..]) if facts.is_empty() && self.combination.rounds == 1 => {
                format!("That means the sum is {}.", divided(case))
            }
            ([], [case, ..]) => format!("{facts}That gives {}, so the sum is {}.", with(&[]), divided(case)),
            (_, []) => format!(
                "{facts}The total must be {condition}, but no numbers in {} make it so.",
                board.names(self.empty.iter().map(|term| term.0))
            ),
            ([(cell, _)], _) if cases.len() <= MAX_LISTED => {
                let tries = listed(cases.iter().map(|case| with(&case.0)), "and");
                let name = board.name(*cell);
                format!(
                    "{facts}The total must be {condition}. Trying each number for {name}, that happens only with {tries}. {}",
                    board.conclusion(effect)
                )
            }
            _ => {
                let sign = if self.empty.iter().all(|term| term.1 < 0) { -1 } else { 1 };
                let cells = expression(self.cells(&self.empty).into_iter().map(|(weight, name)| (sign * weight, name)));
                let totals: BTreeSet<i128> =
                    cases.iter().map(|case| i128::from(sign) * total(&self.empty, &case.0)).collect();
                let totals =
                    board.any_of(&totals.into_iter().filter_map(|total| total.try_into().ok()).collect::<Vec<_>>());
                format!(
                    "{facts}The total must be {condition}, so with these numbers {cells} can only be {totals}. {}",
                    board.conclusion(effect)
                )
            }
        }
    }

    fn range(&self, least: i128, most: i128, effect: &Effect) -> String {
        let (board, weight) = (self.board, self.empty[0].1);
        let cells = board.names(self.empty.iter().map(|term| term.0));
        let made = |part: i128| worked(board.puzzle.scale, &[&self.known[..], &[(weight, part)]].concat());
        let (low, high) = if weight > 0 { (made(least), made(most)) } else { (made(most), made(least)) };
        let steps = if weight.abs() > 1 {
            format!(", going up in steps of {}", board.show(weight.abs()))
        } else {
            String::new()
        };
        let end = if effect.fails { "No total fits.".to_owned() } else { board.conclusion(effect) };
        format!(
            "{}With the smallest numbers, {cells} add up to {}, and with the largest to {}. So the total is between {low} and {high}{steps}, and it must be {}. {end}",
            self.facts(),
            board.show(least),
            board.show(most),
            self.condition()
        )
    }
}
