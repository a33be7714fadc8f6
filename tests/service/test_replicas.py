"""The typed cases on two daemons that share a Redis, each statement going to the other in turn."""

import json
import runpy
import signal
import unittest
from collections.abc import Callable, Iterator
from typing import Any

from durability import STORE_FAILED
from harness import ROOT, Daemon
from redis_server import Redis

CONFORM = runpy.run_path(str(ROOT / "tests/tools/conform"))


class Typing:
    """One case on one interpreter, in a session of its own."""

    def __init__(self, name: str, statements: list[str], python: str, expected: dict[str, Any]) -> None:
        self.name, self.statements, self.python, self.expected = name, statements, python, expected
        self.replies: list[dict[str, Any]] = []
        self.session = ""

    def advance(self, daemons: list[Daemon], end: int) -> None:
        self.session = self.session or daemons[-1].new_session(python=self.python)
        for index in range(len(self.replies), end):
            daemon = daemons[index % len(daemons)]
            self.replies.append(daemon.post(f"{self.session}/run", code=self.statements[index]).json)


def typed_cases() -> Iterator[Typing]:
    for case in sorted((ROOT / "tests/cases").rglob("*.repl")):
        if case.stem == "syntax_errors_at_the_prompt":  # which no tokenizer can cut up
            continue
        statements = list(CONFORM["statements"](case.read_text()))
        for expected in json.loads(case.with_suffix(".json").read_text()):
            for python in expected["pythons"]:
                yield Typing(case.name, statements, python, expected)


class Replicas(unittest.TestCase):
    def setUp(self) -> None:
        self.redis = self.enterContext(Redis())
        self.daemons = [self.enterContext(Daemon("--store", self.redis.url)) for _ in range(2)]

    def check_cases(self, halfway: Callable[[], None]) -> None:
        """`halfway` is called once, when every session has had half of its statements."""
        cases = list(typed_cases())
        self.assertGreater(len(cases), 100)
        for case in cases:
            case.advance(self.daemons, len(case.statements) // 2)
        halfway()
        for case in cases:
            case.advance(self.daemons, len(case.statements))
            self.assertEqual(CONFORM["judge"](case.expected, case.replies), ("exact", ""), (case.name, case.python))
            self.assertNotIn("replay_differs", [caveat["code"] for caveat in case.replies[-1]["caveats"]], case.name)

    def test_undisturbed(self) -> None:
        self.check_cases(lambda: None)

    def test_with_one_daemon_killed(self) -> None:
        def replace_one() -> None:
            self.daemons[0].stop(signal.SIGKILL)
            self.daemons[0] = self.enterContext(Daemon("--store", self.redis.url))
        self.check_cases(replace_one)

    def test_with_redis_restarted(self) -> None:
        def restart() -> None:
            self.redis.kill()
            self.redis.start()
        for daemon in self.daemons:
            daemon.expected_errors = STORE_FAILED
        self.check_cases(restart)
