"""What `make setup` asks of each package manager. These are stand-ins that only note their arguments."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT

WANTED = ("gcc", "libmicrohttpd-dev", "libjansson-dev", "nettle-dev", "libpcre2-dev", "zlib1g-dev",
          "libsqlite3-dev", "libjs-codemirror")


class InstallMissing(unittest.TestCase):
    def commands_with(self, programs: dict[str, str]) -> str:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("env", "grep"):
            (folder / name).symlink_to(str(shutil.which(name)))
        for name, script in (programs | {"id": "echo 1000", "sudo": 'echo "sudo $*"'}).items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o700)
        return subprocess.check_output([ROOT / "tests/tools/install-missing", *WANTED], env={"PATH": str(folder)},
                                       stderr=subprocess.STDOUT, text=True)

    def test_apt(self) -> None:
        said = self.commands_with({"apt-get": "", "dpkg-query": '[ "$4" = nettle-dev ] || echo installed'})
        self.assertRegex(said, r"sudo .*apt-get install (-\S+ )+nettle-dev\n")
        self.assertEqual(self.commands_with({"apt-get": "", "dpkg-query": "echo installed"}), "")

    def test_dnf(self) -> None:
        self.assertRegex(self.commands_with({"dnf": "", "rpm": '[ "$4" = gcc ]'}),
                         r"sudo dnf install (-\S+ )+libmicrohttpd-devel jansson-devel nettle-devel pcre2-devel "
                         r"zlib-devel sqlite-devel npm\n")
        self.assertEqual(self.commands_with({"dnf": "", "rpm": ""}), "")

    def test_with_neither_the_build_is_tried(self) -> None:
        self.assertIn(" ".join(WANTED), self.commands_with({}))
