//! Planned sheets against an independent solver, and against the levels written again from their definition.

use std::collections::BTreeSet;

use super::*;
use crate::brute;
use crate::failure::{ErrorKind, Failure};
use crate::puzzle::{Number, Spec, Total};
use crate::teach::Dealer;

fn aiming(aim: Aim, within: Option<u32>, count: usize, versions: usize) -> Plan {
    let dealer = Dealer::Planned(Planned { within, ..Planned::at(aim) });
    Plan { seed: 7, count, versions, from: None, show_sum: None, dealer }
}

fn plan(levels: &[u8], within: Option<u32>, count: usize, versions: usize) -> Plan {
    aiming(Aim::Levels(levels.to_vec()), within, count, versions)
}

fn with_any(figure: &str, clues: &str) -> Puzzle {
    let spec = Spec::builtin(figure).unwrap().with_any_numbers();
    if clues.is_empty() { spec } else { spec.clues(clues).unwrap() }.build().unwrap()
}

fn deal(plan: &Plan, base: &Puzzle) -> Result<Handout, Failure> {
    plan.deal(std::slice::from_ref(base), &Control::default())
}

fn level_of(puzzle: &Puzzle) -> u8 {
    let totals: Vec<usize> = puzzle.totals().iter().filter_map(Total::cell).collect();
    let lines: Vec<Vec<usize>> = (0..puzzle.lines().len()).map(|line| puzzle.figure.members(line)).collect();
    let only_gaps = |empty: &BTreeSet<usize>| -> BTreeSet<usize> {
        let gaps = lines.iter().map(|line| line.iter().filter(|cell| empty.contains(cell)).collect::<Vec<_>>());
        gaps.filter(|gaps| gaps.len() == 1).map(|gaps| *gaps[0]).collect()
    };
    let mut empty: BTreeSet<usize> = (0..puzzle.clues.len()).filter(|&cell| puzzle.clues[cell].is_none()).collect();
    assert!(!empty.is_empty() && puzzle.has_shared_sum() == puzzle.sum().is_some());
    if if totals.is_empty() { only_gaps(&empty) == empty } else { empty.iter().all(|cell| totals.contains(cell)) } {
        return 1;
    }
    while !only_gaps(&empty).is_empty() {
        empty = &empty - &only_gaps(&empty);
    }
    if empty.is_empty() { 2 } else { 3 }
}

fn assert_sound(dealt: &Dealt, most: i64) {
    let puzzle = &dealt.puzzle;
    let context = dealt.puzzle.to_toml();
    if puzzle.takes_any_number() {
        let hidden = dealt.solution.values().into_iter().map(|value| Some(brute::exact(value))).collect();
        assert_eq!(brute::eliminated(puzzle, &puzzle.clues()), Some((0, hidden)), "{context}");
    } else {
        assert_eq!(brute::solutions(puzzle), std::slice::from_ref(&dealt.solution.units), "{context}");
    }
    assert_eq!(Some(level_of(puzzle)), dealt.level, "{context}");
    let in_range = |value: Number| (Number::from(0)..=most.into()).contains(&value);
    assert!(dealt.solution.values().into_iter().chain(puzzle.sum()).all(in_range), "{context}");
}

#[test]
fn every_puzzle_is_unique_of_its_level_and_in_range_and_versions_are_equal() {
    let (two, three): (&[u8], &[u8]) = (&[1, 2], &[1, 2, 3]);
    for (figure, within, levels) in [
        ("bond:3", 20, two),
        ("grid:2x3", 100, two),
        ("grid:6x6", 100, two),
        ("fields:3", 20, three),
        ("fields:4", 20, two),
        ("arithmagon:5", 100, three),
        ("pyramid:3", 20, three),
        ("pyramid:5", 100, three),
        ("pyramid:10", 1000, three),
        ("frame:3", 20, two),
        ("venn:3", 100, two),
        ("square:3", 100, three),
    ] {
        let base = with_any(figure, "");
        let planned = deal(&plan(levels, Some(within), 4, 3), &base).unwrap();
        assert_eq!(planned.notes, [], "{figure}");
        planned.puzzles.iter().for_each(|dealt| assert_sound(dealt, within.into()));
        let sheets: Vec<&[Dealt]> =
            planned.puzzles.chunk_by(|a, b| (a.version, a.level) == (b.version, b.level)).collect();
        assert!(sheets.len() == 3 * levels.len() && sheets.iter().all(|sheet| sheet.len() == 4), "{figure}");
        for sheet in sheets.iter().filter(|_| base.clues.len() <= 8) {
            let solutions: Vec<Vec<i64>> = sheet.iter().map(|dealt| dealt.solution.units.clone()).collect();
            assert_eq!(brute::classes(&solutions, &brute::symmetries(&base)), 4, "{figure}");
        }
    }
}

