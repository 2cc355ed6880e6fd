//! What stands before rows of values: a title, a header, the sum, or the start of a line of code.

use super::entries::Holds;
use super::list;
use super::tokens::{Kind, Source, Token, Word, has, trimmed};
use crate::puzzle::Number;

/// The lines of a grid's text, sorted by what they seem to be.
pub(super) struct Parts<'t> {
    pub(super) lines: Vec<&'t [Token]>,
    /// The first line below the sum or a label.
    pub(super) earliest: usize,
    /// The first line below every title. Those from `earliest` to here hold words that no cell can.
    pub(super) start: usize,
    /// The sum, and the words that give it.
    pub(super) sum: Option<(Number, Word)>,
    pub(super) says_semicolons: bool,
}

pub(super) fn parts<'t>(source: &'t Source<'_>) -> Parts<'t> {
    let mut parts = Parts { lines: source.lines().collect(), earliest: 0, start: 0, sum: None, says_semicolons: false };
    for index in 0..parts.lines.len() {
        let line = parts.lines[index];
        let whole = source.word(trimmed(line, |kind| kind.is_blank() || kind == Kind::Ornament));
        let is_setting = whole.text.to_lowercase().starts_with("sep=") && whole.text.chars().count() <= 5;
        let sum = if parts.sum.is_none() { sum_in(source, line) } else { None };
        if is_setting || sum.is_some() {
            if is_setting {
                source.take(&whole.span);
                parts.says_semicolons = whole.text.ends_with(';');
            }
            parts.sum = parts.sum.or(sum);
            parts.lines[index] = &[];
            parts.earliest = index + 1;
            parts.start = index + 1;
        } else if let Some(values) = after_label(source, line) {
            parts.lines[index] = values;
            parts.earliest = index;
            parts.start = index;
            break;
        } else {
            let words = source.words(line);
            let holds: Vec<Holds> = words.iter().map(|word| Holds::of(&word.text)).collect();
            let wordy = holds.iter().filter(|holds| holds.is_wordy()).count();
            // One slip among many values is a mistake to report, and not a title.
            if holds.first() == Some(&Holds::Text) || (holds.contains(&Holds::Text) && 2 * wordy >= holds.len()) {
                parts.start = index + 1;
            } else if holds.iter().any(|holds| holds.value().is_some()) {
                break;
            }
        }
    }
    if parts.lines[parts.start..].iter().all(|line| source.words(line).is_empty()) {
        // Nothing but titles: read as values, they show which word is at fault.
        parts.start = parts.earliest;
    }
    parts
}

impl Parts<'_> {
    /// The last line that was skipped for its words.
    pub(super) fn line_above(&self) -> Option<usize> {
        (self.earliest..self.start).last()
    }
}

/// `Sum = 45`, `Sum: 45` or `Total,45`.
fn sum_in(source: &Source<'_>, line: &[Token]) -> Option<(Number, Word)> {
    let line = trimmed(line, |kind| kind != Kind::Word);
    let (label, rest) = line.split_first()?;
    if !["sum", "total"].contains(&&*source.typed(&label.span).to_lowercase()) {
        return None;
    }
    let mut typed = source.word(trimmed(rest, |kind| kind != Kind::Word)).text;
    if has(rest, &[Kind::Open]) {
        return None;
    } else if has(&source.tokens, &[Kind::Semicolon]) {
        typed.push(';');
    }
    Some((list::single(&typed).ok()?, source.word(line)))
}

/// The values in `grid = [[8, 1, 6],`, `Answer: 8 1 6` or `array([8, 1, 6])`.
fn after_label<'t>(source: &Source<'_>, line: &'t [Token]) -> Option<&'t [Token]> {
    let assigned =
        line.iter().rposition(|token| matches!(token.kind, Kind::Equals | Kind::Colon)).map_or(0, |at| at + 1);
    let bracket = line[assigned..].iter().position(|token| token.kind == Kind::Open).map(|at| assigned + at);
    let holds = |tokens: &[Token]| source.words(tokens).iter().map(|word| Holds::of(&word.text)).collect::<Vec<_>>();
    for start in [Some(assigned), bracket].into_iter().flatten() {
        let (label, rest) = line.split_at(start);
        let (before, after) = (holds(label), holds(rest));
        // In `a,2,(3)` and `a [2]`, what stands before the bracket is a cell.
        let is_call = before.contains(&Holds::Text) && ends_in_a_word(label);
        let is_labelled = if start == assigned { before.iter().any(|holds| holds.is_wordy()) } else { is_call };
        let is_enough = match after.len() {
            0 => bracket.is_some(),
            1 => rest.iter().filter(|token| token.kind == Kind::Open).count() > 1,
            _ => true,
        };
        let may_have_letters = bracket.is_some() || after.iter().any(|holds| !holds.is_wordy());
        if is_labelled && is_enough && !after.contains(&Holds::Text) && (may_have_letters || after.is_empty()) {
            return Some(rest);
        }
    }
    None
}

fn ends_in_a_word(label: &[Token]) -> bool {
    trimmed(label, Kind::is_blank).last().is_some_and(|token| token.kind == Kind::Word)
}

/// A line as a heading, unless it is a header of several fields or a setting.
pub(super) fn as_title(source: &Source<'_>, line: &[Token]) -> Option<String> {
    let line = source.word(line).text.replace(['│', '┃', '║'], "|");
    let text = line.trim_matches(|c: char| c.is_whitespace() || "#*\",;:".contains(c));
    let has_fields = text.contains(['=', '|', '\t', ';']) || text.replace(", ", "").contains(',');
    (!text.is_empty() && !has_fields).then(|| text.to_owned())
}
