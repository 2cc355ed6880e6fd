//! Published counts, and figures too large for brute force.

use crate::puzzle::{Answer, Puzzle, Spec};
use crate::search::{Control, Counts, Listing, SolveError, Stopped, count, solutions, solve};
use crate::teach::{Verdict, check};
use num_bigint::BigUint;

fn counts(puzzle: &Puzzle) -> Counts {
    count(puzzle, &Control::default()).unwrap()
}

fn named(name: &str) -> Puzzle {
    name.parse().unwrap()
}

#[test]
fn shapes_are_as_published() {
    let published: [(&str, u32, &str); 13] = [
        ("triangle:3", 4, "OEIS A145692"),
        ("polygon:5x3", 6, "OEIS A145692"),
        ("polygon:7x3", 118, "OEIS A145692"),
        ("star:5", 0, "OEIS A200720"),
        ("star:6", 80, "OEIS A200720"),
        ("square:1", 1, "OEIS A006052"),
        ("square:2", 0, "OEIS A006052"),
        ("square:3", 1, "OEIS A006052"),
        ("square:4", 880, "OEIS A006052"),
        ("hexagon:2", 0, "the only magic hexagon past one cell has three to a side"),
        ("hexagon:3", 1, "the only magic hexagon past one cell"),
        ("hexagon:40", 0, "the only magic hexagon past one cell has three to a side"),
        ("wheel:11", 576, "the assignment"),
    ];
    for (name, shapes, source) in published {
        assert_eq!(counts(&named(name)).up_to_rotation_and_reflection, Some(shapes.into()), "{name}: {source}");
    }
}

#[test]
fn essentially_different_triangles_are_as_in_oeis_a342467() {
    assert_eq!(
        ["triangle:4", "triangle:5", "triangle:9", "triangle:10", "triangle:12"]
            .map(|name| counts(&named(name)).essentially_different),
        [18_u64, 700, 176_476_738, 4_279_366_371, 2_601_357_956_367].map(BigUint::from)
    );
}

#[test]
fn placements_are_those_of_the_special_purpose_programs() {
    let known: [(&str, u64); 5] = [
        ("star:10", 217_640),
        ("star:11", 1_177_616),
        ("polygon:11x3", 794_816),
        ("polygon:5x4", 1_943_360),
        ("triangle:7", 3_280_684_032_000),
    ];
    for (name, placements) in known {
        assert_eq!(counts(&named(name)).placements, placements.into(), "{name}");
    }
}

#[test]
fn four_rings_are_as_on_rosetta_code() {
    let rings = Spec::read(include_str!("../../../examples/four-rings.toml")).unwrap();
    assert_eq!(counts(&rings.clone().build().unwrap()).placements, 8_u8.into());
    assert_eq!(counts(&rings.numbers("0..9").unwrap().reuse(true).build().unwrap()).placements, 2860_u32.into());
}

#[test]
fn a_huge_wheel_has_three_centres_and_every_order_and_flip_of_its_pairs() {
    let expected = ((1..=500_u32).product::<BigUint>() * 3_u8) << 500;
    let found = counts(&named("wheel:1001"));
    assert_eq!((found.placements, found.essentially_different), (expected, 3_u8.into()));
}

#[test]
fn a_figure_typed_in_another_order_counts_the_same() {
    let star = named("star:8");
    let line =
        |line: &Vec<usize>| line.iter().rev().map(|cell| format!("x{}", cell * 7 % 16)).collect::<Vec<_>>().join(" ");
    let typed = Spec::read(format!("lines = {:?}", star.lines().iter().map(line).collect::<Vec<_>>()))
        .unwrap()
        .build()
        .unwrap();
    let (builtin, typed) = (counts(&star), counts(&typed));
    assert_eq!(
        (typed.by_sum, typed.essentially_different, typed.up_to_rotation),
        (builtin.by_sum, builtin.essentially_different, None)
    );
}

