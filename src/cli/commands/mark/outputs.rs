//! `mark` without `--run`: what students' programs printed.

use std::collections::BTreeMap;

use crate::marking::marks::OutputMarks;
use crate::marking::outputs::{Judgement, Report, Scheme};
use crate::marking::systems::Student;
use crate::puzzle::printable;
use crate::search::Stopped;
use serde_json::{Map, Value, json};

use super::{Args, aligned, bullets, check_target, name, uploads, write};
use crate::cli::args::RandName;
use crate::cli::ending::Ending;
use crate::cli::output::{self, FAULT, GOOD, STRONG, counted};
use crate::cli::work::Work;
use crate::cli::{input, kinds};

/// The table in a terminal leaves out the seed, the library and the notes.
const SHOWN: [&str; 7] = ["file", "verdict", "wheel", "format", "run", "attempts", "causes"];

type NamedReport<'a> = (&'a String, &'a Report);

/// Whether all are right, if there are any.
pub(crate) fn run(args: &Args, work: &Work, troubles: &mut Vec<String>) -> Result<Option<bool>, Ending> {
    let sample = args.sample()?;
    let mut class = Vec::new();
    for path in input::expanded(&args.paths) {
        let (files, unopened) = uploads(&path, |_| true);
        class.extend(files);
        troubles.extend(unopened.into_iter().filter_map(|file| file.trouble));
    }
    check_target(args.output.as_deref(), "csv", &kinds::is_table)?;
    let scheme = Scheme { seed: args.seed, library: args.rand.map(RandName::library), within: args.within };
    let marks = work
        .run(|control| OutputMarks::of(class, sample.as_ref(), &scheme, control))
        .map_err(|_| Ending::Undecided(Stopped::Cancelled))?;
    let reports = &marks.reports;
    let marked: Vec<NamedReport<'_>> = marks.files.iter().zip(reports).collect();
    match (&reports[..], &args.paths[..]) {
        ([], _) => return Ok(None),
        _ if args.format.json => marked.iter().try_for_each(|(path, report)| output::json(&as_json(path, report)))?,
        _ if args.csv => output::text(&marks.csv())?,
        ([report], [path]) if name(path) == marks.files[0] => output::text(&as_text(report))?,
        _ => output::text(&format!("{}{}\n{}", table(&marked), notes_by_file(&marked), summary(reports)))?,
    }
    write(args.output.as_deref(), &kinds::is_table, || marks.csv().into())?;
    Ok(Some(reports.iter().all(|report| report.verdict == Judgement::Right)))
}

fn as_json(file: &str, report: &Report) -> Value {
    let mut row = Map::from_iter([("file".to_owned(), file.into())]);
    for part in [json!(report), json!(Student::of(file))] {
        if let Value::Object(fields) = part {
            row.extend(fields);
        }
    }
    row.into()
}

fn as_text(report: &Report) -> String {
    let style = if report.verdict == Judgement::Right { GOOD } else { FAULT };
    let verdict = format!("{style}{}.{style:#} {}", report.headline(), report.summary());
    format!("{}\n{}", verdict.trim_end(), bullets(&report.notes))
}

fn table(marked: &[NamedReport<'_>]) -> String {
    let shown = |record: [String; 10]| -> Vec<String> {
        record.into_iter().zip(Report::COLUMNS).filter(|(_, key)| SHOWN.contains(key)).map(|(field, _)| field).collect()
    };
    let mut cells = vec![SHOWN.map(str::to_owned).to_vec()];
    for (path, report) in marked {
        let mut record = report.record("");
        record[0] = printable(path);
        cells.push(shown(record));
    }
    aligned(&cells)
}

fn notes_by_file(marked: &[NamedReport<'_>]) -> String {
    let faulty = marked.iter().filter(|(_, report)| report.verdict != Judgement::Right);
    faulty
        .map(|(path, report)| format!("\n{STRONG}{}{STRONG:#}\n{}", printable(path), bullets(&report.notes)))
        .collect()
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
