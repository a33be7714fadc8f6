"""Silencing warnings. They go to stderr, where the model writes none, so there is nothing to keep."""
import _rules


def simplefilter(action: str, category: type = Warning, lineno: int = 0, append: bool = False) -> None:
    if action not in ("ignore", "always", "default", "module", "once"):
        _rules.unsupported("the warning filter %r" % (action,))


def filterwarnings(action: str, message: str = "", category: type = Warning, module: str = "", lineno: int = 0,
                   append: bool = False) -> None:
    simplefilter(action)


class catch_warnings(object):
    def __init__(self, **options: object) -> None:
        if options:
            _rules.unsupported("the options of warnings.catch_warnings")

    def __enter__(self) -> None:
        pass

    def __exit__(self, *details: object) -> None:
        pass
