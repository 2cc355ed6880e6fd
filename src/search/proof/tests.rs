//! Each proof's evidence, checked by plain arithmetic that shares nothing with the code that found it.

use std::collections::BTreeSet;

use super::*;
use crate::brute::{self, random_puzzle};
use crate::puzzle::{Spec, Sum};
use crate::search::model::parity::Parity;
use crate::search::{Dice, SolveError, solve};
use limit::Basis;

/// Every way to put the numbers in some cells, clues kept, whatever the lines make.
fn fillings(puzzle: &Puzzle, cells: &[usize]) -> Vec<Vec<Option<i64>>> {
    let mut ways = vec![puzzle.clues.clone()];
    for &cell in cells.iter().filter(|&&cell| puzzle.clues[cell].is_none()) {
        let mut longer = Vec::new();
        for way in ways {
            for same in puzzle.numbers.chunk_by(|a, b| a == b) {
                if puzzle.reuse || way.iter().filter(|&&held| held == Some(same[0])).count() < same.len() {
                    longer.push(way.clone());
                    longer.last_mut().unwrap()[cell] = Some(same[0]);
                }
            }
        }
        ways = longer;
    }
    ways
}

fn line_total(puzzle: &Puzzle, line: usize, way: &[Option<i64>]) -> i128 {
    puzzle.lines()[line].iter().map(|&cell| i128::from(way[cell].unwrap())).sum()
}

fn line_totals(puzzle: &Puzzle, line: usize) -> BTreeSet<i128> {
    fillings(puzzle, &puzzle.lines()[line]).iter().map(|way| line_total(puzzle, line, way)).collect()
}

fn every_filling(puzzle: &Puzzle) -> Vec<Vec<Option<i64>>> {
    fillings(puzzle, &(0..puzzle.clues.len()).collect::<Vec<_>>())
}

fn sharing(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.lines().len()).filter(|&line| puzzle.totals[line] == Total::Shared).collect()
}

fn own_total(puzzle: &Puzzle, line: usize, way: &[Option<i64>]) -> Option<i64> {
    match puzzle.totals[line] {
        Total::Shared => None,
        Total::Number(total) => Some(total),
        Total::Cell(cell) => way[cell],
    }
}

fn sums_in(puzzle: &Puzzle, reckoning: &Reckoning) -> i128 {
    reckoning.lines.iter().filter(|line| sharing(puzzle).contains(&line.0)).map(|line| i128::from(line.1)).sum()
}

fn grand_totals(puzzle: &Puzzle) -> BTreeSet<i128> {
    totals_of(puzzle, &sharing(puzzle))
}

fn totals_of(puzzle: &Puzzle, lines: &[usize]) -> BTreeSet<i128> {
    assert!(lines.iter().all(|line| sharing(puzzle).contains(line)));
    let total = |way: &Vec<_>| lines.iter().map(|&line| line_total(puzzle, line, way)).sum();
    every_filling(puzzle).iter().map(total).collect()
}

fn combined(puzzle: &Puzzle, reckoning: &Reckoning, way: &[Option<i64>]) -> i128 {
    let excess = |line: usize| line_total(puzzle, line, way) - i128::from(own_total(puzzle, line, way).unwrap_or(0));
    reckoning.lines.iter().map(|&(line, times)| i128::from(times) * excess(line)).sum()
}

/// The total and the number of sums, once it is seen that they are so in every filling.
fn checked_sum(puzzle: &Puzzle, known: &KnownSum) -> (i128, i128) {
    match known {
        KnownSum::Given(sum) => {
            assert_eq!(puzzle.sum, Sum::Given(*sum));
            ((*sum).into(), 1)
        }
        KnownSum::Combined(reckoning) => {
            assert!(every_filling(puzzle).iter().all(|way| combined(puzzle, reckoning, way) == reckoning.total));
            (reckoning.total, sums_in(puzzle, reckoning))
        }
    }
}

