//! Letters as unknowns, alone or in expressions. A lone letter names its cell, and a letter is one number wherever it is.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::read::characters::folded;
use super::{Figure, Linear, Number, Spec, Total, Variable};
use crate::failure::Failure;
use crate::language::{Phrase, briefly, phrase};

/// Each pair of cells with one letter gets a line each way, so that no symmetry is lost. More get equations.
const MAX_ALIKE: usize = 12;
/// People draw this for an empty cell, unless there are other shapes.
const BOX: char = '□';

/// What a person wrote in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Empty,
    Value(Number),
    Letter(char),
    Expression(Linear),
}

/// The letters in a figure's cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lettering {
    letters: BTreeMap<usize, char>,
    /// For cells, and for the sum.
    expressions: BTreeMap<Variable, Linear>,
    /// What each cell is called in words and pictures. There are none if there is no letter.
    labels: Vec<String>,
    /// How many of the figure's last lines only say that two cells are alike.
    lines: usize,
}

impl Mark {
    pub(crate) fn value(&self) -> Option<Number> {
        if let Self::Value(value) = self { Some(*value) } else { None }
    }

    /// The letter or the expression.
    pub(crate) fn linear(&self) -> Option<Linear> {
        match self {
            Self::Letter(letter) => Some(Linear::of(Variable::Letter(*letter))),
            Self::Expression(expression) => Some(expression.clone()),
            Self::Empty | Self::Value(_) => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("_"),
            Self::Value(value) => value.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
            Self::Expression(expression) => f.write_str(&expression.plain()),
        }
    }
}

/// An expression with each letter in the case that it has among these, to which any new one is added.
pub(super) fn respelt(expression: &Linear, letters: &mut Vec<char>) -> Linear {
    let spelling = |letters: &[char], letter: char| {
        letters.iter().copied().find(|known| known.to_lowercase().eq(letter.to_lowercase()))
    };
    for letter in expression.variables().into_iter().filter_map(Variable::letter) {
        if spelling(letters, letter).is_none() {
            letters.push(letter);
        }
    }
    expression.with(|&variable| {
        Linear::of(variable.letter().and_then(|letter| spelling(letters, letter)).map_or(variable, Variable::Letter))
    })
}

impl Figure {
    /// What words and pictures call each cell. Files and JSON keep to its name.
    pub(crate) fn labels(&self) -> &[String] {
        if self.lettering.labels.is_empty() { &self.names } else { &self.lettering.labels }
    }

    /// The cells that hold a lone letter.
    pub(crate) fn letters(&self) -> &BTreeMap<usize, char> {
        &self.lettering.letters
    }

    pub(crate) fn expressions(&self) -> &BTreeMap<Variable, Linear> {
        &self.lettering.expressions
    }

    /// How many lines are the figure's own. Those after them join two cells that have one letter.
    pub(crate) fn own_lines(&self) -> usize {
        self.lines.len() - self.lettering.lines
    }

    pub(crate) fn has_alike_cells(&self) -> bool {
        self.lettering.lines > 0
    }

    /// What a word in a line or a question means. Where a letter and a name differ only in case, that decides.
    pub(crate) fn variable(&self, word: &str) -> Result<Variable, Failure> {
        let lone = word.parse::<char>().ok().filter(|_| !self.lettering.labels.is_empty());
        let Some(typed) = lone else { return self.cell(word).map(Variable::Cell) };
        let letters = self.all_letters();
        if let Some(cell) = self.names.iter().position(|name| name == word).filter(|_| !letters.contains(&typed)) {
            return Ok(Variable::Cell(cell));
        }
        match letters.into_iter().find(|letter| letter.to_lowercase().eq(typed.to_lowercase())) {
            Some(letter) if !self.letters().values().any(|&own| own == letter) => Ok(Variable::Letter(letter)),
            _ => self.cell(word).map(Variable::Cell),
        }
    }

    pub(crate) fn without_letters(&self) -> Self {
        let Self { positions, builtin, builtin_lines, picture, own_look, equations, .. } = self.clone();
        let mut plain = Self::new(self.names.clone());
        plain.add_lines(self.lines.iter().cloned().zip(self.totals.iter().copied()).take(self.own_lines()));
        Self { positions, builtin, builtin_lines, picture, own_look, equations, ..plain }
    }

    pub(super) fn lines_only(&self) -> Self {
        let lettering = Lettering { labels: self.lettering.labels.clone(), ..Lettering::default() };
        Self { equations: Vec::new(), lettering, ..self.without_letters() }
    }

    /// The letter or the expression of each cell that has one, and of the sum.
    pub(crate) fn lettering(&self) -> BTreeMap<Variable, Linear> {
        let variables =
            self.letters().keys().map(|&cell| Variable::Cell(cell)).chain(self.expressions().keys().copied());
        variables.filter_map(|variable| Some((variable, self.expression(variable)?))).collect()
    }

