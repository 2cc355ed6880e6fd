//! The way from a position to its next number that is shortest for a person.
//!
//! On a small figure several ways are found, and weighed by their cost and by how much they leave to do.

use super::cost::cost;
use super::every_way;
use super::first::{MAX_CELLS_WEIGHED, easy_step, is_from_school, opening, school_step, takes_a_line_away, working};
use super::reason::{Link, Reason, Trial, follow, is_decisive};
use super::school::Ring;
use super::trim::trimmed;
use crate::search::{Control, Stopped, telling_lines};
use crate::teach::Difficulty;
use crate::teach::deduce::combination::empty_terms;
use crate::teach::deduce::{Combination, Effect, Move, Position, Subject};
use crate::teach::frozen::rules::{self, Rules, combine, direct, options, suppose};

/// What a cell is expected to cost: if easy steps reach it, and if they do not.
const EASY_COST: usize = 18;
const HARD_COST: usize = 30;
/// A step that places a number for no more than this is taken without a look at longer ways.
const SHORT_STEP: usize = 45;
/// How many of the shortest narrowing steps are followed up, and how many of the best ways are then trimmed.
const FOLLOWED: usize = 10;
const FOLLOWED_IN_HASTE: usize = 5;
const TRIMMED: usize = 4;
/// A line with more gaps seldom fills a cell or fails, and takes long to look through.
const MAX_GAPS: usize = 3;
/// The most steps from an assumption to its failure.
const MAX_TRIAL: usize = 8;
/// The most lines that are added and taken away at once, counting repeats.
const MAX_LINES_TOLD: i64 = 24;

pub(super) struct RouteFinder<'a> {
    pub(super) rules: &'a Rules,
    pub(super) control: &'a Control,
    /// Only a few ways are weighed, as for a page that needs hundreds of hints.
    pub(super) is_hasty: bool,
}

/// How far the graded rules got without placing a number.
pub(super) enum Route {
    /// These end in a number placed, or in a failure.
    Found(Vec<Link>),
    Stuck(Vec<Link>),
}

