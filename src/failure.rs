//! The library's one error: its kind, its reason, its place and any advice. It gets its words only when it is shown.

use std::fmt;
use std::ops::Range;

use crate::encoding::printable;
use crate::language::{Language, Phrase, Voice, phrase};

/// Why there is no result. It prints as a message for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Failure {
    pub(crate) kind: ErrorKind,
    reason: Box<Phrase>,
    /// The flag, field or file that it is about, where that needs saying.
    pub(crate) input: Option<String>,
    place: Option<Box<Place>>,
    /// The bytes at fault in the text that is being read, until they become a place.
    pub(crate) span: Option<Range<usize>>,
    /// What to try instead or, for a mistake, how the text was read until then. It is said before the reason.
    advice: Vec<Phrase>,
    voice: Voice,
}

/// The kind of a [`Failure`].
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
    /// What is asked cannot be done.
    Refused,
    /// It is proved that the puzzle has no solution.
    NoSolution,
    /// It is proved that the figure has no puzzle of that level.
    NoSuchLevel,
    /// No puzzle was found, though there may be some.
    NoneFound,
    /// Some puzzles were made. It is proved that there are no more, unless something stopped the work.
    TooFew(Option<Stopped>),
    /// The work was stopped before it knew.
    Undecided(Stopped),
}

/// Why work ended undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit came first.
    TimeLimit,
    /// The cancel flag was set.
    Cancelled,
    /// Work that bounds its own effort reached that bound.
    Effort,
    /// With any numbers allowed there are infinitely many solutions, so they cannot be counted or listed.
    Infinite,
    /// With any numbers allowed there is a solution, but it cannot be held exactly.
    PastLimit,
    /// The whole numbers have no upper end, and no bound on the cells was found.
    Unbounded,
}

impl Stopped {
    pub(crate) fn phrase(&self) -> Phrase {
        phrase!(match self {
            Self::TimeLimit => "stopped-time",
            Self::Cancelled => "stopped-cancelled",
            Self::Effort => "stopped-effort",
            Self::Infinite => "stopped-infinite",
            Self::PastLimit => "stopped-size",
            Self::Unbounded => "stopped-unbounded",
        })
    }
}

/// Where in a file a mistake is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character within that line, from 1.
    pub column: usize,
    /// How many characters of that line are at fault.
    pub(crate) length: usize,
    /// The text of that line.
    pub(crate) text: String,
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

impl Failure {
    pub(crate) fn new(kind: ErrorKind, reason: Phrase) -> Self {
        let voice = Language::default().into();
        Self { kind, reason: reason.into(), input: None, place: None, span: None, advice: Vec::new(), voice }
    }

    /// A refusal in words that have no translation, as those of marking and shards do not.
    pub(crate) fn refused(message: impl ToString) -> Self {
        failure!(Refused, "as-it-is", message = message.to_string())
    }

    pub(crate) fn reworded(self, reword: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { reason: reword(*self.reason).into(), ..self }
    }

    pub(crate) fn in_voice(self, voice: Voice) -> Self {
        Self { voice, ..self }
    }

    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { voice: Voice { language, ..self.voice }, ..self }
    }

    pub(crate) fn in_input(self, input: Option<String>) -> Self {
        Self { input, ..self }
    }

    /// A mistake in the flag, or the form's control, for a field.
    pub(crate) fn in_field(self, field: &str, voice: Voice) -> Self {
        let name = if voice.has_flags() { format!("--{field}") } else { voice.say(&phrase!("field", field)) };
        self.in_input(Some(name)).in_voice(voice)
    }

    pub(crate) fn advised(self, advice: Vec<Phrase>) -> Self {
        Self { advice, ..self }
    }

    pub(crate) fn about(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(crate) fn or_about(self, span: Range<usize>) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    /// Moves its span, for text that starts this far into a longer one.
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

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where it is, if it is in a file.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// Is it a verdict on a sound question: a proved no, or undecided?
    pub(crate) fn is_verdict(&self) -> bool {
        self.verdict().is_some()
    }

    fn verdict(&self) -> Option<Phrase> {
        let reason = Phrase::clone(&self.reason);
        match self.kind {
            ErrorKind::NoSolution => Some(phrase!("no-solution", reason)),
            ErrorKind::NoSuchLevel => Some(phrase!("order-no-level", reason)),
            ErrorKind::TooFew(_) => Some(phrase!("order-too-few", reason)),
            ErrorKind::NoneFound | ErrorKind::Undecided(_) => Some(phrase!("undecided", reason)),
            _ => None,
        }
    }

    /// What stopped the work, unless the verdict is proved.
    pub(crate) fn stopped(&self) -> Option<Stopped> {
        match self.kind {
            ErrorKind::Undecided(stopped) => Some(stopped),
            ErrorKind::TooFew(stopped) => stopped,
            ErrorKind::NoneFound => Some(Stopped::Effort),
            _ => None,
        }
    }

    pub(crate) fn advice(&self) -> Vec<String> {
        self.voice.sentences(&self.advice)
    }

    /// What is wrong, with no place and no advice.
    pub(crate) fn message(&self) -> String {
        printable(&self.voice.say(&self.reason))
    }

    /// A verdict's advice and reason on one line, as JSON has them.
    pub(crate) fn reason(&self) -> String {
        let reason = Phrase::clone(&self.reason);
        let advice = self.advice().join(" ");
        self.on_its_line(self.voice.say(&if advice.is_empty() {
            reason
        } else {
            phrase!("advised-reason", advice, reason)
        }))
    }

    /// A verdict on a booklet's sheet says which that is.
    fn on_its_line(&self, message: String) -> String {
        match (&self.input, &self.place) {
            (Some(input), Some(place)) => self.voice.say(&phrase!("booklet-line", input, line = place.line, message)),
            _ => message,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(verdict) = self.verdict() {
            return f.write_str(&self.on_its_line([self.advice(), vec![self.voice.say(&verdict)]].concat().join("\n")));
        }
        let mut message = Phrase::clone(&self.reason);
        if let Some(place) = &self.place {
            message = phrase!("at-place", line = place.line, column = place.column, message);
        }
        if let Some(input) = &self.input {
            message = phrase!("in-input", input, message);
        }
        // A refusal may show an example, on lines of its own.
        let text = self.voice.say(&message);
        f.write_str(&if self.kind == ErrorKind::Refused { text } else { printable(&text) })
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        let kind = if matches!(stopped, Stopped::PastLimit | Stopped::Unbounded) {
            ErrorKind::Refused
        } else {
            ErrorKind::Undecided(stopped)
        };
        Self::new(kind, stopped.phrase())
    }
}

/// Builds a [`Failure`] from a kind and what `phrase!` takes.
macro_rules! failure {
    ($kind:ident, $($message:tt)+) => {
        $crate::failure::Failure::new($crate::failure::ErrorKind::$kind, $crate::language::phrase!($($message)+))
    };
}
pub(crate) use failure;
