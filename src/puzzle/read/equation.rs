//! A line as it is written.
//!
//! ```text
//! line = side ("=" side)*
//! side = term (("+" | "-") term)* | name (" " name)* | name ("," name)*
//! term = name | number | expression, such as 2a, a/2 or 3(a + b)
//! ```

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::number::looks_like_a_number;
use super::tokens::{Kind, Source, Token, Word, trimmed};
use super::{Style, list};
use crate::failure::{Failure, failure};
use crate::puzzle::words::quoted;
use crate::puzzle::{MAX_CELLS, Number};

/// What stands before a term.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    /// The start of its side.
    Start,
    Space,
    /// A comma, a semicolon or a line end.
    Comma,
    Plus,
    Minus,
}

/// A name or a number. Which it is depends on the rest of the file.
#[derive(Clone)]
pub(super) struct Term {
    pub(super) text: String,
    pub(super) joint: Joint,
    /// Where it stands in the file.
    pub(super) span: Range<usize>,
}

impl Term {
    pub(super) fn blame(&self, error: Failure) -> Failure {
        error.about(self.span.clone())
    }

    pub(super) fn number(&self) -> Option<Number> {
        let bare = self.text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&self.text);
        if looks_like_a_number(bare) { list::single(bare).ok() } else { None }
    }

    pub(super) fn has_sign(&self) -> bool {
        matches!(self.joint, Joint::Plus | Joint::Minus)
    }

    /// Only a space or a comma stands before it.
    pub(super) fn is_beside(&self) -> bool {
        matches!(self.joint, Joint::Space | Joint::Comma)
    }
}

pub(super) struct Equation {
    /// Every side but the total.
    pub(super) sides: Vec<Vec<Term>>,
    /// The side that is one number or, failing that, one word.
    pub(super) total: Option<Term>,
    /// The whole line.
    pub(super) whole: Term,
    /// Its signs are those of multiplying and dividing, though its joints are plus and minus.
    pub(super) multiplies: bool,
}

/// Turns a place in a line's text into one in the file.
pub(super) type Locate<'a> = &'a dyn Fn(Range<usize>) -> Range<usize>;

impl Equation {
    /// `is_listed` says whether `cells` has a name, which a minus then is.
    pub(super) fn parse(
        text: &str,
        style: Style,
        locate: Locate<'_>,
        is_listed: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        let source = Source::new(text, style)?;
        if style.language.has_decimal_comma() {
            style.refuse_thousands(&Word { text: text.to_owned(), span: locate(0..0) })?;
        }
        let whole = term(&source, &source.tokens, locate);
        let parts: Vec<&[Token]> = source.tokens.split(|token| token.kind == Kind::Equals).collect();
        let as_one: Vec<Term> = parts.iter().map(|part| term(&source, trimmed(part, Kind::is_blank), locate)).collect();
        let number_side = as_one.iter().rposition(|side| parts.len() > 1 && side.number().is_some());
        let mut sides = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let terms = if number_side == Some(index) {
                vec![as_one[index].clone()]
            } else {
                side(&source, part, locate, is_listed)?
            };
            if terms.is_empty() {
                return Err(
                    whole.blame(failure!(Invalid, if parts.len() > 1 { "line-side-missing" } else { "line-empty" }))
                );
            }
            sides.push(terms);
        }
        let is_one_word = |side: &Vec<Term>| parts.len() > 1 && side.len() == 1 && side[0].joint != Joint::Minus;
        let total = number_side.or(sides.iter().rposition(is_one_word)).map(|index| sides.remove(index).remove(0));
        Ok(Self { sides, total, whole, multiplies: false })
    }

    pub(super) fn has_equals(&self) -> bool {
        self.total.is_some() || self.sides.len() > 1
    }

    /// Its terms are parted by more than spaces and commas.
    pub(super) fn has_signs(&self) -> bool {
        self.terms().any(Term::has_sign)
    }

    /// All but the total.
    pub(super) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.sides.iter().flatten()
    }
}

fn term(source: &Source<'_>, tokens: &[Token], locate: Locate<'_>) -> Term {
    let span = source.word(tokens).span;
    Term { text: source.typed(&span).nfc().collect(), joint: Joint::Start, span: locate(span) }
}

/// Every token is a gap, a sign or part of a term, so nothing is skipped.
fn side(
    source: &Source<'_>,
    tokens: &[Token],
    locate: Locate<'_>,
    is_listed: &dyn Fn(&str) -> bool,
) -> Result<Vec<Term>, Failure> {
    let is_in_word = |token: &Token| !token.kind.is_gap() && token.kind != Kind::Plus;
    let mut terms: Vec<Term> = Vec::new();
    let mut sign: Option<Term> = None;
    let mut gap = Joint::Start;
    for run in tokens.chunk_by(|a, b| is_in_word(a) && is_in_word(b)) {
        if run[0].kind.is_gap() {
            if gap == Joint::Space && !matches!(run[0].kind, Kind::Space | Kind::Tab) {
                gap = Joint::Comma;
            }
            continue;
        }
        let mut term = term(source, run, locate);
        let is_minus = source.word(run).text == "-" && !is_listed(&term.text);
        if is_minus || run[0].kind == Kind::Plus {
            term.joint = if is_minus { Joint::Minus } else { Joint::Plus };
            if let Some(earlier) = sign.replace(term) {
                return Err(sign_alone(&earlier));
            }
        } else if let Some(last) = terms.last_mut().filter(|last| sign.is_none() && is_weighted(&last.text, &term.text))
        {
            last.text += &term.text;
            last.span.end = term.span.end;
        } else if terms.len() == MAX_CELLS {
            return Err(term.blame(failure!(Limit, "limit-cells")));
        } else {
            term.joint = sign.take().map_or(gap, |sign| sign.joint);
            gap = Joint::Space;
            terms.push(term);
        }
    }
    sign.map_or(Ok(terms), |sign| Err(sign_alone(&sign)))
}

/// Do two words go on to one term, as those of `2 × a` and `a / 2` do?
fn is_weighted(before: &str, word: &str) -> bool {
    const SIGNS: [char; 5] = ['*', '×', '·', '/', '÷'];
    word.parse().is_ok_and(|sign| SIGNS.contains(&sign))
        || (before.ends_with(SIGNS) && (looks_like_a_number(before) || looks_like_a_number(word)))
}

fn sign_alone(sign: &Term) -> Failure {
    sign.blame(failure!(Syntax, "line-sign-alone", sign = quoted(&sign.text)))
}
