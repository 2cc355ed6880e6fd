//! Moodle. Its importer saves any comment that differs from the live one, and its export strips a comment's tags.

use super::gradebook::Export;
use super::named::{Named, is_number};
use super::roll::{disagrees, dispute, folded, with_id};
use super::{Claim, CourseSystem, Person, Sender, Student};
use crate::spreadsheet::{column, field};

/// Some words of a worksheet, in English, German, Spanish and French.
type Words = [&'static str; 4];

const IDENTIFIER: Words = ["Identifier", "ID", "Identificador", "Identifiant"];
const NAME: Words = ["Full name", "Vollständiger Name", "Nombre completo", "Nom complet"];
const STATUS: Words = ["Status", "Status", "Estado", "Statut"];
const GROUP: Words = ["Group", "Gruppe", "Grupo", "Groupe"];
const GRADE: Words = ["Grade", "Bewertung", "Calificación", "Note"];
const MAXIMUM: Words = ["Maximum grade", "Bestwertung", "Calificación máxima", "Note maximale"];
const CHANGEABLE: Words = [
    "Grade can be changed",
    "Bewertung kann geändert werden",
    "La calificación puede ser cambiada",
    "La note peut être modifiée",
];
const MODIFIED: Words = [
    "Last modified (grade)",
    "Zuletzt geändert (Bewertung)",
    "Última modificación (calificación)",
    "Dernière modification (note)",
];
const COMMENT: Words =
    ["Feedback comments", "Feedback als Kommentar", "Comentarios de retroalimentación", "Feedback par commentaires"];
const DRAFT: Words = ["draft", "entwurf", "borrador", "brouillon"];
const LATE: Words = ["late", "später", "después", "retard"];
const NO: Words = ["no", "nein", "no", "non"];

#[derive(Debug)]
pub(super) struct Moodle;

impl CourseSystem for Moodle {
    fn name(&self) -> &'static str {
        "Moodle"
    }

    /// `Name_id_assignsubmission_file`, which may go on with `_` and a file's name. Those in no team share one with no id.
    fn named(&self, part: &str, _: bool) -> Option<Named> {
        let (who, rest) = part.split_once("_assignsubmission_")?;
        let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
        let name = numbered.map_or(who, |(name, _)| name);
        let student = Student { name: Some(name.to_owned()), id: numbered.map(|(_, id)| id.to_owned()), late: None };
        let file = rest.split_once('_').map_or("", |(_, file)| file).to_owned();
        Some(Named { student, key: who.replace('_', " "), file, ..Named::default() })
    }

    fn export(&self, rows: &[Vec<String>], wanted: Option<&str>) -> Option<Result<Export, String>> {
        (0..IDENTIFIER.len()).find_map(|language| {
            let [id, grade] = [IDENTIFIER, GRADE].map(|words| column(&rows[0], words[language]));
            Some(export(rows, language, (id?, grade?), wanted))
        })
    }

    fn claims(&self, roll: &[Person], class: &[&Student]) -> Vec<Claim> {
        class.iter().map(|student| claim(roll, student)).collect()
    }

    fn feedback_name(&self, sender: &Sender) -> Option<String> {
        Some(format!("{}_{}_assignsubmission_file_feedback.txt", sender.name_before_id(), sender.student.id.as_ref()?))
    }
}

fn export(
    rows: &[Vec<String>],
    language: usize,
    (id, grade): (usize, usize),
    wanted: Option<&str>,
) -> Result<Export, String> {
    let find = |words: Words| column(&rows[0], words[language]);
    let maximum = find(MAXIMUM).ok_or_else(|| {
        format!("it has no column `{}`, and scales are not supported; set the grade's type to Point", MAXIMUM[language])
    })?;
    find(MODIFIED).ok_or_else(|| {
        format!(
            "it has no column `{}`, which Moodle needs to import it; download the worksheet again",
            MODIFIED[language]
        )
    })?;
    if let Some(other) = wanted.filter(|wanted| column(&rows[0], wanted) != Some(grade)) {
        return Err(format!("Moodle takes grades only from the column `{}`, and not from `{other}`", GRADE[language]));
    }
    let mut roll = Vec::new();
    for (nth, row) in rows.iter().enumerate().skip(1) {
        let cell = |words: Words| find(words).map(|at| field(row, at).to_owned());
        let says = |heading: Words, word: Words| {
            cell(heading).map(|text| text.to_lowercase().split([' ', '-']).any(|said| said == word[language]))
        };
        // An identifier is the word for a participant, and then a number.
        let number = field(row, id).trim_start_matches(|c: char| !c.is_ascii_digit());
        if !number.is_empty() {
            roll.push(Person {
                row: nth,
                name: cell(NAME),
                id: number.to_owned(),
                team: cell(GROUP).filter(|team| !team.is_empty()),
                maximum: field(row, maximum).to_owned(),
                mark: field(row, grade).to_owned(),
                is_late: says(STATUS, LATE),
                is_draft: says(STATUS, DRAFT) == Some(true),
                is_locked: says(CHANGEABLE, NO) == Some(true),
            });
        }
    }
    let uploaded = (0..rows[0].len()).collect();
    Ok(Export { roll, id, grade, comment: find(COMMENT), uploaded, quotes_all: false, has_local_decimals: true })
}

fn claim(roll: &[Person], student: &Student) -> Claim {
    let name = student.name.as_deref().unwrap_or_default();
    let by_id = with_id(roll, student);
    // An older site gives each member a copy, under `Team-Member` and the member's own id.
    let is_members_copy = |&at: &usize| {
        let mut after_dashes = name.match_indices('-').map(|(dash, _)| &name[dash + 1..]);
        after_dashes.any(|member| roll[at].is_called(member))
    };
    if let Some(at) = by_id.filter(is_members_copy) {
        return Claim::People(vec![at]);
    } else if let Some(claim) = team(roll, name) {
        return claim;
    }
    let has_teams = roll.iter().any(|person| person.team.is_some());
    match by_id {
        Some(at) if !disagrees(roll, student) && (!has_teams || roll[at].name.is_some()) => Claim::People(vec![at]),
        Some(at) => dispute(roll, at, student),
        None => Claim::Nobody,
    }
}

/// The members of the team with this name, if there is one.
fn team(roll: &[Person], name: &str) -> Option<Claim> {
    let mut teams: Vec<&str> = roll.iter().filter_map(|person| person.team.as_deref()).collect();
    teams.retain(|team| folded(team) == folded(name));
    teams.sort_unstable();
    teams.dedup();
    if teams.len() > 1 {
        teams.retain(|team| *team == name);
        if teams.is_empty() {
            return Some(Claim::Disputed("Several teams in the gradebook have names like its own.".to_owned()));
        }
    }
    let team = *teams.first()?;
    Some(Claim::People((0..roll.len()).filter(|&at| roll[at].team.as_deref() == Some(team)).collect()))
}
