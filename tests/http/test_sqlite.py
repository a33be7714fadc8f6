"""Sessions in a SQLite file."""

import fcntl
import json
import random
import re
import resource
import shutil
import signal
import sqlite3
import stat
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, suppress
from pathlib import Path

import durability
import test_sessions
from harness import BINARY, Daemon, wait_until
from test_process import run
from test_sessions import typed


class SessionsInSqlite(test_sessions.Sessions):
    @classmethod
    def setUpClass(cls) -> None:
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.daemon = cls.enterClassContext(Daemon(*cls.flags, "--store", f"sqlite:{folder}/sessions.db"))


class SessionLimitsInSqlite(test_sessions.SessionLimits):
    def start(self, *flags: str) -> Daemon:
        return Daemon(*flags, "--store", f"sqlite:{self.enterContext(tempfile.TemporaryDirectory())}/sessions.db")


class SqliteFile(durability.Durability):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = self.folder / "sessions.db"

    def store(self) -> str:
        return f"sqlite:{self.path}"

    def execute(self, script: str) -> None:
        with closing(sqlite3.connect(self.path)) as database:
            database.executescript(script)

    def ask(self, query: str) -> list[object]:
        with closing(sqlite3.connect(self.path)) as database:
            return [row[0] for row in database.execute(query)]

    def contents(self) -> bytes:
        return b"".join(file.read_bytes() for file in self.folder.iterdir())

    def assert_refuses_to_start(self, store: str, cause: str) -> None:
        done = run("--listen", "127.0.0.1:0", "--store", store)
        self.assertEqual(done.returncode, 1)
        self.assertIn(cause, done.stderr)

    def test_what_each_release_stored(self) -> None:
        self.assertTrue(durability.FIXTURES)
        for fixture in durability.FIXTURES:
            with self.subTest(fixture.name):
                self.path = Path(shutil.copy(fixture / "sessions.db", self.folder / fixture.name))
                self.execute(f"UPDATE sessions SET expires_at = {durability.FAR_FUTURE}")
                self.check_fixture(json.loads((fixture / "expected.json").read_text())["sqlite"])
                self.assertEqual(self.ask("PRAGMA integrity_check") + self.ask("PRAGMA user_version"), ["ok", 2])

    def test_the_default_place(self) -> None:
        unset = dict.fromkeys(("PYMEMD_STORE", "STATE_DIRECTORY", "XDG_STATE_HOME", "HOME"), "")
        for variable, place in (("STATE_DIRECTORY", "sessions.db"), ("XDG_STATE_HOME", "pymemd/sessions.db"),
                                ("HOME", ".local/state/pymemd/sessions.db")):
            with self.subTest(variable), Daemon(**unset | {variable: str(self.folder)}) as daemon:
                session = daemon.new_session()
                typed(daemon, session, "x = 1")
                files = list(self.folder.glob(f"{place}*"))
                self.assertEqual({stat.S_IMODE(file.stat().st_mode) for file in files}, {0o600})
                self.assertNotIn(session[-32:].encode(), b"".join(file.read_bytes() for file in files))
        self.assertIn("--store", run("--listen", "127.0.0.1:0", **unset).stderr)

    def test_names_that_sqlite_reads_specially_are_files_too(self) -> None:
        with chdir(self.folder):
            for name in (":memory:", "file:sessions.db?mode=memory"):
                with Daemon("--store", f"sqlite:{name}") as daemon:
                    session = daemon.new_session()
                with Daemon("--store", f"sqlite:{self.folder}/{name}") as daemon:
                    self.assertEqual(daemon.get(session).status, 200, name)

    def test_it_starts_beside_another_that_keeps_taking_the_write_lock(self) -> None:
        """As daemons do that start together on a new file, which is not yet in WAL mode."""
        def contend(path: Path, done: threading.Event) -> None:
            with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
                while not done.is_set():
                    with suppress(sqlite3.OperationalError):
                        database.execute("BEGIN IMMEDIATE")
                        time.sleep(0.002)
                        database.execute("ROLLBACK")
                        time.sleep(0.002)

        for turn in range(5):
            self.path, done = self.folder / f"{turn}.db", threading.Event()
            with ThreadPoolExecutor() as pool:
                pool.submit(contend, self.path, done)
                try:
                    self.start()
                finally:
                    done.set()

    def test_a_store_that_cannot_be_used_is_named_and_left_alone(self) -> None:
        self.assert_refuses_to_start(f"sqlite:{self.folder}/missing/sessions.db", "No such file")
        self.start().stop()
        for change, cause in (("PRAGMA user_version = 3", "later release"),
                              ("PRAGMA application_id = 0", "another program's")):
            self.execute(change)
            before = self.path.read_bytes()
            self.assert_refuses_to_start(self.store(), cause)
            self.assertEqual(self.path.read_bytes(), before)
        self.path.write_text("someone's notes\n" * 100)
        self.assert_refuses_to_start(self.store(), "not a database")
        self.assertEqual(self.path.read_text(), "someone's notes\n" * 100)

    def test_a_full_disk_changes_nothing_and_passes(self) -> None:
        daemon = self.start()
        daemon.expected_errors = durability.STORE_FAILED
        session = daemon.new_session()
        typed(daemon, session, "x = 1")
        limits = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (1000, limits[1]))
        for reply in (daemon.post(f"{session}/run", code="x = 2"), daemon.post("/sessions")):
            self.assert_problem(reply, 503, "busy", "store")
        self.assertEqual((daemon.get(session)["seq"], daemon.get("/sizeof", expr="[]")["size"]), (1, 56))
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, limits)
        self.assertEqual(typed(daemon, session, "x"), "1\n")

    def test_a_damaged_history_is_not_run(self) -> None:
        daemon = self.start()
        damaged, sound = daemon.new_session(), daemon.new_session()
        typed(daemon, damaged, "x = 1111")
        typed(daemon, sound, "x = 2")
        self.execute("UPDATE records SET record = replace(record, 'x = 1111', 'x = 1112')")
        daemon = self.start()
        self.assert_problem(daemon.post(f"{damaged}/run", code="x"), 500, "internal_error", "damaged")
        self.assertEqual((daemon.send("DELETE", damaged).status, typed(daemon, sound, "x")), (204, "2\n"))

    def test_waits_for_a_locked_file_do_not_add_up(self) -> None:
        daemon = self.start()
        session = daemon.new_session()
        with closing(sqlite3.connect(self.path, timeout=60, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            self.check_waits_do_not_add_up(daemon, [session])
            self.assertEqual(daemon.get(session)["seq"], 0)
            wait_until(lambda: daemon.metric("pymemd_store_up") == 0)
        wait_until(lambda: daemon.metric("pymemd_store_up") == 1)
        self.assertEqual((typed(daemon, session, "1"), daemon.metric("pymemd_sessions")), ("1\n", 1))

    def test_no_daemon_writes_or_checkpoints_during_the_turn_of_another(self) -> None:
        """Which is what SQLite's WAL-reset race needs."""
        daemon = self.start()
        daemon.expected_errors = durability.STORE_FAILED
        session = daemon.new_session()
        log = Path(f"{self.path}-wal")
        with self.path.open() as other:
            while fcntl.flock(other, fcntl.LOCK_EX) or not log.stat().st_size:
                fcntl.flock(other, fcntl.LOCK_UN)
                daemon.new_session()
            before = self.path.read_bytes(), log.read_bytes()
            self.assertEqual(daemon.get(session).status, 200)
            for method, target in (("POST", f"{session}/run?code=1"), ("DELETE", session)):
                self.assert_problem(daemon.send(method, target), 503, "busy", "store")
            self.assertEqual((self.path.read_bytes(), log.read_bytes()), before)
        self.assertEqual(typed(daemon, session, "1"), "1\n")

    def test_nothing_is_left_of_deleted_sessions(self) -> None:
        """Inputs of many sizes, in turns, make SQLite move rows between pages, which leaves copies."""
        daemon, chance = self.start(), random.Random(1)
        sessions = {number: daemon.new_session() for number in range(150)}
        for number in chance.choices(list(sessions), k=1500):
            typed(daemon, sessions[number], "#" + f"<{number}>" * chance.randrange(1, 100))

        def readable() -> set[int]:
            return set(map(int, re.findall(rb"<(\d+)><\1>", self.contents())))

        kept = set(list(sessions)[::10])
        self.assertLess(kept, readable())
        for number in sessions.keys() - kept:
            daemon.send("DELETE", sessions[number])
        wait_until(lambda: readable() == kept)
        self.assertEqual(self.ask("PRAGMA integrity_check"), ["ok"])
        self.assertEqual({daemon.get(sessions[number]).status for number in kept}, {200})

    def test_nor_of_one_that_expired_or_whose_daemon_was_killed(self) -> None:
        killed, survivor = self.start(), self.start("--max-idle", "1")
        deleted = killed.new_session()
        typed(killed, deleted, "'private'")
        typed(survivor, survivor.new_session(), "'private'")
        killed.send("DELETE", deleted)
        killed.stop(signal.SIGKILL)
        wait_until(lambda: b"private" not in self.contents())

    def test_the_file_is_not_much_larger_than_what_it_holds(self) -> None:
        with self.start() as daemon:
            sessions = [daemon.new_session() for _ in range(10)]
            for session in sessions * 40:
                typed(daemon, session, "#" * 900)
        self.assertLess(self.path.stat().st_size, 1.7 * self.ask("SELECT bytes FROM totals")[0])

    def test_a_migration_shrinks_the_file_or_on_a_full_disk_changes_nothing(self) -> None:
        shutil.copy(durability.FIXTURES[0] / "sessions.db", self.path)
        self.execute("""
            INSERT INTO sessions VALUES (99, '', '3.14', 1 << 40, 500, '', 0);
            WITH numbers(seq) AS (SELECT 1 UNION SELECT seq + 1 FROM numbers LIMIT 500)
            INSERT INTO records SELECT 99, seq, hex(randomblob(510)) FROM numbers""")
        size, records = self.path.stat().st_size, self.ask("SELECT record FROM records ORDER BY session, seq")
        command = ["prlimit", "--fsize=100000", BINARY, "--listen", "127.0.0.1:0", "--store", self.store()]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        self.assertEqual((done.returncode, self.ask("PRAGMA user_version")), (1, [1]), done.stderr)
        self.execute(f"UPDATE sessions SET expires_at = {durability.FAR_FUTURE}")
        self.start().stop()
        self.assertEqual(self.ask("SELECT record FROM records ORDER BY id"), records)
        self.assertLess(self.path.stat().st_size, size / 2)
