//! Lines of a grid as rows of entries: values, empty cells, and words that are neither.

use std::ops::Range;

use super::characters::{is_box_drawing, is_letter};
use super::fields::{Field, Separators, mixed_or_list};
use super::linear;
use super::number::{is_proper_fraction, is_whole, looks_like_a_number};
use super::tokens::{Kind, Source, Token, Word, has, trimmed};
use crate::failure::Failure;
use crate::puzzle::{Mark, Number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Value(Number),
    /// The negative number that a spreadsheet wrote as `(3)`.
    Bracketed(Number),
    /// A mark for an empty cell, such as `_`.
    Empty,
    /// An unknown.
    Letter(char),
    /// Letters and numbers, as in `2x + 3`.
    Expression,
    /// A sign of arithmetic, which is no cell and is never skipped.
    Sign,
    /// An empty field: an empty cell, or else a margin.
    Blank,
    /// A dash or a star among spaces: an empty cell, or else a stroke between two cells.
    Dash,
    /// Part of a drawing or of a table's rule.
    Stroke,
    /// Any other word. It is a mistake if it comes to stand in a cell.
    Text,
}

impl Holds {
    pub(super) fn of(word: &str) -> Self {
        let is_one_of = |marks: &str| word.chars().all(|c| marks.contains(c));
        if is_one_of("_.?…") || is_one_of("[( )]") || ["null", "none", "nan"].contains(&&*word.to_lowercase()) {
            Self::Empty
        } else if word == "-" || word == "*" {
            Self::Dash
        } else if ["+", "=", ":", "×", "÷", "✕"].contains(&word) {
            Self::Sign
        } else if word.chars().all(|c| "-/\\+*=:".contains(c) || is_box_drawing(c)) {
            Self::Stroke
        } else if word.starts_with('_') && word.ends_with('_') {
            // A box's floor runs on both sides of what stands on it.
            Self::of(word.trim_matches('_'))
        } else if let Ok(letter) = word.trim_end_matches('\u{fe0f}').parse::<char>()
            && is_letter(letter)
        {
            Self::Letter(letter)
        } else if looks_like_a_number(word)
            && let Ok(value) = word.parse()
        {
            Self::Value(value)
        } else if word.contains(is_letter) && linear::in_letters(word).is_ok_and(|read| read.as_number().is_none()) {
            Self::Expression
        } else {
            Self::Text
        }
    }

    pub(super) fn value(self) -> Option<Number> {
        if let Self::Value(value) | Self::Bracketed(value) = self { Some(value) } else { None }
    }

    pub(super) fn is_wordy(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Expression | Self::Text)
    }
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) holds: Holds,
    pub(super) span: Range<usize>,
    /// The entry is a dash or a run of underscores, as a rule is drawn with.
    pub(super) may_be_drawn: bool,
}

impl Entry {
    pub(super) fn is_blank(&self) -> bool {
        self.holds == Holds::Blank
    }

    pub(super) fn is_minus(&self) -> bool {
        self.holds == Holds::Dash && self.may_be_drawn
    }

    /// Is it a mistake if it comes to stand in a cell?
    pub(super) fn is_slip(&self) -> bool {
        matches!(self.holds, Holds::Text | Holds::Sign)
    }

    pub(super) fn mark(&self, source: &Source<'_>) -> Mark {
        match self.holds {
            Holds::Letter(letter) => Mark::Letter(letter),
            Holds::Expression => {
                linear::in_letters(&source.typed(&self.span).replace(',', ".")).map_or(Mark::Empty, Mark::Expression)
            }
            holds => holds.value().map_or(Mark::Empty, Mark::Value),
        }
    }
}

pub(super) type Rows = Vec<Vec<Entry>>;

