//! How a person finds a solution: marking an answer, reasoning step by step, and making graded puzzles.
//!
//! The rules in `frozen` define the grades. Explanations and hints take the shortest way for a person, from `route`.

mod algebra;
mod check;
mod deduce;
pub(crate) mod explain;
mod flaws;
mod follow;
mod frozen;
mod handout;
mod product_flaws;
mod route;
mod words;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use check::judge;
pub use check::{Marking, Verdict, check};
pub(crate) use explain::hints::{Hint, table as hint_table};
pub use explain::{Explanation, Step, explain, hint};
pub(crate) use explain::{Outcome, Rungs};
pub use flaws::Fault;
pub(crate) use frozen::planned::traits::{Demands, Trait};
pub(crate) use frozen::rules::Rules;
pub(crate) use handout::{Aim, Dealer, Graded, Plan, Planned, Topic};
pub(crate) use handout::{Dealt, Difficulty, Generated, Request};
pub(crate) use words::Part;
