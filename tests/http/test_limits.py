"""Runaway programs and oversized requests are refused, and the daemon goes on."""

import select
from http.client import HTTPConnection

from harness import ApiTest, Daemon, Reply, SharedDaemonTest, read_reply

ENDLESS = "while True: pass"
MIB = 2**20


def begin_endless_run(daemon: Daemon) -> HTTPConnection:
    return daemon.begin("POST", "/run", ENDLESS, "text/plain")


def answered(links: list[HTTPConnection], seconds: float = 0) -> list[HTTPConnection]:
    ready = select.select([link.sock for link in links], [], [], seconds)[0]
    return [link for link in links if link.sock in ready]


class LimitTest(ApiTest):
    def assert_limit(self, reply: Reply, *limits: str) -> None:
        self.assert_problem(reply, 422, "limit_exceeded")
        self.assertIn(reply["limit"], limits)


class DefaultLimits(LimitTest, SharedDaemonTest):
    def tearDown(self) -> None:
        self.assertEqual(self.daemon.get("/sizeof", expr="[]")["size"], 56)

    def test_an_endless_loop(self) -> None:
        reply = self.daemon.post("/run", code=f"print('started')\n{ENDLESS}")
        self.assert_limit(reply, "steps")
        self.assertEqual(reply["stdout"], "started\n")

    def test_a_huge_list(self) -> None:
        self.assert_limit(self.daemon.get("/sizeof", expr="[0]*10**10"), "memory", "steps")

    def test_a_huge_power(self) -> None:
        self.assert_limit(self.daemon.get("/sizeof", expr="9**9**9"), "memory", "steps")

    def test_ten_thousand_open_brackets(self) -> None:
        self.assert_limit(self.daemon.post("/sizeof", expr="[" * 10000), "nesting")

    def test_endless_output(self) -> None:
        self.assert_limit(self.daemon.post("/run", code="while True: print('x' * 1000)"), "output")

    def test_source_on_both_sides_of_the_limit(self) -> None:
        self.assertEqual(self.daemon.post("/run", code="#" * (MIB // 4)).status, 200)
        self.assert_problem(self.daemon.post("/run", code="#" * (MIB // 4 + 1)), 413, "too_large", "'code'")
        self.assert_problem(self.daemon.post("/sizeof", expr="1", setup="#" * (MIB // 4)), 413, "too_large")

    def test_a_body_on_both_sides_of_the_limit(self) -> None:
        self.assertEqual(self.daemon.send("POST", "/run", '{"code": ""}'.ljust(MIB), "application/json").status, 200)
        for length in (MIB + 1, 8 * MIB):
            self.assert_problem(self.daemon.send("POST", "/run", " " * length), 413, "too_large", "body")

    def test_a_chunked_body_above_the_limit(self) -> None:
        link = self.daemon.connect()
        link.request("POST", "/run", iter([b" " * MIB, b" "]))
        self.assert_problem(read_reply(link), 413, "too_large", "body")

    def test_a_huge_body_is_refused_before_it_is_sent(self) -> None:
        link = self.daemon.connect()
        link.request("POST", "/run", headers={"Content-Length": str(1000 * MIB)})
        self.assert_problem(read_reply(link), 413, "too_large", "body")


class LimitFlags(LimitTest):
    def test_each_flag_moves_its_limit(self) -> None:
        for limit, value, within, beyond in (
            ("steps", "100000", "sum(range(100))", "[i for i in range(10**5)]"),
            ("memory", "4M", "'x' * len('x') * 10**6", "'x' * len('x') * 10**7"),
            ("output", "100", "print('x' * 99)", "print('x' * 100)"),
            ("nesting", "10", "[" * 5 + "]" * 5, "[" * 11 + "]" * 11),
        ):
            with self.subTest(limit), Daemon(f"--max-{limit}", value) as daemon:
                self.assertEqual(daemon.post("/run", code=within)["exceptions"], [])
                self.assert_limit(daemon.post("/run", code=beyond), limit)

    def test_the_flag_for_events(self) -> None:
        with Daemon("--max-events", "20") as daemon:
            short, long = (daemon.post("/run", code="x = []\n" * lines, trace=True) for lines in (2, 50))
        self.assertEqual((short["truncated"], long["truncated"]), (False, True))
        self.assertEqual((len(long["events"]), len(long["steps"])), (20, 20))

    def test_all_heaps_together(self) -> None:
        """Each run holds 10 MB until its steps run out, and only two of them fit."""
        code = f"x = 'x' * len('x') * 10**7\n{ENDLESS}"
        with Daemon("--max-total-memory", "32M", "--workers", "4", "--max-steps", "100000000") as daemon:
            links = [daemon.begin("POST", "/run", code, "text/plain") for _ in range(4)]
            refusals = [reply for reply in map(read_reply, links) if reply.status != 422]
            self.assertIn(len(refusals), (1, 2))
            self.assert_problem(refusals[0], 503, "busy", "memory")
            self.assertEqual(daemon.post("/run", code="x = 'x' * len('x') * 10**7").status, 200)
            self.assert_limit(daemon.post("/run", code="x = 'x' * len('x') * 10**8"), "memory")

    def test_flags_for_the_request_itself(self) -> None:
        with Daemon("--max-body", "1K", "--max-source", "10", "--max-count", "5") as daemon:
            self.assert_problem(daemon.send("POST", "/run", " " * 1025), 413, "too_large", "1024")
            self.assert_problem(daemon.send("POST", "/run", " " * 11), 413, "too_large", "10 bytes")
            self.assertEqual(daemon.get("/growth", type="list", n=5).status, 200)
            self.assert_limit(daemon.get("/growth", type="list", n=6), "count")


class LongWork(LimitTest):
    flags = ("--threads", "1", "--workers", "1", "--max-queue", "1", "--max-steps", "200000000")

    def fill_the_queue(self, daemon: Daemon) -> list[HTTPConnection]:
        """Of three endless runs, one is running, one is queued, and one is turned away."""
        links = [begin_endless_run(daemon) for _ in range(3)]
        refused = answered(links, 60)[0]
        links.remove(refused)
        reply = read_reply(refused)
        self.assert_problem(reply, 503, "busy")
        self.assertIn("Retry-After", reply.headers)
        return links

    def test_short_queries_pass_a_full_queue(self) -> None:
        with Daemon(*self.flags) as daemon:
            links = self.fill_the_queue(daemon)
            self.assertEqual(daemon.get("/sizeof", expr="[]")["size"], 56)
            self.assertEqual(daemon.post(f"{daemon.new_session()}/run", code="1 + 1")["stdout"], "2\n")
            self.assertLess(len(answered(links)), len(links))
            for link in links:
                self.assert_limit(read_reply(link), "steps")
