//! Which files are whose.

use std::collections::BTreeMap;

use super::Upload;
use crate::assignment::Program;

/// Who handed something in, as far as the names of the files say.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Student {
    /// The name that the course system gives.
    #[serde(rename = "student")]
    pub name: Option<String>,
    /// What the gradebook knows the student by.
    pub id: Option<String>,
    /// Whether it came after the deadline.
    pub late: Option<bool>,
}

/// All the files of one student.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HandIn {
    /// The path of the one file, or else what all their paths start with.
    pub path: String,
    /// Whose they are.
    pub student: Student,
    /// Each one's own name, without what a course system put before it.
    files: Vec<(String, Upload)>,
}

impl Student {
    /// The student that Canvas or Moodle names in a path, if either does.
    pub fn of(path: &str) -> Option<Self> {
        let root = path.split('/').position(Upload::is_zip).map_or(0, |zip| zip + 1);
        named(path, root).map(|named| named.student)
    }
}

struct Named {
    student: Student,
    /// The path before the part that names the student, and the file's own name after it.
    folder: String,
    file: String,
}

/// Canvas's names are easily made by chance, so they count only on a file, and past the `root` parts that the marker named.
fn named(path: &str, root: usize) -> Option<Named> {
    let parts: Vec<&str> = path.split('/').collect();
    parts.iter().enumerate().find_map(|(nth, part)| {
        let is_upload = nth >= root && (nth + 1 == parts.len() || Upload::is_zip(part));
        let (student, rest) = moodle(part).or_else(|| if is_upload { canvas(part) } else { None })?;
        let file = [&[rest.as_str()], &parts[nth + 1..]].concat().join("/");
        Some(Named { student, folder: parts[..nth].join("/"), file })
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Name_id_assignsubmission_file`, which may go on with `_` and a file's name.
fn moodle(part: &str) -> Option<(Student, String)> {
    let (who, rest) = part.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let student = Student { name: Some(name.to_owned()), id: Some(id.to_owned()), late: None };
    Some((student, rest.split_once('_').map_or("", |(_, file)| file).to_owned()))
}

/// `name_[LATE_]id_file-id_main.cpp`, or `[LATE_]anon_id_…`. Text that was typed in has no file's id.
fn canvas(part: &str) -> Option<(Student, String)> {
    let words: Vec<&str> = part.split('_').collect();
    let names = |at: usize| words[..at].iter().copied().filter(|word| *word != "LATE").collect::<Vec<_>>();
    let is_id = |&at: &usize| {
        let has_file = matches!(words[at + 1..], ["text.html" | "link.html"])
            || (at + 2 < words.len() && is_number(words[at + 1]));
        has_file && words[at] != "LATE" && (is_number(words[at]) || names(at) == ["anon"])
    };
    let at = (1..words.len()).find(is_id)?;
    let name = Some(names(at).join("_")).filter(|name| name != "anon");
    let student = Student { name, id: Some(words[at].to_owned()), late: Some(words[..at].contains(&"LATE")) };
    Some((student, words[(at + 2).min(words.len() - 1)..].join("_")))
}

impl HandIn {
    /// These files as one student's.
    pub fn of_one(path: &str, uploads: Vec<Upload>) -> Self {
        let files = uploads.into_iter().map(|upload| (upload.path.clone(), upload)).collect();
        Self { path: path.to_owned(), student: Student::default(), files }
    }

    /// Sorts out the files that are under one path, or in the zip that it names.
    ///
    /// Where no course system names the students, each file or top-level folder is one, unless all are one program.
    pub fn all(root: &str, uploads: Vec<Upload>) -> Vec<Self> {
        let root = root.trim_end_matches('/');
        let (mut all, others) = Self::by_student(uploads, root.split('/').count());
        all.extend(Self::by_folder(root, others));
        all
    }

    /// Sorts out files that were named one by one. Each is a student's, unless a course system says otherwise.
    pub fn of_files(uploads: Vec<Upload>) -> Vec<Self> {
        let (mut all, others) = Self::by_student(uploads, 0);
        let together = Self::of_one(others.first().map_or("", |first| &first.path), others.clone());
        if together.program().is_ok_and(|program| program.is_split()) {
            all.push(together);
        } else {
            all.extend(others.into_iter().map(|upload| Self::of_one(&upload.path.clone(), vec![upload])));
        }
        all
    }

    /// Those that a course system names, and the other files.
    fn by_student(uploads: Vec<Upload>, root: usize) -> (Vec<Self>, Vec<Upload>) {
        let (mut by_id, mut others) = (BTreeMap::<_, Self>::new(), Vec::new());
        for upload in uploads {
            let Some(Named { student, folder, file }) = named(&upload.path, root) else {
                others.push(upload);
                continue;
            };
            let key = (folder, student.name.clone(), student.id.clone());
            let hand_in =
                by_id.entry(key).or_insert_with(|| Self { student, ..Self::of_one(&upload.path, Vec::new()) });
            let shared = hand_in.path.chars().zip(upload.path.chars()).take_while(|(a, b)| a == b);
            hand_in.path = shared.map(|(c, _)| c).collect();
            hand_in.files.push((file, upload));
        }
        (by_id.into_values().collect(), others)
    }

    fn by_folder(root: &str, uploads: Vec<Upload>) -> Vec<Self> {
        let whole = Self::of_one(root, uploads);
        let program = whole.program();
        if program.as_ref().is_ok_and(Program::is_split) {
            return vec![whole];
        }
        let mut groups = BTreeMap::<String, Vec<Upload>>::new();
        for (_, upload) in whole.files {
            let below = upload.path.get(root.len() + 1..).unwrap_or_default();
            let top = below.find('/').map_or(upload.path.as_str(), |end| &upload.path[..root.len() + 1 + end]);
            groups.entry(top.to_owned()).or_default().push(upload);
        }
        // Zipping a folder puts all the students inside one more.
        let is_wrapped = groups.len() == 1 && program.map_or(true, |program| program.mains() > 1);
        let mut all = Vec::new();
        for (path, files) in groups {
            if is_wrapped && files.len() > 1 && path.len() > root.len() {
                all.extend(Self::by_folder(&path, files));
            } else {
                all.push(Self::of_one(&path, files));
            }
        }
        all
    }

    /// The C++ in it. The error is a sentence for the student.
    pub fn program(&self) -> Result<Program, String> {
        let mut troubles = self.files.iter().filter_map(|(name, upload)| Some((name, upload.trouble.clone()?)));
        if let Some((_, trouble)) = troubles.find(|(name, _)| Program::is_source(name) || Upload::is_zip(name)) {
            return Err(trouble);
        }
        Program::read(self.files.iter().map(|(name, upload)| (name.as_str(), upload.contents.as_slice())))
    }
}
