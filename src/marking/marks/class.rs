//! Marking the outputs of a class.

use crate::encoding::printable;
use crate::failure::Failure;
use crate::marking::outputs::{Report, Sample, Scheme, Submission, mark};
use crate::marking::systems::{Upload, without_paperwork};
use crate::search::{Control, Stopped};
use crate::spreadsheet;

/// The marks of what some students' programs printed, in the order of their files.
#[derive(Clone, Debug)]
pub(crate) struct OutputMarks {
    pub(crate) files: Vec<String>,
    pub(crate) reports: Vec<Report>,
}

impl OutputMarks {
    /// Marks each file, against the sample's layout if there is one.
    pub(crate) fn of(
        files: Vec<Upload>,
        sample: Option<&Sample>,
        scheme: &Scheme,
        control: &Control,
    ) -> Result<Self, Failure> {
        let files = without_paperwork(files);
        let outputs: Vec<Submission> =
            files.iter().map(|file| Submission::read_as(&file.contents, file.saved, sample)).collect();
        let keep_going = |done, planned| {
            control.report(done, planned);
            control.check().is_ok()
        };
        let stopped = || control.check().err().unwrap_or(Stopped::Cancelled);
        let mut reports = mark(&outputs, scheme, keep_going).ok_or_else(stopped)?;
        for (report, file) in reports.iter_mut().zip(&files) {
            if let Some(trouble) = &file.trouble {
                report.notes = vec![printable(trouble)];
            }
        }
        Ok(Self { files: files.into_iter().map(|file| file.path).collect(), reports })
    }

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
