//! A value for each cell: as pairs, as rows, or as the assignment prints them.

use super::entries::Holds;
use super::grid::{self, Grid};
use super::tokens::{Kind, Source, has};
use super::{Noted, Style, course_output, pairs};
use crate::failure::{ErrorKind, Failure};
use crate::puzzle::{Figure, Mark, Number, Variable};

/// The values in some text.
pub(crate) struct Given {
    pub(crate) marks: Vec<Mark>,
    /// The sum, if one stands above them.
    pub(crate) sum: Option<Number>,
    /// The letters that an answer gives numbers for.
    pub(crate) letters: Vec<(Variable, Number)>,
}

impl Given {
    pub(super) fn of(marks: Vec<Mark>) -> Self {
        Self { marks, sum: None, letters: Vec::new() }
    }
}

/// An answer to a puzzle that has these clues.
pub(crate) fn values(
    figure: &Figure,
    clues: &[Option<Number>],
    text: &str,
    style: Style,
) -> Result<Noted<Given>, Failure> {
    let source = Source::new(text, style)?;
    match course_output::values(&source, figure.names.len())? {
        Some(values) if values.len() == figure.names.len() => {
            Ok((Given::of(values.into_iter().map(Mark::Value).collect()), source.skipped().into_iter().collect()))
        }
        Some(values) => Err(grid::miscounted(values.len(), figure)),
        None => by_name_or_by_rows(figure, Some(clues), &source),
    }
}

pub(crate) fn clues(figure: &Figure, text: &str, style: Style) -> Result<Noted<Given>, Failure> {
    let source = Source::new(text, style)?;
    if !has(&source.tokens, &[Kind::Word, Kind::Equals, Kind::Colon, Kind::Plus]) {
        return Ok((Given::of(vec![Mark::Empty; figure.names.len()]), Vec::new()));
    }
    by_name_or_by_rows(figure, None, &source).map_err(|error| {
        // A slip such as `A4` is more likely a pair than a grid.
        let is_like_a_pair =
            |word: &str| word.split_once(char::is_numeric).is_some_and(|(name, _)| figure.find(name).is_some());
        let first = source.words(&source.tokens).into_iter().find(|word| Holds::of(&word.text) == Holds::Text);
        match pairs::pairs(&source) {
            Err(not_pairs)
                if error.kind() == ErrorKind::Syntax && first.is_some_and(|word| is_like_a_pair(&word.text)) =>
            {
                not_pairs
            }
            _ => error,
        }
    })
}

/// An equals sign or a colon may belong to a title, so rows get their turn where pairs fail.
/// An answer comes with its puzzle's clues, and sets no sum.
fn by_name_or_by_rows(
    figure: &Figure,
    clues: Option<&[Option<Number>]>,
    source: &Source<'_>,
) -> Result<Noted<Given>, Failure> {
    let not_pairs = match has(&source.tokens, &pairs::SIGNS).then(|| pairs::given(source, figure)) {
        Some(Ok(given)) => return Ok((given, source.skipped().into_iter().collect())),
        failed => failed.and_then(Result::err).filter(|_| ends_in_a_pair(source)),
    };
    let source = Source::new(source.text, source.style)?;
    let grid = Grid::new(&source, false);
    let (marks, notes) = grid.fit(figure, clues.unwrap_or_default()).map_err(|error| not_pairs.unwrap_or(error))?;
    let (sum, of_sum) = if clues.is_none() { grid.take_sum().unzip() } else { (None, None) };
    Ok((Given { sum, ..Given::of(marks) }, source.skipped().into_iter().chain(of_sum).chain(notes).collect()))
}

/// One word stands before the first sign, on its line, and no more than one value follows the last.
fn ends_in_a_pair(source: &Source<'_>) -> bool {
    let mut parts = source.tokens.split(|token| pairs::SIGNS.contains(&token.kind));
    let name = parts.next().and_then(|first| first.rsplit(|token| token.kind == Kind::NewLine).next());
    source.words(name.unwrap_or_default()).len() < 3 && source.words(parts.next_back().unwrap_or_default()).len() <= 3
}
