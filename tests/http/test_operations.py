"""The access log and the metrics."""

import re
import threading
from http.client import HTTPResponse

from harness import ApiTest, Daemon, wait_until

LINE = re.compile(r"time=\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z( [a-z_]+=[\w./*:-]+)+")


class Logging(Daemon):
    keeps_output = True

    def read_log(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            self.lines = output.read().splitlines()

    def entries(self) -> list[dict[str, str]]:
        return [dict(field.split("=") for field in line.split()) for line in self.lines]


def ask_many_times(daemon: Daemon, count: int) -> None:
    with daemon.open_socket() as link:
        for _ in range(count):
            link.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
            reply = HTTPResponse(link)
            reply.begin()
            reply.read()


class AccessLog(ApiTest):
    def test_a_line_for_each_request(self) -> None:
        with Logging("--threads", "1", "--client-header", "X-Real-IP") as daemon:
            size = len(daemon.send("POST", "/sizeof", "[]", "text/plain").body)
            daemon.request("GET", "/sizeof?expr=1/0", {"X-Real-IP": "2001:db8::1"})
        daemon.read_log()
        self.assertEqual(len(daemon.lines), 2)
        self.assertRegex(daemon.lines[0], rf"client=127.0.0.1 method=POST route=/sizeof status=200 received=2 "
                                          rf"sent={size} ms=\d+\.\d{{3}}$")
        self.assertRegex(daemon.lines[1],
                         r"client=2001:db8::1 method=GET route=/sizeof status=422 .* code=python_error$")

    def test_the_client_is_the_one_that_the_last_proxy_names(self) -> None:
        with Logging("--client-header", "X-Forwarded-For") as daemon:
            daemon.request("GET", "/healthz", {"X-Forwarded-For": "192.0.2.1", "x-forwarded-for": "::2, 192.0.2.3"})
        daemon.read_log()
        self.assertIn("client=192.0.2.3 ", daemon.lines[0])

    def test_it_holds_no_secret_and_nothing_that_a_client_wrote(self) -> None:
        with Logging("--client-header", "X-Real-IP") as daemon:
            created = daemon.post("/sessions")
            for name in (created["id"], created["view_id"]):
                for path in (f"/sessions/{name}", f"/sessions/{name}/nowhere", f"/{name}"):
                    daemon.get(path)
            daemon.get("/run", code="private\nstatus=200")
            daemon.request("private", "/sessions/private%0Astatus=200", {"X-Real-IP": "private status=200"})
        daemon.read_log()
        self.assertEqual(len(daemon.lines), 9)
        self.assertEqual([line for line in daemon.lines if not LINE.fullmatch(line)], [])
        log = "\n".join(daemon.lines)
        self.assertIn(f"session={created['id'][:6]}\n", log + "\n")
        for secret in (created["id"][:7], created["id"][-7:], created["view_id"][-7:], "private"):
            self.assertNotIn(secret, log)

    def test_it_can_be_turned_off(self) -> None:
        with Logging("--access-log", "off") as daemon:
            daemon.get("/healthz")
        daemon.read_log()
        self.assertEqual(daemon.lines, [])

    def test_a_stalled_reader_costs_lines_and_is_told_how_many(self) -> None:
        with Logging() as daemon:
            while not daemon.metric("pymemd_log_dropped_lines_total"):
                ask_many_times(daemon, 3000)
            answered = daemon.metric('pymemd_requests_total{route="/healthz",status="200"}')
            reader = threading.Thread(target=daemon.read_log)
            reader.start()
        reader.join()
        entries = daemon.entries()
        written = sum(entry.get("route") == "/healthz" for entry in entries)
        dropped = sum(int(entry.get("dropped_lines", 0)) for entry in entries)
        self.assertLess(written, answered)
        self.assertGreaterEqual(written + dropped, answered)

    def test_a_stalled_reader_does_not_hold_up_a_stop(self) -> None:
        with Logging() as daemon:
            ask_many_times(daemon, 1000)
        daemon.read_log()
        self.assertLess(len(daemon.lines), 1000)

    def test_a_reader_may_leave(self) -> None:
        with Daemon() as daemon:
            wait_until(lambda: daemon.metric("pymemd_log_dropped_lines_total") > 0)


class Metrics(ApiTest):
    def test_requests_and_sessions_are_counted(self) -> None:
        with Daemon("--threads", "1", "--workers", "4", "--max-body", "100") as daemon:
            for expr in ("1", "2", "1/0"):
                daemon.get("/sizeof", expr=expr)
            daemon.post("/run", code="#" * 100)
            daemon.post(f"{daemon.new_session()}/run", code="x = []")
            for name, value in {
                'pymemd_requests_total{route="/sizeof",status="200"}': 2,
                'pymemd_requests_total{route="/sizeof",status="422"}': 1,
                'pymemd_requests_total{route="/run",status="413"}': 1,
                'pymemd_requests_total{route="/sessions/*/run",status="200"}': 1,
                'pymemd_request_duration_seconds_bucket{route="/sizeof",le="+Inf"}': 3,
                'pymemd_request_duration_seconds_count{route="/sizeof"}': 3,
                'pymemd_problems_total{code="python_error"}': 1,
                'pymemd_refusals_total{reason="body"}': 1,
                'pymemd_workers{lane="long"}': 4,
            }.items():
                self.assertEqual(daemon.metric(name), value, name)
            wait_until(lambda: daemon.metric("pymemd_sessions") == daemon.metric("pymemd_session_heaps") == 1)
            for name in ("pymemd_store_up", "pymemd_heap_bytes", "process_resident_memory_bytes"):
                self.assertGreater(daemon.metric(name), 0, name)

    def test_clients_cannot_add_labels(self) -> None:
        with Daemon("--threads", "1") as daemon:
            for number in range(20):
                daemon.get(f"/private{number}")
                daemon.get(f"/sessions/private{number}")
            self.assertNotIn(b"private", daemon.get("/metrics").body)
            self.assertEqual(daemon.metric('pymemd_requests_total{route="none",status="404"}'), 20)
