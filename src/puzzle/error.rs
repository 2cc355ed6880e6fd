//! Why some input is not a puzzle or an answer.

use std::ops::Range;

use super::printable;

/// The kind of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text cannot be read.
    Syntax,
    /// The text can be read in two ways, which the message names.
    Ambiguous,
    /// No key, figure or cell has that name.
    UnknownName,
    /// The text can be read, but what it says is not allowed.
    Invalid,
    /// The input is past a limit, which the message names.
    Limit,
}

/// Where in a file a mistake is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character within that line, from 1.
    pub column: usize,
    /// How many characters of that line are at fault.
    pub length: usize,
    /// The text of that line.
    pub text: String,
}

impl Place {
    /// The first place where a word stands by itself, and not inside a longer one.
    pub(super) fn of_word(word: &str, source: &str) -> Option<Self> {
        let stands_alone = |&(at, _): &(usize, &str)| {
            !source[..at].ends_with(char::is_alphanumeric)
                && !source[at + word.len()..].starts_with(char::is_alphanumeric)
        };
        source.match_indices(word).find(stands_alone).map(|(at, _)| Self::of(at..at + word.len(), source))
    }

    pub(super) fn of(span: Range<usize>, source: &str) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |newline| start + newline);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: source[line_start..start].chars().count() + 1,
            length: source[start..end].chars().count(),
            text: printable(&source[line_start..line_end]),
        }
    }
}

/// A mistake in a puzzle or an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", place.as_ref().map(|at| format!("line {}, column {}: ", at.line, at.column)).unwrap_or_default())]
pub struct InputError {
    kind: ErrorKind,
    message: String,
    place: Option<Box<Place>>,
    /// The word at fault, by which a file finds the column inside a string.
    pub(super) word: Option<String>,
}

impl InputError {
    pub(crate) fn new(kind: ErrorKind, message: impl AsRef<str>) -> Self {
        Self { kind, message: printable(message.as_ref()), place: None, word: None }
    }

    pub(super) fn about(self, word: &str) -> Self {
        Self { word: Some(word.to_owned()), ..self }
    }

    pub(super) fn at(self, place: Option<Place>) -> Self {
        Self { place: self.place.or(place.map(Box::new)), ..self }
    }

    /// The kind of mistake.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it is, if it is in a file.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

/// Builds an [`InputError`] from a kind and a format string.
macro_rules! mistake {
    ($kind:ident, $($message:tt)+) => {
        $crate::puzzle::InputError::new($crate::puzzle::ErrorKind::$kind, format!($($message)+))
    };
}
pub(super) use mistake;
