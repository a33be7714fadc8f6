# CPython makes no calls for this.
"""The format specification of a number, for the types that make their own digits."""


class Specification(object):
    """What is left over once the known parts are read is the `kind`."""

    def __init__(self, text: str) -> None:
        self.rest = text
        self.fill = self._take(text[0]) if text[1:2] and text[1] in "<>=^" else " "
        self.align, self.sign = self._take("<>=^"), self._take("+- ")
        self.unsigned_zero, self.alternate, self.zeros = self._take("z"), self._take("#"), self._take("0")
        self.width, self.separator = self._number() or 0, self._take(",_")
        point = self._take(".")
        self.precision = self._number() if point else None
        self.fraction_separator = self._take(",_") if point else ""
        lone_point = point and self.precision is None and not self.fraction_separator
        self.kind = "." + self.rest if lone_point else self.rest

    def _take(self, choices: str) -> str:
        first = self.rest[:1]
        if not first or first not in choices:
            return ""
        self.rest = self.rest[1:]
        return first

    def _number(self) -> int:
        count = len(self.rest) - len(self.rest.lstrip("0123456789"))
        digits, self.rest = self.rest[:count], self.rest[count:]
        return int(digits) if digits else None

    def grouped(self, digits: str) -> str:
        first = (len(digits) - 1) % 3 + 1
        return self.separator.join([digits[:first]] + [digits[at:at + 3] for at in range(first, len(digits), 3)])

    def lay_out(self, negative: bool, whole: str, tail: str) -> str:
        sign = "-" if negative else self.sign.strip("-")
        if self.zeros:
            room = self.width - len(sign) - len(tail)
            whole = whole.zfill(room - (room - 1) // 4 if self.separator else room)
        body = self.grouped(whole) + tail
        spare = max(self.width - len(sign) - len(body), 0)
        if self.align == "=":
            return sign + self.fill * spare + body
        before = {"<": 0, "^": spare // 2}.get(self.align, spare)
        return self.fill * before + sign + body + self.fill * (spare - before)
