"""Answers are built within --max-total-memory."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import HAS_SANITIZER, Daemon, Reply, wait_until
from test_limits import LimitTest
from test_sessions import typed

# A megabyte that JSON writes as six, in each of three places.
SWELLING = 'for i in range(4000): print("\\x01" * 250)'
SMALL_SERVER = ("--max-total-memory", "64M", "--max-transit", "16M", "--workers", "4")


def peak_mebibytes(daemon: Daemon) -> float:
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{daemon.process.pid}/status").read_text())
    return int(kibibytes) / 1024


class Answers(LimitTest):
    def test_large_answers_side_by_side(self) -> None:
        for path, more in (("/run", {}), ("/run", {"format": "text"}), ("/compare/run", {"pythons": "3.9,3.12,3.14"})):
            with self.subTest(path, **more), Daemon(*SMALL_SERVER) as daemon, ThreadPoolExecutor(4) as pool:
                def ask(_: object) -> Reply:
                    return daemon.post(path, code=SWELLING, heap=True, trace=True, **more)

                self.assertLessEqual({reply.status for reply in pool.map(ask, range(8))}, {200, 422, 503})
                wait_until(lambda: daemon.metric("pymemd_heap_bytes") == daemon.metric("pymemd_transit_bytes") == 0)
                if not HAS_SANITIZER:
                    self.assertLess(peak_mebibytes(daemon), 110)

    def test_alone_it_is_answered_whole(self) -> None:
        with Daemon(*SMALL_SERVER) as daemon:
            reply = daemon.post("/run", code=SWELLING, heap=True, trace=True)
            self.assertEqual(reply["heap"]["stdout"], ("\x01" * 250 + "\n") * 4000)

    def test_one_that_can_never_fit_is_not_told_to_try_again(self) -> None:
        with Daemon("--max-total-memory", "12M") as daemon:
            session, code = daemon.new_session(), "x = 1; print('\\x01' * len('x') * 10**6)"
            self.assert_limit(daemon.post("/run", code=code, heap=True), "answer")
            self.assert_limit(daemon.post(f"{session}/run", code=code, heap=True), "answer")
            self.assertEqual(daemon.post(f"{session}/run", code="'x' in dir()", if_seq=0)["stdout"], "False\n")

    def test_idle_heaps_make_way(self) -> None:
        with Daemon("--max-total-memory", "20M") as daemon:
            sessions = [daemon.new_session() for _ in range(8)]
            for session in sessions:
                typed(daemon, session, "x = 'x' * len('x') * 10**6")
            self.assertEqual(daemon.post("/run", code="print('\\x01' * len('x') * 800000)", heap=True).status, 200)
            self.assertEqual({typed(daemon, session, "len(x)") for session in sessions}, {"1000000\n"})

    def test_every_format_stops_cleanly_wherever_the_memory_ends(self) -> None:
        code = "rows = [[str(i)] * 5 for i in range(300)]"
        for form in ("json", "text", "dot", "svg"):
            with Daemon() as daemon:
                whole = daemon.post("/run", code=code, heap=True, trace=True, format=form).body
            statuses = set()
            for kibibytes in (*range(500, 8000, 750), 64000):
                with self.subTest(form, kibibytes=kibibytes), Daemon("--max-total-memory", f"{kibibytes}K") as daemon:
                    reply = daemon.post("/run", code=code, heap=True, trace=True, format=form)
                    self.assertTrue(reply.status == 422 or reply.body == whole, reply.body[:300])
                    statuses.add(reply.status)
            self.assertEqual(statuses, {200, 422})
