"""Compare pymemd with the real interpreters on random programs, each on one profile, the profiles in rotation.

Program N is the same on every run, so `--first N --count 1` repeats it. A difference that no caveat announces is a
mismatch; it is shrunk and saved, ready to become a case through tests/tools/record. A refusal fails too, as the
programs use only what pymemd supports. Run it with `make differential`, after `tests/tools/refs install`.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from cpython import PYTHONS, REFS
from harness import BINARY, Daemon
from judge import Verdict, judge, shrink
from program import Program, Release, lines_of_statements
from topics import TOPICS

FAILURES = ("refused", "mismatch")


def generate(number: int, pythons: list[str], topics: list[str]) -> tuple[str, Program]:
    random = Random(number)
    python, topic = pythons[number % len(pythons)], random.choice(topics)
    typed = random.random() < 0.4
    return topic, Program(python, typed, lines_of_statements(("import sys", *TOPICS[topic](random, Release(python)))))


def report(verdict: Verdict, stem: Path) -> None:
    file = stem.with_suffix(verdict.program.suffix)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(verdict.program.source())
    print(f"--- {verdict.outcome} on {verdict.program.python}: {file}\n{verdict.program.source()}{verdict.detail}",
          flush=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=1000, help="how many programs")
    parser.add_argument("--first", type=int, default=0, help="the number, and so the seed, of the first")
    parser.add_argument("--python", action="append", choices=PYTHONS, help="only this profile; may be repeated")
    parser.add_argument("--topic", action="append", choices=list(TOPICS), help="only this topic; may be repeated")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many to run at once")
    parser.add_argument("--strict", action="store_true", help="a flagged program fails too")
    parser.add_argument("--show", type=int, default=5, help="how many failures to shrink and save")
    parser.add_argument("--save", type=Path, default=BINARY.parent / "mismatches", help="where to save them")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    pythons, topics = options.python or PYTHONS, options.topic or list(TOPICS)
    failures = (*FAILURES, "flagged") if options.strict else FAILURES
    missing = [name for name in pythons if not REFS["installed"](name)]
    if missing:
        print(f"run 'tests/tools/refs install {' '.join(missing)}' first", file=sys.stderr)
        return 2
    outcomes: Counter[str] = Counter()
    failed = 0
    flagged: Counter[str] = Counter()
    numbers = range(options.first, options.first + options.count)
    with Daemon() as daemon, ThreadPoolExecutor(options.jobs) as pool:
        verdicts = pool.map(lambda number: judge(daemon, generate(number, pythons, topics)[1]), numbers)
        for number, verdict in zip(numbers, verdicts):
            topic, program = generate(number, pythons, topics)
            outcomes[verdict.outcome] += 1
            if verdict.outcome == "flagged":
                flagged[f"{verdict.caveats[0][0]} in {topic}"] += 1
            if verdict.outcome in failures:
                failed += 1
                print(f"program {number}, {topic} on {program.python}: {verdict.outcome}", flush=True)
                if failed <= options.show:
                    report(shrink(daemon, verdict), options.save / f"{topic}_{number}")
    for where, count in sorted(flagged.items()):
        print(f"{count} flagged: {where}")
    print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("exact", "flagged", *FAILURES)))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
