//! A student's row as JSON, for a spreadsheet, and for Gradescope.

use serde_json::{Value, json};

use super::Marked;
use super::graded::Decision;
use crate::marking::outputs::Report;
use crate::marking::programs::Slipped;
use crate::marking::programs::{Check, CheckResult};
use crate::marking::systems::Student;
use crate::spreadsheet::{self, Field};

/// Whole points stay whole numbers in JSON.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as i64) } else { json!(points) }
}

impl Marked {
    /// The keys of an output's row, and then the student, the score, the checks, and `held`, `slips` and `files`.
    pub(crate) fn json(&self) -> Value {
        let mut row = json!({ "file": self.path });
        let output = match &self.examined.output {
            Some(report) => json!(report),
            None => json!({ "format": "differs", "run": "unknown", "causes": [] }),
        };
        for key in &Report::COLUMNS[1..] {
            row[key] = output[key].clone();
        }
        row["verdict"] = json!(self.verdict);
        row["notes"] = json!(self.notes());
        row["student"] = json!(self.sender.student.name);
        row["id"] = json!(self.sender.student.id);
        row["late"] = json!(self.sender.student.late);
        row["score"] = json!(self.score.map(number));
        row["out_of"] = number(self.out_of);
        let check = |finding: &CheckResult| {
            json!({ "name": finding.check.name(), "passed": finding.passed, "points": number(self.rubric.earned(finding)),
                "out_of": number(self.rubric.points(finding.check)), "note": finding.note })
        };
        let slip = |Slipped { slip, place, note }: &Slipped| {
            json!({ "name": slip.name(), "line": place.as_ref().map(|place| place.line),
                "cost": self.rubric.price(*slip).map(number), "note": note })
        };
        row["checks"] = self.examined.findings.iter().map(check).collect();
        row["held"] = json!(self.held());
        row["slips"] = self.examined.slips.iter().map(slip).collect();
        row["files"] = json!(self.files());
        row["own"] = self.is_by_hand().into();
        row["comment"] = json!(self.comment());
        row
    }

    fn comment(&self) -> Option<&str> {
        self.own.as_ref().map(|own| own.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    fn files(&self) -> Vec<&str> {
        self.examined.listings.iter().map(|listing| listing.path.as_str()).collect()
    }

    /// Gradescope's `results.json`. That must have a score, so a held one has 0, and says that this is no mark.
    pub(crate) fn gradescope(&self) -> Value {
        let Decision::Sure(sure) = self.mark() else {
            let name = "Held: the 0 is no mark, and a person will give one";
            let test = json!({ "name": name, "score": 0, "output": self.feedback(), "output_format": "text" });
            return json!({ "score": 0, "tests": [test], "output": self.feedback(), "output_format": "text" });
        };
        let mut tests = Vec::new();
        for finding in &self.examined.findings {
            tests.push(json!({ "name": finding.check.name(), "score": number(self.rubric.earned(finding)),
                "max_score": number(self.rubric.points(finding.check)),
                "status": if finding.passed == Some(true) { "passed" } else { "failed" },
                "output": finding.note, "output_format": "text" }));
        }
        json!({ "score": number(sure.points()), "tests": tests, "output": self.after_checks(), "output_format": "text" })
    }

    /// A class's table for a spreadsheet, with a column of points for each check.
    pub(crate) fn csv(class: &[Self]) -> String {
        let as_text = |words: &str| spreadsheet::as_text(words, Field::Words);
        let heading = Report::COLUMNS.into_iter().chain(["student", "id", "late", "score", "out_of"]);
        let heading = heading
            .chain(Check::ALL.iter().map(|check| check.name()))
            .chain(["held", "slips", "files", "own", "comment"]);
        let mut records = vec![heading.map(str::to_owned).collect()];
        for graded in class {
            let mut record = Report::fields(&graded.json(), &graded.path).to_vec();
            record[Report::COLUMNS.len() - 1] = as_text(&graded.notes().join(" "));
            let Student { name, id, late } = graded.sender.student.clone();
            let id = id.map(|id| if id.parse::<u64>().is_ok() { id } else { as_text(&id) });
            record.extend(
                [name.as_deref().map(as_text), id, late.map(|late| late.to_string())].map(Option::unwrap_or_default),
            );
            let points = graded.examined.findings.iter().map(|finding| graded.rubric.earned(finding));
            record.push(graded.score.map(|score| score.to_string()).unwrap_or_default());
            record.extend([graded.out_of].into_iter().chain(points).map(|points| points.to_string()));
            let slips: Vec<&str> = graded.examined.slips.iter().map(|slipped| slipped.slip.name()).collect();
            record
                .extend([graded.held().unwrap_or_default(), &slips.join(" "), &graded.files().join(", ")].map(as_text));
            record.extend([graded.is_by_hand().to_string(), as_text(graded.comment().unwrap_or_default())]);
            records.push(record);
        }
        spreadsheet::csv(records)
    }
}
