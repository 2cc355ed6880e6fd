//! Random puzzles against a brute force that really multiplies.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::BigRational;

use crate::brute::{self, check_arithmetic, sweep};
use crate::puzzle::{Answer, Language, Number, Puzzle, Question, Spec, Sum, Total};
use crate::search::{Control, Dice, Listing, Stopped, ask, count, solutions, solve};
use crate::teach::{Outcome, Verdict, check, explain, hint};

type Values = Vec<BigRational>;

const FIGURES: [&str; 9] =
    ["bond:2", "bond:3", "pyramid:3", "arithmagon:3", "table:2x2", "grid:2x2", "triangle:3", "cross:3", "wheel:5"];
const LISTS: [&str; 7] =
    ["1..8", "1,2,3,4,6,8,12,24", "1,2,2,3,4,6,6,12", "1/4,1/2,1,2,4,8,3/2,3", "1,2,4", "2,3,5,6", "1/2,2,3,4"];
/// With any numbers, the hidden ones are from these.
const FACTORS: [&str; 2] = ["1,2,3,4,1/2", "1,2,3,-1,-2,-3"];

fn line_makes(puzzle: &Puzzle, line: usize, values: &[BigRational]) -> BigRational {
    puzzle.lines()[line].iter().map(|&cell| &values[cell]).product()
}

fn product_in(puzzle: &Puzzle, values: &[BigRational]) -> Option<BigRational> {
    puzzle.figure.sharing().next().map(|line| line_makes(puzzle, line, values))
}

/// Tries every way to give these numbers to the cells, or just to those that are no total.
fn brute_force(puzzle: &Puzzle, numbers: &[Number]) -> Vec<Values> {
    let is_drawn = |cell: &usize| !(puzzle.is_unlisted() && puzzle.figure.is_total(*cell));
    let cells: Vec<usize> = (0..puzzle.clues.len()).filter(is_drawn).collect();
    let clues = puzzle.clues();
    let mut found = BTreeSet::new();
    let mut waiting: Vec<Vec<usize>> = vec![Vec::new()];
    while let Some(taken) = waiting.pop() {
        if let Some(&cell) = cells.get(taken.len()) {
            let is_free = |at: &usize| puzzle.reuse || puzzle.takes_any_number() || !taken.contains(at);
            let fitting =
                (0..numbers.len()).filter(is_free).filter(|&at| clues[cell].is_none_or(|clue| clue == numbers[at]));
            waiting.extend(fitting.map(|at| [&taken[..], &[at]].concat()));
            continue;
        }
        let mut values = vec![BigRational::default(); clues.len()];
        cells.iter().zip(&taken).for_each(|(&cell, &at)| values[cell] = brute::exact(numbers[at]));
        for (total, line) in puzzle.figure.totals_upwards().unwrap().into_iter().filter(|_| puzzle.is_unlisted()) {
            values[total] = line_makes(puzzle, line, &values);
        }
        let product = puzzle.sum().map(brute::exact).or(product_in(puzzle, &values));
        let is_right = |(line, total): (usize, Total)| {
            let wanted = total.cell().map(|cell| values[cell].clone()).or(product.clone());
            wanted == Some(line_makes(puzzle, line, &values))
        };
        let keeps_clues =
            clues.iter().zip(&values).all(|(clue, value)| clue.is_none_or(|clue| brute::exact(clue) == *value));
        if keeps_clues && puzzle.totals().into_iter().enumerate().all(is_right) {
            found.insert(values);
        }
    }
    let products = found.iter().filter_map(|values| product_in(puzzle, values));
    let extreme = match puzzle.sum {
        Sum::Min => products.min(),
        Sum::Max => products.max(),
        _ => None,
    };
    found.into_iter().filter(|values| extreme.is_none() || product_in(puzzle, values) == extreme).collect()
}

fn exact(values: Vec<Number>) -> Values {
    values.into_iter().map(brute::exact).collect()
}

/// Some of a solution's cells as clues, now and then with one changed.
fn with_clues(open: &Puzzle, hidden: &[BigRational], share: usize, dice: &mut Dice) -> Spec {
    let number = |value: &BigRational| value.to_string().parse::<Number>().unwrap();
    let mut clues: Vec<(usize, Number)> =
        hidden.iter().map(number).enumerate().filter(|_| dice.below(6) < share).collect();
    if let Some(first) = clues.first_mut().filter(|_| dice.below(5) == 0) {
        first.1 = 2.into();
    }
    let sum = product_in(open, hidden).map_or(Sum::Any, |product| dice.pick(&[Sum::Any, Sum::Given(number(&product))]));
    Spec::from(open).with_sum(sum).with_clues(clues).unwrap()
}

