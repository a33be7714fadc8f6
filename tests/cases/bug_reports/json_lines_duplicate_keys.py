import json, sys

lines = ['{"country": "NL", "visits": %d}' % i for i in range(1000)]

def distinct_keys(records):
    return len({id(k) for r in records for k in r})

print("per line:", distinct_keys([json.loads(l) for l in lines]))
print("one array:", distinct_keys(json.loads("[" + ",".join(lines) + "]")))
hook = lambda pairs: {sys.intern(k): v for k, v in pairs}
print("interned:", distinct_keys([json.loads(l, object_pairs_hook=hook) for l in lines]))
