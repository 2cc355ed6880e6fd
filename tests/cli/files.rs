//! `--output`, with each file read back by a parser of its own.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::{Run, run_in};

pub(super) struct Folder(pub TempDir);

impl Folder {
    pub(super) fn new() -> Self {
        Self(tempdir().unwrap())
    }

    pub(super) fn run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments, "")
    }

    fn made(&self, arguments: &str, name: &str) -> Vec<u8> {
        let made = self.run(&format!("{arguments} --output {name}"));
        assert_eq!(made.code, 0, "{arguments}: {}", made.err);
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub(super) fn text(&self, arguments: &str, name: &str) -> String {
        String::from_utf8(self.made(arguments, name)).unwrap()
    }

    pub(super) fn pdf(&self, arguments: &str) -> lopdf::Document {
        lopdf::Document::load_mem(&self.made(arguments, "sheet.pdf")).unwrap()
    }
}

pub(super) fn pages(pdf: &lopdf::Document) -> Vec<String> {
    let words = |page: &u32| pdf.extract_text(&[*page]).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    pdf.get_pages().keys().map(words).collect()
}

#[test]
fn circles_never_overlap_and_hold_the_solution() {
    let example = |name: &str| format!("{}/examples/{name}.toml", env!("CARGO_MANIFEST_DIR")).replace(' ', "~");
    let builtins =
        ["wheel:5", "wheel:31", "star:6", "star:16", "triangle:6", "polygon:9x3", "wheel:7 --numbers -12.5..-9.5:0.5"];
    let folder = Folder::new();
    for figure in builtins.map(String::from).into_iter().chain(["cube", "four-rings", "olympic-rings"].map(example)) {
        let text = folder.text(&format!("draw {figure} --solved"), "picture.svg");
        let svg = roxmltree::Document::parse(&text).unwrap();
        let at = |node: roxmltree::Node<'_, '_>, name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let cells =
            svg.descendants().filter(|node| node.has_tag_name("circle") && node.attribute("fill") != Some("none"));
        let cells: Vec<[f64; 3]> = cells.map(|node| ["cx", "cy", "r"].map(|name| at(node, name))).collect();
        let solution = folder.run(&format!("solve {figure} --json")).last();
        assert_eq!(cells.len(), solution["values"].as_array().unwrap().len(), "{figure}");
        for (cell, &[x, y, radius]) in cells.iter().enumerate() {
            assert!(cells[..cell].iter().all(|other| (other[0] - x).hypot(other[1] - y) > 2.0 * radius), "{figure}");
            assert!(x > radius && y > radius && x + radius < at(svg.root_element(), "width"), "{figure}");
            let mut inside = svg
                .descendants()
                .filter(|node| node.has_tag_name("text") && (at(*node, "x") - x).hypot(at(*node, "y") - y) < radius);
            let printed = solution["values"][cell].as_str().unwrap().replace('-', "−");
            assert_eq!(inside.next_back().unwrap().text(), Some(&*printed), "{figure}");
        }
    }
}

#[test]
fn a_worksheet_has_its_parts_and_its_small_print_recreates_it() {
    let folder = Folder::new();
    let sheet = pages(&folder.pdf("generate star:6 --count 6 --seed 7"));
    assert_eq!(sheet.len(), 4);
    for part in [
        "Magic star",
        "Name",
        "Date",
        "adds up to the sum shown",
        "1. Sum: 26",
        "3. Sum: 26",
        "1 2 3 4 5 6 7 8 9 10 11 12",
    ] {
        assert!(sheet[0].contains(part), "{part}: {}", sheet[0]);
    }
    assert!(
        !sheet[1].contains("Answers") && sheet[2].starts_with("Magic star: Answers") && sheet[3].contains("6. Sum: 26")
    );
    assert!(sheet[..2].iter().all(|page| !page.contains("number-wheel") && !page.contains("easy")));
    let command = sheet[3].split("number-wheel ").nth(1).unwrap().split(" --output").next().unwrap();
    assert_eq!(folder.made(command, "again.pdf"), fs::read(folder.0.path().join("sheet.pdf")).unwrap());
}

#[test]
fn a_worksheet_takes_its_options() {
    let folder = Folder::new();
    let pdf = folder.pdf("generate square:3 --count 4 --seed 1 --per-page 1 --no-key --paper letter --title Μαγικά~квадраты --instructions Complète~tout");
    assert!(
        pages(&pdf).len() == 4
            && pages(&pdf).iter().all(|page| page.starts_with("Μαγικά квадраты Name Date Complète tout"))
    );
    let size = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
    assert_eq!([2, 3].map(|side| size[side].as_float().unwrap()), [612.0, 792.0]);
    assert!(pages(&folder.pdf("generate --seed 1 --steps"))[1].contains("must make"));
}

#[test]
fn an_open_puzzles_key_counts_as_the_books_do() {
    let folder = Folder::new();
    let cases = [
        ("wheel:11", "are 3 different solutions, and here are all"),
        ("star:6", "are 80 different solutions, and here are 24"),
        ("square:3", "only 1"),
    ];
    for (figure, says) in cases {
        let sheet = pages(&folder.pdf(&format!("draw {figure}")));
        assert!(sheet[0].contains("4.") && sheet[1].contains(says), "{figure}: {sheet:?}");
    }
}

#[test]
fn titles_stay_text() {
    let (folder, title) = (Folder::new(), "</script><b>&\"'\u{1b}x");
    let svg = folder.text(&format!("draw --title {title}"), "picture.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(svg.descendants().find(|node| node.has_tag_name("title")).unwrap().text(), Some("</script><b>&\"' x"));
    let page = folder.text(&format!("draw square:3 --title {title} --instructions {title}"), "page.html");
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    assert!(!page.contains("<b>") && !page.contains('\u{1b}'));
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = Folder::new();
    let (older, own) = (folder.made("draw", "old.pdf"), folder.made("draw star:6", "own.toml"));
    fs::write(folder.0.path().join("bare.toml"), "lines = ['A B', 'B C D']").unwrap();
    let cases = [
        ("draw --title 数字 --output old.pdf", 2, "U+6570"),
        ("draw --title שלום --output old.pdf", 2, "U+05E9"),
        ("draw square:31 --output old.pdf", 2, "limit is 30"),
        ("draw star:9 --per-page 24 --output old.pdf", 2, "5 mm"),
        ("draw bare.toml --output old.pdf", 2, "picture = "),
        ("draw star:5 --output old.pdf", 1, ""),
        ("generate own.toml --output ./own.toml", 2, "one of the files to read"),
        ("generate --count 2 --output new.svg", 2, "one puzzle"),
        ("draw --output new.png", 2, ".pdf"),
        ("draw --output absent/new.pdf", 2, "folder"),
    ];
    for (arguments, code, says) in cases {
        let refused = folder.run(arguments);
        assert!(refused.code == code && refused.err.contains(says), "{arguments}: {}", refused.err);
    }
    assert_eq!(["old.pdf", "own.toml"].map(|name| fs::read(folder.0.path().join(name)).unwrap()), [older, own]);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
}

#[test]
fn the_same_seed_gives_the_same_bytes_and_a_saved_puzzle_opens() {
    let folder = Folder::new();
    for name in ["a.pdf", "a.html", "a.svg", "a.toml"] {
        let [one, three] = [1, 3].map(|threads| {
            folder.made(&format!("generate star:6 --difficulty hard --seed 3 --threads {threads}"), name)
        });
        assert!(one == three, "{name}");
    }
    assert_eq!(folder.run("explain a.toml --json").last()["difficulty"], "hard");
}
