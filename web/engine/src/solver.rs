//! Somebody's own puzzle: a hint, the steps, the answer, a check or the counts, each as parts to show on the figure.

use number_wheel::puzzle::{Answer, Number, Puzzle, Spec, grouped};
use number_wheel::render::{board, solved};
use number_wheel::search::{Control, SolveError, Stopped, count, solve};
use number_wheel::teach::{Explanation, Marking, Verdict, check, explain, hint};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::source::Source;

/// Up to this size an answer also says whether it is the only one, which on a larger figure could take long.
const MAX_CELLS_TOLD: usize = 25;
/// Counts by sum are listed for at most this many sums.
const MAX_SUMS: usize = 12;
/// In place of a list: the file's own numbers, or else those from 1.
const USUAL: &str = "usual";

type Values = Vec<Option<Number>>;

#[derive(Deserialize)]
pub struct Task {
    source: Source,
    /// What is typed in each cell: the puzzle's own numbers, and the solver's.
    known: Vec<String>,
    entries: Vec<String>,
    want: Want,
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

impl Task {
    pub fn answer(&self, control: &Control) -> Result<Value, Failure> {
        let bare = self.source.bare()?.build()?;
        let is_own_list = !bare.takes_any_number() && !bare.has_usual_numbers();
        let spec = self.spec(&bare, is_own_list)?;
        let (notes, puzzle) = (spec.notes(), spec.build()?);
        let parts = match self.want {
            Want::Board => Vec::new(),
            Want::Hint => self.hint(&puzzle, control)?,
            Want::Steps => steps(&puzzle, &explain(&puzzle, control)?),
            Want::Answer => vec![solution(&puzzle, control)?],
            Want::Check => marks(&puzzle, &check(&puzzle, &self.entered(&puzzle)?, control)),
            Want::Count => vec![counts(&puzzle, control)?],
        };
        let usual = if is_own_list { "The file's".to_owned() } else { format!("1 to {}", puzzle.cells().len()) };
        Ok(json!({ "board": board(&puzzle)?, "parts": parts, "notes": notes, "usual": usual,
            "takesAny": puzzle.takes_any_number() }))
    }

    /// Unless numbers are chosen, they are the usual ones for as long as the known numbers could be among those.
    fn spec(&self, bare: &Puzzle, is_own_list: bool) -> Result<Spec, Failure> {
        let (mut source, known) = (self.source.clone(), values(&self.known, bare)?);
        let mut left = bare.numbers();
        let mut take = |clue: &Number| left.iter().position(|number| number == clue).map(|at| left.swap_remove(at));
        source.numbers = match source.numbers.as_deref() {
            Some(USUAL) => (!is_own_list).then(|| format!("1..{}", bare.cells().len())),
            None if !is_own_list && !bare.reuse() && !known.iter().flatten().all(|clue| take(clue).is_some()) => {
                Some("any".to_owned())
            }
            _ => source.numbers,
        };
        Ok(source.spec()?.with_clues(filled(&known))?)
    }

    fn entered(&self, puzzle: &Puzzle) -> Result<Answer, Failure> {
        Ok(Answer::new(puzzle, values(&self.entries, puzzle)?)?)
    }

