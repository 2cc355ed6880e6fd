//! Finds the calls of `phrase!`, and of the macros that wrap it, in Rust source.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// One message that a call may ask for.
#[derive(Debug)]
pub(super) struct Call {
    pub(super) id: String,
    pub(super) given: BTreeSet<String>,
}

/// Fails with the first call whose id cannot be told from the source.
pub(super) fn in_source(source: &str) -> Result<Vec<Call>, String> {
    let mut calls = Vec::new();
    collect(source.parse().unwrap(), None, &mut calls)?;
    Ok(calls)
}

/// `bound` has the ids of the `let id` that is in scope.
fn collect(stream: TokenStream, mut bound: Option<Vec<String>>, calls: &mut Vec<Call>) -> Result<(), String> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let before = |count: usize| at.checked_sub(count).map(|at| word(&tokens[at])).unwrap_or_default();
        if is(token, "=") && before(1) == "id" && before(2) == "let" {
            bound = tokens[at + 1..].split(|token| is(token, ";")).next().and_then(choices);
        }
        let TokenTree::Group(group) = token else { continue };
        if before(3) == "macro_rules" {
            continue;
        }
        let id_at = match (before(2).as_str(), before(1).as_str()) {
            ("phrase", "!") => Some(0),
            ("failure" | "say", "!") => Some(1),
            _ => None,
        };
        if let Some(id_at) = id_at {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let parts: Vec<&[TokenTree]> = inside.split(|token| is(token, ",")).skip(id_at).collect();
            let ids = if matches!(parts[0], [name] if is(name, "id")) { bound.clone() } else { choices(parts[0]) };
            let given: BTreeSet<String> = parts[1..].iter().filter_map(|part| part.first()).map(word).collect();
            let ids = ids.ok_or_else(|| format!("the id is not written out in {group}"))?;
            calls.extend(ids.into_iter().map(|id| Call { id, given: given.clone() }));
        }
        collect(group.stream(), bound.clone(), calls)?;
    }
    Ok(())
}

/// What an expression can come to, if it is a string or chooses among strings.
fn choices(tokens: &[TokenTree]) -> Option<Vec<String>> {
    let block = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream().into_iter().collect()),
        _ => None,
    };
    let branches: Vec<Vec<TokenTree>> = match tokens {
        [TokenTree::Literal(text)] => return Some(vec![text.to_string().trim_matches('"').to_owned()]),
        [lone] => vec![block(lone)?],
        [first, ..] if is(first, "if") => tokens.iter().filter_map(block).collect(),
        [first, .., last] if is(first, "match") => {
            let arms: Vec<TokenTree> = block(last)?;
            let results = arms.windows(3).filter(|three| is(&three[0], "=") && is(&three[1], ">"));
            results.map(|three| vec![three[2].clone()]).collect()
        }
        _ => return None,
    };
    let each: Option<Vec<Vec<String>>> = branches.iter().map(|branch| choices(branch)).collect();
    Some(each?.concat())
}

fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() }
}

fn is(token: &TokenTree, text: &str) -> bool {
    word(token) == text
}

#[test]
fn every_branch_is_found_and_an_id_from_elsewhere_is_refused() {
    let source = r#"fn f() {
        let id = match x { A => "a", B { .. } => { if y { "b" } else { "c" } } };
        say!(self, id, one, two = failure!(Limit, "d"));
    }"#;
    let calls = in_source(source).unwrap();
    assert!(calls.iter().map(|call| &call.id).eq(["a", "b", "c", "d"]));
    assert!(calls[2].given.iter().eq(["one", "two"]) && calls[3].given.is_empty());
    for hidden in ["phrase!(name)", "fn f(id: &str) { phrase!(id) }", r#"phrase!(if x { "a" } else { other })"#] {
        assert!(in_source(hidden).is_err(), "{hidden}");
    }
}
