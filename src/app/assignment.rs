//! The assignment, and marking it.

use crate::assignment::{CLibrary, run};
use crate::failure::Failure;
use crate::marking::marks::OutputMarks;
use crate::marking::outputs::{Report, Scheme, is_litter};
use crate::marking::programs::Program;
use crate::marking::systems::Upload;
use crate::puzzle::Language;
use crate::search::Control;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::seed;

#[derive(Deserialize)]
pub(crate) struct Seeding {
    seed: String,
    rand: String,
}

impl Seeding {
    pub(crate) fn output(&self, language: Language) -> Result<Value, Failure> {
        let libraries = [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos];
        let library = libraries.into_iter().find(|library| json!(library) == self.rand).unwrap_or(CLibrary::Glibc);
        let (seed, mut output) = (seed(&self.seed, u32::MAX, language)?, Vec::new());
        run(&mut library.srand(seed), &mut output).map_err(Failure::refused)?;
        let command = format!("number-wheel --seed {seed} --rand {}", self.rand);
        Ok(json!({ "output": String::from_utf8_lossy(&output), "command": command }))
    }
}

#[derive(Deserialize)]
pub(crate) struct Files {
    files: Vec<Attachment>,
    /// The paths of those in a zip that were taken out of the table.
    #[serde(default)]
    removed: Vec<String>,
    seed: Option<String>,
    within: u32,
}

#[derive(Deserialize)]
struct Attachment {
    name: String,
    /// How many of the attached bytes are its own.
    size: usize,
    /// In seconds since 1970.
    saved: u64,
}

impl Files {
    pub(crate) fn marks(&self, mut attached: &[u8], language: Language, control: &Control) -> Result<Value, Failure> {
        let (mut class, mut scheme) = (Vec::new(), Scheme::default());
        for file in &self.files {
            let contents = attached.split_off(..file.size).unwrap_or_default();
            if !is_litter(&file.name) {
                let upload = Upload::new(&file.name, contents.to_vec(), Some(file.saved));
                let files =
                    if self.files.len() == 1 { upload.unpacked(|_| true)? } else { upload.unpacked_or_noted(|_| true) };
                class.extend(files.into_iter().filter(|file| !self.removed.contains(&file.path)));
            }
        }
        scheme.seed = self.seed.as_deref().map(|text| seed(text, u32::MAX, language)).transpose()?;
        scheme.within = self.within;
        let marks = OutputMarks::of(class, None, &scheme, control)?;
        let row = |(file, report): (&String, &Report)| {
            json!({ "file": file, "verdict": report.verdict, "headline": report.headline(), "summary": report.summary(),
                "notes": report.notes })
        };
        let rows: Vec<Value> = marks.files.iter().zip(&marks.reports).map(row).collect();
        Ok(
            json!({ "rows": rows, "csv": marks.csv(), "hasSource": marks.files.iter().any(|file| Program::is_source(file)), "tally": Report::tally(&marks.reports) }),
        )
    }
}