    /// It goes on from the entries, or says what is wrong with them.
    fn hint(&self, puzzle: &Puzzle, control: &Control) -> Result<Vec<Value>, Failure> {
        let answer = self.entered(puzzle)?;
        if answer.values() != puzzle.clues() || !answer.values().contains(&None) {
            let marking = check(puzzle, &answer, control);
            if marking.verdict != Verdict::Completable {
                return Ok(marks(puzzle, &marking));
            }
        }
        let so_far = Spec::from(puzzle).with_clues(filled(answer.values()))?.build()?;
        let explanation = hint(&so_far, control)?;
        Ok(explanation.steps.iter().flat_map(|step| &step.parts).map(|part| json!(part)).collect())
    }
}

fn values(texts: &[String], puzzle: &Puzzle) -> Result<Values, Failure> {
    let value = |(cell, name): (usize, &String)| match texts.get(cell).filter(|text| !text.is_empty()) {
        Some(text) => text.parse().map(Some).map_err(Failure::in_field(&format!("cell {name}"))),
        None => Ok(None),
    };
    puzzle.cells().iter().enumerate().map(value).collect()
}

fn filled(values: &[Option<Number>]) -> impl Iterator<Item = (usize, Number)> {
    values.iter().enumerate().filter_map(|(cell, value)| Some((cell, (*value)?)))
}

/// Each part has the cells that are filled by the time it is read.
fn steps(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Value> {
    let (mut placed, mut parts) = (puzzle.clues(), vec![json!({ "text": explanation.summary(), "placed": [] })]);
    for (step, number) in explanation.steps.iter().zip(1..) {
        for (nth, part) in step.parts.iter().enumerate() {
            if nth + 1 == step.parts.len() {
                step.place.iter().for_each(|&(cell, value)| placed[cell] = Some(value));
            }
            let mut shown = json!(part);
            shown["text"] = format!("Step {number} of {}. {}", explanation.steps.len(), part.text).into();
            shown["placed"] = json!(placed);
            parts.push(shown);
        }
    }
    if let Some(solution) = &explanation.solution {
        parts.push(json!({ "text": solved(puzzle, solution.shared_sum()), "placed": solution.values() }));
    }
    parts
}

fn solution(puzzle: &Puzzle, control: &Control) -> Result<Value, Failure> {
    let solution = match solve(puzzle, None, control) {
        Err(SolveError::NoSolution(proof)) => return Ok(json!({ "text": format!("No solution: {proof}.") })),
        solution => solution?,
    };
    let mut text = solved(puzzle, solution.shared_sum());
    if puzzle.cells().len() <= MAX_CELLS_TOLD {
        text += match hint(puzzle, control)?.difficulty {
            Some(_) => " This is the only solution.",
            None => " There are other solutions too.",
        };
    }
    Ok(json!({ "text": text, "placed": solution.values() }))
}

fn marks(puzzle: &Puzzle, marking: &Marking) -> Vec<Value> {
    let text = match marking.verdict {
        Verdict::Solved => format!("✓ Solved. {}", solved(puzzle, marking.sum)),
        Verdict::Completable => "✓ Right so far. It can still be completed.".to_owned(),
        Verdict::Undecided => "Undecided. No fault showed before the search ended.".to_owned(),
        Verdict::Wrong => {
            let faults = marking.faults.iter();
            return faults.map(|fault| json!({ "text": format!("✗ {}", fault.text), "faulty": fault.cells })).collect();
        }
    };
    vec![json!({ "text": text })]
}

fn counts(puzzle: &Puzzle, control: &Control) -> Result<Value, Failure> {
    let counts = match count(puzzle, control) {
        Err(Stopped::Infinite) => {
            return Ok(json!({ "text": "With any numbers, there are infinitely many solutions." }));
        }
        counts => counts?,
    };
    let mut lines: Vec<String> =
        counts.described().into_iter().map(|(count, label, meaning)| format!("{count} {label} ({meaning})")).collect();
    if (2..=MAX_SUMS).contains(&counts.by_sum.len()) {
        let sums: Vec<String> =
            counts.by_sum.iter().map(|(sum, count)| format!("{} with sum {sum}", grouped(count))).collect();
        lines.push(format!("Placements: {}.", sums.join("; ")));
    }
    Ok(json!({ "text": lines.join("\n") }))
}

/// The known numbers in a pasted grid. A square grid that does not fit the figure brings its own.
pub fn pasted(source: &Source, text: &str) -> Result<Value, Failure> {
    let bare = source.bare()?;
    let on_figure = bare.clone().with_any_numbers().clues(text).and_then(Spec::build);
    let as_square = Spec::read(text).and_then(|spec| Ok((spec.notes(), spec.build()?)));
    let (figure, known, notes) = match (on_figure, as_square) {
        // Only a square grid's reader knows that zeros may stand for empty cells.
        (Ok(own), Ok((notes, square))) if own.cells().len() == square.cells().len() => (None, square.clues(), notes),
        (Ok(own), _) => (None, own.clues(), Vec::new()),
        (_, Ok((notes, square))) if square.builtin_name().is_some() => (square.builtin_name(), square.clues(), notes),
        (Err(error), _) => return Err(error.into()),
    };
    Ok(json!({ "figure": figure, "known": known, "notes": notes }))
}
