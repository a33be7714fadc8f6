"""Work is cut short at its deadline, when its client has left, and at a stop. Here the steps never run out."""

import json
import socket
from http.client import HTTPConnection

from harness import LONG_LOOP, Daemon, read_reply, wait_until
from test_clients import reply_on, upload_head
from test_limits import ENDLESS, LimitTest
from test_sessions import typed

BUSY = 'pymemd_workers_busy{lane="long"}'
QUEUED = 'pymemd_queue_depth{lane="long"}'

# In the VM, inside a built-in, on a second interpreter, and on many.
ENDLESS_REQUESTS = (
    ("/run", {"code": ENDLESS}),
    ("/sizeof", {"expr": "sum(iter(int, 1))"}),
    ("/intern", {"a": "1", "setup": ENDLESS}),
    ("/estimate", {"item": "sum(iter(int, 1))", "count": 5}),
    ("/compare/run", {"code": ENDLESS}),
    ("/check", {"code": ">>> sum(iter(int, 1))\n0\n"}),
)


class HaltingTest(LimitTest):
    def start(self, *flags: str) -> Daemon:
        return self.enterContext(Daemon("--max-steps", str(10**14), "--workers", "1", *flags))

    def begin(self, daemon: Daemon, path: str = "/run", code: str = ENDLESS) -> HTTPConnection:
        link = daemon.begin("POST", path, code, "text/plain")
        self.addCleanup(link.close)
        return link

    def halts(self, daemon: Daemon, reason: str) -> float:
        return daemon.metric(f'pymemd_halts_total{{reason="{reason}"}}')


class Deadline(HaltingTest):
    def test_it_is_a_refusal_that_is_counted_and_not_cached(self) -> None:
        daemon = self.start("--max-cpu-time", "1")
        reply = daemon.get("/run", code=f"print('started')\n{ENDLESS}")
        self.assert_limit(reply, "time")
        self.assertEqual((reply["stdout"], reply["line"], reply.headers["Cache-Control"]), ("started\n", 2, "no-store"))
        wait_until(lambda: self.halts(daemon, "time") == 1)

    def test_it_is_no_verdict_on_an_article(self) -> None:
        self.assert_limit(self.start("--max-cpu-time", "1").post("/check", **ENDLESS_REQUESTS[-1][1]), "time")

    def test_it_leaves_a_session_as_it_was(self) -> None:
        daemon = self.start("--max-cpu-time", "1")
        session = daemon.new_session()
        typed(daemon, session, "x = 1")
        self.assert_limit(daemon.post(f"{session}/run", code=f"x = 2\n{ENDLESS}"), "time")
        self.assertEqual(daemon.post(f"{session}/run", code="x", if_seq=1)["stdout"], "1\n")


class Leaving(HaltingTest):
    def test_every_stateless_query_ends_with_its_connection(self) -> None:
        daemon = self.start()
        for count, (path, parameters) in enumerate(ENDLESS_REQUESTS, 1):
            with self.subTest(path):
                link = daemon.begin("POST", path, json.dumps(parameters), "application/json")
                wait_until(lambda: daemon.metric(BUSY))
                link.close()
                wait_until(lambda: self.halts(daemon, "abandoned") == count and not daemon.metric(BUSY))

    def test_so_does_one_that_was_still_queued_or_spoke_http_1_0(self) -> None:
        daemon = self.start()
        with daemon.open_socket() as running:
            running.sendall(b"GET /run?code=while+1:pass HTTP/1.0\r\n\r\n")
            wait_until(lambda: daemon.metric(BUSY))
            queued = self.begin(daemon)
            wait_until(lambda: daemon.metric(QUEUED))
            queued.close()
        self.assertEqual(daemon.post("/run", code=LONG_LOOP).status, 200)
        wait_until(lambda: self.halts(daemon, "abandoned") == 2)

    def test_a_client_that_has_only_finished_sending_is_answered(self) -> None:
        daemon = self.start()
        first = self.begin(daemon)
        wait_until(lambda: daemon.metric(BUSY))
        with daemon.open_socket() as link:
            code = f"{LONG_LOOP}print('done')".encode()
            link.sendall(upload_head(len(code)) + code)
            wait_until(lambda: daemon.metric(QUEUED))
            link.shutdown(socket.SHUT_WR)
            first.close()
            self.assertEqual(reply_on(link)["stdout"], "done\n")

    def test_a_sessions_input_is_finished_without_its_client(self) -> None:
        daemon = self.start()
        session, first = daemon.new_session(), self.begin(daemon)
        wait_until(lambda: daemon.metric(BUSY))
        link = self.begin(daemon, f"{session}/run", LONG_LOOP)
        wait_until(lambda: daemon.metric(QUEUED))
        link.close()
        first.close()
        wait_until(lambda: daemon.get(session)["seq"] == 1)


class Stopping(HaltingTest):
    def test_what_runs_and_what_waits_are_turned_away_when_the_time_is_up(self) -> None:
        daemon = self.start("--max-stop-time", "0", "--workers", "2")
        links = [self.begin(daemon), self.begin(daemon, f"{daemon.new_session()}/run")]
        wait_until(lambda: daemon.metric(BUSY) == 2)
        links.append(self.begin(daemon))
        wait_until(lambda: daemon.metric(QUEUED))
        daemon.stop()
        for link in links:
            self.assert_problem(read_reply(link), 503, "busy", "stopping")
