//! A puzzle as the page names it: what the command line takes as `PUZZLE` and its flags.

use number_wheel::puzzle::{InputError, Spec};
use serde::Deserialize;

use crate::failure::Failure;

type Setter = fn(Spec, &str) -> Result<Spec, InputError>;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Source {
    /// A built-in's name, or else what to call the file.
    pub figure: String,
    pub file: Option<String>,
    pub numbers: Option<String>,
    sum: Option<String>,
    clues: Option<String>,
    reuse: bool,
}

impl Source {
    fn fields(&self) -> [(&str, Option<&str>, Setter); 3] {
        [
            ("numbers", self.numbers.as_deref(), Spec::numbers),
            ("sum", self.sum.as_deref(), Spec::sum),
            ("clues", self.clues.as_deref(), Spec::clues),
        ]
    }

    /// The figure or the file alone.
    pub fn bare(&self) -> Result<Spec, Failure> {
        Ok(self.file.as_ref().map_or_else(|| Spec::builtin(&self.figure), Spec::read)?)
    }

    pub fn spec(&self) -> Result<Spec, Failure> {
        let mut spec = self.bare()?;
        for (name, text, set) in self.fields() {
            if let Some(text) = text {
                spec = set(spec, text).map_err(Failure::in_field(&format!("the {name}")))?;
            }
        }
        Ok(if self.reuse { spec.reuse(true) } else { spec })
    }

    pub fn flags(&self) -> Vec<String> {
        let given = self.fields().into_iter().filter_map(|(name, text, _)| Some([format!("--{name}"), text?.into()]));
        given.flatten().chain(self.reuse.then(|| "--reuse".to_owned())).collect()
    }
}
