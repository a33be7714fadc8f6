import traceback

NOT_FOUND = LookupError("not found")

def lookup(key):
    scratch = [key] * 100
    raise NOT_FOUND

for i in range(1, 61):
    try:
        lookup(i)
    except LookupError:
        pass
    if i % 20 == 0:
        print(i, "calls ->", len(list(traceback.walk_tb(NOT_FOUND.__traceback__))), "frames")
print(NOT_FOUND.with_traceback(None).__traceback__)
