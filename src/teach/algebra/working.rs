//! What has been written so far, and the next move. Every move is a value, and has no words yet.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use crate::puzzle::{Linear, Puzzle, Sides, Variable, whole};

/// So many equations are compared in pairs.
const MAX_PAIRED: usize = 12;

/// Where an equation comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Line(usize),
    /// The puzzle's own, by index.
    Equation(usize),
    /// A cell that has an expression and a number too.
    Cell(Variable),
}

#[derive(Clone, Debug)]
pub(crate) struct Equation {
    pub(crate) origin: Origin,
    pub(crate) sides: Sides,
}

/// What is added and taken away to give a cell or the sum.
#[derive(Clone, Debug)]
pub(crate) struct Writing {
    pub(crate) line: usize,
    pub(crate) subject: Variable,
    /// Each with whether it is taken away.
    pub(crate) parts: Vec<(bool, Linear)>,
    pub(crate) result: Linear,
}

#[derive(Clone, Debug)]
pub(crate) enum Move {
    Write(Writing),
    /// A cell's name is used as an unknown.
    Name(usize),
    /// One equation, or two that are each taken so often, gives an unknown.
    Solve {
        from: Vec<(Equation, BigRational)>,
        sides: Sides,
        unknown: Variable,
    },
    /// The lines do not give it, so a solution's number is taken.
    Pick(Variable, BigRational),
    Fail(Equation),
}

#[derive(Clone)]
pub(crate) struct Working<'a> {
    pub(crate) puzzle: &'a Puzzle,
    /// Cells, letters and the sum, in terms of the unknowns. An unknown is written as itself.
    pub(crate) written: BTreeMap<Variable, Linear>,
}

pub(crate) fn difference([left, right]: &Sides) -> Linear {
    left.clone().minus(right)
}

/// What an unknown is, if something that holds it comes to 0.
pub(crate) fn isolated(zero: &Linear, unknown: Variable) -> Linear {
    Linear::of(unknown).minus(&zero.times(&zero.weight(&unknown).recip()))
}

impl Writing {
    pub(crate) fn takes_away(&self) -> bool {
        self.parts.iter().any(|part| part.0)
    }
}

impl<'a> Working<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let mut written = puzzle.figure.lettering();
        let letters = puzzle.figure.all_letters().into_iter().map(Variable::Letter);
        written.extend(letters.map(|letter| (letter, Linear::of(letter))));
        let clues = puzzle.clues.iter().enumerate().map(|(cell, &clue)| (Variable::Cell(cell), clue));
        for (variable, units) in clues.chain([(Variable::Sum, puzzle.given_sum())]) {
            written.extend(units.map(|units| (variable, Linear::number(puzzle.exact(units)))));
        }
        Self { puzzle, written }
    }

    pub(crate) fn value(&self, linear: &Linear) -> Linear {
        linear.with(|variable| self.written.get(variable).cloned().unwrap_or_else(|| Linear::of(*variable)))
    }

    fn gaps(&self, line: usize) -> Vec<Variable> {
        let mut variables = difference(&self.puzzle.line_sides(line)).variables();
        variables.retain(|variable| !self.written.contains_key(variable));
        variables
    }

    /// How a line gives one of its cells, or the sum, from the others.
    pub(crate) fn writing(&self, line: usize, subject: Variable) -> Writing {
        let total = &self.puzzle.line_sides(line)[1];
        let is_total = total.as_variable() == Some(&subject);
        let others =
            self.puzzle.lines()[line].iter().map(|&cell| Variable::Cell(cell)).filter(|&other| other != subject);
        let mut parts: Vec<(bool, Linear)> = (!is_total).then(|| (false, self.value(total))).into_iter().collect();
        parts.extend(others.map(|other| (!is_total, self.value(&Linear::of(other)))));
        let mut result = Linear::zero();
        parts.iter().for_each(|(is_taken, part)| result.add(part, &whole(if *is_taken { -1 } else { 1 })));
        Writing { line, subject, parts, result }
    }

    /// All that is fully written out, and does not yet hold by itself.
    pub(crate) fn equations(&self) -> Vec<Equation> {
        let figure = &self.puzzle.figure;
        let in_cells = figure
            .lettering()
            .into_iter()
            .map(|(variable, written)| (Origin::Cell(variable), [written, Linear::of(variable)]));
        let own = figure.equations.iter().cloned().enumerate().map(|(nth, sides)| (Origin::Equation(nth), sides));
        let full = (0..figure.own_lines()).filter(|&line| self.gaps(line).is_empty());
        let all = in_cells.chain(full.map(|line| (Origin::Line(line), self.puzzle.line_sides(line)))).chain(own);
        let written = all.map(|(origin, sides)| Equation { origin, sides: sides.map(|side| self.value(&side)) });
        written.filter(|equation| !difference(&equation.sides).is_zero()).collect()
    }

    /// The next move that the lines allow. With `keeps_letters`, a named cell is solved for in terms of the letters.
    pub(crate) fn next(&self, keeps_letters: bool) -> Option<Move> {
        let equations = self.equations();
        if let Some(failing) = equations.iter().find(|equation| difference(&equation.sides).as_number().is_some()) {
            return Some(Move::Fail(failing.clone()));
        }
        let one_gap = (0..self.puzzle.figure.own_lines()).filter_map(|line| match self.gaps(line)[..] {
            [gap] => Some(self.writing(line, gap)),
            _ => None,
        });
        let writing = one_gap.min_by_key(|writing| (writing.result.as_number().is_none(), writing.takes_away()));
        let lone = |equation: &Equation| {
            let unknowns = difference(&equation.sides).variables();
            let cells: Vec<Variable> = unknowns.iter().copied().filter(|unknown| unknown.cell().is_some()).collect();
            match (&unknowns[..], &cells[..]) {
                (&[unknown], _) => Some(solving(equation, unknown)),
                (_, &[cell]) if keeps_letters => Some(solving(equation, cell)),
                _ => None,
            }
        };
        let solvable = equations.iter().find_map(lone);
        match writing {
            Some(writing) if writing.result.as_number().is_some() || solvable.is_none() => Some(Move::Write(writing)),
            _ => solvable.or_else(|| eliminating(&equations)).or_else(|| rearranging(&equations)),
        }
    }

    /// The cell that is best to name: one that is not written, on a line with few such, and on many lines.
    pub(crate) fn cell_to_name(&self) -> Option<usize> {
        let figure = &self.puzzle.figure;
        let unwritten = (0..self.puzzle.clues.len()).filter(|&cell| !self.written.contains_key(&Variable::Cell(cell)));
        unwritten.min_by_key(|&cell| {
            let nearly_full =
                figure.lines_at[cell].iter().filter(|&&line| line < figure.own_lines() && self.gaps(line).len() == 2);
            (std::cmp::Reverse(nearly_full.count()), figure.is_total(cell))
        })
    }

    /// The first unknown that some cell still holds.
    pub(crate) fn unknown(&self) -> Option<Variable> {
        let cells = self.written.iter().filter(|(variable, _)| variable.cell().is_some());
        cells.flat_map(|(_, value)| value.variables()).min()
    }

    pub(crate) fn apply(&mut self, next: &Move) {
        match next {
            Move::Write(writing) => _ = self.written.insert(writing.subject, writing.result.clone()),
            Move::Name(cell) => _ = self.written.insert(Variable::Cell(*cell), Linear::of(Variable::Cell(*cell))),
            Move::Solve { sides, unknown, .. } => self.put_back(*unknown, &isolated(&difference(sides), *unknown)),
            Move::Pick(unknown, value) => self.put_back(*unknown, &Linear::number(value.clone())),
            Move::Fail(_) => {}
        }
    }

    fn put_back(&mut self, unknown: Variable, value: &Linear) {
        for variable in value.variables().into_iter().chain([unknown]) {
            self.written.entry(variable).or_insert_with(|| Linear::of(variable));
        }
        for written in self.written.values_mut() {
            *written = written.with(|&variable| if variable == unknown { value.clone() } else { Linear::of(variable) });
        }
    }
}

