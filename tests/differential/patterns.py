"""Compare `re` with the real interpreters on random patterns, subjects and replacements. Needs build/simulate.

  python3 tests/differential/patterns.py --count 2000 --first 0 --python 3.14

Trial N is the same on every run. Each prints a line, with the pattern's size or its error, and what each method gives.
"""

import argparse
import random
import runpy
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REFS = runpy.run_path(str(ROOT / "tests/tools/refs"))
BATCH = 100

PRELUDE = '''\
import re, sys, warnings
warnings.simplefilter("ignore")
def attempt(action):
    try:
        return action()
    except (re.error, ValueError, IndexError, OverflowError):
        return type(sys.exc_info()[1]).__name__, sys.exc_info()[1].args, getattr(sys.exc_info()[1], "pos", None)
def show(match):
    return match and (match.regs, match.lastindex, match.lastgroup)
def results(pattern, replacement, subjects):
    found = [pattern.flags, pattern.groups, sorted(pattern.groupindex.items())]
    found += [] if str is bytes else [sys.getsizeof(pattern), repr(pattern)]
    for text in subjects:
        found += [show(pattern.match(text)), show(pattern.search(text, 1, 6)), pattern.findall(text),
                  [show(match) for match in pattern.finditer(text)], pattern.split(text),
                  attempt(lambda: pattern.subn(replacement, text)), str is bytes or show(pattern.fullmatch(text))]
    return found
def trial(source, flags, replacement, subjects):
    print(repr(attempt(lambda: results(re.compile(source, flags), replacement, subjects))))
'''

ALPHABETS = ("ab", "ab", "abc", "abAB \n", "ab1_ -\n", "aé É\xdf\xb5\xa0\xb2", "kKsSiI\u212a\u017f\u0130\u0131",
             "a\u03c3\u03c2\u03a3\u4e00\u0661\u2003 ", "a\U00010400\U00010428\U0001f600\u4e00 ")
ESCAPES = r"\d \D \s \S \w \W \n \x61 \141 \0 \. \\ \u0061".split()
ANCHORS = r"^ $ \A \Z \b \B".split()
COUNTS = "* * + + ? ? {2} {0} {1,2} {,2} {2,} {0,3} {18,20}".split()
OPENERS = "( ( ( ( (?: (?: (?: (?P<n> (?P<m> (?= (?! (?<= (?<! (?i: (?-i: (?s: (?m: (?a: (?x: (?>".split()
NOISE = (r"( ) [ ] { } | * + ? \ - ^ , # (? (?P (?P= (?P< > (?( (?# (?i) (?x) (?a) (?L) (?u) (?i- : \1 \8 \777 \x6 \z "
         r"\q \N{DIGIT~ONE} \N{NO} \N \U00110000 {2,1} {99999999999} [[ -- && 1 é ~").split()
REPLACEMENTS = (r"- - \1 \2 \g<0> \g<1> \g<n> \n \\ \0 \101 \& x".split(),
                r"\ \g \g< \g<> \g<-1> \g<é> \q \9 \400".split())


