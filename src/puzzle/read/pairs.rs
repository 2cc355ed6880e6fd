//! Cells and values as pairs: `A=4,K=11`.

use super::Noted;
use super::entries::Holds;
use super::fields::{could_be_decimal, decimal_or_list, thousands_note};
use super::grid::Filling;
use super::tokens::{Kind, Source, Token, Word, has, trimmed};
use crate::failure::{Failure, failure};
use crate::puzzle::{Figure, Number};

pub(super) const SIGNS: [Kind; 2] = [Kind::Equals, Kind::Colon];

pub(super) fn filling(source: &Source<'_>, figure: &Figure) -> Result<Noted<Filling>, Failure> {
    let mut values = vec![None; figure.names.len()];
    for (name, word) in pairs(source)? {
        let cell = figure.cell(source.typed(&name.span)).map_err(|error| name.blame(error))?;
        let value = value(source, &word)?;
        if values[cell].is_some() && values[cell] != value {
            return Err(name.blame(failure!(Invalid, "cell-two-values", name = &figure.names[cell])));
        }
        values[cell] = value;
        source.take(&(name.span.start..word.span.end));
    }
    Ok((values, thousands_note(source).into_iter().collect()))
}

fn value(source: &Source<'_>, word: &Word) -> Result<Option<Number>, Failure> {
    if matches!(Holds::of(&word.text), Holds::Empty | Holds::Dash | Holds::Letter('x' | 'X')) {
        return Ok(None);
    } else if !word.text.contains(',') {
        return word.number().map(Some);
    } else if could_be_decimal(&word.text) && !has(&source.tokens, &[Kind::Semicolon]) {
        return Err(word.blame(decimal_or_list(&word.text)));
    }
    let with_point = Word { text: word.text.replace(',', "."), span: word.span.clone() };
    let number = if could_be_decimal(&word.text) { with_point.number()? } else { word.number()? };
    Ok(Some(number.with_comma(true)))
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