#[test]
fn listed_numbers_and_own_figures_have_levels_too() {
    let own = Spec::read("lines = ['a b = c', 'b d = e', 'a d = f']\nnumbers = 'any'").unwrap().build().unwrap();
    for base in
        ["triangle:4", "square:3", "frame:3", "wheel:9"].map(|name| name.parse().unwrap()).into_iter().chain([own])
    {
        let planned = deal(&plan(&[1, 2, 3], None, 3, 2), &base).unwrap();
        assert_eq!(planned.puzzles.len(), 18);
        planned.puzzles.iter().for_each(|dealt| assert_sound(dealt, 30));
    }
}

#[test]
fn all_eleven_bonds_to_ten_appear_before_any_repeats() {
    let planned = deal(&plan(&[2], Some(10), 11, 3), &with_any("bond:2", "A=10")).unwrap();
    for sheet in planned.puzzles.chunks(11) {
        assert!(sheet.iter().map(|dealt| dealt.solution.units[1]).collect::<BTreeSet<_>>().into_iter().eq(0..=10));
    }
    assert_eq!(planned.notes, [phrase!("plan-shared", count = 11_usize)]);
}

#[test]
fn the_least_range_that_is_named_works_and_one_less_does_not() {
    for (figure, least) in [("pyramid:6", 32), ("square:3", 12), ("grid:2x5", 5), ("triangle:4", 13)] {
        let within = |most| deal(&plan(&[2], Some(most), 1, 1), &with_any(figure, ""));
        let error = within(least - 1).unwrap_err();
        assert_eq!(error.kind, ErrorKind::Invalid, "{figure}");
        assert!(error.message().ends_with(&format!("--within {least}")), "{error}");
        assert_sound(&within(least).unwrap().puzzles[0], least.into());
    }
}

#[test]
fn a_level_is_ruled_out_only_if_no_cells_make_it() {
    for figure in
        ["bond:2", "grid:2x2", "fields:3", "fields:4", "pyramid:2", "pyramid:3", "frame:3", "venn:3", "wheel:7"]
    {
        let base = with_any(figure, "");
        let sum = if base.has_shared_sum() { crate::puzzle::Sum::Given(0) } else { base.sum };
        let mut levels = BTreeSet::new();
        for given in 0..(1 << base.clues.len()) - 1 {
            let puzzle =
                base.with((0..base.clues.len()).map(|cell| (given >> cell & 1 == 1).then_some(0)).collect(), sum);
            if matches!(brute::eliminated(&puzzle, &puzzle.clues()), Some((0, _))) {
                levels.insert(level_of(&puzzle));
            }
        }
        for level in 1..=3 {
            match deal(&plan(&[level], Some(100), 1, 1), &base) {
                Ok(_) => assert!(levels.contains(&level), "{figure} {level}"),
                Err(why) => {
                    assert!(why.kind == ErrorKind::NoSuchLevel && !levels.contains(&level), "{figure} {level}")
                }
            }
        }
    }
}

#[test]
fn given_cells_are_kept_or_refused() {
    let giving = |cells: &str| aiming(Aim::Given(cells.to_owned()), None, 2, 1);
    for dealt in deal(&giving("A,D,F"), &with_any("pyramid:3", "")).unwrap().puzzles {
        assert!(dealt.puzzle.clues.iter().map(Option::is_some).eq([true, false, false, true, false, true]));
    }
    for (cells, base) in [("A,B,C", with_any("pyramid:3", "")), ("E", "square:3".parse().unwrap())] {
        assert_eq!(deal(&giving(cells), &base).unwrap_err().kind, ErrorKind::Invalid);
    }
}
