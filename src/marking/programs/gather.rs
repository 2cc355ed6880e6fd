//! The C++ among all that a student handed in.

use unicode_normalization::UnicodeNormalization;

use super::source::{Program, SourceFile, first_name, last_part};
use crate::encoding::{MAX_FILE_BYTES, decoded};

const MAX_FILES: usize = 50;
pub(super) const COMPILED: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
/// Source is saved under these by mistake.
const MISNAMED: [&str; 2] = ["txt", "c"];
/// Visual Studio's, Code::Blocks' and Xcode's lists of a project's files. CMake's is `CMakeLists.txt`.
const PROJECTS: [&str; 3] = ["vcxproj", "cbp", "pbxproj"];
/// Editors and build tools keep source of their own, or old copies, in these.
const GENERATED: [&str; 6] = ["cmakefiles", "deriveddata", ".vs", ".vscode", ".history", ".git"];

/// One file of a student's.
#[derive(Clone, Copy)]
pub(crate) struct HandedFile<'a> {
    pub(crate) path: &'a str,
    pub(crate) contents: &'a [u8],
    /// A number that is greater for a later upload.
    pub(crate) upload: Option<u64>,
}

pub(super) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension.to_lowercase().as_str()))
}

fn is_project(path: &str) -> bool {
    has_extension(path, &PROJECTS) || last_part(path).eq_ignore_ascii_case("CMakeLists.txt")
}

fn is_generated(path: &str) -> bool {
    let path = path.to_lowercase();
    path.split(['/', '\\']).any(|part| GENERATED.contains(&part) || part.starts_with("cmake-build-"))
}

/// Text that is pasted from a page or a document has spaces that look like any other, and that g++ refuses.
pub(super) fn with_plain_spaces(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    text.chars()
        .filter(|c| !is_invisible(c))
        .map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c })
        .collect()
}

/// Might marking a program need this file's contents?
pub(crate) fn is_wanted(path: &str) -> bool {
    !is_generated(path) && (Program::is_source(path) || has_extension(path, &MISNAMED) || is_project(path))
}

impl Program {
    /// Is this the name of a C++ file or header?
    pub(crate) fn is_source(path: &str) -> bool {
        has_extension(path, &COMPILED) || has_extension(path, &HEADERS)
    }

    /// Takes the C++ files among some that were handed in. The error is a sentence for the student.
    pub(crate) fn gather(all: Vec<HandedFile<'_>>) -> Result<Self, String> {
        let mut program = Self::empty();
        let wanted: Vec<HandedFile<'_>> = all.iter().copied().filter(|given| is_wanted(given.path)).collect();
        let has_source = wanted.iter().any(|given| has_extension(given.path, &COMPILED));
        for given in wanted {
            let path: String = given.path.nfc().collect();
            let is_source = Self::is_source(&path);
            if is_source && (given.contents.len() > MAX_FILE_BYTES || program.files.len() == MAX_FILES) {
                return Err(format!("With {path}, this is past the limit of {MAX_FILES} source files of 4 MiB each."));
            }
            match decoded(given.contents) {
                Err(_) if is_source => return Err(format!("{path} is not plain text. Hand in the source itself.")),
                Err(_) => {}
                Ok(text) if is_source => {
                    program.files.push(SourceFile::new(&path, last_part(&path), text, given.upload))
                }
                Ok(text) if is_project(&path) => program.projects.push(text),
                Ok(text) if program.files.len() < MAX_FILES => {
                    program.add_misnamed(&path, text, given.upload, has_source)
                }
                Ok(_) => {}
            }
        }
        program.drop_replaced();
        if !program.files.iter().any(SourceFile::is_compiled) {
            let mut names: Vec<&str> = all.iter().map(|given| last_part(given.path)).take(5).collect();
            names.retain(|name| !name.is_empty());
            let among = if names.is_empty() { "here".to_owned() } else { format!("in {}", names.join(", ")) };
            return Err(format!(
                "There is no C++ source that we can read {among}. Hand in a file whose name ends in .cpp."
            ));
        }
        Ok(program)
    }

    /// `main.cpp.txt` says what it is. Any other name counts only if it holds a program, and no source file does.
    fn add_misnamed(&mut self, path: &str, text: String, upload: Option<u64>, has_source: bool) {
        let stem = last_part(path).rsplit_once('.').map_or("", |(stem, _)| stem);
        let says_so = Self::is_source(stem);
        let name = if says_so { stem.to_owned() } else { format!("{stem}.cpp") };
        let file = SourceFile::new(path, &name, text, upload);
        let is_program = file.has_main() && !file.includes.is_empty();
        if (says_so && !file.is_compiled()) || (!has_source && (says_so || is_program)) {
            self.remarks.push(format!("{path} holds C++, so it was marked as {name}."));
            self.files.push(file);
        }
    }

    /// Canvas keeps `main.cpp` beside a later `main-1.cpp`.
    fn drop_replaced(&mut self) {
        let original = |file: &SourceFile| match file.path.split_once('/') {
            Some((zip, inside)) => format!("{}/{inside}", first_name(zip)),
            None => first_name(&file.path),
        };
        let mut kept = Vec::new();
        for file in &self.files {
            let replaces = |later: &&SourceFile| {
                let overlaps = !file.is_compiled() || file.functions.iter().any(|own| later.defines(&own.name));
                file.upload.is_some() && later.upload > file.upload && original(later) == original(file) && overlaps
            };
            match self.files.iter().filter(replaces).max_by_key(|later| later.upload) {
                Some(later) if later.path == file.path => {
                    self.remarks.push(format!("{} was handed in again, and the later one was marked.", file.path));
                }
                Some(later) => {
                    self.remarks.push(format!("{} was handed in after {}, and takes its place.", later.path, file.path))
                }
                None => kept.push(file.clone()),
            }
        }
        self.files = kept;
    }
}
