//! A puzzle as a person names it.

use super::{Front, Task, totals_grid};
use crate::failure::Failure;
use crate::language::{Voice, phrase};
use crate::puzzle::{Language, Mark, Number, Puzzle, Spec};
use crate::search::{Control, find};

type Setter = fn(Spec, &str) -> Result<Spec, Failure>;

/// A figure or a file, with the text of the flags that have these fields' names.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    /// A built-in's name, or else the file's, which is `-` for standard input.
    pub(crate) figure: String,
    /// The contents of a puzzle file or a grid.
    #[serde(with = "serde_bytes")]
    pub(crate) file: Option<Vec<u8>>,
    /// The numbers.
    pub numbers: Option<String>,
    pub(crate) sum: Option<String>,
    /// The clues.
    pub clues: Option<String>,
    /// Whether a number may be used any number of times.
    pub(crate) reuse: Option<bool>,
    /// Whether the numbers are for just the cells that are no line's total.
    pub(crate) any_totals: Option<bool>,
    /// Whether every line multiplies.
    pub(crate) times: Option<bool>,
    /// The language of everything that is said about it.
    pub lang: Language,
}

impl Source {
    /// This figure, with nothing else said.
    pub fn new(figure: &str) -> Self {
        Self { figure: figure.to_owned(), ..Self::default() }
    }

    /// Reads it, and checks it.
    pub fn load(&self, front: Front) -> Result<Task, Failure> {
        self.load_within(front, &Control::default())
    }

    /// Loads it, with limits on the search that may be needed to choose its reading.
    pub(crate) fn load_within(&self, front: Front, control: &Control) -> Result<Task, Failure> {
        self.chosen(self.spec(front)?, front, control)
    }

    /// Loads it with its default numbers and with a lone letter as a blank, as new puzzles are dealt from it.
    pub(super) fn load_as_base(&self, front: Front) -> Result<Task, Failure> {
        self.built(self.spec(front)?, front)
    }

    /// The strictest reading that is not proved to have no solution, or else the loosest.
    fn chosen(&self, spec: Spec, front: Front, control: &Control) -> Result<Task, Failure> {
        let mut readings = spec.clone().readings();
        let loosest = readings.pop().unwrap_or(spec);
        for task in readings.into_iter().flat_map(|reading| self.built(reading, front)) {
            match find(&task.puzzle, control) {
                Ok(None) => {}
                Ok(found) => return Ok(Task { found, ..task }),
                Err(_) => return Ok(task),
            }
        }
        self.built(loosest, front)
    }

    /// Loads the puzzle with these numbers and letters as its only clues.
    pub(super) fn load_marked(&self, marks: &[Mark], front: Front, control: &Control) -> Result<Task, Failure> {
        self.chosen(self.spec(front)?.with_marks(marks, Vec::new()), front, control)
    }

    pub(super) fn voice(&self, front: Front) -> Voice {
        Voice { front, language: self.lang, multiplies: self.times == Some(true) }
    }

    pub(super) fn built(&self, spec: Spec, front: Front) -> Result<Task, Failure> {
        let voice = self.voice(front);
        let notes = spec.remarks();
        let assumes_numbers = spec.assumes_numbers();
        let puzzle =
            spec.build().map_err(|error| error.in_input(self.label(front)).advised(notes.clone()).in_voice(voice))?;
        let voice = Voice { multiplies: puzzle.times, ..voice };
        Ok(Task { source: self.clone(), voice, puzzle, notes: voice.sentences(&notes), assumes_numbers, found: None })
    }

    fn spec(&self, front: Front) -> Result<Spec, Failure> {
        let voice = self.voice(front);
        let in_file = |error: Failure| error.in_input(self.label(front)).in_voice(voice);
        let spec = match &self.file {
            Some(contents) => {
                Spec::read_in(contents, self.lang).map_err(|error| match totals_grid::how_to_ask(contents, voice) {
                    Some(how) => in_file(error.reworded(|message| phrase!("grid-fits-shape", message, how))),
                    None => in_file(error),
                })?
            }
            None => Spec::builtin(&self.figure).map_err(|error| error.in_voice(voice))?,
        };
        let mut spec = spec.language(self.lang);
        if let Some(times) = self.times {
            spec = spec.times(times);
        }
        for (field, text, set) in self.fields() {
            if let Some(text) = text {
                spec = set(spec, text).map_err(|error| error.in_field(field, voice))?;
            }
        }
        if let Some(any_totals) = self.any_totals {
            spec = spec.any_totals(any_totals);
        }
        Ok(match self.reuse {
            Some(reuse) => spec.reuse(reuse),
            None => spec,
        })
    }

    fn fields(&self) -> [(&str, Option<&str>, Setter); 3] {
        [
            ("numbers", self.numbers.as_deref(), Spec::numbers),
            ("sum", self.sum.as_deref(), Spec::sum),
            ("clues", self.clues.as_deref(), Spec::clues),
        ]
    }

    /// A form shows its one file, which then needs no name.
    fn label(&self, front: Front) -> Option<String> {
        let name = if self.figure == "-" { phrase!("standard-input").text(self.lang) } else { self.figure.clone() };
        self.voice(front).has_flags().then_some(name)
    }

    /// The figure's name as the program writes it, or the file's.
    pub(super) fn name(&self, puzzle: &Puzzle) -> String {
        match puzzle.builtin_name() {
            Some(name) if self.file.is_none() => name,
            _ => self.figure.clone(),
        }
    }

    /// The flags that give a puzzle made from this one's figure. They may be asked to say even the default numbers.
    pub(super) fn recreating(&self, puzzle: &Puzzle, says_numbers: bool) -> Vec<String> {
        // A file keeps its own numbers and reuse unless a flag replaces them, even with the default.
        let replaces_numbers = self.file.is_some() && self.numbers.is_some();
        let mut flags = puzzle.flags();
        if (replaces_numbers || says_numbers) && puzzle.has_default_numbers() {
            flags.extend(["--numbers".to_owned(), puzzle.numbers_in_full()]);
        }
        if self.file.is_some() && self.reuse == Some(false) {
            flags.push("--reuse=no".to_owned());
        }
        if self.file.is_some() && self.times == Some(false) {
            flags.push("--times=no".to_owned());
        }
        if self.file.is_some() && self.any_totals == Some(false) {
            flags.push("--any-totals=no".to_owned());
        }
        flags
    }

    /// The flags as they were typed, since mixed numbers and decimal commas show on a sheet.
    pub(super) fn as_typed(&self, puzzle: &Puzzle) -> Vec<String> {
        let mut flags = Vec::new();
        for (field, text, _) in self.fields() {
            match text {
                Some(text) if text.contains(char::is_control) => return self.recreating(puzzle, false),
                Some(text) => flags.extend([format!("--{field}"), text.to_owned()]),
                None => {}
            }
        }
        flags.extend(self.times.map(|times| if times { "--times" } else { "--times=no" }.to_owned()));
        flags.extend(self.reuse.map(|reuse| if reuse { "--reuse" } else { "--reuse=no" }.to_owned()));
        flags.extend(self.any_totals.map(|is_so| if is_so { "--any-totals" } else { "--any-totals=no" }.to_owned()));
        flags
    }
}

pub(super) fn filled(values: &[Option<Number>]) -> impl Iterator<Item = (usize, Number)> {
    values.iter().enumerate().filter_map(|(cell, value)| Some((cell, (*value)?)))
}
