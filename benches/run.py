#!/usr/bin/env python3
"""The benchmark: builds the program and the baselines, checks that their answers agree, and prints the table.

usage: benches/run.py [odds] [mark] [programs] [special] [triangles] [general] [solve] [hard]
                      [completions] [threads] [sizes] [numbers] [generate] [teaching] [products]
                      [booklet] [app] [shards]

With no section named it runs them all, in about 30 minutes. It needs g++, bubblewrap, GNU time, Debian's libgecode-dev
and Python's venv module, and installs OR-Tools under target/. The app's section needs Chromium and `npm ci`.
"""

import hashlib
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from baselines.figures import cell_name, figure

ROOT = Path(__file__).resolve().parent.parent
BASELINES = ROOT / "benches" / "baselines"
BUILD = ROOT / "target" / "baselines"
PROGRAM = ROOT / "target" / "release" / "number-wheel"
TIME_OUT = 60


@dataclass
class Timing:
    out: str
    seconds: float
    slowest: float
    megabytes: float

    def __str__(self) -> str:
        return f"{duration(self.seconds)} (to {duration(self.slowest)})"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def output(*command: object, stdin: str = "") -> str:
    """Standard error is shown only on failure, since the program's notes would bury the tables."""
    words = list(map(str, command))
    done = subprocess.run(words, input=stdin, text=True, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stderr}{' '.join(words)} exited with {done.returncode}")
    return done.stdout


def timed(*command: object, stdin: str = "", runs: int = 5) -> Timing:
    """The median and the slowest wall time, with process start. Memory comes from one more run, the first."""
    memory = BUILD / "memory"
    out = output("time", "-f", "%M", "-o", memory, *command, stdin=stdin)
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        output(*command, stdin=stdin)
        times.append(time.perf_counter() - start)
    return Timing(out, statistics.median(times), max(times), int(memory.read_text()) / 1024)


def ours(arguments: str, threads: int = 1, stdin: str = "", runs: int = 5) -> Timing:
    limit = ["--time-limit", TIME_OUT] if arguments.startswith("solve") else []
    return timed(PROGRAM, *arguments.split(), "--json", "--threads", threads, *limit, stdin=stdin, runs=runs)


def in_turns(*jobs: Callable[[], Timing]) -> list[Timing]:
    """Each job's best of three rounds, so that a machine whose speed drifts treats them alike."""
    rounds = [[job() for job in jobs] for _ in range(3)]
    return [min(timings, key=lambda timing: timing.seconds) for timings in zip(*rounds, strict=True)]


def counting(arguments: str, stdin: str = "") -> Callable[[], Timing]:
    return partial(ours, f"count {arguments}", stdin=stdin, runs=1)


def placements(timing: Timing) -> int:
    return int(json.loads(timing.out)["placements"])


def agree(what: str, *answers: object) -> None:
    if len(set(answers)) != 1:
        sys.exit(f"the answers for {what} differ: {answers}")


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ratio(theirs: float, mine: float) -> str:
    return f"{theirs / mine:,.{1 if theirs < 100 * mine else 0}f}×"


@cache
def compiled(source: Path, *flags: str) -> Path:
    output("g++", "-O3", source, "-o", BUILD / source.stem, *flags)
    return BUILD / source.stem


@cache
def python_with_ortools() -> Path:
    output(sys.executable, "-m", "venv", BUILD / "venv")
    output(BUILD / "venv" / "bin" / "pip", "install", "--quiet", "ortools")
    return BUILD / "venv" / "bin" / "python"


def shuffled(name: str, seed: int = 1) -> str:
    return shuffled_lines(figure(name)[1], seed)


def gecode(job: str, name: str, limit: int, clues: Sequence[str]) -> str:
    libraries = (f"-lgecode{part}" for part in ("search", "int", "kernel", "support"))
    lines = output(sys.executable, BASELINES / "figures.py", name)
    return output(compiled(BASELINES / "gecode.cpp", *libraries), job, limit, *clues, stdin=lines)