fn check_bound(puzzle: &Puzzle, bound: &Bound) {
    let end = |totals: BTreeSet<i128>| *if bound.side == Side::Least { totals.first() } else { totals.last() }.unwrap();
    let (sum, lines) = (i128::from(bound.sum), sharing(puzzle).len());
    match &bound.basis {
        Basis::Line(line, addends) => {
            assert_eq!((end(line_totals(puzzle, *line)), addends.iter().sum()), (sum, bound.sum));
            assert_eq!(addends.len(), puzzle.lines()[*line].len());
        }
        Basis::Outlier(addends) => {
            let mut totals = BTreeSet::new();
            for way in every_filling(puzzle) {
                let holds = |&cell: &usize| puzzle.clues[cell].is_none() && way[cell] == Some(addends[0]);
                let holders: Vec<usize> =
                    sharing(puzzle).into_iter().filter(|&line| puzzle.lines()[line].iter().any(holds)).collect();
                assert!(!holders.is_empty());
                totals.extend(holders.into_iter().map(|line| line_total(puzzle, line, &way)));
            }
            assert_eq!((end(totals), addends.iter().sum()), (sum, bound.sum));
        }
        Basis::Apart(apart, total) => {
            let slack = (sum * apart.len() as i128 - total) * if bound.side == Side::Least { 1 } else { -1 };
            assert!(end(totals_of(puzzle, apart)) == *total && (0..apart.len() as i128).contains(&slack));
        }
        Basis::Total(total) => {
            let slack = (sum * lines as i128 - total) * if bound.side == Side::Least { 1 } else { -1 };
            assert!(end(grand_totals(puzzle)) == *total && (0..lines as i128).contains(&slack));
        }
    }
}

fn check_limit(puzzle: &Puzzle, limit: &Limit, (total, sums): (i128, i128)) -> &'static str {
    let sum = total / sums;
    assert!(sums > 0 && (total % sums == 0 || matches!(limit, Limit::Multiples(_))));
    match *limit {
        Limit::Multiples(step) => {
            assert!(puzzle.numbers.iter().all(|number| number % step == 0) && total % (sums * i128::from(step)) != 0);
            "multiples"
        }
        Limit::Gap { line, cell, needed } => {
            let mut way = puzzle.clues.clone();
            assert!(way[cell].replace(needed).is_none() && puzzle.lines()[line].contains(&cell));
            assert!(line_total(puzzle, line, &way) == sum && !line_totals(puzzle, line).contains(&sum));
            "gap"
        }
        Limit::Bound(ref bound) => {
            check_bound(puzzle, bound);
            assert!(if bound.side == Side::Least { sum < bound.sum.into() } else { sum > bound.sum.into() });
            match bound.basis {
                Basis::Line(..) => "line bound",
                Basis::Outlier(_) => "outlier",
                Basis::Total(_) => "total bound",
                Basis::Apart(..) => "lines apart",
            }
        }
        Limit::LineSteps { line, least, step } => {
            check_steps(&line_totals(puzzle, line), least.into(), step.into(), sum);
            "line steps"
        }
        Limit::Parity(Parity { ref lines, remainder, modulus }) => {
            assert!(totals_of(puzzle, lines).iter().all(|total| total.rem_euclid(modulus) == remainder));
            assert_ne!((sum * lines.len() as i128).rem_euclid(modulus), remainder);
            "parity"
        }
        Limit::TotalSteps { least, step } => {
            check_steps(&grand_totals(puzzle), least, step, sum * sharing(puzzle).len() as i128);
            "total steps"
        }
    }
}

fn line_of(limit: &Limit) -> Option<usize> {
    match *limit {
        Limit::Gap { line, .. }
        | Limit::LineSteps { line, .. }
        | Limit::Bound(Bound { basis: Basis::Line(line, _), .. }) => Some(line),
        _ => None,
    }
}

