//! A marker's whole job, from a trial with a sound program to the files that go back.

use std::collections::BTreeMap;
use std::io;

use super::graded::Decision;
use super::own::{self, Assigned, Own, OwnFile};
use super::rubric::rounded;
use super::upload::{self, Filled, Filler};
use super::{Marked, Rubric, feedback, report};
use crate::failure::Failure;
use crate::marking::outputs::{Judgement, Sample};
use crate::marking::programs::{Workshop, reference};
use crate::marking::systems::{Claim, Gradebook, HandIn, Person, Sender, Upload};
use crate::spreadsheet::number;

/// In a smaller class, most may share a fault by chance.
const SMALLEST_CLASS: usize = 10;

/// What a marker has chosen, and the class that it is for.
pub(crate) struct Marker {
    rubric: Rubric,
    gradebook: Option<Gradebook>,
    /// A mark may replace a number in the gradebook.
    replaces: bool,
    hand_ins: Vec<HandIn>,
    /// The gradebook's rows for each submission, if there is a gradebook.
    claims: Vec<Claim>,
    own: Assigned,
}

/// A class that has been marked.
pub(crate) struct Review<'a> {
    marker: &'a Marker,
    /// In the order in which they were given.
    pub(crate) class: Vec<Marked>,
    /// The upload if there is a gradebook, and otherwise the table.
    pub(crate) table: String,
    /// Sentences on what the gradebook keeps, and on what did not go into the upload.
    pub(crate) notes: Vec<String>,
    /// The submissions for which the gradebook keeps another mark than ours.
    overruled: Vec<usize>,
    /// The gradebook's ids of those who are held.
    held: Vec<String>,
}

/// A student's line in a table for people.
pub(crate) struct TableRow {
    /// The student, or the path.
    pub(crate) who: String,
    /// Such as `93/100`, or `held`.
    pub(crate) score: String,
    /// Whether it came after the deadline.
    pub(crate) is_late: bool,
    /// Its faults and slips, in a few words each.
    pub(crate) faults: String,
}

impl Marker {
    pub(crate) fn new(
        mut rubric: Rubric,
        sample: Option<Sample>,
        gradebook: Option<Gradebook>,
        replaces: bool,
        hand_ins: Vec<HandIn>,
    ) -> Self {
        rubric.terms.sample = sample;
        let senders: Vec<&Sender> = hand_ins.iter().map(|hand_in| &hand_in.sender).collect();
        let claims = gradebook.as_ref().map_or(Vec::new(), |gradebook| gradebook.claims(&senders));
        let roll = gradebook.as_ref().map_or(0, |gradebook| gradebook.roll().len());
        let own = Assigned { submissions: vec![None; hand_ins.len()], people: vec![None; roll] };
        Self { rubric, gradebook, replaces, hand_ins, claims, own }
    }

    /// Takes the marker's own marks from the contents of their file.
    pub(crate) fn take_own(&mut self, contents: &[u8]) -> Result<(), Failure> {
        self.own = OwnFile::read(contents, self.rubric.total())?.assigned(&self.hand_ins, self.roll(), &self.claims)?;
        Ok(())
    }

    pub(crate) fn hand_ins(&self) -> &[HandIn] {
        &self.hand_ins
    }

    pub(crate) fn gradebook(&self) -> Option<&Gradebook> {
        self.gradebook.as_ref()
    }

    fn roll(&self) -> &[Person] {
        self.gradebook.as_ref().map_or(&[], Gradebook::roll)
    }

    /// Fails unless a sound program gets full marks, so that no student pays for what is wrong with the machine.
    pub(crate) fn try_out(&self, workshop: &mut impl Workshop) -> io::Result<()> {
        // The conditional takes it through the question to the preprocessor too.
        let source = format!("#if 0\n{{\n#endif\n{}", reference(&self.rubric.terms));
        let graded =
            self.grade(&HandIn::of_one("", vec![Upload::new("sound.cpp", source.into_bytes(), None)]), workshop)?;
        if graded.verdict == Judgement::Right && graded.held().is_none() {
            return Ok(());
        }
        let why = graded.notes().into_iter().next().unwrap_or_default();
        let causes = "Nobody was marked. Try another --compiler, and look at any --sample or `given_matching`";
        Err(io::Error::other(format!(
            "a sound program does not get full marks here. {causes}. Its first fault:\n{why}"
        )))
    }

    /// Marks one submission. It fails only if the workshop does.
    pub(crate) fn grade(&self, hand_in: &HandIn, workshop: &mut impl Workshop) -> io::Result<Marked> {
        hand_in.grade(&self.rubric, workshop)
    }

    /// Sets the marks beside the gradebook and the marker's own.
    pub(crate) fn review(&self, mut class: Vec<Marked>) -> Review<'_> {
        if let Some(gradebook) = &self.gradebook {
            upload::settle(gradebook, &mut class, &self.claims);
        }
        for (marked, own) in class.iter_mut().zip(&self.own.submissions) {
            own.iter().for_each(|own| marked.overrule(own.clone()));
        }
        let Some(gradebook) = &self.gradebook else {
            let (notes, overruled, held) = Default::default();
            return Review { marker: self, table: Marked::csv(&class), class, notes, overruled, held };
        };
        let filler = Filler {
            gradebook,
            class: &class,
            claims: &self.claims,
            own: &self.own.people,
            total: self.rubric.total(),
            replaces: self.replaces,
        };
        let Filled { contents, notes, overruled, held } = filler.fill();
        Review { marker: self, class, table: contents, notes, overruled, held }
    }
}

