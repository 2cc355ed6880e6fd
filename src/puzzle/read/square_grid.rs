//! A file that holds only a square grid, as a magic square with those clues.

use super::entries::Holds;
use super::grid::Grid;
use super::tokens::{Kind, Source, has};
use super::{as_people_write, decode, file};
use crate::failure::Failure;
use crate::language::{Language, Phrase, phrase};
use crate::puzzle::{Mark, Number, Puzzle, Spec, Sum};

/// What was assumed in reading a grid.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    side: usize,
    /// Its zeros look like empty cells.
    has_odd_zeros: bool,
    /// Whether numbers that were given afterwards hold 0.
    given_numbers_hold_zero: Option<bool>,
}

/// `None` if the text is more like a puzzle file, in which every line that is no comment sets something.
pub(crate) fn read(text: &str, language: Language, is_pasted: bool) -> Result<Option<Spec>, Failure> {
    let source = Source::new(text, language.into())?;
    let values = source.words(&source.tokens).iter().filter(|word| Holds::of(&word.text) != Holds::Text).count();
    let has_row = source.lines().any(|line| {
        let is_comment = source.word(line).text.trim_start().starts_with('#');
        let has_fields = has(line, &[Kind::Comma, Kind::Semicolon, Kind::Tab]) || source.words(line).len() > 2;
        !is_comment && !has(line, &[Kind::Equals, Kind::Ornament]) && has_fields
    });
    let settings = source.tokens.iter().filter(|token| token.kind == Kind::Equals).count();
    if !has_row && values <= 2 * settings {
        return Ok(None);
    }
    let read = |text: &str, style| spec(&Source::new(text, style)?, is_pasted).map_err(|error| error.placed_in(text));
    let (spec, unit) = as_people_write(text, language.into(), &read)?;
    Ok(Some(Spec { unit, ..spec }))
}

fn spec(source: &Source<'_>, is_pasted: bool) -> Result<Spec, Failure> {
    let grid = Grid::new(source, is_pasted);
    let (marks, notes) = grid.square()?;
    let clues: Vec<Option<Number>> = marks.iter().map(Mark::value).collect();
    let side = clues.len().isqrt();
    let is_usual = |value: &Number| value.denominator() == 1 && (1..=clues.len() as i64).contains(&value.numerator());
    let (zeros, others): (Vec<Number>, Vec<Number>) = clues.iter().flatten().partition(|&&value| value == 0.into());
    let are_usual = others.iter().all(is_usual);
    let has_blanks = clues.contains(&None);
    let has_odd_zeros = !has_blanks && (zeros.len() > 1 || (zeros.len() == 1 && are_usual));
    let mut spec = Spec::of_family("square", &[side])?.language(source.style.language);
    if !are_usual {
        spec = spec.with_any_numbers();
    }
    if let Some((sum, note)) = grid.take_sum() {
        (spec.sum, spec.notes.sum) = (Sum::Given(sum), vec![note]);
    }
    spec.title = grid.title();
    spec = spec.with_marks(&marks, source.skipped().into_iter().chain(notes).collect());
    spec.grid = Some(Reading { side, has_odd_zeros, given_numbers_hold_zero: None });
    Ok(spec)
}

/// A file as a `grid`, if its rows have that shape, and whatever stands in the corner between the totals.
pub(crate) fn as_totals_grid(contents: &[u8]) -> Option<(Puzzle, Option<Number>)> {
    let text = decode::file_text(contents).ok().filter(|text| !file::has_keys(text))?;
    let source = Source::new(&text, Language::default().into()).ok()?;
    let rows =
        Grid::new(&source, false).rows().ok().filter(|rows| rows.iter().flatten().all(|entry| !entry.is_slip()))?;
    let mut rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(|entry| entry.holds.value()).collect()).collect();
    let mut totals = rows.pop()?;
    let width = rows.first()?.len();
    let corner = if totals.len() == width { totals.pop()? } else { None };
    if totals.len() + 1 != width || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let mut spec = Spec::of_family("grid", &[rows.len(), totals.len()]).ok()?;
    spec.clues = [rows.concat(), totals].concat();
    Some((spec.build().ok()?, corner))
}

impl Reading {
    pub(crate) fn note_numbers(&mut self, numbers: Option<&[Number]>) {
        self.given_numbers_hold_zero = Some(numbers.is_none_or(|numbers| numbers.contains(&0.into())));
    }

    pub(crate) fn has_empty_zeros(&self) -> bool {
        self.has_odd_zeros && self.given_numbers_hold_zero != Some(true)
    }

    pub(crate) fn note(&self, clues: &[Option<Number>]) -> Phrase {
        phrase!("note-grid", side = self.side, clues = clues.iter().flatten().count(), zeros = self.has_empty_zeros())
    }
}