fn check_steps(puzzle: &Puzzle, mut alive: Vec<Values>, rules: &mut BTreeSet<&'static str>) {
    let explanation = explain(puzzle, &Control::default()).unwrap();
    let context = format!("{}{:#?}", puzzle.to_toml(), explanation.steps);
    assert_eq!(
        explanation.outcome,
        [Outcome::None, Outcome::Unique, Outcome::Several][alive.len().min(2)],
        "{context}"
    );
    for step in &explanation.steps {
        let before = alive.len();
        alive.retain(|values| step.place.iter().all(|&(cell, value)| values[cell] == brute::exact(value)));
        assert!(if step.choice { (1..before).contains(&alive.len()) } else { alive.len() == before }, "{context}");
        assert!(!step.text.contains(['+', '^']) && !step.text.contains(" sum"), "{context}");
        check_arithmetic(&step.text);
        rules.insert(step.rule);
    }
    for language in Language::all() {
        let hint = hint(&puzzle.in_language(language), &Control::default()).unwrap();
        hint.steps.iter().for_each(|step| _ = check_arithmetic(&step.text));
        assert!(hint.rungs.nudge.text.split(' ').count() <= 25, "{context}");
    }
}

fn check_all(puzzle: &Puzzle, all: &[Values], dice: &mut Dice, rules: &mut BTreeSet<&'static str>) {
    let (control, context) = (&Control::default(), puzzle.to_toml());
    let listed = solutions(puzzle, Listing::All, None, control).into_iter().flatten();
    let mut listed: Vec<Values> = listed.map(|solution| exact(solution.unwrap().values())).collect();
    listed.sort();
    assert_eq!(listed, all, "{context}");
    let counts = count(puzzle, control).unwrap();
    let mut by_product = BTreeMap::new();
    all.iter()
        .filter_map(|values| product_in(puzzle, values))
        .for_each(|product| *by_product.entry(product).or_insert(0_usize) += 1);
    assert_eq!(counts.placements, all.len().into(), "{context}");
    assert!(
        counts.by_sum.into_iter().map(|(sum, count)| (brute::exact(sum), count.try_into().unwrap())).eq(by_product),
        "{context}"
    );
    let mut ranked: Vec<&BigRational> = all.iter().flatten().collect();
    ranked.sort();
    let ranks: Vec<Vec<usize>> = all
        .iter()
        .map(|values| values.iter().map(|value| ranked.partition_point(|other| *other < value)).collect())
        .collect();
    assert_eq!(counts.essentially_different, brute::classes(&ranks, &brute::symmetries(puzzle)).into(), "{context}");

    let cell = dice.below(puzzle.clues.len());
    let reach = ask(puzzle, &Question::read(puzzle, &puzzle.cells()[cell]).unwrap(), control);
    let expected: BTreeSet<&BigRational> = all.iter().map(|values| &values[cell]).collect();
    assert!(exact(reach.ok().and_then(|reach| reach?.values).unwrap_or_default()).iter().eq(expected), "{context}");

    let mut entry = |cell: usize| match (dice.below(6), all.first()) {
        (0, _) | (_, None) => Some(dice.pick(&[2, 3, -2, 0]).into()),
        (1, _) => None,
        (_, Some(values)) => values[cell].to_string().parse().ok(),
    };
    let answer = Answer::new(puzzle, (0..puzzle.clues.len()).map(&mut entry).collect()).unwrap();
    let agrees = |values: &Values| {
        answer.values().iter().zip(values).all(|(entry, value)| entry.is_none_or(|entry| brute::exact(entry) == *value))
    };
    let marking = check(puzzle, &answer, control);
    assert_eq!(marking.verdict != Verdict::Wrong, all.iter().any(agrees), "{context}{:?}", answer.values());
    marking.faults.iter().for_each(|fault| _ = check_arithmetic(&fault.text));
    check_steps(puzzle, all.to_vec(), rules);
}

