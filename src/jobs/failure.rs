//! Why a job has no result.

use crate::language::{Argument, Language, Phrase, Voice, phrase};
use crate::puzzle::InputError;
use crate::render::RenderError;
use crate::search::{SolveError, Stopped};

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
        Voice::from(Language::default()).unsolved(stopped.into())
    }
}

/// The ways in which a job can be [`Failure::Unmet`].
#[derive(Clone, Copy)]
pub(super) enum Unmet {
    NoSolution,
    NoSuchLevel,
    /// Some puzzles were made. It is proved that there are no more, unless something stopped the work.
    TooFew(Option<Stopped>),
    Undecided(Stopped),
}

/// Each of these is the last moment, at which a failure gets its words.
impl Voice {
    pub(super) fn refusal(self, phrase: &Phrase) -> Failure {
        Failure::Refused(self.say(phrase))
    }

    pub(super) fn mistake(self, input: Option<String>, error: InputError, notes: &[Phrase]) -> Failure {
        Failure::Mistake { input, error: error.in_voice(self), notes: self.sentences(notes) }
    }

    /// A mistake in the flag or the control for a field.
    pub(super) fn mistake_in(self, field: &str, error: InputError) -> Failure {
        let name = if self.has_flags() { format!("--{field}") } else { self.say(&phrase!("field", field)) };
        self.mistake(Some(name), error, &[])
    }

    pub(super) fn invalid(self, error: InputError) -> Failure {
        self.mistake(None, error, &[])
    }

    /// Any advice comes before the reason.
    pub(super) fn unmet(self, how: Unmet, reason: Argument, advice: &[Phrase]) -> Failure {
        let id = match how {
            Unmet::NoSolution => "no-solution",
            Unmet::NoSuchLevel => "order-no-level",
            Unmet::TooFew(_) => "order-too-few",
            Unmet::Undecided(_) => "undecided",
        };
        let stopped = match how {
            Unmet::NoSolution | Unmet::NoSuchLevel => None,
            Unmet::TooFew(stopped) => stopped,
            Unmet::Undecided(stopped) => Some(stopped),
        };
        let sentences = [advice, &[phrase!(id, reason = reason.clone())]].concat();
        let reason = match advice {
            [] => reason,
            _ => phrase!("advised-reason", advice = self.sentences(advice).join(" "), reason).into(),
        };
        Failure::Unmet { stopped, reason: reason.worded(self), text: self.sentences(&sentences).join("\n") }
    }

    pub(super) fn unsolved(self, error: SolveError) -> Failure {
        match error {
            SolveError::NoSolution(proof) => self.unmet(Unmet::NoSolution, proof.to_string().into(), &[]),
            SolveError::Undecided(Stopped::PastLimit) => self.refusal(&Stopped::PastLimit.phrase()),
            SolveError::Undecided(stopped) => self.unmet(Unmet::Undecided(stopped), stopped.phrase().into(), &[]),
        }
    }

    pub(super) fn undrawn(self, error: RenderError) -> Failure {
        match error {
            RenderError::Unsolved(error) => self.unsolved(error),
            other => self.refusal(&other.words()),
        }
    }
}
