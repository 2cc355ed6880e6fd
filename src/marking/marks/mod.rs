//! From findings to marks, and from those to tables, feedback, the gradebook and the page to review.

mod class;
mod feedback;
mod graded;
mod marker;
mod own;
mod report;
mod rubric;
mod table;
mod upload;

pub(crate) use class::OutputMarks;
pub(crate) use feedback::is_feedback;
pub(crate) use graded::Marked;
pub(crate) use marker::{Marker, Review, TableRow};
pub(crate) use rubric::{Rubric, SUGGESTED_RUBRIC};
