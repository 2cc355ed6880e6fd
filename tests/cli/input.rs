//! Arguments and files as people give them, and what they are told first.

use std::fs;

use serde_json::json;

use super::files::Folder;
use super::run;

#[test]
fn an_answer_may_be_a_file_and_a_figure_two_words() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("answer.csv"), "6,1,\n7,,3\n,9,4\n").unwrap();
    assert_eq!(folder.run("check square 3 answer.csv --json").last()["verdict"], "completable");
    assert!(folder.run("check square:3 absent.csv").err.contains("cannot read absent.csv"));
    assert_eq!(run("check square:3 8 x x x 5 x x x 2").code, 0);
    assert_eq!(run("check triangle:3 --numbers ½..3:½ ½ 3 1 2 1~1/2 2~1/2").code, 0);
    assert_eq!(run("solve polygon 5x3").out, run("solve polygon:5x3").out);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    let path = folder.0.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.toml"));
    fs::write(&path, "figure = 'square:3'").unwrap();
    assert!(super::program("count --json").arg(path).output().unwrap().stdout.starts_with(b"{\"placements\":\"8\""));
}

#[test]
fn other_numbers_are_named_first_with_their_flag() {
    let other = run("check square:3 12 17 10 11 13 15 16 9 14 --json");
    let faults = other.last()["faults"].as_array().unwrap().clone();
    let text = faults[0]["text"].as_str().unwrap();
    assert!(other.code == 1 && faults.len() == 1, "{faults:?}");
    assert!(
        text.starts_with("Every line makes 39, but the numbers are not 1 to 9") && text.contains("--numbers 9..17")
    );
    for command in ["solve", "explain"] {
        let refused = run(&format!("{command} triangle:3 --clues A=12"));
        assert_eq!(
            refused.out.lines().next(),
            Some("The numbers are 1 to 6 unless you give others with --numbers, such as --numbers any.")
        );
        assert!(!run(&format!("{command} square:3 --numbers 1..9 --clues A=12")).out.contains("--numbers"));
    }
    let zero = run("check square:3 2 7 6 9 5 1 4 3 0 --json").last();
    let last = zero["faults"].as_array().unwrap().last().unwrap();
    assert!(
        last["text"].as_str().unwrap().starts_with("0, in I, is not one of the numbers; an empty cell is written _.")
    );
}

#[test]
fn small_things_are_said_truly() {
    assert!(run("odds --runs 1 --attempts 0").out.contains("No run takes 0 attempts"));
    assert!(run("count square:1").out.starts_with("1 placement ("));
    let drawn = run("draw --reuse --sum min --json").last();
    assert_eq!(
        [&drawn["reuse"], &drawn["sum_rule"], &drawn["figure"]],
        [&json!(true), &json!("min"), &json!("wheel:11")]
    );
    assert_eq!(run("generate triangle:3 --numbers 1..100000 --sum 12 --seed 1").code, 0);
}

#[test]
fn numbers_that_nobody_gave_are_named_before_a_verdict_that_rests_on_them() {
    for command in ["solve", "solve --all", "explain", "draw --solved"] {
        let refused = run(&format!("{command} wheel:7 --clues G=2"));
        let lines: Vec<&str> = refused.out.lines().collect();
        assert!(refused.code == 1 && lines[0].starts_with("The numbers are 1 to 7 unless"), "{command}: {lines:?}");
        assert_eq!(lines[1], "With any numbers there is a solution.");
    }
    assert!(run("count wheel:7 --clues G=2").err.contains("The numbers are 1 to 7 unless"));
    assert!(run("solve star:5").out.starts_with("No solution"));
}

#[test]
fn a_spreadsheet_gets_fractions_that_it_cannot_take_for_dates() {
    let table = run("solve pyramid:2 --clues B=-1/2,C=11/6 --csv").out;
    assert_eq!(table, "sum,A,B,C\n,1 1/3,-0 1/2,1 5/6\n");
}

#[test]
fn a_handout_says_when_its_grades_share_solutions_or_its_totals_are_too_large() {
    let shared = run("generate square:3 --difficulty easy,hard --count 4 --seed 1 --json");
    let solutions: Vec<_> = shared.objects().iter().map(|row| row["solution"].clone()).collect();
    let count = solutions[4..].iter().filter(|solution| solutions[..4].contains(solution)).count();
    assert!(shared.err.contains(&format!("{count} puzzles have the same solution")), "{}", shared.err);
    assert_eq!(run("generate square:3 --count 4").err, "");
    let tall = run("generate pyramid:15");
    assert!(tall.code == 2 && tall.err.contains("up to 14 rows"), "{}", tall.err);
}
