//! `mark`: students' outputs or programs, one or a whole class's.

mod class_text;
mod outputs;
mod programs;

use std::io::{self, IsTerminal};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::failure::Failure;
use crate::marking::outputs::Sample;
use crate::marking::outputs::Scheme;
use crate::marking::systems::Upload;
use crate::puzzle::MAX_FILE_BYTES;
use textwrap::core::display_width;

use crate::cli::args::{JsonFlag, Limits, RandName, Threads, whole};
use crate::cli::disk::IsAlike;
use crate::cli::ending::Ending;
use crate::cli::files::unwritable;
use crate::cli::input::{self, STDIN, is_stdin};
use crate::cli::progress::Pace;
use crate::cli::work::Work;
use crate::cli::{disk, folders, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, folders or zips, or - for standard input
    #[arg(value_name = "PATH", default_value = STDIN)]
    paths: Vec<PathBuf>,
    /// The seed that the programs were told to use [default: found from when each output was saved]
    #[arg(long, value_name = "N", value_parser = whole::<u32, 0, { u32::MAX as u64 }>, allow_negative_numbers = true)]
    seed: Option<u32>,
    /// Whose rand() the programs use [default: try each]
    #[arg(long, value_name = "R", ignore_case = true)]
    rand: Option<RandName>,
    /// How long before an output was saved its program may have started, up to 86400
    #[arg(long, value_name = "SECONDS", default_value_t = Scheme::default().within, allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u32, 0, { Scheme::MAX_WITHIN as u64 }>)]
    within: u32,
    /// The course's own example run, whose words and spacing are then the exact format
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write that table to a .csv file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: JsonFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    programs: programs::RunArgs,
}

pub(crate) fn run(args: &Args) -> Result<(), Ending> {
    let (doing, pace) =
        if args.programs.run { ("Marking programs", Pace::Steady) } else { ("Replaying runs", Pace::Slowing) };
    let work = Work::start(doing, pace, &Limits { time_limit: None, threads: args.threads })?;
    let mut troubles = Vec::new();
    let mark = if args.programs.run { programs::run } else { outputs::run };
    match mark(args, &work, &mut troubles)? {
        _ if !troubles.is_empty() => Err(Ending::Bad(troubles.join("\n"))),
        None => Err(Ending::Bad("there are no files to mark".to_owned())),
        Some(true) => Ok(()),
        Some(false) => Err(Ending::No),
    }
}

impl Args {
    fn sample(&self) -> Result<Option<Sample>, Ending> {
        let sample = parsed(self.sample.as_deref(), |contents| Sample::read(contents).map_err(Failure::refused))?;
        sample.iter().filter_map(Sample::note).for_each(|note| output::note(&note));
        Ok(sample)
    }
}

/// Fails if a file that was asked for could not be written. Call it once the inputs have been read.
fn check_target(path: Option<&Path>, extension: &str, is_alike: IsAlike<'_>) -> Result<(), Ending> {
    let Some(path) = path else { return Ok(()) };
    if !has_extension(path, extension) {
        return Err(unwritable(path, format!("its name must end in .{extension}")));
    }
    disk::check(path, is_alike).map_err(|error| unwritable(path, error))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Writes a file, if one was asked for.
fn write(path: Option<&Path>, is_alike: IsAlike<'_>, contents: impl FnOnce() -> Vec<u8>) -> Result<(), Ending> {
    if let Some(path) = path {
        disk::write(path, is_alike, &contents()).map_err(|error| unwritable(path, error))?;
        output::note(&format!("Wrote {}.", path.display()));
    }
    Ok(())
}

/// Reads one of the marker's own files, if it was named.
fn parsed<T>(path: Option<&Path>, parse: impl FnOnce(&[u8]) -> Result<T, Failure>) -> Result<Option<T>, Ending> {
    let Some(path) = path else { return Ok(None) };
    let contents = input::read(path, MAX_FILE_BYTES)?;
    let parsed = if contents.len() > MAX_FILE_BYTES {
        Err(Failure::refused("it is past the limit of 4 MiB"))
    } else {
        parse(&contents)
    };
    parsed.map(Some).map_err(|failure| Ending::Bad(format!("{}: {failure}", path.display())))
}

/// A path as the library takes it, with `/` between its parts.
fn name(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// The files under a path and in any zip there, and apart from them those that cannot be opened, each with its trouble.
fn uploads(root: &Path, is_wanted: fn(&str) -> bool) -> (Vec<Upload>, Vec<Upload>) {
    let mut uploads = Vec::new();
    let mut unopened = Vec::new();
    for (path, listed) in folders::files_under(root) {
        let files = match listed.and_then(|()| read(&path, is_wanted)) {
            Ok(upload) if path != root => Ok(upload.unpacked_or_noted(is_wanted)),
            Ok(upload) => upload.unpacked(is_wanted).map_err(|failure| failure.to_string()),
            Err(error) => Err(input::unreadable(&path, &error)),
        };
        match files {
            Ok(files) => uploads.extend(files),
            Err(trouble) => {
                let mut upload = Upload::new(&name(&path), Vec::new(), None);
                upload.trouble = Some(trouble);
                unopened.push(upload);
            }
        }
    }
    (uploads, unopened)
}

fn read(path: &Path, is_wanted: fn(&str) -> bool) -> io::Result<Upload> {
    if is_stdin(path) && io::stdin().is_terminal() {
        output::note("Paste the program's output, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let name = name(path);
    let most = if Upload::is_zip(&name) {
        Upload::MAX_ZIP_BYTES
    } else if is_wanted(&name) {
        MAX_FILE_BYTES
    } else {
        0
    };
    let contents = input::bytes(path, most)?;
    let written =
        if !is_stdin(path) && path.is_file() { path.metadata()?.modified().ok() } else { Some(SystemTime::now()) };
    let seconds = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map(|time| time.as_secs());
    Ok(Upload::new(&name, contents, seconds))
}

/// The lines that a note quotes are not wrapped, so that they stay one above the other.
fn bullets(notes: &[String]) -> String {
    let mut text = String::new();
    for note in notes {
        let mut lines = note.lines();
        text += &output::paragraph("- ", lines.next().unwrap_or_default());
        text.extend(lines.map(|line| format!("    {line}\n")));
    }
    text
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let mut text = String::new();
    for row in rows {
        let padded =
            row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - display_width(cell)));
        text += padded.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}
