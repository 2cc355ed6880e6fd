//! Which words in a file's lines are the names of cells.

use std::collections::HashSet;

use super::characters::{folded, plain, plain_char};
use super::equation::{Equation, Joint, Term};
use crate::language::{Phrase, phrase};
use crate::puzzle::InputError;
use crate::puzzle::error::mistake;
use crate::puzzle::words::quoted;

/// Arithmetic that a line cannot hold.
const OPERATORS: &str = "*×✕✖÷^/·⋅∙:<>≤≥≠±%&";

pub(super) struct Names {
    /// The names in `cells`, the picture or the clues, folded. They are names whatever they look like.
    declared: HashSet<String>,
    /// The numbers that are names by the way that the lines use them, folded.
    numerals: HashSet<String>,
}

impl Names {
    /// Also cuts each line into cells, if every one is written as `A-B-C`.
    pub(super) fn new(declared: HashSet<String>, lines: &mut [Equation]) -> Self {
        let hyphenated: Option<Vec<Vec<Term>>> = lines.iter().map(|line| hyphenated(line, &declared)).collect();
        for (line, terms) in lines.iter_mut().zip(hyphenated.unwrap_or_default()) {
            line.sides = vec![terms];
        }
        let all_terms = || lines.iter().flat_map(|line| line.terms().chain(line.total.iter()));
        let are_all_numbers = all_terms().all(|term| term.number().is_some());
        let naming = lines.iter().filter(|line| are_all_numbers || !line.has_equals() || !line.has_signs());
        let numerals = naming.flat_map(Equation::terms).filter(|term| term.number().is_some());
        Self { declared, numerals: numerals.map(|term| folded(&term.text)).collect() }
    }

    fn is_declared(&self, term: &Term) -> bool {
        self.declared.contains(&folded(&term.text))
    }

    pub(super) fn has(&self, term: &Term) -> bool {
        term.number().is_none() || self.is_declared(term) || self.numerals.contains(&folded(&term.text))
    }

    /// Refuses a name that is arithmetic, and returns a warning of one that might be.
    pub(super) fn check(&self, term: &Term, line: &Equation) -> Result<Option<Phrase>, InputError> {
        if self.is_declared(term) {
            return Ok(None);
        }
        let (text, word) = (plain(&term.text), quoted(&term.text));
        let is_arithmetic = line.has_equals() || line.has_signs();
        let is_operator = |c: char| OPERATORS.contains(c);
        let is_tight = |c: char| "*×÷^".contains(c) || (line.has_equals() && is_operator(c) && c != ':');
        let is_operation = text.trim_end_matches('*').contains(is_tight) && term.number().is_none();
        let has_outer_minus = text.starts_with('-') || text.ends_with('-');
        if text.chars().all(is_operator) || is_operation {
            return Err(term.blame(mistake!(Invalid, "line-only-adds", word)));
        } else if is_arithmetic && text.matches(['(', '[']).count() != text.matches([')', ']']).count() {
            return Err(term.blame(mistake!(Invalid, "line-brackets", word)));
        } else if text.chars().all(|c| c == '-') || (line.has_equals() && has_outer_minus) {
            return Err(term.blame(mistake!(Ambiguous, "line-tight-minus", word)));
        }
        let name = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let factor = &text[..text.len() - name.len()];
        let is_short = |part: &str| part.chars().count() == 1 || part.chars().all(|c| c.is_ascii_digit());
        Ok(if is_arithmetic && !factor.is_empty() && name.starts_with(char::is_alphabetic) {
            Some(phrase!("line-note-factor", word, factor, name))
        } else if text.contains('-') && term.number().is_none() && text.split('-').all(is_short) {
            Some(phrase!("line-note-hyphen", word))
        } else if text == "x" && line.has_equals() && looks_like_times(line) {
            Some(phrase!("line-note-x"))
        } else {
            None
        })
    }
}

/// The cells of a line that is one word with hyphens in it.
fn hyphenated(line: &Equation, declared: &HashSet<String>) -> Option<Vec<Term>> {
    let [word] = &line.sides[0][..] else { return None };
    let parts: Vec<&str> = word.text.split(|c: char| plain_char(c) == '-').collect();
    let is_cut =
        !line.has_equals() && !declared.contains(&folded(&word.text)) && parts.len() > 1 && !parts.contains(&"");
    is_cut.then(|| parts.into_iter().map(|part| Term { text: part.to_owned(), ..word.clone() }).collect())
}

/// `B x C`, where the other names are not small letters too.
fn looks_like_times(line: &Equation) -> bool {
    let is_times = |three: &[Term]| {
        let is_unjoined = three[1..].iter().all(|term| term.joint == Joint::Gap);
        three[1].text == "x" && is_unjoined && !three[0].text.starts_with(char::is_lowercase)
    };
    line.sides.iter().any(|side| side.windows(3).any(is_times))
}
