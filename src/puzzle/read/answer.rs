//! A value for each cell: as pairs, as rows, or as the assignment prints them.

use super::grid::{self, Filling, Grid};
use super::tokens::{Kind, Source, has};
use super::{Noted, course_output, pairs};
use crate::failure::{ErrorKind, Failure};
use crate::language::{briefly, phrase};
use crate::puzzle::{Figure, Mark, Number};

/// The values in some text, and the sum if one stands above them.
pub(crate) struct Given {
    pub(crate) marks: Vec<Mark>,
    pub(crate) sum: Option<Number>,
}

/// An answer to a puzzle that has these clues.
pub(crate) fn values(figure: &Figure, clues: &[Option<Number>], text: &str) -> Result<Noted<Filling>, Failure> {
    let source = Source::new(text)?;
    match course_output::values(&source, figure.names.len())? {
        Some(values) if values.len() == figure.names.len() => Ok((values, source.skipped().into_iter().collect())),
        Some(values) => Err(grid::miscounted(values.len(), figure)),
        None => {
            let (Given { marks, .. }, mut notes) = by_name_or_by_rows(figure, Some(clues), text)?;
            let is_told = |mark: &&Mark| !matches!(mark, Mark::Letter('x' | 'X')) && matches!(mark, Mark::Letter(_));
            let letters: Vec<String> = marks.iter().filter(is_told).map(|letter| format!("`{letter}`")).collect();
            notes.extend(
                (!letters.is_empty())
                    .then(|| phrase!("note-letters", count = letters.len(), letters = briefly(letters.iter()))),
            );
            Ok((marks.iter().map(Mark::value).collect(), notes))
        }
    }
}

pub(crate) fn clues(figure: &Figure, text: &str) -> Result<Noted<Given>, Failure> {
    let source = Source::new(text)?;
    if !has(&source.tokens, &[Kind::Word, Kind::Equals, Kind::Colon, Kind::Plus]) {
        return Ok((Given { marks: vec![Mark::Empty; figure.names.len()], sum: None }, Vec::new()));
    }
    by_name_or_by_rows(figure, None, text).map_err(|error| {
        // A slip such as `A4` is more likely a pair than a grid.
        let is_like_a_pair = text.trim().starts_with(char::is_alphabetic) && !text.trim().contains('\n');
        match pairs::pairs(&source) {
            Err(not_pairs) if is_like_a_pair && error.kind() == ErrorKind::Syntax => not_pairs,
            _ => error,
        }
    })
}

/// An equals sign or a colon may belong to a title, so rows get their turn where pairs fail.
/// An answer comes with its puzzle's clues, and sets no sum.
fn by_name_or_by_rows(figure: &Figure, clues: Option<&[Option<Number>]>, text: &str) -> Result<Noted<Given>, Failure> {
    let source = Source::new(text)?;
    if !has(&source.tokens, &pairs::SIGNS) {
        return by_rows(figure, clues, text);
    }
    match pairs::filling(&source, figure) {
        Ok((values, notes)) => {
            let marks = values.into_iter().map(|value| value.map_or(Mark::Empty, Mark::Value)).collect();
            Ok((Given { marks, sum: None }, source.skipped().into_iter().chain(notes).collect()))
        }
        Err(not_pairs) => {
            by_rows(figure, clues, text).map_err(|error| if ends_in_a_pair(&source) { not_pairs } else { error })
        }
    }
}

fn by_rows(figure: &Figure, clues: Option<&[Option<Number>]>, text: &str) -> Result<Noted<Given>, Failure> {
    let source = Source::new(text)?;
    let grid = Grid::new(&source, false);
    let (marks, notes) = grid.fit(figure, clues.unwrap_or_default())?;
    let (sum, of_sum) = if clues.is_none() { grid.take_sum().unzip() } else { (None, None) };
    Ok((Given { marks, sum }, source.skipped().into_iter().chain(of_sum).chain(notes).collect()))
}

/// No more than one value follows the last sign.
fn ends_in_a_pair(source: &Source<'_>) -> bool {
    let last = source.tokens.rsplit(|token| pairs::SIGNS.contains(&token.kind)).next().unwrap_or_default();
    source.words(last).len() <= 2
}
