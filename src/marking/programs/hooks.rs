//! What is added to a student's text, so that each function can be called alone or be stood in for.
//! Nothing adds a line, so the compiler's and the sanitizer's lines are the student's. `prelude.h` has the macros.

use std::ops::Range;

use super::scan::{CppToken, Duty, Function, TopLevel, has, name_of};

/// Some text to put in place of some bytes.
pub(super) type Edit = (Range<usize>, String);

fn after(token: &CppToken<'_>, text: String) -> Edit {
    (token.span().end..token.span().end, text)
}

/// Visual Studio takes `void main()`, and its template has `_tmain`.
pub(super) fn mend_main(outline: &TopLevel<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for main in outline.functions.iter().filter(|function| Duty::near(function.name.text) == Some(Duty::Main)) {
        edits.push((main.name.span(), "main".to_owned()));
        if let Some(void) = main.result.iter().find(|token| token.text == "void") {
            edits.push((void.span(), "int".to_owned()));
            let bare_returns = main.body.windows(2).filter(|pair| [pair[0].text, pair[1].text] == ["return", ";"]);
            edits.extend(bare_returns.map(|pair| after(&pair[0], " 0".to_owned())));
        }
    }
    edits
}

/// `role_of` says which function has which role.
pub(super) fn hooks(outline: &TopLevel<'_>, role_of: impl Fn(&str) -> Option<Duty>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in &outline.functions {
        let (Some(role), [open, .., close]) = (role_of(function.name.text), &function.body[..]) else { continue };
        if role == Duty::Main {
            edits.push(after(open, " nw::begin();".to_owned()));
            continue;
        }
        edits.extend(stand_in(role, function).map(|text| after(open, text)));
        let part = format!("{role:?}").to_uppercase();
        edits.push(after(close, format!(" NW_OFFER({part}, {})", function.name.text)));
    }
    edits.extend(outline.constants.iter().map(|&(name, end)| (end..end, format!(" NW_CONSTANT({name})"))));
    edits
}

/// For the end of a file that is compiled: asks the compiler for a constant that we did not find.
pub(super) fn look_for(name: &str) -> String {
    format!("\n#ifdef {name}\nNW_CONSTANT({name})\n#else\nNW_LOOK_FOR({name})\n#endif\n")
}

/// A first statement that hands the work to the sound function.
pub(super) fn stand_in(role: Duty, function: &Function<'_>) -> Option<String> {
    let table = format!("&{}[0]", name_of(function.each_parameter()[function.table_at().unwrap_or(0)])?);
    let length = function.length_name().unwrap_or("11");
    let part = format!("{role:?}").to_uppercase();
    let call = match role {
        Duty::Fill => format!("nw::fill({table})"),
        Duty::Shuffle => format!("nw::shuffle({table}, {length})"),
        Duty::Display => format!("nw::display({table})"),
        _ => return Some(format!(" if (NW_STANDS_IN({part})) return nw::matching({table});")),
    };
    let result = if has(&function.result, &["void", "auto"]) { "" } else { " {}" };
    Some(format!(" if (NW_STANDS_IN({part})) {{ {call}; return{result}; }}"))
}
