//! Marking the outputs of a class.

use crate::failure::Failure;
use crate::marking::outputs::{Report, Sample, Scheme, Submission, mark};
use crate::marking::systems::Upload;
use crate::search::{Control, Stopped};
use crate::spreadsheet;

/// What some students' programs printed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Class {
    files: Vec<String>,
    outputs: Vec<Submission>,
    troubles: Vec<Option<String>>,
    sample: Option<Sample>,
}

/// A class with no files yet, whose outputs must have this layout.
pub(crate) fn class_held_to(sample: Option<Sample>) -> Class {
    Class { sample, ..Class::default() }
}

/// A class's marks, in the order in which its files were added.
#[derive(Clone, Debug)]
pub(crate) struct OutputMarks {
    /// Each file's name.
    pub(crate) files: Vec<String>,
    /// Each file's mark.
    pub(crate) reports: Vec<Report>,
}

impl Class {
    /// Adds a file.
    pub(crate) fn add(&mut self, file: Upload) {
        self.outputs.push(Submission::read_as(&file.contents, file.saved, self.sample.as_ref()));
        self.files.push(file.path);
        self.troubles.push(file.trouble);
    }

    /// Marks them all.
    pub(crate) fn mark(self, scheme: &Scheme, control: &Control) -> Result<OutputMarks, Failure> {
        let keep_going = |done, planned| {
            control.report(done, planned);
            control.check().is_ok()
        };
        let stopped = || control.check().err().unwrap_or(Stopped::Cancelled);
        let mut reports = mark(&self.outputs, scheme, keep_going).ok_or_else(stopped)?;
        for (report, trouble) in reports.iter_mut().zip(self.troubles) {
            if let Some(trouble) = trouble {
                report.notes = vec![crate::encoding::printable(&trouble)];
            }
        }
        Ok(OutputMarks { files: self.files, reports })
    }
}

impl OutputMarks {
    /// The table for a spreadsheet.
    pub(crate) fn csv(&self) -> String {
        let mut records = vec![Report::COLUMNS.map(str::to_owned).to_vec()];
        for (file, report) in self.files.iter().zip(&self.reports) {
            let mut record = report.record(file);
            if file == "-" {
                record[0] = "standard input".to_owned();
            }
            records.push(record.to_vec());
        }
        spreadsheet::csv(records)
    }
}
