//! No work, file or verdict is lost.

use std::fs;

use super::files::{Folder, pages};
use super::program;

const LONG_BATCH: &str = "generate square:4 --count 10000 --difficulty hard --seed 1 --json";

/// The first result of work that is cut short ever later, so that a slow machine only takes longer.
fn soonest<T>(cut_after: impl FnMut(u64) -> Option<T>) -> T {
    [1, 4, 16, 64].into_iter().find_map(cut_after).expect("the work gave nothing in a minute")
}

#[test]
fn a_batch_that_runs_out_of_time_is_written_with_its_seed() {
    let folder = Folder::new();
    let cut = soonest(|seconds| {
        let cut = folder.run(&format!("{LONG_BATCH} --time-limit {seconds} --output p.pdf"));
        (cut.objects().len() > 1).then_some(cut)
    });
    assert_eq!((cut.code, &cut.last()["seed"]), (3, &1.into()));
    let sheet = pages(&lopdf::Document::load(folder.0.path().join("p.pdf")).unwrap());
    let count = cut.objects().len() - 1;
    assert!(sheet.last().unwrap().contains(&format!("--count {count} --seed 1")), "{count}");
}

#[cfg(unix)]
#[test]
fn a_batch_that_is_interrupted_is_written_too() {
    let folder = Folder::new();
    let output = soonest(|seconds| {
        let child = program(&format!("{LONG_BATCH} --output p.html")).current_dir(folder.0.path()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        Some(child.wait_with_output().unwrap()).filter(|output| output.stdout.starts_with(b"{\"seed\":1,\"clues\""))
    });
    assert_eq!(output.status.code(), Some(130));
    assert!(folder.0.path().join("p.html").is_file());
}

#[test]
fn a_sheet_goes_without_the_count_that_it_had_no_time_for() {
    let folder = Folder::new();
    soonest(|seconds| {
        (folder.run(&format!("draw square:8 --time-limit {seconds} --output p.pdf")).code == 0).then_some(())
    });
    let sheet = pages(&lopdf::Document::load(folder.0.path().join("p.pdf")).unwrap());
    assert!(sheet.iter().any(|page| page.contains("There may be many more")));
}

#[test]
fn what_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::new();
    let at = |name: &str| folder.0.path().join(name);
    fs::create_dir(at("folder.pdf")).unwrap();
    fs::write(at("locked.pdf"), "mine").unwrap();
    let mut permissions = fs::metadata(at("locked.pdf")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(at("locked.pdf"), permissions).unwrap();
    let cases = [
        ("--output folder.pdf", "it is a folder"),
        ("--output locked.pdf", "write-protected"),
        ("--output new.pdf --title 魔", "U+9B54"),
        ("--output new.pdf --labels a,b,c,魔", "U+9B54"),
        ("--output new.pdf --per-page 24", "5 mm"),
        ("--output new.html --numbers 1..2000", "1,000"),
    ];
    for (flags, says) in cases {
        // With no time at all, any work would end undecided.
        let refused = folder.run(&format!("generate star:9 --count 5000 --time-limit 0 {flags}"));
        assert!(refused.code == 2 && refused.err.contains(says), "{flags}: {}", refused.err);
    }
    assert_eq!((fs::read(at("locked.pdf")).unwrap(), fs::read_dir(at("")).unwrap().count()), (b"mine".into(), 2));
}

#[cfg(unix)]
#[test]
fn a_link_to_nowhere_gets_its_target() {
    let folder = Folder::new();
    let at = |name: &str| folder.0.path().join(name);
    std::os::unix::fs::symlink("target.svg", at("link.svg")).unwrap();
    assert_eq!(["link.svg", "plain.svg"].map(|name| folder.run(&format!("draw --output {name}")).code), [0, 0]);
    let [target, plain] = ["target.svg", "plain.svg"].map(|name| fs::metadata(at(name)).unwrap().permissions());
    assert!(at("link.svg").is_symlink() && target == plain);
}

#[test]
fn the_verdict_decides_the_exit_code_when_nobody_reads() {
    let cases = [("check square:3 A=1", 1), ("solve star:5", 1), ("explain star:5 --json", 1), ("solve star:6", 0)];
    for (arguments, code) in cases {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(program(arguments).stdout(writer).status().unwrap().code(), Some(code), "{arguments}");
    }
}

#[test]
fn no_command_replaces_an_input_or_a_file_of_another_kind() {
    let folder = Folder::new();
    let at = |name: &str| folder.0.path().join(name);
    fs::create_dir(at("o")).unwrap();
    let files = [
        ("a.cpp", "int main() {}"),
        ("subs.zip", "PK\u{5}\u{6}\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"),
        ("o/ann.csv", "file,verdict,wheel,format,run,attempts,seed,rand,causes,notes"),
        ("o/ann.zip", "PK\u{5}\u{6}\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"),
        ("grades.csv", "Student,ID,Section,Wheel (1)\nPoints Possible,,,1\nAnn,1,CS,"),
        ("term.toml", "[[sheet]]\nfigures = \"own.toml\""),
        ("own.toml", "figure = \"star:6\""),
        ("rubric.toml", "compiles = 5"),
        ("index.html", "<!doctype html><p>My course"),
    ];
    files.iter().for_each(|(name, text)| fs::write(at(name), text).unwrap());
    let (input, other) = ("one of the files to read", "another kind");
    let cases = [
        ("mark --run sub*.zip --feedback subs.zip", input),
        ("mark --run o --feedback o/ann.zip", input),
        ("mark o -o o/../o/ann.csv", input),
        ("draw own.toml -o ./own.toml", input),
        ("mark --run a.cpp -o grades.csv", other),
        ("mark a.cpp -o grades.csv", other),
        ("mark --run a.cpp --report index.html", other),
        ("generate star:6 -o term.toml", other),
        ("generate star:6 -o rubric.toml", other),
        ("draw star:6 -o index.html", other),
    ];
    for (command, says) in cases {
        let refused = folder.run(command);
        assert!(refused.code == 2 && refused.err.contains(says), "{command}: {}", refused.err);
    }
    assert!(files.iter().all(|(name, text)| fs::read_to_string(at(name)).unwrap() == *text));
    for command in ["draw -o p.html", "draw -o p.svg", "draw -o p.toml", "draw -o p.pdf", "mark a.cpp -o p.csv"] {
        assert_eq!(folder.run(command).code, folder.run(command).code, "{command}");
    }
}

#[test]
fn a_run_that_is_cut_short_leaves_the_whole_file_that_was_there() {
    let folder = Folder::new();
    assert_eq!(folder.run("generate star:6 --output p.pdf").code, 0);
    let whole = fs::read(folder.0.path().join("p.pdf")).unwrap();
    let cut = soonest(|seconds| {
        let cut = folder.run(&format!("{LONG_BATCH} --time-limit {seconds} --output p.pdf"));
        (cut.objects().len() > 1).then_some(cut)
    });
    assert!(cut.code == 3 && cut.err.contains("left as it was"), "{}", cut.err);
    assert_eq!(fs::read(folder.0.path().join("p.pdf")).unwrap(), whole);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}
