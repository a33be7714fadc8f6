"""Message digests. The constructors are in C."""
from hashlib import _new

import _rules
from _options import refuse_options


def new(name: str, data: object = b"", **options: object) -> object:
    refuse_options("hashlib.new", options.keys() and list(options) != ["usedforsecurity"])
    refuse_options("hashlib.new", name != name.lower() and not _rules.get("hash_names_are_normalized"))
    return _new(name.lower(), data)


def file_digest(fileobj: object, digest: object, /) -> object:
    result = new(digest) if isinstance(digest, str) else digest()
    if hasattr(fileobj, "getbuffer"):
        result.update(fileobj.getbuffer())
        return result
    if not hasattr(fileobj, "readinto") or not fileobj.readable():
        raise ValueError("'%r' is not a file-like object in binary reading mode." % (fileobj,))
    block = memoryview(bytearray(2 ** 18))
    while count := fileobj.readinto(block):
        result.update(block[:count])
    return result
