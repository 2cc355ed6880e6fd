//! A puzzle's parts before they are checked against each other.

use std::collections::HashMap;
use std::sync::Arc;

use super::read::square_grid::{self, Reading};
use super::read::{Style, answer, as_people_write, decode, file, linear, list};
use super::words::quoted;
use super::{
    Figure, MAX_ADDENDS, MAX_CELLS_IN_ALGEBRA, MAX_NUMBERS, Number, Place, Puzzle, Scale, Sum, Unit, Variable, figures,
};
use crate::failure::{Failure, failure};
use crate::language::{Language, Phrase, phrase};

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
    pub(super) language: Language,
    /// `None` if any number will do.
    pub(super) numbers: Option<Vec<Number>>,
    /// With no `numbers`, the least whole number, if only whole ones will do.
    pub(super) floor: Option<i64>,
    /// The numbers are for the cells that are no line's total, as somebody said outright.
    pub(super) any_totals: bool,
    /// Nobody gave the numbers, so they are the default ones.
    pub(super) assumes_numbers: bool,
    /// Where a file gave the numbers, since too few of them only shows at the end.
    pub(super) numbers_place: Option<Place>,
    pub(super) reuse: bool,
    pub(super) times: bool,
    /// Whether the signs in a file's lines multiply, if it has any.
    pub(super) signs_multiply: Option<bool>,
    pub(super) sum: Sum<Number>,
    pub(super) clues: Vec<Option<Number>>,
    /// The one letter that stands in every empty cell. It is a blank, but in the stricter of the [`readings`](Self::readings).
    pub(super) blank_letter: Option<char>,
    /// What went with every number of some part.
    pub(super) unit: Option<&'static str>,
    pub(super) notes: Notes,
    /// How a grid file was read, for as long as the clues are its own.
    pub(super) grid: Option<Reading>,
}

/// Which cells a list of numbers is for.
#[derive(PartialEq)]
enum ListFor {
    All,
    /// The cells that are no line's total.
    Addends,
    /// The cells that do not hold these clues, as a worksheet lists them.
    Rest(Vec<Number>),
}

/// What to tell the user about how each part was read. A part that is replaced takes its note with it.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) lines: Vec<Phrase>,
    pub(super) numbers: Vec<Phrase>,
    pub(super) sum: Vec<Phrase>,
    pub(super) clues: Vec<Phrase>,
}

impl Spec {
    pub(super) fn new(figure: Figure) -> Self {
        let cells = figure.names.len();
        Self {
            numbers: default_numbers(&figure, false),
            figure: Arc::new(figure),
            title: None,
            language: Language::default(),
            floor: None,
            blank_letter: None,
            unit: None,
            any_totals: false,
            assumes_numbers: true,
            numbers_place: None,
            reuse: false,
            times: false,
            signs_multiply: None,
            sum: Sum::Any,
            clues: vec![None; cells],
            notes: Notes::default(),
            grid: None,
        }
    }

    /// Starts from a built-in figure, such as `star:6`.
    pub fn builtin(name: &str) -> Result<Self, Failure> {
        Ok(Self::new(figures::parse(name)?))
    }

    /// Starts from a puzzle file, or from one that holds only a square grid of clues.
    pub fn read(contents: impl AsRef<[u8]>) -> Result<Self, Failure> {
        Self::read_in(contents.as_ref(), Language::default())
    }

    /// Reads a file whose numbers are written as they are in some language.
    pub(crate) fn read_in(contents: &[u8], language: Language) -> Result<Self, Failure> {
        let text = decode::file_text(contents)?;
        let grid = if file::has_keys(&text) { None } else { square_grid::read(&text, language, false)? };
        grid.map_or_else(|| file::read(&text, language), Ok)
    }

    /// Starts from fields that were copied from a spreadsheet or typed, if they make a square.
    pub(crate) fn pasted(text: &str, language: Language) -> Result<Option<Self>, Failure> {
        square_grid::read(&decode::file_text(text.as_bytes())?, language, true)
    }

    /// Sets the title.
    pub(crate) fn title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Sets the language of everything that is said about it.
    pub(crate) fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets the numbers, from lists and ranges such as `1..5,8..13`; or to `any`, or to all from `1..` up.
    pub fn numbers(self, text: &str) -> Result<Self, Failure> {
        let style = self.language.into();
        self.numbers_in(text, style)
    }

    pub(super) fn numbers_in(self, text: &str, style: Style) -> Result<Self, Failure> {
        let floor = list::floor(text);
        if floor.is_some() || text.trim().eq_ignore_ascii_case("any") {
            return Ok(Self { floor, ..self.with_any_numbers() });
        }
        list::refuse_two_readings(text, self.clues.len())?;
        let ((numbers, notes), unit) = as_people_write(text, style, &|text, _| list::numbers(text, style))?;
        let mut spec = self.with_numbers(numbers);
        (spec.notes.numbers, spec.unit) = (notes, unit.or(spec.unit));
        Ok(spec)
    }