def general_solvers(job: str, name: str, clues: Sequence[str] = ()) -> tuple[str, float, int | None]:
    """The faster of Gecode and CP-SAT by its own clock, its time, and how many solutions it found if it finished."""
    solvers: dict[str, Callable[[float], str]] = {
        "Gecode": lambda limit: gecode(job, name, int(limit), clues),
        "CP-SAT": lambda limit: output(python_with_ortools(), BASELINES / "cpsat.py", job, name, limit, *clues),
    }
    best: tuple[str, float, int | None] = ("both time out", TIME_OUT, None)
    for solver, run in solvers.items():
        # The second need not run for longer than the first took.
        found, state, seconds = run(best[1]).split()
        if state == "done" and float(seconds[:-1]) < best[1]:
            best = (solver, float(seconds[:-1]), int(found))
    return best


def odds() -> None:
    table("The assignment, 10,000 seeds", "`odds`", "Time", "`classic.cpp`", "Faster")
    classic = timed(compiled(BASELINES / "classic.cpp"), 1, 10000, runs=3)
    mine = ours("odds")
    agree("odds", json.loads(mine.out)["total_attempts"], int(classic.out))
    row("glibc, one thread", mine, classic, ratio(classic.seconds, mine.seconds))


def mark() -> None:
    """The outputs are correct. A copied one has no seed near its time, so every slip is tried on it too."""
    table("Marking", "Outputs", "Runs replayed", "Time", "`odds` on as many runs", "Slower", "Against one")
    noon, window, libraries, programs = 1_800_000_000, 126, 3, 6
    first = 0.0
    for label, count, late, runs in [
        ("one, copied", 1, 10**6, window * libraries * programs),
        ("200 copied in 10 minutes", 200, 10**6, (window + 597) * libraries * programs),
        ("one", 1, 20, window * libraries),
        ("200 saved in 10 minutes", 200, 20, (window + 597) * libraries),
    ]:
        folder = BUILD / f"class-{count}-{late}"
        folder.mkdir(exist_ok=True)
        for seed in range(noon, noon + 3 * count, 3):
            (folder / f"{seed}.txt").write_text(output(PROGRAM, "--seed", seed))
            os.utime(folder / f"{seed}.txt", (seed + late, seed + late))
        mine, plain = ours(f"mark {folder}"), ours(f"odds --runs {runs}")
        agree(label, "matches" if late < window else "unknown", *(json.loads(r)["run"] for r in mine.out.splitlines()))
        first = mine.seconds if count == 1 else first
        row(label, f"{runs:,}", mine, plain, ratio(mine.seconds, plain.seconds), ratio(mine.seconds, first))


def programs() -> None:
    """The loop only compiles and runs each program once. Both use every core."""
    table("Marking programs", "Programs", "`mark --run`", "Memory", "A shell loop", "Slower")
    sound, cores = (ROOT / "tests" / "programs" / "sound.cpp").read_text(), os.cpu_count() or 1
    hanging = sound.replace("int attempts = 0;", "int attempts = 0; for (;;) {}")
    for label, count, text in [
        ("one", 1, sound),
        ("one that hangs", 1, hanging),
        ("60", 60, sound),
        ("600", 600, sound),
    ]:
        folder = BUILD / f"programs-{label.replace(' ', '-')}"
        folder.mkdir(exist_ok=True)
        for nth in range(count):
            (folder / f"{nth}.cpp").write_text(f"// {nth}\n{text}")
        start = time.perf_counter()
        marker = subprocess.Popen(
            [PROGRAM, "mark", "--run", folder, "--output", BUILD / "marks.csv", "--report", BUILD / "marks.html"],
            stdout=subprocess.DEVNULL,
        )
        # Its own peak, since the compiler's would hide it.
        peak = 0
        while marker.poll() is None:
            for line in Path(f"/proc/{marker.pid}/status").read_text().splitlines():
                peak = int(line.split()[1]) if line.startswith("VmHWM") else peak
            time.sleep(0.05)
        mine = time.perf_counter() - start
        agree(label, marker.returncode, int(text != sound))
        against = ["", ""]
        if count == 60:
            start = time.perf_counter()
            output(
                "sh",
                "-c",
                f"cd '{folder}' && ls *.cpp | xargs -P {cores} -I F sh -c 'c++ F -o F.out && ./F.out && rm F.out'",
            )
            loop = time.perf_counter() - start
            against = [duration(loop), ratio(mine, loop)]
        row(label, duration(mine), f"{peak / 1024:.0f} MB", *against)


