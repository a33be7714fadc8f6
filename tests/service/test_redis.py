"""Sessions in Redis."""

import json
import signal
from pathlib import Path

import durability
import test_contention
import test_sessions
from harness import ApiTest, Daemon, wait_until
from redis_server import Redis
from test_process import run
from test_sessions import typed


class SessionsInRedis(test_sessions.Sessions):
    @classmethod
    def setUpClass(cls) -> None:
        cls.daemon = cls.enterClassContext(Daemon(*cls.flags, "--store", cls.enterClassContext(Redis()).url))


class SessionLimitsInRedis(test_sessions.SessionLimits):
    def start(self, *flags: str) -> Daemon:
        return Daemon(*flags, "--store", self.enterContext(Redis()).url)


class ContentionInRedis(test_contention.Contention):
    def store(self) -> str:
        return self.enterContext(Redis()).url


class RedisStore(durability.Durability):
    def setUp(self) -> None:
        self.redis = self.enterContext(Redis())

    def store(self) -> str:
        return self.redis.url

    def start_with_session(self) -> tuple[Daemon, str]:
        daemon = self.start()
        daemon.expected_errors = durability.STORE_FAILED
        session = daemon.new_session()
        typed(daemon, session, "x = 1")
        return daemon, session

    def assert_only_sessions_are_down(self, daemon: Daemon, session: str) -> None:
        reply = daemon.post(f"{session}/run", code="x = 2")
        self.assert_problem(reply, 503, "busy", "store")
        self.assertIn("Retry-After", reply.headers)
        self.assertEqual((daemon.get("/sizeof", expr="[]")["size"], daemon.get("/healthz").status), (56, 200))

    def restore(self, key: str, fields: dict[str, object]) -> None:
        for field, value in fields.items():
            if key == "pymemd:expiry":
                self.redis.call("ZADD", key, durability.FAR_FUTURE, field)
            else:
                self.redis.call("HSET", key, field, durability.FAR_FUTURE if field == "expires_at" else value)

    def test_what_each_release_stored(self) -> None:
        self.assertTrue(durability.FIXTURES)
        for fixture in durability.FIXTURES:
            with self.subTest(fixture.name):
                self.redis.call("FLUSHDB")
                for key, fields in json.loads((fixture / "redis.json").read_text()).items():
                    self.restore(key, fields)
                self.check_fixture(json.loads((fixture / "expected.json").read_text())["redis"])

    def test_redis_goes_down_and_comes_back(self) -> None:
        daemon, session = self.start_with_session()
        self.redis.kill()
        self.assert_only_sessions_are_down(daemon, session)
        self.assert_problem(daemon.post("/sessions"), 503, "busy", "store")
        late = self.start()
        late.expected_errors = durability.STORE_FAILED
        self.redis.start()
        self.assertEqual([typed(each, session, "x") for each in (daemon, late)], ["1\n", "1\n"])

    def test_redis_hangs(self) -> None:
        daemon, session = self.start_with_session()
        daemon.expected_errors = f"{durability.STORE_FAILED}: Redis did not answer in time"
        self.redis.process.send_signal(signal.SIGSTOP)
        self.assert_only_sessions_are_down(daemon, session)
        self.redis.process.send_signal(signal.SIGCONT)
        self.assertEqual(typed(daemon, session, "x"), "1\n")

    def test_waits_do_not_add_up_and_what_was_refused_does_not_appear(self) -> None:
        daemon, session = self.start_with_session()
        self.redis.process.send_signal(signal.SIGSTOP)
        self.check_waits_do_not_add_up(daemon, [session])
        self.redis.process.send_signal(signal.SIGCONT)
        self.assertEqual(typed(daemon, session, "x"), "1\n")
        self.assertEqual((daemon.get(session)["seq"], self.redis.call("ZCARD", "pymemd:expiry")), (2, 1))

    def test_idle_connections_are_kept_alive(self) -> None:
        def timers() -> set[str]:
            rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
            return {row[5][:2] for row in rows if row[2].endswith(f":{int(self.redis.port):04X}") and row[3] == "01"}

        self.start_with_session()
        wait_until(lambda: timers() == {"02"})

    def test_redis_is_full(self) -> None:
        daemon, session = self.start_with_session()
        other = daemon.new_session()
        self.redis.call("CONFIG", "SET", "maxmemory", 1)
        self.assert_only_sessions_are_down(daemon, session)
        self.assertEqual((daemon.get(session)["seq"], daemon.send("DELETE", other).status), (1, 204))
        self.redis.call("CONFIG", "SET", "maxmemory", 0)
        self.assertEqual(typed(daemon, session, "x"), "1\n")

    def test_a_later_format_is_left_alone(self) -> None:
        daemon, session = self.start_with_session()
        self.redis.call("HSET", "pymemd:store", "format", 2)
        self.assert_only_sessions_are_down(daemon, session)

    def test_a_backup_is_restored_under_a_live_heap(self) -> None:
        daemon, session = self.start_with_session()
        key = f"pymemd:session:{daemon.get(session)['view_id'][1:]}"
        self.redis.call("COPY", key, "backup")
        typed(daemon, session, "x = 2")
        self.redis.call("COPY", "backup", key, "REPLACE")
        typed(self.start(), session, "x = 3")
        self.assertEqual(typed(daemon, session, "x"), "3\n")

    def test_deleting_leaves_nothing(self) -> None:
        daemon, session = self.start_with_session()
        daemon.send("DELETE", session)
        self.assertEqual(self.redis.call("KEYS", "*"), ["pymemd:store"])
        self.assertEqual(self.redis.call("HGET", "pymemd:store", "bytes"), "0")

    def test_a_user_a_password_and_a_database(self) -> None:
        self.redis.call("ACL", "SETUSER", "course", "on", ">p@ss/word", "~pymemd:*", "+@all")
        address = f"127.0.0.1:{self.redis.port}/3"
        with Daemon("--store", f"redis://course:p%40ss%2Fword@{address}") as daemon:
            self.assertEqual(typed(daemon, daemon.new_session(), "1"), "1\n")
        self.assertEqual(self.redis.call("DBSIZE"), 0)
        with Daemon("--store", f"redis://course:wrong@{address}") as daemon:
            daemon.expected_errors = f"{durability.STORE_FAILED}: WRONGPASS"
            self.assert_problem(daemon.post("/sessions"), 503, "busy", "store")

    def test_a_user_who_may_only_read_write_and_run_scripts(self) -> None:
        self.redis.call("ACL", "SETUSER", "app", "on", ">x", "~pymemd:*", "+@read", "+@write", "+@scripting")
        with Daemon("--store", f"redis://app:x@127.0.0.1:{self.redis.port}") as daemon:
            daemon.expected_errors = "pymemd: Redis hides its settings"
            self.assertEqual(typed(daemon, daemon.new_session(), "1"), "1\n")


