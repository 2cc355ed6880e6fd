//! The Fluent files against the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn ids(text: &str) -> BTreeSet<&str> {
    let starts = text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.map(|line| line.split_once(" =").unwrap().0).collect()
}

#[test]
fn every_language_loads_and_has_every_message() {
    for (index, (code, text)) in FOLDERS.iter().enumerate() {
        assert_eq!(ids(text), ids(FOLDERS[0].1), "{code}");
        assert!(ids(text).iter().all(|id| Language(index as u8).bundle().has_message(id)), "{code}");
    }
}

#[test]
fn the_code_and_the_files_have_the_same_messages() {
    let code = source_under(Path::new("src"));
    let (english, quoted) = (FOLDERS[0].1, code.split('"').collect::<BTreeSet<&str>>());
    let ids = ids(english);
    let unused: Vec<_> =
        ids.iter().filter(|id| !quoted.contains(*id) && !english.contains(&format!("{{ {id} }}"))).collect();
    assert!(unused.is_empty(), "{unused:?}");

    let is_like_an_id = |text: &&&str| text.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let has_topic = |text: &&&str| {
        text.split_once('-').is_some_and(|(topic, _)| ids.iter().any(|id| id.starts_with(&format!("{topic}-"))))
    };
    let missing: Vec<_> =
        quoted.iter().filter(is_like_an_id).filter(has_topic).filter(|id| !ids.contains(*id)).collect();
    assert!(missing.iter().all(|text| text.starts_with("number-wheel") || **text == "number-size"), "{missing:?}");
}
