//! From an order that has been accepted to its puzzles and its files.

use super::order::Repeat;
use super::{Format, Task, command, remarks};
use crate::failure::{Failure, failure};
use crate::language::{Language, Voice, phrase};
use crate::puzzle::Puzzle;
use crate::render::{BookletPart, Exercise, Options};
use crate::search::Control;
use crate::teach::{Dealer, Dealt, Difficulty, Outcome, Plan, explain};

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
pub struct Made {
    /// What each source gave.
    pub(crate) tasks: Vec<Task>,
    /// The puzzles, by sheet, then by figure, and then by grade or level.
    pub(crate) puzzles: Vec<Dealt>,
    /// Clauses about how the sources were read, and about what a teacher might not expect.
    pub(crate) notes: Vec<String>,
    /// Why there are too few puzzles, if there are.
    pub(crate) shortfall: Option<Failure>,
    order: Accepted,
    /// Where the puzzles are a teacher's own, whether each has further solutions.
    as_given: Option<Vec<bool>>,
}

impl Accepted {
    fn bases(&self) -> Vec<Puzzle> {
        self.tasks.iter().map(|task| task.puzzle.clone()).collect()
    }

    pub(super) fn check(&self, control: &Control) -> Result<(), Failure> {
        self.plan.check(&self.bases(), control).map_err(|why| why.in_voice(self.voice))
    }

    pub(super) fn check_file(&self, format: Format) -> Result<(), Failure> {
        let options = self.signed(format);
        for task in &self.tasks {
            format.check(&task.puzzle, &options).map_err(|error| error.in_voice(self.voice))?;
        }
        if format.holds_one_puzzle() && self.plan.size(self.tasks.len()) > 1 {
            return Err(failure!(Refused, "order-one-puzzle").in_voice(self.voice));
        }
        Ok(())
    }

    pub(super) fn make(mut self, control: &Control) -> Result<Made, Failure> {
        let bases = self.bases();
        let handout = self.plan.deal(&bases, control).map_err(|why| why.in_voice(self.voice))?;
        let mut notes: Vec<String> = self.tasks.iter().flat_map(|task| task.notes.clone()).collect();
        if self.plan.show_sum.is_some() && !bases.iter().any(Puzzle::has_shared_sum) {
            notes.push(self.voice.say(&phrase!("order-no-sum")));
        }
        notes.extend(self.voice.sentences(&handout.notes));
        notes.extend(remarks::on_twins(&handout.puzzles).map(|twins| self.voice.say(&twins)));
        if handout.shortfall.is_some() && self.plan.versions > 1 {
            notes.extend(self.voice.sentences(&self.on_short_versions(&bases, &handout.puzzles, control)));
        }
        let shortfall = handout.shortfall.map(|short| short.in_voice(self.voice));
        if self.plan.size(bases.len()) == self.plan.count {
            // The small print of a lone batch that was cut short makes just these puzzles again.
            self.plan.count = handout.puzzles.len();
        }
        Ok(Made { tasks: self.tasks.clone(), puzzles: handout.puzzles, notes, shortfall, order: self, as_given: None })
    }

    /// Each task is a puzzle as it stands. `blame` gets any failure with the index of its task.
    pub(super) fn make_as_given(
        mut self,
        blame: impl Fn(usize, Failure) -> Failure,
        control: &Control,
    ) -> Result<Made, Failure> {
        for (base, task) in self.tasks.iter_mut().enumerate() {
            *task = task.source.load_within(self.voice.front, control).map_err(|failure| blame(base, failure))?;
        }
        let mut puzzles = Vec::new();
        let mut have_others = Vec::new();
        let mut notes: Vec<String> = self.tasks.iter().flat_map(|task| task.notes.clone()).collect();
        notes.dedup();
        for (base, task) in self.tasks.iter().enumerate() {
            let solution = task.solve(None, control).map_err(|failure| blame(base, failure))?.solution;
            let told = explain(&task.puzzle, control).map_err(|stopped| blame(base, task.failure(stopped, control)))?;
            let grade = told.difficulty.unwrap_or(Difficulty::Beyond);
            puzzles.push(Dealt { puzzle: task.puzzle.clone(), solution, base, grade, level: None, version: 1 });
            let has_others = told.outcome == Outcome::Several && told.general.is_none();
            have_others.push(has_others);
            if has_others {
                notes.push(self.voice.say(&phrase!("booklet-open", number = base + 1)));
            }
        }
        Ok(Made {
            tasks: self.tasks.clone(),
            puzzles,
            notes,
            shortfall: None,
            order: self,
            as_given: Some(have_others),
        })
    }

