//! A file that holds only a square grid, as a magic square with those clues.

use super::fields::thousands_note;
use super::grid::Grid;
use super::title;
use crate::puzzle::{InputError, Number, Place, Spec, counted};

/// What was assumed in reading a grid.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    side: usize,
    /// Its zeros look like empty cells.
    has_odd_zeros: bool,
    /// Whether numbers that were given afterwards hold 0.
    given_numbers_hold_zero: Option<bool>,
}

/// `None` if the text is nothing like a grid.
pub(crate) fn read(text: &str) -> Option<Result<Spec, InputError>> {
    let values = title::words(text).filter(|word| super::grid::value(word).is_ok());
    let locate = |error: InputError| error.clone().at(error.word.and_then(|word| Place::of_word(&word, text)));
    (values.count() > usize::from(text.contains('='))).then(|| spec(text).map_err(locate))
}

fn spec(text: &str) -> Result<Spec, InputError> {
    let grid = Grid::read(text)?;
    let (side, clues) = grid.as_square()?;
    let is_usual = |value: &Number| value.denominator() == 1 && (1..=clues.len() as i64).contains(&value.numerator());
    let (zeros, others): (Vec<Number>, Vec<Number>) = clues.iter().flatten().partition(|&&value| value == 0.into());
    let are_usual = others.iter().all(is_usual);
    let has_odd_zeros = zeros.len() > 1 || (zeros.len() == 1 && are_usual);
    let mut spec = Spec::of_family("square", &[side])?;
    if !are_usual {
        spec = spec.with_any_numbers();
    }
    (spec.title, spec.clues, spec.notes.clues) = (grid.title, clues, thousands_note(text));
    spec.grid = Some(Reading { side, has_odd_zeros, given_numbers_hold_zero: None });
    Ok(spec)
}

impl Reading {
    pub(crate) fn note_numbers(&mut self, numbers: Option<&[Number]>) {
        self.given_numbers_hold_zero = Some(numbers.is_none_or(|numbers| numbers.contains(&0.into())));
    }

    pub(crate) fn has_empty_zeros(&self) -> bool {
        self.has_odd_zeros && self.given_numbers_hold_zero != Some(true)
    }

    pub(crate) fn sentence(&self, clues: &[Option<Number>], takes_any: bool) -> String {
        let usual = format!("1 to {}", clues.len());
        let numbers = match (self.given_numbers_hold_zero, takes_any) {
            (Some(_), _) => String::new(),
            (None, true) => format!(", and any numbers, since a clue is not among {usual}"),
            (None, false) => format!(", and the numbers {usual}"),
        };
        let zeros = if self.has_empty_zeros() { "; 0 was taken as an empty cell" } else { "" };
        format!(
            "the grid was read as square:{} with {}{numbers}{zeros}",
            self.side,
            counted(clues.iter().flatten().count(), "clue")
        )
    }
}