    /// The figure with these letters and expressions in place of its own. A cell whose name a letter takes gets a prime.
    pub(crate) fn lettered(&self, written: &BTreeMap<Variable, Linear>) -> Self {
        let mut figure = self.without_letters();
        let (mut all, mut expressions) = (Vec::new(), BTreeMap::new());
        let mut groups: BTreeMap<char, Vec<usize>> = BTreeMap::new();
        for (&variable, expression) in written {
            let expression = respelt(expression, &mut all);
            match (variable, expression.as_variable()) {
                (Variable::Cell(cell), Some(&Variable::Letter(letter))) => groups.entry(letter).or_default().push(cell),
                _ => _ = expressions.insert(variable, expression),
            }
        }
        for (letter, cells) in groups.extract_if(.., |_, cells| cells.len() > MAX_ALIKE) {
            expressions
                .extend(cells.into_iter().map(|cell| (Variable::Cell(cell), Linear::of(Variable::Letter(letter)))));
        }
        let letters: BTreeMap<usize, char> =
            groups.iter().flat_map(|(&letter, cells)| cells.iter().map(move |&cell| (cell, letter))).collect();
        let taken: Vec<String> = groups.keys().map(|letter| folded(&letter.to_string())).collect();
        let label = |(cell, name): (usize, &String)| match letters.get(&cell) {
            Some(letter) => letter.to_string(),
            None if taken.contains(&folded(name)) || name.parse().is_ok_and(|letter| all.contains(&letter)) => {
                format!("{name}′")
            }
            None => name.clone(),
        };
        let labels: Vec<String> = self.names.iter().enumerate().filter(|_| !written.is_empty()).map(label).collect();
        for (cell, label) in labels.iter().enumerate().rev() {
            figure.by_name.insert(folded(label), cell);
            figure.by_name.insert(folded(&label.replace('′', "'")), cell);
        }
        let own_lines = figure.lines.len();
        for cells in groups.values() {
            let pairs = cells.iter().flat_map(|one| cells.iter().map(move |other| (*one, *other)));
            figure.add_lines(
                pairs.filter(|(one, other)| one != other).map(|(one, other)| (vec![one], Total::Cell(other))),
            );
        }
        figure.lettering = Lettering { letters, expressions, labels, lines: figure.lines.len() - own_lines };
        figure
    }
}

/// The letters and expressions among some marks, and the letter that may be only a blank, if one is in every empty cell.
pub(super) fn lettering(marks: &[Mark]) -> (BTreeMap<Variable, Linear>, Option<char>) {
    let mut letters = Vec::new();
    let mut written: BTreeMap<Variable, Linear> = BTreeMap::new();
    for (cell, mark) in marks.iter().enumerate() {
        written.extend(mark.linear().map(|linear| (Variable::Cell(cell), respelt(&linear, &mut letters))));
    }
    let are_lone = marks.iter().all(|mark| matches!(mark, Mark::Letter(_) | Mark::Value(_)));
    if letters.len() == 1 && written.len() > 1 && are_lone {
        return (BTreeMap::new(), Some(letters[0]));
    } else if letters.iter().all(|&letter| letter == BOX || letter.is_alphabetic()) {
        written.retain(|_, linear| linear.as_variable() != Some(&Variable::Letter(BOX)));
    }
    (written, None)
}

impl Spec {
    /// Sets the clues and the letters, with the notes on how they were read.
    pub(crate) fn with_marks(mut self, marks: &[Mark], notes: Vec<Phrase>) -> Self {
        let (mut written, blank_letter) = lettering(marks);
        written.extend(self.figure.expression(Variable::Sum).map(|sum| (Variable::Sum, sum)));
        self.notes.clues = notes;
        Self {
            clues: marks.iter().map(Mark::value).collect(),
            grid: None,
            blank_letter,
            ..self.with_lettering(&written)
        }
    }

    pub(super) fn with_lettering(mut self, written: &BTreeMap<Variable, Linear>) -> Self {
        if *written != self.figure.lettering() {
            self.figure = Arc::new(self.figure.lettered(written));
        }
        self.with_default_numbers()
    }

    /// Says that lone letters are unknowns, where they might have been blanks.
    pub(super) fn note_on_letters(&self) -> Option<Phrase> {
        let letters = self.figure.all_letters();
        let names = letters.iter().map(|letter| format!("`{letter}`"));
        let is_told = !self.figure.letters().is_empty() && self.figure.expressions().is_empty();
        is_told.then(|| {
            phrase!(
                "note-unknowns",
                count = letters.len(),
                letters = briefly(names),
                alike = self.figure.has_alike_cells()
            )
        })
    }
}
