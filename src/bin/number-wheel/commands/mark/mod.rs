//! `mark`: students' outputs, one or a whole class's.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use number_wheel::assignment::{Judgement, Report, Scheme};
use number_wheel::jobs::Class;
use number_wheel::puzzle::{MAX_FILE_BYTES, printable};
use number_wheel::search::Stopped;
use serde_json::{Map, Value, json};
use textwrap::core::display_width;

use crate::args::{Format, Limits, RandName, Threads, whole};
use crate::ending::Ending;
use crate::folders;
use crate::input::{self, STDIN, is_stdin};
use crate::output::{self, FAULT, GOOD, STRONG, counted};
use crate::progress::Pace;
use crate::work::Work;

/// The table in a terminal leaves out the seed, the library and the notes.
const SHOWN: [&str; 7] = ["file", "verdict", "wheel", "format", "run", "attempts", "causes"];

type Marked<'a> = (&'a String, &'a Report);

#[derive(clap::Args)]
pub struct Args {
    /// Files of output, folders of them, or - for standard input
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
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<(), Ending> {
    let work = Work::start("Replaying runs", Pace::Slowing, &Limits { time_limit: None, threads: args.threads })?;
    let (mut class, mut troubles) = (Class::default(), Vec::new());
    for (path, listed) in folders::files_under(&input::expanded(&args.paths)) {
        if let Err(error) = listed.and_then(|()| add(&path, &mut class)) {
            troubles.push(input::unreadable(&path, &error));
        }
    }
    let mut scheme = Scheme::default();
    (scheme.seed, scheme.library, scheme.within) = (args.seed, args.rand.map(RandName::library), args.within);
    let marks = work.run(|control| class.mark(&scheme, control)).map_err(|_| Ending::Undecided(Stopped::Cancelled))?;
    let reports = &marks.reports;
    let marked: Vec<Marked<'_>> = marks.files.iter().zip(reports).collect();
    match (&reports[..], &args.paths[..]) {
        ([], _) if troubles.is_empty() => troubles.push("there are no files to mark".to_owned()),
        ([], _) => {}
        _ if args.format.json => marked.iter().try_for_each(|(path, report)| output::json(&as_json(path, report)))?,
        _ if args.csv => output::text(&marks.csv())?,
        ([report], [path]) if path.to_string_lossy() == marks.files[0] => output::text(&as_text(report))?,
        _ => output::text(&format!("{}{}\n{}", table(&marked), notes_by_file(&marked), summary(reports)))?,
    }
    if !troubles.is_empty() {
        return Err(Ending::Bad(troubles.join("\n")));
    }
    if reports.iter().all(|report| report.verdict == Judgement::Right) { Ok(()) } else { Err(Ending::No) }
}

fn add(path: &Path, class: &mut Class) -> io::Result<()> {
    if is_stdin(path) && io::stdin().is_terminal() {
        output::note("Paste the program's output, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let contents = input::bytes(path, MAX_FILE_BYTES)?;
    let written =
        if !is_stdin(path) && path.is_file() { path.metadata()?.modified().ok() } else { Some(SystemTime::now()) };
    let seconds = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map(|time| time.as_secs());
    class.add(&path.to_string_lossy(), &contents, seconds);
    Ok(())
}

fn as_json(file: &str, report: &Report) -> Value {
    let mut row = Map::from_iter([("file".to_owned(), file.into())]);
    if let Value::Object(fields) = json!(report) {
        row.extend(fields);
    }
    row.into()
}

fn as_text(report: &Report) -> String {
    let style = if report.verdict == Judgement::Right { GOOD } else { FAULT };
    let verdict = format!("{style}{}.{style:#} {}", report.headline(), report.summary());
    format!("{}\n{}", verdict.trim_end(), notes(report))
}

/// The lines that a note quotes are not wrapped, so that they stay one above the other.
fn notes(report: &Report) -> String {
    let mut text = String::new();
    for note in &report.notes {
        let mut lines = note.lines();
        text += &output::paragraph("- ", lines.next().unwrap_or_default());
        text.extend(lines.map(|line| format!("    {line}\n")));
    }
    text
}

fn table(marked: &[Marked<'_>]) -> String {
    let shown = |record: [String; 10]| -> Vec<String> {
        record.into_iter().zip(Report::COLUMNS).filter(|(_, key)| SHOWN.contains(key)).map(|(field, _)| field).collect()
    };
    let mut cells = vec![SHOWN.map(str::to_owned).to_vec()];
    for (path, report) in marked {
        let mut record = report.record("");
        record[0] = printable(path);
        cells.push(shown(record));
    }
    let width = |column: usize| cells.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..SHOWN.len()).map(width).collect();
    let mut text = String::new();
    for row in &cells {
        let padded =
            row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - display_width(cell)));
        text += padded.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

fn notes_by_file(marked: &[Marked<'_>]) -> String {
    let faulty = marked.iter().filter(|(_, report)| report.verdict != Judgement::Right);
    faulty.map(|(path, report)| format!("\n{STRONG}{}{STRONG:#}\n{}", printable(path), notes(report))).collect()
}

fn summary(reports: &[Report]) -> String {
    let mut text = output::paragraph("", &format!("{}: {}", counted(reports.len(), "output"), Report::tally(reports)));
    let mut causes = BTreeMap::new();
    for cause in reports.iter().flat_map(|report| &report.causes) {
        *causes.entry(cause).or_insert(0) += 1;
    }
    let causes: Vec<String> = causes
        .iter()
        .map(|(cause, times)| format!("{} ({times})", json!(cause).as_str().unwrap_or_default()))
        .collect();
    if !causes.is_empty() {
        text += &output::paragraph("Causes: ", &(causes.join(", ") + "."));
    }
    text
}
