//! A report as JSON, and as a row for a spreadsheet.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Report;
use crate::encoding::printable;
use crate::spreadsheet::{Field, as_text};

impl Report {
    /// The headings of a [`record`](Self::record). All but the first are also the keys of a report's JSON.
    pub(crate) const COLUMNS: [&str; 10] =
        ["file", "verdict", "wheel", "format", "run", "attempts", "seed", "rand", "causes", "notes"];

    /// Its row in a spreadsheet, with one line of text in each field.
    pub(crate) fn record(&self, file: &str) -> [String; 10] {
        Self::fields(&json!(self), file)
    }

    pub(crate) fn fields(report: &Value, file: &str) -> [String; 10] {
        let mut record = Self::COLUMNS.map(|key| field(&report[key]));
        record[0] = as_text(file, Field::Path);
        record
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({
            "verdict": self.verdict,
            "wheel": self.is_solved.map(|is_solved| if is_solved { "solved" } else { "wrong" }),
            "format": self.format,
            "run": self.run,
            "attempts": self.attempts,
            "seed": self.seed,
            "rand": self.library,
            "causes": self.causes,
            "notes": self.notes,
        })
        .serialize(serializer)
    }
}

/// A value as one line of text.
fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        Value::Array(items) => items.iter().map(field).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}
