//! Whom Canvas and Moodle name in the paths of their downloads.

use super::Upload;

/// In the languages that we speak.
const TEAM_WORDS: [&str; 7] = ["team", "group", "gruppe", "grupo", "equipo", "équipe", "equipe"];

/// Who handed something in, as far as the names of the files say.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Student {
    /// The name that the course system gives.
    #[serde(rename = "student")]
    pub(crate) name: Option<String>,
    /// What the gradebook knows the student by.
    pub(crate) id: Option<String>,
    /// Whether it came after the deadline.
    pub(crate) late: Option<bool>,
}

/// The course system that a file came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CourseSystem {
    /// With the number of the upload. Text that was typed in has none.
    Canvas(Option<u64>),
    Moodle,
}

pub(crate) struct Named {
    pub(crate) student: Student,
    pub(crate) system: CourseSystem,
    /// The path before the part that names the student.
    pub(crate) folder: String,
    /// The file's own name after it.
    pub(crate) file: String,
}

impl Student {
    /// The student that Canvas or Moodle names in a path, if either does.
    pub(crate) fn of(path: &str) -> Option<Self> {
        let root = path.split('/').position(Upload::is_zip).map_or(0, |zip| zip + 1);
        named(path, root).map(|named| named.student)
    }
}

/// Canvas's names are easily made by chance, so they count only on a file, and past the `root` parts that the marker named.
pub(crate) fn named(path: &str, root: usize) -> Option<Named> {
    let parts: Vec<&str> = path.split('/').collect();
    parts.iter().enumerate().find_map(|(nth, part)| {
        let is_upload = nth >= root && (nth + 1 == parts.len() || Upload::is_zip(part));
        let (student, system, rest) = moodle(part).or_else(|| if is_upload { canvas(part) } else { None })?;
        let file = [&[rest.as_str()], &parts[nth + 1..]].concat().join("/").trim_start_matches('/').to_owned();
        Some(Named { student, system, folder: parts[..nth].join("/"), file })
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Is this plainly a team's name, and no person's?
pub(crate) fn is_a_teams(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains(char::is_numeric) || TEAM_WORDS.iter().any(|word| name.starts_with(word) || name.ends_with(word))
}

/// `Name_id_assignsubmission_file`, which may go on with `_` and a file's name. Those in no team share one with no id.
fn moodle(part: &str) -> Option<(Student, CourseSystem, String)> {
    let (who, rest) = part.split_once("_assignsubmission_")?;
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
    let name = numbered.map_or(who, |(name, _)| name);
    let student = Student { name: Some(name.to_owned()), id: numbered.map(|(_, id)| id.to_owned()), late: None };
    Some((student, CourseSystem::Moodle, rest.split_once('_').map_or("", |(_, file)| file).to_owned()))
}

/// `name_[LATE_]id_upload_main.cpp`, or `[LATE_]anon_id_…`. A team's name may end in a number of its own.
fn canvas(part: &str) -> Option<(Student, CourseSystem, String)> {
    let words: Vec<&str> = part.split('_').collect();
    let names = |at: usize| words[..at].iter().copied().filter(|word| *word != "LATE").collect::<Vec<_>>();
    let is_id = |at: usize| {
        let has_file = matches!(words[at + 1..], ["text.html" | "link.html"])
            || (at + 2 < words.len() && is_number(words[at + 1]));
        has_file && words[at] != "LATE" && (is_number(words[at]) || names(at) == ["anon"])
    };
    let mut at = (1..words.len()).find(|&at| is_id(at))?;
    if TEAM_WORDS.contains(&words[at - 1]) && is_id(at + 1) {
        at += 1;
    }
    let name = Some(names(at).join("_")).filter(|name| name != "anon");
    let student = Student { name, id: Some(words[at].to_owned()), late: Some(words[..at].contains(&"LATE")) };
    Some((student, CourseSystem::Canvas(words[at + 1].parse().ok()), words[(at + 2).min(words.len() - 1)..].join("_")))
}
