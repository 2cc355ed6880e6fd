//! Solutions one at a time. The exact search takes turns with the guessers, in rounds measured in work, not in time.

use std::collections::HashSet;

use crate::puzzle::Puzzle;
use crate::search::exact::walker::{Event, Start, Walker};
use crate::search::find::guess::Guessers;
use crate::search::model::reduced::Reduced;
use crate::search::model::structure::Structure;
use crate::search::plan::choose;
use crate::search::{Control, Dice, Kinds, Stopped};

/// Solutions are remembered, so that no method repeats another's, until they hold this many cells.
/// From then on the exact search goes on alone, in constant memory.
const REMEMBERED_CELLS: usize = 1 << 20;
/// The specialists join in this round, if there are at least so many open cells. Easier puzzles need not pay for them.
const SPECIALISTS_ROUND: u64 = 4;
const SPECIALISTS_CELLS: u64 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    /// Any one solution, so the search may skip its symmetric copies.
    One,
    /// Any one or two, so planning can wait until the search proves slow.
    Few,
    Every,
    /// One of each essentially different kind.
    Distinct,
}

pub(crate) struct Stream {
    puzzle: Puzzle,
    reduced: Reduced,
    want: Want,
    seed: Option<u64>,
    control: Control,
    walker: Walker,
    /// The walker is still on the plan that cost nothing to make.
    is_quick: bool,
    guessers: Option<Guessers>,
    turns: u64,
    /// The turns in which the guessers worked.
    rounds: u64,
    /// The work of all methods, but for the current walker's.
    other_work: u64,
    remembered: HashSet<Vec<i64>>,
    kinds: Option<Kinds<(bool, i64)>>,
}

impl Stream {
    /// `None` if the equations alone show that there is no solution.
    pub(crate) fn new(
        puzzle: &Puzzle,
        structure: Structure,
        want: Want,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        control.check()?;
        let mut reduced = Reduced::new(structure, control)?;
        if reduced.is_hopeless() {
            return Ok(None);
        }
        let is_quick = matches!(want, Want::One | Want::Few);
        let plan = if is_quick {
            choose::quick(&reduced, control)?
        } else {
            choose::thorough(&reduced, want == Want::Distinct, control)?
        };
        Ok(Some(Self {
            puzzle: puzzle.clone(),
            walker: Walker::new(&reduced.system, plan, start(want, seed), control),
            reduced,
            want,
            seed,
            control: control.clone(),
            is_quick,
            guessers: None,
            turns: 0,
            rounds: 0,
            other_work: 0,
            remembered: HashSet::new(),
            kinds: (want == Want::Distinct).then(|| Kinds::new(&puzzle.figure)),
        }))
    }

    /// The next solution's numbers, or `None` once the exact search has proved that there are no more.
    pub(crate) fn next(&mut self) -> Result<Option<Vec<i64>>, Stopped> {
        let turn = self.control.strategy.turn;
        let first_turn = turn / 8 + turn.min(8) * self.puzzle.clues.len() as u64;
        let mut until = self.walker.work + if self.is_quick { first_turn } else { turn };
        loop {
            if self.control.effort.is_some_and(|effort| self.walker.work + self.other_work > effort) {
                return Err(Stopped::Effort);
            }
            let found = match self.walker.advance(until, &self.control)? {
                Event::Exhausted => return Ok(None),
                Event::Reached => self.walked()?,
                Event::Paused => {
                    let found = self.other_turn()?;
                    until = self.walker.work + turn;
                    found
                }
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }

    fn remembers(&self) -> bool {
        self.remembered.len() * self.puzzle.clues.len().max(64) < REMEMBERED_CELLS
    }

    /// The walker's solution, unless it has been given before.
    fn walked(&mut self) -> Result<Option<Vec<i64>>, Stopped> {
        let mut numbers = self.reduced.system.real_numbers(self.walker.values());
        let chain = self.walker.plan().chain.as_ref();
        if self.want == Want::One
            && let Some((chain, seed)) = chain.zip(self.seed)
        {
            chain.scramble(&mut numbers, &mut Dice::new(seed, 1));
        }
        let is_tied = chain.is_some_and(|chain| !chain.ties(&numbers, &mut vec![0; numbers.len()]).is_empty());
        self.unless_given(numbers, is_tied)
    }

    /// What follows a turn in which the exact search found nothing.
    fn other_turn(&mut self) -> Result<Option<Vec<i64>>, Stopped> {
        self.control.check()?;
        // A better plan costs more the more cells there are, and is the less likely to be what succeeds.
        let cells = self.reduced.system.open.len() as u64;
        self.turns += 1;
        if self.is_quick && self.turns > cells / 32 {
            let plan = choose::thorough(&self.reduced, self.want == Want::One, &self.control)?;
            self.walker = Walker::new(&self.reduced.system, plan, start(self.want, self.seed), &self.control);
            self.is_quick = false;
            return Ok(None);
        }
        if !self.remembers() {
            return Ok(None);
        }
        if self.guessers.is_none() {
            self.guessers = Some(Guessers::new(&self.reduced, self.seed.unwrap_or(0), &self.control)?);
            for numbers in self.remembered.clone() {
                self.is_new_kind(&numbers, true)?;
            }
        }
        let work = 1 + self.control.strategy.turn * (cells / 8).pow(2).clamp(1, 32) / 16;
        self.other_work += 2 * work;
        let Some(guessers) = &mut self.guessers else { return Ok(None) };
        self.rounds += 1;
        if self.rounds == SPECIALISTS_ROUND && self.want == Want::One && cells >= SPECIALISTS_CELLS {
            guessers.add_specialists(&self.reduced, self.seed.unwrap_or(0), &self.control)?;
        }
        let system = &self.reduced.system;
        let numbers = guessers.advance(system, work, &self.control)?.map(|values| system.real_numbers(&values));
        match numbers.filter(|numbers| self.puzzle.is_solved_by(numbers)) {
            Some(numbers) => self.unless_given(numbers, false),
            None => Ok(None),
        }
    }

    /// Without ties or guessers, the plan's symmetry breaking alone gives each kind once.
    fn unless_given(&mut self, numbers: Vec<i64>, is_tied: bool) -> Result<Option<Vec<i64>>, Stopped> {
        let may_come_again = is_tied || self.remembers();
        let is_known = self.remembered.contains(&numbers);
        if is_known || ((is_tied || self.guessers.is_some()) && !self.is_new_kind(&numbers, may_come_again)?) {
            return Ok(None);
        }
        if self.remembers() {
            self.remembered.insert(numbers.clone());
        }
        Ok(Some(numbers))
    }

    fn is_new_kind(&mut self, numbers: &[i64], record: bool) -> Result<bool, Stopped> {
        let filling = || self.puzzle.filling(numbers);
        match &mut self.kinds {
            None => Ok(true),
            Some(kinds) if record => kinds.is_new(filling(), &self.control),
            Some(kinds) => Ok(!kinds.holds(&filling(), &self.control)?),
        }
    }
}

fn start(want: Want, seed: Option<u64>) -> Start {
    match seed {
        Some(seed) => Start::Random(Box::new(Dice::new(seed, 0))),
        None if matches!(want, Want::One | Want::Few) => Start::MiddleSum,
        None => Start::Lowest,
    }
}
