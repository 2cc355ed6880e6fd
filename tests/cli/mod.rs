//! The real program, run as a user would run it.

mod algebra;
mod commands;
mod count_shards;
mod disk;
mod files;
mod generate;
mod generate_booklet;
mod generate_looks;
mod generate_planned;
mod generate_weeks;
mod generate_with;
mod input;
mod languages;
mod letters;
mod mark;
mod mark_run;
mod products;
mod readings;
mod released;
mod shells;
mod solve;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn last(&self) -> Value {
        self.objects().pop().unwrap()
    }
}

/// The program with arguments that spaces separate. A `~` is a space within one.
fn program(arguments: &str) -> Command {
    // `.ci/machines` names a build for another processor here, and `.ci/guards` a released one.
    let other_build = std::env::var_os("NUMBER_WHEEL");
    let mut command = Command::new(other_build.unwrap_or(env!("CARGO_BIN_EXE_number-wheel").into()));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()).map(|word| word.replace('~', " ")));
    command
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_in(folder: &Path, arguments: &str, input: &str) -> Run {
    let mut child = program(arguments).current_dir(folder).spawn().unwrap();
    // The program may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str) -> Run {
    run_in(Path::new("."), arguments, "")
}

#[test]
fn the_examples_in_the_readme_and_the_manual_are_true() {
    let binary = Path::new(env!("CARGO_BIN_EXE_number-wheel"));
    trycmd::TestCases::new()
        .register_bin("number-wheel", binary)
        .env("COLUMNS", "100")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_puzzle_files_in_the_manual_have_solutions() {
    let manual = std::fs::read_to_string("docs/puzzles.md").unwrap().replace("\r\n", "\n");
    let files: Vec<&str> = manual.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!files.is_empty() && files.iter().all(|file| run_in(Path::new("."), "solve -", file).code == 0));
}
