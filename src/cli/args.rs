//! The arguments that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use crate::assignment::CLibrary;
use crate::puzzle::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum RandName {
    Glibc,
    Msvc,
    Macos,
}

impl RandName {
    pub(crate) fn library(self) -> CLibrary {
        match self {
            Self::Glibc => CLibrary::Glibc,
            Self::Msvc => CLibrary::Msvc,
            Self::Macos => CLibrary::Macos,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct JsonFlag {
    /// Print JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Speech {
    /// The language of sentences and sheets
    #[arg(long, value_name = "CODE", default_value = "en", ignore_case = true, value_parser = languages())]
    pub(crate) lang: Language,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code)).try_map(|code| code.parse())
}

/// What every command on a puzzle takes.
#[derive(Args)]
pub(crate) struct Common {
    #[command(flatten)]
    pub(crate) format: JsonFlag,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleArgs,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

#[derive(Args, Clone)]
pub(crate) struct PuzzleArgs {
    /// A built-in such as star:6, a puzzle file or a grid, or - for that file on standard input [default: wheel:11]
    pub(crate) puzzle: Option<PathBuf>,
    /// The numbers, such as 1..11, -5..5, 2..22:2 or 1,1,2,3, or any [default: from 1, one for each cell]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Puzzle")]
    pub(crate) numbers: Option<String>,
    /// What every line makes: a number, any, min or max [default: any]
    #[arg(long, visible_alias = "product", allow_hyphen_values = true, help_heading = "Puzzle")]
    pub(crate) sum: Option<String>,
    /// Cells that are given, such as A=4,K=11, or a grid such as "8 _ _ / _ 5 _ / _ _ 2"
    #[arg(long, value_name = "CLUES", allow_hyphen_values = true, help_heading = "Puzzle")]
    pub(crate) clues: Option<String>,
    /// Make every line multiply; the numbers are then any, unless you list them
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = yes_or_no, help_heading = "Puzzle")]
    pub(crate) times: Option<bool>,
    /// Let any number be used any number of times
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = yes_or_no, help_heading = "Puzzle")]
    pub(crate) reuse: Option<bool>,
    /// Give the numbers to the cells that are no line's total; the totals are whatever results
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = yes_or_no, help_heading = "Puzzle")]
    pub(crate) any_totals: Option<bool>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Threads {
    /// Threads to work on; no result depends on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = whole::<usize, 1, 1024>, allow_negative_numbers = true, help_heading = "Limits")]
    pub(crate) threads: Option<usize>,
}

#[derive(Args)]
pub(crate) struct Limits {
    /// Stop undecided, with exit code 3, after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = "Limits")]
    pub(crate) time_limit: Option<Duration>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

/// A whole number within limits, with a message that names them.
pub(crate) fn whole<T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(text: &str) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| format!("give a whole number from {LEAST} to {MOST}"))
}

pub(crate) fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err("give yes or no".to_owned()),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    let limit = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    limit.ok_or_else(|| "give seconds, from 0, such as 10 or 0.5".to_owned())
}
