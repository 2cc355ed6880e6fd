//! Puzzles and answers as people really give them.

use crate::failure::{ErrorKind, Failure, failure};
use crate::puzzle::{Answer, Number, Puzzle, Spec, Sum};
use crate::render::{Options, names_as_text, svg, values_as_text};
use crate::search::{Control, solve};
use crate::teach::{Verdict, check};
use unicode_normalization::UnicodeNormalization;

fn read(contents: impl AsRef<[u8]>) -> Result<Puzzle, Failure> {
    Spec::read(contents)?.build()
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn numbers(text: &str) -> Result<String, Failure> {
    Ok(joined(Spec::builtin("square:1")?.numbers(text)?.build()?.numbers()))
}

fn answer(figure: &str, text: &str) -> Result<String, Failure> {
    let answer = Answer::read(&figure.parse()?, text)?;
    Ok(joined(answer.values().iter().map(|value| value.map_or("_".to_owned(), |value| value.to_string()))))
}

#[test]
fn every_example_reads_the_same_however_it_was_saved() {
    let paths = std::fs::read_dir("examples").unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension() == Some("toml".as_ref()) && !path.ends_with("term.toml")).collect();
    assert!(files.len() >= 6);
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let clean = read(&text).unwrap();
        let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let in_lines = |joint: &str| {
            let changed = |row: &str| {
                if row.starts_with("lines") {
                    row.replace("lines = ", "lines=").replace(", ", ",").replace(' ', joint)
                } else {
                    row.to_owned()
                }
            };
            text.lines().map(changed).collect::<Vec<_>>().join("\n").into_bytes()
        };
        let forms = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
            utf16(u16::to_le_bytes, ""),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            text.nfd().collect::<String>().into_bytes(),
            text.replace("= \"", "=\u{a0}“").replace("\"\n", "”\n").into_bytes(),
            text.replace("title", "Title")
                .replace("lines", "LINES")
                .replace("[clues]", "[Clues]")
                .replace("A = ", "a = ")
                .replace("top =", "TOP =")
                .into_bytes(),
            format!("```toml\n{text}```\n").into_bytes(),
            in_lines(", "),
            in_lines(" + "),
            clean.to_toml().into_bytes(),
        ];
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(read(form).map(|puzzle| puzzle.to_toml()), Ok(clean.to_toml()), "{file:?}, form {index}");
        }
        assert!(solve(&clean, None, &Control::default()).is_ok(), "{file:?}");
    }
}

#[test]
fn names_match_whatever_their_case_or_accents_and_sort_naturally() {
    let puzzle = read("lines = ['x10 Été top', 'E\u{301}TE\u{301} x2 left']\nclues = { 'ÉTÉ' = 1 }").unwrap();
    assert_eq!(joined(puzzle.cells()), "left top x2 x10 Été");
    assert_eq!(joined(read("lines = ['AA b', 'Z B']").unwrap().cells()), "b Z AA");
}

#[test]
fn typed_forms_mean_what_they_look_like() {
    for name in ["Wheel:11", "wheel 11", " WHEEL: 11 ", "wheel11"] {
        assert_eq!(name.parse::<Puzzle>().unwrap().builtin_name().unwrap(), "wheel:11");
    }
    for text in
        ["1..3", "1-3", "1–3", "1 to 3", "1 - 3", "1 .. 3", "1…3", "[1, 2, 3]", "1 2 3", "1;2;3", "3,2,1", "1,2,3;"]
    {
        assert_eq!(numbers(text).unwrap(), "1 2 3", "{text}");
    }
    let cases = [
        ("−2..−1", "-2 -1"),
        ("-2--1", "-2 -1"),
        ("0,5; 1,5", "0.5 1.5"),
        ("0.1..0.3:0.1", "0.1 0.2 0.3"),
        ("0.5,1/3", "1/3 1/2"),
        ("2..6:2,2", "2 2 4 6"),
    ];
    for (text, expected) in cases {
        assert_eq!(numbers(text).unwrap(), expected, "{text}");
    }
    for text in ["A=4,K=11", "a = 4; k = 11", "A=4 K=11", "{A: 4, K: 11}", "A=4,0; K=11"] {
        assert_eq!(
            joined(Spec::builtin("wheel:11").unwrap().clues(text).unwrap().build().unwrap().flags()),
            "--clues A=4,K=11",
            "{text}"
        );
    }
}

#[test]
fn what_is_ambiguous_names_both_readings() {
    let error = numbers("0,5 1,5").unwrap_err();
    assert!(
        error.kind() == ErrorKind::Ambiguous && error.message().contains("`0.5`") && error.message().contains("`0, 5`"),
        "{error}"
    );
    for text in ["1,000,2,000", "0,5; 1,5, 2"] {
        assert_eq!(numbers(text).unwrap_err().kind(), ErrorKind::Ambiguous, "{text}");
    }
    assert_eq!(Spec::builtin("wheel:5").unwrap().sum("1,5").unwrap_err().kind(), ErrorKind::Ambiguous);
}

