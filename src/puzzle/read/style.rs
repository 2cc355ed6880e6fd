//! Numbers as people write them: with their language's marks, and perhaps with a unit.

use super::characters::is_digits;
use super::tokens::Word;
use crate::failure::{Failure, failure};
use crate::language::Language;
use crate::puzzle::words::quoted;

pub(super) const UNITS: [&str; 20] =
    ["£", "€", "$", "¢", "%", "°", "°C", "mm", "cm", "km", "kg", "ml", "ct", "min", "m", "g", "l", "p", "c", "s"];

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(super) language: Language,
    /// A comma between digits is a decimal mark, even where only spaces separate.
    pub(super) has_decimal_commas: bool,
    /// The text is in a puzzle file, where we write `1.125` in every language.
    pub(super) is_toml: bool,
}

impl From<Language> for Style {
    fn from(language: Language) -> Self {
        Self { language, has_decimal_commas: false, is_toml: false }
    }
}

impl Style {
    /// Fails if a number that is to be read as a decimal may have its language's mark for thousands.
    pub(super) fn refuse_thousands(self, word: &Word) -> Result<(), Failure> {
        let mark = if self.language.has_decimal_comma() { '.' } else { ',' };
        for typed in word.text.split("..").flat_map(|part| part.split(|c: char| !c.is_ascii_digit() && c != mark)) {
            let Some((head, tail)) = typed.split_once(mark) else { continue };
            let is_ours = self.is_toml && mark == '.' && !tail.ends_with('0');
            if (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3 && is_digits(tail) && !is_ours
            {
                let shorter = typed.trim_end_matches('0').trim_end_matches(mark);
                let decimal = if shorter == typed { quoted(&format!("{typed}0")) } else { quoted(shorter) };
                let whole = quoted(&format!("{head}{tail}"));
                return Err(word.blame(failure!(
                    Ambiguous,
                    "decimal-or-thousands",
                    word = quoted(typed),
                    whole,
                    decimal
                )));
            }
        }
        Ok(())
    }
}

type Read<'a, T> = &'a dyn Fn(&str, Style) -> Result<T, Failure>;

/// Reads text as it stands, or else without the unit of its numbers, or with its language's decimal commas.
pub(crate) fn as_people_write<T>(
    text: &str,
    style: Style,
    read: Read<'_, T>,
) -> Result<(T, Option<&'static str>), Failure> {
    let mut error = match read(text, style) {
        Ok(value) => return Ok((value, None)),
        Err(error) => error,
    };
    let (bare, unit) =
        UNITS.iter().find_map(|&unit| Some((without(unit, text)?, Some(unit)))).unwrap_or((text.to_owned(), None));
    if unit.is_some() {
        match read(&bare, style) {
            Ok(value) => return Ok((value, unit)),
            // One letter may as well be an unknown.
            Err(other) if unit.is_some_and(|unit| !unit.parse::<char>().is_ok_and(char::is_alphabetic)) => {
                error = other
            }
            Err(_) => {}
        }
    }
    let with_commas =
        style.language.has_decimal_comma().then(|| read(&bare, Style { has_decimal_commas: true, ..style }));
    with_commas.and_then(Result::ok).map(|value| (value, unit)).ok_or(error)
}

/// The text without a unit, if every number has it.
fn without(unit: &str, text: &str) -> Option<String> {
    let (mut bare, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(char::is_numeric) {
        let is_within = |(at, c): (usize, char)| {
            c.is_numeric()
                || (".,/\u{202f}".contains(c) && rest[start + at + c.len_utf8()..].starts_with(char::is_numeric))
        };
        let end = rest[start..].char_indices().find(|&each| !is_within(each)).map_or(rest.len(), |(at, _)| start + at);
        let before = rest[..start].strip_suffix(unit).filter(|_| !unit.contains(char::is_alphabetic));
        let after = rest[end..].strip_prefix([' ', '\u{a0}']).unwrap_or(&rest[end..]).strip_prefix(unit);
        bare.extend([before.unwrap_or(&rest[..start]), &rest[start..end]]);
        rest = if before.is_some() {
            &rest[end..]
        } else {
            after.filter(|after| !after.starts_with(char::is_alphanumeric))?
        };
    }
    (!bare.is_empty()).then(|| bare + rest)
}
