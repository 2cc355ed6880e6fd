//! The dealer of puzzles by grade.

use std::collections::HashSet;

use super::shortfall::{Lack, shortfall};
use super::{Dealt, Difficulty, Generated, Handout, Plan, Request};
use crate::failure::{Failure, failure};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Puzzle, Spec, Sum};
use crate::search::{Control, SolveError, Stopped};
use crate::teach::frozen::generate::batch;
use crate::teach::frozen::generate::source::{outgrows_the_list, small_numbers};
use crate::teach::{Demands, Outcome, Trait, explain};

const SAMPLED: usize = 30;
const DOZENS: usize = 24;
/// With demands, this many puzzles are dealt for each that is wanted.
const TRIES: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Graded {
    pub(crate) grades: Vec<Difficulty>,
    pub(crate) vary_numbers: bool,
    pub(crate) demands: Demands,
}

impl Graded {
    pub(super) fn validate(&self, plan: &Plan, base: &Puzzle) -> Result<(), Failure> {
        let is_fixed = base.sum != Sum::Any || base.clues.iter().any(Option::is_some);
        let has_totals = base.totals.iter().any(|total| total.number().is_some());
        if base.lists_only_addends() {
            Err(failure!(Invalid, "request-addends"))
        } else if self.grades.contains(&Difficulty::Beyond) {
            Err(failure!(Invalid, "request-grade"))
        } else if self.demands.all().any(|each| each == Trait::Carry) {
            Err(failure!(Invalid, "plan-clash", flag = "carry", other = "--difficulty"))
        } else if self.vary_numbers && is_fixed {
            Err(failure!(Invalid, "request-varied-fixed"))
        } else if self.vary_numbers && (base.takes_any_number() || has_totals) {
            Err(failure!(Invalid, "request-varied-any"))
        } else if plan.from.is_none() && outgrows_the_list(base) {
            Err(failure!(Limit, "limit-totals"))
        } else {
            with_list(base, plan).map(drop)
        }
    }

    pub(super) fn deal(&self, plan: &Plan, bases: &[Puzzle], control: &Control) -> Result<Handout, Failure> {
        let all = plan.size(bases.len()) as u64;
        let has_parts = bases.len() * self.grades.len() > 1;
        let mut puzzles = Vec::new();
        let mut lacks = Vec::new();
        let mut has_long_lists = false;
        for (index, base) in bases.iter().enumerate() {
            let listed = with_list(base, plan)?;
            for &grade in &self.grades {
                let request = self.request(plan, grade);
                let so_far = puzzles.len() as u64;
                let outer = control.clone();
                let control = &control.clone().on_progress(move |done, _| outer.report(so_far + done, all));
                let (mut made, mut ended) = self.batch(&listed, &request, base.takes_any_number(), control);
                if plan.from.is_none()
                    && self.demands.is_empty()
                    && matches!(ended, Err(SolveError::NoSolution(_)))
                    && let Some(settled) = as_it_stands(base, grade, control)
                {
                    made = settled;
                    ended = Ok(());
                }
                if made.len() < request.count {
                    lacks.push(Lack::new(base, has_parts, &request, made.len(), ended));
                }
                has_long_lists |= needs_long_lists(&made, control);
                for (nth, Generated { puzzle, solution }) in made.into_iter().enumerate() {
                    let version = 1 + nth / plan.count;
                    puzzles.push(Dealt { puzzle, solution, base: index, grade, level: None, version });
                }
            }
        }
        puzzles.sort_by_key(|dealt| dealt.version);
        let shortfall = shortfall(&lacks, control);
        let notes = notes(&puzzles, has_long_lists);
        Ok(Handout { puzzles, shortfall, notes })
    }

    /// The first puzzles that meet the demands. Running out of those proves nothing.
    fn batch(
        &self,
        listed: &Puzzle,
        request: &Request,
        hides_the_list: bool,
        control: &Control,
    ) -> (Vec<Generated>, Result<(), SolveError>) {
        if self.demands.is_empty() {
            return batch(listed, request, hides_the_list, control);
        }
        let more = Request { count: TRIES * request.count + SAMPLED, ..request.clone() };
        let (mut made, ended) = batch(listed, &more, hides_the_list, control);
        made.retain(|made| self.demands.are_met_by(&made.puzzle, &made.solution.units));
        made.truncate(request.count);
        let stopped = if let Err(SolveError::Undecided(stopped)) = ended { stopped } else { Stopped::Effort };
        (made, Err(SolveError::Undecided(stopped)))
    }

    /// One batch holds a figure's puzzles of one grade, for all the versions.
    fn request(&self, plan: &Plan, difficulty: Difficulty) -> Request {
        Request {
            seed: plan.seed,
            difficulty,
            count: plan.count * plan.versions,
            show_sum: plan.show_sum,
            vary_numbers: self.vary_numbers,
            from: plan.from.clone(),
        }
    }
}

/// The puzzle with the numbers that its hidden solutions come from.
fn with_list(base: &Puzzle, plan: &Plan) -> Result<Puzzle, Failure> {
    if !base.takes_any_number() {
        return Ok(base.clone());
    }
    Spec::from(base).with_numbers(plan.from.clone().unwrap_or_else(|| small_numbers(base))).build()
}

/// Clues may settle a puzzle in numbers that repeat, which no list allows. It is then the only one, if it has the grade.
fn as_it_stands(base: &Puzzle, grade: Difficulty, control: &Control) -> Option<Vec<Generated>> {
    let told = explain(base, control).ok().filter(|told| base.takes_any_number() && told.outcome == Outcome::Unique)?;
    let solution = told.solution.filter(|_| told.difficulty == Some(grade));
    Some(solution.into_iter().map(|solution| Generated { puzzle: base.clone(), solution }).collect())
}

/// A class's worth of puzzles tells. Only spare numbers make a list that long.
fn needs_long_lists(puzzles: &[Generated], control: &Control) -> bool {
    let has_long_list = |made: &Generated| {
        let has_spares = made.puzzle.numbers.len() > made.puzzle.clues.len();
        has_spares
            && explain(&made.puzzle, control)
                .is_ok_and(|told| told.steps.iter().any(|step| step.unlisted_ways >= DOZENS))
    };
    puzzles.iter().take(SAMPLED).any(has_long_list)
}

fn notes(puzzles: &[Dealt], has_long_lists: bool) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if has_long_lists {
        notes.push(phrase!("order-long-lists"));
    }
    if let count @ 1.. = repeats_across_grades(puzzles) {
        notes.push(phrase!("order-repeats", count));
    }
    notes
}

/// How many puzzles have the solution of one that is of another grade and on the same pupil's sheet.
fn repeats_across_grades(puzzles: &[Dealt]) -> usize {
    let mut earlier = HashSet::new();
    let mut repeats = 0;
    let key = |dealt: &Dealt| (dealt.version, dealt.base, dealt.solution.values());
    for part in puzzles.chunk_by(|a, b| (a.version, a.base, a.grade) == (b.version, b.base, b.grade)) {
        repeats += part.iter().filter(|dealt| earlier.contains(&key(dealt))).count();
        earlier.extend(part.iter().map(key));
    }
    repeats
}
