"""/run's `files`, `stdin` and `exit_code`, and the bounds of a heap's disk."""

import json
import tempfile
from pathlib import Path

from harness import ApiTest, Daemon, SharedDaemonTest


class GivenFiles(SharedDaemonTest):
    def test_the_program_reads_them_as_utf8(self) -> None:
        code = "print(open('data/a.txt').read(), open('b', 'rb').read())"
        files = {"data/a.txt": "café", "b": "é\0\r\n"}
        for reply in (self.daemon.post("/run", code=code, files=files),
                      self.daemon.get("/run", code=code, files=json.dumps(files))):
            self.assertEqual((reply["stdout"], reply["caveats"]), ("café b'\\xc3\\xa9\\x00\\r\\n'\n", []))

    def test_mistakes_are_named(self) -> None:
        mistakes: list[object] = [["a"], "a.txt", {"a": 1}, {"": ""}, {"/a": ""}, {"../a": ""}, {"a/": ""},
                                  {"a": "", "a/b": ""}, {"n" * 300: ""}]
        for files in mistakes:
            with self.subTest(files=files):
                reply = self.daemon.post("/run", code="pass", files=files)
                self.assert_problem(reply, 400, "bad_request")
                self.assertEqual(reply["parameter"], "files")
        self.assert_problem(self.daemon.post("/run", code="pass", stdin=1), 400, "bad_request", "stdin")

    def test_input(self) -> None:
        code = "import sys\nprint(input('? '), list(sys.stdin))\ninput()"
        reply = self.daemon.post("/run", code=code, stdin="a\nb\nc")
        self.assertEqual((reply["stdout"], reply["caveats"]), ("? a ['b\\n', 'c']\n", []))
        self.assertEqual(reply["exceptions"][0]["type"], "EOFError")
        self.assertEqual(self.daemon.post("/run", code="input()")["caveats"][0]["code"], "machine")

    def test_exit_codes(self) -> None:
        codes = {"pass": 0, "1 / 0": 1, "def": 1, "exit()": 0, "exit(3)": 3, "exit(-1)": 255, "exit(256)": 0,
                 "exit('why')": 1, "raise KeyboardInterrupt": 130, ">>> 1 / 0": 0, ">>> exit(2)": 2}
        self.assertEqual({code: self.daemon.post("/run", code=code)["exit_code"] for code in codes}, codes)

    def test_a_comparison_gives_each_version_the_same(self) -> None:
        reply = self.daemon.post("/compare/run", code="import sys\nexit(len(open('a').read() + sys.stdin.read()))",
                                 files={"a": "é"}, stdin="x", pythons="2.7,3.9,3.14", by="exit_code")
        self.assertEqual([(group["pythons"], group["result"]["exit_code"]) for group in reply["groups"]],
                         [(["2.7"], 3), (["3.9", "3.14"], 2)])

    def test_a_fork_replays_files_and_input(self) -> None:
        session = self.daemon.new_session()
        self.daemon.post(f"{session}/run", code="first = input()", files={"a": "old", "b": "b"}, stdin="1\n2\n")
        self.daemon.post(f"{session}/run", code="open('b', 'a').write('!')", files={"a": "new"}, stdin="3\n")
        fork = "/sessions/" + self.daemon.post(f"{session}/fork")["id"]
        reply = self.daemon.post(f"{fork}/run", code="first, input(), input(), open('a').read(), open('b').read()")
        self.assertEqual((reply["stdout"], reply["caveats"]), ("('1', '2', '3', 'new', 'b!')\n", []))


