//! The search against brute force, with each of its strategies forced on in turn.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::*;
use crate::brute::{self, Values, random_puzzle};
use crate::puzzle::{Puzzle, Spec, Sum};
use crate::search::control::Strategy;

fn controls() -> Vec<Control> {
    let usual = Strategy::default();
    // One prefix is "wide", so that even the smallest puzzle goes to the lanes.
    let wide = Strategy { prefixes: 1, ..usual };
    let strategies = [
        usual,
        wide,
        Strategy { prefixes: 6, beam: false, ..usual },
        Strategy { vectors: false, ..wide },
        Strategy { lanes: false, ..wide },
        Strategy { dense: false, lanes: false, ..usual },
        Strategy { mirror: false, ..wide },
        Strategy { elimination: 0, ..wide },
        Strategy { listed_group: 0, ..usual },
        Strategy { prefers_table: true, ..usual },
        Strategy { turn: 2, ..usual },
    ];
    let control = |strategy| {
        let mut control = Control::default();
        control.strategy = strategy;
        control
    };
    strategies.map(control).into()
}

fn brute_counts(puzzle: &Puzzle, all: &[Values]) -> Counts {
    let mut by_sum: BTreeMap<_, BigUint> = BTreeMap::new();
    all.iter()
        .filter(|_| puzzle.has_shared_sum())
        .for_each(|values| *by_sum.entry(puzzle.number(brute::sum_of(puzzle, values))).or_default() += 1_u8);
    let drawn =
        |mirrored| puzzle.figure.builtin.as_ref().map(|_| brute::classes(all, &brute::rigid(puzzle, mirrored)).into());
    Counts {
        placements: all.len().into(),
        by_sum,
        up_to_rotation: drawn(false),
        up_to_rotation_and_reflection: drawn(true),
        essentially_different: brute::classes(all, &brute::symmetries(puzzle)).into(),
    }
}

#[test]
fn every_count_agrees_with_brute_force() {
    let mut solvable = 0;
    for puzzle in (0..1500).map(random_puzzle) {
        let all = brute::solutions(&puzzle);
        solvable += usize::from(!all.is_empty());
        let expected = brute_counts(&puzzle, &all);
        for control in controls() {
            assert_eq!(count(&puzzle, &control).unwrap(), expected, "{:?}\n{}", control.strategy, puzzle.to_toml());
        }
    }
    assert!(solvable > 600, "only {solvable} puzzles had solutions");
}

#[test]
fn every_listing_agrees_with_brute_force() {
    for (seed, puzzle) in (2000..2600).map(|seed| (seed, random_puzzle(seed))) {
        let (all, group) = (brute::solutions(&puzzle), brute::symmetries(&puzzle));
        let drawing =
            puzzle.figure.builtin.as_ref().map(|_| [false, true].map(|mirrored| brute::rigid(&puzzle, mirrored)));
        let (kinds, seed) = (brute::classes(&all, &group), Some(seed).filter(|seed| seed % 2 == 0));
        for control in controls() {
            let context = format!("{:?}\n{}", control.strategy, puzzle.to_toml());
            match solve(&puzzle, seed, &control) {
                Ok(solution) => assert!(all.contains(&solution.units), "{context}"),
                Err(error) => assert!(all.is_empty() && matches!(error, SolveError::NoSolution(_)), "{context}"),
            }
            let list = |listing| {
                solutions(&puzzle, listing, seed, &control)
                    .into_iter()
                    .flatten()
                    .map(|found| found.unwrap().units)
                    .collect::<Vec<_>>()
            };
            let (mut listed, distinct) = (list(Listing::All), list(Listing::Distinct));
            listed.sort();
            assert_eq!(listed, all, "{context}");
            for (listing, mirrored) in [(Listing::UpToRotation, false), (Listing::UpToReflection, true)] {
                if let Some(group) = drawing.as_ref().map(|groups| &groups[usize::from(mirrored)]) {
                    let image =
                        |values: &Values, map: &Vec<usize>| map.iter().map(|&cell| values[cell]).collect::<Values>();
                    let least = all.iter().filter(|&values| group.iter().all(|map| *values <= image(values, map)));
                    let mut listed = list(listing);
                    listed.sort();
                    assert!(listed.iter().eq(least), "{context}");
                }
            }
            assert!(distinct.iter().all(|values| all.binary_search(values).is_ok()), "{context}");
            assert_eq!((distinct.len(), brute::classes(&distinct, &group)), (kinds, kinds), "{context}");
        }
    }
}

#[test]
fn shards_add_up_to_the_whole_count() {
    for puzzle in (3000..3400).map(random_puzzle).filter(|puzzle| !matches!(puzzle.sum, Sum::Min | Sum::Max)) {
        let shard = |index: u32| {
            let mut control = Control::default();
            control.strategy.vectors = index != 2;
            let made = count_shard(&puzzle, index, 3.try_into().unwrap(), &control).unwrap();
            (index.to_string(), Shard::from_json(made.to_json()).unwrap())
        };
        assert_eq!(
            merge(&[3, 1, 2].map(shard)).unwrap(),
            brute_counts(&puzzle, &brute::solutions(&puzzle)),
            "{}",
            puzzle.to_toml()
        );
    }
}

