//! Marks on a surface: the one small language that SVG and PDF both draw.

use unicode_width::UnicodeWidthChar;

use super::fractions;
use crate::puzzle::{MIXED_GAP, Point};

/// Spaces at which no line ends.
const UNBROKEN: [char; 2] = [MIXED_GAP, '\u{a0}'];

pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0, 0, 0];
pub(super) const WHITE: Colour = [255, 255, 255];
pub(super) const GREY: Colour = [85, 85, 85];
pub(super) const FAINT: Colour = [200, 200, 200];
pub(super) const CLUE_FILL: Colour = [222, 222, 222];

/// Colours help, but the dashes alone tell neighbouring pens apart in black and white.
const PEN_COLOURS: [Colour; 5] = [[0, 90, 170], [190, 70, 0], [0, 120, 80], [150, 50, 140], [70, 70, 70]];
const PEN_DASHES: [&[f64]; 6] =
    [&[6.0, 3.0], &[0.1, 2.2], &[6.0, 2.5, 0.1, 2.5], &[2.0, 2.5], &[12.0, 3.0], &[5.0, 2.2, 0.1, 2.2, 0.1, 2.2]];

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f64,
    /// Lengths on and off, in widths of the pen.
    pub(super) dashes: &'static [f64],
}

impl Pen {
    pub(super) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: &[] }
    }

    pub(super) fn numbered(pen: usize, width: f64) -> Self {
        Self { colour: PEN_COLOURS[pen % PEN_COLOURS.len()], width, dashes: PEN_DASHES[pen % PEN_DASHES.len()] }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) size: f64,
    pub(super) bold: bool,
    pub(super) italic: bool,
    pub(super) colour: Colour,
    pub(super) anchor: Anchor,
}

impl Type {
    pub(super) const fn plain(size: f64) -> Self {
        Self { size, bold: false, italic: false, colour: BLACK, anchor: Anchor::Start }
    }

    pub(super) const fn bold(size: f64) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub(super) const fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }
}

/// What some marks are, for a screen reader.
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(super) enum Role {
    /// Of this rank, from 1.
    Heading(u16),
    Paragraph,
    /// With what to say in its place.
    Figure(String),
    /// Such as a page's number, or the line to write a name on.
    Furniture,
}

pub(super) enum Mark {
    /// The marks up to the next of these are one thing.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code))]
    Start(Role),
    /// A path with a fill is closed.
    Path {
        points: Vec<Point>,
        pen: Pen,
        fill: Option<Colour>,
    },
    Circle {
        centre: Point,
        radius: f64,
        pen: Pen,
        fill: Option<Colour>,
    },
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        style: Type,
    },
}

/// A generous width of some text in bold, in units of its size, for where the font is the viewer's.
pub(super) fn text_width(text: &str) -> f64 {
    fractions::width(text, plain_width)
}

pub(super) fn plain_width(text: &str) -> f64 {
    let width = |c: char| match c {
        '.' | ',' | '/' | '-' | ' ' | 'i' | 'l' | 'I' => 0.42,
        '0'..='9' => 0.7,
        'm' | 'w' | 'M' | 'W' => 1.1,
        'a'..='z' => 0.68,
        _ => [0.0, 0.85, 1.1][c.width().unwrap_or(0).min(2)],
    };
    text.chars().map(width).sum()
}

/// A sum's numbers and signs stay together, unless they are too wide for any line.
fn unbroken(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let is_sign = |word: &str| ["+", "−", "×", "÷", "·", ":", "="].contains(&word);
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() && !UNBROKEN.contains(&c)).filter(|word| !word.is_empty()).collect();
    let mut pieces = Vec::new();
    for group in words.chunk_by(|before, after| is_sign(before) || is_sign(after)) {
        match group.join(" ") {
            whole if group.len() == 1 || fits(&whole) => pieces.push(whole),
            _ => pieces.extend(group.iter().map(|&word| word.to_owned())),
        }
    }
    pieces
}

/// Breaks text into lines of a width, between words where it can.
pub(super) fn wrapped(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in unbroken(text, |piece| measure(piece) <= width) {
        let joined = if line.is_empty() { word.clone() } else { format!("{line} {word}") };
        if measure(&joined) <= width {
            line = joined;
            continue;
        }
        lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.is_empty()));
        for c in word.chars() {
            if !line.is_empty() && measure(&format!("{line}{c}")) > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
    }
    lines.extend(Some(line).filter(|line| !line.is_empty()));
    lines
}
