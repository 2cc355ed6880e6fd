//! Brightspace. Nothing in its gradebook has the number in a file's name, so only a student's name links the two.

use super::gradebook::{Export, assignment, name_in};
use super::named::{Named, is_number};
use super::roll::words;
use super::{Claim, CourseSystem, Person, Student};
use crate::spreadsheet::{column, field};

const KEYS: [&str; 2] = ["OrgDefinedId", "Username"];
const NAMES: [&str; 2] = ["First Name", "Last Name"];
const POINTS: &str = " Points Grade <Numeric MaxPoints:";
const GAP: &str = " - ";
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Debug)]
pub(super) struct Brightspace;

impl CourseSystem for Brightspace {
    fn name(&self) -> &'static str {
        "Brightspace"
    }

    /// `101-555 - Ann Lee - Oct 5, 2026 1000 AM - main.cpp`, or a folder with no file's name.
    fn named(&self, part: &str, _: bool) -> Option<Named> {
        let pieces: Vec<&str> = part.split(GAP).collect();
        let (id, _) = pieces[0].split_once('-').filter(|(id, folder)| is_number(id) && is_number(folder))?;
        let has_year = |piece: &str| piece.split([' ', ',']).any(is_year);
        let time = (2..pieces.len()).find(|&at| has_year(pieces[at]))?;
        let name = pieces[1..time].join(GAP);
        Some(Named {
            key: format!("{name} {id}"),
            student: Student { name: Some(name), id: Some(id.to_owned()), late: None },
            upload: in_order(pieces[time]),
            file: pieces[time + 1..].join(GAP),
            is_receipt: false,
        })
    }

    fn is_index(&self, name: &str) -> bool {
        name == "index.html"
    }

    fn export(&self, rows: &[Vec<String>], wanted: Option<&str>) -> Option<Result<Export, String>> {
        column(&rows[0], "End-of-Line Indicator").map(|end| export(rows, end, wanted))
    }

    fn claims(&self, roll: &[Person], class: &[&Student]) -> Vec<Claim> {
        let name_of = |student: &Student| student.name.clone().unwrap_or_default();
        let claim = |student: &&Student| {
            let name = name_of(student);
            let rows: Vec<usize> = (0..roll.len()).filter(|&at| roll[at].is_called(&name)).collect();
            let submissions = class.iter().filter(|other| words(&name_of(other)) == words(&name)).count();
            match (rows.len(), submissions) {
                (0, _) => Claim::Nobody,
                (1, 1) => Claim::People(rows),
                _ => Claim::Disputed(
                    "Another student has the same name, and Brightspace's download has nothing else to go by."
                        .to_owned(),
                ),
            }
        };
        class.iter().map(claim).collect()
    }
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20") && is_number(word)
}

/// A number that grows with a time such as `Oct 5, 2026 1000 AM` or `5 October 2026 22:00`.
fn in_order(time: &str) -> Option<u64> {
    let time = time.to_lowercase().replace([':', '_'], "");
    let words: Vec<&str> = time.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let month = MONTHS.iter().position(|month| words.iter().any(|word| word.starts_with(month)))? as u64;
    let numbers: Vec<u64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let [day @ 1..=31, year @ 2000..=2099, clock @ 0..2400] = numbers[..] else { return None };
    let clock = match *words.last()? {
        "am" => clock % 1200,
        "pm" => clock % 1200 + 1200,
        _ => clock,
    };
    Some(((year * 12 + month) * 32 + day) * 2400 + clock)
}

fn export(rows: &[Vec<String>], end: usize, wanted: Option<&str>) -> Result<Export, String> {
    let headings = &rows[0];
    let keys: Vec<usize> = KEYS.iter().filter_map(|key| column(headings, key)).collect();
    let id = *keys.first().ok_or("it has neither `OrgDefinedId` nor `Username`; export it with a key field")?;
    if NAMES.iter().any(|name| column(headings, name).is_none()) {
        return Err(
            "it lacks `First Name` or `Last Name`, by which the files are matched; export it with both".to_owned()
        );
    }
    // A column is called `Title Points Grade <Numeric MaxPoints:100 Weight:10>`.
    let scored_at = |at: usize| field(headings, at).split_once(POINTS);
    let all: Vec<_> = (0..headings.len()).filter_map(|at| scored_at(at).map(|(title, _)| (at, vec![title]))).collect();
    let grade = assignment(headings, &all, wanted)?;
    let maximum = scored_at(grade).and_then(|(_, rest)| rest.split([' ', '>']).next()).unwrap_or_default();
    let mut roll = Vec::new();
    for (nth, row) in rows.iter().enumerate().skip(1) {
        let mut ids = keys.iter().map(|&key| field(row, key).trim_start_matches('#'));
        roll.extend(ids.find(|id| !id.is_empty()).map(|id| Person {
            row: nth,
            name: name_in(headings, row, &NAMES),
            id: id.to_owned(),
            maximum: maximum.to_owned(),
            mark: field(row, grade).to_owned(),
            ..Person::default()
        }));
    }
    Ok(Export { roll, id, grade, uploaded: [&keys[..], &[grade, end]].concat(), ..Export::default() })
}
