//! Canvas. Its importer applies every cell that differs from the live one, a blank too, and spreads it over a group.

use super::gradebook::{Export, assignment, name_in};
use super::named::{Named, is_number};
use super::roll::{disagrees, dispute, namesake, with_id};
use super::{Claim, CourseSystem, Person, Sender, Student};
use crate::spreadsheet::{column, field};

/// In the languages that we speak.
const TEAM_WORDS: [&str; 7] = ["team", "group", "gruppe", "grupo", "equipo", "équipe", "equipe"];

#[derive(Debug)]
pub(super) struct Canvas;

impl CourseSystem for Canvas {
    fn name(&self) -> &'static str {
        "Canvas"
    }

    /// `name_[LATE_]id_upload_main.cpp`, or `[LATE_]anon_id_…`. A team's name may end in a number of its own.
    fn named(&self, part: &str, is_upload: bool) -> Option<Named> {
        // Such a name is easily made by chance, so it counts only on a file.
        let words: Vec<&str> = is_upload.then(|| part.split('_').collect())?;
        let names = |at: usize| words[..at].iter().copied().filter(|word| *word != "LATE").collect::<Vec<_>>();
        let is_id = |at: usize| {
            let has_file = matches!(words[at + 1..], ["text.html" | "link.html"])
                || (at + 2 < words.len() && is_number(words[at + 1]));
            has_file && words[at] != "LATE" && (is_number(words[at]) || names(at) == ["anon"])
        };
        let mut at = (1..words.len()).find(|&at| is_id(at))?;
        if TEAM_WORDS.contains(&words[at - 1]) && is_id(at + 1) {
            at += 1;
        }
        let name = Some(names(at).join("_")).filter(|name| name != "anon");
        Some(Named {
            key: format!("{} {}", name.as_deref().unwrap_or_default(), words[at]),
            student: Student { name, id: Some(words[at].to_owned()), late: Some(words[..at].contains(&"LATE")) },
            upload: words[at + 1].parse().ok(),
            file: words[(at + 2).min(words.len() - 1)..].join("_"),
            is_receipt: false,
        })
    }

    fn export(&self, rows: &[Vec<String>], wanted: Option<&str>) -> Option<Result<Export, String>> {
        let id = column(&rows[0], "ID")?;
        let possible = rows.iter().find(|row| field(row, 0) == "Points Possible")?;
        Some(export(rows, id, possible, wanted))
    }

    /// A team's upload has the team's name and one member's id, and the gradebook does not say who is in which.
    fn claims(&self, roll: &[Person], class: &[&Student]) -> Vec<Claim> {
        let is_teamwork = 2 * class.iter().filter(|student| disagrees(roll, student)).count() > class.len().max(2);
        let claim = |student: &&Student| {
            let Some(at) = with_id(roll, student) else { return Claim::Nobody };
            let is_team =
                (is_teamwork || student.name.as_deref().is_some_and(is_a_teams)) && namesake(roll, student).is_none();
            if is_team || !disagrees(roll, student) { Claim::People(vec![at]) } else { dispute(roll, at, student) }
        };
        class.iter().map(claim).collect()
    }

    fn feedback_name(&self, sender: &Sender) -> Option<String> {
        Some(format!("{}_{}_{}_feedback.txt", sender.name_before_id(), sender.student.id.as_ref()?, sender.upload?))
    }

    /// It calls a second `main.cpp` `main-1.cpp`.
    fn repeats_names(&self) -> bool {
        false
    }
}

fn export(rows: &[Vec<String>], id: usize, possible: &[String], wanted: Option<&str>) -> Result<Export, String> {
    let headings = &rows[0];
    let section = column(headings, "Section").ok_or("it has no column `Section`, which Canvas needs to import it")?;
    let mut assignments = Vec::new();
    for at in (section + 1..headings.len()).filter(|&at| field(possible, at).starts_with(char::is_numeric)) {
        // An assignment's column is called `Name (id)`.
        let parts = field(headings, at).trim_end_matches(')').rsplit_once(" (");
        assignments.push((at, parts.map_or(Vec::new(), |(name, id)| vec![name, id])));
    }
    let grade = assignment(headings, &assignments, wanted)?;
    if rows.iter().any(|row| ["complete", "incomplete"].contains(&field(row, grade).to_lowercase().as_str())) {
        return Err("this assignment is marked complete or incomplete, and Canvas would take any score above 0 for complete; set it to show points".to_owned());
    }
    let mut roll = Vec::new();
    for (nth, row) in rows.iter().enumerate().filter(|(_, row)| is_number(field(row, id))) {
        roll.push(Person {
            row: nth,
            name: name_in(headings, row, &["Student", "LastName", "FirstName"]),
            id: field(row, id).to_owned(),
            maximum: field(possible, grade).to_owned(),
            mark: field(row, grade).to_owned(),
            ..Person::default()
        });
    }
    Ok(Export { roll, id, grade, uploaded: (0..=section).chain([grade]).collect(), ..Export::default() })
}

/// Is this plainly a team's name, and no person's?
fn is_a_teams(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains(char::is_numeric) || TEAM_WORDS.iter().any(|word| name.starts_with(word) || name.ends_with(word))
}
