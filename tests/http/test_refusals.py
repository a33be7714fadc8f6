"""A refusal tells of the other names that would be refused, and of what is simulated."""

from harness import ROOT, SharedDaemonTest

PROGRAM = """import os, smtplib
import socket as net
from os import kill, nice, path
os.fork()
def later():
    return net.socket().close(), kill, path.ismount("/"), os.fork, net.socket, os.getcwd(), os.no_such_name
"""


class OtherLacks(SharedDaemonTest):
    def test_each_name_that_is_used_is_listed_once(self) -> None:
        expected = [{"name": name, "line": 6} for name in ("socket.socket", "os.kill", "posixpath.ismount")]
        for path in "/run", self.daemon.new_session() + "/run":
            reply = self.daemon.post(path, code=PROGRAM)
            self.assert_problem(reply, 422, "unsupported", "os.fork")
            self.assertEqual(reply["also_unsupported"], expected)
            self.assertIn("socket.socket (line 6), os.kill (line 6)", reply["hint"])

    def test_setup_is_looked_at_too(self) -> None:
        reply = self.daemon.post("/sizeof", expr="1", setup="import os\nos.fork()\nos.nice(1)")
        self.assertEqual(reply["also_unsupported"], [{"name": "os.nice", "line": 3}])

    def test_it_links_to_what_is_simulated(self) -> None:
        reply = self.daemon.post("/run", code="open('/etc/hosts')")
        self.assertEqual(reply["also_unsupported"], [])
        self.assertEqual(self.daemon.get(reply["supported"]).body, (ROOT / "docs/supported.md").read_bytes())
