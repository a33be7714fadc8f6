"""Slow and greedy clients cannot keep others out, and a stop loses no request."""

import select
import signal
import socket
import time
from http.client import HTTPConnection, HTTPResponse

from harness import LONG_LOOP, ApiTest, Daemon, Reply, read_reply, wait_until

LARGE_OUTPUT = "print('x' * 16_000_000)"


def reply_on(link: socket.socket) -> Reply:
    response = HTTPResponse(link)
    response.begin()
    return Reply(response.status, response.headers, response.read())


def upload_head(length: int) -> bytes:
    return f"POST /run HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: {length}\r\n\r\n".encode()


def is_readable(link: socket.socket, seconds: float = 0) -> bool:
    return bool(select.select([link], [], [], seconds)[0])


class ClientTest(ApiTest):
    def open(self, daemon: Daemon, sent: bytes = b"") -> socket.socket:
        link = self.enterContext(daemon.open_socket())
        link.sendall(sent)
        return link

    def queue_endless_runs(self, daemon: Daemon, count: int) -> list[HTTPConnection]:
        links = [daemon.begin("POST", "/run", "while True: pass", "text/plain") for _ in range(count)]
        wait_until(lambda: daemon.metric('pymemd_queue_depth{lane="long"}') == count - 1 or
                   any(is_readable(link.sock) for link in links))
        return links

    def ask_without_reading(self, daemon: Daemon, code: str) -> socket.socket:
        link = self.open(daemon)
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        link.sendall(upload_head(len(code)) + code.encode())
        self.assertTrue(is_readable(link, 120))
        return link


class Deadlines(ClientTest):
    def test_a_trickle_is_cut_off(self) -> None:
        with Daemon("--max-client-time", "1") as daemon:
            starts = (b"GET /", b"GET / HTTP/1.1\r\nX: ", upload_head(1000))
            links = [self.open(daemon, start) for start in starts]
            silent = self.open(daemon)
            for _ in range(500):
                links = [link for link in links if not is_readable(link)]
                for link in links:
                    link.send(b"a")
                if is_readable(silent, 0.05) and not links:
                    break
            self.assertEqual(links, [])
            self.assertEqual(silent.recv(1), b"")

    def test_an_unread_reply_is_dropped(self) -> None:
        with Daemon("--max-client-time", "1", "--max-output", "16M") as daemon:
            self.ask_without_reading(daemon, LARGE_OUTPUT)
            wait_until(lambda: daemon.metric("pymemd_client_timeouts_total") == 1)
            wait_until(lambda: daemon.metric("pymemd_transit_bytes") == 0)

    def test_the_daemons_own_time_does_not_count(self) -> None:
        with Daemon("--max-client-time", "1", "--workers", "1", "--max-steps", "20000000") as daemon:
            links = self.queue_endless_runs(daemon, 3)
            daemon.process.send_signal(signal.SIGSTOP)
            time.sleep(1.3)
            daemon.process.send_signal(signal.SIGCONT)
            self.assertEqual([read_reply(link).status for link in links], [422] * 3)


class Connections(ClientTest):
    def assert_turned_away(self, daemon: Daemon) -> None:
        reply = reply_on(self.open(daemon))
        self.assert_problem(reply, 503, "busy", "connections")
        self.assertIn("Retry-After", reply.headers)

    def test_the_limit_in_all(self) -> None:
        with Daemon("--max-connections", "2") as daemon:
            first, _ = self.open(daemon), self.open(daemon)
            self.assert_turned_away(daemon)
            first.close()
            wait_until(lambda: not is_readable(self.open(daemon), 0.2))

    def test_the_limit_for_an_address(self) -> None:
        with Daemon("--max-per-address", "1") as daemon:
            self.open(daemon)
            self.assert_turned_away(daemon)
            with daemon.open_socket(source="127.0.0.2") as other:
                other.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
                self.assertEqual(reply_on(other).status, 200)

    def test_the_limit_on_files_is_raised_to_fit(self) -> None:
        class WithFewFiles(Daemon):
            launcher = ("sh", "-c", 'ulimit -Sn 64; exec "$@"', "sh")

        with WithFewFiles("--threads", "2") as daemon:
            for _ in range(200):
                self.open(daemon)
            self.assertEqual(daemon.metric("pymemd_connections"), 201)


