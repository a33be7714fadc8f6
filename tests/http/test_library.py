"""The library's samples on the default release. `make test-library` tries them on all."""

import os
import subprocess
import sys
import unittest

from harness import ROOT


class LibrarySamples(unittest.TestCase):
    def test_no_measurement_differs_without_its_caveat(self):
        command = [sys.executable, str(ROOT / "tests/library/sweep.py"), "check", "--python", "3.14"]
        done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT / "tests/http")},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout)
