//! Finding the line of a student's that a note is about.

use super::check::Spot;
use super::scan::{CppToken, Duty, has};
use super::{Program, SourceLine, reading};

const PRINTERS: [&str; 8] = ["cout", "cerr", "clog", "printf", "fprintf", "puts", "putchar", "printf_s"];

impl Program {
    /// The place of a spot in a function, or else of that function's heading.
    pub(super) fn find(&self, role: Duty, spot: &Spot) -> Option<SourceLine> {
        let found = match spot {
            Spot::Told(place) => Some(place.clone()),
            Spot::Only(words) => {
                Some(self.lines_with(role, words)).filter(|all| all.len() == 1).and_then(|mut all| all.pop())
            }
            Spot::First(words) => self.lines_with(role, words).into_iter().next(),
            Spot::Last(words) => self.lines_with(role, words).pop(),
            Spot::Heading => None,
        };
        found.or_else(|| self.start_of(role))
    }

    /// Each line of a function that has one of these words. A function of the course's counts under its near name too.
    pub(super) fn lines_with(&self, role: Duty, words: &[&str]) -> Vec<SourceLine> {
        let Some((file, function)) = self.function(role) else { return Vec::new() };
        let is_wanted =
            |token: &&CppToken<'_>| words.contains(&self.role_of(token.text).map_or(token.text, |role| role.name()));
        let mut places: Vec<SourceLine> =
            function.body.iter().filter(is_wanted).map(|token| file.place(token.at)).collect();
        places.dedup();
        places
    }

    /// The place of a string that is part of a line that was printed, and not of the right one.
    pub(super) fn printing(&self, found: &str, expected: &str) -> Option<SourceLine> {
        let is_at_fault =
            |piece: &str| piece.trim().len() > 1 && found.contains(piece.trim_end()) && !expected.contains(piece);
        let pieces = |literal: &str| literal.replace("\\n", "\"").replace("%d", "\"").split('"').any(is_at_fault);
        reading::mentions(self, |word| word.starts_with('"') && pieces(word)).into_iter().next()
    }

    /// The first statement of a function that prints and, if any words are given, has one of them.
    pub(super) fn first_print(&self, role: Duty, with: &[&str]) -> Option<SourceLine> {
        let (file, function) = self.function(role)?;
        for statement in function.body.split(|token| token.text == ";") {
            if let Some(at) = statement.iter().position(|token| PRINTERS.contains(&token.text))
                && (with.is_empty() || has(&statement[at..], with))
            {
                return Some(file.place(statement[at].at));
            }
        }
        None
    }

    /// Where `main` declares the variable that it raises in its loop.
    pub(super) fn counter(&self) -> Option<SourceLine> {
        let (file, main) = self.function(Duty::Main)?;
        let in_loop = &main.body[main.body.iter().position(|token| ["while", "do"].contains(&token.text))?..];
        let raised = in_loop.windows(3).find_map(|three| match [three[0].text, three[1].text, three[2].text] {
            [name, "+", _] if three[0].is_word() => Some(name),
            ["+", "+", name] if three[2].is_word() => Some(name),
            _ => None,
        })?;
        main.body.iter().find(|token| token.text == raised).map(|token| file.place(token.at))
    }

    /// The one expression in the shuffle that starts with `rand()`, unless it is the course's, and its place.
    pub(super) fn odd_random_index(&self) -> Option<(&str, SourceLine)> {
        let (file, function) = self.function(Duty::Shuffle)?;
        let mut calls = (0..function.body.len()).filter(|&at| function.body[at].text == "rand");
        let (start, None) = (calls.next()?, calls.next()) else { return None };
        let mut depth = 0;
        let length = function.body[start..].iter().position(|token| {
            depth += i32::from(["(", "["].contains(&token.text)) - i32::from([")", "]", "}"].contains(&token.text));
            depth < 0 || (depth == 0 && [";", ","].contains(&token.text))
        })?;
        let expression = &function.body[start..start + length];
        let operands: Vec<&str> =
            expression.iter().map(|token| token.text).filter(|text| !"()".contains(text)).collect();
        let span = expression.first()?.at..expression.last()?.span().end;
        (operands != ["rand", "%", function.length_name()?]).then(|| (&file.text[span.clone()], file.place(span.start)))
    }

    /// Where `matchingSums` goes wrong if it lets a line through: a `return true` in its loop, its test, or the loop.
    pub(super) fn lax_comparison(&self) -> Option<(SourceLine, &'static str)> {
        let (file, function) = self.function(Duty::Matching)?;
        let body = &function.body;
        let position = |word: &str| body.iter().position(|token| token.text == word);
        let answers: Vec<usize> = (0..body.len()).filter(|&at| body[at].text == "true").collect();
        let is_last_statement = |at: usize| at + 3 == body.len() && body[at - 2].text != "else";
        if let Some(&early) = answers.iter().find(|&&at| body[at - 1].text == "return" && !is_last_statement(at)) {
            return Some((file.place(body[early].at), "It returns true before it has compared all five lines."));
        }
        let tests_equality = body.windows(2).any(|pair| ["!", "="].contains(&pair[0].text) && pair[1].text == "=");
        let (at, advice) = if tests_equality {
            (position("for").or(position("while"))?, "Does its loop compare all five lines?")
        } else {
            (position("if")?, "It must return false whenever two sums differ: compare them with !=.")
        };
        Some((file.place(body[at].at), advice))
    }
}
