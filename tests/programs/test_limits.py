"""Each limit on a stranger's code, tried with small programs on this test's own files and server."""

import os
import signal
import socket
import subprocess
import time
import zipfile
from pathlib import Path

from common import SOUND, Case, edited, lost

HEADERS = "".join(f"#include <{name}.h>\n" for name in ["arpa/inet", "signal", "string", "sys/mman", "unistd"])


def doing(work):
    """A sound program that first does this. Where it can `return 1`, it has got past a limit."""
    return HEADERS + edited("    int attempts = 0;", f"int attempts = 0; {work}")


class Limits(Case):
    def test_a_program_reaches_no_server_file_or_other_student(self):
        self.write({"secret.h": "#error the secret was read"})
        with socket.create_server(("127.0.0.1", 0)) as server:
            address = f"sockaddr_in to = {{AF_INET, htons({server.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};"
            students = {
                "server": doing(
                    address + "if (!connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to)) return 1;"
                ),
                "reads": doing(f'if (fopen("{self.folder}/secret.h", "r")) return 1;'),
                "copies": doing(f'if (fopen("{self.folder}/class/reads/main.cpp", "r")) return 1;'),
                "writes": doing(f'if (fopen("{self.folder}/written", "w")) return 1;'),
                "includes": f'#include "{self.folder}/secret.h"\n{SOUND}',
                "forks": doing("int child = fork(); if (child == 0) _exit(0); if (child > 0) return 1;"),
                "fills-disk": doing(
                    "signal(SIGXFSZ, SIG_IGN); static char block[4096]; int blocks = 0; for (int i = 0; i < 40; i++) {"
                    'FILE* file = fopen(("/tmp/" + to_string(i)).c_str(), "w"); if (!file) break;'
                    "for (int k = 0; k < 20; k++) blocks += write(fileno(file), block, 4096) > 0; } if (blocks > 300) return 1;"
                ),
            }
            rows = self.rows(students)
            self.assertIn("No such file", rows.pop("includes")["notes"][0])
            self.assertEqual({name: row["notes"] for name, row in rows.items() if lost(row)}, {})
            self.assertFalse((self.folder / "written").exists())
            # Without the walls, each of these gets through, so the programs do test them.
            trusted = self.rows(students, "--trust")
            self.assertIn("the secret was read", trusted.pop("includes")["notes"][0])
            self.assertEqual(
                {lost(trusted[name]) for name in ("server", "reads", "copies", "writes", "forks")}, {"main runs"}
            )

    def test_a_runaway_costs_its_own_row_and_nothing_else(self):
        hoard = "signal(SIGPROF, SIG_IGN); for (int i = 0; i < 60; i++) memset(malloc(1 << 24), 1, 1 << 24); pause();"
        students = {
            "sound": SOUND,
            "waits": doing("pause();"),
            "spins": doing("signal(SIGPROF, SIG_IGN); signal(SIGTERM, SIG_IGN); for (;;) {}"),
            "floods": doing("for (;;) cout << string(5000, 'x') << endl;"),
            "hoards": doing(hoard),
            "crashes": doing("abort();"),
            "large": "char large[200000000] = {1};\n" + SOUND,
        }
        rows = self.rows(students)
        self.assertEqual([name for name, row in rows.items() if not lost(row)], ["sound"])
        words = {
            "waits": "did not end",
            "spins": "did not end",
            "floods": "did not end",
            "hoards": "memory",
            "crashes": "crashed",
        }
        for name, said in words.items():
            self.assertEqual(lost(rows[name]), "main runs", name)
            self.assertIn(said, rows[name]["notes"][0])

    def test_ctrl_c_leaves_no_process_or_file(self):
        self.assertEqual(self.stopped_by(signal.SIGINT), 130)

    def test_nor_does_any_other_ending(self):
        for signals in [[signal.SIGTERM], [signal.SIGHUP], [signal.SIGINT, signal.SIGINT], [signal.SIGKILL]]:
            self.assertNotEqual(self.stopped_by(*signals), 0)

    def stopped_by(self, *signals):
        self.write({f"{nth}.cpp": doing("pause();") for nth in range(40)}, "class")
        scratch = self.folder / "scratch"
        scratch.mkdir(exist_ok=True)

        def programs():
            found = []
            for path in Path("/proc").glob("[0-9]*"):
                try:
                    found += [path] if str(scratch).encode() in (path / "cmdline").read_bytes() else []
                except OSError:
                    continue
            return found

        # Under nohup, the program would otherwise be born deaf to SIGHUP.
        command = ["env", "--default-signal", "number-wheel", "mark", "--run", "class", "--output", "marks.csv"]
        marker = subprocess.Popen(command, cwd=self.folder, env=os.environ | {"TMPDIR": str(scratch)})
        while not (list(scratch.glob("*/*/program")) and programs()) or not list(scratch.glob("*/support/*.gch")):
            self.assertIsNone(marker.poll())
            time.sleep(0.05)
        for each in signals:
            marker.send_signal(each)
        code = marker.wait(60)
        for _ in range(100):
            if programs():
                time.sleep(0.05)
        self.assertEqual((programs(), list(scratch.iterdir()), (self.folder / "marks.csv").exists()), ([], [], False))
        return code

    def test_a_zip_writes_nothing_by_its_paths_and_a_bad_one_inside_costs_one_row(self):
        with zipfile.ZipFile(self.folder / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as bomb:
            for nth in range(70):
                bomb.writestr(f"{nth}.cpp", " " * (4 << 20))
        with zipfile.ZipFile(self.folder / "class.zip", "w") as archive:
            archive.writestr(f"{self.folder}/escaped.cpp", SOUND)
            archive.write(self.folder / "bomb.zip", "bomb.zip")
            archive.writestr("broken.zip", "PK")
        ran = self.mark("--run", "class.zip")
        self.assertIn("3 students: 1 right, 0 wrong, 2 held", ran.stdout)
        self.assertFalse((self.folder / "escaped.cpp").exists())
        refused = self.mark("--run", "bomb.zip")
        self.assertEqual((refused.returncode, "past the limit" in refused.stderr), (2, True))
