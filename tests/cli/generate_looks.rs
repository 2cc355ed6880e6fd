//! `--discreet`, `--unit` and `--large`, read back from the files.

use super::files::{Folder, pages};

/// The size of each piece of text on a page, in points.
fn type_sizes(pdf: &lopdf::Document, page: u32) -> Vec<f32> {
    let content = pdf.get_and_decode_page_content(pdf.get_pages()[&page]).unwrap();
    let fonts = content.operations.iter().filter(|operation| operation.operator == "Tf");
    fonts.map(|font| font.operands[1].as_float().unwrap()).collect()
}

#[test]
fn a_discreet_sheet_names_its_level_only_in_the_key() {
    let folder = Folder::new();
    let command = "generate pyramid:3 --level 1,3 --within 20 --count 4 --discreet --seed 1";
    let sheet = pages(&folder.pdf(command));
    assert!(sheet[0].contains('▲') && sheet[1].contains('◆') && !sheet[..2].concat().contains("Level"));
    assert!(sheet[2].contains("Level 1 (▲)") && sheet[2].contains("Level 3 (◆)"), "{}", sheet[2]);
    let page = folder.text(command, "page.html");
    assert!(!page.contains("Level") && !page.contains("--level") && !page.contains("\"dots\":1"));
}

#[test]
fn a_unit_goes_with_every_number_where_the_language_puts_it() {
    let folder = Folder::new();
    for (flags, given, worked) in [
        ("--unit £", "£3.50", "£3.50 − £1.00 = £2.50"),
        ("--unit € --lang de", "3,50 €", "3,50 € − 1,00 € = 2,50 €"),
        ("--unit cm", "3.5 cm", "3.5 cm − 1 cm = 2.5 cm"),
    ] {
        let command = format!("draw bond:2 --clues A=3.5,B=1 {flags}");
        let sheet = pages(&folder.pdf(&format!("{command} --steps")));
        assert!(sheet[0].contains(given) && sheet[1].contains(worked), "{sheet:?}");
        assert!(folder.text(&command, "picture.svg").replace('\u{a0}', " ").contains(given));
        assert!(
            folder.text(&command, "page.html").replace('\u{a0}', " ").contains(worked.split(" = ").next().unwrap())
        );
    }
    for flags in ["--unit 5p", "--unit centimetres", "--unit cm --times"] {
        assert_eq!(folder.run(&format!("generate bond:2 {flags} --output no.html")).code, 2, "{flags}");
    }
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let folder = Folder::new();
    for sheet in [
        "pyramid:3 --level 1 --example --versions 2",
        "pyramid:3 --denominator 8 --level 1 --example",
        "star:6",
        "bond:2 --within 100 --unit cm --names",
    ] {
        let sizes = type_sizes(&folder.pdf(&format!("generate {sheet} --count 2 --large --seed 1")), 1);
        assert!(sizes.len() > 5 && sizes.iter().all(|&size| size >= 18.0), "{sheet}: {sizes:?}");
    }
    assert!(!folder.text("draw square:3 --clues E=5 --large", "picture.svg").contains("#dedede"));
}

#[test]
fn a_worked_example_can_be_read_and_a_sum_is_never_broken() {
    let folder = Folder::new();
    let sheet = folder.pdf("generate pyramid:3 --level 1 --from 1/2,1/3,1/4,1/6 --count 9 --example --seed 1");
    let mut sizes = type_sizes(&sheet, 1);
    // The last is the page's number.
    sizes.pop();
    assert!(sizes.iter().all(|&size| size >= 8.0), "{sizes:?}");
    let key = folder.pdf("generate fields:3 --level 3 --within 100 --count 9 --lang de --steps --seed 1");
    let text = key.extract_text(&key.get_pages().into_keys().collect::<Vec<_>>()).unwrap();
    let is_sign = |word: Option<&str>| word.is_some_and(|word| ["+", "−", ":", "="].contains(&word));
    assert!(text.lines().count() > 50);
    for line in text.lines() {
        assert!(!is_sign(line.split_whitespace().next()) && !is_sign(line.split_whitespace().last()), "{line}");
    }
}