    fn arguments(&self, flags: Vec<String>) -> Vec<String> {
        let first = &self.tasks[0];
        let mut arguments = vec!["generate".to_owned()];
        arguments.extend(self.tasks.iter().map(Task::name));
        arguments.extend(first.source.as_typed(&first.puzzle));
        arguments.extend(flags);
        arguments
    }

    /// The command for the same figures as a planned sheet.
    pub(super) fn by_levels(&self, levels: &[u8]) -> String {
        command::in_full(&self.arguments(self.flags.by_levels(levels)))
    }

    fn signed(&self, format: Format) -> Options {
        let language = self.sheet_language.unwrap_or(self.tasks[0].puzzle.language);
        format.signed(&self.options, self.arguments(self.flags.with_count(self.plan.count)), language)
    }
}

impl Made {
    /// No command makes a teacher's own puzzles.
    fn signed(&self, format: Format) -> Options {
        if self.as_given.is_some() { self.order.options.clone() } else { self.order.signed(format) }
    }

    /// The command that writes the same file, byte for byte.
    pub fn command(&self, format: Format) -> String {
        self.signed(format).small_print
    }

    /// What any command takes to work on one of the puzzles.
    pub(crate) fn arguments(&self, dealt: &Dealt) -> Vec<String> {
        let task = &self.tasks[dealt.base];
        let has_own_numbers = matches!(&self.order.plan.dealer, Dealer::Graded(graded) if graded.vary_numbers);
        let flags = task.source.recreating(&dealt.puzzle, has_own_numbers);
        [vec![task.name()], flags].concat()
    }

    /// The puzzles of each pupil's sheet, which numbers them from 1, and what it is called if there are several.
    pub(crate) fn sheets(&self) -> Vec<(Option<String>, &[Dealt])> {
        let options = Options { discreet: self.order.options.discreet, ..Options::default() };
        let sheets = self.puzzles.chunk_by(|a, b| self.exercise(a).sheet() == self.exercise(b).sheet());
        sheets.map(|sheet| (self.exercise(&sheet[0]).sheet_name(&options), sheet)).collect()
    }

    /// The handout as a file. A picture or a puzzle file has the first puzzle alone.
    pub fn file(&self, format: Format, control: &Control) -> Result<Vec<u8>, Failure> {
        let written = format.write(&self.exercises(), None, &self.signed(format), control);
        written.map_err(|error| error.in_voice(self.order.voice))
    }

    /// Each page of its worksheet, as SVG.
    #[cfg(feature = "pdf")]
    pub(crate) fn pages(&self, control: &Control) -> Result<Vec<String>, Failure> {
        let pages = crate::render::handout_pictures(&self.exercises(), &self.signed(Format::Pdf), control);
        pages.map_err(|error| error.in_voice(self.order.voice))
    }

    pub(super) fn part(&self) -> Result<BookletPart, Failure> {
        BookletPart::new(&self.exercises(), &self.order.options)
    }

    fn exercises(&self) -> Vec<Exercise> {
        self.puzzles.iter().map(|dealt| self.exercise(dealt)).collect()
    }

    fn exercise(&self, dealt: &Dealt) -> Exercise {
        let puzzle = dealt.puzzle.in_language(self.order.sheet_language.unwrap_or(dealt.puzzle.language));
        let mut exercise =
            Exercise { puzzle, is_of_lowest_level: true, ..Exercise::dealt(dealt, self.order.names_versions) };
        if let Some(have_others) = &self.as_given {
            exercise.grade = None;
            exercise.has_others = have_others[dealt.base];
        } else if let Dealer::Planned(planned) = &self.order.plan.dealer {
            exercise.is_mixed = planned.mix;
            exercise.is_of_lowest_level = dealt.level == planned.levels().first().copied();
        }
        exercise
    }
}

/// What each of its sheets is called in front of pupils.
pub(crate) fn pupils_names(made: &Made) -> Vec<Option<String>> {
    made.sheets().into_iter().map(|(_, sheet)| made.exercise(&sheet[0]).pupils_name(&made.order.options)).collect()
}

/// One of its puzzles as SVG, with the unit and the print of its sheets.
pub(crate) fn handout_picture(made: &Made, dealt: &Dealt, is_solved: bool) -> Result<String, Failure> {
    let sheets = &made.order.options;
    let options = Options { unit: sheets.unit.clone(), large: sheets.large, ..Options::default() };
    let picture = crate::render::svg(&made.exercise(dealt).puzzle, is_solved.then_some(&dealt.solution), &options);
    picture.map_err(|error| error.in_voice(made.order.voice))
}

/// What its sheets are headed with.
pub(crate) fn handout_title(made: &Made) -> String {
    let exercises = made.exercises();
    crate::render::words::title(exercises.iter().map(|exercise| &exercise.puzzle), &made.order.options)
}
