//! Every answer and every step, held to plain arithmetic on random numbers for the free letters.

use std::collections::{BTreeMap, HashSet};

use num_rational::BigRational;

use super::balance::operations;
use super::working::{Move, Working};
use crate::jobs::{Front, Order, Source};
use crate::language::Language;
use crate::puzzle::{Answer, Linear, Puzzle, Spec, Variable, whole};
use crate::search::{Control, Dice, General, Listing, count, solutions, solve};
use crate::teach::{Dealt, Verdict, check, explain, hint};

const FIGURES: [&str; 8] =
    ["pyramid:3", "pyramid:4", "bond:3", "arithmagon:3", "square:3", "grid:2x2", "triangle:3", "star:6"];

fn dealt(figure: &str, kind: &str, letters: &str, level: u8) -> Vec<Dealt> {
    let (algebra, letters) = (Some(kind.to_owned()), Some(letters.to_owned()));
    let order = Order {
        algebra,
        letters,
        level: vec![level],
        within: Some(60),
        count: 4,
        ..Order::new(vec![Source::new(figure)], 41)
    };
    match order.make(Front::Flags, None, &Control::default()) {
        Ok(made) => made.puzzles,
        Err(_) if level == 3 && kind == "terms" => Vec::new(),
        Err(failure) => panic!("{figure}, {kind}, {level}: {failure}"),
    }
}

fn at(linear: &Linear, values: &BTreeMap<Variable, BigRational>) -> BigRational {
    linear.terms().map(|(variable, weight)| weight * &values[variable]).sum::<BigRational>() + &linear.constant
}

/// A number for everything, with each line and each given expression checked by adding up.
fn random_solution(puzzle: &Puzzle, general: &General, dice: &mut Dice) -> BTreeMap<Variable, BigRational> {
    let random = |letter| (Variable::Letter(letter), whole(dice.below(2000) as i64 - 1000) / whole(7));
    let free: BTreeMap<Variable, BigRational> = puzzle.figure.all_letters().into_iter().map(random).collect();
    let values: BTreeMap<_, _> = general.all().iter().map(|(&variable, value)| (variable, at(value, &free))).collect();
    for line in 0..puzzle.lines().len() {
        let [made, total] = puzzle.line_sides(line);
        assert_eq!(at(&made, &values), at(&total, &values));
    }
    assert!(puzzle.figure.lettering().iter().all(|(variable, written)| values[variable] == at(written, &values)));
    assert!(
        puzzle
            .clues()
            .iter()
            .enumerate()
            .all(|(cell, clue)| clue.is_none_or(|clue| clue.exact() == values[&Variable::Cell(cell)]))
    );
    values
}

fn assert_steps_hold(puzzle: &Puzzle, keeps_letters: bool, values: &BTreeMap<Variable, BigRational>) {
    let mut working = Working::new(puzzle);
    while let Some(next) = working.next(keeps_letters).or_else(|| working.cell_to_name().map(Move::Name)) {
        let equations = match &next {
            Move::Solve { from, sides, unknown } => {
                let later = operations(sides, *unknown).into_iter().map(|step| step.1);
                from.iter().map(|source| source.0.sides.clone()).chain([sides.clone()]).chain(later).collect()
            }
            Move::Write(writing) => {
                let parts = writing
                    .parts
                    .iter()
                    .map(|(is_taken, part)| at(part, values) * whole(if *is_taken { -1 } else { 1 }));
                vec![[Linear::number(parts.sum()), writing.result.clone()]]
            }
            Move::Name(_) => Vec::new(),
            Move::Pick(..) | Move::Fail(_) => panic!("{next:?}"),
        };
        assert!(equations.iter().all(|[left, right]| at(left, values) == at(right, values)), "{next:?}");
        working.apply(&next);
        assert!(working.written.iter().all(|(variable, written)| at(written, values) == values[variable]), "{next:?}");
    }
    assert!(working.written.values().flat_map(Linear::variables).all(|left| keeps_letters && left.letter().is_some()));
}

