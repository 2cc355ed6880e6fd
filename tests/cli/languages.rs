//! `--lang`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::files::{Folder, pages};
use super::run;

const OTHERS: [&str; 3] = ["de", "es", "fr"];

fn words(text: &str) -> BTreeSet<String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).map(str::to_lowercase).collect()
}

/// The words of a language's messages, without their ids, arguments and keys.
fn vocabulary(code: &str) -> BTreeSet<String> {
    let mut text = String::new();
    for file in fs::read_dir(format!("locales/{code}")).unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines().filter(|line| !line.starts_with('#')) {
            let value = line.split_once(if line.starts_with(' ') { ']' } else { '=' }).map_or(line, |(_, value)| value);
            text.extend(value.split('{').enumerate().map(|(nth, piece)| match piece.split_once('}') {
                Some((_, after)) => format!(" {after} "),
                None if nth == 0 => format!(" {piece} "),
                None => String::new(),
            }));
        }
    }
    words(&text)
}

#[test]
fn no_english_is_left_for_any_figure() {
    let (folder, english) = (Folder::new(), vocabulary("en"));
    let figures = run("figures --json").objects();
    for code in OTHERS {
        let only_english = &english - &vocabulary(code);
        assert!(["the", "make", "answers"].iter().all(|word| only_english.contains(*word)));
        for figure in figures.iter().map(|family| family["example"].as_str().unwrap()) {
            let ones =
                vec!["1"; run(&format!("draw {figure} --json")).last()["cells"].as_array().unwrap().len()].join(" ");
            let mut text = String::new();
            for (command, codes) in [
                ("solve", &[0][..]),
                ("explain --hint", &[0]),
                ("draw", &[0]),
                ("solve --sum 1", &[1, 2]),
                ("solve --ask A", &[0]),
                ("solve --clues ZZ=1", &[2]),
                ("check", &[1]),
            ] {
                let values = if command == "check" { ones.as_str() } else { "" };
                let ran = run(&format!("{command} {figure} {values} --lang {code}"));
                assert!(codes.contains(&ran.code), "{command} {figure}: {} {}", ran.code, ran.err);
                text += &(ran.out + &ran.err);
            }
            let sheet =
                pages(&folder.pdf(&format!("generate {figure} --level 1 --example --steps --seed 1 --lang {code}")));
            text += sheet.join(" ").split("number-wheel").next().unwrap();
            // A figure's own name is typed as it is, and so is a flag.
            let prose: Vec<&str> =
                text.split_whitespace().filter(|word| !word.contains("--") && !word.starts_with(figure)).collect();
            let left = &words(&prose.join(" ")) & &only_english;
            assert!(left.is_empty(), "{code}, {figure}: {left:?} in {text}");
        }
    }
}

#[test]
fn json_changes_only_its_sentences() {
    fn without_sentences(value: &mut Value) {
        match value {
            Value::Object(object) => {
                object.retain(|key, _| !["text", "reason", "parts"].contains(&key.as_str()));
                object.values_mut().for_each(without_sentences);
            }
            Value::Array(items) => items.iter_mut().for_each(without_sentences),
            _ => {}
        }
    }
    for command in [
        "generate square:3 pyramid:4 --from 0.1..5:0.1 --count 3 --seed 4",
        "generate fields:3 --level 1,2 --within 20 --count 3 --seed 4",
        "explain square:3 --numbers 0.5..4.5:0.5",
        "check triangle:3 1 6 2 4 3 6",
        "solve star:5",
    ] {
        let printed = |code: &str| {
            let mut rows = run(&format!("{command} --json --lang {code}")).objects().into();
            without_sentences(&mut rows);
            rows
        };
        assert!(printed("en")[0].is_object() && OTHERS.iter().all(|code| printed(code) == printed("en")), "{command}");
    }
}

#[test]
fn each_language_has_its_own_signs_and_lists_decimals_apart() {
    let steps = run("explain wheel:11 --numbers 0.5..5.5:0.5 --lang de").out;
    assert!(steps.contains("0,5") && !steps.contains("0.5") && !steps.contains(['×', '÷']), "{steps}");
    let rule = run("draw cross:3 --numbers 0.5,1,2.5,4,7.5 --lang fr").out;
    assert!(rule.contains("0,5; 1; 2,5; 4 et 7,5"), "{rule}");
}

#[test]
fn sheets_and_pages_declare_their_language_and_a_teachers_words_win() {
    let folder = Folder::new();
    let pdf = folder.pdf("generate pyramid:3 --level 1 --count 2 --seed 1 --lang de");
    assert!(pages(&pdf)[0].starts_with("Stufe 1 Zahlenmauern"));
    assert_eq!(pdf.catalog().unwrap().get(b"Lang").unwrap().as_str().unwrap(), b"de");
    let tree =
        pdf.get_dictionary(pdf.catalog().unwrap().get(b"StructTreeRoot").unwrap().as_reference().unwrap()).unwrap();
    let children = |node: &lopdf::Dictionary| -> Vec<&lopdf::Dictionary> {
        let kids = node.get(b"K").unwrap().as_array().unwrap();
        kids.iter().map(|kid| pdf.get_dictionary(kid.as_reference().unwrap()).unwrap()).collect()
    };
    let parts = children(children(tree)[0]);
    let roles: Vec<&[u8]> = parts.iter().map(|part| part.get(b"S").unwrap().as_name().unwrap()).collect();
    assert_eq!(
        roles[..6],
        [&b"P"[..], b"H1", b"P", b"P", b"H2", b"Figure"],
        "level, title, name, rule, number, figure"
    );
    assert!(parts[5].has(b"Alt"));

    let own = pages(&folder.pdf("draw star:6 --lang de --title Mine --instructions Go --labels N,D,S,Key")).join(" ");
    assert!(
        own.starts_with("Mine") && own.contains("Go") && own.contains("Mine: Key") && !own.contains("Datum"),
        "{own}"
    );
    let ids = ["en", "es"].map(|code| {
        let page = folder.text(&format!("generate star:6 --numbers 0.5..6:0.5 --seed 1 --lang {code}"), "page.html");
        assert!(page.contains(&format!("<html lang=\"{code}\">")));
        page.split("\"id\":").nth(1).unwrap()[..26].to_owned()
    });
    assert_eq!(ids[0], ids[1], "saved progress is found by this id");
}

#[test]
fn an_unknown_language_is_refused_with_the_list() {
    let refused = run("solve --lang it");
    assert!(refused.code == 2 && refused.err.contains("en, de, es, fr"), "{}", refused.err);
}

#[test]
fn a_preposition_fits_the_name_that_follows_it() {
    for (code, clashes) in
        [("fr", &[" en le ", " de le ", " à le "][..]), ("es", &[" de el ", " a el ", " y I "]), ("de", &[" von die "])]
    {
        for figure in ["wheel:11", "triangle:4 --sum 20", "square:3", "venn:3", "pyramid:3 --clues A=20,D=3,F=7"] {
            let steps = run(&format!("explain {figure} --json --lang {code}")).out;
            assert!(steps.contains("steps") && !clashes.iter().any(|clash| steps.contains(clash)), "{steps}");
        }
    }
}