#[test]
fn a_mistake_has_its_place_and_its_near_miss() {
    let cases = [
        ("figure = 'star:6'\nnumbrs = '1..12'", 2, 1, "did you mean `numbers`"),
        ("figure = 'strar:6'", 1, 10, "did you mean `star`"),
        ("lines = ['left top']\n[clues]\nlefy = 1", 3, 1, "did you mean `left`"),
        ("lines = ['A B',\n  'B C b']", 2, 8, "twice"),
        ("cells = 'A B'\nlines = ['A é']", 2, 13, "no cell `é`"),
        ("figure = 'star:6'\nnumbers = '1..5'", 2, 11, "too few numbers"),
        ("figure = 'star:6'\nnumbers = '1..5, x'", 2, 18, "not a number"),
        ("lines = ['A B C']\npicture = 'A B'", 2, 11, "lacks `C`"),
        ("lines = ['A B']\npicture = '''\nA\n B Q'''", 4, 4, "no cell `Q`"),
        ("lines = ['A B']\n[clues]\nsum = 3", 3, 1, "move it above"),
        ("lines = ['A', '']", 1, 15, "empty"),
        ("lines = []", 1, 9, "at least one line"),
    ];
    for (text, line, column, says) in cases {
        let error = read(text).unwrap_err();
        assert_eq!(error.place().map(|place| (place.line, place.column)), Some((line, column)), "{text}: {error}");
        assert!(error.message().contains(says), "{text}: {error}");
    }
}

