//! Text as tokens with places. Every character is in one token, and a word that no reader takes is reported.

use std::cell::Cell;
use std::ops::Range;

use super::characters::{is_letter, plain, plain_char};
use super::{Style, linear};
use crate::failure::{Failure, failure};
use crate::language::{Phrase, briefly, phrase};
use crate::puzzle::words::quoted;
use crate::puzzle::{MAX_NUMBERS, MIXED_GAP, Number};

/// Enough for the longest list or the largest grid, with quotes, separators and spaces.
const MAX_TOKENS: usize = 6 * MAX_NUMBERS;

const MAX_BRACKET: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// `[ ]` or `( )`.
    EmptyBox,
    Equals,
    Colon,
    Plus,
    Comma,
    Semicolon,
    Bar,
    Open,
    Close,
    /// A quote, or one of a drawing's dots.
    Ornament,
    /// Spaces, or a line that is a Markdown fence.
    Space,
    Tab,
    NewLine,
}

impl Kind {
    /// It says something by itself, so a reader must take it or it is reported.
    pub(super) fn is_content(self) -> bool {
        matches!(self, Self::Word | Self::EmptyBox | Self::Equals | Self::Colon | Self::Plus)
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Space | Self::Tab | Self::NewLine)
    }

    /// It parts one name from the next.
    pub(super) fn is_gap(self) -> bool {
        self.is_blank() || matches!(self, Self::Comma | Self::Semicolon)
    }

    fn of(c: char) -> Self {
        match plain_char(c) {
            '=' => Self::Equals,
            ':' => Self::Colon,
            '+' => Self::Plus,
            ',' => Self::Comma,
            ';' => Self::Semicolon,
            '|' | '│' | '┃' | '║' => Self::Bar,
            '[' | '(' | '{' => Self::Open,
            ']' | ')' | '}' => Self::Close,
            '"' | '\'' | '·' => Self::Ornament,
            '\t' => Self::Tab,
            '\n' => Self::NewLine,
            c if c.is_whitespace() => Self::Space,
            _ => Self::Word,
        }
    }
}

#[derive(Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    is_taken: Cell<bool>,
}

/// Some tokens in a row, in plain characters.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) span: Range<usize>,
}

impl Word {
    pub(super) fn quoted(&self) -> String {
        quoted(&self.text)
    }

    /// The error, placed at this word.
    pub(super) fn blame(&self, error: Failure) -> Failure {
        error.about(self.span.clone())
    }

    pub(super) fn number(&self) -> Result<Number, Failure> {
        self.text.parse().map_err(|error| self.blame(error))
    }

    pub(super) fn joined(&self, joint: &str, next: &Self) -> Self {
        Self { text: format!("{}{joint}{}", self.text, next.text), span: self.span.start..next.span.end }
    }
}

/// A text and its tokens.
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token>,
    pub(super) style: Style,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str, style: Style) -> Result<Self, Failure> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut at = 0;
        while at < text.len() {
            let (kind, length) = next_token(&text[..at], &text[at..]);
            match tokens.last_mut() {
                Some(last) if last.kind == kind && matches!(kind, Kind::Word | Kind::Space) => last.span.end += length,
                _ => tokens.push(Token { kind, span: at..at + length, is_taken: Cell::new(false) }),
            }
            if tokens.len() > MAX_TOKENS {
                return Err(failure!(Limit, "limit-tokens"));
            }
            at += length;
        }
        ignore_json_layout(text, &mut tokens);
        Ok(Self { text, tokens, style })
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.split(|token| token.kind == Kind::NewLine)
    }

    pub(super) fn typed(&self, span: &Range<usize>) -> &'a str {
        &self.text[span.clone()]
    }

    pub(super) fn word_at(&self, span: Range<usize>) -> Word {
        Word { text: plain(self.typed(&span)), span }
    }

    /// All these tokens as one word.
    pub(super) fn word(&self, tokens: &[Token]) -> Word {
        let ends = tokens.first().zip(tokens.last());
        self.word_at(ends.map_or(0..0, |(first, last)| first.span.start..last.span.end))
    }

    /// The runs of tokens of some kinds. An empty box is always a word to itself.
    pub(super) fn runs(&self, tokens: &[Token], holds: impl Fn(Kind) -> bool) -> Vec<Word> {
        let joins = |token: &Token| holds(token.kind) && token.kind != Kind::EmptyBox;
        let runs = tokens.chunk_by(|a, b| joins(a) && joins(b));
        runs.filter(|run| holds(run[0].kind)).map(|run| self.word(run)).collect()
    }

    /// What stands between the separators.
    pub(super) fn words(&self, tokens: &[Token]) -> Vec<Word> {
        self.runs(tokens, Kind::is_content)
    }

    /// Records that this part of the text has been read as a value, a name or a separator.
    pub(super) fn take(&self, span: &Range<usize>) {
        let first = self.tokens.partition_point(|token| token.span.start < span.start);
        for token in self.tokens[first..].iter().take_while(|token| token.span.end <= span.end) {
            token.is_taken.set(true);
        }
    }

    /// A note that quotes whatever has not been taken.
    pub(super) fn skipped(&self) -> Option<Phrase> {
        let mut skipped: Vec<String> = Vec::new();
        for run in self.tokens.split(|token| token.kind == Kind::NewLine || token.is_taken.get()) {
            let run = trimmed(run, |kind| !kind.is_content());
            if !run.is_empty() {
                skipped.push(quoted(self.typed(&self.word(run).span)));
            }
        }
        skipped.dedup();
        let count = skipped.len();
        (count > 0).then(|| phrase!("note-skipped", words = briefly(skipped.into_iter()), count))
    }
}