#[test]
fn large_figures_are_solved() {
    for puzzle in ["square:30", "star:40", "polygon:30x3", "triangle:200", "wheel:10001"].map(named) {
        let values: Vec<String> =
            solve(&puzzle, None, &Control::default()).unwrap().values().iter().map(ToString::to_string).collect();
        let answer = Answer::read(&puzzle, values.join(" ")).unwrap();
        assert_eq!(check(&puzzle, &answer, &Control::default()).verdict, Verdict::Solved);
    }
}

#[test]
fn one_number_too_large_for_any_line_needs_no_search() {
    let puzzle = Spec::builtin("square:8").unwrap().numbers("1..63,1000000000").unwrap().build().unwrap();
    assert_eq!(counts(&puzzle).placements, BigUint::ZERO);
}

#[test]
fn a_large_figure_lists_different_solutions() {
    let listed = solutions(&named("square:8"), Listing::Distinct, None, &Control::default()).unwrap();
    let values: std::collections::BTreeSet<_> = listed.take(5).map(|solution| solution.unwrap().values()).collect();
    assert_eq!(values.len(), 5);
}

#[test]
fn large_and_degenerate_figures_have_short_reasons() {
    for (figure, ending) in [("hexagon:30", "does not divide by 59"), ("square:2", "must hold the same number")] {
        let Err(SolveError::NoSolution(proof)) = solve(&named(figure), None, &Control::default()) else {
            panic!("{figure}")
        };
        assert!(proof.to_string().ends_with(ending), "{figure}: {proof}");
    }
}

#[test]
fn rings_cubes_and_other_squares_count_as_published() {
    let published: [(&str, u32, u32); 6] = [
        ("cross:3", 24, 3),
        ("vee:3", 24, 12),
        ("rings:5", 8, 4),
        // OEIS A271103 and A027567.
        ("semimagic:4", 549_504, 68_688),
        ("pandiagonal:5", 28_800, 3600),
        ("cube:3", 192, 4),
    ];
    for (name, placements, shapes) in published {
        let found = counts(&named(name));
        assert_eq!(
            (found.placements, found.up_to_rotation_and_reflection),
            (placements.into(), Some(shapes.into())),
            "{name}"
        );
    }
    assert_eq!(counts(&named("cube:3")).up_to_rotation, Some(8_u8.into()));
}

#[test]
fn the_880_squares_are_listed_in_frenicles_form() {
    let listed = solutions(&named("square:4"), Listing::UpToReflection, None, &Control::default()).unwrap();
    let squares: Vec<_> = listed.map(|solution| solution.unwrap().values()).collect();
    let is_in_form =
        |square: &Vec<_>| [3, 12, 15].iter().all(|&corner| square[0] < square[corner]) && square[1] < square[4];
    assert!(squares.len() == 880 && squares.iter().all(is_in_form));
}

#[test]
fn of_infinitely_many_solutions_a_natural_one_is_given() {
    for (figure, clues) in [
        ("square:3", ""),
        ("square:3", "E=50"),
        ("square:4", "A=40"),
        ("pyramid:6", ""),
        ("pyramid:4", "A=100"),
        ("arithmagon:4", ""),
    ] {
        let puzzle = Spec::builtin(figure).unwrap().with_any_numbers().clues(clues).unwrap().build().unwrap();
        let values = solve(&puzzle, None, &Control::default()).unwrap().values();
        let natural = values.iter().filter(|value| value.denominator() == 1 && value.numerator() > 0);
        assert_eq!(natural.collect::<std::collections::HashSet<_>>().len(), values.len(), "{figure}: {values:?}");
    }
}

#[test]
fn a_value_past_the_limit_is_refused_and_a_third_is_exact() {
    let solved = |spec: Spec| solve(&spec.build().unwrap(), None, &Control::default());
    let tall = Spec::builtin("pyramid:60").unwrap().with_clues((1770..1830).map(|cell| (cell, 1))).unwrap();
    assert_eq!(solved(tall), Err(Stopped::PastLimit.into()));
    let thirds = Spec::builtin("square:3").unwrap().with_any_numbers().clues("A=0.5,B=2,C=7.5").unwrap();
    assert_eq!(solved(thirds).unwrap().values()[4].to_string(), "10/3");
}
