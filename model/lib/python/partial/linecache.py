"""The lines of the program's own files, while they run."""
from _reports import source_line


def getline(filename: str, lineno: int, module_globals: dict = None) -> str:
    return source_line(filename, lineno)


def clearcache() -> None:
    pass  # nothing is cached


def checkcache(filename: str = None) -> None:
    pass
