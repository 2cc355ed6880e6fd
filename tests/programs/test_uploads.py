"""An upload only adds: a term's work on a model of each course system, and nothing of anyone's is lost."""

import json
import zipfile

from common import SOUND, Case, edited, zipped
from importers import Blackboard, Brightspace, Canvas, Moodle, rows_of

UNSEEDED = edited("srand(time(NULL));", "")
UNBUILT = "int main() { oops }"
PEOPLE = {"11": "Ann Lee", "12": "Zoë Müller", "13": "Cy Oz", "14": "Di Ng", "15": "Ed Fox", "16": "Flo Ray"}
COMMAND = ["--run", "class.zip", "--gradebook", "grades.csv", "--output", "upload.csv"]


class Uploads(Case):
    def export(self, site, work):
        self.write(
            {"class.zip": zipped({site.file(id_): text for id_, text in work.items()}), "grades.csv": site.export()}
        )
        self.column = [] if isinstance(site, Moodle) else ["--column", "wheel"]

    def upload(self, site, *flags):
        ran = self.mark(*COMMAND, *self.column, *flags)
        self.assertIn(ran.returncode, (0, 1), ran.stderr)
        site.take((self.folder / "upload.csv").read_bytes())
        return ran

    def test_a_colleagues_marks_outlast_an_upload_on_every_system(self):
        for site in [
            Canvas(PEOPLE),
            Moodle(PEOPLE),
            Moodle(PEOPLE, language="de"),
            Blackboard(PEOPLE),
            Brightspace(PEOPLE),
        ]:
            with self.subTest(type(site).__name__):
                (self.folder / "upload.csv").unlink(missing_ok=True)
                site.marks |= {("11", "quiz"): 3.0, ("14", "wheel"): 7.0}
                site.comments["14"] = "<p>See <b>me</b></p>"
                self.export(site, {"11": SOUND, "12": UNSEEDED, "13": UNBUILT, "14": SOUND})
                since = {
                    ("11", "quiz"): 5.0,
                    ("12", "quiz"): 4.0,
                    ("13", "wheel"): 9.0,
                    ("14", "wheel"): 8.0,
                    ("15", "wheel"): 2.0,
                }
                site.marks |= since
                site.comments["15"] = "<ul><li>Late</li></ul>"
                ran = self.upload(site)
                self.assertEqual(site.marks, since | {("11", "wheel"): 20, ("12", "wheel"): 14})
                self.assertEqual(
                    [site.comments["14"], site.comments["15"]], ["<p>See <b>me</b></p>", "<ul><li>Late</li></ul>"]
                )
                self.assertRegex(
                    ran.stderr, r"(?s)keeps 7[.,]0, where this run gives 20.*Held, so not in the upload: [^\n]*13"
                )

    def test_a_team_gets_its_mark_and_no_other_teams_is_cleared(self):
        teams = [["11", "12"], ["13", "14"]]
        for site in [Canvas(PEOPLE, teams), Moodle(PEOPLE, teams)]:
            with self.subTest(type(site).__name__):
                (self.folder / "upload.csv").unlink(missing_ok=True)
                self.export(site, {"11": UNSEEDED, "13": UNBUILT})
                site.marks |= {("13", "wheel"): 9.0, ("14", "wheel"): 9.0}
                self.upload(site)
                self.assertEqual([site.cells(id_)[1] for id_ in PEOPLE], [14, 14, 9, 9, "", ""])

    def test_moodle_holds_a_draft_and_leaves_a_locked_row_in_each_language(self):
        for language in Moodle.WORDS:
            with self.subTest(language):
                (self.folder / "upload.csv").unlink(missing_ok=True)
                site = Moodle(PEOPLE, language=language)
                site.drafts, site.locked = {"12"}, {"13"}
                self.export(site, {"11": edited("unsuccessful", "unsuccesful"), "12": SOUND, "13": SOUND})
                ran = self.upload(site)
                self.assertEqual((site.marks, list(site.comments)), ({("11", "wheel"): 19.6}, ["11"]))
                self.assertIn("a draft", ran.stdout)
                self.assertIn("Cy Oz (13) is locked", ran.stderr)

    def test_moodle_knows_our_comment_when_it_comes_back_flat_and_keeps_a_persons(self):
        site = Moodle(PEOPLE)
        unsigned = "Score: 0 out of 100<br><br>compiles   failed, 0 of 10<br>runs       not tried, 0 of 10"
        site.comments |= {"12": "<p>See <b>me</b></p>", "13": "Seen.<br><br>" + unsigned}
        site.marks["13", "wheel"] = 1.0
        self.export(site, {"11": UNSEEDED, "12": SOUND, "13": SOUND})
        self.assertIn("Zoë Müller (12) has somebody's comment", self.upload(site).stderr)
        self.assertEqual((site.cells("12")[1], site.comments["12"]), ("", "<p>See <b>me</b></p>"))
        self.export(site, {"11": SOUND, "12": SOUND, "13": SOUND})
        self.upload(site, "--replace")
        self.assertEqual([site.cells(id_)[1] for id_ in ["11", "12", "13"]], [20, 20, 20])
        for id_, opening in {"11": "", "12": "See me<br><br>", "13": r"Seen\."}.items():
            self.assertRegex(site.comments[id_], rf"^{opening}Score: 100 out(?!.*(Score|not tried))")
        self.export(site, {"11": SOUND, "12": SOUND, "13": SOUND})
        self.assertIn("The upload sets no mark", self.upload(site, "--replace").stderr)

    def test_own_marks_reach_everything_and_an_appeal_outlives_replace(self):
        site = Moodle(PEOPLE)
        site.marks["12", "wheel"] = 14.0
        work = {"11": SOUND, "12": UNSEEDED, "13": UNBUILT}
        own = 'Student;Score;Comment\r\nann lee;;Neat\r\n12;85,5;"Appeal <upheld>;\nwell argued"\r\nCy Oz (13);40/100;\r\nFlo Ray;50;On paper\r\n'
        self.write({"own.csv": own.encode("cp1252")})
        for flags in [[], ["--replace"]]:
            self.export(site, work)
            ran = self.upload(
                site, "--own", "own.csv", "--json", "--feedback", "back.zip", "--report", "a.html", *flags
            )
            self.assertEqual([site.cells(id_)[1] for id_ in PEOPLE], [20, 17.1, 8, "", "", 10])
            rows = {
                row["id"]: (row["score"], row["own"], row["held"]) for row in map(json.loads, ran.stdout.splitlines())
            }
            self.assertEqual(rows, {"11": (100, False, None), "12": (85.5, True, None), "13": (40, True, None)})
        self.assertIn("Appeal &lt;upheld&gt;", site.comments["12"])
        back = zipfile.ZipFile(self.folder / "back.zip")
        texts = {name.split("_")[1]: back.read(name).decode() for name in back.namelist()}
        self.assertRegex(texts["11"], r"(?s)^Feedback on the number wheel program, for Ann Lee.*Score: 100.*Neat")
        self.assertRegex(texts["13"], r"(?s)Score: 40 out of 100.*does not build")
        self.assertIn("On paper", (self.folder / "a.html").read_text())

    def test_a_bad_row_of_own_marks_stops_the_run_before_anything_is_written(self):
        site = Canvas(PEOPLE | {"17": "Ann Lee"})
        self.export(site, {"11": SOUND})
        cases = {
            "student,score\n99,50": "row 2: no student is `99`",
            "student,score\nAnn Lee,50": "could be any of",
            "student,score\n11,101": "from 0 to 100",
            "student,score\n11,17/20": "from 0 to 100",
            "student,score\n11,50\nleeann,60": "row 3: row 2 is about the same student",
            "student,score,comment\n11,85,5,Good": "more fields than there are headings",
            "name,mark\n11,50": "the headings student and score",
            "file,verdict,student,score\na,wrong,11,50": "our own table",
        }
        for own, words in cases.items():
            self.write({"own.csv": own})
            ran = self.mark(*COMMAND, *self.column, "--own", "own.csv")
            self.assertEqual((ran.returncode, (self.folder / "upload.csv").exists()), (2, False))
            self.assertIn(words, ran.stderr)

    def test_marks_typed_into_an_upload_are_kept_and_can_be_moved(self):
        site = Canvas(PEOPLE)
        self.export(site, {"11": SOUND, "13": UNBUILT})
        typed = site.export().replace(b"u13,CS,,", b"u13,CS,,17")
        self.write({"upload.csv": typed})
        ran = self.mark(*COMMAND, *self.column)
        self.assertEqual((ran.returncode, (self.folder / "upload.csv").read_bytes()), (2, typed))
        self.write({"own.csv": ran.stderr[ran.stderr.index("student,score") :]})
        # What is there is still a whole export, and so no upload of ours.
        self.assertIn("another kind", self.mark(*COMMAND, *self.column, "--own", "own.csv").stderr)
        (self.folder / "upload.csv").unlink()
        self.upload(site, "--own", "own.csv")
        self.assertEqual([site.cells(id_)[1] for id_ in ["11", "13"]], [20, 17])

    def test_canvas_takes_utf_8_with_commas_however_excel_saved_the_export(self):
        site = Canvas(PEOPLE)
        self.export(site, {"12": edited("unsuccessful", "unsuccesful")})
        saved = "\r\n".join(";".join(row).replace("20.00", "20,00") for row in rows_of(site.export()))
        self.write({"grades.csv": saved.encode("cp1252")})
        self.upload(site)
        self.assertEqual(
            rows_of((self.folder / "upload.csv").read_bytes())[1:], [["Müller, Zoë", "12", "s12", "u12", "CS", "19.6"]]
        )

    def test_brightspace_holds_a_name_that_two_students_have(self):
        site = Brightspace(PEOPLE | {"17": "Ann Lee"})
        self.export(site, {"11": SOUND, "12": SOUND})
        self.assertIn("the same name", self.upload(site).stdout)
        self.assertEqual(site.marks, {("12", "wheel"): 20})
        self.write({"own.csv": "student,score\n17,90"})
        self.export(site, {"11": SOUND, "12": SOUND})
        self.upload(site, "--own", "own.csv")
        self.assertEqual(site.marks, {("12", "wheel"): 20, ("17", "wheel"): 18})
