//! What only the course knows: its example run, and the code that it gives.

use super::scan::{Role, outline};
use crate::assignment::Sample;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) sample: Option<Sample>,
    /// The definition of `matchingSums`.
    pub(super) given_matching: Option<String>,
}

impl Terms {
    /// Takes `matchingSums` from some C++, and says whether it was there.
    pub(crate) fn give_matching(&mut self, code: &str) -> bool {
        let functions = outline(code).functions;
        let found = functions.iter().find(|function| function.name.text == Role::Matching.name());
        self.given_matching = found.map(|function| code[function.span()].to_owned());
        found.is_some()
    }
}