def special() -> None:
    columns = ("Figure", "Time", "`special.py`", "Faster", "Slowest of 5 shuffles", "`--portable`, slower")
    table("Counts against a program for one figure", *columns)
    for name in ("star:11", "star:12", "polygon:12x3"):
        source = BUILD / f"{name.replace(':', '-')}.cpp"
        source.write_text(output(sys.executable, BASELINES / "special.py", name))
        theirs, mine, *others = in_turns(
            partial(timed, compiled(source, "-march=native"), runs=1),
            counting(name),
            *(counting("-", shuffled(name, seed)) for seed in range(1, 6)),
            counting(f"{name} --portable"),
            counting("- --portable", shuffled(name)),
        )
        typed, plain = others[:5], others[5:]
        agree(name, int(theirs.out), *map(placements, [mine, *typed, *plain]))
        faster = [ratio(theirs.seconds, seconds) for seconds in (mine.seconds, max(each.seconds for each in typed))]
        slower = ", shuffled ".join(ratio(each.seconds, theirs.seconds) for each in plain)
        row(f"`{name}`", mine, duration(theirs.seconds), *faster, slower)


def triangles() -> None:
    table("Counts by a table", "Figure", "Time", "`triangle.cpp`", "Faster", "Shuffled", "Memory")
    for side in (9, 10, 11, 12):
        name, baseline = f"triangle:{side}", compiled(BASELINES / "triangle.cpp", "-march=native")
        theirs, *both = in_turns(partial(timed, baseline, side, runs=1), counting(name), counting("-", shuffled(name)))
        agree(name, int(theirs.out), *(int(json.loads(each.out)["essentially_different"]) for each in both))
        faster = [ratio(theirs.seconds, each.seconds) for each in both]
        row(f"`{name}`", both[0], duration(theirs.seconds), *faster, f"{both[0].megabytes:.0f} MB")


def general() -> None:
    table("Counts against general solvers", "Figure", "Time", "Best solver", "Faster")
    for name in ("star:9", "polygon:9x3", "triangle:5", "square:4"):
        mine = ours(f"count {name}", runs=41)
        solver, seconds, found = general_solvers("count", name)
        if found is not None:
            agree(name, placements(mine), found)
        row(f"`{name}`", mine, f"{solver}, {duration(seconds)}", ratio(seconds, mine.seconds))


def verified(name: str, timing: Timing, clues: dict[int, int]) -> list[int]:
    cells, lines = figure(name)
    values = [int(value) for value in json.loads(timing.out)["values"]]
    agree(name, *(sum(values[cell] for cell in line) for line in lines))
    agree(name, tuple(sorted(values)), tuple(range(1, cells + 1)))
    agree(name, True, all(values[cell] == value for cell, value in clues.items()))
    return values


def solve() -> None:
    table("One solution", "Figure", "Time", "Slowest of 10 seeds", "Best solver", "Faster")
    hidden = verified("square:20", ours("solve square:20 --seed 99", runs=1), {})
    tenth = {cell: hidden[cell] for cell in random.Random(1).sample(range(400), 40)}
    cases = [(name, dict[int, int]()) for name in ("square:10", "square:50", "star:30", "polygon:30x3")]
    for name, clues in [*cases, ("square:20", tenth), ("square:100", {}), ("star:100", {})]:
        command = f"solve {name} --clues=" + ",".join(f"{cell_name(cell)}={value}" for cell, value in clues.items())
        timings = [ours(command), *(ours(f"{command} --seed {seed}", runs=1) for seed in range(1, 11))]
        for timing in timings:
            verified(name, timing, clues)
        comparison = ["not run", ""]
        if not name.endswith(":100"):
            solver, seconds, _ = general_solvers("one", name, [f"{cell}={value}" for cell, value in clues.items()])
            comparison = [f"{solver}, {duration(seconds)}", ratio(seconds, timings[0].seconds)]
        slowest = duration(max(timing.seconds for timing in timings[1:]))
        row(f"`{name}`" + (", 40 clues" if clues else ""), timings[0], slowest, *comparison)