impl RouteFinder<'_> {
    pub(super) fn next(&self, position: &Position<'_>) -> Result<Route, Stopped> {
        self.control.check()?;
        let is_small = position.values.len() <= MAX_CELLS_WEIGHED;
        let opening =
            || (position.empty_cells > 0).then(|| opening(position, self.rules.catalogue(position))).flatten();
        let odd_and_even = || {
            let mut links =
                (0..position.gaps.len()).filter(|_| is_small).map(|line| Link::from(Reason::OddAndEven(line)));
            links.find(|link| link.effect(position).is_some_and(|effect| is_decisive(&effect)))
        };
        if let Some(link) = easy_step(position).or_else(|| school_step(position)).or_else(opening).or_else(odd_and_even)
        {
            return Ok(Route::Found(vec![link]));
        }
        let mut ways = if is_small && position.empty_cells > 0 { self.short_ways(position)? } else { Vec::new() };
        match self.by_the_grades(position)? {
            Route::Found(links) => ways.push(trimmed(position, links, is_small, self.control)?),
            stuck if ways.is_empty() => return Ok(stuck),
            Route::Stuck(_) => {}
        }
        if ways.iter().any(|way| is_from_school(position, way)) {
            ways.retain(|way| !way.iter().any(|link| takes_a_line_away(position, link)));
        }
        if ways.len() > 1 {
            ways.sort_by_cached_key(|way| weight(position, way));
            ways = ways
                .into_iter()
                .take(if self.is_hasty { 1 } else { TRIMMED })
                .map(|way| trimmed(position, way, true, self.control))
                .collect::<Result<_, _>>()?;
            ways.sort_by_cached_key(|way| weight(position, way));
        } else if is_small {
            ways = vec![trimmed(position, ways.remove(0), true, self.control)?];
        }
        Ok(Route::Found(ways.swap_remove(0)))
    }

    /// The rules in the order of their grades, which are sure to finish a puzzle that has one.
    fn by_the_grades(&self, position: &Position<'_>) -> Result<Route, Stopped> {
        let (mut position, mut links) = (position.clone(), Vec::new());
        while position.empty_cells > 0 {
            self.control.check()?;
            let found = match self.rules.direct(&position, Difficulty::Hard, self.control)? {
                None if position.puzzle.is_unlisted() => self.by_elimination(&position),
                None => suppose::find(&position, self.control)?,
                found => found,
            };
            let Some((rule, effect)) = found else { break };
            links.push(rule.into());
            if is_decisive(&effect) {
                return Ok(Route::Found(links));
            }
            position.apply(&effect);
        }
        Ok(Route::Stuck(links))
    }

    /// With any numbers, the fewest lines that elimination finds to give a cell or the sum.
    fn by_elimination(&self, position: &Position<'_>) -> Option<(Move, Effect)> {
        let size = |lines: &Vec<(usize, i64)>| lines.iter().map(|line| line.1.abs()).sum::<i64>();
        let mut sets = telling_lines(&position.remaining(), self.control);
        sets.retain(|lines| size(lines) <= MAX_LINES_TOLD);
        sets.sort_by_key(size);
        let rules = sets.iter().map(|lines| Move::Combine(Combination::of(position.figure(), lines).into()));
        rules.into_iter().find_map(|rule| rule.effect(position).map(|effect| (rule, effect)))
    }

    /// Every single step that has an effect. Of lines and combinations, only those whose empty cells are worth a look.
    fn steps(
        &self,
        position: &Position<'_>,
        with_combinations: bool,
        is_worth_a_look: impl Fn(&[usize]) -> bool,
    ) -> Vec<(Link, Effect)> {
        let mut lines: Vec<usize> = (0..position.gaps.len()).filter(|&line| position.gaps[line] > 1).collect();
        lines.retain(|&line| is_worth_a_look(&position.empty_in(line).collect::<Vec<_>>()));
        let catalogue = if with_combinations { self.rules.catalogue(position) } else { &[] };
        let combinations = combine::usable(position, catalogue).map(|usable| usable.1).filter(|combination| {
            is_worth_a_look(&empty_terms(position, combination).iter().map(|term| term.0).collect::<Vec<_>>())
        });
        let rules = (position.empty().map(Move::LastCandidate))
            .chain(direct::comparable_lines(position))
            .chain(options::scarce_numbers(position).into_iter().map(Move::OnlyPlace))
            .chain(lines.iter().copied().map(Move::LineOptions))
            .chain(combinations.cloned().map(Move::Combine));
        let links = rules.map(Link::from).chain(lines.iter().map(|&line| Reason::OddAndEven(line).into()));
        links.filter_map(|link| link.effect(position).map(|effect| (link, effect))).collect()
    }

    /// The ways of one step, and those of a narrowing step followed by another or by a supposition.
    fn short_ways(&self, position: &Position<'_>) -> Result<Vec<Vec<Link>>, Stopped> {
        let (decisive, mut narrowing): (Vec<_>, Vec<_>) =
            self.steps(position, true, |_| true).into_iter().partition(|(_, effect)| is_decisive(effect));
        let mut ways: Vec<Vec<Link>> = decisive.into_iter().map(|(link, _)| vec![link]).collect();
        ways.extend(Ring::find(position).and_then(|ring| working(position, Reason::Ring(ring))).map(|link| vec![link]));
        let is_short = |way: &Vec<Link>| {
            !takes_a_line_away(position, &way[0]) && cost(position, way).is_some_and(|(cost, _)| cost <= SHORT_STEP)
        };
        // A step that does it alone is seldom beaten by two. With no list, only the sum can be narrowed, and only once.
        if position.puzzle.is_unlisted() && (!ways.is_empty() || narrowing.is_empty()) {
            ways.truncate(FOLLOWED);
            return Ok(ways);
        } else if ways.iter().any(is_short) {
            return Ok(ways);
        }
        ways.extend(
            self.suppositions(position, position.empty().map(Subject::Cell).chain([Subject::Sum]))?
                .into_iter()
                .map(|link| vec![link]),
        );
        narrowing.sort_by_cached_key(|(link, _)| cost(position, std::slice::from_ref(link)).map(|(cost, _)| cost));
        for (first, effect) in narrowing.into_iter().take(if self.is_hasty { FOLLOWED_IN_HASTE } else { FOLLOWED }) {
            self.control.check()?;
            let mut after = position.clone();
            after.apply(&effect);
            let easy = rules::easy(&after).map(|(rule, effect)| (rule.into(), effect));
            // What the first step left alone gives no more than it did.
            let is_changed =
                |cells: &[usize]| effect.sums.is_some() || effect.keep.iter().any(|kept| cells.contains(&kept.0));
            let seconds = easy
                .into_iter()
                .chain(self.steps(&after, true, is_changed))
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
    fn suppositions(
        &self,
        position: &Position<'_>,
        subjects: impl Iterator<Item = Subject>,
    ) -> Result<Vec<Link>, Stopped> {
        let (mut links, most) = (Vec::new(), if self.is_hasty { 2 } else { Trial::MAX_CANDIDATES });
        for subject in subjects.filter(|subject| (2..=most).contains(&subject.candidates(position).len())) {
            let (mut trials, mut survivors) = (Vec::new(), 0);
            for &value in subject.candidates(position) {
                match self.refuting(position, subject.keeping(position, vec![value]))? {
                    Some(trial) => trials.push(trial),
                    None if survivors == 0 => survivors += 1,
                    None => break,
                }
            }
            if trials.len() + 1 >= subject.candidates(position).len() {
                links.push(Reason::Suppose(subject, trials).into());
            }
        }
        Ok(links)
    }

    /// A proof by cases that there is no solution.
    pub(super) fn every_way(&self, position: &Position<'_>) -> Result<Option<Reason>, Stopped> {
        for combination in self.rules.catalogue(position).iter().filter(|combination| combination.is_natural) {
            self.control.check()?;
            let Some(assumptions) = every_way::assumptions(position, combination, Trial::MAX_CANDIDATES) else {
                continue;
            };
            let trials = assumptions.into_iter().map(|assumed| self.refuting(position, assumed));
            if let Some(trials) = trials.collect::<Result<_, _>>()? {
                return Ok(Some(Reason::EveryWay(combination.clone(), trials)));
            }
        }
        Ok(None)
    }

    /// The way from an assumption to a failure, by steps that each place a number or fail, or else by the graded rules.
    fn refuting(&self, position: &Position<'_>, assumed: Effect) -> Result<Option<Trial>, Stopped> {
        let mut trial = Trial { assumed, links: Vec::new() };
        let Some(start) = trial.start(position) else { return Ok(None) };
        let mut position = start.clone();
        while trial.links.len() < MAX_TRIAL {
            let easy = rules::easy(&position).map(|(rule, effect)| (Link::from(rule), effect));
            let steps = if easy.as_ref().is_some_and(|(_, effect)| effect.fails) {
                Vec::new()
            } else {
                self.steps(&position, false, |cells| cells.len() <= MAX_GAPS - usize::from(easy.is_some()))
            };
            let failing = steps
                .iter()
                .filter(|(_, effect)| effect.fails)
                .min_by_key(|(link, _)| cost(&position, std::slice::from_ref(link)).map(|(cost, _)| cost));
            let placing = || steps.iter().find(|(_, effect)| is_decisive(effect)).cloned();
            let narrowing = || {
                rules::up_to_medium(&position, self.control)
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
            position.apply(&effect);
        }
        Ok(None)
    }
}

/// A way's cost, and a guess at that of what will follow it.
fn weight(position: &Position<'_>, way: &[Link]) -> usize {
    let Some((own, end)) = cost(position, way) else { return usize::MAX };
    let mut after = position.clone();
    follow(&mut after, way);
    let left = after.empty_cells;
    while let Some((_, effect)) = rules::easy(&after).filter(|(_, effect)| !effect.fails) {
        after.apply(&effect);
    }
    own + if end.fails { 0 } else { EASY_COST * (left - after.empty_cells) + HARD_COST * after.empty_cells }
}
