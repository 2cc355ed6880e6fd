//! The people in a gradebook, and which of them a submission belongs to.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Student;
use crate::encoding::printable;

/// A student's row in a gradebook.
#[derive(Clone, Debug, Default)]
pub(crate) struct Person {
    pub(super) row: usize,
    /// There is none where marking is blind.
    pub(crate) name: Option<String>,
    pub(crate) id: String,
    pub(super) team: Option<String>,
    /// The greatest mark, as it is written.
    pub(super) maximum: String,
    /// The mark that is there, or a word such as `EX`. It is empty if there is none.
    pub(crate) mark: String,
    pub(crate) is_late: Option<bool>,
    /// The work was uploaded, but never handed in.
    pub(crate) is_draft: bool,
    /// The course system would take no mark for this row.
    pub(crate) is_locked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// Some people, by their places in the roll.
    People(Vec<usize>),
    Nobody,
    /// It cannot be given to anyone for sure, as this sentence says.
    Disputed(String),
}

impl Person {
    pub(crate) fn who(&self) -> String {
        printable(&format!("{} ({})", self.name.as_deref().unwrap_or("Participant"), self.id))
    }

    /// A download drops signs and accents from a name, and may turn it round. Old Canvas drops accented letters whole.
    pub(super) fn may_be_called(&self, wanted: &str) -> bool {
        let Some(name) = &self.name else { return true };
        let plain: String = name.nfc().filter(char::is_ascii).collect();
        letters(name) == letters(wanted) || (!letters(wanted).is_empty() && letters(&plain) == letters(wanted))
    }

    /// Does the name have just these words, in any order?
    pub(crate) fn is_called(&self, wanted: &str) -> bool {
        self.name.as_deref().is_some_and(|name| words(name) == words(wanted) && !words(wanted).is_empty())
    }
}

/// The letters and digits of a name, with no case and no accents.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)).collect()
}

fn letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = folded(name).chars().collect();
    letters.sort_unstable();
    letters
}

pub(super) fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = name.split([' ', ',']).map(folded).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words
}

pub(super) fn with_id(roll: &[Person], student: &Student) -> Option<usize> {
    roll.iter().position(|person| student.id.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(&person.id)))
}

/// Is there a row with the student's id, whose name is another?
pub(super) fn disagrees(roll: &[Person], student: &Student) -> bool {
    with_id(roll, student).zip(student.name.as_ref()).is_some_and(|(at, name)| !roll[at].may_be_called(name))
}

/// Someone else in the roll who has the name that the download gives.
pub(super) fn namesake<'a>(roll: &'a [Person], student: &Student) -> Option<&'a Person> {
    let name = student.name.as_deref()?;
    roll.iter().find(|person| person.name.is_some() && person.may_be_called(name))
}

/// Why a submission does not go to the row with its id. An id alone decides nothing, since a team's may be a student's.
pub(super) fn dispute(roll: &[Person], at: usize, student: &Student) -> Claim {
    let but = match namesake(roll, student) {
        Some(other) => format!("its name is that of {}.", other.who()),
        None => "its name is not. Is it a team's?".to_owned(),
    };
    Claim::Disputed(format!("Its id is that of {}, but {but}", roll[at].who()))
}
