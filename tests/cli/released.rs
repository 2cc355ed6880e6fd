//! What the releases promised, as their own code printed it. `.ci/guards` holds the data to that code.
//!
//! The data files are the promise itself: lines may be added, and never changed. A name that ends in `-2` is of 5d348a6,
//! one in `-3` or `-planned` of 9f489ce, and one in `-4` of f1a8588.

use std::path::Path;

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{run, run_in};

/// In a recorded run, this stands for words or a drawing, which may improve.
const FREE_TO_CHANGE: &str = "…";

/// The start of the SHA-256 of each stored command's solutions, and the command.
const SOLUTIONS: &str = include_str!("../data/solutions.txt");

fn assert_seeds(stored: &str) {
    for case in stored.split("$ ").skip(1) {
        let (arguments, expected) = case.split_once('\n').unwrap();
        for threads in [1, 3] {
            let made = run(&format!("{} --json --threads {threads}", arguments.trim())).objects();
            let words = |value: &Value| {
                value.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
            };
            let found: Vec<String> = made.iter().filter_map(|puzzle| puzzle.get("args")).map(words).collect();
            assert_eq!(found, expected.lines().collect::<Vec<_>>(), "{arguments}");
            let solutions: Vec<String> = made.iter().filter_map(|puzzle| puzzle.get("solution")).map(words).collect();
            let digest: String =
                Sha256::digest(solutions.join(" / "))[..8].iter().map(|byte| format!("{byte:02x}")).collect();
            let recorded = format!("{digest} {}", arguments.trim());
            assert!(SOLUTIONS.lines().any(|line| line == recorded), "the solutions of {arguments} have changed");
        }
    }
}

#[test]
fn seeds_of_5476943_give_the_same_puzzles_on_any_threads() {
    assert_seeds(include_str!("../data/seeds.txt"));
}

#[test]
fn seeds_of_5d348a6_give_the_same_puzzles_on_any_threads() {
    assert_seeds(include_str!("../data/seeds-2.txt"));
}

#[test]
fn seeds_of_9f489ce_give_the_same_puzzles_on_any_threads() {
    assert_seeds(include_str!("../data/seeds-planned.txt"));
}

#[test]
fn seeds_of_f1a8588_give_the_same_puzzles_on_any_threads() {
    assert_seeds(include_str!("../data/seeds-4.txt"));
}

#[test]
fn flags_of_5d348a6_are_still_taken() {
    assert_flags(include_str!("../data/flags-2.txt"));
}

#[test]
fn flags_of_9f489ce_are_still_taken() {
    assert_flags(include_str!("../data/flags-3.txt"));
}

#[test]
fn flags_of_f1a8588_are_still_taken() {
    assert_flags(include_str!("../data/flags-4.txt"));
}

fn assert_flags(stored: &str) {
    for row in stored.lines() {
        let (command, flags) = row.split_once(": ").unwrap();
        let help = run(&format!("{} --help", command.replace("assignment", ""))).out;
        let listed: Vec<&str> = help
            .lines()
            .flat_map(|line| {
                line.split([' ', ',', '[']).filter(|word| !word.is_empty()).take_while(|word| word.starts_with('-'))
            })
            .collect();
        for flag in flags.split(' ') {
            assert!(listed.contains(&flag), "{command} has lost {flag}");
        }
    }
}

/// Later releases may add keys.
fn holds(found: &Value, recorded: &Value) -> bool {
    match (found, recorded) {
        (Value::Object(found), Value::Object(recorded)) => {
            recorded.iter().all(|(key, value)| found.get(key).is_some_and(|found| holds(found, value)))
        }
        (Value::Array(found), Value::Array(recorded)) => {
            found.len() == recorded.len() && found.iter().zip(recorded).all(|(found, value)| holds(found, value))
        }
        _ => recorded == FREE_TO_CHANGE || found == recorded,
    }
}

#[test]
fn files_json_keys_and_exit_codes_of_5d348a6_are_as_recorded() {
    assert_runs(include_str!("../data/runs-2.jsonl"));
}

#[test]
fn files_json_keys_and_exit_codes_of_9f489ce_are_as_recorded() {
    assert_runs(include_str!("../data/runs-3.jsonl"));
}

#[test]
fn files_json_keys_and_exit_codes_of_f1a8588_are_as_recorded() {
    assert_runs(include_str!("../data/runs-4.jsonl"));
}

fn assert_runs(stored: &str) {
    for line in stored.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [arguments, input] = ["run", "input"].map(|key| case[key].as_str().unwrap());
        let ran = run_in(Path::new("."), &format!("{arguments} --json"), input);
        let mut rows = ran.objects();
        let recorded = &case["rows"];
        if arguments == "figures" {
            // Later releases may add figures too.
            rows.truncate(recorded.as_array().unwrap().len());
        }
        assert!(case["code"] == ran.code && holds(&rows.into(), recorded), "{line}\n{}{}", ran.out, ran.err);
    }
}

#[test]
fn shards_of_format_version_1_still_merge() {
    let merged = run("count --merge tests/data/shard-v1-1.json tests/data/shard-v1-2.json");
    assert_eq!(merged.out, run("count wheel:7 --numbers 1,1,2,2,3,3,4").out);
}
