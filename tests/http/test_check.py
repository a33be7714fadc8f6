"""POST /check. The outputs that these articles claim come from real interpreters."""

from html import escape
from textwrap import dedent, indent

from harness import ROOT, ApiTest, Daemon, SharedDaemonTest

ARTICLE = (ROOT / "tests/http/articles/lists.md").read_text()
PROMPTS = """\
>>> import sys
>>> sys.getsizeof([0] * 3)
80
>>> sys.getsizeof([0 for _ in range(3)])
88
>>> sys.getsizeof([0, 0, 0])
120
"""
IPYTHON = """\
In [1]: import sys

In [2]: sys.getsizeof([0] * 3)
Out[2]: 80

In [3]: sys.getsizeof([0 for _ in range(3)])
Out[3]: 88

In [4]: sys.getsizeof([0, 0, 0])
Out[4]: 120
"""
ENDLESS = ">>> while True: pass\n...\n"


def fenced(text, label="python"):
    return f"```{label}\n{text}```\n"


class CheckTest(SharedDaemonTest):
    def check(self, code, query="", content_type="text/markdown"):
        return self.daemon.send("POST", f"/check?{query}", code, content_type)

    def results(self, code, python="3.12"):
        return [claim["results"][0] for claim in self.check(dedent(code), f"pythons={python}")["claims"]]

    def expect(self, code, verdicts, python="3.12"):
        results = self.results(code, python)
        self.assertEqual(" ".join(result["verdict"] for result in results), verdicts, results)


class CheckForms(CheckTest):
    def test_three_lists_hold_on_3_9_only(self):
        forms = {
            "prompts": PROMPTS,
            "banner": "$ python3\nPython 3.9.1 (default)\n" + PROMPTS,
            "ipython": IPYTHON,
            "fenced": "# Lists\n\n" + fenced(PROMPTS),
            "fenced ipython": fenced(IPYTHON, "ipython"),
            "console": fenced("$ python\n" + PROMPTS + "$ ls\nnotes.md\n", "console"),
            "tildes": f"~~~~\n{PROMPTS}~~~~\n",
            "not closed": f"```pycon\n{PROMPTS}",
            "indented": "Look:\n\n" + indent(PROMPTS, "    ") + "\nSee?\n",
            "tabs": "Look:\n\n" + indent(PROMPTS, "\t") + "See?\n",
            "quoted": indent(fenced(PROMPTS), "> ") + "\nSee?\n",
            "quoted, with no fence": indent(PROMPTS, ">     "),
            "listed": "- " + indent(fenced(PROMPTS), "  ").lstrip(),
            "among prose": "Look:\n\n" + PROMPTS.replace("88\n", "88\n\nAnd then:\n\n") + "\nSee?\n",
            "Jekyll": f"{{% highlight python linenos %}}\n{PROMPTS}{{% endhighlight %}}\nSee?\n",
            "Hugo": f'{{{{< highlight "pycon" >}}}}\n{PROMPTS}{{{{< /highlight >}}}}\nSee?\n',
            "pre": f"<pre>\n{PROMPTS}</pre>\nSee?\n",
            "escaped": f'<pre><code class="language-python">{escape(PROMPTS.rstrip())}</code></pre>\nSee?\n',
            "highlighted": "<pre>" + PROMPTS.replace(">>> ", '<span class="gp">&gt;&gt;&gt; </span>') + "</pre>",
            "back at the shell": fenced(PROMPTS + ">>> exit()\nme@here:~$\n"),
            "article": ARTICLE,
            "windows": "\ufeff" + ARTICLE.replace("\n", "\r\n"),
            "windows prompts": "\ufeff" + PROMPTS.replace("\n", "\r\n"),
        }
        for name, code in forms.items():
            with self.subTest(name):
                reply = self.check(code, "pythons=3.8,3.9,3.10")
                self.assertEqual((reply["holds"], reply["fails"], reply["unknown"]), (["3.9"], ["3.8", "3.10"], []))

    def test_all_verified_profiles_by_default(self):
        reply = self.check(PROMPTS, content_type="application/x-www-form-urlencoded")
        self.assertEqual((reply["holds"], len(reply["fails"]), reply["unknown"]), (["3.9"], 13, []))

    def test_a_claim_says_what_each_version_prints(self):
        self.assertEqual(self.check(PROMPTS, "pythons=3.8,3.9,3.10,3.14")["claims"][2], {
            "line": 6, "source": "sys.getsizeof([0, 0, 0])", "expected": "120",
            "results": [{"pythons": ["3.8"], "verdict": "fails", "actual": "80"},
                        {"pythons": ["3.9"], "verdict": "holds", "actual": "120"},
                        {"pythons": ["3.10", "3.14"], "verdict": "fails", "actual": "88"}],
        })

    def test_lines_are_the_articles(self):
        lines = [claim["line"] for claim in self.check(ARTICLE, "pythons=3.9")["claims"]]
        self.assertEqual(lines, [30, 37, 44, 51, 53, 56, 79])

    def test_code_and_prompts_in_one_block(self):
        self.expect(fenced("def twice(x):\n    return 2 * x\n\n>>> twice(2)\n4\n"), "holds")

    def test_code_with_no_label(self):
        blocks = fenced("n = 3\n", "") + fenced("n is printed as: 3\n", "") + "\n    m = n\n\nSo:\n"
        self.expect(blocks + fenced(">>> n + m\n6\n"), "holds")

    def test_a_prompt_before_every_line(self):
        self.expect(">>> def one():\n>>>     return 1\n>>> one()\n1\n", "holds")

    def test_html_keeps_its_lines_and_what_only_looks_like_a_tag(self):
        code = "Text.\n<pre>>>> bytes, &#39;&amp;lt;&#39;\n(<class 'bytes'>, '&amp;lt;')\n>>> 1 &lt; 2\nFalse</pre>\n"
        claims = self.check(code, "pythons=3.12")["claims"]
        self.assertEqual([(each["line"], each["results"][0]["verdict"]) for each in claims],
                         [(2, "holds"), (4, "fails")])

    def test_no_claims(self):
        for code in ("# Prose", ">>> x = 1\n", fenced("print(1)\n"), fenced(">>> 1\n1\n", "ruby"), ">>> 1 / 0\n",
                     '<pre lang="ruby">>>> 1\n1</pre>', "{% highlight ruby %}\n>>> 1\n1\n{% endhighlight %}"):
            self.assert_problem(self.check(code), 422, "no_claims")


