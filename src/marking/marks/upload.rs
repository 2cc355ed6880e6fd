//! Which marks go into the upload. A row that this run does not set is left out, so nothing in it can change.

use super::graded::Decision;
use super::own::Own;
use super::rubric::rounded;
use super::{Marked, feedback};
use crate::marking::systems::{Claim, Gradebook, Person};
use crate::spreadsheet::number;

/// Past this many, the students who are not in a run are only counted.
const MAX_ABSENT_NAMED: usize = 10;

/// A class's marks, ready for a gradebook.
pub(super) struct Filled {
    pub(super) contents: String,
    /// A sentence for each mark that is not in it, and for whatever is replaced.
    pub(super) notes: Vec<String>,
    /// The submissions, by their places in the class, for which the gradebook keeps another mark.
    pub(super) overruled: Vec<usize>,
    /// The ids of those who are held.
    pub(super) held: Vec<String>,
}

/// A mark that is to go to one row.
struct Offer {
    share: f64,
    /// What the student is told, as a worksheet's comment.
    comment: String,
    /// It may take the place of a number.
    replaces: bool,
    /// It may take the place of our earlier comment.
    rewords: bool,
}

pub(super) struct Filler<'a> {
    pub(super) gradebook: &'a Gradebook,
    pub(super) class: &'a [Marked],
    pub(super) claims: &'a [Claim],
    /// The marker's own marks for single rows, by their places in the roll.
    pub(super) own: &'a [Option<Own>],
    pub(super) total: f64,
    /// `--replace` was given.
    pub(super) replaces: bool,
}

/// Holds each submission that cannot be given to a row, or is only a draft, and says which are late.
pub(super) fn settle(gradebook: &Gradebook, class: &mut [Marked], claims: &[Claim]) {
    for (marked, claim) in class.iter_mut().zip(claims) {
        match claim {
            Claim::Disputed(why) => marked.hold(why),
            Claim::People(people) => {
                let person = &gradebook.roll()[people[0]];
                marked.sender.student.late = person.is_late.or(marked.sender.student.late);
                if person.is_draft {
                    marked.hold("The gradebook says that this is a draft, which was never handed in.");
                }
                if claims.iter().filter(|other| *other == claim).count() > 1 {
                    marked.hold("Another submission in this run belongs to the same row of the gradebook.");
                }
            }
            Claim::Nobody => {}
        }
    }
}

impl Filler<'_> {
    pub(super) fn fill(&self) -> Filled {
        let mut entries = Vec::new();
        let mut notes = Vec::new();
        let mut overruled = Vec::new();
        let mut absent = Vec::new();
        let mut held: Vec<&Person> = Vec::new();
        for (at, person) in self.gradebook.roll().iter().enumerate() {
            let is_theirs = |nth: &usize| matches!(&self.claims[*nth], Claim::People(people) if people.contains(&at));
            let theirs: Vec<usize> = (0..self.class.len()).filter(is_theirs).collect();
            let Some(offer) = self.offer(self.own[at].as_ref(), &theirs) else {
                if theirs.is_empty() {
                    absent.push(person.who())
                } else {
                    held.push(person)
                }
                continue;
            };
            match self.entry(person, offer, &mut notes) {
                Ok(entry) => entries.extend(entry.map(|(mark, comment)| (person, mark, comment))),
                Err(why) => {
                    notes.push(format!("{} {why}", person.who()));
                    overruled.extend(theirs);
                }
            }
        }
        notes.extend(self.class.iter().zip(self.claims).filter_map(|(marked, claim)| self.in_no_row(marked, claim)));
        if !held.is_empty() {
            let names: Vec<String> = held.iter().map(|person| person.who()).collect();
            notes.push(format!("Held, so not in the upload: {}.", names.join("; ")));
        }
        match absent.len() {
            0 => {}
            1..=MAX_ABSENT_NAMED => {
                notes.push(format!("Not in this run, so not in the upload: {}.", absent.join("; ")))
            }
            count => notes.push(format!("{count} students were not in this run, so they are not in the upload.")),
        }
        notes.push(match entries.len() {
            0 => "The upload sets no mark, so there is nothing to import.".to_owned(),
            1 => "The upload sets 1 mark.".to_owned(),
            count => format!("The upload sets {count} marks."),
        });
        let held = held.iter().map(|person| person.id.clone()).collect();
        Filled { contents: self.gradebook.upload(&entries), notes, overruled, held }
    }

    /// A row's own mark wins over that of its submissions, of which just one must be sure.
    fn offer(&self, own: Option<&Own>, submissions: &[usize]) -> Option<Offer> {
        if let Some((own, score)) = own.zip(own.and_then(|own| own.score)) {
            let comment = feedback::as_comment(&feedback::by_hand(score, self.total, own));
            return Some(Offer { share: score / self.total, comment, replaces: true, rewords: true });
        }
        let mut sure = submissions.iter().map(|&nth| &self.class[nth]).filter(|marked| marked.held().is_none());
        let (marked, None) = (sure.next()?, sure.next()) else { return None };
        let Decision::Sure(score) = marked.mark() else { return None };
        Some(Offer {
            share: score.points() / self.total,
            comment: feedback::as_comment(&(marked.feedback() + &own.map(feedback::markers_words).unwrap_or_default())),
            replaces: self.replaces || marked.is_by_hand(),
            rewords: self.replaces || marked.own.is_some() || own.is_some(),
        })
    }

    /// The mark and the comment for a row, unless it has them already. The error says why it keeps another mark.
    fn entry(
        &self,
        person: &Person,
        offer: Offer,
        notes: &mut Vec<String>,
    ) -> Result<Option<(f64, Option<String>)>, String> {
        let mark = rounded(offer.share * self.gradebook.maximum(person));
        let (there, had) = (&person.mark, number(&person.mark));
        let is_new = had != Some(mark);
        if is_new && person.is_locked {
            return Err(format!("is locked in the gradebook, so it would not take {mark}."));
        } else if is_new && !there.is_empty() && !(offer.replaces && had.is_some()) {
            return Err(format!("keeps {there}, where this run gives {mark}."));
        }
        let earlier = self.gradebook.comment(person);
        let comment = earlier.map(|earlier| feedback::merged(earlier, &offer.comment));
        // The export has stripped the tags from a person's comment, and the import would save it so.
        if is_new && !offer.rewords && earlier.is_some_and(feedback::has_a_persons_words) {
            let how = "Enter it there, or in --own, which keeps the comment's words";
            return Err(format!(
                "has somebody's comment, whose layout an upload would lose, so {mark} is not set. {how}."
            ));
        }
        let has_new_words = earlier.zip(comment.as_deref()).is_some_and(|(old, new)| !feedback::reads_alike(old, new));
        if !is_new && (person.is_locked || !offer.rewords || !has_new_words) {
            return Ok(None);
        }
        notes.extend((is_new && had.is_some()).then(|| format!("{} had {there}, and now has {mark}.", person.who())));
        Ok(Some((mark, comment)))
    }

    /// What to say of a submission whose mark reaches no row.
    fn in_no_row(&self, marked: &Marked, claim: &Claim) -> Option<String> {
        let by_row = |own: &Own| self.own.iter().flatten().any(|other| other.student == own.student);
        match claim {
            _ if marked.own.as_ref().is_some_and(by_row) => None,
            Claim::Nobody => Some(format!("{} is not in the gradebook.", marked.who)),
            Claim::Disputed(why) => {
                let how = "To give it a mark, name the student in --own by the gradebook's id.";
                Some(format!("{} went to no row. {why} {how}", marked.who))
            }
            Claim::People(_) => None,
        }
    }
}
