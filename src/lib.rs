//! The number wheel assignment, and an exact solver, counter, explainer and worksheet maker for every equal-sum puzzle.
//!
//! ```
//! use number_wheel::puzzle::{Puzzle, Spec};
//! use number_wheel::search::{Control, SolveError, count, solve};
//!
//! let control = Control::default();
//! let star: Puzzle = "star:6".parse()?;
//! assert_eq!(solve(&star, None, &control)?.sum().to_string(), "26");
//! assert_eq!(count(&star, &control)?.placements.to_string(), "960");
//!
//! let impossible = Spec::builtin("triangle:4")?.sum("18")?.build()?;
//! assert!(matches!(solve(&impossible, None, &control), Err(SolveError::NoSolution(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library computes and returns: it never prints, exits or touches a file. Each module uses only those before it
//! in this list: [`assignment`], [`puzzle`], [`search`], [`teach`], [`render`], [`jobs`].
//! To do what the program does, start from [`jobs`].
//!
//! The features `cli` (the program) and `pdf` (worksheets) are on by default.

// Each front end uses its own share of the library, so only a build with both can tell what nothing uses.
#![cfg_attr(not(all(feature = "cli", feature = "app")), allow(dead_code, unused_imports))]

pub mod assignment;
mod encoding;
mod failure;
pub mod jobs;
mod language;
mod marking;
pub mod puzzle;
pub mod render;
pub mod search;
mod spreadsheet;
pub mod teach;

pub use num_bigint::BigUint;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;

#[cfg(test)]
mod brute;