class Settings(ApiTest):
    UNSAFE = (("appendonly", "no"), ("maxmemory-policy", "allkeys-lru"), ("maxmemory-policy", "allkeys-random"))

    def test_a_server_that_would_lose_sessions_stops_the_start_unless_that_is_accepted(self) -> None:
        for name, value in self.UNSAFE:
            with self.subTest(value), Redis(f"--{name}", value, "--rename-command", "CONFIG", "") as redis:
                done = run("--listen", "127.0.0.1:0", "--store", redis.url)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, f"{name}.*durable=false")
                with Daemon("--store", f"{redis.url}/1?durable=false") as daemon:
                    self.assertEqual(typed(daemon, daemon.new_session(), "1"), "1\n")

    def test_a_policy_that_spares_our_keys_is_fine(self) -> None:
        with Redis("--maxmemory-policy", "volatile-lru") as redis, Daemon("--store", redis.url) as daemon:
            self.assertEqual(daemon.post("/sessions").status, 201)

    def test_a_later_change_refuses_sessions_until_it_is_undone(self) -> None:
        with Redis() as redis, Daemon("--store", redis.url) as daemon:
            daemon.expected_errors = f"{durability.STORE_FAILED}: Redis has 'appendonly no'"
            session = daemon.new_session()
            redis.call("CONFIG", "SET", "appendonly", "no")
            wait_until(lambda: daemon.post("/sessions").status == 503)
            wait_until(lambda: "appendonly" in daemon.get(session).json.get("detail", ""))
            self.assertEqual(daemon.get("/sizeof", expr="[]").status, 200)
            redis.call("CONFIG", "SET", "appendonly", "yes")
            self.assertEqual(typed(daemon, session, "1"), "1\n")

    def test_hidden_settings_are_mentioned_once(self) -> None:
        with Redis("--rename-command", "INFO", "") as redis, Daemon("--store", redis.url) as daemon:
            daemon.expected_errors = "pymemd: Redis hides its settings"
            redis.call("CLIENT", "KILL", "TYPE", "normal")
            self.assertEqual(typed(daemon, daemon.new_session(), "1"), "1\n")
            daemon.errors.seek(0)
            self.assertEqual(daemon.errors.read().count(b"appendonly"), 1)