/// The kind and the length in bytes of what some text starts with.
fn next_token(before: &str, rest: &str) -> (Kind, usize) {
    let first = rest.chars().next().unwrap_or_default();
    if before.is_empty() || before.ends_with('\n') {
        let line = rest.lines().next().unwrap_or_default();
        if is_fence(line) {
            return (Kind::Space, line.len());
        }
    }
    let after = &rest[first.len_utf8()..];
    let past_spaces = after.trim_start_matches([' ', '\u{a0}']);
    if (first == '[' && past_spaces.starts_with(']')) || (first == '(' && past_spaces.starts_with(')')) {
        return (Kind::EmptyBox, rest.len() - past_spaces.len() + 1);
    }
    if first == '('
        && let Some(length) = algebraic_bracket(rest)
    {
        return (Kind::Word, length);
    }
    let is_mixed = first == MIXED_GAP && after.trim_start_matches(char::is_numeric).starts_with(['/', '⁄']);
    // In `1'200` and `1·5` it is part of a number that we do not read, and must not cut that in two.
    let is_between_digits = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    match Kind::of(first) {
        Kind::Ornament if is_between_digits => (Kind::Word, first.len_utf8()),
        _ if is_between_digits && is_mixed => (Kind::Word, first.len_utf8()),
        kind => (kind, first.len_utf8()),
    }
}

/// The length of a bracket that is part of an expression, as in `3(x + 1)` or `(1/2)x`, and no box round a cell.
fn algebraic_bracket(text: &str) -> Option<usize> {
    let end = text.bytes().take(MAX_BRACKET).position(|byte| byte == b')')? + 1;
    let is_sum = text[..end].contains(is_letter) && plain(&text[..end]).contains(['+', '-', '/']);
    let is_weight = text[end..].starts_with(|c| is_letter(c) || c == '*');
    ((is_sum || is_weight) && linear::in_names(&text[..end]).is_ok()).then_some(end)
}

pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim().trim_start_matches(['`', '~']);
    line.trim().len() >= language.len() + 3 && language.trim().chars().all(char::is_alphabetic)
}

/// Within JSON, new lines and tabs mean nothing.
fn ignore_json_layout(text: &str, tokens: &mut [Token]) {
    let first = tokens.iter().position(|token| token.kind == Kind::Open);
    let last = tokens.iter().rposition(|token| token.kind == Kind::Close);
    let Some((first, last)) = first.zip(last).filter(|(first, last)| first < last) else { return };
    let bracketed = &text[tokens[first].span.start..tokens[last].span.end];
    if serde_json::from_str::<serde::de::IgnoredAny>(bracketed).is_ok() {
        for token in tokens[first..last].iter_mut().filter(|token| token.kind.is_blank()) {
            token.kind = Kind::Space;
        }
    }
}

/// Without the tokens of some kinds at either end.
pub(super) fn trimmed(tokens: &[Token], is_spare: impl Fn(Kind) -> bool) -> &[Token] {
    let start = tokens.iter().position(|token| !is_spare(token.kind)).unwrap_or(0);
    let end = tokens.iter().rposition(|token| !is_spare(token.kind)).map_or(0, |last| last + 1);
    &tokens[start..end]
}

pub(super) fn has(tokens: &[Token], kinds: &[Kind]) -> bool {
    tokens.iter().any(|token| kinds.contains(&token.kind))
}
