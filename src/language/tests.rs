//! The Fluent files against the code.

use std::fs;
use std::path::Path;

use super::*;

fn source_under(path: &Path, extensions: &[&str]) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path(), extensions)).collect(),
        Err(_) if path.ends_with("tests.rs") || path.ends_with("bundled.js") => String::new(),
        Err(_) if !extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref())) => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_language_loads_and_has_every_message() {
    for (index, (code, text)) in FOLDERS.iter().enumerate() {
        assert_eq!(ids(text), ids(FOLDERS[0].1), "{code}");
        assert!(ids(text).iter().all(|id| Language(index as u8).bundle().has_message(id)), "{code}");
    }
}

/// The arguments of each message: those that it uses, and those that the comment above it offers.
fn arguments(text: &str) -> BTreeMap<&str, [BTreeSet<&str>; 2]> {
    fn named(line: &str) -> impl Iterator<Item = &str> {
        line.split('$').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase() && c != '_').next())
    }
    let (mut all, mut id, mut comment) = (BTreeMap::new(), "", "");
    for line in text.lines() {
        if line.starts_with('#') {
            comment = if line.starts_with("# ") { line } else { "" };
            continue;
        } else if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            all.insert(id, [BTreeSet::new(), named(std::mem::take(&mut comment)).collect()]);
        }
        all.entry(id).or_default()[0].extend(named(line));
    }
    all
}

#[test]
fn every_language_uses_the_same_arguments() {
    let english = arguments(FOLDERS[0].1);
    assert_eq!(english["cells-only"], [["cells", "values"].into(), ["count"].into()]);
    for (code, text) in FOLDERS {
        for (id, [used, _]) in arguments(text) {
            let [needed, offered] = &english[id];
            assert_eq!(&(&used - offered), needed, "{code}: {id}");
        }
    }
}

#[test]
fn the_code_and_the_files_have_the_same_messages() {
    let code = ["src", "web/engine/src", "web/bundle/src", "web/page"]
        .map(|folder| source_under(Path::new(folder), &["rs", "js", "html"]))
        .concat();
    let (english, quoted) = (FOLDERS[0].1, code.split(['"', '{', '}']).collect::<BTreeSet<&str>>());
    let ids = ids(english);
    let is_used = |id: &str| quoted.contains(id) || english.contains(&format!("{{ {id} }}"));
    let unused: Vec<_> = ids.iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");

    let is_like_an_id = |text: &&&str| text.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let has_topic = |text: &&&str| {
        text.split_once('-').is_some_and(|(topic, _)| ids.iter().any(|id| id.starts_with(&format!("{topic}-"))))
    };
    // The scripts' ids all start with one of two words, and their other strings name elements.
    let rust = ["src", "web/engine/src"].map(|folder| source_under(Path::new(folder), &["rs"])).concat();
    let is_asked_for =
        |text: &&&str| text.starts_with("app-") || text.starts_with("page-") || rust.contains(&format!("\"{text}\""));
    let missing: Vec<_> = quoted
        .iter()
        .filter(is_asked_for)
        .filter(is_like_an_id)
        .filter(has_topic)
        .filter(|id| !ids.contains(*id))
        .collect();
    assert!(missing.iter().all(|text| text.starts_with("number-wheel")), "{missing:?}");
}

#[test]
fn the_scripts_are_given_whole_templates() {
    let templates = Language::default().templates(&["page"]);
    assert_eq!(templates["page-place"], "{$number} of {$all}");
    let chooses = |line: &&str| (line.starts_with("page-") || line.starts_with("app-")) && line.contains("->");
    assert!(FOLDERS.iter().all(|(_, text)| text.lines().find(chooses).is_none()), "a script cannot choose a variant");
}

#[test]
fn spanish_or_follows_the_sound_of_the_next_word() {
    let either = |last: &str| any_of(["7", last]).text("es".parse().unwrap());
    for last in ["8", "85", "800", "11", "11 + 3", "11/2", "O", "otra figura"] {
        assert_eq!(either(last), format!("7 u {last}"));
    }
    for last in ["9", "18", "110", "-8", "A"] {
        assert_eq!(either(last), format!("7 o {last}"));
    }
}
