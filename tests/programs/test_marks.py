"""Sound programs get full marks, and faulty ones lose just what they should."""

import re
import subprocess

from common import SOUND, Case, edited, lost

SWAP = "int kept = table[a]; table[a] = table[b]; table[b] = kept;"
MESSAGE = 'cout << "After " << attempts << " unsuccessful attempts, the following solution was found:" << endl;'
SEED = "srand(time(NULL));"
SHUFFLE = "randomizeTheContents(MAX_CIRCLES, wheel);"
LOOP = "while (!matchingSums(wheel)) {"
USING = "using namespace std;"
CONSTANTS = "const int MAX_CIRCLES = 11;\nconst int CENTER_CIRCLE_INDEX = 10;"
HEAD, MAIN, FUNCTIONS = re.split(r"(?=int main|void fillTheWheel\(int wheel\[\]\) \{)", SOUND)
MATCHING = FUNCTIONS[FUNCTIONS.index("bool matchingSums") : FUNCTIONS.index("void randomize")]
WITH_PRINTF = re.sub(
    r'    cout << "\* Outside.*',
    lambda _: (
        r"""printf("* Outside circles (clockwise from the top):\n\n");
    for (int k = 0; k < 10; k++) printf("%4d", wheel[k]);
    printf("\n\n\n* Center circle: %d\n", wheel[10]); }"""
    ),
    edited(MESSAGE, r'printf("After %d unsuccessful attempts, the following solution was found:\n", attempts);'),
    flags=re.DOTALL,
)

STYLES = {
    "plain": SOUND,
    "printf": edited("<iostream>", "<stdio.h>", "#include <iomanip>", "", USING, "", text=WITH_PRINTF),
    "const": edited("Sums(int", "Sums(const int", "Contents(int wheel", "Contents(const int wheel"),
    "pointers": edited("int wheel[]", "int *wheel", "int table[]", "int* const table"),
    "sized": edited("int wheel[]", "int wheel[MAX_CIRCLES]"),
    "reference": edited("int wheel[]", "int (&wheel)[MAX_CIRCLES]"),
    "lengths": edited("int wheel[])", "int wheel[], int size)", "(wheel)", "(wheel, MAX_CIRCLES)"),
    "unsigned-count": edited("int nbrOfItems", "size_t nbrOfItems"),
    "define": edited(CONSTANTS, "#define MAX_CIRCLES 11\n#define CENTER_CIRCLE_INDEX (MAX_CIRCLES - 1) /* last */"),
    "constexpr": edited(
        CONSTANTS, "constexpr unsigned MAX_CIRCLES{11}, CENTER_CIRCLE_INDEX{10};", "bool m", "constexpr bool m"
    ),
    "enum": edited(CONSTANTS, "enum { MAX_CIRCLES = 11, CENTER_CIRCLE_INDEX = 10 };"),
    "std-swap": edited(SWAP, "std::swap(table[a], table[b]);"),
    "helpers": edited(
        SWAP, "trade(table[a], table[b]);", USING, USING + "\nvoid trade(int& a, int& b) { int c = a; a = b; b = c; }"
    ),
    "banner": edited(SEED, SEED + ' cout << "Ada Student, CS 101\\nAssignment 7: {the wheel}\\n\\n";'),
    "main-last": HEAD + FUNCTIONS + MAIN,
    "static": edited("void ", "static void ", "bool ", "static inline bool "),
    "namespace": edited(
        USING, USING + " namespace lab {", "int main", "} using namespace lab;\nint main", text=HEAD + FUNCTIONS + MAIN
    ),
    "template": edited("void randomize", "template <class T> void randomize", "int table[]", "T table[]"),
    "do-while": edited(LOOP, "do {", SHUFFLE + "\n    }", SHUFFLE + " } while (!matchingSums(wheel));"),
    "cast-seed": edited(SEED, "time_t now; time(&now); std::srand(static_cast<unsigned>(now));"),
    "chrono": edited(
        SEED, "srand(chrono::system_clock::now().time_since_epoch().count());", USING, "#include <chrono>\n" + USING
    ),
    "int-result": edited("bool ", "int ", "return false", "return 0", "return true", "return 1"),
    "unsynced": edited(SEED, SEED + " ios::sync_with_stdio(false);", "endl", "'\\n'"),
    "comments": edited(
        USING, USING + "\n/* void fillTheWheel(int w[]) { } */ // int main() {\nconst char BRACE = '{';"
    ),
    "centre-outside": edited("k < CENTER_CIRCLE_INDEX", "k < MAX_CIRCLES"),
    "files": {
        "Wheel.h": "#pragma once\n" + HEAD,
        "main.cpp": '#include "wheel.h"\n' + MAIN,
        "src/wheel.cpp": '#include "../Wheel.h"\n' + FUNCTIONS,
    },
    "utf-16": {"Source.CPP": ("// Zoë\n" + SOUND).replace("\n", "\r\n").encode("utf-16")},
    "windows-1252": {"main.cpp": ("// Zoë\n" + SOUND).encode("cp1252")},
    "pch": '#include "pch.h"\n#include <conio.h>\n' + edited("return 0;", "_getch();"),
    "pch-files": {
        "pch.h": "#pragma once",
        "pch.cpp": '#include "pch.h"',
        "a.cpp": '#include "pch.h"\n' + SOUND,
        "a.sln": "",
    },
    "pause": edited("return 0;", 'system("pause"); return 0;'),
    "cin-get": edited("return 0;", 'cout << "Press Enter to go on"; cin.get(); return 0;'),
    "no-headers": edited("#include <cstdlib>\n#include <ctime>\n", ""),
    "made-by-macro": edited(
        CONSTANTS, "#define FIX(name, value) const int name = value;\nFIX(MAX_CIRCLES, 11) FIX(CENTER_CIRCLE_INDEX, 10)"
    ),
    "waits-a-second": edited(SEED, SEED + " time_t start = time(0); while (time(0) == start) {}"),
    "void-main": edited("int main", "void main", "return 0;", "return;"),
}

