//! What some cells, added and taken away, can come to over all solutions.

use std::collections::{BTreeMap, BTreeSet};

use super::find::first;
use super::model::bounds::Sums;
use super::model::structure::Structure;
use super::unlisted::floor;
use super::{Control, Solution, SolveError, Space, Stopped, addends, find, find_where, in_letters, solve};
use crate::puzzle::{Linear, Number, Puzzle, Question, Sum, Variable};

/// The search's steps spent in the hope of seeing every solution.
const LISTING_EFFORT: u64 = 300_000;

/// What a question can come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The least, and a solution that has it.
    pub(crate) least: (Number, Solution),
    /// The greatest, and a solution that has it.
    pub(crate) greatest: (Number, Solution),
    /// Every value, in rising order, unless there are more than 100.
    pub(crate) values: Option<Vec<Number>>,
}

impl Reach {
    /// Past this many values, only the least and the greatest are looked for.
    pub(super) const MAX_VALUES: usize = 100;
}

/// Proves what a question, read for this puzzle, can come to. `None` if it has infinitely many values.
pub(crate) fn ask(puzzle: &Puzzle, question: &Question, control: &Control) -> Result<Option<Reach>, SolveError> {
    let known = solve(puzzle, None, control)?;
    let puzzle = floor::bounded(&known.settling(puzzle), control)?;
    if !question.letters.is_empty() {
        return Ok(with_letters(&puzzle, &known, &question.linear(&puzzle), control)?);
    } else if puzzle.times {
        return Ok(super::products::reach(&puzzle, &known, question.terms[0].0, control)?);
    }
    let mut seen = Seen { question, control, values: BTreeSet::new(), ends: [known.clone(), known.clone()] };
    seen.add(&known);
    if !seen.is_fixed(&puzzle)? {
        if puzzle.takes_any_number() {
            return Ok(None);
        }
        // Where the cells are filled in turn, there is no other way than to list their orders.
        let listing = if addends::is_needed(&puzzle) { control.clone() } else { control.with_effort(LISTING_EFFORT) };
        let listed = find_where(&puzzle, &listing, |solution| {
            seen.add(solution);
            false
        });
        match listed {
            Err(Stopped::Effort) => seen.search(&puzzle)?,
            ended => _ = ended?,
        }
    }
    let number = |units: i64| known.scale.number(units);
    let values = (seen.values.len() <= Reach::MAX_VALUES).then(|| seen.values.iter().copied().map(number).collect());
    let [least, greatest] = seen.ends.clone().map(|solution| (number(seen.value_in(&solution)), solution));
    Ok(Some(Reach { least, greatest, values }))
}

/// A letter that has no cell of its own is worked out from each solution.
fn with_letters(
    puzzle: &Puzzle,
    known: &Solution,
    asked: &Linear,
    control: &Control,
) -> Result<Option<Reach>, Stopped> {
    let value_in = |solution: &Solution| {
        let (letters, values) = (solution.open_letters(puzzle), solution.values());
        let value = asked.with(|variable| match variable {
            Variable::Cell(cell) => Linear::number(values[*cell].exact()),
            Variable::Sum => Linear::number(solution.sum().exact()),
            letter => letters[letter].clone(),
        });
        solution.scale.number_of(value.as_number()?)
    };
    let mut seen = BTreeMap::new();
    if !puzzle.takes_any_number() {
        find_where(puzzle, control, |solution| {
            value_in(solution).map(|value| _ = seen.entry(value).or_insert(solution.clone())).is_none()
        })?;
    } else if in_letters(puzzle, asked, control)?.is_some_and(|value| value.as_number().is_some()) {
        seen.extend(value_in(known).map(|value| (value, known.clone())));
    }
    let values = (seen.len() <= Reach::MAX_VALUES).then(|| seen.keys().copied().collect());
    let end = |(&value, solution): (&Number, &Solution)| (value, solution.clone());
    Ok(seen.first_key_value().zip(seen.last_key_value()).map(|(least, greatest)| Reach {
        least: end(least),
        greatest: end(greatest),
        values,
    }))
}

/// The values that solutions have shown so far.
struct Seen<'a> {
    question: &'a Question,
    control: &'a Control,
    /// It stops growing just past the most that are listed.
    values: BTreeSet<i64>,
    ends: [Solution; 2],
}