    pub(super) fn replacing_numbers(mut self, numbers: Option<Vec<Number>>) -> Self {
        self.notes.numbers.clear();
        if let Some(grid) = &mut self.grid {
            grid.note_numbers(numbers.as_deref());
        }
        Self { numbers, floor: None, assumes_numbers: false, numbers_place: None, ..self }
    }

    /// Sets whether a number may be used any number of times.
    #[must_use]
    pub fn reuse(self, reuse: bool) -> Self {
        Self { reuse, ..self }
    }

    /// Sets whether every line multiplies. The sum is then their product, and the numbers are any unless they are set.
    #[must_use]
    pub fn times(self, times: bool) -> Self {
        Self { times, ..self }.with_default_numbers()
    }

    /// The default numbers follow the figure and the arithmetic.
    pub(super) fn with_default_numbers(mut self) -> Self {
        if self.assumes_numbers {
            self.numbers = default_numbers(&self.figure, self.times);
        }
        self
    }

    /// Sets whether the numbers are for just the cells that are no line's total. The totals are then whatever results.
    pub(crate) fn any_totals(self, any_totals: bool) -> Self {
        Self { any_totals, ..self }
    }

    /// Sets the sum: a number, an expression, `any`, `min` or `max`.
    pub fn sum(self, text: &str) -> Result<Self, Failure> {
        let style = self.language.into();
        self.sum_in(text, style)
    }

    pub(super) fn sum_in(mut self, text: &str, style: Style) -> Result<Self, Failure> {
        let mut written = self.figure.lettering();
        written.remove(&Variable::Sum);
        match (as_people_write(text, style, &list::sum), linear::in_letters(text)) {
            (_, Ok(sum)) if sum.as_number().is_none() && text.parse::<Number>().is_err() => {
                written.insert(Variable::Sum, sum);
                self.sum = Sum::Any;
            }
            (Ok((sum, unit)), _) => (self.sum, self.unit) = (sum, unit.or(self.unit)),
            (Err(error), _) => return Err(error),
        }
        self.notes.sum.clear();
        Ok(self.with_lettering(&written))
    }

    /// Sets the clues, from pairs such as `A=4,K=11` or from a grid such as `8 _ _ / _ 5 _ / _ _ 2`. A letter is an
    /// unknown, and a cell may hold an expression such as `2x + 3`.
    pub fn clues(self, text: &str) -> Result<Self, Failure> {
        let style = self.language.into();
        self.clues_in(text, style)
    }

    pub(super) fn clues_in(mut self, text: &str, style: Style) -> Result<Self, Failure> {
        let figure = self.figure.without_letters();
        let ((given, notes), unit) = as_people_write(text, style, &|text, style| answer::clues(&figure, text, style))?;
        if let Some(sum) = given.sum {
            if ![Sum::Any, Sum::Given(sum)].contains(&self.sum) {
                return Err(failure!(Invalid, "sum-twice", sum));
            }
            self.sum = Sum::Given(sum);
        }
        self.unit = unit.or(self.unit);
        Ok(self.with_marks(&given.marks, notes))
    }

    pub(super) fn add_clue(&mut self, cell: usize, value: Number) -> Result<(), Failure> {
        match self.clues[cell].replace(value) {
            Some(earlier) if earlier != value => Err(failure!(
                Invalid,
                "cell-two-clues",
                name = quoted(&self.figure.names[cell]),
                one = earlier,
                other = value
            )),
            _ => Ok(()),
        }
    }

    /// The clues, without the zeros that stand for a grid's empty cells.
    pub(super) fn real_clues(&self) -> Vec<Option<Number>> {
        let drops_zeros = self.grid.as_ref().is_some_and(Reading::has_empty_zeros);
        self.clues.iter().map(|clue| clue.filter(|&clue| !(drops_zeros && clue == 0.into()))).collect()
    }

