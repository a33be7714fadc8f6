"""What every store that outlasts the daemon must do. A test class for one store inherits these tests."""

import http.client
import itertools
import json
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from harness import LONG_LOOP, ROOT, ApiTest, Daemon, read_reply
from test_sessions import free_addresses, typed

STORE_FAILED = "pymemd: the session store failed"
FIXTURES = sorted((ROOT / "tests/stored").glob("format-*"))
FAR_FUTURE = 2**33


def statement(number: int) -> str:
    return f"kept.append([{number}, {number} / 7]); spare = [[], []]; del spare; print(hex(id(kept[-1])))"


class Typist:
    """Sends numbered statements to one session, and remembers the answers that were acknowledged."""

    def __init__(self, daemon: Daemon) -> None:
        self.session = daemon.new_session()
        self.codes = ["kept = []"]
        self.printed = {1: typed(daemon, self.session, self.codes[0])}
        self.has_answer = threading.Event()

    def type_until_cut_off(self, daemon: Daemon) -> None:
        try:
            for seq in itertools.count(len(self.codes) + 1):
                self.codes.append(statement(seq))
                self.printed[seq] = daemon.post(f"{self.session}/run", code=self.codes[-1], if_seq=seq - 1)["stdout"]
                self.has_answer.set()
        except (OSError, http.client.HTTPException):
            self.has_answer.clear()


class Durability(ApiTest):
    def store(self) -> str:
        """The value of --store, the same throughout a test and empty at its start."""
        raise NotImplementedError

    def start(self, *flags: str) -> Daemon:
        return self.enterContext(Daemon("--store", self.store(), *flags))

    def check_fixture(self, expected: list[dict[str, Any]]) -> None:
        daemon = self.start()
        self.assertTrue(expected)
        for stored in expected:
            session = f"/sessions/{stored['id']}"
            view = daemon.get(f"/sessions/{stored['view_id']}")
            self.assertEqual(view["python"], stored["python"])
            self.assertEqual([[entry["query"], entry["parameters"]] for entry in view["history"]], stored["inputs"])
            reply = daemon.post(f"{session}/run", code=stored["probe"], if_seq=len(stored["inputs"]))
            self.assertEqual(reply["stdout"], stored["prints"])
            if not any(query == "sizeof" for query, _ in stored["inputs"]):  # a corrected model may move an address
                self.assertEqual(reply["caveats"], [])

    def check_waits_do_not_add_up(self, daemon: Daemon, sessions: list[str]) -> None:
        """The store is stalled. One after another, eight at a time, these would wait for minutes."""
        daemon.expected_errors = STORE_FAILED
        targets = ["/sessions"] * 400 + [f"{session}/run?code=1" for session in sessions] * 20
        links = [daemon.begin("POST", target) for target in targets]
        for link in links:
            self.assert_problem(read_reply(link), 503, "busy", "store")
        for route in ("/sessions", "/sessions/*/run"):
            name = f'pymemd_request_duration_seconds_bucket{{route="{route}",le="%s"}}'
            self.assertEqual(daemon.metric(name % 30), daemon.metric(name % "+Inf"))

    def check_survivor(self, daemon: Daemon, witness: Daemon, twin: str, typist: Typist) -> None:
        """The twin is a session that gets the same input, on a daemon that is never killed."""
        stored = [entry["parameters"]["code"] for entry in daemon.get(typist.session)["history"]]
        self.assertGreaterEqual(len(stored), max(typist.printed))
        self.assertEqual(stored, typist.codes[:len(stored)])
        typist.codes = stored
        for seq in range(witness.get(twin)["seq"] + 1, len(stored) + 1):
            printed = typed(witness, twin, stored[seq - 1])
            self.assertEqual(typist.printed.get(seq, printed), printed)
        self.assertEqual(free_addresses(daemon, typist.session, "list"), free_addresses(witness, twin, "list"))

    def test_kill_in_the_middle_of_traffic(self) -> None:
        delays = random.Random(1)
        daemon, witness = self.start(), self.enterContext(Daemon())
        typists = {witness.new_session(): Typist(daemon) for _ in range(3)}
        for _ in range(20):
            with ThreadPoolExecutor(len(typists)) as pool:
                typing = [pool.submit(typist.type_until_cut_off, daemon) for typist in typists.values()]
                answered = [typist.has_answer.wait(60) for typist in typists.values()]
                time.sleep(delays.uniform(0, 0.01))
                daemon.stop(signal.SIGKILL)
            self.assertEqual([each.result() for each in typing], [None] * len(typists))
            self.assertTrue(all(answered))
            daemon = self.start()
            for twin, typist in typists.items():
                self.check_survivor(daemon, witness, twin, typist)
        for twin, typist in typists.items():
            probe = "[id(each) for each in kept], id([])"
            self.assertEqual(typed(daemon, typist.session, probe), typed(witness, twin, probe))

    def test_two_daemons_never_lose_or_merge_writes(self) -> None:
        daemons = [self.start(), self.start()]
        session = daemons[0].new_session()
        typed(daemons[1], session, "seen = []")
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(
                lambda number: daemons[number % 2].post(f"{session}/run", code=f"seen.append({number})"), range(120)))
        accepted = sorted((reply["seq"], number) for number, reply in enumerate(replies) if reply.status == 200)
        self.assertLessEqual({reply.status for reply in replies}, {200, 409})
        self.assertEqual([seq for seq, _ in accepted], list(range(2, len(accepted) + 2)))
        for daemon in daemons:
            self.assertEqual(json.loads(typed(daemon, session, "seen")), [number for _, number in accepted])

    def test_a_session_deleted_on_one_daemon_is_gone_on_the_other(self) -> None:
        first, second = self.start(), self.start()
        session = first.new_session()
        typed(first, session, "x = 1")
        self.assertEqual(second.send("DELETE", session).status, 204)
        self.assert_problem(first.post(f"{session}/run", code="x"), 404, "not_found")

    def test_a_session_opens_whole_under_lower_limits(self) -> None:
        daemon = self.start()
        session = daemon.new_session()
        typed(daemon, session, f"x = [[[[[[1]]]]]]\nprint('x' * 1000)\n{LONG_LOOP}")
        daemon.post(f"{session}/growth", type="list", n=1000)
        daemon = self.start("--max-source", "20", "--max-nesting", "3", "--max-output", "50", "--max-count", "5")
        reply = daemon.post(f"{session}/run", code="x, i")
        self.assertEqual((reply["stdout"], reply["caveats"]), ("([[[[[[1]]]]]], 299999)\n", []))

    def test_an_input_that_is_now_refused_is_left_out_with_a_caveat(self) -> None:
        daemon = self.start()
        session = daemon.new_session()
        for code in ("before = 1", "partly = 2; large = 'x' * len('x') * 3 * 10**7", "after = 3"):
            typed(daemon, session, code)
        probe = "before, after, 'partly' in dir()"
        reply = self.start("--max-memory", "4M").post(f"{session}/run", code=probe)
        self.assertEqual((reply["stdout"], reply["seq"]), ("(1, 3, False)\n", 4))
        self.assertEqual([caveat["code"] for caveat in reply["caveats"]], ["replay_differs"])
        self.assertRegex(reply["caveats"][0]["text"], "input 2 .* left out: 1")

        reply = daemon.post(f"{session}/run", code=probe)
        self.assertEqual(reply["stdout"], "(1, 3, True)\n")
        self.assertRegex(reply["caveats"][0]["text"], "input 4 [^:]*: [^:]*$")
