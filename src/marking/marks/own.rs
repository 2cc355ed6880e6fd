//! The marker's own marks and comments: their file, and whom each row of it means.
//!
//! This is format version 1: CSV with the headings `student`, `score` and, if wanted, `comment`.

use super::rubric::rounded;
use crate::encoding::printable;
use crate::failure::Failure;
use crate::marking::systems::{Claim, HandIn, Person};
use crate::spreadsheet::{self, HEADING_ROWS, column, field, number};

/// One row of the file.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub(crate) struct Own {
    /// An id, a name or a file, as the marker wrote it.
    pub(super) student: String,
    pub(super) score: Option<f64>,
    pub(super) comment: String,
    #[serde(skip)]
    row: usize,
}

#[derive(Debug, Default)]
pub(crate) struct OwnFile(Vec<Own>);

/// Each row of the file, given to whom it means.
#[derive(Debug, Default)]
pub(super) struct Assigned {
    /// By the submission's place in the class.
    pub(super) submissions: Vec<Option<Own>>,
    /// By their places in the roll: a member of a team, or someone with no submission that is surely theirs.
    pub(super) people: Vec<Option<Own>>,
}

impl OwnFile {
    /// Scores are out of `total`.
    pub(crate) fn read(contents: &[u8], total: f64) -> Result<Self, Failure> {
        let rows = spreadsheet::read(contents)?;
        let headed = |(at, row): (usize, &Vec<String>)| Some((at, column(row, "student")?, column(row, "score")?));
        let Some((start, student, score)) = rows.iter().enumerate().take(HEADING_ROWS).find_map(headed) else {
            return Err(Failure::refused("it must start with the headings student and score, and if wanted comment"));
        };
        if column(&rows[start], "verdict").is_some() {
            let why = "this is our own table, whose guesses would all become your marks";
            return Err(Failure::refused(format!(
                "{why}; keep just your rows, with the columns student, score and comment"
            )));
        }
        let comment = column(&rows[start], "comment").or(column(&rows[start], "comments"));
        let mut all = Vec::new();
        for (nth, fields) in rows.iter().enumerate().skip(start + 1) {
            let mut own = Own { student: unmarked(field(fields, student)).to_owned(), row: nth + 1, ..Own::default() };
            if fields.iter().skip(rows[start].len()).any(|further| !further.trim().is_empty()) {
                return Err(
                    own.refused("it has more fields than there are headings; put quotes round one that holds a comma")
                );
            }
            own.comment = comment.map_or("", |at| unmarked(field(fields, at))).to_owned();
            own.score = points(field(fields, score), total).map_err(|why| own.refused(&why))?;
            if own.score.is_some() || !own.comment.is_empty() {
                all.push(own);
            }
        }
        Ok(Self(all))
    }

    /// Fails unless each row means just one student, and no student has two.
    pub(super) fn assigned(&self, class: &[HandIn], roll: &[Person], claims: &[Claim]) -> Result<Assigned, Failure> {
        let mut assigned = Assigned { submissions: vec![None; class.len()], people: vec![None; roll.len()] };
        for own in &self.0 {
            let (submission, person) = meant(&own.student, class, roll, claims).map_err(|why| own.refused(&why))?;
            let places =
                [submission.map(|at| &mut assigned.submissions[at]), person.map(|at| &mut assigned.people[at])];
            for place in places.into_iter().flatten() {
                if let Some(earlier) = place.replace(own.clone()) {
                    return Err(
                        own.refused(&format!("row {} is about the same student; keep one of the two", earlier.row))
                    );
                }
            }
        }
        Ok(assigned)
    }
}

impl Own {
    fn refused(&self, why: &str) -> Failure {
        Failure::refused(printable(&format!("row {}: {why}", self.row)))
    }
}

/// Text without the mark that keeps a spreadsheet from taking it for a formula.
fn unmarked(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

/// A score such as `85`, `85,5` or `85/100`, if the field is not empty.
fn points(text: &str, total: f64) -> Result<Option<f64>, String> {
    let (points, out_of) =
        text.split_once('/').map_or((text, Some(total)), |(top, bottom)| (top.trim(), number(bottom.trim())));
    match number(points) {
        _ if text.is_empty() => Ok(None),
        Some(points) if (0.0..=total).contains(&points) && out_of == Some(total) => Ok(Some(rounded(points))),
        _ => Err(format!("the score `{text}` must be a number from 0 to {total}, which is the rubric's total")),
    }
}

/// The submission and the person that some text means. There is a person only where the submission does not say who.
pub(super) fn meant(
    text: &str,
    class: &[HandIn],
    roll: &[Person],
    claims: &[Claim],
) -> Result<(Option<usize>, Option<usize>), String> {
    let is = |known: &str| !text.is_empty() && known.to_lowercase() == text.to_lowercase();
    let file = text.trim_start_matches("./").trim_end_matches('/');
    let is_submission = |hand_in: &HandIn| {
        let student = &hand_in.sender.student;
        let path = hand_in.path.trim_start_matches("./").trim_end_matches('/');
        student.id.iter().chain(&student.name).any(|known| is(known))
            || is(&hand_in.who())
            || path == file
            || path.ends_with(&format!("/{file}"))
    };
    let submissions: Vec<usize> = (0..class.len()).filter(|&at| is_submission(&class[at])).collect();
    let people: Vec<usize> =
        (0..roll.len()).filter(|&at| is(&roll[at].id) || is(&roll[at].who()) || roll[at].is_called(text)).collect();
    let owners =
        |submission: usize| if let Some(Claim::People(people)) = claims.get(submission) { &people[..] } else { &[] };
    match (&submissions[..], &people[..]) {
        ([], []) => Err(format!("no student is `{text}`; give an id, a name or a file, as in our table")),
        (&[submission], []) => Ok((Some(submission), None)),
        (&[submission], &[person]) if owners(submission).contains(&person) => Ok((Some(submission), None)),
        (&[submission], &[person]) if owners(submission).is_empty() => Ok((Some(submission), Some(person))),
        ([], &[person]) => Ok(match (0..class.len()).filter(|&at| owners(at) == [person]).collect::<Vec<_>>()[..] {
            [submission] => (Some(submission), None),
            _ => (None, Some(person)),
        }),
        _ => {
            let all =
                submissions.iter().map(|&at| class[at].path.clone()).chain(people.iter().map(|&at| roll[at].who()));
            Err(format!("`{text}` could be any of {}; give one of those", all.collect::<Vec<_>>().join("; ")))
        }
    }
}
