//! Each command's JSON and exit codes.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde_json::json;

use super::{program, run, run_in};

#[test]
fn no_arguments_runs_the_assignment_from_the_clock() {
    let runs = [(); 3].map(|()| run(""));
    assert!(runs.iter().any(|other| other.out != runs[0].out));
    for printed in runs {
        assert_eq!((printed.code, printed.out.lines().count(), printed.err.as_str()), (0, 7, ""));
        assert_eq!(run_in(Path::new("."), "check wheel:11 - --json", &printed.out).last()["verdict"], "solved");
    }
}

#[test]
fn odds_are_the_same_on_any_threads() {
    let [one, three] =
        ["1", "3"].map(|threads| run(&format!("odds --json --attempts 9000 --threads {threads}")).last());
    assert_eq!(
        (&one["runs"], &one["total_attempts"], &one["mean"]),
        (&json!(10_000), &json!(34_928_286), &json!(3492.8))
    );
    assert_eq!(one, three);
}

#[test]
fn bad_arguments_exit_2_and_say_what_is_allowed() {
    let cases = [
        ("--seed -1", "0 to 4294967295"),
        ("--seed 4294967296", "0 to 4294967295"),
        ("--rand bsd", "glibc, msvc, macos"),
        ("odds --runs 0", "from 1"),
        ("solve wheel:10", "odd"),
        ("solve whell:11", "did you mean `wheel`"),
        ("solve absent.toml", "cannot read absent.toml"),
        ("solve --time-limit nan", "seconds"),
        ("solve --clues Z=1", "from A to K"),
        ("check - -", "both"),
        ("generate --count 10001", "10000"),
        ("generate --vary-numbers --sum 18", "--sum"),
        ("generate --sum 18 --show-sum no", "always shown"),
        ("count --shard 0/4", "from 1 to N"),
        ("count --shard 1/4 --sum min", "min"),
    ];
    for (arguments, says) in cases {
        let refused = run(arguments);
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains(says),
            "{arguments}: {}",
            refused.err
        );
    }
    assert!(run_in(Path::new("."), "solve -", "\nlnes = []").err.contains("standard input:2:1: unknown key"));
}

#[test]
fn count_prints_every_key() {
    let expected = json!({"placements": "11520", "by_sum": {"14": "3840", "18": "3840", "22": "3840"}, "up_to_rotation": "1152",
        "up_to_rotation_and_reflection": "576", "essentially_different": "3"});
    assert_eq!(run("count --json").last(), expected);
    let none = run("count star:5 --json");
    assert_eq!((none.code, &none.last()["placements"]), (0, &json!("0")));
}

#[test]
fn solve_lists_and_takes_seeds() {
    let sums: Vec<_> =
        run("solve --distinct --json").objects().iter().map(|solution| solution["sum"].clone()).collect();
    assert_eq!(sums, ["14", "18", "22"]);
    assert_eq!(
        [run("solve star:6 --all --json"), run("solve star:6 --limit 5 --json")].map(|listed| listed.objects().len()),
        [960, 5]
    );
    assert_ne!(run("solve --seed 1").out, run("solve --seed 2").out);
    assert_eq!(run("solve square:12 --seed 4 --threads 1").out, run("solve square:12 --seed 4 --threads 3").out);
    assert!(run("solve square:40").out.contains("A="), "too wide a figure is a list of lines");
}

#[test]
fn a_proved_no_exits_1_and_giving_up_exits_3() {
    for command in ["solve", "explain", "generate"] {
        let none = run(&format!("{command} triangle:4 --sum 18 --json"));
        assert!(none.code == 1 && none.last()["outcome"] == "none" && none.last()["reason"].is_string(), "{command}");
    }
    for command in ["solve", "count", "explain", "generate"] {
        let stopped = run(&format!("{command} star:2000 --time-limit 0.05 --json"));
        assert_eq!(
            (stopped.code, stopped.objects().len(), &stopped.last()["outcome"]),
            (3, 1, &json!("undecided")),
            "{command}"
        );
    }
    assert_eq!(run("check star:2000 A=1 --time-limit 0.05 --json").code, 3);
    assert_eq!(run("generate wheel:11 --difficulty hard --show-sum yes --seed 1").code, 1);
    // Thousands of these exist, so ending with too few must not be called a proof.
    assert_eq!(run("generate square:4 --count 10000 --seed 1 --time-limit 0.01").code, 3);
}

#[test]
fn check_names_each_fault_and_takes_negative_values() {
    assert_eq!(run("check wheel:5 -2 -1 2 1 0 --numbers -2..2 --json").last()["verdict"], "solved");
    let wrong = run("check triangle:3 --clues A=2 --sum 9 1 6 2 4 4 7 --json");
    let cells: Vec<_> = wrong.last()["faults"].as_array().unwrap().iter().map(|fault| fault["cells"].clone()).collect();
    assert_eq!((wrong.code, json!(cells)), (1, json!([["C", "D", "E"], ["E", "F", "A"], ["A"], ["D", "E"], ["F"]])));
    assert_eq!(["check wheel:11 K=6", "check wheel:11 K=5"].map(|arguments| run(arguments).code), [0, 1]);
}

