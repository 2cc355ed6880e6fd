//! Which files are whose.

use std::collections::BTreeMap;

use super::named::{CourseSystem, Named, named};
use super::{Student, Upload};
use crate::marking::programs::Program;
use crate::marking::programs::{HandedFile, is_wanted};

/// An editor leaves one of these at the top of a project. Xcode's is a folder.
const PROJECT_ENDS: [&str; 6] = [".sln", ".slnx", ".vcxproj", ".cbp", ".xcodeproj", "cmakelists.txt"];
/// Each of these may be all that a student handed in.
const DOCUMENT_ENDS: [&str; 7] = [".docx", ".doc", ".odt", ".pdf", ".rar", ".7z", ".zip"];

/// All the files of one student.
#[derive(Clone, Debug)]
pub(crate) struct HandIn {
    /// The path of the one file, or else what all their paths start with.
    pub(crate) path: String,
    /// Whose they are.
    pub(crate) student: Student,
    files: Vec<StudentFile>,
}

#[derive(Clone, Debug)]
struct StudentFile {
    /// Without what a course system put before it.
    name: String,
    system: Option<CourseSystem>,
    upload: Upload,
}

impl HandIn {
    /// These files as one student's.
    pub(crate) fn of_one(path: &str, uploads: Vec<Upload>) -> Self {
        let folder = format!("{path}/");
        let file = |upload: Upload| {
            let own = upload.path.strip_prefix(&folder).or(upload.path.rsplit('/').next());
            StudentFile { name: own.unwrap_or_default().to_owned(), system: None, upload }
        };
        Self { path: path.to_owned(), student: Student::default(), files: uploads.into_iter().map(file).collect() }
    }

    /// Sorts out the files that are under one path, or in the zip that it names.
    ///
    /// Where no course system names the students, each file or top-level folder is one, unless all are one program.
    pub(crate) fn all(root: &str, uploads: Vec<Upload>) -> Vec<Self> {
        let root = root.trim_end_matches('/');
        let (mut all, others) = Self::by_student(uploads, root.split('/').count());
        all.extend(Self::by_folder(root, others));
        all
    }

    /// Sorts out files that were named one by one. Each is a student's, unless a course system says otherwise.
    pub(crate) fn of_files(uploads: Vec<Upload>) -> Vec<Self> {
        let (mut all, others) = Self::by_student(uploads, 0);
        let together = Self::of_one(others.first().map_or("", |first| &first.path), others.clone());
        if together.program().is_ok_and(|program| program.is_split()) {
            all.push(together);
        } else {
            all.extend(others.into_iter().map(|upload| Self::of_one(&upload.path.clone(), vec![upload])));
        }
        all
    }

    /// The submissions that a course system names, and the other files.
    fn by_student(uploads: Vec<Upload>, root: usize) -> (Vec<Self>, Vec<Upload>) {
        let (mut by_id, mut others) = (BTreeMap::<_, Self>::new(), Vec::new());
        for upload in uploads {
            let Some(Named { student, system, folder, file }) = named(&upload.path, root) else {
                others.push(upload);
                continue;
            };
            let key = (folder, student.name.clone(), student.id.clone());
            let hand_in =
                by_id.entry(key).or_insert_with(|| Self { student, ..Self::of_one(&upload.path, Vec::new()) });
            let shared = hand_in.path.chars().zip(upload.path.chars()).take_while(|(a, b)| a == b);
            hand_in.path = shared.map(|(c, _)| c).collect();
            hand_in.files.push(StudentFile { name: file, system: Some(system), upload });
        }
        (by_id.into_values().collect(), others)
    }

    fn by_folder(root: &str, uploads: Vec<Upload>) -> Vec<Self> {
        let whole = Self::of_one(root, uploads);
        let program = whole.program();
        if program.as_ref().is_ok_and(|program| program.is_split() || whole.is_project(program)) {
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
                all.extend(Self::by_folder(&path, files));
            } else {
                all.push(Self::of_one(&path, files));
            }
        }
        all
    }

    /// Is it an editor's project, or one program at the top with only what was made from it?
    fn is_project(&self, program: &Program) -> bool {
        let tops: Vec<String> =
            self.files.iter().filter_map(|file| file.name.split('/').next()).map(str::to_lowercase).collect();
        let has_top = |ends: &[&str]| tops.iter().any(|top| ends.iter().any(|end| top.ends_with(end)));
        let has_source_on_top = tops.iter().any(|top| Program::is_source(top));
        let scraps = tops.iter().filter(|top| top.starts_with("tempcoderunnerfile")).count();
        let has_one_main = (1..=1 + scraps).contains(&program.mains());
        has_top(&PROJECT_ENDS) || (has_source_on_top && has_one_main && !has_top(&DOCUMENT_ENDS))
    }

    pub(crate) fn system(&self) -> Option<CourseSystem> {
        self.files.last()?.system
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
        for StudentFile { name, system, upload } in &self.files {
            let number = if let Some(CourseSystem::Canvas(number)) = system { *number } else { None };
            all.push(HandedFile { path: name, contents: &upload.contents, upload: number });
        }
        Program::gather(all)
    }
}
