//! A handout, from its order to its files.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::failure::Unmet;
use super::planned::Deal;
use super::{Failure, Format, Front, Source, Task, command};
use crate::language::{Voice, phrase};
use crate::puzzle::{Language, Number, Puzzle};
use crate::render::{Exercise, Options};
use crate::search::Control;
use crate::teach::{Dealt, Difficulty, Request, handout};

/// What to put in a handout. Each field has the name and the meaning of a flag of `generate`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Order {
    /// The figures. The command gives them all the first one's numbers, sum and clues.
    #[serde(skip_serializing)]
    pub sources: Vec<Source>,
    /// The numbers that hidden solutions come from. The puzzles then take any numbers, unless they list their own.
    pub from: Option<String>,
    /// The grades. A planned sheet has none, whatever this holds.
    pub difficulty: Vec<Difficulty>,
    /// The levels, from 1 to 3. This or any of the next three makes it a planned sheet.
    pub level: Vec<u8>,
    /// The most that any number, total or sum may be.
    pub within: Option<u32>,
    /// The names of the cells to give, with commas between.
    pub give: Option<String>,
    /// What fractions are printed over.
    pub denominator: Option<u32>,
    /// Puts all the levels on one sheet.
    pub mix: bool,
    /// How many puzzles of each figure at each grade.
    pub count: usize,
    /// The seed.
    pub seed: u64,
    /// How many versions of the whole.
    pub versions: Option<usize>,
    /// Whether each puzzle shows its sum.
    #[serde(serialize_with = "command::yes_or_no")]
    pub show_sum: Option<bool>,
    /// Gives each puzzle its own evenly spaced numbers.
    pub vary_numbers: bool,
    /// The language of its file, where that is not the first source's, which everything else is said in.
    #[serde(skip_serializing)]
    pub sheet_lang: Option<Language>,
    /// How its file looks.
    #[serde(skip_serializing)]
    pub options: Options,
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
    order: Order,
}

impl Order {
    /// One easy puzzle of each figure.
    pub fn new(sources: Vec<Source>, seed: u64) -> Self {
        Self { sources, seed, difficulty: vec![Difficulty::Easy], count: 1, ..Self::default() }
    }

    /// Makes the puzzles. If they are for a file, what cannot be written is refused before the work starts.
    pub fn make(&self, front: Front, format: Option<Format>, control: &Control) -> Result<Made, Failure> {
        let tasks = self.tasks(front)?;
        let bases: Vec<Puzzle> = tasks.iter().map(|task| task.puzzle.clone()).collect();
        if let Some(format) = format {
            let options = self.signed(&tasks, format);
            bases
                .iter()
                .try_for_each(|base| format.check(base, &options))
                .map_err(|error| self.voice(front).undrawn(error))?;
            if format.holds_one_puzzle() && (self.count > 1 || !self.has_one_part()) {
                return Err(self.voice(front).refusal(&phrase!("order-one-puzzle")));
            }
        }
        let (puzzles, own_notes, shortfall) = if self.is_planned() {
            self.deal_planned(&bases, front, control)
        } else {
            self.deal_graded(&bases, front, control)
        }?;
        let mut notes: Vec<String> = tasks.iter().flat_map(|task| task.notes.clone()).collect();
        if self.show_sum.is_some() && !bases.iter().any(Puzzle::has_shared_sum) {
            notes.push(self.voice(front).say(&phrase!("order-no-sum")));
        }
        notes.extend(own_notes);
        let mut order = self.clone();
        if self.has_one_part() {
            // The small print of a batch that was cut short makes just these puzzles again.
            order.count = puzzles.len();
        }
        Ok(Made { notes, tasks, puzzles, shortfall, order })
    }

    /// Fails if it is known that [`make`](Self::make) would give nothing, as where a range is too small. It is quick.
    pub fn check(&self, front: Front, control: &Control) -> Result<(), Failure> {
        let bases: Vec<Puzzle> = self.tasks(front)?.into_iter().map(|task| task.puzzle).collect();
        if self.is_planned() { self.check_plan(&bases, front, control) } else { Ok(()) }
    }

    fn tasks(&self, front: Front) -> Result<Vec<Task>, Failure> {
        self.check_clashes(front)?;
        if self.sources.is_empty() || (self.difficulty.is_empty() && !self.is_planned()) {
            let id = if self.sources.is_empty() { "order-no-figure" } else { "order-no-grade" };
            return Err(self.voice(front).refusal(&phrase!(id)));
        }
        let mut tasks = Vec::new();
        for mut source in self.sources.iter().cloned() {
            if self.from.is_some() || self.within.is_some() || self.denominator.is_some() {
                source.numbers.get_or_insert_with(|| "any".to_owned());
            }
            tasks.push(source.load(front)?);
        }
        Ok(tasks)
    }

    pub(super) fn voice(&self, front: Front) -> Voice {
        Voice { front, language: self.sources.first().map(|source| source.lang).unwrap_or_default() }
    }

