//! A puzzle's reasoning, from its clues to its end.

mod choice;
mod every_way;
mod prune;
pub(super) mod reason;

use crate::puzzle::{Number, Puzzle, Sum};
use crate::search::{Control, NoSolution, Solution, SolveError, Stopped, another, solve, with_extreme_sum};
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::grader::Grader;
use crate::teach::frozen::rules::{Difficulty, Rules, suppose};
use crate::teach::words;
use reason::Reason;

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
}

/// One step. Unless it is a choice, what it says holds in every solution that agrees with the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The rule's name, such as `last_cell`.
    pub rule: &'static str,
    /// What was noticed, the arithmetic, and what follows. Each case of a supposition is on a line of its own.
    pub text: String,
    /// The cells that it fills, by index.
    pub place: Vec<(usize, Number)>,
    /// The numbers that it rules out of cells.
    pub exclude: Vec<(usize, Vec<Number>)>,
    /// The sums still possible after it, once anything is known of them.
    pub sums: Option<Vec<Number>>,
    /// It picks one of several ways on.
    pub choice: bool,
}

impl Step {
    fn remark(rule: &'static str, text: String) -> Self {
        Self { rule, text, place: Vec::new(), exclude: Vec::new(), sums: None, choice: false }
    }

    fn new(board: &Board<'_>, step: &Reason, effect: &Effect) -> Self {
        let number = |&units: &i64| board.puzzle.number(units);
        let excluded = |(cell, kept): &(usize, Vec<i64>)| {
            (
                *cell,
                board.candidates(*cell).iter().filter(|value| kept.binary_search(value).is_err()).map(number).collect(),
            )
        };
        Self {
            rule: words::rule_name(step),
            text: words::describe(board, step, effect),
            place: effect.place.iter().map(|(cell, value)| (*cell, number(value))).collect(),
            exclude: effect.keep.iter().map(excluded).collect(),
            sums: effect
                .sums
                .as_ref()
                .or(board.sums.as_ref())
                .filter(|_| !effect.fails)
                .map(|sums| sums.iter().map(number).collect()),
            choice: matches!(step, Reason::Choose { .. }),
        }
    }
}

/// Explains a puzzle by the easiest steps, leaving out those that the result does not need.
pub fn explain(puzzle: &Puzzle, control: &Control) -> Result<Explanation, Stopped> {
    let settled = match with_extreme_sum(puzzle, control) {
        Ok(settled) => settled,
        Err(SolveError::NoSolution(_)) => puzzle.with(puzzle.clues.clone(), Sum::Any),
        Err(SolveError::Undecided(stopped)) => return Err(stopped),
    };
    let mut explanation = reason_out(&settled, control)?;
    if let (Sum::Min | Sum::Max, Some(sum)) = (puzzle.sum, settled.sum()) {
        let text = words::extreme_sum(puzzle, sum);
        explanation.steps.insert(0, Step { sums: Some(vec![sum]), ..Step::remark("search", text) });
    }
    Ok(explanation)
}

fn reason_out(puzzle: &Puzzle, control: &Control) -> Result<Explanation, Stopped> {
    let Some(start) = Board::new(puzzle) else {
        return Ok(impossible(vec![without_rules(&search(puzzle, control)?.err())]));
    };
    let mut trail = Trail { rules: Rules::default(), board: start.clone(), steps: Vec::new(), control };
    trail.follow(|_| Ok(None))?;
    let mut outcome = Outcome::Unique;
    if trail.board.empty_cells > 0 && !trail.has_failed() {
        match search(puzzle, control)? {
            Ok(solution) => {
                if another(puzzle, &solution.units, control)?.is_some() {
                    outcome = Outcome::Several;
                }
                trail.finish(solution, outcome)?;
            }
            Err(proof) => {
                trail.refute()?;
                if !trail.has_failed() {
                    return Ok(impossible(vec![without_rules(&Some(proof))]));
                }
            }
        }
    }

    let (mut board, mut steps) = (start.clone(), Vec::new());
    for (step, effect) in prune::pruned(start, &trail.steps, control)? {
        control.check()?;
        steps.push(Step::new(&board, &step, &effect));
        board.apply(&effect);
    }
    if trail.has_failed() {
        return Ok(impossible(steps));
    }
    let solution = Solution::new(puzzle, board.values.iter().flatten().copied().collect());
    let grade = || Grader::new(Difficulty::Hard, control).grade(puzzle, &solution.units);
    let grade = (outcome == Outcome::Unique).then(grade).transpose()?;
    let difficulty = grade.map(|grade| grade.level.unwrap_or(Difficulty::Beyond));
    Ok(Explanation { outcome, difficulty, steps, solution: Some(solution) })
}

fn search(puzzle: &Puzzle, control: &Control) -> Result<Result<Solution, NoSolution>, Stopped> {
    match solve(puzzle, None, control) {
        Ok(solution) => Ok(Ok(solution)),
        Err(SolveError::NoSolution(proof)) => Ok(Err(proof)),
        Err(SolveError::Undecided(stopped)) => Err(stopped),
    }
}

fn impossible(steps: Vec<Step>) -> Explanation {
    Explanation { outcome: Outcome::None, difficulty: None, steps, solution: None }
}

fn without_rules(proof: &Option<NoSolution>) -> Step {
    let reason = proof.as_ref().and_then(NoSolution::short_reason);
    Step::remark(if reason.is_some() { "impossible" } else { "search" }, words::impossible(reason))
}

/// The steps so far, and the board that they lead to.
struct Trail<'a> {
    rules: Rules,
    board: Board<'a>,
    steps: Vec<(Reason, Effect)>,
    control: &'a Control,
}

impl Trail<'_> {
    fn has_failed(&self) -> bool {
        self.steps.last().is_some_and(|step| step.1.fails)
    }

    /// Takes direct steps, and asks `otherwise` whenever there is none, until the end or until neither has one.
    fn follow(&mut self, mut otherwise: impl FnMut(&Self) -> Result<Option<Reason>, Stopped>) -> Result<(), Stopped> {
        while !self.has_failed() {
            self.control.check()?;
            let level = if self.board.empty_cells == 0 { Difficulty::Easy } else { Difficulty::Hard };
            let step = match self.rules.direct(&self.board, level, self.control)? {
                Some((rule, effect)) => Some((Reason::Rule(rule), effect)),
                None if self.board.empty_cells == 0 => None,
                None => otherwise(self)?.and_then(|step| step.effect(&self.board).map(|effect| (step, effect))),
            };
            let Some(step) = step else { break };
            self.board.apply(&step.1);
            self.steps.push(step);
        }
        Ok(())
    }

    fn finish(&mut self, mut solution: Solution, outcome: Outcome) -> Result<(), Stopped> {
        let mut is_open = outcome == Outcome::Several;
        self.follow(|Trail { board, control, .. }| {
            let choice = if is_open { choice::choose(board, &mut solution, control)? } else { None };
            is_open = choice.is_some();
            if is_open {
                return Ok(choice);
            }
            Ok(supposition(board, control)?.or_else(|| choice::searched(board, &solution)))
        })
    }

    fn refute(&mut self) -> Result<(), Stopped> {
        self.follow(|Trail { board, rules, control, .. }| {
            match every_way::find(board, rules.catalogue(board), control)? {
                None => supposition(board, control),
                found => Ok(found),
            }
        })
    }
}

fn supposition(board: &Board<'_>, control: &Control) -> Result<Option<Reason>, Stopped> {
    Ok(suppose::find(board, control)?.map(|(rule, _)| Reason::Rule(rule)))
}