UNBUILT = "compiles constants fill shuffle matching display main runs"
# Each has its source, the checks that it loses, and words of its notes.
FAULTS = {
    "semicolon": (edited("int attempts = 0;", "int attempts = 0"), UNBUILT, "of main.cpp: expected"),
    "one-line": (edited(MATCHING, MATCHING.replace("\n", " ") + "\n"), UNBUILT, "pasted as one line"),
    "no-iostream": (edited("#include <iostream>\n", ""), "", "line 24 of main.cpp"),
    "no-iomanip": (edited("#include <iomanip>\n", ""), "", "setw needs #include <iomanip>"),
    "two-spellings": (
        edited("fillTheWheel(int wheel[]) {", "fillTheWheeI(int wheel[]) {"),
        UNBUILT,
        "fillTheWheel is called at line 20 of main.cpp, but the function at line 30 of main.cpp is spelled fillTheWheeI",
    ),
    "in-a-macro": (
        edited("void fillTheWheel(int wheel[]) {", "#define FILL void fillTheWheel(int wheel[]) {\nFILL"),
        "fill main",
        "in a class or a macro",
    ),
    "never-fills": (edited("    fillTheWheel(wheel);", ""), "main runs", "main never calls fillTheWheel. See line 16"),
    "zero-byte": (edited("INDEX] << endl;", "INDEX] << '\\0';"), "display runs", "A zero byte"),
    "message-in-display": (
        edited(
            MESSAGE,
            "",
            "int attempts = 0;",
            "",
            USING,
            USING + " int attempts = 0;",
            '    cout << "* Out',
            MESSAGE + 'cout << "* Out',
        ),
        "display main",
        "share that work",
    ),
    "undefined": (edited(MATCHING, ""), UNBUILT, "undefined reference"),
    "two-programs": ({"a.cpp": SOUND, "b.cpp": edited(SEED, "")}, UNBUILT, "is meant: a.cpp, b.cpp"),
    "no-source": ({"essay.docx": "PK"}, UNBUILT, "no C++ source"),
    "variable": (edited("const int CENTER", "int CENTER"), "constants", "is a variable"),
    "no-constant": (edited("CENTER_CIRCLE_INDEX", "MIDDLE"), "constants", "no global constant CENTER"),
    "wrong-constant": (
        edited("CENTER_CIRCLE_INDEX", "10", "int 10 = 10", "int CENTER_CIRCLE_INDEX = 11"),
        "constants",
        "is 11",
    ),
    "up-to-ten": (edited("i < MAX_CIRCLES", "i < 10"), "fill runs", "misleads"),
    "from-zero": (edited("= i + 1", "= i"), "fill runs", "i + 1"),
    "fill-past": (edited("i < MAX", "i <= MAX"), "fill runs", "at line 31 of main.cpp"),
    "fill-hangs": (edited("i++", "i *= 1"), "fill runs", "did not end"),
    "global-wheel": (
        edited(
            "    int wheel[MAX_CIRCLES];",
            "",
            USING,
            USING + " int wheel[11];",
            "Wheel(int wheel[])",
            "Wheel()",
            "Wheel(wheel)",
            "Wheel()",
        ),
        "fill main",
        "no parameter for the wheel",
    ),
    "misnamed": (edited("fillTheWheel", "FillTheWheel"), "fill", "must be called fillTheWheel"),
    "srand-in-shuffle": (edited("    for (int a", SEED + " for (int a"), "shuffle runs", "calls srand"),
    "broken-swap": (edited(SWAP, "table[a] = table[b]; table[b] = table[a];"), "shuffle runs", "value was lost"),
    "xor-swap": (
        edited(SWAP, "table[a] ^= table[b]; table[b] ^= table[a]; table[a] ^= table[b];"),
        "shuffle runs",
        "value was lost",
    ),
    "starts-late": (edited("a = 0", "a = 1"), "shuffle runs", "starts at 1"),
    "stops-early": (edited("a < nbrOfItems", "a < nbrOfItems - 1"), "shuffle runs", "one item early"),
    "small-range": (edited("% nbrOfItems", "% 10"), "shuffle runs", "`rand() % 10`"),
    "eleven-only": (edited("% nbrOfItems", "% 11", "a < nbrOfItems", "a < 11"), "shuffle", "any number"),
    "shuffle-past": (edited("a < nbrOfItems", "a <= nbrOfItems"), "shuffle runs", "at line 47 of main.cpp"),
    "fisher-yates": (edited("% nbrOfItems", "% (a + 1)"), "shuffle runs", "`rand() % (a + 1)`"),
    "returns-early": (
        edited("return false;", "return false; else return true;"),
        "matching runs",
        "should return false",
    ),
    "four-lines": (edited("line < MAX_OUTER_CIRCLES / 2", "line < 4"), "matching runs", "should return false"),
    "never-true": (edited("return true", "return false"), "matching runs", "should return true"),
    "no-return": (edited("    return true;\n", ""), "matching runs", "without a return"),
    "matching-past": (edited("line < MAX", "line <= MAX"), "matching runs", "should return true"),
    "narrow": (edited("setw(4)", "setw(3)"), "display runs", "expected:"),
    "nine-outside": (edited("k < CENTER_CIRCLE_INDEX", "k < 9"), "display runs", "9 outside values"),
    "spelling": (edited("Center circle", "Centre circle"), "display runs", "found:"),
    "fixed-centre": (edited('circle: " << wheel[CENTER_CIRCLE_INDEX]', 'circle: " << 11'), "display runs", "It showed"),
    "not-seeded": (edited(SEED, ""), "main runs", "never calls srand"),
    "fixed-seed": (edited(SEED, "srand(42);"), "main runs", "time of day"),
    "seeds-in-loop": (edited(SEED, "", SHUFFLE, SEED + SHUFFLE), "main runs", "more than once"),
    "stray-semicolon": (edited(LOOP, "while (!matchingSums(wheel)); {"), "main runs", "a ; straight after"),
    "if": (edited("while (", "if ("), "main runs", "while, and not if"),
    "lost-not": (edited("(!matching", "(matching"), "main runs", "is the ! there"),
    "counter-unset": (edited("attempts = 0", "attempts"), "main runs", "counter is not set"),
    "counter-twice": (edited("attempts++;", "attempts++; attempts++;"), "main runs", "twice"),
    "counter-from-one": (edited("attempts = 0", "attempts = 1"), "main runs", "Start the counter at 0"),
    "never-counts": (edited("attempts++;", ""), "main runs", "Add 1"),
    "literal-count": (edited("<< attempts <<", "<< 1000 <<"), "main runs", "said 1000 attempts"),
    "message-in-loop": (edited(MESSAGE, "", SHUFFLE, SHUFFLE + MESSAGE), "main runs", "Print it once"),
    "other-message": (edited("the following solution was found", "here it is"), "main runs", "expected:"),
    "refills": (edited(SHUFFLE, "fillTheWheel(wheel);" + SHUFFLE), "main runs", "more than once"),
    "ten-items": (edited("MAX_CIRCLES, wheel", "10, wheel"), "main runs", "10 items"),
    "small-array": (edited("wheel[MAX_CIRCLES]", "wheel[10]"), "main runs", "only 10 places"),
    "fills-by-itself": (
        edited("    fillTheWheel(wheel);", "for (int i = 0; i < 11; i++) wheel[i] = i + 1;"),
        "main",
        "never calls fillTheWheel",
    ),
    "exit-code": (edited("return 0;", "return 1;"), "main runs", "code 1"),
    "fixed-answer": (
        r"""#include <iostream>
        int main() { std::cout << "After 1894 unsuccessful attempts, the following solution was found:\n"
        "* Outside circles (clockwise from the top):\n\n   4   3   5   1   9   7   8   6  10   2\n\n\n"
        "* Center circle: 11\n"; }""",
        UNBUILT.removeprefix("compiles "),
        "an answer without searching",
    ),
}

