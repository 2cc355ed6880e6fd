//! Expressions in the cells, from the command line.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::run;

fn on(command: &str, figure: &str, clues: &str) -> serde_json::Value {
    run(&format!("{command} {figure} --json --clues {}", clues.replace(' ', "~"))).last()
}

#[test]
fn solve_gives_numbers_or_expressions_as_far_as_the_lines_fix_them() {
    assert_eq!(on("solve", "pyramid:3", "52 / _ _ / x + 1, 2x, 5x + 1")["letters"], json!({ "x": "5" }));
    assert_eq!(on("solve", "pyramid:3", "_ / _ _ / 3a, 2b, a − b")["values"][0], "4a + 3b");
    assert_eq!(on("solve", "pyramid:3", "_ / _ _ / a b c")["values"][0], "a + 2b + c");
    assert_eq!(on("solve", "bond:2", "_ / x/2 1-x")["values"], json!(["-(1/2)x + 1", "(1/2)x", "-x + 1"]));
    assert_eq!(on("solve", "square:3", "x+3 _ _ / _ x _ / x-1 _ _")["sum"], "3x");
    assert_eq!(on("solve", "square:3", "2x 1 6 / 3 x+1 7 / x 9 2")["letters"], json!({ "x": "4" }));
    assert_eq!(on("solve", "grid:2x2", "🍎 🍎 8 / ★ 🍎 7 / _ _")["letters"], json!({ "★": "3", "🍎": "4" }));
    assert_eq!(on("solve --ask A", "bond:2", "_ / 2x 3")["expression"], "2x + 3");
    assert_eq!(on("solve --ask x", "bond:2", "9 / 2x x+3")["values"], json!(["2"]));
    assert_eq!(on("solve", "bond:2", "2x / x x+1")["outcome"], "none");
}

#[test]
fn check_takes_equal_expressions_and_names_the_usual_slips() {
    let marked = |clues: &str, answer: &str| {
        run(&format!("check bond:2 --json --clues {} {answer}", clues.replace(' ', "~"))).last()
    };
    assert_eq!(marked("5x+2 / 2x-1 _", "C=3(x+1)")["verdict"], "solved");
    assert_eq!(marked("_ / 2x x+3", "3+x+2x _ _")["verdict"], "solved");
    assert_eq!(marked("_ / -x 3", "-x+3 -x 3")["verdict"], "solved");
    assert_eq!(marked("9 / 2x x+3", "x=2")["verdict"], "solved");
    for (clues, answer, slip) in [
        ("_ / 2x 3", "A=5x", "not like terms"),
        ("_ / 2x 3", "A=5", "is 2x + 3, and that is not 5"),
        ("5x+2 / 2x-1 _", "C=3x+1", "changes every sign"),
        ("5x+2 / 2x-1 _", "C=7x+1", "not added"),
        ("_ / x 4x+1", "A=4x+1", "counts as one x"),
        ("9 / 2x x+3", "x=3", "6 + 6 = 12"),
    ] {
        let marked = marked(clues, answer);
        assert!(marked["verdict"] == "wrong" && marked["faults"].to_string().contains(slip), "{answer}: {marked}");
    }
}

#[test]
fn numbers_with_no_end_are_counted_where_they_are_bounded() {
    assert_eq!(on("count --numbers 1..", "pyramid:3", "A=6")["placements"], "4");
    assert_eq!(on("solve --numbers 0.. --ask E", "pyramid:3", "A=6")["values"], json!(["0", "1", "2", "3"]));
    assert_eq!(run("count pyramid:3 --numbers 1..").code, 2);
    assert_eq!(run("check bond:2 --numbers 1.. 5 5 0").code, 1);
    assert!(run("count pyramid:3 --clues A=6").err.trim_end().ends_with("--numbers 1.."));
}

#[test]
fn a_seed_keeps_its_algebra_and_its_tables() {
    let commands = [
        "pyramid:3 square:3 --algebra terms --level 1,2,3",
        "arithmagon:3 --algebra terms --letters a,b",
        "pyramid:3 square:3 --algebra equation --level 1,2,3 --within 50",
        "bond:2 table:3x3 --tables 2,5,10 --level 1,2",
    ];
    let made = commands.map(|command| run(&format!("generate {command} --count 4 --seed 1 --json")).objects());
    let all: String = made.iter().flatten().map(|row| format!("{}{}", row["args"], row["solution"])).collect();
    assert_eq!(Sha256::digest(all)[..4].iter().map(|byte| format!("{byte:02x}")).collect::<String>(), "4bca4bc7");
}
