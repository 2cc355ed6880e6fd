//! The puzzles drawn so far from one figure, and which of them a sheet gets next.

use std::collections::{HashMap, HashSet};

use super::builder::Builder;
use super::givens::{Chooser, Wanted};
use super::multiplier::{Divider, Multiplier};
use super::placer;
use super::range::Range;
use super::searcher::Searcher;
use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Kinds, Stopped, has_another};

/// After so many draws in a row with nothing new, there is taken to be no more. Building is far quicker than searching.
const PATIENCE_BUILT: usize = 600;
const PATIENCE_SEARCHED: usize = 60;
/// Solutions are tidy until so many draws in a row have failed, but for one in so many.
const TIDY_DRAWS: usize = 20;
const TIDY_PRODUCTS: usize = 100;
const UNTIDY_ONE_IN: usize = 16;

enum Drawer<'a> {
    Built(Builder<'a>),
    Searched(Searcher<'a>),
    Placed,
    Multiplied(Multiplier<'a>),
    Divided(Divider<'a>),
}

struct Entry {
    puzzle: Puzzle,
    solution: Vec<i64>,
    kind: usize,
    /// How many sheets have it.
    uses: usize,
}

/// What one pupil's sheet has of one figure.
#[derive(Default)]
pub(crate) struct Sheet {
    puzzles: HashMap<(usize, usize), usize>,
    kinds: HashSet<usize>,
    solutions: HashMap<Vec<i64>, usize>,
}

/// The puzzles of one level.
struct Shelf {
    wanted: Wanted,
    dice: Dice,
    entries: Vec<Entry>,
    seen: HashSet<(Vec<i64>, Vec<bool>)>,
    kinds: HashSet<usize>,
    /// The draws since the last new kind of solution, and since the last new puzzle.
    since_kind: usize,
    since_puzzle: usize,
}

/// A puzzle for a sheet.
pub(crate) struct Taken {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Vec<i64>,
    /// This sheet has it already, or else another has.
    pub(crate) is_on_the_sheet: bool,
    pub(crate) is_on_another: bool,
}

pub(crate) struct Stock<'a> {
    range: &'a Range,
    drawer: Drawer<'a>,
    shows_sum: bool,
    kinds: Kinds<i64>,
    shelves: Vec<Shelf>,
}

impl<'a> Stock<'a> {
    pub(crate) fn new(range: &'a Range, wanted: Vec<Wanted>, shows_sum: bool, seed: u64) -> Self {
        let builder = if range.base.takes_any_number() && !range.base.times { Builder::new(range) } else { None };
        let shelf = |wanted: Wanted| Shelf {
            dice: Dice::new(seed, if let Wanted::Level(level) = wanted { level.into() } else { 0 }),
            wanted,
            entries: Vec::new(),
            seen: HashSet::new(),
            kinds: HashSet::new(),
            since_kind: 0,
            since_puzzle: 0,
        };
        Self {
            range,
            drawer: match builder {
                Some(builder) => Drawer::Built(builder),
                None if range.base.lists_only_addends() => Drawer::Placed,
                None if range.base.times => {
                    Multiplier::new(range).map_or_else(|| Drawer::Divided(Divider::new(range)), Drawer::Multiplied)
                }
                None => Drawer::Searched(Searcher::new(range)),
            },
            shows_sum,
            kinds: Kinds::new(&range.base.figure),
            shelves: wanted.into_iter().map(shelf).collect(),
        }
    }

    /// The puzzle of a shelf that repeats least, or `None` if not one was found.
    pub(crate) fn take(
        &mut self,
        shelf: usize,
        sheet: &mut Sheet,
        control: &Control,
    ) -> Result<Option<Taken>, Stopped> {
        let patience = if matches!(self.drawer, Drawer::Built(_) | Drawer::Multiplied(_)) {
            PATIENCE_BUILT
        } else {
            PATIENCE_SEARCHED
        };
        let repeats = |nth: usize, entry: &Entry| {
            let on_sheet = sheet.puzzles.get(&(shelf, nth)).copied().unwrap_or(0);
            let alike = sheet.solutions.get(&entry.solution).copied().unwrap_or(0);
            (on_sheet, sheet.kinds.contains(&entry.kind), entry.uses, alike, nth)
        };
        let mut best = self.shelves[shelf].entries.iter().enumerate().map(|(nth, entry)| repeats(nth, entry)).min();
        loop {
            let Shelf { since_kind, since_puzzle, .. } = self.shelves[shelf];
            let is_good =
                best.is_some_and(|(_, has_kind, uses, ..)| uses == 0 && (!has_kind || since_kind >= patience));
            if is_good || since_puzzle >= patience {
                break;
            }
            if self.draw(shelf, control)? {
                let entries = &self.shelves[shelf].entries;
                best = best.into_iter().chain([repeats(entries.len() - 1, &entries[entries.len() - 1])]).min();
            }
        }
        let Some((on_sheet, _, uses, _, nth)) = best else { return Ok(None) };
        let entry = &mut self.shelves[shelf].entries[nth];
        entry.uses += 1;
        *sheet.puzzles.entry((shelf, nth)).or_default() += 1;
        *sheet.solutions.entry(entry.solution.clone()).or_default() += 1;
        sheet.kinds.insert(entry.kind);
        let (puzzle, solution) = (entry.puzzle.clone(), entry.solution.clone());
        Ok(Some(Taken { puzzle, solution, is_on_the_sheet: on_sheet > 0, is_on_another: uses > on_sheet }))
    }

    /// Returns whether it found a new puzzle.
    fn draw(&mut self, shelf: usize, control: &Control) -> Result<bool, Stopped> {
        control.check()?;
        let (shelf, range) = (&mut self.shelves[shelf], self.range);
        (shelf.since_kind, shelf.since_puzzle) = (shelf.since_kind + 1, shelf.since_puzzle + 1);
        let solution = match &mut self.drawer {
            Drawer::Built(builder) => {
                let is_tidy = shelf.since_kind <= TIDY_DRAWS && shelf.dice.below(UNTIDY_ONE_IN) > 0;
                builder.draw(is_tidy, (shelf.since_puzzle / 3 % 12) as u32, &mut shelf.dice)
            }
            Drawer::Multiplied(multiplier) => {
                let is_tidy = shelf.since_kind <= TIDY_PRODUCTS && shelf.dice.below(UNTIDY_ONE_IN) > 0;
                multiplier.draw(is_tidy, &mut shelf.dice)
            }
            Drawer::Divided(divider) => divider.draw(&mut shelf.dice, control)?,
            Drawer::Searched(searcher) => searcher.draw(&mut shelf.dice, control)?,
            Drawer::Placed => placer::draw(&range.base, &mut shelf.dice, control)?,
        };
        let is_sound = |values: &Vec<i64>| {
            // Where lines multiply, what is given decides whether negative numbers are allowed.
            let full =
                range.base.times.then(|| range.base.with(values.iter().copied().map(Some).collect(), range.base.sum));
            let keeps_clues =
                range.base.clues.iter().zip(values).all(|(clue, value)| clue.is_none_or(|clue| clue == *value));
            keeps_clues
                && full.as_ref().unwrap_or(&range.base).is_solved_by(values)
                && values.iter().chain([&range.base.sum_in(values)]).all(|&value| range.holds(value))
        };
        let Some(solution) = solution.filter(is_sound) else { return Ok(false) };
        let chooser = Chooser { base: &range.base, solution: &solution, shows_sum: self.shows_sum, control };
        let Some(given) = chooser.choose(&shelf.wanted, &mut shelf.dice)? else { return Ok(false) };
        let puzzle = chooser.puzzle(&given);
        // The lines fix each size, but perhaps not its sign.
        if puzzle.times && (!puzzle.is_solved_by(&solution) || has_another(&puzzle, &solution, control)?) {
            return Ok(false);
        }
        if !shelf.seen.insert((solution.clone(), given)) {
            return Ok(false);
        }
        let kind = self.kinds.kind_of(solution.clone(), control)?;
        if shelf.kinds.insert(kind) {
            shelf.since_kind = 0;
        }
        shelf.since_puzzle = 0;
        shelf.entries.push(Entry { puzzle, solution, kind, uses: 0 });
        Ok(true)
    }
}
