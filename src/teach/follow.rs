//! A child's own numbers, followed from line to line until one fails.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::BigRational;
use num_traits::Zero;

use super::algebra::words::unworked;
use super::algebra::working::{difference, isolated};
use super::flaws::Finding;
use crate::language::{Argument, Phrase, phrase};
use crate::puzzle::{Linear, Puzzle, Sides, Variable, cell_by_place, line_name};

/// On a larger figure this takes long, and is no help.
const MAX_LINES: usize = 400;

/// Something that must hold.
enum Rule {
    Line(usize),
    /// A cell, or the sum, is its letter or its expression.
    Holds(Variable, Linear),
    Equation(Sides),
}

/// How a value was found.
struct Cause {
    variable: Variable,
    from: Vec<Variable>,
    sentence: Phrase,
}

struct Follower<'a> {
    puzzle: &'a Puzzle,
    values: BTreeMap<Variable, BigRational>,
    causes: Vec<Cause>,
}

/// `values` has the clues, the entries, and the sum if that is known.
pub(super) fn first_failure(puzzle: &Puzzle, values: BTreeMap<Variable, BigRational>) -> Option<Finding> {
    let figure = &puzzle.figure;
    let mut rules: Vec<Rule> =
        figure.lettering().into_iter().map(|(variable, written)| Rule::Holds(variable, written)).collect();
    rules.extend((0..figure.own_lines()).filter(|_| figure.own_lines() <= MAX_LINES).map(Rule::Line));
    rules.extend(figure.equations.iter().cloned().map(Rule::Equation));
    let mut follower = Follower { puzzle, values, causes: Vec::new() };
    loop {
        let (full, open): (Vec<Rule>, Vec<Rule>) = rules.into_iter().partition(|rule| follower.gaps(rule).is_empty());
        if let Some(finding) = full.iter().find_map(|rule| follower.failure(rule)) {
            return Some(finding);
        }
        rules = open;
        let one_gap =
            rules.iter().filter_map(|rule| if let [gap] = follower.gaps(rule)[..] { Some((rule, gap)) } else { None });
        // A child adds upwards before taking anything away.
        let (rule, gap) = one_gap.min_by_key(
            |(rule, gap)| matches!(rule, Rule::Line(line) if puzzle.line_sides(*line)[1].as_variable() != Some(gap)),
        )?;
        follower.fill(rule, gap)?;
    }
}

