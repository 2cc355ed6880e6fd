"""A class as beginners and their editors hand it in, against the marks that each deserves under the default rubric.

The programs are model-written from the course's own text, and the marks are model-labelled, before any was run.
"""

import json
import unicodedata
from functools import partial
from pathlib import Path

from common import Case, edited, zipped

FOLDER = Path(__file__).parent / "class"
GIVEN = (FOLDER / "given.cpp").read_text().split("\n", 1)[1]
LITERAL, MODERN, FROM_C, CRAMPED, HEADER, FUNCTIONS, DRIVER = (
    (FOLDER / name).read_text().replace("GIVEN", GIVEN)
    for name in ["literal.cpp", "modern.cpp", "from_c.cpp", "cramped.cpp", "wheel.h", "wheel.cpp", "driver.cpp"]
)
literal, modern, from_c, cramped = (partial(edited, text=text) for text in [LITERAL, MODERN, FROM_C, CRAMPED])
HELLO = '#include <iostream>\n\nint main() {\n    std::cout << "Hello, World!" << std::endl;\n    return 0;\n}\n'
SEED = "srand(time(NULL));"
UNSEEDED = literal(SEED, "")
SPLIT = {"main.cpp": DRIVER, "wheel.cpp": FUNCTIONS, "wheel.h": HEADER}
HELD = None


def project(files):
    return {"project.zip": zipped({f"Wheel/{name}": text for name, text in files.items()})}


# Canvas numbers each student's files in this order.
SOUND = {
    "literal": LITERAL,
    "modern": MODERN,
    "fromc": FROM_C,
    "cramped": CRAMPED,
    "split": SPLIT,
    "tenoutside": literal("index <= MAX_CIRCLES - 1", "index < MAX_CIRCLES - 1"),
    "notepad": {"Source.cpp": b"\xef\xbb\xbf" + LITERAL.replace("\n", "\r\n").encode()},
    "textfile": {"main.cpp.txt": CRAMPED},
    "pasted": {"my program.txt": MODERN, "output.txt": "After 12 unsuccessful attempts"},
    "resubmitted": {"main.cpp": UNSEEDED, "main-1.cpp": LITERAL},
    "rezipped": {"lab.zip": zipped({"main.cpp": UNSEEDED}), "lab-1.zip": zipped({"main.cpp": LITERAL})},
    "eighthcopy": {
        "main-7.cpp": DRIVER,
        "wheel-7.cpp": FUNCTIONS,
        "wheel-3f2a9c1e-0b7d-4c55-9a10-6e2f8d4b7c01.h": HEADER,
    },
    "umlaut": project(
        {
            "main.cpp": edited("wheel.h", "Lösung.h", text=DRIVER),
            "teile.cpp": edited("wheel.h", "Lösung.h", text=FUNCTIONS),
            unicodedata.normalize("NFD", "Lösung.h"): HEADER,
        }
    ),
    "clion": project(
        {
            "CMakeLists.txt": "project(Wheel)\nadd_executable(Wheel main.cpp)\n",
            "main.cpp": MODERN,
            ".idea/workspace.xml": "<project/>",
            "cmake-build-debug/CMakeFiles/3.28.1/CompilerIdCXX/CMakeCXXCompilerId.cpp": "int main() { return 0; }",
        }
    ),
    "cliontemplate": project({"main.cpp": HELLO, "wheel.cpp": FROM_C}),
    "vscode": project(
        {
            "wheel.cpp": CRAMPED,
            "tempCodeRunnerFile.cpp": "int tries=0;\nwhile(",
            ".vscode/tasks.json": "{}",
            "wheel": b"\x7fELF\0",
        }
    ),
    "visualstudio": project(
        {
            "Wheel.sln": "Microsoft Visual Studio Solution File",
            "Wheel/Wheel.vcxproj": '<ClCompile Include="stdafx.cpp" /><ClCompile Include="Wheel.cpp" />',
            "Wheel/stdafx.h": '#pragma once\n#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>\n',
            "Wheel/stdafx.cpp": '#include "stdafx.h"\n',
            "Wheel/targetver.h": "#pragma once\n#include <SDKDDKVer.h>\n",
            "Wheel/Wheel.cpp": '#include "stdafx.h"\n' + literal("main(void)", "_tmain(int argc, _TCHAR* argv[])"),
            "Wheel/Wheel - Copy.cpp": UNSEEDED,
            "x64/Debug/Wheel.exe": b"MZ\0",
        }
    ),
    "codepage": "#include <Windows.h>\n" + literal(SEED, "SetConsoleOutputCP(CP_UTF8); " + SEED),
    "xcode": project({"Wheel.xcodeproj/project.pbxproj": "/* main.cpp in Sources */", "Wheel/main.cpp": MODERN}),
    "codeblocks": project(
        SPLIT
        | {
            "Wheel.cbp": '<Unit filename="main.cpp" /><Unit filename="wheel.cpp" />',
            "old.cpp": CRAMPED,
            "obj/Debug/main.o": b"\0",
        }
    ),
    "ifzero": cramped(
        "int main(){", "#if 0\nvoid fillTheWheel(int arr[]){ if (it doesn't work) {\n#endif\nint main(){"
    ),
    "portable": modern(
        "  std::srand(", '#ifdef _WIN32\n  system("cls");\n#else\n  system("clear");\n#endif\n  std::srand('
    ),
    "twice": {"main.cpp": FROM_C, "main (1).cpp": FROM_C.replace("\n", "\r\n")},
    "pause": literal("return 0;", 'system("pause"); return 0;'),
    "presskey": cramped("return 0;}", 'cout<<"Press enter to exit";cin.ignore();cin.get();return 0;}'),
    "heading": literal(SEED, 'cout << "Lab 7: the number wheel, 1 to 11\\nCS 101-02, 12/30/2026\\n\\n"; ' + SEED),
    "dated": literal(SEED, 'time_t now = time(0); cout << "Run on " << ctime(&now); ' + SEED),
    "farewell": literal("return 0;", 'cout << "\\nThanks for running program 7. Goodbye!" << endl; return 0;'),
    "includescpp": {"main.cpp": DRIVER + '#include "wheel.cpp"\n', "wheel.cpp": FUNCTIONS, "wheel.h": HEADER},
    "everything": modern("#include <utility>", "#include <bits/stdc++.h>"),
    "outputbelow": LITERAL + "\n/* OUTPUT\nAfter 3 unsuccessful attempts, the following solution was found:\n*/\n",
    "dowhile": from_c("while (!matchingSums(w)) {", "do {", ", w);\n    }", ", w);\n    } while (!matchingSums(w));"),
    "microseconds": "#include <sys/time.h>\n"
    + literal(SEED, "timeval now; gettimeofday(&now, NULL); srand(now.tv_usec);"),
    "firstrand": literal(SEED, SEED + " rand();"),
    "warmedup": from_c(SEED, SEED + " for (int i = 0; i < 10; i++) rand();"),
    "suspense": "#include <unistd.h>\n" + literal(SEED, 'cout << "Searching..." << endl; sleep(2); ' + SEED),
    "twenty": modern("int main() {", "constinit int start = 0;\nint main() {", "attempts{0}", "attempts{start}"),
    "globalsize": literal("int main(", "int size = 11;\nint main(", "(MAX_CIRCLES, wheel)", "(size, wheel)"),
    "nobreak": LITERAL.replace(GIVEN, GIVEN.replace("    ", "\u00a0\u00a0 \u00a0").replace("bool ", "bool\u00a0")),
    "callednw": cramped("arr", "nw"),
    "onheap": literal(
        "int wheel[MAX_CIRCLES];", "int* wheel = new int[MAX_CIRCLES];", "return 0;", "delete[] wheel; return 0;"
    ),
    "stdarray": "#include <array>\n"
    + literal(
        "int wheel[]",
        "array<int, 11>& wheel",
        "int table[]",
        "array<int, 11>& table",
        "int wheel[MAX_CIRCLES]",
        "array<int, 11> wheel",
    ),
}
WE_CANNOT_TRY = {"stdarray"}

