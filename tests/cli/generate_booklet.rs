//! `--booklet`: its sheets are those of their own commands, and a mistake names its line.

use std::fs;

use serde_json::Value;

use super::files::{Folder, pages};
use super::run;

const BOOKLET: &str = include_str!("../data/booklet-v1.toml");

fn with_booklet(text: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.0.path().join("term.toml"), text).unwrap();
    folder
}

#[test]
fn each_sheet_has_the_puzzles_of_its_own_command() {
    let rows = with_booklet(BOOKLET).run("generate --booklet term.toml --json").objects();
    let of_sheet = |sheet: usize| -> Vec<Value> {
        let mut own: Vec<Value> = rows.iter().filter(|row| row["sheet"] == sheet).cloned().collect();
        for row in &mut own {
            row.as_object_mut().unwrap().retain(|key, _| !["sheet", "week", "group"].contains(&key.as_str()));
        }
        own
    };
    let first = "generate pyramid:3 --within 20 --level 1 --without carry,zero --count 3 --seed 8 --json";
    assert_eq!(of_sheet(1), run(first).objects());
    assert_eq!(of_sheet(2).iter().map(|row| &row["solution"][0]).collect::<Vec<_>>(), ["8", "10", "9"]);
    assert_eq!(of_sheet(3), run("generate square:3 star:6 --count 3 --seed 1 --json").objects());
    let saved = format!("\u{feff}{}", BOOKLET.replace('\n', "\r\n").replace("\"Week 1\"", "“Week 1”"));
    assert_eq!(with_booklet(&saved).run("generate --booklet term.toml --json").objects(), rows);
}

#[test]
fn each_sheet_starts_a_page_and_has_a_bookmark_and_the_keys_come_last() {
    let pdf = with_booklet(BOOKLET).pdf("generate --booklet term.toml");
    let text = pages(&pdf);
    assert!(text[0].contains("Contents") && text[0].contains("Week 2"));
    assert!(text[1].contains("Week 1") && text[2].contains("What does the top do?") && text[3].contains("Datum"));
    let first_key = 1 + text[1..].iter().position(|page| page.contains("Answers")).unwrap();
    assert!(first_key >= 3 && !text[first_key..].concat().contains("Name"));
    assert!(text[first_key..].concat().contains("Puzzle 3 has other solutions too."));
    assert!(text.iter().zip(1..).all(|(page, number)| page.ends_with(&format!(" {number}"))));
    let marks: Vec<(String, usize)> =
        pdf.get_toc().unwrap().toc.into_iter().map(|mark| (mark.title, mark.page)).collect();
    assert!(
        marks.contains(&("Week 2".to_owned(), 3)) && marks.contains(&("Answers".to_owned(), first_key + 1)),
        "{marks:?}"
    );
}

#[test]
fn a_mistake_names_its_line_and_nothing_is_written() {
    for (right, wrong, line, says) in [
        ("within = 20", "withn = 20", 10, "`within`"),
        ("within = 20", "within = 2", 7, "does not fit"),
        ("within = 20", "within = 'lots'", 10, "whole number"),
        ("\"carry\"", "\"cary\"", 12, "`carry`"),
        ("1 3 3", "1 3", 18, ""),
        ("star:6", "stra:6", 22, "star"),
        ("seed = 1", "numbers = '1..'", 24, ""),
        ("seed = 1", "level = 2", 24, "difficulty"),
        ("lang = \"de\"", "lang = de", 25, ""),
    ] {
        let folder = with_booklet(&BOOKLET.replace(right, wrong));
        let refused = folder.run("generate --booklet term.toml --output term.pdf");
        let is_named = refused.err.contains(&format!("term.toml:{line}:")) && refused.err.contains(says);
        assert!(refused.code == 2 && is_named, "{wrong}: {}", refused.err);
        assert!(!folder.0.path().join("term.pdf").exists());
    }
}

#[test]
fn the_example_term_has_36_sheets_and_nothing_to_remark() {
    let term = run("generate --booklet examples/term.toml --json");
    assert!(term.code == 0 && term.err.is_empty() && term.last()["sheet"] == 36, "{}", term.err);
}