#[test]
fn with_a_list_everything_agrees_with_brute_force() {
    let mut rules = BTreeSet::new();
    let mut solved = 0;
    for seed in sweep(0..800) {
        let dice = &mut Dice::new(seed, 0);
        let list = dice.pick(&LISTS);
        let spec = Spec::builtin(dice.pick(&FIGURES)).unwrap().times(true).numbers(list).unwrap();
        let is_short = list.matches(',').count() < 4 && list != "1..8";
        let Ok(open) = spec.reuse(is_short && dice.below(2) == 0).any_totals(dice.below(2) == 0).build() else {
            continue;
        };
        if !open.is_unlisted() && open.clues.len() > 6 {
            continue;
        }
        let numbers = open.numbers();
        let all = brute_force(&open, &numbers);
        let mut spec = if all.is_empty() {
            Spec::from(&open)
        } else {
            with_clues(&open, &all[dice.below(all.len())], dice.below(4), dice)
        };
        if open.has_shared_sum() && dice.below(4) == 0 {
            spec = spec.with_sum(dice.pick(&[Sum::Min, Sum::Max]));
        }
        let puzzle = spec.build().unwrap();
        let all = brute_force(&puzzle, &numbers);
        solved += usize::from(!all.is_empty());
        check_all(&puzzle, &all, dice, &mut rules);
    }
    assert!(solved > sweep(0..200).count() && rules.len() >= 7, "{solved} {rules:?}");
}

/// Any further solution has the hidden one's sizes, or its numbers are made of the same primes.
#[test]
fn with_any_numbers_everything_agrees_with_brute_force() {
    let mut rules = BTreeSet::new();
    let mut counts = BTreeSet::new();
    for seed in sweep(0..800) {
        let dice = &mut Dice::new(seed, 1);
        let open = Spec::builtin(dice.pick(&FIGURES[..6])).unwrap().times(true).build().unwrap();
        let factors = Number::list_in(dice.pick(&FACTORS), Default::default()).unwrap();
        let mut hidden: Values = (0..open.clues.len()).map(|_| brute::exact(dice.pick(&factors))).collect();
        for (total, line) in open.figure.totals_upwards().unwrap() {
            hidden[total] = line_makes(&open, line, &hidden);
        }
        let puzzle = with_clues(&open, &hidden, 4, dice).build().unwrap();
        let found = solve(&puzzle, None, &Control::default()).ok().map(|solution| solution.values());
        let mut numbers: Vec<Number> = factors.into_iter().chain(found.iter().flatten().copied()).collect();
        numbers.extend(
            numbers.clone().into_iter().map(|number| format!("{}", -brute::exact(number)).parse::<Number>().unwrap()),
        );
        numbers.retain(|&number| number > 0.into() || puzzle.allows_negatives());
        numbers.sort_unstable();
        numbers.dedup();
        if count(&puzzle, &Control::default()) == Err(Stopped::Infinite) {
            let clues = found.unwrap().into_iter().enumerate();
            assert_eq!(
                brute_force(&Spec::from(&puzzle).with_clues(clues).unwrap().build().unwrap(), &numbers).len(),
                1
            );
            continue;
        }
        let all = brute_force(&puzzle, &numbers);
        counts.insert(all.len());
        check_all(&puzzle, &all, dice, &mut rules);
    }
    assert!(counts.is_superset(&[0, 1].into()), "{counts:?}");
}

/// Chance seldom gives just the cells that a school's method starts from.
#[test]
fn the_methods_and_the_signs_agree_with_brute_force() {
    let mut rules = BTreeSet::new();
    let mut counts = BTreeSet::new();
    for (figure, numbers, given, hidden) in [
        ("pyramid:3", "any", "A=72,D=2,F=4", "1..4"),
        ("pyramid:3", "any", "A=72,D=-2,F=-4", "-4..-1,1..4"),
        ("pyramid:3", "any", "A=72,D=-2,F=4", "-4..-1,1..4"),
        ("arithmagon:3", "any", "B=12,D=15,F=20", "1..5"),
        ("arithmagon:3", "any", "B=-12,D=-15,F=20", "-5..-1,1..5"),
        ("grid:2x3", "1..6", "D=20,H=36,I=10,J=12,K=6", "1..6"),
        ("square:3", "1,2,4", "A=2,B=1,C=4", "1,2,4"),
    ] {
        let spec = Spec::builtin(figure).unwrap().times(true).reuse(figure == "square:3").numbers(numbers).unwrap();
        let puzzle = spec.any_totals(figure.starts_with("grid")).clues(given).unwrap().build().unwrap();
        let all = brute_force(&puzzle, &Number::list_in(hidden, Default::default()).unwrap());
        counts.insert(all.len());
        check_all(&puzzle, &all, &mut Dice::new(1, 2), &mut rules);
    }
    assert_eq!(counts, [0, 1, 2].into());
    assert!(rules.is_superset(&["built_up", "counted_twice", "middle", "only_place"].into()), "{rules:?}");
}
