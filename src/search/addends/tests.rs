//! Numbers for just the cells that are no line's total, and questions, against a plain walk through every order.

use std::collections::BTreeSet;

use crate::puzzle::{Answer, Number, Puzzle, Question, Spec, Total};
use crate::search::{Control, Listing, ask, count, solutions};
use crate::teach::{Outcome, Verdict, check, explain};

fn puzzle(figure: &str, numbers: &str, clues: &str) -> Puzzle {
    let spec = Spec::builtin(figure).unwrap().numbers(numbers).unwrap();
    if clues.is_empty() { spec } else { spec.clues(clues).unwrap() }.build().unwrap()
}

fn whole(values: Vec<Number>) -> Vec<i64> {
    values.into_iter().map(Number::numerator).collect()
}

fn orders(numbers: &[i64]) -> BTreeSet<Vec<i64>> {
    let starting = |at: usize| {
        let rest = orders(&[&numbers[..at], &numbers[at + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![numbers[at]], rest].concat())
    };
    if numbers.is_empty() { [Vec::new()].into() } else { (0..numbers.len()).flat_map(starting).collect() }
}

fn by_brute_force(puzzle: &Puzzle) -> BTreeSet<Vec<i64>> {
    let (totals, mut all) = (puzzle.totals(), BTreeSet::new());
    for order in orders(&whole(puzzle.numbers())) {
        let mut order = order.into_iter();
        let first = |cell: usize| if totals.contains(&Total::Cell(cell)) { 0 } else { order.next().unwrap() };
        let mut values: Vec<i64> = (0..puzzle.cells().len()).map(first).collect();
        for (line, total) in puzzle.lines().iter().zip(&totals).cycle().take(totals.len().pow(2)) {
            let Total::Cell(cell) = *total else { unreachable!() };
            values[cell] = line.iter().map(|&cell| values[cell]).sum();
        }
        if puzzle.clues().iter().zip(&values).all(|(clue, value)| clue.is_none_or(|clue| clue.numerator() == *value)) {
            all.insert(values);
        }
    }
    all
}

#[test]
fn every_command_agrees_with_every_order() {
    let control = &Control::default();
    for (figure, numbers, clues, kinds) in [
        ("pyramid:3", "2,5,8", "", 3_u8),
        ("pyramid:3", "2,5,8", "A=20", 1),
        ("pyramid:3", "2,5,8", "A=20,D=8", 1),
        ("pyramid:3", "2,5,8", "A=21", 0),
        ("pyramid:3", "2,5,8", "D=3", 0),
        ("pyramid:4", "1,1,2,2", "", 4),
        ("pyramid:5", "-2..2", "A=9", 2),
        ("bond:3", "1,2,2", "", 1),
        ("arithmagon:4", "1..4", "", 3),
        ("grid:2x3", "1..6", "D=6", 6),
    ] {
        let puzzle = puzzle(figure, numbers, clues);
        let (all, context) = (by_brute_force(&puzzle), puzzle.to_toml());
        let listed = solutions(&puzzle, Listing::All, Some(1), control).into_iter().flatten();
        assert_eq!(listed.map(|found| whole(found.unwrap().values())).collect::<BTreeSet<_>>(), all, "{context}");
        let counts = count(&puzzle, control).unwrap();
        assert_eq!((counts.placements, counts.essentially_different), (all.len().into(), kinds.into()), "{context}");
        assert_eq!(Spec::read(&context).unwrap().build().unwrap().flags(), puzzle.flags());

        let explanation = explain(&puzzle, control).unwrap();
        assert_eq!(explanation.outcome, [Outcome::None, Outcome::Unique, Outcome::Several][all.len().min(2)]);
        let mut alive = all.clone();
        for step in &explanation.steps {
            let before = alive.len();
            alive.retain(|values| step.place.iter().all(|&(cell, value)| values[cell] == value.numerator()));
            assert_eq!(step.choice, alive.len() < before, "{}\n{context}", step.text);
        }
        assert_eq!(alive.len(), all.len().min(1), "{context}");

        let reach = ask(&puzzle, &Question::read(&puzzle, "A - B").unwrap(), control).ok().flatten();
        let values = reach.map(|reach| whole(reach.values.unwrap())).unwrap_or_default();
        assert!(all.iter().map(|values| values[0] - values[1]).collect::<BTreeSet<_>>().into_iter().eq(values));
    }
}

#[test]
fn an_answer_must_keep_to_the_numbers_only_where_they_go() {
    let puzzle = puzzle("pyramid:3", "2,5,8", "");
    let verdict = |text: &str| check(&puzzle, &Answer::read(&puzzle, text).unwrap(), &Control::default()).verdict;
    assert_eq!(["20 7 13 2 5 8", "A=17", "A=18"].map(verdict), [Verdict::Solved, Verdict::Completable, Verdict::Wrong]);
    assert_eq!(["8 3 5 1 2 3", "14 7 7 2 5 2"].map(verdict), [Verdict::Wrong; 2]);
}

#[test]
fn a_question_takes_hyphens_in_names_and_refuses_other_arithmetic() {
    let own =
        Spec::read("lines = ['top-left top = x', 'left top-left = 5']\nnumbers = '1..9'").unwrap().build().unwrap();
    let read = |text: &str| Question::read(&own, text);
    assert_eq!(read("x-top-left").unwrap(), read("-top-left + x").unwrap());
    assert_ne!(read("top - left").unwrap(), read("top-left").unwrap());
    assert!(["", "x +", "2x", "x * top", "x + 1", "sum", "y", "x - - top"].into_iter().all(|text| read(text).is_err()));
}

#[test]
fn any_totals_agree_with_every_order_of_a_longer_list() {
    let control = &Control::default();
    for (figure, numbers, clues) in [
        ("grid:2x2", "1..7", "C=8,F=9,G=7,H=10"),
        ("pyramid:3", "1..6", "A=12"),
        ("pyramid:3", "1..6", "A=22"),
        ("arithmagon:3", "1,1,2,3,5", "B=2"),
        ("bond:3", "-2..3", "A=0,B=3"),
    ] {
        let spec = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().clues(clues).unwrap();
        let puzzle = spec.any_totals(true).build().unwrap();
        let all = by_brute_force(&puzzle);
        let listed = solutions(&puzzle, Listing::All, None, control).into_iter().flatten();
        assert_eq!(listed.map(|found| whole(found.unwrap().values())).collect::<BTreeSet<_>>(), all, "{figure}");
        assert_eq!(count(&puzzle, control).unwrap().placements, all.len().into());
        assert_eq!(Spec::read(puzzle.to_toml()).unwrap().build().unwrap().flags(), puzzle.flags());
    }
}

#[test]
fn a_true_clue_never_takes_a_solution_away() {
    let control = &Control::default();
    for (figure, numbers) in
        [("pyramid:2", "2,5"), ("pyramid:3", "2,5,8"), ("arithmagon:3", "1,2,4"), ("bond:3", "1,2,2")]
    {
        let open = puzzle(figure, numbers, "");
        for values in by_brute_force(&open) {
            for given in 0..1_usize << values.len() {
                let clues = values.iter().copied().enumerate().filter(|(cell, _)| given >> cell & 1 == 1);
                let spec = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().with_clues(clues).unwrap();
                let clued = spec.build().unwrap();
                let mut listed = solutions(&clued, Listing::All, None, control).into_iter().flatten();
                assert!(listed.any(|found| whole(found.unwrap().values()) == values), "{}", clued.to_toml());
            }
        }
    }
}
