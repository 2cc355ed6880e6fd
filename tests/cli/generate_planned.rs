//! Planned sheets, questions and drawn figures, as they are asked for.

use std::path::Path;

use serde_json::json;

use super::files::{Folder, pages};
use super::{run, run_in};

#[test]
fn each_level_and_version_is_a_sheet_with_a_name_line_and_a_named_key() {
    let sheet = pages(
        &Folder::new().pdf("generate pyramid:3 --level 1,2 --within 20 --versions 2 --count 6 --example --seed 1"),
    );
    let (pupils, keys): (Vec<&String>, Vec<&String>) = sheet.iter().partition(|page| !page.contains("Answers"));
    assert_eq!(pupils.len(), 4);
    assert!(pupils.iter().all(|page| page.contains("Name") && page.contains("1.") && page.contains("6.")));
    assert_eq!(pupils.iter().filter(|page| page.contains("Example")).count(), 2);
    assert!(keys.iter().all(|page| page.contains("Level") && page.contains("version")));
}

#[test]
fn what_cannot_be_met_gets_one_sentence_that_names_the_change() {
    for (arguments, code, named) in [
        ("pyramid:10 --level 1 --within 20", 2, "--within 512"),
        ("bond:2 --level 3", 1, "--level"),
        ("pyramid:3 --give D,E", 2, "at least 1 more"),
        ("pyramid:3 --numbers 1..6 --within 5", 1, "No solution"),
        ("cross:5 --within 20 --from=-20..-1", 2, "--within 23"),
        ("pyramid:3 --level 1 --difficulty hard", 2, "--difficulty"),
    ] {
        let refused = Folder::new().run(&format!("generate {arguments} --seed 1"));
        let said = refused.out + &refused.err;
        assert!(refused.code == code && said.contains(named), "{arguments}: {} {said}", refused.code);
    }
    assert_eq!(run("generate pyramid:3 --give D,E,F --seed 1 --json").last()["level"], json!(null));
    assert_eq!(run("generate pyramid:3 --within 20 --seed 1 --json").last()["level"], json!(2));
}

#[test]
fn a_cropped_figure_has_no_words() {
    assert_eq!(pages(&Folder::new().pdf("draw square:3 --clues E=5 --crop")), ["5"]);
}

#[test]
fn a_pasted_grid_of_totals_is_named_as_one() {
    let pasted = run_in(Path::new("."), "solve -", "3,_,10\n_,4,6\n5,11,16\n");
    assert!(pasted.code == 1 && pasted.out.contains("solve grid:2x2"), "{}{}", pasted.out, pasted.err);
}

#[test]
fn a_question_lists_its_values() {
    let asked = run("solve pyramid:3 --numbers 2,5,8 --ask A --json").last();
    assert_eq!(
        asked,
        json!({ "ask": "A", "least": "17", "greatest": "23", "values": ["17", "20", "23"], "expression": null })
    );
}

#[test]
fn a_top_brick_is_built_up_from_bricks_of_different_rows() {
    let steps = run("explain pyramid:4 --clues A=28,D=6,G=5,J=2 --json").out;
    assert!(steps.contains("once for every path up to A: I three times and H twice"), "{steps}");
}

#[test]
fn positions_and_boxes_are_drawn_and_saved_again() {
    let folder = Folder::new();
    let file =
        "lines = ['A B', 'B C']\nboxes = 'B'\nnumbers = 'any'\n[positions]\nA = [0, 0]\nB = [1.5, 0.25]\nC = [3, 2]\n";
    std::fs::write(folder.0.path().join("own.toml"), file).unwrap();
    folder.text("draw own.toml", "again.toml");
    assert_eq!(folder.run("draw again.toml --json").last()["positions"], json!([[0.0, 0.0], [1.5, 0.25], [3.0, 2.0]]));
    let picture = folder.text("draw again.toml", "own.svg");
    assert!(picture.matches("<circle").count() == 2 && picture.contains("Fill in the cells"), "{picture}");
    for (old, new, named) in [
        ("C = [3, 2]", "", "`positions` lacks `C`"),
        ("[3, 2]", "[0, 0]", "different position"),
        ("[3, 2]", "3", "two numbers"),
    ] {
        let refused = run_in(Path::new("."), "draw -", &file.replace(old, new));
        assert!(
            refused.code == 2 && refused.err.contains(named) && refused.err.contains("standard input:"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn wide_ranges_give_all_their_squares() {
    for range in ["--within 10000", "--within 1000 --from 0.1..1000:0.1"] {
        let made = run(&format!("generate square:3 {range} --count 6 --seed 1 --json"));
        assert!(made.code == 0 && made.objects().len() == 6, "{range}: {}", made.err);
    }
}

#[test]
fn the_lowest_level_has_the_example_and_steps_change_only_the_key() {
    let folder = Folder::new();
    let sheet = "generate pyramid:3 --level 2,3 --within 20 --count 4 --example --seed 1";
    let plain = pages(&folder.pdf(sheet));
    assert!(plain[0].contains("Example") && !plain[1].contains("Example"));
    assert_eq!(pages(&folder.pdf(&format!("{sheet} --steps")))[..2], plain[..2]);
}

#[test]
fn notes_name_short_versions_and_twin_figures() {
    let short = run("generate pyramid:3 square:3 --difficulty easy,hard --count 4 --versions 25 --seed 1 --json").err;
    let said = short.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.contains("have 16") && said.contains("to 25 have 12"), "{said}");
    let even = run(&format!("{} --json", said.split('`').nth(1).unwrap().trim_start_matches("number-wheel ")));
    assert!(even.code == 0 && even.objects().len() == 25 * 16);
    assert!(
        run("generate fields:3 arithmagon:3 --within 100 --count 3 --seed 1").err.contains("3 puzzles have the same")
    );
}

#[test]
fn a_figure_has_the_decimal_mark_of_its_text() {
    let explained = run("explain bond:2 --clues A=3.5,B=1 --lang de").out;
    assert!(explained.contains("A=3,5") && !explained.contains("3.5"), "{explained}");
}
