//! Blackboard. Its importer finds a row by its username, and a column by the id at the end of its heading.

use super::gradebook::{Export, assignment, name_in};
use super::named::{Named, is_number};
use super::roll::with_id;
use super::{Claim, CourseSystem, Person, Student};
use crate::spreadsheet::{column, field};

const WHO: [&str; 4] = ["Last Name", "First Name", "Username", "Student ID"];
const POINTS: &str = " [Total Pts: ";
const UNMARKED: &str = "Needs Grading";
const TIME: &str = "2026-10-05-10-00-00";

#[derive(Debug)]
pub(super) struct Blackboard;

impl CourseSystem for Blackboard {
    fn name(&self) -> &'static str {
        "Blackboard"
    }

    /// `Title_username_attempt_TIME_main.cpp`. With `.txt` straight after the time, it is a receipt.
    fn named(&self, part: &str, _: bool) -> Option<Named> {
        let (who, rest) = part.split_once("_attempt_")?;
        let (time, file) = rest.split_at_checked(TIME.len())?;
        let digits = time.replace('-', "");
        let is_receipt = file == ".txt";
        if !is_number(&digits) || time.matches('-').count() != TIME.matches('-').count() {
            return None;
        }
        Some(Named {
            // A username may hold `_` too, and then only the receipt has all of it.
            student: Student { id: Some(who.rsplit_once('_')?.1.to_owned()), ..Student::default() },
            key: who.to_owned(),
            upload: digits.parse().ok(),
            file: if is_receipt { "receipt.txt" } else { file.strip_prefix('_')? }.to_owned(),
            is_receipt,
        })
    }

    /// It starts `Name: Full Name (username)`.
    fn receipt(&self, text: &str) -> Option<Student> {
        let (name, username) =
            text.lines().next()?.strip_prefix("Name:")?.trim().strip_suffix(')')?.rsplit_once('(')?;
        Some(Student { name: Some(name.trim().to_owned()), id: Some(username.to_owned()), late: None })
    }

    fn export(&self, rows: &[Vec<String>], wanted: Option<&str>) -> Option<Result<Export, String>> {
        let id = column(&rows[0], "Username")?;
        rows[0].iter().any(|heading| heading.contains(POINTS)).then(|| export(rows, id, wanted))
    }

    fn claims(&self, roll: &[Person], class: &[&Student]) -> Vec<Claim> {
        class.iter().map(|student| with_id(roll, student).map_or(Claim::Nobody, |at| Claim::People(vec![at]))).collect()
    }
}

/// The title, the points and the id of `Title [Total Pts: 100 Score] |4711`. A total has "up to", and a letter no score.
fn scored(heading: &str) -> Option<[&str; 3]> {
    let (title, rest) = heading.rsplit_once(POINTS)?;
    let (inside, id) = rest.split_once("] |")?;
    let points = inside.strip_suffix(" Score").unwrap_or(inside);
    (!points.contains(' ')).then_some([title, points, id])
}

fn export(rows: &[Vec<String>], id: usize, wanted: Option<&str>) -> Result<Export, String> {
    let headings = &rows[0];
    let scored_at = |at: usize| scored(field(headings, at));
    let all: Vec<_> =
        (0..headings.len()).filter_map(|at| scored_at(at).map(|[title, _, id]| (at, vec![title, id]))).collect();
    let grade = assignment(headings, &all, wanted)?;
    let mut roll = Vec::new();
    for (nth, row) in rows.iter().enumerate().skip(1).filter(|(_, row)| !field(row, id).is_empty()) {
        roll.push(Person {
            row: nth,
            name: name_in(headings, row, &["First Name", "Last Name"]),
            id: field(row, id).to_owned(),
            maximum: scored_at(grade).map_or("", |[_, points, _]| points).to_owned(),
            mark: Some(field(row, grade)).filter(|mark| *mark != UNMARKED).unwrap_or_default().to_owned(),
            ..Person::default()
        });
    }
    let uploaded = WHO.iter().filter_map(|heading| column(headings, heading)).chain([grade]).collect();
    Ok(Export { roll, id, grade, uploaded, quotes_all: true, ..Export::default() })
}
