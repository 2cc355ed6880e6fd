//! The pieces that messages are made of.

use super::read::characters::folded;
use crate::failure::{ErrorKind, Failure};
use crate::language::{Phrase, any_of, phrase};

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
pub(super) fn unknown_name(message: Phrase, nearest: Option<&str>, among: Phrase) -> Failure {
    let phrase = nearest.map_or(among, |nearest| phrase!("near-miss", message, nearest = quoted(nearest)));
    Failure::new(ErrorKind::UnknownName, phrase)
}

/// The index of a word among some, whatever its case.
pub(crate) fn named_among(word: &str, known: &[&str]) -> Result<usize, Failure> {
    known.iter().position(|name| *name == folded(word.trim())).ok_or_else(|| {
        let among = phrase!("word-unknown-among", word = quoted(word), words = any_of(known.iter().copied()));
        unknown_name(phrase!("word-unknown", word = quoted(word)), nearest(word, known.iter().copied()), among)
    })
}
