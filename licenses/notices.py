"""Prints the notices that a package's linked crates require: `notices.py MANIFEST TARGET`.

cargo-about does the same by matching texts, which takes a quarter of an hour on a new machine.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def notices(folder: Path, licence: str, authors: list[str]) -> list[str]:
    files = sorted(path for path in folder.iterdir() if path.is_file() and path.name.upper().startswith(NOTICE_NAMES))
    if "MIT" in licence and "AND Apache" not in licence:
        # Of a choice between MIT and Apache, we take MIT.
        files = [path for path in files if "APACHE" not in path.name.upper()]
    texts = [path.read_text(encoding="utf-8").strip() for path in files]
    return texts or [f"By {', '.join(authors) or 'its authors'}, under {licence}. It comes with no text of its own."]


def main(manifest: str, target: str) -> None:
    edges = ["--edges", "normal,no-proc-macro", "--target", target]
    tree = cargo("tree", "--manifest-path", manifest, *edges, "--prefix", "none", "--format", "{p}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, set[str]] = defaultdict(set)
    for crate in json.loads(cargo("metadata", "--manifest-path", manifest, "--format-version", "1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            for text in notices(Path(crate["manifest_path"]).parent, crate["license"], crate["authors"]):
                users[text].add(crate["name"])
    print("These libraries are part of it, on one system or another. Each one's notices follow its name.")
    for names, text in sorted((", ".join(sorted(names)), text) for text, names in users.items()):
        print(f"\n==== {names}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
