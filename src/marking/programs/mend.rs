//! Copies of a program with one known fault put right, which show what the rest of it is worth.

use super::Program;
use super::copies::edited;
use super::hooks::Edit;
use super::scan::{CONSTANTS, CppToken, tokens};

impl Program {
    /// With a header included first in each file. No line moves.
    pub(super) fn with_header(&self, header: &str) -> Self {
        let mut mended = self.clone();
        mended.added_headers.push(header.to_owned());
        mended
    }

    /// With the course's two constants at their right values.
    pub(super) fn with_right_constants(&self) -> Self {
        let mut mended = self.clone();
        for file in &mut mended.files {
            let words = tokens(&file.text);
            let edits: Vec<Edit> = CONSTANTS.iter().filter_map(|&(name, value)| set(&words, name, value)).collect();
            *file = file.with_edits(|text| edited(text, edits.clone()));
        }
        mended
    }
}

/// Puts a value where a constant is first given one.
fn set(words: &[CppToken<'_>], name: &str, value: i64) -> Option<Edit> {
    for (nth, word) in words.iter().enumerate() {
        if word.directive() == Some("define") && word.text.split_whitespace().any(|part| part == name) {
            let is_its_own = tokens(&word.text[1..]).get(1).is_some_and(|defined| defined.text == name);
            if is_its_own {
                return Some((word.span(), format!("#define {name} {value}")));
            }
        } else if word.text == name {
            let end = match words.get(nth + 1)?.text {
                "=" => &[",", ";", "}"][..],
                "{" => &["}"],
                _ => return None,
            };
            let given = &words[nth + 2..];
            let length = given.iter().position(|token| end.contains(&token.text))?;
            return Some((given.first()?.at..given[length.checked_sub(1)?].span().end, value.to_string()));
        }
    }
    None
}
