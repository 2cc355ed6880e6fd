//! Which rows of a gradebook a submission belongs to. An id alone decides nothing, since a team's may be a student's too.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Marked;
use crate::marking::systems::named::{CourseSystem, is_a_teams};

/// A student's record in a gradebook.
#[derive(Clone, Debug)]
pub(super) struct Person {
    pub(super) record: usize,
    /// There is none where marking is blind.
    pub(super) name: Option<String>,
    pub(super) id: String,
    pub(super) team: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// Some people, by their places in the roll.
    People(Vec<usize>),
    Nobody,
    /// The id and the name disagree, as this sentence says.
    Disputed(String),
}

impl Person {
    pub(super) fn who(&self) -> String {
        format!("{} ({})", self.name.as_deref().unwrap_or("Participant"), self.id)
    }

    /// A download drops signs and accents from a name, and may turn it round. Old Canvas drops accented letters whole.
    fn is_called(&self, wanted: &str) -> bool {
        let Some(name) = &self.name else { return true };
        let plain: String = name.nfc().filter(char::is_ascii).collect();
        letters(name) == letters(wanted) || (!letters(wanted).is_empty() && letters(&plain) == letters(wanted))
    }

    /// An older Moodle puts a member's name after the team's.
    fn is_in(&self, wanted: &str) -> bool {
        let with_own = |team: &str| folded(&format!("{team}{}", self.name.as_deref().unwrap_or_default()));
        self.team.as_deref().is_some_and(|team| [folded(team), with_own(team)].contains(&folded(wanted)))
    }
}

fn folded(name: &str) -> Vec<char> {
    name.to_lowercase().nfd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)).collect()
}

fn letters(name: &str) -> Vec<char> {
    let mut letters = folded(name);
    letters.sort_unstable();
    letters
}

/// One for each submission.
pub(super) fn claims(roll: &[Person], class: &[Marked]) -> Vec<Claim> {
    let by_id = |graded: &Marked| roll.iter().position(|person| graded.student.id.as_ref() == Some(&person.id));
    let disagrees = |graded: &Marked| {
        by_id(graded).zip(graded.student.name.as_ref()).is_some_and(|(at, name)| !roll[at].is_called(name))
    };
    // Canvas names a team's upload after the team, with one member's id. Its gradebook does not say who is in which.
    let is_teamwork = 2 * class.iter().filter(|graded| disagrees(graded)).count() > class.len().max(2);
    let mut claims = Vec::new();
    for graded in class {
        let name = graded.student.name.as_deref();
        let namesake =
            || roll.iter().find(|person| person.name.is_some() && name.is_some_and(|name| person.is_called(name)));
        let is_canvas_team =
            matches!(graded.system, Some(CourseSystem::Canvas(_))) && (is_teamwork || name.is_some_and(is_a_teams));
        let has_teams = roll.iter().any(|person| person.team.is_some());
        claims.push(match (name.and_then(|name| team(roll, name)), by_id(graded)) {
            (Some(claim), _) => claim,
            (None, Some(at)) if !disagrees(graded) && (!has_teams || roll[at].name.is_some()) => {
                Claim::People(vec![at])
            }
            (None, Some(at)) => match namesake() {
                Some(other) => Claim::Disputed(format!(
                    "Its id is that of {}, but its name is that of {}.",
                    roll[at].who(),
                    other.who()
                )),
                None if is_canvas_team => Claim::People(vec![at]),
                None => Claim::Disputed(format!(
                    "Its id is that of {}, but its name is not. Is it a team's?",
                    roll[at].who()
                )),
            },
            (None, None) => Claim::Nobody,
        });
    }
    claims
}

/// The members of the team with this name, if there is one.
fn team(roll: &[Person], name: &str) -> Option<Claim> {
    let mut teams: Vec<&Option<String>> =
        roll.iter().filter(|person| person.is_in(name)).map(|person| &person.team).collect();
    teams.sort_unstable();
    teams.dedup();
    if teams.len() > 1 {
        teams.retain(|team| team.as_deref() == Some(name));
        if teams.is_empty() {
            return Some(Claim::Disputed("Several teams in the gradebook have names like its own.".to_owned()));
        }
    }
    let team = teams.first()?;
    Some(Claim::People((0..roll.len()).filter(|&at| roll[at].team == **team).collect()))
}
