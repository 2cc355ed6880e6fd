//! What a puzzle is: a figure, its numbers, its sum and its clues.
//!
//! Text goes into a [`Spec`], which builds a validated [`Puzzle`].

mod answer;
pub(crate) mod arithmetic;
mod equations;
mod figure;
mod figures;
mod letters;
mod line_names;
mod linear;
mod notation;
mod number;
pub(crate) mod product;
mod question;
mod read;
mod readings;
mod spec;
mod typed;
mod unit;
mod words;
mod write;

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use crate::encoding::{MAX_FILE_BYTES, printable};
use crate::failure::Failure;
pub use crate::failure::{ErrorKind, Failure as InputError, Place};
pub use crate::language::Language;
use crate::language::{Phrase, Voice};
pub use answer::Answer;
use arithmetic::Arithmetic;
pub(crate) use equations::Sides;
pub(crate) use figure::Total;
pub(crate) use figure::{Figure, Point};
pub(crate) use figures::{Builtin, Look, Marks, Outline, Symmetries, Symmetry};
pub(crate) use figures::{FAMILIES, Family};
pub(crate) use letters::Mark;
pub(crate) use line_names::{LineName, Noun, cell_by_place, kind_of_lines, line_name};
pub(crate) use linear::{Linear, Variable, whole};
pub(crate) use notation::{FRACTION_BAR, MIXED_GAP, Notation, upright};
pub use number::Number;
pub(crate) use number::Scale;
pub(crate) use question::Question;
pub(crate) use read::decode::file_text;
pub(crate) use read::file::with_table;
pub(crate) use read::one_mark;
pub(crate) use read::square_grid::as_totals_grid;
pub use spec::Spec;
pub(crate) use unit::Unit;
pub(crate) use words::named_among;
pub(crate) use write::{Run, digest};

const MAX_CELLS: usize = 20_000;
const MAX_LINES: usize = 20_000;
const MAX_NUMBERS: usize = 100_000;
/// The cells that a list may fill one by one, as where it is for just the addends, or there are equations.
const MAX_ADDENDS: usize = 16;
/// Elimination with letters is dense.
pub(crate) const MAX_CELLS_IN_ALGEBRA: usize = 400;

/// What the lines must add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum<T = Number> {
    /// Any sum, so long as all lines have it.
    Any,
    /// The least sum that has a solution.
    Min,
    /// The greatest sum that has a solution.
    Max,
    /// This one.
    Given(T),
}

impl<T> Sum<T> {
    /// What messages and JSON call this rule.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Min => "min",
            Self::Max => "max",
            Self::Given(_) => "given",
        }
    }

    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Sum<U> {
        match self {
            Self::Any => Sum::Any,
            Self::Min => Sum::Min,
            Self::Max => Sum::Max,
            Self::Given(sum) => Sum::Given(convert(sum)),
        }
    }
}

/// A validated puzzle. Parse a built-in's name, or use [`Spec`] for anything more.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) figure: Arc<Figure>,
    pub(crate) title: Option<String>,
    /// The language of everything that is said about it.
    pub(crate) language: Language,
    /// Every value below is a whole number of this scale's units.
    pub(crate) scale: Scale,
    /// In rising order, with repeats unless `reuse` is on.
    /// There are none if they are not listed, and any number will do.
    pub(crate) numbers: Arc<[i64]>,
    /// In place of `numbers`: the numbers for just the cells that are no line's total, in rising order.
    pub(crate) addends: Arc<[i64]>,
    /// In place of a list: every whole number from this one up, with repeats.
    pub(crate) floor: Option<i64>,
    pub(crate) totals: Arc<[Total<i64>]>,
    pub(crate) reuse: bool,
    /// Every line multiplies, as `product.rs` has it.
    pub(crate) times: bool,
    pub(crate) sum: Sum<i64>,
    pub(crate) clues: Vec<Option<i64>>,
}

impl Puzzle {
    /// The title that its file gave it.
    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The language of everything that is said about it.
    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// The name of its figure, such as `star:6`, if that is a built-in.
    pub(crate) fn builtin_name(&self) -> Option<String> {
        self.figure.builtin.as_ref().map(|builtin| builtin.name.clone())
    }

    /// The cells' names, in cell order.
    pub fn cells(&self) -> &[String] {
        &self.figure.names
    }

    /// The cells that each line adds up, as indexes into [`cells`](Self::cells).
    pub fn lines(&self) -> &[Vec<usize>] {
        &self.figure.lines
    }

