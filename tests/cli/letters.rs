//! Letters as unknowns, and which cells a list is for.

use std::path::Path;

use serde_json::json;

use super::{Run, run, run_in};

fn run_with(arguments: &str, input: &str) -> Run {
    run_in(Path::new("."), arguments, input)
}

#[test]
fn a_letter_names_its_cell() {
    let grid = "8 1 6\n3 a 7\n4 9 2";
    assert!(run_with("solve - --ask a", grid).out.starts_with("a is 5 in every solution"));
    assert_eq!(run_with("solve - --json", grid).objects()[0]["letters"], json!({"a": "5"}));
    assert!(run_with("explain -", grid).out.contains("So a = 5."));
}

#[test]
fn cells_with_one_letter_hold_one_number() {
    let pyramid = |clues: &str| format!("figure = 'pyramid:3'\nclues = '{clues}'");
    let solved = run_with("solve - --json", &pyramid("31 / _ _ / x 6 x")).objects();
    assert_eq!(solved[0]["letters"], json!({"x": "9.5"}));
    assert_eq!(run_with("solve -", &pyramid("_ / 7 8 / x 6 x")).code, 1);
    let blanks = run_with("solve - --json", &pyramid("20 / 7 13 / x 5 x"));
    assert_eq!(blanks.objects()[0]["values"], json!(["20", "7", "13", "2", "5", "8"]));
    assert!(blanks.err.contains("`x`"), "{}", blanks.err);
}

#[test]
fn a_list_that_was_held_to_cover_the_totals_is_the_first_thing_said() {
    let grid = "explain grid:2x2 --numbers 1..9 --clues C=8,F=9,G=7,H=10";
    let held = run(grid);
    assert!(format!("{}{}", held.err, held.out).lines().take(2).any(|line| line.contains("--any-totals")));
    assert_eq!(run(&format!("{grid} --any-totals")).code, 0);
}

#[test]
fn a_sheet_of_any_totals_has_one_solution_each_and_keeps_its_seed() {
    let made = run("generate grid:3x3 --numbers 1..9 --any-totals --level 3 --count 4 --seed 1 --json").objects();
    let arguments = |puzzle: &serde_json::Value| {
        puzzle["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(made.len(), 4);
    assert_eq!(arguments(&made[0]), "grid:3x3 --numbers 1..9 --clues C=8,D=16,H=9,L=20,M=11,N=20,O=14 --any-totals");
    for puzzle in &made {
        assert_eq!(run(&format!("solve {} --all --json", arguments(puzzle))).objects().len(), 1);
    }
}

#[test]
fn a_sheet_that_cannot_be_made_gives_the_true_cause() {
    assert!(run("generate pyramid:3 --clues D=1,E=2,F=3").out.contains("pyramid:3 --clues D=1,E=2,F=3"));
    let same = run("generate semimagic:2 --level 1 --within 20");
    assert!(format!("{}{}", same.out, same.err).contains("a sheet wants different numbers"));
    let commas = run("generate pyramid:3 --level 1 --from 0,5..9,5 --lang de");
    assert!(commas.code == 2 && commas.err.contains("`0.5..9.5`") && commas.err.contains("`0, 5..9, 5`"));
}

#[test]
fn a_list_takes_the_words_of_its_language() {
    for (language, list) in [("de", "1 bis 2 und 3"), ("es", "1 al 2 y 3"), ("fr", "1 à 2 et 3")] {
        let drawn =
            run_with(&format!("draw - --json --lang {language}"), &format!("figure = 'bond:2'\nnumbers = '{list}'"));
        assert_eq!(drawn.objects()[0]["numbers"], json!(["1", "2", "3"]), "{}", drawn.err);
    }
}
