//! Arguments as people type them, made into what the parser expects.

use std::ffi::OsString;
use std::path::Path;

use crate::puzzle::FAMILIES;

pub(crate) fn mended(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut mended: Vec<OsString> = Vec::new();
    for argument in arguments {
        let is_check = mended.get(1).is_some_and(|command| command == "check");
        let text = argument.to_str().unwrap_or_default();
        if let Some(figure) = mended.last().and_then(|family| with_size(family.to_str()?, text)) {
            mended.pop();
            mended.push(figure.into());
        } else if is_clues(&mended, text) {
            mended.extend(["--clues".into(), argument]);
        } else if is_check && let Some(size) = negative(text) {
            // With a Unicode minus, an answer's value is not taken for a flag, and flags may follow it.
            mended.push(format!("−{size}").into());
        } else {
            mended.push(argument);
        }
    }
    mended
}

/// Is this a grid or pairs, which follow the figure as if `--clues` were not needed?
fn is_clues(before: &[OsString], text: &str) -> bool {
    let [_, command, figure, switches @ ..] = before else { return false };
    let is_among = |word: &OsString, known: &[&str]| known.iter().any(|known| word == known);
    is_among(command, &["solve", "count", "explain", "draw"])
        && !figure.to_string_lossy().starts_with('-')
        && switches.iter().all(|switch| is_among(switch, &["--hint", "--nudge", "--json", "--times", "--all"]))
        && !text.starts_with("--")
        && text.contains([' ', ',', '=', '\n'])
}

/// `square:3` from `square` and `3`, unless a file has the family's name.
fn with_size(name: &str, size: &str) -> Option<String> {
    let family = FAMILIES.iter().find(|family| family.name.eq_ignore_ascii_case(name.trim_end_matches(':')))?;
    let is_size = size.split(['x', 'X', '×']).all(|part| !part.is_empty() && part.chars().all(char::is_numeric));
    (is_size && !Path::new(name).is_file()).then(|| format!("{}:{size}", family.name))
}

fn negative(text: &str) -> Option<&str> {
    let is_term =
        |rest: &str| rest.chars().skip(1).any(|c| " +-".contains(c)) || (rest.chars().count() == 1 && rest != "h");
    text.strip_prefix('-').filter(|rest| {
        rest.starts_with(|c: char| c.is_numeric() || ".,; ".contains(c)) || (!rest.starts_with('-') && is_term(rest))
    })
}