class CheckPins(CheckTest):
    def test_a_pinned_block_is_judged_there_alone_and_runs_everywhere(self):
        code = "<!-- python: 3.9 -->\n\n" + fenced(PROMPTS) + fenced(">>> sys.getsizeof(1.5)\n24\n")
        reply = self.check(code, "pythons=3.12")
        self.assertEqual((reply["holds"], reply["fails"]), (["3.12"], []))
        self.assertEqual([claim["results"][0]["pythons"] for claim in reply["claims"]], [["3.9"]] * 3 + [["3.12"]])

    def test_a_pin_fails_though_it_was_not_asked_about(self):
        reply = self.check("<!-- python: 3.10.4, 3.10.5 -->\n" + fenced(PROMPTS), "pythons=3.9&strict")
        self.assert_problem(reply, 422, "claim_failed")
        self.assertEqual((reply["holds"], reply["fails"]), ([], ["3.10.5"]))

    def test_from_a_version_on(self):
        reply = self.check("<!-- python: 3.9+ -->\n" + fenced(PROMPTS), "pythons=3.8,3.9,3.14")
        self.assertEqual((reply["holds"], reply["fails"]), (["3.9"], ["3.14"]))

    def test_skip(self):
        self.expect(">>> x = 1\n<!-- python: skip -->\n" + fenced(">>> x = 2\n>>> x\n3\n") + ">>> x\n1\n", "holds")

    def test_a_version_that_is_not_modelled(self):
        reply = self.check("Old:\n\n<!-- python: 3.5 -->\n" + fenced(PROMPTS))
        self.assert_problem(reply, 422, "unsupported", "3.5")
        self.assertEqual(reply["line"], 3)


