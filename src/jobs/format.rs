//! The files that puzzles are written to.

use super::command;
use crate::failure::{Failure, failure};
use crate::puzzle::{Language, Puzzle, Spec};
use crate::render::{self, BookletPart, Exercise, Options};
use crate::search::{Control, Solution};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A worksheet.
    #[cfg(feature = "pdf")]
    Pdf,
    /// A page to play on.
    Html,
    /// A picture of one puzzle.
    Svg,
    /// A puzzle file, of one puzzle.
    Toml,
}

impl Format {
    /// How such a file's name ends, with no dot.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            #[cfg(feature = "pdf")]
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Svg => "svg",
            Self::Toml => "toml",
        }
    }

    /// The options that such a file takes any notice of.
    fn heeded(self, options: &Options) -> Options {
        let titled = Options { title: options.title.clone(), ..Options::default() };
        let worded = Options {
            instructions: options.instructions.clone(),
            unit: options.unit.clone(),
            large: options.large,
            discreet: options.discreet,
            ..titled.clone()
        };
        match self {
            #[cfg(feature = "pdf")]
            Self::Pdf => options.clone(),
            Self::Html => Options { example: options.example, ..worded },
            Self::Svg => Options { names: options.names, crop: options.crop, ..worded },
            Self::Toml => titled,
        }
    }

    /// The flags of those options that are set, and change nothing in such a file.
    pub(crate) fn idle_flags(self, options: &Options) -> Vec<String> {
        let mut heeded = self.heeded(options);
        if options.crop {
            heeded = Options {
                names: heeded.names,
                crop: heeded.crop,
                unit: heeded.unit,
                large: heeded.large,
                ..Options::default()
            };
        }
        command::lacking(&heeded, options)
    }

    pub(super) fn holds_one_puzzle(self) -> bool {
        matches!(self, Self::Svg | Self::Toml)
    }

    /// The options with their small print: the command that writes the same file, given the arguments for its contents.
    pub(super) fn signed(self, options: &Options, mut arguments: Vec<String>, language: Language) -> Options {
        if language != Language::default() {
            arguments.extend(["--lang".to_owned(), language.to_string()]);
        }
        arguments.extend(command::flags(&self.heeded(options)).concat());
        arguments.extend(["--output".to_owned(), format!("puzzles.{}", self.extension())]);
        Options { small_print: command::in_full(&arguments), ..options.clone() }
    }

    /// Fails if puzzles like this one cannot be written, whatever their clues. It does no search.
    pub(super) fn check(self, puzzle: &Puzzle, options: &Options) -> Result<(), Failure> {
        match self {
            #[cfg(feature = "pdf")]
            Self::Pdf if options.crop => render::cropped_pdf(puzzle, None, options).map(drop),
            #[cfg(feature = "pdf")]
            Self::Pdf => render::check_worksheet(puzzle, options),
            Self::Html => {
                BookletPart::new(&[puzzle.clone().into()], options).and_then(|_| render::check_play_page(puzzle))
            }
            Self::Svg => render::svg(puzzle, None, options).map(drop),
            Self::Toml => Ok(()),
        }
    }

    pub(super) fn write(
        self,
        exercises: &[Exercise],
        solution: Option<&Solution>,
        options: &Options,
        control: &Control,
    ) -> Result<Vec<u8>, Failure> {
        let first = &exercises.first().ok_or_else(|| failure!(Refused, "undrawn-nothing"))?.puzzle;
        match self {
            #[cfg(feature = "pdf")]
            Self::Pdf if options.crop => render::cropped_pdf(first, solution, options),
            #[cfg(feature = "pdf")]
            Self::Pdf => render::handout_sheet(exercises, options, control),
            Self::Html => render::handout_page(exercises, options, control).map(String::into_bytes),
            Self::Svg => render::svg(first, solution, options).map(String::into_bytes),
            Self::Toml => {
                let titled = options.title.as_ref().and_then(|title| Spec::from(first).title(title).build().ok());
                Ok(titled.as_ref().unwrap_or(first).to_toml().into_bytes())
            }
        }
    }
}
