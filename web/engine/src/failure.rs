//! Why a job has no result.

use number_wheel::puzzle::InputError;
use number_wheel::render::RenderError;
use number_wheel::search::{SolveError, Stopped};
use serde::Serialize;

#[derive(Serialize)]
pub struct Failure {
    message: String,
    place: Option<Place>,
}

/// In a file, counted in characters from 1.
#[derive(Serialize)]
struct Place {
    line: usize,
    column: usize,
    length: usize,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), place: None }
    }

    /// A mistake in one of the page's fields.
    pub fn in_field(field: &str) -> impl Fn(InputError) -> Self {
        move |error| Self::new(format!("{field}: {}", error.message()))
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        let place = error.place().map(|at| Place { line: at.line, column: at.column, length: at.length });
        Self { message: error.to_string(), place }
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        Self::new(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::new(error)
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        Self::new(stopped)
    }
}
