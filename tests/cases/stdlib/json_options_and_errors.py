# python: 2.7+
import json
import sys
from collections import OrderedDict
from json.decoder import JSONDecoder


def attempt(function, *arguments, **options):
    try:
        print(repr(function(*arguments, **options)))
    except (TypeError, ValueError):
        error = sys.exc_info()[1]
        print("%s: %s %s" % (type(error).__name__, error, getattr(error, "__notes__", "")))


for text in ("", "[1,]", '{"a" 1}', '{"a":1', '"\\u1234', '"\\x"', '"a\nb"', "1 2", '["\\ud83d\\ude00", -Infinity]'):
    attempt(json.loads, text)
attempt(json.loads, b'{"caf\xc3\xa9": 1.5}', parse_float=str, object_pairs_hook=list)
attempt(JSONDecoder().raw_decode, "x[1] y", 1)

loop = []
loop.append(OrderedDict(key=loop))
for options in ({}, {"indent": 1}):
    for value in (loop, [set()], {(1,): 2}, {True: [float("nan")]}, [[], {}, u"\xe9"]):
        attempt(json.dumps, value, allow_nan=False, **options)
    attempt(json.dumps, {(1,): 2}, skipkeys=True, **options)
attempt(list, json.JSONEncoder(indent=1, default=list).iterencode({"a": [1, set([2])]}))
