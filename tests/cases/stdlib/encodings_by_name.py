import base64
import binascii
import codecs
import io


def attempt(function, *arguments):
    try:
        print(ascii(function(*arguments)))
    except (LookupError, ValueError) as error:
        print(type(error).__name__, error, getattr(error, "__notes__", ""))


codecs.register_error("place", lambda error: ("<%d>" % error.start, error.end))
for errors in ("strict", "replace", "place", "unheard-of"):
    attempt("\u20ac \u4e00".encode, "windows-1252", errors)
    attempt(b"\xc3\xa9\x81".decode, "utf-8", errors)
for encoding in ("koi8_r", "ut-f8", "hex", "utf-16-le", "unicode_escape"):
    attempt(b"\xf6\\u00e9\\n".decode, encoding)
attempt(io.TextIOWrapper(io.BytesIO(b"\x80\n\x81"), "cp1252", "ignore").readlines)
attempt(list, codecs.iterdecode([b"a\xe2", b"\x82", b"\xac"], "utf-8"))
print(codecs.encode("Hello", "rot13"), codecs.lookup("latin1").name)

data = bytes(range(250, 256)) + b"a"
print(base64.b64encode(data), base64.urlsafe_b64encode(data), base64.b32encode(data), binascii.crc32(data))
for digits in ("YW\nJj", "YQ", "YWJjZ", "\xe9"):
    attempt(base64.b64decode, digits)
for digits in ("6aFF", "616", "6x"):
    attempt(binascii.unhexlify, digits)
