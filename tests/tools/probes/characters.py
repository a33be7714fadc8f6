"""What this interpreter knows about each character. For record_unicode; runs on 2.6 and later, and on pymemd."""
import re
import sys
import unicodedata

character = unichr if str is bytes else chr  # noqa: F821
IS_FULL = hasattr(str, "casefold")
SIGMA, FINAL_SIGMA = character(0x3A3), character(0x3C2)


def ends_word(text):
    return (text + SIGMA).lower().endswith(FINAL_SIGMA)


def is_copied(text):
    normal = unicodedata.normalize("NFC", text)
    return normal == text and normal is not text


def traits(each, name):
    """In the order of the CHARACTER_ flags."""
    found = (each.isalpha(), each.isdecimal(), each.isdigit(), each.isnumeric(), each.isspace(),
             len((each + "a").splitlines()) == 2, each.islower(), each.isupper(), each.istitle() and not each.isupper(),
             (each + "a").title().endswith("a"), IS_FULL and ends_word("a" + each) and not ends_word(each),
             IS_FULL and each.isidentifier(), IS_FULL and ("a" + each).isidentifier(), IS_FULL and each.isprintable(),
             unicodedata.mirrored(each), name, is_copied(" " + each) and not is_copied(SIGMA * 2))
    return sum([1 << place for place, holds in enumerate(found) if holds])


def mapping(code, text):
    return (ord(text[0]) - code,) + tuple(map(ord, text[1:]))


def describe(code):
    each = character(code)
    name, parts = unicodedata.name(each, ""), unicodedata.decomposition(each)
    cases = each.lower(), each.upper(), each.title(), each.casefold() if IS_FULL else each.lower()
    return ((unicodedata.category(each), unicodedata.bidirectional(each), unicodedata.east_asian_width(each),
             unicodedata.combining(each), traits(each, name)),
            tuple([mapping(code, text) for text in cases]),
            (unicodedata.numeric(each, None), unicodedata.digit(each, -1), unicodedata.decimal(each, -1)),
            name.replace("-%04X" % code, "-"), parts, bool(parts) and unicodedata.normalize("NFC", each) == each)


def print_runs():
    last = None
    for code in range(sys.maxunicode + 1):
        found = describe(code)
        if found != last:
            print(repr((code, found)))
        last = found


def print_digests(start, stop, size):
    """A line for each `size` characters, which also covers what follows from the tables."""
    for first in range(start, stop, size):
        digest = 0
        for code in range(first, first + size):
            each = character(code)
            name = unicodedata.name(each, "")
            forms = [unicodedata.normalize(form, each) for form in ("NFC", "NFD", "NFKC", "NFKD")]
            forms += [unicodedata.normalize("NFC", forms[3] + "a"), name and unicodedata.lookup(name)]
            digest = hash((digest, repr((describe(code), forms, each.swapcase(), each.capitalize(), each.strip()))))
        print("%X %d" % (first, digest))


def print_other_names():
    """CPython keeps its aliases and named sequences as the names of private characters, which only C can ask for."""
    import ctypes
    pointer_of = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_of.restype, pointer_of.argtypes = ctypes.POINTER(ctypes.c_void_p), [ctypes.py_object, ctypes.c_char_p]
    key = [name for name in dir(unicodedata) if name.endswith("CAPI")][0]
    table = pointer_of(getattr(unicodedata, key), ("unicodedata." + key).encode())
    takes_self = key == "ucnhash_CAPI"
    get_name = ctypes.PYFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * (4 + takes_self))(table[takes_self])
    name = ctypes.create_string_buffer(256)
    for code in range(0xF0000, 0xF1000):
        if get_name(*[None] * takes_self + [code, name, len(name), 1]):
            print(repr((name.value.decode(), tuple(map(ord, unicodedata.lookup(name.value))))))


def print_equivalents():
    """The lowercase letters that re.IGNORECASE takes for one another."""
    compiler = getattr(re, "_compiler", None) or re.sre_compile
    table = getattr(compiler, "_EXTRA_CASES", None) or getattr(compiler, "_ignorecase_fixes", {})
    print(repr(dict(table)))
