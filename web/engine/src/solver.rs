//! Somebody's own puzzle: a hint, the steps, the answer, a check or the counts, each as parts to show on the figure.

use number_wheel::jobs::{Checked, Explained, Failure, Front, Source, Task};
use number_wheel::language::phrase;
use number_wheel::puzzle::{Answer, Number, Puzzle, Spec, grouped};
use number_wheel::render::{board, solved};
use number_wheel::search::Control;
use number_wheel::teach::Verdict;
use serde::Deserialize;
use serde_json::{Value, json};

/// Up to this size an answer also says whether it is the only one, which on a larger figure could take long.
const MAX_CELLS_TOLD: usize = 25;
/// Counts by sum are listed for at most this many sums.
const MAX_SUMS: usize = 12;

#[derive(Deserialize)]
pub struct Question {
    source: Source,
    /// What is typed in each cell: the puzzle's own numbers, and the solver's.
    known: Vec<String>,
    entries: Vec<String>,
    want: Want,
    /// The numbers, where the source has none.
    #[serde(default)]
    unlisted: Unlisted,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Unlisted {
    /// The default ones, as on the command line.
    #[default]
    Assumed,
    /// The file's own, or else those from 1.
    Usual,
    /// What a link that names none has always meant: any, if the known numbers are not among the usual ones.
    Fitting,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Want {
    Board,
    Hint,
    Steps,
    Answer,
    Check,
    Count,
}

impl Question {
    pub fn answer(&self, control: &Control) -> Result<Value, Failure> {
        let bare = bare(&self.source).load(Front::Controls)?;
        let (bare, known) = (bare.puzzle(), values(&self.known, bare.puzzle())?);
        let (count, is_own_list) = (bare.cells().len(), !bare.takes_any_number() && !bare.has_usual_numbers());
        let mut source = self.source.clone();
        if source.numbers.is_none() && !is_own_list {
            source.numbers = match self.unlisted {
                Unlisted::Usual => Some(format!("1..{count}")),
                Unlisted::Fitting if !are_among(&known, bare) => Some("any".to_owned()),
                _ => None,
            };
        }
        let task = source.load_with(&known, Front::Controls)?;
        let parts = match self.parts(&task, control) {
            Err(Failure::Unmet { stopped: None, text, .. }) => vec![json!({ "text": text })],
            parts => parts?,
        };
        let usual =
            if is_own_list { phrase!("told-own-numbers") } else { phrase!("numbers-run", first = "1", last = count) };
        Ok(json!({ "board": board(task.puzzle())?, "parts": parts, "notes": task.notes(), "usual": usual.to_string(),
            "takesAny": task.puzzle().takes_any_number(), "isAssumed": task.assumes_numbers() }))
    }

    fn parts(&self, task: &Task, control: &Control) -> Result<Vec<Value>, Failure> {
        Ok(match self.want {
            Want::Board => Vec::new(),
            Want::Hint => hint(task, &self.entered(task)?, control)?,
            Want::Steps => steps(task.puzzle(), &task.explain(control)?),
            Want::Answer => vec![solution(task, control)?],
            Want::Check => marks(&task.check(&self.entered(task)?, control)?),
            Want::Count => vec![counts(task, control)?],
        })
    }

    fn entered(&self, task: &Task) -> Result<Answer, Failure> {
        Ok(Answer::new(task.puzzle(), values(&self.entries, task.puzzle())?)?)
    }
}

/// The figure or the file alone.
fn bare(source: &Source) -> Source {
    let mut bare = Source::new(&source.figure);
    bare.file = source.file.clone();
    bare
}

fn are_among(known: &[Option<Number>], puzzle: &Puzzle) -> bool {
    let mut left = puzzle.numbers();
    let mut take = |clue: &Number| left.iter().position(|number| number == clue).map(|at| left.swap_remove(at));
    puzzle.reuse() || known.iter().flatten().all(|clue| take(clue).is_some())
}

fn values(texts: &[String], puzzle: &Puzzle) -> Result<Vec<Option<Number>>, Failure> {
    let value = |(cell, name): (usize, &String)| match texts.get(cell).filter(|text| !text.is_empty()) {
        Some(text) => {
            text.parse().map(Some).map_err(|error| Failure::mistake(phrase!("told-cell", name).to_string(), error))
        }
        None => Ok(None),
    };
    puzzle.cells().iter().enumerate().map(value).collect()
}

/// It goes on from the entries, or says what is wrong with them.
fn hint(task: &Task, answer: &Answer, control: &Control) -> Result<Vec<Value>, Failure> {
    if answer.values() != task.puzzle().clues() || !answer.values().contains(&None) {
        let checked = task.check(answer, control)?;
        if checked.marking.verdict != Verdict::Completable {
            return Ok(marks(&checked));
        }
    }
    let Explained { advice, explanation, .. } = task.clone().with_clues(answer.values())?.hint(control)?;
    let parts = explanation.steps.iter().flat_map(|step| &step.parts).map(|part| json!(part));
    Ok(advice.iter().map(|text| json!({ "text": text })).chain(parts).collect())
}

/// Each part has the cells that are filled by the time it is read.
fn steps(puzzle: &Puzzle, Explained { advice, explanation, .. }: &Explained) -> Vec<Value> {
    let opening: Vec<String> = advice.iter().cloned().chain([explanation.summary()]).collect();
    let (mut placed, mut parts) = (puzzle.clues(), vec![json!({ "text": opening.join("\n"), "placed": [] })]);
    for (step, number) in explanation.steps.iter().zip(1_usize..) {
        for (nth, part) in step.parts.iter().enumerate() {
            if nth + 1 == step.parts.len() {
                step.place.iter().for_each(|&(cell, value)| placed[cell] = Some(value));
            }
            let mut shown = json!(part);
            shown["text"] =
                phrase!("step-numbered", number, count = explanation.steps.len(), text = &part.text).to_string().into();
            shown["placed"] = json!(placed);
            parts.push(shown);
        }
    }
    if let Some(solution) = &explanation.solution {
        parts.push(json!({ "text": solved(puzzle, solution.shared_sum()), "placed": solution.values() }));
    }
    parts
}

fn solution(task: &Task, control: &Control) -> Result<Value, Failure> {
    let found = task.solve(None, control)?;
    let mut sentences = vec![solved(task.puzzle(), found.solution.shared_sum())];
    sentences.extend(found.why_extreme);
    if let Some(endless) = found.endless {
        sentences.push(endless);
    } else if task.puzzle().cells().len() <= MAX_CELLS_TOLD {
        let is_only = task.hint(control)?.explanation.difficulty.is_some();
        sentences.push(phrase!(if is_only { "told-only" } else { "told-others" }).to_string());
    }
    Ok(json!({ "text": sentences.join(" "), "placed": found.solution.values() }))
}

fn marks(Checked { marking, headline, detail, .. }: &Checked) -> Vec<Value> {
    match marking.verdict {
        Verdict::Solved | Verdict::Completable => vec![json!({ "text": format!("✓ {headline} {detail}") })],
        Verdict::Undecided => vec![json!({ "text": format!("{headline} {detail}") })],
        Verdict::Wrong => {
            let faults = marking.faults.iter();
            faults.map(|fault| json!({ "text": format!("✗ {}", fault.text), "faulty": fault.cells })).collect()
        }
    }
}

fn counts(task: &Task, control: &Control) -> Result<Value, Failure> {
    let counted = task.count(control)?;
    let mut lines: Vec<String> = counted.advice;
    lines.extend(counted.rows.iter().map(|(count, what)| format!("{count} {what}")));
    if (2..=MAX_SUMS).contains(&counted.counts.by_sum.len()) {
        let by_sum = counted.counts.by_sum.iter();
        let sums: Vec<String> =
            by_sum.map(|(&sum, count)| phrase!("told-sum", count = grouped(count), sum).to_string()).collect();
        lines.push(phrase!("told-sums", sums = sums.join("; ")).to_string());
    }
    Ok(json!({ "text": lines.join("\n") }))
}

/// The known numbers in a pasted grid. A square grid that does not fit the figure brings its own.
pub fn pasted(source: &Source, text: &str) -> Result<Value, Failure> {
    let mut on_figure = bare(source);
    (on_figure.numbers, on_figure.clues) = (Some("any".to_owned()), Some(text.to_owned()));
    let as_square = Spec::read(text).and_then(|spec| Ok((spec.notes(), spec.build()?)));
    let (figure, puzzle, notes) = match (on_figure.load(Front::Controls), as_square) {
        // Only a square grid's reader knows that zeros may stand for empty cells.
        (Ok(own), Ok((notes, square))) if own.puzzle().cells().len() == square.cells().len() => (None, square, notes),
        (Ok(own), _) => return Ok(json!({ "known": own.puzzle().clues(), "notes": own.notes() })),
        (_, Ok((notes, square))) if square.builtin_name().is_some() => (square.builtin_name(), square, notes),
        (Err(failure), _) => return Err(failure),
    };
    Ok(json!({ "figure": figure, "known": puzzle.clues(), "takesAny": puzzle.takes_any_number(), "notes": notes }))
}
