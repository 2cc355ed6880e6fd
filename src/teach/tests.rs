//! Marks, explanations and generated puzzles against brute force.

use std::collections::BTreeSet;

use super::*;
use crate::brute::{self, Values, check_arithmetic, random_puzzle};
use crate::puzzle::{Answer, Puzzle, Spec, Sum};
use crate::search::{Control, Dice};

fn batch(base: &Puzzle, difficulty: Difficulty, count: usize, seed: u64) -> Batch {
    generate(base, &Request { difficulty, count, ..Request::new(seed) }, &Control::default()).unwrap()
}

/// Random puzzles, and graded ones on larger figures as they are, with a clue changed, and with fewer clues.
fn puzzles() -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = (5000..6500).map(random_puzzle).collect();
    let dice = &mut Dice::new(1, 0);
    for (figure, numbers) in [
        ("triangle:4", "1..9"),
        ("square:3", "-4..4"),
        ("star:6", "0.5..6:0.5"),
        ("polygon:5x3", "1..10"),
        ("wheel:9", "1/3..3:1/3"),
    ] {
        let base = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().build().unwrap();
        for made in
            [Difficulty::Medium, Difficulty::Hard].into_iter().flat_map(|level| batch(&base, level, 12, 5).puzzles)
        {
            let clued: Vec<usize> = (0..base.clues.len()).filter(|&cell| made.puzzle.clues[cell].is_some()).collect();
            for clue in [None, Some(dice.pick(&base.numbers))] {
                let mut changed = made.puzzle.clone();
                changed.clues[dice.pick(&clued)] = clue;
                puzzles.push(changed);
            }
            puzzles.push(made.puzzle);
        }
    }
    let polygon = |sum: &str| Spec::builtin("polygon:5x3").unwrap().sum(sum).unwrap().build().unwrap();
    puzzles.extend(["any", "13", "15", "16"].map(polygon));
    puzzles
}

#[test]
fn no_step_excludes_a_solution_and_all_arithmetic_is_true() {
    let (mut rules, mut equations) = (BTreeSet::new(), 0);
    for puzzle in puzzles() {
        let explanation = explain(&puzzle, &Control::default()).unwrap();
        let mut alive = brute::solutions(&puzzle);
        let context =
            format!("{}{:#?}", puzzle.to_toml(), explanation.steps.iter().map(|step| &step.text).collect::<Vec<_>>());
        assert_eq!(
            explanation.outcome,
            [Outcome::None, Outcome::Unique, Outcome::Several][alive.len().min(2)],
            "{context}"
        );
        let mut values = puzzle.clues();
        for step in &explanation.steps {
            let agrees = |solution: &Values| {
                step.place.iter().all(|&(cell, value)| puzzle.number(solution[cell]) == value)
                    && step.exclude.iter().all(|(cell, excluded)| !excluded.contains(&puzzle.number(solution[*cell])))
                    && step
                        .sums
                        .as_ref()
                        .is_none_or(|sums| sums.contains(&puzzle.number(brute::sum_of(&puzzle, solution))))
            };
            let before = alive.len();
            alive.retain(agrees);
            assert!(
                if step.choice { (1..before).contains(&alive.len()) } else { alive.len() == before },
                "{}\n{context}",
                step.text
            );
            step.place.iter().for_each(|&(cell, value)| assert!(values[cell].replace(value).is_none(), "{context}"));
            equations += check_arithmetic(&step.text);
            rules.insert(step.rule);
        }
        match explanation.solution {
            Some(solution) => assert_eq!(
                (values, alive),
                (solution.values().into_iter().map(Some).collect(), vec![solution.units]),
                "{context}"
            ),
            None => assert!(explanation.steps.last().unwrap().text.ends_with("no solution."), "{context}"),
        }
    }
    assert_eq!(rules.len(), 12, "some rule was never used: {rules:?}");
    assert!(equations > 2000, "only {equations} equations were checked");
}

#[test]
fn every_verdict_agrees_with_brute_force() {
    for (seed, puzzle) in (7000..8000).map(|seed| (seed, random_puzzle(seed))) {
        let (all, dice) = (brute::solutions(&puzzle), &mut Dice::new(seed, 0));
        let blanks = dice.below(3);
        let entry = |cell: usize| {
            let value = all.first().filter(|_| dice.below(8) > 0).map(|solution| solution[cell]);
            Some(value.unwrap_or_else(|| dice.pick(&puzzle.numbers) + i64::from(dice.below(9) == 0)))
                .filter(|_| dice.below(3) >= blanks)
        };
        let entries: Vec<Option<i64>> = (0..puzzle.clues.len()).map(entry).collect();
        let text: Vec<String> =
            entries.iter().map(|entry| entry.map_or("_".into(), |units| puzzle.scale.show(units))).collect();
        let marking = check(&puzzle, &Answer::read(&puzzle, text.join(" ")).unwrap(), &Control::default());
        let fits = all.iter().any(|solution| {
            entries.iter().zip(solution).all(|(entry, value)| entry.is_none_or(|entry| entry == *value))
        });
        let is_full = entries.iter().zip(&puzzle.clues).all(|(entry, clue)| entry.or(*clue).is_some());
        let expected = [Verdict::Wrong, Verdict::Wrong, Verdict::Completable, Verdict::Solved]
            [2 * usize::from(fits) + usize::from(is_full)];
        assert_eq!((marking.verdict, marking.faults.is_empty()), (expected, fits), "{text:?}\n{}", puzzle.to_toml());
        marking.faults.iter().for_each(|fault| _ = check_arithmetic(&fault.text));
    }
}