pub(super) fn rows(source: &Source<'_>, lines: &[&[Token]], says_semicolons: bool) -> Result<Rows, Failure> {
    let cut = cut_into_rows(source, lines);
    let separators = Separators::of(source, &cut, says_semicolons, cut.len() > 1);
    let mut rows = Vec::new();
    for tokens in cut {
        let fields = separators.fields(source, tokens)?;
        let mut row = Vec::new();
        for field in &fields {
            row.extend(entries(source, field, &separators, fields.len() > 1)?);
        }
        let is_drawn = |entry: &Entry| matches!(entry.holds, Holds::Stroke | Holds::Sign | Holds::Blank);
        let is_rule =
            row.iter().all(is_drawn) && (fields.len() == 1 || row.iter().any(|entry| entry.holds == Holds::Stroke));
        row.iter_mut()
            .filter(|entry| is_rule && entry.holds == Holds::Sign)
            .for_each(|sign| sign.holds = Holds::Stroke);
        for stroke in row.iter().filter(|entry| entry.holds == Holds::Stroke) {
            if is_rule || source.typed(&stroke.span).chars().all(is_box_drawing) {
                source.take(&stroke.span);
            }
        }
        row.retain(|entry| entry.holds != Holds::Stroke);
        let is_spacing = fields.len() == 1 && fields[0].words.is_empty() && !has(tokens, &[Kind::Tab]);
        if !row.is_empty() && !is_spacing {
            rows.push(row);
        }
    }
    Ok(rows)
}

fn entries(
    source: &Source<'_>,
    field: &Field<'_>,
    separators: &Separators,
    has_neighbours: bool,
) -> Result<Vec<Entry>, Failure> {
    let entry = |word: &Word| {
        let holds = match Holds::of(&word.text) {
            Holds::Value(value) => Holds::Value(value.with_comma(separators.decimal_commas)),
            Holds::Dash if has_neighbours && field.words.len() == 1 => Holds::Empty,
            Holds::Sign if has_neighbours && field.words.len() == 1 && word.text == "×" => Holds::Empty,
            other => other,
        };
        let may_be_drawn = word.text == "-" || (word.text.len() > 2 && word.text.chars().all(|c| c == '_'));
        Entry { holds, span: word.span.clone(), may_be_drawn }
    };
    let is_mixed = |pair: &&[Word]| separators.are_used && is_whole(&pair[0].text) && is_proper_fraction(&pair[1].text);
    let mut entries = match (&field.words[..], field.words.windows(2).find(is_mixed)) {
        ([], _) => vec![Entry { holds: Holds::Blank, span: 0..0, may_be_drawn: false }],
        ([whole, fraction], Some(_)) => vec![entry(&whole.joined(" ", fraction))],
        (_, Some(pair)) => return Err(mixed_or_list(&pair[0], &pair[1])),
        (words, None) => joined(source, words.iter().map(entry).collect(), has_neighbours),
    };
    let whole = source.word(trimmed(field.tokens, |kind| kind.is_blank() || kind == Kind::Ornament));
    if let [Entry { holds: Holds::Value(value), .. }] = entries[..]
        && has_neighbours
        && value.numerator() > 0
        && whole.text.starts_with('(')
        && whole.text.ends_with(')')
    {
        entries = vec![Entry { holds: Holds::Bracketed(value.negated()), span: whole.span, may_be_drawn: false }];
    } else if (separators.are_used && entries.iter().any(|entry| entry.holds == Holds::Text))
        || (has_neighbours && matches!(entries[..], [Entry { holds: Holds::Dash, .. }, _]))
    {
        entries = vec![Entry { holds: Holds::Text, span: whole.span, may_be_drawn: false }];
    }
    Ok(entries)
}

/// The entries, with those that a sign makes one expression joined. A spaced minus may be a blank, unless `with_minus`.
pub(super) fn joined(source: &Source<'_>, entries: Vec<Entry>, with_minus: bool) -> Vec<Entry> {
    let is_term = |entry: &Entry| entry.holds.is_wordy() || entry.holds.value().is_some();
    let joins =
        |sign: &Entry| matches!(&*source.word_at(sign.span.clone()).text, "+" | "×") || (with_minus && sign.is_minus());
    let (mut all, mut start) = (Vec::new(), 0);
    while start < entries.len() {
        let mut end = start;
        while let [before, sign, after, ..] = &entries[end..]
            && is_term(before)
            && joins(sign)
            && is_term(after)
        {
            end += 2;
        }
        let (run, span) = (&entries[start..=end], entries[start].span.start..entries[end].span.end);
        if end > start && run.iter().any(|entry| entry.holds.is_wordy()) {
            all.push(Entry {
                holds: Holds::of(&source.word_at(span.clone()).text.replace(',', ".")),
                span,
                may_be_drawn: false,
            });
        } else {
            all.extend_from_slice(run);
        }
        start = end + 1;
    }
    all
}

