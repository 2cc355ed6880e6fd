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

/// A table for a spreadsheet. Excel takes it for UTF-8 only after a byte order mark, so it has one if it needs it.
fn csv(records: impl IntoIterator<Item = Vec<String>>) -> String {
    const IN_MEMORY: &str = "rows of one length can be written to memory";
    let mut table = csv::Writer::from_writer(Vec::new());
    for record in records {
        table.write_record(record).expect(IN_MEMORY);
    }
    let text = String::from_utf8_lossy(&table.into_inner().expect(IN_MEMORY)).into_owned();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
