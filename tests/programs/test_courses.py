"""From each course system's zip to its gradebook."""

import csv
import io
import json
import zipfile

from common import SOUND, Case, edited, zipped

NOT_SEEDED = edited("srand(time(NULL));", "")
CANVAS = """Student,ID,SIS User ID,Section,Quiz (7),Number wheel (8),Current Score\r
    Points Possible,,,,5.00,20.00,(read only)\r
"Lovelace, Ada",11,a1,CS,4.00,,80.00\r
"Müller, Zoë",12,a2,CS,5.00,,100.00\r
"Away, Far",13,a3,CS,1.00,EX,20.00\r
"""
MOODLE = """\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,Ada Lovelace,Submitted,,"10,00",-,
Participant 12,=Zoë,Submitted,,"15,00",-,
Participant 13,Far Away,No submission,,"10,00",-,
"""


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
        filled = '\ufeffStudent,ID,SIS User ID,Section,Number wheel (8)\n"Lovelace, Ada",11,a1,CS,20\n"Müller, Zoë",12,a2,CS,14\n'
        self.assertEqual((ran.returncode, (self.folder / "out.csv").read_bytes().decode()), (1, filled))
        self.assertRegex(ran.stderr, r"anon \(aB3xZ\) is not in the gradebook.\nNot in this run.*: Away, Far \(13\)")

    def test_moodle(self):
        files = {
            "Ada Lovelace_11_assignsubmission_file_/main.cpp": SOUND,
            "=Zoë_12_assignsubmission_file_main.cpp": edited("i < MAX", "i <= MAX"),
        }
        self.write({"class.zip": zipped(files), "grades.csv": MOODLE, "rubric.toml": "runs = 0\nmain = 30"})
        self.mark("--run", "class.zip", "--gradebook", "grades.csv", "--output", "out.csv", "--rubric", "rubric.toml")
        rows = self.table("out.csv")
        self.assertEqual([row[3] for row in rows], ["Grade", "10", "13,5"])
        self.assertRegex(rows[2][6], r"^Score: 90 out of 100.*i &lt;= MAX")
        ran = self.mark("--run", "class.zip", "--output", "marks.csv", "--feedback", "notes")
        self.assertRegex(ran.stdout, r"commonest slips:\n +1  fill: past the end of an array\n$")
        self.assertEqual(
            [row[10:14] for row in self.table("marks.csv")[1:]],
            [["'=Zoë", "12", "", "80"], ["Ada Lovelace", "11", "", "100"]],
        )
        names = sorted(path.name for path in (self.folder / "notes").iterdir())
        self.assertEqual(names, ["Ada_Lovelace_11-feedback.txt", "Zoë_12-feedback.txt"])

    def filled(self, export, *flags):
        self.write({"grades.csv": export})
        ran = self.mark("--run", "class.zip", "--gradebook", "grades.csv", "--output", "out.csv", *flags)
        self.assertIn(ran.returncode, (0, 1), ran.stderr)
        return (self.folder / "out.csv").read_bytes().decode(), ran

    def test_a_word_in_the_gradebook_always_stays(self):
        cells = {"Ann": "21.00", "Bo": "EX", "Di": ""}
        self.write(
            {"class.zip": zipped({f"{name.lower()}_{nth}_90{nth}_a.cpp": SOUND for nth, name in enumerate(cells)})}
        )
        export = "Student,ID,Section,Wheel (501)\nPoints Possible,,,25\n"
        export += "".join(f"{name},{nth},CS,{cell}\n" for nth, (name, cell) in enumerate(cells.items()))
        upload, ran = self.filled(export, "--column", "501", "--feedback", "back.zip")
        self.assertEqual(upload, "Student,ID,Section,Wheel (501)\nDi,2,CS,25\n")
        self.assertRegex(ran.stderr, r"Ann \(0\) keeps 21.00, where this run gives 25.\nBo \(1\) keeps EX")
        self.assertEqual(zipfile.ZipFile(self.folder / "back.zip").namelist(), ["di_2_902_feedback.txt"])
        self.assertEqual(self.filled(export, "--replace")[0], upload.replace("Di", "Ann,0,CS,25\nDi"))

    def students(self, files):
        self.write({"class.zip": zipped(files)})
        rows = map(json.loads, self.mark("--run", "class.zip", "--json").stdout.splitlines())
        return [(row["student"], row["id"], None if row["held"] else row["score"]) for row in rows]

    def test_blackboard_has_a_row_for_each_student_and_none_for_a_receipt(self):
        files = {}
        for username, name, file, text in [
            ("1001", "Ann Lee", "main.cpp", SOUND),
            ("1002", "Bo Ng", "main.cpp", NOT_SEEDED),
            ("cy_oz", "Cy Oz", "work.rtf", "{\\rtf"),
            ("di", "Di Fox", None, None),
        ]:
            stem = f"Lab_3_{username}_attempt_2026-10-05-10-00-00"
            files[stem + ".txt"] = f"Name: {name} ({username})\nAssignment: Lab 3\n"
            files |= {f"{stem}_{file}": text} if file else {}
        files["Lab_3_1001_attempt_2026-10-04-23-59-00_main.cpp"] = NOT_SEEDED
        expected = [("Ann Lee", "1001", 100), ("Bo Ng", "1002", 70), ("Cy Oz", "cy_oz", None), ("Di Fox", "di", None)]
        self.assertEqual(self.students(files), expected)

    def test_brightspace_marks_the_latest_attempt_in_files_or_folders(self):
        files = {
            "101-555 - Ann Lee - Oct 5, 2026 1000 AM - main.cpp": NOT_SEEDED,
            "101-555 - Ann Lee - Oct 5, 2026 105 PM - main.cpp": SOUND,
            "102-555 - Bo - Ng - Oct 10, 2026 12:01 AM/main.cpp": SOUND,
            "102-555 - Bo - Ng - Sep 30, 2026 11:59 PM/main.cpp": NOT_SEEDED,
            "index.html": "<html>",
        }
        self.assertEqual(self.students(files), [("Ann Lee", "101", 100), ("Bo - Ng", "102", 100)])

    def test_a_name_that_fits_two_systems_or_none_never_merges_or_drops_a_student(self):
        downloads = [
            {"lab_3_1001_main.cpp": SOUND, "lab_3_1002_main.cpp": NOT_SEEDED},
            {"ann_1_901_main.cpp": SOUND, "bo_2_902_Lab_x_attempt_2026-10-05-10-00-00_main.cpp": NOT_SEEDED},
            {"ann.cpp": SOUND, "bo.rtf": "{\\rtf"},
            {"ann/main.cpp": '#include "all.h"', "ann/all.h": SOUND, "bo/essay.docx": "PK"},
            {"ann_1_901_main.cpp": SOUND, "stray.cpp": NOT_SEEDED},
        ]
        for files in downloads:
            self.assertEqual(len(self.students(files)), 2, files)

    def test_an_older_moodle_gives_each_members_copy_to_that_member(self):
        copies = {
            "Red-Ann Lee_11_assignsubmission_file_/a.cpp": SOUND,
            "Red-Bo Ng_12_assignsubmission_file_/a.cpp": SOUND,
        }
        self.write({"class.zip": zipped(copies)})
        export = "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n"
        self.filled(export + "Participant 11,Ann Lee,Red,,10,-\nParticipant 12,Bo Ng,Red,,10,-\n")
        self.assertEqual([row[3] for row in self.table("out.csv")[1:]], ["10", "10"])

    def test_each_member_of_a_team_has_that_teams_mark(self):
        self.write(
            {
                "class.zip": zipped(
                    {
                        "Team A_12_assignsubmission_file/a.cpp": SOUND,
                        "Team B_11_assignsubmission_file/a.cpp": NOT_SEEDED,
                    }
                )
            }
        )
        people = [(11, "Ann", "Team A"), (12, "Bo", "Team B"), (13, "Cy", "Team A"), (14, "Di", "Team C")]
        export = "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n" + "".join(
            f"Participant {id_},{name},{team},,100,-\n" for id_, name, team in people
        )
        self.filled(export, "--feedback", "back.zip")
        self.assertEqual([row[3] for row in self.table("out.csv")[1:]], ["100", "70", "100"])
        self.assertEqual(
            zipfile.ZipFile(self.folder / "back.zip").namelist()[0], "Team A_12_assignsubmission_file_feedback.txt"
        )
        teamless = export.replace("Group", "Room")
        (self.folder / "out.csv").unlink()
        upload, ran = self.filled(teamless, "--json")
        self.assertEqual(upload.splitlines(), teamless.splitlines()[:1])
        self.assertIn("Its id is that of Bo (12)", json.loads(ran.stdout.splitlines()[0])["held"])

    def test_canvas_teams_and_names_that_disagree(self):
        self.write({"class.zip": zipped({"team_7_106_9007_main.cpp": SOUND, "annlee_8_9008_2026_main.cpp": SOUND})})
        export = 'Student,ID,Section,Wheel (1)\nPoints Possible,,,10\n"Lee, Ann",7,,\n"Ng, Bo",8,,\n"Oz, Cy",106,,\n'
        upload, ran = self.filled(export, "--feedback", "back.zip")
        self.assertEqual(upload, 'Student,ID,Section,Wheel (1)\n"Oz, Cy",106,,10\n')
        self.assertIn("its name is that of Lee, Ann (7)", ran.stderr)
        self.assertEqual(zipfile.ZipFile(self.folder / "back.zip").namelist(), ["team7_106_9007_feedback.txt"])

    def test_nothing_is_written_unless_a_sound_program_gets_full_marks(self):
        self.write({"a.cpp": SOUND, "odd++": '#!/bin/sh\nexec g++ "$@" -DfillTheWheel=1\n'})
        (self.folder / "odd++").chmod(0o755)
        ran = self.mark(
            "--run", "a.cpp", "--compiler", "./odd++", "--output", "a.csv", "--feedback", "notes", "--report", "a.html"
        )
        self.assertEqual((ran.returncode, ran.stdout), (2, ""))
        self.assertIn("a sound program does not get full marks", ran.stderr)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["a.cpp", "odd++"])

    def test_a_held_mark_has_no_score_anywhere_but_in_the_table(self):
        self.write(
            {
                "class/a.cpp": SOUND,
                "class/b.docx": "PK",
                "class/c.cpp": "int main() { oops }",
                "zero.toml": "hold_build_errors = false",
            }
        )
        ran = self.mark("--run", "class", "--feedback", "notes")
        self.assertIn("1 right, 0 wrong, 2 held. The mean of those not held is 100", ran.stdout)
        for name in ["b_docx", "c_cpp"]:
            self.assertNotRegex((self.folder / f"notes/{name}-feedback.txt").read_text(), r"Score|0 of")
        self.assertIn(
            "1 right, 1 wrong, 1 held. The mean of those not held is 50",
            self.mark("--run", "class", "--rubric", "zero.toml").stdout,
        )
        # Gradescope takes no result without a score.
        results = json.loads(self.mark("--run", "--gradescope", "class/b.docx").stdout)
        self.assertEqual((results["score"], results["tests"][0]["name"][:5]), (0, "Held:"))

    def test_the_report_has_those_held_first_and_students_text_as_text(self):
        hostile = edited("i + 1;", 'i; cout << "</pre><script>alert(1)</script>";')
        self.write(
            {
                "class/a.cpp": SOUND,
                "class/b.cpp": SOUND.replace("\n", " \r\n"),
                "class/<img src=x>.cpp": hostile,
                "class/z.rar": "Rar",
            }
        )
        self.mark("--run", "class", "--report", "report.html")
        page = (self.folder / "report.html").read_text()
        self.assertNotRegex(page, r"<script>|<img|https?:")
        self.assertLess(page.index("z.rar"), page.index("a.cpp"))
        self.assertRegex(page, r"(?s)The same files.*?<li><a [^>]*>class/a.cpp</a>, <a [^>]*>class/b.cpp</a></li>")
        self.assertRegex(page, r"<mark>  30  void fillTheWheel[^<]*\n  32  }\n</mark>")

    def test_the_courses_sample_is_the_rule(self):
        sample = "$ ./wheel\nIt took 52 goes.\n\nRim:\n    4    3    5    1    9    7    8    6   10    2\nHub = 11\n"
        theirs = edited(
            '"After "',
            '"It took "',
            '" unsuccessful attempts, the following solution was found:"',
            '" goes.\\n"',
            '"* Outside circles (clockwise from the top):" << endl',
            '"Rim:"',
            "setw(4)",
            "setw(5)",
            'endl << endl << "* Center circle: "',
            '"Hub = "',
        )
        self.write({"sample.txt": sample, "rubric.toml": "[slips]\nwording = 1\nspacing = 2"})
        students = {
            "theirs": theirs,
            "ours": SOUND,
            "tight": edited("goes.\\n", "goes.", text=theirs),
            "hug": edited("Hub", "Hug", text=theirs),
        }
        rows = self.rows(students, "--sample", "sample.txt", "--rubric", "rubric.toml")
        self.assertEqual(
            {name: row["score"] for name, row in rows.items()}, {"theirs": 100, "ours": 97, "tight": 98, "hug": 99}
        )

    def test_the_courses_own_code_is_compared_word_for_word(self):
        given = SOUND[SOUND.rindex("bool matchingSums") : SOUND.rindex("void randomize")]
        self.write({"rubric.toml": f"given_matching = '''\n{given}'''\n[slips]\nmatching_changed = 4"})
        students = {
            "same": edited("return false;", "{ /* off */\n return false; }"),
            "other": edited("line++", "++line"),
        }
        rows = self.rows(students, "--rubric", "rubric.toml")
        self.assertEqual([rows["same"]["score"], rows["other"]["score"]], [100, 96])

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
        self.write({"CMakeLists.txt": "", "src/main.cpp": SOUND, "README.md": "", ".idea/misc.xml": ""}, "clion")
        self.write({"main.cpp": SOUND, "a.out": b"\0", "output.txt": ""}, "built")
        for paths, files in [
            (["cs_101_2026_fall.zip"], ["cs_101_2026_fall.zip/lab/a.cpp", "cs_101_2026_fall.zip/lab/b"]),
            (["one/"], ["one"]),
            (["clion"], ["clion"]),
            (["built"], ["built"]),
        ]:
            ran = self.mark("--run", "--json", *paths)
            self.assertEqual((ran.returncode, [json.loads(row)["file"] for row in ran.stdout.splitlines()]), (0, files))
