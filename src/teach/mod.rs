//! How a person finds a solution: marking an answer, reasoning step by step, and making graded puzzles.
//!
//! One set of rules serves explanations, hints and grades.

mod check;
mod deduce;
mod explain;
mod flaws;
mod frozen;
mod generate;
mod handout;
mod plan;
mod request;
mod route;
mod shortfall;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use check::judge;
pub use check::{Marking, Verdict, check};
pub(crate) use explain::hints::{Hint, table as hint_table};
pub use explain::{Explanation, Outcome, Step, explain, hint};
pub use flaws::Fault;
pub(crate) use frozen::rules::Rules;
pub use generate::{Batch, generate};
pub use handout::{Dealt, Handout, handout};
pub(crate) use plan::{Plan, Unplanned};
pub use request::{Difficulty, Generated, Request};
pub use shortfall::Shortfall;
pub use words::Part;
