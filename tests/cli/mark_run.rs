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
    for (name, text) in [
        ("a.cpp", ""),
        ("r.toml", "shufle = 1"),
        ("g.csv", "Name,Mark"),
        ("bad.zip", "PK"),
        ("s.csv", "Identifier,Grade,Scale"),
        ("m.csv", "Identifier,Grade,Maximum Grade"),
        ("c.csv", "Student,ID,Section,Wheel (1)\nPoints Possible,,,1\nAnn,1,CS,"),
        ("pass.csv", "Student,ID,Section,Wheel (1)\nPoints Possible,,,1\nAnn,1,CS,complete"),
        ("late.toml", "[slips]\nruns = 1"),
    ] {
        fs::write(folder.0.path().join(name), text).unwrap();
    }
    let cases = [
        ("a.cpp --rubric r.toml", "no check `shufle`"),
        ("a.cpp --gradebook g.csv --output out.csv", "no export that we know"),
        ("a.cpp --gradebook c.csv --output c.csv", "one of the files to read"),
        ("a.cpp --gradebook m.csv --output out.csv", "`Last modified (grade)`"),
        ("a.cpp --gradebook pass.csv --output out.csv", "complete or incomplete"),
        ("a.cpp --output out.xlsx", "must end in .csv"),
        ("a.cpp --compiler no-such-compiler", "no C++ compiler"),
        ("a.cpp --gradebook s.csv --output out.csv", "scales are not supported"),
        ("a.cpp --rubric late.toml", "`runs` is no slip, so it goes above [slips]"),
        ("a.cpp --report out.pdf", "must end in .html"),
        ("a.cpp --feedback a.cpp/notes", "not a folder"),
        ("bad.zip --feedback bad.zip", "one of the files to read"),
        ("a.cpp --sample g.csv", "g.csv: it is no example of a run"),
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

#[cfg(target_os = "linux")]
#[test]
fn where_apparmor_stops_bubblewrap_the_profile_is_named() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let stand_in = folder.0.path().join("bwrap");
    fs::write(&stand_in, "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1").unwrap();
    fs::set_permissions(&stand_in, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = program("mark --run bwrap --compiler ./bwrap");
    let refused = command.current_dir(folder.0.path()).env("PATH", folder.0.path()).output().unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(said.contains("bwrap-userns-restrict") && !said.contains("install g++"), "{said}");
}

#[test]
fn a_sample_sets_the_words_the_columns_and_the_blank_lines() {
    let folder = Folder::new();
    let format = |sample: &str, output: &str| {
        fs::write(folder.0.path().join("sample.txt"), sample).unwrap();
        fs::write(folder.0.path().join("output.txt"), output).unwrap();
        folder.run("mark output.txt --seed 42 --sample sample.txt --json").last()["format"].as_str().unwrap().to_owned()
    };
    let run = |count: u32, rim: &str, centre: &str| format!("Tries: {count}\n\nOuter ring\n{rim}\nMiddle:{centre}\n");
    for (shown, right, wrong) in [
        ("  4  3  5  1  9  7  8  6 10  2", "  8 10  7  9  1  4  2  5  3 11", "  8  10  7  9  1  4  2  5  3  11"),
        ("4, 3, 5, 1, 9, 7, 8, 6, 10, 2", "8, 10, 7, 9, 1, 4, 2, 5, 3, 11", "8 10 7 9 1 4 2 5 3 11"),
        ("4  3  5  1  9  7  8  6  10 2", "8  10 7  9  1  4  2  5  3  11", "8  10  7  9  1  4  2  5  3  11"),
        (" 4 3 5 1 9\n 7 8 6 10 2 11", " 8 10 7 9 1\n 4 2 5 3 11 6", " 8 10 7 9 1 4 2 5 3 11 6"),
    ] {
        let sample = run(1894, shown, " 11");
        assert_eq!(format(&sample, &run(2661, right, " 6")), "exact", "{shown}");
        assert_eq!(
            format(&sample.replace('\n', " \r\n"), &format!("$ ./a.out\n{}", run(2661, right, " 6"))),
            "allowed"
        );
        assert_eq!(format(&sample, &run(2661, wrong, " 6")), "differs", "{shown}");
        assert_eq!(format(&sample, &run(2661, right, " 6").replace("\n\n", "\n")), "differs");
        assert_eq!(format(&sample, &super::run("--seed 42").out), "differs");
    }
    // Two spaces before 11 may be a column of four, or just two spaces.
    let (sample, rim) = (run(1894, "4 3 5 1 9 7 8 6 10 2", "  11"), "8 10 7 9 1 4 2 5 3 11");
    assert_eq!(
        [" 6", "  6", "   6"].map(|centre| format(&sample, &run(2661, rim, centre))),
        ["differs", "allowed", "exact"]
    );
}
