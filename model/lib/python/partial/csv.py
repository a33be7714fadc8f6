"""Reading and writing comma-separated text, with the usual quoting."""
from collections import OrderedDict

import _rules
from _options import refuse_options


def _fresh(text: str) -> str:
    """A field is never the line that it came from."""
    return text[:1] + text[1:]


class _Reader(object):
    def __init__(self, lines: object, delimiter: str, quote: str) -> None:
        self._lines, self._delimiter, self._quote, self.line_num = iter(lines), delimiter, quote, 0

    def __iter__(self) -> object:
        return self

    def _line(self, line: str) -> str:
        if not isinstance(line, str):
            _rules.unsupported("CSV that is not text, or that ends inside quotes")
        self.line_num += 1
        return line

    def _quoted(self, rest: str) -> tuple:
        """The text up to the closing quote, which may be on a later line, and what follows it."""
        field = ""
        while True:
            part, closing, rest = rest.partition(self._quote)
            field += part
            if not closing:
                rest = self._line(next(self._lines, None))
            elif rest.startswith(self._quote):
                field, rest = field + self._quote, rest[1:]
            else:
                return field, rest

    def __next__(self) -> list:
        rest, row = self._line(next(self._lines)), []
        more = rest.rstrip("\r\n")
        while more:
            start, rest = self._quoted(rest[1:]) if rest.startswith(self._quote) else ("", rest)
            end, more, rest = rest.partition(self._delimiter)
            end = end if more else end.rstrip("\r\n")
            if "\n" in end or "\r" in end:
                _rules.unsupported("a line break in an unquoted CSV field")
            row.append(_fresh(start + end))
        return row

    next = __next__


def reader(csvfile: object, /, delimiter: str = ",", quotechar: str = '"', **options: object) -> _Reader:
    refuse_options("csv.reader", options or len(delimiter) != 1 or len(quotechar or "") != 1)
    return _Reader(csvfile, delimiter, quotechar)


class DictReader(object):
    def __init__(self, f: object, fieldnames: list = None, restkey: str = None, restval: object = None,
                 **options: object) -> None:
        self.reader, self._names, self.restkey, self.restval = reader(f, **options), fieldnames, restkey, restval

    @property
    def fieldnames(self) -> list:
        if self._names is None:
            self._names = next(self.reader, None)
        return self._names

    def __iter__(self) -> object:
        return self

    def __next__(self) -> dict:
        names, row = self.fieldnames, []
        while not row:
            row = next(self.reader)
        record = (OrderedDict if _rules.get("csv_rows_are_ordered_dicts") else dict)(zip(names, row))
        if len(row) > len(names):
            record[self.restkey] = row[len(names):]
        for name in names[len(row):]:
            record[name] = self.restval
        return record

    next = __next__


class _Writer(object):
    def __init__(self, stream: object, delimiter: str, ending: str) -> None:
        self._stream, self._delimiter, self._ending = stream, delimiter, ending

    def _field(self, value: object) -> str:
        text = "" if value is None else repr(value) if isinstance(value, float) else str(value)
        if "\r" in text or "\n" in text:
            refuse_options("csv.writer", self._ending != "\r\n")
        return '"%s"' % text.replace('"', '""') if set(text) & set('"\r\n' + self._delimiter) else text

    def writerow(self, row: object) -> int:
        fields = [self._field(value) for value in row]
        return self._stream.write(('""' if fields == [""] else self._delimiter.join(fields)) + self._ending)

    def writerows(self, rows: object) -> None:
        for row in rows:
            self.writerow(row)


def writer(csvfile: object, /, delimiter: str = ",", lineterminator: str = "\r\n", **options: object) -> _Writer:
    refuse_options("csv.writer", options or len(delimiter) != 1)
    return _Writer(csvfile, delimiter, lineterminator)
