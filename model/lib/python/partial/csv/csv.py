"""Reading and writing comma-separated text."""
import _csv_dialects
import _rules
from _csv_dialects import (QUOTE_ALL, QUOTE_MINIMAL, QUOTE_NONE, QUOTE_NONNUMERIC, QUOTE_NOTNULL,  # noqa: F401
                           QUOTE_STRINGS, Error)

reader = _rules.built_in(_csv_dialects.reader, "_csv")
writer = _rules.built_in(_csv_dialects.writer, "_csv")
register_dialect = _rules.built_in(_csv_dialects.register_dialect, "_csv")
unregister_dialect = _rules.built_in(_csv_dialects.unregister_dialect, "_csv")
get_dialect = _rules.built_in(_csv_dialects.get_dialect, "_csv")
list_dialects = _rules.built_in(_csv_dialects.list_dialects, "_csv")
field_size_limit = _rules.built_in(_csv_dialects.field_size_limit, "_csv")

if _rules.get("csv_rows_are_ordered_dicts"):
    from collections import OrderedDict as _Row
else:
    _Row = dict


class Dialect:
    delimiter = quotechar = escapechar = doublequote = skipinitialspace = lineterminator = quoting = None

    def __init__(self) -> None:
        if self.quoting is None:
            _rules.unsupported("a dialect that leaves out a setting")
        self._valid = True
        try:
            _csv_dialects.checked_dialect(self, {})
        except TypeError as mistake:
            raise Error(str(mistake))


class excel(Dialect):
    delimiter, quotechar, lineterminator = ",", '"', "\r\n"
    doublequote, skipinitialspace, quoting = True, False, QUOTE_MINIMAL


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(Dialect):
    delimiter, quotechar, lineterminator = ",", '"', "\n"
    doublequote, skipinitialspace, quoting = True, False, QUOTE_ALL


register_dialect("excel", excel)
register_dialect("excel-tab", excel_tab)
if _rules.get("csv_has_unix_dialect"):
    register_dialect("unix", unix_dialect)


def _lasting(names: object) -> object:
    is_passing = names is not None and _rules.get("csv_lists_its_field_names") and iter(names) is names
    return list(names) if is_passing else names


class DictReader:
    def __init__(self, f: object, fieldnames: object = None, restkey: object = None, restval: object = None,
                 dialect: object = "excel", *args: object, **kwds: object) -> None:
        self._fieldnames = _lasting(fieldnames)
        self.restkey = restkey
        self.restval = restval
        self.reader = reader(f, dialect, *args, **kwds)
        self.dialect = dialect
        self.line_num = 0

    @property
    def fieldnames(self) -> object:
        if self._fieldnames is None:
            self._fieldnames = next(self.reader, None)
        self.line_num = self.reader.line_num
        return self._fieldnames

    @fieldnames.setter
    def fieldnames(self, value: object) -> None:
        self._fieldnames = value

    def __iter__(self) -> object:
        return self

    def __next__(self) -> dict:
        if not self.line_num:
            self.fieldnames
        values = next(self.reader)
        self.line_num = self.reader.line_num
        while not values:
            values = next(self.reader)
        names = self.fieldnames
        row = _Row(zip(names, values))
        if len(values) > len(names):
            row[self.restkey] = values[len(names):]
        elif len(values) < len(names):
            for name in names[len(values):]:
                row[name] = self.restval
        return row

    if _rules.get("csv_flags_are_ints"):
        next = __next__


class DictWriter:
    def __init__(self, f: object, fieldnames: object, restval: object = "", extrasaction: str = "raise",
                 dialect: object = "excel", *args: object, **kwds: object) -> None:
        self.fieldnames = _lasting(fieldnames)
        self.restval = restval
        self.extrasaction = extrasaction.lower() if _rules.get("csv_lists_its_field_names") else extrasaction
        if extrasaction.lower() not in ("raise", "ignore"):
            raise ValueError("extrasaction (%s) must be 'raise' or 'ignore'" % self.extrasaction)
        self.writer = writer(f, dialect, *args, **kwds)

    def _dict_to_list(self, row: object) -> object:
        extras = self.extrasaction == "raise" and _extra_names(row, self.fieldnames)
        if extras:
            raise ValueError("dict contains fields not in fieldnames: " + ", ".join(map(repr, extras)))
        return [row.get(name, self.restval) for name in self.fieldnames]

    def writeheader(self) -> object:
        written = self.writerow({name: name for name in self.fieldnames})
        return written if _rules.get("csv_header_gives_count") else None

    def writerow(self, rowdict: object) -> object:
        return self.writer.writerow(self._dict_to_list(rowdict))

    def writerows(self, rowdicts: object) -> None:
        self.writer.writerows(self._dict_to_list(row) for row in rowdicts)


def _extra_names(row: object, names: object) -> object:
    return row.keys() - names if _rules.get("csv_rows_may_be_iterables") else [key for key in row if key not in names]


if _rules.get("csv_lists_its_field_names"):
    DictReader.__class_getitem__ = DictWriter.__class_getitem__ = classmethod(type(list[int]))
