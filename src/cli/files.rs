//! `--output`: the format that a file's name asks for, and how it is to look.

use std::path::{Path, PathBuf};

use crate::jobs::Format;
use crate::language::phrase;
use crate::render::{Options, Paper};
use clap::{Args, ValueEnum};

use crate::cli::args::whole;
use crate::cli::ending::Ending;
use crate::cli::output;
use crate::cli::{disk, kinds};

#[derive(Args)]
#[command(next_help_heading = "File")]
pub(crate) struct FileArgs {
    /// Write a worksheet (.pdf), a page to play on (.html), a picture (.svg) or a puzzle file (.toml)
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The title
    #[arg(long, value_name = "TEXT", requires = "output", allow_hyphen_values = true)]
    title: Option<String>,
    /// Your own words in place of the rule
    #[arg(long, value_name = "TEXT", requires = "output", allow_hyphen_values = true)]
    instructions: Option<String>,
    /// A worksheet's words for Name,Date,Sum,Answers
    #[arg(long, value_name = "WORDS", requires = "output", value_parser = four_words)]
    labels: Option<[String; 4]>,
    /// Show the cells' names
    #[arg(long)]
    names: bool,
    /// Add the worked reasoning to a worksheet's key
    #[arg(long, requires = "output", conflicts_with = "no_key")]
    steps: bool,
    /// Leave a worksheet's key out
    #[arg(long, requires = "output")]
    no_key: bool,
    /// A worksheet's paper [default: a4]
    #[arg(long, requires = "output", ignore_case = true)]
    paper: Option<PaperName>,
    /// Puzzles on each page of a worksheet [default: as many as leave room to write]
    #[arg(long, value_name = "N", requires = "output", value_parser = whole::<usize, 1, 24>)]
    per_page: Option<usize>,
    /// Keep levels and grades off the pupils' pages; the key has them
    #[arg(long)]
    discreet: bool,
    /// A unit for every number, such as £ or cm
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    unit: Option<String>,
    /// Large print: nothing under 18 pt on a pupil's page, and no number on grey
    #[arg(long)]
    large: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

fn four_words(text: &str) -> Result<[String; 4], String> {
    let words: Vec<String> = text.split(',').map(|word| word.trim().to_owned()).collect();
    words.try_into().map_err(|_| "give four, with commas between, such as Nom,Date,Somme,Réponses".to_owned())
}

/// A file that has been checked as far as it can be before the work starts.
pub(crate) struct Target {
    pub(crate) path: PathBuf,
    pub(crate) format: Format,
}

impl FileArgs {
    pub(crate) fn options(&self) -> Options {
        Options {
            title: self.title.clone(),
            instructions: self.instructions.clone(),
            labels: self.labels.clone(),
            paper: if self.paper == Some(PaperName::Letter) { Paper::Letter } else { Paper::A4 },
            per_page: self.per_page,
            names: self.names,
            steps: self.steps,
            no_key: self.no_key,
            discreet: self.discreet,
            unit: self.unit.clone(),
            large: self.large,
            ..Options::default()
        }
    }

    pub(crate) fn target(&self, options: &Options) -> Result<Option<Target>, Ending> {
        let Some(path) = &self.output else {
            let flags = [
                ("--names", self.names),
                ("--discreet", self.discreet),
                ("--unit", self.unit.is_some()),
                ("--large", self.large),
            ];
            for (flag, _) in flags.into_iter().filter(|&(_, is_set)| is_set) {
                output::note(&output::say(phrase!("terminal-idle-here", flag)));
            }
            return Ok(None);
        };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match extension.as_str() {
            "pdf" => Format::Pdf,
            "html" | "htm" => Format::Html,
            "svg" => Format::Svg,
            "toml" => Format::Toml,
            _ => return Err(unwritable(path, output::say(phrase!("terminal-extension")))),
        };
        disk::check(path, &|contents| kinds::is_format(format, contents)).map_err(|error| unwritable(path, error))?;
        for flag in format.idle_flags(options) {
            output::note(&output::say(phrase!("terminal-idle", flag, extension = &extension)));
        }
        Ok(Some(Target { path: path.clone(), format }))
    }
}

pub(crate) fn unwritable(path: &Path, why: impl std::fmt::Display) -> Ending {
    Ending::Bad(output::say(phrase!("terminal-unwritable", path = path.display().to_string(), why = why.to_string())))
}

impl Target {
    /// Says whether it was written. What a run that was cut short gave never takes another file's place.
    pub(crate) fn write(&self, bytes: &[u8], is_cut_short: bool) -> Result<bool, Ending> {
        let is_alike = &|contents: &[u8]| kinds::is_format(self.format, contents);
        let written = if is_cut_short {
            disk::write_part(&self.path, is_alike, bytes)
        } else {
            disk::write(&self.path, is_alike, bytes).map(|()| true)
        };
        written.map_err(|error| unwritable(&self.path, error))
    }
}
