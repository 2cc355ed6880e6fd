//! `--with` and `--without`, against the words' definitions written again.

use std::collections::BTreeSet;

use super::products::whole_numbers;
use super::run;

/// Each carry takes 9 from the sum of the digits.
fn carries(addends: &[i64]) -> bool {
    let digits = |number: i64| number.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum::<i64>();
    addends.iter().copied().map(digits).sum::<i64>() != digits(addends.iter().sum())
}

/// Makes a sheet, checks every puzzle, and returns their solutions.
fn assert_met(figure: &str, flags: &str, with: &[&str], without: &[&str], count: usize) -> Vec<Vec<i64>> {
    let drawn = run(&format!("draw {figure} --json")).last();
    let index = |name: &serde_json::Value| drawn["cells"].as_array().unwrap().iter().position(|cell| cell == name);
    let lines = drawn["lines"].as_array().unwrap().iter().map(|line| line.as_array().unwrap());
    let lines: Vec<Vec<usize>> = lines.map(|line| line.iter().filter_map(index).collect()).collect();
    let totals: Vec<usize> =
        drawn["totals"].as_array().unwrap().iter().filter_map(|total| index(&total["cell"])).collect();
    let has = |values: &[i64], word: &str| match word {
        "zero" => values.contains(&0),
        "negative" => values.iter().any(|&value| value < 0),
        "carry" => lines.iter().any(|line| carries(&line.iter().map(|&cell| values[cell]).collect::<Vec<_>>())),
        _ => {
            let addends = (0..values.len()).filter(|cell| !totals.contains(cell)).map(|cell| values[cell]);
            addends.collect::<BTreeSet<_>>().len() < values.len() - totals.len()
        }
    };
    let mut command = format!("generate {figure} {flags} --count {count} --seed 1 --json");
    with.iter().for_each(|word| command += &format!(" --with {word}"));
    without.iter().for_each(|word| command += &format!(" --without {word}"));
    let made = run(&command);
    assert!(made.code == 0 && made.err.is_empty(), "{command}: {}{}", made.out, made.err);
    let solutions: Vec<Vec<i64>> = made.objects().iter().map(whole_numbers).collect();
    for values in &solutions {
        assert!(with.iter().all(|word| has(values, word)), "{command}: {values:?}");
        assert!(!without.iter().any(|word| has(values, word)), "{command}: {values:?}");
    }
    assert_eq!(solutions.len(), count);
    solutions
}

#[test]
fn pyramids_without_carrying_use_the_whole_range() {
    let solutions = assert_met("pyramid:4", "--within 1000", &[], &["carry"], 30);
    let hundreds: BTreeSet<i64> = solutions.iter().map(|values| values[0] / 100).collect();
    assert!(hundreds.len() >= 6 && hundreds.last() >= Some(&8) && hundreds.first() <= Some(&3), "{hundreds:?}");
}

#[test]
fn every_word_holds_on_figures_with_totals_and_with_a_sum() {
    for figure in ["pyramid:3", "grid:2x3", "square:3", "star:5"] {
        for word in ["carry", "zero", "repeat"] {
            assert_met(figure, "--within 1000", &[word], &[], 4);
            assert_met(figure, "--within 100", &[], &[word], 4);
        }
        assert_met(figure, "--within 50 --from=-2..50", &["negative"], &["zero"], 4);
        assert_met(figure, "--within 50 --from=-50..50", &[], &["negative"], 4);
    }
    assert_met("bond:2", "--clues A=58 --within 100", &[], &["carry", "zero"], 12);
    assert_met("table:5x5", "--times --within 144", &[], &["repeat"], 4);
}

#[test]
fn what_cannot_be_had_is_refused_with_advice_that_works() {
    for (sheet, words, advice) in [
        ("pyramid:3", "--within 20 --with negative", "--from=-20..20"),
        ("pyramid:3", "--within 9 --with carry", "--within 10"),
        ("square:3", "--within 20 --without carry", "--within 100"),
    ] {
        let refused = run(&format!("generate {sheet} {words} --seed 1"));
        assert!(refused.code == 2 && refused.err.contains(advice), "{words}: {}{}", refused.out, refused.err);
        let kept = if advice.starts_with("--within") { words.splitn(3, ' ').last().unwrap() } else { words };
        assert_eq!(run(&format!("generate {sheet} {kept} {advice} --seed 1")).code, 0);
    }
    for flags in [
        "--with zero --without zero",
        "--without carry --times",
        "--with carry --denominator 4",
        "--with carry --from=-5..5",
    ] {
        assert_eq!(run(&format!("generate pyramid:3 {flags}")).code, 2, "{flags}");
    }
    assert_eq!(run("generate wheel:11 --without carry").code, 2);
}