# A person must look at these, and at those that lose every check.
HELD = {"no-iostream", "no-iomanip", "two-programs", "no-source", "global-wheel", "in-a-macro", "message-in-display"}

CHANGES = {
    "<": ["<=", ">"],
    "+": ["-"],
    "%": ["/"],
    "!=": ["==", "<", ">"],
    "++": ["--"],
    "!": [""],
    "true": ["false"],
    "false": ["true"],
}


def mutants():
    for token in re.finditer(r'#.*|//.*|".*?"|<<|\+\+|!=|\w+|\S', SOUND):
        text = token[0]
        is_number = text.isdigit() or text in (
            "MAX_CIRCLES",
            "CENTER_CIRCLE_INDEX",
            "OPPOSITE_SIDE_FACTOR",
            "nbrOfItems",
        )
        is_declared = SOUND[: token.start()].endswith("int ")
        for new in [f"({text} + 1)", f"({text} - 1)"] if is_number and not is_declared else CHANGES.get(text, []):
            yield SOUND[: token.start()] + new + SOUND[token.end() :]


class Marks(Case):
    def test_sound_programs_get_full_marks_however_they_are_written(self):
        rows = self.rows(STYLES)
        self.assertEqual({name: row["notes"] for name, row in rows.items() if row["score"] != 100 or row["held"]}, {})
        self.assertEqual({(row["verdict"], row["run"]) for row in rows.values()}, {("right", "matches")})

    def test_faulty_programs_lose_just_their_checks_and_are_told_why(self):
        rows = self.rows({name: fault[0] for name, fault in FAULTS.items()})
        for name, (_, checks, words) in FAULTS.items():
            with self.subTest(name):
                self.assertEqual(lost(rows[name]), checks, rows[name]["notes"])
                self.assertIn(words, " ".join(rows[name]["notes"]))
                self.assertEqual(rows[name]["held"] is not None, name in HELD or checks == UNBUILT)
                self.assertNotRegex(" ".join(rows[name]["notes"]), r"\d{8}|getw|\.txt")

    def test_the_marks_are_the_same_on_every_run_and_with_trust(self):
        students = {name: FAULTS[name][0] for name in ("counter-unset", "up-to-ten", "fill-past", "fill-hangs")}
        self.assertEqual(self.rows(students), self.rows(students, "--trust", "--threads", "1"))

    def behaviour(self, source):
        """What it prints on the C library's own rand(), but for blank lines and a repeated centre."""
        self.write({"alone.cpp": edited(SEED, 'srand(atoi(getenv("SEED")));', text=source)})
        subprocess.run(["g++", "-w", "-fsanitize=address", "-no-pie", "alone.cpp"], cwd=self.folder, check=True)
        runs = [
            subprocess.check_output(self.folder / "a.out", env={"SEED": str(seed)}, timeout=60) for seed in range(30)
        ]
        return [[line[:40] if line.startswith(b"  ") else line for line in run.split(b"\n") if line] for run in runs]

    def test_no_mutant_that_behaves_differently_gets_full_marks(self):
        students = {str(nth): mutant for nth, mutant in enumerate(mutants())}
        passed = [students[name] for name, row in self.rows(students).items() if row["score"] == 100]
        required = self.behaviour(SOUND)
        self.assertEqual([mutant for mutant in passed if self.behaviour(mutant) != required], [])
        self.assertGreater(len(students) - len(passed), 60)
        print(f"{len(students)} mutants, of which {len(passed)} behave alike and pass")
