//! Finding the functions and constants in C++ text. It knows tokens and brackets, and no more of the language.
//! So what it does not find is asked of the compiler before a student is blamed.

use std::ops::Range;

pub(super) const CONSTANTS: [(&str, i64); 2] = [("MAX_CIRCLES", 11), ("CENTER_CIRCLE_INDEX", 10)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Fill,
    Shuffle,
    Matching,
    Display,
    Main,
}

impl Duty {
    pub(super) const FUNCTIONS: [Self; 4] = [Self::Fill, Self::Shuffle, Self::Matching, Self::Display];

    pub(super) fn name(self) -> &'static str {
        ["fillTheWheel", "randomizeTheContents", "matchingSums", "displayWheelContents", "main"][self as usize]
    }

    /// The role of a function with this name, or with one that is misspelt a little or lacks some of its words.
    pub(super) fn near(name: &str) -> Option<Self> {
        if ["main", "_tmain"].contains(&name) {
            return Some(Self::Main);
        }
        let name = folded(name);
        Self::FUNCTIONS.into_iter().find(|role| {
            let shortened: &[&str] = match role {
                Self::Fill => &["fillwheel"],
                Self::Shuffle => &["randomizecontents"],
                Self::Display => &["displaywheel", "displaycontents", "displaythewheel", "displaythewheelcontents"],
                Self::Matching | Self::Main => &["matchsums"],
            };
            strsim::osa_distance(&name, &folded(role.name())) <= 2
                || shortened.iter().any(|short| strsim::osa_distance(&name, short) <= 1)
        })
    }
}

/// A name with no case and no underscores, so that `first_sum` is `firstSum`.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// A word, a sign, a literal or a whole line for the preprocessor. It starts at this byte.
#[derive(Clone, Copy, Debug)]
pub(super) struct CppToken<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
}

impl CppToken<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// The word after the `#`, if it is for the preprocessor.
    pub(super) fn directive(&self) -> Option<&str> {
        self.text.strip_prefix('#')?.trim_start().split(|c| !is_in_word(c)).next()
    }

    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_') && self.text.chars().all(is_in_word)
    }
}

pub(super) struct Function<'a> {
    /// What comes before its name.
    pub(super) result: Vec<CppToken<'a>>,
    pub(super) name: CppToken<'a>,
    pub(super) parameters: Vec<CppToken<'a>>,
    /// With its braces.
    pub(super) body: Vec<CppToken<'a>>,
}

impl<'a> Function<'a> {
    pub(super) fn span(&self) -> Range<usize> {
        self.result.first().unwrap_or(&self.name).at..self.body.last().unwrap_or(&self.name).span().end
    }

    pub(super) fn each_parameter(&self) -> Vec<&[CppToken<'a>]> {
        self.parameters.split(|token| token.text == ",").collect()
    }

    /// Does each brace of its body have its partner?
    pub(super) fn is_closed(&self) -> bool {
        let count = |brace: &str| self.body.iter().filter(|token| token.text == brace).count();
        count("{") == count("}")
    }

    /// The name of the parameter that says how long the table is.
    pub(super) fn length_name(&self) -> Option<&'a str> {
        let parameters = self.each_parameter();
        let table_at = self.table_at().unwrap_or(0);
        let is_length = |nth: &usize| *nth != table_at && !has(parameters[*nth], &["[", "*", ">"]);
        (0..parameters.len()).find(is_length).and_then(|nth| name_of(parameters[nth]))
    }

    /// Which parameter is an array, a pointer or a container.
    pub(super) fn table_at(&self) -> Option<usize> {
        self.each_parameter().iter().position(|parameter| has(parameter, &["[", "*", "<"]))
    }
}

/// A parameter's name: the last word before any size or default, unless that is all there is to its type.
pub(super) fn name_of<'a>(parameter: &[CppToken<'a>]) -> Option<&'a str> {
    let declared = parameter.iter().take_while(|token| !["[", "="].contains(&token.text));
    let words = declared.filter(|token| token.is_word() && token.text != "const");
    words.skip(1).last().map(|token| token.text)
}

/// Does this line open a body, and then hide its end in a comment? The course's text has `matchingSums` so.
pub(super) fn is_pasted_as_one_line(line: &str) -> bool {
    line.split_once("//").is_some_and(|(code, comment)| {
        code.contains(Duty::Matching.name())
            && code.contains('{')
            && comment.contains("return")
            && comment.contains('}')
    })
}

