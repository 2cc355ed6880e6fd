//! From arguments, files and standard input to a validated puzzle.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::failure::ErrorKind;
use crate::jobs::{Front, Source, Task};
use crate::language::phrase;
use crate::puzzle::{MAX_FILE_BYTES, Spec, printable};

use crate::search::Control;

use crate::cli::args::PuzzleArgs;
use crate::cli::ending::Ending;
use crate::cli::{disk, output};

pub(crate) const STDIN: &str = "-";

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == STDIN
}

/// The contents of a file or of standard input. It stops one byte past the limit, so endless input ends.
pub(crate) fn bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    disk::protect(path);
    let source: Box<dyn Read> = if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Ending> {
    bytes(path, limit).map_err(|error| Ending::Bad(unreadable(path, &error)))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> String {
    output::say(phrase!("terminal-unreadable", path = printable(&label(path)), why = error.to_string()))
}

/// What messages call an input.
pub(crate) fn label(path: &Path) -> String {
    if is_stdin(path) { output::say(phrase!("standard-input")) } else { path.display().to_string() }
}

/// The paths, with each pattern that a shell left alone replaced by what it matches.
pub(crate) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut all = Vec::new();
    for path in paths {
        let matches = if path.exists() { Vec::new() } else { matching(&path.to_string_lossy()) };
        all.extend(if matches.is_empty() { vec![path.clone()] } else { matches });
    }
    all
}

fn matching(pattern: &str) -> Vec<PathBuf> {
    // On Windows, case counts for nothing, and a bracket is only a bracket.
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let pattern = if cfg!(windows) { pattern.replace('[', "[[]") } else { pattern.to_owned() };
    glob::glob_with(&pattern, options).into_iter().flatten().flatten().collect()
}

impl PuzzleArgs {
    pub(crate) fn load(&self, control: &Control) -> Result<Task, Ending> {
        let task = self.source(self.path())?.load_within(Front::Flags, control)?;
        output::notes(task.notes());
        Ok(task)
    }

    pub(crate) fn path(&self) -> &Path {
        self.puzzle.as_deref().unwrap_or(Path::new("wheel:11"))
    }

    pub(crate) fn is_given(&self) -> bool {
        self.puzzle.is_some()
            || [&self.numbers, &self.sum, &self.clues].iter().any(|flag| flag.is_some())
            || self.reuse.or(self.any_totals).or(self.times).is_some()
    }

    /// These flags, on a built-in figure or on the contents of a file.
    pub(crate) fn source(&self, path: &Path) -> Result<Source, Ending> {
        let name = path.to_string_lossy();
        let mut source = Source::new(&name);
        source.numbers = self.numbers.clone();
        source.sum = self.sum.clone();
        source.lang = output::language();
        source.clues = self.clues.clone();
        source.times = self.times;
        source.reuse = self.reuse;
        source.any_totals = self.any_totals;
        match Spec::builtin(&name) {
            Err(_) if is_stdin(path) || name.contains(['.', '/', '\\']) || path.exists() => {
                source.file = Some(read(path, MAX_FILE_BYTES)?);
            }
            Err(error) if error.kind() == ErrorKind::UnknownName => {
                return Err(Ending::Bad(output::say(phrase!(
                    "terminal-no-file",
                    message = error.in_language(source.lang).to_string()
                ))));
            }
            _ => {}
        }
        Ok(source)
    }
}
