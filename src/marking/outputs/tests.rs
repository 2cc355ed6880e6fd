//! Marking, against a student's program written again in plain Rust.

use super::Cause::*;
use super::*;
use crate::assignment::*;

const LIBRARIES: [CLibrary; 3] = [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos];
const NOON: u32 = 1_800_000_000;

/// What a program with the named slip prints.
fn printed(slip: &str, library: CLibrary, seed: u32) -> String {
    let is = |name: &str| usize::from(slip == name);
    let mut generator = library.srand(if slip == "not seeded" { 1 } else { seed });
    let mut filled: [i32; 11] = std::array::from_fn(|index| (index + 1 - is("from zero")) as i32);
    filled[10] =
        [filled[10], 0, -858_993_460, 32_767][is("up to ten") + 2 * is("negative garbage") + 3 * is("garbage")];
    let (mut wheel, mut attempts) = (filled, is("one out"));
    while (1..5 - 3 * is("returns early")).any(|line| wheel[line] + wheel[line + 5] != wheel[0] + wheel[5]) {
        attempts += 1 - is("never counts");
        if slip == "refills" {
            wheel = filled;
        }
        for a in is("starts late")..11 - is("stops early") - is("ten items") {
            let b = generator.rand() as usize % (11 - is("small range") - is("ten items"));
            if slip == "broken swap" { wheel[a] = wheel[b] } else { wheel.swap(a, b) }
        }
    }
    let mut text = format!("After {attempts} unsuccessful attempts, the following solution was found:\n").into_bytes();
    display_wheel_contents(&wheel, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn marked_with(contents: impl AsRef<[u8]>, seed: Option<u32>) -> Report {
    let scheme = Scheme { seed, ..Scheme::default() };
    mark(&[Submission::read(contents, Some(u64::from(NOON) + 20))], &scheme, |_, _| true).unwrap().remove(0)
}

fn marked(contents: impl AsRef<[u8]>) -> Report {
    marked_with(contents, None)
}

/// The ways in which a correct output reaches a marker.
fn saved(text: &str, way: usize) -> Vec<u8> {
    let utf16 = |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let centre = text.trim_end().rsplit(' ').next().unwrap();
    match way % 12 {
        0 => text.into(),
        1 => text.replace('\n', "\r\n").into(),
        2 => utf16(text.replace('\n', "\r\n")),
        3 => format!("\u{feff}{}", text.replace("\n\n", "\n")).into(),
        4 => text.replace('\n', "  \n\n").into(),
        5 => text.replace("\n\n\n", &format!("{centre:>4}\n")).into(),
        6 => format!(
            "me@lab12:~/cs101$ g++ wheel.cpp -o 1\nme@lab12:~/cs101$ ./1\n{}me@lab12:~/cs101$ ",
            text.trim_end()
        )
        .into(),
        7 => format!(
            "{text}\nC:\\wheel.exe (process 4120) exited with code 0.\nPress any key to close this window . . ."
        )
        .into(),
        8 => format!("{}Program ended with exit code: 0", text.trim_end()).into(),
        9 => format!("\x1b]0;me\x07\x1b[32m$\x1b[0m ./a.out\r\n\x1b[?2004l{text}\x1b[?2004h$ exit").into(),
        10 => format!("```\n{}```\n", text.lines().map(|line| format!("\t{line}\n")).collect::<String>()).into(),
        _ => format!("#include <iostream>\n// outside circles, after 3 attempts\n{text}0\n").into(),
    }
}

#[test]
fn ten_thousand_correct_runs_are_right_however_they_were_saved() {
    let runs = (0..10_000).map(|run: usize| (LIBRARIES[run / 12 % 3], NOON + run as u32, run));
    let submit = |(library, seed, run)| {
        let mut text = Vec::new();
        crate::assignment::run(&mut CLibrary::srand(library, seed), &mut text).unwrap();
        Submission::read(saved(str::from_utf8(&text).unwrap(), run), Some(u64::from(seed) + run as u64 % 120))
    };
    let reports = mark(&runs.clone().map(submit).collect::<Vec<_>>(), &Scheme::default(), |_, _| true).unwrap();
    for (report, (library, seed, run)) in reports.iter().zip(runs) {
        let format = if run % 12 == 0 { Formatting::Exact } else { Formatting::Allowed };
        assert_eq!(
            (report.verdict, report.format, report.run),
            (Judgement::Right, format, Reproduction::Matches),
            "{run}: {report:?}"
        );
        assert_eq!((report.seed, report.library), (Some(seed), Some(library)));
    }
}

#[test]
fn a_seed_that_is_not_found_is_no_fault() {
    let copied =
        (0..1000).map(|run| Submission::read(printed("", LIBRARIES[run % 3], 2 + run as u32), Some(NOON.into())));
    for report in mark(&copied.collect::<Vec<_>>(), &Scheme::default(), |_, _| true).unwrap() {
        assert_eq!((report.verdict, report.run, report.seed), (Judgement::Right, Reproduction::Unknown, None));
    }
}

#[test]
fn each_slip_is_named_on_each_library_with_where_to_look() {
    let slips: [(&str, &[Cause], &str); 14] = [
        ("from zero", &[Fill], "fillTheWheel"),
        ("up to ten", &[Fill], "fillTheWheel"),
        ("garbage", &[Fill], "index 10 holds 32767"),
        ("negative garbage", &[Fill], "fillTheWheel"),
        ("broken swap", &[LostValue], "randomizeTheContents"),
        ("returns early", &[LinesSkipped], "matchingSums"),
        ("never counts", &[Counter], "main"),
        ("one out", &[Counter], "main"),
        ("not seeded", &[NotSeeded], "srand"),
        ("starts late", &[ShuffleStart], "randomizeTheContents"),
        ("stops early", &[ShuffleEnd], "randomizeTheContents"),
        ("small range", &[ShuffleRange], "randomizeTheContents"),
        ("ten items", &[ShuffleEnd, ShuffleRange], "randomizeTheContents"),
        ("refills", &[Refill], "fillTheWheel"),
    ];
    for (slip, causes, place) in slips {
        for (library, given) in LIBRARIES.into_iter().flat_map(|library| [(library, None), (library, Some(NOON))]) {
            let report = marked_with(printed(slip, library, NOON), given);
            assert_eq!(
                (report.verdict, &report.causes[..], report.format),
                (Judgement::Wrong, causes, Formatting::Exact),
                "{slip}"
            );
            assert!(report.notes[0].contains(place), "{slip}: {report:?}");
            let seed = Some(if slip == "not seeded" { 1 } else { NOON });
            if slip != "broken swap" {
                assert_eq!(
                    (report.run, report.seed, report.library),
                    (Reproduction::Differs, seed, Some(library)),
                    "{slip}"
                );
            }
        }
    }
}

#[test]
fn a_given_seed_is_the_only_one() {
    let runs = [(1, 1), (1, 0), (42, 42), (NOON, 42), (u32::MAX, u32::MAX)];
    let verdicts = runs
        .map(|(seed, given)| marked_with(printed("", CLibrary::Glibc, seed), Some(given)).verdict == Judgement::Right);
    assert_eq!(verdicts, [true, true, true, false, true]);
}

#[test]
fn a_format_fault_shows_both_lines_and_the_run_is_still_found() {
    let text = printed("", CLibrary::Glibc, NOON);
    let lines: Vec<&str> = text.lines().collect();
    let reworded = marked(text.replace("Center circle", "Centre"));
    let (expected, found) = (lines[6], lines[6].replace("Center circle", "Centre"));
    let note = format!(
        "The line with the center circle differs. Look at displayWheelContents.\nexpected: {expected:?}\nfound:    {found:?}"
    );
    assert_eq!(reworded.notes[0], note);
    let values: Vec<&str> = lines[3].split_whitespace().collect();
    for changed in [
        text.replace("unsuccessful ", ""),
        text.replace("Outside", "outside"),
        text.replace(lines[3], &values.join(" ")),
        text.replace(lines[3], &values.join("\t")),
        text.replace(lines[3], &values.join("\n")),
        text.replace(lines[3], &format!(" {}", lines[3])),
        text.replace("):\n\n", "):"),
        text.replace("found:\n", "found:\ndebug\n"),
        text.trim_end().to_owned() + ".",
        [lines[0], lines[6], lines[1], lines[3]].join("\n"),
        [lines[1], lines[3], lines[6], lines[0]].join("\n"),
    ] {
        let report = marked(&changed);
        assert_eq!(
            (report.verdict, report.format, report.run),
            (Judgement::Wrong, Formatting::Differs, Reproduction::Matches),
            "{changed}"
        );
        assert_eq!(report.notes.len(), 2 + usize::from(changed.contains("): ")), "{report:?}");
    }
}

#[test]
fn what_holds_no_wheel_says_what_it_holds() {
    let text = printed("", CLibrary::Glibc, 1);
    let cases: [(Vec<u8>, &str); 11] = [
        (b"".into(), "This is empty: the program printed nothing, or was stopped first. If it hangs, look for srand"),
        (format!("{{\\rtf1 {}}}", text.replace('\n', "\\par\n")).into(), "This is rich text"),
        (format!("<html><p>{}</p>", text.replace('\n', "<br>")).into(), "This is a web page"),
        (b"a.cpp: In main:\na.cpp:9:5: error: expected ';'".into(), "These are a compiler's errors"),
        (b" \n".into(), "This is empty"),
        (b"\x7fELF\x02\x01\x01\0\0\0x".into(), "This is not text"),
        (vec![b'7'; 5 << 20], "This is over 4 MiB"),
        (b"#include <iostream>\nint main() {}".into(), "This is C++ source"),
        (b"Segmentation fault".into(), "There are no outside values here. It starts \"Segmentation fault\"."),
        (text.replace("  10   2", "  10").into(), "9 outside values, 10 expected."),
        (text.replace("* Center circle: 11", "").into(), "There are 10 outside values, but no center"),
    ];
    for (contents, says) in cases {
        let report = marked(contents);
        assert!(
            report.verdict == Judgement::Unreadable && report.is_solved.is_none() && report.notes[0].starts_with(says),
            "{report:?}"
        );
    }
    assert_eq!(mark(&[Submission::read(text, Some(5))], &Scheme::default(), |_, _| false), None);
}

#[test]
fn a_run_that_is_not_checked_says_so_and_how_to_check_it() {
    let made_up = marked(printed("", CLibrary::Glibc, 1).replace("1894", "1000"));
    assert_eq!((made_up.verdict, made_up.headline()), (Judgement::Right, "Right, run not checked"));
    assert!(made_up.notes[0].contains("placeholder") && made_up.notes[0].contains("srand(42)"), "{made_up:?}");
    assert!(Report::tally(&[made_up]).starts_with("1 right (1 with the run not checked), 0 wrong"));
    assert!(marked_with(printed("", CLibrary::Glibc, 7), Some(42)).notes[0].contains("musl"));
}

#[test]
fn comments_are_read_through_and_a_message_in_the_loop_is_not_the_format() {
    let text = printed("", CLibrary::Glibc, NOON);
    let commented = |mark: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    for pasted in
        [commented("//"), format!("int main() {{}}\n{}", commented("// ")), format!("/* {} */", text.trim_end())]
    {
        let report = marked(&pasted);
        assert_eq!((report.verdict, report.run), (Judgement::Right, Reproduction::Matches), "{pasted}");
    }
    let report = marked(format!("{}\n{text}", text.lines().next().unwrap()));
    assert!(report.format == Formatting::Differs && report.notes[0].contains("inside the loop"), "{report:?}");
    assert_eq!(marked(printed("", CLibrary::Glibc, 9) + &text).verdict, Judgement::Right);
}
