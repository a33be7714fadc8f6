"""Streams in memory."""
import _rules

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
if not _rules.get("str_is_bytes"):
    from _io import BytesIO, StringIO  # noqa: F401
