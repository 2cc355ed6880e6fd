//! Marking the outputs of a class.

use super::Failure;
use crate::assignment::{Report, Scheme, Submission, mark};
use crate::search::{Control, Stopped};

/// What some students' programs printed.
#[derive(Clone, Debug, Default)]
pub struct Class {
    files: Vec<String>,
    outputs: Vec<Submission>,
}

/// A class's marks, in the order in which its files were added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks {
    /// Each file's name.
    pub files: Vec<String>,
    /// Each file's mark.
    pub reports: Vec<Report>,
}

impl Class {
    /// Adds a file, with when it was saved, in seconds since 1970.
    pub fn add(&mut self, file: &str, contents: &[u8], saved: Option<u64>) {
        self.files.push(file.to_owned());
        self.outputs.push(Submission::read(contents, saved));
    }

    /// Marks them all.
    pub fn mark(self, scheme: &Scheme, control: &Control) -> Result<Marks, Failure> {
        let keep_going = |done, planned| {
            control.report(done, planned);
            control.check().is_ok()
        };
        let reports = mark(&self.outputs, scheme, keep_going);
        Ok(Marks { files: self.files, reports: reports.ok_or(control.check().err().unwrap_or(Stopped::Cancelled))? })
    }
}

impl Marks {
    /// The table for a spreadsheet. Excel takes it for UTF-8 only after a byte order mark, so it has one if it needs it.
    pub fn csv(&self) -> String {
        const IN_MEMORY: &str = "rows of one length can be written to memory";
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(Report::COLUMNS).expect(IN_MEMORY);
        for (file, report) in self.files.iter().zip(&self.reports) {
            let mut record = report.record(file);
            if file == "-" {
                record[0] = "standard input".to_owned();
            }
            table.write_record(record).expect(IN_MEMORY);
        }
        let text = String::from_utf8_lossy(&table.into_inner().expect(IN_MEMORY)).into_owned();
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }
}