impl Follower<'_> {
    fn sides(&self, rule: &Rule) -> Sides {
        match rule {
            Rule::Line(line) => self.puzzle.line_sides(*line),
            Rule::Holds(variable, written) => [written.clone(), Linear::of(*variable)],
            Rule::Equation(sides) => sides.clone(),
        }
    }

    fn gaps(&self, rule: &Rule) -> Vec<Variable> {
        difference(&self.sides(rule))
            .variables()
            .into_iter()
            .filter(|variable| !self.values.contains_key(variable))
            .collect()
    }

    fn known(&self, linear: &Linear) -> Linear {
        linear.with(|variable| self.values.get(variable).cloned().map_or(Linear::of(*variable), Linear::number))
    }

    fn show(&self, value: &BigRational) -> String {
        self.puzzle.scale.show_exact(value)
    }

    fn called(&self, variable: Variable) -> Argument {
        variable
            .cell()
            .map_or_else(|| self.puzzle.label(variable).into(), |cell| cell_by_place(&self.puzzle.figure, cell))
    }

    /// What a line's known cells make, or what they leave of a total, with the arithmetic.
    fn worked(&self, line: usize, total: Option<&BigRational>) -> Option<(BigRational, String)> {
        let known: Vec<BigRational> = self.puzzle.lines()[line]
            .iter()
            .filter_map(|&cell| self.values.get(&Variable::Cell(cell)).cloned())
            .collect();
        let write = self.puzzle.arithmetic();
        if self.puzzle.times {
            let made = known.iter().product::<BigRational>();
            return match total {
                Some(total) => (!made.is_zero()).then(|| (total / made, write.divided_exact(total, &known, true))),
                None => Some((made, write.multiplied_exact(&known, true))),
            };
        }
        let made: BigRational = known.iter().sum();
        let result = total.map_or(made.clone(), |total| total - made);
        let parts = total
            .map(|total| (false, total.clone()))
            .into_iter()
            .chain(known.into_iter().map(|value| (total.is_some(), value)));
        let parts: Vec<(bool, Linear)> = parts.map(|(is_taken, value)| (is_taken, Linear::number(value))).collect();
        let text = if parts.len() > 1 {
            format!("{} = {}", unworked(self.puzzle, &parts), self.show(&result))
        } else {
            self.show(&result)
        };
        Some((result, text))
    }

    fn fill(&mut self, rule: &Rule, gap: Variable) -> Option<()> {
        let sides = self.sides(rule);
        let (value, sentence) = if let Rule::Line(line) = rule {
            let (value, worked) = self.worked(*line, self.known(&sides[1]).as_number())?;
            (value, phrase!("follow-cell", cell = self.called(gap), worked))
        } else {
            let value = isolated(&self.known(&difference(&sides)), gap).constant;
            let (subject, shown) = (self.called(gap), self.show(&value));
            let sentence = match rule {
                Rule::Holds(holder, _) if *holder != gap => {
                    phrase!("follow-letter", cell = self.called(*holder), letter = subject, value = shown)
                }
                Rule::Holds(_, written) => phrase!(
                    "follow-cell",
                    cell = subject,
                    worked = format!("{} = {shown}", self.puzzle.show_linear(written))
                ),
                _ => phrase!(
                    "follow-equation",
                    equation = self.puzzle.show_equation(&sides),
                    cell = subject,
                    value = shown
                ),
            };
            (value, sentence)
        };
        self.causes.push(Cause { variable: gap, from: difference(&sides).variables(), sentence });
        self.values.insert(gap, value);
        Some(())
    }

    fn failure(&self, rule: &Rule) -> Option<Finding> {
        let sides = self.sides(rule);
        let [left, right] = sides.each_ref().map(|side| self.known(side).constant);
        let (made, worked) =
            if let Rule::Line(line) = rule { self.worked(*line, None)? } else { (left.clone(), self.show(&left)) };
        if made == right {
            return None;
        }
        let total = self.show(&right);
        let (sentence, question) = match (rule, sides[1].as_variable()) {
            (Rule::Holds(holder, written), _) => {
                let sentence = phrase!(
                    if written.as_variable().is_some() { "follow-letter-again" } else { "follow-holds" },
                    cell = self.called(*holder),
                    total,
                    written = self.puzzle.show_linear(written),
                    worked
                );
                (
                    sentence,
                    phrase!(
                        "ask-one-number",
                        letter =
                            written.variables().first().map(|&letter| self.puzzle.label(letter)).unwrap_or_default()
                    ),
                )
            }
            (Rule::Line(_), Some(&cell @ Variable::Cell(_))) => {
                (phrase!("fault-total-cell", cell = self.called(cell), total, worked), phrase!("ask-change"))
            }
            (Rule::Line(line), _) => (
                phrase!("follow-line", line = line_name(&self.puzzle.figure, *line), worked, total),
                phrase!("ask-change"),
            ),
            (Rule::Equation(_), _) => (
                phrase!("follow-sides", equation = self.puzzle.show_equation(&sides), worked, total),
                phrase!("ask-change"),
            ),
        };
        let mut needed: BTreeSet<Variable> = difference(&sides).variables().into_iter().collect();
        let mut sentences = vec![sentence];
        for cause in self.causes.iter().rev() {
            if needed.contains(&cause.variable) {
                needed.extend(&cause.from);
                sentences.insert(0, cause.sentence.clone());
            }
        }
        Some(Finding::new(needed.into_iter().filter_map(Variable::cell).collect(), sentences, question))
    }
}
