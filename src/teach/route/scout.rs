//! The way from a board to its next number that is shortest for a person.
//!
//! On a small figure several ways are found, and weighed by their words and by how much they leave to do.

use super::reason::{Link, Reason, Trial, follow, is_decisive};
use super::school;
use super::trim::{cost, trimmed};
use crate::search::{Control, Stopped, telling_lines};
use crate::teach::Difficulty;
use crate::teach::frozen::board::{Board, Effect};
use crate::teach::frozen::rules::catalogue::Combination;
use crate::teach::frozen::rules::{self, Move, Rules, Subject, combine, direct, options, suppose};

/// With more cells, the first way that is found will do.
pub(super) const MAX_CELLS_WEIGHED: usize = 36;
/// The words that a cell is expected to take: if easy steps reach it, and if they do not.
const EASY_WORDS: usize = 18;
const HARD_WORDS: usize = 45;
/// How many of the shortest narrowing steps are followed up, and how many of the best ways are then trimmed.
const FOLLOWED: usize = 10;
const TRIMMED: usize = 4;
/// The most steps from an assumption to its failure.
const MAX_TRIAL: usize = 8;
/// The most lines that are added and taken away at once, counting repeats.
const MAX_LINES_TOLD: i64 = 24;

pub(super) struct Scout<'a> {
    pub(super) rules: Rules,
    pub(super) control: &'a Control,
    /// Suppositions are worth their words only where there is no choice to make.
    pub(super) supposes: bool,
}

/// How far the graded rules got without placing a number.
pub(super) enum Route {
    /// These end in a number placed, or in a failure.
    Found(Vec<Link>),
    Stuck(Vec<Link>),
}

