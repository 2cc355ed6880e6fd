//! From findings to marks, and from those to tables, feedback, the gradebook and the page to review.

mod class;
mod feedback;
mod gradebook;
mod graded;
mod marker;
mod report;
mod roll;
mod rubric;
mod table;

pub(crate) use class::{Class, class_held_to};
pub(crate) use gradebook::Gradebook;
pub(crate) use graded::Marked;
pub(crate) use marker::{Marker, Review, TableRow};
pub(crate) use rubric::{Rubric, SUGGESTED_RUBRIC};
