//! Who is being answered: their language, and whether they asked with flags or with a form.

use super::{Language, Phrase};

/// How the person asks, which is what advice must name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// With the command line's flags.
    Flags,
    /// With a form's controls.
    Controls,
}

/// All that turns a [`Phrase`] into words. Any message may choose by `$flags` and `$multiplies`, so no
/// caller passes those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    pub(crate) front: Front,
    pub(crate) language: Language,
    /// The puzzle's lines multiply.
    pub(crate) multiplies: bool,
}

impl From<Language> for Voice {
    /// Advice names flags, unless somebody says that there are none.
    fn from(language: Language) -> Self {
        Self { front: Front::Flags, language, multiplies: false }
    }
}

impl Voice {
    pub(crate) fn has_flags(self) -> bool {
        self.front == Front::Flags
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        phrase.worded(self)
    }

    pub(crate) fn sentences(self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.say(phrase)).collect()
    }
}
