//! Small helpers for the words that people type and read.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

/// The text with a space for each control character and direction override, so that it stays text wherever it goes.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).collect()
}

pub(super) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The form in which two names are compared: case and the composition of accents do not matter.
pub(super) fn folded(name: &str) -> String {
    name.nfd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// Undoes a word processor's quotes, dashes and spaces, one character for one.
pub(super) fn straightened(text: &str) -> String {
    let straight = |c| match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '′' => '\'',
        '−' | '‐'..='―' => '-',
        '⁄' => '/',
        '\u{200b}' | '\u{feff}' => ' ',
        c if c.is_whitespace() && !c.is_ascii() => ' ',
        c => c,
    };
    text.chars().map(straight).collect()
}

/// A user's word, cut short enough for a message.
pub(super) fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", &word[..cut]),
        None => format!("`{word}`"),
    }
}

/// "; did you mean `x`?" for the known word nearest to this one, or nothing if none is near.
pub(super) fn near_miss<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = folded(word).chars().take(40).collect();
    let allowed = (word.chars().count() / 3).max(1);
    let nearest = known
        .into_iter()
        .filter(|candidate| candidate.len() <= 160)
        .map(|candidate| (strsim::osa_distance(&word, &folded(candidate)), candidate))
        .min_by_key(|&(distance, _)| distance);
    match nearest {
        Some((distance, candidate)) if distance <= allowed && word.chars().count() > 1 => {
            format!("; did you mean {}?", quoted(candidate))
        }
        _ => String::new(),
    }
}

/// "a, b and c", with the given last joint.
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// "1 cell" or "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
