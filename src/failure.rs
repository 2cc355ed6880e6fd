//! Why some input is not a puzzle or an answer.

use std::ops::Range;

use crate::encoding::printable;
use crate::language::{Language, Phrase, Voice, phrase};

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
    pub(crate) fn of(span: Range<usize>, source: &str) -> Self {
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
#[error("{}", printable(&self.voice.say(&self.with_place())))]
pub struct InputError {
    kind: ErrorKind,
    phrase: Box<Phrase>,
    message: String,
    voice: Voice,
    place: Option<Box<Place>>,
    /// The bytes at fault in the text that is being read, until they become a place.
    pub(crate) span: Option<Range<usize>>,
}

impl InputError {
    pub(crate) fn new(kind: ErrorKind, phrase: Phrase) -> Self {
        Self {
            kind,
            message: printable(&phrase.to_string()),
            phrase: phrase.into(),
            voice: Language::default().into(),
            place: None,
            span: None,
        }
    }

    pub(crate) fn reworded(self, reword: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { place: self.place, span: self.span, ..Self::new(self.kind, reword(*self.phrase)) }.in_voice(self.voice)
    }

    /// The same mistake, told in this language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        let voice = Voice { language, ..self.voice };
        self.in_voice(voice)
    }

    pub(crate) fn in_voice(self, voice: Voice) -> Self {
        Self { message: printable(&voice.say(&self.phrase)), voice, ..self }
    }

    pub(crate) fn about(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(crate) fn or_about(self, span: Range<usize>) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    /// The same, where its text starts this far into a longer one.
    pub(crate) fn moved_by(self, offset: usize) -> Self {
        Self { span: self.span.map(|span| span.start + offset..span.end + offset), ..self }
    }

    pub(crate) fn placed_in(mut self, text: &str) -> Self {
        let place = self.span.take().map(|span| Place::of(span, text));
        self.at(place)
    }

    pub(crate) fn at(self, place: Option<Place>) -> Self {
        Self { place: self.place.or(place.map(Box::new)), ..self }
    }

    fn with_place(&self) -> Phrase {
        let message = Phrase::clone(&self.phrase);
        match &self.place {
            Some(place) => phrase!("at-place", line = place.line, column = place.column, message),
            None => message,
        }
    }

    /// It as a message about the flag, field or file that is so named.
    pub(crate) fn within(&self, input: &str) -> String {
        self.voice.say(&phrase!("in-input", input, message = self.with_place()))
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

/// Builds an [`InputError`] from a kind and what `phrase!` takes.
macro_rules! mistake {
    ($kind:ident, $($message:tt)+) => {
        $crate::puzzle::InputError::new($crate::puzzle::ErrorKind::$kind, $crate::language::phrase!($($message)+))
    };
}
pub(crate) use mistake;
