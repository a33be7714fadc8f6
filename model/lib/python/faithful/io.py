"""Streams. The concrete types are in C; these are their abstract classes."""
import _io
import _rules
from abc import ABCMeta

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2

if _rules.get("io_is_in_c"):
    from _io import (DEFAULT_BUFFER_SIZE, BufferedRandom, BufferedReader, BufferedWriter, BytesIO,  # noqa: F401
                     FileIO, StringIO, TextIOWrapper, UnsupportedOperation, open)

    IOBase = ABCMeta("IOBase", (_io._IOBase,), {})
    RawIOBase = ABCMeta("RawIOBase", (_io._RawIOBase, IOBase), {})
    BufferedIOBase = ABCMeta("BufferedIOBase", (_io._BufferedIOBase, IOBase), {})
    TextIOBase = ABCMeta("TextIOBase", (_io._TextIOBase, IOBase), {})
    for _class in (IOBase, RawIOBase, BufferedIOBase, TextIOBase):
        _class.__module__ = "io"

    RawIOBase.register(FileIO)
    for _class in (BytesIO, BufferedReader, BufferedWriter, BufferedRandom):
        BufferedIOBase.register(_class)
    for _class in (StringIO, TextIOWrapper):
        TextIOBase.register(_class)

if not _rules.get("io_is_a_backport"):
    BlockingIOError = BlockingIOError


def text_encoding(encoding: str, stacklevel: int = 2, /) -> str:
    return _rules.get("unstated_text_encoding") if encoding is None else encoding


text_encoding = _rules.built_in(text_encoding, "_io")
