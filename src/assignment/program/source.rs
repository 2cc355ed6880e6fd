//! A student's source files, and the same as they are built.

use super::hooks::{Edit, hooks, mend_main, stand_in};
use super::scan::{Outline, Role, Token, outline};
use crate::encoding::{MAX_FILE_BYTES, decoded};

const COMPILED: [&str; 4] = ["cpp", "cc", "cxx", "c++"];
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
/// Visual Studio's projects include these, and `prelude.h` has what students take from them.
const DONE_WITHOUT: [&str; 6] = ["pch.h", "stdafx.h", "targetver.h", "conio.h", "windows.h", "tchar.h"];

/// The C++ files that one student handed in.
#[derive(Clone, Debug)]
pub struct Program {
    files: Vec<File>,
    /// The functions that are defined.
    names: Vec<String>,
}

#[derive(Clone, Debug)]
struct File {
    /// With no folder.
    name: String,
    text: String,
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension.to_lowercase().as_str()))
}

/// The file that a directive includes, with no folder and in lower case.
fn included(directive: &Token<'_>) -> Option<String> {
    let path = directive.text[1..].trim_start().strip_prefix("include")?.split(['"', '<', '>']).nth(1)?;
    Some(last_part(path).to_lowercase())
}

impl File {
    /// Canvas calls a second upload of `wheel.h` `wheel-1.h`.
    fn is_called(&self, wanted: &str) -> bool {
        let name = self.name.to_lowercase();
        let first_name = name.rsplit_once('.').and_then(|(stem, extension)| {
            let (stem, number) = stem.rsplit_once('-')?;
            number.parse::<u32>().is_ok().then(|| format!("{stem}.{extension}"))
        });
        name == wanted || first_name.as_deref() == Some(wanted)
    }

    /// As `#line` and the compiler's messages have it.
    fn label(&self) -> String {
        self.name.chars().map(|c| if c.is_alphanumeric() || "._-+".contains(c) { c } else { '_' }).collect()
    }
}

impl Program {
    /// Is this the name of a C++ file or header?
    pub fn is_source(path: &str) -> bool {
        has_extension(path, &COMPILED) || has_extension(path, &HEADERS)
    }

    /// Takes the C++ files among some paths and their contents. The error is a sentence for the student.
    pub fn read<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Self, String> {
        const MAX_FILES: usize = 50;
        let mut program = Self { files: Vec::new(), names: Vec::new() };
        for (path, contents) in files.into_iter().filter(|(path, _)| Self::is_source(path)) {
            let name = last_part(path).to_owned();
            if contents.len() > MAX_FILE_BYTES || program.files.len() == MAX_FILES {
                return Err(format!("With {name}, this is past the limit of {MAX_FILES} source files of 4 MiB each."));
            }
            let text =
                decoded(contents).map_err(|_| format!("{name} is not plain text. Hand in the source itself."))?;
            program.names.extend(outline(&text).functions.iter().map(|function| function.name.to_owned()));
            program.files.push(File { name, text });
        }
        if !program.files.iter().any(|file| has_extension(&file.name, &COMPILED)) {
            return Err("There is no C++ source here. Hand in a file whose name ends in .cpp.".to_owned());
        }
        Ok(program)
    }

    /// Is it one program in several files, and not the files of several students?
    pub(crate) fn is_split(&self) -> bool {
        let defines = |file: &File, role| {
            outline(&file.text).functions.iter().any(|function| self.role_of(function.name) == Some(role))
        };
        let [main] = self.files.iter().filter(|file| defines(file, Role::Main)).collect::<Vec<_>>()[..] else {
            return false;
        };
        let uses_header = self
            .files
            .iter()
            .any(|file| outline(&file.text).directives.iter().any(|line| self.own_file(line).is_some()));
        uses_header || Role::FUNCTIONS.into_iter().any(|role| self.name_for(role).is_some() && !defines(main, role))
    }

    pub(super) fn includes(&self, header: &str) -> bool {
        let includes =
            |file: &File| outline(&file.text).directives.iter().any(|line| included(line).as_deref() == Some(header));
        self.files.iter().any(includes)
    }

    /// What the function with a role is called, which may be a little off.
    pub(super) fn name_for(&self, role: Role) -> Option<&str> {
        let mut names = self.names.iter().map(String::as_str);
        names.clone().find(|name| *name == role.name()).or_else(|| names.find(|name| Role::near(name) == Some(role)))
    }

    fn role_of(&self, name: &str) -> Option<Role> {
        Role::near(name).filter(|&role| self.name_for(role) == Some(name))
    }

    /// A function for which no sound one can stand in, since it names no parameter for the wheel.
    pub(super) fn without_wheel(&self) -> Option<&str> {
        let functions = self.files.iter().flat_map(|file| outline(&file.text).functions);
        let mut course = functions.filter_map(|function| Some((self.role_of(function.name)?, function)));
        course
            .find(|(role, function)| *role != Role::Main && stand_in(*role, function).is_none())
            .map(|(_, function)| function.name)
    }

    pub(crate) fn mains(&self) -> usize {
        self.names.iter().filter(|name| *name == "main").count()
    }

    /// Each line, with its file's label and its number.
    pub(super) fn lines(&self) -> impl Iterator<Item = (String, usize, &str)> {
        self.files.iter().flat_map(|file| file.text.lines().zip(1..).map(|(line, number)| (file.label(), number, line)))
    }

    /// The student's own line that a tool means by `main.cpp:12`, in words and then as it is written.
    pub(super) fn place(&self, mention: &str) -> Option<(String, &str)> {
        let mut parts = last_part(mention).split(':');
        let (label, number) = (parts.next()?, parts.next()?.parse::<usize>().ok()?);
        let file = self.files.iter().find(|file| file.label() == label)?;
        let line = file.text.lines().nth(number.checked_sub(1)?).unwrap_or_default();
        Some((format!("line {number} of {}", file.name), line.trim()))
    }

    fn own_file(&self, directive: &Token<'_>) -> Option<usize> {
        let wanted = included(directive)?;
        self.files.iter().position(|file| file.is_called(&wanted))
    }

    /// Each file's text under a name of ours. Those whose names end in `.cpp` are to be compiled.
    pub(super) fn files(&self, is_hooked: bool) -> Vec<(String, String)> {
        let outlines: Vec<Outline<'_>> = self.files.iter().map(|file| outline(&file.text)).collect();
        let included_files: Vec<usize> =
            outlines.iter().flat_map(|outline| &outline.directives).filter_map(|line| self.own_file(line)).collect();
        let name = |nth: usize| {
            let is_compiled = has_extension(&self.files[nth].name, &COMPILED) && !included_files.contains(&nth);
            format!("{nth}.{}", if is_compiled { "cpp" } else { "h" })
        };
        let mut files = Vec::new();
        for (nth, (file, outline)) in self.files.iter().zip(&outlines).enumerate() {
            let mut edits = mend_main(outline);
            for directive in &outline.directives {
                if let Some(own) = self.own_file(directive) {
                    edits.push((directive.span(), format!("#include \"{}\"", name(own))));
                } else if included(directive).is_some_and(|header| DONE_WITHOUT.contains(&header.as_str())) {
                    edits.push((directive.span(), String::new()));
                }
            }
            if is_hooked {
                edits.extend(hooks(outline, |name| self.role_of(name), file.text.len()));
            }
            files.push((name(nth), format!("#line 1 \"{}\"\n{}\n", file.label(), edited(&file.text, edits))));
        }
        files
    }
}

fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), 0);
    for (span, new) in edits {
        result += &text[done..span.start];
        result += &new;
        done = span.end;
    }
    result + &text[done..]
}
