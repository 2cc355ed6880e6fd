//! A proof that looks at the numbers and not at the cells, for a figure whose lines are all alike.
//!
//! Each number is on equally many lines, and any two lines share just one. So list the ways to make all the lines
//! through one number, and in each find another number that cannot get the further line it needs.

use std::collections::BTreeSet;

use crate::teach::deduce::Position;

/// Past these, the proof would not fit on a page.
const MAX_NUMBERS: usize = 16;
const MAX_SETS: usize = 10;
const MAX_CASES: usize = 6;

/// The numbers of one line, in rising order.
type NumberSet = Vec<i64>;

#[derive(Debug)]
pub(crate) struct Clash {
    pub(crate) sum: i64,
    /// How many lines each number is on.
    pub(crate) lines_each: usize,
    pub(crate) number: i64,
    /// Every set that holds that number and makes the sum.
    pub(crate) sets: Vec<NumberSet>,
    /// Each choice of those for its lines, with a number that is then stuck.
    pub(crate) cases: Vec<(Vec<NumberSet>, i64)>,
    /// For each stuck number, every set that holds it and not the first number.
    pub(crate) further: Vec<(i64, Vec<NumberSet>)>,
}

pub(crate) fn shared(one: &[i64], other: &[i64]) -> Vec<i64> {
    one.iter().copied().filter(|number| other.contains(number)).collect()
}

/// The shortest such proof, if the figure and the numbers allow one.
pub(super) fn find(position: &Position<'_>) -> Option<Clash> {
    let (puzzle, figure, sum) = (position.puzzle, position.figure(), position.sum()?);
    let (length, lines_each) = (figure.lines[0].len(), figure.lines_at[0].len());
    let meet_once = |(index, line): (usize, &Vec<usize>)| {
        figure.lines[..index].iter().all(|other| line.iter().filter(|cell| other.contains(cell)).count() == 1)
    };
    let suits = puzzle.numbers.len() <= MAX_NUMBERS
        && puzzle.uses_all_numbers()
        && puzzle.numbers.is_sorted_by(|a, b| a < b)
        && !figure.has_own_totals()
        && lines_each > 1
        && figure.lines.iter().all(|line| line.len() == length)
        && figure.lines_at.iter().all(|lines| lines.len() == lines_each)
        && figure.lines.iter().enumerate().all(meet_once);
    if !suits {
        return None;
    }
    let mut sets = choices(&puzzle.numbers, length);
    sets.retain(|set| set.iter().sum::<i64>() == sum);
    let clashes = puzzle.numbers.iter().filter_map(|&number| clash_at(number, &sets, sum, lines_each));
    clashes.min_by_key(|clash| {
        clash.sets.len() + clash.further.iter().map(|(_, sets)| sets.len() * clash.cases.len()).sum::<usize>()
    })
}

fn clash_at(number: i64, all: &[NumberSet], sum: i64, lines_each: usize) -> Option<Clash> {
    let (sets, others): (Vec<NumberSet>, Vec<NumberSet>) = all.iter().cloned().partition(|set| set.contains(&number));
    if sets.len() > MAX_SETS {
        return None;
    }
    let mut chosen = choices(&sets, lines_each);
    chosen.retain(|lines| choices(lines, 2).iter().all(|pair| shared(&pair[0], &pair[1]).len() == 1));
    let holding = |stuck: i64| others.iter().filter(move |set| set.contains(&stuck));
    let mut cases = Vec::new();
    for lines in chosen {
        let fits = |set: &NumberSet| lines.iter().all(|line| shared(line, set).len() == 1);
        let stuck = lines.concat().into_iter().filter(|&other| other != number && !holding(other).any(fits));
        let stuck =
            stuck.min_by_key(|&other| holding(other).count()).filter(|&other| holding(other).count() <= MAX_SETS)?;
        cases.push((lines, stuck));
    }
    let stuck: BTreeSet<i64> = cases.iter().map(|case| case.1).collect();
    let further = stuck.into_iter().map(|stuck| (stuck, holding(stuck).cloned().collect())).collect();
    (cases.len() <= MAX_CASES).then_some(Clash { sum, lines_each, number, sets, cases, further })
}

/// Every way to take so many of some items, in their order.
pub(super) fn choices<T: Clone>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |at: usize| {
        choices(&items[at + 1..], count - 1).into_iter().map(move |rest| [vec![items[at].clone()], rest].concat())
    };
    (0..items.len()).flat_map(starting_at).collect()
}
