//! Chosen times tables, and a booklet by weeks and groups.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use super::{run, run_in};

const YEAR: &str = "seed = 5\nfigures = 'pyramid:3'\nwithin = 100\ncount = 3
[[sheet]]\nweek = 1\ngroup = 'Otters'
[[sheet]]\nweek = 1\ngroup = 'Owls'
[[sheet]]\nweek = 2\ngroup = 'Otters'
[[sheet]]\nweek = 2\ngroup = 'Otters'\n";

fn pages(booklet: &str, flags: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(folder.path(), &format!("generate --booklet - --output a.pdf {flags}"), booklet);
    assert_eq!((made.code, made.out.lines().count()), (0, 1), "{}", made.err);
    let pdf = lopdf::Document::load_mem(&fs::read(folder.path().join("a.pdf")).unwrap()).unwrap();
    let text = |page: u32| pdf.extract_text(&[page]).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    pdf.get_pages().into_keys().map(text).collect()
}

#[test]
fn bonds_share_the_tables_out_and_use_every_fact_before_any_returns() {
    let facts = run("generate bond:2 --tables 2,5,10 --level 1 --count 36 --seed 1 --json").objects();
    assert_eq!(facts.iter().map(|row| row["clues"].to_string()).collect::<HashSet<_>>().len(), 36);
    for three in facts.chunks(3) {
        assert_eq!(
            three.iter().filter_map(|row| row["clues"]["B"].as_str()).collect::<HashSet<_>>(),
            ["2", "5", "10"].into()
        );
    }
    let missing = run("generate bond:2 --tables 7 --from 2..4 --count 3 --json").objects();
    assert!(missing.iter().all(|row| row["clues"]["B"] == "7" && row["clues"]["C"].is_null()));
    assert_eq!(run("generate pyramid:3 --tables 2").code, 2);
}

#[test]
fn a_tables_columns_are_the_chosen_ones_and_its_heads_differ() {
    for row in run("generate table:4x3 --tables 2,5,10 --level 1,2 --count 5 --seed 2 --json").objects() {
        let heads =
            |cells: &[usize]| cells.iter().map(|&cell| row["solution"][cell].as_str().unwrap()).collect::<HashSet<_>>();
        assert_eq!((heads(&[0, 1, 2]), heads(&[3, 7, 11, 15]).len()), (["2", "5", "10"].into(), 4));
    }
}

#[test]
fn a_weeks_puzzles_depend_on_no_other_sheet() {
    let dealt = |booklet: &str, flags: &str| -> Vec<Value> {
        let rows = run_in(".".as_ref(), &format!("generate --booklet - --json {flags}"), booklet).objects();
        rows.iter().map(|row| serde_json::json!([row["week"], row["group"], row["args"]])).collect()
    };
    let all = dealt(YEAR, "");
    assert_eq!(all.iter().map(|row| row[2].to_string()).collect::<HashSet<_>>().len(), 12);
    let changed = YEAR.replacen("[[sheet]]", "[[sheet]]\n[[sheet]]\nweek = 9\n[[sheet]]", 1);
    assert_eq!(dealt(&changed, "--week 1..2"), all);
    assert_eq!(dealt(YEAR, "--week 2"), all[6..]);
    assert_eq!(dealt(YEAR, "--group owls"), all[3..6]);
    for flags in ["--week 3", "--group Foxes", "--week 2 --group Owls"] {
        assert_eq!(run_in(".".as_ref(), &format!("generate --booklet - {flags}"), YEAR).code, 2);
    }
}

#[test]
fn a_whole_booklet_has_contents_and_one_week_has_just_its_sheets_and_keys() {
    let whole = pages(YEAR, "");
    assert!(
        whole[0].contains("Contents") && whole[0].contains("Week 1 · Owls · Number pyramid · Level 2 3"),
        "{}",
        whole[0]
    );
    assert!(whole[2].contains("Week 1 · Owls") && whole[2].contains("Name Date"), "{}", whole[2]);
    let monday = pages(YEAR, "--week 1 --group Owls");
    assert!(monday.len() == 2 && monday[1].contains("Answers"), "{monday:?}");
}

#[test]
fn several_printings_of_one_sheet_share_a_key() {
    let booklet = "figures = 'bond:2'\nwithin = 20\ncount = 2\n[[sheet]]\nseed = 4\n[[sheet]]\nseed = 4\nlarge = true\n[[sheet]]\nseed = 4\nlang = 'de'";
    let all = pages(booklet, "");
    let key = all.last().unwrap();
    assert!(
        all.len() == 5 && key.contains("Page 2; also page 3") && key.contains("large print); also page 4"),
        "{all:?}"
    );
    assert_eq!(key.matches("Answers").count(), 1);
}

#[test]
fn a_discreet_file_names_no_level_anywhere() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flags) in [("a.pdf", "--level 1,2,3 --no-key"), ("a.svg", "--level 3"), ("a.html", "--level 1,2")] {
        assert_eq!(
            run_in(folder.path(), &format!("generate pyramid:3 --within 20 --discreet {flags} --output {name}"), "")
                .code,
            0
        );
        assert!(!String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).contains("--level"), "{name}");
    }
}

#[test]
fn no_keys_title_is_left_alone_at_the_foot_of_a_page() {
    let keys = pages(include_str!("../../examples/term.toml"), "").split_off(37);
    assert!(keys.len() >= 18);
    for page in keys {
        assert!(page.rsplit_once(": Answers").is_some_and(|(_, below)| below.contains("1.")), "{page}");
    }
}
