//! How the person who asked is answered: in their language, and of flags or of controls.

use super::{Failure, Front};
use crate::language::{Language, Phrase, phrase};
use crate::puzzle::InputError;
use crate::render::RenderError;
use crate::search::{SolveError, Stopped};

#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    pub(super) front: Front,
    pub(super) language: Language,
}

impl Voice {
    fn fitted(self, phrase: Phrase) -> Phrase {
        if self.front.has_flags() { phrase } else { phrase.for_controls() }
    }

    pub(super) fn say(self, phrase: Phrase) -> String {
        self.fitted(phrase).text(self.language)
    }

    pub(super) fn refusal(self, phrase: Phrase) -> Failure {
        Failure::Refused(self.say(phrase))
    }

    pub(super) fn mistake(self, input: Option<String>, error: InputError, notes: Vec<String>) -> Failure {
        Failure::Mistake {
            input,
            error: error.reworded(|phrase| self.fitted(phrase)).in_language(self.language),
            notes,
        }
    }

    /// A mistake in the flag or the control for a field.
    pub(super) fn mistake_in(self, field: &str, error: InputError) -> Failure {
        let name = if self.front.has_flags() { format!("--{field}") } else { self.say(phrase!("field", field)) };
        self.mistake(Some(name), error, Vec::new())
    }

    pub(super) fn invalid(self, error: InputError) -> Failure {
        self.mistake(None, error, Vec::new())
    }

    pub(super) fn unmet(self, id: &'static str, stopped: Option<Stopped>, reason: String) -> Failure {
        Failure::Unmet { stopped, text: self.say(phrase!(id, reason = &reason)), reason }
    }

    pub(super) fn unsolved(self, error: SolveError) -> Failure {
        match error {
            SolveError::NoSolution(proof) => self.unmet("no-solution", None, proof.to_string()),
            SolveError::Undecided(Stopped::PastLimit) => self.refusal(Stopped::PastLimit.phrase()),
            SolveError::Undecided(stopped) => self.unmet("undecided", Some(stopped), self.say(stopped.phrase())),
        }
    }

    pub(super) fn undrawn(self, error: RenderError) -> Failure {
        match error {
            RenderError::Unsolved(error) => self.unsolved(error),
            other => self.refusal(other.words()),
        }
    }
}
