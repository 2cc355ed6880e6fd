//! Somebody's own puzzle: a hint, the steps, the answer, a check or the counts, each as parts to show on the figure.

use number_wheel::jobs::{Checked, Explained, Failure, Front, Source, Task};
use number_wheel::language::phrase;
use number_wheel::puzzle::{Answer, InputError, Language, Number, Puzzle};
use number_wheel::render::solved;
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
    /// What to find out, such as `A + B`.
    #[serde(default)]
    question: String,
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
    Ask,
}

impl Question {
    pub fn answer(&self, language: Language, control: &Control) -> Result<Value, Failure> {
        let mut source = crate::spoken(self.source.clone(), language);
        let bare = bare(&source).load(Front::Controls)?;
        let (bare, known) = (bare.puzzle(), values(&self.known, bare.puzzle())?);
        let (count, is_own_list) = (bare.cells().len(), !bare.takes_any_number() && !bare.has_usual_numbers());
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
        Ok(json!({ "board": task.board()?, "parts": parts, "notes": task.notes(), "usual": usual.text(language),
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
            Want::Ask => asked(task, &self.question, control)?,
        })
    }

    fn entered(&self, task: &Task) -> Result<Answer, Failure> {
        let answer = Answer::new(task.puzzle(), values(&self.entries, task.puzzle())?);
        Ok(answer.map_err(|error| error.in_language(task.puzzle().language()))?)
    }
}

/// The figure or the file alone.
fn bare(source: &Source) -> Source {
    let mut bare = crate::spoken(Source::new(&source.figure), source.lang);
    bare.file = source.file.clone();
    bare
}

fn are_among(known: &[Option<Number>], puzzle: &Puzzle) -> bool {
    let mut left = puzzle.numbers();
    let mut take = |clue: &Number| left.iter().position(|number| number == clue).map(|at| left.swap_remove(at));
    puzzle.reuse() || known.iter().flatten().all(|clue| take(clue).is_some())
}

fn values(texts: &[String], puzzle: &Puzzle) -> Result<Vec<Option<Number>>, Failure> {
    let language = puzzle.language();
    let value = |(cell, name): (usize, &String)| {
        let text = texts.get(cell).filter(|text| !text.is_empty());
        let value: Result<Option<Number>, InputError> = text.map(|text| text.parse()).transpose();
        value.map_err(|error| Failure::mistake(phrase!("told-cell", name).text(language), error.in_language(language)))
    };
    puzzle.cells().iter().enumerate().map(value).collect()
}

/// It goes on from the entries, or says what is wrong with them. Its last part has what it found.
fn hint(task: &Task, answer: &Answer, control: &Control) -> Result<Vec<Value>, Failure> {
    if answer.values() != task.puzzle().clues() || !answer.values().contains(&None) {
        let checked = task.check(answer, control)?;
        if checked.marking.verdict != Verdict::Completable {
            return Ok(marks(&checked));
        }
    }
    let Explained { advice, explanation, .. } = task.clone().with_clues(answer.values())?.hint(control)?;
    let mut parts: Vec<Value> = advice.iter().map(|text| json!({ "text": text })).collect();
    for step in &explanation.steps {
        parts.extend(step.parts.iter().map(|part| json!(part)));
        if let Some(last) = parts.last_mut() {
            last["fills"] = json!(step.place);
            last["sum"] = json!(step.sums.as_ref().filter(|sums| sums.len() == 1).map(|sums| sums[0]));
        }
    }
    Ok(parts)
}

fn asked(task: &Task, question: &str, control: &Control) -> Result<Vec<Value>, Failure> {
    let asked = task.ask(question, control)?;
    let examples = asked.examples.iter();
    let shown: Vec<Value> = examples
        .map(|(caption, solution)| json!({ "text": format!("{}\n{caption}", asked.text), "placed": solution.values() }))
        .collect();
    Ok(if shown.is_empty() { vec![json!({ "text": asked.text })] } else { shown })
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
            shown["text"] = phrase!("step-numbered", number, count = explanation.steps.len(), text = &part.text)
                .text(puzzle.language())
                .into();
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
        sentences.push(phrase!(if is_only { "told-only" } else { "told-others" }).text(task.puzzle().language()));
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
    let (counted, language) = (task.count(control)?, task.puzzle().language());
    let mut lines: Vec<String> = counted.advice;
    lines.extend(counted.rows.iter().map(|(count, what)| format!("{count} {what}")));
    if (2..=MAX_SUMS).contains(&counted.counts.by_sum.len()) {
        let by_sum = counted.counts.by_sum.iter();
        let sums: Vec<String> = by_sum
            .map(|(&sum, count)| phrase!("told-sum", count = language.grouped(count), sum).text(language))
            .collect();
        lines.push(phrase!("told-sums", sums = sums.join("; ")).text(language));
    }
    Ok(json!({ "text": lines.join("\n") }))
}
