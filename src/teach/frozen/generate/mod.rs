//! Collecting a batch: candidates in order, and then every puzzle of a small figure.
//!
//! Nothing here may depend on which solution the search finds, on time or on threads. Effort is counted in candidates.

mod build_up;
mod candidate;
pub(super) mod effort;
mod exhaustive;
pub(super) mod hidden;
mod mix;
pub(crate) mod source;

use rayon::prelude::*;

use crate::puzzle::{Puzzle, Sum};
use crate::search::{Control, Kinds, Solution, SolveError, Stopped, solve, with_extreme_sum};
use crate::teach::frozen::grader::Grader;
use crate::teach::{Difficulty, Generated, Request};
use candidate::{Candidates, Draft, NUMBER_SETS};

/// The puzzles found, and `Ok` if the batch is full or holds every puzzle that there is.
/// The base has a list of numbers, which the puzzles leave out if `hides_the_list`.
pub(crate) fn batch(
    base: &Puzzle,
    request: &Request,
    hides_the_list: bool,
    control: &Control,
) -> (Vec<Generated>, Result<(), SolveError>) {
    let control = &effort::for_questions(base, control);
    let mut collector = Collector {
        request,
        control,
        kinds: Kinds::new(&base.figure),
        puzzles: Vec::new(),
        crowded: Vec::new(),
        solutions: hides_the_list.then(|| Kinds::new(&base.figure)),
    };
    let ended = collector.fill(base);
    (collector.puzzles, ended)
}

struct Collector<'a> {
    request: &'a Request,
    control: &'a Control,
    kinds: Kinds<Option<i64>>,
    puzzles: Vec<Generated>,
    /// Puzzles with fewer than three empty cells, which are given only if there are no others.
    crowded: Vec<Draft>,
    /// The solutions so far, for as long as each puzzle must have a new one.
    solutions: Option<Kinds<i64>>,
}

impl Collector<'_> {
    fn is_full(&self) -> bool {
        self.puzzles.len() == self.request.count
    }

    fn fill(&mut self, base: &Puzzle) -> Result<(), SolveError> {
        let (request, control) = (self.request, self.control);
        let base = with_extreme_sum(base, control)?;
        let mut grader = Grader::new(request.difficulty, control);
        grader.hides_the_list = self.solutions.is_some();
        let candidates = Candidates::new(&base, request, &grader)?;
        let modes = match (base.sum, request.show_sum) {
            _ if !base.has_shared_sum() => vec![false],
            (Sum::Given(_), _) => vec![true],
            (_, Some(shown)) => vec![shown],
            (_, None) => vec![request.difficulty < Difficulty::Hard, request.difficulty == Difficulty::Hard],
        };
        let mut next_index = 0;
        let is_complete = loop {
            for &shows_sum in &modes {
                self.draw(&candidates, shows_sum, &mut next_index)?;
            }
            let is_complete = self.is_full()
                || (!request.vary_numbers
                    && exhaustive::visit(&base, &modes, &grader, |draft| self.offer(draft).map(|_| !self.is_full()))?);
            // Once the list has no new solutions, they may come again under other clues.
            if self.solutions.take().is_none() || self.is_full() {
                break is_complete;
            }
        };
        if self.puzzles.is_empty() {
            for draft in std::mem::take(&mut self.crowded) {
                if !self.is_full() {
                    self.accept(draft)?;
                }
            }
        }
        if self.puzzles.is_empty() && !is_complete && !request.vary_numbers {
            solve(&base, None, control)?;
        }
        if is_complete { Ok(()) } else { Err(Stopped::Effort.into()) }
    }

    /// Takes candidates in order, until the batch is full or many in a row have added nothing.
    fn draw(&mut self, candidates: &Candidates<'_>, shows_sum: bool, next_index: &mut u64) -> Result<(), Stopped> {
        let patience = candidates.patience();
        let (mut fruitless, mut sets_used) = (0, Vec::new());
        while !self.is_full() && fruitless < patience {
            let wanted = (self.request.count - self.puzzles.len()).min(16) as u64 + fruitless as u64 / 4;
            let indexes = *next_index..*next_index + wanted.next_multiple_of(rayon::current_num_threads() as u64);
            let drawn: Vec<_> = indexes.into_par_iter().map(|index| candidates.draw(index, shows_sum)).collect();
            for drafts in drawn {
                if self.is_full() || fruitless == patience {
                    break;
                }
                let set = candidates.number_set(*next_index);
                (*next_index, fruitless) = (*next_index + 1, fruitless + 1);
                // Varied numbers come round again only when the unused sets have had their chance.
                if sets_used.len() == NUMBER_SETS || fruitless == patience / 2 {
                    sets_used.clear();
                }
                for draft in
                    drafts?.into_iter().filter(|_| set.is_none_or(|set| !sets_used.contains(&set))).collect::<Vec<_>>()
                {
                    if self.offer(draft)? {
                        fruitless = 0;
                        sets_used.extend(set);
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn offer(&mut self, draft: Draft) -> Result<bool, Stopped> {
        if draft.puzzle.clues.iter().filter(|clue| clue.is_none()).count() >= 3 {
            return self.accept(draft);
        }
        if self.puzzles.is_empty() {
            self.crowded.push(draft);
        }
        Ok(false)
    }

    fn accept(&mut self, Draft { puzzle, solution }: Draft) -> Result<bool, Stopped> {
        if let Some(solutions) = &self.solutions
            && solutions.holds(&solution, self.control)?
        {
            return Ok(false);
        }
        let is_new = self.kinds.is_new(puzzle.clues.clone(), self.control)?
            && !effort::finds_another(&puzzle, &solution, self.control)?;
        if is_new {
            if let Some(solutions) = &mut self.solutions {
                solutions.kind_of(solution.clone(), self.control)?;
            }
            self.puzzles.push(Generated { solution: Solution::new(&puzzle, solution), puzzle });
            self.control.report(self.puzzles.len() as u64, self.request.count as u64);
        }
        Ok(is_new)
    }
}
