//! Ordinary homework gets the answer to its own puzzle, or a refusal that names the cause.

use std::path::Path;

use serde_json::json;

use super::{run, run_in};

#[test]
fn a_condition_of_ours_never_causes_no_solution() {
    let cases = [
        ("bond:3 --clues 12~/~x~x~x", "12 4 4 4"),
        ("pyramid:2 --clues 20~/~□~□", "20 10 10"),
        ("pyramid:2 --clues x~/~x~3", ""),
        ("square:3 --clues 8~x~x~/~x~5~x~/~4~x~x", "8 1 6 3 5 7 4 9 2"),
        ("square:3 --clues 5~N~N~/~N~1~N~/~10~N~-3", "5 6 -8 -12 1 14 10 -4 -3"),
        ("square:3 --clues 12~17~_~/~_~13~_~/~_~_~_", "12 17 10 11 13 15 16 9 14"),
        ("square:3 3~_~_~/~_~4~_~/~_~0~5", "3 8 1 2 4 6 7 0 5"),
    ];
    for (puzzle, values) in cases {
        let solved = run(&format!("solve {puzzle} --json"));
        assert_eq!((solved.code, run(&format!("explain {puzzle} --nudge")).code), (0, 0), "{puzzle}");
        assert!(
            values.is_empty() || solved.last()["values"] == json!(values.split(' ').collect::<Vec<_>>()),
            "{puzzle}"
        );
    }
    assert_eq!(run_in(Path::new("."), "solve - --json", "3,,\n,4,\n,0,5").last()["sum"], "12");
    assert_eq!(run("check square:3 --clues A=12,B=17,E=13 12 17 10 11 13 15 16 9 14").code, 0);
    assert_eq!(run("check bond:2 --times --clues A=6 6 -2 -3").code, 0);
    assert_eq!(run("solve wheel:11 --clues K=2").code, 1);
    assert_eq!(run("solve square:3 --numbers 1..9 --clues A=12").code, 1);
    assert!(run("solve pyramid:3 --clues 72~/~6~12~/~2~3~_").out.contains("_' --times"));
}

#[test]
fn a_line_is_any_linear_equation() {
    let solved = |file: &str| run_in(Path::new("."), "solve - --json", &format!("numbers = 'any'\n{file}"));
    assert_eq!(solved("lines = ['2a + 3b = 13', '3a + 2b = 12']").last()["values"], json!(["2", "3"]));
    assert_eq!(solved("lines = ['A = B-C', 'B = 9', 'C/2 = 2']").last()["values"], json!(["5", "9", "4"]));
    let letters = solved("figure = 'pyramid:3'\nclues = '20 / _ _ / X 3 Y'\nlines = ['Y = X + 2']");
    assert_eq!(letters.last()["letters"], json!({ "X": "6", "Y": "8" }));
    for (lines, cells) in
        [("'2A 2B = 7'", ["2A", "2B"]), ("'1A + 2A = 7'", ["1A", "2A"]), ("'mid + top-left = 7'", ["mid", "top-left"])]
    {
        assert_eq!(solved(&format!("lines = [{lines}]")).last()["cells"], json!(cells));
    }
    for (lines, cause) in [
        ("'A = |B - C|'", "absolute"),
        ("'ABC', 'CDE'", "just one cell"),
        ("'AxB = 12'", "just one cell"),
        ("'A B 15', 'B C 15'", "= 15"),
    ] {
        let refused = solved(&format!("lines = [{lines}]"));
        assert!(refused.code == 2 && refused.err.contains(cause), "{lines}: {}", refused.err);
    }
}

#[test]
fn a_refusal_names_its_own_cause() {
    let cases = [
        ("solve bond:2 --clues A=1.000,B=250 --lang de", "", "`1000`"),
        ("solve bond:2 --sum 1.000 --lang fr", "", "`1000`"),
        ("solve square:3 --numbers 1~1/2~2~1/2", "", "mixed number"),
        ("solve square:3 --numbers 2,4..18", "", "`2,4...18`"),
        ("check bond:2 3~+~7~=~10", "", "is a sign"),
        ("solve square:3 --clues n+1,~1,~_", "", "3 values for 9 cells"),
        ("solve -", "x^2 4 5\n1 _ _\n_ _ 3", "`x^2` has a power"),
        ("solve -", "one two three\nfour 5 6\n7 8 9", "`one` is not a number"),
        ("solve bond:2 --clues 12~/~2xy~3", "", "multiplies or divides by a letter"),
        ("solve bond:2 --times --clues 12~/~2x~3", "", "do not go with lines that multiply"),
    ];
    for (command, input, cause) in cases {
        let refused = run_in(Path::new("."), command, input);
        assert!(refused.code == 2 && refused.err.contains(cause), "{command}: {}", refused.err);
    }
}

#[test]
fn a_childs_own_numbers_are_followed_to_the_first_line_that_fails() {
    let fault = |clues: &str, answer: &str| {
        run(&format!("check pyramid:3 --json --clues {} {}", clues.replace(' ', "~"), answer.replace(' ', "~"))).last()
            ["faults"][0]["text"]
            .to_string()
    };
    assert!(
        fault("30 / _ _ / 5 _ 9", "30 / 12 _ / 5 7 9")
            .contains("middle row is 7 + 9 = 16. The top cell is 30, but 12 + 16 = 28.")
    );
    assert!(
        fault("31 / _ _ / n 6 n", "31 / 15 16 / 9 6 10")
            .contains("n is 9. But the right cell of the bottom row says that n is 10")
    );
}