fn solving(equation: &Equation, unknown: Variable) -> Move {
    Move::Solve { from: vec![(equation.clone(), whole(1))], sides: equation.sides.clone(), unknown }
}

/// Two equations that leave one unknown, when each is taken as few times as will do.
fn eliminating(equations: &[Equation]) -> Option<Move> {
    let equations = &equations[..equations.len().min(MAX_PAIRED)];
    let mut ways = Vec::new();
    for (nth, one) in equations.iter().enumerate() {
        for other in &equations[nth + 1..] {
            let (first, second) = (difference(&one.sides), difference(&other.sides));
            for (variable, weight) in first.terms().filter(|term| !second.weight(term.0).is_zero()) {
                let ratio = weight / second.weight(variable);
                let factors: [BigRational; 2] = [ratio.denom().clone().into(), (-ratio.numer()).into()];
                let rest = first.times(&factors[0]).plus(&second.times(&factors[1]));
                let [unknown] = rest.variables()[..] else { continue };
                let factors = factors.map(|factor| factor * rest.weight(&unknown).signum());
                let side = |side: usize| one.sides[side].times(&factors[0]).plus(&other.sides[side].times(&factors[1]));
                let mut from = vec![(one.clone(), factors[0].clone()), (other.clone(), factors[1].clone())];
                from.sort_by_key(|(_, factor)| factor.is_negative());
                ways.push((
                    factors[0].abs() + factors[1].abs(),
                    Move::Solve { from, sides: [side(0), side(1)], unknown },
                ));
            }
        }
    }
    ways.into_iter().min_by(|a, b| a.0.cmp(&b.0)).map(|way| way.1)
}

/// One unknown in terms of the others: a cell before a letter, and if possible one that needs no dividing.
fn rearranging(equations: &[Equation]) -> Option<Move> {
    let mut ways = Vec::new();
    for equation in equations {
        let zero = difference(&equation.sides);
        for (&unknown, weight) in zero.terms() {
            ways.push(((unknown.cell().is_none(), !weight.abs().is_one(), zero.variables().len()), equation, unknown));
        }
    }
    ways.into_iter().min_by_key(|way| way.0).map(|(_, equation, unknown)| solving(equation, unknown))
}
