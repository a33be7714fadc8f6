"""The differential judge holds each caveat to its text, as the daemon words it."""

import sys

from harness import ROOT, SharedDaemonTest

sys.path.append(str(ROOT / "tests/differential"))
from claims import is_excused  # noqa: E402

CYCLE = "import weakref\nclass Node: pass\nnode = Node(); node.me = node; alive = weakref.ref(node); del node\n"


class Claims(SharedDaemonTest):
    def caveats(self, code, python="3.12"):
        return [caveat["text"] for caveat in self.daemon.post("/run", code=code, python=python)["caveats"]]

    def test_a_caveat_excuses_its_own_kind_of_difference_and_no_other(self):
        for code, ours, excused, not_excused in (
            ("import tracemalloc as t; t.start(); print(t.get_traced_memory())", "0 500", "900 2000", "0 9000"),
            ("import gc; gc.disable(); import json; print(gc.collect())", "5", "40", "2"),
            ("print(list({object(), 1}) is None)", "[1, 2]", "[2, 1]", "[1, 3]"),
            ("print(id([]))", "at 1400", "at 1500", "in 1400"),
        ):
            with self.subTest(code):
                self.assertTrue(is_excused(excused, ours, self.caveats(code)))
                self.assertFalse(is_excused(not_excused, ours, self.caveats(code)))
                self.assertFalse(is_excused(excused, ours, []))

    def test_garbage_that_waits_through_an_import_is_in_doubt(self):
        self.assertIn("real import", "".join(self.caveats(CYCLE + "import decimal\nprint(alive() is None)")))
        self.assertEqual(self.caveats(CYCLE + "import sys\nprint(alive() is None)"), [])
        self.assertEqual(self.caveats("import gc; gc.disable()\n" + CYCLE + "import decimal"), [])

    def test_so_is_garbage_that_waits_while_the_real_count_may_be_ahead(self):
        allocating = "kept = [[] for _ in range(300)]\nprint(alive() is None)"
        self.assertIn("may have run by now", "".join(self.caveats(CYCLE + allocating)))
        self.assertEqual(self.caveats(CYCLE.replace("weakref\n", "weakref, gc; gc.collect()\n", 1) + allocating), [])

    def test_an_early_patch_release_is_doubted_where_it_differs(self):
        garbage = "import gc\nclass A: pass\ngc.collect(); a = A(); a.me = a; vars(a); del a; print(gc.collect())"
        for code, early, late in (("print(1)", "3.7.0", "3.7.3"), ("list(reversed('abc'))", "2.7.12", "2.7"),
                                  (garbage, "3.13.0", "3.13"), (garbage, "3.14.3", "3.14")):
            with self.subTest(early):
                self.assertEqual((len(self.caveats(code, early)), len(self.caveats(code, late))), (1, 0))

    def test_finalizers_of_deeply_nested_objects_are_doubted_where_their_order_can_differ(self):
        chain = ("class A:\n    def __del__(self): pass\nh = None\n"
                 "for _ in range(99): a = A(); a.next = %s; h = a\ndel a, h")
        for link, python, doubted in ("h", "3.7", True), ("h", "3.14", False), ("[A(), h]", "3.14", True):
            with self.subTest(link=link, python=python):
                self.assertEqual("in batches" in "".join(self.caveats(chain % link, python)), doubted)