UNROLLED = " ".join(f"w[{circle}] = {circle + 1};" for circle in range(11))
FILL = "\tfillTheWheel(wheel);"
# Each has its work, the mark that it deserves, and its slips.
WRONG = {
    "letter": (literal("unsuccessful", "unsuccesful"), 98, "wording"),
    "cente": (modern("Center circle", "Cente circle"), 98, "wording"),
    "twowords": (from_c("attempts,", "attempts", "* Outside", "Outside"), 98, "wording"),
    "zerobyte": (modern("INDEX] << '\\n'", "INDEX] << '\\0'"), 98, "wording"),
    "spaces": (cramped("cout<<right<<setw(4)<<arr[i];", 'cout<<arr[i]<<" ";'), 98, "spacing"),
    "nowidth": (from_c("%4d", "%d"), 98, "spacing"),
    "noendl": (cramped("cout<<message<<endl;", "cout<<message;"), 98, "spacing"),
    "fromone": (literal("iterations = 0", "iterations = 1"), 97, "counter"),
    "shortname": (modern("displayWheelContents", "displayWheel"), 97, "name"),
    "misprint": (modern("value <= MAX_CIRCLES;", "value <= MAX_CIRCLES - 1;"), 98, "fill_to_ten"),
    "tablefirst": (
        literal(
            "int nbrOfItems, int table[]", "int table[], int nbrOfItems", "MAX_CIRCLES, wheel", "wheel, MAX_CIRCLES"
        ),
        99,
        "signature",
    ),
    "unrolled": (from_c("for (i = 0; i < MAX_CIRCLES; i++) w[i] = i + 1;", UNROLLED), 95, "no_loop"),
    "baretens": (literal("[CENTER_CIRCLE_INDEX]", "[10]"), 98, "constants_unused"),
    "ownsums": (cramped("firstSum", "a", "nextSum", "b"), 97, "matching_changed"),
    "askname": (
        cramped("srand(seed);", 'srand(seed);string name;cout<<"Your name?\\n";getline(cin,name);'),
        98,
        "asks_input",
    ),
    "showsfilled": (literal(FILL, FILL + "\n\tdisplayWheelContents(wheel);"), 98, "extra_output"),
    "showsattempts": (cramped('//cout<<"test "', 'cout<<"test "'), 98, "extra_output"),
    "verbose": (from_c("VERBOSE 0", "VERBOSE 1"), 98, "extra_output"),
    "threeslips": (
        literal("Center", "Centre", "setw(4)", "setw(5)", "iterations = 0", "iterations = -1"),
        93,
        "wording spacing counter",
    ),
    "misprintandswap": (
        modern(
            "value <= MAX_CIRCLES;",
            "value <= 10;",
            "std::swap(table[indexA], table[indexB])",
            "table[indexA] = table[indexB]",
        ),
        68,
        "fill_to_ten",
    ),
    "centreeleven": (literal("CENTER_CIRCLE_INDEX = 10", "CENTER_CIRCLE_INDEX = 11"), 85, ""),
    "unseeded": (UNSEEDED, 70, ""),
    "seedinside": (cramped("srand(seed);", "", "int b=rand()", "srand(time(0));int b=rand()"), 50, ""),
    "nofill": (cramped("fillTheWheel(arr);", ""), 70, ""),
    "stdshuffle": (
        "#include <algorithm>\n#include <chrono>\n#include <random>\n"
        + modern(
            MODERN[MODERN.index("  for (int indexA") : MODERN.index("}\n\nbool")],
            "std::shuffle(table, table + nbrOfItems, std::mt19937(std::chrono::system_clock::now().time_since_epoch().count()));",
        ),
        70,
        "",
    ),
    "fisheryates": (literal("rand() % nbrOfItems", "rand() % (indexA + 1)"), 70, ""),
    "pastend": (literal("indexA < nbrOfItems", "indexA <= nbrOfItems"), 70, ""),
    "semicolon": (literal("(!matchingSums(wheel))", "(!matchingSums(wheel));"), 70, ""),
    "document": ({"wheel.docx": b"PK\0"}, HELD, ""),
    "rar": ({"wheel.rar": b"Rar!\0"}, HELD, ""),
    "twoversions": ({"main.cpp": LITERAL, "main - Copy.cpp": UNSEEDED}, HELD, ""),
    "noiomanip": (literal("#include <iomanip>\n", ""), HELD, ""),
    "ownnames": (modern("randomizeTheContents", "mixUp"), HELD, ""),
    "askssize": (
        cramped("fillTheWheel(arr);", "int n=0;cin>>n;fillTheWheel(arr);", "(MAX_CIRCLES,arr)", "(n,arr)"),
        HELD,
        "",
    ),
}
# The first guess at each mark that is held. The rest have nothing to support one.
GUESSES = {"stdarray": 100, "noiomanip": 100, "ownnames": 100}


