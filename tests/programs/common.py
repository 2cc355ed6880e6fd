"""What the tests of `mark --run` share. They need the program on PATH, g++, clang and bubblewrap."""

import io
import json
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

SOUND = (Path(__file__).parent / "sound.cpp").read_text()


def edited(*pairs, text=SOUND):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def zipped(files):
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return contents.getvalue()


def lost(row):
    return " ".join(check["name"] for check in row["checks"] if not check["passed"])


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, files, under="."):
        for name, contents in files.items():
            path = self.folder / under / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def number_wheel(self, *arguments, **options):
        command = [shutil.which("number-wheel"), *arguments]
        return subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, timeout=900, check=False, **options
        )

    def mark(self, *arguments, **options):
        return self.number_wheel("mark", *arguments, **options)

    def rows(self, students, *flags):
        """Marks a class, in which each student has one text or several files."""
        for name, work in students.items():
            self.write(work if isinstance(work, dict) else {"main.cpp": work}, f"class/{name}")
        ran = self.mark("--run", "class", "--json", *flags)
        rows = {row["file"].removeprefix("class/"): row for row in map(json.loads, ran.stdout.splitlines())}
        self.assertEqual(set(rows), set(students), ran.stderr)
        return rows
