//! Lines that multiply, as they are asked for.

use serde_json::{Value, json};

use super::files::{Folder, pages};
use super::{run, run_in};

pub(super) fn whole_numbers(puzzle: &Value) -> Vec<i64> {
    puzzle["solution"].as_array().unwrap().iter().map(|value| value.as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn the_published_squares_are_found() {
    let counted = run("count square:3 --times --numbers 1,2,3,4,6,9,12,18,36 --json").last();
    assert_eq!(counted["by_sum"], json!({ "216": "8" }));
    assert_eq!(run("solve square:3 --times --numbers 1..36 --product min --json").last()["sum"], "216");
}

#[test]
fn every_puzzle_of_a_sheet_has_just_its_own_solution() {
    for sheet in [
        "table:4x4 --within 144 --level 2",
        "pyramid:3 --level 1,2,3 --from=-9..9",
        "arithmagon:3 --level 1,2,3 --denominator 4",
        "grid:3x3 --numbers 1..9 --level 3",
        "square:3 --level 2",
    ] {
        for puzzle in run(&format!("generate {sheet} --times --count 2 --seed 1 --json")).objects() {
            let arguments: Vec<&str> = puzzle["args"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
            let all = run(&format!("solve {} --all --json", arguments.join(" "))).objects();
            assert!(all.len() == 1 && all[0]["values"] == puzzle["solution"] && puzzle["times"] == true, "{puzzle}");
        }
    }
}

#[test]
fn factors_are_spread_and_one_is_rare() {
    let made = run("generate bond:2 --times --within 144 --level 1 --count 50 --seed 1 --json").objects();
    let factors: Vec<i64> = made.iter().flat_map(|puzzle| whole_numbers(puzzle).split_off(1)).collect();
    assert!((2..=12).all(|factor| factors.contains(&factor)));
    assert!(factors.iter().filter(|&&factor| factor == 1).count() <= 5, "{factors:?}");
}

#[test]
fn a_sheet_never_speaks_of_adding() {
    for (language, adding) in [("en", "add"), ("de", "Summe"), ("es", "suma"), ("fr", "somme")] {
        let command = format!("generate square:3 table:2x2 --times --steps --seed 1 --lang {language}");
        let text = pages(&Folder::new().pdf(&command)).concat();
        assert!(!text.contains(adding) && !text.contains('+'), "{text}");
    }
}

#[test]
fn signs_make_a_file_multiply_and_what_cannot_be_done_is_refused() {
    let folder = std::path::Path::new(".");
    let file = "lines = ['A × B = 12', 'B*C = 15', 'A · C = 20']";
    assert_eq!(run_in(folder, "solve - --json", file).last()["values"], json!(["4", "3", "5"]));
    assert_eq!(run_in(folder, "solve -", "lines = ['A × B = 12', 'B + C = 15']").code, 2);
    for (arguments, code, says) in [
        ("solve bond:2 --clues A=0", 2, "hides"),
        ("solve bond:2 --clues A=99999999999973", 2, "factor"),
        ("generate bond:2 --difficulty easy", 2, "--level"),
        ("solve pyramid:3 --clues A=16,D=2,F=4", 1, "E × E would have to be 2"),
        ("solve square:3 --numbers 1..9", 1, "only 7 has the factor 7"),
    ] {
        let refused = run(&format!("{arguments} --times"));
        let said = refused.out + &refused.err;
        assert!(refused.code == code && said.contains(says), "{arguments}: {said}");
    }
}

#[test]
fn a_range_with_too_few_factors_names_one_that_works() {
    let refused = run("generate square:3 --times --within 100");
    assert!(refused.code == 3 && refused.err.contains("it works with --within 1000"), "{}", refused.err);
    assert_eq!(run("generate square:3 --times --within 1000").code, 0);
}