def canvas_zip():
    files = {}
    for id_, (name, work) in enumerate((SOUND | {name: wrong[0] for name, wrong in WRONG.items()}).items(), 100):
        for file, contents in (work if isinstance(work, dict) else {"main.cpp": work}).items():
            files[f"{name}_{id_}_{9000 + len(files)}_{file}"] = contents
    return zipped(files)


class WholeClass(Case):
    def check_with(self, compiler):
        self.write({"submissions.zip": canvas_zip()})
        ran = self.mark("--run", "submissions.zip", "--json", "--compiler", compiler)
        rows = {row["student"]: row for row in map(json.loads, ran.stdout.splitlines())}
        self.assertEqual(len(rows), len(SOUND) + len(WRONG), ran.stderr)
        deserved = {name: (HELD if name in WE_CANNOT_TRY else 100, "") for name in SOUND}
        for name, (score, slips) in (deserved | {name: wrong[1:] for name, wrong in WRONG.items()}).items():
            row = rows[name]
            with self.subTest(name):
                self.assertEqual(HELD if row["held"] else row["score"], score, [row["held"], row["notes"]])
                self.assertEqual({slip["name"] for slip in row["slips"]}, set(slips.split()))
                if row["held"]:
                    self.assertEqual(row["score"], GUESSES.get(name))
                else:
                    self.assertTrue(all(slip["line"] for slip in row["slips"]))
                    self.assertEqual(len(row["notes"]), len(set(row["notes"])))
                    self.assertTrue(score == 100 or all("line " in note for note in row["notes"]), row["notes"])
        self.assertLessEqual(20 * len(WE_CANNOT_TRY), len(SOUND))
        self.assertIn("C++20", " ".join(rows["twenty"]["notes"]))
        self.assertIn("C++14", " ".join(rows["globalsize"]["notes"]))
        self.assertIn("no-break spaces", " ".join(rows["nobreak"]["notes"]))
        self.assertIn("the whole run is right", rows["stdarray"]["held"])

    def test_each_gets_the_mark_it_deserves_with_gcc(self):
        self.check_with("g++")

    def test_each_gets_the_mark_it_deserves_with_clang(self):
        self.check_with("clang++")
