//! The assignment, and marking it.

use number_wheel::assignment::{CLibrary, Report, Scheme, Submission, mark, run};
use number_wheel::search::{Control, Stopped};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::Failure;

fn seed(text: &str) -> Result<u32, Failure> {
    text.trim().parse().map_err(|_| Failure::new(format!("the seed must be a whole number from 0 to {}", u32::MAX)))
}

#[derive(Deserialize)]
pub struct Run {
    seed: String,
    rand: String,
}

impl Run {
    pub fn output(&self) -> Result<Value, Failure> {
        let libraries = [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos];
        let library = libraries.into_iter().find(|library| json!(library) == self.rand).unwrap_or(CLibrary::Glibc);
        let (seed, mut output) = (seed(&self.seed)?, Vec::new());
        run(&mut library.srand(seed), &mut output).map_err(Failure::new)?;
        let command = format!("number-wheel --seed {seed} --rand {}", self.rand);
        Ok(json!({ "output": String::from_utf8_lossy(&output), "command": command }))
    }
}

#[derive(Deserialize)]
pub struct Class {
    files: Vec<File>,
    seed: Option<String>,
    within: u32,
}

#[derive(Deserialize)]
struct File {
    name: String,
    /// A character for each byte.
    bytes: String,
    /// In seconds since 1970.
    saved: u64,
}

impl Class {
    pub fn marks(&self, control: &Control) -> Result<Value, Failure> {
        let read =
            |file: &File| Submission::read(file.bytes.chars().map(|c| c as u8).collect::<Vec<_>>(), Some(file.saved));
        let submissions: Vec<Submission> = self.files.iter().map(read).collect();
        let mut scheme = Scheme::default();
        (scheme.seed, scheme.within) = (self.seed.as_deref().map(seed).transpose()?, self.within);
        let keep_going = |done, planned| {
            control.report(done, planned);
            true
        };
        let reports = mark(&submissions, &scheme, keep_going).ok_or(Stopped::Cancelled)?;

        let (mut table, mut rows) = (csv::Writer::from_writer(Vec::new()), Vec::new());
        table.write_record(Report::COLUMNS).map_err(Failure::new)?;
        for (file, report) in self.files.iter().zip(&reports) {
            table.write_record(report.record(&file.name)).map_err(Failure::new)?;
            rows.push(json!({ "file": file.name, "verdict": report.verdict, "summary": report.summary(), "notes": report.notes }));
        }
        let table = table.into_inner().map_err(Failure::new)?;
        Ok(json!({ "rows": rows, "csv": String::from_utf8_lossy(&table) }))
    }
}
