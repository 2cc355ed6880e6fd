//! A puzzle that is typed into a form, cell by cell. All that the app would otherwise have to decide is decided here.

use super::{Checked, Explained, Front, Solved, Source, Task};
use crate::failure::Failure;
use crate::language::phrase;
use crate::puzzle::{Answer, Mark, Number, Puzzle, one_mark};
use crate::render;
use crate::search::{Control, has_another};
use crate::teach::Verdict;

/// Up to this size an answer also says whether it is the only one, which on a larger figure could take long.
const MAX_CELLS_TOLD: usize = 25;

/// The numbers, where the source lists none.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Unlisted {
    /// The default ones, as on the command line.
    #[default]
    Assumed,
    /// The file's own, or else those from 1.
    Usual,
    /// What a link that names none has always meant: any, if the known numbers are not among the usual ones.
    Fitting,
}

/// The puzzle in a form.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// With the known numbers as its clues.
    pub(crate) task: Task,
    /// What [`Unlisted::Usual`] gives, as a label.
    pub(crate) usual: String,
}

/// What a request for a hint gets.
#[derive(Clone, Debug)]
pub(crate) enum Hinted {
    /// The entries are wrong, or complete.
    Marked(Checked),
    /// The next step from them.
    Step(Box<Explained>),
}

impl Form {
    /// `known` has the text of each cell's clue or letter.
    pub(crate) fn load(
        mut source: Source,
        known: &[String],
        unlisted: Unlisted,
        control: &Control,
    ) -> Result<Self, Failure> {
        let alone =
            Source { file: source.file.clone(), lang: source.lang, times: source.times, ..Source::new(&source.figure) };
        let bare = alone.load_as_base(Front::Controls)?.puzzle;
        let marks = marks(known, &bare)?;
        let known: Vec<Option<Number>> = marks.iter().map(Mark::value).collect();
        let count = bare.cells().len();
        let has_own_list = !bare.takes_any_number() && !bare.has_usual_numbers();
        if source.numbers.is_none() && !has_own_list {
            source.numbers = match unlisted {
                Unlisted::Usual => Some(format!("1..{count}")),
                Unlisted::Fitting if !are_among(&known, &bare) => Some("any".to_owned()),
                _ => None,
            };
        }
        let usual =
            if has_own_list { phrase!("told-own-numbers") } else { phrase!("numbers-run", first = "1", last = count) };
        Ok(Self { task: source.load_marked(&marks, Front::Controls, control)?, usual: bare.say(&usual) })
    }

    /// The solver's own entries, from the text of each cell.
    pub(crate) fn entered(&self, entries: &[String]) -> Result<Answer, Failure> {
        let puzzle = &self.task.puzzle;
        Answer::of_marks(puzzle, &marks(entries, puzzle)?).map_err(|error| error.in_voice(self.task.voice))
    }

    /// The next step from the entries, or what is wrong with them.
    pub(crate) fn hint(&self, answer: &Answer, control: &Control) -> Result<Hinted, Failure> {
        let task = &self.task;
        if answer.values() != task.puzzle.clues() || !answer.expressions.is_empty() || !answer.values().contains(&None)
        {
            let checked = task.check(answer, control)?;
            if checked.marking.verdict != Verdict::Completable {
                return Ok(Hinted::Marked(checked));
            }
        }
        let mut entered = task.clone().with_clues(answer.values())?;
        entered.puzzle = entered.puzzle.with_entries(answer);
        entered.hint(control).map(|step| Hinted::Step(step.into()))
    }

    /// A solution, with sentences on its sum and on whether there are others.
    pub(crate) fn solve(&self, control: &Control) -> Result<(Vec<String>, Vec<String>), Failure> {
        let puzzle = &self.task.puzzle;
        let Solved { solution, general, why_extreme, endless } = self.task.solve(None, control)?;
        let mut sentences = vec![render::solved_with_letters(puzzle, &solution, general.as_ref())];
        sentences.extend(why_extreme);
        if let Some(endless) = endless {
            sentences.push(endless);
        } else if general.is_none() && puzzle.cells().len() <= MAX_CELLS_TOLD {
            let has_others = has_another(&solution.settling(puzzle), &solution.units, control);
            let has_others = has_others.map_err(|stopped| self.task.failure(stopped, control))?;
            sentences.push(puzzle.say(&phrase!(if has_others { "told-others" } else { "told-only" })));
        }
        Ok((render::plain_answers(&solution, general.as_ref()), sentences))
    }

    /// It as a puzzle file.
    pub(crate) fn file(&self) -> String {
        let mut table = self.task.puzzle.to_table();
        if self.task.assumes_numbers {
            table.remove("numbers");
        }
        table.to_string()
    }

    /// The text for a file's `numbers`. Those that nobody gave stay unsaid, and so go on following the count of cells.
    pub(crate) fn numbers_text(task: &Task) -> Option<String> {
        (task.puzzle.takes_any_number() || !task.assumes_numbers).then(|| task.puzzle.numbers_in_full())
    }

    /// The text for a file's `sum`.
    pub(crate) fn sum_text(task: &Task) -> Option<String> {
        task.puzzle.sum_text()
    }
}

fn are_among(known: &[Option<Number>], puzzle: &Puzzle) -> bool {
    let mut left = puzzle.numbers();
    let mut take = |clue: &Number| left.iter().position(|number| number == clue).map(|at| left.swap_remove(at));
    puzzle.reuse() || known.iter().flatten().all(|clue| take(clue).is_some())
}

fn marks(texts: &[String], puzzle: &Puzzle) -> Result<Vec<Mark>, Failure> {
    let mut marks = Vec::new();
    for (cell, name) in puzzle.cells().iter().enumerate() {
        let in_cell =
            |error: Failure| error.in_input(Some(puzzle.say(&phrase!("told-cell", name)))).in_language(puzzle.language);
        let text = texts.get(cell).map_or("", String::as_str);
        marks.push(one_mark(text, puzzle.language).map_err(in_cell)?);
    }
    Ok(marks)
}
