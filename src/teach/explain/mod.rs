//! A puzzle's reasoning, from its clues to its end.

mod algebra;
mod driver;
pub(super) mod hints;
mod products;
mod rungs;
mod step;
mod sums;

use super::Difficulty;
use super::deduce::Position;
use super::frozen::grader::Grader;
use super::frozen::rules::Rules;
use super::route::products::{ProductPosition, grade};
use super::route::{Walk, links_to_failure};
use super::words::Part;
use crate::language::{Language, phrase};
use crate::puzzle::{Puzzle, Sum};
use crate::search::{
    Control, General, NoSolution, Solution, SolveError, Stopped, has_another, solve, why_extreme, with_extreme_sum,
};
use algebra::AlgebraWalk;
use products::ProductWalk;
pub(crate) use rungs::Rungs;
pub use step::Step;

/// On a figure this small, the search is quicker than the rules.
const MAX_SEARCHED_FIRST: usize = 36;

/// How many solutions a puzzle has. Each is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    /// Exactly one.
    Unique,
    /// More than one.
    Several,
    /// None.
    None,
}

/// The steps to a solution, or to the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// How many solutions there are.
    pub(crate) outcome: Outcome,
    /// The grade, if there is exactly one solution.
    pub(crate) difficulty: Option<Difficulty>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The solution that they reach.
    pub(crate) solution: Option<Solution>,
    /// The solution in terms of letters, if some are free and the lines fix all else.
    pub(crate) general: Option<General>,
    /// If there is none, the text of the last step, which says so.
    pub(crate) reason: Option<String>,
    /// A hint's one step, a little at a time. Where there is no solution, the nudge says so and the method says why.
    pub(crate) rungs: Rungs,
    language: Language,
}

