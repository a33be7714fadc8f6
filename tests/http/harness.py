"""Starts the real daemon ($PYMEMD, or build/pymemd) on a free loopback port, and talks to it."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlencode

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("PYMEMD", ROOT / "build/pymemd")).resolve()
HAS_ASAN = BINARY.exists() and b"__asan_init" in BINARY.read_bytes()
HAS_SANITIZER = HAS_ASAN or BINARY.exists() and b"__tsan_init" in BINARY.read_bytes()
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYMEMD_")}
ENVIRONMENT["PYMEMD_STORE"] = "memory"
if HAS_SANITIZER:  # which slows every step
    ENVIRONMENT["PYMEMD_MAX_CPU_TIME"] = "3000"
FORM = "application/x-www-form-urlencoded"
TIMEOUT_SECONDS = 300

# Too long for an HTTP thread, and well within the default budget.
LONG_LOOP = "for i in range(300000): pass\n"


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    def __getitem__(self, key: str) -> Any:
        if key not in self.json:
            raise AssertionError(f"no {key!r} in {self.status} {self.body[:600]!r}")
        return self.json[key]


def read_reply(link: http.client.HTTPConnection) -> Reply:
    try:
        response = link.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        link.close()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS / 5
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("the condition never came true")
        time.sleep(0.01)


class Daemon:
    launcher: tuple[str, ...] = ()  # a command that prepares the process and then becomes the daemon
    passed_files: tuple[int, ...] = ()
    keeps_output = False  # otherwise stdout is closed after the address
    expected_errors = ""  # a pattern for the lines that it may write to stderr

    def __init__(self, *flags: str, **variables: str) -> None:
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            [*self.launcher, BINARY, "--listen", "127.0.0.1:0", *flags], pass_fds=self.passed_files,
            stdout=subprocess.PIPE, stderr=self.errors, env=ENVIRONMENT | variables, text=True,
        )
        assert self.process.stdout
        self.address = self.process.stdout.readline().strip().partition("http://")[2].partition("/")[0]
        if not self.keeps_output:
            self.process.stdout.close()
        if not self.address:
            self.stop()
            raise AssertionError("the daemon printed no address")

    def __enter__(self) -> "Daemon":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """Fails unless the daemon exits cleanly and in silence: sanitizers and the audit report on stderr."""
        if self.errors.closed:
            return
        self.process.send_signal(how)
        try:
            status = self.process.wait(TIMEOUT_SECONDS)
        finally:
            self.process.kill()
        with self.errors:
            self.errors.seek(0)
            errors = self.errors.read().decode(errors="replace")
        if self.expected_errors:
            errors = re.sub(f"(?m)^{self.expected_errors}.*\n", "", errors)
        if errors or status != (-how if how == signal.SIGKILL else 0):
            raise AssertionError(f"the daemon exited with {status}:\n{errors[:8000]}")

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(self.address, timeout=TIMEOUT_SECONDS)

    def open_socket(self, source: str = "127.0.0.1") -> socket.socket:
        host, _, port = self.address.rpartition(":")
        return socket.create_connection((host, int(port)), TIMEOUT_SECONDS, (source, 0))

    def request(self, method: str, target: str, headers: dict[str, str] | None = None,
                body: str | None = None) -> Reply:
        link = self.connect()
        link.request(method, target, body, headers or {})
        return read_reply(link)

    def metric(self, name: str) -> float:
        """`name` includes the labels. A series that is not there yet is 0."""
        lines = self.get("/metrics").body.decode().splitlines()
        return next((float(line.split()[-1]) for line in lines if line.startswith(f"{name} ")), 0)

    def begin(self, method: str, target: str, body: str | bytes | None = None,
              content_type: str | None = None) -> http.client.HTTPConnection:
        """Sends a request exactly as given, and leaves the reply to read_reply."""
        link = self.connect()
        headers = {"Content-Type": content_type} if content_type else {}
        try:
            link.request(method, target, body.encode() if isinstance(body, str) else body, headers)
        except OSError:
            link.close()
            raise
        return link

    def send(self, method: str, target: str, body: str | bytes | None = None, content_type: str | None = None) -> Reply:
        return read_reply(self.begin(method, target, body, content_type))

    def get(self, path: str, **parameters: object) -> Reply:
        return self.send("GET", f"{path}?{urlencode(parameters)}" if parameters else path)

    def post(self, path: str, **parameters: object) -> Reply:
        return self.send("POST", path, json.dumps(parameters), "application/json")

    def new_session(self, **parameters: object) -> str:
        """The new session's path."""
        return f"/sessions/{self.post('/sessions', **parameters)['id']}"


class ApiTest(unittest.TestCase):
    def assert_problem(self, reply: Reply, status: int, code: str, detail: str = "") -> None:
        self.assertEqual((reply.status, reply["code"]), (status, code), reply.body)
        self.assertEqual(reply.headers["Content-Type"], "application/problem+json")
        self.assertEqual(reply["status"], status)
        self.assertIn(detail, reply["detail"])


class SharedDaemonTest(ApiTest):
    """One daemon, started with `flags`, serves all the tests of the class."""

    flags: ClassVar[tuple[str, ...]] = ()
    daemon: ClassVar[Daemon]

    @classmethod
    def setUpClass(cls) -> None:
        cls.daemon = cls.enterClassContext(Daemon(*cls.flags))
