//! A puzzle's parts before they are checked against each other.

use std::sync::Arc;

use super::error::mistake;
use super::read::fields::thousands_note;
use super::read::{decode, file, list, pairs};
use super::words::{counted, quoted};
use super::{Figure, InputError, MAX_NUMBERS, Number, Place, Puzzle, Scale, Sum, figures};

/// A puzzle being put together. Each setter takes the text of the flag with its name, and replaces what was there.
/// Its twin that starts `with_` takes values.
///
/// ```
/// use number_wheel::puzzle::Spec;
///
/// let puzzle = Spec::builtin("wheel:7")?.numbers("-3..3")?.sum("0")?.clues("A=2")?.build()?;
/// assert_eq!(puzzle.cells().len(), 7);
/// # Ok::<(), number_wheel::puzzle::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec {
    pub(super) figure: Arc<Figure>,
    pub(super) title: Option<String>,
    pub(super) numbers: Vec<Number>,
    /// Where a file gave the numbers, since too few of them only shows at the end.
    pub(super) numbers_place: Option<Place>,
    pub(super) reuse: bool,
    pub(super) sum: Sum<Number>,
    pub(super) clues: Vec<Option<Number>>,
    pub(super) notes: Notes,
}

/// What to tell the user about how each part was read. A part that is replaced takes its note with it.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) numbers: Option<String>,
    pub(super) sum: Option<String>,
    pub(super) clues: Option<String>,
}

impl Spec {
    pub(super) fn new(figure: Figure) -> Self {
        let cells = figure.names.len();
        Self {
            figure: Arc::new(figure),
            title: None,
            numbers: (1..=cells as i64).map(Number::from).collect(),
            numbers_place: None,
            reuse: false,
            sum: Sum::Any,
            clues: vec![None; cells],
            notes: Notes::default(),
        }
    }

    /// Starts from a built-in figure, such as `star:6`.
    pub fn builtin(name: &str) -> Result<Self, InputError> {
        Ok(Self::new(figures::parse(name)?))
    }

    /// Starts from the contents of a puzzle file, in UTF-8, UTF-16 or Windows-1252.
    pub fn from_toml(contents: impl AsRef<[u8]>) -> Result<Self, InputError> {
        file::read(&decode::decode(contents.as_ref())?)
    }

    /// Sets the title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Sets the numbers, from lists and ranges such as `1..5,8..13`.
    pub fn numbers(mut self, text: &str) -> Result<Self, InputError> {
        self.notes.numbers = thousands_note(text);
        Ok(Self { numbers: list::numbers(text)?, numbers_place: None, ..self })
    }

    /// Sets whether a number may be used any number of times.
    #[must_use]
    pub fn reuse(self, reuse: bool) -> Self {
        Self { reuse, ..self }
    }

    /// Sets the sum: a number, `any`, `min` or `max`.
    pub fn sum(mut self, text: &str) -> Result<Self, InputError> {
        self.notes.sum = thousands_note(text);
        Ok(Self { sum: list::sum(text)?, ..self })
    }

    /// Sets the clues, from pairs such as `A=4,K=11`.
    pub fn clues(mut self, text: &str) -> Result<Self, InputError> {
        self.notes.clues = thousands_note(text);
        self.clues.fill(None);
        for (name, value) in pairs::pairs(text)? {
            self.add_clue(&name, value.parse()?)?;
        }
        Ok(self)
    }

    pub(super) fn add_clue(&mut self, name: &str, value: Number) -> Result<(), InputError> {
        match self.clues[self.figure.cell(name)?].replace(value) {
            Some(earlier) if earlier != value => {
                Err(mistake!(Invalid, "cell {} has two clues, {earlier} and {value}", quoted(name)).about(name))
            }
            _ => Ok(()),
        }
    }

    /// Sentences about text that was read in a way that its writer may not have meant.
    pub fn notes(&self) -> Vec<String> {
        let Notes { numbers, sum, clues } = self.notes.clone();
        [numbers, sum, clues].into_iter().flatten().collect()
    }

    /// Checks that there are enough numbers, and that all are within the limits.
    pub fn build(self) -> Result<Puzzle, InputError> {
        let at_numbers = |error: InputError| error.at(self.numbers_place.clone());
        let (have, cells) = (self.numbers.len(), self.clues.len());
        if have == 0 || (have < cells && !self.reuse) {
            let (have, cells) = (counted(have, "number"), counted(cells, "cell"));
            let fix = if self.numbers.is_empty() { "list some, as in 1..9" } else { "add more, or allow reuse" };
            return Err(at_numbers(mistake!(Invalid, "too few numbers: {have} for {cells}; {fix}")));
        }
        if have > MAX_NUMBERS {
            return Err(mistake!(Limit, "the puzzle is past the limit of 100,000 numbers"));
        }
        let given_sum = if let Sum::Given(sum) = self.sum { Some(sum) } else { None };
        let scale = Scale::WHOLE.covering(self.numbers.iter().copied()).map_err(at_numbers)?;
        let scale = scale.covering(self.clues.iter().flatten().copied().chain(given_sum))?;
        let numbers: Result<Vec<i64>, _> = self.numbers.iter().map(|&number| scale.units(number)).collect();
        let mut numbers = numbers.map_err(at_numbers)?;
        numbers.sort_unstable();
        if self.reuse {
            numbers.dedup();
        }
        let sum_units = given_sum.map(|sum| scale.sum_units(sum)).transpose()?;
        let sum = self.sum.map(|_| sum_units.unwrap_or_default());
        let clues =
            self.clues.iter().map(|clue| clue.map(|clue| scale.units(clue)).transpose()).collect::<Result<_, _>>()?;
        Ok(Puzzle {
            figure: self.figure,
            title: self.title,
            scale,
            numbers: numbers.into(),
            reuse: self.reuse,
            sum,
            clues,
        })
    }
}

impl From<&Puzzle> for Spec {
    /// Starts from a puzzle, to make another like it.
    fn from(puzzle: &Puzzle) -> Self {
        let (numbers, sum, clues) = (puzzle.numbers(), puzzle.sum.map(|units| puzzle.number(units)), puzzle.clues());
        Self {
            figure: puzzle.figure.clone(),
            title: puzzle.title.clone(),
            numbers,
            numbers_place: None,
            reuse: puzzle.reuse,
            sum,
            clues,
            notes: Notes::default(),
        }
    }
}
