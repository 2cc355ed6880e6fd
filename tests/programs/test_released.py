"""What the releases promised of `mark --run`. `.ci/guards` holds this file to the latest, so only ever add to it."""

from common import SOUND, Case, edited

RUBRIC = "# Version 1: points for the checks that differ from the default.\ncompiles = 0\nshuffle = 12.5\nmain = 30\n"
KEYS = "file verdict wheel format run attempts seed rand causes notes student id late score out_of checks"
CHECKS = ["compiles", "constants", "fill", "shuffle", "matching", "display", "main", "runs"]


class Released(Case):
    def test_a_rubric_of_version_1_gives_the_same_scores_and_keys(self):
        self.write({"rubric.toml": RUBRIC})
        students = {
            "sound": SOUND,
            "narrow": edited("setw(4)", "setw(3)"),
            "from-one": edited("attempts = 0", "attempts = 1"),
            "misnamed": edited("fillTheWheel", "FillTheWheel"),
        }
        rows = self.rows(students, "--rubric", "rubric.toml")
        scores = {name: (row["score"], row["out_of"]) for name, row in rows.items()}
        expected = {"sound": 92.5, "narrow": 67.5, "from-one": 52.5, "misnamed": 82.5}
        self.assertEqual(scores, {name: (score, 92.5) for name, score in expected.items()})
        self.assertLessEqual(set(KEYS.split()), set(rows["sound"]))
        self.assertEqual([check["name"] for check in rows["sound"]["checks"]], CHECKS)
        self.assertLessEqual({"name", "passed", "points", "out_of", "note"}, set(rows["sound"]["checks"][0]))

    def test_a_rubric_of_version_2_gives_the_same_scores_and_keys(self):
        self.write({"rubric.toml": "hold_build_errors = false\n[slips]\nspacing = 1.5\ncounter = 4\n"})
        students = {
            "narrow": edited("setw(4)", "setw(3)"),
            "from-one": edited("attempts = 0", "attempts = 1"),
            "misspelt": edited("unsuccessful", "unsuccesful"),
            "unbuilt": edited("#include <iomanip>", ""),
        }
        rows = self.rows(students, "--rubric", "rubric.toml")
        scores = {name: (row["score"], row["held"]) for name, row in rows.items()}
        expected = {"narrow": 98.5, "from-one": 96, "misspelt": 70, "unbuilt": 0}
        self.assertEqual(scores, {name: (score, None) for name, score in expected.items()})
        self.assertLessEqual({"held", "slips", "files"}, set(rows["narrow"]))
        self.assertLessEqual({"name", "line", "cost", "note"}, set(rows["narrow"]["slips"][0]))
