//! Whom the paths of a download name.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{CourseSystem, SYSTEMS, Upload};
use crate::encoding::{decoded, printable};

/// Who handed something in, as far as the download says.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Student {
    #[serde(rename = "student")]
    pub(crate) name: Option<String>,
    /// What the course system knows the student by.
    pub(crate) id: Option<String>,
    /// Whether it came after the deadline.
    pub(crate) late: Option<bool>,
}

/// A student, and the course system that their files came through.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sender {
    pub(crate) student: Student,
    pub(super) system: Option<&'static dyn CourseSystem>,
    /// The number of the last upload, where the system has those.
    pub(super) upload: Option<u64>,
}

/// What one part of a path says.
#[derive(Default)]
pub(super) struct Named {
    pub(super) student: Student,
    /// What is the same in all of one student's paths, and in nobody else's.
    pub(super) key: String,
    /// A number that is greater for a later upload.
    pub(super) upload: Option<u64>,
    /// The file's own name, which is empty for a folder.
    pub(super) file: String,
    /// The system wrote it, to say who handed in what.
    pub(super) is_receipt: bool,
}

/// Whose a file of a download is.
pub(super) enum Owner {
    Student(&'static dyn CourseSystem, Named),
    /// The course system's, about the whole download.
    System,
    Unknown,
}

impl Student {
    /// The student that a course system names in a path, if any does.
    pub(crate) fn of(path: &str) -> Option<Self> {
        let root = path.split('/').position(Upload::is_zip).map_or(0, |zip| zip + 1);
        readings(path, root).into_iter().next().map(|(_, named)| named.student)
    }
}

impl Sender {
    /// The name by which the course system knows whose feedback a file is.
    pub(crate) fn feedback_name(&self) -> Option<String> {
        self.system?.feedback_name(self)
    }

    /// The student's name as it can stand before an id. Systems split a file's name at `_`, and take the first number.
    pub(super) fn name_before_id(&self) -> String {
        let name = self.student.name.as_deref().unwrap_or("anon").replace(['_', '/', '\\'], "");
        let name = if name.chars().all(char::is_numeric) { format!("team{name}") } else { printable(&name) };
        name.trim_start_matches(['.', '~']).to_owned()
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each system's reading of a path, the outermost first. The first `root` parts are what the marker named.
fn readings(path: &str, root: usize) -> Vec<(&'static dyn CourseSystem, Named)> {
    let parts: Vec<&str> = path.split('/').collect();
    let mut readings = Vec::new();
    for (nth, part) in parts.iter().enumerate() {
        let is_upload = nth >= root && (nth + 1 == parts.len() || Upload::is_zip(part));
        for system in SYSTEMS {
            let Some(mut named) = system.named(part, is_upload) else { continue };
            named.key = format!("{}/{}", parts[..nth].join("/"), named.key);
            named.file =
                [&[named.file.as_str()], &parts[nth + 1..]].concat().join("/").trim_start_matches('/').to_owned();
            readings.push((system, named));
        }
        if !readings.is_empty() {
            break;
        }
    }
    readings
}

/// Whose each file is. A name that fits two systems is read as the one that fits more of the download.
pub(super) fn owners(files: &[Upload], root: usize) -> Vec<Owner> {
    let all: Vec<_> = files.iter().map(|file| readings(&file.path, root)).collect();
    let mut votes: HashMap<&str, usize> = HashMap::new();
    for (system, _) in all.iter().flatten() {
        *votes.entry(system.name()).or_default() += 1;
    }
    let mut owners = Vec::new();
    for (file, readings) in files.iter().zip(all) {
        let name = file.path.rsplit('/').next().unwrap_or_default();
        let is_index = SYSTEMS.iter().any(|system| votes.contains_key(system.name()) && system.is_index(name));
        owners.push(match readings.into_iter().min_by_key(|(system, _)| Reverse(votes[system.name()])) {
            Some((system, mut named)) => {
                let receipt = named.is_receipt.then(|| system.receipt(&decoded(&file.contents).ok()?)).flatten();
                named.student = receipt.unwrap_or(named.student);
                Owner::Student(system, named)
            }
            None if is_index => Owner::System,
            None => Owner::Unknown,
        });
    }
    unname_chance_matches(&mut owners);
    owners
}

/// `lab_3_1001_main.cpp` and `lab_3_1002_main.cpp` only look like one student's two uploads to Canvas.
fn unname_chance_matches(owners: &mut [Owner]) {
    let mut copies: HashMap<(String, String), usize> = HashMap::new();
    for owner in owners.iter() {
        if let Owner::Student(system, named) = owner
            && !system.repeats_names()
        {
            *copies.entry((named.key.clone(), named.file.clone())).or_default() += 1;
        }
    }
    let by_chance: Vec<String> = copies.into_iter().filter(|(_, count)| *count > 1).map(|((key, _), _)| key).collect();
    for owner in owners {
        if matches!(owner, Owner::Student(_, named) if by_chance.contains(&named.key)) {
            *owner = Owner::Unknown;
        }
    }
}

/// The files of a download that students wrote. A receipt stays if it is all that stands for its student.
pub(crate) fn without_paperwork(files: Vec<Upload>) -> Vec<Upload> {
    let owners = owners(&files, 0);
    let has_work = |key: &str| {
        owners.iter().any(|other| matches!(other, Owner::Student(_, named) if named.key == key && !named.is_receipt))
    };
    let is_kept = |owner: &Owner| match owner {
        Owner::Student(_, named) => !named.is_receipt || !has_work(&named.key),
        Owner::System => false,
        Owner::Unknown => true,
    };
    files.into_iter().zip(&owners).filter(|(_, owner)| is_kept(owner)).map(|(file, _)| file).collect()
}