/// A bar before every row says that each field within is a cell.
pub(super) fn is_framed(lines: &[&[Token]]) -> bool {
    let mut rows =
        lines.iter().filter(|line| has(line, &[Kind::Bar, Kind::Comma, Kind::Semicolon, Kind::Tab])).peekable();
    rows.peek().is_some()
        && rows.all(|line| trimmed(line, Kind::is_blank).first().is_some_and(|first| first.kind == Kind::Bar))
}

/// On a lone line, `|`, ` / ` and brackets part the rows. On several, each is a row, and `|` parts a table's fields.
fn cut_into_rows<'t>(source: &Source<'_>, lines: &[&'t [Token]]) -> Vec<&'t [Token]> {
    let brackets_hold_rows = !lines.iter().all(|line| has_only_boxes(line));
    let written: Vec<&[Token]> =
        lines.iter().copied().filter(|line| has_content(line) || has(line, &[Kind::Tab])).collect();
    let [lone] = written[..] else {
        let is_framed = is_framed(lines);
        return lines.iter().map(|line| without_frame(line, is_framed, brackets_hold_rows)).collect();
    };
    let (mut rows, mut start) = (Vec::new(), 0);
    for (at, token) in lone.iter().enumerate() {
        let is_spaced = |at: usize| lone.get(at).is_some_and(|token| token.kind == Kind::Space);
        let is_slash = at > 0 && is_spaced(at - 1) && is_spaced(at + 1) && source.typed(&token.span) == "/";
        let follows_row = || start > 0 && lone[start - 1].kind == Kind::Close && !has_content(&lone[start..at]);
        if is_slash || token.kind == Kind::Bar || (brackets_hold_rows && token.kind == Kind::Close) {
            source.take(&token.span);
            rows.push(&lone[start..at]);
            start = at + 1;
        } else if matches!(token.kind, Kind::Comma | Kind::Semicolon) && follows_row() {
            start = at + 1;
        }
    }
    rows.push(&lone[start..]);
    rows
}

fn has_content(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| !token.kind.is_blank())
}

/// Does each pair of brackets hold just one word, as in `[8] [ ] [6]`?
fn has_only_boxes(line: &[Token]) -> bool {
    let kinds: Vec<Kind> = line.iter().map(|token| token.kind).filter(|kind| !kind.is_blank()).collect();
    let boxes = kinds.windows(3).filter(|three| *three == [Kind::Open, Kind::Word, Kind::Close]).count();
    kinds.iter().filter(|kind| matches!(kind, Kind::Open | Kind::Close)).count() == 2 * boxes
}

/// A line without a table's outer bars, or the comma after its closing bracket.
fn without_frame(line: &[Token], is_framed: bool, brackets_hold_rows: bool) -> &[Token] {
    let is = |token: &Token, kinds: &[Kind]| kinds.contains(&token.kind);
    match trimmed(line, Kind::is_blank) {
        [first, inner @ .., last] if is_framed && is(first, &[Kind::Bar]) && is(last, &[Kind::Bar]) => inner,
        [first, inner @ ..] if is_framed && is(first, &[Kind::Bar]) => inner,
        [row @ .., last] if brackets_hold_rows && is(last, &[Kind::Comma, Kind::Semicolon]) => {
            let is_closed = trimmed(row, Kind::is_blank).last().is_some_and(|token| token.kind == Kind::Close);
            if is_closed { row } else { line }
        }
        _ => line,
    }
}
