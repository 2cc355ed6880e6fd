//! Marking a class's files.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::json;

use super::files::Folder;
use super::{run, run_in};

#[test]
fn output_that_is_piped_in_is_held_to_the_clock() {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    let row = run_in(Path::new("."), "mark --json", &run(&format!("--seed {now} --rand macos")).out).last();
    assert_eq!(
        [&row["file"], &row["run"], &row["seed"], &row["rand"]],
        [&json!("-"), &json!("matches"), &json!(now), &json!("macos")]
    );
}

#[test]
fn every_file_of_a_class_gets_a_row_and_its_name_stays_text() {
    let folder = Folder::new();
    let at = |name: &str| folder.0.path().join(name);
    fs::create_dir(at("zoë")).unwrap();
    for (name, contents) in
        [("=1+1.txt", run("--seed 1").out), ("007", String::new()), ("zoë/out.txt", run("--seed 5000").out)]
    {
        fs::write(at(name), contents).unwrap();
        fs::File::options()
            .write(true)
            .open(at(name))
            .unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(5500))
            .unwrap();
    }
    fs::create_dir(at("__MACOSX")).unwrap();
    for litter in [".DS_Store", "__MACOSX/ada.txt", "zoë/desktop.ini"] {
        fs::write(at(litter), "x").unwrap();
    }
    #[cfg(unix)]
    for (target, link) in [("..", "zoë/up"), ("zoë", "alias"), ("../..", "zoë/out")] {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    let table = folder.run("mark .");
    assert!(
        table.code == 1
            && table.out.contains("3 outputs: 1 right (1 with the run not checked), 1 wrong, 1 unreadable.")
            && table.out.ends_with("Causes: not_seeded (1).\n"),
        "{}",
        table.out
    );

    let csv = folder.run("mark =1+1.txt absent 007 zoë/out.txt --csv --within 600");
    let starts: Vec<String> = csv.out.lines().map(|row| row.split(',').take(5).collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "\u{feff}file verdict wheel format run",
        "./=1+1.txt wrong solved exact differs",
        "./007 unreadable  differs unknown",
        "zoë/out.txt right solved exact matches",
    ];
    assert_eq!((csv.code, starts), (2, expected.map(String::from).into()));
    assert!(csv.err.contains("cannot read absent"));
    assert_eq!([folder.run("mark zoë/out.txt").code, folder.run("mark . --within 86401").code], [0, 2]);
}