    pub(super) fn listed_from(&self, front: Front) -> Result<Option<Vec<Number>>, Failure> {
        self.from.as_deref().map(Number::list).transpose().map_err(|error| self.voice(front).mistake_in("from", error))
    }

    fn has_one_part(&self) -> bool {
        let kinds = if self.is_planned() { self.levels().len() } else { self.difficulty.len() };
        self.sources.len() == 1 && kinds <= 1 && self.versions.unwrap_or(1) == 1
    }

    fn deal_graded(&self, bases: &[Puzzle], front: Front, control: &Control) -> Result<Deal, Failure> {
        let request = Request {
            from: self.listed_from(front)?,
            count: self.count,
            show_sum: self.show_sum,
            vary_numbers: self.vary_numbers,
            ..Request::new(self.seed)
        };
        let dealt = handout(bases, &self.difficulty, self.versions.unwrap_or(1), &request, control)
            .map_err(|error| self.voice(front).invalid(error))?;
        let first = self.voice(front);
        let mut notes = Vec::new();
        if dealt.needs_long_lists {
            notes.push(first.say(&phrase!("order-long-lists")));
        }
        if let count @ 1.. = repeats_across_grades(&dealt.puzzles) {
            notes.push(first.say(&phrase!("order-repeats", count)));
        }
        let shortfall =
            dealt.shortfall.map(|lack| self.voice(front).unmet(Unmet::TooFew(lack.stopped), lack.words(), &[]));
        Ok((dealt.puzzles, notes, shortfall))
    }

    fn signed(&self, tasks: &[Task], format: Format) -> Options {
        let mut arguments = vec!["generate".to_owned()];
        arguments.extend(tasks.iter().map(Task::name));
        arguments.extend(tasks[0].source.as_typed(&tasks[0].puzzle));
        let heeded = |flag: &Vec<String>| !(self.is_planned() && flag[0] == "--difficulty");
        arguments.extend(command::flags(self).into_iter().filter(heeded).flatten());
        format.signed(&self.options, arguments, self.sheet_lang.unwrap_or(tasks[0].puzzle.language))
    }
}

/// How many puzzles have the solution of one that is of another grade and on the same pupil's sheet.
fn repeats_across_grades(puzzles: &[Dealt]) -> usize {
    let (mut earlier, mut repeats) = (HashSet::new(), 0);
    let key = |dealt: &Dealt| (dealt.version, dealt.base, dealt.solution.values());
    for part in puzzles.chunk_by(|a, b| (a.version, a.base, a.grade) == (b.version, b.base, b.grade)) {
        repeats += part.iter().filter(|dealt| earlier.contains(&key(dealt))).count();
        earlier.extend(part.iter().map(key));
    }
    repeats
}

impl Made {
    /// The command that writes the same file, byte for byte.
    pub fn command(&self, format: Format) -> String {
        self.order.signed(&self.tasks, format).small_print
    }

    /// What any command takes to work on one of the puzzles.
    pub fn arguments(&self, dealt: &Dealt) -> Vec<String> {
        let task = &self.tasks[dealt.base];
        let flags = task.source.recreating(&dealt.puzzle, self.order.vary_numbers);
        [vec![task.name()], flags].concat()
    }

    /// The puzzles of each pupil's sheet, which numbers them from 1, and what it is called if there are several.
    pub fn sheets(&self) -> Vec<(Option<String>, &[Dealt])> {
        let sheets = self.puzzles.chunk_by(|a, b| self.exercise(a).sheet() == self.exercise(b).sheet());
        sheets.map(|sheet| (self.exercise(&sheet[0]).sheet_name(&Options::default()), sheet)).collect()
    }

    /// The handout as a file. A picture or a puzzle file has the first puzzle alone.
    pub fn file(&self, format: Format, control: &Control) -> Result<Vec<u8>, Failure> {
        let written = format.write(&self.exercises(), None, &self.order.signed(&self.tasks, format), control);
        written.map_err(|error| self.tasks[0].voice.undrawn(error))
    }

    /// Each page of its worksheet, as SVG.
    #[cfg(feature = "pdf")]
    pub fn pages(&self, control: &Control) -> Result<Vec<String>, Failure> {
        let pages =
            crate::render::handout_pictures(&self.exercises(), &self.order.signed(&self.tasks, Format::Pdf), control);
        pages.map_err(|error| self.tasks[0].voice.undrawn(error))
    }

    fn exercises(&self) -> Vec<Exercise> {
        self.puzzles.iter().map(|dealt| self.exercise(dealt)).collect()
    }

    fn exercise(&self, dealt: &Dealt) -> Exercise {
        let puzzle = dealt.puzzle.in_language(self.order.sheet_lang.unwrap_or(dealt.puzzle.language));
        Exercise { puzzle, is_mixed: self.order.mix, ..Exercise::dealt(dealt, self.order.versions.is_some()) }
    }
}