impl Explanation {
    /// A sentence or two on how many solutions there are, and on the grade.
    pub fn summary(&self) -> String {
        let summary = match self.difficulty {
            _ if self.general.is_some() => phrase!("outcome-general"),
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
    explain_as(puzzle, false, control)
}

/// Explains just one step, which joins the first ones up to a cell being filled. The others are not worked out.
///
/// It fills at most one line. Where there is no solution it fills nothing, and gives the whole reason.
pub fn hint(puzzle: &Puzzle, control: &Control) -> Result<Explanation, Stopped> {
    explain_as(puzzle, true, control)
}

fn explain_as(puzzle: &Puzzle, is_hint: bool, control: &Control) -> Result<Explanation, Stopped> {
    let settled = match with_extreme_sum(puzzle, control) {
        Ok(settled) => settled,
        Err(SolveError::NoSolution(_)) => puzzle.with(puzzle.clues.clone(), Sum::Any),
        Err(SolveError::Undecided(stopped)) => return Err(stopped),
    };
    let rules = &Rules::default();
    let mut explanation = match solution_of(&settled, rules, control)? {
        Ok((solution, outcome)) => solved(&settled, solution, outcome, is_hint, rules, control)?,
        Err(proof) => refuted(&settled, proof.as_ref(), rules, control)?,
    };
    if let (Sum::Min | Sum::Max, Some(sum)) = (puzzle.sum, settled.sum()) {
        let id = if puzzle.sum == Sum::Min { "step-least-sum" } else { "step-greatest-sum" };
        let reason = explanation.solution.as_ref().and_then(|solution| why_extreme(puzzle, solution));
        let phrase = match reason {
            Some(reason) => phrase!("step-extreme-sum", least = puzzle.sum == Sum::Min, sum, reason),
            None => phrase!(id, sum),
        };
        let step = Step::remark("search", &puzzle.say(&phrase));
        let nudge = phrase!("nudge-extreme", least = puzzle.sum == Sum::Min);
        explanation.rungs.nudge = Part { text: puzzle.say(&nudge), ..Part::default() };
        explanation.rungs.method.splice(..0, step.parts.clone());
        explanation.steps.insert(0, Step { sums: Some(vec![sum]), ..step });
    }
    if is_hint {
        let joined = std::mem::take(&mut explanation.steps).into_iter().reduce(Step::then);
        explanation.steps.extend(joined);
        if explanation.steps.is_empty() {
            explanation.rungs.nudge.text = puzzle.say(&phrase!("nudge-full"));
        }
        if let Some(step) = explanation.steps.first_mut().filter(|_| explanation.solution.is_none()) {
            step.place.clear();
            step.exclude.clear();
            explanation.rungs.method = step.parts.clone();
            explanation.rungs.nudge.text = explanation.summary();
        }
    }
    Ok(explanation)
}

/// A solution and how many there are, or else perhaps a proof. The search is asked only if the rules do not settle it.
fn solution_of(
    puzzle: &Puzzle,
    rules: &Rules,
    control: &Control,
) -> Result<Result<(Solution, Outcome), Option<NoSolution>>, Stopped> {
    if !puzzle.is_unlisted()
        && !puzzle.times
        && !puzzle.is_algebra()
        && puzzle.clues.len() > MAX_SEARCHED_FIRST
        && let Some(mut position) = Position::new(puzzle)
    {
        let level =
            |position: &Position<'_>| if position.empty_cells == 0 { Difficulty::Easy } else { Difficulty::Hard };
        while let Some((_, effect)) = rules.direct(&position, level(&position), control)? {
            control.check()?;
            if effect.fails {
                return Ok(Err(None));
            }
            position.apply(&effect);
        }
        if let Some(values) = position.values.into_iter().collect() {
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
    is_hint: bool,
    rules: &Rules,
    control: &Control,
) -> Result<Explanation, Stopped> {
    let (puzzle, units) = solution.fitted_to(puzzle).ok_or(Stopped::PastLimit)?;
    let is_unique = outcome == Outcome::Unique;
    let general = General::of(&puzzle, control)?.filter(General::has_free_letters);
    let by_algebra = AlgebraWalk::new(&puzzle, &solution, is_unique, control)?;
    let (grade, (steps, rungs), solution) = if let Some(mut walk) = by_algebra {
        (is_unique.then(|| Ok(walk.grade())), driver::steps(&mut walk, is_hint)?, Some(solution))
    } else if puzzle.times {
        let mut walk = ProductWalk { position: ProductPosition::new(&puzzle, &units), is_unique, control };
        (is_unique.then(|| grade(&puzzle, &units, control)), driver::steps(&mut walk, is_hint)?, Some(solution))
    } else {
        let start = Position::new(&puzzle).unwrap_or_else(|| unreachable!("a solution holds the clues"));
        let walk = Walk::new(start, Some(Solution::new(&puzzle, units.clone())), is_unique, rules, control)?;
        let mut walk = if is_hint { walk.for_hints() } else { walk };
        let grade =
            || Ok(Grader::new(Difficulty::Hard, control).grade(&puzzle, &units)?.level.unwrap_or(Difficulty::Beyond));
        (is_unique.then(grade), driver::steps(&mut walk, is_hint)?, walk.solution)
    };
    let difficulty = grade.transpose()?;
    Ok(Explanation { outcome, difficulty, steps, solution, general, reason: None, rungs, language: puzzle.language })
}

fn refuted(
    puzzle: &Puzzle,
    proof: Option<&NoSolution>,
    rules: &Rules,
    control: &Control,
) -> Result<Explanation, Stopped> {
    let reason = proof.and_then(NoSolution::short_reason);
    let start = (!puzzle.times && !puzzle.is_algebra()).then(|| Position::new(puzzle)).flatten();
    let links = start.as_ref().map(|start| links_to_failure(start, rules, control)).transpose()?.flatten();
    let by_algebra =
        if puzzle.is_algebra() && !puzzle.times { AlgebraWalk::to_failure(puzzle, control)? } else { None };
    let steps = match (start.zip(links), by_algebra) {
        (_, Some(mut walk)) => driver::steps(&mut walk, false)?.0,
        (Some((start, links)), _) => sums::told(start, &links, false).into_iter().map(|(step, _)| step).collect(),
        _ => vec![match reason {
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
        general: None,
        rungs: Rungs::default(),
        language: puzzle.language,
    })
}
