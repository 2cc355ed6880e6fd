//! `mark`: students' outputs, one or a whole class's.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use number_wheel::assignment::{Judgement, Report, Scheme, Submission, mark};
use number_wheel::puzzle::{MAX_FILE_BYTES, printable};
use number_wheel::search::Stopped;
use serde_json::{Value, json};
use textwrap::core::display_width;

use crate::args::{Format, Limits, RandName, Threads, whole};
use crate::ending::Ending;
use crate::folders;
use crate::input::{self, STDIN, is_stdin};
use crate::output::{self, FAULT, GOOD, STRONG, counted};
use crate::progress::Pace;
use crate::work::Work;

const KEYS: [&str; 10] = ["file", "verdict", "wheel", "format", "run", "attempts", "seed", "rand", "causes", "notes"];
/// The table in a terminal leaves out the seed, the library and the notes.
const SHOWN: [&str; 7] = ["file", "verdict", "wheel", "format", "run", "attempts", "causes"];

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
    let (mut paths, mut submissions, mut troubles) = (Vec::new(), Vec::new(), Vec::new());
    for (path, listed) in folders::files_under(&input::expanded(&args.paths)) {
        match listed.and_then(|()| read(&path)) {
            Ok(submission) => {
                paths.push(path);
                submissions.push(submission);
            }
            Err(error) => troubles.push(input::unreadable(&path, &error)),
        }
    }
    let mut scheme = Scheme::default();
    (scheme.seed, scheme.library, scheme.within) = (args.seed, args.rand.map(RandName::library), args.within);
    let reports = work.run(|control| {
        mark(&submissions, &scheme, |done, planned| {
            control.report(done, planned);
            control.check().is_ok()
        })
    });
    let reports = reports.ok_or(Ending::Undecided(Stopped::Cancelled))?;
    let rows: Vec<Value> = paths.iter().zip(&reports).map(|(path, report)| row(path, report)).collect();
    match (&reports[..], &args.paths[..]) {
        ([], _) if troubles.is_empty() => troubles.push("there are no files to mark".to_owned()),
        ([], _) => {}
        _ if args.format.json => rows.iter().try_for_each(output::json)?,
        _ if args.csv => output::csv(&as_records(&rows))?,
        ([report], [path]) if *path == paths[0] => output::text(&as_text(report))?,
        _ => output::text(&format!("{}{}\n{}", table(&rows), notes_by_file(&rows, &reports), summary(&reports)))?,
    }
    if !troubles.is_empty() {
        return Err(Ending::Bad(troubles.join("\n")));
    }
    if reports.iter().all(|report| report.verdict == Judgement::Right) { Ok(()) } else { Err(Ending::No) }
}

fn read(path: &Path) -> io::Result<Submission> {
    if is_stdin(path) && io::stdin().is_terminal() {
        output::note("Paste the program's output, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let contents = input::bytes(path, MAX_FILE_BYTES)?;
    let written =
        if !is_stdin(path) && path.is_file() { path.metadata()?.modified().ok() } else { Some(SystemTime::now()) };
    Ok(Submission::read(
        contents,
        written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map(|time| time.as_secs()),
    ))
}

fn row(path: &Path, report: &Report) -> Value {
    json!({
        "file": path.to_string_lossy(),
        "verdict": report.verdict,
        "wheel": report.is_solved.map(|is_solved| if is_solved { "solved" } else { "wrong" }),
        "format": report.format,
        "run": report.run,
        "attempts": report.attempts,
        "seed": report.seed,
        "rand": report.library,
        "causes": report.causes,
        "notes": report.notes,
    })
}

/// A value of a row as one line of text.
fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        Value::Array(items) => items.iter().map(field).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn as_records(rows: &[Value]) -> Vec<Vec<String>> {
    let mut records = vec![KEYS.map(str::to_owned).to_vec()];
    for row in rows {
        let mut record = KEYS.map(|key| field(&row[key])).to_vec();
        record[0] = kept_as_text(&record[0]);
        records.push(record);
    }
    records
}

/// The same path, written so that no spreadsheet takes it for a formula, a number or a date.
fn kept_as_text(path: &str) -> String {
    let is_anchored = Path::new(path).is_absolute() || path.starts_with("./") || path.starts_with("../");
    let is_plain = path.starts_with(char::is_alphabetic)
        && path.contains(|c: char| "./\\".contains(c))
        && !path.ends_with(char::is_numeric);
    match path {
        STDIN => input::label(Path::new(STDIN)),
        _ if is_anchored || is_plain => path.to_owned(),
        _ => format!("./{path}"),
    }
}

fn as_text(report: &Report) -> String {
    let verdict = match (report.verdict, report.is_solved) {
        (Judgement::Right, _) => {
            format!("{GOOD}Right.{GOOD:#} The wheel is solved, and the output is as the course asks.")
        }
        (Judgement::Wrong, Some(true)) => format!("{FAULT}Wrong.{FAULT:#} The wheel is solved, but:"),
        (Judgement::Wrong, _) => format!("{FAULT}Wrong.{FAULT:#} The wheel is not solved."),
        (Judgement::Unreadable, _) => format!("{FAULT}Unreadable.{FAULT:#}"),
    };
    format!("{verdict}\n{}", notes(report))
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

fn table(rows: &[Value]) -> String {
    let cells: Vec<_> = [SHOWN.map(str::to_owned)]
        .into_iter()
        .chain(rows.iter().map(|row| SHOWN.map(|key| field(&row[key]))))
        .collect();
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

fn notes_by_file(rows: &[Value], reports: &[Report]) -> String {
    let faulty = rows.iter().zip(reports).filter(|(_, report)| report.verdict != Judgement::Right);
    faulty.map(|(row, report)| format!("\n{STRONG}{}{STRONG:#}\n{}", field(&row["file"]), notes(report))).collect()
}

fn summary(reports: &[Report]) -> String {
    let with = |verdict| reports.iter().filter(move |report| report.verdict == verdict);
    let [right, wrong, unreadable] =
        [Judgement::Right, Judgement::Wrong, Judgement::Unreadable].map(|verdict| with(verdict).count());
    let outputs = counted(reports.len(), "output");
    let mut text = format!("{STRONG}{outputs}: {right} right, {wrong} wrong, {unreadable} unreadable.{STRONG:#}\n");
    let mut causes = BTreeMap::new();
    for cause in reports.iter().flat_map(|report| &report.causes) {
        *causes.entry(cause).or_insert(0) += 1;
    }
    let causes: Vec<String> =
        causes.iter().map(|(cause, times)| format!("{} ({times})", field(&json!(cause)))).collect();
    if !causes.is_empty() {
        text += &output::paragraph("Causes: ", &(causes.join(", ") + "."));
    }
    let unchecked = with(Judgement::Right).filter(|report| report.seed.is_none()).count();
    if unchecked > 0 {
        let fix = "If the files were copied or saved late, try a larger --within.";
        text += &output::paragraph(
            "",
            &format!("No seed was found for {unchecked} of the right ones, so the shuffle is not checked there. {fix}"),
        );
    }
    text
}
