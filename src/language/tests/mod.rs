//! The Fluent files against the code.

mod calls;

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

fn source_under(folders: &[&str], extensions: &[&str]) -> String {
    folders.iter().map(|folder| source_at(Path::new(folder), extensions)).collect()
}

fn source_at(path: &Path, extensions: &[&str]) -> String {
    assert!(path.exists(), "there is no {}", path.display());
    let is_wanted = extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref()));
    if path.ends_with("tests") || path.ends_with("tests.rs") || path.ends_with("bundled.js") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source_at(&entry.unwrap().path(), extensions)).collect()
    } else if is_wanted {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

#[test]
fn every_language_loads_and_has_every_message() {
    for (index, (code, text)) in FOLDERS.iter().enumerate() {
        assert_eq!(ids(text), ids(FOLDERS[0].1), "{code}");
        assert!(ids(text).iter().all(|id| Language(index as u8).bundle().has_message(id)), "{code}");
    }
}

/// What a message takes from its caller.
#[derive(Default)]
struct Takes {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Takes {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

/// The arguments that each message uses, with those of the messages in it. Every message is given `$flags`.
fn arguments(text: &str) -> BTreeMap<String, BTreeSet<String>> {
    fn all_of(id: &str, messages: &BTreeMap<&str, Takes>) -> BTreeSet<String> {
        let takes = messages.get(id).unwrap_or_else(|| panic!("a message uses {id}, which is not there"));
        let inner = takes.messages.iter().flat_map(|inner| all_of(inner, messages));
        inner
            .chain(takes.arguments.iter().cloned())
            .filter(|name| !["flags", "multiplies"].contains(&name.as_str()))
            .collect()
    }
    let mut messages: BTreeMap<&str, Takes> = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(text).unwrap().body {
        if let Entry::Message(message) = entry {
            messages.entry(message.id.name).or_default().pattern(&message.value.unwrap());
        }
    }
    messages.keys().map(|&id| (id.to_owned(), all_of(id, &messages))).collect()
}

#[test]
fn every_language_says_all_that_english_does() {
    let english = arguments(FOLDERS[0].1);
    assert!(english["cells-only"].iter().eq(["cells", "values"]));
    for (code, text) in FOLDERS {
        for (id, used) in arguments(text) {
            // A language may do without a count that only chooses a plural, and may need one that English does not.
            let is_said = |name: &String| used.contains(name) || name == "count";
            assert!(english[&id].iter().all(is_said), "{code}: {id}");
            let is_for_scripts = id.starts_with("app-") || id.starts_with("page-");
            assert!(!is_for_scripts || used == english[&id], "{code}: {id}");
        }
    }
}

#[test]
fn every_call_names_a_message_and_gives_what_any_language_takes() {
    let languages: Vec<_> = FOLDERS.iter().map(|(_, text)| arguments(text)).collect();
    let code = source_under(&["src"], &["rs"]);
    let calls = calls::in_source(&code).unwrap();
    assert!(calls.len() > 400);
    let mut faults = BTreeSet::new();
    for calls::Call { id, given } in calls {
        for messages in &languages {
            match messages.get(&id) {
                Some(taken) => faults.extend(taken.difference(&given).map(|name| format!("{id} lacks ${name}"))),
                None => faults.extend([format!("there is no message {id}")]),
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// `npm run lint` checks the scripts' own calls, by their types.
#[test]
fn the_templates_name_messages_that_take_nothing() {
    let english = arguments(FOLDERS[0].1);
    let templates = source_under(&["src", "web/page"], &["html"]);
    let is_id = |text: &&str| text.starts_with("app-") || text.starts_with("page-");
    let named: Vec<&str> = templates.split(['"', '{', '}']).filter(is_id).collect();
    assert!(named.len() > 100);
    for id in named {
        assert!(english.get(id).is_some_and(BTreeSet::is_empty), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let english = FOLDERS[0].1;
    let code = source_under(&["src", "web/page"], &["rs", "js", "html"]);
    let quoted: BTreeSet<&str> = code.split(['"', '{', '}']).collect();
    let mut unused = ids(english);
    unused.retain(|id| !quoted.contains(id) && !english.contains(&format!("{{ {id} }}")));
    assert!(unused.is_empty(), "{unused:?}");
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
