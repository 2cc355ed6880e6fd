//! What only the course knows: its example run, the code that it gives, and how strict it is.

use super::gather::with_plain_spaces;
use super::scan::{Duty, is_pasted_as_one_line, outline};
use crate::marking::outputs::Sample;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CourseTerms {
    pub(crate) sample: Option<Sample>,
    /// The definition of `matchingSums`.
    pub(super) given_matching: Option<String>,
    /// A program that does not build is held for a person, and does not score 0.
    pub(crate) holds_build_errors: bool,
}

impl CourseTerms {
    /// Takes `matchingSums` from some C++, unless that is empty. The error is a clause about the rubric's key.
    pub(crate) fn give_matching(&mut self, pasted: &str) -> Result<(), &'static str> {
        let code = with_plain_spaces(pasted);
        if code.lines().any(is_pasted_as_one_line) {
            return Err("`given_matching` is on one line, so its first // hides the rest. Give it its line breaks");
        }
        let functions = outline(&code).functions;
        let found = functions.iter().find(|function| function.name.text == Duty::Matching.name());
        self.given_matching = found.filter(|function| function.is_closed()).map(|own| code[own.span()].to_owned());
        if self.given_matching.is_none() && !code.trim().is_empty() {
            return Err("`given_matching` must hold the whole function matchingSums");
        }
        Ok(())
    }
}