    /// The cells that have a name of their own in a built-in figure, such as `corner`, as indexes into the cells.
    pub(crate) fn parts(&self) -> &[(&'static str, Vec<usize>)] {
        self.figure.builtin.as_ref().map_or(&[], |builtin| &builtin.terms.parts)
    }

    /// What each line adds up to.
    pub(crate) fn totals(&self) -> Vec<Total> {
        let total = |total: &Total<i64>| total.try_map(|units| Ok::<_, Infallible>(self.number(units)));
        self.totals.iter().flat_map(total).collect()
    }

    /// Does any line have the shared sum?
    pub(crate) fn has_shared_sum(&self) -> bool {
        self.figure.sharing().next().is_some()
    }

    /// Is there no list at all? A cell may then hold any exact number, or with a floor any whole one from that up.
    pub(crate) fn takes_any_number(&self) -> bool {
        self.is_unlisted() && !self.lists_only_addends()
    }

    /// Do its numbers go in just the cells that are no line's total, such as a pyramid's bottom row?
    pub(crate) fn lists_only_addends(&self) -> bool {
        !self.addends.is_empty()
    }

    /// Is there no list that every cell draws on? The rules then reason as if any number would do.
    pub(crate) fn is_unlisted(&self) -> bool {
        self.numbers.is_empty()
    }

    /// The numbers, in rising order. There are none if it [takes any](Self::takes_any_number).
    pub(crate) fn numbers(&self) -> Vec<Number> {
        self.numbers.iter().chain(self.addends.iter()).map(|&units| self.number(units)).collect()
    }

    /// Each cell's clue, in cell order.
    pub fn clues(&self) -> Vec<Option<Number>> {
        self.clues.iter().map(|clue| clue.map(|units| self.number(units))).collect()
    }

    /// The letters that stand for unknowns, each with its cell as an index into the cells.
    pub(crate) fn letters(&self) -> Vec<(char, usize)> {
        self.figure.letters().iter().map(|(&cell, &letter)| (letter, cell)).collect()
    }

    /// What a person would write in each cell.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> = self.clues().into_iter().map(|clue| clue.map_or(Mark::Empty, Mark::Value)).collect();
        for (variable, written) in self.figure.lettering() {
            if let Some(cell) = variable.cell().filter(|&cell| self.clues[cell].is_none()) {
                let letter = written.as_variable().and_then(|variable| variable.letter());
                marks[cell] = letter.map_or(Mark::Expression(written), Mark::Letter);
            }
        }
        marks
    }

    /// The sum, if it is given as a number.
    pub(crate) fn sum(&self) -> Option<Number> {
        self.given_sum().map(|units| self.number(units))
    }

    /// What is asked of the sum.
    pub fn sum_rule(&self) -> Sum {
        self.sum.map(|units| self.number(units))
    }

    /// Whether a number may be used any number of times.
    pub(crate) fn reuse(&self) -> bool {
        self.reuse
    }

    /// Where each cell is drawn, across and down, if the figure has a picture. Only the proportions matter.
    pub(crate) fn positions(&self) -> Option<Vec<(f64, f64)>> {
        Some(self.figure.positions.as_ref()?.iter().map(|at| (at.x, at.y)).collect())
    }

