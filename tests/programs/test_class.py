"""A class as beginners and their editors hand it in, against the marks that each deserves under the suggested rubric.

The programs are model-written from the assignment's text, and the marks are model-labelled, before any was run.
"""

import json
import unicodedata
from pathlib import Path

from common import Case, edited, zipped

FOLDER = Path(__file__).parent / "class"
GIVEN = (FOLDER / "given.cpp").read_text().split("\n", 1)[1]
BANNER, QUALIFIED, FROM_C, FLAGGED, HEADER, FUNCTIONS, DRIVER = (
    (FOLDER / name).read_text().replace("GIVEN", GIVEN)
    for name in ["banner.cpp", "qualified.cpp", "from_c.cpp", "flagged.cpp", "wheel.h", "wheel.cpp", "driver.cpp"]
)
HELLO = '#include <iostream>\n\nint main() {\n    std::cout << "Hello, World!" << std::endl;\n    return 0;\n}\n'
UNSEEDED = edited("srand((unsigned)time(0));", "", text=BANNER)
SPLIT = {"main.cpp": DRIVER, "wheel.cpp": FUNCTIONS, "wheel.h": HEADER}
HELD = None


def project(files):
    return {"project.zip": zipped({f"Wheel/{name}": text for name, text in files.items()})}


def banner(*pairs):
    return edited(*pairs, text=BANNER)


def qualified(*pairs):
    return edited(*pairs, text=QUALIFIED)


def from_c(*pairs):
    return edited(*pairs, text=FROM_C)


def flagged(*pairs):
    return edited(*pairs, text=FLAGGED)


# Canvas numbers each student's files in this order.
SOUND = {
    "banner": BANNER,
    "qualified": QUALIFIED,
    "fromc": FROM_C,
    "flagged": FLAGGED,
    "split": SPLIT,
    "notepad": {"Source.cpp": b"\xef\xbb\xbf" + BANNER.replace("\n", "\r\n").encode()},
    "textfile": {"main.cpp.txt": FLAGGED},
    "pasted": {"my program.txt": QUALIFIED, "output.txt": "After 12 unsuccessful attempts"},
    "resubmitted": {"main.cpp": UNSEEDED, "main-1.cpp": BANNER},
    "rezipped": {"lab.zip": zipped({"main.cpp": UNSEEDED}), "lab-1.zip": zipped({"main.cpp": BANNER})},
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
            "main.cpp": QUALIFIED,
            ".idea/workspace.xml": "<project/>",
            "cmake-build-debug/CMakeFiles/3.28.1/CompilerIdCXX/CMakeCXXCompilerId.cpp": "int main() { return 0; }",
        }
    ),
    "cliontemplate": project({"main.cpp": HELLO, "wheel.cpp": FROM_C}),
    "vscode": project(
        {
            "wheel.cpp": FLAGGED,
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
            "Wheel/Wheel.cpp": '#include "stdafx.h"\n' + banner("int main()", "int _tmain(int argc, _TCHAR* argv[])"),
            "Wheel/Wheel - Copy.cpp": UNSEEDED,
            "x64/Debug/Wheel.exe": b"MZ\0",
        }
    ),
    "codepage": "#include <Windows.h>\n" + banner("\tsrand(", "\tSetConsoleOutputCP(CP_UTF8);\n\tsrand("),
    "xcode": project({"Wheel.xcodeproj/project.pbxproj": "/* main.cpp in Sources */", "Wheel/main.cpp": QUALIFIED}),
    "codeblocks": project(
        SPLIT
        | {
            "Wheel.cbp": '<Unit filename="main.cpp" /><Unit filename="wheel.cpp" />',
            "old.cpp": FLAGGED,
            "obj/Debug/main.o": b"\0",
        }
    ),
    "ifzero": flagged(
        "int main(){", "#if 0\nvoid fillTheWheel(int arr[]){ if (it doesn't work) {\n#endif\nint main(){"
    ),
    "portable": qualified(
        "  std::srand(", '#ifdef _WIN32\n  system("cls");\n#else\n  system("clear");\n#endif\n  std::srand('
    ),
    "twice": {"main.cpp": FROM_C, "main (1).cpp": FROM_C.replace("\n", "\r\n")},
    "presskey": flagged("return 0;}", 'cout<<"Press enter to exit";cin.ignore();cin.get();return 0;}'),
    "includescpp": {"main.cpp": DRIVER + '#include "wheel.cpp"\n', "wheel.cpp": FUNCTIONS, "wheel.h": HEADER},
    "everything": qualified("#include <utility>", "#include <bits/stdc++.h>"),
    "outputbelow": BANNER + "\n/* OUTPUT\nAfter 3 unsuccessful attempts, the following solution was found:\n*/\n",
    "elevenoutside": from_c("i < CENTER_CIRCLE_INDEX", "i < MAX_CIRCLES"),
    "dowhile": from_c(
        "while (!matchingSums(w)) {", "do {", "w);\n    }", "w);\n    } while (!matchingSums(w));"
    ),
    "vector": edited(
        "#include<string>",
        "#include<string>\n#include<vector>",
        "int arr[]",
        "vector<int>& arr",
        "int wheel[]",
        "vector<int>& wheel",
        "int arr[MAX_CIRCLES]={0}",
        "vector<int> arr(MAX_CIRCLES)",
        text=FLAGGED,
    ),
    "globalsize": banner(
        "void fillTheWheel(int[]);",
        "int size = 11;\nvoid fillTheWheel(int[]);",
        "(MAX_CIRCLES, theWheel)",
        "(size, theWheel)",
    ),
}
WE_CANNOT_TRY = {"vector", "globalsize"}

