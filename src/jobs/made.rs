//! From an order that has been accepted to its puzzles and its files.

use super::failure::Unmet;
use super::order::Repeat;
use super::{Failure, Format, Task};
use crate::language::{Language, Voice, phrase};
use crate::puzzle::Puzzle;
use crate::render::{Exercise, Options};
use crate::search::{Control, Stopped};
use crate::teach::{Dealer, Dealt, NoHandout, Plan};

/// An order whose fields go together, with its sources read.
#[derive(Clone, Debug)]
pub(super) struct Accepted {
    pub(super) voice: Voice,
    /// There is at least one.
    pub(super) tasks: Vec<Task>,
    pub(super) plan: Plan,
    pub(super) names_versions: bool,
    /// In place of each puzzle's own.
    pub(super) sheet_language: Option<Language>,
    pub(super) options: Options,
    pub(super) flags: Repeat,
}

/// A handout's puzzles, and what to say of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Made {
    /// What each source gave.
    pub tasks: Vec<Task>,
    /// The puzzles, by sheet, then by figure, and then by grade or level.
    pub puzzles: Vec<Dealt>,
    /// Clauses about how the sources were read, and about what a teacher might not expect.
    pub notes: Vec<String>,
    /// Why there are too few puzzles, if there are.
    pub shortfall: Option<Failure>,
    order: Accepted,
}

impl Accepted {
    fn bases(&self) -> Vec<Puzzle> {
        self.tasks.iter().map(|task| task.puzzle.clone()).collect()
    }

    pub(super) fn check(&self, control: &Control) -> Result<(), Failure> {
        self.plan.check(&self.bases(), control).map_err(|why| self.failure(why))
    }

    pub(super) fn check_file(&self, format: Format) -> Result<(), Failure> {
        let options = self.signed(format);
        for task in &self.tasks {
            format.check(&task.puzzle, &options).map_err(|error| self.voice.undrawn(error))?;
        }
        if format.holds_one_puzzle() && self.plan.size(self.tasks.len()) > 1 {
            return Err(self.voice.refusal(&phrase!("order-one-puzzle")));
        }
        Ok(())
    }

    pub(super) fn make(mut self, control: &Control) -> Result<Made, Failure> {
        let bases = self.bases();
        let handout = self.plan.deal(&bases, control).map_err(|why| self.failure(why))?;
        let mut notes: Vec<String> = self.tasks.iter().flat_map(|task| task.notes.clone()).collect();
        if self.plan.show_sum.is_some() && !bases.iter().any(Puzzle::has_shared_sum) {
            notes.push(self.voice.say(&phrase!("order-no-sum")));
        }
        notes.extend(self.voice.sentences(&handout.notes));
        let shortfall = handout.shortfall.map(|short| self.voice.unmet(Unmet::TooFew(short.stopped), short.why, &[]));
        if self.plan.size(bases.len()) == self.plan.count {
            // The small print of a lone batch that was cut short makes just these puzzles again.
            self.plan.count = handout.puzzles.len();
        }
        Ok(Made { tasks: self.tasks.clone(), puzzles: handout.puzzles, notes, shortfall, order: self })
    }

    fn failure(&self, why: NoHandout) -> Failure {
        match why {
            NoHandout::Mistake(error) => self.voice.invalid(error),
            NoHandout::Unsolved(error) => self.voice.unsolved(error),
            NoHandout::NoSuchLevel(reason) => self.voice.unmet(Unmet::NoSuchLevel, reason.into(), &[]),
            NoHandout::NoneFound(reason) => self.voice.unmet(Unmet::Undecided(Stopped::Effort), reason.into(), &[]),
        }
    }

    fn signed(&self, format: Format) -> Options {
        let first = &self.tasks[0];
        let mut arguments = vec!["generate".to_owned()];
        arguments.extend(self.tasks.iter().map(Task::name));
        arguments.extend(first.source.as_typed(&first.puzzle));
        arguments.extend(self.flags.with_count(self.plan.count));
        format.signed(&self.options, arguments, self.sheet_language.unwrap_or(first.puzzle.language))
    }
}

impl Made {
    /// The command that writes the same file, byte for byte.
    pub fn command(&self, format: Format) -> String {
        self.order.signed(format).small_print
    }

    /// What any command takes to work on one of the puzzles.
    pub fn arguments(&self, dealt: &Dealt) -> Vec<String> {
        let task = &self.tasks[dealt.base];
        let has_own_numbers = matches!(&self.order.plan.dealer, Dealer::Graded(graded) if graded.vary_numbers);
        let flags = task.source.recreating(&dealt.puzzle, has_own_numbers);
        [vec![task.name()], flags].concat()
    }

    /// The puzzles of each pupil's sheet, which numbers them from 1, and what it is called if there are several.
    pub fn sheets(&self) -> Vec<(Option<String>, &[Dealt])> {
        let sheets = self.puzzles.chunk_by(|a, b| self.exercise(a).sheet() == self.exercise(b).sheet());
        sheets.map(|sheet| (self.exercise(&sheet[0]).sheet_name(&Options::default()), sheet)).collect()
    }

    /// The handout as a file. A picture or a puzzle file has the first puzzle alone.
    pub fn file(&self, format: Format, control: &Control) -> Result<Vec<u8>, Failure> {
        let written = format.write(&self.exercises(), None, &self.order.signed(format), control);
        written.map_err(|error| self.order.voice.undrawn(error))
    }

    /// Each page of its worksheet, as SVG.
    #[cfg(feature = "pdf")]
    pub fn pages(&self, control: &Control) -> Result<Vec<String>, Failure> {
        let pages = crate::render::handout_pictures(&self.exercises(), &self.order.signed(Format::Pdf), control);
        pages.map_err(|error| self.order.voice.undrawn(error))
    }

    fn exercises(&self) -> Vec<Exercise> {
        self.puzzles.iter().map(|dealt| self.exercise(dealt)).collect()
    }

    fn exercise(&self, dealt: &Dealt) -> Exercise {
        let puzzle = dealt.puzzle.in_language(self.order.sheet_language.unwrap_or(dealt.puzzle.language));
        let is_mixed = matches!(&self.order.plan.dealer, Dealer::Planned(planned) if planned.mix);
        Exercise { puzzle, is_mixed, ..Exercise::dealt(dealt, self.order.names_versions) }
    }
}

/// What its sheets are headed with.
pub fn handout_title(made: &Made) -> String {
    let exercises = made.exercises();
    crate::render::words::title(exercises.iter().map(|exercise| &exercise.puzzle), &made.order.options)
}
