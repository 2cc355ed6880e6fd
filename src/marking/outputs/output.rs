//! Finding the attempts and the wheel in what a student's program printed, whatever stands round them.

use std::ops::Range;

use crate::assignment::{MAX_CIRCLES, MAX_OUTER_CIRCLES};
use crate::encoding::{MAX_FILE_BYTES, decoded};

/// The course prints each outside value in a column this wide.
pub(super) const COLUMN: usize = 4;
/// How many lines away from the outside values the attempts and the centre are looked for.
const NEARBY: usize = 6;
/// A line with words on it counts as the outside values only if it ends in this many numbers.
const MANY: usize = 5;

pub(crate) type Wheel = [i64; MAX_CIRCLES];

/// Why there is no wheel to mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NoWheel {
    Empty,
    Huge,
    Binary,
    SourceCode,
    /// The output is wrapped in this kind of document.
    Markup(&'static str),
    /// This is the first of a compiler's errors.
    CompilerError(String),
    /// There are no outside values. This is the first line.
    NoValues(String),
    OutsideValues(usize),
    NoCentre,
}

/// The lines that are not blank, and where the parts of the output are among them.
pub(super) struct Output {
    pub(super) lines: Vec<String>,
    /// How many blank lines stand before each line.
    pub(super) blanks_before: Vec<usize>,
    pub(super) attempts: Option<Located>,
    pub(super) outside: Vec<i64>,
    pub(super) outside_lines: Range<usize>,
    pub(super) centre: Option<Located>,
}

#[derive(Clone, Copy)]
pub(super) struct Located {
    pub(super) line: usize,
    pub(super) value: i64,
}

impl Output {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, NoWheel> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(NoWheel::Huge);
        }
        let text = decoded(bytes).map_err(|_| NoWheel::Binary)?;
        let cleaned = text.lines().map(|line| uncommented(&without_escapes(line).replace('\u{a0}', " ")).to_owned());
        let mut lines = Vec::new();
        let mut blanks_before = Vec::new();
        let mut blanks = 0;
        for line in cleaned {
            if line.is_empty() {
                blanks += 1;
            } else {
                lines.push(line);
                blanks_before.push(std::mem::take(&mut blanks));
            }
        }
        let first = lines.first().ok_or(NoWheel::Empty)?;
        let Some((outside_lines, outside)) = outside_values(&lines) else {
            let is_error = |line: &&String| mentions(line, &["error:", ": error", "undefined reference"]);
            return Err(match lines.iter().find(is_error) {
                _ if lines.iter().any(|line| line.starts_with("#include")) => NoWheel::SourceCode,
                Some(error) => NoWheel::CompilerError(error.clone()),
                None => NoWheel::NoValues(first.clone()),
            });
        };
        let before = (outside_lines.start.saturating_sub(NEARBY)..outside_lines.start).rev();
        let after = outside_lines.end..lines.len().min(outside_lines.end + NEARBY);
        let centre = after.clone().chain(before.clone()).find_map(|line| centre(&lines, line));
        // Debugging lines may stand between the course's own message and the rest.
        let further = lines[..outside_lines.start].iter().rposition(|line| line.contains("unsuccessful attempts"));
        let attempts = before
            .chain(after)
            .chain(further)
            .find_map(|line| attempts(&lines[line]).map(|value| Located { line, value }));
        let mut output = Self { lines, blanks_before, attempts, outside, outside_lines, centre };
        if output.centre.is_none() {
            // A slip of one letter must not hide the centre.
            let next = output.labelled(output.outside_lines.end);
            output.centre = next.filter(|next| output.lines[next.line].ends_with(|c: char| c.is_ascii_digit()));
        }
        Ok(output)
    }

    /// The one number on a line of words, unless that line is known already.
    fn labelled(&self, line: usize) -> Option<Located> {
        let text = self.lines.get(line).filter(|text| text.contains(char::is_alphabetic))?;
        let is_known = [self.attempts, self.centre].iter().flatten().any(|part| part.line == line);
        match integers(text)[..] {
            [value] if !is_known => Some(Located { line, value }),
            _ => None,
        }
    }

    /// A sample may have words for the attempts that we do not know.
    pub(super) fn in_any_words(mut self) -> Self {
        let mut before = (self.outside_lines.start.saturating_sub(NEARBY)..self.outside_lines.start).rev();
        self.attempts = self.attempts.or_else(|| before.find_map(|line| self.labelled(line)));
        self
    }

    /// The lines from the first part of the run to its last.
    pub(super) fn span(&self) -> Range<usize> {
        let Range { start, end } = self.outside_lines;
        let has_own_heading = self.lines[start].contains(char::is_alphabetic);
        let mut span = if has_own_heading { start..end } else { start.saturating_sub(1)..end };
        for part in [self.attempts, self.centre].into_iter().flatten() {
            let is_on_next_line = !self.lines[part.line].contains(|c: char| c.is_ascii_digit());
            span = span.start.min(part.line)..span.end.max(part.line + 1 + usize::from(is_on_next_line));
        }
        span
    }

    pub(super) fn wheel(&self) -> Result<Wheel, NoWheel> {
        if !(MAX_OUTER_CIRCLES..=MAX_CIRCLES).contains(&self.outside.len()) {
            return Err(NoWheel::OutsideValues(self.outside.len()));
        }
        let eleventh = self.outside.get(MAX_OUTER_CIRCLES).copied();
        let centre = self.centre.map(|centre| centre.value).or(eleventh).ok_or(NoWheel::NoCentre)?;
        Ok(std::array::from_fn(|index| if index < MAX_OUTER_CIRCLES { self.outside[index] } else { centre }))
    }
}

