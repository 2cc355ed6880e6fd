//! What `mark` does with zips and source before any compiler is needed. `tests/programs/` has the rest.

use std::fs;
use std::io::Write;

use super::files::Folder;
use super::{program, run};

#[test]
fn a_course_systems_zip_of_outputs_is_marked() {
    let folder = Folder::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.0.path().join("class.zip")).unwrap());
    let files = [
        ("ada_LATE_11_5_out.txt", run("--seed 7").out),
        ("bo_12_6_main.cpp", "#include <iostream>".into()),
        (".DS_Store", String::new()),
    ];
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let [ada, bo] = &folder.run("mark class.zip --seed 7 --json --output marks.csv").objects()[..] else { panic!() };
    assert_eq!((&ada["verdict"], &ada["id"], &ada["late"]), (&"right".into(), &"11".into(), &true.into()));
    assert!(bo["notes"][0].as_str().unwrap().contains("--run"));
    assert_eq!(fs::read_to_string(folder.0.path().join("marks.csv")).unwrap().lines().count(), 3);
}

#[test]
fn what_a_marker_got_wrong_is_refused_before_anything_is_compiled() {
    let folder = Folder::new();
    for (name, text) in [("a.cpp", ""), ("r.toml", "shufle = 1"), ("g.csv", "Name,Mark"), ("bad.zip", "PK")] {
        fs::write(folder.0.path().join(name), text).unwrap();
    }
    let cases = [
        ("a.cpp --rubric r.toml", "no check `shufle`"),
        ("a.cpp --gradebook g.csv --output out.csv", "neither Canvas's"),
        ("a.cpp --gradebook g.csv --output g.csv", "one of the files to read"),
        ("a.cpp --output out.xlsx", "must end in .csv"),
        ("a.cpp --compiler no-such-compiler", "no C++ compiler"),
        ("bad.zip", "cannot read bad.zip"),
        ("", "needs a source file"),
    ];
    for (arguments, says) in cases {
        let refused = folder.run(&format!("mark --run {arguments}"));
        assert!(refused.code == 2 && refused.err.contains(says), "{arguments}: {}", refused.err);
    }
    let mut unwalled = program("mark --run a.cpp --compiler ./a.cpp");
    let refused = unwalled.current_dir(folder.0.path()).env("PATH", "").output().unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("--trust"));
}
