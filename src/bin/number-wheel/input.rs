//! From arguments, files and standard input to a validated puzzle.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use number_wheel::puzzle::{ErrorKind, InputError, MAX_FILE_BYTES, Puzzle, Spec};

use crate::args::PuzzleArgs;
use crate::ending::Ending;

type Setter = fn(Spec, &str) -> Result<Spec, InputError>;

pub const STDIN: &str = "-";

/// The contents of a file or of standard input. It stops one byte past the limit, so endless input ends.
pub fn read(name: &str, limit: usize) -> Result<Vec<u8>, Ending> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let result =
        if name == STDIN { fill(&mut io::stdin()) } else { File::open(name).and_then(|mut file| fill(&mut file)) };
    result.map_err(|error| Ending::Bad(format!("cannot read {}: {error}", label(name))))?;
    Ok(bytes)
}

/// What messages call an input.
pub fn label(name: &str) -> String {
    if name == STDIN { "standard input".to_owned() } else { name.to_owned() }
}

impl PuzzleArgs {
    pub fn load(&self) -> Result<Puzzle, Ending> {
        let name = &self.puzzle;
        let in_source = |error| Ending::Input(label(name), error);
        let mut spec = match Spec::builtin(name) {
            Ok(spec) => spec,
            Err(_) if name == STDIN || name.contains(['.', '/', '\\']) || Path::new(name).exists() => {
                Spec::from_toml(read(name, MAX_FILE_BYTES)?).map_err(in_source)?
            }
            Err(error) if error.kind() == ErrorKind::UnknownName => {
                return Err(Ending::Bad(format!("{error} (nor is there a file of that name)")));
            }
            Err(error) => return Err(Ending::Bad(error.to_string())),
        };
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
        spec.build().map_err(in_source)
    }

    /// The arguments that give a puzzle made from this one's figure.
    pub fn recreating(&self, puzzle: &Puzzle) -> Vec<String> {
        let builtin = self.puzzle.parse().ok().and_then(|figure: Puzzle| figure.builtin_name());
        let mut flags = puzzle.flags();
        // A file keeps its own numbers and reuse unless a flag replaces them, even with the default.
        if builtin.is_none() && !flags.iter().any(|flag| flag == "--numbers") && self.numbers.is_some() {
            flags.extend(["--numbers".to_owned(), format!("1..{}", puzzle.cells().len())]);
        }
        flags.extend((builtin.is_none() && self.reuse == Some(false)).then(|| "--reuse=no".to_owned()));
        [builtin.unwrap_or_else(|| self.puzzle.clone())].into_iter().chain(flags).collect()
    }
}
