//! The puzzles drawn so far from one figure, and which of them a sheet gets next.

use std::collections::{HashMap, HashSet};

use super::drawer::{Drawer, Drought, planted};
use super::givens::{Chooser, Wanted};
use super::range::Range;
use crate::puzzle::Puzzle;
use crate::search::{Control, Dice, Kinds, Stopped, has_another};

struct Stocked {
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
    entries: Vec<Stocked>,
    seen: HashSet<(Vec<i64>, Vec<bool>)>,
    kinds: HashSet<usize>,
    drought: Drought,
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
        let shelf = |wanted: Wanted| Shelf {
            dice: Dice::new(seed, if let Wanted::Level(level) = wanted { level.into() } else { 0 }),
            wanted,
            entries: Vec::new(),
            seen: HashSet::new(),
            kinds: HashSet::new(),
            drought: Drought::default(),
        };
        Self {
            range,
            drawer: Drawer::new(range),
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
        let patience = self.drawer.patience();
        let repeats = |nth: usize, entry: &Stocked| {
            let on_sheet = sheet.puzzles.get(&(shelf, nth)).copied().unwrap_or(0);
            let alike = sheet.solutions.get(&entry.solution).copied().unwrap_or(0);
            (on_sheet, sheet.kinds.contains(&entry.kind), entry.uses, alike, nth)
        };
        let mut best = self.shelves[shelf].entries.iter().enumerate().map(|(nth, entry)| repeats(nth, entry)).min();
        loop {
            let Drought { since_kind, since_puzzle } = self.shelves[shelf].drought;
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
        let shelf = &mut self.shelves[shelf];
        let range = self.range;
        shelf.drought.since_kind += 1;
        shelf.drought.since_puzzle += 1;
        let solution = match planted(range, &mut shelf.dice) {
            Some(planted) => Drawer::new(&planted).draw(shelf.drought, &mut shelf.dice, control)?,
            None => self.drawer.draw(shelf.drought, &mut shelf.dice, control)?,
        };
        let is_sound = |values: &Vec<i64>| {
            // Where lines multiply, what is given decides whether negative numbers are allowed.
            let full =
                range.base.times.then(|| range.base.with(values.iter().copied().map(Some).collect(), range.base.sum));
            let keeps_clues =
                range.base.clues.iter().zip(values).all(|(clue, value)| clue.is_none_or(|clue| clue == *value));
            keeps_clues && full.as_ref().unwrap_or(&range.base).is_solved_by(values) && range.admits(values)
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
            shelf.drought.since_kind = 0;
        }
        shelf.drought.since_puzzle = 0;
        shelf.entries.push(Stocked { puzzle, solution, kind, uses: 0 });
        Ok(true)
    }
}
