//! What no run shows, and only the source does: loops, the constants' use, and the code that the course gives.

use super::scan::{CONSTANTS, CppToken, Duty, Function, folded, has, outline, tokens};
use super::{Check, CourseTerms, Program, Slip, Slipped, SourceLine};

const LOOPS: [&str; 4] = ["for", "while", "do", "goto"];
/// The names in the course's `matchingSums`.
const GIVEN_NAMES: [&str; 5] = ["firstSum", "nextSum", "STARTING_INDEX", "MAX_OUTER_CIRCLES", "OPPOSITE_SIDE_FACTOR"];
const READERS: [&str; 8] = ["cin", "getchar", "scanf", "getch", "_getch", "fgets", "\"pause\"", "\"PAUSE\""];

/// A slip is one in code that works, so each is looked for only where its check is sound.
pub(super) fn slips(program: &Program, terms: &CourseTerms, is_sound: impl Fn(Check) -> bool) -> Vec<Slipped> {
    let checks = [Check::Fill, Check::Shuffle, Check::Matching, Check::Display];
    let roles = Duty::FUNCTIONS.into_iter().zip(checks).filter(|&(_, check)| is_sound(check));
    let mut slips = Vec::new();
    for (role, _) in roles {
        let Some((file, function)) = program.function(role) else { continue };
        let name = function.name.text;
        let place = file.place(function.name.at);
        let mut add = |slip, note| slips.push(Slipped { slip, place: Some(place.clone()), note });
        match (role, function.table_at()) {
            (Duty::Shuffle, Some(0)) if function.length_name().is_some() => {
                let wanted = "should take the count first, as the course has it: (int nbrOfItems, int table[])";
                add(Slip::Signature, format!("{name}, at {place}, {wanted}."));
            }
            (Duty::Shuffle, _) | (_, None | Some(0)) => {}
            _ => add(Slip::Signature, format!("{name}, at {place}, should take the wheel first.")),
        }
        if role == Duty::Matching {
            if let Some(how) = changed(&function, terms) {
                add(
                    Slip::MatchingChanged,
                    format!("{name}, at {place}, works, but is not the code that the course gives: {how}."),
                );
            }
        } else if !has_loop(program, name) {
            add(Slip::NoLoop, format!("{name}, at {place}, has no loop. The course asks for one."));
        }
    }
    if is_sound(Check::Constants) {
        slips.extend(CONSTANTS.iter().find_map(|(name, _)| unused(program, name)));
    }
    slips.sort_by_key(|slipped| slipped.slip);
    slips.dedup_by(|later, first| {
        let is_alike = later.slip == first.slip;
        if is_alike {
            first.note += &format!(" {}", later.note);
        }
        is_alike
    });
    slips
}

/// The words of some C++, with those inside its directives.
pub(super) fn words(text: &str) -> Vec<CppToken<'_>> {
    let mut words = Vec::new();
    for token in tokens(text) {
        match token.text.strip_prefix('#') {
            Some(inside) => words.extend(tokens(inside).into_iter().map(|word| CppToken { at: token.at, ..word })),
            None => words.push(token),
        }
    }
    words
}

/// Is there a loop in a function, or in any function or macro of the student's that it uses?
pub(super) fn has_loop(program: &Program, name: &str) -> bool {
    let mut bodies: Vec<(&str, Vec<CppToken<'_>>)> =
        program.functions().map(|(_, function)| (function.name.text, function.body)).collect();
    for directive in program.files.iter().flat_map(|file| file.outline().directives) {
        if let [define, name, body @ ..] = &tokens(&directive.text[1..])[..]
            && define.text == "define"
        {
            bodies.push((name.text, body.to_vec()));
        }
    }
    let mut waiting = vec![name];
    while let Some(used) = waiting.pop() {
        for (_, body) in bodies.extract_if(.., |(name, _)| *name == used) {
            if has(&body, &LOOPS) {
                return true;
            }
            waiting.extend(body.iter().filter(|token| token.is_word()).map(|token| token.text));
        }
    }
    false
}

fn unused(program: &Program, name: &str) -> Option<Slipped> {
    let [place] = &mentions(program, |word| word == name)[..] else { return None };
    let note = format!("{name} is declared at {place}, and never used. Use it in place of the bare number.");
    Some(Slipped { slip: Slip::ConstantsUnused, place: Some(place.clone()), note })
}

pub(super) fn mentions(program: &Program, is_wanted: impl Fn(&str) -> bool) -> Vec<SourceLine> {
    let mut places = Vec::new();
    for file in &program.files {
        places.extend(words(&file.text).iter().filter(|word| is_wanted(word.text)).map(|word| file.place(word.at)));
    }
    places
}

/// The first place that reads input.
pub(super) fn first_read(program: &Program) -> Option<SourceLine> {
    mentions(program, |word| READERS.contains(&word)).into_iter().next()
}

/// How it differs from the course's. Without the course's own text, only its names are known.
fn changed(function: &Function<'_>, terms: &CourseTerms) -> Option<String> {
    let Some(given) = &terms.given_matching else {
        let is_there = |name: &&str| function.body.iter().any(|token| folded(token.text) == folded(name));
        let lacking: Vec<&str> = GIVEN_NAMES.into_iter().filter(|name| !is_there(name)).collect();
        return (!lacking.is_empty()).then(|| format!("it has no {}", lacking.join(" or ")));
    };
    // Braces round one statement are layout too. With any others changed, it would not work.
    let code = |body: &[CppToken<'_>]| -> Vec<String> {
        body.iter().filter(|token| !["{", "}"].contains(&token.text)).map(|token| token.text.to_owned()).collect()
    };
    let ours = code(&outline(given).functions.first()?.body);
    let theirs = code(&function.body);
    let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
    let from = |code: &[String]| super::trial::excerpt(&code[at.min(code.len())..code.len().min(at + 4)].join(" "));
    Some(format!("it has `{}` in place of `{}`", from(&theirs), from(&ours)))
}