    /// Which cells the numbers are for. Where too few are listed, the clues tell, and never whether there is a solution.
    fn list_is_for(&self, clues: &[Option<Number>]) -> ListFor {
        let Some(numbers) = &self.numbers else { return ListFor::All };
        let addends: Vec<usize> = self.figure.addend_cells().collect();
        if self.any_totals && addends.len() < clues.len() {
            return ListFor::Addends;
        } else if self.reuse || !(1..clues.len()).contains(&numbers.len()) {
            return ListFor::All;
        }
        let empty = clues.iter().filter(|clue| clue.is_none()).count();
        let given_addends: Vec<Number> = addends.iter().filter_map(|&cell| clues[cell]).collect();
        let fits_addends = addends.len() == numbers.len() && self.figure.totals_upwards().is_some();
        let holds_given_addends = unlisted(&given_addends, numbers).is_empty();
        let given: Vec<Number> = clues.iter().flatten().copied().collect();
        let lacking = unlisted(&given, numbers);
        // Where just the addends are empty, the two readings agree.
        if fits_addends && holds_given_addends && !(given_addends.is_empty() && numbers.len() == empty) {
            ListFor::Addends
        } else if numbers.len() == empty {
            ListFor::Rest(given)
        } else if numbers.len() + lacking.len() == clues.len() {
            // Some of the cells that the list was for have been filled since.
            ListFor::Rest(lacking)
        } else if fits_addends {
            ListFor::Addends
        } else {
            ListFor::All
        }
    }

    /// Sentences about how the parts were read, where their writer may have meant something else.
    #[cfg(test)]
    pub(crate) fn notes(&self) -> Vec<String> {
        self.remarks().iter().map(|note| note.text(self.language)).collect()
    }

    /// Are the numbers the default ones, which neither a file nor a setter gave?
    pub(crate) fn assumes_numbers(&self) -> bool {
        self.assumes_numbers
    }

    pub(crate) fn remarks(&self) -> Vec<Phrase> {
        let (Notes { lines, numbers, sum, clues }, real) = (self.notes.clone(), self.real_clues());
        let mut notes: Vec<Phrase> = self.grid.iter().map(|grid| grid.note(&real)).collect();
        notes.extend([lines, numbers, sum, clues].concat());
        notes.extend(self.note_on_letters());
        match self.list_is_for(&real) {
            ListFor::Rest(_) => notes.push(phrase!("note-clues-added")),
            ListFor::Addends if !self.any_totals => notes.push(phrase!("note-addends")),
            ListFor::All if self.any_totals => notes.push(phrase!("note-any-totals")),
            ListFor::All | ListFor::Addends => {}
        }
        if self.reuse && self.numbers.is_none() && self.floor.is_none() {
            notes.push(phrase!("note-reuse"));
        }
        notes
    }

    /// Checks that there are enough numbers, and that all are within the limits.
    pub fn build(self) -> Result<Puzzle, Failure> {
        self.build_on(Scale::WHOLE)
    }

    /// Builds the puzzle on a scale at least as fine as this.
    pub(crate) fn build_on(self, scale: Scale) -> Result<Puzzle, Failure> {
        let has_sum = self.sum != Sum::Any || self.figure.expression(Variable::Sum).is_some();
        if self.figure.lines.is_empty() && self.figure.equations.is_empty() {
            return Err(failure!(Invalid, "figure-no-lines"));
        } else if has_sum && self.figure.sharing().next().is_none() {
            return Err(failure!(Invalid, "sum-unshared"));
        } else if self.signs_multiply == Some(!self.times) {
            return Err(failure!(Invalid, "product-mixed"));
        }
        let at_numbers = |error: Failure| error.at(self.numbers_place.clone());
        let clues = self.real_clues();
        let list_is_for = self.list_is_for(&clues);
        let numbers = self.enough_numbers(&list_is_for).map_err(at_numbers)?;
        self.check_equations(&list_is_for)?;
        let given_sum = if let Sum::Given(sum) = self.sum { Some(sum) } else { None };
        let own_totals = self.figure.totals.iter().filter_map(|total| total.number());
        let scale = scale.covering(numbers.iter().copied()).map_err(at_numbers)?;
        let shared = self.figure.sharing().map(|line| self.figure.lines[line].len() as u32).max();
        let factors = if list_is_for == ListFor::Addends { self.figure.most_factors() } else { shared.unwrap_or(1) };
        let scale = if self.times { scale.for_products(&numbers, factors).map_err(at_numbers)? } else { scale };
        let scale = scale.covering(clues.iter().flatten().copied().chain(given_sum).chain(own_totals))?;
        let numbers: Result<Vec<i64>, _> = numbers.into_iter().map(|number| scale.units(number)).collect();
        let mut numbers = numbers.map_err(at_numbers)?;
        numbers.sort_unstable();
        if self.reuse {
            numbers.dedup();
        }
        let reuse = self.reuse && !numbers.is_empty();
        let mut addends = Vec::new();
        if list_is_for == ListFor::Addends {
            addends = std::mem::take(&mut numbers);
            check_addends(&self.figure, &addends, scale).map_err(at_numbers)?;
        }
        let sum_units = given_sum.map(|sum| scale.sum_units(sum)).transpose()?;
        let totals = self.figure.totals.iter().map(|total| total.try_map(|total| scale.sum_units(total)));
        let has_decimals = scale.one() > 1 && !scale.notation.fractions;
        let unit =
            self.unit.filter(|_| !self.times).map(|unit| Unit::new(unit, self.language, has_decimals)).transpose()?;
        let scale = unit.map_or(scale, |unit| scale.with_unit(unit));
        let puzzle = Puzzle {
            floor: self.floor,
            times: self.times,
            totals: totals.collect::<Result<_, _>>()?,
            clues: clues.iter().map(|clue| clue.map(|clue| scale.units(clue)).transpose()).collect::<Result<_, _>>()?,
            sum: self.sum.map(|_| sum_units.unwrap_or_default()),
            reuse,
            numbers: numbers.into(),
            addends: addends.into(),
            figure: self.figure,
            title: self.title,
            language: self.language,
            scale: scale.in_language(self.language),
        };
        if puzzle.times {
            puzzle.check_products(factors)?;
        }
        Ok(puzzle)
    }

