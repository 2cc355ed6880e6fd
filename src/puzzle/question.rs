//! Cells added and taken away, such as `A + B - C`.

use std::collections::BTreeMap;

use super::read::characters::plain;
use super::words::quoted;
use super::{Linear, Puzzle, Variable, whole};
use crate::failure::{Failure, failure};

const MAX_TERMS: usize = 1000;
/// What more cells come to might not fit in a number. Each `sum` stands for a line of them.
const MAX_CELLS_ADDED: usize = 40_000;

/// What [`ask`](crate::search::ask) is to find the values of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// Cells, each with how often it counts. The sum comes after the last cell.
    pub(crate) terms: Vec<(usize, i64)>,
    /// Letters that have no cell of their own, each with how often it counts.
    pub(crate) letters: Vec<(Variable, i64)>,
}

impl Question {
    /// Reads the names of a puzzle's cells, and perhaps `sum`, with `+` and `-` between them.
    pub(crate) fn read(puzzle: &Puzzle, text: &str) -> Result<Self, Failure> {
        let (plain, mut weights) = (plain(text), BTreeMap::new());
        let mut letters = Vec::new();
        if plain.split(['+', '-']).count() > MAX_TERMS {
            return Err(failure!(Limit, "limit-terms", most = MAX_TERMS));
        }
        for (index, added) in plain.split('+').enumerate() {
            let pieces: Vec<&str> = added.split('-').collect();
            let mut start = usize::from(index == 0 && pieces.len() > 1 && pieces[0].trim().is_empty());
            while start < pieces.len() {
                // A name may hold hyphens, so the longest that is a cell's is taken.
                let name = |end: usize| pieces[start..end].join("-").trim().to_owned();
                let end = (start + 1..=pieces.len()).rfind(|&end| puzzle.figure.find(&name(end)).is_some());
                let end = end.unwrap_or(start + 1);
                let sign = if start == 0 { 1 } else { -1 };
                match puzzle.figure.variable(&name(end)) {
                    Ok(letter @ Variable::Letter(_)) => letters.push((letter, sign)),
                    _ => *weights.entry(term(puzzle, &name(end), text)?).or_insert(0) += sign,
                }
                start = end;
            }
        }
        let sums = weights.get(&puzzle.clues.len()).map_or(0, |weight: &i64| weight.unsigned_abs() as usize);
        if puzzle.figure.sharing().any(|line| sums * puzzle.lines()[line].len() > MAX_CELLS_ADDED) {
            return Err(failure!(Limit, "limit-terms", most = MAX_CELLS_ADDED));
        }
        let terms: Vec<(usize, i64)> = weights.into_iter().filter(|term| term.1 != 0).collect();
        if puzzle.times && !matches!(terms[..], [(cell, 1)] if cell < puzzle.clues.len()) {
            return Err(failure!(Invalid, "product-question"));
        }
        Ok(Self { terms, letters })
    }

    pub(crate) fn linear(&self, puzzle: &Puzzle) -> Linear {
        let variable = |term: usize| if term < puzzle.clues.len() { Variable::Cell(term) } else { Variable::Sum };
        let mut linear = Linear::zero();
        for (variable, weight) in
            self.terms.iter().map(|&(term, weight)| (variable(term), weight)).chain(self.letters.clone())
        {
            linear.add(&Linear::of(variable), &whole(weight));
        }
        linear
    }
}

fn term(puzzle: &Puzzle, name: &str, text: &str) -> Result<usize, Failure> {
    match puzzle.figure.cell(name) {
        Ok(cell) => Ok(cell),
        Err(_) if puzzle.times && !name.chars().all(char::is_alphanumeric) => {
            Err(failure!(Invalid, "product-question"))
        }
        Err(_) if name.eq_ignore_ascii_case("sum") && puzzle.has_shared_sum() => Ok(puzzle.clues.len()),
        Err(_) if name.eq_ignore_ascii_case("sum") => Err(failure!(Invalid, "sum-unshared")),
        Err(error) if name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric) => Err(error),
        Err(_) => Err(failure!(Invalid, "question-form", text = quoted(text))),
    }
}
