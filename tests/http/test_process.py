"""The command line, the environment and signals."""

import signal
import subprocess
import unittest

from harness import BINARY, ENVIRONMENT, ROOT, Daemon


def run(*flags: str, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *flags], capture_output=True, text=True, env=ENVIRONMENT | variables, timeout=60,
                          check=False)


class Process(unittest.TestCase):
    def assert_fails(self, done: subprocess.CompletedProcess[str], cause: str, status: int = 2) -> None:
        """After status 2, systemd does not start the daemon again."""
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(cause, done.stderr)

    def test_version(self) -> None:
        done = run("--version")
        self.assertEqual((done.returncode, done.stdout), (0, "pymemd 0.1.0\n"))

    def test_the_manual_has_every_flag_of_the_help(self) -> None:
        flags = [line.split()[0] for line in run("--help").stdout.splitlines() if line.endswith("]")]
        self.assertIn("--listen", flags)
        manual = (ROOT / "docs/running.md").read_text()
        self.assertEqual([flag for flag in flags if f"`{flag}`" not in manual], [])

    def test_a_flag_wins_over_its_variable(self) -> None:
        with Daemon("--default-python", "3.9", PYMEMD_DEFAULT_PYTHON="2.7", PYMEMD_MAX_SOURCE="5") as daemon:
            self.assertEqual(daemon.get("/sizeof", expr="[]")["python"], "3.9")
            self.assertEqual(daemon.post("/sessions")["python"], "3.9")
            self.assertEqual(daemon.get("/sizeof", expr="[1, 2]").status, 413)

    def test_mistakes_are_named(self) -> None:
        for flag, value in (("--threads", "0"), ("--threads", "2x"), ("--max-steps", "-1"), ("--max-memory", "1T"),
                            ("--max-memory", "9" * 18 + "G"), ("--colour", "red"), ("--access-log", "maybe"),
                            ("--base-path", "/a b"), ("--base-path", "/a/../b"), ("--base-path", "/" + "a" * 200),
                            ("--cors-origin", "example.org"), ("--cors-origin", "https://example.org/page")):
            self.assert_fails(run("--listen", "127.0.0.1:0", flag, value), flag)
        self.assert_fails(run("--listen", "127.0.0.1:0", PYMEMD_THREADS="many"), "PYMEMD_THREADS")
        self.assert_fails(run("--listen", "127.0.0.1:0", "--default-python", "3.5"), "3.5")
        self.assert_fails(run("--listen", "127.0.0.1:0", "serve"), "serve")

    def test_a_malformed_store(self) -> None:
        for store in ("postgres://db", "sqlite:", "rediss://127.0.0.1", "redis://", "redis://127.0.0.1:port",
                      "redis://127.0.0.1:1/x", "redis://127.0.0.1:1?durable=no", "redis://:secret@127.0.0.1:1?x"):
            done = run("--listen", "127.0.0.1:0", "--store", store)
            self.assert_fails(done, "--store must")
            self.assertNotIn("secret", done.stderr)

    def test_a_bad_address(self) -> None:
        for address in ("8080", "127.0.0.1", "127.0.0.1:70000"):
            self.assert_fails(run("--listen", address), "HOST:PORT")

    def test_an_address_in_use(self) -> None:
        with Daemon() as daemon:
            self.assert_fails(run("--listen", daemon.address), "in use", 1)

    def test_each_signal_stops_it_with_a_connection_open(self) -> None:
        for how in (signal.SIGTERM, signal.SIGINT):
            with Daemon() as daemon:
                daemon.post(f"{daemon.new_session()}/run", code="x = []")
                idle = daemon.connect()
                self.addCleanup(idle.close)
                idle.connect()
                daemon.stop(how)
