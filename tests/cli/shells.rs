//! What shells do to arguments and pipes, and Windows's above all. `.ci/machines` runs these there too.

use std::fs;

use super::files::Folder;
use super::{run, run_in};

/// What Windows PowerShell's `>` saves. It takes each byte for a character of the console's code page.
fn redirected(output: &str) -> Vec<u8> {
    let misread: String = output.replace('\n', "\r\n").bytes().map(char::from).collect();
    format!("\u{feff}{misread}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_pattern_that_the_shell_left_alone_is_expanded() {
    let folder = Folder::new();
    let at = |name: &str| folder.0.path().join(name);
    for part in [1, 2] {
        fs::write(at(&format!("{part}.txt")), run(&format!("--seed 4{part}")).out).unwrap();
        fs::write(at(&format!("{part}.json")), run(&format!("count star:6 --shard {part}/2 --json")).out).unwrap();
        fs::write(at(&format!("{part}.toml")), format!("figure = 'star:{}'", part + 5)).unwrap();
    }
    assert!(folder.run("mark *.txt").out.contains("2 outputs: 2 right"));
    assert_eq!(folder.run("count --merge ?.json --json").last()["placements"], "960");
    assert_eq!(folder.run("generate *.toml --count 1 --json").objects().len(), 2);
    assert!(folder.run("mark *.out").err.contains("cannot read *.out"));
}

#[cfg(windows)]
#[test]
fn a_pattern_matches_as_windows_would_and_names_have_slashes() {
    let folder = Folder::new();
    let class = folder.0.path().join("Übung [2]");
    fs::create_dir(&class).unwrap();
    for name in ["ada.txt", "BO.TXT"] {
        fs::write(class.join(name), run("--seed 1").out).unwrap();
    }
    for given in [r"Übung~[2]\*.txt", r"Übung~[2]\"] {
        let rows = folder.run(&format!("mark {given} --json")).objects();
        let files: Vec<_> = rows.iter().map(|row| row["file"].as_str().unwrap()).collect();
        assert_eq!(files, ["Übung [2]/BO.TXT", "Übung [2]/ada.txt"], "{given}");
    }
}

#[test]
fn what_powershell_saved_or_piped_is_read() {
    let folder = Folder::new();
    let save = |name: &str, arguments: &str| fs::write(folder.0.path().join(name), redirected(&run(arguments).out));
    save("out.txt", "--seed 7").unwrap();
    save("shard.json", "count star:6 --shard 1/1 --json").unwrap();
    save("rubric.toml", "rubric").unwrap();
    assert_eq!(folder.run("mark out.txt --seed 7 --json").last()["verdict"], "right");
    assert_eq!(folder.run("check wheel:11 out.txt").code, 0);
    assert_eq!(folder.run("count --merge shard.json --json").last()["placements"], "960");
    let past_the_rubric = folder.run("mark --run out.txt --rubric rubric.toml --compiler no-such-compiler");
    assert!(past_the_rubric.err.contains("no C++ compiler"), "{}", past_the_rubric.err);

    // Its `|` ends lines with CR LF, adds one, and may start with a byte order mark.
    let piped = format!("\u{feff}{}\r\n", run("--seed 7").out.replace('\n', "\r\n"));
    assert_eq!(run_in(folder.0.path(), "mark --seed 7 --json", &piped).last()["verdict"], "right");
}

#[cfg(windows)]
#[test]
fn json_comes_through_powershell_in_any_language() {
    let folder = Folder::new();
    let puzzle = "title = 'Größe ½ 🌟'\nlines = ['ä b', 'c d']";
    fs::write(folder.0.path().join("größe.toml"), puzzle).unwrap();
    let drawn = folder.run("draw größe.toml --json");
    assert!(drawn.out.is_ascii() && drawn.last()["title"] == "Größe ½ 🌟", "{}", drawn.out);
    let shard = folder.run("count größe.toml --shard 1/1 --json").out;
    fs::write(folder.0.path().join("shard.json"), redirected(&shard)).unwrap();
    assert!(shard.is_ascii());
    assert_eq!(folder.run("count --merge shard.json --json").last()["placements"], "8");
}

/// A program on Windows starts with an eighth of the stack that it has on Linux.
#[test]
fn the_largest_puzzles_fit_on_any_stack() {
    for arguments in ["count wheel:10001", "solve wheel:19999", "solve square:100", "solve polygon:1000x3"] {
        assert_eq!(run(&format!("{arguments} --json --threads 1")).code, 0, "{arguments}");
    }
}
