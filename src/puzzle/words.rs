//! The pieces that messages are made of.

use std::fmt::Display;

use super::read::characters::folded;
use super::{ErrorKind, InputError};
use crate::language::{Phrase, phrase};

/// A user's word, cut short enough for a message.
pub(super) fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word, 40))
}

/// Text of at most so many characters, with dots for any more.
pub(super) fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// The known word nearest to this one, if any is near.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = folded(word).chars().take(40).collect();
    let allowed = (word.chars().count() / 3).max(1);
    let nearest = known
        .into_iter()
        .filter(|candidate| candidate.len() <= 160)
        .map(|candidate| (strsim::osa_distance(&word, &folded(candidate)), candidate))
        .min_by_key(|&(distance, _)| distance);
    nearest.filter(|&(distance, _)| distance <= allowed && word.chars().count() > 1).map(|(_, candidate)| candidate)
}

/// A message with the name that was probably meant, or else the one that lists the known names.
pub(super) fn unknown_name(message: Phrase, nearest: Option<&str>, among: Phrase) -> InputError {
    let phrase = nearest.map_or(among, |nearest| phrase!("near-miss", message, nearest = quoted(nearest)));
    InputError::new(ErrorKind::UnknownName, phrase)
}

/// "a, b and c", with the given last joint.
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    // Commas cannot both part the items and be their decimal marks.
    let has_decimal_comma =
        |item: &String| item.split_once(',').is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
    let gap = if items.iter().any(has_decimal_comma) { "; " } else { ", " };
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(gap)),
        last => last.unwrap_or_default(),
    }
}

/// "1 cell" or "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// "a, b and c", or "a, b, … and 12 more" where the list is too long to read.
pub(crate) fn listed_briefly<T: Display>(items: impl ExactSizeIterator<Item = T>) -> String {
    const MOST: usize = 12;
    let more = (items.len() > MOST).then(|| format!("{} more", items.len() - MOST));
    listed(items.take(MOST).map(|item| item.to_string()).chain(more), "and")
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}
