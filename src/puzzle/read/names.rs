//! What each word in a file's lines is: a name, a number, an expression, or something that the grammar has no place for.

use std::collections::HashSet;

use super::characters::{folded, is_letter, plain, plain_char};
use super::equation::{Equation, Joint, Term};
use super::linear;
use super::style::UNITS;
use crate::failure::{Failure, failure};
use crate::puzzle::Linear;
use crate::puzzle::words::quoted;

/// Arithmetic that a line cannot hold.
const OPERATORS: &str = "*×✕✖÷^²³√/·⋅∙:<>≤≥≠≈!~→⇒±%&$€£¥°";
/// Words for arithmetic that a line cannot hold, in the languages that we speak.
const WORDS: &str =
    "and plus minus times less equals makes is und mal gleich ist más mas menos por igual et moins fois égale";

pub(super) struct Names {
    /// The names in `cells`, the picture, the positions or the clues, folded. They are names whatever they look like.
    declared: HashSet<String>,
    /// The numbers that are names by the way that the lines use them, folded.
    numerals: HashSet<String>,
    /// The words that stand in a list of names, folded.
    listed: HashSet<String>,
    /// The file has odd names, such as `1A`, so no number and letter is arithmetic.
    has_numbered: bool,
}

impl Names {
    /// Also cuts each line into cells, if every one is written as `A-B-C`.
    pub(super) fn new(declared: HashSet<String>, lines: &mut [Equation]) -> Self {
        let hyphenated: Option<Vec<Vec<Term>>> = lines.iter().map(|line| hyphenated(line, &declared)).collect();
        for (line, terms) in lines.iter_mut().zip(hyphenated.unwrap_or_default()) {
            line.sides = vec![terms];
        }
        let words: HashSet<String> = lines.iter().flat_map(Equation::terms).map(|term| folded(&term.text)).collect();
        let numbered = words.iter().filter(|word| word.starts_with(char::is_numeric)).count();
        let are_numbered = 4 * numbered >= 3 * words.len();
        let is_number = |term: &Term| term.number().is_some();
        let are_all_numbers = lines.iter().all(|line| line.terms().chain(&line.total).all(is_number));
        let lists_cells = |line: &&Equation| match (line.has_equals(), line.has_signs()) {
            (false, false) => true,
            (false, true) => are_numbered,
            (true, false) => {
                line.sides.iter().all(|side| side.len() > 1 && side.iter().all(is_number) && side[1].text.len() < 3)
            }
            (true, true) => false,
        };
        let naming = lines.iter().filter(|line| are_all_numbers || lists_cells(line)).flat_map(Equation::terms);
        let numerals =
            naming.chain(listed_twice(lines)).filter(|term| is_number(term)).map(|term| folded(&term.text)).collect();
        let is_list = |line: &&Equation| line.whole.text.is_empty() || line.terms().any(Term::is_beside);
        let listed: HashSet<String> =
            lines.iter().filter(is_list).flat_map(Equation::terms).map(|term| folded(&term.text)).collect();
        let is_numbered = |word: &String| word.starts_with(char::is_numeric) && word.ends_with(is_letter);
        let is_multiple =
            |word: &String| is_numbered(word) && words.contains(word.trim_start_matches(char::is_numeric));
        let has_numbered = declared.iter().chain(&listed).any(is_numbered)
            || (listed.iter().any(|word| word.contains('-')) && !words.iter().any(is_multiple))
            || words.iter().any(|word| word.strip_prefix('1').is_some_and(|rest| rest.starts_with(is_letter)));
        Self { declared, numerals, listed, has_numbered }
    }

    /// What a term comes to, if it is arithmetic on names.
    pub(super) fn arithmetic(&self, term: &Term) -> Option<Linear<String>> {
        let text = plain(&term.text);
        let is_words = text.split('-').all(|part| part.chars().count() > 1 && part.chars().all(char::is_alphabetic));
        let is_numbered = self.has_numbered && text.chars().all(char::is_alphanumeric);
        if self.is_declared(term)
            || self.listed.contains(&folded(&term.text))
            || term.number().is_some()
            || is_words
            || is_numbered
        {
            return None;
        }
        linear::in_names(&text)
            .ok()
            .filter(|read| read.as_variable() != Some(&text) && !text.ends_with(&format!("({})", read.constant)))
    }