def hard() -> None:
    """Each answer is checked here, against the lines that the program was given."""
    yardstick = ours("count star:13", runs=1).seconds
    table(f"Hard figures, against {duration(yardstick)} for `count star:13`", "`solve`", "Time", "Shuffled", "Sooner")
    for name in ("cube:4", "pandiagonal:7", "star:300", "polygon:100x3", "cube:5", "star:1000", "polygon:1000x3"):
        lines = json.loads(output(PROGRAM, "draw", name, "--json"))["lines"]
        both = [ours(f"solve {name}", runs=1), ours("solve -", stdin=shuffled_lines(lines), runs=1)]
        for timing, prefix in zip(both, ("", "x"), strict=True):
            answer = json.loads(timing.out)
            values = dict(zip(answer["cells"], map(int, answer["values"]), strict=True))
            agree(name, *(sum(values[prefix + cell] for cell in line) for line in lines))
            agree(name, tuple(sorted(values.values())), tuple(range(1, len(values) + 1)))
        seconds = [each.seconds for each in both]
        row(f"`{name}`", *map(duration, seconds), ratio(yardstick, max(seconds)))


def shuffled_lines(lines: Sequence[Sequence[object]], seed: int = 1) -> str:
    """A puzzle file with the cells and the lines in a random order."""
    dice, cells = random.Random(seed), sorted({f"x{cell}" for line in lines for cell in line})
    texts = [" ".join(f"x{cell}" for cell in line) for line in dice.sample(lines, len(lines))]
    return f"cells = {json.dumps(' '.join(dice.sample(cells, len(cells))))}\nlines = {json.dumps(texts)}\n"


def completions() -> None:
    """Fresh ones take 40 to 50 different cells of a solution. COMPLETIONS may name a file of rows, NAME CLUES."""
    yardstick = ours("count star:12").seconds
    columns = ("Set", "Median", "Slowest", "Slowest, in `count star:12`", "All", "Gecode, 10 s each", "Faster")
    table(f"Completions of `square:9`, against {duration(yardstick)} for `count star:12`", *columns)
    fresh = []
    for seed in range(100):
        hidden = verified("square:9", ours(f"solve square:9 --seed {5000 + seed}", runs=1), {})
        fresh.append({cell: hidden[cell] for cell in random.Random(seed).sample(range(81), 40 + seed % 11)})
    sets = {"100 fresh": fresh, "the first 20": fresh[:20], "those, shuffled": fresh[:20]}
    if path := os.environ.get("COMPLETIONS"):
        index = {cell_name(cell): cell for cell in range(81)}
        rows = [line.split()[1] for line in Path(path).read_text().splitlines() if not line.startswith("#")]
        pairs = [[clue.split("=") for clue in clues.split(",")] for clues in rows]
        sets[Path(path).name] = [{index[name]: int(value) for name, value in clues} for clues in pairs]
    for label, puzzles in sets.items():
        times = [completion_time(clues, is_shuffled="shuffled" in label) for clues in puzzles]
        comparison = ["", ""]
        if label == "the first 20":
            runs = [gecode("one", "square:9", 10, [f"{c}={value}" for c, value in each.items()]) for each in puzzles]
            theirs = sum(float(run.split()[-1][:-1]) for run in runs)
            comparison = [duration(theirs), ratio(theirs, sum(times))]
        spread = map(duration, (statistics.median(times), max(times)))
        row(label, *spread, ratio(max(times), yardstick), duration(sum(times)), *comparison)


def completion_time(clues: dict[int, int], is_shuffled: bool) -> float:
    if is_shuffled:
        given = ",".join(f"x{cell}={value}" for cell, value in clues.items())
        return ours(f"solve - --clues {given}", stdin=shuffled("square:9"), runs=1).seconds
    given = ",".join(f"{cell_name(cell)}={value}" for cell, value in clues.items())
    timing = ours(f"solve square:9 --clues {given}", runs=1)
    verified("square:9", timing, clues)
    return timing.seconds


def threads() -> None:
    table("Two threads", "Work", "One", "Two", "Faster")
    for work in ("count star:12", "count triangle:12", "solve star:1000"):
        one, two = (ours(work, threads=count, runs=3) for count in (1, 2))
        agree("threads", one.out, two.out)
        row(f"`{work}`", one, two, ratio(one.seconds, two.seconds))


