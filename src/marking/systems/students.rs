//! Which files are whose.

use std::collections::{BTreeMap, BTreeSet};

use super::named::{Owner, owners};
use super::{Sender, Upload};
use crate::encoding::printable;
use crate::marking::programs::{HandedFile, Program, is_wanted};

/// An editor leaves one of these at the top of a project. Xcode's is a folder.
const PROJECT_ENDS: [&str; 6] = [".sln", ".slnx", ".vcxproj", ".cbp", ".xcodeproj", "cmakelists.txt"];
/// Each of these may be all that a student handed in.
const DOCUMENT_ENDS: [&str; 14] =
    [".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf", ".html", ".rar", ".7z", ".zip", ".tar", ".gz", ".py", ".java"];

/// All the files of one student.
#[derive(Clone, Debug)]
pub(crate) struct HandIn {
    /// The path of the one file, or else what all their paths start with.
    pub(crate) path: String,
    pub(crate) sender: Sender,
    files: Vec<StudentFile>,
}

#[derive(Clone, Debug)]
struct StudentFile {
    /// Without what a course system put before it.
    name: String,
    /// It is greater for a later upload.
    number: Option<u64>,
    upload: Upload,
}

impl HandIn {
    /// These files as one student's.
    pub(crate) fn of_one(path: &str, uploads: Vec<Upload>) -> Self {
        let folder = format!("{path}/");
        let file = |upload: Upload| {
            let own = upload.path.strip_prefix(&folder).or(upload.path.rsplit('/').next());
            StudentFile { name: own.unwrap_or_default().to_owned(), number: None, upload }
        };
        Self { path: path.to_owned(), sender: Sender::default(), files: uploads.into_iter().map(file).collect() }
    }

    /// Sorts out the files that are under one path, or in the zip that it names.
    ///
    /// Where no course system names the students, each file or top-level folder is one, unless all are one program.
    pub(crate) fn all(root: &str, uploads: Vec<Upload>) -> Vec<Self> {
        let root = root.trim_end_matches('/');
        let (mut all, others) = Self::by_student(uploads, root.split('/').count());
        let is_class = !all.is_empty();
        all.extend(Self::by_folder(root, others, is_class));
        all
    }

    /// Sorts out files that were named one by one. Each is a student's, unless a course system says otherwise.
    pub(crate) fn of_files(uploads: Vec<Upload>) -> Vec<Self> {
        let (mut all, others) = Self::by_student(uploads, 0);
        let (mut alone, rest): (Vec<Upload>, Vec<Upload>) =
            others.into_iter().partition(|upload| is_document(&upload.path));
        let together = Self::of_one(rest.first().map_or("", |first| &first.path), rest.clone());
        if together.program().is_ok_and(|program| program.is_split()) {
            all.push(together);
        } else {
            alone.splice(..0, rest);
        }
        all.extend(alone.into_iter().map(|upload| Self::of_one(&upload.path.clone(), vec![upload])));
        all
    }

    /// The submissions that a course system names, and the other files.
    fn by_student(uploads: Vec<Upload>, root: usize) -> (Vec<Self>, Vec<Upload>) {
        let (mut by_key, mut others) = (BTreeMap::<String, Self>::new(), Vec::new());
        for (owner, upload) in owners(&uploads, root).into_iter().zip(uploads) {
            let (system, named) = match owner {
                Owner::Student(system, named) => (system, named),
                Owner::System => continue,
                Owner::Unknown => {
                    others.push(upload);
                    continue;
                }
            };
            let hand_in = by_key.entry(named.key).or_insert_with(|| Self::of_one(&upload.path, Vec::new()));
            let shared = hand_in.path.chars().zip(upload.path.chars()).take_while(|(a, b)| a == b);
            hand_in.path = shared.map(|(c, _)| c).collect();
            let sender = &mut hand_in.sender;
            if sender.system.is_none() || named.is_receipt {
                sender.student = named.student;
            }
            (sender.system, sender.upload) = (Some(system), sender.upload.max(named.upload));
            if !named.is_receipt {
                hand_in.files.push(StudentFile { name: named.file, number: named.upload, upload });
            }
        }
        (by_key.into_values().collect(), others)
    }

    /// `is_class` says that other files here are students', so these are not all one program.
    fn by_folder(root: &str, uploads: Vec<Upload>, is_class: bool) -> Vec<Self> {
        let whole = Self::of_one(root, uploads);
        let program = whole.program();
        if !is_class && program.as_ref().is_ok_and(|program| whole.is_one_students(program)) {
            return vec![whole];
        }
        let mut groups = BTreeMap::<String, Vec<Upload>>::new();
        for StudentFile { upload, .. } in whole.files {
            let below = upload.path.get(root.len() + 1..).unwrap_or_default();
            let top = below.find('/').map_or(upload.path.as_str(), |end| &upload.path[..root.len() + 1 + end]);
            groups.entry(top.to_owned()).or_default().push(upload);
        }
        // Zipping a folder puts all the students inside one more.
        let is_wrapped = groups.len() == 1 && program.map_or(true, |program| program.mains() > 1);
        let mut all = Vec::new();
        for (path, files) in groups {
            if is_wrapped && files.len() > 1 && path.len() > root.len() {
                all.extend(Self::by_folder(&path, files, false));
            } else {
                all.push(Self::of_one(&path, files));
            }
        }
        all
    }

    /// Is it an editor's project, a program in several files, or one at the top with only what was made from it?
    fn is_one_students(&self, program: &Program) -> bool {
        let top = |file: &StudentFile| file.name.split('/').next().unwrap_or_default().to_lowercase();
        let tops: Vec<String> = self.files.iter().map(top).collect();
        let with_source: BTreeSet<String> =
            self.files.iter().filter(|file| Program::is_source(&file.name)).map(top).collect();
        // Such a file may be all that another student handed in.
        let has_other_work = self.files.iter().any(|file| is_document(&file.name) && !with_source.contains(&top(file)));
        let has_source_on_top = tops.iter().any(|top| Program::is_source(top));
        let scraps = tops.iter().filter(|top| top.starts_with("tempcoderunnerfile")).count();
        if tops.iter().any(|top| PROJECT_ENDS.iter().any(|end| top.ends_with(end))) {
            true
        } else if program.is_split() {
            with_source.len() > 1 || !has_other_work
        } else {
            has_source_on_top && (1..=1 + scraps).contains(&program.mains()) && !has_other_work
        }
    }

    /// The student's name and id, or else the path, with no control characters.
    pub(crate) fn who(&self) -> String {
        printable(&match (&self.sender.student.name, &self.sender.student.id) {
            (Some(name), Some(id)) => format!("{name} ({id})"),
            (Some(name), None) => name.clone(),
            (None, Some(id)) => format!("anon ({id})"),
            (None, None) => self.path.clone(),
        })
    }

    /// The C++ in it. The error is a sentence for the student.
    pub(crate) fn program(&self) -> Result<Program, String> {
        let is_needed = |name: &str| Upload::is_zip(name) || (Program::is_source(name) && is_wanted(name));
        if let Some(trouble) =
            self.files.iter().filter(|file| is_needed(&file.name)).find_map(|file| file.upload.trouble.clone())
        {
            return Err(trouble);
        }
        let mut all = Vec::new();
        for StudentFile { name, number, upload } in &self.files {
            all.push(HandedFile { path: name, contents: &upload.contents, upload: *number });
        }
        Program::gather(all)
    }
}

fn is_document(path: &str) -> bool {
    DOCUMENT_ENDS.iter().any(|end| path.to_lowercase().ends_with(end))
}
