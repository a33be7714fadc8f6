"""Snapshots and their statistics. Traces are kept as a total for each line, so a traceback has one frame."""
from _rules import unsupported
from _tracing import clear_traces, get_traced_memory, reset_peak, start, stop  # noqa: F401
from _tracing import _FILENAME, _line_totals, _pause, get_traceback_limit, is_tracing

__file__ = "tracemalloc.py"  # programs filter on it, and no trace is ever made there


def _untraced(function: object) -> object:
    def untraced(*arguments: object, **keywords: object) -> object:
        _pause(True)
        try:
            return function(*arguments, **keywords)
        finally:
            _pause(False)

    return untraced


def _format_size(size: float, signed: bool) -> str:
    sign = "+" if signed else ""
    units = ["B", "KiB", "MiB", "GiB", "TiB"]
    while abs(size) >= 10 * 1024 and len(units) > 1:
        size /= 1024
        del units[0]
    decimals = 1 if abs(size) < 100 and units[0] != "B" else 0
    return f"{size:{sign}.{decimals}f} {units[0]}"


def _average(size: int, count: int) -> str:
    return f", average={_format_size(size / count, False)}" if count else ""


def _matches(name: str, pattern: str) -> bool:
    if "?" in pattern or "[" in pattern:
        unsupported("'?' and '[' in the pattern of a tracemalloc.Filter")
    first, star, rest = pattern.partition("*")
    if not star or not name.startswith(first):
        return name == pattern
    return any(_matches(name[skipped:], rest) for skipped in range(len(first), len(name) + 1))


class _Value:
    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())


class Frame(_Value):
    __slots__ = ("filename", "lineno")

    def __init__(self, frame: tuple) -> None:
        self.filename, self.lineno = frame

    def _key(self) -> tuple:
        return self.filename, self.lineno

    def __lt__(self, other: "Frame") -> bool:
        return self._key() < other._key()

    def __str__(self) -> str:
        return f"{self.filename}:{self.lineno}"

    def __repr__(self) -> str:
        return f"<Frame filename={self.filename!r} lineno={self.lineno}>"


class Traceback(_Value):
    __slots__ = ("_frames",)
    total_nframe = None

    def __init__(self, frames: tuple) -> None:
        self._frames = tuple(Frame(frame) for frame in frames)

    def _key(self) -> tuple:
        return self._frames

    def __lt__(self, other: "Traceback") -> bool:
        return self._frames < other._frames

    def __len__(self) -> int:
        return len(self._frames)

    def __getitem__(self, index: int) -> Frame:
        return self._frames[index]

    def __str__(self) -> str:
        return str(self[0])

    def __repr__(self) -> str:
        return f"<Traceback {self._frames!r}>"

    def format(self, limit: int = None, most_recent_first: bool = False) -> list:
        unsupported("tracemalloc.Traceback.format")


class Statistic(_Value):
    __slots__ = ("traceback", "size", "count")

    def __init__(self, traceback: Traceback, size: int, count: int) -> None:
        self.traceback, self.size, self.count = traceback, size, count

    def _key(self) -> tuple:
        return self.size, self.count, self.traceback

    def __str__(self) -> str:
        size = _format_size(self.size, False)
        return f"{self.traceback}: size={size}, count={self.count}{_average(self.size, self.count)}"

    def __repr__(self) -> str:
        return f"<Statistic traceback={self.traceback!r} size={self.size} count={self.count}>"


class StatisticDiff(_Value):
    __slots__ = ("traceback", "size", "size_diff", "count", "count_diff")

    def __init__(self, traceback: Traceback, size: int, size_diff: int, count: int, count_diff: int) -> None:
        self.traceback = traceback
        self.size, self.size_diff = size, size_diff
        self.count, self.count_diff = count, count_diff

    def _key(self) -> tuple:
        return abs(self.size_diff), self.size, abs(self.count_diff), self.count, self.traceback

    def __str__(self) -> str:
        size = f"{_format_size(self.size, False)} ({_format_size(self.size_diff, True)})"
        count = f"{self.count} ({self.count_diff:+})"
        return f"{self.traceback}: size={size}, count={count}{_average(self.size, self.count)}"

    def __repr__(self) -> str:
        return (f"<StatisticDiff traceback={self.traceback!r} size={self.size} ({self.size_diff:+}) "
                f"count={self.count} ({self.count_diff:+})>")


class Filter:
    def __init__(self, inclusive: bool, filename_pattern: str, lineno: int = None, all_frames: bool = False,
                 domain: int = None) -> None:
        self.inclusive, self.filename_pattern, self.lineno = inclusive, filename_pattern, lineno
        self.all_frames, self.domain = all_frames, domain

    def _selects(self, line: int) -> bool:
        return self.lineno in (None, line) and not self.domain and _matches(_FILENAME, self.filename_pattern)


def _largest_first(rows: list) -> list:
    return sorted(rows, key=lambda row: row._key(), reverse=True)


class Snapshot:
    def __init__(self, totals: list, traceback_limit: int) -> None:
        self._totals, self.traceback_limit = totals, traceback_limit

    @property
    def traces(self) -> object:
        unsupported("tracemalloc.Snapshot.traces")

    def dump(self, filename: str) -> None:
        unsupported("tracemalloc.Snapshot.dump")

    @staticmethod
    def load(filename: str) -> "Snapshot":
        unsupported("tracemalloc.Snapshot.load")

    def _grouped(self, key_type: str, cumulative: bool) -> dict:
        if key_type not in ("filename", "lineno", "traceback"):
            raise ValueError(f"unknown key_type: {key_type!r}")
        if cumulative and key_type == "traceback":
            raise ValueError("cumulative mode cannot by used with key type 'traceback'")
        if self.traceback_limit > 1 and (cumulative or key_type == "traceback"):
            unsupported("tracemalloc statistics over more than one frame")
        groups = {}
        for line, (size, count) in self._totals:
            traceback = Traceback([(_FILENAME, 0 if key_type == "filename" else line)])
            size_so_far, count_so_far = groups.get(traceback, (0, 0))
            groups[traceback] = size_so_far + size, count_so_far + count
        return groups

    @_untraced
    def filter_traces(self, filters: list) -> "Snapshot":
        filters = list(filters)
        wanted = [each for each in filters if each.inclusive]
        totals = [row for row in self._totals if not wanted or any(each._selects(row[0]) for each in wanted)]
        totals = [row for row in totals if not any(each._selects(row[0]) for each in filters if not each.inclusive)]
        return Snapshot(totals, self.traceback_limit)

    @_untraced
    def statistics(self, key_type: str, cumulative: bool = False) -> list:
        return _largest_first([Statistic(key, *total) for key, total in self._grouped(key_type, cumulative).items()])

    @_untraced
    def compare_to(self, old_snapshot: "Snapshot", key_type: str, cumulative: bool = False) -> list:
        new, old = self._grouped(key_type, cumulative), old_snapshot._grouped(key_type, cumulative)
        rows = []
        for traceback in {**old, **new}:
            (size, count), (old_size, old_count) = new.get(traceback, (0, 0)), old.get(traceback, (0, 0))
            rows.append(StatisticDiff(traceback, size, size - old_size, count, count - old_count))
        return _largest_first(rows)


@_untraced
def take_snapshot() -> Snapshot:
    if not is_tracing():
        raise RuntimeError("the tracemalloc module must be tracing memory allocations to take a snapshot")
    return Snapshot(_line_totals(), get_traceback_limit())
