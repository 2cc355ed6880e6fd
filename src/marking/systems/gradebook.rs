//! A course system's export of its gradebook, and the upload that is made from it.

use csv::QuoteStyle;

use super::{Claim, CourseSystem, Person, SYSTEMS, Sender, Student};
use crate::failure::Failure;
use crate::spreadsheet::{self, HEADING_ROWS, field, number};

/// Where one system's export has what.
#[derive(Debug, Default)]
pub(super) struct Export {
    pub(super) roll: Vec<Person>,
    pub(super) id: usize,
    pub(super) grade: usize,
    pub(super) comment: Option<usize>,
    /// The columns that go back, in order.
    pub(super) uploaded: Vec<usize>,
    pub(super) quotes_all: bool,
    /// It reads decimals as its site's language writes them, which the maximum shows.
    pub(super) has_local_decimals: bool,
}

/// An export that has been checked.
#[derive(Debug)]
pub(crate) struct Gradebook {
    system: &'static dyn CourseSystem,
    /// The headings come first.
    rows: Vec<Vec<String>>,
    export: Export,
}

impl Gradebook {
    /// `column` names the assignment, which is needed if there are several.
    pub(crate) fn read(contents: &[u8], column: Option<&str>) -> Result<Self, Failure> {
        let mut rows = spreadsheet::read(contents)?;
        let mut starts = 0..rows.len().min(HEADING_ROWS);
        let found = starts.find_map(|start| {
            SYSTEMS.into_iter().find_map(|system| Some((start, system, system.export(&rows[start..], column)?)))
        });
        let Some((start, system, export)) = found else {
            return Err(Failure::refused(
                "it is no export that we know: Canvas's gradebook has a row `Points Possible`, Moodle's grading worksheet a column `Identifier`, Blackboard's `Username` and `Total Pts`, and Brightspace's `End-of-Line Indicator`",
            ));
        };
        let export = export.map_err(Failure::refused)?;
        rows.drain(..start);
        for person in &export.roll {
            if !number(&person.maximum).is_some_and(|maximum| maximum > 0.0) {
                let row = start + person.row + 1;
                return Err(Failure::refused(format!("row {row} has no maximum above 0 to scale its grade to")));
            }
        }
        Ok(Self { system, rows, export })
    }

    pub(crate) fn roll(&self) -> &[Person] {
        &self.export.roll
    }

    pub(crate) fn maximum(&self, person: &Person) -> f64 {
        number(&person.maximum).unwrap_or_default()
    }

    /// The comment in a person's row, if the system takes comments.
    pub(crate) fn comment(&self, person: &Person) -> Option<&str> {
        self.export.comment.map(|column| field(&self.rows[person.row], column))
    }

    /// The rows that each submission belongs to. An id from another system says nothing about this one's.
    pub(crate) fn claims(&self, class: &[&Sender]) -> Vec<Claim> {
        let is_ours = |sender: &Sender| sender.system.is_some_and(|system| system.name() == self.system.name());
        let ours: Vec<&Student> = class.iter().filter(|sender| is_ours(sender)).map(|sender| &sender.student).collect();
        let mut claims = self.system.claims(self.roll(), &ours).into_iter();
        class.iter().map(|sender| is_ours(sender).then(|| claims.next()).flatten().unwrap_or(Claim::Nobody)).collect()
    }

    /// The file that sets these marks, each with its comment, and has no other row. Every importer leaves the rest alone.
    pub(crate) fn upload(&self, entries: &[(&Person, f64, Option<String>)]) -> String {
        let Export { grade, comment: comment_column, .. } = self.export;
        let mut rows = vec![self.uploaded(&self.rows[0])];
        for (person, mark, comment) in entries {
            let mut row = self.rows[person.row].clone();
            row.resize(self.rows[0].len(), String::new());
            let has_comma = self.export.has_local_decimals && person.maximum.contains(',');
            row[grade] = mark.to_string().replace('.', if has_comma { "," } else { "." });
            if let Some((column, comment)) = comment_column.zip(comment.clone()) {
                row[column] = comment;
            }
            rows.push(self.uploaded(&row));
        }
        spreadsheet::csv_quoted(if self.export.quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary }, rows)
    }

    fn uploaded(&self, row: &[String]) -> Vec<String> {
        self.export.uploaded.iter().map(|&column| row[column].clone()).collect()
    }

    /// The numbers in an earlier file's column for this assignment, each with its person. `None` if it has no such column.
    pub(crate) fn marks_in(&self, earlier: &[u8]) -> Option<Vec<(&Person, f64)>> {
        let rows = spreadsheet::read(earlier).ok()?;
        let find = |column: usize| spreadsheet::column(rows.first()?, field(&self.rows[0], column));
        let (id, grade) = (find(self.export.id)?, find(self.export.grade)?);
        let mut marks = Vec::new();
        for row in &rows[1..] {
            let is_theirs = |person: &&Person| field(&self.rows[person.row], self.export.id) == field(row, id);
            marks.extend(self.roll().iter().find(is_theirs).zip(number(field(row, grade))));
        }
        Some(marks)
    }

    /// Is a file an upload like ours, and no export? It then has just our columns, and a mark in every row.
    pub(crate) fn is_upload(&self, earlier: &[u8]) -> bool {
        let Ok(rows) = spreadsheet::read(earlier) else { return false };
        let has_all_marks = self.marks_in(earlier).is_some_and(|marks| marks.len() + 1 == rows.len());
        has_all_marks && rows[0] == self.uploaded(&self.rows[0])
    }
}

/// The one assignment that is wanted. Each comes with its column and the names that it is known by.
pub(super) fn assignment(
    headings: &[String],
    all: &[(usize, Vec<&str>)],
    wanted: Option<&str>,
) -> Result<usize, String> {
    let is_wanted = |(column, names): &&(usize, Vec<&str>)| {
        let mut known = names.iter().copied().chain([field(headings, *column)]);
        wanted.is_none_or(|wanted| known.any(|name| name.to_lowercase() == wanted.trim().to_lowercase()))
    };
    if let [(only, _)] = all.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
        return Ok(*only);
    }
    let listed: Vec<String> = all.iter().map(|(column, _)| format!("`{}`", field(headings, *column))).collect();
    let listed = if listed.is_empty() { "none that is marked in points".to_owned() } else { listed.join(", ") };
    Err(format!("name one of its assignments with --column; it has {listed}"))
}

/// A name from the columns with these headings, if the table has any.
pub(super) fn name_in(headings: &[String], row: &[String], wanted: &[&str]) -> Option<String> {
    let columns = wanted.iter().filter_map(|heading| spreadsheet::column(headings, heading));
    columns.map(|column| field(row, column).to_owned()).reduce(|first, next| format!("{first} {next}"))
}