class CheckOutputs(CheckTest):
    def test_each_spelling_holds_and_its_twin_fails(self):
        for source, right, wrong in (
            ("list(range(50))", "[0, 1, ..., 49]", "[0, 1, ..., 50]"),
            ("list(range(50))", "[0, 1, …]", "[1, …]"),
            ("print('a\\nb\\n188')", "...\n188", "...\n88"),
            ("print('a\\nb')", "a\n...\nb\n...", "b\n..."),
            ("print('a\\n\\nb')", "a\n<BLANKLINE>\nb", "a\nb"),
            ("print('a\\n\\nb')", "a\n\nb", "a\n\nc"),
            ("80", "80   # bytes\n# and so on", "8   # 80"),
            ("print('é\\t1\\nlong word\\t2')", "é       1\nlong word       2", "é       1\nlong word       3"),
            ("print('a # b')", "a # b", "a # c"),
            ("'a # b'", "'a # b'  # text", "'a # c'"),
            ("1 is 1", '<stdin>:1: SyntaxWarning: "is" with a literal.\nTrue', "False"),
            ("object()", "<object object at 0x...>", "<list object at 0x...>"),
            ("object()", "<object object at 0x000001C9E2B04F70>", "<object object at 12>"),
            ("id([])", "140234", "12"),
            ("10 ** 14", "100000000000000", "140000000000000"),
            ("{}['k']", "Traceback (most recent call last):\n  ...\nKeyError: 'k'", "KeyError: 'j'"),
            ("1 / 0", "ZeroDivisionError: float division", "Traceback (most recent call last):\nValueError"),
            ("1 / 0", "Traceback (most recent call last):\n...", "inf"),
            ("print(1); 1 / 0", "1\nZeroDivisionError", "2\nZeroDivisionError"),
            ("raise ValueError('no')", "ValueError: no", "ValueError: yes"),
            ("nam", "NameError: name 'nam' is not defined. Did you mean: 'name'?", "1"),
            ("1 +", '  File "<stdin>", line 1\n    1 +\n       ^\nSyntaxError: invalid syntax', "1"),
        ):
            with self.subTest(source=source, right=right):
                self.expect(fenced(f">>> {source}\n{right}\n>>> {source}\n{wrong}\n"), "holds fails")

    def test_a_chained_traceback_ends_with_what_was_raised(self):
        self.expect("""\
            >>> try: {}[1]
            ... except KeyError: raise ValueError("no")
            ...
            Traceback (most recent call last):
              File "<stdin>", line 1, in <module>
            KeyError: 1

            During handling of the above exception, another exception occurred:

            Traceback (most recent call last):
              File "<stdin>", line 2, in <module>
            ValueError: no
            """, "holds")

    def test_output_may_be_left_out_but_not_an_exception(self):
        code = ">>> [1].pop()\n>>> x = f'{1}'\n>>> 1\n1\n"
        self.expect(code, "holds")
        self.expect(code, "fails holds", "2.7")

    def test_addresses_must_repeat_in_the_same_pattern(self):
        code = ">>> a = b = []; c = []\n>>> id(a)\n140000016\n>>> hex(id(b))\n'{:#x}'\n>>> id(c)\n{}\n"
        self.expect(code.format(140000016, 140000080), "holds holds holds")
        self.expect(code.format(140000080, 140000144), "holds fails holds")
        self.expect(code.format(140000016, 140000016), "holds holds fails")

    def test_reuse_by_a_rule_and_by_accident(self):
        code = ">>> a = {0}\n>>> id(a)\n140000016\n>>> del a\n>>> b = {0}\n>>> id(b)\n140000016\n"
        self.expect(code.format("9.99"), "holds holds", "3.7")
        self.expect(code.format("object()"), "holds unknown", "3.7")

    def test_the_hashes_of_strings_differ_in_each_run(self):
        orders = "".join(f">>> both\n{list(order)}\n" for order in ("ab", "ba", "ac"))
        verdicts = [result["verdict"] for result in self.results(">>> both = list({'a', 'b'})\n" + orders)]
        self.assertEqual((sorted(verdicts[:2]), verdicts[2]), (["holds", "unknown"], "fails"))
        code = ">>> {2, 1}\n{2, 1}\n>>> hash(1.0)\n2\n>>> hash('a')\n5\n>>> {('a', 1), ('b', 2)}.pop()\n('c', 3)\n"
        self.expect(code, "fails fails unknown unknown")
        self.expect(code, "fails fails fails fails", "2.7")

    def test_a_suggestion_that_is_part_of_the_message(self):
        message = "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"
        self.assertEqual(self.results(f">>> print 'a'\n{message}\n"),
                         [{"pythons": ["3.12"], "verdict": "holds", "actual": message}])

    def test_arithmetic_on_addresses_is_unknown(self):
        self.expect(">>> id(2) - id(1)\n32\n>>> str(id(1))[-1]\n'0'\n", "unknown unknown")

    def test_ipython(self):
        self.expect("""\
            In [1]: import sys
               ...: a = [1]
               ...: len(a)
               ...: type(a)
            Out[1]: list

            In [2]: x = 257; y = 257; x is y
            Out[2]: False

            In [3]: ["x" * 40, "y" * 40]
            Out[3]:
            ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx',
             'yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy']

            In [4]: a[1]
            ---------------------------------------------------------------------------
            IndexError                                Traceback (most recent call last)
            Cell In[4], line 1
            ----> 1 a[1]

            IndexError: list index out of range

            In [5]: %timeit x + y
            20 ns ± 1 ns per loop

            In [6]: a
            Out[6]: [1]

            In [7]: sys.getrefcount(a)
            Out[7]: 2

            In [8]: {8, 1}
            Out[8]: {1, 8}

            In [9]: Out[6]
            Out[9]: [1]

            In [10]: x
            Out[10]: 258
            """, "holds holds holds holds unknown holds unknown unknown unknown fails")