class Writer:
    def __init__(self, seed: int, python: str) -> None:
        self.random = random.Random(seed)
        self.alphabet = self.random.choice(ALPHABETS)
        self.version = tuple(map(int, python.partition("-")[0].rstrip("t").split(".")))
        self.groups = 0

    def letter(self) -> str:
        return self.random.choice(self.alphabet)

    def member(self) -> str:
        return self.random.choice([self.letter(), self.letter(), "-".join(sorted([self.letter(), self.letter()])),
                                   self.random.choice(ESCAPES)])

    def group(self, depth: int) -> str:
        known = OPENERS if self.version >= (3, 11) else OPENERS[:-1] if self.version >= (3,) else OPENERS[:-7]
        opener = self.random.choice(known)
        self.groups += opener in ("(", "(?P<n>", "(?P<m>")
        if opener.startswith("(?<") and self.random.random() < 0.8:
            return f"{opener}{self.atom(0)})"
        return f"{opener}{self.choices(depth - 1)})"

    def atom(self, depth: int) -> str:
        kind = self.random.random()
        if depth and kind < 0.4:
            return self.group(depth)
        if self.groups and kind > 0.92:
            group = self.random.randint(1, self.groups)
            return self.random.choice([f"\\{group}", f"(?({group}){self.sequence(0)}|{self.sequence(0)})"])
        members = "".join(self.member() for _ in range(self.random.randint(1, 4)))
        return self.random.choice([*(self.letter() for _ in range(6)), ".", self.random.choice(ESCAPES),
                                   f"[{members}]", f"[^{members}]"])

    def item(self, depth: int) -> str:
        if self.random.random() < 0.08:
            return self.random.choice(ANCHORS)
        modes = ["", "", "", "?"] + ["+"] * (self.version >= (3, 11))
        counts = COUNTS if depth == 0 else COUNTS[:-1]
        atom, count = self.atom(depth), self.random.choice(counts) + self.random.choice(modes)
        return atom + count * (self.random.random() < 0.4)

    def sequence(self, depth: int) -> str:
        return "".join(self.item(depth) for _ in range(self.random.choice((0, 1, 1, 1, 2, 2, 3, 4))))

    def choices(self, depth: int) -> str:
        return "|".join(self.sequence(depth) for _ in range(self.random.choice((1, 1, 1, 2, 2, 3))))

    def damaged(self, source: str) -> str:
        for _ in range(self.random.randint(1, 2)):
            place = self.random.randint(0, len(source))
            source = source[:place] + self.random.choice(NOISE).replace("~", " ") + source[place:]
        return source

    def trial(self) -> str:
        is_damaged = self.random.random() < 0.15
        source = self.choices(self.random.randint(1, 3))
        source = self.damaged(source) if is_damaged else source
        pieces = REPLACEMENTS[0] + REPLACEMENTS[1] * is_damaged
        texts = [source, "".join(self.random.choices(pieces, k=self.random.randint(0, 2)))]
        texts += ["".join(self.letter() for _ in range(self.random.randint(0, 8))) for _ in range(4)]
        is_bytes = max("".join(texts), default="") <= "\xff" and self.random.random() < 0.2
        source, replacement, *subjects = (("b" if is_bytes else "u") + ascii(text) for text in texts)
        alphabet = 32 if self.version < (3,) else 256
        flags = sum(flag for flag, share in ((2, 0.3), (8, 0.2), (16, 0.2), (64, 0.05), (alphabet, 0.25))
                    if self.random.random() < share)
        return f"trial({source}, {flags}, {replacement}, [{', '.join(subjects)}])"


def run(command: list[str], python: str, trials: list[str]) -> tuple[list[str], str]:
    """A line for each trial that ended, and what stopped the next."""
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        print(PRELUDE, *trials, sep="\n", file=file, flush=True)
        done = subprocess.run([*command, file.name], env=REFS["environment"](python), capture_output=True, check=False)
    complaints = [line for line in done.stderr.decode().splitlines()
                  if line and not line.startswith(("@steps", "@caveat"))]
    return done.stdout.decode().split("\n")[:-1], " ".join(complaints[-1:])


def answers(command: list[str], python: str, trials: list[str]) -> list[str]:
    found: list[str] = []
    while len(found) < len(trials):
        lines, complaint = run(command, python, trials[len(found):])
        found += lines + [complaint] * (len(found) + len(lines) < len(trials))
    return found


def compare(python: str, seeds: range, refusals: Counter[str]) -> Counter[str]:
    """Only what pymemd answers is put to the real interpreter, which has no budget."""
    trials = [Writer(seed, python).trial() for seed in seeds]
    ours = dict(zip(trials, answers([str(ROOT / "build/simulate"), python], python, trials)))
    answered = [trial for trial in trials if not ours[trial].startswith("@refused")]
    refusals.update(ours[trial].partition(": ")[2].rstrip("0123456789 ") for trial in trials if trial not in answered)
    outcomes = Counter(refused=len(trials) - len(answered))
    for trial, real in zip(answered, answers(REFS["command"](python), python, answered)):
        outcomes["exact" if real == ours[trial] else "wrong"] += 1
        if real != ours[trial]:
            same = max(next((at for at, pair in enumerate(zip(real, ours[trial])) if len({*pair}) > 1), 0) - 40, 0)
            print(f"{python} {trial}\n  real {real[same:same + 130]}\n  ours {ours[trial][same:same + 130]}")
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=1000, help="trials for each interpreter")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--python", action="append", help="may be repeated; all 14 if it is left out")
    options = parser.parse_args()
    total: Counter[str] = Counter()
    refusals: Counter[str] = Counter()
    for index, python in enumerate(options.python or REFS["SPECS"]):
        seeds = range(options.first + index * options.count, options.first + (index + 1) * options.count)
        outcomes: Counter[str] = Counter()
        for start in range(0, len(seeds), BATCH):
            outcomes += compare(python, seeds[start:start + BATCH], refusals)
        print(f"{python:13}", dict(outcomes), flush=True)
        total += outcomes
    print(*(f"{count:6} {reason}" for reason, count in refusals.most_common()), dict(total), sep="\n")
    return 1 if total["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