impl Review<'_> {
    /// The marks in an earlier upload for those who are held now, as rows for `--own`. Only a person can have put them there.
    pub(crate) fn typed_into(&self, earlier: &[u8]) -> Vec<String> {
        let Some(gradebook) = &self.marker.gradebook else { return Vec::new() };
        let mut rows = Vec::new();
        for (person, mark) in gradebook.marks_in(earlier).unwrap_or_default() {
            if self.held.contains(&person.id) && number(&person.mark) != Some(mark) {
                rows.push(format!(
                    "{},{}",
                    person.id,
                    rounded(mark / gradebook.maximum(person) * self.marker.rubric.total())
                ));
            }
        }
        rows
    }

    /// What the file of the marker's own marks should call a submission: as it did, or by its id, or else by its path.
    pub(super) fn own_name(&self, nth: usize) -> &str {
        let Marker { hand_ins, claims, .. } = self.marker;
        let is_just_this =
            |text: &&String| own::meant(text, hand_ins, self.marker.roll(), claims) == Ok((Some(nth), None));
        let marked = &self.class[nth];
        let earlier = marked.own.as_ref().map(|own| &own.student);
        earlier.or_else(|| marked.sender.student.id.as_ref().filter(is_just_this)).unwrap_or(&marked.path)
    }

    /// The marker's own marks that belong to no submission.
    pub(super) fn other_own(&self) -> Vec<&Own> {
        let Assigned { submissions, people } = &self.marker.own;
        let is_shown = |own: &Own| submissions.iter().flatten().any(|other| other.student == own.student);
        people.iter().flatten().filter(|own| !is_shown(own)).collect()
    }

    /// One for each student.
    pub(crate) fn rows(&self) -> Vec<TableRow> {
        let row = |graded: &Marked| TableRow {
            who: graded.who.clone(),
            score: match graded.mark() {
                Decision::Sure(sure) => format!("{}/{}", sure.points(), graded.out_of),
                Decision::Held(_) => "held".to_owned(),
            },
            is_late: graded.sender.student.late == Some(true),
            faults: graded
                .is_by_hand()
                .then(|| "your own mark".to_owned())
                .into_iter()
                .chain(graded.kinds())
                .collect::<Vec<_>>()
                .join(", "),
        };
        self.class.iter().map(row).collect()
    }

    /// The scores that are sure.
    pub(super) fn scores(&self) -> Vec<f64> {
        let sure = |graded: &Marked| if let Decision::Sure(sure) = graded.mark() { Some(sure.points()) } else { None };
        self.class.iter().filter_map(sure).collect()
    }

    /// A warning, if most of a class falls short in one way. That is likelier to be our mistake than theirs.
    pub(crate) fn doubt(&self) -> Option<String> {
        let all = self.class.len();
        let mut counts = BTreeMap::new();
        for shortcoming in self.class.iter().flat_map(Marked::shortcomings) {
            *counts.entry(shortcoming).or_insert(0) += 1;
        }
        counts.retain(|_, count| 2 * *count > all);
        let shared: Vec<String> =
            counts.iter().map(|(what, count)| format!("{count} of {all} students {what}.")).collect();
        let advice = "When most of a class does, the rubric, the sample or number-wheel may be wrong. Read one of those programs beside the assignment before you upload.";
        (all >= SMALLEST_CLASS && !shared.is_empty()).then(|| format!("{} {advice}", shared.join(" ")))
    }

    /// How many are right, wrong and held, and the mean.
    pub(crate) fn summary(&self) -> String {
        let scores = self.scores();
        let all = self.class.len();
        let held = all - scores.len();
        let right =
            self.class.iter().filter(|graded| graded.held().is_none() && graded.verdict == Judgement::Right).count();
        let students = if all == 1 { "student" } else { "students" };
        let mut summary = format!("{all} {students}: {right} right, {} wrong, {held} held.", scores.len() - right);
        if !scores.is_empty() {
            let mean = rounded(scores.iter().sum::<f64>() / scores.len() as f64);
            let of = if held > 0 { " of those not held" } else { "" };
            summary += &format!(" The mean{of} is {mean} out of {}.", self.class[0].out_of);
        }
        summary
    }

    /// A name and a text for each student.
    pub(crate) fn feedback_files(&self) -> Vec<(String, String)> {
        feedback::files(self.class.iter(), false)
    }

    /// The zip that a course system takes back, and how many files it has.
    ///
    /// A student who is held, or whose mark in the gradebook is not ours, hears from a person and gets none.
    pub(crate) fn feedback_zip(&self) -> (Vec<u8>, usize) {
        let is_ours = |(nth, graded): &(usize, &Marked)| graded.held().is_none() && !self.overruled.contains(nth);
        let files = feedback::files(self.class.iter().enumerate().filter(is_ours).map(|(_, graded)| graded), true);
        (feedback::zipped(&files), files.len())
    }

    /// One page for the marker. `compiler` is how that names itself.
    pub(crate) fn report(&self, compiler: &str) -> String {
        report::page(self, compiler)
    }
}
