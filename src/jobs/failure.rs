//! Why a job has no result.

use super::Front;
use super::voice::Voice;
use crate::language::Language;
use crate::puzzle::InputError;
use crate::search::Stopped;

/// Why a job has no result. It prints as a message for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Some text is not what it should be.
    #[error("{}", input.as_ref().map_or(error.to_string(), |input| error.within(input)))]
    #[non_exhaustive]
    Mistake {
        /// The flag, field or file that holds it, where that needs saying.
        input: Option<String>,
        /// What is wrong.
        error: InputError,
        /// How the text was read until then, which may be the cause.
        notes: Vec<String>,
    },
    /// What is asked cannot be done, as this says.
    #[error("{0}")]
    Refused(String),
    /// It is proved that there is no answer, or too few, unless the work was stopped.
    #[error("{text}")]
    #[non_exhaustive]
    Unmet {
        /// What stopped it.
        stopped: Option<Stopped>,
        /// Why, as a clause.
        reason: String,
        /// The same as whole sentences, with a line for any advice first.
        text: String,
    },
}

impl Failure {
    /// A mistake in the flag, field or file that is so named.
    pub fn mistake(input: impl Into<String>, error: InputError) -> Self {
        Self::Mistake { input: Some(input.into()), error, notes: Vec::new() }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Mistake { input: None, error, notes: Vec::new() }
    }
}

impl From<Stopped> for Failure {
    /// In English.
    fn from(stopped: Stopped) -> Self {
        Voice { front: Front::Flags, language: Language::default() }.unsolved(stopped.into())
    }
}