def sizes() -> None:
    table("Ten times the size", "Work", "Smaller", "Larger", "Time grows", "Memory")
    sheet = f"generate star:6 --seed 1 --output {BUILD / 'sheet.pdf'} --count"
    for label, *commands in [
        ("`count wheel:1001`, `10001`", "count wheel:1001", "count wheel:10001"),
        ("`solve wheel:1001`, `10001`", "solve wheel:1001", "solve wheel:10001"),
        ("`solve square:32`, `100`", "solve square:32", "solve square:100"),
        ("a worksheet of 30, 300", f"{sheet} 30", f"{sheet} 300"),
    ]:
        small, large = map(ours, commands)
        row(
            label,
            small,
            large,
            ratio(large.seconds, small.seconds),
            f"{small.megabytes:.0f} to {large.megabytes:.0f} MB",
        )


def numbers() -> None:
    table("Other numbers, and no vector instructions", "`count`", "Time", "`--portable`", "Vectors gain")
    for puzzle in (
        "star:10",
        "star:11 --clues A=5",
        "star:10 --numbers 1..18,21,23",
        "star:10 --numbers 1..18,5,9",
        "square:4 --numbers 1..12 --reuse",
    ):
        mine, portable = ours(f"count {puzzle}", runs=3), ours(f"count {puzzle} --portable", runs=3)
        agree(puzzle, mine.out, portable.out)
        row(f"`{puzzle}`", mine, portable, ratio(portable.seconds, mine.seconds))


def generate() -> None:
    found, _, seconds = output(python_with_ortools(), BASELINES / "cpsat.py", "count", "star:6", TIME_OUT).split()
    agree("star:6", int(found), placements(ours("count star:6")))
    table(
        f"30 puzzles, against {seconds[:-1]} s for `cpsat.py count star:6`",
        "Figure",
        "Easy",
        "Medium",
        "Hard",
        "Least faster",
    )
    for name in ("star:6", "triangle:4", "square:4"):
        grades = [
            ours(f"generate {name} --count 30 --seed 1 --difficulty {grade}") for grade in ("easy", "medium", "hard")
        ]
        row(f"`{name}`", *grades, ratio(float(seconds[:-1]), max(grade.seconds for grade in grades)))


def teaching() -> None:
    batch = "generate square:4 --difficulty hard --count 30 --seed 1"
    making = ours(batch)
    table(f"Against {making} for 30 hard `square:4`", "Work", "Time", "Times as long")
    works = {"their play page": f"{batch} --output {BUILD / 'page.html'}"}
    for name, level in (("pyramid:10", 1), ("pyramid:10", 2), ("pyramid:10", 3), ("grid:6x6", 2), ("fields:3", 3)):
        works[f"30 of `{name}`, level {level}"] = f"generate {name} --level {level} --within 1000 --count 30 --seed 1"
    for name in ("square:6", "pandiagonal:5", "cube:3", "hexagon:3", "star:18", "polygon:12x4", "pyramid:8"):
        works[f"a hint on `{name}`"] = f"explain {name} --hint"
    for work, arguments in works.items():
        timing = ours(arguments)
        row(work, timing, ratio(timing.seconds, making.seconds))


def products() -> None:
    yardstick = ours("generate square:4 --difficulty hard --count 30 --seed 1")
    table(f"Products, against {yardstick} for 30 hard `square:4`", "Work", "Time", "Times as long")
    sheets = ["bond:2 --clues B=7 --level 1", "table:4x4 --within 144 --level 2", "grid:3x3 --numbers 1..9 --level 3"]
    for name in ("pyramid:3", "arithmagon:3"):
        for kind in ("", " --from=-9..9", " --denominator 4"):
            sheets += [f"{name}{kind} --level {level}" for level in (1, 2, 3)]
    for sheet in sheets:
        timing = ours(f"generate {sheet} --times --count 30 --seed 1")
        row(f"30 of `{sheet}`", timing, f"{timing.seconds / yardstick.seconds:.2f}")
    divisors = ",".join(str(number) for number in range(1, 211) if 210 % number == 0)
    mine = ours(f"count square:4 --times --numbers {divisors}", runs=41)
    solver, seconds, found = general_solvers("products", "square:4")
    agree("square:4 --times", placements(mine), found)
    row("`count square:4` on the divisors of 210", mine, f"{ratio(seconds, mine.seconds)} faster than {solver}")