    /// A total such as `10kg`, or `3O` for 30, is no weight and cell, unless something else has that cell.
    pub(super) fn refuse_units(&self, lines: &[Equation]) -> Result<(), Failure> {
        let names = |term: &Term| self.arithmetic(term).map_or(vec![term.text.clone()], |read| read.variables());
        let used: HashSet<String> =
            lines.iter().flat_map(Equation::terms).flat_map(names).map(|name| folded(&name)).collect();
        for term in
            lines.iter().flat_map(|line| line.terms().chain(&line.total)).filter(|term| self.arithmetic(term).is_some())
        {
            let unit = term.text.trim_start_matches(|c: char| c.is_ascii_digit() || ".-−/".contains(c));
            if UNITS.contains(&unit) && !self.declared.contains(unit) && (unit.len() > 1 || !used.contains(unit)) {
                return Err(term.blame(failure!(Ambiguous, "line-number-and-name", word = quoted(&term.text))));
            }
        }
        let is_new = |letter: String| !self.declared.contains(&letter) && !used.contains(&letter);
        let is_slip = |total: &&Term| {
            linear::is_slip(&total.text) && is_new(folded(total.text.trim_start_matches(char::is_numeric)))
        };
        let mut totals = lines.iter().flat_map(|line| &line.total).filter(|total| self.arithmetic(total).is_some());
        totals.find(is_slip).map_or(Ok(()), |total| {
            Err(total.blame(failure!(Invalid, "number-unreadable", word = quoted(&total.text))))
        })
    }

    /// In `A B C 15`, the number may be a total or a name.
    pub(super) fn refuse_bare_totals(&self, lines: &[Equation]) -> Result<(), Failure> {
        let is_numeral = |term: &Term| term.number().is_some() && !self.is_declared(term);
        let with_numerals: Vec<&Equation> =
            lines.iter().filter(|line| !line.has_signs() && line.terms().any(is_numeral)).collect();
        let lone_end = |line: &&Equation| match &line.sides[..] {
            [side] if !line.has_equals() && side.iter().filter(|term| is_numeral(term)).count() == 1 => {
                [side.first(), side.last()].into_iter().flatten().find(|term| is_numeral(term)).cloned()
            }
            _ => None,
        };
        match with_numerals.iter().map(lone_end).collect::<Option<Vec<Term>>>().as_deref() {
            Some([term, ..]) => Err(term.blame(failure!(Ambiguous, "line-bare-total", word = &term.text))),
            _ => Ok(()),
        }
    }

    pub(super) fn is_declared(&self, term: &Term) -> bool {
        self.declared.contains(&folded(&term.text))
    }

    pub(super) fn has(&self, term: &Term) -> bool {
        term.number().is_none() || self.is_declared(term) || self.numerals.contains(&folded(&term.text))
    }

    /// Terms are joined in one way. With no sign between them, both are names, and neither is a word for a sign.
    pub(super) fn check_joints(&self, line: &Equation) -> Result<(), Failure> {
        let has_signs = line.has_signs();
        let has_two_equals = line.sides.len() + line.total.iter().len() > 2;
        let has = |joint: Joint| line.terms().any(|term| term.joint == joint);
        let is_one_list =
            !has(Joint::Space) && line.whole.text.split('=').next().is_some_and(|first| first.contains([',', ';']));
        for side in &line.sides {
            for (nth, pair) in side.windows(2).enumerate().filter(|(_, pair)| pair[1].is_beside()) {
                let [before, term] = [&pair[0], &pair[1]];
                let word = quoted(&term.text);
                if term.joint == Joint::Comma
                    && has_two_equals
                    && (has_signs || !is_one_list)
                    && term.number().is_none()
                {
                    return Err(term.blame(failure!(Ambiguous, "line-two-in-one", word)));
                } else if !self.is_declared(before)
                    && nth == 0
                    && before.text.ends_with([')', '.'])
                    && before.text.len() > 1
                {
                    return Err(before.blame(failure!(Invalid, "line-label", word = quoted(&before.text))));
                } else if !self.is_declared(term) && nth + 2 < side.len() && is_a_sign(term, before) {
                    return Err(term.blame(failure!(Invalid, "line-only-adds", word)));
                }
                let are_declared = self.is_declared(before) && self.is_declared(term) && term.joint == Joint::Space;
                if (has_signs && !are_declared) || before.joint == Joint::Minus || !self.has(before) || !self.has(term)
                {
                    return Err(term.blame(failure!(Ambiguous, "line-sign-missing", word)));
                }
            }
        }
        Ok(())
    }