class CheckDoubts(CheckTest):
    def after(self, statements, expression, shown):
        """The result for a claim after those statements, among which `sqlite3.connect` is refused."""
        typed = "".join(f">>> {line}\n" for line in ["import sqlite3, sys", *statements.split("\n"), expression])
        return self.results(f"{typed}{shown}\n")[-1]

    def test_what_a_refused_statement_may_have_touched_is_unknown(self):
        for statements, expression, shown in (
            ("a = 1\na = sqlite3.connect()", "a", "1"),
            ("a = 1\na += sqlite3.connect()", "a", "1"),
            ("a = 1\n(a := sqlite3.connect())", "a", "1"),
            ("a = 1\nfor a in sqlite3.connect(): pass", "a", "1"),
            ("a = 1\nwith sqlite3.connect() as a: pass", "a", "1"),
            ("a = 1\nmatch sqlite3.connect():\n    case a: pass", "a", "1"),
            ("a = 1\nb = sqlite3.connect()\na = b", "a", "1"),
            ("a = []\nsqlite3.connect(a)", "a", "[]"),
            ("a = []\nb = {1: a}\nb[1].append(sqlite3.connect())", "a", "[]"),
            ("a = []\nb = sqlite3.connect()\nb.take(a)", "a", "[]"),
            ("a = []\nf'{sqlite3.connect(a)}'", "a", "[]"),
            ("a = 1\ndef f():\n    global a; a = sqlite3.connect()\nf()", "a", "1"),
            ("a = sqlite3.connect()\ndef f(): return a", "f()", "NameError"),
            ("def f(x=sqlite3.connect()): a.append(1)\na = []\nf()", "a", "[]"),
            ("a = 10 ** 20\nb = sqlite3.connect(a)", "sys.getrefcount(a)", "2"),
            ("import weakref\na = set(); r = weakref.ref(a)\nb = sqlite3.connect(a)\ndel a", "r() is None", "True"),
            ("import random\nrandom.seed(1)\nsqlite3.connect(random.random())", "random.random()", "0.134..."),
            ("a = 1\nsqlite3.connect(globals())", "a", "1"),
            ("from numpy import *", "sum([1])", "1"),
            ("1\nsqlite3.connect()", "_", "1"),
            ("import numpy", "numpy.zeros(1)", "NameError"),
            ("import time\na = time.time()", "a > 0", "True"),
        ):
            with self.subTest(statements):
                result = self.after(statements, expression, shown)
                self.assertEqual(result["verdict"], "unknown", result)
                self.assertIn("It may depend on line", result["reason"])

    def test_the_rest_is_still_judged(self):
        for statements, expression, shown in (
            ("a = []\nb = sqlite3.connect()", "a", "[]"),
            ("a = 1000\nb = sqlite3.connect(a)", "a", "1000"),
            ("a = []\nsqlite3.connect(a=1)", "a", "[]"),
            ("a = sqlite3.connect()\na = [1]", "a", "[1]"),
            ("a = sqlite3.connect()\ndef f(a): return a", "f(1)", "1"),
            ("i = sqlite3.connect()", "[i for i in range(2)]", "[0, 1]"),
            ("sqlite3.connect()", "[0 for _ in range(2)]", "[0, 0]"),
            ("a = []\nb = sqlite3.connect()\na is b", "a", "[]"),
            ("sys.getsizeof(sqlite3.connect())", "sys.getsizeof(1.5)", "24"),
        ):
            with self.subTest(statements):
                self.assertEqual(self.after(statements, expression, shown)["verdict"], "holds")
                self.assertEqual(self.after(statements, expression, "'wrong'")["verdict"], "fails")

    def test_a_caveat_never_holds(self):
        actual = self.results(">>> import sys\n>>> sys.getrefcount(None)\n1\n", "3.9")[0]["actual"]
        reply = self.check(f">>> import sys\n>>> sys.getrefcount(None)\n{actual}\n", "pythons=3.9&strict=true")
        self.assertEqual((reply.status, reply["holds"], reply["unknown"]), (200, [], ["3.9"]))

    def test_a_fragment_that_raises_is_no_verdict(self):
        self.expect(fenced("a = load()\nb = 2\n") + ">>> a\n1\n>>> b\n2\n", "unknown holds")


