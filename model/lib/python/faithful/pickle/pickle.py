"""Pickles in memory, of protocol 3 and later, byte for byte as CPython's C module makes them."""
import _rules
from _pickle_reader import read as _read
from _pickle_writer import PickleError, PicklingError, Writer as _Writer  # noqa: F401

HIGHEST_PROTOCOL = _rules.get("highest_pickle_protocol")
DEFAULT_PROTOCOL = _rules.get("default_pickle_protocol")


def dumps(obj: object, protocol: int = None) -> bytes:
    protocol = DEFAULT_PROTOCOL if protocol is None else HIGHEST_PROTOCOL if protocol < 0 else protocol
    if protocol > HIGHEST_PROTOCOL:
        raise ValueError("pickle protocol must be <= %d" % HIGHEST_PROTOCOL)
    if protocol < 3:
        _rules.unsupported("pickle protocol %d" % protocol)
    return _Writer(protocol).pickled(obj)


def loads(data: bytes, /) -> object:
    return _read(bytes(data))
