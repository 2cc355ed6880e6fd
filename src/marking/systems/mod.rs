//! Course systems: whose files are in a download, how a gradebook reads, and what is taken back.
//!
//! Each system is one file, behind [`CourseSystem`].

mod archive;
mod blackboard;
mod brightspace;
mod canvas;
mod gradebook;
mod moodle;
mod named;
mod roll;
mod students;

use std::fmt::Debug;

pub(crate) use archive::Upload;
use gradebook::Export;
pub(crate) use gradebook::Gradebook;
use named::Named;
pub(crate) use named::{Sender, Student, without_paperwork};
pub(crate) use roll::{Claim, Person};
pub(crate) use students::HandIn;

/// The ones whose names are least likely to be made by chance come first.
const SYSTEMS: [&dyn CourseSystem; 4] =
    [&moodle::Moodle, &blackboard::Blackboard, &brightspace::Brightspace, &canvas::Canvas];

trait CourseSystem: Debug + Sync {
    fn name(&self) -> &'static str;

    /// Whom one part of a path names. `is_upload` says that it is a file that the marker did not name.
    fn named(&self, part: &str, is_upload: bool) -> Option<Named>;

    /// Where its gradebook has what, if these are its headings. The error says why it cannot be used.
    fn export(&self, rows: &[Vec<String>], column: Option<&str>) -> Option<Result<Export, String>>;

    /// The rows that each of its submissions belongs to.
    fn claims(&self, roll: &[Person], class: &[&Student]) -> Vec<Claim>;

    /// The name by which it knows whose feedback a file in a zip is, if it takes such a zip.
    fn feedback_name(&self, _sender: &Sender) -> Option<String> {
        None
    }

    /// The student that a receipt names, if it writes those.
    fn receipt(&self, _text: &str) -> Option<Student> {
        None
    }

    /// Is this a file about the whole download, and no student's?
    fn is_index(&self, _name: &str) -> bool {
        false
    }

    /// Can a student have two files of one name? If not, two such files are two people's.
    fn repeats_names(&self) -> bool {
        true
    }
}
