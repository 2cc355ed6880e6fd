"""From each course system's zip to its gradebook."""

import csv
import io
import json
import zipfile

from common import SOUND, Case, edited

NOT_SEEDED = edited("srand(time(NULL));", "")
CANVAS = """Student,ID,SIS User ID,Section,Quiz (7),Number wheel (8),Current Score\r
    Points Possible,,,,5.00,20.00,(read only)\r
"Lovelace, Ada",11,a1,CS,4.00,,80.00\r
"Müller, Zoë",12,a2,CS,5.00,,100.00\r
"Away, Far",13,a3,CS,1.00,EX,20.00\r
"""
MOODLE = """\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,Ada Lovelace,Submitted,,"10,00",-,
Participant 12,=Zoë,Submitted,,"15,00",-,Seen.
Participant 13,Far Away,No submission,,"10,00",-,
"""


def zipped(files):
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return contents.getvalue()


class Courses(Case):
    def table(self, name):
        return list(csv.reader(io.StringIO((self.folder / name).read_text("utf-8-sig"))))

    def test_canvas(self):
        files = {
            "lovelaceada_11_901_main-1.cpp": '#include "my_wheel.h"\n',
            "lovelaceada_11_902_my_wheel-1.h": SOUND,
            "mullerzoe_LATE_12_903_project.zip": zipped({"p/main.cpp": NOT_SEEDED, "__MACOSX/p/._main.cpp": "\0"}),
            "anon_aB3xZ_904_main.cpp": SOUND,
        }
        self.write({"submissions.zip": zipped(files), "grades.csv": CANVAS})
        flags = ["--run", "submissions.zip", "--gradebook", "grades.csv", "--output", "out.csv"]
        self.assertIn("`Quiz (7)`, `Number wheel (8)`", self.mark(*flags).stderr)
        ran = self.mark(*flags, "--column", "number wheel", "--json")
        rows = [
            (row["student"], row["id"], row["late"], row["score"]) for row in map(json.loads, ran.stdout.splitlines())
        ]
        self.assertEqual(
            rows, [(None, "aB3xZ", False, 100), ("lovelaceada", "11", False, 100), ("mullerzoe", "12", True, 70)]
        )
        filled = CANVAS.replace("4.00,,", "4.00,20,").replace("5.00,,", "5.00,14,")
        self.assertEqual((ran.returncode, (self.folder / "out.csv").read_bytes().decode()), (1, filled))
        self.assertRegex(ran.stderr, r"Away, Far \(13\) handed in nothing.*\nanon \(aB3xZ\) is not in the gradebook")

    def test_moodle(self):
        files = {
            "Ada Lovelace_11_assignsubmission_file_/main.cpp": SOUND,
            "=Zoë_12_assignsubmission_file_main.cpp": edited("i < MAX", "i <= MAX"),
        }
        self.write({"class.zip": zipped(files), "grades.csv": MOODLE, "rubric.toml": "runs = 0\nmain = 30"})
        self.mark("--run", "class.zip", "--gradebook", "grades.csv", "--output", "out.csv", "--rubric", "rubric.toml")
        rows = self.table("out.csv")
        self.assertEqual([row[3] for row in rows], ["Grade", "10", "13,5", ""])
        self.assertRegex(rows[2][6], r"^Seen\.<br><br>Score: 90 out of 100.*i &lt;= MAX")
        ran = self.mark("--run", "class.zip", "--output", "marks.csv", "--feedback", "notes")
        self.assertRegex(ran.stdout, r"commonest slips:\n +1  fill: past the end of an array\n$")
        self.assertEqual(
            [row[10:14] for row in self.table("marks.csv")[1:]],
            [["'=Zoë", "12", "", "80"], ["Ada Lovelace", "11", "", "100"]],
        )
        names = sorted(path.name for path in (self.folder / "notes").iterdir())
        self.assertEqual(names, ["Ada_Lovelace_11-feedback.txt", "Zoë_12-feedback.txt"])

    def test_gradescope(self):
        self.write({"submission/main.cpp": NOT_SEEDED, "submission/readme.txt": ""})
        results = json.loads(self.mark("--run", "--trust", "--gradescope", "submission").stdout)
        self.assertEqual((results["score"], sum(test["max_score"] for test in results["tests"])), (70, 100))

    def test_other_layouts(self):
        split = {"main.cpp": '#include "all.h"', "all.h": SOUND}
        self.write(
            {"cs_101_2026_fall.zip": zipped({"lab/a.cpp": SOUND, "lab/b/main.cpp": SOUND})}
            | {f"one/{k}": v for k, v in split.items()}
        )
        for paths, files in [
            (["cs_101_2026_fall.zip"], ["cs_101_2026_fall.zip/lab/a.cpp", "cs_101_2026_fall.zip/lab/b"]),
            (["one/"], ["one"]),
        ]:
            ran = self.mark("--run", "--json", *paths)
            self.assertEqual((ran.returncode, [json.loads(row)["file"] for row in ran.stdout.splitlines()]), (0, files))
