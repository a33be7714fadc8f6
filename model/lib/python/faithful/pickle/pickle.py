# CPython has this in C.
"""Pickles, byte for byte as CPython makes them. The engines are in lib/modules/pickle."""
import _pickling
import _rules
from _options import refuse_options
from _pickle_loading import Helper as _Helper
from _pickle_names import PickleError, PicklingError, UnpicklingError, find_class as _find_class  # noqa: F401
import _pickle_recipes  # noqa: F401
from copyreg import dispatch_table as _dispatch_table

__name__ = "_pickle"
HIGHEST_PROTOCOL = _rules.get("highest_pickle_protocol")
DEFAULT_PROTOCOL = _rules.get("default_pickle_protocol")


def _check_release(buffers: object) -> None:
    if not _rules.get("pickle_is_in_c"):
        _rules.unsupported("pickle on this release")
    refuse_options("pickle", buffers)


def _chosen(protocol: int, buffer_callback: object) -> int:
    _check_release(buffer_callback)
    protocol = DEFAULT_PROTOCOL if protocol is None else range(protocol).stop
    if protocol > HIGHEST_PROTOCOL:
        raise ValueError("pickle protocol must be <= %d" % HIGHEST_PROTOCOL)
    return HIGHEST_PROTOCOL if protocol < 0 else protocol


def _write_of(file: object) -> object:
    if not hasattr(file, "write"):
        raise TypeError("file must have a 'write' attribute")
    return file.write


def _readable(file: object, buffers: object) -> object:
    _check_release(buffers)
    if not (hasattr(file, "read") and hasattr(file, "readline")):
        raise TypeError("file must have 'read' and 'readline' attributes")
    return file


def dumps(obj: object, protocol: int = None, *, fix_imports: bool = True, buffer_callback: object = None) -> bytes:
    return _pickling.write(obj, _chosen(protocol, buffer_callback), fix_imports, _dispatch_table)


def dump(obj: object, file: object, protocol: int = None, *, fix_imports: bool = True,
         buffer_callback: object = None) -> None:
    _pickling.write(obj, _chosen(protocol, buffer_callback), fix_imports, _dispatch_table, _write_of(file))


def loads(data: bytes, /, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict",
          buffers: object = ()) -> object:
    _check_release(buffers)
    return _pickling.read(_Helper(fix_imports, encoding, errors), _as_bytes(data))


def load(file: object, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict",
         buffers: object = ()) -> object:
    return _pickling.read(_Helper(fix_imports, encoding, errors), _readable(file, buffers))


def _as_bytes(data: object) -> bytes:
    if isinstance(data, bytes):
        return data
    _rules.doubt()
    try:
        return memoryview(data).tobytes()
    except TypeError:
        pass
    raise TypeError("a bytes-like object is required, not '%s'" % type(data).__name__)


class Pickler(object):
    def __init__(self, file: object, protocol: int = None, fix_imports: bool = True,
                 buffer_callback: object = None) -> None:
        self.__options = _chosen(protocol, buffer_callback), fix_imports
        self.__write, self.__memo = _write_of(file), []

    def dump(self, obj: object, /) -> None:
        if getattr(self, "fast", False):
            _rules.unsupported("Pickler.fast")
        override = getattr(self, "reducer_override", None) if _rules.get("pickler_can_be_overridden") else None
        _pickling.write(obj, *self.__options, getattr(self, "dispatch_table", _dispatch_table), self.__write,
                        self.__memo, getattr(self, "persistent_id", None), override)

    def clear_memo(self) -> None:
        self.__memo = []


class Unpickler(object):
    def __init__(self, file: object, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict",
                 buffers: object = ()) -> None:
        self.__file, self.__memo = _readable(file, buffers), []
        self.__helper = _Helper(fix_imports, encoding, errors)

    def load(self) -> object:
        self.__helper.unpickler = self
        try:
            return _pickling.read(self.__helper, self.__file, self.__memo)
        finally:
            self.__helper.unpickler = None

    def find_class(self, module_name: str, global_name: str, /) -> object:
        return _find_class(module_name, global_name, self.__helper.protocol, self.__helper.fix_imports)


dumps, dump, loads, load = [_rules.built_in(function, "_pickle") for function in (dumps, dump, loads, load)]
