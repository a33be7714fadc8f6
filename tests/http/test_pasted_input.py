"""Input as people really send it gives the answer that clean input does, or a message that names the cause."""

import json
import textwrap
from collections.abc import Callable

from harness import FORM, Reply, SharedDaemonTest

SCRIPT = "class Café:\n    def name(self):\n\n        return 'naïve 字'\n\nprint(Café().name())\n"
TRANSCRIPT = ">>> def f(x):\n...     if x:\n...         return 'naïve 字'\n...\n>>> print(f(1))\nstale\n"
SAVED_FORMS: dict[str, Callable[[str], str]] = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "byte order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace("    ", "\t"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "no final newline": lambda text: text.rstrip(),
    "blank lines around": lambda text: f"\n \n{text}\n\n",
}


class PastedInput(SharedDaemonTest):
    def run_body(self, body: str | bytes, target: str = "/run") -> Reply:
        return self.daemon.send("POST", target, body, FORM)

    def test_source_in_each_saved_form_by_each_road(self) -> None:
        for name, saved in SAVED_FORMS.items():
            for source in map(saved, (SCRIPT, TRANSCRIPT)):
                for reply in (self.run_body(source), self.daemon.post("/run", code=source),
                              self.daemon.get("/run", code=source)):
                    with self.subTest(name, source=source):
                        self.assertEqual((reply["stdout"], reply["exceptions"]), ("naïve 字\n", []))
                        self.assertNotIn("hint", reply.json)

    def test_claims_in_each_saved_form(self) -> None:
        transcript = TRANSCRIPT.replace("stale", "naïve 字") + ">>> f(0) is None\nFalse\n"
        for name, saved in SAVED_FORMS.items():
            for text in map(saved, (transcript, f"Text.\n\n```pycon\n{transcript}```\n")):
                with self.subTest(name, text=text):
                    reply = self.run_body(text, "/check?pythons=3.12")
                    self.assertEqual([claim["results"][0]["verdict"] for claim in reply["claims"]], ["holds", "fails"])
                    self.assertNotIn("hint", reply.json)

    def test_an_expression_and_its_setup_in_each_saved_form(self) -> None:
        for name, saved in SAVED_FORMS.items():
            reply = self.daemon.post("/sizeof", setup=saved(SCRIPT), expr=saved("(Café,\n    Café)\n"), python="3.9")
            self.assertEqual(reply["size"], 56, name)

    def test_a_byte_order_mark_declares_the_encoding_to_python_2(self) -> None:
        self.assertEqual(self.run_body("\ufeffprint 'é'\n", "/run?python=2.7")["stdout"], "é\n")
        self.assertIn("no encoding declared", self.run_body("print 'é'\n", "/run?python=2.7")["stderr"])

    def test_a_byte_order_mark_is_not_blamed(self) -> None:
        self.assertNotIn("hint", self.run_body("\ufeffx y\n").json)

    def test_json_in_each_saved_form(self) -> None:
        body = json.dumps({"python": "3.9", "expr": "[0, 0, 0]"}, indent=4) + "\n"
        for name, saved in SAVED_FORMS.items():
            self.assertEqual(self.run_body(saved(body), "/sizeof")["size"], 120, name)

    def test_characters_from_a_web_page_are_named(self) -> None:
        for line, cause in (("print(“a”)", "a curly quote, U+201C"), ('print("a”)', "a curly quote, U+201D"),
                            ("x\u00a0= 1", "a no-break space"), ("x = 3 – 1", "a typographic dash"),
                            ("x = 1\u200b", "an invisible character"),
                            ("名 = '“'；", "a symbol that is not ASCII, U+FF1B"),
                            ("if 1 &gt; 0: pass", "an HTML escape"), ("x = 1\\ny = 2", "a backslash"),
                            ("```", "a Markdown fence"), ("\x1b[32mpass\x1b[0m", "a terminal's colour code")):
            for python in ("3.7", "3.14"):
                with self.subTest(line, python=python):
                    reply = self.daemon.post("/run", code=f"pass\r\n{line}\r\n", python=python)
                    self.assertIn(f"Line 2 has {cause}", reply["hint"])

    def test_they_are_named_in_any_parameter_and_in_a_comparison(self) -> None:
        for reply in (self.run_body("“a”", "/sizeof"), self.run_body("“a”", "/compare/sizeof"),
                      self.daemon.post("/sizeof", expr="1", setup="x = ‘a’"),
                      self.daemon.post("/intern", a="1", b="‘a’")):
            self.assertRegex(reply["hint"], "^Line 1 has a curly quote")
            self.assertNotIn("--data-binary", reply["hint"])

    def test_they_are_named_when_a_claim_fails(self) -> None:
        for text, cause in ((">>> 1\n1\n>>>\u00a02\n2\n", "Line 3 has a no-break space"),
                            (">>> if 1:\n...     x = “a”\n>>> 1\n1\n", "Line 2 has a curly quote"),
                            ("In\u00a0[1]:\u00a0x = 1\nIn [2]: x\nOut[2]: 1\n", "Line 1 has a no-break space"),
                            (">>> (1,\n... 2)\n(1,\u00a02)\n", "Line 3 has a no-break space"),
                            (">>> 'a'\n‘a’\n", "Line 2 has a curly quote"),
                            (">>> 1 - 2\n\u22121\n", "Line 2 has a typographic dash"),
                            ("Text.\n&gt;&gt;&gt; 1\n1\n", "Line 2 has an HTML escape"),
                            ("\x1b[1;35m>>> \x1b[0m1\n1\n", "Line 1 has a terminal's colour code")):
            for strict in ("true", "false"):
                self.assertIn(cause, self.run_body(text, f"/check?pythons=3.12&strict={strict}")["hint"], text)

    def test_a_claim_that_is_simply_wrong_gets_no_hint(self) -> None:
        for text in (">>> 1\n2 ← note\n", ">>> 1\n2  # it’s two\n", ">>> print('“a”')\n“b”\n"):
            reply = self.run_body(text, "/check?pythons=3.12")
            self.assertEqual((reply["fails"], reply.json.get("hint")), (["3.12"], None), text)

    def test_they_are_named_in_json(self) -> None:
        for body, cause in (("{\n“expr”: “1”}", "Line 2 has a curly quote"),
                            ('{\u00a0"expr": "1"}', "Line 1 has a no-break")):
            for label in (FORM, "application/json"):
                self.assertIn(cause, self.daemon.send("POST", "/sizeof", body, label)["hint"])

    def test_strings_and_comments_are_not_blamed(self) -> None:
        self.assertNotIn("hint", self.daemon.post("/run", code="print('“\\'，' \"\\n\" 1)  # it’s wrong").json)
        self.assertNotIn("hint", self.run_body("print('#1')").json)

    def test_prompts_as_a_web_page_sets_them(self) -> None:
        self.assertEqual(self.run_body(">>> for i in range(2):\n…     print(i)\n")["stdout"], "0\n1\n")
        reply = self.run_body(">>> if True:\n...     print(1)\n...\u00a0    print(2)\n")
        self.assertIn("Line 3 has a no-break space", reply["hint"])

    def test_utf16_with_no_byte_order_mark(self) -> None:
        for encoding in ("utf-16-le", "utf-16-be"):
            self.assertIn("UTF-16", self.run_body("print(1)\n".encode(encoding))["hint"])

    def test_a_script_that_starts_like_a_form(self) -> None:
        self.assertEqual(self.run_body("mode=1\nprint(mode+1)\n")["stdout"], "2\n")
        self.assertIn("text/plain", self.run_body("code=1\nprint(code)\n")["hint"])
        form = self.run_body("code=x = 1\nprint(x)&python=3.9")
        self.assertEqual((form["stdout"], form["python"], form.json.get("hint")), ("1\n", "3.9", None))

    def test_one_line_that_starts_like_a_form(self) -> None:
        for body, printed in (("heap=[]", ""), ("step=2;print(step)", "2\n"), ("trace=6&3; print(trace)", "2\n"),
                              ("python='a+b%41';print(python)", "a+b%41\n")):
            reply = self.run_body(body)
            self.assertEqual((reply["stdout"], reply["exceptions"], reply.json.get("hint")), (printed, [], None))
        session = self.daemon.new_session()
        self.run_body("step=2", f"{session}/run")
        self.assertEqual(self.run_body("step", f"{session}/run")["stdout"], "2\n")

    def test_a_form_that_lacks_its_source_is_told_so(self) -> None:
        self.assertIn("no code=", self.run_body("python=3.9&mode=repl")["hint"])
        self.assert_problem(self.run_body("python=3.9", "/sizeof"), 400, "bad_request", "'expr' is required")
        self.assertEqual(self.run_body("python=3.9", "/run?code=1")["python"], "3.9")

    def test_one_line_that_assigns_to_code(self) -> None:
        self.assertIn("text/plain", self.run_body("code=5;print(code)")["hint"])
        for body in ("code=print('a'.encode())", "code=code%3D5%3Bprint%28code%29", "code=print(1)&python=3.9"):
            self.assertNotIn("hint", self.run_body(body).json, body)

    def test_json_that_a_shell_or_a_habit_changed(self) -> None:
        for body in ("{'code': 'print(1)'}", "'{code:print(1)}'", "{code: print(1)}", '// a note\n{"code": "1"}'):
            self.assertIn("not valid JSON", self.run_body(body)["hint"], body)
        for body in ('// a note\n{"type": "list"}', '```json\n{"type": "list"}\n```'):
            self.assert_problem(self.run_body(body, "/growth"), 400, "bad_request", "not valid JSON")

    def test_an_empty_file(self) -> None:
        self.assertIn("empty", self.run_body("")["hint"])

    def test_a_version_number_in_a_list(self) -> None:
        self.assertIn("3.10", self.run_body('{"expr": "1", "pythons": ["3.9", 3.10]}', "/compare/sizeof")["hint"])

    def test_urls(self) -> None:
        self.assertEqual(self.daemon.send("GET", "/growth?type=list&n=1e+06")["n"], 10**6)
        self.assertIn("&amp;", self.daemon.send("GET", "/sizeof?expr=1&amp;python=3.9")["hint"])
