//! What a person asks for, from start to finish. The command line and the app both work through this, so they agree.
//!
//! A [`Source`] loads as a [`Task`], which answers questions on one puzzle. An [`Order`] makes a handout, and a
//! [`Class`] of outputs or a student's [`HandIn`] is marked.
//!
//! ```
//! use number_wheel::jobs::{Format, Front, Order, Source};
//! use number_wheel::search::Control;
//!
//! let control = Control::default();
//! let solved = Source::new("star:6").load(Front::Flags)?.solve(None, &control)?;
//! assert_eq!(solved.solution.sum().to_string(), "26");
//!
//! let made = Order::new(vec![Source::new("square:3")], 7).make(Front::Flags, Some(Format::Html), &control)?;
//! assert!(made.command(Format::Html).starts_with("number-wheel generate square:3 --difficulty easy"));
//! assert!(made.file(Format::Html, &control)?.starts_with(b"<!doctype html>"));
//! # Ok::<(), number_wheel::jobs::Failure>(())
//! ```

mod advice;
mod asked;
pub(crate) mod booklet;
mod command;
pub(crate) mod course;
mod failure;
pub(crate) mod form;
mod format;
pub(crate) mod made;
mod order;
pub(crate) mod paste;
mod remarks;
mod source;
mod task;
mod totals_grid;

pub use crate::front::Front;
pub use asked::Asked;
pub use course::{Class, Gradebook, Graded, HandIn, Marks, Rubric, Student, Upload};
pub use failure::Failure;
pub use format::Format;
pub use made::Made;
pub use order::Order;
pub use source::Source;
pub use task::{Checked, Counted, Explained, Solved, Task};
