//! The course's requirements, through the public functions.

use number_wheel::assignment::*;

const LIBRARIES: [CLibrary; 3] = [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos];

fn solved(library: CLibrary, seed: u32) -> (u64, [i32; MAX_CIRCLES]) {
    let mut wheel = [0; MAX_CIRCLES];
    (solve_the_wheel(&mut wheel, &mut library.srand(seed)), wheel)
}

#[test]
fn the_wheel_is_filled_with_1_to_11() {
    let mut wheel = [0; MAX_CIRCLES];
    fill_the_wheel(&mut wheel);
    assert_eq!((wheel, CENTER_CIRCLE_INDEX), ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 10));
}

#[test]
fn all_arrangements_hold_11520_solutions() {
    fn walk(wheel: &mut [i32; MAX_CIRCLES], placed: usize, walked: &mut u64, by_centre: &mut [u64; 12]) {
        if placed == MAX_CIRCLES {
            *walked += 1;
            by_centre[wheel[CENTER_CIRCLE_INDEX] as usize] += u64::from(matching_sums(wheel));
        }
        for other in placed..MAX_CIRCLES {
            wheel.swap(placed, other);
            walk(wheel, placed + 1, walked, by_centre);
            wheel.swap(placed, other);
        }
    }
    let (mut wheel, mut walked, mut by_centre) = ([0; MAX_CIRCLES], 0, [0; 12]);
    fill_the_wheel(&mut wheel);
    walk(&mut wheel, 0, &mut walked, &mut by_centre);
    assert_eq!((walked, by_centre), (39_916_800, [0, 3840, 0, 0, 0, 0, 3840, 0, 0, 0, 0, 3840]));
}

#[test]
fn the_shuffle_takes_any_type_and_length() {
    // The generator gives 41, 18467 and 6334, so the swaps are with indexes 2, 2 and 1.
    let mut words = ["a", "b", "c"].map(String::from);
    randomize_the_contents(&mut words, &mut CLibrary::Msvc.srand(1));
    assert_eq!(words, ["c", "b", "a"]);
    let mut generator = CLibrary::Msvc.srand(1);
    randomize_the_contents::<u8>(&mut [], &mut generator);
    assert_eq!(generator.rand(), 41);
}

#[test]
fn the_output_is_the_courses() {
    let mut out = Vec::new();
    run(&mut CLibrary::Glibc.srand(1), &mut out).unwrap();
    let expected = "After 1894 unsuccessful attempts, the following solution was found:\n\
        * Outside circles (clockwise from the top):\n\n   4   3   5   1   9   7   8   6  10   2\n\n\n* Center circle: 11\n";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
}

#[test]
fn main_prints_the_run_that_the_silent_search_finds() {
    for (library, seed) in LIBRARIES.into_iter().flat_map(|library| (0..20).map(move |seed| (library, seed))) {
        let (attempts, wheel) = solved(library, seed);
        let mut expected =
            format!("After {attempts} unsuccessful attempts, the following solution was found:\n").into_bytes();
        display_wheel_contents(&wheel, &mut expected).unwrap();
        let mut printed = Vec::new();
        run(&mut library.srand(seed), &mut printed).unwrap();
        assert_eq!(printed, expected);
    }
}

#[test]
fn the_generators_start_as_published() {
    let first = LIBRARIES.map(|library| {
        let mut generator = library.srand(1);
        [(); 3].map(|()| generator.rand())
    });
    assert_eq!(
        first,
        [[1_804_289_383, 846_930_886, 1_681_692_777], [41, 18467, 6334], [16807, 282_475_249, 1_622_650_073]]
    );
}

#[test]
fn known_seeds_give_known_runs() {
    assert_eq!(solved(CLibrary::Glibc, 0), solved(CLibrary::Glibc, 1));
    assert_eq!(solved(CLibrary::Glibc, 42), (2661, [8, 10, 7, 9, 1, 4, 2, 5, 3, 11, 6]));
    assert_eq!(solved(CLibrary::Glibc, 1 << 31), (820, [3, 6, 11, 9, 8, 10, 7, 2, 4, 5, 1]));
    assert_eq!(solved(CLibrary::Glibc, u32::MAX), (5197, [7, 11, 10, 8, 4, 6, 2, 3, 5, 9, 1]));
    assert_eq!(solved(CLibrary::Msvc, 1), (295, [9, 6, 10, 8, 11, 4, 7, 3, 5, 2, 1]));
    assert_eq!(solved(CLibrary::Macos, 1), (2793, [1, 3, 4, 6, 9, 10, 8, 7, 5, 2, 11]));
    assert_eq!(solved(CLibrary::Macos, 2_147_483_647).0, 4063);
}

#[test]
fn the_assignment_builds_alone_and_prints_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let alone = |arguments: &[&str]| {
        let mut cargo = std::process::Command::new(env!("CARGO"));
        cargo.arg("wheel").args(arguments).env("CARGO_TARGET_DIR", folder.path()).env("CARGO_NET_OFFLINE", "true");
        cargo.output().unwrap()
    };
    for seed in [0, 1, u32::MAX] {
        let mut expected = Vec::new();
        run(&mut CLibrary::Glibc.srand(seed), &mut expected).unwrap();
        assert_eq!(alone(&["--seed", &seed.to_string()]).stdout, expected);
    }
    assert!(alone(&[]).stdout.starts_with(b"After "));
    assert_eq!(alone(&["solve"]).status.code(), Some(2));
}
