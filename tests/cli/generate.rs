//! `generate`, by grade.

use std::collections::BTreeSet;

use serde_json::Value;

use super::files::{Folder, pages};
use super::run;

fn words(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_part_of_a_handout_is_what_its_own_command_gives() {
    let arguments = |command: &str| -> Vec<String> {
        run(&format!("generate {command} --count 2 --seed 4 --json"))
            .objects()
            .iter()
            .map(|row| words(&row["args"]))
            .collect()
    };
    let parts = ["star:6", "triangle:4"]
        .into_iter()
        .flat_map(|figure| ["easy", "hard"].map(|grade| arguments(&format!("{figure} --difficulty {grade}"))));
    assert_eq!(arguments("star:6 triangle:4 --difficulty easy,hard"), parts.flatten().collect::<Vec<_>>());
    let versions = arguments("star:6 pyramid:4 --versions 3");
    assert_eq!(versions.iter().collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn versions_start_new_pages_and_the_keys_come_last() {
    let sheet = pages(&Folder::new().pdf("generate vee:3 pyramid:3 --versions 2 --seed 1"));
    assert_eq!(sheet.len(), 3);
    assert!(sheet[0].contains("Version 1") && sheet[1].contains("Version 2"), "{sheet:?}");
    assert!(["Answers", "Version 1", "Version 2", "--versions 2"].iter().all(|part| sheet[2].contains(part)));
}

#[test]
fn the_figures_of_textbooks_go_in_every_format() {
    let folder = Folder::new();
    for figure in ["cross:3", "vee:3", "rings:5", "semimagic:3", "pandiagonal:4", "cube:3", "pyramid:4", "arithmagon:3"]
    {
        let command = format!("generate {figure} --seed 1");
        assert_eq!(pages(&folder.pdf(&command)).len(), 2, "{figure}");
        assert!(roxmltree::Document::parse(&folder.text(&command, "one.svg")).is_ok());
        assert!(folder.text(&command, "one.html").contains("id=\"board\""));
        folder.text(&command, "one.toml");
        assert_eq!(
            folder.run("solve one.toml --json").last()["values"],
            run(&format!("{command} --json")).last()["solution"]
        );
    }
}

#[test]
fn numbers_are_printed_as_the_teacher_typed_them_but_json_is_plain() {
    let command = "generate arithmagon:3 --seed 1 --from -4,5;-3,5;-1,5;-1;-2,5;-2;-3;-0,5";
    let sheet = pages(&Folder::new().pdf(command));
    assert!(sheet[0].contains('−') && sheet[0].contains(",5") && !sheet[0].contains(".5"), "{}", sheet[0]);
    let solution = words(&run(&format!("{command} --json")).last()["solution"]);
    assert!(solution.starts_with('-') && solution.contains(".5"), "{solution}");
}

#[test]
fn a_flag_that_does_nothing_gets_a_warning() {
    let folder = Folder::new();
    let idle = folder.run("generate --seed 1 --paper letter --output page.html");
    assert!(idle.code == 0 && idle.err.contains("--paper"), "{}", idle.err);
    assert!(!folder.run("generate --seed 1 --paper letter --output sheet.pdf").err.contains("--paper"));
}

#[test]
fn a_batch_that_needs_dozens_of_ways_written_out_points_to_any_numbers() {
    let advises = |numbers: &str| {
        let made = run(&format!("generate square:4 --numbers {numbers} --difficulty medium --count 6 --seed 1"));
        made.err.contains("--numbers any --from")
    };
    assert_eq!(["1..80", "1..16"].map(advises), [true, false]);
}
