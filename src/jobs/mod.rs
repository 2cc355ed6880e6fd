//! What a person asks for, from start to finish. The command line and the app both work through this, so they agree.
//!
//! A [`Source`] loads as a [`Task`], which answers questions on one puzzle. An [`Order`] makes a handout.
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
mod booklet;
mod command;
mod form;
mod format;
mod made;
mod order;
mod paste;
mod remarks;
mod source;
mod task;
mod totals_grid;

pub use crate::failure::Failure;
pub use crate::language::Front;
pub(crate) use asked::Asked;
pub(crate) use booklet::{Booklet, Bound};
pub(crate) use form::{Form, Hinted, Unlisted};
pub use format::Format;
pub use made::Made;
pub(crate) use made::{handout_picture, handout_title, pupils_names};
pub use order::Order;
pub(crate) use paste::{one_value, pasted};
pub use source::Source;
pub(crate) use task::{Checked, Counted, Explained};
pub use task::{Solved, Task};