    fn check_equations(&self, list_is_for: &ListFor) -> Result<(), Failure> {
        let is_for_all = self.numbers.is_some() && *list_is_for != ListFor::Addends;
        if self.times && self.floor.is_some_and(|floor| floor < 1) {
            Err(failure!(Invalid, "product-zero"))
        } else if !self.figure.has_equations() {
            Ok(())
        } else if self.times {
            Err(failure!(Invalid, "product-expression"))
        } else if self.clues.len() > if is_for_all { MAX_ADDENDS } else { MAX_CELLS_IN_ALGEBRA } {
            Err(failure!(Limit, "limit-equations", listed = MAX_ADDENDS, most = MAX_CELLS_IN_ALGEBRA))
        } else {
            Ok(())
        }
    }

    fn enough_numbers(&self, list_is_for: &ListFor) -> Result<Vec<Number>, Failure> {
        let Some(mut numbers) = self.numbers.clone() else { return Ok(Vec::new()) };
        let mut count = self.clues.len();
        match list_is_for {
            ListFor::All => {}
            ListFor::Addends => count = self.figure.addend_cells().count(),
            ListFor::Rest(clues) => numbers.extend(clues),
        }
        if self.assumes_numbers {
            numbers.truncate(count);
        }
        if numbers.len() > MAX_NUMBERS {
            return Err(failure!(Limit, "limit-numbers"));
        } else if numbers.is_empty() || (numbers.len() < count && !self.reuse) {
            return Err(failure!(Invalid, "numbers-too-few", numbers = numbers.len(), count));
        }
        Ok(numbers)
    }
}

fn default_numbers(figure: &Figure, times: bool) -> Option<Vec<Number>> {
    (!times && !figure.takes_any_by_default()).then(|| (1..=figure.names.len() as i64).map(Number::from).collect())
}

/// The values that a list lacks, where each of its numbers serves once.
fn unlisted(values: &[Number], list: &[Number]) -> Vec<Number> {
    let mut left: HashMap<Number, usize> = HashMap::new();
    list.iter().for_each(|&number| *left.entry(number).or_default() += 1);
    let mut take = |value: &Number| left.get_mut(value).filter(|copies| **copies > 0).map(|copies| *copies -= 1);
    values.iter().copied().filter(|value| take(value).is_none()).collect()
}

/// Fails unless every total follows from the addends, and stays within the limits.
fn check_addends(figure: &Figure, addends: &[i64], scale: Scale) -> Result<(), Failure> {
    let Some(upwards) = figure.totals_upwards() else { return Err(failure!(Invalid, "totals-in-a-ring")) };
    if figure.addend_cells().count() > MAX_ADDENDS {
        return Err(failure!(Limit, "limit-addends", most = MAX_ADDENDS));
    }
    let largest = addends.iter().map(|addend| addend.abs()).max().unwrap_or(0);
    let mut sizes = vec![largest; figure.names.len()];
    figure.add_upwards(&upwards, &mut sizes);
    sizes.into_iter().try_for_each(|size| scale.units(scale.number(size)).map(drop))
}

impl From<&Puzzle> for Spec {
    /// Starts from a puzzle, to make another like it.
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            figure: puzzle.figure.clone(),
            title: puzzle.title.clone(),
            language: puzzle.language,
            numbers: (!puzzle.takes_any_number()).then(|| puzzle.numbers()),
            floor: puzzle.floor,
            blank_letter: None,
            unit: None,
            any_totals: puzzle.lists_only_addends(),
            assumes_numbers: false,
            numbers_place: None,
            reuse: puzzle.reuse,
            times: puzzle.times,
            signs_multiply: None,
            sum: puzzle.sum_rule(),
            clues: puzzle.clues(),
            notes: Notes::default(),
            grid: None,
        }
    }
}
