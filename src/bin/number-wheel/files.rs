//! `--output`: the format that a file's name asks for, and what goes into it.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use number_wheel::puzzle::{Puzzle, Spec};
use number_wheel::render::{self, Exercise, Options, Paper, RenderError, command_line};
use number_wheel::search::{Control, Solution};
use same_file::Handle;

use crate::args::{PuzzleArgs, whole};
use crate::disk;
use crate::ending::Ending;
use crate::input::is_stdin;
use crate::output;

#[derive(Args)]
#[command(next_help_heading = "File")]
pub struct FileArgs {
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Pdf,
    Html,
    Svg,
    Toml,
}

impl Kind {
    /// The flags that change nothing in such a file.
    fn idle_flags(self) -> &'static [&'static str] {
        match self {
            Self::Pdf => &[],
            Self::Svg => &["--labels", "--steps", "--no-key", "--paper", "--per-page"],
            Self::Html => &["--labels", "--steps", "--no-key", "--paper", "--per-page", "--names"],
            Self::Toml => &["--labels", "--steps", "--no-key", "--paper", "--per-page", "--names", "--instructions"],
        }
    }
}

/// A file that has been checked as far as it can be before the work starts.
pub struct Target {
    pub path: PathBuf,
    pub kind: Kind,
    options: Options,
    /// The arguments that say how the file looks.
    flags: Vec<String>,
}

impl FileArgs {
    /// `command` is the arguments that make the contents, for the small print.
    pub fn target(&self, sources: &[(PuzzleArgs, Puzzle)], command: Vec<String>) -> Result<Option<Target>, Ending> {
        let Some(path) = &self.output else {
            self.warn_of_idle_flags("the terminal", &["--names"]);
            return Ok(None);
        };
        let refuse = |why: &str| Err(Ending::Bad(format!("cannot write {}: {why}", path.display())));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let kind = match extension.as_str() {
            "pdf" => Kind::Pdf,
            "html" | "htm" => Kind::Html,
            "svg" => Kind::Svg,
            "toml" => Kind::Toml,
            _ => return refuse("its name must end in .pdf, .html, .svg or .toml"),
        };
        if sources.iter().any(|(source, _)| is_input(path, source.path())) {
            return refuse("it is the puzzle's own file; choose another name");
        } else if let Err(error) = disk::check(path) {
            return refuse(&error.to_string());
        }
        let mut options = Options::default();
        (options.title, options.instructions, options.labels) =
            (self.title.clone(), self.instructions.clone(), self.labels.clone());
        (options.names, options.steps, options.no_key, options.per_page) =
            (self.names, self.steps, self.no_key, self.per_page);
        options.paper = if self.paper == Some(PaperName::Letter) { Paper::Letter } else { Paper::A4 };
        let flags = self.flags().into_iter().flat_map(|(flag, value)| [flag.to_owned()].into_iter().chain(value));
        let flags = flags.chain(["--output".to_owned(), format!("puzzles.{extension}")]).collect();
        let mut target = Target { path: path.clone(), kind, options, flags };
        target.set_command(command);
        sources
            .iter()
            .try_for_each(|(_, puzzle)| target.check(puzzle))
            .map_err(|error| Ending::Bad(error.to_string()))?;
        self.warn_of_idle_flags(&format!("a .{extension} file"), kind.idle_flags());
        Ok(Some(target))
    }

    fn warn_of_idle_flags(&self, format: &str, idle: &[&str]) {
        for (flag, _) in self.flags().into_iter().filter(|(flag, _)| idle.contains(flag)) {
            output::note(&format!("Warning: {flag} does nothing for {format}."));
        }
    }

    /// The flags that were given, each with its value.
    fn flags(&self) -> Vec<(&'static str, Option<String>)> {
        let values = [
            ("--title", self.title.clone()),
            ("--instructions", self.instructions.clone()),
            ("--labels", self.labels.as_ref().map(|labels| labels.join(","))),
            ("--paper", self.paper.map(|paper| if paper == PaperName::Letter { "letter" } else { "a4" }.to_owned())),
            ("--per-page", self.per_page.map(|count| count.to_string())),
        ];
        let switches = [("--names", self.names), ("--steps", self.steps), ("--no-key", self.no_key)];
        let values = values.into_iter().filter_map(|(flag, value)| Some((flag, Some(value?))));
        values.chain(switches.into_iter().filter(|switch| switch.1).map(|switch| (switch.0, None))).collect()
    }
}

fn is_input(path: &Path, source: &Path) -> bool {
    // Opening a pipe to compare it would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_stdin(source) { Handle::stdin().ok() } else { handle(source) };
    input.is_some() && input == handle(path)
}

impl Target {
    pub fn set_command(&mut self, command: Vec<String>) {
        self.options.small_print = format!("number-wheel {}", command_line(&[command, self.flags.clone()].concat()));
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), RenderError> {
        match self.kind {
            Kind::Pdf => render::check_worksheet(puzzle, &self.options),
            Kind::Html => render::check_play_page(puzzle),
            Kind::Svg => render::svg(puzzle, None, &self.options).map(drop),
            Kind::Toml => Ok(()),
        }
    }

    /// The file's bytes. A picture or a puzzle file holds the first puzzle alone.
    pub fn render(
        &self,
        exercises: &[Exercise],
        solution: Option<&Solution>,
        control: &Control,
    ) -> Result<Vec<u8>, RenderError> {
        match self.kind {
            Kind::Pdf => render::handout_sheet(exercises, &self.options, control),
            Kind::Html => render::handout_page(exercises, &self.options, control).map(String::into_bytes),
            Kind::Svg => render::svg(&exercises[0].puzzle, solution, &self.options).map(String::into_bytes),
            Kind::Toml => {
                let titled = self
                    .options
                    .title
                    .as_ref()
                    .and_then(|title| Spec::from(&exercises[0].puzzle).title(title).build().ok());
                Ok(titled.as_ref().unwrap_or(&exercises[0].puzzle).to_toml().into_bytes())
            }
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Ending> {
        disk::write(&self.path, bytes)
            .map_err(|error| Ending::Bad(format!("cannot write {}: {error}", self.path.display())))
    }
}
