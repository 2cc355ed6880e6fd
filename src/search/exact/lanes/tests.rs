//! The lanes against the walker, on the same prefixes.

use std::collections::BTreeSet;

use super::Lanes;
use super::program::Program;
use crate::puzzle::{Puzzle, Spec};
use crate::search::Control;
use crate::search::exact::walker::{Start, Walker};
use crate::search::model::reduced::Reduced;
use crate::search::model::structure::Structure;
use crate::search::plan::choose;

fn puzzles() -> Vec<Puzzle> {
    let builtin = |name: &str| Spec::builtin(name).unwrap();
    let two_lines = |length: usize| {
        let line = |letter: char| (0..length).map(|nth| format!("{letter}{nth}")).collect::<Vec<_>>().join(" ");
        Spec::read(format!("lines = {:?}", ['a', 'b'].map(line))).unwrap()
    };
    let cases = [
        (builtin("star:8"), "1..16"),
        (builtin("star:7"), "1..13,15,17"),
        (builtin("polygon:7x3"), "1..14"),
        (builtin("square:4"), "1..16"),
        (builtin("square:3"), "1..60"),
        (builtin("square:3"), "1..128"),
        (builtin("triangle:3"), "1..20,90..110"),
        (builtin("wheel:13"), "1..18"),
        (builtin("square:4"), "1..8,1..8"),
        (builtin("square:3").reuse(true), "1..9"),
        (builtin("star:7"), "1..11,3,4,4"),
        (builtin("star:6"), "1,1,1,1,1,1,1,1,2,2,2,2,2,3,3,3,4"),
        (two_lines(6), "1..12"),
        (two_lines(8), "1..16"),
        (two_lines(10), "1..20"),
        (two_lines(13), "1..25,27"),
    ];
    cases.map(|(spec, numbers)| spec.numbers(numbers).unwrap().build().unwrap()).into()
}

#[test]
fn each_back_end_counts_what_the_walker_does_at_every_width_and_depth() {
    let (control, mut widths, mut depths) = (Control::default(), BTreeSet::new(), BTreeSet::new());
    for puzzle in puzzles() {
        let reduced = Reduced::new(Structure::new(&puzzle).unwrap(), &control).unwrap();
        let (system, plan) = (&reduced.system, choose::thorough(&reduced, true, &control).unwrap());
        let goal = plan.rungs.len();
        let program = Program::new(system, &plan, goal).unwrap_or_else(|| panic!("declined:\n{}", puzzle.to_toml()));
        widths.insert((program.mask_words, program.has_spares));
        depths.insert(program.levels.len().div_ceil(4));
        let mut back_ends = [true, false].map(|with_vectors| Lanes::new(system, &plan, goal, with_vectors).unwrap());
        let mut walker = Walker::new(system, plan.clone(), Start::Lowest, &control);
        let (mut prefixes, mut walked, mut counted) = (Vec::new(), 0, [0; 2]);
        walker.restart(&[], plan.choices(goal).next().unwrap());
        while walker.next(&control).unwrap() {
            prefixes.push(walker.prefix().collect::<Vec<i64>>());
        }
        for prefix in prefixes {
            walker.restart(&prefix, goal);
            while walker.next(&control).unwrap() {
                walked += 1;
            }
            for (lanes, counted) in back_ends.iter_mut().zip(&mut counted) {
                let mut visit = |values: &[i64]| {
                    assert!(puzzle.is_solved_by(&system.real_numbers(values)));
                    *counted += 1;
                    Ok(())
                };
                let unvisited = lanes.count(std::slice::from_ref(&prefix), &mut visit, &control).unwrap();
                *counted += unvisited;
            }
        }
        assert_eq!(back_ends[0].work(), back_ends[1].work());
        assert!(walked > 0 && counted == [walked; 2], "{counted:?} of {walked}:\n{}", puzzle.to_toml());
    }
    assert_eq!(widths, [(1, false), (1, true), (2, false), (4, false)].into());
    assert_eq!(depths, (1..=6).collect());
}

#[test]
#[cfg(target_arch = "aarch64")]
fn arm_counts_with_four_lanes() {
    use super::backend::{Backend, Widest};
    assert!(Widest::detect().is_some() && Widest::WIDTH == 4);
}
