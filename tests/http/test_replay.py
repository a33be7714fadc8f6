"""A stored history is replayed whole, whatever its records say that it cost and however long it takes."""

import hashlib
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from harness import HAS_SANITIZER, LONG_LOOP, ApiTest, Daemon, read_reply, wait_until

ENDLESS = "while True: pass"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class Replay(ApiTest):
    def start(self, codes: list[str], *flags: str) -> tuple[Daemon, str]:
        """With a session of inputs that print nothing, and are recorded as having taken no steps."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "sessions.db"
        daemon = self.enterContext(Daemon("--store", f"sqlite:{path}", *flags))
        session, head = daemon.new_session(), "0" * 32
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            for seq, code in enumerate(codes, 1):
                record = json.dumps({"query": "run", "parameters": {"code": code}, "release": "0.1.0", "steps": 0,
                                     "source_bytes": len(code), "output": digest('{"stdout":"","exceptions":[]}')})
                head = digest(head + record)
                database.execute("INSERT INTO records SELECT (id << 27) + ?, ? FROM sessions", (seq, record))
            database.execute("UPDATE sessions SET seq = ?, head = ?", (len(codes), head))
        return daemon, session

    def test_neither_the_budget_nor_the_deadline_applies(self) -> None:
        turns = 4 * 10**6 if HAS_SANITIZER else 6 * 10**7  # over a second
        daemon, session = self.start([f"for i in range({turns}): pass", "after = 1"],
                                     "--max-steps", "100000", "--max-cpu-time", "1")
        reply = daemon.post(f"{session}/run", code="i + after")
        self.assertEqual((reply["stdout"], reply["caveats"]), (f"{turns}\n", []))

    def test_an_input_that_has_become_endless_is_left_out(self) -> None:
        daemon, session = self.start([LONG_LOOP, ENDLESS, "after = 1"], "--max-replay-steps", "20000000")
        reply = daemon.post(f"{session}/run", code="i + after")
        self.assertEqual(reply["stdout"], "300000\n")
        self.assertRegex(reply["caveats"][0]["text"], "input 2 .* left out: 1")

    def test_a_stop_does_not_wait_for_it(self) -> None:
        daemon, session = self.start([ENDLESS], "--max-replay-steps", str(10**14), "--max-stop-time", "0")
        link = daemon.begin("POST", f"{session}/run", "1", "text/plain")
        wait_until(lambda: daemon.metric('pymemd_workers_busy{lane="long"}'))
        daemon.stop()
        self.assert_problem(read_reply(link), 503, "busy", "stopping")
