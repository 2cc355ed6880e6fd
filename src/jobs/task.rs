//! The questions that can be asked of one puzzle, each answered as values and in words.

use super::source::filled;
use super::{Format, Source};
use crate::failure::{ErrorKind, Failure, failure};
use crate::language::{Argument, Voice, phrase};
use crate::puzzle::{Answer, Language, Number, Puzzle, Spec, Variable};
use crate::render::{self, Options};
use crate::search::{self, Control, Counts, General, Solution, Stopped, free_cells};
use crate::teach::{self, Explanation, Marking, Outcome, Verdict};

/// A puzzle that has been read from its [`Source`].
#[derive(Clone, Debug)]
pub struct Task {
    pub(super) source: Source,
    pub(super) voice: Voice,
    pub(super) puzzle: Puzzle,
    pub(super) notes: Vec<String>,
    pub(super) assumes_numbers: bool,
    /// The solution for no seed, if choosing its reading has found that already.
    pub(super) found: Option<Solution>,
}

/// A solution, and what to say of it.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The solution.
    pub solution: Solution,
    /// Every solution at once, if some letters are free and the lines fix all else.
    pub(crate) general: Option<General>,
    /// Why its sum is the least or the greatest, if that was asked for and has a short reason.
    pub(crate) why_extreme: Option<String>,
    /// That there is no end to the solutions, if that is so.
    pub(crate) endless: Option<String>,
}

/// An explanation, and what to say before it.
#[derive(Clone, Debug)]
pub(crate) struct Explained {
    /// Sentences on the numbers that were assumed, if those may be why there is no solution.
    pub(crate) advice: Vec<String>,
    pub(crate) explanation: Explanation,
}

/// The mark of an answer, in words too.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    /// The verdict and the faults.
    pub(crate) marking: Marking,
    /// The verdict, such as "Solved."
    pub(crate) headline: String,
    /// What follows that. It is empty where the faults follow.
    pub(crate) detail: String,
}

/// A puzzle's counts, in words too.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    /// Sentences on the numbers, if those may be why there is no solution, or on the counts that are left out.
    pub(crate) advice: Vec<String>,
    pub(crate) counts: Counts,
    /// Each of them as people write it, with what it counts.
    pub(crate) rows: Vec<(String, String)>,
}

impl From<Counts> for Counted {
    fn from(counts: Counts) -> Self {
        Self::new(counts, Language::default())
    }
}

impl Counted {
    fn new(counts: Counts, language: Language) -> Self {
        let rows = [
            (Some(&counts.placements), phrase!("count-placements", one = counts.placements == 1_u8.into())),
            (counts.up_to_rotation.as_ref(), phrase!("count-turned")),
            (counts.up_to_rotation_and_reflection.as_ref(), phrase!("count-flipped")),
            (Some(&counts.essentially_different), phrase!("count-different")),
        ];
        let rows = rows
            .into_iter()
            .filter_map(|(count, what)| Some((language.grouped(count?), what.text(language))))
            .collect();
        Self { advice: Vec::new(), counts, rows }
    }
}

impl Task {
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Clauses about how it was read, where its writer may have meant something else.
    pub(crate) fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Are the numbers the default ones, which nobody gave?
    pub(crate) fn assumes_numbers(&self) -> bool {
        self.assumes_numbers
    }

    /// The name of its figure, or of its file.
    pub(crate) fn name(&self) -> String {
        self.source.name(&self.puzzle)
    }

    /// The task with these cells' numbers as its only clues.
    pub(crate) fn with_clues(self, clues: &[Option<Number>]) -> Result<Self, Failure> {
        let built = Spec::from(&self.puzzle).with_clues(filled(clues)).and_then(Spec::build);
        Ok(Self { puzzle: built.map_err(|error| error.in_voice(self.voice))?, found: None, ..self })
    }

    /// One solution. A seed picks another.
    pub fn solve(&self, seed: Option<u64>, control: &Control) -> Result<Solved, Failure> {
        let solution = match (&self.found, seed) {
            (Some(found), None) => found.clone(),
            _ => search::solve(&self.puzzle, seed, control).map_err(|error| self.failure(error, control))?,
        };
        let general = General::of(&self.puzzle, control)?.filter(General::has_free_letters);
        let free = if general.is_some() { 0 } else { self.free_cells() };
        Ok(Solved {
            why_extreme: search::why_extreme(&self.puzzle, &solution),
            endless: (free > 0).then(|| self.puzzle.say(&phrase!("endless-more", count = free))),
            solution,
            general,
        })
    }

    /// All the steps.
    pub(crate) fn explain(&self, control: &Control) -> Result<Explained, Failure> {
        self.explained(teach::explain(&self.puzzle, control), control)
    }

