# python: 2.6+
# also: 3.13.12 3.14.3 3.14.4
import sys
import unicodedata

character = unichr if str is bytes else chr


def attempt(function, *arguments):
    try:
        return repr(function(*arguments)).encode("ascii", "backslashreplace").decode()
    except (KeyError, ValueError, TypeError, SyntaxError):
        return type(sys.exc_info()[1]).__name__ + ": " + str(sys.exc_info()[1].args[0])[:80]


def describe(each):
    return (unicodedata.category(each), unicodedata.bidirectional(each), unicodedata.east_asian_width(each),
            unicodedata.combining(each), unicodedata.mirrored(each), unicodedata.decomposition(each),
            unicodedata.name(each, None), unicodedata.numeric(each, None), unicodedata.digit(each, None),
            unicodedata.decimal(each, None), each.lower(), each.upper(), each.title(), each.capitalize(),
            each.isalpha(), each.isnumeric(), each.isspace(), each.islower(), len((each + "a").splitlines()),
            [unicodedata.normalize(form, each) for form in ("NFC", "NFD", "NFKC", "NFKD")])


print(unicodedata.unidata_version)
for code in (0xB, 0xAA, 0xBD, 0xDF, 0x130, 0x1C5, 0x282, 0x180E, 0x1E9E, 0x2170, 0x4E24, 0xAC05, 0xFB03, 0x105C9, 0x1F6DC):
    print(attempt(describe, character(code)))
digest = 0
for code in range(0, 0x20000, 97):
    digest = hash((digest, attempt(describe, character(code))))
print(digest)

for name in ("LINE FEED", "latin small letter a", "hangul syllable ga", "HANGUL SYLLABLE GANJ", "HANGUL SYLLABLE GANI",
             "CJK UNIFIED IDEOGRAPH-04E00", "TANGUT IDEOGRAPH-17000", "KEYCAP DIGIT ONE", "WIRELESS", "HARP", "NO SUCH"):
    print(attempt(unicodedata.lookup, name) + " " + attempt(eval, 'u"\\N{%s}"' % name)[:40])

for text in (u"abc", u"e\u0301", u"\xe9x", u"q\u0307\u0323", u"x\u0301", u"\u1100\u1161\u11a8", u"\u212b\u0327\u0301"):
    for form in ("NFC", "NFKD"):
        print(attempt(lambda: (unicodedata.normalize(form, text), unicodedata.normalize(form, text) is text)))

print(attempt(unicodedata.name, u"ab"))
print(attempt(unicodedata.category, 1))
print(attempt(unicodedata.digit, u"a"))
print(attempt(unicodedata.normalize, "NFX", u"a"))
print(attempt(lambda: (u"\u0391\u03a3 \u03a3".lower(), u"a\u180e".strip(), int(u"\u0661\u0662"))))
if str is not bytes:
    for name in (u"\U0001e4d0", u"a\u200d", u"\ufb01x"):
        print(name.isidentifier(), attempt(lambda: eval("lambda %s: locals()" % name)(1))[:11])
