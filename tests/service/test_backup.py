"""The manual's command for backing up SQLite, on a busy daemon."""

import re
import stat
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ROOT, ApiTest, Daemon
from test_sessions import typed


class Backup(ApiTest):
    def test_it_finishes_and_is_private_and_whole(self) -> None:
        [command] = re.findall(r"(?m)^.*sqlite3 .*VACUUM INTO.*$", (ROOT / "docs/storage.md").read_text())
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        daemon = self.enterContext(Daemon("--store", f"sqlite:{folder}/sessions.db"))
        session = daemon.new_session()
        typed(daemon, session, f"x = '{'x' * 200_000}'")
        copies = [daemon.post(f"{session}/fork")["id"] for _ in range(100)]
        done = threading.Event()

        def keep_writing() -> None:
            while not done.is_set():
                daemon.new_session()

        with ThreadPoolExecutor() as pool:
            writing = pool.submit(keep_writing)
            try:
                subprocess.run(command, shell=True, cwd=folder, umask=0o022, timeout=120, check=True)
            finally:
                done.set()
        writing.result()
        self.assertEqual(stat.S_IMODE((folder / "backup.db").stat().st_mode), 0o600)
        with Daemon("--store", f"sqlite:{folder}/backup.db") as restored:
            self.assertEqual(typed(restored, f"/sessions/{copies[-1]}", "len(x)"), "200000\n")
