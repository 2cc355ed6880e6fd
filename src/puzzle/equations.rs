//! What a puzzle says beyond its lines: equations of its own, and expressions in its cells.

use std::collections::{BTreeMap, BTreeSet};

use num_traits::Signed;

use super::linear::whole;
use super::notation::italic;
use super::{Answer, Figure, Linear, Mark, Puzzle, Scale, Total, Variable};
use crate::language::phrase;

/// The two sides of an equation.
pub(crate) type Sides = [Linear; 2];

impl Figure {
    /// Does it say anything that lines cannot?
    pub(crate) fn has_equations(&self) -> bool {
        !self.equations.is_empty() || !self.expressions().is_empty()
    }

    /// Every letter in its cells, its sum and its equations, in order.
    pub(crate) fn all_letters(&self) -> Vec<char> {
        let variables = self.relations().into_iter().flat_map(|relation| relation.variables());
        variables.filter_map(Variable::letter).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The letter or the expression that stands in a cell, or for the sum.
    pub(crate) fn expression(&self, variable: Variable) -> Option<Linear> {
        let letter = variable.cell().and_then(|cell| self.letters().get(&cell));
        letter
            .map(|&letter| Linear::of(Variable::Letter(letter)))
            .or_else(|| self.expressions().get(&variable).cloned())
    }

    /// Each equation, expression and letter, as something that comes to 0.
    pub(crate) fn relations(&self) -> Vec<Linear> {
        let mut relations: Vec<Linear> = self.equations.iter().map(|[left, right]| left.clone().minus(right)).collect();
        for variable in
            self.letters().keys().map(|&cell| Variable::Cell(cell)).chain(self.expressions().keys().copied())
        {
            relations.extend(self.expression(variable).map(|expression| Linear::of(variable).minus(&expression)));
        }
        relations
    }

    /// What a symmetry must keep once the cells have moved: each relation with its greatest weight made 1, and negated.
    pub(crate) fn moved_relations(&self, to: impl Fn(usize) -> usize) -> BTreeSet<Linear> {
        let mut moved = BTreeSet::new();
        for relation in self.relations().into_iter().filter(|_| self.has_equations()) {
            let greatest = relation.terms().map(|(_, weight)| weight.abs()).max().unwrap_or(whole(1));
            let relation = relation
                .with(|&variable| Linear::of(variable.cell().map_or(variable, |cell| Variable::Cell(to(cell)))));
            moved.extend([1, -1].map(|sign| relation.times(&(whole(sign) / &greatest))));
        }
        moved
    }
}

impl Puzzle {
    /// Has it equations, expressions or a letter in several cells, or no end to its list?
    pub(crate) fn is_algebra(&self) -> bool {
        self.figure.has_equations() || self.figure.has_alike_cells() || self.floor.is_some()
    }

    /// What a line's cells make, and its total.
    pub(crate) fn line_sides(&self, line: usize) -> Sides {
        let cell = |&cell: &usize| Linear::of(Variable::Cell(cell));
        let made = self.lines()[line].iter().map(cell).fold(Linear::zero(), |made, cell| made.plus(&cell));
        let total = match self.totals[line] {
            Total::Shared => Linear::of(Variable::Sum),
            Total::Number(units) => Linear::number(self.exact(units)),
            Total::Cell(total) => cell(&total),
        };
        [made, total]
    }

    /// An expression as people read it, with each cell under its label.
    pub(crate) fn show_linear(&self, linear: &Linear) -> String {
        let term = |weight: &str, &variable: &Variable| {
            let name = self.label(variable);
            if weight.is_empty() || name.chars().count() == 1 {
                format!("{weight}{name}")
            } else {
                self.say(&phrase!("times", times = weight, operand = name))
            }
        };
        let text = linear.written(self.scale, term);
        let is_bare = linear.as_number().is_some() || !text.starts_with('-');
        if is_bare { text } else { text.replacen('-', "−", 1) }.replace(" - ", " − ")
    }

    pub(crate) fn label(&self, variable: Variable) -> String {
        match variable {
            Variable::Letter(letter) if self.scale.notation.is_textbook => italic(letter).to_string(),
            Variable::Letter(letter) => letter.to_string(),
            Variable::Cell(cell) => self.figure.labels()[cell].clone(),
            Variable::Sum => self.say(&phrase!("the-sum")),
        }
    }

    pub(crate) fn show_equation(&self, [left, right]: &Sides) -> String {
        format!("{} = {}", self.show_linear(left), self.show_linear(right))
    }

    /// Its own equations, to print under the figure.
    pub(crate) fn equation_texts(&self) -> Vec<String> {
        self.figure.equations.iter().map(|sides| self.show_equation(sides)).collect()
    }

    /// The number or the expression that is given for a cell, or for the sum. A lone letter in a cell gives nothing.
    pub(crate) fn given_text(&self, variable: Variable) -> Option<String> {
        let number = variable.cell().map_or(self.given_sum(), |cell| self.clues[cell]);
        number
            .map(|units| self.scale.show(units))
            .or_else(|| Some(self.show_linear(self.figure.expressions().get(&variable)?)))
    }

    /// Its equations as a puzzle file has them.
    pub(crate) fn equation_lines(&self) -> Vec<String> {
        let term = |weight: &str, &variable: &Variable| {
            let name = variable.cell().map_or_else(|| Linear::of(variable).plain(), |cell| self.name_in_lines(cell));
            if weight.is_empty() { name } else { format!("{weight}*{name}") }
        };
        let line = |sides: &Sides| sides.each_ref().map(|side| side.written(Scale::WHOLE, term)).join(" = ");
        self.figure.equations.iter().map(line).collect()
    }

    /// A cell's name, with a prime if a letter has taken it.
    pub(super) fn name_in_lines(&self, cell: usize) -> String {
        let name = &self.figure.names[cell];
        match self.figure.variable(name) {
            Ok(found) if found != Variable::Cell(cell) => self.figure.labels()[cell].clone(),
            _ => name.clone(),
        }
    }

    /// The puzzle without its equations and without what its letters say. Its cells keep their labels.
    pub(crate) fn lines_only(&self) -> Self {
        let totals = self.totals[..self.figure.own_lines()].into();
        Self { figure: self.figure.lines_only().into(), totals, floor: None, ..self.clone() }
    }

    /// The puzzle with an answer's expressions in its empty cells, and the rest of them as equations.
    pub(crate) fn with_entries(&self, answer: &Answer) -> Self {
        if answer.expressions.is_empty() || self.times {
            return self.clone();
        }
        let (mut written, mut figure) = (self.figure.lettering(), Figure::clone(&self.figure));
        for (&variable, entry) in &answer.expressions {
            if variable.cell().is_some() && !written.contains_key(&variable) && entry.as_variable().is_none() {
                written.insert(variable, entry.clone());
            } else {
                figure.equations.push([Linear::of(variable), entry.clone()]);
            }
        }
        Self { figure: figure.into(), ..self.clone() }.lettered(&written)
    }

    /// The puzzle with these letters and expressions in place of its own.
    pub(crate) fn lettered(&self, written: &BTreeMap<Variable, Linear>) -> Self {
        let figure = self.figure.lettered(written);
        let totals = figure.totals.iter().map(|total| total.in_units(self.scale)).collect();
        Self { figure: figure.into(), totals, ..self.clone() }
    }

    /// Its clues in cell order, as `--clues` takes them.
    pub(crate) fn marks_text(&self) -> String {
        self.marks().iter().map(Mark::to_string).collect::<Vec<_>>().join(", ")
    }
}
