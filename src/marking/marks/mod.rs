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

pub use class::{Class, class_held_to};
pub use gradebook::Gradebook;
pub use graded::Marked;
pub use marker::{Marker, Review, TableRow};
pub use rubric::{Rubric, SUGGESTED_RUBRIC};
