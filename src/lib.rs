#![doc = include_str!("../docs/library.md")]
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
mod vectors;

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
