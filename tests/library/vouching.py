"""The tables in model/profile/vouched: a name is vouched for in an aspect where all of its samples agree."""

import runpy
from collections import defaultdict
from pathlib import Path

from comparison import FIELDS, Comparison
from harness import ROOT

RECORD_NAMES = runpy.run_path(str(ROOT / "tests/tools/record_names"))
TABLES = ROOT / "model/profile/vouched"


def table_path(module: str) -> Path:
    return TABLES / f"{module}.def"


def table_for(module: str, comparisons: list[Comparison]) -> str:
    agreed: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for comparison in (each for each in comparisons if "all" not in each.outcomes):
        aspects = {aspect for aspect, outcome in comparison.outcomes.items() if outcome in ("exact", "doubted")}
        series = comparison.python.partition("-")[0]
        for name in comparison.sample.names:
            agreed[name.lstrip("_")].setdefault(series, set(FIELDS)).intersection_update(aspects)
    rows = []
    for name, by_series in sorted(agreed.items()):
        by_members = defaultdict(list)
        for aspect in FIELDS:
            by_members[tuple(series for series in by_series if aspect in by_series[series])].append(aspect.upper())
        rows += [f'  VOUCHED("{name}", {" | ".join(names)}, {RECORD_NAMES["series_set"](members)})\n'
                 for members, names in by_members.items() if members]
    return f'/* Written by tests/library/sweep.py. */\nMODULE("{module}",\n{"".join(rows)})\n'


def write_table(module: str, comparisons: list[Comparison]) -> None:
    table_path(module).write_text(table_for(module, comparisons))
    names = sorted(file.name for file in TABLES.glob("*.def") if file.stem != "all")
    (TABLES / "all.def").write_text("".join(f'#include "{name}"\n' for name in names))
