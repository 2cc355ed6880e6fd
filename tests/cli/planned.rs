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
        ("pyramid:3 --level 2 --example --output no.pdf", 2, "--level 1"),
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
    assert_eq!(asked, json!({ "ask": "A", "least": "17", "greatest": "23", "values": ["17", "20", "23"] }));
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