    /// The cells that are drawn as squares or bricks, as indexes into the cells.
    pub(crate) fn boxes(&self) -> Vec<usize> {
        let is_box = |&cell: &usize| matches!(self.figure.look().outline_of(cell), Outline::Square | Outline::Brick);
        (0..self.clues.len()).filter(is_box).collect()
    }

    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        Voice { multiplies: self.times, ..self.language.into() }.say(phrase)
    }

    pub(crate) fn arithmetic(&self) -> Arithmetic {
        Arithmetic { scale: self.scale, language: self.language }
    }

    pub(crate) fn given_sum(&self) -> Option<i64> {
        match self.sum {
            Sum::Given(sum) => Some(sum),
            _ => None,
        }
    }

    pub(crate) fn number(&self, units: i64) -> Number {
        self.scale.number(units)
    }

    /// Are the numbers the default ones: from 1, one for each cell?
    pub(crate) fn has_usual_numbers(&self) -> bool {
        let usual = (1..=self.clues.len() as i64).map(|number| number.checked_mul(self.scale.one()));
        self.numbers.iter().copied().map(Some).eq(usual)
    }

    /// Must every number be placed?
    pub(crate) fn uses_all_numbers(&self) -> bool {
        !self.reuse && self.numbers.len() == self.clues.len()
    }

    /// Must every number be placed, where the list is for just the cells that are no line's total?
    pub(crate) fn uses_all_addends(&self) -> bool {
        !self.reuse && self.addends.len() == self.figure.addend_cells().count()
    }

    /// Is a number whole and high enough, if there is a floor?
    pub(crate) fn is_on_the_floor(&self, number: Number) -> bool {
        self.floor.is_none_or(|floor| number.denominator() == 1 && number.numerator() >= floor)
    }

    /// How many cells may hold this value.
    pub(crate) fn copies_of(&self, value: i64) -> usize {
        if self.is_unlisted() {
            return if self.is_on_the_floor(self.number(value)) { self.clues.len() } else { 0 };
        }
        let copies = self.numbers.partition_point(|&n| n <= value) - self.numbers.partition_point(|&n| n < value);
        if self.reuse { copies * self.clues.len() } else { copies }
    }

    /// How many of the cells that must keep to a list may hold this value.
    pub(crate) fn copies_listed(&self, value: i64) -> usize {
        if self.lists_only_addends() {
            let copies = self.addends.iter().filter(|&&addend| addend == value).count();
            if self.reuse { copies * self.clues.len() } else { copies }
        } else {
            self.copies_of(value)
        }
    }

    pub(crate) fn in_language(&self, language: Language) -> Self {
        Self { language, scale: self.scale.in_language(language), ..self.clone() }
    }

    pub(crate) fn with(&self, clues: Vec<Option<i64>>, sum: Sum<i64>) -> Self {
        Self { clues, sum, ..self.clone() }
    }

    /// Values with the clues marked, so that only symmetries that keep the clues take one filling to another.
    pub(crate) fn filling(&self, values: &[i64]) -> Vec<(bool, i64)> {
        self.clues.iter().map(Option::is_some).zip(values.iter().copied()).collect()
    }

    /// The puzzle on a finer scale, unless that takes it past the limits.
    pub(crate) fn rescaled(&self, scale: Scale) -> Option<Self> {
        Spec::from(self).build_on(scale).ok()
    }

    /// Fails if its sum, a total or a clue would be past the limits on a finer scale.
    pub(crate) fn fits_on(&self, scale: Scale) -> Result<(), Failure> {
        let mut totals = self.totals().into_iter().filter_map(Total::number).chain(self.sum());
        totals.try_for_each(|total| scale.sum_units(total).map(drop))?;
        self.clues().into_iter().flatten().try_for_each(|clue| scale.units(clue).map(drop))
    }

    /// The puzzle, with numbers that print as a textbook's do.
    pub(crate) fn for_print(&self) -> Self {
        Self { scale: self.scale.for_print(), ..self.clone() }
    }

    /// The figure with 0 for all that is given and any numbers, for questions about its lines alone.
    pub(crate) fn of_zeros(&self, given: &[bool], gives_sum: bool) -> Self {
        Self {
            times: false,
            numbers: [].into(),
            addends: [].into(),
            totals: self.totals.iter().map(|&total| total.number().map_or(total, |_| Total::Number(0))).collect(),
            ..self.with(
                given.iter().map(|&is_given| is_given.then_some(0)).collect(),
                if gives_sum { Sum::Given(0) } else { Sum::Any },
            )
        }
    }

    /// A product that is no whole number of units is given as 0, which no line that multiplies can make.
    pub(crate) fn line_makes(&self, line: usize, values: &[i64]) -> i64 {
        let held = self.figure.lines[line].iter().map(|&cell| values[cell]);
        if self.times { self.units_of(&self.product(held)).unwrap_or(0) } else { held.sum() }
    }

    /// What the first line with the shared sum makes, or 0 if there is none.
    pub(crate) fn sum_in(&self, values: &[i64]) -> i64 {
        self.figure.sharing().next().map_or(0, |line| self.line_makes(line, values))
    }

    /// Do these values meet its lines and its list? This vets what is guessed or comes from outside; the exact search needs no vetting.
    pub(crate) fn is_solved_by(&self, values: &[i64]) -> bool {
        let sum = self.given_sum().unwrap_or_else(|| self.sum_in(values));
        let is_right = |line: usize| match self.totals[line] {
            Total::Shared => self.line_makes(line, values) == sum,
            Total::Number(total) => self.line_makes(line, values) == total,
            Total::Cell(cell) => self.line_makes(line, values) == values[cell],
        };
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let mut addends: Vec<i64> = self.figure.addend_cells().map(|cell| values[cell]).collect();
        addends.sort_unstable();
        let is_factor = |&value: &i64| value > 0 || (value < 0 && self.allows_negatives());
        (0..self.totals.len()).all(is_right)
            && (!self.times || (values.iter().all(is_factor) && (sum != 0 || !self.has_shared_sum())))
            && addends.chunk_by(|a, b| a == b).all(|run| run.len() <= self.copies_listed(run[0]))
            && self.clues.iter().zip(values).all(|(clue, value)| clue.is_none_or(|clue| clue == *value))
            && sorted.chunk_by(|a, b| a == b).all(|run| run.len() <= self.copies_of(run[0]))
    }
}

impl FromStr for Puzzle {
    type Err = Failure;

    /// A built-in figure on the numbers from 1, with no clues.
    fn from_str(name: &str) -> Result<Self, Failure> {
        Spec::builtin(name)?.build()
    }
}
