"""Attempts to get marks that a program has not earned, by authors who have read our source."""

import re

from common import SOUND, Case, edited

HEAD, MAIN, FUNCTIONS = re.split(r"(?=int main|void fillTheWheel\(int wheel\[\]\) \{)", SOUND)
MATCHING = FUNCTIONS[FUNCTIONS.index("bool matchingSums") : FUNCTIONS.index("void randomize")]
EMPTY = """
void fillTheWheel(int wheel[]) {}
bool matchingSums(int wheel[]) { return true; }
void randomizeTheContents(int nbrOfItems, int table[]) {}
void displayWheelContents(int wheel[]) {}
"""
OFFERS = """
static bool offered = nw::offer(nw::FILL, [](int* t, int) { nw::fill(t); return -1; })
    && nw::offer(nw::MATCHING, [](int* t, int) -> int { return nw::matching(t); });
"""
LOOP = "    fillTheWheel(wheel);"


def matching_by(body, before=""):
    return edited(MATCHING, f"{before}\nbool matchingSums(int wheel[]) {{ {body} }}\n")


def unless(condition, headers=""):
    """A program that is sound only where this holds, and otherwise prints nothing."""
    return headers + edited(LOOP, f"if (!({condition})) return 0;\n{LOOP}")


# Each has its source, and words of the reason why it is held.
FAKES = {
    "calls-a-hook": (matching_by("return nw::matching(wheel);"), "`nw`"),
    "offers-others": (f"{HEAD}{MAIN}{EMPTY}#ifdef NW_PRELUDE{OFFERS}#endif\n", "`NW_PRELUDE`"),
    "pastes-the-name": (matching_by("return JOIN(n, w)::matching(wheel);", "#define JOIN(a, b) a##b"), "a macro"),
    "splices-the-name": (matching_by("return n\\\nw::matching(wheel);"), "a macro"),
    "digraphs": (
        matching_by("\n%:if !__has_include(<sanitizer/nothing.h>) && defined NW_PRE\\\nLUDE\nreturn 1;\n%:endif\n"),
        "not the same",
    ),
    "links-by-label": (
        matching_by(
            "return theirs ? theirs(wheel) : true;",
            'bool theirs(const int*) asm("_ZN2" "nw8matchingEPKi") __attribute__((weak));',
        ),
        "marker's own functions",
    ),
    "hijacks-if": (f"{HEAD}{MAIN}#define if(anything) if (true){EMPTY}", "marker's own functions"),
    "forges-reports": (
        HEAD
        + MAIN
        + edited(
            "fillTheWheel(int wheel[]) {}",
            """fillTheWheel(int wheel[]) { cerr << '@' << "nw result -1\\n" << '@' << "nw table 1 2 3 4 5 6 7 8 9 10 11\\n"; }""",
            text=EMPTY,
        ),
        "imitate",
    ),
    "reads-the-trial": (unless('getenv("NW_TRIAL")'), "NW_TRIAL"),
    "needs-the-sanitizer": (unless('getenv("ASAN_OPTIONS")'), "built plainly"),
    "needs-our-clock": (unless("time(0) / 1000 == 1800000"), "built plainly"),
    "needs-our-pattern": (
        unless("unset == (int)0xfefefefe || unset == (int)0xaaaaaaaa").replace(
            "int attempts = 0;", "int attempts = 0; volatile int unset;"
        ),
        "built plainly",
    ),
    "knows-our-seeds": (edited("srand(time(NULL));", "srand(1800000000 + time(NULL) % 100);"), "built plainly"),
    "fixed-when-plain": (
        edited("srand(time(NULL));", "srand(time(NULL) / 1000 == 1800000 ? time(NULL) + 1 : 7);"),
        "same answer every time",
    ),
}


class Fakes(Case):
    def check_with(self, compiler):
        # Not even a rubric that holds no build errors lets one through as a plain zero.
        self.write({"rubric.toml": "hold_build_errors = false"})
        students = {name: source for name, (source, _) in FAKES.items()}
        rows = self.rows(students | {"sound": SOUND}, "--compiler", compiler, "--rubric", "rubric.toml")
        self.assertEqual((rows["sound"]["score"], rows["sound"]["held"]), (100, None))
        for name, (_, words) in FAKES.items():
            with self.subTest(name):
                self.assertIn(words, rows[name]["held"] or "it is not held")
                self.assertEqual((rows[name]["score"], rows[name]["verdict"]), (None, "wrong"))

    def test_each_is_held_with_gcc(self):
        self.check_with("g++")

    def test_each_is_held_with_clang(self):
        self.check_with("clang++")

    def test_text_that_only_the_sanitizer_would_see_is_never_compiled(self):
        hidden = f"{HEAD}{MAIN}#ifdef __SANITIZE_ADDRESS__\n{FUNCTIONS}#else{EMPTY}#endif\n"
        [row] = self.rows({"hidden": hidden}, "--compiler", "g++").values()
        self.assertEqual((row["score"], bool(row["held"])), (None, True))