#[test]
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    ignore = "there is no vector code for this processor"
)]
fn vector_and_portable_counts_agree() {
    super::exact::lanes::assert_vectors();
    for (figure, numbers) in
        [("star:8", "1..16"), ("square:3", "1..128"), ("square:4", "1..8,1..8"), ("star:7", "1..11,3,4,4")]
    {
        let puzzle = Spec::builtin(figure).unwrap().numbers(numbers).unwrap().build().unwrap();
        let control = Control::default();
        assert_eq!(
            count(&puzzle, &control).unwrap(),
            count(&puzzle, &control.portable()).unwrap(),
            "{figure} {numbers}"
        );
    }
}

#[test]
fn the_shuffle_is_fair() {
    let (mut dice, mut seen) = (Dice::new(1, 0), BTreeMap::new());
    for _ in 0..60_000 {
        let mut items = [0, 1, 2];
        dice.shuffle(&mut items);
        *seen.entry(items).or_insert(0) += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|times| (9600..10_400).contains(times)), "{seen:?}");
}

#[test]
fn a_slower_search_generates_the_same_puzzles() {
    use crate::teach::Difficulty;
    use crate::teach::tests::graded;
    let made = |name: &str, control: &Control| {
        let batch = graded(Difficulty::Hard, 2, 1).deal(&[name.parse().unwrap()], control).unwrap();
        assert_eq!(batch.shortfall, None, "{name}");
        batch.puzzles.iter().map(|made| made.puzzle.flags()).collect::<Vec<_>>()
    };
    for name in ["star:6", "triangle:4"] {
        let usual = made(name, &Control::default());
        controls().iter().for_each(|control| assert_eq!(made(name, control), usual, "{:?}", control.strategy));
    }
    // Here the search is allowed no steps at all.
    assert_eq!(made("square:6", &Control::default().with_effort(0)), made("square:6", &Control::default()));
}

#[test]
fn any_numbers_agree_with_a_plain_elimination() {
    let (control, mut seen) = (Control::default(), [0; 3]);
    for puzzle in (5000..5600).map(brute::random_unlisted) {
        let (context, free) = (puzzle.to_toml(), brute::eliminated(&puzzle, &puzzle.clues()).map(|(free, _)| free));
        seen[free.map_or(0, |free| 1 + free.min(1))] += 1;
        assert_eq!(free_cells(&puzzle, &control), Ok(free), "{context}");
        match solve(&puzzle, None, &control) {
            Ok(solution) => {
                let values: Vec<_> = solution.values().into_iter().map(Some).collect();
                assert!(brute::eliminated(&puzzle, &values).is_some(), "{context}");
                assert!(puzzle.clues().iter().zip(&values).all(|(clue, value)| clue.is_none() || clue == value));
            }
            Err(SolveError::NoSolution(proof)) => {
                assert!(free.is_none() && proof.short_reason().is_some(), "{context}")
            }
            Err(SolveError::Undecided(why)) => {
                assert!(why == Stopped::PastLimit && context.contains("000000"), "{context}")
            }
        }
        let expected = if free > Some(0) { Err(Stopped::Infinite) } else { Ok(BigUint::from(free.iter().len())) };
        let counted = count(&puzzle, &control);
        assert!(
            counted.clone().map(|counts| counts.placements) == expected || counted == Err(Stopped::PastLimit),
            "{context}"
        );
        if let Ok(counts) = counted {
            let shard = |index: u32| count_shard(&puzzle, index, 2.try_into().unwrap(), &control).unwrap().to_json();
            assert_eq!(
                merge(&[1, 2].map(|index| (String::new(), Shard::from_json(shard(index)).unwrap()))),
                Ok(counts)
            );
        }
    }
    assert!(seen.iter().all(|&times| times > 60), "{seen:?}");
}

#[test]
fn a_sum_that_leaves_too_few_usable_numbers_has_no_solution() {
    for sum in 6..18 {
        let frame = crate::puzzle::Spec::builtin("frame:4").unwrap().with_numbers(0..24).sum(&sum.to_string());
        let mut frame = frame.unwrap().build().unwrap();
        assert_eq!(find(&frame, &Control::default()), Ok(None));
        frame.clues[0] = Some(23);
        assert_eq!(find(&frame, &Control::default()), Ok(None));
    }
    for clue in 0..24 {
        let frame = crate::puzzle::Spec::builtin("frame:4").unwrap().with_numbers(0..24).sum("18").unwrap();
        let frame = frame.with_clues([(1, clue), (2, (clue + 7) % 24)]).unwrap().build().unwrap();
        assert!(find(&frame, &Control::default()).unwrap().is_none_or(|found| frame.is_solved_by(&found.units)));
    }
}