fn check_steps(totals: &BTreeSet<i128>, least: i128, step: i128, missed: i128) {
    assert!(totals.first() == Some(&least) && totals.iter().all(|total| (total - least) % step == 0));
    assert_ne!((missed - least) % step, 0);
}

/// Checks the evidence, and names its kind.
fn check(puzzle: &Puzzle, proof: &Proof) -> &'static str {
    let cancels_sums = |reckoning: &Reckoning| sums_in(puzzle, reckoning) == 0;
    match proof {
        Proof::Clues { cells, value, copies } => {
            let listed = puzzle.numbers.iter().filter(|&number| number == value).count();
            assert!(cells.iter().all(|&cell| puzzle.clues[cell] == Some(*value)));
            assert!(*copies == listed && cells.len() > listed && (listed == 0 || !puzzle.reuse));
            "clues"
        }
        Proof::TwoSums(one, other) => {
            let [(a, b), (c, d)] = [one, other].map(|known| checked_sum(puzzle, known));
            assert!(b > 0 && d > 0 && a * d != c * b);
            "two sums"
        }
        Proof::OwnTotal { total, limit } => {
            assert_eq!(own_total(puzzle, line_of(limit).unwrap(), &puzzle.clues), Some(*total));
            check_limit(puzzle, limit, ((*total).into(), 1));
            "own total"
        }
        Proof::Misfit(known, limit) => {
            assert!(line_of(limit).is_none_or(|line| sharing(puzzle).contains(&line)));
            check_limit(puzzle, limit, checked_sum(puzzle, known))
        }
        Proof::Crossed([floor, ceiling]) => {
            check_bound(puzzle, floor);
            check_bound(puzzle, ceiling);
            assert!(floor.side == Side::Least && ceiling.side == Side::Most && floor.sum > ceiling.sum);
            "crossed"
        }
        Proof::Contradiction(reckoning) => {
            let (total, sums) = checked_sum(puzzle, &KnownSum::Combined(reckoning.clone()));
            assert!(total != 0 && sums == 0);
            "contradiction"
        }
        Proof::Equal([one, other], reckoning) => {
            // The reckoning is 0 in every solution, and in no filling.
            assert!(cancels_sums(reckoning));
            let ratio = |way: &Vec<Option<i64>>| {
                let (made, apart) =
                    (combined(puzzle, reckoning, way), i128::from(way[*one].unwrap() - way[*other].unwrap()));
                assert!(apart != 0 && made != 0 && made % apart == 0);
                made / apart
            };
            assert_eq!(every_filling(puzzle).iter().map(ratio).collect::<BTreeSet<_>>().len(), 1);
            "equal"
        }
    }
}

/// A random puzzle, perhaps with a clue or the sum nudged so that it fails.
fn nudged(seed: u64) -> Puzzle {
    let (mut puzzle, dice) = (random_puzzle(seed), &mut Dice::new(seed, 1));
    let cell = dice.below(puzzle.clues.len());
    match (dice.below(4), puzzle.sum) {
        (0, _) => puzzle.clues[cell] = Some(dice.pick(&puzzle.numbers) + i64::from(dice.below(9) == 0)),
        (1 | 2, Sum::Given(sum)) => puzzle.sum = Sum::Given(sum + dice.below(7) as i64 - 3),
        _ => {}
    }
    puzzle
}

#[test]
fn every_proof_holds_its_evidence_and_its_arithmetic_is_true() {
    let (control, mut kinds, mut equations) = (Control::default(), BTreeSet::new(), 0);
    // Random figures are seldom odd in this way: each cell is on two of three lines.
    let odd =
        [("1..7", "15", ""), ("1..13:2", "26", ""), ("1..8", "16", "a=3,c=2,d=7")].map(|(numbers, sum, clues)| {
            let spec = Spec::read("lines = ['a b c d', 'a b e f', 'c d e f']").unwrap();
            spec.numbers(numbers).unwrap().sum(sum).unwrap().clues(clues).unwrap().build().unwrap()
        });
    for puzzle in (10_000..13_000).map(nudged).chain(odd) {
        let Some(proof) = Proof::find(&puzzle, &control) else { continue };
        println!("{}{proof:?}", puzzle.to_toml());
        assert!(brute::solutions(&puzzle).is_empty());
        kinds.insert(check(&puzzle, &proof));
        equations += brute::check_arithmetic(&proof.sentence(&puzzle));
    }
    assert!(kinds.len() == 15 && equations > 100, "{equations} equations, and only {kinds:?}");
}