/// The easy rules, written again from their definition.
fn is_easy(puzzle: &Puzzle, solution: &[i64]) -> bool {
    let mut known: Vec<bool> = puzzle.clues.iter().map(Option::is_some).collect();
    loop {
        let empty = |cells: &[usize]| cells.iter().copied().filter(|&cell| !known[cell]).collect::<Vec<_>>();
        let left = empty(&(0..solution.len()).collect::<Vec<_>>());
        let used = |value: i64| (0..solution.len()).filter(|&cell| known[cell] && solution[cell] == value).count();
        let unused: BTreeSet<i64> =
            puzzle.numbers.iter().copied().filter(|&value| used(value) < puzzle.copies_of(value)).collect();
        if left.is_empty() || (left.len() == 1 && unused.len() == 1) {
            return true;
        }
        let has_sum = puzzle.sum != Sum::Any || puzzle.lines().iter().any(|line| empty(line).is_empty());
        let Some(gap) = puzzle.lines().iter().map(|line| empty(line)).find(|gaps| has_sum && gaps.len() == 1) else {
            return false;
        };
        known[gap[0]] = true;
    }
}

#[test]
fn every_generated_puzzle_is_unique_minimal_and_of_its_grade() {
    let named = ["wheel:9", "triangle:4", "square:3", "polygon:5x3"].map(|name| name.parse::<Puzzle>().unwrap());
    let grade = |puzzle: &Puzzle| explain(puzzle, &Control::default()).unwrap().difficulty;
    let mut made = [0; 3];
    for (base, seed) in named.into_iter().chain((9000..9120).map(random_puzzle)).zip(0..) {
        let group = brute::symmetries(&base.with(vec![None; base.clues.len()], Sum::Any));
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let puzzles = batch(&base, level, 6, seed).puzzles;
            made[level as usize] += puzzles.len();
            let clues: Vec<_> = puzzles.iter().map(|made| made.puzzle.clues.clone()).collect();
            assert_eq!(brute::classes(&clues, &group), puzzles.len(), "{}", base.to_toml());
            for Generated { puzzle, solution } in puzzles {
                let context = puzzle.to_toml();
                assert_eq!(brute::solutions(&puzzle), std::slice::from_ref(&solution.units), "{context}");
                assert_eq!(
                    (grade(&puzzle), is_easy(&puzzle, &solution.units)),
                    (Some(level), level == Difficulty::Easy),
                    "{context}"
                );
                for cell in (0..base.clues.len()).filter(|&cell| puzzle.clues[cell] != base.clues[cell]) {
                    let mut fewer = puzzle.clone();
                    assert!(fewer.clues[cell].take().is_some() && base.clues[cell].is_none(), "{context}");
                    assert_ne!(grade(&fewer), Some(level), "{context}");
                }
            }
        }
    }
    assert!(made.iter().all(|&count| count >= 30), "{made:?}");
}

#[test]
fn a_proved_shortfall_holds_every_easy_puzzle() {
    let base: Puzzle = "triangle:3".parse().unwrap();
    let mut expected = Vec::new();
    for solution in brute::solutions(&base) {
        for sum in [Sum::Any, Sum::Given(brute::sum_of(&base, &solution))] {
            let clues =
                |set: usize| (0..6).map(|cell| (set >> cell & 1 == 1).then_some(solution[cell])).collect::<Vec<_>>();
            let easy = |set: usize| is_easy(&base.with(clues(set), sum), &solution);
            let is_minimal =
                |&set: &usize| easy(set) && (0..6).all(|cell| set >> cell & 1 == 0 || !easy(set ^ 1 << cell));
            expected.extend((0..64).filter(is_minimal).filter(|set| set.count_ones() <= 3).map(clues));
        }
    }
    let found = batch(&base, Difficulty::Easy, 1000, 1);
    assert_eq!(
        (found.puzzles.len(), found.shortfall.unwrap().stopped),
        (brute::classes(&expected, &brute::symmetries(&base)), None)
    );
}