impl Scout<'_> {
    pub(super) fn next(&self, board: &Board<'_>) -> Result<Route, Stopped> {
        self.control.check()?;
        let is_small = board.values.len() <= MAX_CELLS_WEIGHED;
        let easy = rules::easy(board);
        let pairs = easy
            .as_ref()
            .filter(|(rule, effect)| is_small && !effect.fails && matches!(rule, Move::LastCell(_)))
            .and_then(|_| school::find_pairs(board));
        let opening = || (board.empty_cells > 0).then(|| school::opening(board, self.rules.catalogue(board))).flatten();
        let odd_and_even = || {
            let mut links = (0..board.gaps.len()).filter(|_| is_small).map(|line| Link::from(Reason::OddAndEven(line)));
            links.find(|link| link.effect(board).is_some_and(|effect| is_decisive(&effect)))
        };
        if let Some(link) = pairs.or(easy.map(|(rule, _)| rule.into())).or_else(opening).or_else(odd_and_even) {
            return Ok(Route::Found(vec![link]));
        }
        let mut ways = if is_small && board.empty_cells > 0 { self.short_ways(board)? } else { Vec::new() };
        match self.by_the_grades(board)? {
            Route::Found(links) => ways.push(trimmed(board, links, is_small, self.control)?),
            stuck if ways.is_empty() => return Ok(stuck),
            Route::Stuck(_) => {}
        }
        if ways.len() > 1 {
            ways.sort_by_cached_key(|way| weight(board, way));
            ways = ways
                .into_iter()
                .take(TRIMMED)
                .map(|way| trimmed(board, way, true, self.control))
                .collect::<Result<_, _>>()?;
            ways.sort_by_cached_key(|way| weight(board, way));
        } else if is_small {
            ways = vec![trimmed(board, ways.remove(0), true, self.control)?];
        }
        Ok(Route::Found(ways.swap_remove(0)))
    }

    /// The rules in the order of their grades, which are sure to finish a puzzle that has one.
    fn by_the_grades(&self, board: &Board<'_>) -> Result<Route, Stopped> {
        let (mut board, mut links) = (board.clone(), Vec::new());
        while board.empty_cells > 0 {
            self.control.check()?;
            let found = match self.rules.direct(&board, Difficulty::Hard, self.control)? {
                None if board.puzzle.takes_any_number() => self.by_elimination(&board),
                None if self.supposes => suppose::find(&board, self.control)?,
                found => found,
            };
            let Some((rule, effect)) = found else { break };
            links.push(rule.into());
            if is_decisive(&effect) {
                return Ok(Route::Found(links));
            }
            board.apply(&effect);
        }
        Ok(Route::Stuck(links))
    }

    /// With any numbers, the fewest lines that elimination finds to give a cell or the sum.
    fn by_elimination(&self, board: &Board<'_>) -> Option<(Move, Effect)> {
        let size = |lines: &Vec<(usize, i64)>| lines.iter().map(|line| line.1.abs()).sum::<i64>();
        let mut sets = telling_lines(&board.remaining(), self.control);
        sets.retain(|lines| size(lines) <= MAX_LINES_TOLD);
        sets.sort_by_key(size);
        let rules = sets.iter().map(|lines| Move::Combine(Combination::of(board.figure(), lines).into()));
        rules.into_iter().find_map(|rule| rule.effect(board).map(|effect| (rule, effect)))
    }

    /// Every single step that has an effect, with the combinations of lines or without.
    fn steps(&self, board: &Board<'_>, with_combinations: bool) -> Vec<(Link, Effect)> {
        let lines = (0..board.gaps.len()).filter(|&line| board.gaps[line] > 1);
        let catalogue = if with_combinations { self.rules.catalogue(board) } else { &[] };
        let rules = (board.empty().map(Move::LastCandidate))
            .chain(direct::comparable_lines(board))
            .chain(options::scarce_numbers(board).into_iter().map(Move::OnlyPlace))
            .chain(lines.clone().map(Move::LineOptions))
            .chain(combine::usable(board, catalogue).map(|(_, combination)| Move::Combine(combination.clone())));
        let links = rules.map(Link::from).chain(lines.map(|line| Reason::OddAndEven(line).into()));
        links.filter_map(|link| link.effect(board).map(|effect| (link, effect))).collect()
    }

    /// The ways of one step, and those of a narrowing step followed by another or by a supposition.
    fn short_ways(&self, board: &Board<'_>) -> Result<Vec<Vec<Link>>, Stopped> {
        let (decisive, mut narrowing): (Vec<_>, Vec<_>) =
            self.steps(board, true).into_iter().partition(|(_, effect)| is_decisive(effect));
        let mut ways: Vec<Vec<Link>> = decisive.into_iter().map(|(link, _)| vec![link]).collect();
        // A step that does it alone is seldom beaten by two. With no list, only the sum can be narrowed, and only once.
        if board.puzzle.takes_any_number() && (!ways.is_empty() || narrowing.is_empty()) {
            ways.truncate(FOLLOWED);
            return Ok(ways);
        } else if ways.iter().any(|way| cost(board, way).is_some_and(|(words, _)| words <= HARD_WORDS)) {
            return Ok(ways);
        }
        ways.extend(
            self.suppositions(board, board.empty().map(Subject::Cell).chain([Subject::Sum]))?
                .into_iter()
                .map(|link| vec![link]),
        );
        narrowing.sort_by_cached_key(|(link, _)| cost(board, std::slice::from_ref(link)).map(|(words, _)| words));
        for (first, effect) in narrowing.into_iter().take(FOLLOWED) {
            self.control.check()?;
            let mut after = board.clone();
            after.apply(&effect);
            let easy = rules::easy(&after).map(|(rule, effect)| (rule.into(), effect));
            let seconds = easy
                .into_iter()
                .chain(self.steps(&after, true))
                .filter(|(_, effect)| is_decisive(effect))
                .map(|(link, _)| link);
            let narrowed = effect
                .keep
                .iter()
                .map(|&(cell, _)| Subject::Cell(cell))
                .chain(effect.sums.as_ref().map(|_| Subject::Sum));
            ways.extend(seconds.chain(self.suppositions(&after, narrowed)?).map(|second| vec![first.clone(), second]));
        }
        Ok(ways)
    }

    /// For each of some cells with few candidates, a supposition that settles it, if all but one soon fail.
    fn suppositions(&self, board: &Board<'_>, subjects: impl Iterator<Item = Subject>) -> Result<Vec<Link>, Stopped> {
        let mut links = Vec::new();
        for subject in subjects
            .filter(|subject| self.supposes && (2..=Trial::MAX_CANDIDATES).contains(&subject.candidates(board).len()))
        {
            let (mut trials, mut survivors) = (Vec::new(), 0);
            for &value in subject.candidates(board) {
                match self.refuting(board, subject.keeping(board, vec![value]))? {
                    Some(trial) => trials.push(trial),
                    None if survivors == 0 => survivors += 1,
                    None => break,
                }
            }
            if trials.len() + 1 >= subject.candidates(board).len() {
                links.push(Reason::Suppose(subject, trials).into());
            }
        }
        Ok(links)
    }

    /// The way from an assumption to a failure, by steps that each place a number or fail, or else by the graded rules.
    pub(super) fn refuting(&self, board: &Board<'_>, assumed: Effect) -> Result<Option<Trial>, Stopped> {
        let mut trial = Trial { assumed, links: Vec::new() };
        let Some(start) = trial.start(board) else { return Ok(None) };
        let mut board = start.clone();
        while trial.links.len() < MAX_TRIAL {
            let easy = rules::easy(&board).map(|(rule, effect)| (Link::from(rule), effect));
            let steps = if easy.as_ref().is_some_and(|(_, effect)| effect.fails) {
                Vec::new()
            } else {
                self.steps(&board, false)
            };
            let failing = steps
                .iter()
                .filter(|(_, effect)| effect.fails)
                .min_by_key(|(link, _)| cost(&board, std::slice::from_ref(link)).map(|(words, _)| words));
            let placing = || steps.iter().find(|(_, effect)| is_decisive(effect)).cloned();
            let narrowing = || {
                rules::up_to_medium(&board, self.control)
                    .map(|found| found.map(|(rule, effect)| (rule.into(), effect)))
                    .transpose()
            };
            let Some((link, effect)) =
                failing.cloned().or(easy).or_else(placing).map(Ok).or_else(narrowing).transpose()?
            else {
                break;
            };
            trial.links.push(link);
            if effect.fails {
                trial.links = trimmed(&start, trial.links, false, self.control)?;
                return Ok(Some(trial));
            }
            board.apply(&effect);
        }
        Ok(None)
    }
}

/// A way's words, and a guess at the words that will follow it.
fn weight(board: &Board<'_>, way: &[Link]) -> usize {
    let Some((words, end)) = cost(board, way) else { return usize::MAX };
    let mut after = board.clone();
    follow(&mut after, way);
    let left = after.empty_cells;
    while let Some((_, effect)) = rules::easy(&after).filter(|(_, effect)| !effect.fails) {
        after.apply(&effect);
    }
    words + if end.fails { 0 } else { EASY_WORDS * (left - after.empty_cells) + HARD_WORDS * after.empty_cells }
}