class GivenModules(SharedDaemonTest):
    def test_a_package_is_imported_once(self) -> None:
        files = {"shop/__init__.py": "print('once')", "shop/cart.py": "from .price import N", "shop/price.py": "N = 2"}
        for python in "2.7", "3.14":
            reply = self.daemon.post("/run", code="import shop.cart\nfrom shop.cart import *\nprint(N)", files=files,
                                     python=python)
            self.assertEqual((reply["stdout"], reply["caveats"]), ("once\n2\n", []))

    def test_an_error_in_a_module_names_its_file(self) -> None:
        reply = self.daemon.post("/run", code="import m\n\nm.f()", files={"m.py": "def f():\n    1 / 0"})
        self.assertEqual(reply["exceptions"][0]["line"], 3)
        self.assertIn('/m.py", line 2, in f\n    1 / 0\n', reply["stderr"])

    def test_its_globals_are_finalized_at_exit(self) -> None:
        files = {"m.py": "class A(object):\n    def __del__(self): print('gone')\na = A()"}
        for python in "2.7", "3.14":
            self.assertEqual(self.daemon.post("/run", code="import m", files=files, python=python)["stdout"], "gone\n")

    def test_a_session_reloads_a_file_that_is_given_again(self) -> None:
        session = self.daemon.new_session()
        self.daemon.post(f"{session}/run", code="import m, importlib", files={"m.py": "n = 1"})
        reply = self.daemon.post(f"{session}/run", code="m.n, importlib.reload(m).n", files={"m.py": "n = 22"})
        self.assertEqual(reply["stdout"], "(1, 22)\n")

    def test_traced_lines_are_in_doubt(self) -> None:
        code = "import m, tracemalloc\ntracemalloc.start()\nm.f()\ntracemalloc.take_snapshot().statistics('lineno')"
        reply = self.daemon.post("/run", code=code, files={"m.py": "def f(): return [0] * 999"})
        self.assertIn("imported file", " ".join(caveat["text"] for caveat in reply["caveats"]))

    def test_hiding_a_standard_module_is_refused(self) -> None:
        reply = self.daemon.post("/run", code="import random", files={"random.py": ""})
        self.assert_problem(reply, 422, "unsupported", "hides the standard module random")


class Bounds(SharedDaemonTest):
    def test_a_path_of_the_machine_is_refused(self) -> None:
        for code in ("open('/proc/self/status')", "open('../other')", "open('/new', 'w')",
                     "import os; os.path.exists('/usr/share')", "import os; os.listdir('/')"):
            with self.subTest(code=code):
                self.assert_problem(self.daemon.post("/run", code=code), 422, "unsupported", "belongs to the machine")

    def test_neither_the_host_nor_the_next_request_shares_the_disk(self) -> None:
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            Path(folder, "ours").write_text("")
            code = f"import os\nos.mkdir({folder!r})\nprint(os.listdir({folder!r}))\nopen({folder!r} + '/new', 'w')"
            for _ in range(2):
                reply = self.daemon.post("/run", code=code)
                self.assertEqual((reply["stdout"], reply["exceptions"]), ("[]\n", []))
            self.assertEqual([file.name for file in Path(folder).iterdir()], ["ours"])


class MixedUse(SharedDaemonTest):
    def test_reading_over_unflushed_text_is_refused_where_cpython_garbles_it(self) -> None:
        code, files = "f = open('a', 'r+')\nf.write('x')\nprint(f.readline())", {"a": "abc"}
        self.assertEqual(self.daemon.post("/run", code=code, files=files)["stdout"], "bc\n")
        self.assert_problem(self.daemon.post("/run", code=code, files=files, python="3.9"), 422, "unsupported")


class Limits(ApiTest):
    def test_files_count_as_source_and_as_memory(self) -> None:
        with Daemon("--max-source", "1000", "--max-memory", "8M") as daemon:
            self.assert_problem(daemon.post("/run", code="pass", files={"a": "x" * 1000}), 413, "too_large", "files")
            self.assert_problem(daemon.post("/run", code="pass", stdin="x" * 1000), 413, "too_large", "stdin")
            reply = daemon.post("/run", code="f = open('a', 'wb')\nwhile True: f.write(bytes(100000))")
            self.assertEqual(reply["limit"], "memory")
