//! Counting in shards.

use std::fs;

use super::{run, run_in};

#[test]
fn shards_merge_to_what_one_run_prints_and_bad_ones_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, contents: &str| fs::write(folder.path().join(name), contents).unwrap();
    let shard = |arguments: &str| run(&format!("count {arguments} --json")).out;
    for (index, flags) in [(1, "--threads 1"), (2, "--threads 3"), (3, "--portable")] {
        save(&format!("{index}.json"), &shard(&format!("star:9 --shard {index}/3 {flags}")));
    }
    let merged = |files: &str| run_in(folder.path(), &format!("count --merge {files}"), "");
    assert_eq!(merged("3.json 1.json 2.json").out, run("count star:9").out);
    assert_eq!(merged("1.json 2.json 3.json --json").out, shard("star:9"));
    assert_eq!(merged("?.json").err, "Merged 3 shards of star:9.\n");
    let held_to = |puzzle: &str| run_in(folder.path(), &format!("count {puzzle} --merge ?.json"), "").code;
    assert_eq!([held_to("star:9"), held_to("star:10")], [0, 2]);

    let third = shard("star:9 --shard 3/3");
    assert!(!third.contains("placements"));
    save("cut.json", &third[..third.len() / 2]);
    save("edited.json", &third.replace("\"kind_share\":\"", "\"kind_share\":\"1"));
    save("newer.json", &third.replace("\"version\":1", "\"version\":2"));
    save("foreign.json", &shard("star:8 --shard 3/3"));
    save("fourth.json", &shard("star:9 --shard 3/4"));
    save("whole.json", &shard("star:9"));
    save("again.json", &shard("star:9 --shard 2/3"));
    for name in [
        "cut.json",
        "edited.json",
        "newer.json",
        "foreign.json",
        "fourth.json",
        "whole.json",
        "again.json",
        "absent.json",
    ] {
        let refused = merged(&format!("{name} 1.json 2.json"));
        assert!(refused.code == 2 && refused.out.is_empty() && refused.err.contains(name), "{name}: {}", refused.err);
    }
    assert!(merged("1.json 3.json").err.contains("missing shard 2/3"));
}
