"""From a name to a codec. objects/text/codec comes here for the codecs and handlers that it does not know."""
# CPython has this in C
from _codec_kinds import OTHERS, code_page, native
from _codec_tables import ELSEWHERE, PAGES, SPELLINGS
from _incremental_codecs import incremental_classes
from _rules import get, unsupported

_NOT_FOR_TEXT = ("hex", "base64", "rot-13")
# CPython does not look these up, and so adds nothing to their errors.
_UNSOUGHT = " utf_8 utf8 utf_16 utf16 utf_32 utf32 ascii us_ascii latin1 latin_1 iso_8859_1 iso8859_1 "
_searches, _found = [], {}


class CodecInfo(tuple):
    __module__ = "codecs"
    _is_text_encoding = True

    def __new__(cls, encode: object, decode: object, streamreader: type = None, streamwriter: type = None,
                incrementalencoder: type = None, incrementaldecoder: type = None, name: str = None) -> tuple:
        self = tuple.__new__(cls, (encode, decode, streamreader, streamwriter))
        self.name, self.encode, self.decode = name, encode, decode
        self.incrementalencoder, self.incrementaldecoder = incrementalencoder, incrementaldecoder
        self.streamwriter, self.streamreader = streamwriter, streamreader
        return self

    def __repr__(self) -> str:
        return f"<codecs.{type(self).__name__} object for encoding {self.name} at {id(self):#x}>"


def _no_stream(*arguments: object, **options: object) -> None:
    unsupported("the stream readers and writers of codecs")


def _counting(convert: object) -> object:
    return lambda source, errors="strict": (convert(source, errors or "strict"), len(source))


def _standard_codec(name: str) -> CodecInfo:
    encode, decode = OTHERS.get(name) or (code_page(PAGES[name]) if name in PAGES else native(name))
    classes = (None, None) if name in OTHERS else incremental_classes(name, encode, decode)
    codec = CodecInfo(_counting(encode), _counting(decode), _no_stream, _no_stream, *classes, name)
    if name in _NOT_FOR_TEXT:
        codec._is_text_encoding = False
    return codec


def _spelling(encoding: str) -> str:
    return " %s " % "_".join("".join([each if each.isalnum() else " " for each in encoding.lower()]).split())


def _search(encoding: str) -> CodecInfo:
    spelling = _spelling(encoding)
    for name, spellings in SPELLINGS.items():
        if spelling in spellings:
            return _standard_codec(name)
    if spelling in ELSEWHERE or max(map(ord, encoding or " ")) > 127:
        unsupported(f"the encoding '{encoding[:40]}'")
    if _searches and not encoding.replace("_", "").isalnum():
        unsupported("a program's codec whose name has punctuation")
    for search in _searches:
        codec = search(encoding.lower())
        if codec is not None:
            return codec if isinstance(codec, CodecInfo) else unsupported("a codec that is not a CodecInfo")
    raise LookupError(f"unknown encoding: {encoding}")


def lookup(encoding: str, /) -> CodecInfo:
    if not isinstance(encoding, (str, type(b"".decode()))):
        unsupported(f"a {type(encoding).__name__} as the name of an encoding")
    if encoding not in _found:
        _found[encoding] = _search(encoding)
    return _found[encoding]


def register(search_function: object, /) -> None:
    if not callable(search_function):
        raise TypeError("argument must be callable")
    _searches.append(search_function)


def unregister(search_function: object, /) -> None:
    if search_function in _searches:
        _searches.remove(search_function)
        _found.clear()


def _blamed(error: Exception, context: str) -> Exception:
    if get("codec_errors_get_notes"):
        error.add_note(context)
    elif get("codec_errors_are_wrapped") and len(error.args) == 1 and not vars(error):
        cause, error = error, type(error)(f"{context} ({type(error).__name__}: {error})")
        error.__cause__ = error.__context__ = cause
    return error


def run(convert: object, action: str, encoding: str, source: object, errors: str) -> object:
    try:
        return convert(source, errors)[0]
    except Exception as error:
        raise _blamed(error, f"{action} with '{encoding}' codec failed")


def _codec_shaped_like(encoding: str) -> str:
    """One of the codecs in C, whose characters take as many bytes as this one's."""
    name = lookup(encoding).name
    if name in OTHERS or name not in SPELLINGS:
        unsupported(f"a file in the encoding '{encoding}'")
    return "latin-1" if name in PAGES else name


def _convert_part(source: object, encoding: str, errors: str, is_encoding: bool) -> object:
    codec = lookup(encoding)
    return (codec.encode if is_encoding else codec.decode)(source, errors)[0]


def _convert_text(source: object, encoding: str, errors: str, is_encoding: bool) -> object:
    codec, verb = lookup(encoding), "encode" if is_encoding else "decode"
    if not codec._is_text_encoding and get("text_methods_check_codecs"):
        raise LookupError(f"'{encoding}' is not a text encoding; use codecs.{verb}() to handle arbitrary codecs")
    if _spelling(encoding) in _UNSOUGHT:
        return _convert_part(source, encoding, errors, is_encoding)
    return run(getattr(codec, verb), verb[:-1] + "ing", encoding, source, errors)
