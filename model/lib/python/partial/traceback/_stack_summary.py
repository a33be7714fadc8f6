"""Stacks as text, which keeps no frame alive."""
import _rules
from _options import refuse_options
from _reports import describe, source_line

_MOST_REPEATS = 3


class FrameSummary(object):
    __module__ = "traceback"

    def __init__(self, filename: str, lineno: int, name: str, *, lookup_line: bool = True, locals: dict = None,
                 line: str = None) -> None:
        refuse_options("traceback.FrameSummary", locals)
        self.filename, self.lineno, self.name, self.locals = filename, lineno, name, None
        self.line = (source_line(filename, lineno) if line is None else line).strip()
        self._entry = '  File "%s", line %s, in %s\n' % (filename, lineno, name)
        if self.line:
            self._entry += "    %s\n" % self.line

    def __getitem__(self, pos: int) -> object:
        return (self.filename, self.lineno, self.name, self.line)[pos]

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: object) -> bool:
        if isinstance(other, FrameSummary):
            return self[:3] == other[:3]
        return self[:] == other if isinstance(other, tuple) else NotImplemented

    def __repr__(self) -> str:
        return "<FrameSummary file %s, line %s in %s>" % self[:3]


def _summarize(described: tuple) -> FrameSummary:
    filename, lineno, name, line, entry = described
    summary = FrameSummary(filename, lineno, name, line=line)
    summary._entry = entry
    return summary


def _repeats(run: int) -> list:
    more = run - _MOST_REPEATS
    return ["  [Previous line repeated %d more time%s]\n" % (more, "s" * (more > 1))] if more > 0 else []


def within(items: list, limit: int) -> list:
    return items if limit is None else items[:limit] if limit >= 0 else items[limit:]


class StackSummary(list):
    __module__ = "traceback"

    @classmethod
    def extract(klass, frame_gen: object, *, limit: int = None, lookup_lines: bool = True,
                capture_locals: bool = False) -> "StackSummary":
        refuse_options("traceback.StackSummary.extract", capture_locals)
        places = [(describe(frame), lineno) for frame, lineno in frame_gen]
        return klass(within([FrameSummary(found[0], lineno, found[2]) for found, lineno in places if found], limit))

    @classmethod
    def from_list(klass, a_list: list) -> "StackSummary":
        return StackSummary(item if isinstance(item, FrameSummary) else FrameSummary(*item[:3], line=item[3] or "")
                            for item in a_list)

    def format_frame_summary(self, frame_summary: FrameSummary) -> str:
        return frame_summary._entry

    def format(self) -> list:
        pieces, run, previous = [], 0, None
        for frame in self:
            entry = self.format_frame_summary(frame)
            if entry is None:
                continue
            if frame[:3] != previous or not _rules.get("tracebacks_count_repeats"):
                pieces += _repeats(run)
                run, previous = 0, frame[:3]
            run += 1
            if run <= _MOST_REPEATS:
                pieces.append(entry)
        return pieces + _repeats(run)


def summarize_all(places: list, limit: int) -> list:
    """Of frames or tracebacks."""
    summaries = within([_summarize(found) for found in map(describe, places) if found], limit)
    if _rules.get("stacks_are_plain_tuples"):
        return [summary[:3] + (summary.line or None,) for summary in summaries]
    return StackSummary(summaries)
