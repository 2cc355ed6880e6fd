//! Stacked fractions and italic letters: text in a textbook's notation, as plain text and bars.

use super::scene::{Anchor, Mark, Pen, Type};
use crate::puzzle::{FRACTION_BAR, MIXED_GAP, Point, upright};

/// In units of the text's size: that of a fraction's digits, the space on each side of it, and the height of its bar
/// and of its two baselines.
pub(super) const DIGITS: f64 = 0.74;
const SIDE: f64 = 0.08;
const BAR: f64 = 0.35;
const BASELINES: [f64; 2] = [0.47, -0.31];

enum Piece<'a> {
    Plain(&'a str),
    Italic(char),
    Stacked([&'a str; 2]),
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once(FRACTION_BAR) {
        let is_digit = |c: char| c.is_ascii_digit();
        let (plain, later) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
        push_unstacked(&mut pieces, plain.trim_end_matches(MIXED_GAP));
        pieces.push(Piece::Stacked([&before[plain.len()..], &after[..after.len() - later.len()]]));
        rest = later;
    }
    push_unstacked(&mut pieces, rest);
    pieces
}

fn push_unstacked<'a>(pieces: &mut Vec<Piece<'a>>, text: &'a str) {
    for run in text.split_inclusive(|c| upright(c).is_some()) {
        let letter = run.chars().next_back().and_then(upright);
        pieces.push(Piece::Plain(run.trim_end_matches(|c| upright(c).is_some())));
        pieces.extend(letter.map(Piece::Italic));
    }
}

fn is_plain(text: &str) -> bool {
    !text.contains(|c| c == FRACTION_BAR || upright(c).is_some())
}

pub(super) fn without_italics(text: &str) -> String {
    text.chars().map(|c| upright(c).unwrap_or(c)).collect()
}

impl Piece<'_> {
    fn width(&self, measure: &impl Fn(&str) -> f64) -> f64 {
        match self {
            Self::Plain(text) => measure(text),
            Self::Italic(letter) => measure(&letter.to_string()),
            Self::Stacked([top, bottom]) => DIGITS * measure(top).max(measure(bottom)) + 2.0 * SIDE,
        }
    }
}

/// The width of some text in units of its size, given that of plain text.
pub(super) fn width(text: &str, measure: impl Fn(&str) -> f64) -> f64 {
    if !is_plain(text) { pieces(text).iter().map(|piece| piece.width(&measure)).sum() } else { measure(text) }
}

/// Marks for some text, with its fractions stacked.
pub(super) fn set(text: &str, at: Point, style: Type, measure: impl Fn(&str) -> f64) -> Vec<Mark> {
    if is_plain(text) {
        return vec![Mark::Text { text: text.to_owned(), at, style }];
    }
    let mut x = at.x - if style.anchor == Anchor::Middle { style.size * width(text, &measure) / 2.0 } else { 0.0 };
    let mut marks = Vec::new();
    for piece in pieces(text) {
        let across = style.size * piece.width(&measure);
        let middle = |height: f64| Point::new(x + across / 2.0, at.y - height * style.size);
        match piece {
            Piece::Plain("") => {}
            Piece::Plain(text) => {
                marks.push(Mark::Text { text: text.to_owned(), at: middle(0.0), style: style.centred() })
            }
            Piece::Italic(letter) => marks.push(Mark::Text {
                text: letter.to_string(),
                at: middle(0.0),
                style: Type { italic: true, ..style.centred() },
            }),
            Piece::Stacked(halves) => {
                for (digits, height) in halves.into_iter().zip(BASELINES) {
                    let small = Type { size: DIGITS * style.size, ..style.centred() };
                    marks.push(Mark::Text { text: digits.to_owned(), at: middle(height), style: small });
                }
                let points =
                    [x + SIDE * style.size, x + across - SIDE * style.size].map(|x| Point::new(x, middle(BAR).y));
                marks.push(Mark::Path {
                    points: points.into(),
                    pen: Pen::solid(style.colour, 0.06 * style.size),
                    fill: None,
                });
            }
        }
        x += across;
    }
    marks
}