impl Seen<'_> {
    fn value_in(&self, solution: &Solution) -> i64 {
        let value = |term: usize| solution.units.get(term).copied().unwrap_or(solution.sum_units);
        self.question.terms.iter().map(|&(term, weight)| weight * value(term)).sum()
    }

    fn add(&mut self, solution: &Solution) {
        let value = self.value_in(solution);
        if self.values.len() <= Reach::MAX_VALUES {
            self.values.insert(value);
        }
        if value < self.value_in(&self.ends[0]) {
            self.ends[0] = solution.clone();
        } else if value > self.value_in(&self.ends[1]) {
            self.ends[1] = solution.clone();
        }
    }

    /// Do the lines alone leave it one value?
    fn is_fixed(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Space::new(puzzle, self.control)?.map_or(Ok(true), |space| space.fixes(&self.question.terms, self.control))
    }

    /// Could a value from one to the other tell anything new?
    fn lacks(&self, low: i64, high: i64) -> bool {
        if self.values.len() > Reach::MAX_VALUES {
            return low < self.value_in(&self.ends[0]) || high > self.value_in(&self.ends[1]);
        }
        self.values.range(low..=high).count() as i64 <= high - low
    }

    /// Gives the question's terms each value in turn, and looks for one solution each time.
    fn search(&mut self, puzzle: &Puzzle) -> Result<(), Stopped> {
        let asks_sum = self.question.terms.last().is_some_and(|term| term.0 == puzzle.clues.len());
        match Structure::new(puzzle) {
            Some(structure) if asks_sum => self.search_sums(puzzle, structure.sums),
            _ => self.search_cells(puzzle),
        }
    }

    fn search_sums(&mut self, puzzle: &Puzzle, all: Sums) -> Result<(), Stopped> {
        let mut stretches = vec![all];
        while let Some((low, high)) = stretches.pop() {
            let Some(structure) = Structure::within(puzzle, (low, high)) else { continue };
            let Some(values) = first(puzzle, structure, None, self.control)? else { continue };
            let sum = puzzle.sum_in(&values);
            self.add(&Solution::new(puzzle, values));
            stretches.extend([(low, sum - 1), (sum + 1, high)]);
            self.search_cells(&puzzle.with(puzzle.clues.clone(), Sum::Given(sum)))?;
        }
        Ok(())
    }

    fn search_cells(&mut self, puzzle: &Puzzle) -> Result<(), Stopped> {
        self.control.check()?;
        let mut left = puzzle.numbers.to_vec();
        for clue in puzzle.clues.iter().flatten().filter(|_| !puzzle.reuse) {
            let Ok(at) = left.binary_search(clue) else { return Ok(()) };
            left.remove(at);
        }
        let (low, high, empty) = self.bounds(puzzle, &left);
        if !self.lacks(low, high) {
            return Ok(());
        }
        let Some(solution) = find(puzzle, self.control)? else { return Ok(()) };
        self.add(&solution);
        let Some(cell) = empty else { return Ok(()) };
        if self.is_fixed(puzzle)? {
            return Ok(());
        }
        left.dedup();
        for value in left {
            let mut clues = puzzle.clues.clone();
            clues[cell] = Some(value);
            self.search_cells(&puzzle.with(clues, puzzle.sum))?;
        }
        Ok(())
    }

    /// The least and the most that the numbers left allow, and the empty cell of the question that is on most lines.
    fn bounds(&self, puzzle: &Puzzle, left: &[i64]) -> (i64, i64, Option<usize>) {
        let (mut known, mut empty) = (0, Vec::new());
        for &(term, weight) in &self.question.terms {
            match puzzle.clues.get(term).copied().unwrap_or(puzzle.given_sum()) {
                Some(value) => known += weight * value,
                None => empty.push((weight, term)),
            }
        }
        // The heaviest cells take the most extreme numbers.
        empty.sort_by_key(|(weight, _)| -weight.abs());
        let extreme = |sign: i64| {
            let (mut from_top, mut from_bottom, mut total) = (0, 0, known);
            for &(weight, _) in &empty {
                let is_top = sign * weight > 0;
                total += weight * if is_top { left[left.len() - 1 - from_top] } else { left[from_bottom] };
                *if is_top { &mut from_top } else { &mut from_bottom } += usize::from(!puzzle.reuse);
            }
            total
        };
        let busiest = empty.iter().map(|term| term.1).max_by_key(|&cell| puzzle.figure.lines_at[cell].len());
        (extreme(-1), extreme(1), busiest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brute::{self, random_puzzle};
    use crate::search::Dice;

    #[test]
    fn listing_and_searching_both_agree_with_brute_force() {
        let (control, mut varied) = (Control::default(), 0);
        for (seed, puzzle) in (300..900).map(|seed| (seed, random_puzzle(seed))) {
            let (all, dice) = (brute::solutions(&puzzle), &mut Dice::new(seed, 0));
            let terms = puzzle.clues.len() + usize::from(puzzle.has_shared_sum());
            let asked: Vec<(usize, i64)> =
                (0..=dice.below(3)).map(|_| (dice.below(terms), dice.pick(&[1, 1, -1]))).collect();
            let name = |term: usize| puzzle.cells().get(term).map_or("sum", String::as_str);
            let text: String = asked
                .iter()
                .map(|&(term, sign)| format!("{} {}", if sign < 0 { "−" } else { "+" }, name(term)))
                .collect();
            let question = Question::read(&puzzle, text.trim_start_matches('+')).unwrap();
            let value = |values: &Vec<i64>| {
                asked
                    .iter()
                    .map(|&(term, sign)| sign * values.get(term).copied().unwrap_or(brute::sum_of(&puzzle, values)))
                    .sum()
            };
            let expected: BTreeSet<i64> = all.iter().map(value).collect();
            let Ok(Some(reach)) = ask(&puzzle, &question, &control) else {
                assert!(all.is_empty(), "{text}\n{}", puzzle.to_toml());
                continue;
            };
            assert_eq!(
                reach.values,
                Some(expected.iter().map(|&units| puzzle.number(units)).collect()),
                "{text}\n{}",
                puzzle.to_toml()
            );
            assert_eq!(
                [value(&reach.least.1.units), value(&reach.greatest.1.units)],
                [*expected.first().unwrap(), *expected.last().unwrap()]
            );

            let known = reach.least.1;
            let mut seen = Seen {
                question: &question,
                control: &control,
                values: BTreeSet::new(),
                ends: [known.clone(), known.clone()],
            };
            seen.search(&known.settling(&puzzle)).unwrap();
            assert_eq!(seen.values, expected, "{text}\n{}", puzzle.to_toml());
            varied += usize::from(expected.len() > 1);
        }
        assert!(varied > 100, "{varied}");
    }
}
