//! From arguments, files and standard input to a validated puzzle.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use number_wheel::puzzle::{ErrorKind, InputError, MAX_FILE_BYTES, Puzzle, Spec, printable};

use crate::args::PuzzleArgs;
use crate::ending::Ending;
use crate::output;

type Setter = fn(Spec, &str) -> Result<Spec, InputError>;

pub const STDIN: &str = "-";

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == STDIN
}

/// The contents of a file or of standard input. It stops one byte past the limit, so endless input ends.
pub fn bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Ending> {
    bytes(path, limit).map_err(|error| Ending::Bad(unreadable(path, &error)))
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", printable(&label(path)))
}

/// What messages call an input.
pub fn label(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The paths, with each pattern that a shell left alone replaced by what it matches.
pub fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut all = Vec::new();
    for path in paths {
        let pattern = path.to_str().filter(|_| !path.exists()).and_then(|pattern| glob::glob(pattern).ok());
        let matches: Vec<PathBuf> = pattern.into_iter().flatten().flatten().collect();
        all.extend(if matches.is_empty() { vec![path.clone()] } else { matches });
    }
    all
}

pub fn tell(notes: &[String]) {
    notes.iter().for_each(|note| output::note(&format!("Note: {note}.")));
}

impl PuzzleArgs {
    pub fn load(&self) -> Result<Puzzle, Ending> {
        let mut spec = self.source()?;
        let setters: [(_, _, Setter); 3] = [
            ("--numbers", &self.numbers, Spec::numbers),
            ("--sum", &self.sum, Spec::sum),
            ("--clues", &self.clues, Spec::clues),
        ];
        for (flag, text, set) in setters {
            if let Some(text) = text {
                spec = set(spec, text).map_err(|error| Ending::Input(flag.to_owned(), error))?;
            }
        }
        if let Some(reuse) = self.reuse {
            spec = spec.reuse(reuse);
        }
        tell(&spec.notes());
        spec.build().map_err(|error| Ending::Input(label(self.path()), error))
    }

    pub fn path(&self) -> &Path {
        self.puzzle.as_deref().unwrap_or(Path::new("wheel:11"))
    }

    pub fn is_given(&self) -> bool {
        self.puzzle.is_some()
            || [&self.numbers, &self.sum, &self.clues].iter().any(|flag| flag.is_some())
            || self.reuse.is_some()
    }

    fn source(&self) -> Result<Spec, Ending> {
        let (path, name) = (self.path(), self.path().to_string_lossy());
        match Spec::builtin(&name) {
            Ok(spec) => Ok(spec),
            Err(_) if is_stdin(path) || name.contains(['.', '/', '\\']) || path.exists() => {
                Spec::read(read(path, MAX_FILE_BYTES)?).map_err(|error| Ending::Input(label(path), error))
            }
            Err(error) if error.kind() == ErrorKind::UnknownName => {
                Err(Ending::Bad(format!("{error} (nor is there a file of that name)")))
            }
            Err(error) => Err(Ending::Bad(error.to_string())),
        }
    }

    /// What to say first, where a clue is not among numbers that the user never chose.
    pub fn numbers_advice(&self, puzzle: &Puzzle) -> Option<String> {
        let numbers = (self.numbers.is_none() && puzzle.has_usual_numbers()).then(|| puzzle.numbers())?;
        let has_other_clue = puzzle.clues().iter().flatten().any(|clue| numbers.binary_search(clue).is_err());
        has_other_clue.then(|| {
            format!(
                "The numbers are 1 to {} unless you give others with --numbers, such as --numbers any.",
                numbers.len()
            )
        })
    }

    /// The figure's name, or its file's.
    pub fn figure(&self) -> String {
        let name = self.path().to_string_lossy();
        name.parse().ok().and_then(|figure: Puzzle| figure.builtin_name()).unwrap_or_else(|| name.into_owned())
    }

    /// The flags that give a puzzle made from this one's figure.
    pub fn recreating(&self, puzzle: &Puzzle) -> Vec<String> {
        let (mut flags, is_file) = (
            puzzle.flags(),
            is_stdin(self.path()) || (self.path().is_file() && Spec::builtin(&self.path().to_string_lossy()).is_err()),
        );
        // A file keeps its own numbers and reuse unless a flag replaces them, even with the default.
        if is_file && !flags.iter().any(|flag| flag == "--numbers") && self.numbers.is_some() {
            let usual =
                if puzzle.takes_any_number() { "any".to_owned() } else { format!("1..{}", puzzle.cells().len()) };
            flags.extend(["--numbers".to_owned(), usual]);
        }
        flags.extend((is_file && self.reuse == Some(false)).then(|| "--reuse=no".to_owned()));
        flags
    }

    /// The flags as they were typed, since mixed numbers and decimal commas show on a sheet.
    pub fn as_typed(&self, puzzle: &Puzzle) -> Vec<String> {
        let typed = [("--numbers", &self.numbers), ("--sum", &self.sum), ("--clues", &self.clues)];
        if typed.iter().any(|(_, text)| text.as_ref().is_some_and(|text| text.contains(char::is_control))) {
            return self.recreating(puzzle);
        }
        let flags = typed.into_iter().filter_map(|(flag, text)| Some([flag.to_owned(), text.clone()?])).flatten();
        flags.chain(self.reuse.map(|reuse| if reuse { "--reuse" } else { "--reuse=no" }.to_owned())).collect()
    }
}