    /// Refuses a word that is neither a name nor arithmetic that we can do.
    pub(super) fn check(&self, term: &Term, line: &Equation) -> Result<(), Failure> {
        if self.is_declared(term) || self.arithmetic(term).is_some() {
            return Ok(());
        }
        let text = plain(&term.text);
        let word = quoted(&term.text);
        let is_arithmetic = line.has_equals() || line.has_signs();
        let is_operator = |c: char| OPERATORS.contains(c) && !"²³".contains(c) || is_arithmetic && "²³".contains(c);
        let compares = |c: char| is_arithmetic && "<>≤≥≠≈".contains(c);
        let is_tight = |c: char| "*×÷^".contains(c) || compares(c) || (line.has_equals() && is_operator(c));
        let is_operation = text.trim_end_matches(['*', ':']).contains(is_tight) && term.number().is_none();
        let has_outer_minus = text.starts_with('-') || text.ends_with('-');
        Err(term.blame(if is_arithmetic && text.contains('|') {
            failure!(Invalid, "expression-bars", word)
        } else if text.chars().all(is_operator) || is_operation {
            failure!(Invalid, "line-only-adds", word)
        } else if text.ends_with(':') {
            failure!(Invalid, "line-label", word)
        } else if is_arithmetic && text.matches(['(', '[']).count() != text.matches([')', ']']).count() {
            failure!(Invalid, "line-brackets", word)
        } else if text.chars().all(|c| c == '-') || (line.has_equals() && has_outer_minus) {
            failure!(Ambiguous, "line-tight-minus", word)
        } else {
            return Ok(());
        }))
    }
}

/// The words that stand among names on one line, and before a comma and a name on another, as the 1 of `1 A = 7` and
/// `1, B = 9` does.
fn listed_twice(lines: &[Equation]) -> Vec<&Term> {
    let mut seen = HashSet::new();
    let sides = lines.iter().filter(|line| !line.has_signs()).flat_map(|line| &line.sides);
    let pairs = sides.flat_map(|side| side.windows(2)).filter(|pair| pair[1].number().is_none());
    pairs.filter(|pair| !seen.insert(&pair[0].text) && pair[1].joint == Joint::Comma).map(|pair| &pair[0]).collect()
}

/// Between two names: `plus`, or a small `x` or `y` among capitals.
fn is_a_sign(word: &Term, before: &Term) -> bool {
    let is_a_word =
        WORDS.split(' ').any(|known| known == word.text || (known.len() > 2 && known == word.text.to_lowercase()));
    is_a_word || (["x", "y"].contains(&&*word.text) && !before.text.starts_with(char::is_lowercase))
}

/// The cells of a line that is one word with hyphens in it.
fn hyphenated(line: &Equation, declared: &HashSet<String>) -> Option<Vec<Term>> {
    let [word] = &line.sides[0][..] else { return None };
    let parts: Vec<&str> = word.text.split(|c: char| plain_char(c) == '-').collect();
    let is_cut =
        !line.has_equals() && !declared.contains(&folded(&word.text)) && parts.len() > 1 && !parts.contains(&"");
    is_cut.then(|| {
        parts.into_iter().map(|part| Term { text: part.to_owned(), joint: Joint::Space, ..word.clone() }).collect()
    })
}
