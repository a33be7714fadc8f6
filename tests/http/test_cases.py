"""Every answer recorded from real CPython, through the daemon."""

import subprocess
import sys

from harness import HAS_ASAN, ROOT, SharedDaemonTest


class RecordedCases(SharedDaemonTest):
    def conform(self, *flags: str) -> None:
        command = [sys.executable, str(ROOT / "tests/tools/conform"), f"http://{self.daemon.address}", *flags]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout)
        print(f"\nconform {' '.join(flags)}\n{done.stdout}", flush=True)

    def test_each_case_in_one_request(self) -> None:
        self.conform("--skip", "million_instances")

    def test_a_million_instances(self) -> None:
        """Under ASan each interpreter takes a quarter of a minute, so it gets an old one and a new one."""
        pythons = ("--python", "3.7", "--python", "3.14") if HAS_ASAN else ()
        self.conform(str(ROOT / "tests/cases/classics/million_instances.py"), *pythons)

    def test_each_statement_in_its_own_request(self) -> None:
        self.conform("--sessions", "--skip", "syntax_errors_at_the_prompt")  # which no tokenizer can cut up