class MemoryInTransit(ClientTest):
    def test_uploads_share_a_limit_that_spares_small_ones(self) -> None:
        with Daemon("--max-transit", "400K", "--max-body", "200K") as daemon:
            large = b"#" * 200_000
            stalled = self.open(daemon, upload_head(len(large) + 1) + large)
            wait_until(lambda: daemon.metric("pymemd_transit_bytes") >= len(large))
            self.assert_problem(daemon.send("POST", "/run", large, "text/plain"), 503, "busy", "large requests")
            self.assertEqual(daemon.post("/run", code="print(1)")["stdout"], "1\n")
            stalled.sendall(b"\n")
            self.assertEqual(reply_on(stalled).status, 200)
            self.assertEqual(daemon.send("POST", "/run", large, "text/plain").status, 200)
            wait_until(lambda: daemon.metric("pymemd_transit_bytes") == 0)

    def test_unread_replies_count_and_a_session_takes_no_input_that_it_cannot_answer(self) -> None:
        with Daemon("--max-transit", "1M", "--max-output", "16M") as daemon:
            session, large = daemon.new_session(), "x = 1; print('x' * 100000)"
            stalled = self.ask_without_reading(daemon, LARGE_OUTPUT)
            self.assert_problem(daemon.get("/run", code=large), 503, "busy")
            self.assert_problem(daemon.post(f"{session}/run", code=large), 503, "busy", "replies")
            self.assertEqual(daemon.post(f"{session}/run", code="'x' in dir()", if_seq=0)["stdout"], "False\n")
            self.assertEqual(daemon.post("/run", code="print(1)")["stdout"], "1\n")
            stalled.close()
            wait_until(lambda: daemon.post(f"{session}/run", code=large, if_seq=1).status == 200)


class Turns(ClientTest):
    def begin(self, daemon: Daemon, client: str, code: str) -> HTTPConnection:
        link = daemon.connect()
        link.request("POST", "/run", code, {"X-Forwarded-For": f"192.0.2.99, {client}", "Content-Type": "text/plain"})
        return link

    def test_a_client_that_fills_the_queue_makes_room_for_another(self) -> None:
        with Daemon("--workers", "1", "--max-queue", "8", "--max-steps", "20000000", "--max-stop-time", "0",
                    "--client-header", "X-Forwarded-For") as daemon:
            # The addresses of one IPv6 network are one client.
            loops = [self.begin(daemon, f"2001:db8::{host + 1:x}", "while True: pass") for host in range(12)]
            wait_until(lambda: daemon.metric('pymemd_refusals_total{reason="queue"}') > 0)
            self.assertEqual(read_reply(self.begin(daemon, "192.0.2.1", LONG_LOOP)).status, 200)
            self.assertGreaterEqual(sum(not is_readable(link.sock) for link in loops), 3)
            daemon.stop()
            self.assertEqual({read_reply(link).status for link in loops}, {422, 503})


class Stopping(ClientTest):
    def refuses_connections(self, daemon: Daemon) -> bool:
        try:
            daemon.open_socket().close()
        except ConnectionError:
            return True
        return False

    def test_an_upload_is_finished_and_its_connection_is_not_kept(self) -> None:
        with Daemon("--max-stop-time", "60") as daemon:
            kept = self.open(daemon, b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
            self.assertEqual(reply_on(kept).status, 200)
            code = f"{LONG_LOOP}print('done')".encode()
            uploading = self.open(daemon, upload_head(len(code)) + code[:5])
            wait_until(lambda: daemon.metric("pymemd_transit_bytes") > 0)

            daemon.process.terminate()
            self.assertEqual(kept.recv(1), b"")
            wait_until(lambda: self.refuses_connections(daemon))
            uploading.sendall(code[5:])
            reply = reply_on(uploading)
            self.assertEqual((reply["stdout"], reply.headers["Connection"]), ("done\n", "close"))

    def test_queued_work_is_finished_while_there_is_time(self) -> None:
        with Daemon("--workers", "1", "--max-steps", "20000000", "--max-stop-time", "200") as daemon:
            links = self.queue_endless_runs(daemon, 4)
            daemon.stop()
            self.assertEqual([read_reply(link).status for link in links], [422] * 4)

    def test_a_stalled_upload_does_not_hold_it_up(self) -> None:
        with Daemon("--max-stop-time", "0", "--max-client-time", "1000") as daemon:
            self.open(daemon, upload_head(10) + b"#")
            wait_until(lambda: daemon.metric("pymemd_transit_bytes") > 0)