#[test]
fn limits_are_refused() {
    for text in [
        "1..1000000000000",
        "1..100001",
        "100000000000001",
        "1e400",
        "0.001,1000000000000",
        "1/999999937,1/999999929,1/999999893",
    ] {
        assert_eq!(numbers(text).unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
    for name in ["wheel:999999999", "square:142", "hexagon:99999999999999999999999", "polygon:99999x99999"] {
        assert_eq!(name.parse::<Puzzle>().unwrap_err().kind(), ErrorKind::Limit, "{name}");
    }
    assert_eq!(read(vec![b' '; (4 << 20) + 1]).unwrap_err().kind(), ErrorKind::Limit);
    assert!(read(format!("lines = {}", "[".repeat(100_000))).is_err());
    assert!(["5..1", "1..5:0", "1/0", ""].iter().all(|text| numbers(text).is_err()));
}

#[test]
fn answers_are_read_in_every_form() {
    for text in [
        "1 6 2 4 3 5",
        "[1, 6, 2, 4, 3, 5]",
        "1,6,2\n4,3,5",
        "  1\n 5 6\n3 4 2",
        "(1)\n(5,6)\n(3,4,2)",
        "a=1 b=6 c=2 d=4 e=3 f=5",
        "  1\n / \\\n 5 6\n3 ─ 4 ─ 2",
    ] {
        assert_eq!(answer("triangle:3", text).unwrap(), "1 6 2 4 3 5", "{text}");
    }
    assert_eq!(answer("triangle:3", "1 _ . ? −3 0.5").unwrap(), "1 _ _ _ -3 0.5");
    assert_eq!(answer("square:3", "[[8,1,6],[3,5,7],[4,9,2]]").unwrap(), "8 1 6 3 5 7 4 9 2");
    for rim in ["4 3 5 1 9 7 8 6 10 2", "4 3 5 1 9 7 8 6 10 2 11"] {
        let printed = format!(
            "After 12 unsuccessful attempts:\r\n* Outside circles (clockwise from the top):\r\n\r\n {rim}\r\n\r\n* Center circle: 11\r\n"
        );
        assert_eq!(answer("wheel:11", &printed).unwrap(), "4 3 5 1 9 7 8 6 10 2 11");
    }
    assert!(answer("triangle:3", "1 2 3").unwrap_err().message().contains("3 values for 6 cells"));
}

#[test]
fn a_drawing_reads_back_as_its_answer() {
    for name in [
        "wheel:11",
        "wheel:21",
        "star:6",
        "star:7",
        "star:9",
        "triangle:5",
        "polygon:7x3",
        "polygon:4x4",
        "square:4",
        "hexagon:3",
    ] {
        let puzzle: Puzzle = name.parse().unwrap();
        let values: Vec<_> = puzzle.numbers().into_iter().map(Some).collect();
        assert_eq!(Answer::read(&puzzle, values_as_text(&puzzle, &values, 100)).unwrap().values(), values, "{name}");
    }
}

#[test]
fn progressions_and_fractions_are_read_as_meant() {
    let cases = [
        ("2,4,...,10", "2 4 6 8 10"),
        ("1,3,5...9", "1 3 5 7 9"),
        ("10, 20, … 50", "10 20 30 40 50"),
        ("2 4 6 . . . 10", "2 4 6 8 10"),
        ("2,4,..,8", "2 4 6 8"),
        ("9, 7, ..., 1", "1 3 5 7 9"),
        ("1,...,4", "1 2 3 4"),
        ("1,2,...,4,10,20,...,40", "1 2 3 4 10 20 30 40"),
        ("0,5; 1; ...; 2", "0.5 1 1.5 2"),
        ("1,3,5..7", "1 3 5 6 7"),
        ("1/2, 1, 1 1/2, 2, -2 1/2", "-5/2 1/2 1 3/2 2"),
        ("½,1,1½,2,2 ½, 3¹⁄₄", "1/2 1 3/2 2 5/2 13/4"),
        ("½, 1, ..., 2 1/2", "1/2 1 3/2 2 5/2"),
        ("1/2 to 1 1/2 step 1/2", "1/2 1 3/2"),
        ("½..1½:½", "1/2 1 3/2"),
        ("3, 5 & 7", "3 5 7"),
        ("3, 5, and 7", "3 5 7"),
        ("３，５、１０", "3 5 10"),
        ("100 200 300", "100 200 300"),
    ];
    for (text, expected) in cases {
        assert_eq!(numbers(text).as_deref(), Ok(expected), "{text}");
    }
    let listed = read("figure = 'square:1'\nnumbers = [1, '1 1/2', '...', '3', '1 000']").unwrap();
    assert_eq!(joined(listed.numbers()), "1 3/2 2 5/2 3 1000");
    assert_eq!(read("figure = 'square:1'\nclues = 'A = 1 1/2'").unwrap().flags()[3], "A=3/2");
}

#[test]
fn a_list_that_could_mean_something_else_is_refused() {
    let cases = [
        ("2,4,...,19", "19 is not on the progression from 2 in steps of 2; end on 18 or 20, or change the step"),
        (
            "1,2,4,...,64",
            "1, 2 and 4 are not evenly spaced, so the dots could mean anything; list every number, or write 4..64 for steps of 1",
        ),
        ("1 1/2 2, 3", "`1 1/2` could be one mixed number or the list `1, 1/2`; put commas between all the values"),
        ("2,4,...", "the range `4...` needs both ends, as in 1..11"),
        ("2²", "`2²` is not a number; write one like 7, -0.5 or 1/3"),
    ];
    for (text, message) in cases {
        assert_eq!(numbers(text).unwrap_err().message(), message);
    }
    for text in ["1 000, 2 000", "1 500, 2 500", "1/2..4 1/2", "1 1/2 2"] {
        assert_eq!(numbers(text).unwrap_err().kind(), ErrorKind::Ambiguous, "{text}");
    }
    let thousands = numbers("1,250; 2,000").unwrap_err().to_string();
    assert!(thousands.contains("the whole number `1250` or the decimal `1,25`"), "{thousands}");
    assert_eq!(numbers("0,125; 1,5").unwrap(), "0.125 1.5");
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    for text in [
        "6,1,\n7,,3\n,9,4",
        "6;1;\r\n7;;3\r\n;9;4\r\n\r\n",
        "6\t1\t\n7\t\t3\n\t9\t4",
        "\"6\",\"1\",\"\"\n\"7\",\"\",\"3\"\n\"\",\"9\",\"4\"",
        "6,1,,\n7,,3,\n,9,4,",
        ",,,,\n,6,1,,\n,7,,3,\n,,9,4,\n,,,,",
        "sep=;\n6;1;\n7;;3\n;9;4",
        "Week 3: my square,,\n,,\n6,1,\n7,,3\n,9,4",
        "Answer:\n```\n6 1 x\n7 X 3\n? 9 4\n```",
        "| A | B | C |\n|:-:|---|--:|\n| 6 | 1 |   |\n| 7 |   | 3 |\n|   | 9 | 4 |",
        "| 6 | 1 | - |\n|-|-|-|\n| 7 | - | 3 |\n| - | 9 | 4 |",
        "┌─┬─┬─┐\n│6│1│ │\n├─┼─┼─┤\n│7│ │3│\n│ │9│4│\n└─┴─┴─┘",
        "grid = [[6, 1, None], [7, None, 3], [None, 9, 4]]",
        "int g[3][3] = {\n {6, 1, _},\n {7, _, 3},\n {_, 9, 4},\n};",
        "np.array([[6, 1, null],\n [7, null, 3],\n [null, 9, 4]])",
        "6 1 - / 7 - 3 / - 9 4",
        "6 1 * | 7 * 3 | * 9 4",
        "6,1,,7,,3,,9,4",
        "I,H,G,F,E,D,C,B,A\n4,9,,3,,7,,1,6",
        "My answer\n```\nA=6 B=1 D=7 F=3 H=9 and I=4\n```",
    ] {
        assert_eq!(answer("square:3", text).as_deref(), Ok("6 1 _ 7 _ 3 _ 9 4"), "{text}");
    }
    assert_eq!(answer("triangle:3", ",,1,,\n,5,,6,\n3,,4,,2").unwrap(), "1 6 2 4 3 5");
    assert_eq!(answer("triangle:3", "1 1/2, 2, ½, 2 1/2, 3, 1").unwrap(), "3/2 2 1/2 5/2 3 1");
}

#[test]
fn a_grid_that_does_not_fit_is_refused_with_its_place() {
    assert!(answer("triangle:3", "1,,2,4,3,5,6").unwrap_err().message().contains("7 values for 6 cells"));
    assert_eq!(answer("square:3", ",,,\n,,,\n,,5,\n,,,").unwrap_err().kind(), ErrorKind::Ambiguous);
    let slip = answer("square:3", "Title\n8 1 6\n3 S5 7\n4 9 2").unwrap_err();
    assert!(slip.to_string().starts_with("line 3, column 3: `S5` is not a number"), "{slip}");
    assert!(answer("square:3", "8 l1 6\n3 5 7\n4 9 2").unwrap_err().message().starts_with("`l1` is not"));
    assert!(answer("square:3", "#N/A,1,6\n3,5,7\n4,9,2").unwrap_err().message().starts_with("`#N/A` is not"));
    assert!(answer("square:3", "Z=1").unwrap_err().message().starts_with("there is no cell `Z`"));
}

#[test]
fn no_name_makes_a_drawing_panic() {
    let names = ["\u{301}", "\u{200d}", "\u{fe0f}", "👩‍👩‍👧", "\u{ad}", "字", "x", "a_long_name"];
    for (one, other) in names.iter().flat_map(|one| names.map(|other| (one, format!("{other}\u{302}")))) {
        for (line, picture) in
            [(one.to_string(), one.to_string()), (format!("{one} {other}"), format!("{one} {other}"))]
        {
            let puzzle = read(format!("lines = ['{line}']\npicture = '{picture}'")).unwrap();
            assert!(names_as_text(&puzzle, 80).contains(one) && svg(&puzzle, None, &Options::default()).is_ok());
        }
    }
}

#[test]
fn another_puzzles_answer_or_solution_is_refused() {
    let [star, square]: [Puzzle; 2] = ["star:6", "square:3"].map(|name| name.parse().unwrap());
    let halves = Spec::from(&square).numbers("0.5..4.5:0.5").unwrap().build().unwrap();
    let clued = Spec::from(&square).clues("A=1").unwrap().build().unwrap();
    let control = Control::default();
    let (full, empty) = (Answer::read(&square, "8 1 6 3 5 7 4 9 2").unwrap(), Answer::read(&square, "E=5").unwrap());
    let solution = solve(&square, None, &control).unwrap();
    for other in [star, halves, clued] {
        assert!([&full, &empty].iter().all(|answer| check(&other, answer, &control).verdict == Verdict::Wrong));
        assert_eq!(svg(&other, Some(&solution), &Options::default()), Err(failure!(Refused, "undrawn-foreign")));
    }
}

#[test]
fn values_build_the_same_puzzle_as_text() {
    let typed =
        Spec::of_family("polygon", &[5, 3]).unwrap().with_numbers(2..=11).with_sum(Sum::Min).with_clues([(2, 4)]);
    assert_eq!(joined(typed.unwrap().build().unwrap().flags()), "--numbers 2..11 --sum min --clues C=4");
    let own = Spec::of_lines(&["a", "bb", "c"], &[[0, 1], [1, 2]]).unwrap().with_positions(&[(0, 0), (0, 3), (3, 3)]);
    let saved = read(own.unwrap().build().unwrap().to_toml()).unwrap();
    let at = saved.positions().unwrap();
    assert!(
        saved.lines() == [[0, 1], [1, 2]] && at[0].0 == at[1].0 && at[1].1 - at[0].1 == at[2].0 - at[1].0,
        "{at:?}"
    );
    let halves = [Number::fraction(2, 4).unwrap(), "0.5".parse().unwrap()];
    assert_eq!(std::collections::HashSet::from(halves).len(), 1);

    let bad: [(&[&str], &[usize]); 5] =
        [(&["a"], &[1]), (&["a"], &[0, 0]), (&["a"], &[]), (&["a", "A"], &[0]), (&["a b"], &[0])];
    assert!(bad.iter().all(|(cells, line)| Spec::of_lines(cells, &[line]).is_err()));
    assert!(Number::fraction(1, 0).is_err() && Answer::new(&saved, vec![None]).is_err());
    assert!(Spec::from(&saved).with_clues([(3, 1)]).is_err() && Spec::of_family("star", &[4]).is_err());
}