    /// The first step.
    pub(crate) fn hint(&self, control: &Control) -> Result<Explained, Failure> {
        self.explained(teach::hint(&self.puzzle, control), control)
    }

    fn explained(&self, explanation: Result<Explanation, Stopped>, control: &Control) -> Result<Explained, Failure> {
        let explanation = explanation.map_err(|stopped| self.failure(stopped, control))?;
        let advice = if explanation.outcome == Outcome::None { self.advice(control) } else { Vec::new() };
        Ok(Explained { advice: self.voice.sentences(&advice), explanation })
    }

    /// Counts the solutions.
    pub(crate) fn count(&self, control: &Control) -> Result<Counted, Failure> {
        let counts = search::count(&self.puzzle, control).map_err(|stopped| self.failure(stopped, control))?;
        let mut advice = if counts.placements == 0_u8.into() { self.advice(control) } else { Vec::new() };
        if counts.up_to_rotation.is_none() && counts.essentially_different < counts.placements {
            advice.push(phrase!("count-own-figure"));
        }
        Ok(Counted { advice: self.voice.sentences(&advice), ..Counted::new(counts, self.puzzle.language) })
    }

    /// Marks a full or partial answer.
    pub(crate) fn check(&self, answer: &Answer, control: &Control) -> Result<Checked, Failure> {
        let mut judgement = teach::judge(&self.puzzle, answer, control);
        if judgement.has_other_numbers {
            judgement.findings[0].sentences.push(self.how_to_allow(answer));
        }
        if judgement.verdict == Verdict::Undecided && control.check().is_ok() {
            // Nothing stopped it, so the puzzle asks for a least or greatest sum that it does not have.
            self.solve(None, control)?;
        }
        let marking = judgement.worded(self.voice);
        let headline = phrase!(match marking.verdict {
            Verdict::Solved => "verdict-solved",
            Verdict::Completable => "verdict-completable",
            Verdict::Wrong => "verdict-wrong",
            Verdict::Undecided => "verdict-undecided",
        });
        let is_written = |cell: usize| {
            let variable = Variable::Cell(cell);
            answer.values()[cell].is_some()
                || answer.expressions.contains_key(&variable)
                || self.puzzle.figure.expression(variable).is_some()
        };
        let is_written_out = (0..answer.values().len()).all(is_written);
        let detail = match marking.verdict {
            Verdict::Solved => render::solved(
                &self.puzzle,
                marking.sum.map(|sum| self.puzzle.scale.argument(sum)).or_else(|| self.general_sum(control)),
            ),
            Verdict::Completable if is_written_out => self.voice.say(&phrase!("verdict-find-letters")),
            Verdict::Completable => self.voice.say(&phrase!("verdict-completable-detail")),
            Verdict::Wrong => String::new(),
            Verdict::Undecided => self.voice.say(&phrase!("verdict-undecided-detail")),
        };
        Ok(Checked { marking, headline: self.voice.say(&headline), detail })
    }

    /// The puzzle as a file. A picture shows the solution, if one is given.
    pub(crate) fn draw(
        &self,
        format: Format,
        options: &Options,
        solution: Option<&Solution>,
        control: &Control,
    ) -> Result<Vec<u8>, Failure> {
        let arguments = [vec!["draw".to_owned(), self.name()], self.source.as_typed(&self.puzzle)].concat();
        let options = format.signed(options, arguments, self.puzzle.language);
        let write = |()| format.write(&[self.puzzle.clone().into()], solution, &options, control);
        format.check(&self.puzzle, &options).and_then(write).map_err(|error| self.failure(error, control))
    }

    /// The figure as the play page's scripts need it.
    pub(crate) fn board(&self) -> Result<render::Board, Failure> {
        render::board(&self.puzzle).map_err(|error| error.in_voice(self.voice))
    }

    /// What to say when a search of this puzzle fails.
    pub(crate) fn failure(&self, error: impl Into<Failure>, control: &Control) -> Failure {
        let failure = error.into();
        let told = match failure.kind {
            ErrorKind::Undecided(Stopped::Infinite) => failure!(Refused, "endless-refused", count = self.free_cells()),
            ErrorKind::NoSolution => failure.advised(self.advice(control)),
            _ => failure,
        };
        told.in_voice(self.voice)
    }

    fn general_sum(&self, control: &Control) -> Option<Argument> {
        let general = General::of(&self.puzzle, control).ok()?.filter(|_| self.puzzle.has_shared_sum())?;
        Some(self.puzzle.show_linear(&general.value(Variable::Sum)).into())
    }

    fn free_cells(&self) -> usize {
        if !self.puzzle.takes_any_number() || self.puzzle.floor.is_some() {
            return 0;
        }
        free_cells(&self.puzzle, &Control::default()).ok().flatten().unwrap_or(0)
    }
}
