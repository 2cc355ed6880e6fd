//! What a student is told: as text, in a worksheet's cell, and in the zip that a course system takes back.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::ops::Range;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Marked;
use super::graded::Decision;
use crate::encoding::printable;
use crate::marking::programs::Check;
use crate::marking::systems::named::CourseSystem;

/// In characters, of which a file's name may have 255 bytes.
const MAX_NAME: usize = 50;
const INDENT: &str = "    ";
/// Moodle shows a comment as HTML.
const BREAK: &str = "<br>";
/// What ends our part of a comment, so that a later run can tell that from a person's words.
const SIGNATURE: &str = "(Marked by number-wheel.)";

fn indented(note: &str) -> String {
    note.lines().map(|line| format!("{INDENT}{line}\n")).collect()
}

impl Marked {
    /// For the student: each check with its points, and what went wrong. If it is held, it has no points at all.
    pub(crate) fn feedback(&self) -> String {
        let sure = match self.mark() {
            Decision::Sure(sure) => sure,
            Decision::Held(why) => {
                let notes = self.notes().into_iter().filter(|note| !why.contains(note));
                return format!("This has no score yet: a person will mark it.\n\n{}", indented(why))
                    + &notes.map(|note| indented(&note)).collect::<String>();
            }
        };
        let mut text = format!("Score: {} out of {}\n\n", sure.points(), self.out_of);
        let mut told = HashSet::new();
        for finding in &self.examined.findings {
            let earned = self.rubric.earned(finding);
            let state = match finding.passed {
                None => "not tried",
                Some(true) => "passed",
                Some(false) if earned > 0.0 => "passed but for a slip",
                Some(false) => "failed",
            };
            text +=
                &format!("{:10} {state}, {earned} of {}\n", finding.check.name(), self.rubric.points(finding.check));
            if told.insert(&finding.note) {
                text += &indented(&finding.note);
            }
        }
        text + &self.after_checks()
    }

    /// What each slip costs, and how the files were picked.
    pub(super) fn after_checks(&self) -> String {
        let mut text = String::new();
        for slipped in &self.examined.slips {
            let is_further = self.further_slips().any(|further| further.slip == slipped.slip);
            match self.rubric.price(slipped.slip) {
                Some(price) => text += &format!("Slip: {}, {price} off\n", slipped.slip.name()),
                None if is_further => text += &format!("Slip: {}, at no cost\n", slipped.slip.name()),
                None => {}
            }
            if is_further {
                text += &indented(&slipped.note);
            }
        }
        text.extend(self.examined.remarks.iter().map(|remark| printable(remark) + "\n"));
        if text.is_empty() { text } else { format!("\n{text}") }
    }

    pub(super) fn comment(&self) -> String {
        quick_xml::escape::partial_escape(self.feedback()).replace('\n', BREAK) + SIGNATURE
    }

    /// The name by which its course system knows whose feedback a file is.
    fn name_for_upload(&self) -> Option<String> {
        let id = self.student.id.as_ref()?;
        // Each system splits the name at `_`, and takes the first number for the id.
        let name = self.student.name.as_deref().unwrap_or("anon").replace(['_', '/', '\\'], "");
        let name = if name.chars().all(char::is_numeric) { format!("team{name}") } else { printable(&name) };
        let name = name.trim_start_matches(['.', '~']);
        match self.system? {
            CourseSystem::Canvas(upload) => Some(format!("{name}_{id}_{}_feedback.txt", upload?)),
            CourseSystem::Moodle => Some(format!("{name}_{id}_assignsubmission_file_feedback.txt")),
        }
    }

    fn plain_name(&self) -> String {
        let who = self.who();
        let own_part = if self.student.id.is_some() { &who } else { who.rsplit('/').next().unwrap_or_default() };
        let words: Vec<&str> = own_part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.join("_").chars().take(MAX_NAME).collect()
    }
}

/// Where our own earlier feedback stands in a comment.
pub(super) fn ours_in(comment: &str) -> Option<Range<usize>> {
    let opening = format!("{BREAK}{BREAK}{}", Check::Compiles.name());
    let is_ours = |at: &usize| comment[*at..].find(BREAK).is_some_and(|end| comment[at + end..].starts_with(&opening));
    let start = comment.match_indices("Score: ").map(|(at, _)| at).find(is_ours)?;
    if let Some(length) = comment[start..].find(SIGNATURE) {
        return Some(start..start + length + SIGNATURE.len());
    }
    // An earlier release signed nothing. Its feedback is known only if nothing follows the last check's notes.
    let (_, last_check) = comment[start..].rsplit_once(&format!("{BREAK}{} ", Check::Runs.name()))?;
    let mut lines = last_check.split(BREAK);
    let is_whole = lines.next()?.ends_with(char::is_numeric) && lines.all(|line| line.starts_with(INDENT));
    is_whole.then_some(start..comment.len())
}

/// A name and a text for each student. With `is_for_upload`, the name is what the course system needs, if there is one.
pub(super) fn files<'a>(class: impl Iterator<Item = &'a Marked>, is_for_upload: bool) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for graded in class {
        let stem = graded.plain_name();
        let numbered = (2..).map(|nth| format!("{stem}-{nth}-feedback.txt"));
        let own = graded.name_for_upload().filter(|_| is_for_upload).unwrap_or(format!("{stem}-feedback.txt"));
        // Some disks take capitals and small letters for the same.
        let name = [own].into_iter().chain(numbered).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        files.push((name.trim_start_matches('-').to_owned(), format!("{}\n{}", graded.who(), graded.feedback())));
    }
    files
}

pub(super) fn zipped(files: &[(String, String)]) -> Vec<u8> {
    const IN_MEMORY: &str = "files with different names can be zipped in memory";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect(IN_MEMORY);
        zip.write_all(text.as_bytes()).expect(IN_MEMORY);
    }
    zip.finish().expect(IN_MEMORY).into_inner()
}
