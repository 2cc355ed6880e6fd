//! One student's program with its score, in each form that a marker passes on.

use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::rubric::rounded;
use super::{HandIn, Rubric, Student};
use crate::assignment::{Check, Examined, Finding, Judgement, Report, Workshop, examine};
use crate::encoding::printable;

/// A student's row.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The path of what was handed in.
    pub path: String,
    /// Whose it is.
    pub student: Student,
    /// Right only if every check passed, and unreadable if there is no source.
    pub verdict: Judgement,
    /// The points of the checks that passed.
    pub score: f64,
    /// The points of them all.
    pub out_of: f64,
    /// What the checks found.
    pub examined: Examined,
    rubric: Rubric,
}

/// Whole points stay whole numbers in JSON.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as i64) } else { json!(points) }
}

/// A spreadsheet takes what starts with a letter for text.
fn as_text(field: &str) -> String {
    if field.is_empty() || field.starts_with(char::is_alphabetic) {
        printable(field)
    } else {
        format!("'{}", printable(field))
    }
}

impl HandIn {
    /// Builds it, runs it and scores it. It fails only if the workshop does.
    pub fn grade(&self, rubric: &Rubric, workshop: &mut impl Workshop) -> io::Result<Graded> {
        let program = self.program();
        let examined = match &program {
            Ok(program) => examine(program, workshop)?,
            Err(why) => Examined::untried(&printable(why)),
        };
        let passed: Vec<&Finding> = examined.findings.iter().filter(|finding| finding.passed == Some(true)).collect();
        Ok(Graded {
            verdict: match program {
                Err(_) => Judgement::Unreadable,
                Ok(_) if passed.len() == Check::ALL.len() => Judgement::Right,
                Ok(_) => Judgement::Wrong,
            },
            score: rounded(passed.iter().map(|finding| rubric.points(finding.check)).sum()),
            out_of: rubric.total(),
            path: self.path.clone(),
            student: self.student.clone(),
            rubric: rubric.clone(),
            examined,
        })
    }
}

impl Graded {
    /// The student's name and id, or else the path, with no control characters.
    pub fn who(&self) -> String {
        printable(&match (&self.student.name, &self.student.id) {
            (Some(name), Some(id)) => format!("{name} ({id})"),
            (None, Some(id)) => format!("anon ({id})"),
            _ => self.path.clone(),
        })
    }

    fn earned(&self, finding: &Finding) -> f64 {
        if finding.passed == Some(true) { self.rubric.points(finding.check) } else { 0.0 }
    }

    /// What went wrong, with each reason once.
    pub fn notes(&self) -> Vec<String> {
        let findings = self.examined.findings.iter().filter(|finding| finding.passed != Some(true));
        let mut notes: Vec<String> = findings.map(|finding| finding.note.clone()).collect();
        notes.dedup();
        notes
    }

    /// The keys of an output's row, and then the student, the score and the checks.
    pub fn json(&self) -> Value {
        let mut row = json!({ "file": self.path });
        let output = json!(self.examined.output);
        for key in &Report::COLUMNS[1..] {
            row[key] = output[key].clone();
        }
        if self.examined.output.is_none() {
            (row["format"], row["run"], row["causes"]) = ("differs".into(), "unknown".into(), json!([]));
        }
        (row["verdict"], row["notes"]) = (json!(self.verdict), json!(self.notes()));
        (row["student"], row["id"], row["late"]) =
            (json!(self.student.name), json!(self.student.id), json!(self.student.late));
        (row["score"], row["out_of"]) = (number(self.score), number(self.out_of));
        let check = |finding: &Finding| {
            json!({ "name": finding.check.name(), "passed": finding.passed, "points": number(self.earned(finding)),
                "out_of": number(self.rubric.points(finding.check)), "note": finding.note })
        };
        row["checks"] = self.examined.findings.iter().map(check).collect();
        row
    }

    /// Gradescope's `results.json`.
    pub fn gradescope(&self) -> Value {
        let test = |finding: &Finding| {
            json!({ "name": finding.check.name(), "score": number(self.earned(finding)),
                "max_score": number(self.rubric.points(finding.check)),
                "status": if finding.passed == Some(true) { "passed" } else { "failed" },
                "output": finding.note, "output_format": "text" })
        };
        json!({ "score": number(self.score), "tests": self.examined.findings.iter().map(test).collect::<Vec<_>>() })
    }

    /// For the student: each check with its points, and what went wrong.
    pub fn feedback(&self) -> String {
        let (mut text, mut last_note) = (format!("Score: {} out of {}\n\n", self.score, self.out_of), "");
        for finding in &self.examined.findings {
            let state = finding.passed.map_or("not tried", |passed| if passed { "passed" } else { "failed" });
            let (earned, most) = (self.earned(finding), self.rubric.points(finding.check));
            text += &format!("{:10} {state}, {earned} of {most}\n", finding.check.name());
            if finding.note != last_note {
                text.extend(finding.note.lines().map(|line| format!("    {line}\n")));
            }
            last_note = &finding.note;
        }
        text
    }

    /// A class's table for a spreadsheet, with a column of points for each check.
    pub fn csv(class: &[Self]) -> String {
        let more = ["student", "id", "late", "score", "out_of"];
        let heading = Report::COLUMNS.into_iter().chain(more).chain(Check::ALL.iter().map(|check| check.name()));
        let mut records = vec![heading.map(str::to_owned).collect()];
        for graded in class {
            let mut record = Report::fields(&graded.json(), &graded.path).to_vec();
            record[Report::COLUMNS.len() - 1] = as_text(&graded.notes().join(" "));
            let Student { name, id, late } = graded.student.clone();
            let id = id.map(|id| if id.parse::<u64>().is_ok() { id } else { as_text(&id) });
            record.extend(
                [name.as_deref().map(as_text), id, late.map(|late| late.to_string())].map(Option::unwrap_or_default),
            );
            let points = graded.examined.findings.iter().map(|finding| graded.earned(finding));
            record.extend([graded.score, graded.out_of].into_iter().chain(points).map(|points| points.to_string()));
            records.push(record);
        }
        super::csv(records)
    }

    /// A class's slips, each with its check and how many made it, the commonest first.
    pub fn slips(class: &[Self]) -> Vec<(String, usize)> {
        let mut counts = BTreeMap::new();
        for graded in class {
            // A run as handed in fails on any other slip, and is no slip of its own then.
            let slips: Vec<_> =
                graded.examined.findings.iter().filter_map(|finding| Some((finding.check, finding.slip?))).collect();
            for (check, slip) in slips.iter().filter(|(check, _)| *check != Check::Runs || slips.len() == 1) {
                *counts.entry(format!("{}: {slip}", check.name())).or_insert(0) += 1;
            }
        }
        let mut slips: Vec<_> = counts.into_iter().collect();
        slips.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        slips
    }
}