#[test]
fn the_reason_is_the_one_that_a_person_would_give() {
    let rows = "the 3 rows hold every number once";
    let cases = [
        ("square:3", "1..9", "any", "A=2,B=2", "the clues use 2 twice, in A and B".to_owned()),
        ("square:3", "1..9", "any", "A=10", "the clue A = 10 is not one of the numbers".to_owned()),
        (
            "square:3",
            "1..9",
            "any",
            "A=4,C=1",
            format!(
                "{rows}, so the sum is 45 ÷ 3 = 15, but the top row (A, B, C) would need 15 − 5 = 10 in B, and that is not one of the numbers"
            ),
        ),
        (
            "square:3",
            "1..8,18",
            "any",
            "",
            format!("{rows}, so the sum is 54 ÷ 3 = 18, but the line that holds 18 makes at least 18 + 1 + 2 = 21"),
        ),
        ("square:5", "1..26", "64", "", "a sum of 64 is out of reach, since the 5 rows hold 25 of the numbers, which make at least 325, so the sum is at least 65".to_owned()),
        ("square:3", "3..24:3,30", "46", "", "multiples of 3 cannot make 46".to_owned()),
        ("wheel:11", "1..11", "18.2", "", "whole numbers cannot make 18.2".to_owned()),
        ("square:3", "1..9", "30", "", format!("{rows}, so the sum is 45 ÷ 3 = 15, not 30")),
        (
            "square:2",
            "1..4",
            "any",
            "",
            "taking the left column (A, C) from the top row (A, B) shows that B and C must hold the same number"
                .to_owned(),
        ),
        ("square:3", "1..8,10", "any", "", format!("{rows}, so the sum is 46 ÷ 3, but 46 does not divide by 3")),
        (
            "wheel:11",
            "1..11",
            "40",
            "",
            "a sum of 40 is out of reach, since the line A-K-F makes at most 11 + 10 + 9 = 30".to_owned(),
        ),
    ];
    for (figure, numbers, sum, clues, reason) in cases {
        let spec = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().sum(sum).unwrap().clues(clues).unwrap();
        let Err(SolveError::NoSolution(proof)) = solve(&spec.build().unwrap(), None, &Control::default()) else {
            panic!("{reason}")
        };
        assert_eq!(proof.to_string(), reason);
    }
}

#[test]
fn pandiagonal_squares_of_singly_even_order_fail_by_odd_and_even() {
    for (name, ending) in [("pandiagonal:6", "9 × 111 = 999"), ("pandiagonal:10", "15 × 505 = 7575")] {
        let reason = solve(&name.parse().unwrap(), None, &Control::default()).unwrap_err().to_string();
        assert!(reason.ends_with(&format!("so it makes an even number and not {ending}")), "{reason}");
    }
}

#[test]
fn the_least_and_the_greatest_sum_come_with_their_reason() {
    for (wanted, sum, total) in [("min", 65, "at least 325"), ("max", 70, "at most 350")] {
        let puzzle = Spec::builtin("square:5").unwrap().numbers("1..26").unwrap().sum(wanted).unwrap().build().unwrap();
        let solution = solve(&puzzle, None, &Control::default()).unwrap();
        assert_eq!(solution.sum_units, sum);
        assert!(why_extreme(&puzzle, &solution).unwrap().contains(total));
    }
}
