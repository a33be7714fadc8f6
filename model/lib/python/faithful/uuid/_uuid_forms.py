# CPython makes no calls for this.
"""A UUID's int, to and from its other forms."""
from struct import pack, unpack

import _rules

# Of each field, its lowest bit and its width.
FIELDS = (96, 32), (80, 16), (64, 16), (56, 8), (48, 8), (0, 48)
_HAS_SLOTS, _HAS_SAFETY = _rules.get("uuid_has_slots"), _rules.get("uuid_has_safety")


def fill(uuid: object, number: int, safety: object) -> None:
    if _HAS_SLOTS:
        object.__setattr__(uuid, "int", number)
        object.__setattr__(uuid, "is_safe", safety)
        return
    uuid.__dict__["int"] = number
    if _HAS_SAFETY:
        uuid.__dict__["is_safe"] = safety


def to_bytes(number: int) -> bytes:
    return pack(">QQ", number >> 64, number & (1 << 64) - 1)


def swap_fields(data: bytes) -> bytes:
    return data[3::-1] + data[5:3:-1] + data[7:5:-1] + data[8:]


def _join(fields: tuple) -> int:
    if len(fields) != 6:
        raise ValueError("fields is not a 6-tuple")
    number = 0
    for place, (field, (lowest, width)) in enumerate(zip(fields, FIELDS), 1):
        if not 0 <= field < 1 << width:
            raise ValueError("field %d out of range (need %s %d-bit value)"
                             % (place, "an" if width == 8 else "a", width))
        number |= field << lowest
    return number


def read(text: str, data: bytes, swapped: bytes, fields: tuple) -> int:
    if text is not None:
        digits = text.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
        if len(digits) != 32:
            raise ValueError("badly formed hexadecimal UUID string")
        return int(digits, 16)
    if fields is not None:
        return _join(fields)
    if len(swapped if data is None else data) != 16:
        raise ValueError("%s is not a 16-char string" % ("bytes_le" if data is None else "bytes"))
    if data is None:
        data = swap_fields(swapped)
    assert isinstance(data, bytes), repr(data)
    return int.from_bytes(data, "big") if _HAS_SAFETY else int("%016x%016x" % unpack(">QQ", data), 16)
