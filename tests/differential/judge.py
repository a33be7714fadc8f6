"""Runs a program on both sides, and shrinks one on which they differ."""

import difflib
from dataclasses import dataclass

from claims import is_excused
from cpython import run_on_cpython
from harness import Daemon
from program import Program


@dataclass(frozen=True)
class Verdict:
    outcome: str  # exact, flagged (different, as a caveat says), refused or mismatch
    program: Program
    detail: str = ""
    raised: tuple[str, ...] = ()  # by CPython
    caveats: tuple[tuple[str, int], ...] = ()  # codes and lines


def lines_of(stdout: str, raised: tuple[str, ...]) -> list[str]:
    return stdout.splitlines(True) + [f"raises {name}\n" for name in raised]


def compare(daemon: Daemon, program: Program) -> Verdict:
    """pymemd goes first, as it refuses a loop that shrinking has made endless."""
    mode = "repl" if program.typed else "script"
    reply = daemon.post("/run", code=program.source(), python=program.python, mode=mode)
    if reply.status != 200:
        return Verdict("refused" if reply.status == 422 else "mismatch", program, f"{reply['detail']}\n")
    stdout, raised = run_on_cpython(program)
    answer = reply.json
    want = lines_of(stdout, raised)
    got = lines_of(answer["stdout"], tuple(error["type"] for error in answer["exceptions"]))
    if got == want:
        return Verdict("exact", program)
    detail = "".join(difflib.unified_diff(want, got, "CPython", "pymemd", n=0))
    caveats = tuple((caveat["code"], caveat["line"]) for caveat in answer["caveats"])
    excused = is_excused("".join(want), "".join(got), [caveat["text"] for caveat in answer["caveats"]])
    return Verdict("flagged" if excused else "mismatch", program, detail, raised, caveats)


def judge(daemon: Daemon, program: Program) -> Verdict:
    """A caveat excuses its own statement only, so a flagged program is tried again without those that raised one."""
    verdict = compare(daemon, program)
    if verdict.outcome != "flagged":
        return verdict
    smaller = program.without({line - 1 for _, line in verdict.caveats if line})
    if smaller != program:
        rest = judge(daemon, smaller)
        if rest.outcome == "mismatch" and set(rest.raised) <= set(verdict.raised):
            return rest
    return verdict


def shrink(daemon: Daemon, verdict: Verdict) -> Verdict:
    """Drops ever shorter runs of statements for as long as the program fails in the same way."""
    for span in 16, 8, 4, 2, 1, 1:
        for start in reversed(range(0, len(verdict.program.lines), span)):
            program = verdict.program.without(range(start, start + span))
            smaller = verdict if program == verdict.program else compare(daemon, program)
            if smaller.outcome == verdict.outcome and set(smaller.raised) <= set(verdict.raised):
                verdict = smaller
    return verdict
