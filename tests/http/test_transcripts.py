"""A transcript that was damaged in copying gives the clean result, or a hint that names the cause."""

import re

from harness import SharedDaemonTest

CLEAN = """\
>>> def f(x):
...     if x:
...         return 1 + \\
...             x
...
>>> text = '''a
...
... b'''
>>> f(1), text
(2, 'a\\n\\nb')
>>> 1 // 0
"""
PRINTED = "(2, 'a\\n\\nb')\n"
UNSEEN = "\u200b\ufeff\u00a0\u200e\u2060\u00ad\u3000\u202a"


class Transcripts(SharedDaemonTest):
    def assert_clean(self, code: str, last_line: int = 11) -> None:
        reply = self.daemon.post("/run", code=code)
        self.assertEqual((reply["stdout"], reply.json.get("hint")), (PRINTED, None), code)
        self.assertEqual([(each["type"], each["line"]) for each in reply["exceptions"]],
                         [("ZeroDivisionError", last_line)], code)

    def test_unseen_characters_before_or_inside_a_prompt(self) -> None:
        for character in UNSEEN:
            for old, new in ((">>>", f"{character}>>>"), ("...", f"{character} ..."), (">>>", f">{character}>>")):
                self.assert_clean(CLEAN.replace(old, new))
        reply = self.daemon.post("/run", code="In [1]: x = 1\n\u200bIn [2]: x += 1\nIn [3]: x\n")
        self.assertEqual(reply["stdout"], "2\n")

    def test_one_after_a_prompt_is_named(self) -> None:
        for prompt, line in ((">>>", 1), ("...", 2)):
            reply = self.daemon.post("/run", code=CLEAN.replace(prompt, f"{prompt}\u200b"))
            self.assertIn(f"Line {line} has an invisible character", reply["hint"])

    def test_an_empty_line_after_each(self) -> None:
        for ending in ("\n\n", "\r\r\n", "\r\n\r\n", "\n \n"):
            self.assert_clean(CLEAN.replace("\n", ending), 21)
        idle = ">>> for x in 'ab':\n\tx += '!'\n\tprint(' ', x)\n\n  a!\n  b!\n"
        for code in (idle, idle.replace("\n", "\n\n")):
            self.assertEqual(self.daemon.post("/run", code=code)["stdout"], "  a!\n  b!\n")

    def test_a_first_prompt_that_was_not_copied(self) -> None:
        for lost in range(1, 5):
            self.assert_clean(CLEAN[lost:])
            self.assert_clean(CLEAN[lost:].replace("\n", "\r\r\n"), 21)

    def test_where_code_cannot_be_told_from_output_the_cause_is_named(self) -> None:
        for code, line in (("[1] * 2\n[1, 1]\n>>> 3\n", 3), ("type(1)\n<class 'int'>\n>>> 3\n", 3),
                           ("for x in 'ab':\n...     print(x)\n", 2)):
            for path in ("/run", "/compare/run", f"{self.daemon.new_session()}/run"):
                self.assertIn(f"Line {line} has a prompt", self.daemon.post(path, code=code)["hint"])

    def test_a_prompt_that_is_dropped_with_output_is_named(self) -> None:
        for before in ("a", "\x1b[0m", "> "):
            reply = self.daemon.post("/run", code=f">>> print('a', end='')\n{before}>>> x = 1\n")
            self.assertIn("Line 2 was dropped", reply["hint"])

    def test_a_prompt_in_a_string_is_text(self) -> None:
        for code in ('"""\n>>> 1\n"""\nprint(2)\n', 'def f():\n    """\n    >>> 1\n    """\nprint(2)\n',
                     "s = 'a\\\n>>> 1'\nprint(2)\n"):
            reply = self.daemon.post("/run", code=code)
            self.assertEqual((reply["mode"], reply["stdout"], reply.json.get("hint")), ("script", "2\n", None))
        self.assertNotIn("hint", self.daemon.post("/run", code='"""\n>>> 1\n"""\nx y\n').json)

    def test_claims_are_judged_as_in_the_clean_one(self) -> None:
        clean = CLEAN.replace(">>> 1 // 0\n", ">>> f(2)\n4\n")
        unseen, spaced = re.sub("(?m)^(?=[>.])", "\u200b", clean), clean.replace("\n", "\n\n")
        anywhere = (unseen, clean.replace("\n", "\r\r\n"))
        for text in (*anywhere, *(f"```pycon\n{code}```\n" for code in (*anywhere, spaced, clean[4:]))):
            reply = self.daemon.post("/check", code=text, pythons="3.12")
            self.assertEqual([claim["results"][0]["verdict"] for claim in reply["claims"]], ["holds", "fails"], text)
        for text, cause in ((spaced, "double-spaced"), (clean[4:], "no prompt")):
            self.assertIn(cause, self.daemon.post("/check", code=text, pythons="3.12")["hint"])
