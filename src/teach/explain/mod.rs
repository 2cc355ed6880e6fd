//! A puzzle's reasoning, from its clues to its end.

pub(super) mod hints;
mod step;

use super::Difficulty;
use super::deduce::Slate;
use super::frozen::grader::Grader;
use super::frozen::rules::Rules;
use super::route::{Walk, links_to_failure};
use crate::language::{Language, phrase};
use crate::puzzle::{Puzzle, Sum};
use crate::search::{Control, NoSolution, Solution, SolveError, Stopped, has_another, solve, with_extreme_sum};
pub use step::Step;

/// How many solutions a puzzle has. Each is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Exactly one.
    Unique,
    /// More than one.
    Several,
    /// None.
    None,
}

/// The steps to a solution, or to the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How many solutions there are.
    pub outcome: Outcome,
    /// The grade, if there is exactly one solution.
    pub difficulty: Option<Difficulty>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The solution that they reach.
    pub solution: Option<Solution>,
    /// If there is none, the text of the last step, which says so.
    pub reason: Option<String>,
    language: Language,
}

impl Explanation {
    /// A sentence or two on how many solutions there are, and on the grade.
    pub fn summary(&self) -> String {
        let summary = match self.difficulty {
            Some(Difficulty::Beyond) => phrase!("outcome-beyond"),
            Some(grade) => phrase!("outcome-graded", grade = grade.to_string()),
            None if self.outcome == Outcome::None => phrase!("outcome-none"),
            None => phrase!("outcome-several"),
        };
        summary.text(self.language)
    }
}

/// Explains a puzzle by the steps that are shortest for a person, leaving out what the result does not need.
pub fn explain(puzzle: &Puzzle, control: &Control) -> Result<Explanation, Stopped> {
    explain_up_to(puzzle, usize::MAX, control)
}

/// The same with only its first step, and without working out the others.
pub fn hint(puzzle: &Puzzle, control: &Control) -> Result<Explanation, Stopped> {
    explain_up_to(puzzle, 1, control)
}

fn explain_up_to(puzzle: &Puzzle, most: usize, control: &Control) -> Result<Explanation, Stopped> {
    let settled = match with_extreme_sum(puzzle, control) {
        Ok(settled) => settled,
        Err(SolveError::NoSolution(_)) => puzzle.with(puzzle.clues.clone(), Sum::Any),
        Err(SolveError::Undecided(stopped)) => return Err(stopped),
    };
    let mut explanation = match solution_of(&settled, control)? {
        Ok((solution, outcome)) => solved(&settled, solution, outcome, most, control)?,
        Err(proof) => refuted(&settled, proof.as_ref(), control)?,
    };
    if let (Sum::Min | Sum::Max, Some(sum)) = (puzzle.sum, settled.sum()) {
        let id = if puzzle.sum == Sum::Min { "step-least-sum" } else { "step-greatest-sum" };
        let step = Step::remark("search", &puzzle.say(&phrase!(id, sum)));
        explanation.steps.insert(0, Step { sums: Some(vec![sum]), ..step });
    }
    explanation.steps.truncate(most);
    Ok(explanation)
}

/// A solution and how many there are, or else perhaps a proof. The search is asked only if the rules do not settle it.
fn solution_of(puzzle: &Puzzle, control: &Control) -> Result<Result<(Solution, Outcome), Option<NoSolution>>, Stopped> {
    if !puzzle.is_unlisted()
        && let Some(mut slate) = Slate::new(puzzle)
    {
        let rules = Rules::default();
        let level = |slate: &Slate<'_>| if slate.empty_cells == 0 { Difficulty::Easy } else { Difficulty::Hard };
        while let Some((_, effect)) = rules.direct(&slate, level(&slate), control)? {
            control.check()?;
            if effect.fails {
                return Ok(Err(None));
            }
            slate.apply(&effect);
        }
        if let Some(values) = slate.values.into_iter().collect() {
            return Ok(Ok((Solution::new(puzzle, values), Outcome::Unique)));
        }
    }
    match solve(puzzle, None, control) {
        Ok(solution) if has_another(puzzle, &solution.units, control)? => Ok(Ok((solution, Outcome::Several))),
        Ok(solution) => Ok(Ok((solution, Outcome::Unique))),
        Err(SolveError::NoSolution(proof)) => Ok(Err(Some(proof))),
        Err(SolveError::Undecided(stopped)) => Err(stopped),
    }
}

fn solved(
    puzzle: &Puzzle,
    solution: Solution,
    outcome: Outcome,
    most: usize,
    control: &Control,
) -> Result<Explanation, Stopped> {
    let (puzzle, units) = solution.fitted_to(puzzle).ok_or(Stopped::PastLimit)?;
    let start = Slate::new(&puzzle).unwrap_or_else(|| unreachable!("a solution holds the clues"));
    let grade = (outcome == Outcome::Unique).then(|| Grader::new(Difficulty::Hard, control).grade(&puzzle, &units));
    let difficulty = grade.transpose()?.map(|grade| grade.level.unwrap_or(Difficulty::Beyond));
    let mut walk = Walk::new(start, Some(Solution::new(&puzzle, units.clone())), outcome == Outcome::Unique, control)?;
    let mut steps = Vec::new();
    while steps.len() < most && walk.slate.empty_cells > 0 {
        let before = walk.slate.clone();
        steps.extend(Step::all(before, &walk.advance()?));
    }
    let reached: Option<Vec<i64>> = walk.slate.values.into_iter().collect();
    Ok(Explanation {
        outcome,
        difficulty,
        steps,
        solution: Some(Solution::new(&puzzle, reached.unwrap_or(units))),
        reason: None,
        language: puzzle.language,
    })
}

fn refuted(puzzle: &Puzzle, proof: Option<&NoSolution>, control: &Control) -> Result<Explanation, Stopped> {
    let reason = proof.and_then(NoSolution::short_reason);
    let start = Slate::new(puzzle);
    let links = start.as_ref().map(|start| links_to_failure(start, control)).transpose()?.flatten();
    let steps = match start.zip(links) {
        Some((start, links)) => Step::all(start, &links),
        None => vec![match reason {
            Some(reason) => Step::remark("impossible", &puzzle.say(&phrase!("step-impossible", reason))),
            None => Step::remark("search", &puzzle.say(&phrase!("step-search-failed"))),
        }],
    };
    Ok(Explanation {
        outcome: Outcome::None,
        difficulty: None,
        reason: steps.last().map(|last| last.text.clone()),
        steps,
        solution: None,
        language: puzzle.language,
    })
}