class CheckReplies(CheckTest):
    def test_strict(self):
        self.assertEqual(self.check(PROMPTS, "pythons=3.9&strict=true").status, 200)
        reply = self.check(PROMPTS, "pythons=3.9,3.14&strict=true")
        self.assert_problem(reply, 422, "claim_failed", "1 claim failed")
        self.assertEqual((reply["line"], reply["fails"], len(reply["claims"])), (6, ["3.14"], 3))

    def test_text(self):
        report = ("Line 6        sys.getsizeof([0, 0, 0])\n  claims      120\n  holds on    3.9\n"
                  "  fails on    3.14\n    prints    88\n")
        for strict, status in (("false", 200), ("true", 422)):
            reply = self.check(PROMPTS, f"pythons=3.9,3.14&format=text&strict={strict}")
            self.assertEqual((reply.status, reply.body.decode()[:len(report)]), (status, report))

    def test_text_escapes_what_a_terminal_would_obey(self):
        self.assertNotIn(b"\x1b", self.check(">>> print('\\x1b[2J')\n\x1b[0m\n", "pythons=3.9&format=text").body)

    def test_long_work_moves_to_a_worker(self):
        self.expect(">>> sum(i for i in range(300000))\n44999850000\n", "holds")


class CheckLimits(ApiTest):
    def test_checking_goes_on_until_the_work_runs_out(self):
        with Daemon("--max-steps", "200000") as daemon:
            reply = daemon.post("/check", code=ENDLESS + ">>> 1\n1\n" + ENDLESS * 9 + ">>> 2\n2\n", pythons="3.12")
        self.assertEqual([claim["results"][0]["verdict"] for claim in reply["claims"]], ["holds", "unknown"])

    def test_versions_split_three_budgets(self):
        code = ">>> sum(i for i in range(20000))\n199990000\n"
        with Daemon("--max-steps", "300000") as daemon:
            self.assertEqual(daemon.post("/check", code=code, pythons="3.12")["holds"], ["3.12"])
            self.assertEqual(len(daemon.post("/check", code=code)["unknown"]), 14)
