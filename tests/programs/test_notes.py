"""A note names the real cause at its own line, and a habit that does no harm costs nothing."""

import json

from common import SOUND, Case, edited, lost

FILL = "    fillTheWheel(wheel);"
DISPLAY = "    displayWheelContents(wheel);"
SEED = "srand(time(NULL));"
SUMS = "for (int i = 0; i < 5; i++) cout << wheel[i] + wheel[10] + wheel[i + 5] << endl;"
HERE = "/* here */"

# Each has its source, with the line at fault marked, its score, and words of its first note.
CAUSES = {
    "delete": (
        edited("int wheel[MAX_CIRCLES];", "int* wheel = new int[11];", "return 0;", "delete wheel;" + HERE),
        70,
        "delete[]",
    ),
    "short-array": (edited("wheel[MAX_CIRCLES];", "wheel[MAX_CIRCLES - 1];" + HERE), 70, "only 10 places"),
    "short-global": (
        edited("    int wheel[MAX_CIRCLES];", "", "int main", f"int wheel[10]; {HERE}\nint main"),
        70,
        "only 10 places",
    ),
    "short-new": (edited("int wheel[MAX_CIRCLES];", "int* wheel = new int[10];" + HERE), 70, "only 10 places"),
    "centre": (edited("INDEX = 10;", "INDEX = 11;" + HERE), 85, "CENTER_CIRCLE_INDEX is 11"),
    "defined": (edited("const int MAX_CIRCLES = 11;", "#define MAX_CIRCLES 10 " + HERE), 85, "MAX_CIRCLES is 10"),
    "range": (edited("% nbrOfItems;", "% (a + 1);" + HERE), 70, "asks for rand() % nbrOfItems"),
    "starts-late": (edited("a = 0;", "a = 1;" + HERE), 70, "starts at 1"),
    "swap": (edited("table[b] = kept;", "table[b] = table[a];" + HERE), 70, "was lost"),
    "reseeds": (edited("int b =", f"{SEED} {HERE} int b ="), 70, "calls srand"),
    "from-zero": (edited("wheel[i] = i + 1;", "\nwheel[i] = i;" + HERE), 80, "i + 1"),
    "early-true": (edited("return false;", "return false;\nelse return true;" + HERE), 80, "before it has compared"),
    "one-sided": (edited("nextSum != firstSum", "nextSum > firstSum" + HERE), 80, "!="),
    "four-lines": (edited("CIRCLES / 2;", "CIRCLES / 2 - 1;" + HERE), 80, "all five lines"),
    "narrow": (edited("setw(4)", "setw(3)" + HERE), 98, "row of outside circles"),
    "if": (edited("while (", HERE + "if ("), 70, "while, and not if"),
    "fixed-seed": (edited(SEED, "srand(42);" + HERE), 70, "time of day"),
    "from-one": (edited("attempts = 0;", "attempts = 1;" + HERE), 97, "Start the counter at 0"),
    "ten-items": (edited("(MAX_CIRCLES, wheel);", "(10, wheel);" + HERE), 70, "10 items"),
}

# Each has its source, with the line that prints marked.
EXTRAS = {
    "filled": edited(FILL, f'{FILL}\nfor (int i = 0; i < 11; i++) cout << wheel[i] << " "; {HERE}\ncout << endl;'),
    "filled-by-line": edited(
        FILL, f'{FILL}\nfor (int i = 0; i < 11; i++) cout << i << ": " << wheel[i] << endl; {HERE}'
    ),
    "sums-after": edited(DISPLAY, f"{DISPLAY}\n{SUMS} {HERE}"),
    "sums-between": edited(DISPLAY, f"{SUMS} {HERE}\n{DISPLAY}"),
    "in-matching": edited("    return true;", f'cout << "matched" << endl; {HERE}\nreturn true;'),
    "in-fill": edited("wheel[i] = i + 1;", f'wheel[i] = i + 1;\ncout << "filled" << endl; {HERE}'),
    "dots": edited("attempts++;", f'attempts++;\ncout << ".."; {HERE}'),
    "seed": edited(SEED, f'{SEED}\ncout << "Seed " << time(NULL) << endl; {HERE}'),
    "on-errors": edited(FILL, f'{FILL}\ncerr << "got this far" << endl; {HERE}'),
    "says-so": edited(FILL, f'{FILL}\ncout << "DEBUG: filled" << endl; {HERE}'),
}


def marked_line(source):
    return source[: source.index(HERE)].count("\n") + 1


class Notes(Case):
    def test_a_fault_has_one_note_with_its_cause_and_its_line(self):
        rows = self.rows({name: cause[0] for name, cause in CAUSES.items()})
        for name, (source, score, words) in CAUSES.items():
            with self.subTest(name):
                [note] = rows[name]["notes"]
                self.assertEqual((rows[name]["score"], rows[name]["held"]), (score, None), note)
                self.assertIn(words, note)
                self.assertIn(f"line {marked_line(source)} of main.cpp", note)
                self.assertNotIn("<=", note)

    def test_debugging_output_is_a_slip_that_fails_no_check(self):
        for name, row in self.rows(EXTRAS).items():
            with self.subTest(name):
                slips = [(slip["name"], slip["line"]) for slip in row["slips"]]
                expected = (98, None, "", [("extra_output", marked_line(EXTRAS[name]))])
                self.assertEqual((row["score"], row["held"], lost(row), slips), expected, row["notes"])

    def test_a_students_own_check_gives_the_markers_score(self):
        self.write({"a.cpp": edited("unsuccessful", "unsuccesful"), "rubric.toml": self.number_wheel("rubric").stdout})
        self.write({"unpriced.toml": "compiles = 10"})
        scores = [
            json.loads(self.mark("--run", "a.cpp", "--json", *flags).stdout)["score"]
            for flags in [[], ["--rubric", "rubric.toml"], ["--rubric", "unpriced.toml"]]
        ]
        self.assertEqual(scores, [98, 98, 70])

    def test_a_compiler_may_have_flags_and_then_its_standard_is_the_only_one(self):
        students = {"sound": SOUND, "twenty": edited("int main", "constinit int unused = 0;\nint main")}
        for compiler, is_held in [("g++ -std=c++20 -O2", False), ("clang++ -std=c++11 -Wall -Werror", True)]:
            rows = self.rows(students, "--compiler", compiler)
            self.assertEqual((rows["sound"]["score"], rows["sound"]["notes"]), (100, []))
            self.assertEqual(rows["twenty"]["score"], None if is_held else 100)

    def test_what_most_of_a_class_shares_is_doubted_first(self):
        misspelt = edited("unsuccessful", "unsuccesful")
        for count, is_doubted in [(5, False), (6, True)]:
            self.write({f"{nth}.cpp": misspelt if nth < count else SOUND for nth in range(10)}, "class")
            said = self.mark("--run", "class", "--report", "review.html").stdout
            for text in [said, (self.folder / "review.html").read_text()]:
                before_the_tally = text[: text.index("10 students: ")]
                self.assertEqual("6 of 10 students make the slip `wording`" in before_the_tally, is_doubted)

    def test_the_given_code_on_one_line_is_refused_as_that(self):
        given = SOUND[SOUND.rindex("bool matchingSums") : SOUND.rindex("void randomize")].replace("\n", " ")
        self.write({"a.cpp": SOUND, "rubric.toml": f"given_matching = '''\n{given}'''"})
        ran = self.mark("--run", "a.cpp", "--rubric", "rubric.toml")
        self.assertEqual(ran.returncode, 2)
        self.assertIn("its first // hides the rest", ran.stderr)
