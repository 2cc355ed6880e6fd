//! What a student is told: as text, in a worksheet's cell, and in the zip that a course system takes back.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::ops::Range;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Marked;
use super::graded::Decision;
use super::own::Own;
use crate::encoding::printable;
use crate::marking::programs::Check;

/// In characters, of which a file's name may have 255 bytes.
const MAX_NAME: usize = 50;
const INDENT: &str = "    ";
/// Moodle shows a comment as HTML.
const BREAK: &str = "<br>";
/// What ends our part of a comment, so that a later run can tell that from a person's words.
const SIGNATURE: &str = "(Marked by number-wheel.)";

const SCORE: &str = "Score: ";
const BY_HAND: &str = "Your marker gave this score.";
const HELD: &str = "This has no score yet";

fn indented(note: &str) -> String {
    note.lines().map(|line| format!("{INDENT}{line}\n")).collect()
}

impl Marked {
    /// For the student: each check with its points, and what went wrong. If it is held, it has no points at all.
    pub(crate) fn feedback(&self) -> String {
        let Some(own) = &self.own else { return self.by_checks() };
        let Some(score) = own.score else { return self.by_checks() + &markers_words(own) };
        let notes: String = self.notes().iter().map(|note| indented(note)).collect();
        let found = if notes.is_empty() { notes } else { format!("\nWhat the automatic checks found:\n{notes}") };
        by_hand(score, self.out_of, own) + &found
    }

    fn by_checks(&self) -> String {
        let sure = match self.mark() {
            Decision::Sure(sure) => sure,
            Decision::Held(why) => {
                let notes = self.notes().into_iter().filter(|note| !why.contains(note));
                return format!("{HELD}: a person will mark it.\n\n{}", indented(why))
                    + &notes.map(|note| indented(&note)).collect::<String>();
            }
        };
        let mut text = format!("{SCORE}{} out of {}\n\n", sure.points(), self.out_of);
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

    fn plain_name(&self) -> String {
        let who = &self.who;
        let own_part = if self.sender.student.id.is_some() { who } else { who.rsplit('/').next().unwrap_or_default() };
        let words: Vec<&str> = own_part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        words.join("_").chars().take(MAX_NAME).collect()
    }
}

/// The feedback for a score of the marker's own.
pub(super) fn by_hand(score: f64, total: f64, own: &Own) -> String {
    format!("{SCORE}{score} out of {total}\n\n{BY_HAND}\n{}", markers_words(own))
}

pub(super) fn markers_words(own: &Own) -> String {
    let lines: Vec<String> = own.comment.lines().map(printable).collect();
    if lines.is_empty() { String::new() } else { format!("\nYour marker writes:\n{}", indented(&lines.join("\n"))) }
}

/// Is this the text of a file of feedback?
pub(crate) fn is_feedback(text: &str) -> bool {
    text.lines().take(3).any(|line| line.starts_with(SCORE) || line.starts_with(HELD))
}

/// Feedback as a worksheet's comment.
pub(super) fn as_comment(feedback: &str) -> String {
    quick_xml::escape::partial_escape(feedback).replace('\n', BREAK) + SIGNATURE
}

/// A comment with ours in place of our earlier one, or after a person's words.
pub(super) fn merged(earlier: &str, ours: &str) -> String {
    match ours_in(earlier) {
        Some(span) => format!("{}{ours}{}", &earlier[..span.start], &earlier[span.end..]),
        None if earlier.is_empty() => ours.to_owned(),
        None => format!("{earlier}{BREAK}{BREAK}{ours}"),
    }
}

pub(super) fn has_a_persons_words(comment: &str) -> bool {
    !merged(comment, "").replace(BREAK, "").trim().is_empty()
}

/// Are two comments the same, once an export has stripped their tags?
pub(super) fn reads_alike(one: &str, other: &str) -> bool {
    let stripped = |comment: &str| -> String {
        let text = comment.replace(BREAK, "").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        text.split_whitespace().collect()
    };
    stripped(one) == stripped(other)
}

/// Where our own earlier feedback stands in a comment, with or without its line breaks.
fn ours_in(comment: &str) -> Option<Range<usize>> {
    let is_ours = |&start: &usize| {
        let is_in_score = |c: char| c.is_ascii_digit() || ". ".contains(c);
        let Some(rest) = comment[start + SCORE.len()..].trim_start_matches(is_in_score).strip_prefix("out of") else {
            return false;
        };
        let rest = rest.trim_start_matches(is_in_score).trim_start_matches(BREAK);
        rest.starts_with(Check::Compiles.name()) || rest.starts_with(BY_HAND)
    };
    let start = comment.match_indices(SCORE).map(|(at, _)| at).find(is_ours)?;
    if let Some(length) = comment[start..].find(SIGNATURE) {
        return Some(start..start + length + SIGNATURE.len());
    }
    // An earlier release signed nothing. Its feedback is known only if nothing but notes follows the last check.
    let (_, last_check) = comment[start..].rsplit_once(&format!("{:10} ", Check::Runs.name()))?;
    let after_points = last_check.split_once(" of ")?.1.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_whole = after_points.split(BREAK).all(|line| line.is_empty() || line.starts_with(INDENT));
    is_whole.then_some(start..comment.len())
}

/// A name and a text for each student. With `is_for_upload`, the name is what the course system needs, if there is one.
pub(super) fn files<'a>(class: impl Iterator<Item = &'a Marked>, is_for_upload: bool) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for graded in class {
        let stem = graded.plain_name();
        let numbered = (2..).map(|nth| format!("{stem}-{nth}-feedback.txt"));
        let own = graded.sender.feedback_name().filter(|_| is_for_upload).unwrap_or(format!("{stem}-feedback.txt"));
        // Some disks take capitals and small letters for the same.
        let name = [own].into_iter().chain(numbered).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        // Canvas shows it under the name of the student's own file, so its first line says what it is.
        files.push((
            name.trim_start_matches('-').to_owned(),
            format!("Feedback on the number wheel program, for {}\n\n{}", graded.who, graded.feedback()),
        ));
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
