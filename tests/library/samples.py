"""Sample calls of the library, and what the real interpreters measured for them.

samples/MODULE.txt has sections between lines of `===`. Each is Python that sets things up, a line of `---`, and then
a sample on each line, as `names: expression`. The names are the module's classes and functions that the expression
enters, the public one first. An expression that mentions LARGE is measured once, and any other 400 times over.
"""

import json
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
PROBE = (FOLDER / "probe.py").read_text()
REPEATS = 400

Fields = dict[str, str]


@dataclass(frozen=True)
class Sample:
    module: str
    names: tuple[str, ...]
    setup: str
    expression: str

    def program(self) -> str:
        subject = f"getattr(__import__({self.module!r}, fromlist=['_']), {self.names[0]!r}, None)"
        times = 1 if "LARGE" in self.expression else REPEATS
        return f"{PROBE}\n{self.setup}\n_measure(lambda: {self.expression}, {times}, {subject})\n"


def modules() -> list[str]:
    return sorted(file.stem for file in (FOLDER / "samples").glob("*.txt"))


def samples_of(module: str) -> list[Sample]:
    found = []
    for section in (FOLDER / "samples" / f"{module}.txt").read_text().split("\n===\n"):
        setup, _, lines = section.partition("\n---\n")
        for line in filter(None, lines.splitlines()):
            names, _, expression = line.partition(": ")
            found.append(Sample(module, tuple(names.split(", ")), setup, expression))
    return found


def fields_in(stdout: str) -> Fields:
    """Nothing, unless the probe got to its end."""
    fields = dict(line[1:].split(" ", 1) for line in stdout.splitlines() if line.startswith("@"))
    return fields if "depth" in fields else {}


def save_records(module: str, records: dict[str, dict[str, Fields]]) -> None:
    """Takes fields by expression and interpreter, and writes a line for each expression, with equal values together."""
    lines = []
    for expression, by_python in records.items():
        grouped: dict[str, dict[str, str]] = {}
        for python, fields in by_python.items():
            for field, value in fields.items():
                values = grouped.setdefault(field, {})
                values[value] = f"{values.get(value, '')} {python}".strip()
        lines.append(f"{json.dumps(expression)}: {json.dumps(grouped, separators=(',', ':'))}")
    (FOLDER / "recorded" / f"{module}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def load_records(module: str) -> dict[str, dict[str, Fields]]:
    records: dict[str, dict[str, Fields]] = {}
    for expression, grouped in json.loads((FOLDER / "recorded" / f"{module}.json").read_text()).items():
        by_python = records[expression] = {}
        for field, values in grouped.items():
            for value, pythons in values.items():
                for python in pythons.split():
                    by_python.setdefault(python, {})[field] = value
    return records