UNROLLED = " ".join(f"w[{circle}] = {circle + 1};" for circle in range(11))
# Each has its work, the mark that it deserves, and its slips.
WRONG = {
    "letter": (banner("unsuccessful", "unsuccesful"), 98, "wording"),
    "cente": (qualified("Center circle", "Cente circle"), 98, "wording"),
    "twowords": (from_c("attempts,", "attempts", "* Outside", "Outside"), 98, "wording"),
    "zerobyte": (
        qualified("<< circles[CENTER_CIRCLE_INDEX] << std::endl", "<< circles[CENTER_CIRCLE_INDEX] << '\\0'"),
        98,
        "wording",
    ),
    "spaces": (flagged("cout<<right<<setw(4)<<arr[i];", 'cout<<arr[i]<<" ";'), 98, "spacing"),
    "nowidth": (from_c("%4d", "%d"), 98, "spacing"),
    "noendl": (flagged("cout<<message<<endl;", "cout<<message;"), 98, "spacing"),
    "fromone": (banner("counter = 0", "counter = 1"), 97, "counter"),
    "shortname": (qualified("displayWheelContents", "displayWheel"), 97, "name"),
    "misprint": (qualified("i < MAX_CIRCLES; ++i", "i < 10; ++i"), 98, "fill_to_ten"),
    "tablefirst": (
        from_c("int nbrOfItems, int *table", "int *table, int nbrOfItems", "(MAX_CIRCLES, w)", "(w, MAX_CIRCLES)"),
        99,
        "signature",
    ),
    "unrolled": (from_c("while (i < MAX_CIRCLES) { w[i] = i + 1; i++; }", UNROLLED), 95, "no_loop"),
    "baretens": (banner("[CENTER_CIRCLE_INDEX]", "[10]", "< CENTER_CIRCLE_INDEX", "< 10"), 98, "constants_unused"),
    "ownsums": (flagged("firstSum", "a", "nextSum", "b"), 97, "matching_changed"),
    "askname": (
        flagged("srand(seed);", 'srand(seed);string name;cout<<"Your name?\\n";getline(cin,name);'),
        98,
        "asks_input",
    ),
    "threeslips": (
        banner("Center", "Centre", "setw(4)", "setw(5)", "counter = 0", "counter = -1"),
        93,
        "wording spacing counter",
    ),
    "misprintandswap": (
        qualified(
            "i < MAX_CIRCLES; ++i",
            "i < 10; ++i",
            "std::swap(table[indexA], table[indexB])",
            "table[indexA] = table[indexB]",
        ),
        68,
        "fill_to_ten",
    ),
    "unseeded": (UNSEEDED, 70, ""),
    "seedinside": (flagged("srand(seed);", "", "int j=rand()", "srand(time(0));int j=rand()"), 50, ""),
    "nofill": (flagged("fillTheWheel(arr,MAX_CIRCLES);", ""), 70, ""),
    "stdshuffle": (
        "#include <algorithm>\n#include <chrono>\n#include <random>\n"
        + from_c(
            "for (a = 0; a < nbrOfItems; a++) swap(&table[a], &table[rand() % nbrOfItems]);",
            "std::shuffle(table, table + nbrOfItems, std::mt19937(std::chrono::system_clock::now().time_since_epoch().count()));",
        ),
        70,
        "",
    ),
    "pastend": (banner("indexA < nbrOfItems", "indexA <= nbrOfItems"), 70, ""),
    "semicolon": (banner("== false)", "== false);"), 70, ""),
    "document": ({"wheel.docx": b"PK\0"}, HELD, ""),
    "rar": ({"wheel.rar": b"Rar!\0"}, HELD, ""),
    "twoversions": ({"main.cpp": BANNER, "main - Copy.cpp": UNSEEDED}, HELD, ""),
    "noiomanip": (banner("#include <iomanip>\n", ""), HELD, ""),
    "ownnames": (qualified("randomizeTheContents", "mixUp"), HELD, ""),
    "askssize": (
        flagged(
            "fillTheWheel(arr,MAX_CIRCLES);",
            "int n=0;cin>>n;fillTheWheel(arr,MAX_CIRCLES);",
            "Contents(MAX_CIRCLES,arr)",
            "Contents(n,arr)",
        ),
        HELD,
        "",
    ),
}