#[test]
fn explain_finds_the_classic_reasons() {
    let first = |arguments: &str| run(&format!("explain {arguments} --json")).last()["steps"].clone();
    assert_eq!(first("wheel:11 --hint").as_array().unwrap().len(), 1);
    assert_eq!(first("wheel:11")[0]["exclude"], json!({"K": ["2", "3", "4", "5", "7", "8", "9", "10"]}));
    assert_eq!((&first("square:3")[0]["sums"], &first("square:3")[1]["place"]), (&json!(["15"]), &json!({"E": "5"})));
    assert!(first("triangle:4 --sum 17")[0]["text"].as_str().unwrap().contains("make the extra 51 − 45 = 6"));
    assert!(first("square:3 --clues A=8,B=1,E=5")[0]["text"].as_str().unwrap().ends_with("3 × 5 = 15."));
    for impossible in ["triangle:4 --sum 18", "star:5"] {
        let steps = first(impossible);
        assert_eq!(steps.as_array().unwrap().last().unwrap()["rule"], "suppose", "{impossible}");
    }
}

#[test]
fn a_nudge_asks_and_a_hint_is_small_or_says_why_there_is_no_solution() {
    let nudge = run("explain bond:2 --clues A=10,B=3 --nudge --json").last();
    let asked = "Look at A, B and C. 3 and what make 10?";
    assert_eq!(nudge, json!({ "nudge": asked, "cells": ["C"], "lines": [["B", "C", "A"]] }));
    let none = run("explain square:3 --numbers 1..9 --clues A=1,E=5 --nudge");
    assert!(none.code == 1 && none.out.ends_with("This puzzle has no solution.\n"), "{}", none.out);
    for (arguments, filled, says) in [
        ("arithmagon:3 --clues B=11,D=15,F=12", 1, "11 + 15 + 12 = 38. That counts each of A, C and E twice"),
        ("square:3 --numbers any --clues E=13,A=10,B=17", 2, "always 3 times the centre"),
        ("pyramid:3 --clues A=30,D=7,F=9", 1, "E is in both B and C"),
        ("grid:3x3 --numbers 1..9 --clues D=6,F=5,H=16,L=23,M=14,N=15,O=16", 3, "the only way is 1 + 2 + 3"),
        ("pyramid:3 --numbers 1..6", 0, "2 × 1 + 2 + 3 = 7. But our largest number is 6"),
        ("square:3 --numbers 1..9 --clues A=1,E=5", 0, "So there is no solution."),
        ("pyramid:3 --clues 31,_,_,4,x,x", 0, "4 + x"),
    ] {
        let step = run(&format!("explain {arguments} --hint --json")).last()["steps"][0].clone();
        let text = step["text"].as_str().unwrap();
        assert!(text.contains(says) && !text.contains("take away"), "{arguments}: {text}");
        assert_eq!(step["place"].as_object().unwrap().len(), filled, "{arguments}");
    }
}

#[test]
fn a_step_names_its_lines_and_shows_common_denominators() {
    let steps = run("explain pyramid:2 --clues B=1/2,C=1/3 --json").last()["steps"].clone();
    assert!(steps[0]["text"].as_str().unwrap().contains("3/6 + 2/6 = 5/6"), "{steps}");
    let step = &run("explain square:3 --sum 15 --clues A=8,B=1 --json").last()["steps"][0];
    assert_eq!([&step["lines"], &step["parts"][0]["lines"]], [&json!([["A", "B", "C"]]); 2]);
}

#[test]
fn generated_arguments_recreate_each_puzzle() {
    let made = run("generate square:3 --vary-numbers --count 30 --seed 2 --json").objects();
    assert_eq!(
        made.iter().map(|puzzle| puzzle["numbers"].to_string()).collect::<std::collections::HashSet<_>>().len(),
        30
    );
    for puzzle in made {
        let arguments: Vec<&str> =
            puzzle["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
        let solved = run(&format!("solve --all --json {}", arguments.join(" "))).objects();
        assert_eq!((solved.len(), &solved[0]["values"]), (1, &puzzle["solution"]));
    }
}

#[test]
fn a_title_cannot_control_the_terminal() {
    let drawn = run_in(Path::new("."), "draw -", "figure = 'star:6'\ntitle = \"a\\u001b[2Jb\\u009bc\"");
    assert!(drawn.out.starts_with("a [2Jb c\n"), "{}", drawn.out);
}

/// Starts an endless listing and waits for its first line.
fn endless() -> (std::process::Child, impl Read) {
    let mut child = program("solve wheel:41 --all --json").spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    out.read_line(&mut String::new()).unwrap();
    (child, out)
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (child, out) = endless();
    drop(out);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_exits_130_even_when_nobody_reads() {
    let (mut child, _unread) = endless();
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