pub(super) fn has(tokens: &[CppToken<'_>], texts: &[&str]) -> bool {
    tokens.iter().any(|token| texts.contains(&token.text))
}

/// What stands outside all functions and classes.
#[derive(Default)]
pub(super) struct TopLevel<'a> {
    pub(super) directives: Vec<CppToken<'a>>,
    pub(super) functions: Vec<Function<'a>>,
    /// Each of the course's constants that is declared, with the end of its declaration.
    pub(super) constants: Vec<(&'a str, usize)>,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Up to and with the first `end` that no backslash escapes. Only a backslash carries it past the line.
fn escaped_length(text: &str, end: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '\n' => return at,
            _ if c == end => return at + 1,
            _ => {}
        }
    }
    text.len()
}

pub(super) fn tokens(text: &str) -> Vec<CppToken<'_>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let past = |end: &str| rest[2..].find(end).map_or(rest.len(), |found| 2 + found + end.len());
        let length = match first {
            '/' if rest.starts_with("/*") => past("*/"),
            '/' if rest.starts_with("//") => escaped_length(rest, '\n'),
            'R' if rest.starts_with("R\"") => {
                past(&format!("){}\"", rest[2..].chars().take(16).take_while(|&c| c != '(').collect::<String>()))
            }
            '#' => {
                let line = &rest[..escaped_length(rest, '\n')];
                line.find("/*").unwrap_or(line.len())
            }
            '"' | '\'' => escaped_length(rest, first),
            '0'..='9' => rest.find(|c| !is_in_word(c) && c != '\'').unwrap_or(rest.len()),
            _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() && !rest.starts_with("/*") && !rest.starts_with("//") {
            tokens.push(CppToken { at, text: &rest[..length] });
        }
        at += length;
    }
    tokens
}

/// How many tokens there are up to and with the bracket that closes the first one.
fn bracketed(tokens: &[CppToken<'_>], close: &str) -> usize {
    let mut depth = 0;
    for (nth, token) in tokens.iter().enumerate() {
        depth += i32::from(token.text == tokens[0].text) - i32::from(token.text == close);
        if depth == 0 {
            return nth + 1;
        }
    }
    tokens.len()
}

pub(super) fn outline(text: &str) -> TopLevel<'_> {
    let (directives, tokens): (_, Vec<_>) = tokens(text).into_iter().partition(|token| token.text.starts_with('#'));
    let (mut outline, mut start, mut at) = (TopLevel { directives, ..TopLevel::default() }, 0, 0);
    while at < tokens.len() {
        let (head, token) = (&tokens[start..at], tokens[at]);
        at += 1;
        match token.text {
            "{" if head.iter().take(2).any(|word| word.text == "namespace" || word.text == "\"C\"") => start = at,
            "{" => {
                let body = &tokens[at - 1..][..bracketed(&tokens[at - 1..], "}")];
                at += body.len() - 1;
                if let Some(function) = function(head, body) {
                    outline.functions.push(function);
                    start = at;
                } else if tokens.get(at).is_some_and(|next| next.text == "{") {
                    // This is no C++, and its head must not be searched again and again.
                    start = at;
                }
            }
            ";" => {
                outline.constants.extend(constants(head).map(|name| (name, token.span().end)));
                start = at;
            }
            "}" => start = at,
            _ => {}
        }
    }
    outline
}

fn function<'a>(head: &[CppToken<'a>], body: &[CppToken<'a>]) -> Option<Function<'a>> {
    let open = head.iter().take(MAX_HEAD).position(|token| token.text == "(")?;
    let (name, result) = head[..open].split_last()?;
    if result.iter().any(|token| token.text == "=") && result.last()?.text != "operator" {
        return None;
    }
    let parameters = &head[open..][..bracketed(&head[open..], ")")];
    let parameters = parameters.get(1..parameters.len() - 1)?.to_vec();
    Some(Function { result: result.to_vec(), name: *name, parameters, body: body.to_vec() })
}

/// No function has more tokens before its parameters.
const MAX_HEAD: usize = 100;

/// The course's constants that a statement gives a value, as in `const int N = 11` or `enum { N = 11 }`.
fn constants<'a>(statement: &[CppToken<'a>]) -> impl Iterator<Item = &'a str> {
    let is_class = statement.first().is_some_and(|first| ["class", "struct"].contains(&first.text))
        || statement.get(1).is_some_and(|second| second.text == "class");
    let is_declared = move |pair: &&[CppToken<'_>]| {
        !is_class && CONSTANTS.iter().any(|(name, _)| *name == pair[0].text) && ["=", "{", "("].contains(&pair[1].text)
    };
    statement.windows(2).filter(is_declared).map(|pair| pair[0].text)
}
