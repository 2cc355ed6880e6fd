//! Marking, from what a course system hands over to what it takes back.

mod archive;
mod class;
mod feedback;
mod gradebook;
mod graded;
mod marker;
mod named;
mod report;
mod roll;
mod rubric;
mod students;
mod table;

pub use archive::Upload;
pub use class::{Class, Marks, class_held_to};
pub use gradebook::Gradebook;
pub use graded::Graded;
pub use marker::{Marker, Review, Row};
pub use named::Student;
pub use rubric::{Rubric, SUGGESTED_RUBRIC};
pub use students::HandIn;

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
