//! Each method alone: whatever it returns is a solution, and it finds one where it is meant to.

use super::*;
use crate::brute::{self, random_puzzle};
use crate::puzzle::{Puzzle, Spec, Sum};
use crate::search::model::structure::Structure;
use crate::search::{Dice, solve};

type Maker = fn(&Task<'_>) -> Option<Box<dyn Method>>;

const DIVE: Maker = |task| boxed(Some(dive::Dive::new(task)));
const LOCAL: Maker = |task| boxed(local::Local::new(task));
const SETS: Maker = |task| boxed(sets::Sets::new(task));
const SWEEP: Maker = |task| boxed(sweep::Sweep::new(task).unwrap());
const RING: Maker = |task| boxed(ring::Ring::new(task));
const PAIRED: Maker = |task| boxed(paired::Paired::new(task).unwrap());

fn guess(make: Maker, puzzle: &Puzzle, work: u64) -> Option<Vec<i64>> {
    let control = Control::default();
    let mut reduced = Reduced::new(Structure::new(puzzle)?, &control).unwrap();
    if reduced.is_hopeless() {
        return None;
    }
    let values =
        make(&Task::new(&reduced, 1, &control).unwrap()?)?.advance(&reduced.system, work, &control).unwrap()?;
    Some(reduced.system.real_numbers(&values))
}

#[test]
fn on_small_puzzles_each_method_finds_only_solutions() {
    for (make, at_least) in [(DIVE, 150), (LOCAL, 150), (SETS, 100), (PAIRED, 1)] {
        let mut found = 0;
        for puzzle in (4000..5000).map(random_puzzle).filter(|puzzle| !matches!(puzzle.sum, Sum::Min | Sum::Max)) {
            if let Some(numbers) = guess(make, &puzzle, 2000) {
                assert!(brute::solutions(&puzzle).contains(&numbers), "{}", puzzle.to_toml());
                found += 1;
            }
        }
        assert!(found >= at_least, "only {found} of {at_least}");
    }
}

#[test]
fn each_specialist_solves_its_kind_of_figure() {
    let cases = [
        (RING, "polygon:200x3", "1..400"),
        (RING, "polygon:31x3", "5..310:5"),
        (SWEEP, "star:150", "1..300"),
        (PAIRED, "cube:4", "1..64"),
        (PAIRED, "pandiagonal:7", "1..49"),
        (PAIRED, "square:5", "1..31"),
    ];
    for (make, name, numbers) in cases {
        let puzzle = Spec::builtin(name).unwrap().numbers(numbers).unwrap().build().unwrap();
        assert!(guess(make, &puzzle, 50_000_000).is_some_and(|numbers| puzzle.is_solved_by(&numbers)), "{name}");
    }
}

#[test]
fn a_star_is_swept_in_whatever_order_it_is_typed() {
    let star: Puzzle = "star:300".parse().unwrap();
    for seed in 0..12 {
        let (mut dice, mut lines) = (Dice::new(seed, 0), star.lines().to_vec());
        let mut places: Vec<usize> = (0..star.cells().len()).collect();
        dice.shuffle(&mut lines);
        dice.shuffle(&mut places);
        lines.iter_mut().flatten().for_each(|cell| *cell = places[*cell]);
        let typed = Spec::of_lines(star.cells(), &lines).unwrap().build().unwrap();
        assert!(guess(SWEEP, &typed, 3_000_000).is_some_and(|numbers| typed.is_solved_by(&numbers)), "{seed}");
    }
}

#[test]
fn sets_complete_half_filled_squares() {
    let square: Puzzle = "square:9".parse().unwrap();
    for seed in 0..6 {
        let mut clues: Vec<_> =
            solve(&square, Some(seed), &Control::default()).unwrap().units.into_iter().map(Some).collect();
        let mut cells: Vec<usize> = (0..81).collect();
        Dice::new(seed, 0).shuffle(&mut cells);
        cells[..31 + 2 * seed as usize].iter().for_each(|&cell| clues[cell] = None);
        let puzzle = square.with(clues, Sum::Any);
        assert!(guess(SETS, &puzzle, 50_000_000).is_some_and(|numbers| puzzle.is_solved_by(&numbers)), "{seed}");
    }
}

#[test]
fn the_solution_does_not_depend_on_the_threads() {
    for name in ["cube:4", "star:120", "polygon:90x3"] {
        let puzzle: Puzzle = name.parse().unwrap();
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(&puzzle, None, &Control::default()).unwrap())
        });
        assert_eq!(one, three, "{name}");
    }
}
