//! Why a job has no result.

use crate::language::phrase;
use crate::puzzle::InputError;
use crate::render::RenderError;
use crate::search::{SolveError, Stopped};

/// Why a job has no result. It prints as a message for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Some text is not what it should be.
    #[error("{}", input.as_ref().map_or(error.to_string(), |input| phrase!("in-input", input, message = error.with_place()).to_string()))]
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

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        let (id, stopped, reason) = match error {
            SolveError::NoSolution(proof) => ("no-solution", None, proof.to_string()),
            SolveError::Undecided(Stopped::PastLimit) => return Self::Refused(Stopped::PastLimit.to_string()),
            SolveError::Undecided(stopped) => ("undecided", Some(stopped), stopped.to_string()),
        };
        Self::Unmet { stopped, text: phrase!(id, reason = &reason).to_string(), reason }
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        SolveError::from(stopped).into()
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        match error {
            RenderError::Unsolved(error) => error.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}
