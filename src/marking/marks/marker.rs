//! A marker's whole job, from a trial with a sound program to the files that go back.

use std::collections::BTreeMap;
use std::io;

use super::graded::Decision;
use super::rubric::rounded;
use super::{Gradebook, Marked, Rubric, feedback, report};
use crate::marking::outputs::{Judgement, Sample};
use crate::marking::programs::Workshop;
use crate::marking::programs::reference;
use crate::marking::systems::{HandIn, Upload};

/// In a smaller class, most may share a fault by chance.
const SMALLEST_CLASS: usize = 10;

/// What a marker has chosen.
pub(crate) struct Marker {
    rubric: Rubric,
    gradebook: Option<Gradebook>,
    replaces: bool,
}

/// A class that has been marked.
pub(crate) struct Review {
    /// In the order in which they were given.
    pub(crate) class: Vec<Marked>,
    /// The gradebook to upload if there is one, and otherwise the table.
    pub(crate) table: Vec<u8>,
    /// Sentences on what the gradebook kept, and on what did not go into it.
    pub(crate) notes: Vec<String>,
    /// The submissions for which the gradebook holds another mark than ours.
    overruled: Vec<usize>,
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
    /// `replaces` lets a mark replace a number in the gradebook.
    pub(crate) fn new(
        mut rubric: Rubric,
        sample: Option<Sample>,
        gradebook: Option<Gradebook>,
        replaces: bool,
    ) -> Self {
        rubric.terms.sample = sample;
        Self { rubric, gradebook, replaces }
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

    /// Sets the marks beside the gradebook.
    pub(crate) fn review(&self, mut class: Vec<Marked>) -> Review {
        let Some(gradebook) = &self.gradebook else {
            return Review { table: Marked::csv(&class).into(), class, notes: Vec::new(), overruled: Vec::new() };
        };
        gradebook.settle(&mut class);
        let filled = gradebook.fill(&class, self.replaces);
        Review { class, table: filled.contents, notes: filled.notes, overruled: filled.overruled }
    }
}

impl Review {
    /// One for each student.
    pub(crate) fn rows(&self) -> Vec<TableRow> {
        let row = |graded: &Marked| TableRow {
            who: graded.who(),
            score: match graded.mark() {
                Decision::Sure(sure) => format!("{}/{}", sure.points(), graded.out_of),
                Decision::Held(_) => "held".to_owned(),
            },
            is_late: graded.student.late == Some(true),
            faults: graded.kinds().join(", "),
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
