//! How a person finds a solution: marking an answer, reasoning step by step, and making graded puzzles.
//!
//! One set of rules serves explanations, hints and grades.

mod board;
mod check;
mod choice;
mod explain;
mod flaws;
mod generate;
mod prune;
mod rules;
mod words;

#[cfg(test)]
mod tests;

pub use check::{Fault, Marking, Verdict, check};
pub use explain::{Explanation, Outcome, Step, explain};
pub use generate::{Batch, Generated, Request, Shortfall, generate};
pub use rules::Difficulty;
