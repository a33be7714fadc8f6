"""What must hold for any program, tried on the random ones of tests/differential, which are the same on every run."""

import sys
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import Any

from harness import ROOT, SharedDaemonTest

sys.path.append(str(ROOT / "tests/differential"))
from differential import PYTHONS, TOPICS, generate  # noqa: E402
from program import Program  # noqa: E402

CONTAINER_TOPICS = ["lists", "dicts", "sets", "bytearrays", "deques", "arrays"]

# The addresses of new objects show any difference in the freelists and the pools.
NEXT_ADDRESSES = "print([id([]), id({}), id(len([]) + 0.5), id(object())])\n"

# Prints the length and size at the start, after each change of size, and at the end.
GROWING = """
x = a
def show(): print('@%d %d' % (len(x), sys.getsizeof(x)))
show()
for i in range(10 ** 6, 10 ** 6 + {count}):
    before = sys.getsizeof(x)
    {operation}
    if sys.getsizeof(x) != before: show()
show()
"""


def programs(first: int, count: int, topics: list[str] = list(TOPICS)) -> Iterator[tuple[Random, Program]]:
    for number in range(first, first + count):
        yield Random(number), generate(number, PYTHONS, topics)[1]


def statements_of(program: Program) -> list[str]:
    statements, start = [], 0
    while start < len(program.lines):
        end = program.end_of(start)
        statements.append("\n".join(program.lines[start:end]) + "\n")
        start = end
    return statements


def visible(answer: Any) -> list[Any]:
    return [answer[field] for field in ("stdout", "stderr", "exceptions", "caveats")]


class Properties(SharedDaemonTest):
    def test_layouts_sum_to_sizes(self) -> None:
        checked = 0
        for random, program in programs(0, 56):
            session = self.daemon.new_session(python=program.python)
            self.daemon.post(f"{session}/run", code=program.source())
            objects = self.daemon.get(f"{session}/heap")["objects"]
            sized = [entry for entry in objects if entry["size"] is not None]
            for entry in random.sample(sized, min(len(sized), 6)):
                with self.subTest(python=program.python, code=program.source(), object=entry["repr"]):
                    layout = self.daemon.get(f"{session}/heap", object=entry["address"])["object"]["layout"]
                    ends = list(accumulate((part["bytes"] for part in layout), initial=0))
                    self.assertEqual([part["offset"] for part in layout] + [entry["size"]], ends)
                    checked += 1
        self.assertGreater(checked, 100)

    def test_growth_agrees_with_running(self) -> None:
        checked = 0
        for random, program in programs(1000, 84, CONTAINER_TOPICS):
            count, op = random.randint(1, 400), random.choice(("add", "add", "remove"))
            keys = random.choice(("int", "str"))
            with self.subTest(python=program.python, code=program.source(), n=count, op=op, keys=keys):
                told = self.daemon.post("/growth", python=program.python, setup=program.source(), start="a", n=count,
                                        op=op, keys=keys)
                if "maxlen" in told.json.get("detail", "") or "deleted_slots" in [c["code"] for c in told["caveats"]]:
                    continue
                turns = f"min(len(x), {count})" if op == "remove" else count
                code = program.source() + GROWING.format(count=turns, operation=told["operation"])
                printed = self.daemon.post("/run", python=program.python, code=code)["stdout"].split("@")[1:]
                self.assertEqual([f"{step['length']} {step['size']}\n" for step in (*told["steps"], told["final"])],
                                 printed)
                checked += 1
        self.assertGreater(checked, 50)

    def test_a_replayed_session_equals_the_live_one(self) -> None:
        """Only the live heap has been traced, looked at and refused."""
        for random, program in programs(2000, 28):
            with self.subTest(python=program.python, code=program.source()):
                live, pieces = self.daemon.new_session(python=program.python), statements_of(program)
                cuts = sorted(random.randrange(len(pieces)) for _ in range(4))
                for start, end in zip([0, *cuts], cuts):
                    if random.random() < 0.1:
                        self.assertEqual(self.daemon.post(f"{live}/run", code="k = []; open('/etc')").status, 422)
                    self.daemon.post(f"{live}/run", code="".join(pieces[start:end]) + "\n", trace=True, heap=True)
                    self.daemon.get(f"{live}/{random.choice(('heap', 'freelists'))}")
                fork = f"/sessions/{self.daemon.post(f'{live}/fork')['id']}"
                rest = "".join(pieces[cuts[-1]:]) + NEXT_ADDRESSES
                first, second = (self.daemon.post(f"{session}/run", code=rest, heap=True) for session in (live, fork))
                self.assertEqual(visible(first), visible(second))
                self.assertEqual(first["heap"], second["heap"])

    def test_tracing_and_snapshots_change_no_output(self) -> None:
        for random, program in programs(3000, 84):
            asked = {"python": program.python, "mode": "repl" if program.typed else "script",
                     "code": program.source() + NEXT_ADDRESSES}
            extras = random.choice(({"trace": True}, {"heap": True}, {"step": random.randint(1, 20)}))
            with self.subTest(**asked, **extras):
                plain = self.daemon.post("/run", **asked).json
                watched = self.daemon.post("/run", **asked, **extras).json
                # A picture of a stand-in's objects is a measurement of its own.
                watched["caveats"] = [caveat for caveat in watched["caveats"]
                                      if caveat in plain["caveats"] or "objects may have other" not in caveat["text"]]
                self.assertEqual(visible(watched), visible(plain))
