//! Puzzles with letters and equations, as a teacher works them: build each cell, collect like terms, write the
//! equation, do the same to both sides, and put the value back.

mod balance;
pub(super) mod slips;
#[cfg(test)]
mod tests;
pub(super) mod words;
pub(super) mod working;
