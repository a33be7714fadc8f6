"""When Redis's reply to a write is lost, the daemon finds out what happened, or says that it could not."""

import queue
import socket
import time

from durability import STORE_FAILED
from harness import ApiTest, Daemon
from redis_server import Redis
from relay import Relay, deliver
from test_sessions import typed


def lose_the_reply(command: bytes, _: socket.socket, server: socket.socket) -> None:
    deliver(command, server)


def lose_the_write(*_: object) -> None:
    pass


def lose_the_reply_in_silence(command: bytes, client: socket.socket, server: socket.socket) -> None:
    deliver(command, server)
    client.recv(1)


class LostReplies(ApiTest):
    def setUp(self) -> None:
        self.redis = self.enterContext(Redis())
        self.relay = self.enterContext(Relay(self.redis.port))
        self.daemon = self.enterContext(Daemon("--store", self.relay.url))
        self.daemon.expected_errors = STORE_FAILED
        self.session = self.daemon.new_session()
        typed(self.daemon, self.session, "x = 0")

    def test_an_input_is_taken_once(self) -> None:
        for count, mishap in enumerate((lose_the_reply, lose_the_write, lose_the_reply_in_silence), 1):
            self.relay.mishaps.append(mishap)
            reply = self.daemon.post(f"{self.session}/run", code="x += 1; x")
            self.assertEqual((reply["stdout"], reply["seq"], self.relay.mishaps), (f"{count}\n", count + 1, []))
        self.assertEqual(self.daemon.get(self.session)["seq"], 4)

    def test_a_fork_is_made_once_and_a_deletion_succeeds(self) -> None:
        self.relay.mishaps.append(lose_the_reply)
        self.assertEqual(self.daemon.post(f"{self.session}/fork").status, 201)
        self.assertEqual(self.redis.call("ZCARD", "pymemd:expiry"), 2)
        self.relay.mishaps.append(lose_the_reply)
        self.assertEqual(self.daemon.send("DELETE", self.session).status, 204)
        self.assertEqual(int(self.redis.call("HGET", "pymemd:store", "bytes")),
                         int(self.redis.call("HGET", *self.redis.call("KEYS", "pymemd:session:*"), "bytes")))

    def test_another_replica_writes_in_between(self) -> None:
        other = self.enterContext(Daemon("--store", self.redis.url))
        for mishap, status in ((lose_the_write, 409), (lose_the_reply, 200)):
            def meanwhile(*arguments: object) -> None:
                mishap(*arguments)
                typed(other, self.session, "x += 1")

            self.relay.mishaps.append(meanwhile)
            self.assertEqual(self.daemon.post(f"{self.session}/run", code="x += 1").status, status)
        self.assertEqual(typed(self.daemon, self.session, "x"), "3\n")

    def test_what_cannot_be_found_out_is_called_unknown_and_can_be_retried(self) -> None:
        for seq, mishap, retry_status in ((1, lose_the_reply, 409), (2, lose_the_write, 200)):
            def then_go_down(*arguments: object) -> None:
                mishap(*arguments)
                self.relay.is_down = True

            self.relay.mishaps.append(then_go_down)
            reply = self.daemon.post(f"{self.session}/run", code="x += 1")
            self.assert_problem(reply, 503, "busy", "outcome is unknown")
            self.assertEqual((reply["outcome"], reply["if_seq"]), ("unknown", seq))
            self.relay.is_down = False
            self.assertEqual(self.daemon.post(f"{self.session}/run", code="x += 1", if_seq=seq).status, retry_status)
        self.assertEqual(typed(self.daemon, self.session, "x"), "2\n")

    def test_a_write_that_arrives_after_its_refusal_does_nothing(self) -> None:
        held: queue.Queue[bytes] = queue.Queue()

        def hold(command: bytes, *_: object) -> None:
            held.put(command)
            self.relay.is_down = True

        self.relay.mishaps.append(hold)
        self.assertEqual(self.daemon.post(f"{self.session}/run", code="x = 1").status, 503)
        time.sleep(0.1)
        with socket.create_connection(self.relay.target) as server:
            self.assertIn(b"in time", deliver(held.get(), server))
        self.relay.is_down = False
        self.assertEqual(typed(self.daemon, self.session, "x"), "0\n")
