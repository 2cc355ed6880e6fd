//! A student's source files.

use std::fmt;
use std::ops::RangeInclusive;

use super::Examined;
use super::gather::{COMPILED, has_extension, with_plain_spaces};
use super::scan::{CppToken, Duty, Function, TopLevel, outline};
use crate::encoding::printable;

const UUID_LENGTH: usize = 36;

/// The C++ files that one student handed in.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(super) files: Vec<SourceFile>,
    /// The text of each project file.
    pub(super) projects: Vec<String>,
    /// Sentences on how the files were picked.
    pub(super) remarks: Vec<String>,
    /// Standard headers that the student left out, and that we include first.
    pub(super) added_headers: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct SourceFile {
    /// As it was handed in.
    pub(super) path: String,
    /// What it is marked as, with no folder.
    pub(super) name: String,
    pub(super) upload: Option<u64>,
    pub(super) written: String,
    /// The first line that had a no-break space or its like, for which `written` has a plain one.
    pub(super) odd_space_line: Option<usize>,
    /// Its source, with spaces for whatever the preprocessor leaves out.
    pub(super) text: String,
    /// Where each line starts.
    starts: Vec<usize>,
    pub(super) functions: Vec<Defined>,
    /// With no folder, and in lower case.
    pub(super) includes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Defined {
    pub(super) name: String,
    pub(super) lines: RangeInclusive<usize>,
}

/// A line of a student's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(super) file: String,
    pub(crate) line: usize,
}

/// A file, for a marker to read.
#[derive(Clone, Debug)]
pub(crate) struct SourceListing {
    pub(crate) path: String,
    pub(crate) text: String,
    /// The lines of each function that is at fault, or else the one line.
    pub(crate) faulty: Vec<RangeInclusive<usize>>,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} of {}", self.line, printable(&self.file))
    }
}

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Canvas calls a second upload of `wheel.h` `wheel-1.h`, and from the eighth on it adds a UUID.
pub(super) fn first_name(name: &str) -> String {
    let Some((stem, extension)) = name.split_once('.') else { return name.to_owned() };
    let is_uuid = |end: &str| end.matches('-').count() == 5 && end.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let with_uuid = stem.len().checked_sub(UUID_LENGTH + 1).and_then(|at| stem.split_at_checked(at));
    let first = match (with_uuid, stem.rsplit_once('-')) {
        (Some((first, end)), _) if is_uuid(end) => first,
        (_, Some((first, number))) if number.parse::<u32>().is_ok() => first,
        _ => stem,
    };
    format!("{first}.{extension}")
}

/// The file that a directive includes, with no folder and in lower case.
pub(super) fn included(directive: &CppToken<'_>) -> Option<String> {
    let path = directive.text.split(['"', '<', '>']).nth(1).filter(|_| directive.directive() == Some("include"))?;
    Some(last_part(path).to_lowercase())
}

impl SourceFile {
    pub(super) fn new(path: &str, name: &str, pasted: String, upload: Option<u64>) -> Self {
        let written = with_plain_spaces(&pasted);
        let odd_space = pasted.lines().zip(written.lines()).position(|(before, after)| before != after);
        let starts = [0].into_iter().chain(written.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let (functions, includes) = Default::default();
        let text = written.clone();
        Self {
            path: path.to_owned(),
            name: name.to_owned(),
            upload,
            written,
            odd_space_line: odd_space.map(|line| line + 1),
            text: String::new(),
            starts,
            functions,
            includes,
        }
        .with_text(text)
    }

    /// The file with other text, of the same length and lines.
    pub(super) fn with_text(self, text: String) -> Self {
        let found = outline(&text);
        let defined = |function: &Function<'_>| Defined {
            name: function.name.text.to_owned(),
            lines: self.place(function.span().start).line..=self.place(function.span().end - 1).line,
        };
        let functions = found.functions.iter().map(defined).collect();
        let includes = found.directives.iter().filter_map(included).collect();
        Self { text, functions, includes, ..self }
    }

    /// The file with one change made to both of its texts.
    pub(super) fn with_edits(&self, change: impl Fn(&str) -> String) -> Self {
        Self::new(&self.path, &self.name, change(&self.written), self.upload).with_text(change(&self.text))
    }

    pub(super) fn outline(&self) -> TopLevel<'_> {
        outline(&self.text)
    }

    pub(super) fn is_compiled(&self) -> bool {
        has_extension(&self.name, &COMPILED)
    }

    pub(super) fn defines(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }

    pub(super) fn has_main(&self) -> bool {
        self.functions.iter().any(|function| Duty::near(&function.name) == Some(Duty::Main))
    }

    /// The line that holds this byte.
    pub(super) fn place(&self, at: usize) -> SourceLine {
        SourceLine { file: self.name.clone(), line: self.starts.partition_point(|&start| start <= at) }
    }

    fn folder(&self) -> &str {
        &self.path[..self.path.len() - last_part(&self.path).len()]
    }

    /// As `#line` and the compiler's messages have it.
    pub(super) fn label(&self) -> String {
        self.name.chars().map(|c| if c.is_ascii_alphanumeric() || "._-+".contains(c) { c } else { '_' }).collect()
    }
}

