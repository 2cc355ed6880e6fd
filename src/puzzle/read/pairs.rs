//! Cells and values as pairs: `A=4,K=11`.

use super::answer::Given;
use super::entries::Holds;
use super::fields::{could_be_decimal, decimal_or_list};
use super::number::not_a_number;
use super::tokens::{Kind, Source, Token, Word, has, trimmed};
use super::{Style, linear};
use crate::failure::{Failure, failure};
use crate::language::Language;
use crate::puzzle::{Figure, Mark, Variable};

pub(super) const SIGNS: [Kind; 2] = [Kind::Equals, Kind::Colon];

pub(super) fn given(source: &Source<'_>, figure: &Figure) -> Result<Given, Failure> {
    let mut given = Given::of(vec![Mark::Empty; figure.names.len()]);
    for (name, word) in pairs(source)? {
        let (typed, mark) = (source.typed(&name.span), mark(source, &word)?);
        source.take(&(name.span.start..word.span.end));
        if let (Ok(letter @ Variable::Letter(_)), Some(value)) = (figure.variable(typed), mark.value()) {
            given.letters.push((letter, value));
            continue;
        }
        let cell = figure.cell(typed).map_err(|error| name.blame(error))?;
        if given.marks[cell] != Mark::Empty && given.marks[cell] != mark {
            return Err(name.blame(failure!(Invalid, "cell-two-values", name = &figure.names[cell])));
        }
        given.marks[cell] = mark;
    }
    Ok(given)
}

/// What is typed in one cell of a form, where a comma can only be a decimal mark or stand between thousands.
pub(crate) fn one_mark(text: &str, language: Language) -> Result<Mark, Failure> {
    let source = Source::new(text, Style { has_decimal_commas: true, is_toml: true, language })?;
    let word = source.word(trimmed(&source.tokens, Kind::is_blank));
    if word.text.is_empty() { Ok(Mark::Empty) } else { mark(&source, &word) }
}

fn mark(source: &Source<'_>, word: &Word) -> Result<Mark, Failure> {
    let has_comma = could_be_decimal(&word.text);
    if has_comma && !has(&source.tokens, &[Kind::Semicolon]) && !source.style.has_decimal_commas {
        return Err(word.blame(decimal_or_list(&word.text)));
    }
    source.style.refuse_thousands(word)?;
    let text = if has_comma { word.text.replace(',', ".") } else { word.text.clone() };
    match Holds::of(&text) {
        Holds::Empty | Holds::Dash => Ok(Mark::Empty),
        Holds::Letter(letter) => Ok(Mark::Letter(letter)),
        Holds::Expression => linear::in_letters(&text).map(Mark::Expression),
        Holds::Value(number) => Ok(Mark::Value(number.with_comma(has_comma))),
        _ => Err(not_a_number(word)),
    }
}

/// The names and the values, after any title. Names may hold brackets and quotes.
pub(super) fn pairs(source: &Source<'_>) -> Result<Vec<(Word, Word)>, Failure> {
    let tokens = match trimmed(after_title(source), Kind::is_blank) {
        [open, inner @ .., close] if (open.kind, close.kind) == (Kind::Open, Kind::Close) => inner,
        bare => bare,
    };
    let malformed = |tokens: &[Token]| {
        let word = source.word(trimmed(tokens, Kind::is_gap));
        word.blame(failure!(Syntax, "pair-form", word = word.quoted()))
    };
    let sign = if has(tokens, &[Kind::Equals]) { Kind::Equals } else { Kind::Colon };
    let parts: Vec<&[Token]> = tokens.split(|token| token.kind == sign).collect();
    let mut name = trimmed(parts[0], Kind::is_gap);
    let mut pairs = Vec::new();
    for (index, part) in parts.iter().enumerate().skip(1) {
        // Between two signs stand one value and the next name.
        let part = trimmed(part, Kind::is_blank);
        let (value, next) = match part.iter().rposition(|token| token.kind.is_gap()) {
            _ if index + 1 == parts.len() => (part, &[][..]),
            Some(gap) => (&part[..gap], &part[gap + 1..]),
            None => return Err(malformed(tokens)),
        };
        let value = without_and(source, trimmed(value, |kind| kind.is_gap() || kind == Kind::Ornament));
        if name.is_empty() || value.is_empty() {
            return Err(malformed(tokens));
        }
        pairs.push((source.word(name), source.word(value)));
        name = next;
    }
    if name.is_empty() { Ok(pairs) } else { Err(malformed(name)) }
}

/// From the first line that holds a pair.
fn after_title<'t>(source: &'t Source<'_>) -> &'t [Token] {
    let mut skipped = 0;
    for line in source.lines() {
        let has_pair = has(trimmed(line, |kind| kind.is_blank() || kind == Kind::Colon), &SIGNS);
        if has_pair || has(line, &[Kind::Open]) && !has(line, &[Kind::Word]) {
            return &source.tokens[skipped..];
        }
        skipped += line.len() + 1;
    }
    &source.tokens
}

fn without_and<'t>(source: &Source<'_>, value: &'t [Token]) -> &'t [Token] {
    match value {
        [rest @ .., last] if !rest.is_empty() && ["and", "&"].contains(&source.typed(&last.span)) => {
            source.take(&last.span);
            trimmed(rest, Kind::is_gap)
        }
        _ => value,
    }
}
