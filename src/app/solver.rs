//! Somebody's own puzzle: a hint, the steps, the answer, a check or the counts, each as parts to show on the figure.

use crate::failure::Failure;
use crate::jobs::{Checked, Explained, Source, Task};
use crate::jobs::{Form, Hinted, Unlisted};
use crate::language::phrase;
use crate::puzzle::{Language, Puzzle};
use crate::render::{plain_answers, solved_with_letters};
use crate::search::Control;
use crate::teach::Rungs;
use crate::teach::Verdict;
use serde::Deserialize;
use serde_json::{Value, json};

/// Counts by sum are listed for at most this many sums.
const MAX_SUMS: usize = 12;
const BOARD_EFFORT: u64 = 2_000_000;

#[derive(Deserialize)]
pub(crate) struct Solving {
    source: Source,
    /// What is typed in each cell: the puzzle's own numbers, and the solver's.
    known: Vec<String>,
    entries: Vec<String>,
    want: Button,
    /// What to find out, such as `A + B`.
    #[serde(default)]
    question: String,
    /// The numbers, where the source has none.
    #[serde(default)]
    unlisted: Unlisted,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Button {
    Board,
    Hint,
    Steps,
    Answer,
    Check,
    Count,
    Ask,
    /// The puzzle as a file.
    File,
}

impl Solving {
    pub(crate) fn answer(&self, language: Language, control: &Control) -> Result<Value, Failure> {
        let form = Form::load(
            crate::app::spoken(self.source.clone(), language),
            &self.known,
            self.unlisted,
            &self.patience(control),
        )?;
        let parts = match self.parts(&form, control) {
            Err(proved) if proved.is_verdict() && proved.stopped().is_none() => {
                vec![json!({ "text": proved.to_string() })]
            }
            parts => parts?,
        };
        let Form { task, usual } = form;
        Ok(json!({ "board": task.board()?, "parts": parts, "notes": task.notes(), "usual": usual,
            "takesAny": task.puzzle().takes_any_number(), "isAssumed": task.assumes_numbers() }))
    }

    /// The figure is drawn at each key, so choosing its reading must not take long.
    fn patience(&self, control: &Control) -> Control {
        if matches!(self.want, Button::Board | Button::File) {
            control.with_effort(BOARD_EFFORT)
        } else {
            control.clone()
        }
    }

    fn parts(&self, form: &Form, control: &Control) -> Result<Vec<Value>, Failure> {
        let task = &form.task;
        Ok(match self.want {
            Button::Board => Vec::new(),
            Button::Hint => match form.hint(&form.entered(&self.entries)?, control)? {
                Hinted::Marked(checked) => marks(&checked),
                Hinted::Step(explained) => hint(&explained),
            },
            Button::Steps => steps(task.puzzle(), &task.explain(control)?),
            Button::Answer => {
                let (values, sentences) = form.solve(control)?;
                vec![json!({ "text": sentences.join(" "), "placed": values })]
            }
            Button::Check => marks(&task.check(&form.entered(&self.entries)?, control)?),
            Button::Count => vec![counts(task, control)?],
            Button::File => vec![json!({ "text": form.file() })],
            Button::Ask => asked(task, &self.question, control)?,
        })
    }
}

/// Each part says which rung it is on. The last has what the hint found.
fn hint(Explained { advice, explanation, .. }: &Explained) -> Vec<Value> {
    let Rungs { nudge, method, number } = &explanation.rungs;
    let mut parts: Vec<Value> = advice.iter().map(|text| json!({ "text": text, "rung": 0 })).collect();
    for (rung, told) in [std::slice::from_ref(nudge), method, number].into_iter().enumerate() {
        for part in told {
            let mut shown = json!(part);
            shown["rung"] = if explanation.solution.is_some() { rung } else { 0 }.into();
            parts.push(shown);
        }
    }
    if let (Some(step), Some(last)) = (explanation.steps.first(), parts.last_mut()) {
        let numbers = step.place.iter().map(|(cell, value)| (*cell, value.to_string()));
        let in_letters = step.write.iter().filter(|_| step.rule != "unknown").cloned();
        last["fills"] =
            json!(numbers.chain(in_letters.filter(|(_, text)| !text.contains(char::is_uppercase))).collect::<Vec<_>>());
        last["sum"] = json!(step.sums.as_ref().filter(|sums| sums.len() == 1).map(|sums| sums[0]));
    }
    parts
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
    let mut placed: Vec<Option<String>> = puzzle.clues().into_iter().map(|clue| Some(clue?.to_string())).collect();
    let mut parts = vec![json!({ "text": opening.join("\n"), "placed": [] })];
    for (step, number) in explanation.steps.iter().zip(1_usize..) {
        for (nth, part) in step.parts.iter().enumerate() {
            if nth + 1 == step.parts.len() {
                step.place.iter().for_each(|&(cell, value)| placed[cell] = Some(value.to_string()));
                step.write.iter().for_each(|(cell, text)| placed[*cell] = Some(text.clone()));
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
        let general = explanation.general.as_ref();
        parts.push(json!({ "text": solved_with_letters(puzzle, solution, general), "placed": plain_answers(solution, general) }));
    }
    parts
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
    let language = task.puzzle().language();
    let mut lines: Vec<String> = counted.advice;
    lines.extend(counted.rows.iter().map(|(count, what)| format!("{count} {what}")));
    if (2..=MAX_SUMS).contains(&counted.counts.by_sum.len()) {
        let by_sum = counted.counts.by_sum.iter();
        let sums: Vec<String> = by_sum
            .map(|(&sum, count)| {
                phrase!("told-sum", times = task.puzzle().multiplies(), count = language.grouped(count), sum)
                    .text(language)
            })
            .collect();
        lines.push(phrase!("told-sums", sums = sums.join("; ")).text(language));
    }
    Ok(json!({ "text": lines.join("\n") }))
}