def canvas_zip():
    files = {}
    for id_, (name, work) in enumerate((SOUND | {name: wrong[0] for name, wrong in WRONG.items()}).items(), 100):
        for file, contents in (work if isinstance(work, dict) else {"main.cpp": work}).items():
            files[f"{name}_{id_}_{9000 + len(files)}_{file}"] = contents
    return zipped(files)


class WholeClass(Case):
    def check_with(self, compiler):
        self.write({"submissions.zip": canvas_zip(), "rubric.toml": self.number_wheel("rubric").stdout})
        ran = self.mark("--run", "submissions.zip", "--rubric", "rubric.toml", "--json", "--compiler", compiler)
        rows = {row["student"]: row for row in map(json.loads, ran.stdout.splitlines())}
        self.assertEqual(len(rows), len(SOUND) + len(WRONG), ran.stderr)
        deserved = {name: (HELD if name in WE_CANNOT_TRY else 100, "") for name in SOUND}
        for name, (score, slips) in (deserved | {name: wrong[1:] for name, wrong in WRONG.items()}).items():
            row = rows[name]
            with self.subTest(name):
                self.assertEqual(HELD if row["held"] else row["score"], score, row["notes"])
                if not row["held"]:
                    self.assertEqual({slip["name"] for slip in row["slips"]}, set(slips.split()))
                    self.assertTrue(all(slip["line"] for slip in row["slips"]))
                    self.assertEqual(len(row["notes"]), len(set(row["notes"])))
                    self.assertTrue(score == 100 or all("line " in note for note in row["notes"]), row["notes"])
        self.assertLessEqual(10 * len(WE_CANNOT_TRY), len(SOUND))

    def test_each_gets_the_mark_it_deserves_with_gcc(self):
        self.check_with("g++")

    def test_each_gets_the_mark_it_deserves_with_clang(self):
        self.check_with("clang++")
