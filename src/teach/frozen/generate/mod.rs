//! New puzzles of a chosen grade, each with exactly one solution.
//!
//! A seed gives the same puzzles in every release. So nothing here may depend on which solution the search finds, on
//! time or on threads: the search is asked only yes-or-no questions, and effort is counted in candidates.

mod candidate;
mod exhaustive;
mod hidden;
mod mix;

use rayon::prelude::*;

use crate::puzzle::{ErrorKind, InputError, Puzzle, Sum, counted};
use crate::search::{Control, Kinds, Solution, SolveError, Stopped, another, with_extreme_sum};
use crate::teach::Difficulty;
use crate::teach::frozen::grader::Grader;
use candidate::{Candidates, Draft, NUMBER_SETS};

const MAX_BATCH: usize = 10_000;
/// The steps that the search may take on one question. Past it the whole batch gives up, so no answer is ever guessed.
const EFFORT: u64 = 100_000_000;

/// What to generate. The default is one easy puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The seed.
    pub seed: u64,
    /// The grade, up to hard.
    pub difficulty: Difficulty,
    /// How many puzzles, from 1 to 10,000.
    pub count: usize,
    /// Whether the sum is shown. With `None`, it is shown on easy and medium puzzles and hidden on hard ones,
    /// until those run out.
    pub show_sum: Option<bool>,
    /// Gives each puzzle its own evenly spaced numbers.
    pub vary_numbers: bool,
}

impl Request {
    /// One easy puzzle from this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, difficulty: Difficulty::Easy, count: 1, show_sum: None, vary_numbers: false }
    }
}

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with its clues, and with its sum if that is shown.
    pub puzzle: Puzzle,
    /// Its one solution.
    pub solution: Solution,
}

/// Why a batch has fewer puzzles than were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// What stopped it, or `None` if it is proved that there are no more.
    pub stopped: Option<Stopped>,
    /// What happened, and what to change.
    pub reason: String,
}

/// The result of [`generate`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The puzzles. No symmetry of the lines maps one's clues onto another's.
    pub puzzles: Vec<Generated>,
    /// Why there are too few, if there are.
    pub shortfall: Option<Shortfall>,
}

/// Makes puzzles that keep this one's figure, numbers, sum and clues. Fails only if the request makes no sense.
pub fn generate(base: &Puzzle, request: &Request, control: &Control) -> Result<Batch, InputError> {
    validate(base, request)?;
    let mut collector =
        Collector { request, control, kinds: Kinds::new(&base.figure), puzzles: Vec::new(), crowded: Vec::new() };
    let ended = collector.fill(base);
    let found = collector.puzzles.len();
    let (grade, puzzles) = (request.difficulty, counted(found, &format!("{} puzzle", request.difficulty)));
    let advice = advice(base, request);
    let shortfall = match ended {
        _ if found == request.count => None,
        Ok(()) if found == 0 => Some((None, format!("there are no {grade} puzzles here; {advice}"))),
        Ok(()) => {
            Some((None, format!("there {} only {puzzles} here; {advice}", if found == 1 { "is" } else { "are" })))
        }
        Err(SolveError::NoSolution(proof)) => Some((
            None,
            format!("there is no solution to start from, since {proof}; try other numbers, clues or another sum"),
        )),
        Err(SolveError::Undecided(Stopped::Effort)) => Some((
            Some(Stopped::Effort),
            format!("gave up after finding {puzzles}, though there may be more; {advice}"),
        )),
        Err(SolveError::Undecided(stopped)) => Some((Some(stopped), format!("{stopped}, after {puzzles}"))),
    };
    Ok(Batch {
        puzzles: collector.puzzles,
        shortfall: shortfall.map(|(stopped, reason)| Shortfall { stopped, reason }),
    })
}

fn validate(base: &Puzzle, request: &Request) -> Result<(), InputError> {
    let invalid = |message: &str| Err(InputError::new(ErrorKind::Invalid, message));
    if request.count > MAX_BATCH {
        Err(InputError::new(ErrorKind::Limit, "the count is past the limit of 10,000 puzzles in a batch"))
    } else if request.count == 0 {
        invalid("the count must be from 1 to 10,000")
    } else if request.difficulty == Difficulty::Beyond {
        invalid("the difficulty must be easy, medium or hard")
    } else if base.sum != Sum::Any && request.show_sum == Some(false) {
        invalid("a sum that is given is always shown; leave out the sum, or do not hide it")
    } else if request.vary_numbers && (base.sum != Sum::Any || base.clues.iter().any(Option::is_some)) {
        invalid("varied numbers do not go with a given sum or with clues")
    } else {
        Ok(())
    }
}

fn advice(base: &Puzzle, request: &Request) -> String {
    let is_fixed = base.sum != Sum::Any || base.clues.iter().any(Option::is_some);
    let changes = [
        Some("another --difficulty"),
        Some("a larger figure"),
        is_fixed.then_some("no --sum or --clues"),
        request.show_sum.map(|_| "no --show-sum"),
        (!request.vary_numbers && !is_fixed).then_some("--vary-numbers"),
    ];
    format!("try {}", crate::puzzle::listed(changes.into_iter().flatten(), "or"))
}

struct Collector<'a> {
    request: &'a Request,
    control: &'a Control,
    kinds: Kinds<Option<i64>>,
    puzzles: Vec<Generated>,
    /// Puzzles with fewer than three empty cells, which are given only if there are no others.
    crowded: Vec<Draft>,
}

impl Collector<'_> {
    fn is_full(&self) -> bool {
        self.puzzles.len() == self.request.count
    }

    /// `Ok` means that the batch is full, or that it holds every puzzle that there is.
    fn fill(&mut self, base: &Puzzle) -> Result<(), SolveError> {
        let (request, control) = (self.request, self.control.with_effort(EFFORT));
        let base = with_extreme_sum(base, &control)?;
        let grader = Grader::new(request.difficulty, &control);
        let candidates = Candidates::new(&base, request, &grader)?;
        let modes = match (base.sum, request.show_sum) {
            (Sum::Given(_), _) => vec![true],
            (_, Some(shown)) => vec![shown],
            (_, None) => vec![request.difficulty < Difficulty::Hard, request.difficulty == Difficulty::Hard],
        };
        let mut next_index = 0;
        for &shows_sum in &modes {
            self.draw(&candidates, shows_sum, &mut next_index)?;
        }
        let is_complete = self.is_full()
            || (!request.vary_numbers
                && exhaustive::visit(&base, &modes, &grader, |draft| self.offer(draft).map(|_| !self.is_full()))?);
        if self.puzzles.is_empty() {
            for draft in std::mem::take(&mut self.crowded) {
                if !self.is_full() {
                    self.accept(draft)?;
                }
            }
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
        let is_new = self.kinds.is_new(puzzle.clues.clone(), self.control)?
            && another(&puzzle, &solution, &self.control.with_effort(EFFORT))?.is_none();
        if is_new {
            self.puzzles.push(Generated { solution: Solution::new(&puzzle, solution), puzzle });
            self.control.report(self.puzzles.len() as u64, self.request.count as u64);
        }
        Ok(is_new)
    }
}
