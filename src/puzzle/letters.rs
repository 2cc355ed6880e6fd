//! Letters as unknowns. A letter names its cell, and cells with the same letter hold the same number.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::read::characters::folded;
use super::{Figure, Number, Spec, Total};
use crate::failure::{Failure, failure};
use crate::language::{Phrase, briefly, phrase};

/// Each pair of them gets a line each way, so that no symmetry is lost.
const MAX_ALIKE: usize = 12;

/// What a person wrote in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Empty,
    Value(Number),
    Letter(char),
}

/// The letters in a figure's cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lettering {
    letters: BTreeMap<usize, char>,
    /// What each cell is called in words and pictures. There are none if there is no letter.
    labels: Vec<String>,
    /// How many of the figure's last lines only say that two cells are alike.
    lines: usize,
}

impl Mark {
    pub(crate) fn value(&self) -> Option<Number> {
        if let Self::Value(value) = self { Some(*value) } else { None }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("_"),
            Self::Value(value) => value.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// The cells of each letter, whatever its case.
fn groups(letters: &BTreeMap<usize, char>) -> BTreeMap<String, Vec<usize>> {
    let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (&cell, letter) in letters {
        groups.entry(folded(&letter.to_string())).or_default().push(cell);
    }
    groups
}

impl Figure {
    /// What words and pictures call each cell. Files and JSON keep to its name.
    pub(crate) fn labels(&self) -> &[String] {
        if self.lettering.labels.is_empty() { &self.names } else { &self.lettering.labels }
    }

    pub(crate) fn letters(&self) -> &BTreeMap<usize, char> {
        &self.lettering.letters
    }

    /// How many lines are the figure's own. Those after them join two cells that have one letter.
    pub(crate) fn own_lines(&self) -> usize {
        self.lines.len() - self.lettering.lines
    }

    pub(crate) fn has_alike_cells(&self) -> bool {
        self.lettering.lines > 0
    }

    pub(crate) fn without_letters(&self) -> Self {
        let Self { positions, builtin, builtin_lines, picture, own_look, .. } = self.clone();
        let mut plain = Self::new(self.names.clone());
        plain.add_lines(self.lines.iter().cloned().zip(self.totals.iter().copied()).take(self.own_lines()));
        Self { positions, builtin, builtin_lines, picture, own_look, ..plain }
    }

    /// The figure with these letters in place of any that it has. A cell whose name a letter takes gets a prime.
    pub(super) fn lettered(&self, letters: BTreeMap<usize, char>) -> Self {
        let mut figure = self.without_letters();
        if letters.is_empty() {
            return figure;
        }
        let groups = groups(&letters);
        let label = |(cell, name): (usize, &String)| match letters.get(&cell) {
            Some(letter) => letter.to_string(),
            None if groups.contains_key(&folded(name)) => format!("{name}′"),
            None => name.clone(),
        };
        let labels: Vec<String> = self.names.iter().enumerate().map(label).collect();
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
        figure.lettering = Lettering { letters, labels, lines: figure.lines.len() - own_lines };
        figure
    }
}

impl Spec {
    /// Sets the clues and the letters, with the notes on how they were read.
    pub(crate) fn with_marks(mut self, marks: &[Mark], mut notes: Vec<Phrase>) -> Result<Self, Failure> {
        let letter =
            |(cell, mark): (usize, &Mark)| if let Mark::Letter(letter) = mark { Some((cell, *letter)) } else { None };
        let mut letters: BTreeMap<usize, char> = marks.iter().enumerate().filter_map(letter).collect();
        let groups: Vec<Vec<usize>> = groups(&letters).into_values().collect();
        let names: Vec<String> = groups.iter().map(|cells| format!("`{}`", letters[&cells[0]])).collect();
        let most = groups.iter().map(Vec::len).max().unwrap_or(0);
        if groups.len() == 1 && most > 1 && !marks.contains(&Mark::Empty) {
            notes.extend((most == 2).then(|| phrase!("note-letter-blank", letter = &names[0])));
            letters.clear();
        } else if most > MAX_ALIKE {
            return Err(failure!(Limit, "limit-letter", most = MAX_ALIKE));
        } else if most > 0 {
            notes.push(phrase!(
                "note-unknowns",
                count = names.len(),
                letters = briefly(names.iter()),
                alike = most > 1
            ));
        }
        if letters != *self.figure.letters() {
            self.figure = Arc::new(self.figure.lettered(letters));
        }
        self.notes.clues = notes;
        Ok(Self { clues: marks.iter().map(Mark::value).collect(), grid: None, ..self })
    }
}