/// The kind of document that some bytes start as, if they are not plain text.
pub(super) fn markup(bytes: &[u8]) -> Option<&'static str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).to_lowercase();
    let start = start.trim_start_matches(['\u{feff}', ' ', '\r', '\n']);
    let kinds = [("{\\rtf", "rich text (RTF)"), ("%pdf", "a PDF")];
    let tags =
        ["<!doctype", "<html", "<body", "<p>", "<p ", "<div", "<pre", "<?xml"].map(|tag| (tag, "a web page (HTML)"));
    kinds.into_iter().chain(tags).find(|(mark, _)| start.starts_with(mark)).map(|(_, kind)| kind)
}

/// Students paste their output under their source, as comments.
fn uncommented(line: &str) -> &str {
    let line = line.trim_end().trim_end_matches("*/").trim_end();
    let opened = line.trim_start().strip_prefix("/*").map(str::trim_start);
    line.trim_start().strip_prefix("//").or(opened).unwrap_or(line)
}

/// A line without the codes by which a terminal is given colours and titles.
fn without_escapes(line: &str) -> String {
    let mut pieces = line.split('\u{1b}');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_title = piece.starts_with(']');
        let is_end = |c: char| if is_title { c == '\u{7}' } else { c.is_ascii_alphabetic() || c == '\\' };
        text += piece.split_once(is_end).map_or("", |(_, rest)| rest);
    }
    text
}

fn mentions(line: &str, words: &[&str]) -> bool {
    let lower = line.to_lowercase();
    words.iter().any(|word| lower.contains(word))
}

/// The whole numbers in some text. One too long to hold is surely garbage, and stands as the largest.
pub(crate) fn integers(text: &str) -> Vec<i64> {
    let spaced = text.replace('-', " -");
    let words = spaced
        .split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter(|word| word.ends_with(|c: char| c.is_ascii_digit()));
    words.map(|word| word.parse().unwrap_or(i64::MAX)).collect()
}

/// The likeliest run of numbers: a full one under its heading, and the last if the program ran several times.
fn outside_values(lines: &[String]) -> Option<(Range<usize>, Vec<i64>)> {
    let is_numeric = |c: char| c.is_ascii_digit() || c.is_whitespace() || "-,;|[]{}".contains(c);
    let is_full = |values: &[i64]| (MAX_OUTER_CIRCLES..=MAX_CIRCLES).contains(&values.len());
    let mut runs: Vec<(Range<usize>, Vec<i64>)> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let words = line.trim_end_matches(is_numeric);
        let values = in_columns(line).unwrap_or_else(|| integers(&line[words.len()..]));
        match runs.last_mut() {
            _ if values.len() < if words.is_empty() { 1 } else { MANY } => {}
            Some((run, so_far))
                if words.is_empty()
                    && run.end == index
                    && values.len() < MAX_OUTER_CIRCLES
                    && (run.len() > 1 || !is_full(so_far)) =>
            {
                run.end += 1;
                so_far.extend(values);
            }
            _ => runs.push((index..index + 1, values)),
        }
    }
    let has_heading = |run: &Range<usize>| {
        lines[run.start.saturating_sub(1)..=run.start]
            .iter()
            .any(|line| mentions(line, &["outside", "outer", "clockwise"]))
    };
    runs.retain(|(run, values)| has_heading(run) || values.len() >= MANY);
    runs.into_iter().max_by_key(|(run, values)| (has_heading(run), is_full(values)))
}

/// A row in the course's columns in which a garbage value is so wide that it touches the one before.
fn in_columns(line: &str) -> Option<Vec<i64>> {
    let (mut rest, mut values) = (line, Vec::new());
    while !rest.is_empty() && values.len() <= MAX_CIRCLES {
        let wide = rest.get(1..)?.find([' ', '-']).map_or(rest.len(), |at| at + 1);
        let (field, after) = rest.split_at_checked(if rest.starts_with(' ') { COLUMN } else { wide })?;
        if field.len() < COLUMN {
            return None;
        }
        values.push(field.trim_start().parse().ok()?);
        rest = after;
    }
    (rest.is_empty() && values.len() >= MAX_OUTER_CIRCLES).then_some(values)
}

fn centre(lines: &[String], line: usize) -> Option<Located> {
    let lower = lines[line].to_lowercase();
    let (_, rest) = ["center", "centre", "middle"].iter().find_map(|word| lower.split_once(word))?;
    let after_label = integers(rest.split_once([':', '=']).map_or(rest, |(_, value)| value));
    let on_next_line = || lines.get(line + 1)?.trim().parse().ok();
    let value = after_label.first().copied().or_else(on_next_line).or_else(|| integers(&lower).pop())?;
    Some(Located { line, value })
}

fn attempts(line: &str) -> Option<i64> {
    let is_about_them = mentions(line, &["after", "attempt", "tries", "shuffl", "iteration"]);
    let lower = line.to_lowercase().replace(',', "");
    // A prompt on the same line may hold numbers too.
    if !is_about_them {
        return None;
    }
    integers(lower.split_once("after ").map_or(&lower, |(_, rest)| rest)).first().copied()
}
