//! What a puzzle's letters are, and its cells in terms of those that are free.

use std::collections::BTreeMap;

use super::Space;
use crate::puzzle::{Linear, MAX_CELLS_IN_ALGEBRA, Number, Puzzle, Sum, Variable, whole};
use crate::search::{Control, Solution, Stopped};

/// Each cell, the sum and each letter, in terms of letters alone. Each letter is itself, or one number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct General(BTreeMap<Variable, Linear>);

impl General {
    /// `None` unless the puzzle takes any number and has letters, and its lines fix that much.
    pub(crate) fn of(puzzle: &Puzzle, control: &Control) -> Result<Option<Self>, Stopped> {
        let is_settled = |(variable, value): (&Variable, &Linear)| match variable {
            Variable::Letter(_) => value.as_number().is_some() || value.as_variable() == Some(variable),
            _ => value.variables().iter().all(|variable| variable.letter().is_some()),
        };
        Ok(in_free_variables(puzzle, control)?.filter(|all| all.iter().all(is_settled)).map(Self))
    }

    pub(crate) fn value(&self, variable: Variable) -> Linear {
        self.0.get(&variable).cloned().unwrap_or_else(|| Linear::of(variable))
    }

    pub(crate) fn all(&self) -> &BTreeMap<Variable, Linear> {
        &self.0
    }

    pub(crate) fn has_free_letters(&self) -> bool {
        self.0.values().any(|value| value.as_number().is_none())
    }

    /// The letters that are one number.
    pub(crate) fn fixed(&self, puzzle: &Puzzle) -> BTreeMap<char, Number> {
        let fixed = |(variable, value): (&Variable, &Linear)| {
            Some((variable.letter()?, puzzle.scale.number_of(value.as_number()?)?))
        };
        self.0.iter().filter_map(fixed).collect()
    }
}

fn in_free_variables(puzzle: &Puzzle, control: &Control) -> Result<Option<BTreeMap<Variable, Linear>>, Stopped> {
    let is_open = puzzle.takes_any_number() && puzzle.floor.is_none() && !puzzle.times;
    if !is_open || puzzle.clues.len() > MAX_CELLS_IN_ALGEBRA || puzzle.figure.all_letters().is_empty() {
        return Ok(None);
    }
    Space::new(puzzle, control)?.map(|space| space.general(puzzle.scale.one(), control)).transpose()
}

/// What something comes to in every solution, if that is a number or depends only on letters.
pub(crate) fn in_letters(puzzle: &Puzzle, asked: &Linear, control: &Control) -> Result<Option<Linear>, Stopped> {
    let value = in_free_variables(puzzle, control)?.map(|all| asked.with(|variable| all[variable].clone()));
    Ok(value.filter(|value| value.variables().iter().all(|variable| variable.letter().is_some())))
}

impl Solution {
    /// Each letter, in terms of any that even the cells' numbers leave free.
    pub(crate) fn open_letters(&self, puzzle: &Puzzle) -> BTreeMap<Variable, Linear> {
        let filled = Puzzle {
            scale: self.scale,
            totals: puzzle.totals().into_iter().map(|total| total.in_units(self.scale)).collect(),
            ..puzzle.with(self.units.iter().copied().map(Some).collect(), Sum::Any)
        };
        let control = Control::default();
        let space = Space::new(&filled, &control).ok().flatten();
        let mut all = space.and_then(|space| space.general(self.scale.one(), &control).ok()).unwrap_or_default();
        all.retain(|variable, _| variable.letter().is_some());
        all
    }

    /// What each of its puzzle's letters stands for. One that the cells leave free is given 1.
    pub(crate) fn letters(&self, puzzle: &Puzzle) -> BTreeMap<char, Number> {
        if !puzzle.figure.has_equations() {
            return puzzle
                .letters()
                .into_iter()
                .map(|(letter, cell)| (letter, self.scale.number(self.units[cell])))
                .collect();
        }
        let number = |(variable, value): (Variable, Linear)| {
            let value: Linear = value.with(|_| Linear::number(whole(1)));
            Some((variable.letter()?, self.scale.number_of(&value.constant)?))
        };
        self.open_letters(puzzle).into_iter().filter_map(number).collect()
    }
}