#[test]
fn every_answer_and_every_step_holds_for_any_numbers_in_the_free_letters() {
    let (control, dice, mut tried) = (&Control::default(), &mut Dice::new(41, 0), 0);
    for (figure, level) in FIGURES.iter().flat_map(|figure| (1..=3).map(move |level| (figure, level))) {
        for (kind, letters) in [("terms", "x"), ("terms", "a,b"), ("equation", "n")] {
            let sheet = dealt(figure, kind, letters, level);
            assert_eq!(sheet.iter().map(|dealt| dealt.puzzle.flags()).collect::<HashSet<_>>().len(), sheet.len());
            for Dealt { puzzle, solution, .. } in sheet {
                let general = General::of(&puzzle, control).unwrap().unwrap();
                assert_eq!(general.has_free_letters(), kind == "terms", "{}", puzzle.short_name());
                assert!(
                    puzzle.is_solved_by(&solution.units)
                        && solution.letters(&puzzle).values().all(|value| value.denominator() == 1)
                );
                assert_steps_hold(&puzzle, kind == "terms", &random_solution(&puzzle, &general, dice));

                let saved = Spec::read(puzzle.to_toml()).and_then(Spec::build).unwrap();
                let mut cells: Vec<String> =
                    (0..puzzle.clues.len()).map(|cell| general.value(Variable::Cell(cell)).plain()).collect();
                let verdict =
                    |cells: &[String]| check(&saved, &Answer::read(&saved, cells.join(", ")).unwrap(), control).verdict;
                assert_eq!(verdict(&cells), Verdict::Solved, "{}", puzzle.short_name());
                let wrong = dice.below(cells.len());
                cells[wrong] = general.value(Variable::Cell(wrong)).plus(&Linear::number(whole(1))).plain();
                assert_eq!(verdict(&cells), Verdict::Wrong, "{}", puzzle.short_name());
                tried += 1;
            }
        }
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn an_equation_is_of_its_level() {
    for figure in ["pyramid:3", "bond:3", "grid:2x2"] {
        for (level, Dealt { puzzle, .. }) in
            (1..=3).flat_map(|level| dealt(figure, "equation", "x", level).into_iter().map(move |dealt| (level, dealt)))
        {
            let mut working = Working::new(&puzzle);
            let sides = loop {
                match working.next(false).unwrap() {
                    Move::Solve { sides, .. } => break sides,
                    other => working.apply(&other),
                }
            };
            assert_eq!(sides.iter().all(|side| side.as_number().is_none()), level == 3, "{}", puzzle.short_name());
            assert!(level == 3 || puzzle.marks_text().contains('-') == (level == 2), "{}", puzzle.short_name());
        }
    }
}

/// Counts the fillings of so many cells from a range that meet a test.
fn by_brute_force(cells: u32, most: i64, reuse: bool, holds: impl Fn(&[i64]) -> bool) -> usize {
    let filling = |nth: i64| (0..cells).map(|cell| 1 + nth / most.pow(cell) % most).collect::<Vec<_>>();
    let is_allowed = |values: &Vec<i64>| reuse || values.iter().collect::<HashSet<_>>().len() == values.len();
    (0..most.pow(cells)).map(filling).filter(|values| is_allowed(values) && holds(values)).count()
}

#[test]
fn listed_equations_agree_with_brute_force() {
    let (control, dice, mut solved) = (&Control::default(), &mut Dice::new(40, 0), 0);
    for _ in 0..150 {
        let rows: Vec<Vec<i64>> =
            (0..=dice.below(2)).map(|_| (0..5).map(|_| dice.below(7) as i64 - 3).collect()).collect();
        let text = |row: &Vec<i64>| {
            format!("'({})*a + ({})*b + ({})*c + 4d + ({})*d = {}'", row[0], row[1], row[2], row[3], 3 * row[4] + 9)
        };
        let reuse = dice.below(2) == 0;
        let lines: Vec<String> = rows.iter().map(text).collect();
        let file = format!("cells = 'a b c d'\nnumbers = '1..6'\nreuse = {reuse}\nlines = [{}]", lines.join(", "));
        let puzzle = Spec::read(&file).and_then(Spec::build).unwrap();
        let holds = |values: &[i64]| {
            rows.iter()
                .all(|row| (0..4).map(|cell| row[cell] * values[cell]).sum::<i64>() + 4 * values[3] == 3 * row[4] + 9)
        };
        let expected = by_brute_force(4, 6, reuse, holds);
        let counts = count(&puzzle, control).unwrap();
        assert_eq!(counts.placements, expected.into(), "{file}");
        assert_eq!(
            count(&Spec::read(puzzle.to_toml()).and_then(Spec::build).unwrap(), control).unwrap(),
            counts,
            "{file}"
        );
        let explained = explain(&puzzle, control).unwrap();
        assert_eq!(explained.solution.map(|solution| holds(&solution.units)), (expected > 0).then_some(true), "{file}");
        solved += usize::from(expected > 0);
    }
    assert!(solved > 40, "{solved}");
}

#[test]
fn only_symmetries_that_keep_the_equations_count() {
    for (line, placements, kinds) in
        [("a + b + 2c = 12", 8_u8, 4_u8), ("a + 2b + 3c = 14", 3, 3), ("2a - 2b = 0 + 0*c", 0, 0)]
    {
        let puzzle =
            Spec::read(format!("cells = 'a b c'\nnumbers = '1..5'\nlines = ['{line}']")).and_then(Spec::build).unwrap();
        let counts = count(&puzzle, &Control::default()).unwrap();
        assert_eq!((counts.placements, counts.essentially_different), (placements.into(), kinds.into()), "{line}");
    }
}

#[test]
fn numbers_with_no_end_are_counted_exactly_or_not_at_all() {
    let control = &Control::default();
    for top in 1..=14 {
        let from_one = |times: bool| {
            Spec::builtin("pyramid:3")?
                .times(times)
                .numbers("1..")?
                .clues(&format!("A={}", top * if times { 4 } else { 1 }))?
                .build()
        };
        let sums = by_brute_force(3, top, true, |row| row[0] + 2 * row[1] + row[2] == top);
        let products = by_brute_force(3, 4 * top, true, |row| row[0] * row[1] * row[1] * row[2] == 4 * top);
        for (puzzle, expected) in [(from_one(false).unwrap(), sums), (from_one(true).unwrap(), products)] {
            assert_eq!(count(&puzzle, control).unwrap().placements, expected.into());
            assert_eq!(solutions(&puzzle, Listing::All, None, control).map_or(0, Iterator::count), expected);
            assert_eq!(explain(&puzzle, control).unwrap().solution.is_some(), expected > 0);
        }
    }
    let open = Spec::builtin("pyramid:3").unwrap().numbers("5..").unwrap().clues("D=900").unwrap().build().unwrap();
    assert!(count(&open, control).is_err());
    assert!(solve(&open, None, control).unwrap().values().iter().all(|&value| value >= 5.into()));
}

#[test]
fn no_sentence_shows_a_line_of_our_own_making() {
    let control = &Control::default();
    let puzzles = [
        ("pyramid:3", "31 / _ _ / n 6 n", "any", "31 / 15 16 / 9 6 10"),
        ("pyramid:3", "31 / n _ / n 6 n", "any", "31 / 9 _ / _ 6 _"),
        ("pyramid:3", "20 / _ _ / n _ n", "1..20", "20 / _ _ / 1 _ 2"),
        ("square:3", "n _ _ / _ 5 _ / _ _ n", "1..9", "2 _ _ / _ 5 _ / _ _ 8"),
        ("pyramid:3", "36 / _ _ / n 2 n", "times", "36 / _ _ / 1 2 9"),
        ("pyramid:3", "_ / 6 _ / n 2 n", "times", "_ / 6 _ / 3 2 4"),
    ];
    for ((figure, clues, numbers, answer), language) in
        puzzles.iter().flat_map(|puzzle| Language::all().map(move |language| (puzzle, language)))
    {
        let spec = Spec::builtin(figure).unwrap().language(language).times(*numbers == "times");
        let puzzle = spec.numbers(&numbers.replace("times", "any")).unwrap().clues(clues).unwrap().build().unwrap();
        let faults = check(&puzzle, &Answer::read(&puzzle, answer).unwrap(), control).faults;
        let marking: String = faults.into_iter().map(|fault| fault.text).collect();
        assert!(marking.ends_with('?') && marking.matches('?').count() == 1, "{marking}");
        let rungs = hint(&puzzle, control).unwrap().rungs;
        let mut said = vec![marking, rungs.nudge.text];
        said.extend(rungs.method.into_iter().chain(rungs.number).map(|part| part.text));
        said.extend(explain(&puzzle, control).unwrap().steps.into_iter().map(|step| step.text));
        said.extend(solve(&puzzle, None, control).err().map(|proof| proof.to_string()));
        assert!(said.iter().all(|text| !text.contains(" n = n") || text.contains("+ n = n")), "{said:?}");
    }
}