def booklet() -> None:
    table("Sheets and booklets", "Work", "Time", "Against", "Times as long")
    pdf = f"--output {BUILD / 'sheet.pdf'}"
    sheet = f"generate pyramid:4 --within 1000 --count 30 --seed 1 {pdf}"
    plain, built = ours(sheet, runs=15), ours(f"{sheet} --without carry", runs=15)
    row("30 of `pyramid:4` without carrying", built, f"with: {plain}", f"{built.seconds / plain.seconds:.2f}")
    pyramids = f"generate pyramid:3 --level 2 --within 60 --count 30 --seed 1 {pdf}"
    numeric = ours(pyramids, runs=15)
    for kind in ("terms", "equation"):
        algebra = ours(f"{pyramids} --algebra {kind}", runs=15)
        row(f"30 pyramids, `--algebra {kind}`", algebra, f"numbers: {numeric}", ratio(algebra.seconds, numeric.seconds))
    top, *sheets = (ROOT / "examples" / "term.toml").read_text().split("[[sheet]]")

    def bound(some: list[str]) -> Timing:
        (BUILD / "booklet.toml").write_text("[[sheet]]".join([top, *some]))
        return ours(f"generate --booklet {BUILD / 'booklet.toml'} {pdf}")

    alone = sum(bound([each]).seconds for each in sheets)
    term, ten = bound(sheets), bound(10 * sheets)
    row("`term.toml`", term, f"one by one: {duration(alone)}", f"{term.seconds / alone:.2f}")
    memory = f"{ten.megabytes:.0f} MB against {term.megabytes:.0f} MB"
    row("ten terms", ten, f"one; {memory}", f"{ten.seconds / term.seconds:.2f}")


def app() -> None:
    output(ROOT / "web" / "build")
    size = (ROOT / "web" / "dist" / "index.html").stat().st_size
    table(f"The app in Chromium, {size / 1e6:.2f} MB", "PDF of 30", "App", "Native", "Slower", "First sheet")
    os.environ.setdefault("BROWSER", shutil.which("chromium") or "chromium")
    for name, grade in (("star:6", "easy"), ("square:4", "hard")):
        opening, making, digest = output("node", ROOT / "benches" / "app.js", name, grade).split()
        sheet = BUILD / "sheet.pdf"
        native = ours(f"generate {name} --difficulty {grade} --count 30 --seed 1 --output {sheet}")
        agree("the PDF", digest, hashlib.sha256(sheet.read_bytes()).hexdigest())
        slower = ratio(float(making), native.seconds)
        row(f"`{name}`, {grade}", duration(float(making)), native, slower, duration(float(opening)))
    seconds, found = output("node", ROOT / "benches" / "app-count.js", "star:11").split()
    portable = ours("count star:11 --portable", runs=3)
    agree("star:11", int(found), placements(portable))
    slower = ratio(float(seconds), portable.seconds)
    row("`count star:11`, against `--portable`", duration(float(seconds)), portable, slower, "")


def shards() -> None:
    """Finished shards are kept under target/, so a second run only does those that are missing."""
    table("`square:5` in 64 shards", "Sample of 8", "Projected", "Whole, one thread each", "Shapes")
    files = [BUILD / f"square-5-{index}.json" for index in range(1, 65)]

    def seconds(index: int) -> float:
        record = files[index].with_suffix(".seconds")
        if not record.exists():
            start = time.perf_counter()
            files[index].write_text(
                output(PROGRAM, "count", "square:5", "--shard", f"{index + 1}/64", "--json", "--threads", 1)
            )
            record.write_text(str(time.perf_counter() - start))
        return float(record.read_text())

    sample = [seconds(index) for index in random.Random(1).sample(range(64), 8)]
    whole = sum(map(seconds, range(64)))
    shapes = int(json.loads(output(PROGRAM, "count", "--json", "--merge", *files))["up_to_rotation_and_reflection"])
    agree("square:5", shapes, 275_305_224)
    spread = f"{duration(min(sample))} to {duration(max(sample))}"
    row(spread, duration(64 * statistics.mean(sample)), duration(whole), f"{shapes:,}")


def main(names: list[str]) -> None:
    searches = (special, triangles, general, solve, hard, completions, threads, sizes, numbers)
    sheets = (generate, teaching, products, booklet)
    sections = {run.__name__: run for run in (odds, mark, programs, *searches, *sheets, app, shards)}
    if not set(names) <= set(sections):
        sys.exit(__doc__)
    BUILD.mkdir(parents=True, exist_ok=True)
    output("cargo", "build", "--release", "--manifest-path", ROOT / "Cargo.toml")
    for name in names or sections:
        sections[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
