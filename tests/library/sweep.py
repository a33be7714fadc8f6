"""Compare the library with real CPython for size, referents, garbage, traced memory and depth. Run `make test-library`.

  record   measures the samples on the real interpreters; needs `tests/tools/refs install`
  vouch    rewrites model/profile/vouched from the samples that agree; build again afterwards
  check    fails on a difference that has no caveat of its kind, and on a table that `vouch` would change
"""

import argparse
import os
import re
import runpy
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from comparison import Comparison, compare
from harness import ROOT, Daemon
from samples import Fields, Sample, fields_in, load_records, modules, samples_of, save_records
from vouching import table_for, table_path, write_table

REFS = runpy.run_path(str(ROOT / "tests/tools/refs"))
PYTHONS: list[str] = list(REFS["SPECS"])
DEFAULT = "3.14"
LIBRARY = ROOT / "model/lib/python"
LEAST_FAITHFUL_SHARE = 0.9
POOL = ThreadPoolExecutor(os.cpu_count())


def measure_real(sample: Sample, python: str) -> Fields:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "case.py").write_text(sample.program())
        done = subprocess.run(REFS["command"](python) + ["case.py"], env=REFS["environment"](python), cwd=folder,
                              capture_output=True, text=True, errors="replace", timeout=120, check=False)
    fields = fields_in(done.stdout)
    if not fields and python == DEFAULT:
        print(f"not measured on {python}: {sample.expression}: {done.stderr.splitlines()[-1:]}")
    return fields


def record(module: str) -> None:
    def measure(sample: Sample) -> tuple[str, dict[str, Fields]]:
        return sample.expression, {python: measure_real(sample, python) for python in PYTHONS}

    save_records(module, dict(POOL.map(measure, samples_of(module))))


def compare_module(daemon: Daemon, module: str, pythons: list[str]) -> list[Comparison]:
    records = load_records(module)
    jobs = [(sample, python, records[sample.expression][python])
            for sample in samples_of(module) for python in pythons if python in records[sample.expression]]
    return list(POOL.map(lambda job: compare(daemon, *job), jobs))


def report(comparisons: list[Comparison], shown: list[str]) -> None:
    groups = defaultdict(list)
    for each in comparisons:
        for aspect, outcome in each.outcomes.items():
            if outcome in shown:
                groups[each.sample.expression, aspect, outcome].append(each)
    for (expression, aspect, outcome), group in groups.items():
        example = next((each for each in group if each.python == DEFAULT), group[-1])
        print(f"{outcome} {aspect}: {expression} on {' '.join(each.python for each in group)}\n"
              f"    {example.python}: {example.details[aspect][:600]}")


def is_in_python(module: str) -> bool:
    return any(LIBRARY.glob(f"*/{module}.py")) or any(LIBRARY.glob(f"*/{module}/"))


def unsampled(module: str) -> set[str]:
    """The classes and functions that docs/supported.md lists, and that have no sample."""
    if module == "builtins":  # which are no stand-ins: their samples only test the caveat on traced totals
        return set()
    row = re.search(rf"^\| `{re.escape(module)}` \| (.*?) \|", (ROOT / "docs/supported.md").read_text(), re.M)
    listed = {name.removesuffix("()") for name in row[1].split(", ") if name.endswith("()")} if row else set()
    return listed - {name for sample in samples_of(module) for name in sample.names}


def faults_of(module: str, comparisons: list[Comparison], is_complete: bool) -> list[str]:
    outcomes = Counter(outcome for each in comparisons for outcome in each.outcomes.values())
    usual = [outcome for each in comparisons if each.python == DEFAULT
             for aspect, outcome in each.outcomes.items() if aspect != "temporaries"]
    print(f"{module:18}", ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items())), flush=True)
    is_faithful = any(LIBRARY.glob(f"faithful/{module}.py")) or (LIBRARY / "faithful" / module).is_dir()
    faults = {
        "differs with no caveat": outcomes["wrong"],
        f"has a sample that is refused on {DEFAULT}": "refused" in usual,
        "is too often in doubt for faithful/": is_faithful and usual.count("exact") < LEAST_FAITHFUL_SHARE * len(usual),
        f"has no sample for {', '.join(sorted(unsampled(module)))}": unsampled(module),
        "needs `vouch`": is_complete and is_in_python(module) and (
            not table_path(module).exists() or table_path(module).read_text() != table_for(module, comparisons)),
    }
    return [f"{module} {fault}" for fault, found in faults.items() if found]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=("record", "vouch", "check"))
    parser.add_argument("modules", nargs="*", default=modules())
    parser.add_argument("--python", action="append", choices=PYTHONS, help="check only this profile; may be repeated")
    parser.add_argument("--show", action="append", default=["wrong"], choices=("doubted", "flagged", "refused"),
                        help="also print these; `doubted` agrees with the record, and has a caveat all the same")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    faults = []
    with Daemon() as daemon:
        for module in options.modules:
            if options.action == "record":
                record(module)
            elif options.action == "vouch" and is_in_python(module):
                write_table(module, compare_module(daemon, module, PYTHONS))
            elif options.action == "check":
                comparisons = compare_module(daemon, module, options.python or PYTHONS)
                report(comparisons, options.show)
                faults += faults_of(module, comparisons, not options.python)
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