impl Program {
    pub(super) fn empty() -> Self {
        Self { files: Vec::new(), projects: Vec::new(), remarks: Vec::new(), added_headers: Vec::new() }
    }

    /// Is it one program in several files, and not the files of several students?
    pub(crate) fn is_split(&self) -> bool {
        let [main] = self.files.iter().filter(|file| file.has_main()).collect::<Vec<_>>()[..] else { return false };
        let uses_header = (0..self.files.len()).any(|nth| self.own_includes(nth).next().is_some());
        uses_header
            || Duty::FUNCTIONS.into_iter().filter_map(|role| self.name_for(role)).any(|name| !main.defines(name))
    }

    pub(crate) fn mains(&self) -> usize {
        self.files.iter().filter(|file| file.has_main()).count()
    }

    pub(super) fn includes(&self, header: &str) -> bool {
        self.files.iter().any(|file| file.includes.iter().any(|name| name == header))
    }

    /// What the function with a role is called, which may be a little off.
    pub(super) fn name_for(&self, role: Duty) -> Option<&str> {
        let mut names = self.files.iter().flat_map(|file| &file.functions).map(|function| function.name.as_str());
        names.clone().find(|name| *name == role.name()).or_else(|| names.find(|name| Duty::near(name) == Some(role)))
    }

    pub(super) fn role_of(&self, name: &str) -> Option<Duty> {
        Duty::near(name).filter(|&role| self.name_for(role) == Some(name))
    }

    /// Every function, with its file.
    pub(super) fn functions(&self) -> impl Iterator<Item = (&SourceFile, Function<'_>)> {
        self.files.iter().flat_map(|file| file.outline().functions.into_iter().map(move |function| (file, function)))
    }

    pub(super) fn function(&self, role: Duty) -> Option<(&SourceFile, Function<'_>)> {
        let name = self.name_for(role)?;
        self.functions().find(|(_, function)| function.name.text == name)
    }

    /// Where the function with a role starts.
    pub(super) fn start_of(&self, role: Duty) -> Option<SourceLine> {
        self.function(role).map(|(file, function)| file.place(function.name.at))
    }

    /// The student's own line that a tool means by `main.cpp:12`, and how it is written.
    pub(super) fn mentioned(&self, mention: &str) -> Option<(SourceLine, &str)> {
        let mut parts = last_part(mention).split(':');
        let label = parts.next()?;
        let line = parts.next()?.parse::<usize>().ok()?;
        let file = self.files.iter().find(|file| file.label() == label)?;
        let text = file.written.lines().nth(line.checked_sub(1)?).unwrap_or_default();
        Some((SourceLine { file: file.name.clone(), line }, text.trim()))
    }

    /// The file that one of them means by a name: in its own folder if there is one there, and under that very name.
    pub(super) fn own_file(&self, from: usize, wanted: &str) -> Option<usize> {
        let name = |nth: usize| self.files[nth].name.to_lowercase();
        let fitting = (0..self.files.len())
            .filter(|&nth| nth != from && (name(nth) == wanted || first_name(&name(nth)) == wanted));
        fitting.min_by_key(|&nth| (self.files[nth].folder() != self.files[from].folder(), name(nth) != wanted))
    }

    pub(super) fn own_includes(&self, from: usize) -> impl Iterator<Item = usize> {
        self.files[from].includes.iter().filter_map(move |wanted| self.own_file(from, wanted))
    }

    /// The files that are compiled on their own. A `.cpp` that another includes is not.
    pub(super) fn units(&self) -> Vec<usize> {
        let included: Vec<usize> = (0..self.files.len()).flat_map(|nth| self.own_includes(nth)).collect();
        (0..self.files.len()).filter(|nth| self.files[*nth].is_compiled() && !included.contains(nth)).collect()
    }

    pub(super) fn listings(&self, examined: &Examined) -> Vec<SourceListing> {
        let faults = examined.findings.iter().filter(|finding| !finding.is_echo).map(|finding| &finding.place);
        let places: Vec<&SourceLine> =
            faults.chain(examined.slips.iter().map(|slipped| &slipped.place)).flatten().collect();
        let listing = |file: &SourceFile| {
            let around = |place: &&SourceLine| match file.functions.iter().find(|own| own.lines.contains(&place.line)) {
                Some(function) => function.lines.clone(),
                None => place.line..=place.line,
            };
            let faulty = places.iter().filter(|place| place.file == file.name).map(around).collect();
            SourceListing { path: printable(&file.path), text: file.written.clone(), faulty }
        };
        self.files.iter().map(listing).collect()
    }
}
